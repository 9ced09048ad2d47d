//! What a request is answered with.

use ricochet_solver::Language::{English, Korean};
use serde_json::{Value, json};

use crate::fault::Fault;
use crate::json;

/// The codes that the first release gave as `name`.
const NAMED: [&str; 6] = ["too-large", "bad-link", "illegal", "taken", "no-room", "no-level"];

pub struct Reply {
    pub status: u16,
    pub media_type: &'static str,
    pub body: Vec<u8>,
}

impl Reply {
    pub(super) fn json(status: u16, value: &Value) -> Reply {
        Reply { status, media_type: "application/json", body: value.to_string().into_bytes() }
    }

    pub fn fault(status: u16, fault: impl Into<Fault>) -> Reply {
        Reply::json(status, &json!({"error": details(&fault.into())}))
    }
}

/// A fault in both languages, so that the page can switch between them while it shows.
pub(super) fn details(fault: &Fault) -> Value {
    let mut details = json!({
        "code": fault.code,
        "message": fault.message.get(English),
        "fix": fault.fix.get(English),
        "cell": fault.cell.map(json::cell),
        "text": ([English, Korean].map(|language| {
            format!("{}. {}.", sentence(&fault.summary(language)), sentence(fault.fix.get(language)))
        })),
    });
    if let Some(place) = &fault.place {
        let excerpt = [&place.before, &place.after];
        details["place"] = json!({"line": fault.line, "column": place.column, "excerpt": excerpt});
    }
    if NAMED.contains(&fault.code) {
        details["name"] = fault.code.into();
    }
    details
}

/// `clause`, beginning with a capital.
pub(super) fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
