mod marking;

use ricochet_app::stress::line::locate;
use ricochet_app::stress::runner::Runner;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::input::Input;
use crate::stress::students::{self, Handed};
use crate::stress::table::Table;
use ricochet_app::fault::Fault;
use ricochet_app::jobs::stress::Request;
use ricochet_app::options::{Limits, Parsed, Reading, Unwrap, excludes};
use ricochet_app::stress::dialect::Dialect;
use ricochet_app::stress::findings::Findings;
use ricochet_app::stress::hunt::{Step, hunt};
use ricochet_app::stress::marking::SuppliedTest;
use ricochet_app::stress::marking::mark;
use ricochet_app::stress::source::Source;
use ricochet_messages::{Message, fault, message};
use ricochet_solver::{Budget, Problem};

use crate::format::{Format, formats};
use crate::language::word;
use crate::output::{self, Exit};
use crate::progress::Progress;
use crate::report::Report;
use crate::stress::class::{self, Marked};
use crate::stress::{Program, SHORTEST_TIME, Workplace, can_confine, command_line, files};
use crate::system::interrupt;

#[derive(clap::Args)]
#[command(after_help = "ricochet stress examples/wrong.py
ricochet stress Main.java --problem boj-13460
ricochet stress submissions --problem 13460 --format csv --feedback pages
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
    #[arg(long, value_name = "INPUT")]
    board: Vec<OsString>,
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    #[arg(long, requires = "feedback")]
    force: bool,
    #[arg(long)]
    trust: bool,
    #[arg(long, value_parser = formats(&[Format::Csv]), default_value = "text")]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

impl Stress {
    pub(crate) fn run(self) -> Result<Exit, Fault> {
        excludes(("language", self.language.is_some()), &[("command", self.command.is_some())])?;
        excludes(("tests", self.tests.is_some()), &[("boards", self.request.boards.is_some())])?;
        let (has_tests, has_count) = (self.tests.is_some(), self.request.boards.is_some());
        excludes(
            ("board", !self.board.is_empty()),
            &[("tests", has_tests), ("boards", has_count)],
        )?;
        let guard = interrupt::guard();
        let report = self.test();
        // By now the processes and the temporary files are gone.
        drop(guard);
        if interrupt::is_raised() {
            report.map(Report::print).ok();
            std::process::exit(interrupt::EXIT_CODE);
        }
        Ok(report?.print())
    }

    fn test(&self) -> Result<Report, Fault> {
        let class = self.file.as_deref().filter(|path| students::is_class(path));
        let is_confined = !self.trust && can_confine();
        let hidden = class.into_iter().chain(self.tests.as_deref()).chain(self.feedback.as_deref());
        let hidden =
            Vec::from_iter(hidden.map(PathBuf::from).chain(self.board.iter().map(PathBuf::from)));
        let workplace = Workplace::new(is_confined.then_some(&hidden))?;
        let mut report = Report::default();
        if let Some((class, student)) = class.zip(class::chosen()) {
            report.json(&self.best(&workplace, class, &student)?);
            return Ok(report);
        }
        self.note_limits();
        match class {
            Some(_) if !is_confined && !self.trust => return Err(fault!(cannot_confine).into()),
            Some(class) => return self.class(&workplace, class),
            None if !is_confined && !self.trust => {
                output::complain(&output::note(&message!(note_unconfined)))
            }
            None => {}
        }
        let path = self.file.as_deref();
        let findings = self.findings(
            self.program(&workplace, path, &[], &path.map(files::folders).unwrap_or_default())?,
            self.format == Format::Text && self.feedback.is_none(),
        )?;
        if self.format == Format::Csv || self.feedback.is_some() {
            let file = path
                .map(|path| path.display().to_string())
                .or(self.command.clone())
                .unwrap_or_default();
            let student =
                path.map_or("solution".into(), |path| files::name(&path.with_extension("")));
            let mut table = self.table(vec![student.clone()])?;
            table.add(&student, &Marked::new(&student, file, Ok(&findings)))?;
            return Ok(table.end());
        }
        report.exit = if findings.failure.is_some() { Exit::CheckFailed } else { Exit::Answered };
        match self.format {
            Format::Json => report.json(&findings.reply()),
            Format::Text | Format::Answer | Format::Table | Format::Csv => {
                report.write(&Budget::default(), |text| text.explanation_of(&findings, true))
            }
        }
        Ok(report)
    }

