//! The text of a passage, and where each piece of it stands in the input.

use super::error::ReadError;
use crate::fault::ErrorKind;

/// A passage as it was written.
pub(super) struct Source<'a> {
    pub(super) text: &'a str,
    /// The line on which it begins, and the characters of that line before it.
    first: (u64, u64),
    /// Where each later line begins.
    starts: Vec<u32>,
}

impl<'a> Source<'a> {
    pub(super) fn new(text: &'a str, first: (u64, u64)) -> Source<'a> {
        let ends = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes());
        let starts = ends.filter(|&at| !text[at..].starts_with("\r\n")).map(|at| at as u32 + 1);
        Source { text, first, starts: starts.collect() }
    }

    fn index(&self, at: usize) -> usize {
        self.starts.partition_point(|&start| start as usize <= at)
    }

    pub(super) fn line(&self, at: usize) -> u64 {
        self.first.0 + self.index(at) as u64
    }

    pub(super) fn line_start(&self, at: usize) -> usize {
        self.index(at).checked_sub(1).map_or(0, |index| self.starts[index] as usize)
    }

    /// The line of `at`, and the characters of that line before it.
    pub(super) fn place(&self, at: usize) -> (u64, u64) {
        let before =
            self.text[self.line_start(at)..self.text.floor_char_boundary(at)].chars().count();
        (self.line(at), before as u64 + if self.index(at) == 0 { self.first.1 } else { 0 })
    }

    pub(super) fn error(&self, at: usize, kind: ErrorKind) -> ReadError {
        let start = self.line_start(at);
        let end = self.starts.get(self.index(at)).map_or(self.text.len(), |&next| next as usize);
        let line = self.text[start..end].trim_end_matches(['\r', '\n']);
        ReadError::new(kind, self.place(at), line, at - start)
    }

    pub(super) fn block(&self) -> Block<'_> {
        Block { text: self.text, whole: self.text, base: 0, skip: 0, shifts: &[], source: self }
    }
}

/// From each first offset on, a changed text runs in step with its source from the second.
pub(super) type Shifts = [(u32, u32)];

/// A part of a passage, or of a tidied copy. Any slice of its text knows its place.
#[derive(Clone, Copy)]
pub(super) struct Block<'a> {
    pub(super) text: &'a str,
    whole: &'a str,
    /// Where `whole` begins in the source.
    base: usize,
    /// How much of a changed text lies before `whole`.
    skip: usize,
    shifts: &'a Shifts,
    pub(super) source: &'a Source<'a>,
}

impl<'a> Block<'a> {
    pub(super) fn part(self, text: &'a str) -> Block<'a> {
        Block { text, ..self }
    }

    /// `text`, which was made by changing this block of the source.
    pub(super) fn changed(self, text: &'a str, shifts: &'a Shifts) -> Block<'a> {
        Block { text, whole: text, base: self.origin(self.text), skip: 0, shifts, ..self }
    }

    /// `text`, a copy of its own in which every byte has kept its place.
    pub(super) fn masked(self, text: &'a str) -> Block<'a> {
        Block { text, whole: text, skip: self.skip + offset(self.whole, self.text), ..self }
    }

    /// Where `part` begins in the source.
    pub(super) fn origin(&self, part: &str) -> usize {
        let at = self.skip + offset(self.whole, part);
        let passed = &self.shifts[..self.shifts.partition_point(|shift| shift.0 as usize <= at)];
        let at =
            self.base + passed.last().map_or(at, |&(from, to)| to as usize + at - from as usize);
        self.source.text.floor_char_boundary(at)
    }

    /// Where its text lies in the source.
    pub(super) fn span(&self) -> std::ops::Range<usize> {
        self.origin(self.text)..self.origin(&self.text[self.text.len()..])
    }

    pub(super) fn error(&self, (part, kind): Flaw<'_>) -> ReadError {
        self.source.error(self.origin(part), kind)
    }

    /// A fault of it as a whole.
    pub(super) fn fault(&self, kind: impl Into<ErrorKind>) -> ReadError {
        self.error((self.text.trim_start(), kind.into()))
    }

    pub(super) fn first_line(&self) -> u64 {
        self.source.line(self.origin(self.text.trim_start()))
    }
}

/// A slice of the text that begins at a fault, and the fault.
pub(super) type Flaw<'a> = (&'a str, ErrorKind);

/// Where `part`, a slice of `text`, begins.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The lines of `text`, however they end.
pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}
