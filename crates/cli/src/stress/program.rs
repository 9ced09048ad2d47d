//! Asks a person's program about one board, always from a fresh state.
//!
//! A function runs under a harness, which reads a board a line, its rows apart by spaces, and prints
//! [`MARK`] and the returned value on a line. If the function crashes, the harness ends likewise.
//! Any other program gets a process for each board.

use std::ffi::OsString;
use std::fs::File;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::Context;
use ricochet_solver::{Kind, Problem};
use tempfile::TempDir;

use super::case::Case;
use super::process::{self, Allowance, End, MOST_OUTPUT, Process};
use super::source::{Language, Source, pattern};
use super::toolchain::{Build, command_in, own_words};

const MARK: &str = "@ricochet-answer@";
/// How long a board may take while a failure is shrunk or explained.
const PROBE_TIME: Duration = Duration::from_secs(2);
const MOST_LINES: usize = 24;

#[derive(Clone)]
pub(super) enum Reply {
    Answer(String),
    /// How it ended, and its own words.
    Crashed(String, Vec<String>),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

impl Reply {
    /// It ran out of time or memory, by our measure or by its runtime's. That is costly to repeat.
    pub(super) fn is_exhausted(&self) -> bool {
        let words = pattern("MemoryError|heap out of memory|bad_alloc");
        match self {
            Reply::Crashed(_, lines) => lines.iter().any(|line| words.is_match(line)),
            _ => matches!(self, Reply::OutOfTime | Reply::OutOfMemory),
        }
    }
}

pub(crate) struct Program {
    /// Declared before the folder, so that it ends before the folder is removed.
    harness: Option<Process>,
    folder: TempDir,
    words: Vec<OsString>,
    source: Option<Source>,
    is_function: bool,
    pub(crate) allowance: Allowance,
}

impl Program {
    pub(crate) fn from_source(source: &Source, problem: &Problem) -> anyhow::Result<Program> {
        let is_function = problem.kind() == Kind::Single && source.defines_solution();
        Program::build(
            source.clone(),
            is_function,
            false,
            allowance(problem, Some(source.language)),
        )
    }

    pub(crate) fn from_command(words: Vec<OsString>, problem: &Problem) -> anyhow::Result<Program> {
        // The interpreter's name tells which of the judge's limits applies.
        let name =
            std::path::Path::new(&words[0]).file_name().unwrap_or_default().to_string_lossy();
        let language = match &*name {
            name if pattern("^(python|pypy|node|ruby|perl|php)").is_match(name) => {
                Some(Language::Python)
            }
            "java" | "kotlin" | "scala" => Some(Language::Java),
            _ => None,
        };
        let allowance = allowance(problem, language);
        Ok(Program {
            harness: None,
            folder: folder()?,
            words,
            source: None,
            is_function: false,
            allowance,
        })
    }

    fn build(
        source: Source,
        is_function: bool,
        is_checked: bool,
        allowance: Allowance,
    ) -> anyhow::Result<Program> {
        let folder = folder()?;
        let words =
            Build { source: &source, folder: folder.path(), is_function, is_checked }.run()?;
        Ok(Program { harness: None, folder, words, source: Some(source), is_function, allowance })
    }

    pub(crate) fn is_function(&self) -> bool {
        self.is_function
    }

    /// Whether it defines a `solution` function that no harness calls.
    pub(super) fn has_idle_function(&self) -> bool {
        !self.is_function && self.source.as_ref().is_some_and(Source::defines_solution)
    }

    pub(super) fn ask(&mut self, case: &Case) -> anyhow::Result<Reply> {
        self.ask_within(case, self.allowance)
    }

    /// Asks without waiting long.
    pub(super) fn probe(&mut self, case: &Case) -> anyhow::Result<Reply> {
        self.ask_within(
            case,
            Allowance { time: self.allowance.time.min(PROBE_TIME), ..self.allowance },
        )
    }

    /// Asks a process that has seen no other board.
    pub(super) fn ask_afresh(&mut self, case: &Case) -> anyhow::Result<Reply> {
        self.harness = None;
        let reply = self.ask(case);
        self.harness = None;
        reply
    }

    /// The leftover line without which `case` is answered correctly, as a sentence.
    pub(super) fn guilty_leftover(&mut self, case: &Case) -> anyhow::Result<Option<String>> {
        self.harness = None;
        for (source, sentence) in
            self.source.iter().flat_map(|source| source.without_leftovers(self.is_function))
        {
            if let Ok(mut cured) = Program::build(source, self.is_function, false, self.allowance)
                && matches!(cured.probe(case)?, Reply::Answer(output) if case.accepts(&output))
            {
                return Ok(Some(sentence));
            }
        }
        Ok(None)
    }

