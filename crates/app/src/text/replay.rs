//! The verdict on some moves.

use ricochet_messages::message;
use ricochet_solver::Outcome;

use super::writer::Writer;
use crate::jobs::check::Replay;

impl Writer<'_> {
    pub fn replay(&mut self, Replay { entry, moves, shorter }: &Replay<'_>, by_steps: bool) {
        let (kind, count) = (entry.puzzle.kind(), moves.len());
        self.say(&match shorter {
            Err(defeat) => message!(check_fails, reason = defeat.reason),
            Ok(Outcome::Solved(fewer)) => message!(check_longer, kind, count, fewest = fewer.len()),
            Ok(Outcome::Stopped(stop)) => message!(
                check_stopped,
                kind,
                count,
                at_least = stop.at_least,
                stopped = self.stopped(*stop)
            ),
            Ok(Outcome::Unsolvable | Outcome::OverLimit) => message!(check_optimal, kind, count),
        });
        self.route(&entry.puzzle, moves, by_steps);
        if shorter.is_ok() {
            self.next_round(&entry.puzzle, moves);
        }
    }
}
