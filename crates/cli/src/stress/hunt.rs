//! Tries boards until one fails, then makes the most of it.

use std::collections::HashSet;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::boards::{Boards, Stage};
use super::case::Case;
use super::diagnose::likely_mistake;
use super::program::{Program, Reply};
use super::shrink::shrink;
use crate::progress::Progress;

#[derive(Default)]
pub(crate) struct Findings {
    pub(super) tried: Vec<(Stage, usize)>,
    /// The time ran out before some stage had all its boards.
    pub(super) is_cut_short: bool,
    /// Failures that a fresh process did not repeat.
    pub(super) unconfirmed: usize,
    pub(super) failure: Option<Failure>,
}

pub(super) struct Failure {
    pub(super) case: Case,
    pub(super) reply: Reply,
    pub(super) likely_mistake: Option<String>,
}

/// Tries about `total` boards. Each stage gets its share of what is left of `time`, and some
/// boards even if nothing is.
pub(crate) fn hunt(
    program: &mut Program,
    boards: &Boards,
    total: usize,
    time: Duration,
) -> anyhow::Result<Findings> {
    let (progress, began, plan) = (Progress::new(), Instant::now(), boards.plan(total));
    let (mut findings, mut seen) = (Findings::default(), HashSet::new());
    for (index, &(stage, count, share)) in plan.iter().enumerate() {
        let shares: u32 = plan[index..].iter().map(|stage| stage.2).sum();
        let deadline = began.elapsed() + time.saturating_sub(began.elapsed()) / shares * share;
        // Answers at the limit and just past it make a pair.
        let least = if stage == Stage::Limit { 2 } else { 1 };
        findings.tried.push((stage, 0));
        let cases = (0..count.saturating_mul(3)).filter_map(|number| boards.get(stage, number));
        for case in cases.filter(|case| seen.insert(case.input())).take(count) {
            let tried = findings.tried[index].1;
            if tried >= least && began.elapsed() > deadline {
                findings.is_cut_short = true;
                break;
            }
            progress.show(|| format!("board {} of {count} {}", tried + 1, stage.names().1));
            findings.tried[index].1 += 1;
            if is_right(&case, &program.ask(&case)?) {
                continue;
            }
            progress.show(|| "confirming a failure".into());
            let reply = program.ask_afresh(&case)?;
            if is_right(&case, &reply) {
                findings.unconfirmed += 1;
                continue;
            }
            progress.show(|| "shrinking and explaining a failure".into());
            findings.failure = Some(examine(program, boards, case, reply)?);
            return Ok(findings);
        }
    }
    Ok(findings)
}

fn is_right(case: &Case, reply: &Reply) -> bool {
    matches!(reply, Reply::Answer(output) if case.accepts(output))
}

fn examine(
    program: &mut Program,
    boards: &Boards,
    mut case: Case,
    mut reply: Reply,
) -> anyhow::Result<Failure> {
    let mut likely = program.guilty_leftover(&case)?;
    if likely.is_some() || reply.is_exhausted() {
        return Ok(Failure { case, reply, likely_mistake: likely });
    }
    let manner = discriminant(&reply);
    let fails_alike =
        |case: &Case, reply: &Reply| discriminant(reply) == manner && !is_right(case, reply);
    let fresh = if program.is_function() { 300 } else { 8 };
    let small = shrink(case.clone(), boards, fresh, &mut |case| {
        Ok(fails_alike(case, &program.probe(case)?))
    })?;
    if small.input() != case.input()
        && let confirmed = program.ask_afresh(&small)?
        && fails_alike(&small, &confirmed)
    {
        (case, reply) = (small, confirmed);
    }
    match &mut reply {
        Reply::Answer(output) if output.is_empty() && program.has_idle_function() => {
            let sentence = "It defines `solution` but prints nothing. This judge calls no function: \
                            read standard input and print the answer, or name another `--problem`.";
            likely = Some(sentence.into());
        }
        Reply::Answer(output) => {
            likely = likely_mistake(program, boards, &case, output)?.map(String::from);
        }
        Reply::Crashed(_, lines) => lines.extend(program.locate_crash(&case)?),
        _ => {}
    }
    Ok(Failure { case, reply, likely_mistake: likely })
}
