//! JSON, for every family: where an object ends, and which parser it goes to.
//!
//! Objects in JavaScript and Python are read too, where they hold nothing but literals.

pub(super) mod game;
mod value;
mod walk;

use self::walk::Walk;
use super::options::Options;
use super::passage::Found;
use super::source::Block;
use super::tiled;
use crate::fault::ErrorKind;

const DEEPEST: u32 = 64;
/// A tree takes many times the memory of its text, so a larger board gives its rows as strings.
const MOST_VALUES: usize = 1 << 22;

struct Extent {
    length: usize,
    is_closed: bool,
    depth: u32,
    values: usize,
}

/// Whether `text` begins with a key, unlike a list in C or a block of code.
fn begins_with_key(text: &str) -> bool {
    let text = text.trim_start();
    let rest = match text.strip_prefix(['"', '\'']) {
        Some(inner) => {
            inner[..inner.floor_char_boundary(200)].find(&text[..1]).map(|end| &inner[end + 1..])
        }
        None => text
            .strip_prefix(char::is_alphabetic)
            .map(|it| it.trim_start_matches(|it: char| it.is_alphanumeric() || it == '_')),
    };
    rest.is_some_and(|it| it.trim_start().starts_with(':') && !it.starts_with("::"))
}

/// An object ends at its brace. If that is lost, it ends where a line begins another.
fn extent(text: &str) -> Extent {
    let mut found = Extent { length: text.len(), is_closed: false, depth: 0, values: 0 };
    let (bytes, mut at, mut braces, mut lists, mut last) = (text.as_bytes(), 0, 0, 0u32, b':');
    while let Some(&byte) = bytes.get(at) {
        let end =
            |at: usize, of| memchr::memchr3(of, b'\\', b'\n', bytes.get(at..)?).map(|end| at + end);
        match byte {
            b'"' | b'\'' => {
                let mut next = end(at + 1, byte);
                while let Some(escape) = next.filter(|&it| bytes[it] == b'\\') {
                    next = end(escape + 2, byte);
                }
                at = next.unwrap_or(bytes.len());
            }
            b'/' if bytes.get(at + 1) == Some(&b'/') => {
                at = memchr::memchr(b'\n', &bytes[at..]).map_or(bytes.len(), |end| at + end);
                continue;
            }
            b'{' if !b"[:".contains(&last)
                && (last != b',' || lists == 0)
                && bytes[at - 1] == b'\n' =>
            {
                return Extent { length: at - 1, ..found };
            }
            b'{' => braces += 1,
            b'}' if braces == 1 => return Extent { length: at + 1, is_closed: true, ..found },
            b'}' => braces -= 1,
            b'[' => lists += 1,
            b']' => lists = lists.saturating_sub(1),
            b',' => found.values += 1,
            _ => {}
        }
        found.depth = found.depth.max(braces + lists);
        (at, last) = (at + 1, if byte.is_ascii_whitespace() { last } else { byte });
    }
    found
}

/// Whether `text` has `key` in JSON's own quotes, with a literal for its value.
fn has_key(text: &str, key: &str) -> bool {
    let is_key = |(at, _): (usize, &str)| {
        let value = text[at + key.len()..]
            .strip_prefix('"')
            .and_then(|it| it.trim_start().strip_prefix(':'));
        text[..at].ends_with('"')
            && value.is_some_and(|it| !it.trim_start().starts_with(char::is_alphabetic))
    };
    text.match_indices(key).any(is_key)
}

/// The length of the object that `block` begins with, and its puzzles unless it is other code.
pub(super) fn read(
    block: Block<'_>,
    options: &Options,
    is_whole: bool,
) -> (usize, Option<Vec<Found>>) {
    if !begins_with_key(&block.text[1..]) {
        return (0, None);
    }
    let extent = extent(block.text);
    let is_cut = !extent.is_closed && extent.length == block.text.len() && !is_whole;
    let block = block.part(&block.text[..extent.length]);
    let text = block.text;
    let one = |result| (text.len(), Some(vec![Found::new(block.span(), result)]));
    let parsed = if is_cut {
        return one(Err(block.fault(ErrorKind::JsonCut)));
    } else if extent.depth > DEEPEST {
        Err((0, ErrorKind::NestedTooDeeply { most: DEEPEST }))
    } else if has_key(text, "layers") && (has_key(text, "tilewidth") || has_key(text, "data")) {
        return one(tiled::json::read(block, &options.levels));
    } else if extent.values > MOST_VALUES {
        Err((0, ErrorKind::JsonTooLarge { most: MOST_VALUES }))
    } else {
        value::parse(text)
    };
    let walk = Walk { block, options };
    match parsed {
        Ok(root) => (text.len(), Some(walk.puzzles(&root))),
        Err(misfit)
            if ["board", "rows", "legend", "edge", "robots", "target"]
                .iter()
                .any(|key| has_key(text, key)) =>
        {
            one(Err(walk.error(misfit)))
        }
        Err(_) => (text.len(), None),
    }
}

/// The board game's puzzle that `text` is.
pub(super) fn read_game(text: &str, options: &Options) -> Result<super::Entry, ErrorKind> {
    let value = if !text.starts_with('{') || extent(text).depth > DEEPEST {
        Err((0, ErrorKind::JsonSyntax))
    } else {
        value::parse(text)
    };
    value
        .and_then(|value| game::read(value::Field { key: "", value: &value }, text, 1, options))
        .map_err(|misfit| misfit.1)
}
