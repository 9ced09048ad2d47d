//! A board's obstacles, a bit a cell.

use std::sync::OnceLock;

use super::simd::dispatch;
use super::{Cell, Size};

/// Bytes of ones before and after the lines, so that a word can be read around any cell.
const GUARD: usize = 8;

/// Equally long lines of bits, in which 1 is an obstacle.
///
/// Each line is padded with ones to a power of two, so the edge of the board is an obstacle like
/// any other, and a cell's *index* is `line << shift | position`:
///
/// ```text
/// ..D.R    00100 111    index 0 to 7
/// G...D    00001 111    index 8 to 15
/// ```
#[derive(Clone, Debug, Default)]
pub(crate) struct Plane {
    bytes: Vec<u8>,
    pub(crate) lines: u32,
    pub(crate) length: u32,
    pub(crate) shift: u32,
    /// For each word, the nearest words before and after it that hold an obstacle.
    jumps: OnceLock<Vec<[u32; 2]>>,
}

impl Plane {
    /// A plane for lines of `length` cells, with none yet.
    pub(crate) fn new(length: u32) -> Plane {
        let shift = (length + 1).next_power_of_two().ilog2().max(3);
        Plane { length, shift, ..Plane::default() }
    }

    /// A plane whose lines are the rows of a board.
    pub(crate) fn from_fn(size: Size, is_blocked: impl Fn(Cell) -> bool) -> Plane {
        let mut plane = Plane::new(size.columns);
        for row in 0..size.rows {
            let bits = plane.next_line();
            for column in 0..size.columns {
                bits[column as usize / 8] ^=
                    u8::from(!is_blocked(Cell::new(row, column))) << (column % 8);
            }
            plane.lines += 1;
        }
        plane
    }

    /// The rows as text, with `wall` for obstacles and each of `pieces` on its cell.
    pub(crate) fn to_rows(&self, wall: char, pieces: &[(Cell, char)]) -> Vec<String> {
        let letter = |cell: Cell| match pieces.iter().find(|piece| piece.0 == cell) {
            Some(piece) => piece.1,
            None if self.is_blocked(cell.row, cell.column) => wall,
            None => '.',
        };
        (0..self.lines)
            .map(|row| (0..self.length).map(|column| letter(Cell::new(row, column))).collect())
            .collect()
    }

    fn stride(&self) -> usize {
        1 << (self.shift - 3)
    }

    /// One more than the greatest index.
    pub(crate) fn end(&self) -> usize {
        (self.lines as usize) << self.shift
    }

    /// Room for the next line, with a word to spare. Adding to `lines` makes it part of the plane.
    #[inline(always)]
    pub(crate) fn next_line(&mut self) -> &mut [u8] {
        let start = GUARD + self.end() / 8;
        let end = start + self.stride() + 2 * GUARD;
        if end > self.bytes.len() {
            let spare =
                (self.stride() * self.length as usize).clamp(32, 2048).max(start.min(1 << 16));
            self.bytes.resize(end + spare, 0xff);
        }
        &mut self.bytes[start..end]
    }

    #[inline(always)]
    pub(crate) fn index(&self, line: u32, position: u32) -> u32 {
        line << self.shift | position
    }

    /// The line and the position of `index`.
    #[inline(always)]
    pub(crate) fn split(&self, index: u32) -> (u32, u32) {
        (index >> self.shift, index & ((1 << self.shift) - 1))
    }

    /// Whether there is an obstacle, or no board, at `position` of `line`.
    #[inline]
    pub(crate) fn is_blocked(&self, line: u32, position: u32) -> bool {
        let index = self.index(line, position) as usize;
        line >= self.lines
            || position >= self.length
            || self.bytes[GUARD + index / 8] >> (index % 8) & 1 == 1
    }

    #[inline(always)]
    fn word(&self, byte: usize) -> u64 {
        u64::from_le_bytes(*self.bytes[byte..][..8].as_array().expect("eight bytes"))
    }

    /// How many floor cells lie before and after `index` in its run. Takes constant time.
    #[inline(always)]
    pub(crate) fn reach(&self, index: u32) -> (u32, u32) {
        let (byte, bit) = (index as usize / 8, index % 8);
        let window = &self.bytes[byte..byte + 2 * GUARD];
        let word =
            |at: usize| u64::from_le_bytes(*window[at..at + 8].as_array().expect("eight bytes"));
        let (before, after) = (word(1) << (7 - bit), word(GUARD) >> bit);
        if before == 0 || after == 0 {
            return self.long_reach(index);
        }
        (before.leading_zeros() - 1, after.trailing_zeros() - 1)
    }

