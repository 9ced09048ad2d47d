//! One robot, which must come to rest on the goal (Programmers 169199).
//!
//! ```
//! use ricochet_solver::{Budget, Cell, Direction::*, Outcome, single::Board};
//!
//! let board = Board::from_rows([
//!     "R..D",
//!     "....",
//!     "D.G.",
//! ])?;
//! assert_eq!(board.play(board.start(), Right), Cell::new(0, 2));
//! assert_eq!(board.solve(&Budget::default()), Outcome::Solved(vec![Right, Down]));
//! # Ok::<(), ricochet_solver::BoardError>(())
//! ```

mod board;
mod design;
mod family;
mod front;
mod large;
mod search;
mod small;
#[cfg(test)]
mod tests;
mod tiny;

pub use board::Board;
pub(crate) use board::LEGEND;
