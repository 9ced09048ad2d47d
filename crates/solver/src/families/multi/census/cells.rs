//! Sets of cells of a board of up to 16×16, which fill one vector.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

use crate::geometry::{Cell, Direction};

pub(super) const SIDE: u32 = 16;

/// A bit for each column of each row.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Cells([u16; 16]);

impl Cells {
    pub(super) fn of(cells: impl IntoIterator<Item = Cell>) -> Cells {
        let mut set = Cells::default();
        cells.into_iter().for_each(|cell| set.0[cell.row as usize] |= 1 << cell.column);
        set
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        let [a, b, c, d] = self.words();
        a | b | c | d == 0
    }

    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        let [a, b, c, d] = self.words();
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    #[inline(always)]
    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row as usize % 16] >> (cell.column % 16) & 1 == 1
    }

    /// The cells from which `SPAN` steps in the direction `WAY` lead to one of these.
    #[inline(always)]
    fn back<const WAY: usize, const SPAN: usize>(self) -> Cells {
        let mut moved = [0; 16];
        match Direction::ALL[WAY] {
            Direction::Up => moved[SPAN..].copy_from_slice(&self.0[..16 - SPAN]),
            Direction::Down => moved[..16 - SPAN].copy_from_slice(&self.0[SPAN..]),
            Direction::Left => {
                moved = from_fn(
                    #[inline(always)]
                    |row| self.0[row] << SPAN,
                )
            }
            Direction::Right => {
                moved = from_fn(
                    #[inline(always)]
                    |row| self.0[row] >> SPAN,
                )
            }
        }
        Cells(moved)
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
        Cells(from_fn(
            #[inline(always)]
            |row| self.0[row] & other.0[row],
        ))
    }
}

impl BitOr for Cells {
    type Output = Cells;

    #[inline(always)]
    fn bitor(self, other: Cells) -> Cells {
        Cells(from_fn(
            #[inline(always)]
            |row| self.0[row] | other.0[row],
        ))
    }
}

impl Not for Cells {
    type Output = Cells;

    #[inline(always)]
    fn not(self) -> Cells {
        Cells(from_fn(
            #[inline(always)]
            |row| !self.0[row],
        ))
    }
}
