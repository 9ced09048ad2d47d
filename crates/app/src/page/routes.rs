//! Which function answers which request.

use ricochet_messages::fault;
use ricochet_solver::Budget;
use serde::de::DeserializeOwned;

use super::reply::Answer;
use super::{Hunts, edit, open, search, site, view};
use crate::fault::Fault;

/// How long a request may take, so that quick ones never wait behind the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Quick,
    Search,
    /// A picture, or the next step of a hunt.
    Other,
}

impl Effort {
    pub fn of(path: &str) -> Effort {
        match path {
            "/api/solve" | "/api/analyze" | "/api/generate" => Effort::Search,
            "/api/picture" | "/api/test-begin" | "/api/test-resume" => Effort::Other,
            _ => Effort::Quick,
        }
    }
}

#[derive(Default)]
pub struct Core {
    hunts: Hunts,
}

impl Core {
    /// Answers an HTTP request, for a file or a route.
    pub fn handle(&self, method: &str, path: &str, body: &[u8], budget: &Budget<'_>) -> Answer {
        match (method, path.strip_prefix("/api/")) {
            ("POST", Some("picture")) => picture(body, budget),
            ("POST", Some(route)) if route.starts_with("test-") => self.hunts.answer(route, body),
            ("POST", Some(route)) => answer(route, body, budget),
            ("GET" | "HEAD", None) => site::find(path).unwrap_or_else(not_found),
            _ => not_found(),
        }
    }
}

/// Answers a request for `route`. `budget` bounds any search or drawing.
///
/// What the user can mend is `invalid` under status 200. Other statuses mean a faulty client.
pub fn answer(route: &str, body: &[u8], budget: &Budget<'_>) -> Answer {
    match route {
        "read" => parse(body, open::read),
        "link" => parse(body, |ask| open::link(&ask)),
        "edit" => parse(body, |ask| edit::edit(&ask)),
        "blank" => parse(body, |ask| edit::blank(&ask)),
        "view" => parse(body, |ask| view::view(&ask, budget)),
        "tiles" => parse(body, |ask| view::tiles(&ask)),
        "solve" => parse(body, |ask| search::solve(ask, budget)),
        "analyze" => parse(body, |ask| search::analyze(ask, budget)),
        "generate" => parse(body, |ask| search::generate(ask, budget)),
        _ => not_found(),
    }
}

/// Answers the route `picture`. It stands apart, so that the site can load its painter and font late.
pub fn picture(body: &[u8], budget: &Budget<'_>) -> Answer {
    parse(body, |ask| view::picture(&ask, budget))
}

pub(super) fn not_found() -> Answer {
    Answer::fault(404, fault!(no_such_page))
}

pub(super) fn parse<Ask: DeserializeOwned>(
    body: &[u8],
    work: impl FnOnce(Ask) -> Result<Answer, Fault>,
) -> Answer {
    match serde_json::from_slice(body) {
        Ok(ask) => work(ask).unwrap_or_else(|fault| Answer::fault(200, fault)),
        Err(error) => Answer::fault(400, fault!(bad_request, detail = error.to_string())),
    }
}
