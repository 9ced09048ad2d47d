//! Makes the most of a failure: the smallest board, its cause and some clues.

use std::time::Duration;

use super::boards::Boards;
use super::case::Case;
use super::culprit::Culprit;
use super::findings::{Failure, Findings};
use super::outline::Outline;
use super::pace::{self, Growth};
use super::prober::{Observation, Prober};
use super::response::Response;
use super::runner::{RunMode, Runner};
use super::shrink::{fails_alike, shrink};
use super::warning::Warning;
use super::{diagnose, patterns};

pub(super) struct Examination<'a> {
    pub(super) boards: &'a Boards,
    /// What the program has done so far.
    pub(super) notes: Vec<Observation>,
    pub(super) growth: Option<Growth>,
    pub(super) deadline: Duration,
    pub(super) shrinks: bool,
}

impl Examination<'_> {
    /// Adds to `findings` the failure that began as `reply` to `case`.
    pub(super) async fn run<R: Runner>(
        self,
        program: &mut R,
        case: Case,
        reply: Response,
        findings: &mut Findings,
    ) -> Result<(), R::Error> {
        let mut failure = Failure::new(case, reply);
        let mut prober = Prober::new(program, self.boards, self.notes, self.deadline);
        match examine(&mut prober, &mut failure, self.growth, self.shrinks, &mut findings.warnings)
            .await
        {
            Err(error) if R::is_interruption(&error) => findings.warnings.push(Warning::Unexamined),
            Err(error) => return Err(error),
            Ok(()) => findings.notes = prober.notes,
        }
        findings.failure = Some(failure);
        Ok(())
    }
}

async fn examine<R: Runner>(
    prober: &mut Prober<'_, R>,
    failure: &mut Failure,
    growth: Option<Growth>,
    shrinks: bool,
    warnings: &mut Vec<Warning>,
) -> Result<(), R::Error> {
    failure.culprit = guilty_leftover(prober.program, &failure.case).await?;
    if failure.culprit.is_some() {
        return Ok(());
    } else if failure.reply.is_exhausted() {
        return pace::explain(prober, growth, failure).await;
    }
    let (mut is_late, deadline) = (false, prober.deadline);
    if shrinks {
        // Half of the time is kept for explaining.
        prober.deadline -= deadline.saturating_sub(prober.program.now()) / 2;
        make_small(prober, failure).await?;
        (is_late, prober.deadline) = (prober.is_late(), deadline);
    }
    explain(prober, failure, warnings).await?;
    warnings.extend((is_late || prober.is_late()).then_some(Warning::Unexamined));
    Ok(())
}

async fn make_small<R: Runner>(
    prober: &mut Prober<'_, R>,
    failure: &mut Failure,
) -> Result<(), R::Error> {
    let small = shrink(prober, failure.case.clone(), &failure.reply).await?;
    if small.input() != failure.case.input()
        && let confirmed = prober.program.ask(&small, RunMode::Afresh).await?
        && fails_alike(&small, &confirmed, &failure.reply)
    {
        (failure.case, failure.reply) = (small, confirmed);
    }
    Ok(())
}

async fn explain<R: Runner>(
    prober: &mut Prober<'_, R>,
    failure: &mut Failure,
    warnings: &mut Vec<Warning>,
) -> Result<(), R::Error> {
    let Failure { case, reply, culprit, clues, .. } = failure;
    let outline = prober.program.outline().filter(|_| !prober.program.is_function());
    let (is_idle, is_deaf) = (
        outline.is_some_and(Outline::defines_solution),
        outline.is_some_and(|it| !it.reads_input()),
    );
    prober.survey(case).await?;
    *culprit = match patterns::habit(&prober.notes) {
        Some(Culprit::NoAnswer) if is_idle => Some(Culprit::IdleFunction),
        Some(Culprit::SameAnswer) if is_deaf => Some(Culprit::IgnoresInput),
        habit @ (None | Some(Culprit::MissesNone)) => {
            diagnose::likely_mistakes(prober, case).await?.map(Culprit::Mistakes).or(habit)
        }
        habit => habit,
    };
    *clues = patterns::clues(&prober.notes);
    if let Response::Crashed(_, lines) = reply {
        lines.extend(
            prober
                .program
                .sanitize(std::slice::from_ref(case))
                .await?
                .into_iter()
                .flat_map(|it| it.words),
        );
    } else if culprit.is_none() && !prober.is_late() {
        warnings.extend(
            prober.program.sanitize(std::slice::from_ref(case)).await?.map(Warning::Sanitizer),
        );
    }
    Ok(())
}

/// The leftover line without which `case` is answered correctly.
async fn guilty_leftover<R: Runner>(
    program: &mut R,
    case: &Case,
) -> Result<Option<Culprit>, R::Error> {
    let Some(source) = program.source().cloned() else { return Ok(None) };
    for (removal, culprit) in source.outline.leftovers(program.is_function()) {
        let helps = program.substitute(Some(&source.without(removal))).await?
            && case.is_answered_by(&program.ask(case, RunMode::Probe).await?);
        program.substitute(None).await?;
        if helps {
            return Ok(Some(culprit));
        }
    }
    Ok(None)
}
