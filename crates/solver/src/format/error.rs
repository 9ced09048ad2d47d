//! Faults in an input, and where they are.

use ricochet_messages::{Language, Message, message};

use crate::fault::ErrorKind;
use crate::geometry::Cell;

/// Bytes of source kept around a place.
const WINDOW: usize = 120;

/// Text that was meant as a puzzle, or as moves, and is not.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {}", .0.line, .0.column, self.message())]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    counts_from_one: bool,
    cell: Option<Cell>,
    line: u64,
    column: u64,
    excerpt: (String, String),
}

impl ReadError {
    /// A fault `at` so many bytes into `text`, which is so many characters into its line.
    pub(super) fn new(
        kind: ErrorKind,
        (line, column): (u64, u64),
        text: &str,
        at: usize,
    ) -> ReadError {
        let at = text.floor_char_boundary(at);
        let start = at.saturating_sub(WINDOW / 2).min(text.len().saturating_sub(WINDOW));
        let (start, end) =
            (text.ceil_char_boundary(start), text.floor_char_boundary(start + WINDOW));
        let excerpt = (text[start..at].into(), text[at..end].into());
        ReadError(Box::new(Details {
            kind,
            counts_from_one: false,
            cell: None,
            line,
            column: column + 1,
            excerpt,
        }))
    }

    /// Adds to its fix that its notation counts cells in another way.
    pub(super) fn counting_from_one(mut self) -> ReadError {
        self.0.counts_from_one = true;
        self
    }

    pub(super) fn on_cell(mut self, cell: Option<Cell>) -> ReadError {
        self.0.cell = cell;
        self
    }

    /// The cell of the board at which it is, if it is about one.
    pub fn cell(&self) -> Option<Cell> {
        self.0.cell
    }

    /// The fault and its values, which can be worded in any language.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// The [code](ErrorKind::code) of its kind.
    pub fn code(&self) -> &'static str {
        self.kind().code()
    }

    /// What is wrong, in English and without the place.
    pub fn message(&self) -> String {
        self.0.kind.message(Language::English)
    }

    /// What to change, in English.
    pub fn fix(&self) -> String {
        self.fix_in(Language::English)
    }

    /// What to change: the fix of its kind, and whatever the text around it adds.
    pub fn fix_in(&self, language: Language) -> String {
        self.fuller_fix().map_or_else(|| self.kind().fix(language), |fix| fix.word(language))
    }

    /// The fix, if the text around the fault adds to that of its kind.
    #[doc(hidden)]
    pub fn fuller_fix(&self) -> Option<Message> {
        let fix = ricochet_messages::Argument::Fix(self.kind().wording());
        self.0.counts_from_one.then(|| message!(fix_facts_count_from_one, fix))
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
