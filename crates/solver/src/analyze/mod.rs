//! Facts about a puzzle beyond one shortest solution.
//!
//! ```
//! use ricochet_solver::{Budget, Puzzle, analyze, single::Board};
//!
//! let puzzle = Puzzle::Single(Board::from_rows(["R..", "...", "..G"])?);
//! let budget = Budget::default();
//! assert_eq!(analyze::count(&puzzle, &budget)?.to_u64(), Some(2));
//! assert_eq!(analyze::census(&puzzle, &budget)?.reachable, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod counts;
mod distances;
mod effort;
mod reason;
mod solutions;

#[doc(hidden)]
pub use counts::ShortestRoutes;
pub use counts::{Census, Count, census, count, effort};
pub use distances::{Rest, distances};
pub use reason::explain;
#[doc(hidden)]
pub use reason::explain_proven;
pub use solutions::{Solutions, solutions};

pub use crate::family::reason::{Explanation, Reason};
