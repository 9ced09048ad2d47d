//! A breadth-first walk over every cell that the piece crosses, which the search leaps over. It
//! leaves each cell at most once in each direction.

use super::rules::{Step, Surface};
use crate::family::position::End;
use crate::geometry::{Cell, Direction};
use crate::search::{Budget, Stop};

/// Stops between two looks at the budget.
const STRIDE: usize = 1 << 12;
/// The mark of a cell on which the piece has rested. Below it is one for each way that it has left.
const RESTED: u8 = 1 << 4;

impl Surface<'_> {
    /// The fewest moves that win, if the budget allows so many. Calls `visit` with each cell that
    /// the piece is about to leave, the number of that move, and whether it was at rest there.
    pub(super) fn walk(
        self,
        start: Cell,
        budget: &Budget<'_>,
        mut visit: impl FnMut(Cell, u32, bool),
    ) -> Result<Option<u32>, Stop> {
        budget.check_memory(1, self.tiles.len())?;
        let mut marks = vec![0u8; self.tiles.len()];
        let mut is_new = |cell, mark: u8| {
            let marks = &mut marks[self.size.index(cell)];
            std::mem::replace(marks, *marks | mark) & mark == 0
        };
        is_new(start, RESTED);
        let (mut queue, mut done) = (Vec::with_capacity(64), 0);
        queue.push((start, 1));
        while let Some(&(from, moves)) = queue.get(done).filter(|it| it.1 <= budget.max_moves) {
            done += 1;
            if done % STRIDE == 0 {
                budget.check(moves, self.tiles.len() + 24 * queue.len())?;
            }
            visit(from, moves, true);
            for (mut at, mut direction) in Direction::ALL.map(|first| (from, first)) {
                while is_new(at, 1 << direction as u8) {
                    match self.step(at, direction) {
                        Step::Slides(next, turned) => (at, direction) = (next, turned),
                        Step::Ends(at, end) if self.wins(at, end) => return Ok(Some(moves)),
                        Step::Ends(at, end) => {
                            if end == End::Rest && is_new(at, RESTED) {
                                queue.push((at, moves + 1));
                            }
                            break;
                        }
                    }
                    visit(at, moves, false);
                }
            }
        }
        Ok(None)
    }
}
