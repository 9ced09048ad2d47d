//! Lists the shortest solutions.

use rustc_hash::FxHashSet;

use crate::families::{Puzzle, with_board};
use crate::family::Family;
use crate::family::graph::{Depth, Game, Graph, WIN};
use crate::geometry::{Cell, Move};
use crate::search::{Budget, Stop};

/// What a listed move is charged. It takes two bytes, and several times that once it is printed.
const MOVE_BYTES: usize = 16;

/// The shortest solutions of a puzzle, or the first few.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// The move lists.
    pub routes: Vec<Vec<Move>>,
    /// Whether there are more.
    pub is_capped: bool,
}

/// Up to `cap` shortest solutions.
///
/// In the board game, solutions in which each robot makes the same slides differ only in the order
/// of independent moves, and one stands for all.
///
/// # Errors
/// The budget ran out.
pub fn solutions(puzzle: &Puzzle, cap: usize, budget: &Budget<'_>) -> Result<Solutions, Stop> {
    with_board!(puzzle, board => list(board, cap, budget))
}

fn list<F: Family>(board: &F, cap: usize, budget: &Budget<'_>) -> Result<Solutions, Stop> {
    let Some(game) = board.shortest_game(budget)? else { return Ok(Solutions::default()) };
    let (graph, positions) = Graph::explore(&game, Depth::ToFirstWin, budget)?;
    // A win has no position, and needs none: the last slide ends on the target.
    let end =
        |to: u32, piece: u8| positions.get(to as usize).map(|&it| game.cell(it, piece.into()));
    match graph.length.filter(|&length| length <= budget.max_moves) {
        None => Ok(Solutions::default()),
        Some(0) => Ok(Solutions { routes: vec![Vec::new()], is_capped: false }),
        Some(length) => walk(&graph, F::MOVES_NAME_A_PIECE.then_some(&end), length, cap, budget),
    }
}

/// Where a piece is in the position with some number.
type EndOf<'a> = &'a dyn Fn(u32, u8) -> Option<Cell>;

/// With `end_of`, routes in which each piece makes the same slides count as one.
fn walk(
    graph: &Graph,
    end_of: Option<EndOf<'_>>,
    length: u32,
    cap: usize,
    budget: &Budget<'_>,
) -> Result<Solutions, Stop> {
    let is_on = graph.on_shortest();
    let onward = |from: u32| {
        graph.onward(from as usize).rev().filter(|edge| edge.to == WIN || is_on[edge.to as usize])
    };
    let mut found = Solutions::default();
    // Each robot's slides so far. Two orders of the same slides have the same futures.
    let mut tried = FxHashSet::default();
    let mut route: Vec<(Move, Option<Cell>)> = Vec::new();
    let mut stack: Vec<_> = onward(0).map(|edge| (0, edge)).collect();
    let mut steps = 0usize;
    while let Some((depth, edge)) = stack.pop() {
        steps += 1;
        let memory = (16 * tried.len() + MOVE_BYTES * found.routes.len())
            .saturating_mul(length as usize + 16);
        // A step takes time in proportion to the length.
        match steps.is_multiple_of(1 + (1 << 16) / length as usize) {
            true => budget.check(length, graph.memory.saturating_add(memory))?,
            false => budget.check_memory(length, graph.memory.saturating_add(memory))?,
        }
        let end = end_of.and_then(|end_of| end_of(edge.to, edge.play.robot));
        route.truncate(depth);
        route.push((edge.play, end));
        if end_of.is_some() {
            let mut by_robot = route.clone();
            by_robot.sort_by_key(|(play, _)| play.robot);
            if !tried.insert(by_robot) {
                continue;
            }
        }
        if edge.to != WIN {
            stack.extend(onward(edge.to).map(|edge| (depth + 1, edge)));
        } else if found.routes.len() < cap {
            found.routes.push(route.iter().map(|step| step.0).collect());
        } else {
            found.is_capped = true;
            break;
        }
    }
    Ok(found)
}
