//! The levels of one seed.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ricochet_messages::Language;
use rustc_hash::FxHashSet;

use super::request::Request;
use super::{anneal, symmetry, unsolvable};
use crate::analyze;
use crate::families::{Listed, Puzzle, with_family};
use crate::family::Family;
use crate::family::design::{Design, Traits};
use crate::family::dice::Dice;
use crate::family::freedom::Survey;
use crate::family::position::State;
use crate::fault::ErrorKind;
use crate::geometry::Move;
use crate::search::{Budget, Limit, Outcome, Progress, Stop, in_parallel};

/// The most memory spent on measuring one candidate. It is fixed, so that a seed means the same everywhere.
const CANDIDATE_MEMORY: usize = 192 << 20;

/// A level that the solver has verified.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// A shortest solution, which is empty if the request was for a level with none.
    pub moves: Vec<Move>,
    /// If the longest was asked for, whether no level that meets the request is longer.
    pub is_proven: bool,
}

/// A request with a condition that cannot be guaranteed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message(Language::English))]
pub struct Refusal(pub(super) ErrorKind);

impl Refusal {
    /// The fault and its values, which can be worded in any language.
    pub fn kind(&self) -> &ErrorKind {
        &self.0
    }
}

/// The budget ran out before a level was found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message(Language::English))]
pub struct Shortfall(ErrorKind, Option<Box<Puzzle>>);

impl Shortfall {
    pub(super) fn new(kind: ErrorKind) -> Shortfall {
        Shortfall(kind, None)
    }

    /// The level that came nearest.
    pub fn nearest(&self) -> Option<&Puzzle> {
        self.1.as_deref()
    }

    /// How near the search came, which can be worded in any language.
    pub fn kind(&self) -> &ErrorKind {
        &self.0
    }
}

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
    nearest: Option<(Puzzle, Traits)>,
    /// Whether a survey has been taken, and whether that was complete.
    surveyed: Option<bool>,
}

struct Attempt {
    found: Vec<(Puzzle, Traits)>,
    /// Why it was cut short, if it was.
    stop: Option<Limit>,
}

fn run_attempt<D: Design<Board: Listed>>(
    request: &Request,
    mut dice: Dice,
    budget: &Budget<'_>,
) -> Vec<(Puzzle, Traits)> {
    let first = match request.sketch.as_ref().and_then(D::Board::of) {
        Some(sketch) => D::of_sketch(sketch, request, &mut dice),
        None => D::random(request, &mut dice),
    };
    match request.unsolvable {
        true => unsolvable::attempt(request, first, dice, budget),
        false => anneal::attempt(request, first, dice, budget),
    }
}

impl Levels {
    /// Prepares the search.
    ///
    /// # Errors
    /// The request contradicts itself, or asks for what its family cannot guarantee.
    pub fn new(request: Request, seed: u64) -> Result<Levels, Refusal> {
        Ok(Levels::of_checked(request.checked().map_err(Refusal)?, seed))
    }

    pub(super) fn of_checked(request: Request, seed: u64) -> Levels {
        let mut request = request.framed();
        // No solution is a solution of no moves, which nobody can ask for otherwise.
        if request.unsolvable {
            request.moves = Some(0..=0);
        }
        let (ready, given) = Default::default();
        Levels { request, seed, attempts: 0, ready, given, nearest: None, surveyed: None }
    }

    /// The next level. Only the budget ends a search that finds none, and it never changes which
    /// level is found. If the request has no length, the search goes on until the watcher ends it,
    /// and gives the longest that is left.
    ///
    /// # Errors
    /// The watcher ended the search first, or the level needs more memory than the budget has.
    pub fn find(&mut self, budget: &Budget<'_>) -> Result<Level, Shortfall> {
        let is_timed = self.request.moves.is_none();
        if self.surveyed.is_none() && self.request.is_surveyed() {
            with_family!(self.request.kind, F => self.survey::<F>(budget));
        }
        // Chance would add nothing to a survey that has found the longest, or has fallen short.
        let falls_short = self.given.is_empty()
            && self.ready.front().is_none_or(|it| !it[0].1.meets(&self.request));
        let is_settled = self.surveyed.is_some_and(|is_complete| {
            if is_timed { is_complete || !falls_short } else { is_complete && falls_short }
        });
        let mut stop = is_settled.then_some(Limit::Watcher);
        loop {
            while (stop.is_some() || !is_timed)
                && let Some(found) = self.ready.pop_front()
            {
                match self.pick(&found, budget) {
                    Ok(Some(level)) => return Ok(level),
                    Ok(None) => {}
                    Err(_) => {
                        self.ready.push_front(found);
                        return Err(Shortfall::new(ErrorKind::LevelNeedsMemory));
                    }
                }
            }
            match stop {
                Some(Limit::Memory) => return Err(Shortfall::new(ErrorKind::LevelNeedsMemory)),
                Some(Limit::Watcher) => return Err(self.shortfall()),
                None => stop = self.search(budget),
            }
        }
    }

    fn survey<F: Listed>(&mut self, budget: &Budget<'_>) {
        let sketch =
            self.request.sketch.as_ref().and_then(F::of).expect("only a sketch is surveyed");
        let Survey { found, is_complete } =
            F::Design::survey(sketch, &self.request, self.seed, budget);
        let traits = |length| Traits { length, solutions: 1, dead_ends: 0, unmet: 0, dullness: 0 };
        // What an unfinished one has found depends on when it was stopped, which only the longest may.
        let found = found.into_iter().filter(|_| is_complete || self.request.moves.is_none());
        self.ready.extend(found.map(|(board, length)| vec![(board.into_puzzle(), traits(length))]));
        self.surveyed = Some(is_complete);
    }

