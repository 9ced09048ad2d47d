//! Faults in an input, and where they are.

use crate::BoardError;

/// Bytes of source kept around a place.
const WINDOW: usize = 120;

/// A place in the input with the text around it. Cheap to take, since most are never needed.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) line: u64,
    column: u64,
    window: [u8; WINDOW],
    length: u8,
    offset: u8,
}

impl Mark {
    /// The place `offset` bytes into `source`, which is `column` characters into line `line`.
    pub(super) fn new(line: u64, column: u64, source: &[u8], offset: usize) -> Mark {
        let offset = offset.min(source.len());
        let start = offset.saturating_sub(WINDOW / 2).min(source.len().saturating_sub(WINDOW));
        let kept = &source[start..source.len().min(start + WINDOW)];
        let mut window = [0; WINDOW];
        window[..kept.len()].copy_from_slice(kept);
        Mark { line, column, window, length: kept.len() as u8, offset: (offset - start) as u8 }
    }

    pub(super) fn error(&self, message: impl Into<String>, fix: impl Into<String>) -> ReadError {
        // The window may begin or end inside a character.
        let text =
            |bytes: &[u8]| bytes.utf8_chunks().map(|chunk| chunk.valid()).collect::<String>();
        let (before, after) = self.window[..self.length.into()].split_at(self.offset.into());
        ReadError(Box::new(Details {
            message: message.into(),
            fix: fix.into(),
            line: self.line,
            column: self.column + 1,
            excerpt: (text(before), text(after)),
        }))
    }

    pub(super) fn board_error(&self, error: BoardError) -> ReadError {
        self.error(error.message, error.fix)
    }
}

/// Text that was meant as a puzzle, or as moves, and is not.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {}", .0.line, .0.column, .0.message)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: String,
    fix: String,
    line: u64,
    column: u64,
    excerpt: (String, String),
}

impl ReadError {
    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to change.
    pub fn fix(&self) -> &str {
        &self.0.fix
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.0.column
    }

    /// Some of the line's text before the place, and from the place on.
    pub fn excerpt(&self) -> (&str, &str) {
        (&self.0.excerpt.0, &self.0.excerpt.1)
    }
}
