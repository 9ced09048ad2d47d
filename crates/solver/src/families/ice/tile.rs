//! What a cell can be, and what that does to the piece.

use crate::geometry::Direction;
pub(crate) use crate::geometry::Edge;

/// The ground of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// The piece slides on.
    Floor,
    /// The piece stops before it.
    Wall,
    /// Floor on which the piece wins by coming to rest.
    Goal,
    /// The piece wins on entering.
    Exit,
    /// The piece stops on entering.
    Grip,
    /// A goal that is also grip.
    GripGoal,
    /// The piece loses on entering.
    Pit,
    /// The piece turns up on entering, and slides on.
    Up,
    /// Likewise down.
    Down,
    /// Likewise left.
    Left,
    /// Likewise right.
    Right,
}

impl Tile {
    /// In the order of their numbers.
    pub(crate) const ALL: [Tile; 11] = {
        use Tile::*;
        [Floor, Wall, Goal, Exit, Grip, GripGoal, Pit, Up, Down, Left, Right]
    };

    /// Its bit in a set of tiles.
    pub(crate) fn bit(self) -> u16 {
        1 << self as u8
    }

    pub(crate) fn arrow(direction: Direction) -> Tile {
        Tile::ALL[Tile::Up as usize + direction as usize]
    }

    /// Its letter in a terminal and in a link. A level's own could be taken for numbers or lines.
    pub(crate) fn letter(self) -> char {
        b".#GExgO^v<>"[self as usize].into()
    }

    /// Which way it points, if it is an arrow.
    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.get((self as usize).wrapping_sub(Tile::Up as usize)).copied()
    }

    /// Whether the piece has won if it ends a move here.
    pub fn wins(self) -> bool {
        matches!(self, Tile::Goal | Tile::GripGoal | Tile::Exit)
    }
}

impl Edge {
    pub(crate) fn tile(self) -> Tile {
        match self {
            Edge::Wall => Tile::Wall,
            Edge::Pit => Tile::Pit,
        }
    }
}
