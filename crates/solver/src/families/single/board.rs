//! The board and its rules.

use crate::fault::{BoardError, Part};
use crate::geometry::{Cell, Direction, Size};
use crate::grid::{Alphabet, PieceLetters, Plane, Rows};

pub(crate) static LEGEND: PieceLetters<2> = PieceLetters {
    alphabet: Alphabet::new(b'.', b"RG", b"D"),
    parts: [Part::Robot, Part::Goal],
    family: "single",
};

/// A board with one robot and one goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) obstacles: Plane,
    pub(crate) start: Cell,
    pub(crate) goal: Cell,
}

impl Board {
    /// A board of `size` that is floor but for `obstacles`.
    ///
    /// # Errors
    /// A cell lies outside it, the start or the goal is on an obstacle or on the other, or there
    /// are more than [`MAX_CELLS`](crate::MAX_CELLS) cells.
    pub fn new(
        size: Size,
        obstacles: impl IntoIterator<Item = Cell>,
        start: Cell,
        goal: Cell,
    ) -> Result<Board, BoardError> {
        let pieces = [(Part::Robot, start), (Part::Goal, goal)];
        Ok(Board { obstacles: Plane::with_pieces(size, obstacles, &pieces)?, start, goal })
    }

    /// Reads equally long rows of `.` (floor), `D` (obstacle), one `R` (robot) and one `G` (goal).
    ///
    /// # Errors
    /// Any other letter, a missing or second `R` or `G`, a ragged row, or more than
    /// [`MAX_CELLS`](crate::MAX_CELLS) cells.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl AsRef<[u8]>>,
    ) -> Result<Board, BoardError> {
        Board::from_packed(Rows::from_lines(&LEGEND.alphabet, rows), &LEGEND.alphabet)
    }

    #[inline(always)]
    pub(crate) fn from_packed(rows: Rows, alphabet: &Alphabet) -> Result<Board, BoardError> {
        let (obstacles, [start, goal]) = rows.finish(alphabet, &LEGEND)?;
        Ok(Board { obstacles, start, goal })
    }

    /// The rows that [`Board::from_rows`] reads.
    pub fn to_rows(&self) -> Vec<String> {
        self.obstacles.to_rows(b'D', &[(self.start, b'R'), (self.goal, b'G')])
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
}
