//! What a pack promises of each level, and how a level falls short.

use ricochet_solver::analyze::{Census, Count};
use ricochet_solver::{Outcome, Stop, format};

use super::check::judge;
use super::solve::Solution;

/// Those that are made by asking for them.
#[derive(Clone, Copy)]
pub(super) struct Promises {
    pub(super) unique: bool,
    pub(super) no_dead_ends: bool,
}

/// A promise that a level does not keep, or is not known to.
pub enum Breach {
    /// So many shortest solutions, which is not one.
    Solutions(Count),
    DeadEnds(u64),
    /// It has no solution, and too many dead ends to count.
    DeadStart,
    /// Its stored moves do not win, or are no moves of this puzzle.
    LosingMoves,
    /// They win, but fewer do.
    LongMoves {
        stored: usize,
        fewest: usize,
    },
    /// A limit kept the promise with this name from being checked.
    Unchecked(&'static str, Stop),
}

const UNIQUE: &str = "unique";
const NO_DEAD_ENDS: &str = "no-dead-ends";

impl Breach {
    /// The name of the promise, if it is known to be broken.
    pub fn broken(&self) -> Option<&'static str> {
        match self {
            Breach::Solutions(_) => Some(UNIQUE),
            Breach::DeadEnds(_) | Breach::DeadStart => Some(NO_DEAD_ENDS),
            Breach::LosingMoves | Breach::LongMoves { .. } => Some("moves"),
            Breach::Unchecked(..) => None,
        }
    }
}

pub(super) fn breaches(
    Promises { unique: is_unique, no_dead_ends: is_safe }: Promises,
    solution: &Solution<'_>,
    count: &Result<Count, Stop>,
    census: Result<Census, Stop>,
) -> Vec<Breach> {
    let unique = match count {
        Ok(count) => (*count != Count::from(1)).then(|| Breach::Solutions(count.clone())),
        Err(stop) => Some(Breach::Unchecked(UNIQUE, *stop)),
    };
    let no_dead_ends = match census {
        Ok(census) => (census.dead_ends > 0).then_some(Breach::DeadEnds(census.dead_ends)),
        Err(_) if solution.outcome == Outcome::Unsolvable => Some(Breach::DeadStart),
        Err(stop) => Some(Breach::Unchecked(NO_DEAD_ENDS, stop)),
    };
    let asked = [unique.filter(|_| is_unique), no_dead_ends.filter(|_| is_safe)];
    asked.into_iter().flatten().chain(check_moves(solution)).collect()
}

/// A stored route is a promise that needs no asking, like a stated answer.
fn check_moves(Solution { entry, outcome, .. }: &Solution<'_>) -> Option<Breach> {
    let moves = format::read_moves(&entry.puzzle, entry.moves.as_deref()?).ok();
    let Some(moves) = moves.filter(|moves| judge(&entry.puzzle, moves).is_ok()) else {
        return Some(Breach::LosingMoves);
    };
    let (stored, fewest) = (moves.len(), outcome.length()?);
    (stored > fewest).then_some(Breach::LongMoves { stored, fewest })
}
