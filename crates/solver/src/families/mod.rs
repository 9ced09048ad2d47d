//! The families of puzzles, a folder each. None imports another.

pub mod ice;
pub mod marbles;
pub mod multi;
pub mod single;

/// Declares [`Kind`] and [`Puzzle`], and the two macros that dispatch on them.
macro_rules! families {
    ($($(#[$about:meta])* $kind:ident = $folder:ident,)*) => {
        /// A family of puzzles.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Kind { $($(#[$about])* $kind,)* }

        /// A puzzle of any family. It parses from any text that holds one, and prints in a form
        /// that parses back.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Puzzle { $($(#[$about])* $kind($folder::Board),)* }

        impl Kind {
            /// Every family.
            pub const ALL: &[Kind] = &[$(Kind::$kind),*];
        }

        impl Puzzle {
            /// Its family.
            pub fn kind(&self) -> Kind {
                match self { $(Puzzle::$kind(_) => Kind::$kind,)* }
            }
        }

        $(impl Listed for $folder::Board {
            fn into_puzzle(self) -> Puzzle {
                Puzzle::$kind(self)
            }

            fn of(puzzle: &Puzzle) -> Option<&Self> {
                if let Puzzle::$kind(board) = puzzle { Some(board) } else { None }
            }
        })*

        /// `with_board!(puzzle, board => work)` does `work` with the board of any family.
        macro_rules! with_board {
            ($puzzle:expr, $board:ident => $work:expr) => {
                match $puzzle { $(crate::families::Puzzle::$kind($board) => $work,)* }
            };
        }

        /// `with_family!(kind, F => work)` does `work` with `F` as the type of that family's board.
        macro_rules! with_family {
            ($value:expr, $family:ident => $work:expr) => {
                match $value { $(crate::families::Kind::$kind => {
                    type $family = crate::families::$folder::Board;
                    $work
                })* }
            };
        }
        pub(crate) use {with_board, with_family};
    };
}

pub(crate) trait Listed: crate::family::Family {
    fn into_puzzle(self) -> Puzzle;

    fn of(puzzle: &Puzzle) -> Option<&Self>;
}

families! {
    /// One robot: [`single`].
    Single = single,
    /// Two marbles: [`marbles`].
    Marbles = marbles,
    /// The board game: [`multi`].
    Multi = multi,
    /// One piece among exits, grip, pits and arrows: [`ice`].
    Ice = ice,
}
