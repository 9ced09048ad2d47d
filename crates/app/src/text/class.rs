//! The table for a class, and a page for each student.

use ricochet_messages::{Language, message};
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use super::stress::{got, printable, verdict};
use super::writer::{Writer, padded};
use crate::fault::Fault;
use crate::stress::findings::Findings;

/// A terminal shows only the size of a board with more cells.
const MOST_CELLS: usize = 40;

/// What came of one student, in one language.
#[derive(Default, Serialize, Deserialize)]
pub struct Row {
    student: String,
    file: String,
    verdict: String,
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
    pub fn new(
        language: Language,
        student: String,
        file: String,
        outcome: Result<&Findings, &Fault>,
    ) -> Row {
        let findings = match outcome {
            Ok(findings) => findings,
            Err(fault) => {
                let verdict = match fault.code {
                    "does-not-compile" => message!(class_does_not_compile),
                    _ => message!(class_not_tested),
                };
                let cause = format!("{}; {}", fault.summary(language), fault.fix(language));
                return Row {
                    student,
                    file,
                    verdict: verdict.word(language),
                    cause,
                    ..Row::default()
                };
            }
        };
        let failed =
            findings.marks.iter().filter(|mark| mark.miss.is_some()).map(|mark| mark.name.clone());
        let mut row = Row {
            student,
            file,
            verdict: verdict(findings).word(language),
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
            let cause = failure.account().0.into_iter().chain(failure.mistake());
            row.cause = Vec::from_iter(cause.map(|it| it.word(language))).join("  ");
            row.clues = failure.observations().iter().map(|clue| clue.word(language)).collect();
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
        // Of a compiler's complaint, the line that introduces it and the first that names an error.
        let remark = remarks.find(|it| !it.is_empty()).map(|it| {
            let error = it.lines().skip(1).find(|line| line.contains("rror"));
            Vec::from_iter(it.lines().take(1).chain(error.map(str::trim))).join(" ")
        });
        let mut rest = vec![self.file.clone(), board, remark.unwrap_or_default()];
        rest.retain(|it| !it.is_empty());
        let cells = [self.student.clone(), self.verdict.clone()]
            .into_iter()
            .chain(has_tests.then(|| tests.unwrap_or_default()));
        let cells = cells.chain([rest.join("  ")]);
        cells.map(|cell| printable(&cell).replace(['\n', '\t'], " ")).collect()
    }

    /// The cells of a spreadsheet, none of which it takes for a formula.
    pub fn full(&self, has_tests: bool) -> Vec<String> {
        let mut cells = vec![
            self.student.clone(),
            self.file.clone(),
            self.verdict.clone(),
            self.board.join("/"),
            self.cause.clone(),
        ];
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

/// The heading above [`Row::full`].
pub fn sheet_heading(language: Language, has_tests: bool) -> Vec<String> {
    let heading = message!(class_sheet_columns).word(language);
    heading.split(',').take(if has_tests { 12 } else { 9 }).map(String::from).collect()
}

/// The page that tells the student of `row` what `report` says.
pub fn feedback(language: Language, row: &Row, report: &str) -> String {
    let [student, file, verdict, report] = [&row.student, &row.file, &row.verdict, report]
        .map(|it| htmlize::escape_text(printable(it)));
    format!(
        r#"<!doctype html>
<html lang="{}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{student}: {verdict}</title>
<style>body {{ font-family: system-ui; margin: 2em auto; max-width: 50em }} pre {{ white-space: pre-wrap }}</style>
<h1>{student}: {verdict}</h1>
<p>{file}</p>
<pre>{report}</pre>
"#,
        language.tag()
    )
}

fn inert(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || cell.starts_with('\t');
    let is_number =
        cell.strip_prefix('-').is_some_and(|digits| digits.bytes().all(|it| it.is_ascii_digit()));
    if is_formula && !is_number { format!("'{cell}") } else { cell.into() }
}

impl Writer<'_> {
    /// The line of `row`, or else the heading, in the table of these `students`.
    pub fn class_line(&mut self, row: Option<&Row>, students: &[String], has_tests: bool) {
        let heading = self.word(&message!(class_columns));
        let heading = Vec::from_iter(
            heading
                .split(',')
                .enumerate()
                .filter(|it| has_tests || it.0 != 2)
                .map(|it| it.1.to_owned()),
        );
        // Each line is printed before the later ones are known.
        let names =
            students.iter().chain(&heading[..1]).map(|name| name.width()).max().unwrap_or(0);
        let widths = [names, self.word(&message!(class_does_not_compile)).width(), 7, 0];
        let cells = row.map_or(heading, |row| row.brief(has_tests));
        let line: String = cells
            .iter()
            .zip(widths)
            .map(|(cell, width)| padded(cell, width.max(cell.width()) + 2))
            .collect();
        self.line(line.trim_end());
    }
}
