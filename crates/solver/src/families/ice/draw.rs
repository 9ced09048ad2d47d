//! How the tiles look: as letters in a terminal, as shapes in a picture, and as a tileset.

use std::fmt::Write;

use super::board::Board;
use super::tile::{Edge, Tile};
use crate::words::Language;

/// Shapes as path data from the centre of a cell that is 40 across.
const FRAME: &str =
    "m-11.5-16.5h23a5 5 0 0 1 5 5v23a5 5 0 0 1-5 5h-23a5 5 0 0 1-5-5v-23a5 5 0 0 1 5-5z";
const SQUARE: &str = "m-19-19h38v38h-38z";
const GRAINS: &str =
    "m-12-12h.1m12 0h.1m11.8 0h.1m-18 8h.1m12 0h.1m-18.3 8h.1m12 0h.1m11.8 0h.1m-18 8h.1m12 0h.1";
const DISC: &str = "m0-16.5a16.5 16.5 0 0 0 0 33a16.5 16.5 0 0 0 0-33z";
const LETTER_G: &str = "m4.2-5.3a5.6 7 0 1 0 .6 9.9v-4.1h-3.9";
const LETTER_E: &str = "m3.6-7h-7.3v14h7.3m-7.3-7.1h6.2";

/// The style of an edge that is a pit.
pub(crate) const BRINK: &str = r##"stroke="#b91c1c" stroke-width="2.5" stroke-dasharray="3 7""##;
const ARROW: &str = r##"fill="#fde68a" stroke="#b45309" stroke-width="1.5""##;

/// The layers of a picture, the lowest first: a class, the tiles that show it, its shape and its style.
const LAYERS: [(&str, &[Tile], &str, &str); 11] = [
    ("grip", &[Tile::Grip, Tile::GripGoal], SQUARE, r##"fill="#e7d7b5""##),
    ("grip", &[Tile::Grip, Tile::GripGoal], GRAINS, r##"stroke="#9a7b43" stroke-width="3""##),
    ("pit", &[Tile::Pit], DISC, r##"fill="#0b0f17" stroke="#b91c1c" stroke-width="2.5""##),
    ("turn", &[Tile::Up], "m0-16l15 16h-8v15h-14v-15h-8z", ARROW),
    ("turn", &[Tile::Down], "m0 16l15-16h-8v-15h-14v15h-8z", ARROW),
    ("turn", &[Tile::Left], "m-16 0l16 15v-8h15v-14h-15v-8z", ARROW),
    ("turn", &[Tile::Right], "m16 0l-16 15v-8h-15v-14h15v-8z", ARROW),
    (
        "goal",
        &[Tile::Goal, Tile::GripGoal],
        FRAME,
        r##"fill="#15803d" fill-opacity=".16" stroke="#15803d" stroke-width="2.5""##,
    ),
    (
        "goal",
        &[Tile::Goal, Tile::GripGoal],
        LETTER_G,
        r##"fill="none" stroke="#15803d" stroke-width="2.5""##,
    ),
    ("exit", &[Tile::Exit], FRAME, r##"fill="#15803d" stroke="#15803d" stroke-width="2.5""##),
    ("exit", &[Tile::Exit], LETTER_E, r##"fill="none" stroke="#fff" stroke-width="2.5""##),
];

/// Every tile but floor and walls, as one SVG path a layer.
fn shapes(columns: u32, tiles: &[Tile]) -> String {
    let mut svg = String::new();
    for (class, shown, shape, style) in LAYERS {
        let mut path = String::new();
        for (at, _) in (0u32..).zip(tiles).filter(|(_, tile)| shown.contains(tile)) {
            let _ = write!(path, "M{} {}{shape}", at % columns * 40 + 20, at / columns * 40 + 20);
        }
        if !path.is_empty() {
            let _ = writeln!(svg, r#"<path class="{class}" d="{path}" {style}/>"#);
        }
    }
    svg
}

/// The tiles of `board` as SVG elements, one to a line.
pub(crate) fn features(board: &Board) -> String {
    shapes(board.size().columns, &board.tiles)
}

/// A line that tells what the letters on `board` stand for.
pub(crate) fn key(board: &Board, language: Language) -> String {
    let terms: [(&[Tile], _, _); 7] = [
        (&[Tile::Wall], "wall", "벽"),
        (&[Tile::Goal], "goal", "목표 지점"),
        (&[Tile::GripGoal], "goal that grips", "멈추는 목표 지점"),
        (&[Tile::Exit], "exit", "출구"),
        (&[Tile::Grip], "grip", "멈추는 칸"),
        (&[Tile::Pit], "pit", "구덩이"),
        (&[Tile::Up, Tile::Down, Tile::Left, Tile::Right], "arrow", "화살표"),
    ];
    let term = |(tiles, english, korean): (&[Tile], &str, &str)| {
        let shown = tiles.iter().filter(|tile| board.tiles.contains(tile));
        let letters = String::from_iter(shown.map(|tile| tile.letter()));
        (!letters.is_empty()).then(|| format!("{letters} {}", language.pick(english, korean)))
    };
    let edge = language.pick("the edge is a pit", "가장자리는 낭떠러지");
    let edge = (board.edge() == Edge::Pit).then(|| edge.into());
    Vec::from_iter(terms.into_iter().filter_map(term).chain(edge)).join(", ")
}

#[cfg(feature = "images")]
impl super::TiledMap {
    /// The picture of its tileset, as a PNG file.
    pub fn picture(&self) -> Vec<u8> {
        use resvg::{tiny_skia, usvg};

        use crate::format::level::tiled::{COLUMNS, PIXELS};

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
            shapes(COLUMNS, &tiles)
        );
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default()).expect("the SVG is sound");
        let mut pixels = tiny_skia::Pixmap::new(width, height).expect("there is a tile");
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
        pixels.encode_png().expect("a vector takes any bytes")
    }
}
