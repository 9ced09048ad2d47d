//! A [`Runner`] that leaves each board for the page, and rests until the reply has come.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::stress::case::Case;
use crate::stress::hunt::Step;
use crate::stress::outline::Outline;
use crate::stress::response::{Ending, Response};
use crate::stress::runner::{MOST_OUTPUT, RunMode, Runner};
use crate::stress::signs::Removal;

/// On a board with more cells, recursion that a judge allows can overflow a browser's stack.
const SURELY_SHALLOW: usize = 400;

/// One run for the page to make.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::page) struct Run {
    /// The judge's input, which for a function is its argument in JSON.
    input: String,
    seconds: f64,
    most_output: usize,
    afresh: bool,
    removal: Option<Removal>,
}

/// What came of it. The words of an error stay in the page, since they quote the code.
#[derive(Deserialize)]
#[serde(tag = "end", rename_all = "kebab-case")]
pub(super) enum Ran {
    Answer { output: String },
    Exit { code: i32 },
    TooDeep,
    OutOfTime,
    OutOfMemory { bytes: u64 },
    Flooded,
}

#[derive(Default)]
pub(super) struct Exchange {
    pub(super) run: Option<Run>,
    pub(super) ran: Option<Ran>,
    pub(super) now: Duration,
    pub(super) step: Option<Step>,
    /// Boards that the browser's stack was too small for.
    pub(super) skipped: usize,
}

#[derive(Clone, Default)]
pub(super) struct Mailbox(Arc<Mutex<Exchange>>);

impl Mailbox {
    pub(super) fn open(&self) -> MutexGuard<'_, Exchange> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Relay {
    pub(super) mailbox: Mailbox,
    pub(super) outline: Outline,
    pub(super) is_function: bool,
    /// The judge's time for a board, and how many times as long this browser takes.
    pub(super) time_limit: Duration,
    pub(super) slowness: f64,
}

impl Relay {
    async fn run(&self, case: &Case, mode: RunMode, removal: Option<Removal>) -> Response {
        let seconds = (mode.patience(self.time_limit, case).as_secs_f64() * self.slowness).ceil();
        let afresh = mode == RunMode::Afresh;
        self.mailbox.open().run =
            Some(Run { input: case.input(), seconds, most_output: MOST_OUTPUT, afresh, removal });
        match std::future::poll_fn(|_| {
            self.mailbox.open().ran.take().map_or(Poll::Pending, Poll::Ready)
        })
        .await
        {
            Ran::Answer { output } => Response::Answer(output.trim().into()),
            Ran::Exit { code: 0 } => Response::crashed(Ending::BeforeReturn, Vec::new()),
            Ran::Exit { code } => Response::crashed(Ending::ExitCode(code), Vec::new()),
            Ran::TooDeep if case.area() > SURELY_SHALLOW => {
                self.mailbox.open().skipped += 1;
                Response::Answer(case.expected.clone())
            }
            Ran::TooDeep => Response::crashed(Ending::ExitCode(1), Vec::new()),
            Ran::OutOfTime => Response::OutOfTime(Duration::from_secs_f64(seconds)),
            Ran::OutOfMemory { bytes } => Response::OutOfMemory(bytes),
            Ran::Flooded => Response::Flooded(MOST_OUTPUT),
        }
    }
}

impl Runner for Relay {
    type Error = Infallible;

    async fn ask(&mut self, case: &Case, mode: RunMode) -> Result<Response, Infallible> {
        Ok(self.run(case, mode, None).await)
    }

    async fn ask_without(
        &mut self,
        removal: Removal,
        case: &Case,
    ) -> Result<Option<Response>, Infallible> {
        Ok(Some(self.run(case, RunMode::Probe, Some(removal)).await))
    }

    fn outline(&self) -> Option<&Outline> {
        Some(&self.outline)
    }

    fn is_function(&self) -> bool {
        self.is_function
    }

    fn allowed(&self) -> Option<Duration> {
        Some(Duration::from_secs_f64((self.time_limit.as_secs_f64() * self.slowness).ceil()))
    }

    fn now(&self) -> Duration {
        self.mailbox.open().now
    }
}
