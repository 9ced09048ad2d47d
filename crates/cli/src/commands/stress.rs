use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use ricochet_solver::{Kind, Problem};

use crate::interrupt;
use crate::limits::{self, Limits, parse_seconds};
use crate::options::{Format, problem_parser};
use crate::output::Exit;
use crate::report::Report;
use crate::stress::boards::Boards;
use crate::stress::hunt::hunt;
use crate::stress::program::Program;
use crate::stress::report::report;
use crate::stress::source::{Language, Source, ask_for_problem};

/// Find a small board on which your own solution fails
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ricochet stress examples/wrong.py
  ricochet stress Main.java --problem boj-13460
  ricochet stress --problem boj-15653 --command 'ruby marbles.rb'

This runs the code with your own rights. It is no sandbox.")]
#[command(mut_args = limits::defaults("20 for a function, else 45", "2G, which your program gets"))]
#[command(mut_arg("threads", |flag| flag.help("Use at most so many threads; timing a program takes one")))]
pub(crate) struct Stress {
    /// The solution as you submitted it, in Python, C++, C, Java or JavaScript
    #[arg(required_unless_present = "command")]
    file: Option<PathBuf>,
    /// The problem that it solves [default: inferred]
    #[arg(long, value_name = "ID", value_parser = problem_parser())]
    problem: Option<&'static Problem>,
    /// Its language [default: inferred]
    #[arg(long, conflicts_with = "command")]
    language: Option<Language>,
    /// Run this over standard input instead, with FILE, if given, as its last argument. Quotes
    /// group words; there is no shell
    #[arg(long)]
    command: Option<String>,
    /// The same seed gives the same boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// About how many boards to try [default: 2500 for programmers-169199, else 1000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    boards: Option<u32>,
    /// The time that one board may take [default: the judge's limit for the language]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    board_limit: Option<Duration>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

impl Stress {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let guard = interrupt::guard();
        let report = self.test();
        // By now the processes and the temporary files are gone.
        drop(guard);
        if interrupt::is_raised() {
            std::process::exit(interrupt::EXIT_CODE);
        }
        Ok(report?.print())
    }

    fn test(&self) -> anyhow::Result<Report> {
        let (problem, mut program) = self.program()?;
        program.allowance.time = self.board_limit.unwrap_or(program.allowance.time);
        program.allowance.memory =
            self.limits.memory_limit.map(|bytes| bytes as u64).unwrap_or(program.allowance.memory);
        let total = self.boards.unwrap_or(if problem.kind() == Kind::Single { 2500 } else { 1000 });
        let usual = Duration::from_secs(if program.is_function() { 20 } else { 45 });
        let boards = Boards::new(problem, self.seed);
        let findings =
            hunt(&mut program, &boards, total as usize, self.limits.time_limit.unwrap_or(usual))?;
        Ok(report(&findings, &boards, program.allowance, self.format))
    }

    fn program(&self) -> anyhow::Result<(&'static Problem, Program)> {
        if let Some(command) = &self.command {
            let problem = (self.problem).with_context(|| {
                format!("`--command` cannot tell the problem; {}", ask_for_problem())
            })?;
            let mut words = split(command)?;
            words.extend(self.file.clone().map(OsString::from));
            return Ok((problem, Program::from_command(words, problem)?));
        }
        let path = self.file.as_ref().expect("clap requires a file or a command");
        let source = Source::read(path, self.language)?;
        let problem = self.problem.map_or_else(|| source.problem(path), Ok)?;
        Ok((problem, Program::from_source(&source, problem)?))
    }
}

/// The words of a command. The path of a file is one word, whatever is in it.
fn split(command: &str) -> anyhow::Result<Vec<OsString>> {
    if Path::new(command).is_file() {
        return Ok(vec![command.into()]);
    }
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for letter in command.chars().chain([' ']) {
        match (quote, letter) {
            (None, '\'' | '"') => (quote, word) = (Some(letter), Some(word.unwrap_or_default())),
            (None, ' ' | '\t' | '\n') => words.extend(word.take().map(OsString::from)),
            _ if quote == Some(letter) => quote = None,
            _ => word.get_or_insert_default().push(letter),
        }
    }
    ensure!(quote.is_none(), "`--command` has a quote that is not closed");
    ensure!(!words.is_empty(), "`--command` is empty");
    Ok(words)
}
