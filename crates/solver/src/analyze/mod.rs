//! Facts about a puzzle beyond one shortest solution.
//!
//! ```
//! use ricochet_solver::{Budget, Puzzle, analyze, single::Board};
//!
//! let puzzle = Puzzle::Single(Board::from_rows(["R..", "...", "..G"])?);
//! let budget = Budget::default();
//! assert_eq!(analyze::count_shortest(&puzzle, &budget)?, "2");
//! assert_eq!(analyze::census(&puzzle, &budget)?.reachable, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod distances;
pub(crate) mod game;
pub(crate) mod graph;
mod reason;
mod solutions;

pub use distances::{Rest, distances};
use graph::Extent;
pub use reason::{Explanation, Reason, explain};
pub use solutions::{Solutions, solutions};

use crate::{Budget, Puzzle, Stop};

/// How many move lists of the shortest length win, in decimal. It can exceed any integer type.
///
/// # Errors
/// The budget ran out.
pub fn count_shortest(puzzle: &Puzzle, budget: &Budget<'_>) -> Result<String, Stop> {
    let routes = game::shortest_routes(puzzle, &budget.max_moves(u32::MAX))?;
    routes.map_or(Ok("0".into()), |routes| Ok(routes.graph.count_shortest(budget)?.to_string()))
}

/// Counts of the positions in which play goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// Those that play can reach, the start included.
    pub reachable: u64,
    /// Those of them that can no longer win.
    pub dead_ends: u64,
}

/// Counts every position. Robots are told apart, and so are a finisher's axes under must-turn.
///
/// # Errors
/// The budget ran out, as it will for four robots on the physical board.
pub fn census(puzzle: &Puzzle, budget: &Budget<'_>) -> Result<Census, Stop> {
    let graph = game::explore(puzzle, Extent::Everything, budget)?;
    let dead_ends = graph.can_win().iter().filter(|&&can_win| !can_win).count();
    Ok(Census { reachable: graph.depths.len() as u64, dead_ends: dead_ends as u64 })
}
