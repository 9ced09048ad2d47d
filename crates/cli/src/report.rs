//! What a command has to say about some puzzles, gathered before it is printed.

use std::io::Write;

use ricochet_app::fault::Fault;
use ricochet_app::jobs::solve::{Invalid, own_target};
use ricochet_app::jobs::stated::Stated;
use ricochet_app::text::{self, Writer};
use ricochet_messages::{Message, Spelling, message};
use ricochet_solver::format::Entry;
use ricochet_solver::{Budget, Stop};

use crate::format::Format;
use crate::input::Item;
use crate::language::{say, word};
use crate::output::{self, Exit, STYLE};

#[derive(Default)]
pub(crate) struct Report {
    pub(crate) results: Vec<u8>,
    pub(crate) diagnostics: String,
    pub(crate) exit: Exit,
}

impl Report {
    pub(crate) fn line(&mut self, line: impl std::fmt::Display) {
        writeln!(self.results, "{line}").expect("a vector takes any bytes");
    }

    pub(crate) fn text(&mut self, text: &str) {
        self.results.extend_from_slice(text.as_bytes());
    }

    /// Adds what `write` has to say to people.
    pub(crate) fn write(&mut self, budget: &Budget<'_>, write: impl FnOnce(&mut Writer<'_>)) {
        let mut writer = Writer::new(*STYLE, budget);
        write(&mut writer);
        self.text(&writer.text);
        self.stopped(writer.stop);
    }

    pub(crate) fn json(&mut self, object: &impl serde::Serialize) {
        serde_json::to_writer(&mut self.results, object).expect("results have text keys");
        self.results.push(b'\n');
    }

    /// Sets a puzzle apart from the one before it.
    pub(crate) fn heading(&mut self, item: &Item) {
        self.heading_of_input(item);
        if let Some(target) = item.entry.as_ref().ok().and_then(own_target) {
            self.text(if item.index > 0 { "\n" } else { "" });
            self.line(format_args!("-- {} --", word(&text::target(target))));
        }
    }

    /// Sets what came from one place of the input apart from what came before it.
    pub(crate) fn heading_of_input(&mut self, Item { index, source, entry }: &Item) {
        if *index > 0 && entry.as_ref().ok().and_then(|entry| entry.round).unwrap_or(0) == 0 {
            let number = index + 1;
            self.line("");
            self.line(
                match entry.as_ref().map_or_else(|fault| fault.line, |entry| Some(entry.line)) {
                    Some(line) => say!(puzzle_heading_with_line, number, source, line),
                    None => say!(puzzle_heading, number, source),
                },
            );
        }
    }

    /// Tells of things about `entry` that were left out or left unused.
    pub(crate) fn note(
        &mut self,
        entry: &Entry,
        notes: impl IntoIterator<Item = impl std::borrow::Borrow<Message>>,
    ) {
        for note in notes {
            self.diagnostics +=
                &output::note(&message!(fault_on_line, line = entry.line, message = note.borrow()));
        }
    }

    /// Tells what the reader has to say about `item`.
    pub(crate) fn notes(&mut self, item: &Item) {
        item.entry.iter().for_each(|entry| self.note(entry, &entry.notes));
    }

    /// Tells what is amiss with `entry`, as compilers do.
    pub(crate) fn remark(&mut self, source: &str, entry: &Entry, message: &Message, exit: Exit) {
        self.diagnostics += &format!("{source}:{}: {}\n", entry.line, word(message));
        self.exit.raise(exit);
    }

    pub(crate) fn stated(&mut self, source: &str, entry: &Entry, stated: Option<&Stated>) {
        if let Some(wrong) = stated.filter(|stated| !stated.is_right()) {
            self.remark(source, entry, &text::mismatch(wrong), Exit::CheckFailed);
        }
    }

    /// Reports a bad puzzle, and keeps its place among the results.
    pub(crate) fn invalid(&mut self, fault: &Fault, source: &str, format: Format) {
        match format {
            Format::Text => self.line(say!(invalid_input)),
            Format::Answer | Format::Table | Format::Csv => self.line("?"),
            Format::Json => {}
        }
        self.refuse(fault, source, format);
    }

    /// Reports a fault that leaves no result, which only JSON says too.
    pub(crate) fn refuse(&mut self, fault: &Fault, source: &str, format: Format) {
        self.diagnostics += &output::explain(fault, source);
        self.exit.raise(Exit::BadInput);
        if format == Format::Json {
            self.json(&Invalid::new(fault, Spelling::Flag));
        }
    }

    pub(crate) fn stopped(&mut self, stop: Option<Stop>) {
        self.exit.raise(if stop.is_some() { Exit::Stopped } else { Exit::Answered });
    }

    pub(crate) fn checkpoint(&self) -> (usize, usize, Exit) {
        (self.results.len(), self.diagnostics.len(), self.exit)
    }

    pub(crate) fn rewind(&mut self, (results, diagnostics, exit): (usize, usize, Exit)) {
        self.results.truncate(results);
        self.diagnostics.truncate(diagnostics);
        self.exit = exit;
    }

    pub(crate) fn print(self) -> Exit {
        output::complain(&self.diagnostics);
        output::print(&self.results, self.exit);
        self.exit
    }
}
