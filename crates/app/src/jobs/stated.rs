//! Checks the answer that an input states.

use ricochet_solver::format::Entry;
use ricochet_solver::{Move, Outcome, Problem};

use super::solve::limit;

#[derive(Clone, Copy)]
pub struct Stated {
    pub stated: i64,
    pub answer: i64,
    /// If it is wrong, a judge that does expect it.
    pub other_judge: Option<&'static Problem>,
}

impl Stated {
    /// `None` if no answer is stated, or if `outcome`, of a search up to `searched` moves, cannot tell.
    pub(super) fn check(
        entry: &Entry,
        problem: Option<&Problem>,
        outcome: &Outcome<Move>,
        searched: u32,
    ) -> Option<Stated> {
        let stated = entry.stated?;
        let answer = problem.map_or_else(|| outcome.answer(), |problem| problem.answer(outcome))?;
        // A limit that only the caller set cannot refute a longer answer.
        let is_cut_short = *outcome == Outcome::OverLimit && searched < limit(entry, problem);
        if is_cut_short && (stated > searched.into() || stated < 0 || problem.is_some()) {
            return None;
        }
        let agrees = |judge: &&Problem| {
            judge.answer(outcome) == Some(stated)
                && judge.check(&entry.puzzle, entry.max_moves).is_ok()
        };
        let judges = if stated != answer && problem.is_none() { Problem::ALL } else { &[] };
        Some(Stated { stated, answer, other_judge: judges.iter().find(agrees) })
    }

    pub fn is_right(self) -> bool {
        self.stated == self.answer
    }
}
