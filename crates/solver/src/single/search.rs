//! Breadth-first search over runs of floor rather than over cells.
//!
//! Every cell of a run has the same two stops, its ends, so a run is expanded once. After a slide,
//! only a turn leads anywhere new: going back reaches the other end, which the previous move could
//! have reached too. Routes therefore alternate between the axes, and so does the queue:
//!
//! ```text
//! pass     0     1        2        3
//! queue    H0    V0 V1    H1 H2    V2 V3    (H2: cells two moves away, about to slide horizontally)
//! ```
//!
//! Each pass expands one stretch and thereby writes the next. No later pass holds a shallower cell,
//! so the first cell found in a run that ends on the goal gives a shortest route. The queue is
//! kept, and the route is read back from it, so no distances or parents are stored.

use super::Board;
use crate::grid::simd::dispatch;
use crate::grid::{Axis, Slides};
use crate::{Budget, Cell, Direction, Outcome, Stop};

/// Queue entries between two looks at the budget.
const STRIDE: usize = 1 << 14;

pub(super) fn solve(board: &Board, budget: &Budget<'_>) -> Result<Outcome<Direction>, Stop> {
    if !has_backstop(board) {
        return Ok(Outcome::Unsolvable);
    }
    dispatch(
        #[inline(always)]
        |_| Flood::new(board, budget)?.run(board, budget),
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
    let mut flood = Flood::new(board, budget)?;
    flood.run(board, &budget.max_moves(u32::MAX))?;
    let crosses =
        |axis| flood.has_seen(axis, flood.slides.run(axis, flood.slides.index(axis, board.goal)).0);
    let miss = match Axis::BOTH.into_iter().any(crosses) {
        _ if !has_backstop(board) => Miss::NoBackstop,
        true => Miss::SlidesOver,
        false => Miss::NeverArrives,
    };
    let size = board.size();
    let mut rests = vec![0u64; size.area().div_ceil(64) as usize];
    for pass in 0..flood.passes.len() - 1 {
        for &index in flood.stretch(pass) {
            let at = size.index(flood.slides.cell(axis_of(pass), index));
            rests[at / 64] |= 1 << (at % 64);
        }
    }
    drop(flood);
    let words = rests.iter().enumerate().filter(|(_, word)| **word != 0);
    let stops = words.flat_map(|(at, word)| {
        (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| 64 * at + bit)
    });
    Ok((miss, stops.map(|at| size.cell(at)).collect()))
}

fn axis_of(pass: usize) -> Axis {
    if pass.is_multiple_of(2) { Axis::Horizontal } else { Axis::Vertical }
}

struct Flood<'a> {
    slides: Slides<'a>,
    /// A bit for the first cell of each expanded run: the rows' plane, then the columns'.
    seen: Vec<u64>,
    /// Cells, each as an index in the plane along which it will slide. The tail is spare room.
    queue: Vec<u32>,
    /// Where each pass's stretch of the queue begins, and where the last one ends.
    passes: Vec<u32>,
}

