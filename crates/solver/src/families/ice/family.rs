//! Ice, as a family.

use ricochet_messages::{Message, message};

use super::board::Board;
use super::design::IceDesign;
use super::game::IceGame;
use super::mechanism::Mechanism;
use super::path;
use crate::family::Family;
use crate::family::graph::Depth;
use crate::family::position::{End, Illegal, Position, Slide};
use crate::family::reason::{Explanation, Reason};
use crate::geometry::Move;
use crate::search::{Budget, Outcome, Stop};

impl Family for Board {
    const NAME: &'static str = "ice";

    type Game<'a> = IceGame<'a>;
    type Design = IceDesign;

    fn opening(&self) -> Position {
        let history = Mechanism::changes(&Mechanism::new(self).opening(self.start())).to_vec();
        Position { history, ..Position::new(vec![self.start()]) }
    }

    fn step(&self, at: &mut Position, play: Move) -> Result<Vec<Slide>, Illegal> {
        if at.end != End::Rest {
            return Err(Illegal::Over);
        }
        let mut mechanism = Mechanism::new(self);
        let mut position = mechanism.position(at.pieces[0], &at.history);
        let slides;
        (slides, at.end, at.state) = path::slides(&mut mechanism, &mut position, play.direction);
        (at.pieces[0], at.history) =
            (mechanism.piece(&position), Mechanism::changes(&position).to_vec());
        Ok(slides)
    }

    fn resumed(&self, at: &Position) -> Board {
        let mechanism = Mechanism::new(self);
        let position = mechanism.position(at.pieces[0], &at.history);
        self.with_tiles(self.size().cells().map(|cell| mechanism.tile(&position, cell)).collect())
            .moved(at.pieces[0])
    }

    fn differs_in_ground(one: &Position, other: &Position) -> bool {
        one.history != other.history
    }

    fn defeat(&self, Position { pieces, end, history, .. }: &Position) -> Message {
        let at = pieces[0];
        match (end, Mechanism::gems_left(&Mechanism::new(self).position(at, history))) {
            (End::Rest | End::Exit, 0) => message!(defeat_off_goals, at),
            (End::Rest | End::Exit, count) => message!(defeat_gems_left, count),
            (End::Pit, _) => message!(defeat_pit, at),
            (End::Edge, _) => message!(defeat_edge, at),
            (End::Never, _) => message!(defeat_endless, at),
        }
    }

    fn search(&self, budget: &Budget<'_>) -> Outcome<Move> {
        self.solve(budget).map(Move::from)
    }

    fn explain(&self, budget: &Budget<'_>) -> Result<Explanation, Stop> {
        let mut found = Explanation::from(match self.fixtures().gems {
            _ if !self.has_goal() => Reason::NoGoal,
            0 => Reason::NeverArrives,
            _ => Reason::LacksGems,
        });
        let mut has_rested = vec![false; self.tiles.len()];
        self.walk(Depth::Whole, &budget.max_moves(u32::MAX), |visit| {
            if visit.is_rest
                && !std::mem::replace(&mut has_rested[self.size().index(visit.cell)], true)
            {
                found.stops.push(visit.cell);
            } else if visit.has_all_gems && self.tile(visit.cell).wins() {
                found.reason = Reason::SlidesOver;
            }
        })?;
        found.stops.sort_unstable();
        Ok(found)
    }

    fn game(&self, budget: &Budget<'_>) -> Result<IceGame<'_>, Stop> {
        IceGame::new(self, true, budget)
    }

    fn game_without_goal(&self, budget: &Budget<'_>) -> Result<Option<IceGame<'_>>, Stop> {
        IceGame::new(self, false, budget).map(Some)
    }
}
