use std::path::PathBuf;

use ricochet_app::fault::Fault;
use ricochet_app::options::Parsed;
use ricochet_app::stress::boards::Boards;
use ricochet_app::stress::test_set::{Test, test_set};
use ricochet_messages::message;
use ricochet_solver::{Language, Problem};

use crate::format::{Format, formats};
use crate::language::{say, word};
use crate::output::{self, Exit};
use crate::report::Report;
use crate::system::{files, interrupt};

/// The file that says what each test is for.
/// It has no extension, since `oj test` refuses a folder with any but `.in` and `.out`.
const PURPOSES: &str = "PURPOSES";

#[derive(clap::Args)]
#[command(after_help = "ricochet export-tests --problem boj-13460 --out test
oj test --compare-mode ignore-spaces-and-newlines --command 'python3 main.py'")]
pub(crate) struct ExportTests {
    #[arg(long, value_name = "ID")]
    problem: Parsed<&'static Problem>,
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    #[arg(long, value_name = "N", default_value = "1")]
    seed: Parsed<u64>,
    #[arg(long)]
    force: bool,
    #[arg(long, value_parser = formats(&[]), default_value = "text")]
    format: Format,
}

impl ExportTests {
    pub(crate) fn run(self) -> Result<Exit, Fault> {
        let (id, seed) = (self.problem.0.id(), self.seed.0);
        let tests = test_set(&Boards::new(self.problem.0, seed, interrupt::is_raised))?;
        let (mut texts, mut purposes, mut report) = (Vec::new(), String::new(), Report::default());
        for test @ Test { name, case, .. } in &tests {
            purposes += &format!("{name}: {}\n", word(&test.purpose()));
            texts.push((format!("{name}.in"), case.input().into()));
            texts.push((format!("{name}.out"), format!("{}\n", case.expected).into()));
        }
        texts.push((PURPOSES.into(), purposes.into()));
        if let Some(other) = files::write_into(&self.out, &texts, self.force)? {
            report.diagnostics = output::note(&message!(note_other_tests, other));
        }
        if self.format == Format::Json {
            let names = Vec::from_iter(tests.iter().map(|test| &test.name));
            let purposes =
                Vec::from_iter(tests.iter().map(|test| test.purpose().word(Language::English)));
            report.json(&serde_json::json!({"problem": id, "seed": seed, "tests": names, "purposes": purposes}));
        } else {
            let out = self.out.display().to_string();
            report.line(say!(wrote_tests, count = tests.len(), id, out, purposes = PURPOSES));
        }
        Ok(report.print())
    }
}
