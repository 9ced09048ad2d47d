//! The brackets, strings and comments of a line of code, in any language.

use super::words::{self, is_bracket, is_quote, is_separator};

pub(super) enum Token<'a> {
    Open(u8),
    Close(u8),
    String(&'a [u8]),
    Text(&'a [u8]),
}

/// Takes one token from the start of `rest`.
pub(super) fn token<'a>(rest: &mut &'a [u8]) -> Option<Token<'a>> {
    let text = *rest;
    let (token, length) = match *text.first()? {
        byte @ (b'[' | b'{' | b'(') => (Token::Open(byte), 1),
        byte @ (b']' | b'}' | b')') => (Token::Close(byte), 1),
        byte if is_quote(byte) => string(text)
            .map_or((Token::Text(&text[..1]), 1), |(content, length)| {
                (Token::String(content), length)
            }),
        _ => {
            // Ending with each comment keeps a line of many from being scanned again for each.
            let is_end = |&at: &usize| {
                is_quote(text[at]) || is_bracket(text[at]) || text[..at].ends_with(b"*/")
            };
            let length = (0..text.len()).find(is_end).unwrap_or(text.len());
            (Token::Text(&text[..length]), length)
        }
    };
    *rest = &text[length..];
    Some(token)
}

/// The content and whole length of the string that `text` begins with. Apostrophes and quotes around
/// a whole list begin none.
fn string(text: &[u8]) -> Option<(&[u8], usize)> {
    let quotes = text.iter().take(4).take_while(|&&byte| byte == text[0]).count();
    let rest = &text[quotes..];
    // CSV doubles its quotes, so `""` is empty only if no row follows.
    if quotes == 2 && rest.first().is_none_or(|&byte| is_separator(byte) || is_bracket(byte)) {
        return Some((&text[1..1], 2));
    }
    let end = memchr::memchr3(b'"', b'\'', b'`', rest)?;
    let content = &rest[..end];
    let is_list = !words::is_cells(content) && content.iter().any(|&byte| is_bracket(byte));
    let is_damaged_row = || words::is_row(content) && !is_bracket(content[0]);
    let closing = rest[end..].iter().take(quotes).take_while(|&&byte| byte == text[0]).count();
    (closing > 0 && (!is_list || is_damaged_row())).then_some((content, quotes + end + closing))
}

pub(super) fn tokens(mut text: &[u8]) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || token(&mut text))
}

/// Whether `text` holds a list of rows without quotes, as Java prints one.
pub(super) fn has_bare_list(text: &[u8]) -> bool {
    let is_opener = |byte: &u8| b"[{".contains(byte);
    text.split(is_opener).skip(1).any(|after| {
        let end = after
            .iter()
            .position(|&byte| is_bracket(byte))
            .filter(|&end| b"]}".contains(&after[end]));
        end.is_some_and(|end| {
            words::split(&after[..end]).nth(1).is_some() && words::holds_rows(&after[..end])
        })
    })
}

pub(super) fn is_wordy(text: &[u8]) -> bool {
    text.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
}

/// Where a comment begins in `text`, and whether it ends before the line does.
pub(super) fn comment(text: &[u8]) -> Option<(usize, bool)> {
    (0..text.len()).find_map(|at| match text[at..] {
        [b'/', b'*', ..] => Some((at, true)),
        [b'/', b'/', ..] | [b'-', b'-', ..] => Some((at, false)),
        [b'#', ..] if at > 0 && words::is_cells(&text[at - 1..at]) => None,
        [b'#', ..]
            if !words::split(&text[at..])
                .next()
                .is_some_and(|word| word.len() > 1 && words::is_row(word)) =>
        {
            Some((at, false))
        }
        _ => None,
    })
}

/// Whether `text` is a sentence that names letters, as in `"R" never gets to "G"`.
pub(super) fn names_letters(text: &[u8]) -> bool {
    let (mut letters, mut has_lead, mut is_worded) = (0, false, false);
    for token in tokens(text) {
        match token {
            Token::String([_]) => letters += 1,
            Token::String(_) | Token::Open(b'[' | b'{') => return false,
            // Words after a row of cells may be a note on it.
            Token::Text(text) if is_wordy(text) && comment(text).is_none() => {
                is_worded |= letters == 1 || (letters > 1 && has_lead);
                has_lead |= letters == 0;
            }
            _ => {}
        }
    }
    is_worded
}
