//! What came of testing a solution.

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
}

pub struct Failure {
    pub case: Case,
    pub reply: Response,
    pub culprit: Option<Culprit>,
    pub clues: Vec<Clue>,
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
