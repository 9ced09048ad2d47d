//! One module for each command.

mod analyze;
mod check;
mod convert;
mod generate;
mod render;
mod serve;
mod solve;

use crate::output::Exit;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Analyze(analyze::Analyze),
    Generate(generate::Generate),
    Convert(convert::Convert),
    Render(render::Render),
    Serve(serve::Serve),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        match self {
            Command::Solve(command) => Ok(command.run()),
            Command::Check(command) => Ok(command.run()),
            Command::Analyze(command) => Ok(command.run()),
            Command::Generate(command) => command.run(),
            Command::Convert(command) => Ok(command.run()),
            Command::Render(command) => command.run(),
            Command::Serve(command) => command.run(),
        }
    }
}
