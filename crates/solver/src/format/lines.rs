//! Splits a stream of bytes into lines, and very long lines into pieces.

use super::error::{Mark, ReadError};
use super::line::Line;
use crate::fault::ErrorKind;
use crate::geometry::MAX_CELLS;
use crate::grid::LOOKAHEAD;

/// A line that grows past this is cut where that changes nothing.
const LONG: usize = 1 << 18;
/// The longest piece: one row of the largest board, with some code around it.
const LONGEST: usize = MAX_CELLS as usize + (1 << 12);
/// The longest piece that needs tidying, which takes several times its size.
const LONGEST_UNTIDY: usize = 1 << 24;

pub(super) trait Sink {
    /// Takes as many whole lines from the start of `bytes` as it can without looking closely.
    /// Returns how many bytes and lines those are.
    fn skim(&mut self, bytes: &[u8], first_line: u64) -> (usize, u64);

    /// Takes one raw line. An error ends the input.
    fn line(&mut self, line: Line<'_>) -> Result<(), ReadError>;
}

#[derive(Default)]
pub(super) struct Lines {
    /// The unfinished line, less the pieces already passed on.
    pending: Vec<u8>,
    /// How much of it is known to hold no place to cut.
    searched: usize,
    finished: u64,
    column: u64,
    after_carriage_return: bool,
}

impl Lines {
    pub(super) fn feed(&mut self, mut bytes: &[u8], sink: &mut impl Sink) -> Result<(), ReadError> {
        while !bytes.is_empty() {
            if std::mem::take(&mut self.after_carriage_return) && bytes[0] == b'\n' {
                bytes = &bytes[1..];
            }
            bytes = self.bridge(bytes, sink);
            if self.pending.is_empty() {
                let (taken, lines) = sink.skim(bytes, self.finished + 1);
                (bytes, self.finished) = (&bytes[taken..], self.finished + lines);
            }
            let window = &bytes[..bytes.len().min(LONG)];
            let Some(end) = memchr::memchr3(b'\n', b'\r', 0, window) else {
                self.extend(window)?;
                self.cut(sink)?;
                bytes = &bytes[window.len()..];
                continue;
            };
            if bytes[end] == 0 {
                return Err(Mark::new(self.finished + 1, 0, b"", 0).error(ErrorKind::NotText));
            }
            if self.pending.is_empty() {
                self.pass(&bytes[..end], false, sink)?;
            } else {
                self.extend(&bytes[..end])?;
                self.finish(sink)?;
            }
            self.after_carriage_return = bytes[end] == b'\r';
            (bytes, self.finished, self.column) = (&bytes[end + 1..], self.finished + 1, 0);
        }
        Ok(())
    }

    /// Lets `sink` skim a line that `bytes` finish, as if it had come whole. Returns the bytes that are left.
    fn bridge<'a>(&mut self, bytes: &'a [u8], sink: &mut impl Sink) -> &'a [u8] {
        let held = self.pending.len();
        let is_whole = (1..LONG).contains(&held) && self.column == 0;
        let window = if is_whole { &bytes[..bytes.len().min(LONG)] } else { &[] };
        let Some(end) = memchr::memchr(b'\n', window) else { return bytes };
        self.pending.extend_from_slice(&bytes[..bytes.len().min(end + LOOKAHEAD)]);
        let (taken, lines) = sink.skim(&self.pending, self.finished + 1);
        self.pending.truncate(if taken > 0 { 0 } else { held });
        self.finished += lines;
        &bytes[taken.saturating_sub(held)..]
    }

    /// Passes on the unfinished line.
    pub(super) fn finish(&mut self, sink: &mut impl Sink) -> Result<(), ReadError> {
        let line = std::mem::take(&mut self.pending);
        self.searched = 0;
        if line.is_empty() { Ok(()) } else { self.pass(&line, false, sink) }
    }

    fn extend(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        let length = self.pending.len() + bytes.len();
        if length > LONGEST {
            return Err(Mark::new(self.finished + 1, self.column, &self.pending, 0)
                .error(ErrorKind::TooManyCells));
        }
        if length > self.pending.capacity() {
            self.pending.reserve_exact((2 * length).min(LONGEST) - self.pending.len());
        }
        self.pending.extend_from_slice(bytes);
        Ok(())
    }

    /// Cuts before the last object, list, string or escaped line break, in that order of preference.
    fn cut(&mut self, sink: &mut impl Sink) -> Result<(), ReadError> {
        if self.pending.len() < self.searched + LONG {
            return Ok(());
        }
        let fresh = &self.pending[self.searched..];
        let is_item = |at: &usize| fresh[..*at].trim_ascii_end().ends_with(b",");
        let place = [b'{', b'[', b'"', b'\'']
            .into_iter()
            .find_map(|opener| memchr::memrchr_iter(opener, fresh).find(is_item))
            .or_else(|| {
                memchr::memmem::rfind(fresh, b"\\n").map(|at| at + 2).filter(|&at| at < fresh.len())
            });
        let Some(place) = place.map(|at| self.searched + at) else {
            self.searched = self.pending.len();
            return Ok(());
        };
        self.pass(&self.pending[..place], true, sink)?;
        self.column +=
            self.pending.drain(..place).filter(|byte| byte & 0xc0 != 0x80).count() as u64;
        self.searched = 0;
        Ok(())
    }

    fn pass(&self, text: &[u8], is_cut: bool, sink: &mut impl Sink) -> Result<(), ReadError> {
        let line = Line::raw(text, self.finished + 1, self.column, is_cut);
        let bare = text
            .strip_prefix(b"\xef\xbb\xbf")
            .map_or(line, |rest| Line::raw(rest, line.number, self.column, is_cut));
        if text.len() > LONGEST_UNTIDY && bare.is_untidy() {
            return Err(line.mark(0).error(ErrorKind::LineTooLong));
        }
        sink.line(bare)
    }
}
