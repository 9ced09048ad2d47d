//! A position as the page holds it: the code of a puzzle, as in links, and the moves played.

use ricochet_messages::fault;
use ricochet_solver::format::link;
pub(super) use ricochet_solver::format::link::encode;
use ricochet_solver::{Move, Play, Puzzle, Size};
use serde::Deserialize;

use crate::fault::Fault;
use crate::jobs;

/// The most rows and columns on the page.
const LONGEST_SIDE: u32 = 100;
const MOST_MOVES: usize = 10_000;

pub(super) fn check_size(size: Size) -> Result<(), Fault> {
    match size.rows.max(size.columns) <= LONGEST_SIDE {
        true => Ok(()),
        false => Err(fault!(too_large, size, longest = LONGEST_SIDE).into()),
    }
}

pub(super) fn decode(code: &str) -> Result<Puzzle, Fault> {
    let puzzle = link::decode(code)?;
    check_size(puzzle.size())?;
    Ok(puzzle)
}

/// A puzzle's code, the moves played on it, and any limit on them that its input set.
#[derive(Debug, Deserialize, serde::Serialize, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Position {
    pub(super) puzzle: String,
    #[serde(default)]
    pub(super) moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(super) limit: Option<u32>,
}

impl Position {
    pub(super) fn start(puzzle: &Puzzle, limit: Option<u32>) -> Position {
        Position { puzzle: encode(puzzle), moves: Vec::new(), limit }
    }

    pub(super) fn after(self, puzzle: &Puzzle, moves: &[Move]) -> Position {
        Position {
            moves: moves.iter().map(|&step| puzzle.spell(step).to_string()).collect(),
            ..self
        }
    }

    /// The moves, and the play that they lead to.
    pub(super) fn replay<'a>(&self, puzzle: &'a Puzzle) -> Result<(Vec<Move>, Play<'a>), Fault> {
        let (moves, play) = jobs::replay(puzzle, &self.moves.join(" "))?;
        match moves.len() <= MOST_MOVES {
            true => Ok((moves, play)),
            false => Err(fault!(too_many_moves, most = MOST_MOVES).into()),
        }
    }
}
