//! Lists the shortest solutions.

use rustc_hash::FxHashSet;

use super::game::{Routes, shortest_routes};
use super::graph::WIN;
use crate::geometry::Move;
use crate::order::sort_by_key;
use crate::puzzle::Puzzle;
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
    let Some(routes) = shortest_routes(puzzle, budget)? else {
        return Ok(Solutions::default());
    };
    let Some(length) = routes.graph.length.filter(|&length| length <= budget.max_moves) else {
        return Ok(Solutions::default());
    };
    if length == 0 {
        return Ok(Solutions { routes: vec![Vec::new()], is_capped: false });
    }
    walk(&routes, length, cap, budget)
}

fn walk(
    Routes { graph, robots }: &Routes,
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
    let mut route: Vec<(Move, Option<u16>)> = Vec::new();
    let mut stack: Vec<_> = onward(0).map(|edge| (0, edge)).collect();
    let mut steps = 0usize;
    while let Some((depth, edge)) = stack.pop() {
        steps += 1;
        let memory = (6 * tried.len() + MOVE_BYTES * found.routes.len())
            .saturating_mul(length as usize + 16);
        // A step takes time in proportion to the length.
        match steps.is_multiple_of(1 + (1 << 16) / length as usize) {
            true => budget.check(length, graph.memory.saturating_add(memory))?,
            false => budget.check_memory(length, graph.memory.saturating_add(memory))?,
        }
        // A win has no position, and needs none: the last slide ends on the target.
        let end = robots
            .as_ref()
            .and_then(|robots| robots.get(edge.to as usize))
            .map(|cells| cells[usize::from(edge.play.robot)]);
        route.truncate(depth);
        route.push((edge.play, end));
        if robots.is_some() {
            let mut by_robot = route.clone();
            sort_by_key(&mut by_robot, |(play, _)| play.robot);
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
