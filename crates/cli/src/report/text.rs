//! Results for people.

use std::fmt::Display;

use ricochet_solver::analyze::{self, Explanation};
use ricochet_solver::render::Scene;
use ricochet_solver::{Budget, Kind, Move, Outcome, Puzzle, format, multi};

use super::{Report, json, say};
use crate::input::Item;
use crate::limits;
use crate::output::SCREEN;

/// The tilts that Baekjoon 13459, 13460 and 15644 allow.
const JUDGES_TILTS: usize = 10;
/// The most moves that are spelt out.
const MOST_MOVES: usize = 2000;
/// The most moves that stand in for a board too large to draw.
const SUMMARY_MOVES: usize = 12;
/// The targets printed on a legal board of the physical game.
const PHYSICAL_TARGETS: usize = 17;

/// `1 move`, `2 moves`.
pub(crate) fn plural(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `3 moves`, or `3 tilts` for the marbles.
pub(crate) fn count_moves(puzzle: &Puzzle, count: impl Display) -> String {
    plural(count, if puzzle.kind() == Kind::Marbles { "tilt" } else { "move" })
}

pub(crate) fn spell(puzzle: &Puzzle, moves: &[Move]) -> String {
    let words: Vec<String> =
        moves.iter().take(MOST_MOVES).map(|&play| puzzle.spell(play).to_string()).collect();
    words.join(" ")
        + if moves.len() > MOST_MOVES { " ... (`--format json` gives them all)" } else { "" }
}

/// The puzzle in a form that reads back: rows, or a picture with its game ID.
pub(crate) fn plain_puzzle(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Multi(board) => {
            format::write_game_id(board).map(|id| format!("# game ID {id}\n")).unwrap_or_default()
                + &format::write_picture(board)
        }
        _ => puzzle.rows().unwrap_or_default().join("\n") + "\n",
    }
}

impl Report {
    /// Sets a puzzle apart from the one before it.
    pub(crate) fn heading(&mut self, item: &Item) {
        if item.index > 0 {
            let line =
                item.entry.as_ref().map_or_else(|fault| fault.line, |entry| Some(entry.line));
            say!(
                self,
                "\n== Puzzle {} ({}{}) ==",
                item.index + 1,
                item.source,
                line.map(|line| format!(", line {line}")).unwrap_or_default()
            );
        }
    }

    /// Draws `scene` after a blank line. Returns false if it does not fit.
    pub(crate) fn draw(&mut self, scene: &Scene<'_>) -> bool {
        scene
            .text(SCREEN.width, SCREEN.colour)
            .map(|text| self.text(&format!("\n{text}")))
            .is_some()
    }

    pub(crate) fn too_large(&mut self, puzzle: &Puzzle) {
        say!(
            self,
            "\nThe board is {}, too large to draw here. `ricochet render` makes a picture.",
            puzzle.size()
        );
    }

    /// The answer in one line.
    pub(crate) fn verdict(&mut self, puzzle: &Puzzle, outcome: &Outcome<Move>, max_moves: u32) {
        match outcome {
            Outcome::Solved(moves) if moves.is_empty() => {
                say!(self, "0 moves: the robot starts on its target.")
            }
            Outcome::Solved(moves) => {
                say!(self, "{}: {}", count_moves(puzzle, moves.len()), spell(puzzle, moves))
            }
            Outcome::Unsolvable => say!(self, "No solution (-1)."),
            Outcome::OverLimit => {
                say!(self, "No solution within {} (-1).", count_moves(puzzle, max_moves))
            }
            Outcome::Stopped(stop) => say!(
                self,
                "No answer: {}. A solution needs at least {}.",
                limits::describe(*stop),
                count_moves(puzzle, stop.at_least)
            ),
        }
        if puzzle.kind() == Kind::Marbles
            && outcome.length().is_some_and(|length| length > JUDGES_TILTS)
        {
            say!(
                self,
                "That is more than the {JUDGES_TILTS} that Baekjoon 13459, 13460 and 15644 allow."
            );
        }
    }

