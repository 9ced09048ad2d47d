use clap::CommandFactory;

use crate::output::Exit;
use crate::report::Report;

/// Print a script that completes commands and flags in your shell
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  ricochet completions bash

To use it, add `source <(ricochet completions bash)` to ~/.bashrc.")]
pub(crate) struct Completions {
    /// Your shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Exit {
        let mut report = Report::default();
        clap_complete::generate(
            self.shell,
            &mut crate::Arguments::command(),
            "ricochet",
            &mut report.results,
        );
        report.print()
    }
}
