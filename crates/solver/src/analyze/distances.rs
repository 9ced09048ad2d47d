//! The moves that one robot needs to stop on each cell.

use rustc_hash::FxHashSet;

use crate::families::{Puzzle, with_board};
use crate::family::Family;
use crate::family::graph::{Depth, Game, Graph, WIN};
use crate::geometry::Cell;
use crate::search::{Budget, Stop};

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
    /// Whether play can reach it, and can then never win, whatever it has changed on the way.
    pub is_dead_end: bool,
}

/// Every cell on which the robot can rest, nearest first. The last is the farthest place for a goal.
/// Goals are passed over, but an exit ends play. `None` for a family with several pieces.
///
/// # Errors
/// The budget ran out.
pub fn distances(puzzle: &Puzzle, budget: &Budget<'_>) -> Result<Option<Vec<Rest>>, Stop> {
    with_board!(puzzle, board => rests(board, budget))
}

/// The whole graph of a game of one piece, and the cell of each position.
fn map(game: &impl Game, budget: &Budget<'_>) -> Result<(Graph, Vec<Cell>), Stop> {
    let (graph, positions) = Graph::explore(game, Depth::Whole, budget)?;
    Ok((graph, positions.into_iter().map(|at| game.cell(at, 0)).collect()))
}

fn rests(board: &impl Family, budget: &Budget<'_>) -> Result<Option<Vec<Rest>>, Stop> {
    let Some(open) = board.game_without_goal(budget)? else { return Ok(None) };
    let dead_ends: FxHashSet<Cell> = {
        let (graph, cells) = map(&board.game(budget)?, budget)?;
        let mut dead_ends = FxHashSet::from_iter(cells.iter().copied());
        cells
            .iter()
            .zip(graph.can_win())
            .filter(|it| it.1)
            .for_each(|it| _ = dead_ends.remove(it.0));
        dead_ends
    };
    let (graph, cells) = map(&open, budget)?;
    let rest = |(&at, &moves)| Rest { at, moves, from: at, is_dead_end: dead_ends.contains(&at) };
    let mut rests: Vec<Rest> = cells.iter().zip(&graph.depths).map(rest).collect();
    for from in graph.nodes().rev() {
        graph
            .onward(from)
            .filter(|edge| edge.to != WIN)
            .for_each(|edge| rests[edge.to as usize].from = cells[from]);
    }
    // Where play changes the level, a cell has many positions.
    let mut seen = FxHashSet::default();
    rests.retain(|rest| seen.insert(rest.at));
    Ok(Some(rests))
}
