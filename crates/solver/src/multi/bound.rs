//! The lower bound: the moves that a robot would need if it could stop anywhere.
//!
//! Every real move is such a move too, so the bound never overestimates and falls by at most one
//! a move. A search in order of moves plus bound therefore reaches each position by a shortest route.

use super::{BOTH_AXES, Board, Position, axis_bit};
use crate::Direction;

pub(super) const NEVER: u16 = u16::MAX;

/// The bound for `robot`, indexed by its packed cell and axes.
pub(super) fn moves_to_target(board: &Board, robot: usize) -> Vec<u16> {
    let (size, name) = (board.size(), &board.setup.robots[robot].0);
    let pack = |cell, axes| usize::from(Position::pack(size.index(cell) as u16, axes));
    let mut bound = vec![NEVER; 4 * size.area() as usize];
    if board.barrier(board.setup.target.at).is_some() {
        return bound;
    }
    let mut queue = vec![(board.setup.target.at, BOTH_AXES)];
    bound[pack(board.setup.target.at, BOTH_AXES)] = 0;
    let mut head = 0;
    while let Some(&(end, axes)) = queue.get(head) {
        head += 1;
        // Barriers turn a robot the same way in reverse, so walking outward finds where it came from.
        for first in Direction::ALL {
            let (mut at, mut direction, mut used) = (end, first, 0);
            while !board.is_closed(at, direction) && (used == 0 || (at, direction) != (end, first))
            {
                at = at.step(direction);
                used |= axis_bit(direction);
                if let Some(barrier) = board.barrier(at) {
                    direction = if barrier.colour == *name {
                        direction
                    } else {
                        barrier.deflect(direction)
                    };
                    continue;
                }
                let earliest = if board.setup.must_turn { 0 } else { BOTH_AXES };
                for before in (earliest..=BOTH_AXES).filter(|before| before | used == axes) {
                    if bound[pack(at, before)] == NEVER {
                        bound[pack(at, before)] = bound[pack(end, axes)] + 1;
                        queue.push((at, before));
                    }
                }
            }
        }
    }
    bound
}
