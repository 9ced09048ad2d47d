//! The rules played one cell at a time, and exhaustive searches over them.
//!
//! This crate does not depend on the solver, so the two cannot share a bug.
//! It trusts its input and makes no attempt to be quick.

mod effort;
mod ice;
mod marbles;
mod multi;
mod random;
mod search;
mod single;
mod tiles;

pub use effort::effort;
pub use ice::Ice;
pub use marbles::Marbles;
pub use multi::Multi;
pub use random::Random;
pub use search::{Survey, all_shortest, shortest, survey, wins};
pub use single::Single;
pub use tiles::Tiles;

/// A row and a column.
pub type Cell = (i32, i32);

/// A robot's number (0 where there is no choice) and one of `U`, `D`, `L`, `R`.
pub type Move = (usize, char);

/// What a move leads to.
pub enum Step<P> {
    /// The puzzle is solved.
    Won,
    /// The move loses, or is illegal.
    Lost,
    /// Play goes on from this position.
    At(P),
}

/// A puzzle.
pub trait Rules {
    /// Everything that moves change.
    type Position: Clone + Eq + std::hash::Hash;

    /// Where play begins.
    fn start(&self) -> Step<Self::Position>;

    /// Plays one move.
    fn step(&self, from: &Self::Position, play: Move) -> Step<Self::Position>;

    /// Whether a move that ends in [`Step::Lost`] is a loss that a player can walk into, and not illegal.
    fn can_lose(&self) -> bool {
        true
    }

    /// Every move that a player can try.
    fn moves(&self) -> Vec<Move> {
        "UDLR".chars().map(|direction| (0, direction)).collect()
    }
}

fn neighbour((row, column): Cell, direction: char) -> Cell {
    match direction {
        'U' => (row - 1, column),
        'D' => (row + 1, column),
        'L' => (row, column - 1),
        'R' => (row, column + 1),
        _ => panic!("{direction} is no direction"),
    }
}

fn letter(rows: &[String], (row, column): Cell) -> Option<u8> {
    let row = rows.get(usize::try_from(row).ok()?)?;
    row.as_bytes().get(usize::try_from(column).ok()?).copied()
}

fn find(rows: &[String], piece: char) -> Cell {
    let in_row = |(row, text): (i32, &String)| Some((row, text.find(piece)? as i32));
    (0..).zip(rows).find_map(in_row).expect("the piece is on the board")
}
