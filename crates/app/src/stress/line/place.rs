//! A line at which something was seen to go wrong.

use ricochet_messages::{Message, message};

use crate::stress::source::pattern;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// With its error, if it was another board than the one shown that crashed.
    Exception(usize, Option<String>),
    Loop(usize),
    Print(usize),
    /// What the sanitizers flagged.
    Overrun(usize),
}

impl Place {
    /// The innermost line of the file called `name` in the `words` of an error.
    pub(super) fn line_in(words: &[String], name: &str) -> Option<usize> {
        let place = pattern(r#"^(?:", line |:(?:line )?)(\d+)"#);
        let mut lines =
            words.iter().filter_map(|it| place.captures(it.split_once(name)?.1)?[1].parse().ok());
        // Python alone begins with the outermost call.
        if words.iter().any(|it| it.trim_start().starts_with("File \"")) {
            lines.next_back()
        } else {
            lines.next()
        }
    }

    pub fn line(&self) -> usize {
        let (Place::Exception(line, _)
        | Place::Loop(line)
        | Place::Print(line)
        | Place::Overrun(line)) = self;
        *line
    }

    pub fn sentence(&self) -> Message {
        let line = self.line();
        match self {
            Place::Exception(_, None) => message!(place_exception, line),
            Place::Exception(_, Some(error)) => message!(place_other_exception, line, error),
            Place::Loop(_) => message!(place_loop, line),
            Place::Print(_) => message!(place_print, line),
            Place::Overrun(_) => message!(place_overrun, line),
        }
    }
}
