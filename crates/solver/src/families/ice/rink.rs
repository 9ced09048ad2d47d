//! A level laid out for stepping cell by cell: a byte a cell, within a rim of the edge's tile.

use super::board::Board;
use super::tile::Tile;
use crate::geometry::{Cell, Direction, Size};

/// A cell's tile is in its low bits. Above them is a mark for each direction, which says that the
/// piece has left the cell that way, or tried to.
const TILE: u8 = 0xf;

/// ```text
/// #####    index 0 to 4
/// #S.x#    index 5 to 9
/// #####
/// ```
pub(super) struct Rink {
    cells: Vec<u8>,
    stride: usize,
}

/// What comes of leaving a cell.
pub(super) enum Step {
    /// The piece is on this cell, and goes on this way.
    Slides(usize, Direction),
    Rests(usize),
    Wins,
    Loses,
}

impl Rink {
    /// The cells that the rink for `size` has.
    pub(super) fn area(size: Size) -> usize {
        (size.rows as usize + 2) * (size.columns as usize + 2)
    }

    pub(super) fn new(board: &Board) -> Rink {
        Rink::of(board.size(), &board.tiles, board.edge().tile(), |tile| tile)
    }

    /// The rink on which each of `tiles` is replaced by what `change` gives.
    pub(super) fn of(size: Size, tiles: &[Tile], rim: Tile, change: impl Fn(Tile) -> Tile) -> Rink {
        let (columns, mut cells) = (size.columns as usize, vec![rim as u8; Rink::area(size)]);
        for (line, row) in cells.chunks_mut(columns + 2).skip(1).zip(tiles.chunks(columns)) {
            line[1..].iter_mut().zip(row).for_each(|(cell, &tile)| *cell = change(tile) as u8);
        }
        Rink { cells, stride: columns + 2 }
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        (cell.row as usize + 1) * self.stride + cell.column as usize + 1
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        Cell::new((index / self.stride - 1) as u32, (index % self.stride - 1) as u32)
    }

    /// Marks that the piece leaves `at` in `direction`, and tells whether that is the first time.
    #[inline(always)]
    pub(super) fn mark(&mut self, at: usize, direction: Direction) -> bool {
        let (cell, mark) = (&mut self.cells[at], (TILE + 1) << direction as u8);
        std::mem::replace(cell, *cell | mark) & mark == 0
    }

    /// One cell of a slide.
    #[inline(always)]
    pub(super) fn step(&self, at: usize, direction: Direction) -> Step {
        let stride = self.stride as isize;
        let next = at.wrapping_add_signed([-stride, stride, -1, 1][direction as usize]);
        let code = self.cells[next] & TILE;
        if code == Tile::Floor as u8 {
            return Step::Slides(next, direction);
        }
        match Tile::ALL[usize::from(code)] {
            Tile::Floor | Tile::Goal => Step::Slides(next, direction),
            Tile::Wall if self.cells[at] & TILE == Tile::Goal as u8 => Step::Wins,
            Tile::Wall => Step::Rests(at),
            Tile::Grip => Step::Rests(next),
            Tile::Exit | Tile::GripGoal => Step::Wins,
            Tile::Pit => Step::Loses,
            Tile::Up => Step::Slides(next, Direction::Up),
            Tile::Down => Step::Slides(next, Direction::Down),
            Tile::Left => Step::Slides(next, Direction::Left),
            Tile::Right => Step::Slides(next, Direction::Right),
        }
    }
}
