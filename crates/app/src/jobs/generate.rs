//! New levels.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU32;
use std::time::Duration;

use ricochet_messages::{OptionName, fault};
use ricochet_solver::format::Entry;
use ricochet_solver::generate::{self, Curve, Level, Levels, Shortfall, Sketch};
use ricochet_solver::ice::{Edge, Legend};
use ricochet_solver::{Budget, Kind, Move, Problem, Puzzle, Size};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::convert;
use super::moves::Moves;
use crate::fault::Fault;
use crate::options::{Lengths, Parsed, Reading, Sizes, Unwrap, excludes};

/// How long one level is searched for, and how long the hardest, unless a time is given.
const PATIENCE: Duration = Duration::from_secs(15);
const HARDEST_TIME: Duration = Duration::from_secs(5);
/// A survey ends by itself.
const SURVEY_TIME: Duration = Duration::from_secs(600);

#[derive(clap::Args, Deserialize, Clone, Default)]
#[serde(default)]
#[group(skip)]
pub struct Request {
    #[arg(long)]
    kind: Option<Parsed<Kind>>,
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    size: Option<Parsed<Sizes>>,
    #[arg(long, value_name = "N")]
    moves: Option<Parsed<Lengths>>,
    #[arg(long)]
    pub hardest: bool,
    #[arg(long)]
    curve: bool,
    #[arg(long)]
    unsolvable: bool,
    #[arg(long)]
    unique: bool,
    #[arg(long)]
    no_dead_ends: bool,
    #[arg(long, value_name = "N")]
    max_obstacles: Option<Parsed<u32>>,
    #[arg(long, value_name = "N")]
    pub seed: Option<Parsed<u64>>,
    #[arg(long, value_name = "N")]
    pub count: Option<Parsed<NonZeroU32>>,
    #[arg(long, value_name = "ID")]
    pub problem: Option<Parsed<&'static Problem>>,
    #[arg(long, value_name = "N", help_heading = "game")]
    robots: Option<Parsed<u16>>,
    #[arg(long, help_heading = "game")]
    must_turn: bool,
    #[arg(long, help_heading = "game")]
    no_rebound: bool,
    #[arg(long, help_heading = "game")]
    diagonals: bool,
    #[arg(long, help_heading = "game")]
    target: Option<Parsed<String>>,
    #[arg(long, help_heading = "levels")]
    legend: Option<Parsed<String>>,
    #[arg(long, help_heading = "levels")]
    edge: Option<Parsed<Edge>>,
}

/// The levels of one request, which are found one at a time.
pub struct Pack {
    pub seed: u64,
    pub count: u64,
    legend: Option<Legend>,
    /// One for each sketch.
    parts: VecDeque<Part>,
    /// Of several sketches the hardest comes first, so their levels wait here for the last.
    held: Option<Vec<NewLevel>>,
}

struct Part {
    source: Source,
    sketch: Option<Sketch>,
    is_hardest: bool,
    /// The time for its next level, unless that shares the time of the last.
    time: Option<Duration>,
    left: u64,
}

enum Source {
    Levels(Box<Levels>),
    Curve(Box<Curve>),
}

pub struct NewLevel {
    pub entry: Entry,
    /// Empty if it has no solution.
    pub moves: Vec<Move>,
    /// If it is to be the hardest, whether that is proven.
    pub proven: Option<bool>,
    seed: u64,
}

#[derive(Serialize)]
pub struct Reply<'a> {
    #[serde(flatten)]
    puzzle: Map<String, Value>,
    length: Option<usize>,
    moves: Option<Moves<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proven: Option<bool>,
    seed: u64,
}

impl Request {
    /// Whether the request leaves the length of a level open.
    pub fn has_open_length(&self) -> bool {
        !self.unsolvable && self.moves.value().is_none_or(|moves| moves.start() != moves.end())
    }

    /// The size that is asked of its last level.
    pub fn last_size(&self) -> Option<Size> {
        self.size.value().map(|it| *it.end())
    }

