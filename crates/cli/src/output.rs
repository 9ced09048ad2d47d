//! Standard output, standard error and the exit code.

use std::io::{ErrorKind, IsTerminal, Write};
use std::sync::LazyLock;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::{AutoStream, ColorChoice};
use ricochet_app::fault::{Fault, Place};
use ricochet_app::text::Style;

use crate::language::{language, say};
use crate::system::interrupt;
use crate::system::trouble;
use ricochet_messages::{Message, fault};

/// How a command ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Exit {
    #[default]
    Answered = 0,
    CheckFailed = 1,
    BadInput = 2,
    Stopped = 3,
}

impl Exit {
    /// Keeps whichever of the two matters more.
    pub(crate) fn raise(&mut self, other: Exit) {
        let rank = |exit: &Exit| [0, 2, 3, 1][*exit as usize];
        *self = std::cmp::max_by_key(*self, other, rank);
    }
}

/// What standard output can show.
pub(crate) static STYLE: LazyLock<Style> = LazyLock::new(|| {
    let stdout = std::io::stdout();
    Style {
        voice: language().into(),
        width: terminal_size::terminal_size_of(&stdout).map_or(120, |(width, _)| width.0.into()),
        colour: stdout.is_terminal() && AutoStream::choice(&stdout) != ColorChoice::Never,
        is_interrupted: interrupt::is_raised,
    }
});

/// Writes results. If nobody reads them any more, the program ends quietly with `exit`.
pub(crate) fn print(bytes: &[u8], exit: Exit) {
    let (_writing, stdout) = (interrupt::writing(), std::io::stdout().lock());
    let mut stdout =
        if STYLE.colour { AutoStream::always(stdout) } else { AutoStream::always_ansi(stdout) };
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(exit as i32),
        Err(error) => {
            complain(&explain(&fault!(cannot_print, why = trouble(&error)).into(), ""));
            std::process::exit(Exit::BadInput as i32);
        }
    }
}

/// Writes diagnostics, without their colours unless a terminal shows them.
pub(crate) fn complain(text: &str) {
    if text.is_empty() {
        return;
    }
    let _writing = interrupt::writing();
    // There is nowhere left to report a failure to.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Writes a line of diagnostics.
pub(crate) fn tell(message: &Message) {
    complain(&(message.word(language()) + "\n"));
}

/// A line that tells of something left out or left unused.
pub(crate) fn note(note: &Message) -> String {
    say!(note, note) + "\n"
}

/// The message, the text at fault in `source` and the fix, in colour.
pub(crate) fn explain(fault: &Fault, source: &str) -> String {
    let title = fault.clone().in_file(source.into()).summary(language());
    let mut group =
        Group::with_title(Level::ERROR.with_name(say!(label_error)).primary_title(title));
    if let (Some(line), Some(Place { before, after, .. })) = (fault.line, &fault.place)
        && before.len() + after.len() > 0
    {
        let span = before.len()..before.len() + after.chars().next().map_or(0, char::len_utf8);
        let snippet = Snippet::source(format!("{before}{after}")).line_start(line as usize);
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
    }
    let help = Level::HELP.with_name(say!(label_help)).message(fault.fix(language()));
    Renderer::styled().render(&[group.element(help)]) + "\n"
}
