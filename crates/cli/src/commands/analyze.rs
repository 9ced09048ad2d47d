use ricochet_solver::analyze::{self, Census, Rest};
use ricochet_solver::format::Entry;
use ricochet_solver::render::Scene;
use ricochet_solver::{Budget, Kind, Limit, Move, Outcome, Puzzle, Size, Stop};
use serde_json::json;

use crate::input::{Input, Item};
use crate::limits::{self, Limits};
use crate::options::{Format, Inputs, Rules};
use crate::output::Exit;
use crate::report::json::{self, Solved};
use crate::report::text::plural;
use crate::report::{Report, say};
use crate::{batch, stated};

/// Four robots on the physical board have billions of positions, so counting them gives up early unless told otherwise.
const GAME_CENSUS_MEMORY: usize = 256 << 20;
/// The largest board whose distances are given as a grid in JSON.
const LARGEST_MAP: u64 = 1 << 20;

/// Count shortest solutions, reachable positions and dead ends, and map the distances
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  ricochet analyze '[\"R..D\", \"....\", \"D.G.\"]'")]
pub(crate) struct Analyze {
    #[command(flatten)]
    inputs: Inputs,
    /// How to print the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    limits: Limits,
}

struct Findings {
    outcome: Outcome<Move>,
    count: Result<String, Stop>,
    census: Result<Census, Stop>,
    rests: Option<Result<Vec<Rest>, Stop>>,
}

impl Analyze {
    pub(crate) fn run(self) -> Exit {
        batch::run(
            Input::new(&self.inputs.inputs, &self.rules),
            &self.limits,
            &|item, budget, report| {
                if self.format == Format::Text {
                    report.heading(item);
                }
                match &item.entry {
                    Ok(entry) => self.report(item, entry, budget, report),
                    Err(fault) => report.invalid(fault, &item.source, self.format),
                }
            },
        )
    }

    fn report(&self, item: &Item, entry: &Entry, budget: &Budget<'_>, report: &mut Report) {
        let (puzzle, max_moves) = (&entry.puzzle, stated::max_moves(entry, None));
        let outcome = puzzle.solve(&budget.max_moves(max_moves));
        stated::check(entry, &item.source, None, (&outcome, max_moves), report);
        let is_capped = puzzle.kind() == Kind::Multi && self.limits.memory_limit.is_none();
        let census_budget = if is_capped { budget.memory(GAME_CENSUS_MEMORY) } else { *budget };
        let go_on = if let Outcome::Stopped(stop) = outcome { Err(stop) } else { Ok(()) };
        let count = match outcome {
            Outcome::Solved(_) => analyze::count_shortest(puzzle, budget),
            _ => go_on.map(|()| "0".into()),
        };
        let census = go_on.and_then(|()| analyze::census(puzzle, &census_budget));
        let rests = match puzzle {
            Puzzle::Single(board) => Some(go_on.and_then(|()| analyze::distances(board, budget))),
            _ => None,
        };
        let stops = [
            count.as_ref().err(),
            census.as_ref().err().filter(|stop| !(is_capped && stop.why == Limit::Memory)),
            rests.as_ref().and_then(|rests| rests.as_ref().err()),
        ];
        stops.into_iter().flatten().for_each(|&stop| report.stopped(stop));
        let findings = Findings { outcome, count, census, rests };
        match self.format {
            Format::Json => report.json(&as_json(puzzle, &findings)),
            Format::Text => as_text(puzzle, &findings, max_moves, report),
        }
    }
}

fn excuse(stop: Stop) -> String {
    format!(
        "{}; `--{}-limit` allows more",
        limits::describe(stop),
        if stop.why == Limit::Memory { "memory" } else { "time" }
    )
}

fn as_json<'a>(puzzle: &'a Puzzle, findings: &'a Findings) -> Solved<'a> {
    let Findings { outcome, count, census, rests } = findings;
    let mut solved = Solved::new(puzzle, outcome);
    solved.add("shortest_solutions", count.as_ref().ok());
    solved.add("reachable", census.ok().map(|census| census.reachable));
    solved.add("dead_ends", census.ok().map(|census| census.dead_ends));
    let mut reasons = serde_json::Map::new();
    let mut explain = |field: &str, stop: Option<&Stop>| {
        reasons.extend(stop.map(|&stop| (field.into(), excuse(stop).into())));
    };
    explain("shortest_solutions", count.as_ref().err());
    explain("reachable", census.as_ref().err());
    explain("dead_ends", census.as_ref().err());
    if let Some(rests) = rests {
        explain("distances", rests.as_ref().err());
        let (size, rests) = (puzzle.size(), rests.as_deref().ok());
        let place = |rest: &Rest| json!({"at": json::cell(rest.at), "moves": rest.moves});
        solved.add("farthest", rests.and_then(farthest).map(place));
        let small = rests.filter(|_| size.area() <= LARGEST_MAP);
        solved.add("distances", small.map(|rests| grid(size, rests)));
        let dead_ends = small.map(|rests| rests.iter().filter(|rest| rest.is_dead_end));
        solved.add(
            "dead_end_cells",
            dead_ends.map(|rests| Vec::from_iter(rests.map(|it| json::cell(it.at)))),
        );
        if size.area() > LARGEST_MAP {
            let reason = format!("the board has more than {LARGEST_MAP} cells");
            reasons.insert("distances".into(), reason.into());
        }
    }
    if !reasons.is_empty() {
        solved.add("reasons", reasons);
    }
    solved
}

fn grid(size: Size, rests: &[Rest]) -> Vec<Vec<Option<u32>>> {
    let mut grid = vec![vec![None; size.columns as usize]; size.rows as usize];
    for rest in rests {
        grid[rest.at.row as usize][rest.at.column as usize] = Some(rest.moves);
    }
    grid
}

fn farthest(rests: &[Rest]) -> Option<&Rest> {
    rests.last().filter(|rest| rest.moves > 0)
}

fn as_text(puzzle: &Puzzle, findings: &Findings, max_moves: u32, report: &mut Report) {
    let or_excuse = |value: Result<String, Stop>| {
        value.unwrap_or_else(|stop| format!("unknown ({})", excuse(stop)))
    };
    report.verdict(puzzle, &findings.outcome, max_moves);
    say!(report, "Shortest solutions:  {}", or_excuse(findings.count.clone()));
    say!(
        report,
        "Reachable positions: {}",
        or_excuse(findings.census.map(|census| census.reachable.to_string()))
    );
    say!(
        report,
        "Dead ends:           {}",
        or_excuse(findings.census.map(|census| census.dead_ends.to_string()))
    );
    match &findings.rests {
        Some(Ok(rests)) => {
            match farthest(rests) {
                Some(rest) => say!(
                    report,
                    "Farthest goal:       {}, {} away",
                    rest.at,
                    plural(rest.moves, "move")
                ),
                None => say!(report, "Farthest goal:       none, since the robot cannot move"),
            }
            match report.draw(&Scene::new(puzzle).distances(rests)) {
                true => say!(
                    report,
                    "\nEach number is the moves needed to stop there. `x` marks a dead end."
                ),
                false => report.too_large(puzzle),
            }
        }
        Some(Err(stop)) => say!(report, "Distances:           unknown ({})", excuse(*stop)),
        None => _ = report.draw(&Scene::new(puzzle)),
    }
}
