//! Fixes in the command's own terms. The core knows no flags, so its advice is more general.

use ricochet_app::fault::Fault;
use ricochet_app::stress::faults::SourceFault;
use ricochet_app::words::Bilingual;
use ricochet_solver::Language::{English, Korean};
use ricochet_solver::format::ReadError;
use ricochet_solver::{BoardError, ErrorKind, Kind, Problem, worded};

const ROLES: &str = "floor, wall, start, goal, exit, grip, pit, up, down, left, right";

/// `fault`, with this fix in place of its own.
macro_rules! fixed {
    ($fault:expr, $english:tt, $korean:tt $(,)?) => {
        Fault::from($fault)
            .with_fix(Bilingual::new(|language| worded!(language, $english, $korean)))
    };
}

/// `level_flag` has made the reader take the input for a level.
#[expect(clippy::wildcard_enum_match_arm, reason = "no flag mends the other faults")]
pub(crate) fn on_reading(error: ReadError, level_flag: Option<&str>) -> Fault {
    let legend = |error: ReadError, guess: &str| {
        let guess = guess.replace('\'', r"'\''");
        fixed!(
            error,
            ["give each character its role, like `--legend '{guess}'`; the roles are {ROLES}"],
            ["`--legend '{guess}'`처럼 각 문자의 역할을 알려 주세요. 역할은 {ROLES}입니다"],
        )
    };
    match error.kind().clone() {
        ErrorKind::NeedsLegend { guess } => legend(error, &guess),
        ErrorKind::OtherAlphabet => legend(error, "wall=# start=S exit=E"),
        kind @ ErrorKind::NoRole { .. } if let Some(flag) = level_flag => fixed!(
            error,
            ["{}. For marbles or the board game, leave out `{flag}`", kind.fix(English)],
            ["{}. 구슬 탈출이나 보드게임이라면 `{flag}` 옵션을 빼세요", kind.fix(Korean)],
        ),
        ErrorKind::NoStart => fixed!(
            error,
            ["name its character in the legend, like `start=S`, or give `--start ROW,COLUMN`"],
            ["범례에 `start=S`처럼 그 문자를 쓰거나 `--start 행,열` 옵션을 주세요"],
        ),
        ErrorKind::NoGoal => fixed!(
            error,
            [
                "name its character in the legend, like `goal=G` or `exit=E`, or give `--goal ROW,COLUMN`"
            ],
            ["범례에 `goal=G`, `exit=E`처럼 그 문자를 쓰거나 `--goal 행,열` 옵션을 주세요"],
        ),
        ErrorKind::NoTarget => fixed!(
            error,
            ["mark one, or pick one with `--target`"],
            ["목표 지점을 표시하거나 `--target` 옵션으로 고르세요"],
        ),
        _ => error.into(),
    }
}

pub(crate) fn on_missing_input(fault: impl Into<Fault>) -> Fault {
    fixed!(
        fault.into(),
        ["give a file, `-` for standard input, or the puzzle itself in quotes"],
        ["파일 이름이나 표준 입력을 뜻하는 `-`를 쓰거나, 퍼즐을 따옴표로 감싸서 넘기세요"],
    )
}

/// For a board that the judge could not give.
pub(crate) fn on_judging(error: BoardError) -> Fault {
    match matches!(error.kind(), ErrorKind::OpenBorder { .. }) {
        true => fixed!(
            error,
            ["write `#` there, or leave out `--problem` to count the edge as a wall"],
            ["그 칸에 `#`을 쓰거나, `--problem` 옵션을 빼서 보드 바깥을 벽으로 치세요"],
        ),
        false => fixed!(
            error,
            ["leave out `--problem` to use it anyway"],
            ["그래도 쓰려면 `--problem` 옵션을 빼세요"]
        ),
    }
}

/// The IDs of the problems that `is_wanted`.
pub(crate) fn problem_ids(is_wanted: impl Fn(&&Problem) -> bool) -> String {
    Vec::from_iter(Problem::ALL.iter().filter(is_wanted).map(Problem::id)).join(", ")
}

pub(crate) fn on_source(fault: SourceFault) -> Fault {
    match fault {
        SourceFault::NotSource { .. } => fixed!(
            fault,
            ["to run a compiled program, use `--command`"],
            ["컴파일된 프로그램을 실행하려면 `--command` 옵션을 쓰세요"],
        ),
        SourceFault::UnknownDialect { .. } => fixed!(
            fault,
            ["name it with `--language`, or use `--command` for one that it does not list"],
            ["`--language` 옵션으로 알려 주세요. 목록에 없는 언어라면 `--command` 옵션을 쓰세요"],
        ),
        SourceFault::UnknownProblem { .. } | SourceFault::WhichMarbles { .. } => {
            let is_any = matches!(fault, SourceFault::UnknownProblem { .. });
            let ids = problem_ids(|problem| is_any || problem.kind() == Kind::Marbles);
            fixed!(
                fault,
                ["add `--problem` with one of {ids}"],
                ["`--problem` 옵션으로 {ids} 중 하나를 고르세요"]
            )
        }
        SourceFault::UnluckySeed { .. } => {
            fixed!(fault, ["try another `--seed`"], ["`--seed` 값을 바꿔 보세요"])
        }
        SourceFault::TooLong { .. }
        | SourceFault::Empty { .. }
        | SourceFault::NotATest { .. }
        | SourceFault::DoesNotCompile { .. } => fault.into(),
    }
}
