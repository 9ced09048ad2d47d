//! One piece on ice, among walls, exits, arrows, crates and other [tiles](Tile), in any characters or numbers.
//!
//! ```
//! use ricochet_solver::{Budget, Direction::*, Outcome, ice::Board};
//!
//! let legend = "wall=# start=S exit=E grip=x pit=O".parse()?;
//! let board = Board::from_rows([
//!     "S.x.O",
//!     "#...#",
//!     "..E..",
//! ], &legend)?;
//! assert_eq!(board.solve(&Budget::default()), Outcome::Solved(vec![Right, Down]));
//! # Ok::<(), ricochet_solver::BoardError>(())
//! ```
//!
//! [`format::Reader::legend`](crate::format::Reader::legend) reads levels from files.

#![expect(clippy::wildcard_enum_match_arm, reason = "most code here singles out a few tiles")]

pub(crate) mod board;
mod design;
mod edit;
mod family;
mod fixtures;
mod game;
pub(crate) mod legend;
pub(crate) mod look;
mod mechanism;
mod needs;
mod path;
mod positions;
mod roles;
mod rules;
mod search;
pub(crate) mod tile;
mod walk;

pub use board::Board;
#[doc(hidden)]
pub use edit::TOOLS;
pub use legend::Legend;
pub use path::Path;
pub use tile::Tile;

pub use crate::family::position::End;
pub use crate::geometry::Edge;