impl<'a> Flood<'a> {
    #[inline(always)]
    fn new(board: &'a Board, budget: &Budget<'_>) -> Result<Flood<'a>, Stop> {
        budget.check_memory(1, board.size().area() as usize / 4)?;
        let slides = Slides::new(&board.obstacles);
        let words = Axis::BOTH.map(|axis| slides.plane(axis).end().div_ceil(64));
        let mut queue = vec![0; (board.size().area() as usize / 2).clamp(16, 4096)];
        queue[0] = slides.index(Axis::Horizontal, board.start);
        queue[1] = slides.index(Axis::Vertical, board.start);
        let mut passes = Vec::with_capacity(32);
        passes.extend([0, 1]);
        Ok(Flood { slides, seen: vec![0; words[0] + words[1]], queue, passes })
    }

    #[inline(always)]
    fn seen_offset(&self, axis: Axis) -> usize {
        axis as usize * self.slides.plane(Axis::Horizontal).end().div_ceil(64)
    }

    #[inline(always)]
    fn has_seen(&self, axis: Axis, first: u32) -> bool {
        self.seen[self.seen_offset(axis) + first as usize / 64] >> (first % 64) & 1 == 1
    }

    #[inline(always)]
    fn stretch(&self, pass: usize) -> &[u32] {
        &self.queue[self.passes[pass] as usize..self.passes[pass + 1] as usize]
    }

    #[inline(always)]
    fn run(&mut self, board: &Board, budget: &Budget<'_>) -> Result<Outcome<Direction>, Stop> {
        let winning_run = |axis| {
            let goal = self.slides.index(axis, board.goal);
            let (first, last) = self.slides.run(axis, goal);
            (goal == first || goal == last).then_some(first)
        };
        let winning = [winning_run(Axis::Horizontal), winning_run(Axis::Vertical)];
        let (mut head, mut tail) = (0, 2);
        let mut next_check = STRIDE;
        for pass in 0.. {
            let (axis, end) = (axis_of(pass), self.passes[pass + 1] as usize);
            let at_least = pass.max(1) as u32;
            if head == end {
                break;
            } else if at_least > budget.max_moves {
                return Ok(Outcome::OverLimit);
            }
            while head < end {
                let stop = end.min(head + STRIDE);
                let room = tail + 2 * (stop - head);
                if room > self.queue.len() || head >= next_check {
                    let room = self.queue.len().max(room + tail.min(STRIDE));
                    let memory = 4 * (room + self.passes.len()) + 16 * self.seen.len();
                    if head >= next_check {
                        next_check = head + STRIDE;
                        budget.check(at_least, memory)?;
                    }
                    budget.check_memory(at_least, memory)?;
                    self.queue.resize(room, 0);
                }
                tail = self.expand(axis, head..stop, tail);
                head = stop;
            }
            self.passes.push(tail as u32);
            if winning[axis as usize].is_some_and(|first| self.has_seen(axis, first)) {
                let route = self.route(board, pass);
                let fits = route.len() <= budget.max_moves as usize;
                return Ok(if fits { Outcome::Solved(route) } else { Outcome::OverLimit });
            }
        }
        Ok(Outcome::Unsolvable)
    }

    /// Queues both ends of each new run among `entries`, and returns the queue's new tail.
    #[inline(always)]
    fn expand(&mut self, axis: Axis, entries: std::ops::Range<usize>, tail: usize) -> usize {
        let offset = self.seen_offset(axis);
        let seen = &mut self.seen[offset..];
        let (plane, across) = (self.slides.plane(axis), self.slides.plane(axis.other()).shift);
        let (queued, room) = self.queue.split_at_mut(tail);
        let room = room.as_chunks_mut().0;
        let mut runs = 0;
        // Half the entries are in runs already seen, at random. Writing all of them and keeping
        // the new ones avoids a branch that no processor could predict.
        for &index in &queued[entries] {
            let (before, after) = plane.reach(index);
            let (line, position) = plane.split(index);
            let turned = position << across | line;
            room[runs] = [turned - (before << across), turned + (after << across)];
            let first = index - before;
            let word = &mut seen[first as usize / 64];
            runs += (!*word >> (first % 64) & 1) as usize;
            *word |= 1 << (first % 64);
        }
        tail + 2 * runs
    }

    /// Walks back from the goal. The first entry of a pass that lies in a run is the one that expanded it.
    #[inline(always)]
    fn route(&self, board: &Board, last_pass: usize) -> Vec<Direction> {
        let mut route = Vec::with_capacity(last_pass + 1);
        let mut to = self.slides.index(axis_of(last_pass), board.goal);
        for pass in (0..=last_pass).rev() {
            let axis = axis_of(pass);
            let (first, last) = self.slides.run(axis, to);
            let is_in_run = |index: &u32| index.wrapping_sub(first) <= last - first;
            // Whole chunks are tested without branching, which the compiler turns into vector code.
            let (chunks, _) = self.stretch(pass).as_chunks::<16>();
            let skipped = chunks
                .iter()
                .take_while(|chunk| !chunk.iter().fold(false, |hit, at| hit | is_in_run(at)))
                .count();
            let from = self.stretch(pass)[16 * skipped..].iter().copied().find(is_in_run);
            let from = from.expect("the pass expanded this run");
            route.push(axis.direction(to > from));
            if from == self.slides.index(axis, board.start) {
                break;
            }
            to = self.slides.turn(axis, from);
        }
        route.reverse();
        route
    }
}
