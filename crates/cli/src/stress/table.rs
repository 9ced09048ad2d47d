//! Prints a class's table row by row, and writes each student's page.

use std::path::Path;

use ricochet_app::text;
use ricochet_messages::{Message, message};
use ricochet_solver::Budget;

use super::class::Marked;
use crate::format::Format;
use crate::language::{language, word};
use crate::output::Exit;
use crate::report::Report;
use crate::system::files;

pub(crate) struct Table<'a> {
    pub(crate) format: Format,
    pub(crate) students: Vec<String>,
    pub(crate) has_tests: bool,
    /// The folder for feedback, and whether pages in it may be replaced.
    pub(crate) feedback: Option<(&'a Path, bool)>,
    pub(crate) verdicts: Vec<Exit>,
}

impl Table<'_> {
    /// Prints the heading, unless a page would replace a file.
    pub(crate) fn begin(&self) -> Result<(), Message> {
        if let Some((folder, force)) = self.feedback {
            self.students
                .iter()
                .try_for_each(|name| files::check(&folder.join(page(name)), force))?;
            files::write_into(folder, &[], force)?;
        }
        self.print(None);
        Ok(())
    }

    pub(crate) fn add(&mut self, student: &str, marked: &Marked) -> Result<(), Message> {
        self.verdicts.push(match marked.json["verdict"].as_str() {
            Some("passed") => Exit::Answered,
            Some("invalid") => Exit::BadInput,
            _ => Exit::CheckFailed,
        });
        self.print(Some(marked));
        let Some((folder, force)) = self.feedback else { return Ok(()) };
        files::write_all(&[(&folder.join(page(student)), marked.feedback.as_bytes())], force)
    }

    /// What is left to say.
    pub(crate) fn end(&self) -> Report {
        let mut report = Report::default();
        self.verdicts.iter().for_each(|&exit| report.exit.raise(exit));
        if !matches!(self.format, Format::Json | Format::Csv) {
            let passed = self.verdicts.iter().filter(|&&it| it == Exit::Answered).count();
            report.line(format_args!(
                "\n{}",
                word(&message!(class_summary, passed, count = self.verdicts.len()))
            ));
        }
        report
    }

    /// The row of `marked`, or else the heading.
    fn print(&self, marked: Option<&Marked>) {
        let (mut report, row) = (Report::default(), marked.map(|it| &it.row));
        match self.format {
            Format::Text | Format::Answer | Format::Table => report
                .write(&Budget::default(), |text| {
                    text.class_line(row, &self.students, self.has_tests)
                }),
            Format::Json => marked.iter().for_each(|it| report.json(&it.json)),
            Format::Csv => {
                // Without this mark, Excel takes the file for CP949. Quotes keep a `;` from starting a cell.
                report.text(if row.is_none() { "\u{feff}" } else { "" });
                let mut builder = csv::WriterBuilder::new();
                builder.terminator(csv::Terminator::CRLF).quote_style(csv::QuoteStyle::Always);
                let cells = row.map_or_else(
                    || text::sheet_heading(language(), self.has_tests),
                    |row| row.full(self.has_tests),
                );
                builder
                    .from_writer(&mut report.results)
                    .write_record(cells)
                    .expect("a vector takes any bytes");
            }
        }
        report.print();
    }
}

fn page(student: &str) -> String {
    format!("{student}.html")
}
