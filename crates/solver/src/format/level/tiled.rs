//! The JSON maps of the editor Tiled (`.tmj`).
//!
//! A layer holds a number for each cell: 0 for none, and else the tile's ID plus its tileset's
//! `firstgid`, under four bits of flips. The map's custom properties are the level's settings.

use std::io::Read;

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use serde_json::{Value, json};

use super::grid::{Grid, TILE_NUMBER, look_up};
use super::guess;
use super::object::{Object, plain};
use super::settings::{Fault, Key, Level, Settings};
use crate::fault::ErrorKind;
use crate::geometry::{Cell, Size};
use crate::ice::board::Board;
use crate::ice::legend::{Legend, Meaning, Symbol};
use crate::ice::tile::Tile;

/// The most cells in all layers together. Compressed layers could else hold far more than their file.
const MOST_CELLS: u64 = 1 << 24;
/// The deepest that groups of layers are followed.
const DEEPEST: usize = 16;
/// The greatest number for which a tileset is drawn.
const MOST_TILES: i64 = 1024;
/// The tiles in a row of a tileset's picture, and the pixels along a side of each.
pub(crate) const COLUMNS: u32 = 8;
pub(crate) const PIXELS: u32 = 40;

struct Layer<'a> {
    /// The text of its `data`.
    text: &'a str,
    numbers: Vec<u32>,
}

impl<'a> Layer<'a> {
    /// The text from the number at `index` on, or all of it if it is encoded.
    fn place(&self, index: usize) -> &'a str {
        let comma = self.text.match_indices([',', '[']).nth(index);
        comma.map_or(self.text, |(at, _)| self.text[at + 1..].trim_start())
    }
}

pub(super) fn read<'a>(map: &Object<'a>, caller: &Settings) -> Result<Level, Fault<'a>> {
    if map.get("infinite", "false")? == Some(true) {
        return Err((map.raw("infinite").unwrap_or(map.text), ErrorKind::TiledInfinite));
    }
    // An isometric map is drawn at a slant, but its cells have the same neighbours.
    let is_square = |it: &&str| matches!(&*plain(it), "orthogonal" | "isometric");
    if let Some(place) = map.raw("orientation").filter(|it| !is_square(it)) {
        return Err((place, ErrorKind::TiledOrientation));
    }
    let side = |key| {
        let missing = (map.text, ErrorKind::BadSetting { key, example: "10" });
        map.get::<u32>(key, "10")?.filter(|&side| side > 0).ok_or(missing)
    };
    let (size, mut layers) = (Size::new(side("height")?, side("width")?), Vec::new());
    gather(map, size, (0, true), &mut layers)?;
    let mut own = Settings::default();
    for property in map.list("properties")? {
        let key = property.raw("name").and_then(|name| Key::named(&plain(name)));
        if let Some((key, value)) = key.zip(property.raw("value")) {
            own.set(key, &plain(value)).map_err(|kind| (value, kind))?;
        }
    }
    let bottom = layers.first().ok_or((map.text, ErrorKind::TiledNoLayer))?;
    if own.legend.is_none() && caller.legend.is_none() {
        let numbers = layers.iter().flat_map(|layer| &layer.numbers).filter(|&&it| it != 0);
        let numbers = numbers.map(|it| Symbol::Number((it & TILE_NUMBER).into()));
        return Err((bottom.text, guess::for_symbols(numbers)));
    }
    caller.apply(&own, |legend, all| {
        let mut grid = Grid::new(legend);
        for (index, cell) in size.cells().enumerate() {
            let shown = || layers.iter().rfind(|it| it.numbers[index] != 0).unwrap_or(bottom);
            let placed = |kind| (shown().place(index), kind);
            grid.push(top(&layers, index, legend)?).map_err(placed)?;
            if cell.column + 1 == size.columns {
                grid.end_row().map_err(placed)?;
            }
        }
        grid.finish(all).map_err(|kind| (bottom.text, kind))
    })
}

