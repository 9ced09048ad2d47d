//! The families of puzzles.

use ricochet_messages::{Argument, ToArgument};

use crate::words::Language;

/// A family of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub enum Kind {
    /// One robot: [`single`](crate::single).
    Single,
    /// Two marbles: [`marbles`](crate::marbles).
    Marbles,
    /// The board game: [`multi`](crate::multi).
    Multi,
    /// One piece among exits, grip, pits and arrows: [`ice`](crate::ice).
    Ice,
}

impl Kind {
    /// Every family.
    pub const ALL: &[Kind] = &[Kind::Single, Kind::Marbles, Kind::Multi, Kind::Ice];

    /// `single`, `marbles`, `multi` or `ice`.
    pub fn name(self) -> &'static str {
        match self {
            Kind::Single => "single",
            Kind::Marbles => "marbles",
            Kind::Multi => "multi",
            Kind::Ice => "ice",
        }
    }

    /// The family with this [name](Kind::name).
    pub fn from_name(name: &str) -> Option<Kind> {
        Kind::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// What people call a puzzle of this family.
    pub(crate) fn noun(self, language: Language) -> &'static str {
        match self {
            Kind::Single => language.pick("one-robot board", "리코쳇 로봇 보드"),
            Kind::Marbles => language.pick("marble board", "구슬 탈출 보드"),
            Kind::Multi => language.pick("board-game puzzle", "보드게임 퍼즐"),
            Kind::Ice => language.pick("level on ice", "얼음 퍼즐"),
        }
    }
}

/// Its name, by which a message can choose its words.
impl ToArgument for Kind {
    fn to_argument(&self) -> Argument {
        self.name().to_argument()
    }
}
