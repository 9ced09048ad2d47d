//! Counts of solutions, positions and dead ends, and the distance to each stop.

use std::collections::BTreeMap;

use ricochet_messages::{Language, OptionName, fault, message};
use ricochet_solver::analyze::{self, Census, Count, Rest, ShortestRoutes};
use ricochet_solver::format::Entry;
use ricochet_solver::{Budget, Cell, Limit, Outcome, Size, Stop};
use serde::{Deserialize, Serialize};

use super::promise::{self, Breach};
use super::solve::{self, Solution};
use crate::fault::Fault;
use crate::options::Limits;
use crate::stop::{IsInterrupted, StopReason};

/// Four robots on the physical board have billions of positions, so counting them gives up early.
const GAME_CENSUS_MEMORY: usize = 256 << 20;
/// Beside a census of the whole board, they are counted only if that takes no time to speak of.
const BRIEF_MEMORY: usize = 4 << 20;
/// The largest board whose distances are given as a grid.
const LARGEST_MAP: u64 = 1 << 20;

#[derive(clap::Args, Deserialize, Clone, Default)]
#[serde(default)]
#[group(skip)]
pub struct Request {
    #[arg(long)]
    pub unique: bool,
    #[arg(long)]
    pub no_dead_ends: bool,
    #[arg(long)]
    pub census: bool,
}

pub struct Analysis<'a> {
    pub solution: Solution<'a>,
    pub count: Result<Count, Stop>,
    /// `None` if there is no solution.
    pub effort: Result<Option<f64>, Stop>,
    pub census: Result<Census, Stop>,
    /// If a position is the cell of one piece, each cell on which it can rest.
    pub rests: Option<Result<Vec<Rest>, Stop>>,
    /// For one piece, how many cells it can pass or rest on.
    pub touched: Option<Result<u64, Stop>>,
    /// If it was asked for, how many of all positions need each number of moves.
    pub lengths: Option<Result<Vec<u64>, Stop>>,
    pub breaches: Vec<Breach>,
    is_census_capped: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Analysed", optional_fields = nullable))]
pub struct Reply<'a> {
    #[serde(flatten)]
    solved: solve::Reply<'a>,
    shortest_solutions: Option<String>,
    reachable: Option<u64>,
    dead_ends: Option<u64>,
    effort: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    census: Option<Option<&'a [u64]>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(skip))]
    failed_checks: Vec<&'static str>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    map: Option<Map>,
    /// Why a figure is null.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(test, ts(skip))]
    reasons: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
struct Map {
    touched: Option<u64>,
    farthest: Option<Farthest>,
    distances: Option<Vec<Vec<Option<u32>>>>,
    dead_end_cells: Option<Vec<Cell>>,
}

#[derive(Serialize)]
struct Farthest {
    at: Cell,
    moves: u32,
}

impl Request {
    /// Counting the board game's positions uses the whole budget only if `limits` name the memory.
    pub fn run<'a>(
        &self,
        entry: &'a Entry,
        limits: &Limits,
        budget: &Budget<'_>,
    ) -> Result<Analysis<'a>, Fault> {
        let puzzle = &entry.puzzle;
        let game = self.census.then(|| {
            puzzle.as_multi().ok_or(fault!(flag_needs_board_game, flag = OptionName("census")))
        });
        let lengths = game
            .map(|game| Ok::<_, Fault>(game?.census(budget)?))
            .transpose()
            .map_err(|it| it.on_line(entry.line))?;
        let solution = solve::Request::default().run(entry, budget).expect("no judge is named");
        let (count, effort) = match solution.outcome {
            Outcome::Solved(_) => match ShortestRoutes::new(puzzle, budget) {
                Ok(routes) => (routes.count(budget), routes.effort(budget)),
                Err(stop) => (Err(stop), Err(stop)),
            },
            Outcome::Unsolvable | Outcome::OverLimit => (Ok(Count::default()), Ok(None)),
            Outcome::Stopped(stop) => (Err(stop), Err(stop)),
        };
        let is_census_capped = puzzle.kind().moves_name_a_piece() && limits.memory_limit.is_none();
        let most =
            if self.census && !self.no_dead_ends { BRIEF_MEMORY } else { GAME_CENSUS_MEMORY };
        let capped = budget.memory_at_most(if is_census_capped { most } else { usize::MAX });
        let go_on = solution.stop().map_or(Ok(()), Err);
        let census = go_on.and_then(|()| analyze::census(puzzle, &capped));
        let has_rests = puzzle.play().pieces().len() == 1 && !puzzle.kind().moves_name_a_piece();
        let rests = has_rests
            .then(|| go_on.and_then(|()| analyze::distances(puzzle, budget)).transpose())
            .flatten();
        let level = go_on.and_then(|()| {
            budget.check(0, if has_rests { puzzle.size().area() as usize } else { 0 })
        });
        let touched = has_rests
            .then(|| level.and_then(|()| puzzle.to_level().map_or(Ok(0), |it| it.touched(budget))));
        let promises = promise::Promises { unique: self.unique, no_dead_ends: self.no_dead_ends };
        let breaches = promise::breaches(promises, &solution, &count, census);
        Ok(Analysis {
            solution,
            count,
            effort,
            census,
            rests,
            touched,
            lengths,
            breaches,
            is_census_capped,
        })
    }
}

