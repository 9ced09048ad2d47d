//! The board game's notations. All but the game ID can span lines, and are gathered in a block.

mod asp;
pub(super) mod block;
mod dump;
mod facts;
pub(crate) mod id;
pub(crate) mod json;
pub(super) mod notation;
mod object;
pub(super) mod options;
mod pddl;
pub(super) mod picture;
pub(crate) mod swerc;
mod target;
