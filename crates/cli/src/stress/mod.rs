//! Runs a person's solution for the core's hunt.
//!
//! [`toolchain`] builds it, and [`program`] asks it about each board, as a [`process`]. A whole
//! [`class`] is tested side by side, each of its [`students`] in a process of its own.

mod archive;
pub(crate) mod class;
pub(crate) mod command_line;
pub(crate) mod files;
mod process;
mod program;
mod sanitizer;
mod scratch;
pub(crate) mod students;
pub(crate) mod table;
mod toolchain;

pub(crate) use process::{SHORTEST_TIME, Workplace, can_confine};
pub(crate) use program::Program;
