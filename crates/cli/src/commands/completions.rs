use crate::output::Exit;
use crate::report::Report;

#[derive(clap::Args)]
#[command(after_help = "ricochet completions bash")]
pub(crate) struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub(super) fn run(self, mut program: clap::Command) -> Exit {
        let mut report = Report::default();
        clap_complete::generate(self.shell, &mut program, "ricochet", &mut report.results);
        report.print()
    }
}
