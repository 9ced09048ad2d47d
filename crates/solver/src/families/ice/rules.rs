//! The rules, one cell at a time.

use rustc_hash::FxHashSet;

use super::tile::{Edge, Tile};
use crate::family::position::End;
use crate::geometry::{Cell, Direction, Size};

/// The tiles of a level, which need not have a goal yet.
#[derive(Clone, Copy)]
pub(super) struct Surface<'a> {
    pub(super) size: Size,
    /// In reading order.
    pub(super) tiles: &'a [Tile],
    pub(super) edge: Edge,
}

/// What comes of leaving a cell.
pub(super) enum Step {
    /// The piece is on this cell, and goes on this way.
    Slides(Cell, Direction),
    /// The move ends in this way, with the piece last on this cell.
    Ends(Cell, End),
}

/// The way that the piece went in one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path {
    /// Its start, each arrow that turned it, and its last cell on the board. A slide that never
    /// ends is followed until it meets an arrow again.
    pub corners: Vec<Cell>,
    /// How it ended.
    pub end: End,
}

impl Surface<'_> {
    /// The tile on `cell`. Off the board it is that of the edge.
    #[inline(always)]
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        match self.size.contains(cell) {
            true => self.tiles[self.size.index(cell)],
            false => self.edge.tile(),
        }
    }

    #[inline(always)]
    pub(super) fn step(&self, at: Cell, direction: Direction) -> Step {
        let next = at.step(direction);
        match self.tile(next) {
            Tile::Floor | Tile::Goal => Step::Slides(next, direction),
            Tile::Wall => Step::Ends(at, End::Rest),
            Tile::Grip | Tile::GripGoal => Step::Ends(next, End::Rest),
            Tile::Exit => Step::Ends(next, End::Exit),
            Tile::Pit if self.size.contains(next) => Step::Ends(next, End::Pit),
            Tile::Pit => Step::Ends(at, End::Edge),
            Tile::Up => Step::Slides(next, Direction::Up),
            Tile::Down => Step::Slides(next, Direction::Down),
            Tile::Left => Step::Slides(next, Direction::Left),
            Tile::Right => Step::Slides(next, Direction::Right),
        }
    }

    /// Whether a move that ends so has won. If it has not and the piece is not at rest, it has lost.
    #[inline(always)]
    pub(super) fn wins(&self, at: Cell, end: End) -> bool {
        matches!(end, End::Rest | End::Exit) && self.tile(at).wins()
    }

    pub(super) fn play(&self, from: Cell, mut direction: Direction) -> Path {
        let (mut at, mut corners, mut arrows) = (from, vec![from], FxHashSet::default());
        let (at, end) = loop {
            let (next, turned) = match self.step(at, direction) {
                Step::Slides(next, turned) => (next, turned),
                Step::Ends(last, end) => break (last, end),
            };
            if self.tile(next).direction().is_some() && !arrows.insert(next) {
                break (next, End::Never);
            }
            corners.extend((turned != direction).then_some(next));
            (at, direction) = (next, turned);
        };
        if corners.len() == 1 || corners.last() != Some(&at) {
            corners.push(at);
        }
        Path { corners, end }
    }
}
