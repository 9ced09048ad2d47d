//! What an input says about its own puzzle: a move limit, and the answer.

use ricochet_solver::format::Entry;
use ricochet_solver::{Move, Outcome, Problem};

use crate::output::Exit;
use crate::report::Report;

/// The most moves that count, as the input or else the judge sets them.
pub(crate) fn max_moves(entry: &Entry, problem: Option<&Problem>) -> u32 {
    entry.max_moves.or(problem.and_then(Problem::max_moves)).unwrap_or(u32::MAX)
}

/// Tells whether the stated answer is right, and reports it if not. `None` if there is none, or if
/// `outcome`, of a search up to `searched` moves, cannot tell.
pub(crate) fn check(
    entry: &Entry,
    source: &str,
    problem: Option<&Problem>,
    (outcome, searched): (&Outcome<Move>, u32),
    report: &mut Report,
) -> Option<bool> {
    let stated = entry.stated?;
    let answer = problem.map_or_else(|| outcome.answer(), |problem| problem.answer(outcome))?;
    // A limit that only the command line set cannot refute a longer answer.
    let is_cut_short = *outcome == Outcome::OverLimit && searched < max_moves(entry, problem);
    if is_cut_short && (stated > searched.into() || stated < 0 || problem.is_some()) {
        return None;
    } else if stated == answer {
        return Some(true);
    }
    report.exit.raise(Exit::CheckFailed);
    report.diagnostics += &format!(
        "{source}:{}: mismatch: the input states {stated}, but the answer is {answer}\n",
        entry.line
    );
    let agrees = |judge: &&Problem| {
        judge.check(&entry.puzzle, entry.max_moves).is_ok() && judge.answer(outcome) == Some(stated)
    };
    if let Some(id) =
        Problem::ALL.iter().find(agrees).filter(|_| problem.is_none()).map(Problem::id)
    {
        report.diagnostics += &format!(
            "help: {id} does expect {stated}; if the sample is from there, add `--problem {id}`\n"
        );
    }
    Some(false)
}
