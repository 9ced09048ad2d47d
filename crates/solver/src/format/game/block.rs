//! The text of one puzzle, and where each piece of it came from.

use crate::format::entry::Entry;
use crate::format::error::{Mark, ReadError};
use crate::format::level::{Fault, Level, extent::Extent};
use crate::format::line::Line;
use crate::geometry::Size;

/// White space, or the mark of a quotation in mail and Markdown.
pub(super) fn is_margin(letter: char) -> bool {
    letter.is_whitespace() || letter == '>'
}

pub(crate) enum Reading {
    Puzzle(Result<Entry, ReadError>),
    /// One or more levels.
    Levels(Vec<Result<Entry, ReadError>>),
    /// A JSON object that is no puzzle. It may hold a board, to which it gives this name and answer.
    Object {
        name: Option<String>,
        stated: Option<i64>,
        has_board: bool,
    },
    /// The text only began like this notation.
    Declined,
}

/// Where a piece of a block's text came from.
struct Origin {
    offset: usize,
    line: u64,
    column: u64,
    is_cut: bool,
}

/// The text of one puzzle.
#[derive(Default)]
pub(crate) struct Block {
    pub(crate) text: String,
    origins: Vec<Origin>,
    pub(super) progress: Progress,
}

/// How far a notation has got. Finding that in the text again for each line would be quadratic.
#[derive(Default)]
pub(super) struct Progress {
    /// Open braces, exclamation marks seen, or rows read.
    pub(super) count: usize,
    /// The last character that is not white space.
    pub(super) last: Option<char>,
    /// What a header says.
    pub(super) size: Option<Size>,
    pub(super) level: Box<Extent>,
    /// Whether a long JSON object is a level.
    pub(super) is_level: Option<bool>,
}

impl Block {
    pub(super) fn is_empty(&self) -> bool {
        self.origins.is_empty()
    }

    pub(super) fn push(&mut self, text: &str, line: u64, column: u64, is_cut: bool) {
        self.origins.push(Origin { offset: self.text.len(), line, column, is_cut });
        self.text.push_str(text);
        self.text.push_str(if is_cut { "" } else { "\n" });
    }

    pub(in crate::format) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        (0..self.origins.len()).map(|i| {
            let Origin { line, column, is_cut, .. } = self.origins[i];
            Line::raw(self.piece(i).as_bytes(), line, column, is_cut)
        })
    }

    /// Takes the text from `offset` on, where a line begins.
    pub(super) fn split_off(&mut self, offset: usize) -> Block {
        let mut origins =
            self.origins.split_off(self.origins.partition_point(|it| it.offset < offset));
        origins.iter_mut().for_each(|origin| origin.offset -= offset);
        Block { text: self.text.split_off(offset), origins, ..Block::default() }
    }

    fn piece(&self, i: usize) -> &str {
        let end = self.origins.get(i + 1).map_or(self.text.len(), |next| next.offset);
        self.text[self.origins[i].offset..end].trim_end_matches('\n')
    }

    pub(in crate::format) fn first_line(&self) -> u64 {
        self.origins[0].line
    }

    /// The place of `part`, which is a slice of the text.
    pub(super) fn mark(&self, part: &str) -> Mark {
        let at = part.as_ptr().addr() - self.text.as_ptr().addr();
        let i = self.origins.partition_point(|origin| origin.offset <= at) - 1;
        let Origin { offset, line, column, .. } = self.origins[i];
        Mark::new(
            line,
            column + self.text[offset..at].chars().count() as u64,
            self.piece(i).as_bytes(),
            at - offset,
        )
    }

    /// The entry for a level that begins at `part`.
    pub(super) fn level(
        &self,
        part: &str,
        read: Result<Level, Fault<'_>>,
    ) -> Result<Entry, ReadError> {
        let Level { board, name, stated } = read.map_err(|(at, kind)| self.mark(at).error(kind))?;
        let level = Some(Box::new(board.clone()));
        Ok(Entry { name, stated, level, ..Entry::new(board.into(), self.mark(part).line) })
    }

    pub(in crate::format) fn start(&self) -> Mark {
        self.mark(self.text.trim_start())
    }
}
