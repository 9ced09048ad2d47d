//! Decides what a bracket was, once it closes: a row's own, a list of rows, or other code.

use std::ops::Range;

use super::phrase::Candidate;
use super::scan::Scanner;
use super::{Group, extent};
use crate::fault::ErrorKind;
use crate::format::cells::{Layout, Row};
use crate::format::settings::{self, Settings};
use crate::format::source::Flaw;
use crate::format::words::{CLOSERS, OPENERS, QUOTES, is_punctuation, is_wordy, pair, size};

/// How much of the text around a list is looked at.
const NEAR: usize = 1 << 10;

pub(super) struct Bracket {
    pub(super) opener: char,
    at: usize,
    /// The first candidate in it.
    pub(super) first: usize,
    /// It stands as a row does in a list of lists.
    pub(super) is_nested: bool,
    is_commented: bool,
    pub(super) has_statements: bool,
    has_lists: bool,
    /// What stands between its commas, without comments.
    items: Vec<Range<usize>>,
    is_item_open: bool,
}

impl Bracket {
    pub(super) fn new(text: &str, at: usize, first: usize, is_commented: bool) -> Bracket {
        let (opener, before) = (char::from(text.as_bytes()[at]), text[..at].trim_end());
        let is_nested = before.ends_with(['[', '{'])
            || before.strip_suffix(',').unwrap_or(before).trim_end().ends_with(CLOSERS)
                && !text[..at].ends_with(CLOSERS)
                && (before.ends_with(',') || before.ends_with(']') && opener == '[');
        let (has_statements, has_lists, items, is_item_open) = Default::default();
        Bracket {
            opener,
            at,
            first,
            is_nested,
            is_commented,
            has_statements,
            has_lists,
            items,
            is_item_open,
        }
    }

    /// Whether a comment in it is one, rather than the margin of all its lines.
    pub(super) fn is_live(&self) -> bool {
        !self.is_commented
            && !self.has_statements
            && (self.opener != '(' || self.items.len() > 1 || !self.is_item_open)
    }

    pub(super) fn add(&mut self, content: Range<usize>) {
        match self.items.last_mut().filter(|_| self.is_item_open) {
            Some(item) => item.end = content.end,
            None => self.items.push(content),
        }
        self.is_item_open = true;
    }

    pub(super) fn end_item(&mut self) {
        self.is_item_open = false;
    }
}

impl<'a> Scanner<'a> {
    /// Ends the innermost bracket, at its closer if it has one.
    pub(super) fn close(&mut self, closer: Option<usize>) {
        let (text, bracket) = (self.text, self.open.pop().expect("one is open"));
        self.open.last_mut().into_iter().for_each(|outer| outer.has_lists |= bracket.has_lists);
        let rows = &mut self.rows[bracket.first..];
        let (Some(&first), Some(&last)) = (rows.first(), rows.last()) else { return };
        let whole = extent(text, &first).start..extent(text, &last).end;
        let is_code =
            bracket.has_statements || bracket.has_lists || rows.iter().any(|row| row.is_loose);
        let is_cells = |row: &Candidate<'_>| {
            row.wraps == 0 && (row.width == 1 || row.row.layout == Layout::Spaced)
        };
        let is_bare = text[bracket.at..whole.start].chars().all(is_punctuation);
        if closer.is_none() && is_bare && bracket.opener != '(' {
            return self.take(&bracket, whole.end, Some((first.row.text, ErrorKind::UnclosedList)));
        } else if closer.is_none() || is_code {
            return rows.iter_mut().for_each(|row| row.is_loose = true);
        } else if rows.iter().all(is_cells)
            && (rows.len() == 1 && first.width > 1 || bracket.is_nested)
        {
            // A list of cells is one row, however many lines it takes.
            let (row, width) =
                (Row::new(&text[whole], Layout::Spaced), rows.iter().map(|row| row.width).sum());
            rows[0] = Candidate { row, width, wraps: 1 + u8::from(bracket.is_nested), ..first };
            return self.rows.truncate(bracket.first + 1);
        } else if rows.len() == 1 && (bracket.opener == '(' || !first.is_quoted && first.wraps == 0)
        {
            return rows[0].wraps = first.wraps.max(u8::from(bracket.opener != '('));
        }
        // Each item with the rows in it.
        let mut rest = &mut rows[..];
        let (mut strays, mut count, mut has_lines) = (Vec::new(), 0, false);
        let (alphabet, mut are_boards, mut sum) = (self.alphabet, true, None);
        for item in &bracket.items {
            let inside = rest.iter().take_while(|row| extent(text, row).end <= item.end).count();
            let (own, later) = std::mem::take(&mut rest).split_at_mut(inside);
            are_boards &= own.is_empty()
                || own
                    .iter()
                    .any(|it| it.row.cells(None).any(|cell| alphabet.is_piece(cell, true)));
            match own {
                [] if later.first().is_some_and(|row| extent(text, row).start < item.end) => {}
                [] => strays.extend(
                    Some(&text[item.clone()]).filter(|item| count > 0 || size(item).is_none()),
                ),
                [first, .., last] => {
                    let between = &text[extent(text, first).end..extent(text, last).start];
                    has_lines |= between.contains('\n');
                    sum = sum.or(between.contains('+').then_some((between, ErrorKind::RowInCode)));
                    (first.begins, last.ends, count) = (true, true, count + 1);
                }
                [_] => count += 1,
            }
            rest = later;
        }
        // A string of several lines is a board of its own.
        if has_lines && (are_boards || alphabet.has_digits) || count == 1 && rows.len() > 1 {
            return rows.iter_mut().for_each(|row| row.is_loose = true);
        }
        let unquoted =
            rows.iter().find(|row| !row.is_quoted).filter(|_| rows.iter().any(|row| row.is_quoted));
        let mut flaw = unquoted.map(|row| {
            (
                row.row.text,
                if is_wordy(row.row.text) { ErrorKind::RowInCode } else { ErrorKind::MissingQuote },
            )
        });
        for stray in strays {
            match stray.strip_prefix(QUOTES).and_then(|it| it.strip_suffix(QUOTES)) {
                Some(content) => self.rows.push(Candidate::new(
                    content,
                    Layout::Letters,
                    content.chars().count(),
                )),
                None => flaw = flaw.or(Some((stray, ErrorKind::RowInCode))),
            }
        }
        self.rows[bracket.first..].sort_by_key(|row| extent(text, row).start);
        let end = closer.map_or(whole.end, |closer| closer + 1);
        self.take(&bracket, end, flaw.or(sum).or_else(|| growth(text, bracket.at..end)));
    }

    fn take(&mut self, bracket: &Bracket, end: usize, flaw: Option<Flaw<'a>>) {
        let rows = self.rows.split_off(bracket.first);
        let (places, length) =
            if self.alphabet.has_digits { places(&self.text[end..]) } else { Default::default() };
        self.taken = end + length;
        self.lists.push(Group {
            rows,
            span: bracket.at..self.taken,
            is_list: true,
            spacing: 0,
            flaw,
            places,
        });
        self.open.last_mut().into_iter().for_each(|outer| outer.has_lists = true);
    }
}

