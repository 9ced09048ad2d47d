//! Makes levels with guarantees.
//!
//! ```
//! use ricochet_solver::generate::{Levels, Request};
//! use ricochet_solver::{Budget, Kind};
//!
//! let mut request = Request::new(Kind::Single);
//! (request.moves, request.unique) = (Some(12..=12), true);
//! let level = Levels::new(request, 7)?.find(&Budget::default())?;
//! assert_eq!(level.moves.len(), 12);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod anneal;
mod dice;
mod obstacles;
mod request;
mod robots;
mod symmetry;

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anneal::{Attempt, Traits};
pub use request::Request;
use rustc_hash::FxHashSet;

use crate::search::in_parallel;
use crate::words::plural;
use crate::{Budget, Kind, Move, Outcome, Progress, Puzzle, State, analyze};

/// The most memory spent on measuring one candidate. It is fixed, so that a seed means the same everywhere.
const CANDIDATE_MEMORY: usize = 192 << 20;

/// A level that the solver has verified.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// A shortest solution.
    pub moves: Vec<Move>,
}

/// A request with a condition that cannot be guaranteed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

/// The budget ran out before a level was found. The message says how near the search came.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Shortfall(String);

/// The levels of one seed, which all differ, also when turned or mirrored.
///
/// Attempt number `n` depends only on the seed and `n`, and attempts are used in order, so the
/// levels are the same on any machine and with any number of threads.
#[derive(Debug)]
pub struct Levels {
    request: Request,
    seed: u64,
    attempts: u64,
    /// What each unused attempt found, the best first.
    ready: VecDeque<Vec<(Puzzle, Traits)>>,
    given: FxHashSet<Vec<(u16, u16, u8)>>,
    /// The best of what was not given, since the last level that was.
    nearest: Option<Traits>,
}

impl Levels {
    /// Prepares the search.
    ///
    /// # Errors
    /// The request contradicts itself, or asks for what its family cannot guarantee.
    pub fn new(request: Request, seed: u64) -> Result<Levels, Refusal> {
        match request.objection() {
            Some(objection) => Err(Refusal(objection)),
            None => Ok(Levels {
                request,
                seed,
                attempts: 0,
                ready: VecDeque::new(),
                given: FxHashSet::default(),
                nearest: None,
            }),
        }
    }

    /// The next level. Only the budget's watcher ends a search that finds none. If the request has
    /// no length, the search goes on until the watcher ends it, and gives the longest that is left.
    ///
    /// # Errors
    /// The watcher ended the search first.
    pub fn find(&mut self, budget: &Budget<'_>) -> Result<Level, Shortfall> {
        let is_timed = self.request.moves.is_none();
        let mut is_stopped = false;
        loop {
            while (is_stopped || !is_timed)
                && let Some(found) = self.ready.pop_front()
            {
                for (puzzle, traits) in found {
                    if traits.meets(&self.request)
                        && self.given.insert(symmetry::fingerprint(&puzzle))
                        && let Some(level) = self.verify(puzzle, traits.length)
                    {
                        self.nearest = None;
                        return Ok(level);
                    }
                    self.note(traits);
                }
            }
            if is_stopped {
                return Err(self.shortfall());
            }
            is_stopped = self.search(budget);
        }
    }

    /// Runs a few more attempts, and tells whether the budget stopped them.
    fn search(&mut self, budget: &Budget<'_>) -> bool {
        let (request, next) = (&self.request, AtomicU64::new(self.attempts));
        // Attempts differ in length, so each thread gets several once more levels have been asked for.
        let end = self.attempts + budget.threads as u64 * (self.given.len() as u64).clamp(1, 4);
        let each =
            budget.threads(1).max_moves(u32::MAX).memory(CANDIDATE_MEMORY.min(budget.memory));
        // One level may be all that is wanted, so the first need not wait for the attempts after it.
        let is_urgent = self.given.is_empty() && request.moves.is_some();
        let last_needed = AtomicU64::new(u64::MAX);
        let attempt = |number| {
            let watch = |progress: Progress| {
                let goes_on = number <= last_needed.load(Relaxed)
                    && budget.check(progress.at_least, progress.memory).is_ok();
                if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let dice = dice::Dice::new(self.seed, number);
            let run = match request.kind {
                Kind::Single | Kind::Marbles => anneal::attempt::<obstacles::Obstacles>,
                Kind::Multi => anneal::attempt::<robots::Robots>,
            };
            let attempt = run(request, dice, &each.watch(&watch));
            if is_urgent && attempt.found.iter().any(|found| found.1.meets(request)) {
                last_needed.fetch_min(number, Relaxed);
            }
            (number, attempt)
        };
        let threads = budget.threads.min(budget.memory / CANDIDATE_MEMORY).max(1);
        let work = |_| {
            Vec::from_iter(
                std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                    .take_while(|&number| number < end)
                    .map(attempt),
            )
        };
        let mut results: Vec<(u64, Attempt)> =
            in_parallel(threads > 1, 0..threads, work).into_iter().flatten().collect();
        results.retain(|result| result.0 <= last_needed.load(Relaxed));
        results.sort_by_key(|result| result.0);
        let (mut is_stopped, is_timed) = (false, request.moves.is_none());
        for (_, Attempt { found, stop }) in results {
            is_stopped |= stop.is_some();
            if is_timed || !is_stopped {
                self.attempts += 1;
                self.ready.extend((!found.is_empty()).then_some(found));
            } else if let Some(&(_, traits)) =
                found.first().filter(|best| !best.1.meets(&self.request))
            {
                // What an unfinished attempt has found depends on when it was stopped, so it is never given.
                self.note(traits);
            }
        }
        if is_timed {
            self.ready.make_contiguous().sort_by_key(|found| found[0].1.rank(&self.request));
        }
        is_stopped
    }

    fn note(&mut self, traits: Traits) {
        self.nearest = self
            .nearest
            .into_iter()
            .chain([traits])
            .min_by_key(|traits| traits.rank(&self.request));
    }

    /// Checks a design with the solver itself, which shares only the rules with the measuring.
    fn verify(&self, puzzle: Puzzle, length: u32) -> Option<Level> {
        let budget = Budget::default();
        let Outcome::Solved(moves) = puzzle.solve(&budget) else { return None };
        let mut play = puzzle.play();
        let is_sound = moves.len() == length as usize
            && moves.iter().all(|&step| play.step(step).is_ok())
            && play.state() == State::Won
            && (!self.request.unique
                || analyze::count_shortest(&puzzle, &budget).is_ok_and(|count| count == "1"))
            && (!self.request.no_dead_ends
                || analyze::census(&puzzle, &budget).is_ok_and(|census| census.dead_ends == 0));
        debug_assert!(is_sound, "{puzzle:?}");
        is_sound.then_some(Level { puzzle, moves })
    }

    fn shortfall(&self) -> Shortfall {
        Shortfall(match self.nearest {
            None => "no candidate was finished in time".into(),
            Some(traits) if traits.meets(&self.request) => {
                "each further level that it found repeats an earlier one".into()
            }
            Some(traits) => {
                let facts = [
                    Some(plural(traits.length, "move")),
                    self.request.unique.then(|| plural(traits.solutions, "shortest solution")),
                    self.request.no_dead_ends.then(|| plural(traits.dead_ends, "dead end")),
                ];
                format!(
                    "the nearest level had {}",
                    facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
                )
            }
        })
    }
}
