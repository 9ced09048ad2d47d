//! Parses the arguments, and runs the command that they name.

use ricochet_app::options::Parsed;
use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use ricochet_app::fault::Fault;
use ricochet_solver::Language;

use super::{
    analyze, check, completions, convert, export_tests, generate, man, render, serve, solve, stress,
};
use crate::help::{described, usage_error};
use crate::language::choose_language;
use crate::output::{self, Exit};

#[derive(Parser)]
#[command(name = "ricochet", version, max_term_width = 100)]
#[command(after_help = r#"ricochet solve '["R..D", "....", "D.G."]'"#)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    // `choose_language` has read it already.
    #[arg(long, global = true, display_order = 900)]
    lang: Option<Parsed<Language>>,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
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
    choose_language(&arguments);
    let Ok(parsed) = Arguments::try_parse_from(&arguments) else {
        return help_or_refuse(arguments);
    };
    parsed.command.run().unwrap_or_else(|fault| {
        output::complain(&output::explain(&fault, ""));
        Exit::BadInput
    })
}

/// Parses again with all the help, which a run that needs none should not wait for.
fn help_or_refuse(arguments: Vec<OsString>) -> Exit {
    let parsed = described(Arguments::command()).try_get_matches_from(arguments);
    let error = parsed.expect_err("help changes no rule of parsing");
    let is_help =
        !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    if is_help {
        error.exit()
    }
    output::complain(&usage_error(&error));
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
            Command::Completions(command) => Ok(command.run(described(Arguments::command()))),
            Command::Man(command) => command.run(described(Arguments::command())),
        }
    }
}

#[test]
fn every_command_and_flag_has_help() {
    let program = described(Arguments::command());
    let flags = program.get_subcommands().flat_map(clap::Command::get_arguments);
    assert!(
        flags
            .map(clap::Arg::get_help)
            .all(|help| help.is_some_and(|it| !it.to_string().contains("{$")))
    );
}
