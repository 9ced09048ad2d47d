//! Where play stands, and what a move does to that.

use ricochet_messages::{Language, Message, message};
use serde::Serialize;

use crate::geometry::Cell;

/// All that play has changed. Equal positions have the same futures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) pieces: Vec<Cell>,
    /// Whatever else the rules remember, in the family's own terms.
    pub(crate) history: Vec<u32>,
    pub(crate) state: State,
    pub(crate) end: End,
}

impl Position {
    pub(crate) fn new(pieces: Vec<Cell>) -> Position {
        Position { pieces, history: Vec::new(), state: State::Playing, end: End::Rest }
    }

    /// Moves `piece` straight `to` a cell.
    pub(crate) fn slide(&mut self, piece: usize, to: Cell) -> Slide {
        Slide {
            piece,
            path: vec![std::mem::replace(&mut self.pieces[piece], to), to],
            is_pushed: false,
        }
    }
}

/// How play stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum State {
    /// Neither won nor lost.
    Playing,
    /// The right robot rests on its goal, the red marble has fallen alone, or the piece is on an exit.
    Won,
    /// The blue marble or the piece on ice has fallen, or that piece slides for ever.
    Lost,
}

impl State {
    pub(crate) fn won_if(is_won: bool) -> State {
        if is_won { State::Won } else { State::Playing }
    }
}

/// How a move ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// The piece comes to rest. On a goal, it has won.
    Rest,
    /// It enters an exit, and has won.
    Exit,
    /// It enters a pit, and has lost.
    Pit,
    /// It falls off the edge, and has lost.
    Edge,
    /// It slides for ever, so it has lost.
    Never,
}

/// The way that one piece went in one move. A portal, or an edge that wraps, ends one and begins another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Slide {
    /// Which piece, as an index into [`Play::pieces`](crate::Play::pieces).
    pub piece: usize,
    /// Its start, any cells at which it was deflected, and its end.
    pub path: Vec<Cell>,
    /// It is not the piece that went this way, but a crate that it struck.
    pub is_pushed: bool,
}

/// A move that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
#[non_exhaustive]
pub enum Illegal {
    /// The move names a robot that the board lacks.
    NoSuchRobot,
    /// A marble has fallen, or the piece on ice has lost or left by an exit.
    Over,
    /// The slide would end on a diagonal barrier, or never end.
    Barrier,
    /// Under no-rebound, the robot's previous move ended on the same axis.
    Rebound,
    /// Under no-rebound, the robot would not move at all.
    Standstill,
}

impl Illegal {
    /// Why the move is not allowed.
    pub fn message(self, language: Language) -> String {
        self.wording().word(language)
    }

    #[doc(hidden)]
    pub fn wording(self) -> Message {
        match self {
            Illegal::NoSuchRobot => message!(illegal_robot),
            Illegal::Over => message!(play_is_over),
            Illegal::Barrier => message!(illegal_barrier),
            Illegal::Rebound => message!(illegal_rebound),
            Illegal::Standstill => message!(illegal_standstill),
        }
    }
}
