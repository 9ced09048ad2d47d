//! The requests that open a puzzle: a paste, and a link.

use ricochet_messages::fault;
use serde::{Deserialize, Serialize};

use super::reply::{Answer, Refused};
use super::{code, link};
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

/// A pasted link opens as [`link()`] does.
pub(super) fn read(ReadRequest { text, mut options }: ReadRequest) -> Result<Answer, Fault> {
    let reading: Reading = options.take()?;
    options.finish()?;
    if let Some(fragment) = link::find(&text) {
        return follow(fragment);
    }
    let mut entries = reading.reader()?.read(&text);
    let count = entries.len();
    let puzzle = reading.admit(entries.swap_remove(0))?.puzzle;
    code::check_size(puzzle.size())?;
    Ok(Answer::json(&Opened {
        puzzle: code::encode(&puzzle),
        moves: Moves(&puzzle, &[]),
        count,
        warning: None,
    }))
}

#[derive(Deserialize)]
pub(super) struct LinkRequest {
    link: String,
}

/// The position in a link. If only its moves are damaged, its puzzle and a `warning`.
pub(super) fn link(request: &LinkRequest) -> Result<Answer, Fault> {
    follow(&request.link)
}

fn follow(fragment: &str) -> Result<Answer, Fault> {
    let position = link::read(fragment)?;
    let puzzle = code::decode(&position.puzzle).map_err(|_| fault!(bad_link))?;
    let moves = position.replay(&puzzle).ok().map(|played| played.0);
    let warning = moves.is_none().then(|| Fault::from(fault!(bad_link_moves)).into());
    let moves = Moves(&puzzle, moves.as_deref().unwrap_or_default());
    Ok(Answer::json(&Opened { puzzle: code::encode(&puzzle), moves, count: 1, warning }))
}
