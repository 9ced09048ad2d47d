use ricochet_solver::analyze::{self, Solutions};
use ricochet_solver::format::Entry;
use ricochet_solver::render::Scene;
use ricochet_solver::{Budget, Move, Outcome, Problem, Stop};

use crate::fault::Fault;
use crate::input::{Input, Item};
use crate::limits::{self, Limits};
use crate::options::{self, Inputs, Rules, Steps, problem_parser};
use crate::output::Exit;
use crate::report::json::{Moves, Solved};
use crate::report::{Report, say, text};
use crate::{batch, stated};

/// Find the fewest moves and a route, or the reason why there is none
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ricochet solve '[\"R..D\", \"....\", \"D.G.\"]'
  ricochet solve --problem boj-13460 '3 5 ##### #ROB# #####'
  ricochet solve 0765+41+2E21BD0F+1C --target 'red circle'")]
pub(crate) struct Solve {
    #[command(flatten)]
    inputs: Inputs,
    /// How to print the results [default: text, or the judge's output under --problem]
    #[arg(long)]
    format: Option<Format>,
    /// Apply this judge's limits, and print exactly what it expects
    #[arg(long, value_name = "ID", value_parser = problem_parser())]
    problem: Option<&'static Problem>,
    /// Look for no longer solution
    #[arg(long, value_name = "N")]
    max_moves: Option<u32>,
    /// List the shortest solutions, up to --max-solutions
    #[arg(long)]
    all: bool,
    /// How many solutions --all lists
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "all", value_parser = clap::value_parser!(u32).range(1..))]
    max_solutions: u32,
    #[command(flatten)]
    steps: Steps,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq, Eq)]
enum Format {
    /// For people
    Text,
    /// One object a line
    Json,
    /// One line a puzzle: the length, -1 for no solution, or ?
    Answer,
}

impl Solve {
    pub(crate) fn run(self) -> Exit {
        batch::run(
            Input::new(&self.inputs.inputs, &self.rules),
            &self.limits,
            &|item, budget, report| self.report(item, budget, report),
        )
    }

    /// The format, or `None` for the judge's own.
    fn format(&self) -> Option<Format> {
        self.format
            .or((self.problem.is_none() || self.steps.is_set || self.all).then_some(Format::Text))
    }

    fn report(&self, item: &Item, budget: &Budget<'_>, report: &mut Report) {
        if self.format() == Some(Format::Text) {
            report.heading(item);
        }
        let entry = match &item.entry {
            Ok(entry) => entry,
            Err(fault) => return self.invalid(item, fault, report),
        };
        if let Some(Err(fault)) = self.problem.map(|problem| Fault::unless_judged(problem, entry)) {
            return self.invalid(item, &fault, report);
        }
        let own_limit = stated::max_moves(entry, self.problem);
        // The flag replaces an input's limit, but cannot lift a judge's.
        let max_moves = match self.max_moves {
            Some(asked) if self.problem.is_none() || asked < own_limit => asked,
            _ => own_limit,
        };
        let (puzzle, budget) = (&entry.puzzle, &budget.max_moves(max_moves));
        let outcome = puzzle.solve(budget);
        let is_stated_right =
            stated::check(entry, &item.source, self.problem, (&outcome, max_moves), report);
        let all = self.all.then(|| match outcome {
            Outcome::Solved(_) => analyze::solutions(puzzle, self.max_solutions as usize, budget),
            Outcome::Stopped(stop) => Err(stop),
            _ => Ok(Solutions::default()),
        });
        if let (&Outcome::Stopped(stop), _) | (_, &Some(Err(stop))) = (&outcome, &all) {
            report.stopped(stop);
        }
        match self.format() {
            Some(Format::Text) => self.text(entry, &outcome, all, max_moves, budget, report),
            Some(Format::Json) => {
                let mut solved = Solved::new(puzzle, &outcome);
                if let Some(is_right) = is_stated_right {
                    solved.add("stated", entry.stated);
                    solved.add("stated_is_right", is_right);
                }
                if let Some(all) = &all {
                    let all = all.as_ref().ok();
                    let routes = all.map(|all| all.routes.iter().map(|moves| Moves(puzzle, moves)));
                    solved.add("solutions", routes.map(Vec::from_iter));
                    solved.add("solutions_capped", all.map(|all| all.is_capped));
                }
                report.json(&solved);
            }
            _ if let Outcome::Stopped(stop) = outcome => {
                report.diagnostics += &format!(
                    "{}:{}: {}; at least {} moves\n",
                    item.source,
                    entry.line,
                    limits::describe(stop),
                    stop.at_least
                );
                say!(report, "?");
            }
            Some(Format::Answer) => say!(report, "{}", outcome.answer().unwrap_or(-1)),
            None => say!(
                report,
                "{}",
                self.problem.and_then(|problem| problem.output(&outcome)).unwrap_or_default()
            ),
        }
    }

    fn invalid(&self, item: &Item, fault: &Fault, report: &mut Report) {
        match self.format() {
            Some(Format::Json) => report.invalid(fault, &item.source, options::Format::Json),
            Some(Format::Text) => report.invalid(fault, &item.source, options::Format::Text),
            _ => {
                report.fault(fault, &item.source);
                say!(report, "?");
            }
        }
    }

    fn text(
        &self,
        entry: &Entry,
        outcome: &Outcome<Move>,
        all: Option<Result<Solutions, Stop>>,
        max_moves: u32,
        budget: &Budget<'_>,
        report: &mut Report,
    ) {
        let puzzle = &entry.puzzle;
        report.verdict(puzzle, outcome, max_moves);
        match outcome {
            Outcome::Solved(moves) => {
                report.route(puzzle, moves, self.steps.is_set);
                report.next_round(puzzle, moves);
            }
            Outcome::Unsolvable => report.reason(puzzle, budget),
            _ => _ = report.draw(&Scene::new(puzzle)),
        }
        match all.filter(|_| outcome.moves().is_some()) {
            Some(Ok(Solutions { routes, is_capped, .. })) => {
                let count = text::plural(routes.len(), "shortest solution");
                match is_capped {
                    true => say!(
                        report,
                        "\nThe first {count} (the list is capped; `--max-solutions` sets the cap):"
                    ),
                    false => say!(report, "\n{count}:"),
                }
                routes.iter().for_each(|moves| say!(report, "  {}", text::spell(puzzle, moves)));
            }
            Some(Err(stop)) => {
                say!(report, "\nThe search for all solutions {}.", limits::describe(stop))
            }
            None => {}
        }
    }
}
