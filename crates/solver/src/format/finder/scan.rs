//! Goes through the lines for candidates, and follows the brackets around them.
//!
//! No grammar is needed for any language: a list is a bracket whose items are rows.

use super::alphabet::{Alphabet, Look};
use super::lists::Bracket;
use super::phrase::{self, Candidate, Word};
use super::{Group, verbatim};
use crate::format::cells::Layout;
use crate::format::source::offset;
use crate::format::words::{CLOSERS, OPENERS, QUOTES, is_punctuation, is_wordy};

/// Brackets nested more deeply are no lists.
const DEEPEST: usize = 64;
/// How far a line is looked at around a word.
const NEAR: usize = 200;

pub(super) struct Scanner<'a> {
    pub(super) text: &'a str,
    pub(super) alphabet: &'a Alphabet,
    /// The candidates that no list has taken.
    pub(super) rows: Vec<Candidate<'a>>,
    pub(super) lists: Vec<Group<'a>>,
    pub(super) open: Vec<Bracket>,
    /// Text before this has been taken along with a list.
    pub(super) taken: usize,
    phrase: Vec<Word<'a>>,
    line: &'a str,
    /// What the line has had so far.
    has_words: bool,
    has_row: bool,
    /// The quote of a string of cells that goes on past a line break.
    string: Option<char>,
}

/// The lists in `text`, and the candidates outside them.
pub(super) fn scan<'a>(
    text: &'a str,
    alphabet: &'a Alphabet,
) -> (Vec<Group<'a>>, Vec<Candidate<'a>>) {
    let (rows, lists, open, taken, phrase, has_words, has_row, string) = Default::default();
    let mut scanner = Scanner {
        text,
        alphabet,
        rows,
        lists,
        open,
        taken,
        phrase,
        line: text,
        has_words,
        has_row,
        string,
    };
    text.split('\n').for_each(|line| scanner.read(line));
    while !scanner.open.is_empty() {
        scanner.close(None);
    }
    (scanner.lists, scanner.rows)
}

/// Whether `line` begins with the mark of a comment.
pub(super) fn is_commented(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("//")
        || line.starts_with("--")
        || line == "#"
        || line
            .strip_prefix('#')
            .is_some_and(|it| it.starts_with(|it: char| it.is_alphabetic() || is_punctuation(it)))
}

impl<'a> Scanner<'a> {
    fn read(&mut self, line: &'a str) {
        (self.line, self.has_words, self.has_row) = (line, false, false);
        let mut rest = line;
        if let Some(quote) = self.string.take() {
            rest = self.string(rest, quote).unwrap_or(rest);
        } else if let Some(row) = verbatim::line(line, self.alphabet) {
            self.content(row.row.text);
            return self.rows.push(row);
        }
        // Python's prompt for a further line.
        if !self.open.is_empty()
            && let Some(item) =
                rest.strip_prefix("... ").filter(|it| it.trim_start().starts_with(is_punctuation))
        {
            rest = item;
        }
        // Where a string that is no row ends.
        let mut closer = None;
        while let Some(first) = rest.chars().next() {
            let at = offset(self.text, rest);
            let length = self.alphabet.word_length(rest);
            let skipped = if at < self.taken {
                (self.taken - at).min(rest.len())
            } else {
                self.comment(rest, first)
            };
            if skipped + length > 0 {
                if skipped == 0 {
                    self.word(rest, length);
                }
                rest = &rest[if skipped > 0 { skipped } else { length }..];
                continue;
            }
            let mark = &rest[..1];
            rest = &rest[1..];
            match first {
                ',' => self.open.last_mut().into_iter().for_each(Bracket::end_item),
                ';' => self.open.last_mut().into_iter().for_each(|open| open.has_statements = true),
                ':' | '=' => self.end_phrase(),
                _ if QUOTES.contains(&first) => {
                    self.content(mark);
                    if self.alphabet.has_punctuation && closer != Some(at) {
                        closer = rest.find(first).map(|end| at + 1 + end);
                        rest = self.string(rest, first).unwrap_or(rest);
                    }
                }
                _ if OPENERS.contains(&first) => {
                    self.end_phrase();
                    self.content(mark);
                    if self.open.len() == DEEPEST {
                        self.open.remove(0);
                    }
                    self.open.push(Bracket::new(
                        self.text,
                        at,
                        self.rows.len(),
                        is_commented(self.line),
                    ));
                }
                _ if let Some(kind) = CLOSERS.iter().position(|&it| it == first) => {
                    self.end_phrase();
                    // A bracket in prose may never be closed.
                    if let Some(depth) =
                        self.open.iter().rev().take(3).position(|open| open.opener == OPENERS[kind])
                    {
                        (0..depth).for_each(|_| self.close(None));
                        self.close(Some(at));
                        self.content(mark);
                    }
                }
                _ => {}
            }
        }
        self.end_phrase();
    }

