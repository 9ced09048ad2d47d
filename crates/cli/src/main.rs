//! The `ricochet` command.

mod batch;
mod commands;
mod fault;
mod http;
mod input;
mod interrupt;
mod limits;
mod options;
mod output;
mod progress;
mod report;
mod serve;
mod stated;
mod stress;

use clap::Parser;
use output::Exit;

/// The fastest optimal solver for puzzles in which pieces slide until they hit something.
///
/// It knows one robot (Programmers 169199), two marbles (Baekjoon's 구슬 탈출) and the board game
/// Ricochet Robots, and tells them apart by itself.
#[derive(Parser)]
#[command(name = "ricochet", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

const AFTER_HELP: &str = "\
Example:
  ricochet solve '[\"R..D\", \"....\", \"D.G.\"]'

Exit codes: 0 answered, 1 a check failed, 2 bad input or usage, 3 stopped at a limit.";

fn main() -> std::process::ExitCode {
    let exit = Arguments::parse().command.run().unwrap_or_else(|error| {
        output::complain(&format!("error: {error:#}\n"));
        Exit::BadInput
    });
    (exit as u8).into()
}
