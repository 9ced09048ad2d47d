use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ricochet_app::fault::Fault;
use ricochet_app::stress::boards::Boards;
use ricochet_app::stress::dialect::Dialect;
use ricochet_app::stress::findings::Findings;
use ricochet_app::stress::given::mark;
use ricochet_app::stress::hunt::{Extent, Step, hunt};
use ricochet_app::{json, text};
use ricochet_solver::unstable::plural;
use ricochet_solver::{Budget, Problem};

use crate::limits::{self, Limits, parse_seconds};
use crate::options::{format_help, json_help, number, problem_parser};
use crate::output::{self, Exit};
use crate::progress::Progress;
use crate::report::Report;
use crate::stress::class::{self, Entry};
use crate::stress::{Program, SHORTEST_TIME, Workplace, command_line, files};
use crate::system::interrupt;
use crate::words::faults::CommandFault;
use crate::words::help::{examples, with_default};
use crate::words::{advice, language, pick, say};

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
enum Format {
    #[default]
    #[value(help = pick("For people", "사람이 읽는 글"))]
    Text,
    #[value(help = json_help())]
    Json,
    #[value(help = pick("A row for each solution, for a spreadsheet", "스프레드시트에서 여는 표. 풀이마다 한 행"))]
    Csv,
}

#[derive(clap::Args)]
#[command(about = pick(
    "Find a small board on which your own solution fails",
    "내 풀이가 틀리는 작은 보드(반례)를 찾습니다",
))]
#[command(after_help = examples(&[
    "ricochet stress examples/wrong.py",
    "ricochet stress Main.java --problem boj-13460",
    "ricochet stress submissions --problem boj-13460 --format csv",
    "ricochet stress --problem boj-15653 --command 'ruby marbles.rb'",
], pick(
    "This runs the code with your own rights. It is no sandbox.",
    "코드를 내 계정의 권한으로 그대로 실행합니다. 샌드박스가 아닙니다.",
)))]
#[command(mut_args = limits::defaults(
    pick("20 for a function, else 45", "함수는 20, 나머지는 45"),
    pick("2G, which your program gets", "2G, 내 프로그램이 쓸 메모리"),
))]
#[command(mut_arg("threads", |flag| flag.help(with_default(
    pick("How many solutions of a folder to test at once", "폴더의 풀이를 한꺼번에 몇 개씩 시험할지"),
    pick("all cores", "모든 코어"),
))))]
pub(crate) struct Stress {
    #[arg(required_unless_present = "command")]
    #[arg(help = pick(
        "The solution as you submitted it, or a folder of solutions",
        "제출한 그대로의 풀이 파일, 또는 풀이를 모은 폴더",
    ))]
    file: Option<PathBuf>,
    #[arg(long, value_name = "ID", value_parser = problem_parser())]
    #[arg(help = with_default(
        pick("The problem that it solves", "어느 문제의 풀이인지"),
        pick("inferred", "알아서 판단"),
    ))]
    problem: Option<&'static Problem>,
    #[arg(long, conflicts_with = "command", value_parser = dialect_parser())]
    #[arg(help = with_default(
        pick("Its language", "풀이의 언어"),
        pick("inferred", "알아서 판단"),
    ))]
    language: Option<Dialect>,
    #[arg(long)]
    #[arg(help = pick(
        "Run this over standard input instead, with FILE, if given, as its last argument. Quotes group words; there is no shell",
        "파일 대신 이 명령을 실행하고 표준 입력으로 보드를 줍니다. FILE은 마지막 인자로 붙습니다. 따옴표로 묶을 수 있지만 셸을 거치지는 않습니다",
    ))]
    command: Option<String>,
    #[arg(long, value_name = "DIR", conflicts_with = "boards")]
    #[arg(help = pick(
        "Try the NAME.in and NAME.out files in this folder, instead of generated boards",
        "보드를 만드는 대신 이 폴더의 NAME.in과 NAME.out으로 시험합니다",
    ))]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = number(0..=u64::MAX))]
    #[arg(help = pick(
        "The same seed gives the same boards",
        "시드가 같으면 같은 보드가 나옵니다",
    ))]
    seed: u64,
    #[arg(long, value_name = "N", value_parser = number(1..=u32::MAX))]
    #[arg(help = with_default(
        pick("About how many boards to try", "시험할 보드의 대략적인 개수"),
        pick("2500 for programmers-169199, else 1000", "programmers-169199는 2500, 나머지는 1000"),
    ))]
    boards: Option<u32>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(help = with_default(
        pick("The time that one board may take", "보드 하나에 허용할 시간(초)"),
        pick("the judge's limit for the language", "채점기가 그 언어에 주는 시간"),
    ))]
    board_limit: Option<Duration>,
    #[arg(long, value_enum, default_value_t)]
    #[arg(help = format_help())]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

