//! One position of the board game, played for each printed target.

use ricochet_messages::{Message, message};
use ricochet_solver::Puzzle;
use ricochet_solver::format::Entry;
use ricochet_solver::multi::{Board, Target};

use crate::text;

/// The puzzle for each printed target, or else that its robot is not in play. They are in the order
/// of the robots and then of the shapes, and share the tables that depend on the walls alone.
pub struct Rounds {
    entry: Entry,
    targets: std::vec::IntoIter<Target>,
}

impl Rounds {
    pub fn new(mut entry: Entry) -> Rounds {
        entry.round = Some(0);
        let setup = entry.puzzle.as_multi().map(Board::setup);
        let mut targets = setup.map(|setup| setup.printed.clone()).unwrap_or_default();
        targets.sort_by_key(|target| {
            let mut robots = setup.into_iter().flat_map(|setup| &setup.robots);
            let robot = robots.position(|robot| Some(&robot.0) == target.robot.as_ref());
            (robot.is_none(), target.robot.is_some(), robot, target.shape.map(|shape| shape as u8))
        });
        Rounds { entry, targets: targets.into_iter() }
    }
}

impl Iterator for Rounds {
    type Item = Result<Entry, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        let (target, board) = (self.targets.next()?, self.entry.puzzle.as_multi()?);
        let Ok(round) = board.with_target(target.clone()) else {
            return Some(Err(message!(note_unplayed_target, target = text::target(&target))));
        };
        let mut entry = self.entry.clone();
        // What the input says is about its own target.
        if board.setup().target != target {
            (entry.stated, entry.moves) = (None, None);
        }
        entry.puzzle = Puzzle::Multi(round);
        // The notes are about the board, so they go with its first round alone.
        self.entry.notes.clear();
        self.entry.round = entry.round.map(|round| round + 1);
        Some(Ok(entry))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.targets.size_hint()
    }
}

impl ExactSizeIterator for Rounds {}
