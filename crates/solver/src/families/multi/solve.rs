//! What can be asked of a board.

use super::board::Board;
use super::corridor::{Corridor, Found, Width};
use super::position::Motion;
use super::search::search;
use crate::geometry::Move;
use crate::search::{Budget, Outcome, Stop};

impl Board {
    /// Finds the fewest moves, of all robots together, that rest the right robot on the target.
    pub fn solve(&self, budget: &Budget<'_>) -> Outcome<Move> {
        let motion = Motion::new(self);
        match search(&motion, Width::OneRoute, budget) {
            Ok(Found::Corridor(corridor)) => Outcome::Solved(corridor.route(&motion)),
            Ok(Found::Nothing) => Outcome::Unsolvable,
            Ok(Found::NothingWithinLimit) => Outcome::OverLimit,
            Err(stop) => Outcome::Stopped(stop),
        }
    }

    /// The positions on every shortest route, if there is one within the budget's move limit.
    pub(crate) fn all_routes(
        &self,
        motion: &Motion<'_>,
        budget: &Budget<'_>,
    ) -> Result<Option<Corridor>, Stop> {
        Ok(match search(motion, Width::AllRoutes, budget)? {
            Found::Corridor(corridor) => Some(corridor),
            Found::Nothing | Found::NothingWithinLimit => None,
        })
    }
}
