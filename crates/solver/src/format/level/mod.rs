//! Levels in a legend: from cells to a board, and back.

mod code;
mod grid;
pub(super) mod guess;
mod write;

pub(super) use grid::{Grid, TILE_NUMBER, look_up};
