//! Reads puzzles from text as people bring it, and moves as people type them.
//!
//! ```
//! use ricochet_solver::{Budget, format};
//!
//! let entries = format::read("print(solution(['R..D', '....', 'D.G.']))  # Output: 2");
//! let entry = entries[0].as_ref().unwrap();
//! assert_eq!(entry.stated, Some(2));
//! assert_eq!(entry.puzzle.solve(&Budget::default()).length(), Some(2));
//!
//! let error = format::read("R..\n.X.\n..G").remove(0).unwrap_err();
//! assert_eq!(error.to_string(), "line 2, column 2: unknown cell `X`");
//! ```

mod decode;
mod error;
mod game;
mod line;
mod lines;
mod moves;
mod notations;
mod paste;

pub use error::ReadError;
pub use game::drawing::write as write_picture;
pub use game::id::write as write_game_id;
pub use game::json::write as write_json;
pub(crate) use game::swerc::{fits as fits_swerc, write as write_swerc};
pub use game::tiles::physical_board;
pub(crate) use game::{drawing, tiles};
pub use moves::read_moves;

use crate::Puzzle;

/// A puzzle, and what its input said about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle itself.
    pub puzzle: Puzzle,
    /// The line on which it begins, from 1.
    pub line: u64,
    /// The answer that the input gives; -1 for "no solution".
    pub stated: Option<i64>,
    /// The move limit that the input sets.
    pub max_moves: Option<u32>,
}

/// Every puzzle in `input`, in order, with an error in the place of each bad one. Never empty.
pub fn read(input: impl AsRef<[u8]>) -> Vec<Result<Entry, ReadError>> {
    Reader::default().read(input)
}

/// Reads an input piece by piece, in memory that does not grow with the number of puzzles.
#[derive(Default)]
pub struct Reader {
    wide: decode::Wide,
    lines: lines::Lines,
    notations: notations::Notations,
    is_done: bool,
}

impl std::fmt::Debug for Reader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("is_done", &self.is_done).finish_non_exhaustive()
    }
}

impl Reader {
    /// Puts the must-turn rule on every board-game puzzle.
    #[must_use]
    pub fn must_turn(mut self) -> Reader {
        self.notations.options.must_turn = true;
        self
    }

    /// Adds the barriers of tiles 12 to 15 to game IDs.
    #[must_use]
    pub fn diagonals(mut self) -> Reader {
        self.notations.options.diagonals = true;
        self
    }

    /// Replaces the target of every board-game puzzle: `red circle`, `vortex`, `3,4` or `blue 3,4`.
    #[must_use]
    pub fn target(mut self, target: &str) -> Reader {
        self.notations.options.target = Some(target.into());
        self
    }

    /// Reads the next bytes, and returns the puzzles that they complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Result<Entry, ReadError>> {
        self.take(bytes, false);
        std::mem::take(&mut self.notations.paste.found)
    }

    /// Reads the last bytes, and returns the remaining puzzles. An input without any gives an error.
    pub fn read(mut self, rest: impl AsRef<[u8]>) -> Vec<Result<Entry, ReadError>> {
        self.take(rest.as_ref(), true);
        self.notations.paste.found
    }

    /// Whether a fault has ended the input, so that more bytes would be ignored.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    fn take(&mut self, bytes: &[u8], is_last: bool) {
        if self.is_done {
            return;
        }
        let mut result = self.lines.feed(&self.wide.decode(bytes, is_last), &mut self.notations);
        if is_last {
            result = result
                .and_then(|()| self.lines.finish(&mut self.notations))
                .and_then(|()| self.notations.finish());
        }
        if let Err(error) = result {
            self.notations.paste.abort(error);
            self.is_done = true;
        }
    }
}
