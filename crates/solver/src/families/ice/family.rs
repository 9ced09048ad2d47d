//! Ice, as a family.

use ricochet_messages::{Message, message};

use super::board::Board;
use super::design::IceDesign;
use super::game::IceGame;
use super::tile::Tile;
use crate::family::Family;
use crate::family::position::{End, Illegal, Position, Slide, State};
use crate::family::reason::{Explanation, Reason};
use crate::geometry::Move;
use crate::search::{Budget, Outcome, Stop};

impl Family for Board {
    const NAME: &'static str = "ice";

    type Game<'a> = IceGame<'a>;
    type Design = IceDesign;

    fn opening(&self) -> Position {
        Position::new(vec![self.start()])
    }

    fn step(&self, at: &mut Position, play: Move) -> Result<Vec<Slide>, Illegal> {
        if at.end != End::Rest {
            return Err(Illegal::Over);
        }
        let path = self.play(at.pieces[0], play.direction);
        (at.pieces[0], at.end) = (path.corners[path.corners.len() - 1], path.end);
        at.state = match self.surface().wins(at.pieces[0], at.end) {
            false if at.end != End::Rest => State::Lost,
            wins => State::won_if(wins),
        };
        Ok(vec![Slide { piece: 0, path: path.corners }])
    }

    fn resumed(&self, at: &Position) -> Board {
        self.moved(at.pieces[0])
    }

    fn defeat(&self, Position { pieces, end, .. }: &Position) -> Message {
        let at = pieces[0];
        match end {
            End::Rest | End::Exit => message!(defeat_off_goals, at),
            End::Pit => message!(defeat_pit, at),
            End::Edge => message!(defeat_edge, at),
            End::Never => message!(defeat_endless, at),
        }
    }

    fn search(&self, budget: &Budget<'_>) -> Outcome<Move> {
        self.solve(budget).map(Move::from)
    }

    fn explain(&self, budget: &Budget<'_>) -> Result<Explanation, Stop> {
        let mut found = Explanation::from(Reason::NeverArrives);
        self.surface().walk(self.start(), &budget.max_moves(u32::MAX), |cell, _, is_rest| {
            if is_rest {
                found.stops.push(cell);
            } else if self.tile(cell).wins() {
                found.reason = Reason::SlidesOver;
            }
        })?;
        found.stops.sort_unstable();
        Ok(found)
    }

    fn game(&self, budget: &Budget<'_>) -> Result<IceGame<'_>, Stop> {
        IceGame::new(self, self.tiles[..].into(), budget)
    }

    /// An exit still ends play.
    fn game_without_goal(&self, budget: &Budget<'_>) -> Result<Option<IceGame<'_>>, Stop> {
        let ground = |&tile: &Tile| match tile {
            Tile::Goal => Tile::Floor,
            Tile::GripGoal => Tile::Grip,
            _ => tile,
        };
        IceGame::new(self, self.tiles.iter().map(ground).collect(), budget).map(Some)
    }
}
