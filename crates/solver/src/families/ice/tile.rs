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
    /// One of a pair. The piece enters it, stands on the other, and slides on from there.
    Portal,
    /// Floor, collected on entering. Nothing wins until all are.
    Gem,
    /// Floor, collected on entering.
    Key,
    /// A wall until all keys are collected.
    Door,
    /// A wall until it has stopped a piece that has moved.
    Brittle,
    /// Floor with a crate on it, which stops the piece and slides on in its place.
    Crate,
}

impl Tile {
    /// In the order of their numbers.
    pub(crate) const ALL: [Tile; 17] = {
        use Tile::*;
        [
            Floor, Wall, Goal, Exit, Grip, GripGoal, Pit, Up, Down, Left, Right, Portal, Gem, Key,
            Door, Brittle, Crate,
        ]
    };

    /// Its bit in a set of tiles.
    pub(crate) fn bit(self) -> u32 {
        1 << self as u8
    }

    pub(crate) fn arrow(direction: Direction) -> Tile {
        Tile::ALL[Tile::Up as usize + direction as usize]
    }

    /// Its letter in a terminal and in a link. A level's own could be taken for numbers or lines.
    pub(crate) fn letter(self) -> char {
        b".#GExgO^v<>a*KD%C"[self as usize].into()
    }

    /// Whether a piece may begin on it and be shown there by one symbol.
    pub(crate) fn shows_start(self) -> bool {
        matches!(self, Tile::Floor | Tile::Grip)
    }

    /// Whether play changes it, or it moves the piece further than a cell.
    pub(crate) fn is_fixture(self) -> bool {
        self as u8 >= Tile::Portal as u8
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

/// The letter of each pair of portals, in a terminal and in a link. None is that of another tile.
pub(crate) fn portal_letter(pair: u8) -> char {
    let further = || char::from_u32(0x100 + u32::from(pair)).expect("it is a Latin letter");
    b"abcdefhijkmnpqrstuwyz".get(usize::from(pair)).map_or_else(further, |&it| it.into())
}

impl Edge {
    pub(crate) fn tile(self) -> Tile {
        match self {
            Edge::Wall | Edge::Wrap => Tile::Wall,
            Edge::Pit => Tile::Pit,
        }
    }
}
