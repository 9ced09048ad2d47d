//! Gives a program one board at a time, and calls no reply a failure until it has been repeated.

use std::time::Duration;

use ricochet_messages::{Message, message};

use super::boards::Stage;
use super::case::Case;
use super::dialect::Dialect;
use super::findings::{Findings, Verdict};
use super::prober::Observation;
use super::response::Response;
use super::runner::{RunMode, Runner, allowed, timed};
use super::warning::Warning;

/// The most replies that are kept for explaining a failure.
const MOST_NOTES: usize = 5000;

/// What the hunt is doing.
#[derive(Clone, Copy)]
pub enum Step {
    Trying { stage: Stage, number: usize, count: usize },
    Confirming,
    Examining,
    Sanitizing,
    Tracing,
    Repairing { number: usize, count: usize },
    Verifying,
}

impl Step {
    pub fn message(self) -> Message {
        match self {
            Step::Trying { stage, number, count } => {
                let stage = stage.description();
                message!(step_trying, number, count, stage)
            }
            Step::Confirming => message!(step_confirming),
            Step::Examining => message!(step_examining),
            Step::Tracing => message!(step_tracing),
            Step::Repairing { number, count } => message!(step_repairing, number, count),
            Step::Verifying => message!(step_verifying),
            Step::Sanitizing => message!(step_sanitizing),
        }
    }
}

#[derive(Default)]
pub(super) struct Trial {
    pub(super) notes: Vec<Observation>,
    /// It has needed longer than a probe waits, and been right.
    is_slow: bool,
    slowest: Duration,
    unconfirmed: usize,
    /// When all must be over, and whether that has cut a wait short.
    end: Option<Duration>,
    is_hurried: bool,
}

impl Trial {
    pub(super) fn until(end: Option<Duration>) -> Trial {
        Trial { end, ..Trial::default() }
    }

    /// The program's reply to `case`, if that is a failure.
    pub(super) async fn miss<R: Runner>(
        &mut self,
        program: &mut R,
        case: &Case,
        show: &impl Fn(Step),
    ) -> Result<Option<Response>, R::Error> {
        // A short first wait spares a program that hangs from being waited for twice in full.
        let mode = if self.is_slow { RunMode::Usual } else { RunMode::Probe };
        let (mut reply, mut spent) = timed(program, case, mode).await?;
        let wait = RunMode::Afresh.patience(allowed(program, case.problem), case);
        if reply.is_late() && self.end.is_some_and(|end| program.now() + wait > end) {
            self.is_hurried = true;
        } else if !case.is_answered_by(&reply) {
            show(Step::Confirming);
            let was_late = reply.is_late();
            (reply, spent) = timed(program, case, RunMode::Afresh).await?;
            if case.is_answered_by(&reply) {
                self.is_slow |= was_late;
                self.unconfirmed += usize::from(!was_late);
            }
        }
        let note = Observation::sample(case.clone(), reply);
        let miss = (!note.is_right).then(|| note.reply.clone());
        if note.is_right {
            self.slowest = self.slowest.max(spent);
        }
        if self.notes.len() < MOST_NOTES || !note.is_right {
            self.notes.push(note);
        }
        Ok(miss)
    }

    /// Adds the warnings that the whole run has earned.
    pub(super) fn conclude(&self, program: &impl Runner, findings: &mut Findings) {
        let (problem, verdict) = (findings.problem, findings.verdict());
        let (spent, allowed) = (self.slowest, allowed(program, problem));
        let warnings = &mut findings.warnings;
        warnings.extend(program.warnings());
        if self.unconfirmed > 0 {
            warnings.push(Warning::Unconfirmed(self.unconfirmed));
        }
        warnings.extend(self.is_hurried.then_some(Warning::Hurried));
        // A faster interpreter ends no endless loop.
        let is_endless =
            findings.failure.as_ref().is_some_and(|it| it.reply.is_late() && it.case.is_tiny());
        warnings.retain(|it| !is_endless || *it != Warning::FailsAsPypy);
        let is_near = verdict == Verdict::Passed && spent > allowed / 2;
        warnings.extend(is_near.then_some(Warning::NearLimit { spent, allowed }));
        let has_tried_pypy =
            warnings.iter().any(|it| matches!(it, Warning::RanAsPypy(_) | Warning::FailsAsPypy));
        if (is_near || verdict == Verdict::TooSlow && !is_endless)
            && !has_tried_pypy
            && problem.call == ricochet_solver::Call::Program
            && program.outline().is_some_and(|outline| outline.dialect == Dialect::Python)
        {
            warnings.push(Warning::MayPassAsPypy);
        }
        findings.unconfirmed = self.unconfirmed;
    }
}
