//! What a request is answered with.

use ricochet_messages::Spelling;
use ricochet_solver::Cell;
use serde::Serialize;

use super::words::{Worded, capitalised, in_each};
use crate::fault::Fault;
use crate::jobs::solve::Invalid;

pub struct Answer {
    pub status: u16,
    pub media_type: &'static str,
    pub body: Vec<u8>,
}

/// The command's JSON for a fault, and what the page needs to show it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Refused {
    #[serde(flatten)]
    invalid: Invalid,
    pub(super) text: Worded,
    cell: Option<Cell>,
    /// The line's text before the column, and from it on.
    excerpt: Option<(String, String)>,
}

impl From<Fault> for Refused {
    fn from(fault: Fault) -> Refused {
        Refused {
            invalid: Invalid::new(&fault, Spelling::Keyword),
            text: in_each(|voice| {
                format!(
                    "{}. {}.",
                    capitalised(&fault.summary(voice)),
                    capitalised(&fault.fix(voice))
                )
            }),
            cell: fault.cell,
            excerpt: fault.place.clone().map(|place| (place.before, place.after)),
        }
    }
}

impl Answer {
    pub(super) fn json(value: &impl Serialize) -> Answer {
        let body = serde_json::to_vec(value).expect("replies have text keys");
        Answer { status: 200, media_type: "application/json", body }
    }

    pub fn fault(status: u16, fault: impl Into<Fault>) -> Answer {
        Answer { status, ..Answer::json(&Refused::from(fault.into())) }
    }
}
