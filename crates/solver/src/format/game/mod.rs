//! The board game's own notations: which a line begins, and where that ends.

mod asp;
mod dump;
mod facts;
pub(super) mod id;
mod pddl;
mod picture;
mod swerc;
pub(super) mod target;

use super::entry::Entry;
use super::error::ReadError;
use super::finder::Alphabet;
use super::options::Options;
use super::passage::Found;
use super::source::{Block, offset};
use super::words::QUOTES;
use crate::fault::ErrorKind;

/// In MiB. The largest puzzle takes about 1 as indented JSON.
pub(super) const LONGEST: usize = 4;

struct Notation {
    begins: fn(&str) -> bool,
    /// How much it takes of a text that it begins.
    extent: fn(&str) -> usize,
    /// Whether that much is more than a likeness.
    is_meant: fn(&str) -> bool,
    read: fn(Block<'_>, &Options) -> Result<Entry, ReadError>,
}

const NOTATIONS: [Notation; 5] = [
    Notation { begins: dump::begins, extent: dump::extent, is_meant: |_| true, read: dump::read },
    Notation {
        begins: picture::begins,
        extent: picture::extent,
        is_meant: picture::is_meant,
        read: picture::read,
    },
    Notation {
        begins: pddl::begins,
        extent: |text| pddl::extent(text).unwrap_or(text.len()),
        is_meant: |_| true,
        read: pddl::read,
    },
    Notation {
        begins: swerc::begins,
        extent: swerc::extent,
        is_meant: swerc::is_meant,
        read: swerc::read,
    },
    Notation { begins: asp::begins, extent: asp::extent, is_meant: asp::is_meant, read: asp::read },
];

/// White space, or the mark of a quotation in mail and Markdown.
fn is_margin(letter: char) -> bool {
    letter.is_whitespace() || letter == '>'
}

type Rest<'a> = &'a mut dyn FnMut(Block<'_>, &mut Vec<Found>);

/// Adds the puzzles in `block`, which is tidy, and gives the text around them to `rest`.
pub(super) fn find(
    block: Block<'_>,
    options: &Options,
    alphabet: &Alphabet,
    out: &mut Vec<Found>,
    rest: Rest<'_>,
) {
    let text = block.text;
    if !QUOTES.iter().any(|&it| text.contains(it))
        || !["+--", ").", "(define", "!Drifting", "X"].iter().any(|it| text.contains(it))
    {
        return by_lines(block, options, alphabet, true, out, rest);
    }
    let strings = only_strings(text);
    by_lines(block.masked(&strings), options, alphabet, false, out, &mut |part, out| {
        let start = offset(&strings, part.text);
        by_lines(
            block.part(&text[start..start + part.text.len()]),
            options,
            alphabet,
            true,
            out,
            rest,
        );
    });
}

/// `text` with spaces for all but its string literals, each of which gets lines of its own.
fn only_strings(text: &str) -> String {
    let (mut kept, mut open, mut last) = (String::with_capacity(text.len()), None, ' ');
    for letter in text.chars() {
        let opens = open.is_none()
            && (letter == '"' || QUOTES.contains(&letter) && !last.is_alphanumeric());
        if opens || open == Some(letter) {
            open = opens.then_some(letter);
            kept.push('\n');
        } else if open.is_some() || letter == '\n' {
            kept.push(letter);
        } else {
            kept.extend(std::iter::repeat_n(' ', letter.len_utf8()));
        }
        last = letter;
    }
    // A quote that is never closed begins no string.
    if open.is_some() { " ".repeat(text.len()) } else { kept }
}

/// The first byte that a line needs in order to begin a notation.
fn sign(text: &[u8]) -> Option<usize> {
    let is_sign = |byte: &u8| matches!(byte, b'(' | b')' | b'!' | b'+' | b'-' | b'0'..=b'9');
    // Whole chunks are tested at once.
    let start = 32
        * text
            .chunks(32)
            .position(|chunk| chunk.iter().fold(false, |any, byte| any | is_sign(byte)))?;
    Some(start + text[start..].iter().position(is_sign)?)
}

fn by_lines(
    block: Block<'_>,
    options: &Options,
    alphabet: &Alphabet,
    has_ids: bool,
    out: &mut Vec<Found>,
    rest: Rest<'_>,
) {
    // Each notation has declined the text up to some place.
    let (text, mut from, mut at, mut declined) = (block.text, 0, 0, [0; NOTATIONS.len()]);
    while let Some(next) = sign(&text.as_bytes()[at..]) {
        let start = text[at..at + next].rfind('\n').map_or(at, |end| at + end + 1);
        at = text[start..].find('\n').map_or(text.len(), |end| start + end + 1);
        let line = text[start..at].trim_end();
        if line.chars().all(|it| alphabet.is_own(it) || " ,".contains(it)) {
            continue;
        }
        let mut found = if has_ids && !dump::begins(line) {
            id::find(block.part(line), options)
        } else {
            Vec::new()
        };
        for (notation, declined) in NOTATIONS.iter().zip(&mut declined) {
            if !found.is_empty() || *declined > start || !(notation.begins)(line) {
                continue;
            }
            *declined = start + (notation.extent)(&text[start..]);
            let own = block.part(text[start..*declined].trim_end());
            if (notation.is_meant)(own.text) {
                let result = match own.text.len() > LONGEST << 20 {
                    true => Err(own.fault(ErrorKind::PuzzleTooLong { most: LONGEST })),
                    false => (notation.read)(own, options),
                };
                found.push(Found::new(own.span(), result));
                at = *declined;
            }
        }
        if !found.is_empty() {
            rest(block.part(&text[from..start]), out);
            out.append(&mut found);
            from = at;
        }
    }
    rest(block.part(&text[from..]), out);
}
