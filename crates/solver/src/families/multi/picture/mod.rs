//! The board game drawn in ASCII, which `docs/formats.md` describes.
//!
//! ```text
//! +---+---+---+
//! | R |    /g |
//! +   +---+   +
//! |### r*   B |
//! +---+---+---+
//! ```

mod read;
mod write;

pub(crate) use read::read_grid;
pub use write::write;
pub(crate) use write::{RULES, draw};