    /// The first of an attempt's designs that meets the request and is new.
    fn pick(
        &mut self,
        found: &[(Puzzle, Traits)],
        budget: &Budget<'_>,
    ) -> Result<Option<Level>, Stop> {
        for &(ref puzzle, traits) in found {
            if traits.meets(&self.request)
                && self.request.problem.is_none_or(|it| {
                    self.request.sketch.is_none() || it.check(puzzle, None).is_ok()
                })
                && let fingerprint = symmetry::fingerprint(puzzle)
                && !self.given.contains(&fingerprint)
                && let Some(level) = self.verify(puzzle, traits.length, budget)?
            {
                self.given.insert(fingerprint);
                self.nearest = None;
                return Ok(Some(level));
            }
            self.note(puzzle, traits);
        }
        Ok(None)
    }

    /// Runs a few more attempts, and tells which of the budget's limits stopped them.
    fn search(&mut self, budget: &Budget<'_>) -> Option<Limit> {
        let (request, next) = (&self.request, AtomicU64::new(self.attempts));
        // Attempts differ in length, so each thread gets several once more levels have been asked for.
        let end = self.attempts + budget.threads as u64 * (self.given.len() as u64).clamp(1, 4);
        // A design that is too large for this is skipped. Skipping one for the caller's limit would
        // change the seed's levels, so that limit stops the search, unless time decides them anyway.
        let is_timed = request.moves.is_none();
        let most = if is_timed { CANDIDATE_MEMORY.min(budget.memory) } else { CANDIDATE_MEMORY };
        let each = budget.threads(1).max_moves(u32::MAX).memory(most);
        // One level may be all that is wanted, so the first need not wait for the attempts after it.
        let is_urgent = self.given.is_empty() && request.moves.is_some();
        let last_needed = AtomicU64::new(u64::MAX);
        let attempt = |number| {
            let stop = OnceLock::new();
            let watch = |Progress { at_least, memory }| {
                let checked = match number <= last_needed.load(Relaxed) {
                    true => budget.check(at_least, memory.min(most)).map_err(|stop| stop.why),
                    false => Err(Limit::Watcher),
                };
                match checked.map_err(|why| stop.set(why)) {
                    Ok(()) if stop.get().is_none() => ControlFlow::Continue(()),
                    Ok(()) | Err(_) => ControlFlow::Break(()),
                }
            };
            let dice = Dice::new(self.seed, number);
            let run = with_family!(request.kind, F => run_attempt::<<F as Family>::Design>);
            let found = run(request, dice, &each.watch(&watch));
            let attempt = Attempt { found, stop: stop.into_inner() };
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
        let mut first_stop = None;
        for (_, Attempt { found, stop }) in results {
            first_stop = first_stop.or(stop);
            if is_timed || first_stop.is_none() {
                self.attempts += 1;
                self.ready.extend((!found.is_empty()).then_some(found));
            } else if let Some((puzzle, traits)) =
                found.first().filter(|best| !best.1.meets(&self.request))
            {
                // What an unfinished attempt has found depends on when it was stopped, so it is never given.
                self.note(puzzle, *traits);
            }
        }
        if is_timed {
            self.ready.make_contiguous().sort_by_key(|found| found[0].1.rank(&self.request));
        }
        first_stop
    }

    fn note(&mut self, puzzle: &Puzzle, traits: Traits) {
        if self
            .nearest
            .as_ref()
            .is_none_or(|it| traits.rank(&self.request) < it.1.rank(&self.request))
        {
            self.nearest = Some((puzzle.clone(), traits));
        }
    }

    /// Checks a design with the solver itself, which shares only the rules with the measuring.
    /// It ignores the watcher, which has always fired by the end of a search for the longest.
    fn verify(
        &self,
        puzzle: &Puzzle,
        length: u32,
        budget: &Budget<'_>,
    ) -> Result<Option<Level>, Stop> {
        let budget = Budget::default().memory(budget.memory);
        let moves = match puzzle.solve(&budget) {
            Outcome::Solved(moves) => moves,
            Outcome::Stopped(stop) => return Err(stop),
            Outcome::Unsolvable if self.request.unsolvable => {
                return Ok(Some(Level {
                    puzzle: puzzle.clone(),
                    moves: Vec::new(),
                    is_proven: false,
                }));
            }
            Outcome::Unsolvable | Outcome::OverLimit => return Ok(None),
        };
        let mut play = puzzle.play();
        let is_sound = moves.len() == length as usize
            && moves.iter().all(|&step| play.step(step).is_ok())
            && play.state() == State::Won
            && (!self.request.unique || analyze::count(puzzle, &budget)? == 1.into())
            && (!self.request.no_dead_ends || analyze::census(puzzle, &budget)?.dead_ends == 0);
        debug_assert!(is_sound, "{puzzle:?}");
        let is_proven = self.request.moves.is_none() && self.surveyed == Some(true);
        Ok(is_sound.then(|| Level { puzzle: puzzle.clone(), moves, is_proven }))
    }

    fn shortfall(&self) -> Shortfall {
        let kind = match self.nearest.as_ref().map(|it| it.1) {
            None => ErrorKind::NoCandidate,
            Some(traits) if traits.meets(&self.request) => ErrorKind::OnlyRepeats,
            Some(traits) if traits.unmet > 0 => ErrorKind::IdleTiles,
            Some(traits) => ErrorKind::NearMiss {
                length: traits.length,
                solutions: self.request.unique.then_some(traits.solutions),
                dead_ends: self.request.no_dead_ends.then_some(traits.dead_ends),
            },
        };
        Shortfall(kind, self.nearest.as_ref().map(|it| it.0.clone().into()))
    }
}
