use std::ffi::OsString;
use std::path::{Path, PathBuf};

use ricochet_app::fault::Fault;
use ricochet_app::jobs::stress::Request;
use ricochet_app::options::{Limits, Parsed, Unwrap, excludes};
use ricochet_app::stress::dialect::Dialect;
use ricochet_app::stress::findings::Findings;
use ricochet_app::stress::hunt::{Step, hunt};
use ricochet_app::stress::marking::mark;
use ricochet_app::text;
use ricochet_messages::{Message, fault, message};
use ricochet_solver::{Budget, Problem};

use crate::format::{Format, formats};
use crate::language::{language, word};
use crate::limits;
use crate::output::{self, Exit};
use crate::progress::Progress;
use crate::report::Report;
use crate::stress::class::{self, Marked};
use crate::stress::{Program, SHORTEST_TIME, Workplace, command_line, files};
use crate::system::interrupt;

#[derive(clap::Args)]
#[command(after_help = "ricochet stress examples/wrong.py
ricochet stress Main.java --problem boj-13460
ricochet stress submissions --problem boj-13460 --format csv
ricochet stress --problem boj-15653 --command 'ruby marbles.rb'")]
pub(crate) struct Stress {
    #[arg(required_unless_present = "command")]
    file: Option<PathBuf>,
    #[command(flatten)]
    request: Request,
    #[arg(long)]
    language: Option<Parsed<Dialect>>,
    #[arg(long)]
    command: Option<String>,
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    #[arg(long, value_parser = formats(&[Format::Csv]), default_value = "text")]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

impl Stress {
    pub(crate) fn run(self) -> Result<Exit, Fault> {
        excludes(("language", self.language.is_some()), &[("command", self.command.is_some())])?;
        excludes(("tests", self.tests.is_some()), &[("boards", self.request.boards.is_some())])?;
        let guard = interrupt::guard();
        let report = self.test();
        // By now the processes and the temporary files are gone.
        drop(guard);
        if interrupt::is_raised() {
            std::process::exit(interrupt::EXIT_CODE);
        }
        Ok(report?.print())
    }

    fn test(&self) -> Result<Report, Fault> {
        let mut report = Report::default();
        match (self.file.as_deref().filter(|path| path.is_dir()), class::chosen()) {
            (Some(folder), Some(path)) => {
                let outcome = self.findings(Some(&path), Some(folder));
                report.json(&Marked::new(files::within(folder, &path), outcome.as_ref()));
            }
            (Some(folder), None) => {
                self.note_limits();
                let entries = class::mark(
                    &self.solutions(folder, &mut report)?,
                    limits::threads(&self.limits),
                );
                self.table(entries, &mut report);
            }
            (None, _) => {
                self.note_limits();
                let findings = self.findings(self.file.as_deref(), None)?;
                report.exit =
                    if findings.failure.is_some() { Exit::CheckFailed } else { Exit::Answered };
                match self.format {
                    Format::Text | Format::Answer | Format::Table => {
                        report.write(&Budget::default(), |text| text.findings(&findings))
                    }
                    Format::Json => report.json(&findings.reply()),
                    Format::Csv => {
                        let name = self.file.as_ref().map(|path| path.display().to_string());
                        let name = name.or(self.command.clone()).unwrap_or_default();
                        self.table(vec![Marked::new(name, Ok(&findings))], &mut report);
                    }
                }
            }
        }
        Ok(report)
    }

    /// Tests one solution, which may be one of those in a `class` folder.
    fn findings(&self, path: Option<&Path>, class: Option<&Path>) -> Result<Findings, Fault> {
        let workplace = Workplace::new()?;
        let mut program = self.program(&workplace, path, class)?;
        let quota = &mut program.quota;
        quota.time = self.request.board_limit.value().unwrap_or(quota.time).max(SHORTEST_TIME);
        quota.memory = self.limits.memory_limit.value().map_or(quota.memory, |bytes| bytes.0);
        let boards = self.request.boards(program.problem, interrupt::is_raised);
        let (progress, allowance) = (Progress::new(), self.request.allowance(&self.limits));
        let show = |step: Step| progress.show(|| word(&step.message()));
        if let Some(folder) = &self.tests {
            let tests = files::tests(folder, boards.problem)?;
            return pollster::block_on(mark(&mut program, &boards, &tests, allowance.time, show));
        }
        pollster::block_on(hunt(&mut program, &boards, allowance, show))
    }

