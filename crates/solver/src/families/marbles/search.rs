//! Breadth-first search over pairs of cells.
//!
//! Tilting back along the same axis gives what tilting that way would have given a move earlier,
//! falls included, so only the other axis is tried after each tilt.

use rustc_hash::FxHashSet;

use super::board::Board;
use crate::geometry::{Axis, Direction};
use crate::grid::simd::dispatch;
use crate::grid::{Plane, Slides, Spare, with_spare};
use crate::search::{Budget, Outcome, Stop};

/// New positions between two looks at the budget.
const STRIDE: usize = 1 << 12;

/// Red and blue after a tilt, as indices in the plane of its axis.
#[derive(Clone, Copy)]
pub(crate) struct Rolled {
    pub(crate) marbles: [u32; 2],
    pub(crate) fell: [bool; 2],
}

/// Tilts backward and forward along the lines of `plane`, in which the marbles and the hole are indices.
#[inline(always)]
pub(crate) fn tilt_both_ways(plane: &Plane, [red, blue]: [u32; 2], hole: u32) -> [Rolled; 2] {
    let (red_first, red_last) = plane.run(red);
    let (blue_first, blue_last) = plane.run(blue);
    // In a shared run, the marble behind stops one cell short.
    let shared = red_first == blue_first;
    let (red_is_later, blue_is_later) =
        (u32::from(shared & (red > blue)), u32::from(shared & (blue > red)));
    let passes_hole = |from: u32, to: u32| hole.wrapping_sub(from) <= to - from;
    [
        Rolled {
            marbles: [red_first + red_is_later, blue_first + blue_is_later],
            fell: [passes_hole(red_first, red), passes_hole(blue_first, blue)],
        },
        Rolled {
            marbles: [red_last - blue_is_later, blue_last - red_is_later],
            fell: [passes_hole(red, red_last), passes_hole(blue, blue_last)],
        },
    ]
}

impl Board {
    /// Finds the fewest tilts that drop red alone. Memory follows the positions reached.
    pub fn solve(&self, budget: &Budget<'_>) -> Outcome<Direction> {
        search(self, budget, |[red, blue]| red & !blue).into()
    }
}

/// Whether any play drops red, if only together with blue.
pub(crate) fn red_can_fall(board: &Board, budget: &Budget<'_>) -> Result<bool, Stop> {
    Ok(search(board, &budget.max_moves(u32::MAX), |[red, _]| red)?.moves().is_some())
}

#[inline(always)]
fn search(
    board: &Board,
    budget: &Budget<'_>,
    is_win: impl Fn([bool; 2]) -> bool,
) -> Result<Outcome<Direction>, Stop> {
    budget.check_memory(1, board.size().area() as usize / 8)?;
    dispatch(
        #[inline(always)]
        |_| match board.walls.end() <= SMALL {
            // Such a board takes too little time and memory to be worth watching.
            true => with_spare(
                &NODES,
                #[inline(always)]
                |nodes| {
                    let budget = budget.unwatched();
                    run(board, &budget, nodes, &mut [0; SMALL * SMALL / 64], is_win)
                },
            ),
            false => run(board, budget, &mut Vec::new(), &mut FxHashSet::default(), is_win),
        },
    )
}

/// The indices that a board of the judges' size uses: 10 rows, padded to 16 cells.
const SMALL: usize = 160;

/// A set of positions, as indices in the rows' plane.
trait Seen {
    /// Adds `marbles` if `wanted`, and tells whether that changed the set.
    fn add(&mut self, marbles: [u32; 2], wanted: bool) -> bool;
    /// The most bytes held while `more` positions are added.
    fn memory(&self, more: usize) -> usize;
}

impl Seen for [u64; SMALL * SMALL / 64] {
    #[inline(always)]
    fn add(&mut self, [red, blue]: [u32; 2], wanted: bool) -> bool {
        let bit = red as usize * SMALL + blue as usize;
        let new = !self[bit / 64] & u64::from(wanted) << (bit % 64);
        self[bit / 64] |= new;
        new != 0
    }

    fn memory(&self, _: usize) -> usize {
        size_of_val(self)
    }
}

