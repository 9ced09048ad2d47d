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
mod fault;
pub mod format;
pub mod generate;
mod geometry;
mod grid;
mod judges;
mod kind;
mod order;
mod play;
mod puzzle;
pub mod render;
mod search;
mod words;

pub use families::{ice, marbles, multi, single};
pub use fault::{BoardError, ErrorKind, Part};
pub use geometry::{Cell, Direction, MAX_CELLS, Move, Size};
pub use judges::{Problem, Question};
pub use kind::Kind;
pub use play::{Illegal, Play, Slide, State};
pub use puzzle::Puzzle;
pub use ricochet_messages::Language;
pub use search::{Budget, Limit, Outcome, Progress, Stop};

/// What `ricochet-app`, which pins this crate's version, needs beyond the API. Like everything that
/// is hidden from these documents, it can change in any release.
#[doc(hidden)]
pub mod unstable {
    pub use crate::judges::{Input, Judge};
    pub use crate::order::sort_by_key;
    pub use crate::words::{NAMES, name_in, next_round_label, plural, with_particle};
}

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
