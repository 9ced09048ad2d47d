//! One robot, as a family.

use ricochet_messages::{Message, message};

use super::board::Board;
use super::{design, search};
use crate::family::graph::{Game, Next};
use crate::family::lettered::Lettered;
use crate::family::position::{Illegal, Position, Slide, State};
use crate::family::reason::Explanation;
use crate::family::{Family, Ground, Look, Piece, ink, palette};
use crate::fault::BoardError;
use crate::geometry::{Cell, Direction, Move, Size};
use crate::grid::Slides;
use crate::search::{Budget, Outcome, Stop};

impl Family for Board {
    const NAME: &'static str = "single";

    type Game<'a> = RobotGame<'a>;
    type Design = design::RobotDesign;

    fn opening(&self) -> Position {
        Position::new(vec![self.start])
    }

    fn step(&self, at: &mut Position, play: Move) -> Result<Vec<Slide>, Illegal> {
        let to = self.play(at.pieces[0], play.direction);
        at.state = State::won_if(to == self.goal);
        Ok(vec![at.slide(0, to)])
    }

    fn resumed(&self, at: &Position) -> Board {
        Board { start: at.pieces[0], ..self.clone() }
    }

    fn defeat(&self, at: &Position) -> Message {
        message!(defeat_robot_elsewhere, at = at.pieces[0], goal = self.goal)
    }

    fn search(&self, budget: &Budget<'_>) -> Outcome<Move> {
        self.solve(budget).map(Move::from)
    }

    fn explain(&self, budget: &Budget<'_>) -> Result<Explanation, Stop> {
        search::explain(self, budget)
    }

    fn game(&self, _: &Budget<'_>) -> Result<RobotGame<'_>, Stop> {
        Ok(RobotGame::new(self, Some(self.goal)))
    }

    fn game_without_goal(&self, _: &Budget<'_>) -> Result<Option<RobotGame<'_>>, Stop> {
        Ok(Some(RobotGame::new(self, None)))
    }
}

impl Look for Board {
    fn size(&self) -> Size {
        self.size()
    }

    fn goal(&self) -> Cell {
        self.goal
    }

    fn piece(&self, _: usize) -> Piece<'_> {
        Piece { name: "robot", letter: 'R', may_finish: true }
    }

    fn ground(&self, cell: Cell) -> Ground {
        Ground::plain(self.is_blocked(cell), cell == self.goal, ['D', 'G'])
    }

    fn rules(&self) -> Vec<Message> {
        vec![message!(rules_slide), message!(rules_tile, tile = "goal")]
    }

    fn features(&self) -> String {
        let colour = palette::hex("green");
        let goal = ink::goal_frame(colour) + &ink::text("G", (0.0, 0.0), 14.0, colour);
        ink::group("goal", ink::centre(self.goal), &goal)
    }
}

impl Lettered for Board {
    const OBSTACLE: u8 = b'D';
    const GOAL: u8 = b'G';
    const PIECES: &'static [u8] = b"R";
    const BORDER: u8 = b'.';

    fn read(rows: &[&[u8]]) -> Result<Board, BoardError> {
        Board::from_rows(rows)
    }

    fn write(&self) -> Vec<String> {
        self.to_rows()
    }
}

pub(crate) struct RobotGame<'a> {
    slides: Slides<'a>,
    start: Cell,
    goal: Option<Cell>,
}

impl<'a> RobotGame<'a> {
    pub(super) fn new(board: &'a Board, goal: Option<Cell>) -> RobotGame<'a> {
        RobotGame { slides: Slides::new(&board.obstacles), start: board.start, goal }
    }
}

impl Game for RobotGame<'_> {
    type Position = Cell;

    fn start(&self) -> Option<Cell> {
        Some(self.start)
    }

    fn moves(&self, from: Cell, _: u32, mut each: impl FnMut(Move, Next<Cell>)) {
        for direction in Direction::ALL {
            let to = self.slides.stop(from, direction);
            if to != from {
                each(
                    direction.into(),
                    if Some(to) == self.goal { Next::Win } else { Next::At(to) },
                );
            }
        }
    }

    fn cell(&self, position: Cell, _: usize) -> Cell {
        position
    }
}
