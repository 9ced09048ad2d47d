//! Cells, sizes, directions and moves.

use std::fmt;

use ricochet_messages::{Argument, ToArgument, message};
use serde::{Deserialize, Serialize};

/// The most cells that a one-robot or marble board may have.
pub const MAX_CELLS: u64 = 1 << 28;

/// A place on a board, counted from 0 at the top left. In JSON it is `[row, column]`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Default,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "[number, number]"))]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Cell {
    /// How far down.
    pub row: u32,
    /// How far to the right.
    pub column: u32,
}

impl Cell {
    /// The cell at `row` and `column`.
    pub const fn new(row: u32, column: u32) -> Cell {
        Cell { row, column }
    }

    /// The way to `other`, which is in the same row or column.
    pub(crate) fn direction_to(self, other: Cell) -> Direction {
        let axis = if self.row == other.row { Axis::Horizontal } else { Axis::Vertical };
        axis.direction(other > self)
    }

    /// The next cell in `direction`. Stepping off the top or left wraps to a cell that no board has.
    pub(crate) fn step(self, direction: Direction) -> Cell {
        self.ahead(direction, 1)
    }

    #[inline(always)]
    pub(crate) fn ahead(self, direction: Direction, steps: u32) -> Cell {
        let Cell { row, column } = self;
        match direction {
            Direction::Up => Cell::new(row.wrapping_sub(steps), column),
            Direction::Down => Cell::new(row.wrapping_add(steps), column),
            Direction::Left => Cell::new(row, column.wrapping_sub(steps)),
            Direction::Right => Cell::new(row, column.wrapping_add(steps)),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// The extent of a board, shown as `ROWSxCOLUMNS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "[number, number]"))]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Size {
    /// The height.
    pub rows: u32,
    /// The width.
    pub columns: u32,
}

impl Size {
    /// A size of `rows` by `columns`.
    pub const fn new(rows: u32, columns: u32) -> Size {
        Size { rows, columns }
    }

    /// How many cells there are.
    pub fn area(self) -> u64 {
        u64::from(self.rows) * u64::from(self.columns)
    }

    /// Whether `cell` is on a board of this size.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Cell::new(row, column)))
    }

    /// The place of `cell` in reading order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.columns as usize + cell.column as usize
    }

    /// The inverse of [`Size::index`].
    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new(index as u32 / self.columns, index as u32 % self.columns)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// The way that a piece slides, shown as `U`, `D`, `L` or `R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four, in the order `UDLR`.
    pub const ALL: [Direction; 4] =
        [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// `up`, `down`, `left` or `right`.
    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    pub(crate) fn opposite(self) -> Direction {
        Direction::ALL[self as usize ^ 1]
    }

    pub(crate) fn axis(self) -> Axis {
        match self {
            Direction::Up | Direction::Down => Axis::Vertical,
            Direction::Left | Direction::Right => Axis::Horizontal,
        }
    }

    /// Whether rows or columns count up along this direction.
    pub(crate) fn is_forward(self) -> bool {
        matches!(self, Direction::Down | Direction::Right)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.letter())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    pub(crate) const BOTH: [Axis; 2] = [Axis::Vertical, Axis::Horizontal];

    #[inline(always)]
    pub(crate) fn other(self) -> Axis {
        Axis::BOTH[self as usize]
    }

    #[inline(always)]
    pub(crate) fn direction(self, forward: bool) -> Direction {
        Direction::ALL[2 * self.other() as usize + usize::from(forward)]
    }
}

/// One move of any puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Which robot slides, as an index into the board's robots. 0 where there is no choice.
    pub robot: u8,
    /// Where it slides, or which way the board tilts.
    pub direction: Direction,
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Move {
        Move { robot: 0, direction }
    }
}

/// What lies around a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edge {
    /// The piece stops at the edge.
    #[default]
    Wall,
    /// The piece falls off the edge, and loses.
    Pit,
    /// The piece comes in at the opposite side.
    Wrap,
}

impl Edge {
    /// Every edge.
    pub const ALL: &[Edge] = &[Edge::Wall, Edge::Pit, Edge::Wrap];

    /// `wall`, `pit` or `wrap`.
    pub fn name(self) -> &'static str {
        match self {
            Edge::Wall => "wall",
            Edge::Pit => "pit",
            Edge::Wrap => "wrap",
        }
    }

    /// The edge with this [name](Edge::name).
    pub fn from_name(name: &str) -> Option<Edge> {
        Edge::ALL.iter().copied().find(|edge| edge.name() == name)
    }
}

impl ToArgument for Cell {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.to_string())
    }
}

impl ToArgument for Size {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.to_string())
    }
}

impl ToArgument for Direction {
    fn to_argument(&self) -> Argument {
        Argument::Message(message!(direction, direction = self.name()))
    }
}

macro_rules! pairs {
    ($($type:ident($first:ident, $second:ident)),*) => {$(
        impl From<(u32, u32)> for $type {
            fn from(($first, $second): (u32, u32)) -> $type {
                $type { $first, $second }
            }
        }

        impl From<$type> for (u32, u32) {
            fn from(pair: $type) -> (u32, u32) {
                (pair.$first, pair.$second)
            }
        }
    )*};
}
pairs!(Cell(row, column), Size(rows, columns));
