//! Splits a line of a table into fields, and a list in source code into its items.

use std::borrow::Cow;

use super::settings::Fault;
use crate::fault::ErrorKind;

/// A value, and the text from its place on.
pub(super) struct Field<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) place: &'a str,
}

/// The fields of `line`, trimmed and unquoted as spreadsheets quote them. A run of spaces is one separator.
pub(super) fn split(line: &str, separator: char) -> impl Iterator<Item = Field<'_>> {
    let mut rest = Some(if separator == ' ' { line.trim_end() } else { line });
    std::iter::from_fn(move || {
        let place = rest?.trim_start_matches(' ');
        let is_whole = |it: &(_, &str)| it.1.starts_with(separator) || it.1.trim_end().is_empty();
        let (text, after) = match unquote(place).filter(is_whole) {
            Some((text, after)) => (text.replace("\"\"", "\"").into(), after),
            None => {
                let (text, after) = place.split_at(place.find(separator).unwrap_or(place.len()));
                (text.trim_end().into(), after)
            }
        };
        rest = after.strip_prefix(separator);
        Some(Field { text, place })
    })
}

/// What stands between the quotes that `text` begins with, where `""` ends nothing, and what follows.
fn unquote(text: &str) -> Option<(&str, &str)> {
    let (inner, mut end) = (text.strip_prefix('"')?, 0);
    loop {
        end += inner[end..].find('"')?;
        if !inner[end + 1..].starts_with('"') {
            return Some((&inner[..end], &inner[end + 1..]));
        }
        end += 2;
    }
}

pub(super) enum Item<'a> {
    /// A number or a word.
    Bare(&'a str),
    Quoted(Field<'a>),
    /// A closing bracket.
    Close(&'a str),
}

/// Calls `each` with the items of the list that `text` begins with, and returns the text after it.
/// Strings that no bracket encloses are a list too.
pub(super) fn list<'a>(
    text: &'a str,
    mut each: impl FnMut(Item<'a>) -> Result<(), Fault<'a>>,
) -> Result<&'a str, Fault<'a>> {
    let is_gap = |letter: char| letter.is_whitespace() || letter == ',';
    let (mut rest, mut depth) = (text, 0usize);
    loop {
        rest = rest.trim_start_matches(is_gap);
        let length = match rest.bytes().next() {
            None if depth > 0 => return Err((text, ErrorKind::JsonCut)),
            Some(b'[' | b'{' | b'(') => {
                depth += 1;
                1
            }
            Some(b']' | b'}' | b')') if depth > 0 => {
                each(Item::Close(rest))?;
                depth -= 1;
                // Rows may be printed one to a line, with no bracket around them all.
                let next = rest[1..].trim_start_matches(is_gap);
                let is_row = !text[1..].trim_start().starts_with(['[', '{', '(']);
                if depth == 0 && !(is_row && next.starts_with(['[', '{', '('])) {
                    return Ok(&rest[1..]);
                }
                1
            }
            Some(b'"' | b'\'') => {
                let (string, length) = string(rest).ok_or((rest, ErrorKind::OpenString))?;
                each(Item::Quoted(Field { text: string, place: &rest[1..] }))?;
                length
            }
            _ if depth == 0 => return Ok(rest),
            _ if rest.starts_with("//") || rest.starts_with("# ") => {
                rest.find('\n').unwrap_or(rest.len())
            }
            _ => {
                let end = rest.find(|it| is_gap(it) || "]})".contains(it)).unwrap_or(rest.len());
                each(Item::Bare(&rest[..end]))?;
                end
            }
        };
        rest = &rest[length..];
    }
}

/// The string that `text` begins with, and its length with the quotes.
fn string(text: &str) -> Option<(Cow<'_, str>, usize)> {
    let (quote, mut is_escaped) = (text.as_bytes()[0], false);
    let ends = |byte: u8| {
        let was_escaped = std::mem::replace(&mut is_escaped, false);
        is_escaped = byte == b'\\' && !was_escaped;
        byte == b'\n' || (byte == quote && !was_escaped)
    };
    let end = 1 + text.bytes().skip(1).position(ends)?;
    let inner = (text.as_bytes()[end] == quote).then_some(&text[1..end])?;
    if !inner.contains('\\') {
        return Some((inner.into(), end + 1));
    }
    let json = || serde_json::from_str::<String>(&format!("\"{}\"", inner.replace("\\'", "'")));
    let plain = serde_json::from_str(&text[..=end]).or_else(|_| json());
    Some((plain.map_or(inner.into(), Cow::Owned), end + 1))
}