/// Where code adds rows to the list at `span`, as `+ [e]` and `board.append(row)` do.
fn growth(text: &str, span: Range<usize>) -> Option<Flaw<'_>> {
    let before = &text[text.ceil_char_boundary(span.start.saturating_sub(NEAR / 8))..span.start];
    let (lead, after) = (
        before.rsplit('\n').next()?.trim_end(),
        &text[span.end..text.floor_char_boundary(span.end + NEAR)],
    );
    let tail = after.trim_start_matches(' ');
    let is_sum = tail.starts_with('+')
        || tail.strip_prefix('*').is_some_and(|it| it.trim_start().starts_with(char::is_numeric));
    if is_sum || lead.strip_suffix('+').is_some_and(|it| it.contains('=')) {
        return Some((tail, ErrorKind::RowInCode));
    }
    let name = lead
        .split_once('=')?
        .0
        .rsplit(|it: char| !it.is_alphanumeric() && it != '_')
        .find(|it| !it.is_empty())?;
    let verbs =
        [".append", ".push", ".add", ".insert", ".extend", ".unshift", ".emplace", "+=", "<<"];
    let grows = |line: &&str| {
        line.strip_prefix(name).is_some_and(|it| {
            verbs.iter().any(|verb| it.trim_start().to_lowercase().starts_with(verb))
        })
    };
    after
        .split(['\n', ';'])
        .map(str::trim_start)
        .find(grows)
        .map(|line| (line, ErrorKind::RowInCode))
}

/// The two cells that LeetCode gives after a maze, with or without their names, and their length.
fn places(after: &str) -> (Settings, usize) {
    let (mut found, mut length) = (Settings::default(), 0);
    for usual in ["start", "goal"] {
        let rest = &after[length..after.floor_char_boundary(length + NEAR / 8)];
        let Some(close) = rest
            .match_indices(CLOSERS)
            .map(|it| it.0)
            .find(|&at| rest[..at].trim_end().ends_with(char::is_numeric))
        else {
            break;
        };
        let Some((lead, value)) = rest[..close].rsplit_once(OPENERS) else { break };
        let name = lead
            .trim_end_matches([' ', '=', ':', '"'])
            .rsplit(|it: char| !it.is_alphabetic())
            .next()
            .unwrap_or_default();
        let name = if lead.chars().all(|it| " \t\n,;".contains(it)) { usual } else { name };
        if !matches!(settings::key(name), Some("start" | "goal" | "exit"))
            || pair(value).is_none()
            || found.set(name, value).is_err()
        {
            break;
        }
        length += close + 1;
    }
    (found, length)
}
