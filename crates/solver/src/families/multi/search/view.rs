//! A position as one runner sees it: the runner's code, then the helpers' by class, and within a
//! class in rising order. What cannot matter to that runner is left out.

use crate::families::multi::board::{BOTH_AXES, axis_bit};
use crate::families::multi::position::{Motion, Packed, cell_of};
use crate::families::multi::setup::MAX_ROBOTS;
use crate::geometry::Direction;

/// A code for each robot.
#[derive(Clone, Copy)]
pub(super) struct View {
    codes: [u16; MAX_ROBOTS],
    robots: usize,
}

impl View {
    pub(super) fn blank(robots: usize) -> View {
        View { codes: [0; _], robots }
    }

    /// The same view with `code` instead of the one at `place`.
    pub(super) fn with(mut self, barrier_classes: &[usize], place: usize, code: u16) -> View {
        self[place] = code;
        for at in (2..=place).rev().chain(place.max(1) + 1..self.robots) {
            if barrier_classes[at - 1] == barrier_classes[at] && self[at - 1] > self[at] {
                self.swap(at - 1, at);
            }
        }
        self
    }
}

impl std::ops::Deref for View {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.codes[..self.robots]
    }
}

impl std::ops::DerefMut for View {
    fn deref_mut(&mut self) -> &mut [u16] {
        &mut self.codes[..self.robots]
    }
}

/// For each place of a view, a robot that moves like the one there.
pub(super) fn barrier_classes(motion: &Motion<'_>, runner: usize) -> Vec<usize> {
    let mut barrier_classes = motion.barrier_classes[..motion.robots].to_vec();
    barrier_classes.swap(0, runner);
    barrier_classes[1..].sort_unstable();
    barrier_classes
}

pub(super) fn view(motion: &Motion<'_>, position: &Packed, runner: usize) -> View {
    let mut robots: [_; MAX_ROBOTS] = std::array::from_fn(|robot| {
        motion.barrier_classes[robot] << 16 | usize::from(position.0[robot] | u16::from(BOTH_AXES))
    });
    robots.swap(0, runner);
    robots[1..motion.robots].sort_unstable();
    let mut codes = View { codes: robots.map(|robot| robot as u16), robots: motion.robots };
    // Outside the target's row the runner must yet move vertically, and outside its column horizontally.
    let (board, code) = (motion.board, position.0[runner]);
    let (at, target) = (board.size().cell(cell_of(code).into()), board.setup().target.at);
    let axis = |side, differs: bool| u16::from(axis_bit(side)) * u16::from(differs);
    codes[0] = code
        | axis(Direction::Down, at.row != target.row)
        | axis(Direction::Right, at.column != target.column);
    codes
}
