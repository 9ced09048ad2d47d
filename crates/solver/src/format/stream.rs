//! Cuts an input into passages, so that memory does not grow with the number of puzzles.
//!
//! What is read does not depend on the pieces in which the text arrives.

use super::entry::Entry;
use super::error::ReadError;
use super::options::Options;
use super::passage::{self, Context, Found};
use super::plain::{Halt, Plain};
use super::settings::Settings;
use super::source::Source;
use crate::fault::ErrorKind;
use crate::grid::LOOKAHEAD;

/// The usual length of a passage. One that holds too few puzzles to be cut grows.
const WINDOW: usize = 1 << 16;
/// The longest: the largest board, with some code around its rows.
pub(super) const LONGEST: usize = 288 << 20;

pub(super) struct Stream {
    /// What has come and is still needed.
    pub(super) text: String,
    /// Its first line, and the characters of that line before it.
    place: (u64, u64),
    plain: Plain,
    /// The length of the next passage, unless plain rows are being tried.
    window: Option<usize>,
    held: Option<Found>,
    /// How much of the text has been read early in vain.
    tried: usize,
    context: Context,
    pub(super) results: Vec<Result<Entry, ReadError>>,
    pub(super) is_done: bool,
}

impl Default for Stream {
    fn default() -> Stream {
        let (text, plain, window, held, context, results, is_done) = Default::default();
        Stream { text, place: (1, 0), tried: 0, plain, window, held, context, results, is_done }
    }
}

impl Stream {
    pub(super) fn is_skimming(&self, options: &Options) -> bool {
        self.window.is_none() && !options.levels.is_set() && !self.context.settings.is_set()
    }

    /// Takes plain boards from `text`, which stands in the place of its own. Returns what is left.
    pub(super) fn skim<'a>(&mut self, mut text: &'a [u8], is_last: bool) -> &'a [u8] {
        let line = self.place.0;
        match self.plain.skim(&mut text, &mut self.place.0, &mut self.results) {
            Halt::NeedsMore if !is_last => {}
            Halt::NeedsMore | Halt::Doubt => {
                (self.window, self.held) = (Some(WINDOW), self.plain.take_held(self.place.0))
            }
            Halt::TooLarge(line) => {
                self.held = self.plain.take_held(self.place.0);
                self.fail(ReadError::new(ErrorKind::TooManyCells, (line, 0), "", 0));
            }
        }
        if self.place.0 > line {
            (self.place.1, self.context.has_firm) = (0, true);
        }
        text
    }

    /// Reads as much of its text as can be judged.
    pub(super) fn advance(&mut self, options: &Options, is_last: bool) {
        let mut text = std::mem::take(&mut self.text);
        let end = text.len();
        if is_last {
            // The packer looks past the last row.
            text.extend(std::iter::repeat_n(
                if text.contains("\r\n") { "\r\n" } else { "\n" },
                LOOKAHEAD + 2,
            ));
        }
        let mut at = 0;
        while !self.is_done {
            if self.is_skimming(options) {
                at = text.len() - self.skim(&text.as_bytes()[at..], is_last).len();
                if self.window.is_none() {
                    break;
                }
            }
            let (rest, window) = (&text[at.min(end)..end], *self.window.get_or_insert(WINDOW));
            if rest.len() <= window && !is_last {
                at += if window == WINDOW { self.catch_up(rest, options) } else { 0 };
                break;
            }
            at += self.passage(
                &rest[..rest.floor_char_boundary(window)],
                rest.len() <= window,
                options,
            );
        }
        text.drain(..at.min(end));
        self.text = text;
    }

    /// Gives the puzzles of `text` on which later text can have no bearing. Returns their length.
    fn passage(&mut self, text: &str, is_whole: bool, options: &Options) -> usize {
        let source = Source::new(text, self.place);
        if let Some(zero) = memchr::memchr(0, text.as_bytes()) {
            self.fail(source.error(source.line_start(zero), ErrorKind::NotText));
            return 0;
        }
        let mut context = self.context.clone();
        let mut found = passage::read(&source, self.held.clone(), options, &mut context, is_whole);
        // The last may be cut short, and may then be a part of the one before it.
        let count = if is_whole { found.len() } else { found.len().saturating_sub(2) };
        let resume = found.get(count).map(|next| next.resume.clone());
        let count = resume
            .as_ref()
            .map_or(count, |it| found.partition_point(|other| other.resume.0 < it.0));
        if count == 0 && text.len() >= LONGEST - 4 {
            self.fail(source.error(0, ErrorKind::PuzzleTooLong { most: LONGEST >> 20 }));
        } else if count == 0 {
            self.window = self.window.map(|window| (8 * window).min(LONGEST));
        } else {
            found.truncate(count);
            self.is_done = is_whole;
            return self.give(&source, found, resume.unwrap_or_default(), context);
        }
        0
    }

    /// Gives puzzles that stand one to a line before their passage is full, since a pipe may be slow.
    fn catch_up(&mut self, text: &str, options: &Options) -> usize {
        let is_whole = |line: &&str| {
            line.starts_with(['[', '{']) && line.trim_end().ends_with([']', '}'])
                || line.get(4..5) == Some("+")
        };
        let lines = Vec::from_iter(
            text.split_inclusive('\n').take_while(|line| line.ends_with('\n') && is_whole(line)),
        );
        let length = lines.iter().map(|line| line.len()).sum();
        if lines.len() < 2
            || self.held.is_some()
            || length <= 2 * self.tried
            || text[..length].contains('\0')
        {
            return 0;
        }
        let (source, mut context) =
            (Source::new(&text[..length], self.place), self.context.clone());
        let mut found = passage::read(&source, None, options, &mut context, false);
        let is_own = |(it, line): (&Found, u64)| {
            it.is_firm && it.result.as_ref().is_ok_and(|it| it.line == line)
        };
        let is_sure = found.len() == lines.len() && found.iter().zip(self.place.0..).all(is_own);
        self.tried = length;
        found
            .pop()
            .filter(|_| is_sure)
            .map_or(0, |next| self.give(&source, found, next.resume, context))
    }

    /// Gives `found`, and goes on at `end` under `settings`.
    fn give(
        &mut self,
        source: &Source<'_>,
        found: Vec<Found>,
        (end, settings): (usize, Settings),
        mut context: Context,
    ) -> usize {
        context.give(found, &mut self.results);
        self.context = Context { settings, ..context };
        (self.place, self.window, self.held, self.tried) = (source.place(end), None, None, 0);
        end
    }

    /// Ends the input at a fault after which nothing can be trusted.
    fn fail(&mut self, error: ReadError) {
        self.results
            .extend(self.held.take().map(|held| held.result).into_iter().chain([Err(error)]));
        self.is_done = true;
    }
}
