//! A level as positions and the moves between them, for the analysis.

use std::cell::RefCell;

use super::board::Board;
use super::rink::{Rink, Step};
use super::tile::Tile;
use crate::analyze::graph::Game;
use crate::geometry::{Cell, Direction, Move};
use crate::search::{Budget, Stop};

/// No slide rests on the rim, so its first indices can stand for the other ends.
const UNKNOWN: u32 = 0;
const WINS: u32 = 1;
const LOSES: u32 = 2;

/// Follows each slide only as far as no earlier one has gone.
pub(crate) struct Positions {
    rink: Rink,
    start: Cell,
    /// Where leaving each cell in each direction ends, and the pairs of the slide in progress.
    memo: RefCell<(Vec<u32>, Vec<u32>)>,
}

impl Positions {
    /// The positions, and what they leave of `budget`.
    pub(crate) fn new<'a>(
        board: &Board,
        budget: &Budget<'a>,
    ) -> Result<(Positions, Budget<'a>), Stop> {
        Positions::of(board, budget, |tile| tile)
    }

    /// The same, with every goal taken for the floor or grip that it lies on.
    pub(crate) fn without_goals<'a>(
        board: &Board,
        budget: &Budget<'a>,
    ) -> Result<(Positions, Budget<'a>), Stop> {
        Positions::of(board, budget, |tile| match tile {
            Tile::Goal => Tile::Floor,
            Tile::GripGoal => Tile::Grip,
            _ => tile,
        })
    }

    fn of<'a>(
        board: &Board,
        budget: &Budget<'a>,
        change: impl Fn(Tile) -> Tile,
    ) -> Result<(Positions, Budget<'a>), Stop> {
        let bytes = Rink::area(board.size()).saturating_mul(1 + 4 * size_of::<u32>());
        budget.check_memory(1, bytes)?;
        let rink = Rink::of(board.size(), &board.tiles, board.edge().tile(), change);
        let memo = RefCell::new((vec![UNKNOWN; 4 * rink.len()], Vec::new()));
        Ok((Positions { rink, start: board.start(), memo }, budget.memory(budget.memory - bytes)))
    }

    /// Each move that changes `from`, and where it rests: `None` if it wins or loses.
    pub(crate) fn choices(&self, from: Cell) -> impl Iterator<Item = (Move, Option<Cell>)> {
        self.ends(from).map(|(play, end)| (play, self.rest(end)))
    }

    fn rest(&self, end: u32) -> Option<Cell> {
        (end != WINS && end != LOSES).then(|| self.rink.cell(end as usize))
    }

    fn ends(&self, from: Cell) -> impl Iterator<Item = (Move, u32)> {
        let from = self.rink.index(from);
        let ends = Direction::ALL.map(|direction| (direction.into(), self.end(from, direction)));
        ends.into_iter().filter(move |end| end.1 as usize != from)
    }

    fn end(&self, mut at: usize, mut direction: Direction) -> u32 {
        let (ends, trail) = &mut *self.memo.borrow_mut();
        let end = loop {
            let pair = 4 * at + direction as usize;
            if ends[pair] != UNKNOWN {
                break ends[pair];
            }
            // A slide that comes back here never ends.
            ends[pair] = LOSES;
            trail.push(pair as u32);
            match self.rink.step(at, direction) {
                Step::Slides(next, turned) => (at, direction) = (next, turned),
                Step::Rests(at) => break at as u32,
                Step::Wins => break WINS,
                Step::Loses => break LOSES,
            }
        };
        trail.drain(..).for_each(|pair| ends[pair as usize] = end);
        end
    }
}

impl Game for Positions {
    type Position = Cell;

    fn start(&self) -> Option<Cell> {
        Some(self.start)
    }

    fn moves(&self, from: Cell, _: u32, mut each: impl FnMut(Move, Option<Cell>)) {
        for (play, end) in self.ends(from).filter(|end| end.1 != LOSES) {
            each(play, self.rest(end));
        }
    }
}
