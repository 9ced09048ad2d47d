//! Levels as people keep them: rows of characters, tables and lists of numbers, JSON, and Tiled's maps.
//!
//! | File | Job |
//! |---|---|
//! | [`text`], [`json`], [`tiled`] | Read a notation, and write it |
//! | [`code`] | The same for links, strictly |
//! | [`extent`], [`line`](mod@line) | Tell which lines of a text are a level's, and what each is |
//! | [`object`] | Reads JSON without building a tree |
//! | [`settings`] | What the caller or a level says beside its cells |
//! | [`rows`], [`fields`] | Find the cells in lines, tables and lists |
//! | [`guess`] | Proposes a legend for a level that has none |
//! | [`grid`] | Gathers cells into a board |

mod code;
pub(crate) mod extent;
mod fields;
mod grid;
pub(crate) mod guess;
pub(crate) mod json;
mod line;
mod object;
mod rows;
mod settings;
pub(crate) mod text;
pub(crate) mod tiled;

pub(crate) use settings::{Fault, Level, Settings};
