//! The requests that open a puzzle: a paste, and a link.

use ricochet_messages::fault;
use ricochet_solver::format::{self, Entry};
use serde::{Deserialize, Serialize};

use super::code::{self, Position};
use super::reply::{Answer, Refused};
use crate::fault::Fault;
use crate::jobs::Moves;
use crate::options::{Options, Reading};

#[derive(Deserialize)]
pub(super) struct ReadRequest {
    text: String,
    #[serde(flatten)]
    options: Options,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Opened<'a> {
    puzzle: String,
    moves: Moves<'a>,
    /// How many puzzles there were, of which this is the first.
    count: usize,
    warning: Option<Refused>,
}

pub(super) fn read(ReadRequest { text, mut options }: ReadRequest) -> Result<Answer, Fault> {
    let reading: Reading = options.take()?;
    options.finish()?;
    let mut entries = reading.reader()?.read_text(&text);
    let count = entries.len();
    open(reading.admit(entries.swap_remove(0))?, count)
}

#[derive(Deserialize)]
pub(super) struct LinkRequest {
    link: String,
}

/// The end of the page's own address, which nothing but a link can be.
pub(super) fn link(request: &LinkRequest) -> Result<Answer, Fault> {
    match format::read_text(&request.link).swap_remove(0) {
        Ok(entry) if request.link.starts_with("#v") => open(entry, 1),
        Err(error) if error.code() == "newer-link" => Err(fault!(newer_link).into()),
        _ => Err(fault!(bad_link).into()),
    }
}

/// If only a link's moves are damaged, it gives the puzzle and a `warning`.
fn open(Entry { puzzle, played, .. }: Entry, count: usize) -> Result<Answer, Fault> {
    code::check_size(puzzle.size())?;
    let position =
        Position { puzzle: code::encode(&puzzle), moves: Vec::from_iter(played.map(String::from)) };
    let moves = position.replay(&puzzle).ok().map(|played| played.0);
    let warning = moves.is_none().then(|| Fault::from(fault!(bad_link_moves)).into());
    let moves = Moves(&puzzle, moves.as_deref().unwrap_or_default());
    Ok(Answer::json(&Opened { puzzle: position.puzzle, moves, count, warning }))
}
