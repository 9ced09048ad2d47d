//! What a tile does to a piece that is about to enter it.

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

impl Surface<'_> {
    /// The tile on `cell`. Off the board it is that of the edge.
    #[inline(always)]
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        match self.size.contains(cell) {
            true => self.tiles[self.size.index(cell)],
            false => self.edge.tile(),
        }
    }

    /// For a level that is [fixed](super::Board::is_fixed).
    #[inline(always)]
    pub(super) fn step(&self, at: Cell, direction: Direction) -> Step {
        let next = at.step(direction);
        self.enter(at, direction, next, self.tile(next))
    }

    /// The piece on `at` meets `tile` on `next`. What else a fixture does is [`Mechanism`](super::mechanism::Mechanism)'s job.
    #[inline(always)]
    pub(super) fn enter(&self, at: Cell, direction: Direction, next: Cell, tile: Tile) -> Step {
        match tile {
            Tile::Floor | Tile::Goal | Tile::Portal | Tile::Gem | Tile::Key => {
                Step::Slides(next, direction)
            }
            Tile::Wall | Tile::Door | Tile::Brittle | Tile::Crate => Step::Ends(at, End::Rest),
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

    /// Whether a move that ends so has won, once no gem is left. If it has not and the piece is not at rest, it has lost.
    #[inline(always)]
    pub(super) fn wins(&self, at: Cell, end: End) -> bool {
        matches!(end, End::Rest | End::Exit) && self.tile(at).wins()
    }
}
