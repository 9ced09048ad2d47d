//! One robot, which must come to rest on the goal (Programmers 169199).
//!
//! ```
//! use ricochet_solver::{Budget, Cell, Direction::*, Outcome, single::Board};
//!
//! let board = Board::from_rows([
//!     "R..D",
//!     "....",
//!     "D.G.",
//! ])?;
//! assert_eq!(board.play(board.start(), Right), Cell::new(0, 2));
//! assert_eq!(board.solve(&Budget::default()), Outcome::Solved(vec![Right, Down]));
//! # Ok::<(), ricochet_solver::BoardError>(())
//! ```

mod front;
mod large;
mod search;
mod small;
#[cfg(test)]
mod tests;

use crate::grid::{Alphabet, Note, Plane, Rows};
use crate::{BoardError, Budget, Cell, Direction, Outcome, Size};

pub(crate) use search::{Miss, explain};

pub(crate) const ALPHABET: Alphabet<2> = Alphabet {
    wall: b'D',
    pieces: [(Note::Red, "robot"), (Note::Goal, "goal")],
    legend: "write `.` for floor, `D` for an obstacle, `R` for the robot and `G` for the goal",
};

/// A board with one robot and one goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) obstacles: Plane,
    pub(crate) start: Cell,
    pub(crate) goal: Cell,
}

impl Board {
    /// Reads equally long rows of `.` (floor), `D` (obstacle), one `R` (robot) and one `G` (goal).
    ///
    /// # Errors
    /// Any other letter, a missing or second `R` or `G`, a ragged row, or more than
    /// [`MAX_CELLS`](crate::MAX_CELLS) cells.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl AsRef<[u8]>>,
    ) -> Result<Board, BoardError> {
        Board::from_packed(Rows::from_lines(rows))
    }

    pub(crate) fn from_packed(rows: Rows) -> Result<Board, BoardError> {
        let (obstacles, [start, goal]) = rows.finish(&ALPHABET)?;
        Ok(Board { obstacles, start, goal })
    }

    /// The rows that [`Board::from_rows`] reads.
    pub fn to_rows(&self) -> Vec<String> {
        self.obstacles.to_rows(ALPHABET.wall, &[(self.start, b'R'), (self.goal, b'G')])
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        Size::new(self.obstacles.lines, self.obstacles.length)
    }

    /// Where the robot starts.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where it must come to rest.
    pub fn goal(&self) -> Cell {
        self.goal
    }

    /// Whether `cell` is an obstacle or off the board.
    pub fn is_blocked(&self, cell: Cell) -> bool {
        self.obstacles.is_blocked(cell.row, cell.column)
    }

    /// The rules: where a robot on `from` stops.
    pub fn play(&self, from: Cell, direction: Direction) -> Cell {
        let mut at = from;
        while !self.is_blocked(at.step(direction)) {
            at = at.step(direction);
        }
        at
    }

    /// Finds a shortest route, in time linear in the size of the board.
    pub fn solve(&self, budget: &Budget<'_>) -> Outcome<Direction> {
        search::solve(self, budget).into()
    }
}
