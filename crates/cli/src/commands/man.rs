use ricochet_app::fault::Fault;

use crate::output::Exit;
use crate::report::Report;
use ricochet_messages::fault;

#[derive(clap::Args)]
#[command(after_help = "ricochet man solve")]
pub(crate) struct Man {
    command: Option<String>,
}

impl Man {
    pub(super) fn run(self, program: clap::Command) -> Result<Exit, Fault> {
        let page = match self.command {
            Some(name) => {
                program.find_subcommand(&name).ok_or(fault!(unknown_command, name))?.clone()
            }
            None => program,
        };
        let mut report = Report::default();
        clap_mangen::Man::new(page).render(&mut report.results).expect("a vector takes any bytes");
        Ok(report.print())
    }
}
