//! The requests that open puzzles: a paste, and a link.

use ricochet_messages::fault;
use ricochet_messages::message;
use ricochet_solver::Budget;
use ricochet_solver::format::{self, Entry};
use serde::{Deserialize, Serialize};

use super::code::{self, Position};
use super::reply::{Answer, Refused};
use super::words::{Worded, as_sentence};
use crate::fault::Fault;
use crate::jobs::solve;
use crate::options::{Options, Reading};
use crate::stress::source::{Source, pattern};

/// So many puzzles of a paste are listed.
const MOST_LISTED: usize = 500;

#[derive(Deserialize)]
pub(super) struct ReadRequest {
    text: String,
    #[serde(flatten)]
    options: Options,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Paste {
    /// It is a solution, whatever boards stand in it.
    is_code: bool,
    /// The first of its `count` puzzles.
    puzzles: Vec<Listed>,
    count: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(super) enum Listed {
    Opened(Opened),
    Refused(Refused),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Opened {
    position: Position,
    name: Option<String>,
    stated: Option<i64>,
    /// What was left out of it.
    notes: Vec<Worded>,
}

pub(super) fn read(ReadRequest { text, mut options }: ReadRequest) -> Result<Answer, Fault> {
    let mut reading: Reading = options.take()?;
    options.finish()?;
    let has_logic =
        pattern(r"(?m)^\s*(def |function |(for|while) ?\(|(for|while) .*:\s*$)|\breturn\b.*;");
    if has_logic.is_match(&text) && Source::of_text(String::new(), &text, None).is_ok() {
        return Ok(Answer::json(&Paste { is_code: true, puzzles: Vec::new(), count: 0 }));
    }
    let entries = reading.reader()?.read_text(&text);
    let count = entries.len();
    let list = |found: Result<Entry, _>| {
        // The page shows what AtCoder expects of a level with no goal.
        reading.explores = matches!(&found, Ok(Entry { claim: Some(_), .. }));
        reading
            .admit(found)
            .and_then(open)
            .map_or_else(|it| Listed::Refused(it.into()), Listed::Opened)
    };
    let puzzles = entries.into_iter().take(MOST_LISTED).map(list).collect();
    Ok(Answer::json(&Paste { is_code: false, puzzles, count }))
}

#[derive(Deserialize)]
pub(super) struct LinkRequest {
    link: String,
}

/// The end of the page's own address, which nothing but a link can be.
pub(super) fn link(request: &LinkRequest) -> Result<Answer, Fault> {
    match format::read_text(&request.link).swap_remove(0) {
        Ok(entry) if request.link.starts_with("#v") => Ok(Answer::json(&open(entry)?)),
        Err(error) if error.code() == "newer-link" => Err(fault!(newer_link).into()),
        _ => Err(fault!(bad_link).into()),
    }
}

/// If only a link's moves are damaged, it gives the puzzle and a note.
fn open(entry: Entry) -> Result<Opened, Fault> {
    code::check_size(entry.puzzle.size())?;
    // The page itself compares only a number of moves.
    let checked = entry
        .claim
        .as_ref()
        .and_then(|_| solve::Request::default().run(&entry, &Budget::default()).ok()?.stated);
    let Entry { puzzle, played, max_moves, name, stated, mut notes, .. } = entry;
    notes.extend(
        checked
            .filter(|it| !it.is_right())
            .map(|it| message!(mismatch, stated = it.stated, answer = it.answer)),
    );
    // The note that a link's moves are left out is for the command.
    let mut notes =
        Vec::from_iter(notes.iter().filter(|it| it.id() != "note-link-moves").map(as_sentence));
    let position = Position {
        moves: Vec::from_iter(played.map(String::from)),
        ..Position::start(&puzzle, max_moves)
    };
    let moves = position.replay(&puzzle).ok().map(|played| played.0);
    notes.extend(moves.is_none().then(|| Refused::from(Fault::from(fault!(bad_link_moves))).text));
    Ok(Opened {
        position: position.after(&puzzle, &moves.unwrap_or_default()),
        name,
        stated,
        notes,
    })
}
