//! The answer, and the reason for it.

use ricochet_messages::{Message, OptionName, message};
use ricochet_solver::analyze::{Explanation, Solutions};
use ricochet_solver::multi::Target;
use ricochet_solver::{Outcome, Problem, Puzzle, Stop};

use super::writer::{Writer, padded};
use crate::jobs::solve::{Solution, own_target};
use crate::jobs::stated::Stated;

impl Writer<'_> {
    pub fn solution(&mut self, solution: &Solution<'_>, by_steps: bool) {
        let puzzle = &solution.entry.puzzle;
        self.answer(solution);
        if let Some(explanation) = solution.explain(self.budget) {
            return self.explanation(puzzle, &explanation);
        }
        let Some(moves) = solution.outcome.moves() else {
            self.draw(&self.scene(puzzle));
            return;
        };
        self.route(puzzle, moves, by_steps);
        self.next_round(puzzle, moves);
        match &solution.list {
            Some(Ok(list)) => self.list(puzzle, list),
            Some(Err(stop)) => {
                self.paragraph(&message!(list_stopped, stopped = self.stopped(*stop)))
            }
            None => {}
        }
    }

    /// One line of the answers for all targets.
    pub fn round(&mut self, solution: &Solution<'_>) {
        if let Some(own) = own_target(solution.entry) {
            let name = self.word(&target(own));
            self.text += &(padded(&name, 15) + " " + &padded(&own.at.to_string(), 10));
        }
        self.answer(solution);
    }

    /// The answer in one line.
    pub(super) fn answer(
        &mut self,
        Solution { entry, outcome, max_moves, cells, expected, .. }: &Solution<'_>,
    ) {
        let (puzzle, kind) = (&entry.puzzle, entry.puzzle.kind());
        self.say(&match outcome {
            Outcome::Solved(moves) if moves.is_empty() => message!(answer_starts_on_target),
            Outcome::Solved(moves) if let Some(Some(cells)) = cells => {
                message!(
                    answer_cells,
                    cells,
                    kind,
                    count = moves.len(),
                    route = self.spell(puzzle, moves)
                )
            }
            Outcome::Solved(moves) => {
                message!(answer_route, kind, count = moves.len(), route = self.spell(puzzle, moves))
            }
            Outcome::Unsolvable => message!(answer_unsolvable),
            Outcome::OverLimit => message!(answer_over_limit, kind, count = max_moves),
            Outcome::Stopped(stop) => {
                message!(answer_stopped, stopped = self.stopped(*stop), kind, count = stop.at_least)
            }
        });
        if let Some((problem, Ok(output))) = expected {
            self.say(&message!(
                answer_expected,
                judge = problem.title(),
                output = output.replace('\n', " ")
            ));
        }
        let is_exceeded = |problem: &&Problem| {
            problem.kind() == kind
                && problem.is_on_baekjoon
                && !problem.input_sets_limit
                && problem.max_moves().is_some_and(|limit| outcome.length() > Some(limit as usize))
        };
        let judges = Vec::from_iter(Problem::ALL.iter().filter(is_exceeded));
        let numbers = Vec::from_iter(judges.iter().filter_map(|judge| judge.number));
        if let Some(limit) = judges.iter().filter_map(|judge| judge.max_moves()).max() {
            self.say(&message!(answer_over_judges, limit, numbers));
        }
    }

    fn list(&mut self, puzzle: &Puzzle, Solutions { routes, is_capped, .. }: &Solutions) {
        let (count, is_reordered) = (routes.len(), puzzle.kind().moves_name_a_piece());
        self.paragraph(&match is_capped {
            true => message!(list_capped, count, is_reordered, flag = OptionName("max_solutions")),
            false => message!(list_whole, count, is_reordered),
        });
        routes.iter().for_each(|moves| self.line(&format!("  {}", self.spell(puzzle, moves))));
        if is_reordered {
            self.say(&message!(list_reordered));
        }
    }

    pub(super) fn explanation(&mut self, puzzle: &Puzzle, explanation: &Result<Explanation, Stop>) {
        self.say(&match explanation {
            Ok(explanation) => message!(why, reason = explanation.reason.wording()),
            Err(stop) => message!(why_stopped, stopped = self.stopped(*stop)),
        });
        let stops = explanation.as_ref().map_or(&[][..], |explanation| &explanation.stops);
        let is_drawn = self.fits(puzzle) && self.draw(&self.scene(puzzle).dots(stops));
        if !is_drawn {
            self.too_large(puzzle);
        }
        match stops.len().checked_sub(1) {
            None => {}
            Some(0) => self.paragraph(&message!(stops_none)),
            Some(count) if is_drawn => self.paragraph(&message!(stops_marked, count)),
            Some(count) => self.say(&message!(stops_counted, count)),
        }
    }
}

/// `red circle`, or `vortex`.
pub fn target(target: &Target) -> Message {
    let name = target.name();
    let words = name.split(' ').map(|name| message!(name, name));
    words.reduce(|first, second| message!(two_words, first, second)).expect("a split has a part")
}

/// What to say of a stated answer that is wrong.
pub fn mismatch(Stated { stated, answer, other_judge }: &Stated) -> Message {
    match other_judge {
        Some(judge) => message!(mismatch_other_judge, stated, answer, id = judge.id()),
        None => message!(mismatch, stated, answer),
    }
}