    /// [`Plane::reach`] for a run that leaves the word around `index`.
    #[cold]
    #[inline(never)]
    fn long_reach(&self, index: u32) -> (u32, u32) {
        let bit = index + 8 * GUARD as u32;
        let (home, offset) = (bit / 64, bit % 64);
        let nearest = |side: usize, mask: u64| {
            let (mut at, mut word) = (home, self.word(8 * home as usize) & mask);
            while word == 0 {
                // Scanning a long run again for each cell that enters it would be quadratic.
                at = match at.abs_diff(home) {
                    ..16 => [at - 1, at + 1][side],
                    _ => self.jumps.get_or_init(|| self.find_jumps())[at as usize][side],
                };
                word = self.word(8 * at as usize);
            }
            at * 64 + [word.ilog2(), word.trailing_zeros()][side]
        };
        (bit - nearest(0, !(!0 << offset)) - 1, nearest(1, !0 << offset) - bit - 1)
    }

    fn find_jumps(&self) -> Vec<[u32; 2]> {
        let mut jumps = vec![[0; 2]; self.end() / 64 + 2];
        let mut previous = 0;
        for at in (1..jumps.len()).filter(|at| self.word(8 * at) != 0).collect::<Vec<_>>() {
            jumps[previous..at].fill([previous as u32, at as u32]);
            previous = at;
        }
        jumps
    }

    /// The same cells with lines and positions swapped.
    pub(crate) fn transposed(&self) -> Plane {
        let mut turned = Plane { lines: self.length, ..Plane::new(self.lines) };
        turned.bytes = vec![0xff; turned.end() / 8 + 3 * GUARD];
        if self.lines.min(self.length) <= 24 {
            self.transpose_bytes(&mut turned);
        } else {
            dispatch(
                #[inline(always)]
                |_| self.transpose_words(&mut turned),
            );
        }
        turned
    }

    /// Transposes in blocks of 8×8, which waste little on a narrow board.
    fn transpose_bytes(&self, turned: &mut Plane) {
        let (from, to) = (self.stride(), turned.stride());
        let (lines, length) = (self.lines as usize, self.length as usize);
        for line in (0..lines).step_by(8) {
            for position in (0..length).step_by(8) {
                let byte = |i| self.bytes[GUARD + (line + i) * from + position / 8];
                let mut block = (0..8.min(lines - line))
                    .rev()
                    .fold(!0, |block, i| block << 8 | u64::from(byte(i)));
                for (distance, mask) in
                    [(7, 0x00aa_00aa_00aa_00aa), (14, 0xcccc_0000_cccc), (28, 0xf0f0_f0f0)]
                {
                    let swap = (block ^ block >> distance) & mask;
                    block ^= swap | swap << distance;
                }
                for i in 0..8.min(length - position) {
                    turned.bytes[GUARD + (position + i) * to + line / 8] = (block >> (8 * i)) as u8;
                }
            }
        }
    }

    /// Transposes in blocks of 64×64. A word that overhangs a short line spills ones, which the
    /// next line then overwrites.
    #[inline(always)]
    fn transpose_words(&self, turned: &mut Plane) {
        let (from, to) = (self.stride(), turned.stride());
        let (lines, length) = (self.lines as usize, self.length as usize);
        for line in (0..lines).step_by(64) {
            for position in (0..length).step_by(64) {
                let mut block = [!0; 64];
                for (i, word) in block.iter_mut().enumerate().take(lines - line) {
                    *word = self.word(GUARD + (line + i) * from + position / 8);
                }
                swap_quarters::<32>(&mut block);
                swap_quarters::<16>(&mut block);
                swap_quarters::<8>(&mut block);
                swap_quarters::<4>(&mut block);
                swap_quarters::<2>(&mut block);
                swap_quarters::<1>(&mut block);
                for (i, word) in block.iter().enumerate().take(length - position) {
                    let at = GUARD + (position + i) * to + line / 8;
                    turned.bytes[at..at + 8].copy_from_slice(&word.to_le_bytes());
                }
            }
        }
    }
}

/// In every square of side `2 * HALF`, swaps the upper right quarter with the lower left.
#[inline(always)]
fn swap_quarters<const HALF: usize>(block: &mut [u64; 64]) {
    let mask = u64::MAX / ((1 << HALF) + 1);
    for square in block.chunks_exact_mut(2 * HALF) {
        for i in 0..HALF {
            let swap = (square[i] >> HALF ^ square[i + HALF]) & mask;
            square[i] ^= swap << HALF;
            square[i + HALF] ^= swap;
        }
    }
}

impl PartialEq for Plane {
    fn eq(&self, other: &Plane) -> bool {
        let used = GUARD..GUARD + self.end() / 8;
        (self.lines, self.length) == (other.lines, other.length)
            && self.bytes.get(used.clone()) == other.bytes.get(used)
    }
}

impl Eq for Plane {}
