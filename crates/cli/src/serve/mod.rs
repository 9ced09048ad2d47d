//! The page, and [`handle`], which answers its requests. It uses nothing else of the command.
//!
//! Nothing is kept between requests: each names its puzzle by a [`code`], and the moves played.

mod code;
mod edit;
mod files;

mod search;
mod view;

use ricochet_solver::format::ReadError;
use ricochet_solver::render::TooLarge;
use ricochet_solver::{BoardError, Budget, Cell};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) media_type: &'static str,
    pub(crate) body: Vec<u8>,
}

impl Reply {
    /// The reply to a request that is not served at all.
    pub(crate) fn refusal(status: u16, message: &str, fix: &str) -> Reply {
        Refusal::new(message, fix).reply(status)
    }

    fn json(status: u16, value: &Value) -> Reply {
        Reply { status, media_type: "application/json", body: value.to_string().into_bytes() }
    }
}

/// Why a request has no answer: `message`, `fix` and any place, as the page shows them.
struct Refusal(Value);

impl Refusal {
    fn new(message: impl std::fmt::Display, fix: &str) -> Refusal {
        Refusal(json!({"message": format!("{message}"), "fix": fix}))
    }

    /// Gives it a name under which the page has it in each language.
    fn named(mut self, name: &str) -> Refusal {
        self.0["name"] = name.into();
        self
    }

    fn reply(self, status: u16) -> Reply {
        Reply::json(status, &json!({"error": self.0}))
    }
}

impl From<BoardError> for Refusal {
    fn from(error: BoardError) -> Refusal {
        let mut refusal = Refusal::new(error.message(), error.fix());
        refusal.0["cell"] = error.cell().map(cell).into();
        refusal
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Refusal {
        let mut refusal = Refusal::new(error.message(), error.fix());
        refusal.0["place"] =
            json!({"line": error.line(), "column": error.column(), "excerpt": error.excerpt()});
        refusal
    }
}

impl From<TooLarge> for Refusal {
    fn from(error: TooLarge) -> Refusal {
        Refusal::new(error, "choose another kind of picture")
    }
}

/// Whether a request for `path` may use up its whole budget.
pub(crate) fn is_search(path: &str) -> bool {
    matches!(path, "/api/solve" | "/api/analyze" | "/api/generate")
}

/// Answers one request. It touches no file, socket or clock, and `budget` bounds any search.
///
/// What the user can mend is an `error` under status 200. Other statuses mean a faulty client.
pub(crate) fn handle(method: &str, path: &str, body: &[u8], budget: &Budget<'_>) -> Reply {
    let data = |value: Value| Reply::json(200, &value);
    match (method, path) {
        ("POST", "/api/read") => answer(body, |ask| code::read(&ask).map(data)),
        ("POST", "/api/edit") => answer(body, |ask| edit::edit(&ask).map(data)),
        ("POST", "/api/view") => answer(body, |ask| view::view(&ask, budget).map(data)),
        ("POST", "/api/picture") => answer(body, |ask| view::picture(&ask, budget)),
        ("POST", "/api/tiles") => answer(body, |ask| view::tiles(&ask).map(data)),
        ("POST", "/api/solve") => answer(body, |ask| search::solve(&ask, budget).map(data)),
        ("POST", "/api/analyze") => answer(body, |ask| search::analyze(&ask, budget).map(data)),
        ("POST", "/api/generate") => answer(body, |ask| search::generate(&ask, budget).map(data)),
        _ => files::find(path).filter(|_| matches!(method, "GET" | "HEAD")).unwrap_or_else(|| {
            Reply::refusal(404, "there is no such page", "open the address that was printed")
        }),
    }
}

fn answer<Ask: DeserializeOwned>(
    body: &[u8],
    work: impl FnOnce(Ask) -> Result<Reply, Refusal>,
) -> Reply {
    match serde_json::from_slice(body) {
        Ok(ask) => work(ask).unwrap_or_else(|refusal| refusal.reply(200)),
        Err(error) => Refusal::new(error, "reload the page").reply(400),
    }
}

fn cell(cell: Cell) -> Value {
    json!([cell.row, cell.column])
}
