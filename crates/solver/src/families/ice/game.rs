//! A level as positions and the moves between them, for the analysis.

use std::borrow::Cow;
use std::cell::RefCell;

use super::board::Board;
use super::rules::{Step, Surface};
use super::tile::Tile;
use crate::family::graph::{Game, Next};
use crate::family::position::End;
use crate::geometry::{Cell, Direction, Move};
use crate::search::{Budget, Stop};

/// The end of a slide is one of these, or else `RESTS` plus the index of a cell.
const UNKNOWN: u32 = 0;
const WINS: u32 = 1;
const LOSES: u32 = 2;
const RESTS: u32 = 3;

/// Follows each slide only as far as no earlier one has gone.
pub(crate) struct IceGame<'a> {
    board: &'a Board,
    tiles: Cow<'a, [Tile]>,
    /// Where leaving each cell in each direction ends, and the pairs of the slide in progress.
    memo: RefCell<(Vec<u32>, Vec<u32>)>,
}

impl<'a> IceGame<'a> {
    /// The game of `board`, on these `tiles`.
    pub(super) fn new(
        board: &'a Board,
        tiles: Cow<'a, [Tile]>,
        budget: &Budget<'_>,
    ) -> Result<IceGame<'a>, Stop> {
        budget.check_memory(1, bytes(&tiles))?;
        Ok(IceGame { board, memo: RefCell::new((vec![UNKNOWN; 4 * tiles.len()], vec![])), tiles })
    }

    fn end(&self, mut at: Cell, mut direction: Direction) -> u32 {
        let surface = Surface { tiles: &self.tiles, ..self.board.surface() };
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
                Step::Ends(at, end) if surface.wins(at, end) => break WINS,
                Step::Ends(at, End::Rest) => break RESTS + surface.size.index(at) as u32,
                Step::Ends(..) => break LOSES,
            }
        };
        trail.drain(..).for_each(|pair| ends[pair as usize] = end);
        end
    }
}

fn bytes(tiles: &[Tile]) -> usize {
    tiles.len().saturating_mul(1 + 4 * size_of::<u32>())
}

impl Game for IceGame<'_> {
    type Position = Cell;

    fn start(&self) -> Option<Cell> {
        Some(self.board.start())
    }

    fn moves(&self, from: Cell, _: u32, mut each: impl FnMut(Move, Next<Cell>)) {
        let size = self.board.size();
        for direction in Direction::ALL {
            let next = match self.end(from, direction) {
                WINS => Next::Win,
                LOSES => Next::Loss,
                end if (end - RESTS) as usize == size.index(from) => continue,
                end => Next::At(size.cell((end - RESTS) as usize)),
            };
            each(direction.into(), next);
        }
    }

    fn cell(&self, position: Cell, _: usize) -> Cell {
        position
    }

    fn memory(&self) -> usize {
        bytes(&self.tiles)
    }
}
