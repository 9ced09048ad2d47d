//! A breadth-first search of a fixed level that leaps over floor, from one other tile to the next.
//!
//! Where a slide ends depends only on a cell and a direction. So a slide that leaves an arrow or a
//! goal as an earlier slide did ends where that one did, after no fewer moves, and is dropped. One
//! that does so twice itself never ends, and is dropped too. A leap takes constant time, so the
//! whole search is linear in the cells.

use super::board::Board;
use super::positions::Positions;
use super::tile::Tile;
use crate::family::graph::Depth;
use crate::geometry::{Cell, Direction};
use crate::grid::{Plane, Slides};
use crate::search::{Budget, Outcome, Stop};

/// Leaps between two looks at the budget.
const STRIDE: usize = 1 << 12;

/// A cell on which the piece has come to rest, and the move that brought it there.
#[derive(Clone, Copy)]
struct Node {
    at: Cell,
    /// The node that it came from, times four, plus the direction.
    came: u32,
}

/// The plane in which every tile but floor is an obstacle.
fn features(board: &Board) -> Plane {
    let mut plane = Plane::new(board.size().columns);
    for row in board.tiles.chunks(board.size().columns as usize) {
        let (eights, rest) = row.as_chunks::<8>();
        let mut last = [Tile::Wall; 8];
        last[..rest.len()].copy_from_slice(rest);
        for (bits, tiles) in plane.room().iter_mut().zip(eights.iter().chain([&last])) {
            // Floor is 0. The sum sets the top bit of every other byte, and the product gathers those.
            let word = u64::from_le_bytes(tiles.map(|tile| tile as u8)) + 0x7f7f_7f7f_7f7f_7f7f;
            *bits =
                ((word & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8;
        }
        plane.lines += 1;
    }
    plane
}

/// Sets a bit, and tells whether it was clear.
#[inline(always)]
fn insert(bits: &mut [u64], index: usize) -> bool {
    let (word, bit) = (&mut bits[index / 64], 1 << (index % 64));
    std::mem::replace(word, *word | bit) & bit == 0
}

fn search(
    board: &Board,
    nodes: &mut Vec<Node>,
    budget: &Budget<'_>,
) -> Result<Outcome<Direction>, Stop> {
    let size = board.size();
    // Five bits of marks, and two planes whose lines are padded to at most twice their length.
    let area = board.tiles.len();
    let tables = area / 8 * 9 + (size.rows + size.columns) as usize;
    let memory = |nodes: usize| tables + size_of::<Node>() * nodes;
    budget.check_memory(1, tables)?;
    let plane = features(board);
    let slides = Slides::new(&plane);
    // The cells on which the piece has rested, and the ways in which it has left each tile.
    let (mut rested, mut left) = (vec![0; area.div_ceil(64)], vec![0; area.div_ceil(16)]);
    insert(&mut rested, size.index(board.start()));
    let (mut node, mut layer_end, mut moves, mut leaps) = (0, 0, 0, 0);
    while let Some(from) = nodes.get(node).map(|node| node.at) {
        if node == layer_end {
            if moves == budget.max_moves {
                return Ok(Outcome::OverLimit);
            }
            (layer_end, moves) = (nodes.len(), moves + 1);
        }
        if nodes.capacity() < nodes.len() + 4 {
            budget.check_memory(moves, memory(2 * nodes.len() + 64))?;
            nodes.reserve_exact(nodes.len() + 64);
        }
        if leaps >= STRIDE {
            leaps = 0;
            budget.check(moves, memory(nodes.capacity()))?;
        }
        // The four first leaps come before any branch on them, so that their loads overlap.
        let ends = match plane.is_blocked(from.row, from.column) {
            true => [from; 4],
            false => slides.stops(from),
        };
        let ahead = Direction::ALL.map(|way| board.tile(ends[way as usize].step(way)));
        for first in Direction::ALL {
            let (mut at, mut tile) = (ends[first as usize], ahead[first as usize]);
            let (mut direction, mut is_on_goal) = (first, false);
            let came = 4 * node as u32 + first as u32;
            let rest = loop {
                leaps += 1;
                let next = at.step(direction);
                match tile {
                    Tile::Wall if !is_on_goal => break Some(at),
                    Tile::Wall | Tile::Exit | Tile::GripGoal => {
                        return Ok(Outcome::Solved(route(nodes, came, moves)));
                    }
                    Tile::Grip => break Some(next),
                    Tile::Pit => break None,
                    Tile::Floor => at = slides.stop(next, direction),
                    _ => {
                        (at, direction) = (next, tile.direction().unwrap_or(direction));
                        if !insert(&mut left, 4 * size.index(at) + direction as usize) {
                            break None;
                        }
                    }
                }
                (is_on_goal, tile) = (tile == Tile::Goal, board.tile(at.step(direction)));
            };
            if let Some(at) = rest.filter(|&at| insert(&mut rested, size.index(at))) {
                nodes.push(Node { at, came });
            }
        }
        node += 1;
    }
    Ok(Outcome::Unsolvable)
}

fn route(nodes: &[Node], last: u32, length: u32) -> Vec<Direction> {
    let moves = std::iter::successors(Some(last), |came| Some(nodes[*came as usize / 4].came));
    let moves = moves.take(length as usize).map(|came| Direction::ALL[came as usize % 4]);
    let mut moves = Vec::from_iter(moves);
    moves.reverse();
    moves
}

impl Board {
    /// Finds a route on which the piece [travels](Board::travel) the fewest cells: of those, the first in
    /// the alphabet. It takes no notice of a move limit.
    pub fn shortest_way(&self, budget: &Budget<'_>) -> Outcome<Direction> {
        Positions::new(self, budget).and_then(|it| it.shortest_way(budget)).into()
    }

    /// Finds a shortest solution. Unless play changes the level, time and memory grow with the number of cells.
    pub fn solve(&self, budget: &Budget<'_>) -> Outcome<Direction> {
        if !self.is_fixed() {
            return Positions::new(self, budget)
                .and_then(|it| it.search(Depth::ToFirstWin, budget, |_, _| {}))
                .into();
        }
        let mut nodes = vec![Node { at: self.start(), came: 0 }];
        let outcome = search(self, &mut nodes, budget).into();
        budget.count(nodes.len());
        outcome
    }
}
