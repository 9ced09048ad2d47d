//! Any fault, ready to be shown: its code, its wording and its place.

use ricochet_messages::{Language, Message, Spelling, Voice, message, printable};
use ricochet_solver::format::ReadError;
use ricochet_solver::generate::Refusal;
use ricochet_solver::render::TooLarge;
use ricochet_solver::{BoardError, Cell, ErrorKind};
use serde::Serialize;

#[derive(Clone, Debug)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug)]
pub struct Details {
    pub code: &'static str,
    pub wording: Message,
    /// A fix that fits better than the wording's own.
    fix: Option<Message>,
    file: Option<String>,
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

/// A fault as JSON, which is for programs and so in English.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FaultReply {
    error: String,
    fix: String,
    line: Option<u64>,
    column: Option<u64>,
    code: &'static str,
}

impl std::ops::Deref for Fault {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl Fault {
    pub fn on_line(mut self, line: u64) -> Fault {
        self.0.line = Some(line);
        self
    }

    /// Names its file, unless that is known.
    pub fn in_file(mut self, name: String) -> Fault {
        self.0.file.get_or_insert(name);
        self
    }

    /// Places a board's fault in its rows, each of which is a line.
    pub fn in_rows(mut self) -> Fault {
        let Cell { row, column } = self.cell.unwrap_or(Cell::new(0, 0));
        let column = u64::from(column) + 1;
        self.0.place = Some(Place { column, before: String::new(), after: String::new() });
        self.on_line(u64::from(row) + 1)
    }

    pub fn with_fix(mut self, fix: Message) -> Fault {
        self.0.fix = Some(fix);
        self
    }

    /// What is wrong, and where.
    pub fn summary(&self, voice: impl Into<Voice>) -> String {
        let message = &self.wording;
        let placed = match (self.line, &self.place) {
            (Some(line), Some(Place { column, .. })) => {
                message!(fault_at_column, line, column, message)
            }
            (Some(line), None) => message!(fault_on_line, line, message),
            (None, _) => return message.word(voice),
        };
        let file = self.file.as_deref().filter(|name| !name.is_empty());
        file.map(|name| printable(name) + ", ").unwrap_or_default() + &placed.word(voice)
    }

    /// What to change. Users of the command are told which flag does that.
    pub fn fix(&self, voice: impl Into<Voice>) -> String {
        let voice = voice.into();
        let advice =
            || self.wording.attribute("advice", voice).filter(|_| voice.spelling == Spelling::Flag);
        let own = || advice().or_else(|| self.wording.attribute("fix", voice)).unwrap_or_default();
        self.fix.as_ref().map_or_else(own, |fix| fix.word(voice))
    }

    pub fn reply(&self, spelling: Spelling) -> FaultReply {
        let voice = Voice { language: Language::English, spelling };
        let column = self.place.as_ref().map(|place| place.column);
        FaultReply {
            error: self.summary(voice),
            fix: self.fix(voice),
            line: self.line,
            column,
            code: self.code,
        }
    }
}

/// A message made by `fault!`.
impl From<Message> for Fault {
    fn from(wording: Message) -> Fault {
        let (fix, file, line, place, cell) = Default::default();
        Fault(Box::new(Details { code: wording.code(), wording, fix, file, line, place, cell }))
    }
}

impl From<&ErrorKind> for Fault {
    fn from(kind: &ErrorKind) -> Fault {
        kind.wording().into()
    }
}

impl From<BoardError> for Fault {
    fn from(error: BoardError) -> Fault {
        let mut fault = Fault::from(error.kind());
        fault.0.cell = error.cell();
        fault
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Fault {
        let (before, after) = error.excerpt();
        let mut fault = Fault::from(error.kind()).on_line(error.line());
        fault.0.place =
            Some(Place { column: error.column(), before: before.into(), after: after.into() });
        (fault.0.fix, fault.0.cell) = (error.fuller_fix(), error.cell());
        fault
    }
}

impl From<TooLarge> for Fault {
    fn from(error: TooLarge) -> Fault {
        error.kind().into()
    }
}

impl From<Refusal> for Fault {
    fn from(error: Refusal) -> Fault {
        error.kind().into()
    }
}
