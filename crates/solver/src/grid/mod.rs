//! Boards packed into bits.

mod alphabet;
mod pack;
pub(crate) mod pages;
mod plane;
mod rows;
pub(crate) mod simd;
mod slides;
mod spare;
mod transpose;

pub(crate) use alphabet::{Alphabet, PieceLetters};
pub(crate) use pack::LOOKAHEAD;
pub(crate) use plane::{GUARD, Plane, floor_after, floor_before};
pub(crate) use rows::Rows;
pub(crate) use slides::Slides;
pub(crate) use spare::{Spare, with_spare};
