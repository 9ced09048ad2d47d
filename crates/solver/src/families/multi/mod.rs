//! Several robots and walls between cells: the board game Ricochet Robots.
//!
//! ```
//! use ricochet_solver::multi::{Board, Setup, Target};
//! use ricochet_solver::{Budget, Cell, Size};
//!
//! // Red can stop on the middle cell only if blue stands behind it.
//! let target = Target { at: Cell::new(0, 1), robot: Some("red".into()), shape: None };
//! let mut setup = Setup::new(Size::new(2, 3), target);
//! setup.robots = vec![("red".into(), Cell::new(0, 0)), ("blue".into(), Cell::new(1, 2))];
//! assert_eq!(Board::new(setup)?.solve(&Budget::default()).length(), Some(2));
//! # Ok::<(), ricochet_solver::BoardError>(())
//! ```

mod board;
mod bound;
mod census;
mod corridor;
mod design;
mod edit;
mod family;
mod lanes;
mod letters;
mod look;
mod matrix;
pub(crate) mod picture;
mod position;
mod search;
mod setup;
mod solve;
#[cfg(test)]
mod tests;
pub(crate) mod tiles;

pub use board::Board;
pub(crate) use letters::Letters;
pub use setup::{Barrier, MAX_ROBOTS, MAX_SIDE, Setup, Shape, Target};
pub(crate) use setup::{COLOURS, NOWHERE};
