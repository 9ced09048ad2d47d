//! Many levels as a table, and the promises that they break.

use ricochet_solver::unstable::plural;
use ricochet_solver::{Language, Stop, worded};
use unicode_width::UnicodeWidthStr;

use super::writer::Writer;
use crate::results::analyze::Analysis;
use crate::results::promise::Breach;
use crate::results::{Cause, IsInterrupted};

/// Each column's heading and width, which is fixed so that a row is printed as soon as it is known.
const COLUMNS: [([&str; 2], usize); 8] = [
    (["Level", "번호"], 5),
    (["Kind", "종류"], 7),
    (["Size", "크기"], 7),
    (["Moves", "이동"], 5),
    (["Solutions", "최단 풀이"], 9),
    (["Positions", "상태"], 9),
    (["Dead ends", "막다른 상태"], 11),
    (["Effort", "난이도"], 9),
];

impl Writer<'_> {
    pub fn table_heading(&mut self) {
        let language = self.style.language;
        let headings = COLUMNS.map(|([english, korean], _)| language.pick(english, korean).into());
        self.cells(&headings, language.pick("Name", "이름"));
    }

    /// The row of the level with this `number`. What a limit kept from being found is `?`.
    pub fn table_row(&mut self, number: u64, analysis: &Analysis<'_>) {
        let Analysis { solution, count, census, effort, .. } = analysis;
        let (puzzle, known) = (solution.given.puzzle, |text: Option<_>| text.unwrap_or("?".into()));
        let cells = [
            number.to_string(),
            puzzle.kind().name().into(),
            format!("{}x{}", puzzle.size().rows, puzzle.size().columns),
            known(solution.outcome.answer().map(|answer| answer.to_string())),
            known(count.as_ref().ok().map(ToString::to_string)),
            known(census.ok().map(|census| census.reachable.to_string())),
            known(census.ok().map(|census| census.dead_ends.to_string())),
            known(effort.ok().map(|effort| effort.map_or("-".into(), rounded))),
        ];
        self.cells(&cells, &one_line(solution.given.name.unwrap_or_default()));
    }

    /// The row of an input that is no puzzle.
    pub fn invalid_row(&mut self, number: u64) {
        self.cells(&[number.to_string(), self.style.language.pick("invalid", "오류").into()], "");
    }

    fn cells(&mut self, cells: &[String], name: &str) {
        let cell = |(text, (_, width)): (&String, (_, usize))| {
            format!("{}{text}  ", " ".repeat(width.saturating_sub(text.width())))
        };
        self.line((cells.iter().zip(COLUMNS).map(cell).collect::<String>() + name).trim_end());
    }
}

/// An effort as a whole number, or with an exponent once that is too long to take in.
pub(super) fn rounded(effort: f64) -> String {
    if effort < 1e7 { format!("{effort:.0}") } else { format!("{effort:.1e}") }
}

/// A name that keeps to its line, and sends the terminal no commands.
fn one_line(name: &str) -> String {
    name.replace(char::is_control, " ")
}

/// What to say of the level with this `number`, which has this `breach`.
pub fn breach(
    language: Language,
    (number, analysis): (u64, &Analysis<'_>),
    breach: &Breach,
    is_interrupted: IsInterrupted,
) -> String {
    let name = analysis.solution.given.name.map(|name| format!(" ({})", one_line(name)));
    let name = name.unwrap_or_default();
    let excuse = |stop: Stop| Cause::of(stop, is_interrupted).excuse(language);
    let what = match breach {
        Breach::Solutions(_) if analysis.solution.outcome.moves().is_none() => {
            worded!(language, ["has no solution, so no unique one"], ["풀이가 하나도 없습니다"])
        }
        Breach::Solutions(count) => {
            worded!(language, ["has {count} shortest solutions"], ["최단 풀이가 {count}개입니다"])
        }
        Breach::DeadEnds(count) => worded!(
            language,
            ["has {}", plural(count, "dead end")],
            ["막다른 상태가 {count}개 있습니다"]
        ),
        Breach::DeadStart => {
            worded!(language, ["starts in a dead end"], ["시작부터 막다른 상태입니다"])
        }
        Breach::LosingMoves => worded!(
            language,
            ["has stored `moves` that do not win"],
            ["저장된 `moves`대로 움직여도 풀리지 않습니다"]
        ),
        Breach::LongMoves { stored, fewest } => worded!(
            language,
            ["has {stored} stored `moves`, but the fewest is {fewest}"],
            ["저장된 `moves`는 {stored}번이지만 {fewest}번이면 풀립니다"]
        ),
        Breach::Unchecked(promise, stop) => worded!(
            language,
            ["is not checked for `--{promise}`: {}", excuse(*stop)],
            ["`--{promise}` 조건을 확인하지 못했습니다. {}", excuse(*stop)],
        ),
    };
    worded!(language, ["level {number}{name} {what}"], ["{number}번째 퍼즐{name}: {what}"])
}
