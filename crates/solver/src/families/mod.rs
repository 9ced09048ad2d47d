//! The families of puzzles, a folder each.

pub mod ice;
pub mod marbles;
pub mod multi;
pub mod single;
