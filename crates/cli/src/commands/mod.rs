//! One module for each command.

mod analyze;
mod check;
mod completions;
mod convert;
mod export_tests;
mod generate;
mod man;
mod render;
mod serve;
mod solve;
mod stress;

use crate::output::Exit;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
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

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        match self {
            Command::Solve(command) => Ok(command.run()),
            Command::Check(command) => Ok(command.run()),
            Command::Analyze(command) => Ok(command.run()),
            Command::Generate(command) => command.run(),
            Command::Stress(command) => command.run(),
            Command::ExportTests(command) => command.run(),
            Command::Convert(command) => Ok(command.run()),
            Command::Completions(command) => Ok(command.run()),
            Command::Man(command) => command.run(),
            Command::Render(command) => command.run(),
            Command::Serve(command) => command.run(),
        }
    }
}
