//! The board game, as a family.

use ricochet_messages::{Message, message};

use super::board::{Axes, BOTH_AXES, Board, is_rebound};
use super::corridor::Corridor;
use super::design::Robots;
use super::position::{Motion, Packed};
use crate::family::Family;
use crate::family::graph::{Game, Next};
use crate::family::position::{Illegal, Position, Slide, State};
use crate::family::reason::{Explanation, Reason};
use crate::geometry::{Cell, Move};
use crate::search::{Budget, Outcome, Stop};

impl Board {
    fn state(&self, Position { pieces, history, .. }: &Position) -> State {
        let wins = |robot: usize| self.wins(robot, pieces[robot], history[robot] as Axes);
        State::won_if((0..pieces.len()).any(wins))
    }
}

/// A position's history is the [`Axes`] of each robot.
impl Family for Board {
    const NAME: &'static str = "multi";
    const MOVES_NAME_A_PIECE: bool = true;

    type Game<'a> = BoardGame<'a>;
    type Design = Robots;

    fn opening(&self) -> Position {
        let mut at = Position::new(self.setup().robots.iter().map(|robot| robot.1).collect());
        at.history = self.axes.map(u32::from).into();
        Position { state: self.state(&at), ..at }
    }

    fn step(&self, at: &mut Position, play: Move) -> Result<Vec<Slide>, Illegal> {
        let (robot, setup) = (usize::from(play.robot), self.setup());
        let axes = at.history[robot] as Axes;
        if is_rebound(axes, play.direction) {
            return Err(Illegal::Rebound);
        }
        let path = self.play(&at.pieces, play).ok_or(Illegal::Barrier)?;
        if setup.no_rebound && path.is_empty() {
            return Err(Illegal::Standstill);
        }
        // Axes that no rule asks for must not tell two positions apart.
        let kept = if setup.must_turn && self.may_finish(robot) { Axes::MAX } else { !BOTH_AXES };
        at.history[robot] = (path.axes_after(axes) & kept).into();
        at.pieces[robot] = path.corners[path.corners.len() - 1];
        at.state = self.state(at);
        Ok(vec![Slide { piece: robot, path: path.corners, is_pushed: false }])
    }

    fn resumed(&self, at: &Position) -> Board {
        self.moved(&at.pieces, std::array::from_fn(|robot| at.history[robot] as Axes))
    }

    fn defeat(&self, at: &Position) -> Message {
        let target = &self.setup().target;
        let on_target = at.pieces.iter().position(|&cell| cell == target.at);
        match &target.robot {
            _ if on_target.is_some_and(|it| self.may_finish(it)) => message!(defeat_never_turns),
            Some(name) => message!(defeat_off_target, name, goal = target.at),
            None => message!(defeat_nobody_on_target, goal = target.at),
        }
    }

    fn search(&self, budget: &Budget<'_>) -> Outcome<Move> {
        self.solve(budget)
    }

    fn explain(&self, _: &Budget<'_>) -> Result<Explanation, Stop> {
        Ok(Reason::NoPosition.into())
    }

    fn game(&self, _: &Budget<'_>) -> Result<BoardGame<'_>, Stop> {
        Ok(BoardGame { motion: Motion::new(self), corridor: None })
    }

    fn shortest_game(&self, budget: &Budget<'_>) -> Result<Option<BoardGame<'_>>, Stop> {
        let motion = Motion::new(self);
        let corridor = self.all_routes(&motion, budget)?;
        Ok(corridor.is_some().then_some(BoardGame { motion, corridor }))
    }
}

pub(crate) struct BoardGame<'a> {
    motion: Motion<'a>,
    /// If given, play keeps to the shortest routes.
    corridor: Option<Corridor>,
}

impl Game for BoardGame<'_> {
    type Position = Packed;

    fn start(&self) -> Option<Packed> {
        Some(self.motion.start()).filter(|start| !self.motion.is_won(start))
    }

    fn moves(&self, from: Packed, depth: u32, mut each: impl FnMut(Move, Next<Packed>)) {
        let BoardGame { motion, corridor } = self;
        motion.moves(&from, |play, to| {
            if corridor.as_ref().is_none_or(|it| it.contains(motion, depth as usize + 1, to)) {
                each(play, if motion.is_won(&to) { Next::Win } else { Next::At(to) });
            }
        });
    }

    fn cell(&self, position: Packed, robot: usize) -> Cell {
        self.motion.board.size().cell(position.cell(robot).into())
    }
}
