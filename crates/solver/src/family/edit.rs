//! The changes that an editor can ask for. Each gives a sound puzzle or is refused.

#![allow(missing_docs, reason = "these are hidden from the documents")]

use serde::Deserialize;

use crate::fault::ErrorKind;
use crate::geometry::{Cell, Size};

#[derive(Debug, Deserialize, Clone, Copy)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Side {
    #[serde(rename = "S")]
    South,
    #[serde(rename = "E")]
    East,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "tool", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Edit {
    /// Blocks the cells or, if the first is blocked, frees them.
    Block {
        cells: Vec<Cell>,
    },
    /// Likewise for a tile on ice, such as `grip`.
    Tile {
        tile: String,
        cells: Vec<Cell>,
    },
    Edge {
        edge: String,
    },
    /// Likewise for walls.
    Wall {
        edges: Vec<(Cell, Side)>,
    },
    /// Goes from no barrier to `/`, to `\`, and back.
    Barrier {
        at: Cell,
        colour: String,
    },
    /// Moves a piece, or adds a robot.
    Piece {
        name: String,
        at: Cell,
        /// Robots that are yet to be placed. One that is in the way changes places with this one.
        #[serde(default)]
        #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
        parked: Vec<String>,
    },
    Remove {
        name: String,
    },
    /// Moves the goal. On a printed target, it takes that one's colour.
    Goal {
        at: Cell,
    },
    Finisher {
        robot: Option<String>,
    },
    MustTurn {
        on: bool,
    },
    NoRebound {
        on: bool,
    },
    /// Leaves only the pieces, the goal and a marble board's border.
    Clear,
    Size {
        rows: u32,
        columns: u32,
    },
    Tiles {
        tiles: [u8; 4],
        diagonals: bool,
    },
    /// Keeps the robots where the moves left them, and aims at `at` or the next printed target.
    NextRound {
        #[cfg_attr(feature = "typescript", ts(optional))]
        at: Option<Cell>,
    },
}

/// Clockwise from the north-west.
pub(crate) fn corners(size: Size) -> [Cell; 4] {
    let (bottom, right) = (size.rows.saturating_sub(1), size.columns.saturating_sub(1));
    [(0, 0), (0, right), (bottom, right), (bottom, 0)].map(|(row, column)| Cell::new(row, column))
}

/// The cell nearest to `place` that `is_free`.
pub(crate) fn nearest(
    size: Size,
    place: Cell,
    is_free: impl Fn(Cell) -> bool,
) -> Result<Cell, ErrorKind> {
    let distance = |cell: &Cell| cell.row.abs_diff(place.row) + cell.column.abs_diff(place.column);
    size.cells().filter(|&cell| is_free(cell)).min_by_key(distance).ok_or(ErrorKind::NoRoom)
}