    /// If it `shows_board`, the outcome is printed before the line is sought.
    fn findings(&self, mut program: Program<'_>, shows_board: bool) -> Result<Findings, Fault> {
        let quota = &mut program.quota;
        quota.time = self.request.board_limit.value().unwrap_or(quota.time).max(SHORTEST_TIME);
        quota.memory = self.limits.memory_limit.value().map_or(quota.memory, |bytes| bytes.0);
        let boards = self.request.boards(program.problem, interrupt::is_raised);
        let (progress, allowance) = (Progress::new(), self.request.allowance(&self.limits));
        let show = |step: Step| progress.show(|| word(&step.message()));
        let deadline = allowance.time.map(|time| program.now() + time);
        let mut findings = match &self.supplied(boards.problem)?[..] {
            [] => pollster::block_on(hunt(&mut program, &boards, allowance, show)),
            tests => pollster::block_on(mark(&mut program, &boards, tests, allowance.time, show)),
        }?;
        if shows_board {
            let exit = if findings.failure.is_some() { Exit::CheckFailed } else { Exit::Answered };
            let mut report = Report { exit, ..Report::default() };
            report.write(&Budget::default(), |text| text.outcome(&findings));
            progress.around(|| _ = report.print());
        }
        pollster::block_on(locate(
            &mut program,
            &boards,
            &mut findings,
            deadline,
            !self.request.no_repair,
            show,
        ))?;
        Ok(findings)
    }

    /// The user's own tests or boards, if there are any.
    fn supplied(&self, problem: &'static Problem) -> Result<Vec<SuppliedTest>, Fault> {
        if let Some(folder) = &self.tests {
            return files::tests(folder, problem);
        }
        let mut reading = Reading::default();
        reading.problem = Some(problem);
        let items = (!self.board.is_empty())
            .then(|| Input::new(&self.board, &reading))
            .into_iter()
            .flatten();
        let test = |item: crate::input::Item| {
            let test = item.entry.and_then(|entry| {
                SuppliedTest::of(
                    problem,
                    entry.name.clone().unwrap_or((item.index + 1).to_string()),
                    &entry,
                )
            });
            test.map_err(|fault| fault.in_file(item.source.to_string()))
        };
        items.map(test).collect()
    }

    fn table(&self, students: Vec<String>) -> Result<Table<'_>, Message> {
        let (has_tests, feedback) = (
            self.tests.is_some() || !self.board.is_empty(),
            self.feedback.as_deref().map(|it| (it, self.force)),
        );
        let table =
            Table { format: self.format, students, has_tests, feedback, verdicts: Vec::new() };
        table.begin().map(|()| table)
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

    /// The solution at `path`, which may be one of those `handed` in together.
    fn program<'a>(
        &self,
        workplace: &'a Workplace,
        path: Option<&Path>,
        handed: &[Handed],
        folders: &[String],
    ) -> Result<Program<'a>, Fault> {
        if let Some(command) = &self.command {
            let (problem, words) = self.command_words(command)?;
            let own = handed.iter().find(|it| Some(&*it.path) == path).map(|it| &*it.own);
            return Program::from_command(workplace, words, (own.or(path), handed), problem);
        }
        let path = path.expect("clap requires a file or a command");
        let source = files::source(path, self.language.value())?;
        let problem = source.outline.problem(self.request.problem.value(), folders)?;
        let beside = handed
            .iter()
            .filter(|it| it.path != path && it.path.starts_with(path.parent().unwrap_or(path)));
        let helpers: Vec<Source> = beside
            .take(100)
            .filter_map(|it| files::source(&it.path, Some(source.outline.dialect)).ok())
            .collect();
        // What lies beside it may be a broken draft, which it does not need.
        let alone = (!helpers.is_empty()).then(|| source.clone());
        Program::from_source(workplace, source, helpers, problem).or_else(|fault| {
            alone
                .and_then(|source| {
                    Program::from_source(workplace, source, Vec::new(), problem).ok()
                })
                .ok_or(fault)
        })
    }
}
