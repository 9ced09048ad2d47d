//! The jobs. Each has one `Request`, which every front end fills, and one `Reply`, which is its JSON.
//!
//! JSON is for programs, so any sentence in it is English.

pub mod analyze;
pub mod check;
pub mod convert;
pub mod generate;
mod moves;
pub mod promise;
pub mod render;
pub mod solve;
pub mod stated;
pub mod stress;

pub use moves::{Moves, RoundEnd, next_round, over_limit, replay};