impl Analysis<'_> {
    /// What kept something from being found. Giving up on the board game's positions does not count.
    pub fn stop(&self) -> Option<Stop> {
        let census =
            self.census.err().filter(|it| !(self.is_census_capped && it.why == Limit::Memory));
        let rests = self.rests.as_ref().and_then(|rests| rests.as_ref().err());
        let lengths = self.lengths.as_ref().and_then(|it| it.as_ref().err());
        self.count
            .as_ref()
            .err()
            .or(rests)
            .or(lengths)
            .copied()
            .or(self.effort.err())
            .or(census)
            .or(self.touched.and_then(Result::err))
    }

    /// The stop that takes the most moves, which is the start if the robot cannot move.
    pub fn last_rest(&self) -> Option<&Rest> {
        self.rests.as_ref()?.as_ref().ok()?.last()
    }

    pub fn reply(&self, is_interrupted: IsInterrupted) -> Reply<'_> {
        let Analysis { count, effort, census, rests, .. } = self;
        let size = self.solution.entry.puzzle.size();
        let stops = [
            ("shortest_solutions", count.as_ref().err()),
            ("reachable", census.as_ref().err()),
            ("dead_ends", census.as_ref().err()),
            ("effort", effort.as_ref().err()),
            ("census", self.lengths.as_ref().and_then(|it| it.as_ref().err())),
            ("touched", self.touched.as_ref().and_then(|it| it.as_ref().err())),
            ("distances", rests.as_ref().and_then(|rests| rests.as_ref().err())),
        ];
        let excuses = stops.into_iter().filter_map(|(field, stop)| {
            Some((field, StopReason::of(*stop?, is_interrupted).excuse()))
        });
        let too_large = (rests.is_some() && size.area() > LARGEST_MAP)
            .then(|| ("distances", message!(map_too_large, most = LARGEST_MAP)));
        let map = rests.as_ref().map(|rests| {
            let small = rests.as_deref().ok().filter(|_| too_large.is_none());
            let farthest = self.last_rest().filter(|rest| rest.moves > 0);
            Map {
                touched: self.touched.and_then(Result::ok),
                farthest: farthest.map(|rest| Farthest { at: rest.at, moves: rest.moves }),
                distances: small.map(|rests| grid(size, rests)),
                dead_end_cells: small.map(|rests| {
                    rests.iter().filter(|rest| rest.is_dead_end).map(|rest| rest.at).collect()
                }),
            }
        });
        Reply {
            solved: self.solution.reply(is_interrupted),
            shortest_solutions: count.as_ref().ok().map(ToString::to_string),
            reachable: census.ok().map(|census| census.reachable),
            dead_ends: census.ok().map(|census| census.dead_ends),
            effort: effort.ok().flatten(),
            census: self.lengths.as_ref().map(|it| it.as_deref().ok()),
            failed_checks: self.breaches.iter().filter_map(Breach::broken).collect(),
            map,
            reasons: excuses
                .chain(too_large)
                .map(|(field, why)| (field, why.word(Language::English)))
                .collect(),
        }
    }
}

fn grid(size: Size, rests: &[Rest]) -> Vec<Vec<Option<u32>>> {
    let mut grid = vec![vec![None; size.columns as usize]; size.rows as usize];
    for rest in rests {
        grid[rest.at.row as usize][rest.at.column as usize] = Some(rest.moves);
    }
    grid
}
