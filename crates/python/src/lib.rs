//! The module `ricochet_solver._native`. It turns Python's values into the core's and back.
//!
//! The signatures are in `_native.pyi`, and the results' classes in `_results.py`.

mod call;
mod generate;
mod input;
mod puzzles;
mod report;
mod search;
mod stress;
mod watchdog;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::Write;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        generate::{generate, generate_pack},
        puzzles::{analyze, check, render, solution, solve, solve_all},
        stress::stress,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `ricochet` command, which may end the process.
    #[pyfunction]
    fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        let code = py.detach(|| ricochet_cli::run(arguments));
        // Only a Rust program does this as it ends. It fails if nobody reads any more.
        let _ = std::io::stdout().flush();
        code
    }
}
