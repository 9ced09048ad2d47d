//! What a person should know beside the verdict.

use std::time::Duration;

use ricochet_messages::{Message, message};

use super::boards::Stage;

/// What a sanitizer said, and the line of the solution that it said it of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Complaint {
    pub line: Option<usize>,
    pub kind: String,
    pub words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// It passed, but not all the boards of this stage were tried.
    Incomplete {
        stage: Stage,
        tried: usize,
        count: usize,
    },
    /// So many boards failed, but not in a fresh process.
    Unconfirmed(usize),
    NearLimit {
        spent: Duration,
        allowed: Duration,
    },
    Sanitizer(Complaint),
    /// The newest C++ standard under which it compiles.
    OldStandard(&'static str),
    NotClang,
    /// CPython took longer than this, and PyPy went on.
    RanAsPypy(Duration),
    FailsAsPypy,
    MayPassAsPypy,
    Unexamined,
    NoTimeForLine,
    /// The time limit left no time to wait for a late answer.
    Hurried,
    /// A given test whose stated output is not the right one.
    WrongTest {
        name: String,
        stated: String,
        right: String,
    },
}

impl Warning {
    pub fn sentence(&self) -> Message {
        match self {
            Warning::Incomplete { stage, tried, count } => {
                let stage = stage.description();
                message!(warning_incomplete, tried, count, stage)
            }
            Warning::Unconfirmed(count) => message!(warning_unconfirmed, count),
            Warning::NearLimit { spent, allowed } => {
                let (spent, allowed) =
                    (format!("{:.1}", spent.as_secs_f64()), allowed.as_secs_f64());
                message!(warning_near_limit, spent, allowed)
            }
            Warning::Sanitizer(Complaint { line, kind, .. }) => {
                message!(warning_sanitizer, line = line.unwrap_or(0), kind)
            }
            Warning::OldStandard(standard) => message!(warning_old_standard, standard),
            Warning::NotClang => message!(warning_not_clang),
            Warning::RanAsPypy(time) => {
                let seconds = time.as_secs_f64();
                message!(warning_ran_as_pypy, seconds)
            }
            Warning::FailsAsPypy => message!(warning_fails_as_pypy),
            Warning::MayPassAsPypy => message!(warning_may_pass_as_pypy),
            Warning::Hurried => message!(warning_hurried),
            Warning::NoTimeForLine => message!(warning_no_time_for_line),
            Warning::Unexamined => message!(warning_unexamined),
            Warning::WrongTest { name, stated, right } => {
                message!(warning_wrong_test, name, stated, right)
            }
        }
    }
}