impl Stress {
    pub(crate) fn run(self) -> Result<Exit, Fault> {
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
                report.json(&Entry::new(files::within(folder, &path), outcome.as_ref()));
            }
            (Some(folder), None) => {
                self.note_limits();
                let entries =
                    class::mark(&self.solutions(folder, &mut report)?, self.limits.threads());
                self.table(entries, &mut report);
            }
            (None, _) => {
                self.note_limits();
                let findings = self.findings(self.file.as_deref(), None)?;
                report.exit =
                    if findings.failure.is_some() { Exit::CheckFailed } else { Exit::Answered };
                match self.format {
                    Format::Text => {
                        report.write(&Budget::default(), |text| text.findings(&findings))
                    }
                    Format::Json => report.json(&json::findings(&findings)),
                    Format::Csv => {
                        let name = self.file.as_ref().map(|path| path.display().to_string());
                        let name = name.or(self.command.clone()).unwrap_or_default();
                        self.table(vec![Entry::new(name, Ok(&findings))], &mut report);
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
        let allowance = &mut program.allowance;
        allowance.time = self.board_limit.unwrap_or(allowance.time).max(SHORTEST_TIME);
        allowance.memory = self.limits.memory_limit.unwrap_or(allowance.memory);
        let boards = Boards::new(program.problem, self.seed, interrupt::is_raised);
        let (progress, time) = (Progress::new(), self.limits.time_limit);
        let show = |step: Step| progress.show(|| step.message(language()));
        if let Some(folder) = &self.tests {
            let tests = files::tests(folder, boards.problem)?;
            return pollster::block_on(mark(&mut program, &boards, &tests, time, show));
        }
        let extent = Extent { boards: self.boards.map(|it| it as usize), time };
        pollster::block_on(hunt(&mut program, &boards, extent, show))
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
            self.problem.map(|problem| files::tests(tests, problem)).transpose()?;
            paths.retain(|path| path.extension().is_none_or(|end| end != "in" && end != "out"));
        }
        let is_solution =
            |path: &PathBuf| self.command.is_some() || files::is_solution(path, self.language);
        let (solutions, others): (Vec<_>, Vec<_>) = paths.into_iter().partition(is_solution);
        if solutions.is_empty() {
            return Err(CommandFault::NoSolutions { name: folder.display().to_string() }.into());
        } else if !others.is_empty() {
            let names = Vec::from_iter(
                others.iter().take(10).map(|path| format!("{:?}", files::within(folder, path))),
            );
            let (count, names) =
                (others.len(), names.join(", ") + if others.len() > 10 { ", ..." } else { "" });
            report.diagnostics = output::note(&say!(
                ["left out {} in no known language: {names}", plural(count, "file")],
                ["언어를 알 수 없는 파일 {count}개는 건너뛰었습니다: {names}"],
            ));
        }
        Ok(solutions.into_iter().map(|path| (path.clone(), files::within(folder, &path))).collect())
    }

    fn table(&self, entries: Vec<Entry>, report: &mut Report) {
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
            Format::Text => report.write(&Budget::default(), |text| text.class(&rows)),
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
        if self.board_limit.is_some_and(|time| time < SHORTEST_TIME) {
            let seconds = SHORTEST_TIME.as_secs_f64();
            output::complain(&output::note(&say!(
                [
                    "`--board-limit` is raised to {seconds} s, the shortest time that can be measured"
                ],
                [
                    "{seconds}초보다 짧은 시간은 잴 수 없어 `--board-limit` 값을 {seconds}초로 올립니다"
                ],
            )));
        }
        if self.limits.memory_limit.is_some() && !cfg!(any(target_os = "linux", windows)) {
            output::complain(&output::note(pick(
                "`--memory-limit` has no effect, since a program's memory is watched only on Linux and Windows",
                "프로그램의 메모리는 Linux와 Windows에서만 감시하므로 `--memory-limit` 옵션은 효과가 없습니다",
            )));
        }
    }

    fn command_words(
        &self,
        command: &str,
    ) -> Result<(&'static Problem, Vec<OsString>), CommandFault> {
        let ids = advice::problem_ids(|_| true);
        Ok((
            self.problem.ok_or(CommandFault::CommandNeedsProblem { ids })?,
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
        let source = files::source(path, self.language)?;
        let folders = [&*path.with_file_name(".")]
            .into_iter()
            .chain(class)
            .map(files::folder_name)
            .collect::<Vec<_>>();
        let problem = self.problem.map_or_else(|| source.outline.problem(&folders.join("/")), Ok);
        Program::from_source(workplace, source, problem.map_err(advice::on_source)?)
    }
}

fn dialect_parser() -> impl TypedValueParser<Value = Dialect> {
    PossibleValuesParser::new(Dialect::ALL.map(Dialect::name))
        .map(|name| Dialect::from_name(&name).expect("it is one of the names"))
}
