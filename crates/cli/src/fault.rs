//! Bad input, and how it is shown.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use ricochet_solver::Problem;
use ricochet_solver::format::{Entry, ReadError};

#[derive(Clone)]
pub(crate) struct Fault {
    pub(crate) message: String,
    pub(crate) fix: String,
    pub(crate) line: Option<u64>,
    /// The column, and the text before and after it.
    pub(crate) place: Option<(u64, String, String)>,
}

impl Fault {
    pub(crate) fn new(message: String, fix: &str, line: Option<u64>) -> Box<Fault> {
        Box::new(Fault { message, fix: fix.into(), line, place: None })
    }

    /// Fails unless the judge could give `entry`.
    pub(crate) fn unless_judged(problem: &Problem, entry: &Entry) -> Result<(), Box<Fault>> {
        let checked = problem.check(&entry.puzzle, entry.max_moves);
        checked.map_err(|error| Fault::new(error.message().into(), error.fix(), Some(entry.line)))
    }

    pub(crate) fn of_text(error: &ReadError) -> Box<Fault> {
        let (before, after) = error.excerpt();
        let place = Some((error.column(), before.into(), after.into()));
        Box::new(Fault {
            place,
            ..*Fault::new(error.message().into(), error.fix(), Some(error.line()))
        })
    }

    /// The message with its place, on one line.
    pub(crate) fn summary(&self) -> String {
        match (self.line, &self.place) {
            (Some(line), Some((column, ..))) => {
                format!("line {line}, column {column}: {}", self.message)
            }
            (Some(line), None) => format!("line {line}: {}", self.message),
            _ => self.message.clone(),
        }
    }

    /// The message, the text at fault and the fix, in colour.
    pub(crate) fn explain(&self, source: &str) -> String {
        let title = if self.line.is_some() {
            format!("{source}, {}", self.summary())
        } else {
            self.summary()
        };
        let mut group = Group::with_title(Level::ERROR.primary_title(title));
        if let (Some(line), Some((_, before, after))) = (self.line, &self.place)
            && before.len() + after.len() > 0
        {
            let span = before.len()..before.len() + after.chars().next().map_or(0, char::len_utf8);
            let snippet = Snippet::source(format!("{before}{after}")).line_start(line as usize);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
        }
        Renderer::styled().render(&[group.element(Level::HELP.message(&self.fix))]) + "\n"
    }
}