    /// The path and the name of each solution in `folder`. What would fail them all fails here.
    fn solutions(
        &self,
        folder: &Path,
        report: &mut Report,
    ) -> Result<Vec<(PathBuf, String)>, Fault> {
        self.command.as_deref().map(|command| self.command_words(command)).transpose()?;
        let mut paths = files::below(folder)?;
        if let Some(tests) = &self.tests {
            files::test_inputs(tests)?;
            self.request.problem.value().map(|problem| files::tests(tests, problem)).transpose()?;
            paths.retain(|path| path.extension().is_none_or(|end| end != "in" && end != "out"));
        }
        let is_solution = |path: &PathBuf| {
            self.command.is_some() || files::is_solution(path, self.language.value())
        };
        let (solutions, others): (Vec<_>, Vec<_>) = paths.into_iter().partition(is_solution);
        if solutions.is_empty() {
            return Err(fault!(no_solutions, name = folder.display().to_string()).into());
        } else if !others.is_empty() {
            let names = Vec::from_iter(
                others.iter().take(10).map(|path| format!("{:?}", files::within(folder, path))),
            );
            let (count, names) =
                (others.len(), names.join(", ") + if others.len() > 10 { ", ..." } else { "" });
            report.diagnostics = output::note(&message!(note_unknown_files, count, names));
        }
        Ok(solutions.into_iter().map(|path| (path.clone(), files::within(folder, &path))).collect())
    }

    fn table(&self, entries: Vec<Marked>, report: &mut Report) {
        let (rows, objects): (Vec<_>, Vec<_>) =
            entries.into_iter().map(|it| (it.row, it.json)).unzip();
        for object in &objects {
            report.exit.raise(match object["verdict"].as_str() {
                Some("passed") => Exit::Answered,
                Some("invalid") => Exit::BadInput,
                _ => Exit::CheckFailed,
            });
        }
        match self.format {
            Format::Text | Format::Answer | Format::Table => {
                report.write(&Budget::default(), |text| text.class(&rows))
            }
            Format::Json => objects.iter().for_each(|object| report.json(object)),
            Format::Csv => {
                // Without this mark, Excel takes the file for CP949. Quotes keep a `;` from starting a cell.
                report.text("\u{feff}");
                let mut builder = csv::WriterBuilder::new();
                builder.terminator(csv::Terminator::CRLF).quote_style(csv::QuoteStyle::Always);
                let mut sheet = builder.from_writer(&mut report.results);
                for cells in text::sheet(language(), &rows) {
                    sheet.write_record(cells).expect("a vector takes any bytes");
                }
            }
        }
    }

    /// Tells of limits that cannot be kept.
    fn note_limits(&self) {
        if self.request.board_limit.value().is_some_and(|time| time < SHORTEST_TIME) {
            let seconds = SHORTEST_TIME.as_secs_f64();
            output::complain(&output::note(&message!(note_board_limit, seconds)));
        }
        if self.limits.memory_limit.is_some() && !cfg!(any(target_os = "linux", windows)) {
            output::complain(&output::note(&message!(note_memory_unwatched)));
        }
    }

    fn command_words(&self, command: &str) -> Result<(&'static Problem, Vec<OsString>), Message> {
        let ids = Vec::from_iter(Problem::ALL.iter().map(Problem::id));
        Ok((
            self.request.problem.value().ok_or(fault!(command_needs_problem, ids))?,
            command_line::split(command)?,
        ))
    }

    fn program<'a>(
        &self,
        workplace: &'a Workplace,
        path: Option<&Path>,
        class: Option<&Path>,
    ) -> Result<Program<'a>, Fault> {
        if let Some(command) = &self.command {
            let (problem, mut words) = self.command_words(command)?;
            words.extend(path.map(OsString::from));
            return Program::from_command(workplace, words, problem);
        }
        let path = path.expect("clap requires a file or a command");
        let source = files::source(path, self.language.value())?;
        let folders = [&*path.with_file_name(".")]
            .into_iter()
            .chain(class)
            .map(files::folder_name)
            .collect::<Vec<_>>();
        let problem = self
            .request
            .problem
            .value()
            .map_or_else(|| source.outline.problem(&folders.join("/")), Ok);
        Program::from_source(workplace, source, problem?)
    }
}
