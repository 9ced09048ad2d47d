//! The text picture among other text, with the lines that may follow it.

use super::target;
use crate::fault::ErrorKind;
use crate::format::entry::Entry;
use crate::format::error::ReadError;
use crate::format::options::Options;
use crate::format::source::{Block, offset};
use crate::multi::NOWHERE;
use crate::multi::picture::{RULES, read_grid};

/// `line` without its indentation or comment marks.
fn unindented(line: &str) -> &str {
    line.trim_start_matches([' ', '\t', '/', '#', '>']).trim_end()
}

/// The key and the value of a line that may follow the drawing.
fn footer(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = unindented(line).split_once(':')?;
    let key = key.trim_end().trim_end_matches(['s', 'S']);
    let is_key = |known: &&str| known.trim_end_matches('s').eq_ignore_ascii_case(key);
    ["target", "rules", "names"].into_iter().find(is_key).map(|key| (key, value))
}

/// Whether `line` asks for a rule. That may also be done right above a picture.
fn is_rule(line: &str) -> bool {
    footer(line)
        .is_some_and(|(key, value)| key == "rules" && RULES.iter().any(|it| value.contains(it)))
}

fn is_border(line: &str) -> bool {
    let line = unindented(line);
    line.starts_with("+--") && line.ends_with('+') && line.bytes().all(|it| b"+- ".contains(&it))
}

pub(super) fn begins(line: &str) -> bool {
    is_border(line) || is_rule(line)
}

pub(super) fn extent(text: &str) -> usize {
    let mut lines = text.split_inclusive('\n').skip(1);
    let Some(next) = lines.find(|line| !continues(&text[..offset(text, line)], line)) else {
        return text.len();
    };
    // Lines that a blank one sets off from this drawing belong to the picture that they touch.
    let mut own = text[..offset(text, next)].split_inclusive('\n').rev().peekable();
    let heading: usize =
        std::iter::from_fn(|| own.next_if(|it| footer(it).is_some())).map(str::len).sum();
    let is_set_off = begins(next) && own.next().is_some_and(|line| unindented(line).is_empty());
    offset(text, next) - if is_set_off { heading } else { 0 }
}

fn continues(so_far: &str, line: &str) -> bool {
    if unindented(line).is_empty() {
        return true;
    }
    let mut drawn = so_far.lines().rev().filter(|line| !unindented(line).is_empty());
    let last = drawn.next().unwrap_or("");
    let is_first = drawn.next().is_none_or(|line| footer(line).is_some());
    if footer(last).is_some() && so_far.lines().all(|line| footer(line).is_some()) {
        return is_border(line) || footer(line).is_some();
    }
    let is_closed =
        footer(last).is_some() || (!is_first && is_border(last) && !unindented(last).contains(' '));
    match unindented(line).chars().next() {
        // A wall right across the board looks like its last line, but a row follows.
        Some('|') => footer(last).is_none(),
        Some('+') => !is_closed,
        _ => footer(line).is_some() || !is_closed,
    }
}

/// A table of one-robot cells is drawn with the same lines, but with all of them and no target.
pub(super) fn is_meant(text: &str) -> bool {
    let is_open = |line: &str| line.bytes().step_by(4).any(|byte| byte == b' ');
    text.contains(['*', '@', ':'])
        || (text.lines().map(unindented).any(is_open) && text.contains("+---+"))
}

pub(super) fn read(block: Block<'_>, options: &Options) -> Result<Entry, ReadError> {
    let (footers, lines): (Vec<&str>, Vec<&str>) = block
        .text
        .lines()
        .map(unindented)
        .filter(|line| !line.is_empty())
        .partition(|line| footer(line).is_some());
    if lines.is_empty() {
        return Err(block.fault(ErrorKind::StrayRule));
    }
    let values = |wanted| {
        footers
            .iter()
            .filter_map(|line| footer(line))
            .filter(move |(key, _)| *key == wanted)
            .map(|(_, value)| value.trim())
    };
    let name = |pair| match str::as_bytes(pair) {
        [letter @ b'A'..=b'Z', b'=', ..] => Ok((&pair[2..], char::from(*letter))),
        _ => Err(block.error((pair, ErrorKind::BadNames))),
    };
    let names =
        values("names").flat_map(str::split_whitespace).map(name).collect::<Result<Vec<_>, _>>()?;
    let mut setup = read_grid(&lines, &names).map_err(|flaw| block.error(flaw))?;
    let border = 4 * setup.size.columns as usize;
    if let Some(row) = lines.iter().skip(1).step_by(2).find(|row| row.len() <= border) {
        let place = &row[row.len()..];
        return Err(block.error((place, ErrorKind::PictureRowCut)));
    }
    for rule in values("rules").flat_map(|it| it.split([',', ' '])).filter(|it| !it.is_empty()) {
        let at = RULES.iter().position(|&known| known == rule);
        let at = at.ok_or_else(|| block.error((rule, ErrorKind::UnknownRule)))?;
        *[&mut setup.must_turn, &mut setup.no_rebound][at] = true;
    }
    for choice in values("target") {
        let drawn = setup.target.clone();
        target::choose(&mut setup, choice).map_err(|error| block.error((choice, error.into())))?;
        if drawn.at != NOWHERE
            && (drawn.at, drawn.robot) != (setup.target.at, setup.target.robot.clone())
        {
            return Err(block.error((choice, ErrorKind::TargetsDisagree)));
        }
    }
    options.entry(setup, block.first_line()).map_err(|error| {
        let place = error.cell().and_then(|cell| {
            lines.get(2 * cell.row as usize + 1)?.get(4 * cell.column as usize + 1..)
        });
        block.error((place.unwrap_or(lines[0]), error.into()))
    })
}
