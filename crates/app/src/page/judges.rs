//! The judges that could give a puzzle, and what each expects of it.

use std::collections::BTreeMap;

use ricochet_solver::format::Entry;
use ricochet_solver::{Budget, Move, Outcome, Problem, Puzzle, Question, format};
use serde::Serialize;

use super::code::Position;
use super::words::{Worded, in_each, worded};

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

/// A problem in our own words, with a sample.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Statement {
    id: &'static str,
    name: Worded,
    text: Worded,
    input: String,
    output: Option<String>,
    position: Position,
}

pub(super) fn statements() -> Vec<Statement> {
    let statement = |problem: &'static Problem| {
        let puzzle =
            problem.board(&Vec::from_iter(problem.sample.split(' '))).expect("it is legal");
        Statement {
            id: problem.id(),
            name: worded(&problem.title()),
            text: in_each(|voice| {
                problem.title().attribute("statement", voice).expect("each has one")
            }),
            input: problem.input(&puzzle, None),
            output: problem
                .expects(&puzzle, &problem.solve(&puzzle, &Budget::default()), &Budget::default())
                .ok(),
            position: Position::start(&puzzle, None),
        }
    };
    Problem::ALL.iter().map(statement).collect()
}

impl From<&Problem> for Judge {
    fn from(problem: &Problem) -> Judge {
        Judge { id: problem.id(), name: worded(&problem.title()) }
    }
}

pub(super) fn of(puzzle: &Puzzle, limit: Option<u32>) -> impl Iterator<Item = &'static Problem> {
    let takes_limit = move |problem: &&Problem| {
        limit.is_none() || problem.input_sets_limit || limit == problem.max_moves()
    };
    Problem::ALL
        .iter()
        .filter(takes_limit)
        .filter(move |problem| problem.check(puzzle, limit).is_ok())
}

/// The input that the first of them takes. Failing that, a form that `ricochet` reads.
pub(super) fn input(puzzle: &Puzzle, limit: Option<u32>) -> String {
    match (of(puzzle, limit).next(), puzzle.as_multi()) {
        (Some(problem), _) => problem.input(puzzle, limit),
        (None, Some(board)) => format::write_json(board) + "\n",
        (None, None) => puzzle.to_string(),
    }
}

/// What each judge expects printed, by its ID, unless the search was stopped.
pub(super) fn outputs(
    Entry { puzzle, max_moves, .. }: &Entry,
    outcome: &Outcome<Move>,
    budget: &Budget<'_>,
) -> BTreeMap<&'static str, String> {
    let output = |problem: &Problem| {
        let own = problem.question().counts_cells().then(|| problem.solve(puzzle, budget));
        problem.expects(puzzle, own.as_ref().unwrap_or(outcome), budget).ok()
    };
    of(puzzle, *max_moves).filter_map(|problem| Some((problem.id(), output(problem)?))).collect()
}

pub(super) fn stricter(
    Entry { puzzle, max_moves, .. }: &Entry,
    outcome: &Outcome<Move>,
) -> Option<Stricter> {
    let length = outcome.moves()?.len();
    of(puzzle, *max_moves).filter(|problem| problem.question() == Question::Length).find_map(
        |problem| {
            let most = problem.max_moves().filter(|&most| length > most as usize)?;
            Some(Stricter {
                name: worded(&problem.title()),
                most,
                output: problem.output(outcome)?,
            })
        },
    )
}
