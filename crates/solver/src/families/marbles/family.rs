//! The marbles, as a family.

use ricochet_messages::{Message, message};

use super::board::Board;
use super::design::MarbleDesign;
use super::search::{Rolled, red_can_fall, tilt_both_ways};
use crate::family::graph::{Game, Next};
use crate::family::lettered::Lettered;
use crate::family::position::{Illegal, Position, Slide, State};
use crate::family::reason::{Explanation, Reason};
use crate::family::{Family, Ground, Look, Piece, ink};
use crate::fault::BoardError;
use crate::geometry::{Axis, Cell, Move, Size};
use crate::grid::Slides;
use crate::search::{Budget, Outcome, Stop};

impl Family for Board {
    const NAME: &'static str = "marbles";

    type Game<'a> = MarbleGame<'a>;
    type Design = MarbleDesign;

    fn opening(&self) -> Position {
        Position::new(self.start.to_vec())
    }

    fn step(&self, at: &mut Position, play: Move) -> Result<Vec<Slide>, Illegal> {
        if at.state != State::Playing {
            return Err(Illegal::Over);
        }
        let [red, blue] = self.play([at.pieces[0], at.pieces[1]], play.direction);
        at.state = if blue == self.hole { State::Lost } else { State::won_if(red == self.hole) };
        Ok(vec![at.slide(0, red), at.slide(1, blue)])
    }

    fn resumed(&self, at: &Position) -> Board {
        Board { start: [at.pieces[0], at.pieces[1]], ..self.clone() }
    }

    fn defeat(&self, at: &Position) -> Message {
        match [0, 1].map(|marble| at.pieces[marble] == self.hole) {
            [true, true] => message!(defeat_both_fall),
            [false, true] => message!(defeat_blue_falls),
            [_, false] => message!(defeat_red_remains, at = at.pieces[0]),
        }
    }

    fn search(&self, budget: &Budget<'_>) -> Outcome<Move> {
        self.solve(budget).map(Move::from)
    }

    fn explain(&self, budget: &Budget<'_>) -> Result<Explanation, Stop> {
        let falls = red_can_fall(self, budget)?;
        Ok(if falls { Reason::BlueFallsToo } else { Reason::RedNeverFalls }.into())
    }

    fn game(&self, _: &Budget<'_>) -> Result<MarbleGame<'_>, Stop> {
        Ok(MarbleGame { slides: Slides::new(&self.walls), board: self })
    }
}

impl Look for Board {
    fn size(&self) -> Size {
        self.size()
    }

    fn goal(&self) -> Cell {
        self.hole
    }

    fn piece(&self, piece: usize) -> Piece<'_> {
        Piece { name: ["red", "blue"][piece], letter: ['R', 'B'][piece], may_finish: piece == 0 }
    }

    fn ground(&self, cell: Cell) -> Ground {
        Ground::plain(self.is_blocked(cell), cell == self.hole, ['#', 'O'])
    }

    fn rules(&self) -> Vec<Message> {
        vec![message!(rules_marbles)]
    }

    fn features(&self) -> String {
        let hole = r##"<circle r="16.5" fill="#0b0f17" stroke="#8b95a7" stroke-width="2.5"/>"##;
        ink::group("goal", ink::centre(self.hole), hole)
    }
}

impl Lettered for Board {
    const OBSTACLE: u8 = b'#';
    const GOAL: u8 = b'O';
    const PIECES: &'static [u8] = b"RB";
    const BORDER: u8 = b'#';

    fn read(rows: &[&[u8]]) -> Result<Board, BoardError> {
        Board::from_rows(rows)
    }

    fn write(&self) -> Vec<String> {
        self.to_rows()
    }
}

pub(crate) struct MarbleGame<'a> {
    slides: Slides<'a>,
    board: &'a Board,
}

impl Game for MarbleGame<'_> {
    type Position = [Cell; 2];

    fn start(&self) -> Option<[Cell; 2]> {
        Some(self.board.start)
    }

    fn moves(&self, from: [Cell; 2], _: u32, mut each: impl FnMut(Move, Next<[Cell; 2]>)) {
        for axis in Axis::BOTH {
            let index = |cell| self.slides.index(axis, cell);
            let tilts =
                tilt_both_ways(self.slides.plane(axis), from.map(index), index(self.board.hole));
            for (Rolled { marbles, fell }, forward) in tilts.into_iter().zip([false, true]) {
                let next = match (fell, marbles.map(|index| self.slides.cell(axis, index))) {
                    ([_, true], _) => Next::Loss,
                    ([true, _], _) => Next::Win,
                    (_, to) if to == from => continue,
                    (_, to) => Next::At(to),
                };
                each(axis.direction(forward).into(), next);
            }
        }
    }

    fn cell(&self, position: [Cell; 2], piece: usize) -> Cell {
        position[piece]
    }
}
