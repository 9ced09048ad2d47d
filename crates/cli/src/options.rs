//! Flags that mean the same in several commands.

use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ricochet_app::fault::Fault;
use ricochet_solver::format::Reader;
use ricochet_solver::unstable::NAMES;
use ricochet_solver::{Cell, Problem};

use crate::levels::{LevelFlags, parse_cell};
use crate::output;
use crate::words::help::with_default;
use crate::words::{pick, say};

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Format {
    #[default]
    #[value(help = pick("For people", "사람이 읽는 글"))]
    Text,
    #[value(help = json_help())]
    Json,
}

impl Format {
    /// How a command with formats of its own reports a fault.
    pub(crate) fn json_if(is_json: bool) -> Format {
        if is_json { Format::Json } else { Format::Text }
    }
}

pub(crate) fn format_help() -> &'static str {
    pick("How to print the results", "결과를 출력하는 형식")
}

pub(crate) fn json_help() -> &'static str {
    pick("One object a line", "한 줄에 객체 하나")
}

pub(crate) fn input_help() -> &'static str {
    pick(
        "A file, `-` for standard input, or the puzzle itself",
        "파일, 표준 입력을 뜻하는 `-`, 또는 퍼즐 그 자체",
    )
}

pub(crate) fn optional_input_help() -> String {
    with_default(input_help(), pick("standard input", "표준 입력"))
}

pub(crate) fn game_heading() -> &'static str {
    pick("Board game", "보드게임")
}

pub(crate) fn must_turn_help() -> &'static str {
    pick(
        "The finishing robot must have moved along both axes",
        "도착하는 로봇이 가로와 세로로 한 번씩은 움직여야 합니다",
    )
}

pub(crate) fn no_rebound_help() -> &'static str {
    pick(
        "No robot may move along the axis of its own previous move",
        "어느 로봇도 자신이 직전에 움직인 축을 따라 다시 움직일 수 없습니다",
    )
}

#[derive(clap::Args)]
pub(crate) struct Inputs {
    #[arg(value_name = "INPUT", help = optional_input_help())]
    pub(crate) inputs: Vec<OsString>,
}

#[derive(clap::Args)]
pub(crate) struct Steps {
    #[arg(long = "steps", id = "steps")]
    #[arg(help = pick("Draw the board after each move", "한 번 움직일 때마다 보드를 그립니다"))]
    pub(crate) is_set: bool,
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = game_heading())]
pub(crate) struct Rules {
    #[arg(long, help = must_turn_help())]
    pub(crate) must_turn: bool,
    #[arg(long, help = no_rebound_help())]
    no_rebound: bool,
    #[arg(long, help = pick(
        "Count the diagonal barriers of tiles 12 to 15 in game IDs",
        "게임 ID에서 12~15번 타일의 대각선 벽을 적용합니다",
    ))]
    pub(crate) diagonals: bool,
    #[arg(long, value_name = "TARGET", help = pick(
        r#"Aim at another target: "red circle", "vortex", "blue 3,4", "any 3,4", "3,4", or "all" for each printed one"#,
        r#"목표 지점을 바꿉니다: "red circle", "vortex", "blue 3,4", "any 3,4", "3,4". "all"은 인쇄된 목표를 모두 풉니다"#,
    ))]
    pub(crate) target: Option<String>,
    #[arg(long = "robot", value_name = "NAME=ROW,COLUMN", value_parser = parse_robot, help = pick(
        "Move or add a robot, such as red=2,14; repeat it for others",
        "로봇을 옮기거나 더합니다. 예: red=2,14. 여러 번 쓸 수 있습니다",
    ))]
    robots: Vec<(String, Cell)>,
    #[command(flatten)]
    pub(crate) levels: LevelFlags,
}

impl Rules {
    pub(crate) fn reader(&self) -> Result<Reader, Fault> {
        let reader = match &self.target {
            _ if self.is_every_target() => Reader::default().printed_targets(),
            Some(target) => Reader::default().target(target),
            None => Reader::default(),
        };
        let reader = self.robots.iter().fold(reader, |reader, (name, at)| reader.robot(name, *at));
        let reader = if self.no_rebound { reader.no_rebound() } else { reader };
        let reader = if self.must_turn { reader.must_turn() } else { reader };
        self.levels.apply(if self.diagonals { reader.diagonals() } else { reader })
    }

    /// Whether each puzzle stands for one for each of its printed targets.
    pub(crate) fn is_every_target(&self) -> bool {
        self.target.as_ref().is_some_and(|target| target.trim().eq_ignore_ascii_case("all"))
    }

    /// A flag that is set, if any is.
    pub(crate) fn any_flag(&self) -> Option<&'static str> {
        let flags = [
            (self.must_turn, "--must-turn"),
            (self.no_rebound, "--no-rebound"),
            (self.diagonals, "--diagonals"),
            (self.target.is_some(), "--target"),
            (!self.robots.is_empty(), "--robot"),
        ];
        flags.into_iter().find(|flag| flag.0).map(|flag| flag.1)
    }
}

/// Reads `red=2,14`, or `빨강=(2, 14)` as a result prints a robot's place.
fn parse_robot(text: &str) -> Result<(String, Cell), &'static str> {
    let placed = text.split_once('=').and_then(|(name, cell)| {
        let name = Some(name.trim()).filter(|name| !name.is_empty())?;
        let name = NAMES.iter().find(|known| known.1 == name).map_or(name, |known| known.0);
        Some((name.into(), parse_cell(cell.trim_matches([' ', '(', ')', '[', ']'])).ok()?))
    });
    placed.ok_or(pick(
        "give a robot, and its row and column from 0, such as red=2,14",
        "red=2,14처럼 로봇과, 0부터 센 행과 열을 쓰세요",
    ))
}

/// Tells that `flag`, if it `is_unused`, does nothing beside the `other`.
pub(crate) fn note_unused(is_unused: bool, flag: &str, other: &str) {
    if is_unused {
        output::complain(&output::note(&say!(
            ["`{flag}` has no effect with `{other}`"],
            ["`{flag}` 옵션은 `{other}` 옵션과 함께 쓰면 효과가 없습니다"],
        )));
    }
}

pub(crate) fn problem_parser() -> impl TypedValueParser<Value = &'static Problem> {
    PossibleValuesParser::new(Problem::ALL.iter().map(Problem::id))
        .map(|id| Problem::from_id(&id).expect("it is one of the IDs"))
}

/// Reads a whole number in `range`. clap's own parser would complain in English.
pub(crate) fn number<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: FromStr + PartialOrd + Display + Clone + Send + Sync + 'static,
{
    move |text: &str| {
        let (least, most) = (range.start(), range.end());
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            say!(
                ["give a whole number from {least} to {most}"],
                ["{least} 이상 {most} 이하의 정수를 쓰세요"]
            )
        })
    }
}
