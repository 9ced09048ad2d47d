use std::hash::{BuildHasher, RandomState};
use std::ops::{ControlFlow, RangeInclusive};
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ricochet_solver::generate::{Level, Levels, Request};
use ricochet_solver::{Budget, Kind, Problem, Size};
use serde_json::json;

use crate::interrupt;
use crate::limits::{self, Limits, USUAL_MEMORY};
use crate::options::{Format, problem_parser};
use crate::output::{self, Exit};
use crate::progress::Progress;
use crate::report::Report;
use crate::report::json::{self, Moves};
use crate::report::text::{self, count_moves, plural};

/// How long one level is searched for, unless `--time-limit` sets a limit for the whole run.
const PATIENCE: Duration = Duration::from_secs(15);
const HARDEST_TIME: Duration = Duration::from_secs(5);

/// Make levels with an exact length, one solution or no dead ends
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ricochet generate --size 10x10 --moves 12 --unique --no-dead-ends --seed 1
  ricochet generate --problem boj-13460 --moves 11
  ricochet generate --kind multi --moves 8..10 --count 3")]
#[command(mut_args = limits::defaults("15 s without a new level; 5 for --hardest", USUAL_MEMORY))]
pub(crate) struct Generate {
    /// The family [default: single, or that of --problem]
    #[arg(long, value_parser = kind_parser())]
    kind: Option<Kind>,
    /// Rows and columns; a marble board's include its border [default: 10x10, or 16x16 for multi]
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = parse_size)]
    size: Option<Size>,
    /// The length of the shortest solution, such as 12 or 10..14 (both included) [default: 6..10,
    /// or from fewer on a board under 6 cells a side]
    #[arg(long, value_name = "N", value_parser = parse_moves)]
    moves: Option<RangeInclusive<u32>>,
    /// The longest level that can be found in the time
    #[arg(long, conflicts_with = "moves")]
    hardest: bool,
    /// Exactly one shortest solution
    #[arg(long)]
    unique: bool,
    /// No position from which the level cannot be won
    #[arg(long)]
    no_dead_ends: bool,
    /// The most obstacles, inner walls or wall segments
    #[arg(long, value_name = "N")]
    max_obstacles: Option<u32>,
    /// Gives the same levels anywhere [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many levels
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// How to print the levels [default: text, or the judge's input under --problem]
    #[arg(long)]
    format: Option<Format>,
    /// Keep to this judge's limits, and print its input
    #[arg(long, value_name = "ID", value_parser = problem_parser())]
    problem: Option<&'static Problem>,
    /// How many robots [default: 4]
    #[arg(long, value_name = "N", help_heading = "Board game")]
    robots: Option<u8>,
    /// The finishing robot must have moved along both axes
    #[arg(long, help_heading = "Board game")]
    must_turn: bool,
    /// Also use tiles 12 to 15, with their diagonal barriers
    #[arg(long, help_heading = "Board game")]
    diagonals: bool,
    #[command(flatten)]
    limits: Limits,
}

impl Generate {
    fn request(&self) -> anyhow::Result<Request> {
        let mut request =
            Request::new(self.kind.or(self.problem.map(Problem::kind)).unwrap_or(Kind::Single));
        anyhow::ensure!(
            self.robots.is_none() || request.kind == Kind::Multi,
            "`--robots` is for `--kind multi`"
        );
        request.size =
            self.size.or(self.problem.map(|_| Size::new(10, 10))).unwrap_or(request.size);
        // A small board may have no level of the usual length.
        let side = request.size.rows.min(request.size.columns);
        let inside = side.saturating_sub(if request.kind == Kind::Marbles { 2 } else { 0 });
        let usual = if side < 6 { Some(inside.max(1)..=10) } else { request.moves };
        request.moves = self.moves.clone().or(usual).filter(|_| !self.hardest);
        request.robots = self.robots.map_or(request.robots, usize::from);
        (request.unique, request.no_dead_ends, request.max_obstacles) =
            (self.unique, self.no_dead_ends, self.max_obstacles);
        (request.must_turn, request.diagonals, request.problem) =
            (self.must_turn, self.diagonals, self.problem);
        Ok(request)
    }

    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
        let mut levels = Levels::new(self.request()?, seed)?;
        if self.seed.is_none() {
            output::complain(&format!("seed {seed}\n"));
        }
        let (progress, _guard) = (Progress::new(), interrupt::guard());
        let whole_run = self
            .limits
            .time_limit
            .or(self.hardest.then_some(HARDEST_TIME))
            .map(|limit| Instant::now() + limit);
        let limits = Budget::default().threads(self.limits.threads()).memory(self.limits.memory());
        for number in 1..=self.count {
            let deadline = whole_run.unwrap_or_else(|| Instant::now() + PATIENCE);
            let watch = |_| {
                progress.show(|| format!("searching for level {number} of {}", self.count));
                if interrupt::is_raised() || Instant::now() >= deadline {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            match levels.find(&limits.watch(&watch)) {
                Ok(level) => progress.around(|| _ = self.report(&level, number, seed).print()),
                Err(shortfall) => {
                    progress.clear();
                    let advice =
                        "Allow more time with `--time-limit`, a larger board, or fewer conditions.";
                    output::complain(&format!(
                        "Stopped after {} of {}: {shortfall}.\n{advice}\n",
                        number - 1,
                        plural(self.count, "level")
                    ));
                    return Ok(Exit::Stopped);
                }
            }
        }
        Ok(Exit::Answered)
    }

    fn report(&self, Level { puzzle, moves, .. }: &Level, number: u64, seed: u64) -> Report {
        let mut report = Report::default();
        match (self.format, self.problem) {
            (None, Some(problem)) => report.text(&problem.input(puzzle, None)),
            (Some(Format::Json), _) => {
                let mut fields = json::fields_of(puzzle);
                fields.insert("length".into(), json!(moves.len()));
                fields.insert("moves".into(), json!(Moves(puzzle, moves)));
                fields.insert("seed".into(), json!(seed));
                report.json(&fields);
            }
            _ => {
                report.text(if number > 1 { "\n" } else { "" });
                if self.moves.as_ref().is_none_or(|moves| moves.start() != moves.end()) {
                    report.diagnostics =
                        format!("level {number} takes {}\n", count_moves(puzzle, moves.len()));
                }
                report.text(&text::plain_puzzle(puzzle));
            }
        }
        report
    }
}

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    let named = |name: String| {
        Kind::ALL.iter().copied().find(|kind| kind.name() == name).ok_or("unknown kind")
    };
    PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.name())).try_map(named)
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, columns)| Some(Size::new(rows.parse().ok()?, columns.parse().ok()?)));
    size.ok_or("give rows and columns, such as 10x10")
}

fn parse_moves(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let range = low
        .parse()
        .ok()
        .zip(high.trim_start_matches('=').parse().ok())
        .map(|(low, high)| low..=high);
    range.ok_or("give a number or a range, such as 12 or 10..14")
}
