//! Runs a person's solution for the core's hunt.
//!
//! [`toolchain`] builds it, and [`program`] asks it about each board, as a [`process`]. A whole
//! [`class`] is tested side by side, each solution in a process of its own.

pub(crate) mod class;
pub(crate) mod command_line;
pub(crate) mod files;
mod process;
mod program;
mod sanitizer;
mod toolchain;

pub(crate) use process::{SHORTEST_TIME, Workplace};
pub(crate) use program::Program;