    /// What the sanitizers, where the compiler has them, say about a crash in C or C++.
    pub(super) fn locate_crash(&mut self, case: &Case) -> anyhow::Result<Vec<String>> {
        self.harness = None;
        if let Some(source) = self
            .source
            .as_ref()
            .filter(|source| matches!(source.language, Language::C | Language::Cpp))
            && let Ok(mut checked) =
                Program::build(source.clone(), self.is_function, true, self.allowance)
            && let Reply::Crashed(_, mut lines) = checked.ask(case)?
        {
            let place = format!("{}:", source.name);
            lines.retain(|line| line.contains(&place) || line.contains("ERROR: "));
            let noise = pattern(r"==\d+==| on (unknown )?address .*|0x[0-9a-f]+ |\(std::.*\)");
            return Ok(lines
                .iter()
                .take(5)
                .map(|line| noise.replace_all(line, "").into())
                .collect());
        }
        Ok(Vec::new())
    }

    fn ask_within(&mut self, case: &Case, allowance: Allowance) -> anyhow::Result<Reply> {
        let mut process = match self.harness.take() {
            Some(harness) => harness,
            None => self.start(case)?,
        };
        if self.is_function {
            process.out.clear();
            process.err.clear();
            process.send(&(case.rows().join(" ") + "\n"));
        }
        let end = process.wait(allowance, |out| self.is_function && keep_reply(out))?;
        let output = String::from_utf8_lossy(&process.out).into_owned();
        Ok(match end {
            End::Replied => {
                // Without `fork`, the harnesses of Python, C and C++ serve one board.
                let language = self.source.as_ref().map(|source| source.language);
                let goes_on =
                    cfg!(unix) || matches!(language, Some(Language::Java | Language::Javascript));
                self.harness = goes_on.then_some(process);
                Reply::Answer(output.trim().into())
            }
            End::Exited(status) if status.success() && !self.is_function => {
                Reply::Answer(output.trim().into())
            }
            End::Exited(status) => {
                let how = match status.success() {
                    true => "it exited before `solution` returned".into(),
                    false => process::describe(status),
                };
                let built = self.source.as_ref().map(|source| (source, self.folder.path()));
                Reply::Crashed(how, abridged(own_words(&process.err, built)))
            }
            End::OutOfTime => Reply::OutOfTime,
            End::OutOfMemory => Reply::OutOfMemory,
            End::Flooded => Reply::Flooded,
        })
    }

    fn start(&self, case: &Case) -> anyhow::Result<Process> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if self.source.is_some() {
            command = command_in(self.folder.path(), &self.words);
            command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0");
        }
        let stdin = if self.is_function {
            Stdio::piped()
        } else {
            let path = self.folder.path().join("ricochet-board");
            let file = std::fs::write(&path, case.input()).and_then(|()| File::open(&path));
            file.context("cannot write a temporary file")?.into()
        };
        Process::spawn(command, stdin)
            .with_context(|| format!("cannot start `{}`", self.words[0].display()))
    }
}

/// If the harness has replied, cuts `out` down to the reply. Anything else is a debug print.
fn keep_reply(out: &mut Vec<u8>) -> bool {
    let mark = out.windows(MARK.len()).position(|bytes| bytes == MARK.as_bytes());
    out.drain(..mark.unwrap_or(out.len().saturating_sub(MARK.len())));
    let end = mark.and_then(|_| out.iter().take(MOST_OUTPUT).position(|&byte| byte == b'\n'));
    end.map(|end| *out = out[MARK.len()..end].to_vec()).is_some()
}

/// Both ends of a long error, without repeated lines.
fn abridged(mut lines: Vec<String>) -> Vec<String> {
    lines.dedup();
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES / 2..lines.len() - MOST_LINES / 2, ["...".into()]);
    }
    lines
}

fn folder() -> anyhow::Result<TempDir> {
    tempfile::Builder::new().prefix("ricochet-").tempdir().context("cannot make a temporary folder")
}

/// The judge's time limit for one board. The memory limit only protects the machine.
fn allowance(problem: &Problem, language: Option<Language>) -> Allowance {
    let base = problem.time_limit().as_secs();
    // Programmers gives every language the same time. Baekjoon gives the slower ones more.
    let seconds = match (problem.kind(), language) {
        (Kind::Single, _) => base,
        (_, Some(Language::Python | Language::Javascript)) => 3 * base + 2,
        (_, Some(Language::Java)) => 2 * base + 1,
        _ => base,
    };
    Allowance { time: Duration::from_secs(seconds), memory: 2 << 30 }
}
