//! Breadth-first search over runs of floor, from both ends.
//!
//! Every cell of a run has the same two stops, its ends, so a run is expanded once. After a slide,
//! only a turn leads anywhere new: going back reaches the other end, which the previous move could
//! have reached too. A shortest route is therefore a chain of runs that alternate between the axes.
//!
//! The two [`Front`]s grow a whole layer at a time. If no run is marked by both after `n` layers in
//! all, every route has at least `n` moves, so the first run that they share gives a shortest one.

use super::Board;
use super::front::{Front, Marks, Side};
use crate::grid::simd::dispatch;
use crate::grid::{Axis, Slides};
use crate::{Budget, Cell, Direction, Outcome, Stop};

/// A backward layer is taken if it is this many times narrower, since its entries cost more.
const BACKWARD_COST: usize = 3;

pub(super) fn solve(board: &Board, budget: &Budget<'_>) -> Result<Outcome<Direction>, Stop> {
    if !has_backstop(board) {
        return Ok(Outcome::Unsolvable);
    }
    budget.check_memory(1, Marks::memory(board.size()))?;
    let slides = Slides::new(&board.obstacles);
    let mut marks = Marks::new(&slides);
    let mut forward = Front::new(&slides, Side::Forward, board.start);
    let mut backward = Front::new(&slides, Side::Backward, board.goal);
    dispatch(
        #[inline(always)]
        |_| {
            for layers in 0.. {
                let at_least = layers.max(1);
                if at_least > budget.max_moves {
                    return Ok(Outcome::OverLimit);
                }
                let goes_back = layers == 0
                    || (layers > 1 && BACKWARD_COST * backward.width() < forward.width());
                let (front, other) =
                    if goes_back { (&mut backward, &forward) } else { (&mut forward, &backward) };
                if front.width() == 0 {
                    break;
                }
                let held = Marks::memory(board.size()) + other.memory();
                if let Some((axis, index)) = front.advance(&mut marks, budget, at_least, held)? {
                    let mut stops = Vec::with_capacity(layers as usize + 1);
                    forward.trace(axis, index, &mut stops);
                    stops.reverse();
                    backward.trace(axis, index, &mut stops);
                    return Ok(Outcome::Solved(
                        stops.windows(2).map(|pair| pair[0].direction_to(pair[1])).collect(),
                    ));
                }
            }
            Ok(Outcome::Unsolvable)
        },
    )
}

/// Whether an obstacle or the edge lies beside the goal. Nothing else can stop the robot there.
fn has_backstop(board: &Board) -> bool {
    Direction::ALL.iter().any(|&direction| board.is_blocked(board.goal.step(direction)))
}

/// Why the robot cannot rest on the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    NoBackstop,
    SlidesOver,
    NeverArrives,
}

/// Why an unsolvable board is so, and every cell on which the robot can rest, in reading order.
pub(crate) fn explain(board: &Board, budget: &Budget<'_>) -> Result<(Miss, Vec<Cell>), Stop> {
    let (size, slides) = (board.size(), Slides::new(&board.obstacles));
    budget.check_memory(1, Marks::memory(size))?;
    let (mut marks, mut front) =
        (Marks::new(&slides), Front::new(&slides, Side::Forward, board.start));
    while front.width() > 0 {
        front.advance(&mut marks, budget, 1, Marks::memory(size))?;
    }
    let miss = match Axis::BOTH.into_iter().any(|axis| marks.has(&slides, axis, board.goal)) {
        _ if !has_backstop(board) => Miss::NoBackstop,
        true => Miss::SlidesOver,
        false => Miss::NeverArrives,
    };
    drop(marks);
    let mut rests = vec![0u64; size.area().div_ceil(64) as usize];
    front.cells().map(|cell| size.index(cell)).for_each(|at| rests[at / 64] |= 1 << (at % 64));
    drop(front);
    let words = rests.iter().enumerate().filter(|(_, word)| **word != 0);
    let stops = words.flat_map(|(at, word)| {
        (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| 64 * at + bit)
    });
    Ok((miss, stops.map(|at| size.cell(at)).collect()))
}
