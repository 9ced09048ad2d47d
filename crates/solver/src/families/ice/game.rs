//! A level as positions and the moves between them, for the analysis.

use std::cell::RefCell;

use super::board::Board;
use super::positions::Positions;
use super::rules::Step;
use crate::family::graph::{Game, Next};
use crate::family::position::End;
use crate::geometry::{Cell, Direction, Move};
use crate::search::{Budget, Stop};

/// The end of a slide is one of these, or else `RESTS` plus the index of a cell.
const UNKNOWN: u32 = 0;
const WINS: u32 = 1;
const LOSES: u32 = 2;
const RESTS: u32 = 3;

/// A position is the index of a cell on a fixed level, and else its number.
pub(crate) struct IceGame<'a>(Form<'a>);

enum Form<'a> {
    Fixed(Ends<'a>),
    Changing(RefCell<Positions<'a>>),
}

impl<'a> IceGame<'a> {
    /// Unless it `has_goals`, they are taken for ground. An exit still ends play.
    pub(super) fn new(
        board: &'a Board,
        has_goals: bool,
        budget: &Budget<'_>,
    ) -> Result<IceGame<'a>, Stop> {
        if !board.is_fixed() {
            let mut positions = Positions::new(board, budget)?;
            positions.has_goals = has_goals;
            return Ok(IceGame(Form::Changing(positions.into())));
        }
        budget.check_memory(1, bytes(board))?;
        Ok(IceGame(Form::Fixed(Ends {
            board,
            has_goals,
            memo: RefCell::new((vec![UNKNOWN; 4 * board.tiles.len()], vec![])),
        })))
    }
}

/// Follows each slide only as far as no earlier one has gone.
struct Ends<'a> {
    board: &'a Board,
    has_goals: bool,
    /// Where leaving each cell in each direction ends, and the pairs of the slide in progress.
    memo: RefCell<(Vec<u32>, Vec<u32>)>,
}

impl Ends<'_> {
    fn end(&self, mut at: Cell, mut direction: Direction) -> u32 {
        let surface = self.board.surface();
        let (ends, trail) = &mut *self.memo.borrow_mut();
        let end = loop {
            let pair = 4 * surface.size.index(at) + direction as usize;
            if ends[pair] != UNKNOWN {
                break ends[pair];
            }
            // A slide that comes back here never ends.
            ends[pair] = LOSES;
            trail.push(pair as u32);
            match surface.step(at, direction) {
                Step::Slides(next, turned) => (at, direction) = (next, turned),
                Step::Ends(at, end)
                    if surface.wins(at, end) && (self.has_goals || end == End::Exit) =>
                {
                    break WINS;
                }
                Step::Ends(at, End::Rest) => break RESTS + surface.size.index(at) as u32,
                Step::Ends(..) => break LOSES,
            }
        };
        trail.drain(..).for_each(|pair| ends[pair as usize] = end);
        end
    }
}

fn bytes(board: &Board) -> usize {
    board.tiles.len().saturating_mul(4 * size_of::<u32>())
}

impl Game for IceGame<'_> {
    type Position = u32;

    fn start(&self) -> Option<u32> {
        Some(match &self.0 {
            Form::Fixed(Ends { board, .. }) => board.size().index(board.start()) as u32,
            Form::Changing(_) => 0,
        })
    }

    fn moves(&self, from: u32, _: u32, mut each: impl FnMut(Move, Next<u32>)) {
        let cell = self.cell(from, 0);
        for direction in Direction::ALL {
            let next = match &self.0 {
                Form::Changing(positions) => positions.borrow_mut().next(from, direction, |_| {}),
                Form::Fixed(ends) => match ends.end(cell, direction) {
                    WINS => Some(Next::Win),
                    LOSES => Some(Next::Loss),
                    end => (end - RESTS != from).then_some(Next::At(end - RESTS)),
                },
            };
            next.into_iter().for_each(|next| each(direction.into(), next));
        }
    }

    fn cell(&self, position: u32, _: usize) -> Cell {
        match &self.0 {
            Form::Fixed(ends) => ends.board.size().cell(position as usize),
            Form::Changing(positions) => positions.borrow().piece(position),
        }
    }

    fn memory(&self) -> usize {
        match &self.0 {
            Form::Fixed(ends) => bytes(ends.board),
            Form::Changing(positions) => positions.borrow().memory(),
        }
    }
}
