//! What a program did with one board.

use std::time::Duration;

/// The most lines that are kept of an error.
const MOST_LINES: usize = 24;

#[derive(Clone, Debug)]
pub enum Response {
    Answer(String),
    /// How it ended, and its own words.
    Crashed(Ending, Vec<String>),
    /// Each of these holds the limit that it exceeded.
    OutOfTime(Duration),
    OutOfMemory(u64),
    Flooded(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    ExitCode(i32),
    Segfault,
    Signal(i32, &'static str),
    BeforeReturn,
}

impl Response {
    /// A crash, with both ends of a long error and without repeated lines.
    pub fn crashed(ending: Ending, mut lines: Vec<String>) -> Response {
        lines.retain(|line| !super::method::is_added(line));
        lines.dedup();
        if lines.len() > MOST_LINES {
            lines.splice(MOST_LINES / 2..lines.len() - MOST_LINES / 2, ["...".into()]);
        }
        Response::Crashed(ending, lines)
    }

    /// What it answered, if it did.
    pub fn output(&self) -> Option<&str> {
        if let Response::Answer(output) = self { Some(output) } else { None }
    }

    pub fn is_late(&self) -> bool {
        matches!(self, Response::OutOfTime(_))
    }

    /// It ran out of time or memory, by our measure or by its runtime's. That is costly to repeat.
    pub fn is_exhausted(&self) -> bool {
        let words = ["MemoryError", "bad_alloc", "out of memory"];
        match self {
            Response::Crashed(_, lines) => {
                lines.iter().any(|line| words.iter().any(|it| line.contains(it)))
            }
            Response::OutOfTime(_) | Response::OutOfMemory(_) => true,
            Response::Answer(_) | Response::Flooded(_) => false,
        }
    }
}
