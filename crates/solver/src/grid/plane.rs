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
    /// The bytes past a line that writing it may fill with ones.
    pub(crate) const SPILL: usize = 2 * GUARD;

    /// The cells that one word always covers.
    pub(crate) const WINDOW: u32 = 56;

    /// A plane for lines of `length` cells, with none yet.
    pub(crate) fn new(length: u32) -> Plane {
        let shift = (length + 1).next_power_of_two().ilog2().max(3);
        Plane { length, shift, ..Plane::default() }
    }

    /// A plane whose lines are the rows of a board.
    pub(crate) fn from_fn(size: Size, is_blocked: impl Fn(Cell) -> bool) -> Plane {
        let mut plane = Plane::new(size.columns);
        for row in 0..size.rows {
            let bits = plane.room();
            for column in 0..size.columns {
                bits[column as usize / 8] ^=
                    u8::from(!is_blocked(Cell::new(row, column))) << (column % 8);
            }
            plane.lines += 1;
        }
        plane
    }

    /// Adds the obstacle at `position` of `line`, or removes it.
    pub(crate) fn toggle(&mut self, line: u32, position: u32) {
        let index = self.index(line, position) as usize;
        self.bytes[GUARD + index / 8] ^= 1 << (index % 8);
        self.jumps.take();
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

    /// The bytes of one line.
    pub(crate) fn stride(&self) -> usize {
        1 << self.shift >> 3
    }

    /// One more than the greatest index.
    pub(crate) fn end(&self) -> usize {
        (self.lines as usize) << self.shift
    }

    /// The bytes after the last line, all ones, with room for at least one more line and its spill.
    /// Adding to `lines` makes what was written there part of the plane.
    #[inline(always)]
    pub(crate) fn room(&mut self) -> &mut [u8] {
        let start = GUARD + self.end() / 8;
        let end = start + self.stride() + Plane::SPILL;
        if end > self.bytes.len() {
            // Most boards are about square.
            let spare =
                (self.stride() * self.length as usize).clamp(16, 1 << 16).max(start.min(1 << 16));
            self.bytes.resize(end + spare, 0xff);
        }
        &mut self.bytes[start..]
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
        u64::from_le_bytes(*self.bytes[byte..byte + 8].as_array().expect("eight bytes"))
    }

    /// The first and the last index of the run of floor that holds `index`. Takes constant time.
    #[inline(always)]
    pub(crate) fn run(&self, index: u32) -> (u32, u32) {
        let byte = index as usize / 8;
        self.run_in(self.bytes[byte..byte + 2 * GUARD].as_array().expect("two words"), index)
    }

    /// The bytes of the plane. Those around `index` begin at `index / 8`.
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// [`Plane::run`], given the bytes around `index`.
    #[inline(always)]
    pub(crate) fn run_in(&self, window: &[u8; 2 * GUARD], index: u32) -> (u32, u32) {
        let word =
            |at: usize| u64::from_le_bytes(*window[at..at + 8].as_array().expect("eight bytes"));
        let (before, after) = (
            (word(1) << (7 - index % 8)).leading_zeros(),
            (word(GUARD) >> (index % 8)).trailing_zeros(),
        );
        if (before | after) & 64 != 0 {
            return self.long_run(index);
        }
        (index + 1 - before, index + after - 1)
    }

    #[cold]
    #[inline(never)]
    fn long_run(&self, index: u32) -> (u32, u32) {
        let guard = 8 * GUARD as u32;
        (self.far_obstacle(index, false) + 1 - guard, self.far_obstacle(index, true) - 1 - guard)
    }

    /// Bit `i` is set if a slide across the lines can end on `index + i`: there is an obstacle on
    /// one side of that cell, and floor on the other. The lowest [`Plane::WINDOW`] bits are valid.
    #[inline(always)]
    pub(crate) fn crosswise_stops(&self, index: u32) -> u64 {
        let (line, byte) = (index >> self.shift, GUARD + index as usize / 8);
        let before = if line == 0 { !0 } else { self.word(byte - self.stride()) };
        let after = if line + 1 == self.lines { !0 } else { self.word(byte + self.stride()) };
        (before ^ after) >> (index % 8)
    }

    /// The bit, counting the guard, of the obstacle that ends a long run.
    #[inline(always)]
    fn far_obstacle(&self, index: u32, forward: bool) -> u32 {
        let bit = index + 8 * GUARD as u32;
        let (home, ahead) = (bit / 64, !0 << (bit % 64));
        let (mut at, mut word) =
            (home, self.word(8 * home as usize) & if forward { ahead } else { !ahead });
        while word == 0 {
            // Scanning a long run again for each cell that enters it would be quadratic.
            at = match at.abs_diff(home) {
                ..16 if forward => at + 1,
                ..16 => at - 1,
                _ => {
                    self.jumps.get_or_init(|| self.find_jumps())[at as usize][usize::from(forward)]
                }
            };
            word = self.word(8 * at as usize);
        }
        at * 64 + if forward { word.trailing_zeros() } else { word.ilog2() }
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
        let mut corners = (0..lines)
            .step_by(64)
            .flat_map(|line| (0..length).step_by(64).map(move |position| (line, position)))
            .peekable();
        while corners.peek().is_some() {
            // Four blocks side by side fill a vector, so that no step has to shuffle.
            let mut blocks = [[!0; 4]; 64];
            let corners = [(); 4].map(|()| corners.next().unwrap_or((lines, length)));
            for (lane, (line, position)) in corners.into_iter().enumerate() {
                for (i, words) in blocks[..64.min(lines - line)].iter_mut().enumerate() {
                    words[lane] = self.word(GUARD + (line + i) * from + position / 8);
                }
            }
            swap_quarters::<32>(&mut blocks);
            swap_quarters::<16>(&mut blocks);
            swap_quarters::<8>(&mut blocks);
            swap_quarters::<4>(&mut blocks);
            swap_quarters::<2>(&mut blocks);
            swap_quarters::<1>(&mut blocks);
            for (lane, (line, position)) in corners.into_iter().enumerate() {
                for (i, words) in blocks[..64.min(length - position)].iter().enumerate() {
                    let at = GUARD + (position + i) * to + line / 8;
                    turned.bytes[at..at + 8].copy_from_slice(&words[lane].to_le_bytes());
                }
            }
        }
    }
}

/// In every square of side `2 * HALF`, swaps the upper right quarter with the lower left.
#[inline(always)]
fn swap_quarters<const HALF: usize>(blocks: &mut [[u64; 4]; 64]) {
    let mask = u64::MAX / ((1 << HALF) + 1);
    for square in blocks.chunks_exact_mut(2 * HALF) {
        for i in 0..HALF {
            let (upper, lower) = (square[i], square[i + HALF]);
            let swap: [u64; 4] =
                std::array::from_fn(|lane| (upper[lane] >> HALF ^ lower[lane]) & mask);
            square[i] = std::array::from_fn(|lane| upper[lane] ^ swap[lane] << HALF);
            square[i + HALF] = std::array::from_fn(|lane| lower[lane] ^ swap[lane]);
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
