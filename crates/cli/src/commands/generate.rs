use std::hash::{BuildHasher, RandomState};
use std::ops::{ControlFlow, RangeInclusive};
use std::time::Instant;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ricochet_app::fault::Fault;
use ricochet_app::json;
use ricochet_app::results::Given;
use ricochet_app::results::{convert, generate};
use ricochet_app::words::faults::RequestFault;
use ricochet_app::words::terms::count_moves;
use ricochet_solver::generate::{Curve, Level, Levels, Request, Shortfall};
use ricochet_solver::unstable::plural;
use ricochet_solver::{Budget, ErrorKind, Kind, Problem, Size};

use crate::levels::Look;
use crate::limits::{self, Limits, usual_memory};
use crate::options::{
    Format, game_heading, must_turn_help, no_rebound_help, number, problem_parser,
};
use crate::output::{self, Exit};
use crate::progress::Progress;
use crate::report::Report;
use crate::system::interrupt;
use crate::words::help::{examples, with_default};
use crate::words::{language, pick, say};

#[derive(clap::Args)]
#[command(about = pick(
    "Make levels with an exact length, one solution or no dead ends",
    "풀이 길이가 정해졌거나, 풀이가 하나뿐이거나, 막다른 상태가 없는 퍼즐을 만듭니다",
))]
#[command(after_help = examples(&[
    "ricochet generate --size 10x10 --moves 12 --unique --no-dead-ends --seed 1",
    "ricochet generate --moves 3..20 --count 30 --curve --format json",
    "ricochet generate --problem boj-13460 --moves 11",
    "ricochet generate --kind multi --moves 8..10 --count 3",
    "ricochet generate --kind ice --legend 'wall=# start=S exit=E grip=x' --moves 8",
], ""))]
#[command(mut_args = limits::defaults(
    pick("15 s without a new level; 5 for --hardest", "새 퍼즐 없이 15초, --hardest는 5초"),
    usual_memory(),
))]
pub(crate) struct Generate {
    #[arg(long, value_parser = kind_parser())]
    #[arg(help = with_default(
        pick("The family", "퍼즐 종류"),
        pick("single, that of --problem, or ice with --legend", "single, 또는 --problem의 종류, --legend를 주면 ice"),
    ))]
    kind: Option<Kind>,
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = parse_size)]
    #[arg(help = with_default(
        pick("Rows and columns; a marble board's include its border", "행과 열의 수. 구슬 보드는 가장자리 벽을 포함합니다"),
        pick("10x10, or 16x16 for multi", "10x10, multi는 16x16"),
    ))]
    size: Option<Size>,
    #[arg(long, value_name = "N", value_parser = parse_moves)]
    #[arg(help = with_default(
        pick("The length of the shortest solution, such as 12 or 10..14 (both included)", "최단 풀이의 길이. 예: 12, 10..14(양 끝 포함)"),
        pick("6..10, or from fewer on a board under 6 cells a side", "6..10, 한 변이 6칸보다 짧으면 더 짧은 것부터"),
    ))]
    moves: Option<RangeInclusive<u32>>,
    #[arg(long, conflicts_with = "moves")]
    #[arg(help = pick(
        "The longest level that can be found in the time",
        "주어진 시간 안에 찾은 가장 긴 퍼즐",
    ))]
    hardest: bool,
    #[arg(long, conflicts_with = "hardest")]
    #[arg(help = pick(
        "Let the lengths rise evenly over the range, and the effort within each length",
        "풀이 길이가 범위 안에서 고르게 늘어나고, 길이가 같으면 쉬운 것부터 나옵니다",
    ))]
    curve: bool,
    #[arg(long, conflicts_with_all = ["moves", "hardest", "curve", "unique", "no_dead_ends"])]
    #[arg(help = pick("No solution, so that the answer is -1", "풀 수 없어서 답이 -1인 퍼즐"))]
    unsolvable: bool,
    #[arg(long)]
    #[arg(help = pick("Exactly one shortest solution", "최단 풀이가 정확히 하나"))]
    unique: bool,
    #[arg(long)]
    #[arg(help = pick(
        "No position from which the level cannot be won",
        "어떻게 움직여도 막다른 상태에 빠지지 않음",
    ))]
    no_dead_ends: bool,
    #[arg(long, value_name = "N", value_parser = number(0..=u32::MAX))]
    #[arg(help = pick(
        "The most obstacles, inner walls or wall segments",
        "장애물이나 안쪽 벽의 최대 개수",
    ))]
    max_obstacles: Option<u32>,
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    #[arg(help = with_default(
        pick("Gives the same levels anywhere", "시드가 같으면 어디서나 같은 퍼즐이 나옵니다"),
        pick("a new one, which is printed", "새로 골라서 출력함"),
    ))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = number(1..=u64::MAX))]
    #[arg(help = with_default(
        pick("How many levels", "만들 퍼즐의 개수"),
        pick("1, or one of each length under --curve", "1, --curve를 주면 길이마다 하나"),
    ))]
    count: Option<u64>,
    #[arg(long)]
    #[arg(help = with_default(
        pick("How to print the levels", "퍼즐을 출력하는 형식"),
        pick("text, or the judge's input under --problem", "text, --problem을 주면 채점기의 입력 형식"),
    ))]
    format: Option<Format>,
    #[arg(long, value_name = "ID", value_parser = problem_parser())]
    #[arg(help = pick(
        "Keep to this judge's limits, and print its input",
        "이 문제의 제한을 지키고, 그 입력 형식으로 출력합니다",
    ))]
    problem: Option<&'static Problem>,
    #[arg(long, value_name = "N", value_parser = number(0..=u8::MAX), help_heading = game_heading())]
    #[arg(help = with_default(pick("How many robots", "로봇의 수"), "4"))]
    robots: Option<u8>,
    #[arg(long, help_heading = game_heading())]
    #[arg(help = must_turn_help())]
    must_turn: bool,
    #[arg(long, help_heading = game_heading())]
    #[arg(help = no_rebound_help())]
    no_rebound: bool,
    #[arg(long, help_heading = game_heading())]
    #[arg(help = pick(
        "Also use tiles 12 to 15, with their diagonal barriers",
        "대각선 벽이 있는 12~15번 타일도 씁니다",
    ))]
    diagonals: bool,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    limits: Limits,
}

