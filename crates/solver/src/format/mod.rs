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

mod answers;
mod cells;
mod decode;
mod entry;
mod error;
mod finder;
mod game;
mod json;
mod level;
#[doc(hidden)]
pub mod link;
mod moves;
mod names;
mod options;
mod passage;
mod plain;
mod posed;
mod reader;
mod sections;
mod settings;
mod source;
mod stream;
mod tidy;
mod tiled;
mod words;

#[doc(hidden)]
pub use decode::decode;
#[doc(hidden)]
pub use entry::Claim;
pub use entry::Entry;
pub use error::ReadError;
pub use game::id::write as write_game_id;
pub use json::game::write as write_json;
pub use moves::read_moves;
pub use names::NAMES;
pub use reader::{Reader, read, read_text};
pub use tiled::write::TiledMap;

pub use crate::multi::picture::write as write_picture;
pub use crate::multi::tiles::physical_board;
