//! A breadth-first walk over every cell that the piece crosses, which the search leaps over. It
//! leaves each cell at most once in each direction.

use super::board::Board;
use super::rink::{Rink, Step};
use crate::geometry::{Cell, Direction};
use crate::search::{Budget, Stop};
use crate::single::Miss;

/// Stops between two looks at the budget.
const STRIDE: usize = 1 << 12;

impl Rink {
    /// The fewest moves that win, if the budget allows so many. Calls `visit` with each cell that
    /// the piece is about to leave, the number of that move, and whether it was at rest there.
    pub(super) fn walk(
        &mut self,
        start: Cell,
        budget: &Budget<'_>,
        mut visit: impl FnMut(Cell, u32, bool),
    ) -> Result<Option<u32>, Stop> {
        let (mut has_rested, mut layer) = (vec![false; self.len()], vec![self.index(start)]);
        has_rested[layer[0]] = true;
        let mut stops = 0;
        for moves in 1..=budget.max_moves {
            if layer.is_empty() {
                break;
            }
            for from in std::mem::take(&mut layer) {
                stops += 1;
                if stops % STRIDE == 0 {
                    budget.check(moves, 2 * self.len() + 16 * stops)?;
                }
                visit(self.cell(from), moves, true);
                for (mut at, mut direction) in Direction::ALL.map(|first| (from, first)) {
                    while self.mark(at, direction) {
                        match self.step(at, direction) {
                            Step::Slides(next, turned) => (at, direction) = (next, turned),
                            Step::Wins => return Ok(Some(moves)),
                            Step::Rests(at) if !std::mem::replace(&mut has_rested[at], true) => {
                                layer.push(at);
                                break;
                            }
                            Step::Rests(_) | Step::Loses => break,
                        }
                        visit(self.cell(at), moves, false);
                    }
                }
            }
        }
        Ok(None)
    }
}

impl Board {
    /// Why a level without a solution has none, and every cell on which the piece can rest.
    pub(crate) fn explain(&self, budget: &Budget<'_>) -> Result<(Miss, Vec<Cell>), Stop> {
        budget.check_memory(1, 2 * Rink::area(self.size()))?;
        let (mut miss, mut stops) = (Miss::NeverArrives, Vec::new());
        Rink::new(self).walk(self.start(), &budget.max_moves(u32::MAX), |cell, _, is_rest| {
            if is_rest {
                stops.push(cell);
            } else if self.tile(cell).wins() {
                miss = Miss::SlidesOver;
            }
        })?;
        stops.sort_unstable();
        Ok((miss, stops))
    }
}
