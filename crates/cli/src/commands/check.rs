use std::ffi::OsString;

use ricochet_solver::{Budget, Cell, Illegal, Move, Outcome, Puzzle, State, format};
use serde_json::json;

use crate::batch;
use crate::fault::Fault;
use crate::input::{Input, Item};
use crate::limits::{self, Limits};
use crate::options::{Format, Rules, Steps};
use crate::output::Exit;
use crate::report::json::Solved;
use crate::report::text::count_moves;
use crate::report::{Report, say};

/// Replay moves, and tell whether they win and whether they are the fewest
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ricochet check '[\"R..D\", \"....\", \"D.G.\"]' RD
  ricochet check 0765+41+2E21BD0F+1C green:D green:R green:U green:R green:U")]
pub(crate) struct Check {
    /// A file, `-` for standard input, or the puzzle itself
    input: OsString,
    /// `RUL`, `R U L`, or `red:U blue:L`
    #[arg(required = true)]
    moves: Vec<String>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    steps: Steps,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    limits: Limits,
}

/// Why some moves do not win.
struct Failure {
    /// The number of the move at fault, if one is.
    at: Option<usize>,
    reason: String,
}

impl Check {
    pub(crate) fn run(self) -> Exit {
        batch::run(
            Input::only(Some(&self.input), &self.rules),
            &self.limits,
            &|item, budget, report| {
                if let Err((fault, source)) = self.report(item, budget, report) {
                    report.fault(&fault, source);
                    if self.format == Format::Json {
                        report.json(&Solved::invalid(&fault));
                    }
                }
            },
        )
    }

    fn report<'a>(
        &self,
        item: &'a Item,
        budget: &Budget<'_>,
        report: &mut Report,
    ) -> Result<(), (Box<Fault>, &'a str)> {
        let puzzle = &item.entry.as_ref().map_err(|fault| (fault.clone(), &*item.source))?.puzzle;
        let moves = format::read_moves(puzzle, &self.moves.join(" "))
            .map_err(|error| (Fault::of_text(&error), "<moves>"))?;
        let failure = replay(puzzle, &moves).err();
        // Moves that win are optimal unless fewer do, and moves that fail need no search at all.
        let shorter = match (&failure, moves.len().checked_sub(1)) {
            (None, Some(fewer)) => {
                puzzle.solve(&budget.max_moves(u32::try_from(fewer).unwrap_or(u32::MAX)))
            }
            _ => Outcome::OverLimit,
        };
        let shortest = shorter
            .answer()
            .filter(|_| failure.is_none())
            .map(|_| shorter.length().unwrap_or(moves.len()));
        report.exit.raise(if failure.is_some() { Exit::CheckFailed } else { Exit::Answered });
        if self.format == Format::Json {
            let optimal = match failure {
                Some(_) => Some(false),
                None => shortest.map(|shortest| shortest == moves.len()),
            };
            report.json(&json!({
                "kind": puzzle.kind().name(),
                "wins": failure.is_none(),
                "length": moves.len(),
                "optimal": optimal,
                "shortest": shortest,
                "failed_move": failure.as_ref().and_then(|failure| failure.at),
                "reason": failure.map(|failure| failure.reason),
            }));
            return Ok(());
        }
        let count = count_moves(puzzle, moves.len());
        match (failure, shorter) {
            (Some(failure), _) => say!(report, "Does not win: {}.", failure.reason),
            (None, Outcome::Solved(fewer)) => say!(
                report,
                "Wins in {count}, but is not optimal: the shortest takes {}.",
                fewer.len()
            ),
            (None, Outcome::Stopped(stop)) => say!(
                report,
                "Wins in {count}. The shortest takes at least {}; the search {}.",
                stop.at_least,
                limits::describe(stop)
            ),
            (None, _) => say!(report, "Wins in {count}, which is optimal."),
        }
        report.route(puzzle, &moves, self.steps.is_set);
        Ok(())
    }
}

fn replay(puzzle: &Puzzle, moves: &[Move]) -> Result<(), Failure> {
    let mut play = puzzle.play();
    let mut won_at = None;
    for (number, &step) in (1..).zip(moves) {
        let fail = |reason: String| Err(Failure { at: Some(number), reason });
        match (play.step(step), puzzle, puzzle.spell(step)) {
            (Err(Illegal::Over), _, step) => {
                return fail(format!(
                    "red fell at tilt {}, which ends play before tilt {number} ({step})",
                    number - 1
                ));
            }
            (Err(illegal), _, step) => {
                return fail(format!("move {number} ({step}) is illegal, since {illegal}"));
            }
            (Ok(_), Puzzle::Marbles(board), step) if play.state() == State::Lost => {
                let company =
                    if play.pieces()[0] == board.hole() { " together with red" } else { "" };
                return fail(format!(
                    "tilt {number} ({step}) loses, since blue falls into the hole{company}"
                ));
            }
            _ => won_at = won_at.or((play.state() == State::Won).then_some(number)),
        }
    }
    let reason = match won_at {
        _ if play.state() == State::Won => return Ok(()),
        Some(number) => format!("move {number} wins, but the later moves leave the goal again"),
        None => shortfall(puzzle, play.pieces()),
    };
    Err(Failure { at: None, reason })
}

/// Why `pieces`, which have neither won nor lost, do not win where they are.
fn shortfall(puzzle: &Puzzle, pieces: &[Cell]) -> String {
    let goal = puzzle.goal();
    let on_goal = pieces.iter().position(|&at| at == goal).map(|piece| puzzle.piece_name(piece));
    match puzzle {
        Puzzle::Marbles(_) => format!("red ends on {}, and has not fallen", pieces[0]),
        Puzzle::Multi(board) => match board.setup().target.robot.as_deref() {
            Some(name) if on_goal != Some(name) => {
                format!("{name} does not end on the target at {goal}")
            }
            None if on_goal.is_none() => format!("no robot ends on the target at {goal}"),
            _ => "the robot is on the target, but has not moved along both axes".into(),
        },
        _ => format!("the robot ends on {}, and the goal is {goal}", pieces[0]),
    }
}