/// Where the levels come from.
enum Source {
    Levels(Box<Levels>),
    Curve(Box<Curve>),
}

impl Source {
    /// Finds one more level, and gives those that are ready to print.
    fn advance(&mut self, budget: &Budget<'_>) -> Result<Vec<Level>, Shortfall> {
        match self {
            Source::Levels(levels) => levels.find(budget).map(|level| vec![level]),
            Source::Curve(curve) => curve.advance(budget),
        }
    }

    /// The levels that were found and not yet given.
    fn into_rest(self) -> Vec<Level> {
        match self {
            Source::Levels(_) => Vec::new(),
            Source::Curve(curve) => curve.into_rest(),
        }
    }
}

impl Generate {
    fn request(&self) -> Result<Request, Fault> {
        let (legend, edge) = (self.look.legend()?, self.look.edge);
        let kind = generate::kind(self.kind, legend.as_ref(), edge);
        let mut request = generate::request(kind, self.problem, self.size, self.moves.clone());
        if self.robots.is_some() && request.kind != Kind::Multi {
            return Err(RequestFault::FlagNeedsGame { flag: "--robots" }.into());
        }
        request.moves.take_if(|_| self.hardest);
        request.robots = self.robots.map_or(request.robots, usize::from);
        (request.unique, request.no_dead_ends, request.max_obstacles) =
            (self.unique, self.no_dead_ends, self.max_obstacles);
        request.unsolvable = self.unsolvable;
        (request.must_turn, request.no_rebound, request.diagonals) =
            (self.must_turn, self.no_rebound, self.diagonals);
        generate::set_look(&mut request, legend.as_ref(), edge);
        Ok(request)
    }

