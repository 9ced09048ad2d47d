//! Lines that hold rows without quotes: `.D.R`, `// . D . R`, `2: .D.R  <- start`, `2 2 R. .G`.

use super::draft::{Header, empty_field};
use super::remark::remark;
use super::words::{self, Stray, integer, is_bracket, is_quote, is_separator};
use super::{APART, Paste};
use crate::format::line::Line;

/// The most comment marks before a row, as in `> > # R..G`.
const MOST_MARKS: usize = 8;

#[derive(Default)]
pub(super) struct State {
    /// The previous line held several rows.
    was_several: bool,
    /// The spreadsheet columns left empty before the open draft's rows.
    indent: usize,
}

impl State {
    /// Whether a plain row would just continue the open draft.
    pub(super) fn is_flush(&self) -> bool {
        !self.was_several && self.indent == 0
    }
}

impl Paste {
    /// Takes a line that is nothing but a row.
    pub(super) fn bare_row(&mut self, line: &Line<'_>) {
        self.bare = State::default();
        let draft = self.draft(false);
        draft.note_comment(line, line.text);
        draft.push_word(line, line.text);
    }

    pub(super) fn bare_line(&mut self, line: &Line<'_>) {
        let text = line.text.trim_ascii();
        if !self.open.is_empty() && !line.text.is_empty() && line.text.iter().all(is_field_end) {
            self.open.empty_field.get_or_insert_with(|| line.mark(0));
        }
        let is_cell = text == b"#" && self.open.rows.width() == 1;
        if !is_cell
            && !text
                .iter()
                .any(|&byte| byte.is_ascii_alphanumeric() || byte == b'.' || !byte.is_ascii())
            && self.decoration(text, line.follows_escape())
        {
            return;
        }
        let body = without_margins(text);
        let (numbers, rest) = leading_numbers(body);
        let (rows, trailer) = without_trailer(rest);
        let is_size =
            |&(rows, columns): &(i64, i64)| rows >= 0 && columns >= 0 && (rows, columns) != (0, 1);
        // As in `rr, rb = 0, 0`.
        let is_names = !trailer.is_empty()
            && !words::has_ground(rows)
            && rows.iter().any(u8::is_ascii_lowercase);
        let has_rows = !is_names && words::holds_rows(rows);
        if let Some((rows, columns)) =
            numbers.filter(is_size).filter(|_| has_rows || rest.is_empty())
        {
            self.set_header(Header {
                rows: rows as u64,
                columns: columns as u64,
                mark: line.mark_of(body),
            });
            if !has_rows {
                return;
            }
        }
        if has_rows {
            self.rows(line, rows, trailer)
        } else {
            self.prose(line, without_trailer(body).0)
        }
    }

    /// Takes `text`, the first string of a list, if it is a size: `["3 5", "#####", …]`.
    pub(super) fn quoted_header(&mut self, line: &Line<'_>, text: &[u8]) -> bool {
        let (Some((rows @ 1.., columns @ 1..)), b"") = leading_numbers(text) else { return false };
        self.set_header(Header {
            rows: rows as u64,
            columns: columns as u64,
            mark: line.mark_of(text),
        });
        true
    }

    /// Reads a line of punctuation. Returns false if it may be a row after all.
    fn decoration(&mut self, text: &[u8], ends_string: bool) -> bool {
        let all_of =
            |set: &[u8]| text.iter().all(|&byte| set.contains(&byte) || is_separator(byte));
        if all_of(b"") || matches!(text, b"#" | b"*" | b">" | b"--" | b"%") {
            self.widen_gap();
        } else if all_of(b"-=:+") && text.iter().any(|byte| b"|+".contains(byte))
            || (text.contains(&b'+') && all_of(b"\"'+"))
        {
            // The lines of a table, or the end of one string in a sum of them.
        } else if ends_string && all_of(b"\"')\\") {
            // Another string may add the next row.
            self.widen_gap();
        } else if all_of(b"-=~*`\"'()[]{}\\") {
            self.separate();
        } else {
            return false;
        }
        true
    }

    fn rows(&mut self, line: &Line<'_>, rows: &[u8], trailer: &[u8]) {
        let is_spaced = words::is_spaced_row(words::split(rows));
        let is_several = !is_spaced && words::split(rows).nth(1).is_some();
        if is_several && std::mem::replace(&mut self.bare.was_several, true) {
            self.separate();
        }
        let is_in_fields = is_spaced || rows.len() == 1;
        let indent = line.text.iter().take_while(|byte| is_in_fields && is_field_end(byte)).count();
        let is_shifted = !self.open.is_empty() && indent != self.bare.indent;
        self.bare = State { was_several: is_several, indent };
        let draft = self.draft(false);
        draft.note_comment(line, rows);
        draft.push_text(line, rows);
        let gap = rows.windows(2).position(|pair| pair[0] == pair[1] && is_field_end(&pair[0]));
        if let Some(at) = gap.or(is_shifted.then_some(0)).filter(|_| is_in_fields) {
            draft.fail(empty_field(line.mark_of(&rows[at..])));
        } else if is_in_fields && (indent > 0 || line.text.last().is_some_and(is_field_end)) {
            let at = if indent > 0 { 0 } else { line.text.len() - 1 };
            draft.empty_field.get_or_insert_with(|| line.mark(at));
        }
        if is_several && remark(trailer).is_some() {
            self.close();
            self.remark(trailer, true);
        }
    }

