//! Two marbles on a board that tilts (Baekjoon 13459, 13460, 15644 and 15653).
//!
//! ```
//! use ricochet_solver::{Budget, Direction::*, Outcome, marbles::Board};
//!
//! let board = Board::from_rows([
//!     "#####",
//!     "#RB.#",
//!     "#.O.#",
//!     "#####",
//! ])?;
//! assert_eq!(board.solve(&Budget::default()).length(), Some(2));
//! assert_eq!(board.solve(&Budget::default().max_moves(1)), Outcome::OverLimit);
//! # Ok::<(), ricochet_solver::BoardError>(())
//! ```

mod board;
mod design;
mod family;
mod search;
#[cfg(test)]
mod tests;

pub use board::Board;
pub(crate) use board::LEGEND;
