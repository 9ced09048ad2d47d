//! Turns a plane's rows into columns.

use super::Plane;
use super::simd::dispatch;

/// The side of a large block, and how many 8×8 blocks take as long.
const BLOCK: usize = 128;
const BLOCK_COST: usize = 24;

impl Plane {
    /// Writes the cells at each position as a line of `out`, `stride` bytes after the one before.
    /// `out` must be all ones, with [`Plane::SPILL`] bytes to spare.
    #[inline]
    pub(crate) fn transpose_into(&self, out: &mut [u8], stride: usize) {
        let blocks = |side: usize| {
            (self.lines as usize).div_ceil(side) * (self.length as usize).div_ceil(side)
        };
        if blocks(8) <= BLOCK_COST * blocks(BLOCK) {
            self.transpose_bytes(out, stride);
        } else {
            dispatch(
                #[inline(always)]
                |_| self.transpose_blocks(out, stride),
            );
        }
    }

    /// Transposes in blocks of 8×8, which waste little on a narrow board.
    fn transpose_bytes(&self, out: &mut [u8], to: usize) {
        let (bytes, from) = (self.lines(), self.stride());
        let (lines, length) = (self.lines as usize, self.length as usize);
        for line in (0..lines).step_by(8) {
            for position in (0..length).step_by(8) {
                let byte = |i| u64::from(bytes[(line + i) * from + position / 8]);
                let mut block =
                    (0..8.min(lines - line)).rev().fold(!0, |block, i| block << 8 | byte(i));
                for (distance, mask) in
                    [(7, 0x00aa_00aa_00aa_00aa), (14, 0xcccc_0000_cccc), (28, 0xf0f0_f0f0)]
                {
                    let swap = (block ^ block >> distance) & mask;
                    block ^= swap | swap << distance;
                }
                for i in 0..8.min(length - position) {
                    out[(position + i) * to + line / 8] = (block >> (8 * i)) as u8;
                }
            }
        }
    }

    /// Transposes in blocks of 128×128. What overhangs a short line is ones, which the next line
    /// then overwrites.
    #[inline(always)]
    fn transpose_blocks(&self, out: &mut [u8], to: usize) {
        let (bytes, from) = (self.lines(), self.stride());
        let (lines, length) = (self.lines as usize, self.length as usize);
        for line in (0..lines).step_by(BLOCK) {
            for position in (0..length).step_by(BLOCK) {
                // The block's four quarters lie side by side in a vector, so that no step has to shuffle.
                let mut quarters = [[!0; 4]; 64];
                let mut rows =
                    bytes[line * from + position / 8..].array_windows::<16>().step_by(from);
                for (half, count) in halves(lines - line) {
                    for (words, row) in quarters[..count].iter_mut().zip(&mut rows) {
                        let row = u128::from_le_bytes(*row);
                        (words[2 * half], words[2 * half + 1]) = (row as u64, (row >> 64) as u64);
                    }
                }
                swap_corners::<32>(&mut quarters);
                swap_corners::<16>(&mut quarters);
                swap_corners::<8>(&mut quarters);
                swap_corners::<4>(&mut quarters);
                swap_corners::<2>(&mut quarters);
                swap_corners::<1>(&mut quarters);
                let mut at = position * to + line / 8;
                for (half, count) in halves(length - position) {
                    for words in &quarters[..count] {
                        let column = [words[half], words[half + 2]].map(u64::to_le_bytes);
                        out[at..at + 16].copy_from_slice(column.as_flattened());
                        at += to;
                    }
                }
            }
        }
    }
}

/// The two halves of a block, and how many of the `left` lines each takes.
#[inline(always)]
fn halves(left: usize) -> [(usize, usize); 2] {
    [(0, left.min(64)), (1, left.saturating_sub(64).min(64))]
}

/// In every square of side `2 * HALF`, swaps the upper right corner with the lower left.
#[inline(always)]
fn swap_corners<const HALF: usize>(quarters: &mut [[u64; 4]; 64]) {
    let mask = u64::MAX / ((1 << HALF) + 1);
    for square in quarters.chunks_exact_mut(2 * HALF) {
        for i in 0..HALF {
            let (upper, lower) = (square[i], square[i + HALF]);
            let swap: [u64; 4] =
                std::array::from_fn(|lane| (upper[lane] >> HALF ^ lower[lane]) & mask);
            square[i] = std::array::from_fn(|lane| upper[lane] ^ swap[lane] << HALF);
            square[i + HALF] = std::array::from_fn(|lane| lower[lane] ^ swap[lane]);
        }
    }
}
