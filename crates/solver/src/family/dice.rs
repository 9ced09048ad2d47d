//! Random choices that are the same on every machine: one fixed generator, and integers only.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::geometry::{Cell, Direction, Size};

pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn new(seed: u64, attempt: u64) -> Dice {
        // Streams of one state are related, so the attempt stirs the state too.
        Dice(Pcg32::new(seed ^ attempt.wrapping_mul(0x9e37_79b9_7f4a_7c15), attempt))
    }

    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    pub(crate) fn cell(&mut self, size: Size) -> Cell {
        Cell::new(self.below(size.rows), self.below(size.columns))
    }

    pub(crate) fn direction(&mut self) -> Direction {
        Direction::ALL[self.index(4)]
    }

    /// A number that exceeds `n * half_life` once in `2^n` times.
    pub(crate) fn tolerance(&mut self, half_life: u32) -> u32 {
        self.0.next_u32().leading_zeros() * half_life + self.below(half_life)
    }
}
