//! The board and its rules.

use crate::fault::{BoardError, Part};
use crate::geometry::{Cell, Direction, Size};
use crate::grid::{Alphabet, PieceLetters, Plane, Rows};

pub(crate) static LEGEND: PieceLetters<3> = PieceLetters {
    alphabet: Alphabet::new(b'.', b"RBO", b"#"),
    parts: [Part::RedMarble, Part::BlueMarble, Part::Hole],
    family: "marbles",
};

/// A board with a red marble, a blue marble and a hole. An open border counts as wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) walls: Plane,
    pub(crate) start: [Cell; 2],
    pub(crate) hole: Cell,
}

impl Board {
    /// A board of `size` that is floor but for `walls`.
    ///
    /// # Errors
    /// A cell lies outside it, a marble or the hole is on a wall or on another of them, or there
    /// are more than [`MAX_CELLS`](crate::MAX_CELLS) cells.
    pub fn new(
        size: Size,
        walls: impl IntoIterator<Item = Cell>,
        [red, blue]: [Cell; 2],
        hole: Cell,
    ) -> Result<Board, BoardError> {
        let pieces = [(Part::RedMarble, red), (Part::BlueMarble, blue), (Part::Hole, hole)];
        Ok(Board { walls: Plane::with_pieces(size, walls, &pieces)?, start: [red, blue], hole })
    }

    /// Reads equally long rows of `.` (floor), `#` (wall), and one each of `R`, `B` and `O` (hole).
    ///
    /// # Errors
    /// Any other letter, a missing or second marble or hole, a ragged row, or more than
    /// [`MAX_CELLS`](crate::MAX_CELLS) cells.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl AsRef<[u8]>>,
    ) -> Result<Board, BoardError> {
        Board::from_packed(Rows::from_lines(&LEGEND.alphabet, rows), &LEGEND.alphabet)
    }

    #[inline(always)]
    pub(crate) fn from_packed(rows: Rows, alphabet: &Alphabet) -> Result<Board, BoardError> {
        let (walls, [red, blue, hole]) = rows.finish(alphabet, &LEGEND)?;
        Ok(Board { walls, start: [red, blue], hole })
    }

    /// The rows that [`Board::from_rows`] reads.
    pub fn to_rows(&self) -> Vec<String> {
        let [red, blue] = self.start;
        self.walls.to_rows(b'#', &[(red, b'R'), (blue, b'B'), (self.hole, b'O')])
    }

    /// The rows and columns, the border included.
    pub fn size(&self) -> Size {
        Size::new(self.walls.lines, self.walls.length)
    }

    /// Where red and blue start.
    pub fn start(&self) -> [Cell; 2] {
        self.start
    }

    /// Where the hole is.
    pub fn hole(&self) -> Cell {
        self.hole
    }

    /// Whether `cell` is a wall or off the board.
    pub fn is_blocked(&self, cell: Cell) -> bool {
        self.walls.is_blocked(cell.row, cell.column)
    }

    /// The rules: where red and blue end after one tilt. A marble that ends on the hole has fallen.
    /// Red alone wins; blue loses.
    pub fn play(&self, from: [Cell; 2], direction: Direction) -> [Cell; 2] {
        let roll = |mut at: Cell, other: Cell| loop {
            let next = at.step(direction);
            if at == self.hole || self.is_blocked(next) || (next == other && other != self.hole) {
                return at;
            }
            at = next;
        };
        // Red rolls twice, because blue may have been in its way.
        let red = roll(from[0], from[1]);
        let blue = roll(from[1], red);
        [roll(red, blue), blue]
    }
}
