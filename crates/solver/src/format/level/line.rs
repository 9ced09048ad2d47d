//! What a line of a level's text is: a setting, blank, words, a row, or the start of a list.

use std::borrow::Cow;

use super::fields;
use super::settings::Key;
use crate::ice::legend::{Legend, Symbol};

/// The key and the value, if `line` is a setting. A spreadsheet may have quoted and filled it.
pub(super) fn setting(line: &str) -> Option<(Key, Cow<'_, str>)> {
    let line = line.trim();
    let (name, value) = line.trim_start_matches('"').split_once(':')?;
    let key = Key::named(name.trim_end())?;
    if line.starts_with('"') {
        let separator = line.chars().next_back().filter(|it| ",;\t".contains(*it));
        let whole = fields::split(line, separator.unwrap_or(',')).next()?.text;
        return Some((key, whole.split_once(':')?.1.trim().to_owned().into()));
    }
    // The `;` of `floor=;` is a value.
    let is_whole = key == Key::Legend && value.ends_with(';') && value.parse::<Legend>().is_ok();
    let value = if is_whole { value } else { value.trim_end_matches([',', ';', '\t']) };
    Some((key, value.trim().into()))
}

/// Whether `line` holds nothing, as an empty row of a spreadsheet does.
pub(super) fn is_blank(line: &str, legend: Option<&Legend>) -> bool {
    let has = |letter| legend.is_some_and(|legend| legend.has(letter));
    // DOS ends a file with Ctrl-Z.
    line.trim_end_matches('\x1a').is_empty()
        || (!has(' ')
            && line.chars().all(|it| it.is_whitespace() || (",;".contains(it) && !has(it))))
}

/// Whether `value` begins like ours, unlike `. = empty` under a board.
pub(super) fn has_role(value: &str) -> bool {
    value.split_once('=').is_some_and(|it| format!("{}=0", it.0).parse::<Legend>().is_ok())
}

pub(super) fn is_tmx(line: &str) -> bool {
    line.starts_with("<map ") && line.contains("tilewidth=")
}

/// Whether `line` is a title, a comment or code: it has a word, and few of its characters are cells.
pub(super) fn is_prose(line: &str, legend: &Legend) -> bool {
    let marks = || line.chars().filter(|it| !it.is_whitespace() && !",;".contains(*it));
    let words = || line.split(|it: char| !it.is_alphabetic());
    let is_word = |word: &str| {
        let foreign = Vec::from_iter(word.chars().filter(|&it| !legend.has(it)).take(8));
        foreign.windows(2).any(|pair| pair[0] != pair[1]) && !["space", "comma"].contains(&word)
    };
    let is_fence = ["```", "\"\"\"", "'''"].iter().any(|it| line.trim().starts_with(it));
    (is_fence || words().any(is_word))
        && 2 * marks().filter(|&it| is_cell(it, legend)).count() <= marks().count()
}

/// Where the list of rows begins, if `lines` hold one.
pub(super) fn list_start<'a>(text: &'a str, lines: &[&'a str], legend: &Legend) -> Option<&'a str> {
    let is_opener = |it: char| "[{(".contains(it) && !legend.has(it);
    let from = |part: &str| &text[part.as_ptr().addr() - text.as_ptr().addr()..];
    lines.iter().find_map(|line| {
        // In `int maze[2][3] = {`, `new String[]{` and `solve([`, the list begins at the last bracket.
        let opens = |&(at, _): &(usize, &str)| {
            let rest = from(&line[at + 1..]).trim_start();
            let inner = rest.trim_start_matches(|it: char| is_opener(it) || it.is_whitespace());
            let first = inner.split([',', ' ', ']', '}', ')', '\n']).next().unwrap_or_default();
            let is_call =
                line[..at].ends_with(char::is_alphanumeric) && rest.starts_with(is_opener);
            let is_index =
                inner[first.len()..].starts_with([']', ')']) && inner.len() == rest.len();
            !is_call
                && (inner.starts_with(['"', '\'']) || (Symbol::parse(first).is_some() && !is_index))
        };
        let found = line.match_indices(is_opener).take(8).find(opens).map(|it| from(&line[it.0..]));
        let is_string = |quote| {
            let bare = line.trim().trim_end_matches(',');
            let inner = bare.strip_prefix(quote).and_then(|it| it.strip_suffix(quote));
            !legend.has(quote) && inner.is_some_and(|it: &str| it.len() > 1 && !it.contains(quote))
        };
        let is_rows = (is_string('"') || is_string('\'')) && !is_prose(line, legend);
        found.or(is_rows.then(|| from(line.trim_start())))
    })
}

/// Whether `letter` can be a cell, or a part of a number that is one.
fn is_cell(letter: char, legend: &Legend) -> bool {
    legend.has(letter) || ((letter.is_ascii_digit() || letter == '-') && legend.is_wide())
}

/// Whether `line` holds only cells and what may set them apart.
pub(super) fn is_row(line: &str, legend: &Legend) -> bool {
    line.chars().all(|letter| is_cell(letter, legend) || ",;\t \u{fe0f}".contains(letter))
}
