//! A shortest solution, or the reason why there is none.

use std::num::NonZeroU32;
use std::sync::atomic::AtomicU64;

use ricochet_messages::{Spelling, fault};
use ricochet_solver::analyze::{self, Explanation, Solutions};
use ricochet_solver::format::Entry;
use ricochet_solver::multi::Target;
use ricochet_solver::{Budget, Move, Outcome, Problem, Puzzle, Stop};
use serde::{Deserialize, Serialize};

use super::moves::{Moves, RoundEnd};
use super::stated::{Searched, Stated, limit};
use crate::fault::{Fault, FaultReply};
use crate::options::{Measure, Parsed, Unwrap, excludes};
use crate::stop::{IsInterrupted, StopReason};

const USUAL_SOLUTIONS: usize = 1000;

#[derive(clap::Args, Deserialize, Clone, Default)]
#[serde(default)]
#[group(skip)]
pub struct Request {
    #[arg(long, value_name = "ID")]
    pub problem: Option<Parsed<&'static Problem>>,
    /// It replaces an input's move limit, but cannot lift a judge's.
    #[arg(long, value_name = "N")]
    pub max_moves: Option<Parsed<u32>>,
    #[arg(long, value_name = "WHAT")]
    pub count: Option<Parsed<Measure>>,
    #[arg(long)]
    pub all: bool,
    /// It implies `all`.
    #[arg(long, value_name = "N")]
    pub max_solutions: Option<Parsed<NonZeroU32>>,
    #[arg(long)]
    pub stats: bool,
}

pub struct Solution<'a> {
    pub entry: &'a Entry,
    pub outcome: Outcome<Move>,
    /// The move limit that applied.
    pub max_moves: u32,
    /// If the route is that of fewest cells, how many those are, if it has any.
    pub cells: Option<Option<u64>>,
    /// The judge that was asked for, and what it expects printed.
    pub expected: Option<(&'static Problem, Result<String, Stop>)>,
    pub stated: Option<Stated>,
    pub list: Option<Result<Solutions, Stop>>,
    pub stats: Option<Stats>,
}

/// What the search for one shortest solution took.
#[derive(Clone, Copy, Serialize)]
pub struct Stats {
    pub visited: u64,
    /// A browser has no clock.
    pub seconds: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Solved,
    Unsolvable,
    OverLimit,
    Stopped,
    Invalid,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Solved", optional_fields = nullable))]
pub struct Reply<'a> {
    kind: &'static str,
    status: Status,
    length: Option<usize>,
    moves: Option<Moves<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    cells: Option<Option<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    output: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<StopReason>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    end: Option<RoundEnd>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(as = "Option<i64>"))]
    stated: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stated_is_right: Option<bool>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    list: Option<List<'a>>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    stats: Option<Stats>,
}

/// Both are null if the search for them was stopped.
#[derive(Serialize)]
struct List<'a> {
    solutions: Option<Vec<Moves<'a>>>,
    solutions_capped: Option<bool>,
}

/// What stands in the place of any job's reply if the input is bad.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Invalid {
    kind: (),
    status: Status,
    length: (),
    moves: (),
    #[serde(flatten)]
    fault: FaultReply,
}

impl Invalid {
    pub fn new(fault: &Fault, spelling: Spelling) -> Invalid {
        Invalid {
            kind: (),
            status: Status::Invalid,
            length: (),
            moves: (),
            fault: fault.reply(spelling),
        }
    }
}

impl Request {
    /// How many shortest solutions to list, if any.
    pub fn listed(&self) -> Option<usize> {
        let most = self.max_solutions.value().map(|most| most.get() as usize);
        most.or(self.all.then_some(USUAL_SOLUTIONS))
    }

    /// Fails if the judge could not give this puzzle.
    pub fn run<'a>(&self, entry: &'a Entry, budget: &Budget<'_>) -> Result<Solution<'a>, Fault> {
        let (problem, puzzle) = (self.problem.value(), &entry.puzzle);
        if let Some(Err(error)) = problem.map(|problem| problem.check(puzzle, entry.max_moves)) {
            return Err(Fault::from(error).on_line(entry.line));
        }
        let counts = self.count.value() == Some(Measure::Cells);
        let by_cells = counts || problem.is_some_and(|it| it.question().counts_cells());
        let is_limited = self.max_moves.is_some() || entry.max_moves.is_some();
        excludes(
            ("count", self.count.is_some()),
            &[("problem", problem.is_some_and(|it| it.question().counts_cells() != counts))],
        )?;
        excludes(
            (if counts { "count" } else { "problem" }, by_cells),
            &[("max_moves", is_limited), ("all", self.listed().is_some())],
        )?;
        let own_limit = limit(entry, problem);
        let asked = self.max_moves.value().filter(|&asked| problem.is_none() || asked < own_limit);
        let max_moves = asked.unwrap_or(own_limit);
        let budget = &budget.max_moves(max_moves);
        let began = (self.stats && !cfg!(target_family = "wasm")).then(std::time::Instant::now);
        let visits = AtomicU64::new(0);
        let counted = &if self.stats { budget.count_into(&visits) } else { *budget };
        let outcome = match by_cells {
            true => puzzle
                .shortest_way(counted)
                .ok_or_else(|| Fault::from(fault!(cells_need_one_piece)).on_line(entry.line))?,
            false => puzzle.solve(counted),
        };
        let seconds = began.map(|it| it.elapsed().as_secs_f64());
        let stats = self.stats.then(|| Stats { visited: visits.into_inner(), seconds });
        let list = self.listed().map(|most| match &outcome {
            Outcome::Solved(moves) => {
                analyze::solutions(puzzle, most, budget).map(|list| headed_by(puzzle, moves, list))
            }
            &Outcome::Stopped(stop) => Err(stop),
            Outcome::Unsolvable | Outcome::OverLimit => Ok(Solutions::default()),
        });
        let stated = Stated::check(
            entry,
            problem,
            Searched { outcome: &outcome, max_moves: (!by_cells).then_some(max_moves) },
            budget,
        );
        let cells = by_cells.then(|| puzzle.travel(outcome.moves()?));
        let expected = problem.map(|it| (it, it.expects(puzzle, &outcome, budget)));
        Ok(Solution { entry, outcome, max_moves, cells, expected, stated, list, stats })
    }

