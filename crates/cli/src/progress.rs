//! One line of progress on a terminal, for work that turns out to take a while.

use std::io::IsTerminal;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const QUIET_FOR: Duration = Duration::from_millis(400);

pub(crate) struct Progress {
    /// When the work began, if there is a terminal.
    began: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub(crate) fn new() -> Progress {
        Progress { began: std::io::stderr().is_terminal().then(Instant::now), bar: OnceLock::new() }
    }

    pub(crate) fn show(&self, message: impl FnOnce() -> String) {
        if let Some(elapsed) =
            self.began.map(|began| began.elapsed()).filter(|&elapsed| elapsed > QUIET_FOR)
        {
            let style = || {
                ProgressStyle::with_template("[{elapsed}] {msg}").expect("the template is valid")
            };
            self.bar
                .get_or_init(|| ProgressBar::no_length().with_style(style()).with_elapsed(elapsed))
                .set_message(message());
        }
    }

    /// Takes the line away while `print` writes.
    pub(crate) fn around(&self, print: impl FnOnce()) {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    pub(crate) fn clear(&self) {
        self.bar.get().map(ProgressBar::finish_and_clear);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
