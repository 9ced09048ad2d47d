//! Writes a level as a JSON map, with the picture of its tiles.

use serde_json::{Value, json};

use crate::geometry::{Cell, Size};
use crate::ice::Board;
use crate::ice::legend::{Legend, Meaning, Symbol};

/// The greatest number for which a tileset is drawn.
const MOST_TILES: i64 = 1024;
/// The tiles in a row of a tileset's picture, and the pixels along a side of each.
const COLUMNS: u32 = 8;
const PIXELS: u32 = 40;

/// A level as a map for the editor Tiled.
#[derive(Clone, Debug)]
pub struct TiledMap(Board);

impl TiledMap {
    /// The level in its own numbers, if Tiled can hold them, and else in the usual ones.
    pub fn new(board: &Board) -> TiledMap {
        TiledMap(board.numbered(0..=MOST_TILES))
    }

    /// What each tile of the tileset stands for, by its ID.
    fn tiles(&self) -> Vec<Option<Meaning>> {
        let legend = self.0.legend();
        let number = |symbol| if let Symbol::Number(number) = symbol { number } else { 0 };
        let count = legend.symbols().map(number).max().unwrap_or(1) as u32;
        let numbers = 1..=count.next_multiple_of(COLUMNS).into();
        numbers.map(|number| legend.meaning(Symbol::Number(number))).collect()
    }

    /// The name under which the map looks for the picture of its tileset, beside itself. Other
    /// numbers need another picture, and give another name.
    pub fn picture_name(&self) -> String {
        let mut sum = flate2::Crc::new();
        sum.update(self.0.legend().to_string().as_bytes());
        match *self.0.legend() == Legend::numbered() {
            true => "tiles.png".into(),
            false => format!("tiles-{:08x}.png", sum.sum()),
        }
    }

    /// The `.tmj` file, on one line. Its properties hold the legend, and any `name` and `optimum`.
    pub fn to_json(&self, name: Option<&str>, optimum: Option<i64>) -> String {
        let (board, Size { rows, columns }) = (&self.0, self.0.size());
        let property =
            |name, kind, value: Value| json!({"name": name, "type": kind, "value": value});
        let Cell { row, column } = board.start();
        let start = (!board.tile(board.start()).shows_start()).then(|| format!("{row},{column}"));
        let properties = [
            Some(property("edge", "string", board.edge().name().into())),
            Some(property("legend", "string", board.legend().to_string().into())),
            name.map(|name| property("name", "string", name.into())),
            optimum.map(|optimum| property("optimum", "int", optimum.into())),
            start.map(|start| property("start", "string", start.into())),
        ];
        let count = self.tiles().len() as u32;
        let map = json!({
            "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
            "infinite": false, "width": columns, "height": rows,
            "tilewidth": PIXELS, "tileheight": PIXELS, "nextlayerid": 2, "nextobjectid": 1,
            "properties": Vec::from_iter(properties.into_iter().flatten()),
            "tilesets": [{
                "firstgid": 1, "name": "ice", "image": self.picture_name(),
                "imagewidth": COLUMNS * PIXELS, "imageheight": count / COLUMNS * PIXELS,
                "tilewidth": PIXELS, "tileheight": PIXELS, "columns": COLUMNS, "tilecount": count,
                "margin": 0, "spacing": 0,
            }],
            "layers": [{
                "type": "tilelayer", "id": 1, "name": "level", "x": 0, "y": 0,
                "width": columns, "height": rows, "opacity": 1, "visible": true, "data": [],
            }],
        });
        // A tree of a million values would be slow.
        let (text, data) = (map.to_string(), board.rows(true).join(","));
        format!("{}{data}]}}]}}", text.trim_end_matches([']', '}']))
    }
}

#[cfg(feature = "images")]
impl TiledMap {
    /// The picture of its tileset, as a PNG file.
    pub fn picture(&self) -> Vec<u8> {
        use resvg::{tiny_skia, usvg};

        use crate::ice::Tile;

        let meanings = self.tiles();
        let (width, height) = (COLUMNS * PIXELS, meanings.len() as u32 / COLUMNS * PIXELS);
        let (mut ground, mut pieces) = (String::new(), String::new());
        for (at, meaning) in (0u32..).zip(&meanings).filter_map(|(at, it)| Some((at, (*it)?))) {
            let (x, y) = (at % COLUMNS * PIXELS + 20, at / COLUMNS * PIXELS + 20);
            let fill = if meaning.tile == Tile::Wall { "#566176" } else { "#fbfaf7" };
            ground += &format!(
                r##"<path d="M{x} {y}m-19.5-19.5h39v39h-39z" fill="{fill}" stroke="#dedbd2"/>"##
            );
            if meaning.is_start {
                pieces += &format!(r##"<circle cx="{x}" cy="{y}" r="13.5" fill="#2563eb"/>"##);
            }
        }
        let tiles = Vec::from_iter(meanings.iter().map(|it| it.map_or(Tile::Floor, |it| it.tile)));
        let portal = |(at, meaning): (u32, &Option<Meaning>)| {
            meaning
                .filter(|it| it.tile == Tile::Portal)
                .map(|it| (Cell::new(at / COLUMNS, at % COLUMNS), it.look))
        };
        let portals = (0..).zip(&meanings).filter_map(portal);
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" stroke-linecap="round" stroke-linejoin="round">{ground}{}{pieces}</svg>"#,
            crate::ice::look::shapes(COLUMNS, &tiles, portals)
        );
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default()).expect("the SVG is sound");
        let mut pixels = tiny_skia::Pixmap::new(width, height).expect("there is a tile");
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
        pixels.encode_png().expect("a vector takes any bytes")
    }
}
