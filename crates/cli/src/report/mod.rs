//! What a command has to say about some puzzles, gathered before it is printed.

pub(crate) mod json;
pub(crate) mod text;

use std::io::Write;

use ricochet_solver::{Limit, Stop};

use crate::fault::Fault;
use crate::options::Format;
use crate::output::{self, Exit};

#[derive(Default)]
pub(crate) struct Report {
    pub(crate) results: Vec<u8>,
    pub(crate) diagnostics: String,
    pub(crate) exit: Exit,
    /// A search stopped for want of memory.
    pub(crate) wants_memory: bool,
}

/// Adds a formatted line to a report's results.
macro_rules! say {
    ($report:expr, $($format:tt)*) => { $report.line(format_args!($($format)*)) };
}
pub(crate) use say;

impl Report {
    pub(crate) fn line(&mut self, line: std::fmt::Arguments<'_>) {
        self.results.write_fmt(line).expect("a vector takes any bytes");
        self.results.push(b'\n');
    }

    pub(crate) fn text(&mut self, text: &str) {
        self.results.extend_from_slice(text.as_bytes());
    }

    pub(crate) fn json(&mut self, object: &impl serde::Serialize) {
        serde_json::to_writer(&mut self.results, object).expect("results have text keys");
        self.results.push(b'\n');
    }

    pub(crate) fn fault(&mut self, fault: &Fault, source: &str) {
        self.diagnostics += &fault.explain(source);
        self.exit.raise(Exit::BadInput);
    }

    /// Reports a bad puzzle, and keeps its place among the results.
    pub(crate) fn invalid(&mut self, fault: &Fault, source: &str, format: Format) {
        self.fault(fault, source);
        match format {
            Format::Json => self.json(&json::Solved::invalid(fault)),
            Format::Text => say!(self, "Invalid input."),
        }
    }

    pub(crate) fn stopped(&mut self, stop: Stop) {
        self.wants_memory |= stop.why == Limit::Memory;
        self.exit.raise(Exit::Stopped);
    }

    pub(crate) fn checkpoint(&self) -> (usize, usize, Exit) {
        (self.results.len(), self.diagnostics.len(), self.exit)
    }

    pub(crate) fn rewind(&mut self, (results, diagnostics, exit): (usize, usize, Exit)) {
        self.results.truncate(results);
        self.diagnostics.truncate(diagnostics);
        self.exit = exit;
    }

    pub(crate) fn print(self) -> Exit {
        output::complain(&self.diagnostics);
        output::print(&self.results, self.exit);
        self.exit
    }
}