    /// The bare answer, if nothing more is asked and it can be had without a route.
    pub fn quick_answer(&self, entry: &Entry) -> Option<i64> {
        let Puzzle::Single(board) = &entry.puzzle else { return None };
        let is_plain = self.problem.is_none()
            && self.max_moves.is_none()
            && self.count.is_none()
            && !self.stats;
        (is_plain && entry.stated.is_none() && entry.claim.is_none() && entry.max_moves.is_none())
            .then(|| board.quick_answer())?
    }
}

/// The target of `entry`, if it is one of many that differ only in that.
pub fn own_target(entry: &Entry) -> Option<&Target> {
    entry.round.and(entry.puzzle.as_multi()).map(|board| &board.setup().target)
}

impl Solution<'_> {
    /// What kept the answer, or the list of solutions, from being found.
    pub fn stop(&self) -> Option<Stop> {
        match (&self.outcome, &self.list) {
            (&Outcome::Stopped(stop), _) | (_, &Some(Err(stop))) => Some(stop),
            _ => self.expected.as_ref().and_then(|it| it.1.as_ref().err().copied()),
        }
    }

    /// Why there is no solution, if that is proved.
    pub fn explain(&self, budget: &Budget<'_>) -> Option<Result<Explanation, Stop>> {
        (self.outcome == Outcome::Unsolvable)
            .then(|| analyze::explain_proven(&self.entry.puzzle, budget))
    }

    pub fn reply(&self, is_interrupted: IsInterrupted) -> Reply<'_> {
        let (puzzle, moves) = (&self.entry.puzzle, self.outcome.moves());
        let (status, stop) = match self.outcome {
            Outcome::Solved(_) => (Status::Solved, None),
            Outcome::Unsolvable => (Status::Unsolvable, None),
            Outcome::OverLimit => (Status::OverLimit, None),
            Outcome::Stopped(stop) => (Status::Stopped, Some(stop)),
        };
        let list = self.list.as_ref().map(|list| list.as_ref().ok()).map(|list| List {
            solutions: list
                .map(|list| list.routes.iter().map(|moves| Moves(puzzle, moves)).collect()),
            solutions_capped: list.map(|list| list.is_capped),
        });
        Reply {
            kind: puzzle.kind().name(),
            status,
            length: self.outcome.length(),
            moves: moves.map(|moves| Moves(puzzle, moves)),
            cells: self.cells,
            output: self.expected.as_ref().and_then(|it| it.1.as_deref().ok()),
            name: self.entry.name.as_deref(),
            target: own_target(self.entry).map(Target::name),
            at_least: stop.map(|stop| stop.at_least),
            limit: stop.map(|stop| StopReason::of(stop, is_interrupted)),
            end: moves.and_then(|moves| RoundEnd::new(puzzle, moves)),
            stated: self.stated.as_ref().and_then(|it| it.stated.parse().ok()),
            stated_is_right: self.stated.as_ref().map(Stated::is_right),
            list,
            stats: self.stats,
        }
    }
}

/// `list`, with `route` first, in place of the order of its slides that was listed.
fn headed_by(puzzle: &Puzzle, route: &[Move], mut list: Solutions) -> Solutions {
    let slides = |moves: &[Move]| {
        let mut play = puzzle.play();
        let mut slides =
            Vec::from_iter(moves.iter().map(|&step| {
                (step, play.step(step).map(|_| play.pieces()[usize::from(step.robot)]))
            }));
        slides.sort_by_key(|slide| slide.0.robot);
        slides
    };
    if let Some(last) = list.routes.len().checked_sub(1) {
        let own = slides(route);
        let is_same = |other: &Vec<Move>| {
            other == route || (puzzle.kind().moves_name_a_piece() && slides(other) == own)
        };
        let at = list.routes.iter().position(is_same).unwrap_or(last);
        list.routes[at] = route.to_vec();
        list.routes[..=at].rotate_right(1);
    }
    list
}