    /// How its sketches are to be read.
    pub fn reading(&self) -> Reading {
        let (rules, texts) = (
            [self.must_turn, self.no_rebound, self.diagonals],
            [self.target.clone(), self.legend.clone()],
        );
        Reading::of_sketches(self.kind.value() == Some(Kind::Ice), rules, texts, self.edge)
    }

    pub fn sketch_of(&self, entry: &Entry) -> Result<Sketch, Fault> {
        let kind = self.kind.value().or(self.problem.value().map(Problem::kind));
        Sketch::read(entry, kind).map_err(|error| Fault::from(error).on_line(entry.line))
    }

    /// Makes the levels for each of `sketches` in turn, or from nothing if there is none.
    pub fn begin(&self, sketches: Vec<Sketch>) -> Result<Pack, Fault> {
        let legend = self.legend.value().map(|text| text.parse()).transpose()?;
        let seed =
            self.seed.value().unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
        let part = |sketch: Option<Sketch>| {
            let request = self.conditions(sketch.clone())?;
            let usual = if self.curve { request.usual_count() } else { 1 };
            let left = self.count.value().map_or(usual, |count| count.get().into());
            let time = if request.is_surveyed() && self.hardest {
                SURVEY_TIME
            } else if self.hardest {
                HARDEST_TIME
            } else {
                PATIENCE
            };
            let source = match self.curve {
                true => {
                    let last_size = self.last_size().unwrap_or(request.size);
                    Source::Curve(Curve::new(request, seed, left)?.growing_to(last_size)?.into())
                }
                false => Source::Levels(Levels::new(request, seed)?.into()),
            };
            Ok(Part { source, sketch, is_hardest: self.hardest, time: Some(time), left })
        };
        let from_nothing = sketches.is_empty().then_some(None);
        let parts: VecDeque<Part> = sketches
            .into_iter()
            .map(Some)
            .chain(from_nothing)
            .map(part)
            .collect::<Result<_, Fault>>()?;
        let held = (self.hardest && parts.len() > 1).then(Vec::new);
        Ok(Pack { seed, count: parts.iter().map(|it| it.left).sum(), legend, parts, held })
    }

    /// Fails if no level can have the length. A search would only tell how near it came.
    pub fn check_possible(&self) -> Result<(), Fault> {
        let request = self.conditions(None)?;
        let (least, most) = request.possible_lengths().into_inner();
        match &request.moves {
            Some(moves) if (1..least).contains(moves.end()) => {
                Err(fault!(level_needs_moves, least).into())
            }
            Some(moves) if *moves.start() > most => Err(fault!(level_lacks_room, most).into()),
            _ => Ok(()),
        }
    }

    fn conditions(&self, sketch: Option<Sketch>) -> Result<generate::Request, Fault> {
        let (moves, hardest, curve) =
            (("moves", self.moves.is_some()), ("hardest", self.hardest), ("curve", self.curve));
        let solved =
            [moves, hardest, curve, ("unique", self.unique), ("no_dead_ends", self.no_dead_ends)];
        excludes(hardest, &[moves, curve])?;
        excludes(("unsolvable", self.unsolvable), &solved)?;
        let mut request = match sketch {
            Some(sketch) => {
                excludes(
                    ("from", true),
                    &[("size", self.size.is_some()), ("robots", self.robots.is_some())],
                )?;
                generate::Request::finishing(sketch)
            }
            None if self.target.is_some() => return Err(fault!(target_needs_sketch).into()),
            None => self.shape()?,
        };
        if self.kind.value().is_some_and(|kind| {
            kind != request.kind && (kind, request.kind) != (Kind::Ice, Kind::Single)
        }) {
            return Err(fault!(sketch_of_other_kind, kind = request.kind).into());
        }
        request.problem = self.problem.value();
        request.moves = self.moves.value().or(request.moves.take()).filter(|_| !self.hardest);
        (request.unique, request.no_dead_ends) = (self.unique, self.no_dead_ends);
        (request.unsolvable, request.max_obstacles) = (self.unsolvable, self.max_obstacles.value());
        Ok(request)
    }

