//! Results for people.

mod analysis;
mod class;
mod line;
mod pack;
mod replay;
mod route;
mod solution;
mod stress;
mod writer;

pub use class::{Row, feedback, sheet_heading};
pub use pack::breach;
pub use solution::{mismatch, target};
pub use stress::{got, verdict};
pub use writer::{Style, Writer};
