//! How the tiles look: as letters in a terminal, and as shapes in a picture.

use std::fmt::Write;

use ricochet_messages::{Message, message};

use super::board::Board;
use super::tile::{Edge, Tile};
use crate::family::{Ground, Look, Piece};
use crate::geometry::{Cell, Size};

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
const BRINK: &str = r##"stroke="#b91c1c" stroke-width="2.5" stroke-dasharray="3 7""##;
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
pub(crate) fn shapes(columns: u32, tiles: &[Tile]) -> String {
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

impl Look for Board {
    fn size(&self) -> Size {
        self.size()
    }

    fn goal(&self) -> Cell {
        self.goal()
    }

    fn piece(&self, _: usize) -> Piece<'_> {
        Piece { name: "robot", letter: 'S', may_finish: true }
    }

    fn ground(&self, cell: Cell) -> Ground {
        let tile = self.tile(cell);
        Ground { letter: tile.letter(), is_blocked: tile == Tile::Wall, is_goal: tile.wins() }
    }

    fn features(&self) -> String {
        shapes(self.size().columns, &self.tiles)
    }

    fn border(&self) -> Option<&'static str> {
        (self.edge() == Edge::Pit).then_some(BRINK)
    }

    fn key(&self) -> Vec<Message> {
        let terms: [(&[Tile], _); 7] = [
            (&[Tile::Wall], "wall"),
            (&[Tile::Goal], "goal"),
            (&[Tile::GripGoal], "grip-goal"),
            (&[Tile::Exit], "exit"),
            (&[Tile::Grip], "grip"),
            (&[Tile::Pit], "pit"),
            (&[Tile::Up, Tile::Down, Tile::Left, Tile::Right], "arrow"),
        ];
        let term = |(tiles, tile): (&[Tile], &str)| {
            let shown = tiles.iter().filter(|tile| self.tiles.contains(tile));
            let letters = String::from_iter(shown.map(|tile| tile.letter()));
            (!letters.is_empty()).then(|| message!(key_tile, letters, tile))
        };
        let edge = (self.edge() == Edge::Pit).then(|| message!(key_edge));
        terms.into_iter().filter_map(term).chain(edge).collect()
    }
}