    /// The family, the size and the rules, which a sketch would give.
    fn shape(&self) -> Result<generate::Request, Fault> {
        let problem = self.problem.value();
        let by_look = (self.legend.is_some() || self.edge.is_some()).then_some(Kind::Ice);
        let kind =
            self.kind.value().or(by_look).or(problem.map(Problem::kind)).unwrap_or(Kind::Single);
        if self.robots.is_some() && !kind.moves_name_a_piece() {
            return Err(fault!(flag_needs_board_game, flag = OptionName("robots")).into());
        }
        if !self.curve && self.size.value().is_some_and(|it| it.start() != it.end()) {
            return Err(fault!(sizes_need_curve, flag = OptionName("curve")).into());
        }
        let size = self.size.value().map(|it| *it.start()).or(problem.map(|_| Size::new(10, 10)));
        let mut request = size.map_or_else(
            || generate::Request::new(kind),
            |size| generate::Request::sized(kind, size),
        );
        request.robots = self.robots.value().map_or(request.robots, usize::from);
        (request.must_turn, request.no_rebound) = (self.must_turn, self.no_rebound);
        (request.diagonals, request.edge) = (self.diagonals, self.edge.value().unwrap_or_default());
        // One robot needs no legend to be made, only to be written.
        request.legend = self.legend.value().filter(|_| kind != Kind::Single || problem.is_some());
        Ok(request)
    }
}

impl Pack {
    /// The time for the next level if none is given, unless it shares that of the last.
    pub fn usual_time(&self) -> Option<Duration> {
        self.parts.front()?.time
    }

    /// Finds one more level, and gives those that are ready to be shown.
    pub fn advance(&mut self, budget: &Budget<'_>) -> Result<Vec<NewLevel>, Shortfall> {
        let Some(part) = self.parts.front_mut() else { return Ok(Vec::new()) };
        let levels = match &mut part.source {
            Source::Levels(levels) => vec![levels.find(budget)?],
            Source::Curve(curve) => curve.advance(budget)?,
        };
        (part.left, part.time) = (part.left - 1, part.time.filter(|_| !part.is_hardest));
        let mut levels = Vec::from_iter(levels.into_iter().map(|it| self.finish(it)));
        self.parts.pop_front_if(|it| it.left == 0);
        if let Some(held) = &mut self.held {
            held.append(&mut levels);
            held.sort_by_key(|it| std::cmp::Reverse(it.moves.len()));
            levels.extend(held.drain(..if self.parts.is_empty() { held.len() } else { 0 }));
        }
        Ok(levels)
    }

    /// The levels that were found and not yet given.
    pub fn into_rest(mut self) -> Vec<NewLevel> {
        let mut rest = self.held.take().unwrap_or_default();
        if let Some(Part { source: Source::Curve(curve), .. }) = self.parts.front() {
            rest.extend(curve.held().into_iter().map(|it| self.finish(it)));
        }
        rest
    }

    /// The level that came nearest, if it was to finish a sketch.
    pub fn nearest(&self, shortfall: &Shortfall) -> Option<Entry> {
        Some(self.parts.front()?.sketch.as_ref()?.written(shortfall.nearest()?.clone()))
    }

    fn finish(&self, Level { puzzle, moves, is_proven, .. }: Level) -> NewLevel {
        let part = &self.parts[0];
        let plain = |puzzle: Puzzle| {
            convert::in_legend(puzzle.into(), self.legend.as_ref())
                .expect("other families refuse a legend")
        };
        let entry = match &part.sketch {
            Some(sketch) => sketch.written(puzzle),
            None => plain(puzzle),
        };
        NewLevel { entry, moves, proven: part.is_hardest.then_some(is_proven), seed: self.seed }
    }
}

impl NewLevel {
    pub fn reply(&self) -> Reply<'_> {
        let moves = Some(&self.moves).filter(|moves| !moves.is_empty());
        Reply {
            puzzle: convert::fields(&self.entry),
            length: moves.map(Vec::len),
            moves: moves.map(|moves| Moves(&self.entry.puzzle, moves)),
            proven: self.proven,
            seed: self.seed,
        }
    }
}

impl From<Shortfall> for Fault {
    fn from(shortfall: Shortfall) -> Fault {
        fault!(no_level, why = shortfall.kind().wording()).into()
    }
}
