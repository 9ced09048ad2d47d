//! The table for a folder of solutions.

use ricochet_messages::{Language, message};
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use super::stress::{got, printable, verdict};
use super::writer::{Writer, padded};
use crate::fault::Fault;
use crate::stress::findings::Findings;

/// A terminal shows only the size of a board with more cells.
const MOST_CELLS: usize = 40;

/// What came of one solution, in one language.
#[derive(Default, Serialize, Deserialize)]
pub struct Row {
    file: String,
    verdict: String,
    has_passed: bool,
    board: Vec<String>,
    expected: String,
    got: String,
    cause: String,
    clues: Vec<String>,
    warnings: Vec<String>,
    /// How many of the given tests it passed, and the names of those that it failed.
    tests: Option<(usize, Vec<String>)>,
}

impl Row {
    pub fn new(language: Language, file: String, outcome: Result<&Findings, &Fault>) -> Row {
        let findings = match outcome {
            Ok(findings) => findings,
            Err(fault) => {
                let verdict = match fault.code {
                    "does-not-compile" => message!(class_does_not_compile),
                    _ => message!(class_not_tested),
                };
                let cause = format!("{}; {}", fault.summary(language), fault.fix(language));
                return Row { file, verdict: verdict.word(language), cause, ..Row::default() };
            }
        };
        let failed =
            findings.marks.iter().filter(|mark| mark.miss.is_some()).map(|mark| mark.name.clone());
        let mut row = Row {
            file,
            verdict: verdict(findings).word(language),
            has_passed: findings.failure.is_none(),
            warnings: findings
                .warnings
                .iter()
                .map(|warning| warning.sentence().word(language))
                .collect(),
            tests: (!findings.marks.is_empty())
                .then(|| (findings.marks_passed(), failed.collect())),
            ..Row::default()
        };
        if let Some(failure) = &findings.failure {
            (row.board, row.expected) = (failure.case.rows(), failure.case.expected.clone());
            row.got = got(&failure.reply).word(language);
            row.cause = failure
                .culprit
                .map(|culprit| culprit.sentence().word(language))
                .unwrap_or_default();
            row.clues = failure.clues.iter().map(|clue| clue.sentence().word(language)).collect();
        }
        row
    }

    /// The cells that a terminal shows.
    fn brief(&self, has_tests: bool) -> Vec<String> {
        let (rows, columns) = (self.board.len(), self.board.first().map_or(0, String::len));
        let board = if rows * columns > MOST_CELLS {
            format!("{rows}x{columns}")
        } else {
            self.board.join("/")
        };
        let tests = self
            .tests
            .as_ref()
            .map(|(passed, failed)| format!("{passed}/{}", passed + failed.len()));
        let mut remarks = [&self.cause].into_iter().chain(&self.clues).chain(&self.warnings);
        // The first line of a compiler's complaint follows the line that introduces it.
        let remark = remarks
            .find(|it| !it.is_empty())
            .map(|it| Vec::from_iter(it.lines().take(2)).join(" "));
        let cells = [self.file.clone(), self.verdict.clone()]
            .into_iter()
            .chain(has_tests.then(|| tests.unwrap_or_default()));
        let cells = cells.chain([board, remark.unwrap_or_default()]);
        cells.map(|cell| printable(&cell).replace(['\n', '\t'], " ")).collect()
    }

    /// The cells of a spreadsheet.
    fn full(&self, has_tests: bool) -> Vec<String> {
        let mut cells =
            vec![self.file.clone(), self.verdict.clone(), self.board.join("/"), self.cause.clone()];
        cells.extend([
            self.clues.join(" "),
            self.warnings.join(" "),
            self.expected.clone(),
            self.got.clone(),
        ]);
        if has_tests {
            let tests = self.tests.as_ref().map(|(passed, failed)| {
                [passed.to_string(), (passed + failed.len()).to_string(), failed.join(" ")]
            });
            cells.extend(tests.unwrap_or_default());
        }
        cells.iter().map(|cell| inert(&printable(cell))).collect()
    }
}

/// A heading and the cells of each of `rows`, none of which a spreadsheet takes for a formula.
pub fn sheet(language: Language, rows: &[Row]) -> Vec<Vec<String>> {
    let has_tests = rows.iter().any(|row| row.tests.is_some());
    let heading = message!(class_sheet_columns).word(language);
    let heading =
        heading.split(',').take(if has_tests { 11 } else { 8 }).map(String::from).collect();
    [heading].into_iter().chain(rows.iter().map(|row| row.full(has_tests))).collect()
}

fn inert(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || cell.starts_with('\t');
    let is_number =
        cell.strip_prefix('-').is_some_and(|digits| digits.bytes().all(|it| it.is_ascii_digit()));
    if is_formula && !is_number { format!("'{cell}") } else { cell.into() }
}

impl Writer<'_> {
    pub fn class(&mut self, rows: &[Row]) {
        let has_tests = rows.iter().any(|row| row.tests.is_some());
        let heading = self.word(&message!(class_columns));
        let heading = heading.split(',').enumerate().filter(|it| has_tests || it.0 != 2);
        let mut lines = vec![Vec::from_iter(heading.map(|it| it.1.to_owned()))];
        lines.extend(rows.iter().map(|row| row.brief(has_tests)));
        let width =
            |column: usize| lines.iter().map(|cells| cells[column].width()).max().unwrap_or(0);
        let widths = Vec::from_iter((0..lines[0].len()).map(width));
        for cells in &lines {
            let line: String =
                cells.iter().zip(&widths).map(|(cell, width)| padded(cell, width + 2)).collect();
            self.line(line.trim_end());
        }
        let (passed, count) = (rows.iter().filter(|row| row.has_passed).count(), rows.len());
        self.paragraph(&message!(class_summary, passed, count));
    }
}
