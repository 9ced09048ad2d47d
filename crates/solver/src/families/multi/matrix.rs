//! Tables of move counts with a column for each cell, worked on 256 columns at a time.

use std::ops::{Deref, DerefMut};

use bytemuck::cast;
use wide::u8x16;

use crate::grid::pages;

pub(super) const STRIP: usize = 256;

/// Bytes that begin a cache line, so that no vector of them lies across two.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Aligned<const WIDTH: usize>(pub(super) [u8; WIDTH]);

impl<const WIDTH: usize> Aligned<WIDTH> {
    pub(super) const FAR: Self = Aligned([FAR; WIDTH]);
}

impl<const WIDTH: usize> Deref for Aligned<WIDTH> {
    type Target = [u8; WIDTH];

    #[inline(always)]
    fn deref(&self) -> &[u8; WIDTH] {
        &self.0
    }
}

impl<const WIDTH: usize> DerefMut for Aligned<WIDTH> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u8; WIDTH] {
        &mut self.0
    }
}

/// Part of a row: on the physical board, all of it.
pub(super) type Strip = Aligned<STRIP>;

/// No count, or one too large to hold. Sums stop here.
pub(super) const FAR: u8 = u8::MAX;

/// The side of the squares in which a table is transposed.
const BLOCK: usize = 16;

/// The first strip of every row, then the second of every row, and so on.
pub(super) struct Matrix {
    rows: usize,
    pub(super) strips: Vec<Strip>,
}

/// Lowers each count of `strip` to that of `other` plus `more`.
#[inline(always)]
pub(super) fn lower(strip: &mut Strip, other: &Strip, more: u8) {
    for at in 0..STRIP {
        strip[at] = strip[at].min(other[at].saturating_add(more));
    }
}

/// Lowers each count of `strip` to `most`, then raises it to `least`.
#[inline(always)]
pub(super) fn clamp(strip: &mut Strip, least: u8, most: u8) {
    for count in &mut strip.0 {
        *count = most.min(*count).max(least);
    }
}

/// The least count in each column of these `rows`.
#[inline(always)]
pub(super) fn least_of(rows: &[Strip], chosen: &[u16]) -> Strip {
    let mut least = Strip::FAR;
    for &row in chosen {
        lower(&mut least, &rows[usize::from(row)], 0);
    }
    least
}

/// Writes up to `WIDTH` rows `from` into up to 256 rows `to`, with row and column swapped.
#[inline(always)]
pub(super) fn transpose<const WIDTH: usize>(from: &[Strip], to: &mut [Aligned<WIDTH>]) {
    for (across, from) in from.as_chunks::<BLOCK>().0.iter().take(WIDTH / BLOCK).enumerate() {
        for (down, to) in to.as_chunks_mut::<BLOCK>().0.iter_mut().take(STRIP / BLOCK).enumerate() {
            let mut block = [u8x16::ZERO; BLOCK];
            for at in 0..BLOCK {
                block[at] = cast(from[at].as_chunks::<BLOCK>().0[down]);
            }
            // Four perfect shuffles swap the four bits of the row with those of the column.
            let block = shuffle(shuffle(shuffle(shuffle(block))));
            for at in 0..BLOCK {
                to[at].as_chunks_mut::<BLOCK>().0[across] = cast(block[at]);
            }
        }
    }
}

#[inline(always)]
fn shuffle(rows: [u8x16; BLOCK]) -> [u8x16; BLOCK] {
    let mut shuffled = rows;
    for at in 0..BLOCK / 2 {
        shuffled[2 * at] = u8x16::interleave_low(rows[at], rows[at + BLOCK / 2]);
        shuffled[2 * at + 1] = u8x16::interleave_high(rows[at], rows[at + BLOCK / 2]);
    }
    shuffled
}

impl Matrix {
    pub(super) fn bytes(cells: usize) -> usize {
        cells.next_multiple_of(BLOCK) * cells.next_multiple_of(STRIP)
    }

    /// A row and a column for each cell, with no counts. `None` if the system has no memory for it.
    pub(super) fn new(cells: usize) -> Option<Matrix> {
        let mut strips = pages::with_capacity(Matrix::bytes(cells) / STRIP)?;
        strips.resize(Matrix::bytes(cells) / STRIP, Strip::FAR);
        Some(Matrix { rows: cells.next_multiple_of(BLOCK), strips })
    }

    #[inline(always)]
    pub(super) fn get(&self, row: u16, column: u16) -> u8 {
        let column = usize::from(column);
        self.strips[column / STRIP * self.rows + usize::from(row)][column % STRIP]
    }

    #[inline(always)]
    pub(super) fn at(&mut self, row: u16, column: u16) -> &mut u8 {
        let column = usize::from(column);
        &mut self.strips[column / STRIP * self.rows + usize::from(row)][column % STRIP]
    }

    /// For each 256 columns, their part of all rows.
    #[inline(always)]
    pub(super) fn bands(&mut self) -> impl Iterator<Item = &mut [Strip]> {
        self.strips.chunks_mut(self.rows)
    }

    #[inline(always)]
    pub(super) fn transposed(&self) -> Option<Matrix> {
        let mut transposed = Matrix::new(self.rows)?;
        for (across, to) in transposed.bands().enumerate() {
            for (from, to) in self.strips.chunks(self.rows).zip(to.chunks_mut(STRIP)) {
                transpose(&from[STRIP * across..], to);
            }
        }
        Some(transposed)
    }
}
