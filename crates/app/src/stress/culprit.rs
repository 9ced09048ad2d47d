//! The likely cause of a failure.

use ricochet_messages::{Message, message};

use super::mistakes::Mistakes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    Mistakes(Mistakes),
    Redirect { line: usize },
    TestCall { line: usize },
    IdleFunction,
    NoAnswer,
    IgnoresInput,
    SameAnswer,
    ExtraOutput,
    NotANumber,
    MissesNone,
    MissingRoute,
    SpacedRoute,
    ReversedRoute,
    WrongLetters,
    Duplicates,
    EveryPath,
    NeverEnds,
    Endless,
}

impl Culprit {
    pub(super) fn line(self) -> Option<usize> {
        if let Culprit::Redirect { line } | Culprit::TestCall { line } = self {
            Some(line)
        } else {
            None
        }
    }

    pub fn sentence(self) -> Message {
        match self {
            Culprit::Mistakes(mistakes) => mistakes.sentence(),
            Culprit::Redirect { line } => {
                message!(culprit_redirect, line)
            }
            Culprit::TestCall { line } => {
                message!(culprit_test_call, line)
            }
            Culprit::IdleFunction => message!(culprit_idle_function),
            Culprit::NoAnswer => message!(culprit_no_answer),
            Culprit::IgnoresInput => message!(culprit_ignores_input),
            Culprit::SameAnswer => message!(culprit_same_answer),
            Culprit::ExtraOutput => message!(culprit_extra_output),
            Culprit::NotANumber => message!(culprit_not_a_number),
            Culprit::MissesNone => message!(culprit_misses_none),
            Culprit::MissingRoute => message!(culprit_missing_route),
            Culprit::SpacedRoute => message!(culprit_spaced_route),
            Culprit::ReversedRoute => message!(culprit_reversed_route),
            Culprit::WrongLetters => message!(culprit_wrong_letters),
            Culprit::Duplicates => message!(culprit_duplicates),
            Culprit::EveryPath => message!(culprit_every_path),
            Culprit::Endless => message!(culprit_endless),
            Culprit::NeverEnds => message!(culprit_never_ends),
        }
    }
}