/// What the highest tile on a cell stands for. A start or a goal keeps the grip under it.
fn top<'a>(layers: &[Layer<'a>], index: usize, legend: &Legend) -> Result<Meaning, Fault<'a>> {
    let meaning = |layer: &Layer<'a>| look_up(legend, Symbol::Number(layer.numbers[index].into()));
    let mut filled = layers.iter().rev().filter(|layer| layer.numbers[index] != 0);
    let layer = filled.next().unwrap_or(&layers[0]);
    let shown = meaning(layer).map_err(|kind| (layer.place(index), kind))?;
    let grips = filled.next().is_some_and(|it| meaning(it).is_ok_and(|it| it.tile == Tile::Grip));
    Ok(match shown {
        Meaning { is_start: true, .. } if grips => Meaning::start(Tile::Grip),
        Meaning { tile: Tile::Goal, .. } if grips => Meaning::plain(Tile::GripGoal),
        _ => shown,
    })
}

/// Adds the tile layers of a map or a group, the lowest first.
fn gather<'a>(
    group: &Object<'a>,
    size: Size,
    (depth, is_visible): (usize, bool),
    layers: &mut Vec<Layer<'a>>,
) -> Result<(), Fault<'a>> {
    for layer in group.list("layers")? {
        let name = || layer.raw("name").map(plain).unwrap_or_default();
        let is_visible = is_visible && layer.get("visible", "true")? != Some(false);
        if let Some(tile) = layer.list("objects")?.iter().find_map(|object| object.raw("gid")) {
            return Err((tile, ErrorKind::TiledObject { layer: name() }));
        } else if layer.raw("layers").is_some() && depth == DEEPEST {
            return Err((layer.text, ErrorKind::TiledTooLarge { most: MOST_CELLS }));
        }
        gather(&layer, size, (depth + 1, is_visible), layers)?;
        let Some(text) = layer.raw("data") else { continue };
        if size.area().saturating_mul(layers.len() as u64 + 1) > MOST_CELLS {
            return Err((text, ErrorKind::TiledTooLarge { most: MOST_CELLS }));
        }
        let numbers = match text.starts_with('"') {
            true => unpack(&layer, text, size.area())?,
            false => serde_json::from_str(text).ok(),
        };
        let numbers = numbers.filter(|it: &Vec<u32>| it.len() as u64 == size.area());
        let numbers =
            numbers.ok_or_else(|| (text, ErrorKind::TiledData { layer: name(), size }))?;
        // It may be a draft, or the collisions under a picture.
        if !is_visible && numbers.iter().any(|&number| number != 0) {
            return Err((layer.text, ErrorKind::TiledHidden { layer: name() }));
        }
        layers.push(Layer { text, numbers });
    }
    Ok(())
}

/// The numbers of a layer in base64, unless it is damaged. It stops soon after `cells` of them.
fn unpack<'a>(
    layer: &Object<'a>,
    data: &'a str,
    cells: u64,
) -> Result<Option<Vec<u32>>, Fault<'a>> {
    let Ok(packed) = base64::prelude::BASE64_STANDARD.decode(plain(data).trim()) else {
        return Ok(None);
    };
    let compression = layer.raw("compression").unwrap_or(&data[..0]);
    let reader: Box<dyn Read> = match &*plain(compression) {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        _ => return Err((compression, ErrorKind::TiledCompression)),
    };
    let mut bytes = Vec::new();
    let is_sound = reader.take(4 * cells + 1).read_to_end(&mut bytes).is_ok();
    let (numbers, rest) = bytes.as_chunks();
    Ok((is_sound && rest.is_empty())
        .then(|| numbers.iter().map(|&it| u32::from_le_bytes(it)).collect()))
}

/// A level as a map for the editor Tiled.
#[derive(Clone, Debug)]
pub struct TiledMap(pub(crate) Board);

impl TiledMap {
    /// The level in its own numbers, if Tiled can hold them, and else in the usual ones.
    pub fn new(board: &Board) -> TiledMap {
        TiledMap(board.numbered(0..=MOST_TILES))
    }

    /// What each tile of the tileset stands for, by its ID.
    pub(crate) fn tiles(&self) -> Vec<Option<Meaning>> {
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
        let start = board.tile(board.start()).direction().map(|_| format!("{row},{column}"));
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
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" stroke-linecap="round" stroke-linejoin="round">{ground}{}{pieces}</svg>"#,
            crate::ice::look::shapes(COLUMNS, &tiles)
        );
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default()).expect("the SVG is sound");
        let mut pixels = tiny_skia::Pixmap::new(width, height).expect("there is a tile");
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
        pixels.encode_png().expect("a vector takes any bytes")
    }
}