    /// The board with `moves` on it, or a board for each if `by_steps`.
    pub(crate) fn route(&mut self, puzzle: &Puzzle, moves: &[Move], by_steps: bool) {
        let fits = Scene::new(puzzle).text(SCREEN.width, false).is_some();
        let is_drawn = fits
            && if by_steps {
                self.draw(&Scene::new(puzzle))
            } else {
                self.draw(&Scene::new(puzzle).route(moves))
            };
        if !is_drawn {
            self.too_large(puzzle);
        } else if !by_steps && puzzle.kind() != Kind::Multi {
            return;
        } else if !by_steps && !moves.is_empty() {
            say!(self, "");
        }
        let (mut play, mut scene) = (puzzle.play(), Scene::new(puzzle));
        let shown = if is_drawn || by_steps { moves.len() } else { SUMMARY_MOVES.min(moves.len()) };
        for (number, &step) in (1..).zip(&moves[..shown]) {
            let Ok(slides) = play.step(step) else { break };
            let ends: Vec<String> = slides
                .iter()
                .filter_map(|slide| {
                    Some(format!("{} to {}", puzzle.piece_name(slide.piece), slide.path.last()?))
                })
                .collect();
            let gap = if by_steps && is_drawn { "\n" } else { "" };
            match (puzzle.kind(), slides.first().and_then(|slide| slide.path.last())) {
                (_, None) => say!(self, "{gap}{number:>3}. {}: nothing moves", puzzle.spell(step)),
                (Kind::Marbles, _) => {
                    say!(self, "{gap}{number:>3}. {}: {}", step.direction.name(), ends.join(", "))
                }
                (Kind::Multi, Some(end)) => say!(
                    self,
                    "{gap}{number:>3}. {:<6} {:<5} to {end}",
                    puzzle.piece_name(step.robot.into()),
                    step.direction.name()
                ),
                (_, Some(end)) => {
                    say!(self, "{gap}{number:>3}. {:<5} to {end}", step.direction.name())
                }
            }
            if by_steps && is_drawn {
                scene.step(step);
                self.draw(&scene);
            }
        }
        if shown < moves.len() {
            say!(self, "     and {} more, which `--steps` lists", moves.len() - shown);
        }
    }

    /// Where the board game's next round starts.
    pub(crate) fn next_round(&mut self, puzzle: &Puzzle, moves: &[Move]) {
        let Some(Puzzle::Multi(board)) = json::next_round(puzzle, moves) else { return };
        let robots: Vec<String> =
            board.setup().robots.iter().map(|(name, at)| format!("{name} {at}")).collect();
        say!(self, "\nFinal position: {}", robots.join(", "));
        // An ID needs a printed target. Any will do, since the command picks another.
        let aimed_at = |target: &multi::Target| {
            let mut setup = board.setup().clone();
            setup.target = target.clone();
            format::write_game_id(&multi::Board::new(setup).ok()?)
        };
        let others = || board.setup().printed.iter().take(PHYSICAL_TARGETS).find_map(aimed_at);
        if let Some(id) = format::write_game_id(&board).or_else(others) {
            let flags = [
                (!board.setup().barriers.is_empty(), " --diagonals"),
                (board.setup().must_turn, " --must-turn"),
            ];
            let flags: String =
                flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).collect();
            say!(self, "Next round: ricochet solve {id}{flags} --target \"COLOUR SHAPE\"");
        }
    }

    /// Why `puzzle`, which is unsolvable, is so.
    pub(crate) fn reason(&mut self, puzzle: &Puzzle, budget: &Budget<'_>) {
        let stops = match analyze::explain(puzzle, budget) {
            Ok(Explanation { reason, stops, .. }) => {
                say!(self, "Why: {reason}.");
                stops
            }
            Err(stop) => {
                say!(self, "The search for the reason {}.", limits::describe(stop));
                Vec::new()
            }
        };
        let fits = Scene::new(puzzle).text(SCREEN.width, false).is_some();
        let is_drawn = fits && self.draw(&Scene::new(puzzle).dots(&stops));
        if !is_drawn {
            self.too_large(puzzle);
        }
        match stops.len() {
            0 => {}
            1 => say!(self, "\nThe robot cannot move."),
            count if is_drawn => say!(
                self,
                "\n`o` marks the {} besides the start on which the robot can stop.",
                plural(count - 1, "cell")
            ),
            count => {
                say!(self, "The robot can stop on {} besides the start.", plural(count - 1, "cell"))
            }
        }
    }
}