    /// Takes the string of cells that `rest` begins with, if it is one. Returns what follows it.
    fn string(&mut self, rest: &'a str, quote: char) -> Option<&'a str> {
        let (content, after) = rest.split_at(rest.find(quote).unwrap_or(rest.len()));
        let is_indent =
            content.trim().is_empty() && after.starts_with(&quote.to_string().repeat(3));
        if !content.is_empty() && !is_indent {
            let row = verbatim::string(content, self.alphabet)?;
            self.end_phrase();
            self.content(content);
            self.rows.push(row);
            self.has_row = true;
        }
        self.string = after.is_empty().then_some(quote);
        Some(after.get(1..).unwrap_or(after))
    }

    fn word(&mut self, rest: &'a str, length: usize) {
        let mut word = Word::new(self.text, &rest[..length], self.alphabet);
        // `.split(`
        if rest[length..].starts_with('(')
            && word.text.contains(|it: char| it.is_lowercase() && !self.alphabet.is_cell(it))
        {
            (word.look, word.is_quoted) = (Look::Other, false);
        }
        let before = &self.text[..offset(self.text, rest)];
        let is_prefix = ["r#", "r", "b", "R"].contains(&word.text)
            && rest[length..].starts_with(QUOTES)
            && !before.ends_with(QUOTES)
            && !before.ends_with(['\n', ' ']) | word.text.starts_with(char::is_lowercase);
        self.content(word.text);
        if !is_prefix {
            self.has_row |= word.look == Look::Row
                || word.look != Look::Other && word.look != Look::Mark && word.is_quoted;
            self.phrase.push(word);
        }
    }

    /// The length of a comment at `rest`, if it is one that holds no rows.
    fn comment(&self, rest: &str, first: char) -> usize {
        if !"/#<-*".contains(first) {
            return 0;
        }
        let before = &self.line[..offset(self.line, rest)];
        let is_apart = before.is_empty() || before.ends_with([' ', '\t', ',']);
        let after = rest[1..].trim_start();
        let has_prose = after
            .split(is_punctuation)
            .next()
            .is_some_and(|word| is_wordy(word) && self.alphabet.look(word) == Look::Other);
        let is_comment = match rest.as_bytes() {
            [b'/', b'/' | b'*', ..] => {
                is_apart || !self.alphabet.is_own('/') && before.ends_with(is_punctuation)
            }
            [b'*', b'/', ..] => return 2 * usize::from(!self.alphabet.is_own('*')),
            [b'<' | b'-', b'-', ..] => {
                is_apart
                    && self.alphabet.look(&rest[..self.alphabet.word_length(rest)]) != Look::Row
            }
            [b'#', b' ', ..] => {
                is_apart
                    && (has_prose
                        || after.starts_with(QUOTES)
                        || self.phrase.last().is_none_or(|word| word.is_quoted)
                            && !before.is_empty()
                            && !before.trim_end().ends_with(OPENERS)
                            && self.has_row)
            }
            _ => false,
        };
        let is_in_list = self.open.last().is_some_and(|open| {
            open.is_live() && (self.rows.len() > open.first || rest.contains(QUOTES))
        });
        let has_cells = self.has_row
            || self.phrase.iter().rev().take(2).filter(|word| word.look == Look::Cell).count() == 2;
        match rest.strip_prefix("/*") {
            _ if !is_comment => 0,
            Some(inner) if has_cells || is_in_list => {
                inner.find("*/").map_or(rest.len(), |end| end + 4)
            }
            Some(_) => 2,
            None if has_cells || is_in_list => rest.len(),
            None => 0,
        }
    }

    fn content(&mut self, part: &str) {
        let start = offset(self.text, part);
        self.open.last_mut().into_iter().for_each(|open| open.add(start..start + part.len()));
    }

    fn end_phrase(&mut self) {
        let (Some(first), Some(last)) = (self.phrase.first(), self.phrase.last()) else { return };
        let (lead, tail) = (
            &self.line[..offset(self.line, first.text)],
            &self.line[offset(self.line, last.text) + last.text.len()..],
        );
        let is_alone = || {
            let tail =
                tail[..tail.floor_char_boundary(NEAR)].split("//").next().unwrap_or_default();
            let is_item = self.open.last().is_some_and(|open| open.is_nested)
                && lead.trim_end_matches(QUOTES).ends_with(OPENERS);
            let is_labelled = lead.trim_end_matches(is_punctuation).ends_with([':', '='])
                && first.text.len() > 1
                && first.text.contains('R');
            is_item
                || (!self.has_words || is_labelled)
                    && !tail.contains(|it: char| {
                        it.is_alphanumeric() || ":=".contains(it) || self.alphabet.is_cell(it)
                    })
        };
        let count = self.rows.len();
        phrase::rows(self.text, &self.phrase, self.alphabet, is_alone, &mut self.rows);
        // Among digits, what stands before a label or a log's prefix is a part of that.
        let own = self.open.last().map_or(0, |open| open.first).min(count);
        let is_prefix = |row: &&Candidate<'_>| {
            offset(self.text, row.row.text) >= offset(self.text, self.line)
                && !row.is_quoted
                && (row.wraps == 0 || row.row.layout != Layout::Spaced)
        };
        if self.alphabet.has_digits && self.rows.len() > count {
            let prefixes = self.rows[own..count].iter().rev().take_while(is_prefix).count();
            self.rows.drain(count - prefixes..count);
        }
        self.has_row |=
            self.rows.len() > count && self.rows.last().is_some_and(|row| !row.is_faint);
        self.has_words |= self.phrase.iter().any(|word| {
            is_wordy(word.text) && (word.look == Look::Other || self.rows.len() == count)
        });
        self.phrase.clear();
    }
}
