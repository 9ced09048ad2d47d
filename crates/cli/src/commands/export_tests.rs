use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, bail};
use ricochet_solver::Problem;

use crate::interrupt;
use crate::options::{Format, problem_parser};
use crate::output::Exit;
use crate::report::{Report, say};
use crate::stress::boards::Boards;
use crate::stress::test_set::test_set;

/// Write a judge's test set, as NAME.in and NAME.out
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  ricochet export-tests --problem boj-13460 --out test
  oj test --command 'python3 main.py'")]
pub(crate) struct ExportTests {
    /// The problem
    #[arg(long, value_name = "ID", value_parser = problem_parser())]
    problem: &'static Problem,
    /// The folder, which is made if need be
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    /// The same seed gives the same tests
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Replace files of the same names
    #[arg(long)]
    force: bool,
    /// How to print the summary
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl ExportTests {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let tests = test_set(&Boards::new(self.problem, self.seed))?;
        let mut files = Vec::new();
        for (name, case) in &tests {
            files.push((self.out.join(format!("{name}.in")), case.input()));
            files.push((self.out.join(format!("{name}.out")), format!("{}\n", case.expected)));
        }
        if !self.force
            && let Some((path, _)) = files.iter().find(|file| file.0.symlink_metadata().is_ok())
        {
            bail!("{} exists, so nothing was written; add `--force` to replace it", path.display());
        }
        let (out, id, count) = (self.out.display(), self.problem.id(), tests.len());
        self.write(&files).with_context(|| format!("cannot write the tests to {out}"))?;
        let mut report = Report::default();
        match self.format {
            Format::Text => say!(report, "Wrote {count} tests for {id} to {out}."),
            Format::Json => {
                let names: Vec<&String> = tests.iter().map(|test| &test.0).collect();
                report.json(&serde_json::json!({"problem": id, "seed": self.seed, "tests": names}));
            }
        }
        Ok(report.print())
    }

    /// Writes every file under a temporary name before any gets its own.
    fn write(&self, files: &[(PathBuf, String)]) -> std::io::Result<()> {
        let _guard = interrupt::guard();
        std::fs::create_dir_all(&self.out)?;
        let drafts = tempfile::tempdir_in(&self.out)?;
        let draft = |number: usize| drafts.path().join(number.to_string());
        for (number, (_, text)) in files.iter().enumerate() {
            std::fs::File::create(draft(number))?.write_all(text.as_bytes())?;
        }
        files
            .iter()
            .enumerate()
            .try_for_each(|(number, file)| std::fs::rename(draft(number), &file.0))
    }
}
