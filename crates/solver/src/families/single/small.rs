//! A board of up to 127×127, as the judge's are, as [`Lines`].
//!
//! Rows and columns are the 256 lines of one symmetric bit matrix, in which 1 is an obstacle:
//!
//! ```text
//!                positions 0..128   128..256
//! lines 0..128       all ones      the board
//! lines 128..256   its transpose    all ones
//! ```
//!
//! An index is a byte for the line and a byte for the position, so swapping them turns to the other
//! axis, and no index can be out of bounds.

use std::cell::Cell as Shared;

use super::front::{Lines, Side};
use crate::geometry::{Axis, Cell};
use crate::grid::{GUARD, Plane, floor_after, floor_before};

/// Half the side of the matrix. A board must be smaller, so that each line ends with an obstacle.
pub(super) const SIDE: u32 = 128;
/// The bytes of a line.
const LINE: usize = 32;

/// Holds one board after another, and is never cleared between them.
pub(super) struct Small {
    matrix: [u8; GUARD + 256 * LINE + GUARD],
    /// At half a run's last index: `stamp` plus the side that has it. Anything less is stale.
    marks: [Shared<u8>; 1 << 15],
    stamp: u8,
}

impl Default for Small {
    fn default() -> Small {
        Small { matrix: [0xff; _], marks: [const { Shared::new(0) }; _], stamp: 0 }
    }
}

impl Small {
    #[inline(always)]
    pub(super) fn load(&mut self, plane: &Plane) -> View<'_> {
        let (rows, columns) = self.matrix[GUARD..].split_at_mut(SIDE as usize * LINE);
        let (bytes, stride) = (plane.lines(), plane.stride());
        let (count, rows) = (plane.lines as usize, rows.as_chunks_mut::<LINE>().0);
        if stride == LINE / 2 {
            for (line, row) in rows[..count].iter_mut().zip(bytes.as_chunks::<16>().0) {
                line[16..].copy_from_slice(row);
            }
        } else {
            let beyond = u128::MAX << plane.length;
            for (number, line) in rows[..count].iter_mut().enumerate() {
                let row =
                    bytes[number * stride..].first_chunk().expect("a plane has bytes to spare");
                line[16..].copy_from_slice(&(u128::from_le_bytes(*row) | beyond).to_le_bytes());
            }
        }
        // A search looks one line past the board.
        rows[count].fill(0xff);
        columns[..(plane.length as usize + 1) * LINE].fill(0xff);
        plane.transpose_into(columns, LINE);
        self.stamp = self.stamp.checked_add(2).unwrap_or_else(|| {
            self.marks.fill(Shared::new(0));
            2
        });
        View { small: self, stamp: self.stamp }
    }
}

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    small: &'a Small,
    stamp: u8,
}

impl View<'_> {
    /// The first and the last index of any run.
    #[inline(always)]
    fn long_run(self, index: u32) -> (u32, u32) {
        std::hint::cold_path();
        let (start, ahead) = (index & 0xff80, u128::MAX << (index % SIDE));
        let line = u128::from_le_bytes(self.bytes(start));
        (
            start + SIDE - (line & !ahead).leading_zeros(),
            start + (line & ahead).trailing_zeros() - 1,
        )
    }

    #[inline(always)]
    fn bytes<const N: usize>(self, index: u32) -> [u8; N] {
        let bytes = &self.small.matrix[GUARD + (index as usize & 0xffff) / 8..];
        *bytes.first_chunk().expect("the guard follows")
    }
}

impl Lines for View<'_> {
    const ARE_ALIKE: bool = true;

    #[inline(always)]
    fn index(self, axis: Axis, cell: Cell) -> u32 {
        let index = cell.row << 8 | (SIDE + cell.column);
        if axis == Axis::Horizontal { index } else { self.turn(index) }
    }

    #[inline(always)]
    fn cell(self, _: Axis, index: u32) -> Cell {
        let index = index.min(self.turn(index));
        Cell::new(index >> 8, index % SIDE)
    }

    #[inline(always)]
    fn axis(self, _: Axis, index: u32) -> Axis {
        if index >> 8 < SIDE { Axis::Horizontal } else { Axis::Vertical }
    }

    #[inline(always)]
    fn turn(self, index: u32) -> u32 {
        index.swap_bytes() >> 16
    }

    #[inline(always)]
    fn first(self, index: u32) -> u32 {
        match floor_before(&self.small.matrix, index & 0xffff) {
            Some(floor) => index + 1 - floor,
            None => self.long_run(index).0,
        }
    }

    #[inline(always)]
    fn last(self, index: u32) -> u32 {
        match floor_after(&self.small.matrix, index & 0xffff) {
            Some(floor) => index + floor - 1,
            None => self.long_run(index).1,
        }
    }

    #[inline(always)]
    fn crosswise_stops(self, index: u32) -> u64 {
        let word = |index: u32| u64::from_le_bytes(self.bytes(index));
        (word(index.wrapping_sub(256)) ^ word(index + 256)) >> (index % 8)
    }

    #[inline(always)]
    fn mark(self, run: u32, side: Side) -> Option<bool> {
        let [ours, theirs] = [side as u8, 1 - side as u8].map(|side| self.stamp + side);
        let before = self.small.marks[(run as usize & 0xffff) / 2].replace(ours);
        (before != theirs).then_some(before < self.stamp)
    }
}
