//! New levels.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU32;
use std::time::Duration;

use ricochet_messages::{OptionName, fault};
use ricochet_solver::format::Entry;
use ricochet_solver::generate::{self, Curve, Level, Levels, Shortfall};
use ricochet_solver::ice::{Edge, Legend};
use ricochet_solver::{Budget, Kind, Move, Problem, Size};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::convert;
use super::moves::Moves;
use crate::fault::Fault;
use crate::options::{Lengths, Parsed, Unwrap, excludes};

/// How long one level is searched for, and how long the hardest, unless a time is given.
pub const PATIENCE: Duration = Duration::from_secs(15);
pub const HARDEST_TIME: Duration = Duration::from_secs(5);

#[derive(clap::Args, Deserialize, Clone, Default)]
#[serde(default)]
#[group(skip)]
pub struct Request {
    #[arg(long)]
    kind: Option<Parsed<Kind>>,
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    pub size: Option<Parsed<Size>>,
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
    source: Source,
}

enum Source {
    Levels(Box<Levels>),
    Curve(Box<Curve>),
}

pub struct NewLevel {
    pub entry: Entry,
    /// Empty if it has no solution.
    pub moves: Vec<Move>,
    seed: u64,
}

#[derive(Serialize)]
pub struct Reply<'a> {
    #[serde(flatten)]
    puzzle: Map<String, Value>,
    length: Option<usize>,
    moves: Option<Moves<'a>>,
    seed: u64,
}

impl Request {
    /// Whether the request leaves the length of a level open.
    pub fn has_open_length(&self) -> bool {
        !self.unsolvable && self.moves.value().is_none_or(|moves| moves.start() != moves.end())
    }

    pub fn begin(&self) -> Result<Pack, Fault> {
        let legend = self.legend.value().map(|text| text.parse()).transpose()?;
        let request = self.conditions()?;
        let seed =
            self.seed.value().unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
        let lengths = request.moves.clone().filter(|_| self.curve).map_or(1, Iterator::count);
        let count = self.count.value().map_or(lengths as u64, |count| count.get().into());
        let source = match self.curve {
            true => Source::Curve(Curve::new(request, seed, count)?.into()),
            false => Source::Levels(Levels::new(request, seed)?.into()),
        };
        Ok(Pack { seed, count, legend, source })
    }

    /// Fails if no level can have the length. A search would only tell how near it came.
    pub fn check_possible(&self) -> Result<(), Fault> {
        let request = self.conditions()?;
        let (least, most) = request.possible_lengths().into_inner();
        match &request.moves {
            Some(moves) if (1..least).contains(moves.end()) => {
                Err(fault!(level_needs_moves, least).into())
            }
            Some(moves) if *moves.start() > most => Err(fault!(level_lacks_room, most).into()),
            _ => Ok(()),
        }
    }

    fn conditions(&self) -> Result<generate::Request, Fault> {
        let (moves, hardest, curve) =
            (("moves", self.moves.is_some()), ("hardest", self.hardest), ("curve", self.curve));
        let solved =
            [moves, hardest, curve, ("unique", self.unique), ("no_dead_ends", self.no_dead_ends)];
        excludes(hardest, &[moves, curve])?;
        excludes(("unsolvable", self.unsolvable), &solved)?;
        let problem = self.problem.value();
        let by_look = (self.legend.is_some() || self.edge.is_some()).then_some(Kind::Ice);
        let kind =
            self.kind.value().or(by_look).or(problem.map(Problem::kind)).unwrap_or(Kind::Single);
        if self.robots.is_some() && !kind.moves_name_a_piece() {
            return Err(fault!(flag_needs_board_game, flag = OptionName("robots")).into());
        }
        let size = self.size.value().or(problem.map(|_| Size::new(10, 10)));
        let mut request = size.map_or_else(
            || generate::Request::new(kind),
            |size| generate::Request::sized(kind, size),
        );
        request.problem = problem;
        request.moves = self.moves.value().or(request.moves.take()).filter(|_| !self.hardest);
        request.robots = self.robots.value().map_or(request.robots, usize::from);
        (request.unique, request.no_dead_ends) = (self.unique, self.no_dead_ends);
        (request.unsolvable, request.max_obstacles) = (self.unsolvable, self.max_obstacles.value());
        (request.must_turn, request.no_rebound) = (self.must_turn, self.no_rebound);
        (request.diagonals, request.edge) = (self.diagonals, self.edge.value().unwrap_or_default());
        // One robot needs no legend to be made, only to be written.
        request.legend = self.legend.value().filter(|_| kind != Kind::Single || problem.is_some());
        Ok(request)
    }
}

impl Pack {
    /// Finds one more level, and gives those that are ready to be shown.
    pub fn advance(&mut self, budget: &Budget<'_>) -> Result<Vec<NewLevel>, Shortfall> {
        let levels = match &mut self.source {
            Source::Levels(levels) => vec![levels.find(budget)?],
            Source::Curve(curve) => curve.advance(budget)?,
        };
        Ok(finish(levels, self.legend.as_ref(), self.seed))
    }

    /// The levels that were found and not yet given.
    pub fn into_rest(self) -> Vec<NewLevel> {
        let Source::Curve(curve) = self.source else { return Vec::new() };
        finish(curve.into_rest(), self.legend.as_ref(), self.seed)
    }
}

fn finish(levels: Vec<Level>, legend: Option<&Legend>, seed: u64) -> Vec<NewLevel> {
    let new = |Level { puzzle, moves, .. }| {
        let entry =
            convert::in_legend(puzzle.into(), legend).expect("other families refuse a legend");
        NewLevel { entry, moves, seed }
    };
    levels.into_iter().map(new).collect()
}

impl NewLevel {
    pub fn reply(&self) -> Reply<'_> {
        let moves = Some(&self.moves).filter(|moves| !moves.is_empty());
        Reply {
            puzzle: convert::fields(&self.entry),
            length: moves.map(Vec::len),
            moves: moves.map(|moves| Moves(&self.entry.puzzle, moves)),
            seed: self.seed,
        }
    }
}

impl From<Shortfall> for Fault {
    fn from(shortfall: Shortfall) -> Fault {
        fault!(no_level, why = shortfall.kind().wording()).into()
    }
}
