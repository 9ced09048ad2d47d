//! A [`Runner`] that leaves each task for the page, and rests until the reply has come.
#![expect(clippy::wildcard_enum_match_arm, reason = "only a stop is looked for")]

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;
use std::time::Duration;

use ricochet_messages::{Argument, fault, printable};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::fault::Fault;
use crate::stress::case::Case;
use crate::stress::dialect::Dialect;
use crate::stress::hunt::Step;
use crate::stress::line::variants::{Batch, BatchResult};
use crate::stress::response::{Ending, Response};
use crate::stress::runner::{MOST_OUTPUT, RunMode, Runner};
use crate::stress::setup;
use crate::stress::source::Source;

/// On a board with more cells, recursion that a judge allows can overflow a browser's stack.
const SURELY_SHALLOW: usize = 400;
/// On a tiny board no slowness of the browser matters, so this is the longest wait there.
const TINY_SECONDS: [f64; 2] = [1.0, 4.0];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "task", rename_all = "kebab-case")]
pub(in crate::page) enum Task {
    /// `input` is the judge's, and for a function its argument in JSON. `text` stands in for the code.
    Run {
        text: Option<String>,
        input: String,
        seconds: f64,
        most_output: usize,
        afresh: bool,
    },
    Variants(Batch),
}

/// What came of it.
#[derive(Deserialize)]
#[serde(tag = "end", rename_all = "kebab-case")]
pub(super) enum Ran {
    Answer {
        output: String,
    },
    Exit {
        code: i32,
        #[serde(default)]
        words: String,
    },
    TooDeep {
        #[serde(default)]
        words: String,
    },
    OutOfTime,
    OutOfMemory {
        bytes: u64,
    },
    Flooded,
    BadSyntax {
        words: String,
        line: Option<u64>,
    },
    /// It needs what the judge has and the browser has not.
    Lacks {
        lacks: String,
    },
    Variants {
        result: BatchResult,
    },
    Stopped,
}

pub(super) enum Halt {
    Stopped,
    Fault(Fault),
}

#[derive(Default)]
pub(super) struct Exchange {
    pub(super) task: Option<Task>,
    pub(super) ran: Option<Ran>,
    pub(super) now: Duration,
    pub(super) step: Option<Step>,
    /// The findings so far, once there is a board to show.
    pub(super) found: Option<Value>,
    /// Boards that the browser's stack was too small for.
    pub(super) skipped: usize,
    is_stopped: bool,
}

#[derive(Clone, Default)]
pub(super) struct Mailbox(Arc<Mutex<Exchange>>);

impl Mailbox {
    pub(super) fn open(&self) -> MutexGuard<'_, Exchange> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn post(&self, task: Task) -> Result<Ran, Halt> {
        if !self.open().is_stopped {
            self.open().task = Some(task);
            match std::future::poll_fn(|_| {
                self.open().ran.take().map_or(Poll::Pending, Poll::Ready)
            })
            .await
            {
                Ran::Stopped => self.open().is_stopped = true,
                ran => return Ok(ran),
            }
        }
        Err(Halt::Stopped)
    }
}

pub(super) struct Relay {
    pub(super) mailbox: Mailbox,
    pub(super) source: Source,
    pub(super) edited: Option<String>,
    pub(super) is_function: bool,
    /// The judge's time for a board, and how many times as long this browser takes.
    pub(super) time_limit: Duration,
    pub(super) slowness: f64,
}

impl Runner for Relay {
    type Error = Halt;

    async fn ask(&mut self, case: &Case, mode: RunMode) -> Result<Response, Halt> {
        let afresh = mode == RunMode::Afresh;
        let patience = mode.patience(self.time_limit, case).as_secs_f64();
        let seconds = match case.is_tiny() {
            true => patience.min(TINY_SECONDS[usize::from(afresh)]),
            false => (patience * self.slowness).ceil(),
        };
        let task = Task::Run {
            text: self.edited.as_ref().map(|it| self.source.outline.completed(case.problem, it)),
            input: case.given(self.is_function),
            seconds,
            most_output: MOST_OUTPUT,
            afresh,
        };
        let (name, dialect) = (self.source.outline.name.clone(), self.source.outline.dialect);
        let crash = |ending, words: &str| {
            let words = words.replace(&format!("solution.{}", dialect.extension()), &name);
            Response::crashed(ending, words.lines().map(String::from).collect())
        };
        Ok(match self.mailbox.post(task).await? {
            Ran::Answer { output } => Response::Answer(output.trim().into()),
            Ran::Exit { code: 0, .. } => crash(Ending::BeforeReturn, ""),
            Ran::Exit { words, .. }
                if let Some(lacks) = setup::missing(&words).filter(|_| self.edited.is_none()) =>
            {
                return Err(Halt::Fault(fault!(browser_lacks, lacks).into()));
            }
            Ran::Exit { code, words } => crash(Ending::ExitCode(code), &words),
            Ran::TooDeep { .. } if case.area() > SURELY_SHALLOW => {
                self.mailbox.open().skipped += 1;
                Response::Answer(case.expected.clone())
            }
            Ran::TooDeep { words } => crash(Ending::ExitCode(1), &words),
            Ran::OutOfTime => Response::OutOfTime(Duration::from_secs_f64(seconds)),
            Ran::OutOfMemory { bytes } => Response::OutOfMemory(bytes),
            Ran::Flooded => Response::Flooded(MOST_OUTPUT),
            Ran::BadSyntax { words, line } if self.edited.is_none() => {
                let lines = Argument::Text(
                    Vec::from_iter(words.lines().take(40).map(printable)).join("\n"),
                );
                return Err(Halt::Fault(
                    line.into_iter()
                        .fold(fault!(does_not_compile, name, lines).into(), Fault::on_line),
                ));
            }
            Ran::Lacks { lacks } if self.edited.is_none() => {
                return Err(Halt::Fault(fault!(browser_lacks, lacks).into()));
            }
            Ran::BadSyntax { .. } | Ran::Lacks { .. } | Ran::Variants { .. } | Ran::Stopped => {
                crash(Ending::ExitCode(1), "")
            }
        })
    }

    async fn substitute(&mut self, text: Option<&str>) -> Result<bool, Halt> {
        self.edited = text.map(String::from);
        Ok(true)
    }

    async fn run_variants(&mut self, batch: &Batch) -> Result<BatchResult, Halt> {
        let mut batch = batch.clone();
        if let Some(problem) = batch.boards.first().map(|it| it.case.problem) {
            let texts = if let Some(program) = &mut batch.program {
                std::slice::from_mut(program)
            } else {
                &mut batch.variants
            };
            texts.iter_mut().for_each(|text| *text = self.source.outline.completed(problem, text));
        }
        batch.boards.iter_mut().for_each(|it| it.input = it.case.given(self.is_function));
        let ran = self.mailbox.post(Task::Variants(batch)).await?;
        Ok(if let Ran::Variants { result } = ran { result } else { BatchResult::Unable })
    }

    fn is_interruption(error: &Halt) -> bool {
        matches!(error, Halt::Stopped)
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.source)
    }

    fn is_function(&self) -> bool {
        self.is_function
    }

    fn is_quick(&self) -> bool {
        self.is_function || self.source.outline.dialect != Dialect::Python
    }

    fn allowed(&self) -> Option<Duration> {
        Some(Duration::from_secs_f64((self.time_limit.as_secs_f64() * self.slowness).ceil()))
    }

    fn now(&self) -> Duration {
        self.mailbox.open().now
    }
}
