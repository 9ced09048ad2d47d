//! Standard output, standard error and the exit code.

use std::io::{ErrorKind, IsTerminal, Write};
use std::sync::LazyLock;

use anstream::{AutoStream, ColorChoice};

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
pub(crate) struct Screen {
    pub(crate) width: usize,
    pub(crate) colour: bool,
}

pub(crate) static SCREEN: LazyLock<Screen> = LazyLock::new(|| {
    let stdout = std::io::stdout();
    let width = terminal_size::terminal_size_of(&stdout).map_or(120, |(width, _)| width.0.into());
    Screen {
        width,
        colour: stdout.is_terminal() && AutoStream::choice(&stdout) != ColorChoice::Never,
    }
});

/// Writes results. If nobody reads them any more, the program ends quietly with `exit`.
pub(crate) fn print(bytes: &[u8], exit: Exit) {
    let stdout = std::io::stdout().lock();
    let mut stdout =
        if SCREEN.colour { AutoStream::always(stdout) } else { AutoStream::always_ansi(stdout) };
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(exit as i32),
        Err(error) => {
            complain(&format!("error: cannot write the results: {error}\n"));
            std::process::exit(Exit::BadInput as i32);
        }
    }
}

/// Writes diagnostics, without their colours unless a terminal shows them.
pub(crate) fn complain(text: &str) {
    // There is nowhere left to report a failure to.
    let _ = anstream::stderr().write_all(text.as_bytes());
}
