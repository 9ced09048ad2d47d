//! A fault of a board, and the cell at which it lies.

use super::kind::ErrorKind;
use crate::geometry::Cell;
use ricochet_messages::Language;

/// Why something is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}", cell.map(|cell| format!("at {cell}: ")).unwrap_or_default(), kind.message(Language::English))]
pub struct BoardError {
    kind: Box<ErrorKind>,
    cell: Option<Cell>,
}

impl From<ErrorKind> for BoardError {
    fn from(kind: ErrorKind) -> BoardError {
        BoardError { kind: Box::new(kind), cell: None }
    }
}

impl ErrorKind {
    pub(crate) fn at(self, cell: Cell) -> BoardError {
        BoardError { cell: Some(cell), ..self.into() }
    }
}

impl BoardError {
    /// The fault and its values, which can be worded in any language.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// The [code](ErrorKind::code) of its kind.
    pub fn code(&self) -> &'static str {
        self.kind().code()
    }

    /// The cell at fault, if the fault lies in one.
    pub fn cell(&self) -> Option<Cell> {
        self.cell
    }

    /// What is wrong, in English and without the place.
    pub fn message(&self) -> String {
        self.kind.message(Language::English)
    }

    /// What to change, in English.
    pub fn fix(&self) -> String {
        self.kind.fix(Language::English)
    }
}

impl From<BoardError> for ErrorKind {
    fn from(error: BoardError) -> ErrorKind {
        error.kind().clone()
    }
}
