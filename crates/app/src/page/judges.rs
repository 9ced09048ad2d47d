//! The judges that could give a puzzle, and what each expects of it.

use std::collections::BTreeMap;

use ricochet_solver::{Move, Outcome, Problem, Puzzle, Question, format};
use serde::Serialize;

use super::words::{Worded, worded};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Judge {
    id: &'static str,
    name: Worded,
}

/// A judge that asks for the optimum but expects another answer, because it allows fewer moves.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Stricter {
    name: Worded,
    most: u32,
    output: String,
}

impl From<&Problem> for Judge {
    fn from(problem: &Problem) -> Judge {
        Judge { id: problem.id(), name: worded(&problem.title()) }
    }
}

pub(super) fn of(puzzle: &Puzzle) -> impl Iterator<Item = &'static Problem> {
    Problem::ALL.iter().filter(|problem| problem.check(puzzle, None).is_ok())
}

/// The input that all of them take. Failing that, a form that `ricochet` reads.
pub(super) fn input(puzzle: &Puzzle) -> String {
    match (of(puzzle).next(), puzzle.as_multi()) {
        (Some(problem), _) => problem.input(puzzle, None),
        (None, Some(board)) => format::write_json(board) + "\n",
        (None, None) => puzzle.to_string(),
    }
}

/// What each judge expects printed, by its ID, unless the search was stopped.
pub(super) fn outputs(puzzle: &Puzzle, outcome: &Outcome<Move>) -> BTreeMap<&'static str, String> {
    of(puzzle).filter_map(|problem| Some((problem.id(), problem.output(outcome)?))).collect()
}

pub(super) fn stricter(puzzle: &Puzzle, outcome: &Outcome<Move>) -> Option<Stricter> {
    let length = outcome.moves()?.len();
    of(puzzle).filter(|problem| problem.question() == Question::Length).find_map(|problem| {
        let most = problem.max_moves().filter(|&most| length > most as usize)?;
        Some(Stricter { name: worded(&problem.title()), most, output: problem.output(outcome)? })
    })
}
