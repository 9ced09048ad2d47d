//! What a board-game search returns.

use rustc_hash::FxHashSet;

use super::position::{Motion, Packed};
use crate::geometry::Move;

/// How much of the answer a search must find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Width {
    OneRoute,
    AllRoutes,
}

pub(super) enum Found {
    Corridor(Corridor),
    Nothing,
    NothingWithinLimit,
}

/// For each number of moves, the canonical positions that lie on a shortest route: on one, or on any.
pub(crate) struct Corridor(pub(super) Vec<FxHashSet<Packed>>);

impl Corridor {
    pub(crate) fn contains(&self, motion: &Motion<'_>, moves: usize, position: Packed) -> bool {
        self.0.get(moves).is_some_and(|layer| layer.contains(&motion.canonical(position)))
    }

    /// Follows the corridor from the start, which tells the robots apart again.
    pub(super) fn route(&self, motion: &Motion<'_>) -> Vec<Move> {
        let mut at = motion.start();
        let step = |moves| {
            let mut next = None;
            motion.moves(&at, |play, to| {
                if next.is_none() && self.contains(motion, moves, to) {
                    next = Some((play, to));
                }
            });
            let (play, to) = next.expect("a corridor has no gaps");
            at = to;
            play
        };
        (1..self.0.len()).map(step).collect()
    }
}