impl Seen for FxHashSet<u64> {
    #[inline(always)]
    fn add(&mut self, [red, blue]: [u32; 2], wanted: bool) -> bool {
        wanted && self.insert(u64::from(red) << 32 | u64::from(blue))
    }

    fn memory(&self, more: usize) -> usize {
        // A table that grows lives beside its successor, which is twice as large.
        let tables = if self.len() + more > self.capacity() { 3 } else { 1 };
        tables * 11 * self.capacity()
    }
}

thread_local!(static NODES: Spare<Vec<Node>> = const { Spare::new(None) });

#[derive(Clone, Copy)]
struct Node {
    /// Indices in the plane of `axis`.
    marbles: [u32; 2],
    parent: u32,
    /// The axis to tilt along next.
    axis: Axis,
    /// Which way the tilt that led here went.
    forward: bool,
}

#[inline(always)]
fn run(
    board: &Board,
    budget: &Budget<'_>,
    nodes: &mut Vec<Node>,
    seen: &mut impl Seen,
    is_win: impl Fn([bool; 2]) -> bool,
) -> Result<Outcome<Direction>, Stop> {
    let slides = Slides::new(&board.walls);
    let holes = [Axis::Horizontal, Axis::Vertical].map(|axis| slides.index(axis, board.hole));
    let root = |axis| Node {
        marbles: board.start.map(|cell| slides.index(axis, cell)),
        parent: 0,
        axis,
        forward: false,
    };

    let room = nodes.len().max(4);
    nodes.resize(room, root(Axis::Vertical));
    nodes[..2].copy_from_slice(&Axis::BOTH.map(root));
    seen.add(root(Axis::Horizontal).marbles, true);
    let planes = [Axis::Horizontal, Axis::Vertical].map(|axis| slides.plane(axis));
    let (mut head, mut tail, mut layer_end, mut length) = (0, 2, 0, 0);
    let outcome = 'search: loop {
        if head == tail {
            break Outcome::Unsolvable;
        }
        let is_deeper = head == layer_end;
        (layer_end, length) =
            (if is_deeper { tail } else { layer_end }, length + u32::from(is_deeper));
        if length > budget.max_moves {
            break Outcome::OverLimit;
        }
        if tail + 2 > nodes.len() {
            // Past 2^32 nodes a parent would no longer fit its field.
            let held = if tail > u32::MAX as usize - 2 * STRIDE {
                usize::MAX
            } else {
                size_of_val(&nodes[..])
            };
            if tail >= STRIDE {
                budget.check(length, held.saturating_add(seen.memory(STRIDE)))?;
            }
            nodes.resize(tail + tail.min(STRIDE), root(Axis::Vertical));
        }
        let Node { marbles, axis, .. } = nodes[head];
        let tilts = tilt_both_ways(planes[axis as usize], marbles, holes[axis as usize]);
        let (shift, across) = (planes[axis as usize].shift, planes[axis.other() as usize].shift);
        for (Rolled { marbles, fell }, forward) in tilts.into_iter().zip([false, true]) {
            if is_win(fell) {
                break 'search Outcome::Solved(route(nodes, head, axis.direction(forward), length));
            }
            let turned = marbles.map(|index| (index & !(!0 << shift)) << across | index >> shift);
            // Writing every node and keeping the new ones avoids a branch that cannot be predicted.
            nodes[tail] =
                Node { marbles: turned, parent: head as u32, axis: axis.other(), forward };
            tail += usize::from(seen.add(
                std::hint::select_unpredictable(axis == Axis::Horizontal, marbles, turned),
                !fell[1],
            ));
        }
        head += 1;
    };
    // The start is there once for each axis.
    budget.count(tail - 1);
    Ok(outcome)
}

fn route(nodes: &[Node], mut at: usize, last: Direction, length: u32) -> Vec<Direction> {
    let mut route = vec![last; length as usize];
    for tilt in route.iter_mut().rev().skip(1) {
        *tilt = nodes[at].axis.other().direction(nodes[at].forward);
        at = nodes[at].parent as usize;
    }
    route
}