    pub(crate) fn run(self) -> Result<Exit, Fault> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
        let request = self.request()?;
        let lengths = request.moves.clone().filter(|_| self.curve).map(Iterator::count);
        let count = self.count.unwrap_or(lengths.unwrap_or(1) as u64);
        let mut source = match self.curve {
            true => Source::Curve(Curve::new(request, seed, count)?.into()),
            false => Source::Levels(Levels::new(request, seed)?.into()),
        };
        if self.seed.is_none() {
            output::complain(&say!(["seed {seed}\n"], ["시드 {seed}\n"]));
        }
        let (progress, _guard) = (Progress::new(), interrupt::guard());
        let whole_run = self
            .limits
            .time_limit
            .or(self.hardest.then_some(generate::HARDEST_TIME))
            .map(|limit| Instant::now() + limit);
        let limits = Budget::default().threads(self.limits.threads()).memory(self.limits.memory());
        let mut numbers = 1..;
        let mut print = |levels: Vec<Level>| {
            for (level, number) in levels.iter().zip(&mut numbers) {
                progress.around(|| _ = self.report(level, number, seed).print());
            }
        };
        for number in 1..=count {
            let deadline = whole_run.unwrap_or_else(|| Instant::now() + generate::PATIENCE);
            let watch = |_| {
                progress.show(|| {
                    say!(
                        ["searching for level {number} of {count}"],
                        ["퍼즐 {count}개 중 {number}번째를 찾는 중"]
                    )
                });
                if interrupt::is_raised() || Instant::now() >= deadline {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            match source.advance(&limits.watch(&watch)) {
                Ok(levels) => print(levels),
                Err(shortfall) => {
                    print(source.into_rest());
                    progress.clear();
                    output::complain(&excuse(&shortfall, number - 1, count));
                    return Ok(Exit::Stopped);
                }
            }
        }
        Ok(Exit::Answered)
    }

    fn report(&self, level: &Level, number: u64, seed: u64) -> Report {
        let (puzzle, mut report) = (&level.puzzle, Report::default());
        let legend = self.look.legend().ok().flatten();
        let written = generate::written(puzzle, legend.as_ref());
        let given = Given { level: written.as_ref(), ..puzzle.into() };
        match (self.format, self.problem) {
            (None, Some(problem)) => report.text(&problem.input(puzzle, None)),
            (Some(Format::Json), _) => report.json(&json::level(level, given, seed)),
            (Some(Format::Text), _) | (None, None) => {
                report.text(if number > 1 { "\n" } else { "" });
                let is_fixed = self.moves.as_ref().is_some_and(|it| it.start() == it.end());
                if !is_fixed && !self.unsolvable {
                    let moves = count_moves(language(), puzzle.kind(), level.moves.len());
                    report.diagnostics =
                        say!(["level {number} takes {moves}\n"], ["{number}번째 퍼즐: {moves}\n"]);
                }
                report.text(&convert::as_text(given).text);
            }
        }
        report
    }
}

fn excuse(shortfall: &Shortfall, done: u64, count: u64) -> String {
    let why = shortfall.kind().message(language());
    let advice = match shortfall.kind() == &ErrorKind::LevelNeedsMemory {
        true => pick(
            "Allow more with `--memory-limit`.",
            "`--memory-limit` 옵션으로 메모리를 늘리세요.",
        ),
        false => pick(
            "Allow more time with `--time-limit`, a larger board, or fewer conditions.",
            "`--time-limit` 옵션으로 시간을 늘리거나, 보드를 키우거나, 조건을 줄여 보세요.",
        ),
    };
    say!(
        ["Stopped after {done} of {}: {why}.\n{advice}\n", plural(count, "level")],
        ["퍼즐 {count}개 중 {done}개를 만들고 멈췄습니다. {why}.\n{advice}\n"],
    )
}

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.name()))
        .map(|name| Kind::from_name(&name).expect("it is one of the names"))
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, columns)| Some(Size::new(rows.parse().ok()?, columns.parse().ok()?)));
    size.ok_or(pick("give rows and columns, such as 10x10", "10x10처럼 행과 열의 수를 쓰세요"))
}

fn parse_moves(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let range = low
        .parse()
        .ok()
        .zip(high.trim_start_matches('=').parse().ok())
        .map(|(low, high)| low..=high);
    range.ok_or(pick(
        "give a number or a range, such as 12 or 10..14",
        "12 같은 수나 10..14 같은 범위를 쓰세요",
    ))
}
