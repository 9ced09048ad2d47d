//! Optimal solver for puzzles in which pieces slide until they hit something.
//!
//! | To | Use |
//! |---|---|
//! | get the judge's answer for one robot | [`solution`] |
//! | build a board and get its route | [`single`], [`marbles`], [`multi`], [`ice`] |
//! | read whatever someone pasted | [`format`](mod@format), which gives a [`Puzzle`] of any family |
//! | tell faults apart, or word them in Korean | [`ErrorKind`], [`Language`] |
//! | limit a search | [`Budget`] |
//! | play, count, make or draw levels | [`Play`], [`analyze`], [`generate`], [`render`] |
//!
//! The library never prints, opens a file or reads a clock, and starts threads only if a budget asks for them.

#![warn(missing_debug_implementations)]

pub mod analyze;
mod families;
mod family;
mod fault;
pub mod format;
pub mod generate;
mod geometry;
mod grid;
mod judges;
mod play;
mod puzzle;
pub mod render;
mod search;

pub use families::{Kind, Puzzle, ice, marbles, multi, single};
#[doc(hidden)]
pub use family::edit::{Edit, Side};
pub use family::position::{End, Illegal, Slide, State};
pub use fault::{BoardError, ErrorKind, Part};
pub use geometry::{Cell, Direction, MAX_CELLS, Move, Size};
#[doc(hidden)]
pub use judges::{Call, Letters, Recipe};
pub use judges::{Problem, Question};
pub use play::Play;
pub use ricochet_messages::Language;
pub use search::{Budget, Limit, Outcome, Progress, Stop};

/// The answer to Programmers 169199: the fewest moves that rest the robot on the goal, or -1.
///
/// ```
/// use ricochet_solver::solution;
///
/// assert_eq!(solution(["R..D", "....", "D.G."]), Ok(2));
/// assert_eq!(solution(["RG.", "...", "..."]), Ok(-1));
/// assert!(solution(["R..", "..."]).is_err());
/// ```
///
/// For the route itself, see [`single`].
///
/// # Errors
/// The rows are not a board, as for [`single::Board::from_rows`].
pub fn solution(board: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<i32, BoardError> {
    let outcome = single::Board::from_rows(board)?.solve(&Budget::default().memory(usize::MAX));
    Ok(outcome.length().map_or(-1, |length| length as i32))
}
