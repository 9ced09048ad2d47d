//! The requests that change a puzzle by hand. Each gives a sound puzzle or is refused.

use ricochet_solver::{Edit, Kind, Puzzle, Size};
use serde::Deserialize;

use super::code::{self, Position};
use super::reply::Answer;
use crate::fault::Fault;
use crate::options::Parsed;

#[derive(Deserialize)]
pub(super) struct EditRequest {
    #[serde(flatten)]
    position: Position,
    edit: Edit,
}

pub(super) fn edit(EditRequest { position, edit }: &EditRequest) -> Result<Answer, Fault> {
    let mut puzzle = code::decode(&position.puzzle)?;
    if let Edit::Size { rows, columns } = *edit {
        code::check_size(Size::new(rows, columns))?;
    } else if let Edit::NextRound { .. } = edit {
        puzzle = position.replay(&puzzle)?.1.next_round().unwrap_or(puzzle.clone());
    }
    Ok(start_of(&puzzle.edit(edit)?))
}

#[derive(Deserialize)]
pub(super) struct BlankRequest {
    kind: Parsed<Kind>,
    size: Size,
}

/// A board with nothing on it but its pieces and its goal.
pub(super) fn blank(ask: &BlankRequest) -> Result<Answer, Fault> {
    code::check_size(ask.size)?;
    Ok(start_of(&Puzzle::blank(ask.kind.0, ask.size)?))
}

fn start_of(puzzle: &Puzzle) -> Answer {
    Answer::json(&Position { puzzle: code::encode(puzzle), moves: Vec::new() })
}
