//! Asks a person's program about one board, always from a fresh state.
//!
//! A function runs under a harness, which reads a board a line, its rows apart by spaces, and prints
//! [`MARK`] and the returned value on a line. If the function crashes, the harness ends likewise.
//!
//! Any other program gets a process for each board. Where that is slow to start, a harness runs it
//! on [`BOARD_FILE`] for each line that it reads, and prints [`MARK`] after the program's output.
//! A verdict never rests on such a harness.
//!
//! A harness that is slow to start outlives a crash if [`GO_ON`] is set, and replies with [`CRASH`].

mod command;
mod variants;

use super::scratch::Scratch;
use ricochet_app::stress::line::variants::{Batch, BatchResult};
use ricochet_app::stress::setup;
use std::ffi::OsString;
use std::fs::File;
use std::process::Stdio;
use std::time::{Duration, Instant};

use ricochet_app::fault::Fault;
use ricochet_app::stress::case::Case;
use ricochet_app::stress::dialect::Dialect;
use ricochet_app::stress::response::{Ending, Response};
use ricochet_app::stress::runner::{MOST_OUTPUT, RunMode, Runner, memory_limit, time_limit};
use ricochet_app::stress::source::Source;
use ricochet_app::stress::warning::{Complaint, Warning};
use ricochet_solver::Problem;
use tempfile::TempDir;

use super::process::{self, End, Process, Quota, Rights, Workplace};
use super::sanitizer;
use super::toolchain::{self, Built, Purpose, command_in};
use crate::system::{interrupt, trouble};
use ricochet_messages::{Message, fault};

const MARK: &str = "@ricochet-answer@";
const CRASH: &str = "@ricochet-crash@";
const GO_ON: &str = "RICOCHET_GO_ON";
const BOARD_FILE: &str = "ricochet-board";

pub(crate) struct Program<'a> {
    workplace: &'a Workplace,
    /// Declared before the folder, so that it ends before the folder is removed.
    harness: Option<Process<'a>>,
    /// The edited copy that answers in its place, and the one that holds its variants.
    edited: Option<Box<Program<'a>>>,
    rig: Option<Box<Program<'a>>>,
    folder: TempDir,
    scratch: Scratch,
    rights: Option<Rights>,
    /// It is a command of the user's own, which runs where they are.
    stays_here: bool,
    built: Built,
    source: Option<Source>,
    /// The other files that were handed in with it.
    helpers: Vec<Source>,
    /// A process of its own has failed a board just as the program's harness said it would.
    trusts_harness: bool,
    began: Instant,
    /// The time and the whole error of the last board.
    spent: Duration,
    error: Vec<String>,
    pub(crate) problem: &'static Problem,
    pub(crate) quota: Quota,
}

impl Runner for Program<'_> {
    type Error = Fault;

    async fn ask(&mut self, case: &Case, mode: RunMode) -> Result<Response, Fault> {
        if let Some(edited) = &mut self.edited {
            return Ok(edited.answer(case, mode)?);
        }
        let reply = self.answer(case, mode)?;
        if let (Response::Crashed(_, lines), Some(source)) = (&reply, &self.source)
            && let Some(lack) = (!lines.is_empty())
                .then(|| setup::lack(&source.outline.name, &lines.join("\n"), self.built.version))
                .flatten()
        {
            return Err(lack.into());
        } else if reply.is_late()
            && mode != RunMode::Brief
            && let Some(pypy) = self.built.pypy.take()
        {
            return Ok(self.switch_to(pypy, case, mode)?.unwrap_or(reply));
        }
        Ok(reply)
    }

    async fn substitute(&mut self, text: Option<&str>) -> Result<bool, Fault> {
        self.edited = None;
        self.edited = text
            .and_then(|text| self.sibling(self.with_text(text)?, Purpose::Judging).ok())
            .map(Box::new);
        Ok(self.edited.is_some())
    }

    async fn run_variants(&mut self, batch: &Batch) -> Result<BatchResult, Fault> {
        self.variants(batch)
    }

    fn is_interruption(_: &Fault) -> bool {
        interrupt::is_raised()
    }

    async fn sanitize(&mut self, cases: &[Case]) -> Result<Option<Complaint>, Fault> {
        if let Some(source) = self.source.clone().filter(toolchain::has_sanitizers)
            && let name = source.outline.name.clone()
            && let Ok(mut checked) = self.sibling(source, Purpose::Checking)
        {
            for case in cases {
                match checked.answer(case, RunMode::Probe)? {
                    Response::Answer(_) => {}
                    Response::Crashed(..) => {
                        return Ok(sanitizer::complaint(&checked.error, &name));
                    }
                    Response::OutOfTime(_) | Response::OutOfMemory(_) | Response::Flooded(_) => {}
                }
            }
        }
        Ok(None)
    }

    fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    fn is_function(&self) -> bool {
        self.built.plain.is_none()
    }

    fn is_quick(&self) -> bool {
        self.built.is_native || (self.built.harness.is_some() && !self.built.is_single_use)
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn allowed(&self) -> Option<Duration> {
        Some(self.quota.time)
    }

    fn spent(&self) -> Option<Duration> {
        Some(self.spent)
    }

    fn warnings(&self) -> Vec<Warning> {
        self.built.warnings.clone()
    }
}

