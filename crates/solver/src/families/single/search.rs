//! Breadth-first search over runs of floor, from both ends.
//!
//! Every cell of a run has the same two stops, its ends, so a run is expanded once. After a slide,
//! only a turn leads anywhere new: going back reaches the other end, which the previous move could
//! have reached too. A shortest route is therefore a chain of runs that alternate between the axes.
//!
//! The two [`Front`]s grow a whole layer at a time. If no run is marked by both after `n` layers in
//! all, every route has at least `n` moves, so the first run that they share gives a shortest one.

use super::board::Board;
use super::front::{Break, Entry, Front, Lines, Side};
use super::large::Large;
use super::small::{self, Small};
use crate::family::reason::{Explanation, Reason};
use crate::geometry::{Axis, Direction};
use crate::grid::simd::dispatch;
use crate::grid::{Spare, pages, with_spare};
use crate::search::{Budget, Outcome, Stop};

/// A backward layer is taken if it is this many times narrower, since its runs cost more.
const BACKWARD_COST: usize = 3;

type Queues = [Vec<Entry>; 2];

thread_local!(static SMALL: Spare<Box<(Small, Queues)>> = const { Spare::new(None) });

impl Board {
    /// Finds a shortest route, in time linear in the size of the board.
    pub fn solve(&self, budget: &Budget<'_>) -> Outcome<Direction> {
        solve(self, budget).into()
    }
}

fn solve(board: &Board, budget: &Budget<'_>) -> Result<Outcome<Direction>, Stop> {
    let size = board.size();
    if !has_backstop(board) {
        return Ok(Outcome::Unsolvable);
    }
    budget.check_memory(1, Large::memory(size))?;
    match size.rows.max(size.columns) < small::SIDE {
        true => solve_small(board, budget),
        false => solve_large(board, budget),
    }
}

/// It takes too little time and memory to be worth watching.
fn solve_small(board: &Board, budget: &Budget<'_>) -> Result<Outcome<Direction>, Stop> {
    let budget = budget.unwatched();
    with_spare(&SMALL, |spare| {
        let (small, queues) = &mut **spare;
        dispatch(
            #[inline(always)]
            |_| meet([small.load(&board.obstacles); 2], queues, board, &budget),
        )
    })
}

pub(super) fn solve_large(board: &Board, budget: &Budget<'_>) -> Result<Outcome<Direction>, Stop> {
    // Room for what a random board needs, so that a queue seldom moves. It costs nothing until it is used.
    let cells = board.size().area() as usize;
    let room = if cells < 1 << 23 { cells / 16 } else { (cells / 4).min(1 << 23) };
    let mut queues = [room, room / 4].map(|room| pages::with_capacity(room).unwrap_or_default());
    let mut large = Large::new(&board.obstacles);
    dispatch(
        #[inline(always)]
        |_| meet(large.lines(), &mut queues, board, budget),
    )
}

#[inline(always)]
fn meet(
    lines: [impl Lines; 2],
    [ahead, behind]: &mut Queues,
    board: &Board,
    budget: &Budget<'_>,
) -> Result<Outcome<Direction>, Stop> {
    let mut forward = Front::new(lines, board.start, ahead);
    let mut backward = Front::new(lines, board.goal, behind);
    let outcome = grow(&mut forward, &mut backward, board, budget);
    budget.count(forward.runs() + backward.runs());
    outcome
}

#[inline(always)]
fn grow<L: Lines>(
    forward: &mut Front<'_, L>,
    backward: &mut Front<'_, L>,
    board: &Board,
    budget: &Budget<'_>,
) -> Result<Outcome<Direction>, Stop> {
    for length in 0.. {
        let at_least = length.max(1);
        if at_least > budget.max_moves {
            return Ok(Outcome::OverLimit);
        } else if length > 1 && (forward.width() == 0 || backward.width() == 0) {
            break;
        }
        let goes_back =
            length == 0 || (length > 1 && BACKWARD_COST * backward.width() < forward.width());
        let other = if goes_back { forward.memory() } else { backward.memory() };
        let check = |queue| budget.check(at_least, Large::memory(board.size()) + other + queue);
        let result = match (goes_back, length) {
            (true, 0) => backward.begin(Side::Backward, &check),
            (false, 1) => forward.begin(Side::Forward, &check),
            (true, _) => backward.advance(Side::Backward, &check),
            (false, _) => forward.advance(Side::Forward, &check),
        };
        let (axis, there, back) = match result {
            Ok(()) => continue,
            Err(Break::Stopped(stop)) => return Err(stop),
            Err(Break::Met(axis, entry)) if goes_back => (axis, forward.find(axis, entry), entry),
            Err(Break::Met(axis, entry)) => (axis, entry, backward.find(axis, entry)),
        };
        let mut stops = Vec::with_capacity(length as usize + 1);
        forward.trace(axis, there, &mut stops);
        stops.reverse();
        backward.trace(axis, back, &mut stops);
        let moves = stops.windows(2).map(|pair| pair[0].direction_to(pair[1]));
        return Ok(Outcome::Solved(moves.collect()));
    }
    Ok(Outcome::Unsolvable)
}

/// Whether an obstacle or the edge lies beside the goal. Nothing else can stop the robot there.
fn has_backstop(board: &Board) -> bool {
    Direction::ALL.iter().any(|&direction| board.is_blocked(board.goal.step(direction)))
}

/// Why an unsolvable board is so, and every cell on which the robot can rest, in reading order.
pub(super) fn explain(board: &Board, budget: &Budget<'_>) -> Result<Explanation, Stop> {
    let size = board.size();
    let held = Large::memory(size) + size.area() as usize / 8;
    budget.check_memory(1, held)?;
    let check = |queue| budget.check(1, held + queue);
    let (mut large, mut queue) = (Large::new(&board.obstacles), Vec::new());
    let lines = large.lines();
    let mut front = Front::new(lines, board.start, &mut queue);
    let mut rests = vec![0u64; size.area().div_ceil(64) as usize];
    let mut result = front.begin(Side::Forward, &check);
    while front.width() > 0 {
        if let Err(Break::Stopped(stop)) = result {
            return Err(stop);
        }
        let cells = front.ends().chain([board.start]).map(|cell| size.index(cell));
        cells.for_each(|at| rests[at / 64] |= 1 << (at % 64));
        result = front.advance(Side::Forward, &check);
    }
    let is_crossed = Axis::BOTH.into_iter().any(|axis| {
        let lines = lines[axis as usize];
        lines.mark(lines.last(lines.index(axis, board.goal)), Side::Forward) == Some(false)
    });
    let reason = match is_crossed {
        _ if !has_backstop(board) => Reason::NoBackstop,
        true => Reason::SlidesOver,
        false => Reason::NeverArrives,
    };
    drop((large, queue));
    let words = rests.iter().enumerate().filter(|(_, word)| **word != 0);
    let stops = words.flat_map(|(at, word)| {
        (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| 64 * at + bit)
    });
    Ok(Explanation { reason, stops: stops.map(|at| size.cell(at)).collect() })
}
