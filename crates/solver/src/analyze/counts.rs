//! Counts of solutions and of positions, and the effort.

use num_bigint::BigUint;

use crate::families::{Puzzle, with_board};
use crate::family::Family;
use crate::family::graph::{Depth, Graph};
use crate::search::{Budget, Stop};

/// A number of solutions, which can exceed any integer type. It prints in decimal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl From<u64> for Count {
    fn from(number: u64) -> Count {
        Count(number.into())
    }
}

impl std::fmt::Display for Count {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// A puzzle's shortest routes, found once for both [`count`] and [`effort`].
pub struct ShortestRoutes<'a> {
    puzzle: &'a Puzzle,
    graph: Option<Graph>,
}

impl std::fmt::Debug for ShortestRoutes<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("ShortestRoutes").finish_non_exhaustive()
    }
}

#[allow(missing_docs, reason = "each is the function of its name")]
impl<'a> ShortestRoutes<'a> {
    pub fn new(puzzle: &'a Puzzle, budget: &Budget<'_>) -> Result<ShortestRoutes<'a>, Stop> {
        let budget = &budget.max_moves(u32::MAX);
        let graph = with_board!(puzzle, board => match board.shortest_game(budget)? {
            Some(game) => Some(Graph::explore(&game, Depth::ToFirstWin, budget)?.0),
            None => None,
        });
        Ok(ShortestRoutes { puzzle, graph })
    }

    pub fn count(&self, budget: &Budget<'_>) -> Result<Count, Stop> {
        let count = self.graph.as_ref().map(|graph| graph.count_shortest(budget));
        Ok(Count(count.transpose()?.unwrap_or_default()))
    }

    pub fn effort(&self, budget: &Budget<'_>) -> Result<Option<f64>, Stop> {
        let Some(graph) = &self.graph else { return Ok(None) };
        with_board!(self.puzzle, board => super::effort::measure(board, graph, budget))
    }
}

/// The moves that a player who tries at random expects to spend, or `None` if no moves win.
///
/// The player knows the shortest length, and pays so many moves for each try from the start. Each
/// move is any of the legal ones, but never to the position before or to one that was on offer
/// there. So a forced corridor has the effort of its length, and a fork doubles it.
///
/// It is computed, not sampled, to ten digits that are the same on every machine. It ends at 10³⁰⁰.
///
/// # Errors
/// The budget ran out.
pub fn effort(puzzle: &Puzzle, budget: &Budget<'_>) -> Result<Option<f64>, Stop> {
    ShortestRoutes::new(puzzle, budget)?.effort(budget)
}

/// How many move lists of the shortest length win.
///
/// # Errors
/// The budget ran out.
pub fn count(puzzle: &Puzzle, budget: &Budget<'_>) -> Result<Count, Stop> {
    ShortestRoutes::new(puzzle, budget)?.count(budget)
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
    let graph =
        with_board!(puzzle, board => Graph::explore(&board.game(budget)?, Depth::Whole, budget)?.0);
    Ok(Census { reachable: graph.depths.len() as u64, dead_ends: graph.dead_ends() as u64 })
}
