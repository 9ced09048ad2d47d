//! Why a puzzle has no solution.

use crate::families::{Puzzle, with_board};
use crate::family::Family;
use crate::family::reason::{Explanation, Reason};
use crate::search::{Budget, Outcome, Stop};

/// Why `puzzle` has no solution, or else [`Reason::Solvable`].
///
/// # Errors
/// The budget ran out.
pub fn explain(puzzle: &Puzzle, budget: &Budget<'_>) -> Result<Explanation, Stop> {
    match puzzle.solve(&budget.max_moves(u32::MAX)) {
        Outcome::Solved(_) => Ok(Reason::Solvable.into()),
        Outcome::Stopped(stop) => Err(stop),
        Outcome::Unsolvable | Outcome::OverLimit => explain_proven(puzzle, budget),
    }
}

/// [`explain`] for a puzzle that a search has already proved unsolvable.
pub fn explain_proven(puzzle: &Puzzle, budget: &Budget<'_>) -> Result<Explanation, Stop> {
    with_board!(puzzle, board => board.explain(budget))
}
