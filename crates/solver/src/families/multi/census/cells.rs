//! Sets of cells of a board of up to 16×16, which fill one vector.

use std::ops::{BitAnd, BitOr, Not};

use wide::u64x4;

use crate::geometry::{Cell, Direction};

pub(super) const SIDE: u32 = 16;

/// A bit for each cell, row by row.
#[derive(Clone, Copy, Default)]
pub(super) struct Cells(u64x4);

/// The bit of `cell` in its word.
#[inline(always)]
fn bit(cell: Cell) -> u64 {
    1 << (cell.row % 4 * SIDE + cell.column % SIDE)
}

impl Cells {
    pub(super) fn of(cells: impl IntoIterator<Item = Cell>) -> Cells {
        let mut words = [0; 4];
        cells.into_iter().for_each(|cell| words[cell.row as usize / 4] |= bit(cell));
        Cells(words.into())
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0.to_array();
        a | b | c | d == 0
    }

    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        let [a, b, c, d] = self.0.to_array();
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    #[inline(always)]
    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.0.to_array()[cell.row as usize / 4 % 4] & bit(cell) != 0
    }

    /// The cells from which `SPAN` steps in the direction `WAY` lead to one of these, and some
    /// from which they lead off the board.
    #[inline(always)]
    fn back<const WAY: usize, const SPAN: u32>(self) -> Cells {
        let (words, [a, b, c, d], bits) = (self.0, self.0.to_array(), SIDE * SPAN);
        let (above, below) = (u64x4::from_array([0, a, b, c]), u64x4::from_array([b, c, d, 0]));
        Cells(match (Direction::ALL[WAY], SPAN) {
            (Direction::Left, _) => words << SPAN,
            (Direction::Right, _) => words >> SPAN,
            (Direction::Up, 8) => u64x4::from_array([0, 0, a, b]),
            (Direction::Down, 8) => u64x4::from_array([c, d, 0, 0]),
            (Direction::Up, 4) => above,
            (Direction::Down, 4) => below,
            (Direction::Up, _) => words << bits | above >> (64 - bits),
            (Direction::Down, _) => words >> bits | below << (64 - bits),
        })
    }

    /// The cells from which a slide in the direction `WAY` ends on one of these. No wall is ahead
    /// of the `open` cells, and no robot is on the `free` ones.
    #[inline(always)]
    pub(super) fn origins<const WAY: usize>(self, open: Cells, free: Cells) -> Cells {
        // Each round doubles the length of the slides that are known.
        let mut passes = open & free & free.back::<WAY, 1>();
        let mut origins = self & !passes;
        origins = origins | passes & origins.back::<WAY, 1>();
        passes = passes & passes.back::<WAY, 1>();
        origins = origins | passes & origins.back::<WAY, 2>();
        passes = passes & passes.back::<WAY, 2>();
        origins = origins | passes & origins.back::<WAY, 4>();
        passes = passes & passes.back::<WAY, 4>();
        origins | passes & origins.back::<WAY, 8>()
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    #[inline(always)]
    fn bitand(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Cells;

    #[inline(always)]
    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

impl Not for Cells {
    type Output = Cells;

    #[inline(always)]
    fn not(self) -> Cells {
        Cells(!self.0)
    }
}
