//! How the tiles look: as letters in a terminal, and as shapes in a picture.

use std::fmt::Write;

use ricochet_messages::{Message, message};

use super::board::Board;
use super::tile::{Edge, Tile, portal_letter};
use crate::family::ink;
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

/// The styles of an edge that is a pit, and of one that wraps.
const BRINK: &str = r##"stroke="#b91c1c" stroke-width="2.5" stroke-dasharray="3 7""##;
const SEAM: &str = r##"stroke="#7c3aed" stroke-width="2.5" stroke-dasharray="9 7""##;
/// The colours of portals, which also have letters.
const PAIRS: [&str; 6] = ["#7c3aed", "#db2777", "#0e7490", "#ea580c", "#4d7c0f", "#1d4ed8"];
const ARROW: &str = r##"fill="#fde68a" stroke="#b45309" stroke-width="1.5""##;

/// The layers of a picture, the lowest first: a class, the tiles that show it, its shape and its style.
const LAYERS: [(&str, &[Tile], &str, &str); 20] = [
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
    (
        "gem",
        &[Tile::Gem],
        "m-7-11h14l6 8l-13 16l-13-16z",
        r##"fill="#67e8f9" stroke="#0e7490" stroke-width="2""##,
    ),
    ("gem", &[Tile::Gem], "m-13-3h26m-18 0l5 16l5-16l-5-8z", r##"fill="none" stroke="#0e7490""##),
    (
        "key",
        &[Tile::Key],
        "m-3 0a6 6 0 1 0-12 0a6 6 0 1 0 12 0h18v7m-7-7v5",
        r##"fill="none" stroke="#b7791f" stroke-width="3.5""##,
    ),
    ("door", &[Tile::Door], SQUARE, r##"fill="#eab308" stroke="#854d0e" stroke-width="2""##),
    ("door", &[Tile::Door], "m-3-1a5.5 5.5 0 1 1 6 0l3 12h-12z", r##"fill="#422006""##),
    ("brittle", &[Tile::Brittle], SQUARE, r##"fill="#b6c2d4" stroke="#566176" stroke-width="2""##),
    (
        "brittle",
        &[Tile::Brittle],
        "m-3-18l5 10l-8 8l8 8l-3 10m-5-18l-12-3m20-5l16 4m-16 12l11 3",
        r##"fill="none" stroke="#273142" stroke-width="1.5""##,
    ),
    (
        "crate",
        &[Tile::Crate],
        "m-15-15h30v30h-30z",
        r##"fill="#d9a066" stroke="#854d0e" stroke-width="2.5""##,
    ),
    (
        "crate",
        &[Tile::Crate],
        "m-15-15l30 30m0-30l-30 30",
        r##"stroke="#854d0e" stroke-width="2""##,
    ),
];

/// Every tile but floor and walls, as one SVG path a layer, and then the `portals` with their pairs.
pub(crate) fn shapes(
    columns: u32,
    tiles: &[Tile],
    portals: impl Iterator<Item = (Cell, u8)>,
) -> String {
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
    for (cell, pair) in portals {
        let colour = PAIRS[usize::from(pair) % PAIRS.len()];
        let ring = format!(
            r#"<circle r="15" fill="{colour}" fill-opacity=".14" stroke="{colour}" stroke-width="4"/>"#
        );
        let letter =
            ink::text(&portal_letter(pair).to_uppercase().to_string(), (0.0, 0.0), 11.0, colour);
        svg += &ink::group("portal", ink::centre(cell), &(ring + &letter));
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
        Ground { letter: self.letter(cell), is_blocked: tile == Tile::Wall, is_goal: tile.wins() }
    }

    fn features(&self) -> String {
        shapes(self.size().columns, &self.tiles, self.portals().iter().map(|it| (it.at, it.pair)))
    }

    fn border(&self) -> Option<&'static str> {
        match self.edge() {
            Edge::Wall => None,
            Edge::Pit => Some(BRINK),
            Edge::Wrap => Some(SEAM),
        }
    }

    fn rules(&self) -> Vec<Message> {
        let tiles = self
            .shown()
            .filter(|it| !["wall", "key"].contains(&it.0))
            .map(|(tile, _)| message!(rules_tile, tile));
        let edge =
            (self.edge() != Edge::Wall).then(|| message!(rules_edge, edge = self.edge().name()));
        [message!(rules_slide)].into_iter().chain(tiles).chain(edge).collect()
    }

    fn key(&self) -> Vec<Message> {
        let edge = match self.edge() {
            Edge::Wall => None,
            Edge::Pit => Some(message!(key_edge)),
            Edge::Wrap => Some(message!(key_wraps)),
        };
        self.shown().map(|(tile, letters)| message!(key_tile, letters, tile)).chain(edge).collect()
    }
}

impl Board {
    /// The name of each kind of tile that it has, and its letters.
    fn shown(&self) -> impl Iterator<Item = (&'static str, String)> {
        let terms: [(&[Tile], _); 12] = [
            (&[Tile::Wall], "wall"),
            (&[Tile::Goal], "goal"),
            (&[Tile::GripGoal], "grip-goal"),
            (&[Tile::Exit], "exit"),
            (&[Tile::Grip], "grip"),
            (&[Tile::Pit], "pit"),
            (&[Tile::Up, Tile::Down, Tile::Left, Tile::Right], "arrow"),
            (&[Tile::Gem], "gem"),
            (&[Tile::Key], "key"),
            (&[Tile::Door], "door"),
            (&[Tile::Brittle], "brittle"),
            (&[Tile::Crate], "crate"),
        ];
        let letters = |tiles: &[Tile]| {
            String::from_iter(
                tiles.iter().filter(|tile| self.tiles.contains(tile)).map(|tile| tile.letter()),
            )
        };
        let portals =
            self.portals().iter().filter(|it| it.at < it.twin).map(|it| portal_letter(it.pair));
        let all = terms.into_iter().map(move |(tiles, name)| (name, letters(tiles)));
        all.chain([("portal", portals.collect())]).filter(|it: &(_, String)| !it.1.is_empty())
    }
}
