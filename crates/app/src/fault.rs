//! Any fault, ready to be shown: its code, its wording in each language, and its place.

use ricochet_solver::format::ReadError;
use ricochet_solver::generate::Refusal;
use ricochet_solver::render::TooLarge;
use ricochet_solver::{BoardError, Cell, ErrorKind, Language, worded};

use crate::words::Bilingual;
use crate::words::faults::RequestFault;

#[derive(Clone, Debug)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug)]
pub struct Details {
    pub code: &'static str,
    pub message: Bilingual,
    pub fix: Bilingual,
    pub line: Option<u64>,
    pub place: Option<Place>,
    pub cell: Option<Cell>,
}

/// A place in a line.
#[derive(Clone, Debug)]
pub struct Place {
    pub column: u64,
    pub before: String,
    pub after: String,
}

impl std::ops::Deref for Fault {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl Fault {
    pub fn new(code: &'static str, message: Bilingual, fix: Bilingual) -> Fault {
        Fault(Box::new(Details { code, message, fix, line: None, place: None, cell: None }))
    }

    pub fn on_line(mut self, line: u64) -> Fault {
        self.0.line = Some(line);
        self
    }

    /// Places a board's fault in its rows, each of which is a line.
    pub fn in_rows(mut self) -> Fault {
        let Cell { row, column } = self.cell.unwrap_or(Cell::new(0, 0));
        let column = u64::from(column) + 1;
        self.0.place = Some(Place { column, before: String::new(), after: String::new() });
        self.on_line(u64::from(row) + 1)
    }

    /// Replaces the fix with one in a front end's own terms.
    pub fn with_fix(mut self, fix: Bilingual) -> Fault {
        self.0.fix = fix;
        self
    }

    /// The message with its place, on one line.
    pub fn summary(&self, language: Language) -> String {
        let message = self.message.get(language);
        match (self.line, &self.place) {
            (Some(line), Some(Place { column, .. })) => worded!(
                language,
                ["line {line}, column {column}: {message}"],
                ["{line}번째 줄 {column}번째 글자: {message}"],
            ),
            (Some(line), None) => {
                worded!(language, ["line {line}: {message}"], ["{line}번째 줄: {message}"])
            }
            (None, _) => message.into(),
        }
    }
}

/// Lets each kind of a table of faults become a [`Fault`].
#[macro_export]
macro_rules! fault_from {
    ($kinds:ty) => {
        impl From<$kinds> for $crate::fault::Fault {
            fn from(kind: $kinds) -> Self {
                let message = $crate::words::Bilingual::new(|language| kind.message(language));
                let fix = $crate::words::Bilingual::new(|language| kind.fix(language));
                Self::new(kind.code(), message, fix)
            }
        }
    };
}

fault_from!(ErrorKind);
fault_from!(RequestFault);

impl From<BoardError> for Fault {
    fn from(error: BoardError) -> Fault {
        let mut fault = Fault::from(error.kind().clone());
        fault.0.cell = error.cell();
        fault
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Fault {
        let (before, after) = error.excerpt();
        let mut fault = Fault::from(error.kind().clone()).on_line(error.line());
        fault.0.place =
            Some(Place { column: error.column(), before: before.into(), after: after.into() });
        fault.with_fix(Bilingual::new(|language| error.fix_in(language)))
    }
}

impl From<TooLarge> for Fault {
    fn from(error: TooLarge) -> Fault {
        error.kind().clone().into()
    }
}

impl From<Refusal> for Fault {
    fn from(error: Refusal) -> Fault {
        error.kind().clone().into()
    }
}

/// A message made by `fault!`.
impl From<ricochet_messages::Message> for Fault {
    fn from(wording: ricochet_messages::Message) -> Fault {
        let fix =
            |language| wording.attribute("advice", language).or(wording.attribute("fix", language));
        let fix = Bilingual::new(|language| fix(language).unwrap_or_default());
        Fault::new(wording.id(), Bilingual::new(|language| wording.word(language)), fix)
    }
}
