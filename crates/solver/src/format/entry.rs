//! What the reader gives for each puzzle.

use thin_vec::ThinVec;

use crate::families::Puzzle;
use crate::ice;
use crate::judges::Problem;

/// A puzzle, and what its input said about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle itself.
    pub puzzle: Puzzle,
    /// The line on which it begins, from 1.
    pub line: u64,
    /// What the input calls it.
    pub name: Option<String>,
    /// The answer that the input gives; -1 for "no solution".
    pub stated: Option<i64>,
    /// The route that a JSON object stores under `moves`, for [`read_moves`](super::read_moves).
    pub moves: Option<String>,
    /// The move limit that the input sets.
    pub max_moves: Option<u32>,
    /// The level as it is written, if it was read with a legend. That may be a one-robot puzzle too.
    pub level: Option<Box<ice::Board>>,
    /// What the reader should be told of: things that were left out, or left unchecked.
    #[doc(hidden)]
    pub notes: ThinVec<ricochet_messages::Message>,
    /// The other keys of its JSON object.
    #[doc(hidden)]
    pub extras: ThinVec<(String, serde_json::Value)>,
    /// The moves that its link has played, which need not solve it.
    #[doc(hidden)]
    pub played: Option<Box<str>>,
    /// If it is one of many that differ only in their target, its place among them.
    #[doc(hidden)]
    pub round: Option<usize>,
    /// If its judge asks for something other than the fewest moves, that judge and any answer that is stated.
    #[doc(hidden)]
    pub claim: Option<Box<Claim>>,
    /// The caller chose another target, about which a stated answer says nothing.
    pub(super) is_retargeted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "it is hidden from the documents")]
pub struct Claim {
    pub problem: &'static Problem,
    pub output: Option<String>,
}

impl Entry {
    pub(super) fn new(puzzle: Puzzle, line: u64) -> Entry {
        Entry {
            puzzle,
            line,
            name: None,
            stated: None,
            moves: None,
            max_moves: None,
            level: None,
            notes: ThinVec::new(),
            extras: ThinVec::new(),
            played: None,
            round: None,
            claim: None,
            is_retargeted: false,
        }
    }

    /// Keeps `answer`, unless it has one or that was meant for another target.
    pub(super) fn state(&mut self, answer: Option<i64>) {
        self.stated = self.stated.or(answer.filter(|_| !self.is_retargeted));
    }
}

/// A puzzle that no input has said anything about.
impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Entry {
        Entry { level: puzzle.as_ice().cloned().map(Box::new), ..Entry::new(puzzle, 1) }
    }
}
