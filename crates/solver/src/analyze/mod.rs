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

pub(crate) mod game;
pub(crate) mod graph;
mod reason;
mod solutions;

use graph::{Extent, Graph};
pub use reason::{Reason, reason};
use rustc_hash::FxHashSet;
pub use solutions::{Solutions, solutions};

use crate::multi::Motion;
use crate::{Budget, Cell, Puzzle, Stop, single};

/// A graph that holds every shortest route and, for the board game, the robots' cells in each position.
type Routes = (Graph, Option<Vec<[u16; 8]>>);

fn shortest_routes(puzzle: &Puzzle, budget: &Budget<'_>) -> Result<Option<Routes>, Stop> {
    Ok(Some(match puzzle {
        Puzzle::Single(board) => {
            (Graph::explore(&game::Single::new(board), Extent::ToFirstWin, budget)?.0, None)
        }
        Puzzle::Marbles(board) => {
            (Graph::explore(&game::Marbles::new(board), Extent::ToFirstWin, budget)?.0, None)
        }
        Puzzle::Multi(board) => {
            let motion = Motion::new(board);
            let Some(corridor) = board.all_routes(&motion, budget)? else { return Ok(None) };
            let (graph, positions) = Graph::explore(
                &game::Multi { motion: &motion, corridor: Some(&corridor) },
                Extent::ToFirstWin,
                budget,
            )?;
            (
                graph,
                Some(
                    positions
                        .iter()
                        .map(|position| std::array::from_fn(|robot| position.cell(robot)))
                        .collect(),
                ),
            )
        }
    }))
}

/// How many move lists of the shortest length win, in decimal. It can exceed any integer type.
///
/// # Errors
/// The budget ran out.
pub fn count_shortest(puzzle: &Puzzle, budget: &Budget<'_>) -> Result<String, Stop> {
    let routes = shortest_routes(puzzle, &budget.max_moves(u32::MAX))?;
    routes.map_or(Ok("0".into()), |(graph, _)| Ok(graph.count_shortest(budget)?.to_string()))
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
    let graph = match puzzle {
        Puzzle::Single(board) => {
            Graph::explore(&game::Single::new(board), Extent::Everything, budget)?.0
        }
        Puzzle::Marbles(board) => {
            Graph::explore(&game::Marbles::new(board), Extent::Everything, budget)?.0
        }
        Puzzle::Multi(board) => {
            Graph::explore(
                &game::Multi { motion: &Motion::new(board), corridor: None },
                Extent::Everything,
                budget,
            )?
            .0
        }
    };
    let dead_ends = graph.can_win().iter().filter(|&&can_win| !can_win).count();
    Ok(Census { reachable: graph.depths.len() as u64, dead_ends: dead_ends as u64 })
}

/// A cell on which the robot can rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rest {
    /// The cell.
    pub at: Cell,
    /// The fewest moves to it, which is the answer if the goal were there.
    pub moves: u32,
    /// The cell from which one such route makes its last move. The start gives itself.
    pub from: Cell,
    /// Whether play can reach it and then no longer win.
    pub is_dead_end: bool,
}

/// Every cell on which the robot can rest, nearest first. The last is the farthest place for a goal.
///
/// # Errors
/// The budget ran out.
pub fn distances(board: &single::Board, budget: &Budget<'_>) -> Result<Vec<Rest>, Stop> {
    let (graph, cells) = Graph::explore(&game::Single::new(board), Extent::Everything, budget)?;
    let dead_ends: FxHashSet<Cell> = cells
        .into_iter()
        .zip(graph.can_win())
        .filter(|(_, can_win)| !can_win)
        .map(|(cell, _)| cell)
        .collect();
    drop(graph);
    let (graph, cells) =
        Graph::explore(&game::Single::without_goal(board), Extent::Everything, budget)?;
    let rest = |(&at, &moves)| Rest { at, moves, from: at, is_dead_end: dead_ends.contains(&at) };
    let mut rests: Vec<Rest> = cells.iter().zip(&graph.depths).map(rest).collect();
    for from in graph.nodes().rev() {
        graph.onward(from).for_each(|edge| rests[edge.to as usize].from = cells[from]);
    }
    Ok(rests)
}