impl<'a> Program<'a> {
    pub(crate) fn from_source(
        workplace: &'a Workplace,
        source: Source,
        helpers: Vec<Source>,
        problem: &'static Problem,
    ) -> Result<Program<'a>, Fault> {
        Program { helpers, ..Program::new(workplace, problem, Some(source.outline.dialect))? }
            .build(source, Purpose::Judging)
    }

    fn new(
        workplace: &'a Workplace,
        problem: &'static Problem,
        dialect: Option<Dialect>,
    ) -> Result<Program<'a>, Fault> {
        let folder = workplace.new_folder()?;
        let scratch = Scratch::new(folder.path()).map_err(|error| unwritable(&error))?;
        Ok(Program {
            workplace,
            harness: None,
            edited: None,
            rig: None,
            rights: workplace.rights(folder.path(), &scratch.path),
            stays_here: false,
            helpers: Vec::new(),
            folder,
            scratch,
            built: Built::default(),
            source: None,
            trusts_harness: false,
            began: Instant::now(),
            spent: Duration::ZERO,
            error: Vec::new(),
            problem,
            quota: Quota {
                time: time_limit(problem, dialect),
                memory: memory_limit(problem, dialect),
            },
        })
    }

    fn build(self, source: Source, purpose: Purpose) -> Result<Program<'a>, Fault> {
        let built = toolchain::build(
            self.workplace,
            self.folder.path(),
            (&source, &self.helpers),
            self.problem,
            purpose,
        )?;
        let mut program = Program { built, source: Some(source), ..self };
        program.allow_tools();
        Ok(program)
    }

    fn allow_tools(&mut self) {
        let Built { plain, harness, pypy, .. } = &self.built;
        let tools = [plain, harness]
            .into_iter()
            .flatten()
            .map(|words| &*words[0])
            .chain(pypy.map(std::ffi::OsStr::new));
        tools.for_each(|tool| self.rights.iter_mut().for_each(|rights| rights.allow_tool(tool)));
    }

    fn with_text(&self, text: &str) -> Option<Source> {
        Some(Source { text: text.into(), outline: self.source.as_ref()?.outline.clone() })
    }

    /// Another build, to be run as this one is.
    fn sibling(&mut self, source: Source, purpose: Purpose) -> Result<Program<'a>, Fault> {
        self.harness = None;
        let fresh = Program::new(self.workplace, self.problem, None)?;
        Program { quota: self.quota, helpers: self.helpers.clone(), ..fresh }.build(source, purpose)
    }

    /// Goes on under `pypy` if that is installed, and answers a `case` that was too much for CPython.
    fn switch_to(
        &mut self,
        pypy: &str,
        case: &Case,
        waited: RunMode,
    ) -> Result<Option<Response>, Message> {
        let before = self.built.clone();
        for words in [&mut self.built.plain, &mut self.built.harness].into_iter().flatten() {
            words[0] = pypy.into();
        }
        let reply = self.answer(case, if case.is_tiny() { RunMode::Probe } else { RunMode::Usual });
        if let Ok(Response::Answer(_)) = reply {
            self.built.warnings.push(Warning::RanAsPypy(waited.patience(self.quota.time, case)));
            return reply.map(Some);
        }
        (self.built, self.harness) = (before, None);
        if !reply.as_ref().is_err_and(|fault| fault.code() == "cannot-start") {
            self.built.warnings.push(reply.map(|_| Warning::FailsAsPypy)?);
        }
        Ok(None)
    }

    fn answer(&mut self, case: &Case, mode: RunMode) -> Result<Response, Message> {
        let is_fresh = mode == RunMode::Afresh;
        self.harness.take_if(|_| is_fresh);
        if self.is_function() {
            return self.run(case, mode, true);
        } else if is_fresh || self.built.harness.is_none() {
            return self.run(case, mode, false);
        }
        let reply = self.run(case, mode, true)?;
        if self.trusts_harness || case.is_answered_by(&reply) {
            return Ok(reply);
        } else if reply.is_exhausted() {
            // Starting costs such a program little, and the harness may be what holds it up.
            self.built.harness = None;
            return Ok(reply);
        }
        self.harness = None;
        let plain = self.run(case, mode, false)?;
        self.trusts_harness = plain.output() == reply.output();
        self.built.harness.take_if(|_| !self.trusts_harness);
        Ok(plain)
    }

    fn run(&mut self, case: &Case, mode: RunMode, in_harness: bool) -> Result<Response, Message> {
        let quota = Quota { time: mode.patience(self.quota.time, case), ..self.quota };
        let is_function = self.is_function();
        self.scratch.reset().map_err(|error| unwritable(&error))?;
        let mut process = match self.harness.take() {
            Some(harness) => harness,
            None if in_harness => {
                self.start(self.built.harness.as_deref(), Stdio::piped(), mode)?
            }
            None => self.start(self.built.plain.as_deref(), self.board_file(case)?.into(), mode)?,
        };
        if in_harness {
            process.out.clear();
            process.err.clear();
            let line = if is_function {
                case.rows().join(" ")
            } else {
                self.board_file(case).map(|_| String::new())?
            };
            process.send(&(line + "\n"));
        }
        let is_reply = if is_function { keep_value } else { keep_output };
        let end = process.wait(quota, |out| in_harness && is_reply(out))?;
        let answer = match process.out.ends_with(CRASH.as_bytes()) {
            true => Response::crashed(Ending::ExitCode(1), Vec::new()),
            false => Response::Answer(String::from_utf8_lossy(&process.out).trim().into()),
        };
        self.spent = process.spent;
        Ok(match end {
            End::Replied => {
                self.harness =
                    (!self.built.is_single_use && mode != RunMode::Afresh).then_some(process);
                answer
            }
            End::Exited(status) if status.success() && !is_function => answer,
            End::Exited(status) => {
                let ending =
                    if status.success() { Ending::BeforeReturn } else { process::ending(status) };
                self.error =
                    toolchain::own_words(&process.err, self.source.as_ref(), self.folder.path());
                Response::crashed(ending, self.error.clone())
            }
            End::OutOfTime => Response::OutOfTime(quota.time),
            End::OutOfMemory => Response::OutOfMemory(quota.memory),
            End::Flooded => Response::Flooded(MOST_OUTPUT),
        })
    }

    fn board_file(&self, case: &Case) -> Result<File, Message> {
        let path = self.folder.path().join(BOARD_FILE);
        let file = std::fs::write(&path, case.input()).and_then(|()| File::open(&path));
        file.map_err(|error| unwritable(&error))
    }

    fn start(
        &self,
        words: Option<&[OsString]>,
        stdin: Stdio,
        mode: RunMode,
    ) -> Result<Process<'a>, Message> {
        let words = words.expect("it was built to be run so");
        let mut command = command_in(&self.scratch.path, words);
        command.env("ASAN_OPTIONS", sanitizer::OPTIONS);
        command.envs((mode != RunMode::Afresh).then_some((GO_ON, "1")));
        if self.stays_here {
            command.current_dir(".");
        }
        let program = words[0].display().to_string();
        Process::spawn(self.workplace, command, stdin, self.rights.as_ref())
            .map_err(|error| fault!(cannot_start, program, why = trouble(&error)))
    }
}

fn unwritable(error: &std::io::Error) -> Message {
    fault!(temporary_file, why = trouble(error))
}

/// If a function's harness has replied, cuts `out` down to the reply. Anything else is a debug print.
fn keep_value(out: &mut Vec<u8>) -> bool {
    let mark = out.windows(MARK.len()).position(|bytes| bytes == MARK.as_bytes());
    out.drain(..mark.unwrap_or(out.len().saturating_sub(MARK.len())));
    let end = mark.and_then(|_| out.iter().take(MOST_OUTPUT).position(|&byte| byte == b'\n'));
    end.map(|end| *out = out[MARK.len()..end].to_vec()).is_some()
}

/// If a program's harness has replied, cuts `out` down to what the program printed.
fn keep_output(out: &mut Vec<u8>) -> bool {
    let output = out.strip_suffix(b"\n").and_then(|line| line.strip_suffix(MARK.as_bytes()));
    output.map(<[u8]>::len).map(|length| out.truncate(length)).is_some()
}
