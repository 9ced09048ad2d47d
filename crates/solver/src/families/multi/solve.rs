//! What can be asked of a board.

use super::board::Board;
use super::corridor::{Corridor, Found, Width};
use super::position::Motion;
use super::{pinned, search};
use crate::geometry::Move;
use crate::search::{Budget, Outcome, Stop};

impl Board {
    /// Finds the fewest moves, of all robots together, that rest the right robot on the target.
    pub fn solve(&self, budget: &Budget<'_>) -> Outcome<Move> {
        let motion = Motion::new(self);
        match find(&motion, Width::OneRoute, budget) {
            Ok(Found::Corridor(corridor)) => Outcome::Solved(corridor.route(&motion)),
            Ok(Found::Nothing) => Outcome::Unsolvable,
            Ok(Found::NothingWithinLimit) => Outcome::OverLimit,
            Err(stop) => Outcome::Stopped(stop),
        }
    }

    /// The same puzzle, to be measured in the way on which the generator's seeds depend.
    pub(crate) fn pinned(mut self) -> Board {
        self.is_pinned = true;
        self
    }

    /// The positions on every shortest route, if there is one within the budget's move limit.
    pub(crate) fn all_routes(
        &self,
        motion: &Motion<'_>,
        budget: &Budget<'_>,
    ) -> Result<Option<Corridor>, Stop> {
        Ok(match find(motion, Width::AllRoutes, budget)? {
            Found::Corridor(corridor) => Some(corridor),
            Found::Nothing | Found::NothingWithinLimit => None,
        })
    }
}

fn find(motion: &Motion<'_>, width: Width, budget: &Budget<'_>) -> Result<Found, Stop> {
    match motion.board.is_pinned {
        true => pinned::search(motion, width, budget),
        false => search::search(motion, width, budget),
    }
}
