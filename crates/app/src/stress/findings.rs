//! What came of testing a solution.

use super::line::Evidence;
use super::line::place::Place;
use super::prober::Observation;
use ricochet_messages::{Message, message};
use ricochet_solver::Problem;

use super::boards::Stage;
use super::case::Case;
use super::clue::Clue;
use super::culprit::Culprit;
use super::response::Response;
use super::warning::Warning;

pub struct Findings {
    pub problem: &'static Problem,
    pub seed: u64,
    pub tried: Vec<(Stage, usize)>,
    /// The time ran out before some stage had all its boards.
    pub is_cut_short: bool,
    /// Failures that a fresh process did not repeat.
    pub unconfirmed: usize,
    pub warnings: Vec<Warning>,
    pub failure: Option<Failure>,
    /// Each of the given tests that was tried.
    pub marks: Vec<Mark>,
    /// Every reply so far, if a failure has been examined.
    pub(super) notes: Vec<Observation>,
}

pub struct Failure {
    pub case: Case,
    pub reply: Response,
    pub culprit: Option<Culprit>,
    pub clues: Vec<Clue>,
    pub evidence: Evidence,
}

impl Failure {
    pub(super) fn new(case: Case, reply: Response) -> Failure {
        Failure { case, reply, culprit: None, clues: Vec::new(), evidence: Evidence::default() }
    }

    /// The line to look at first. A departure has none: the line that queues a position is seldom the one that got it wrong.
    pub fn line(&self) -> Option<usize> {
        let Evidence { repair, place, .. } = &self.evidence;
        repair
            .as_ref()
            .map(|it| it.line)
            .or(self.culprit.and_then(Culprit::line))
            .or(place.as_ref().map(Place::line))
    }

    /// `Line 37:  nby -= dx[d]`.
    fn quoted_line(&self) -> Option<Message> {
        let line = self.line()?;
        let code = self.evidence.source.lines().nth(line - 1)?.trim().replace('\t', " ");
        Some(message!(stress_line, line, code = String::from_iter(code.chars().take(200))))
    }

    /// The mistake that a repair has confirmed, or else the one that its answers point to.
    pub fn mistake(&self) -> Option<Message> {
        self.evidence
            .repair
            .as_ref()
            .and_then(|it| it.cause.clone())
            .or(self.culprit.map(Culprit::sentence))
    }

    /// The line, and the few sentences that explain it best.
    pub fn account(&self) -> (Option<Message>, Vec<Message>) {
        let Evidence { repair, place, departure, .. } = &self.evidence;
        let is_confirmed = repair.as_ref().is_some_and(|it| it.cause.is_some());
        let seen = departure.is_some() || matches!(place, Some(Place::Loop(_)));
        let mistake = self.mistake().filter(|_| is_confirmed || repair.is_none() || !seen);
        let mut rest = self.observations();
        if repair.is_some() || mistake.is_some() && !self.reply.is_exhausted() {
            rest.retain(|it| self.clues.iter().all(|clue| clue.sentence() != *it));
        }
        (self.quoted_line(), mistake.into_iter().chain(rest).collect())
    }

    /// What was seen in the source, and then what its answers show, as far as that adds anything.
    pub fn observations(&self) -> Vec<Message> {
        let Evidence { repair, place, departure, .. } = &self.evidence;
        let place = place.iter().filter(|it| repair.is_none() || matches!(it, Place::Loop(_)));
        let seen = Vec::from_iter(
            place.map(Place::sentence).chain(departure.iter().map(|it| it.sentence.clone())),
        );
        let is_needless = |clue: &&Clue| {
            matches!(clue, Clue::Tally { .. }) && (repair.is_some() || !seen.is_empty())
        };
        seen.iter()
            .cloned()
            .chain(self.clues.iter().filter(|it| !is_needless(it)).map(Clue::sentence))
            .collect()
    }
}

/// How a solution did on one given test.
pub struct Mark {
    pub name: String,
    pub expected: String,
    /// What it did instead, if it failed.
    pub miss: Option<Response>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    WrongAnswer,
    TooSlow,
    Crashed,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        ["passed", "wrong-answer", "too-slow", "crashed"][self as usize]
    }

    /// The verdict on a program whose failing reply, if it has one, is `miss`.
    pub fn of(miss: Option<&Response>) -> Verdict {
        match miss {
            None => Verdict::Passed,
            Some(Response::Answer(_) | Response::Flooded(_)) => Verdict::WrongAnswer,
            Some(Response::OutOfTime(_)) => Verdict::TooSlow,
            Some(Response::Crashed(..) | Response::OutOfMemory(_)) => Verdict::Crashed,
        }
    }
}

impl Findings {
    pub(super) fn new(problem: &'static Problem, seed: u64) -> Findings {
        Findings {
            problem,
            seed,
            tried: Vec::new(),
            is_cut_short: false,
            unconfirmed: 0,
            warnings: Vec::new(),
            failure: None,
            marks: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub fn total(&self) -> usize {
        self.tried.iter().map(|stage| stage.1).sum()
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.failure.as_ref().map(|failure| &failure.reply))
    }

    /// Whether it left out boards that every pass should have tried.
    pub fn is_incomplete(&self) -> bool {
        self.warnings.iter().any(|it| matches!(it, Warning::Incomplete { .. }))
    }

    pub fn marks_passed(&self) -> usize {
        self.marks.iter().filter(|mark| mark.miss.is_none()).count()
    }
}
