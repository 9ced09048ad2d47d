//! How the generator measures a design, which must never change, since seeds depend on it.
//!
//! The generator asks whether the route it is given moves only one robot, and whether a small
//! memory budget stops the search. A faster search, with other ties and other tables, would give
//! other answers and so other levels.

pub(super) mod astar;
mod route;

use super::corridor::{Found, Width};
use super::position::Motion;
use crate::search::{Budget, Stop};

pub(super) fn search(
    motion: &Motion<'_>,
    width: Width,
    budget: &Budget<'_>,
) -> Result<Found, Stop> {
    let setup = motion.board.setup();
    let has_rules = setup.must_turn || !setup.barriers.is_empty();
    if has_rules && !setup.no_rebound || setup.robots.len() > 5 || setup.size.area() > 256 {
        return astar::search(motion, width, budget);
    }
    Ok(match super::search::search(motion, Width::AllRoutes, budget)? {
        // Under no-rebound the route is the first of all, by robot and then by direction.
        Found::Corridor(all) if width == Width::OneRoute && !setup.no_rebound => {
            Found::Corridor(route::choose(motion, &all))
        }
        found @ (Found::Corridor(_) | Found::Nothing | Found::NothingWithinLimit) => found,
    })
}
