//! Checks the answer that an input states.

use ricochet_solver::format::Entry;
use ricochet_solver::{Budget, Move, Outcome, Problem, Question};

#[derive(Clone)]
pub struct Stated {
    pub stated: String,
    pub answer: String,
    /// If it is wrong, a judge that does expect it.
    pub other_judge: Option<&'static Problem>,
}

/// How a search went: by moves, with the most that it looked at, or by cells.
#[derive(Clone, Copy)]
pub(super) struct Searched<'a> {
    pub(super) outcome: &'a Outcome<Move>,
    pub(super) max_moves: Option<u32>,
}

impl Stated {
    /// `None` if no answer is stated, or if the search cannot tell.
    pub(super) fn check(
        entry: &Entry,
        problem: Option<&Problem>,
        searched: Searched<'_>,
        budget: &Budget<'_>,
    ) -> Option<Stated> {
        let claim = entry.claim.as_deref().and_then(|it| Some((it.problem, it.output.clone()?)));
        let asker = problem.or(claim.as_ref().map(|it| it.0));
        let stated = claim.map(|it| it.1).or(entry.stated.map(|it| it.to_string()))?;
        let (puzzle, budget) = (&entry.puzzle, &budget.max_moves(limit(entry, problem)));
        let answer_of = |judge: Option<&Problem>| {
            let by_cells = judge.is_some_and(|it| it.question().counts_cells());
            let again = (by_cells != searched.max_moves.is_none())
                .then(|| judge.map_or_else(|| puzzle.solve(budget), |it| it.solve(puzzle, budget)));
            let outcome = again.as_ref().unwrap_or(searched.outcome);
            match judge {
                // An input states no route, and -1 for any word that means "none".
                Some(judge) if stated.parse::<i64>().is_ok() && judge.answer(outcome).is_some() => {
                    judge.answer(outcome).map(|it| it.to_string())
                }
                Some(judge) => judge.expects(puzzle, outcome, budget).ok(),
                None => outcome.answer().map(|it| it.to_string()),
            }
        };
        let answer = answer_of(asker)?;
        // A limit that only the caller set cannot refute a longer answer.
        let cut = searched
            .max_moves
            .filter(|&it| *searched.outcome == Outcome::OverLimit && it < limit(entry, problem));
        if cut
            .is_some_and(|cut| asker.is_some() || !stated.parse::<u32>().is_ok_and(|it| it <= cut))
        {
            return None;
        }
        let agrees = |judge: &&Problem| {
            judge.check(puzzle, entry.max_moves).is_ok()
                && judge.question() != Question::Truth
                && answer_of(Some(judge)).as_ref() == Some(&stated)
        };
        let judges = if stated != answer && problem.is_none() { Problem::ALL } else { &[] };
        Some(Stated { other_judge: judges.iter().find(agrees), stated, answer })
    }

    pub fn is_right(&self) -> bool {
        self.stated == self.answer
    }
}

/// The most moves that count, as the input or else the judge sets them.
pub(super) fn limit(entry: &Entry, problem: Option<&Problem>) -> u32 {
    entry.max_moves.or(problem.and_then(Problem::max_moves)).unwrap_or(u32::MAX)
}
