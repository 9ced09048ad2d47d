use anyhow::Context;
use clap::CommandFactory;

use crate::output::Exit;
use crate::report::Report;

/// Print the manual page of `ricochet` or of one command
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  ricochet man solve

To read it, pipe it into `man -l -`.")]
pub(crate) struct Man {
    /// The command
    command: Option<String>,
}

impl Man {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let mut page = crate::Arguments::command();
        page.build();
        if let Some(name) = self.command {
            page = page
                .find_subcommand(&name)
                .with_context(|| format!("there is no command `{name}`"))?
                .clone();
        }
        let mut report = Report::default();
        clap_mangen::Man::new(page).render(&mut report.results)?;
        Ok(report.print())
    }
}
