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
    /// The codes that the puzzle had before, the newest first.
    #[serde(default)]
    earlier: Vec<String>,
}

pub(super) fn edit(EditRequest { position, edit, earlier }: &EditRequest) -> Result<Answer, Fault> {
    let mut puzzle = code::decode(&position.puzzle)?;
    if let Edit::Size { rows, columns } = *edit {
        code::check_size(Size::new(rows, columns))?;
    } else if let Edit::NextRound { .. } = edit {
        puzzle = position.replay(&puzzle)?.1.next_round().unwrap_or(puzzle.clone());
    }
    let mut edited = puzzle.edit(edit)?;
    if let (Edit::Block { .. }, Some(board)) = (edit, edited.as_multi()) {
        let earlier = Vec::from_iter(earlier.iter().map_while(|it| code::decode(it).ok()));
        let boards =
            Vec::from_iter([&puzzle].into_iter().chain(&earlier).map_while(Puzzle::as_multi));
        edited = Puzzle::Multi(board.uncovered(&boards)?);
    }
    Ok(Answer::json(&Position::start(&edited, position.limit)))
}

#[derive(Deserialize)]
pub(super) struct BlankRequest {
    kind: Parsed<Kind>,
    size: Size,
}

/// A board with nothing on it but its pieces and its goal.
pub(super) fn blank(ask: &BlankRequest) -> Result<Answer, Fault> {
    code::check_size(ask.size)?;
    Ok(Answer::json(&Position::start(&Puzzle::blank(ask.kind.0, ask.size)?, None)))
}
