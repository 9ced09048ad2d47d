//! The `ricochet` command: arguments, batches, the terminal, HTTP and child processes.
//!
//! It is a library only so that the Python package can hold it, and any release may change it.

#![doc(hidden)]

mod batch;
mod commands;
mod format;
mod help;
mod http;
mod input;
mod language;
mod limits;
mod output;
mod progress;
mod report;
mod stress;
mod system;

/// Runs the command, and returns its exit code. It may also end the process itself.
pub fn run(arguments: Vec<std::ffi::OsString>) -> u8 {
    commands::run(arguments) as u8
}

/// The language, the threads and the bytes of memory that the command uses when no flag is given.
pub fn defaults() -> (ricochet_solver::Language, usize, usize) {
    language::choose_language(&[]);
    let limits = Default::default();
    (language::language(), limits::threads(&limits), limits::memory(&limits))
}
