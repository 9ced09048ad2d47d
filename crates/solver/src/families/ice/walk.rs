//! A breadth-first walk over every cell that the piece crosses, which the searches leap over.

use super::board::Board;
use super::mechanism::Event;
use super::positions::{Positions, Seen};
use super::rules::{Step, Surface};
use crate::family::graph::Depth;
use crate::family::position::End;
use crate::geometry::{Cell, Direction};
use crate::search::{Budget, Stop};

/// Stops between two looks at the budget.
const STRIDE: usize = 1 << 12;
/// The mark of a cell on which the piece has rested. Below it is one for each way that it has left.
const RESTED: u8 = 1 << 4;

/// The piece is on `cell` in the move with the number `moves`, or at rest there before it.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) cell: Cell,
    pub(super) moves: u32,
    pub(super) is_rest: bool,
    pub(super) has_all_gems: bool,
}

impl Board {
    /// The fewest moves that win, if the budget allows so many. A cell may be visited more than once.
    pub(super) fn walk(
        &self,
        how_deep: Depth,
        budget: &Budget<'_>,
        mut visit: impl FnMut(Visit),
    ) -> Result<Option<u32>, Stop> {
        if self.is_fixed() {
            return self.surface().walk(self.start(), how_deep, budget, visit);
        }
        let outcome =
            Positions::new(self, budget)?.search(how_deep, budget, |seen, moves| match seen {
                Seen::Rest(cell, has_all_gems) => {
                    visit(Visit { cell, moves, is_rest: true, has_all_gems })
                }
                Seen::Part(Event::Jumps { to, has_all_gems, .. }) => {
                    visit(Visit { cell: to, moves, is_rest: false, has_all_gems })
                }
                Seen::Part(Event::Slides { to, direction, cells, has_all_gems }) => (0..cells)
                    .for_each(|back| {
                        visit(Visit {
                            cell: to.ahead(direction.opposite(), back),
                            moves,
                            is_rest: false,
                            has_all_gems,
                        })
                    }),
                Seen::Part(Event::Pushes { .. } | Event::Falls { .. }) => {}
            })?;
        Ok(outcome.length().map(|length| length as u32))
    }

    /// How many cells the piece can pass or rest on before play ends. A pit that it falls into is not one.
    ///
    /// # Errors
    /// The budget ran out.
    pub fn touched(&self, budget: &Budget<'_>) -> Result<u64, Stop> {
        budget.check_memory(1, 2 * self.tiles.len())?;
        let mut is_touched = vec![false; self.tiles.len()];
        self.walk(Depth::Whole, &budget.max_moves(u32::MAX), |it| {
            is_touched[self.size().index(it.cell)] = true
        })?;
        Ok(is_touched.into_iter().map(u64::from).sum())
    }
}

impl Surface<'_> {
    /// On a fixed level, it need leave each cell only once in each direction.
    fn walk(
        self,
        start: Cell,
        how_deep: Depth,
        budget: &Budget<'_>,
        mut visit: impl FnMut(Visit),
    ) -> Result<Option<u32>, Stop> {
        budget.check_memory(1, self.tiles.len())?;
        let mut marks = vec![0u8; self.tiles.len()];
        let mut is_new = |cell, mark: u8| {
            let marks = &mut marks[self.size.index(cell)];
            std::mem::replace(marks, *marks | mark) & mark == 0
        };
        is_new(start, RESTED);
        let (mut queue, mut done, mut length) = (Vec::with_capacity(64), 0, None);
        queue.push((start, 1));
        while let Some(&(from, moves)) = queue
            .get(done)
            .filter(|it| it.1 <= budget.max_moves && (length.is_none() || how_deep == Depth::Whole))
        {
            done += 1;
            if done % STRIDE == 0 {
                budget.check(moves, self.tiles.len() + 24 * queue.len())?;
            }
            let mut visit =
                |cell, is_rest| visit(Visit { cell, moves, is_rest, has_all_gems: true });
            visit(from, true);
            for (mut at, mut direction) in Direction::ALL.map(|first| (from, first)) {
                while is_new(at, 1 << direction as u8) {
                    match self.step(at, direction) {
                        Step::Slides(next, turned) => (at, direction) = (next, turned),
                        Step::Ends(at, end) => {
                            if self.wins(at, end) {
                                length = length.or(Some(moves));
                                visit(at, false);
                            } else if end == End::Rest && is_new(at, RESTED) {
                                queue.push((at, moves + 1));
                            }
                            break;
                        }
                    }
                    visit(at, false);
                }
            }
        }
        Ok(length)
    }
}
