use std::ffi::OsString;

use ricochet_solver::analyze::{self, Census, Rest};
use ricochet_solver::format::Entry;
use ricochet_solver::render::Scene;
use ricochet_solver::{Budget, Kind, Limit, Move, Outcome, Puzzle, Stop};
use serde_json::json;

use super::solve::check_stated;
use crate::batch;
use crate::input::{Input, Item};
use crate::limits::{self, Limits};
use crate::options::{Format, Rules};
use crate::output::Exit;
use crate::report::json::{self, Solved};
use crate::report::text::plural;
use crate::report::{Report, say};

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
    /// Files, `-` for standard input, or puzzles themselves [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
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
            Input::new(self.inputs.clone(), &self.rules),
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
        let (puzzle, max_moves) = (&entry.puzzle, entry.max_moves.unwrap_or(u32::MAX));
        let outcome = puzzle.solve(&budget.max_moves(max_moves));
        check_stated(item, entry, &outcome, None, max_moves, report);
        let is_capped = puzzle.kind() == Kind::Multi && self.limits.memory_limit.is_none();
        let unless_stopped = if let Outcome::Stopped(stop) = outcome { Err(stop) } else { Ok(()) };
        let findings = Findings {
            count: unless_stopped.and_then(|()| {
                if outcome.moves().is_some() {
                    analyze::count_shortest(puzzle, budget)
                } else {
                    Ok("0".into())
                }
            }),
            census: unless_stopped.and_then(|()| {
                analyze::census(
                    puzzle,
                    &if is_capped { budget.memory(GAME_CENSUS_MEMORY) } else { *budget },
                )
            }),
            rests: if let Puzzle::Single(board) = puzzle {
                Some(unless_stopped.and_then(|()| analyze::distances(board, budget)))
            } else {
                None
            },
            outcome,
        };
        let census_stop =
            findings.census.as_ref().err().filter(|stop| !(is_capped && stop.why == Limit::Memory));
        let stops = [
            findings.count.as_ref().err(),
            census_stop,
            findings.rests.as_ref().and_then(|rests| rests.as_ref().err()),
        ];
        stops.into_iter().flatten().for_each(|&stop| report.stopped(stop));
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
    let mut missing = vec![
        ("shortest_solutions", count.as_ref().err()),
        ("reachable", census.as_ref().err()),
        ("dead_ends", census.as_ref().err()),
    ];
    if let Some(rests) = rests {
        let size = puzzle.size();
        let small = rests.as_ref().ok().filter(|_| size.area() <= LARGEST_MAP);
        let grid = |rests: &Vec<Rest>| {
            let mut grid = vec![vec![None; size.columns as usize]; size.rows as usize];
            rests.iter().for_each(|rest| {
                grid[rest.at.row as usize][rest.at.column as usize] = Some(rest.moves)
            });
            grid
        };
        solved.add(
            "farthest",
            rests
                .as_ref()
                .ok()
                .and_then(|rests| farthest(rests))
                .map(|rest| json!({"at": json::cell(rest.at), "moves": rest.moves})),
        );
        solved.add("distances", small.map(grid));
        solved.add(
            "dead_end_cells",
            small.map(|rests| {
                Vec::from_iter(
                    rests.iter().filter(|rest| rest.is_dead_end).map(|rest| json::cell(rest.at)),
                )
            }),
        );
        missing.push(("distances", rests.as_ref().err()));
    }
    let mut reasons: serde_json::Map<_, _> = missing
        .into_iter()
        .filter_map(|(field, stop)| Some((field.into(), excuse(*stop?).into())))
        .collect();
    if rests.is_some() && puzzle.size().area() > LARGEST_MAP {
        reasons.insert(
            "distances".into(),
            format!("the board has more than {LARGEST_MAP} cells").into(),
        );
    }
    if !reasons.is_empty() {
        solved.add("reasons", reasons);
    }
    solved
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
