//! Parses the arguments, and runs the command that they name.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use ricochet_app::fault::Fault;
use ricochet_solver::Language;

use super::{
    analyze, check, completions, convert, export_tests, generate, man, render, serve, solve, stress,
};
use crate::output::{self, Exit};
use crate::words::help::{examples, translated, with_default};
use crate::words::{self, pick, usage};

#[derive(Parser)]
#[command(name = "ricochet", version, max_term_width = 100)]
#[command(about = pick(
    "The fastest optimal solver for puzzles in which pieces slide until they hit something.\n\n\
     It knows one robot (Programmers 169199), two marbles (Baekjoon's 구슬 탈출), the board game \
     Ricochet Robots and levels on ice, and tells them apart by itself.",
    "부딪힐 때까지 미끄러지는 퍼즐의 최단 풀이를 빠르게 찾습니다.\n\n\
     프로그래머스 「리코쳇 로봇」, 백준 「구슬 탈출」, 보드게임 Ricochet Robots, 얼음 퍼즐을 알아서 구별합니다.",
))]
#[command(after_help = examples(&[r#"ricochet solve '["R..D", "....", "D.G."]'"#], pick(
    "Exit codes: 0 answered, 1 a check failed, 2 bad input or usage, 3 stopped at a limit.",
    "종료 코드: 0 답을 구함, 1 검사 실패, 2 잘못된 입력이나 사용법, 3 제한에 걸려 멈춤.",
)))]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    // `choose_language` has read it already.
    #[arg(long, global = true, value_parser = ["en", "ko"], display_order = 900)]
    #[arg(help = with_default(pick("The language of text", "결과와 메시지의 언어"), pick("the system's", "시스템 언어")))]
    lang: Option<String>,
}

#[derive(clap::Subcommand)]
enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Analyze(analyze::Analyze),
    Generate(generate::Generate),
    Stress(stress::Stress),
    ExportTests(export_tests::ExportTests),
    Render(render::Render),
    Serve(serve::Serve),
    Convert(convert::Convert),
    Completions(completions::Completions),
    Man(man::Man),
}

pub(crate) fn run(arguments: Vec<OsString>) -> Exit {
    words::choose_language(&arguments);
    let Ok(parsed) = Arguments::try_parse_from(&arguments) else {
        return help_or_refuse(arguments);
    };
    parsed.command.run().unwrap_or_else(|fault| {
        output::complain(&output::explain(&fault, ""));
        Exit::BadInput
    })
}

/// Parses again with the help translated, which a run that needs none should not wait for.
fn help_or_refuse(arguments: Vec<OsString>) -> Exit {
    let parsed = translated(Arguments::command()).try_get_matches_from(arguments);
    let error = parsed.expect_err("help changes no rule of parsing");
    let is_help =
        !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    match words::language() {
        Language::Korean if !is_help => output::complain(&usage::in_korean(&error)),
        _ => error.exit(),
    }
    Exit::BadInput
}

impl Command {
    fn run(self) -> Result<Exit, Fault> {
        match self {
            Command::Solve(command) => Ok(command.run()),
            Command::Check(command) => Ok(command.run()),
            Command::Analyze(command) => Ok(command.run()),
            Command::Generate(command) => command.run(),
            Command::Stress(command) => command.run(),
            Command::ExportTests(command) => command.run(),
            Command::Render(command) => command.run(),
            Command::Serve(command) => command.run(),
            Command::Convert(command) => command.run(),
            Command::Completions(command) => Ok(command.run(translated(Arguments::command()))),
            Command::Man(command) => command.run(translated(Arguments::command())),
        }
    }
}