    pub(super) fn prose(&mut self, line: &Line<'_>, body: &[u8]) {
        let stray = Stray::new(body, |at| line.mark(line.offset_of(body) + at));
        let is_next_of_held = self.open.is_empty() && self.held.spacing == Some(self.gap);
        let beside = if is_next_of_held { &mut self.held } else { &mut self.open };
        if !beside.is_empty() && stray.is_some_and(|stray| beside.fails_on(&stray)) {
            self.gap = 0;
            return;
        }
        self.close();
        self.remark(line.text, false);
        // Below a header, this line can only be a damaged first row.
        if !stray.is_some_and(|stray| {
            self.header.is_some_and(|header| stray.resembles(header.columns as usize, true))
        }) {
            self.abandon_header();
        }
        (self.gap, self.stray) = (APART, stray.map(|stray| (stray, 0)));
    }
}

fn is_field_end(byte: &u8) -> bool {
    b",;\t".contains(byte)
}

fn trim(text: &[u8], is_margin: impl Fn(u8) -> bool) -> &[u8] {
    let text = &text[text.iter().take_while(|&&byte| is_margin(byte)).count()..];
    &text[..text.len() - text.iter().rev().take_while(|&&byte| is_margin(byte)).count()]
}

/// The first word of `text`, and what follows it.
fn first_word(text: &[u8]) -> (&[u8], &[u8]) {
    let (word, rest) =
        text.split_at(text.iter().position(|&byte| is_separator(byte)).unwrap_or(text.len()));
    (word, trim(rest, is_separator))
}

/// `text` without the code around a string, comment marks, and a label such as `board =`.
fn without_margins(text: &[u8]) -> &[u8] {
    let is_margin = |byte| is_separator(byte) || is_bracket(byte) || is_quote(byte);
    let telling = |part: &&[u8]| {
        let part = trim(part, is_margin);
        let is_dotted_word =
            words::split(part).nth(1).is_none() && memchr::memchr_iter(b'.', part).nth(1).is_some();
        words::holds_rows(part)
            || leading_numbers(part).0.is_some()
            || (is_dotted_word && !part.iter().any(|&byte| is_bracket(byte)))
    };
    let raw_strings: [&[u8]; 3] = [b"R\"(", b"r#\"", b"@\""];
    let text = raw_strings.iter().find_map(|start| text.strip_prefix(*start)).unwrap_or(text);
    let mut parts = text.split(|&byte| is_quote(byte));
    let ends_string = matches!(
        parts.clone().next_back(),
        Some([b'#'] | [b'#', b';'] | [b'\t' | b',' | b';', ..])
    );
    let mut text = match parts.clone().count() {
        1 => text,
        _ if !ends_string && words::is_row(trim(text, is_margin)) => text,
        // A string that begins or ends on this line comes first. One that does both is at most a damaged row.
        count => [parts.clone().next(), parts.clone().next_back()]
            .into_iter()
            .flatten()
            .find(telling)
            .or(parts.nth(1).filter(|_| count == 3))
            .unwrap_or(text),
    };
    for _ in 0..MOST_MARKS {
        text = trim(text, is_margin);
        let (word, rest) = first_word(text);
        let is_mark = word.iter().all(|byte| b"*>-+%!".contains(byte))
            || (word == b"#" && !words::is_spaced_row(words::split(text)))
            || (word.iter().all(|&byte| byte == b'#')
                && !words::holds_rows(rest)
                && without_trailer(text).0 != word);
        if !is_mark || rest.is_empty() {
            break;
        }
        text = rest;
    }
    match text.iter().position(|byte| b":=".contains(byte)) {
        Some(end)
            if !words::is_row(text)
                && !words::holds_rows(&text[..end])
                && telling(&&text[end + 1..]) =>
        {
            trim(&text[end + 1..], is_margin)
        }
        _ => text,
    }
}

/// Takes a size (`4 6`, `4x6`) or a row number (`3`, `3.`) from the start of `text`.
fn leading_numbers(text: &[u8]) -> (Option<(i64, i64)>, &[u8]) {
    let (first, rest) = first_word(text);
    let (second, after_second) = first_word(rest);
    let (third, after_third) = first_word(after_second);
    let crossed = first
        .iter()
        .position(|byte| b"xX".contains(byte))
        .and_then(|at| integer(&first[..at]).zip(integer(&first[at + 1..])));
    match (integer(first), integer(second), integer(third)) {
        (Some(rows), Some(columns), None) => (Some((rows, columns)), after_second),
        (Some(rows), None, Some(columns)) if second.eq_ignore_ascii_case(b"x") => {
            (Some((rows, columns)), after_third)
        }
        _ if crossed.is_some() => (crossed, rest),
        _ if !rest.is_empty()
            && integer(trim(first, |byte| b".):]".contains(&byte))).is_some()
            && first[0] != b'.' =>
        {
            (None, rest)
        }
        _ => (None, text),
    }
}

/// Splits `text` before a comment or a number at its end.
fn without_trailer(text: &[u8]) -> (&[u8], &[u8]) {
    let offset = |word: &[u8]| word.as_ptr().addr() - text.as_ptr().addr();
    let is_spaced = words::split(text).next().is_some_and(|word| word.len() == 1);
    let begins_comment = |word: &&[u8]| {
        matches!(word, [b'<' | b'(' | b'=' | b'*' | b'-', ..] | [b'\\' | b'+'])
            && !words::is_row(word)
            && (word.len() > 1 || !is_spaced)
            || (*word == b"#" && !is_spaced)
    };
    let comment = words::split(text).skip(1).find(begins_comment).map(offset);
    let number = words::split(text)
        .skip(1)
        .last()
        .filter(|word| integer(word).is_some() && !is_spaced)
        .map(offset);
    let end = [comment, number, memchr::memmem::find(text, b" //")]
        .into_iter()
        .flatten()
        .min()
        .unwrap_or(text.len());
    (trim(&text[..end], is_separator), &text[end..])
}
