//! What a word looks like: a row, a damaged row, a number or a title.

use crate::grid::Alphabet;

/// The cells of a one-robot board, and of a marble board.
pub(super) const FAMILIES: [&[u8]; 2] = [b".DRG", b".#RBO"];
pub(super) const PIECES: &[u8; 4] = b"RGBO";
/// Rows are packed in the letters of both families, since it takes a whole board to tell which.
pub(super) static EITHER: Alphabet = Alphabet::new(b'.', PIECES, b"D#");

pub(super) fn is_cell(byte: u8) -> bool {
    matches!(byte.to_ascii_uppercase(), b'.' | b'#' | b'D' | b'R' | b'G' | b'B' | b'O')
}

pub(super) fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'/')
}

/// What ends a field of a spreadsheet.
pub(super) fn is_field_end(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'\t')
}

pub(super) fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

pub(super) fn is_bracket(byte: u8) -> bool {
    is_opener(byte) || matches!(byte, b']' | b'}' | b')')
}

/// Whether `text` has a letter of any script. Bullets and other symbols are none.
pub(super) fn is_wordy(text: &[u8]) -> bool {
    text.iter().any(|byte| byte.is_ascii_alphabetic() || matches!(byte, 0xc3..=0xe1 | 0xe3..=0xee))
}

pub(super) fn trim(text: &[u8], is_margin: impl Fn(u8) -> bool) -> &[u8] {
    let text = &text[text.iter().take_while(|&&byte| is_margin(byte)).count()..];
    &text[..text.len() - text.iter().rev().take_while(|&&byte| is_margin(byte)).count()]
}

/// Where `part`, a slice of `text`, begins and ends.
pub(in crate::format) fn span(text: &[u8], part: &[u8]) -> std::ops::Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The words of `text`, each without its brackets and without a label such as `board=`.
pub(super) fn split(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> + Clone {
    let is_name = |word: &[u8]| is_title(word) || !word.iter().any(|&byte| is_cell(byte));
    let words = text.split(|&byte| is_separator(byte)).map(move |word| {
        let word = trim(word, is_bracket);
        match word.iter().rposition(|byte| b":=][(".contains(byte)) {
            Some(end) if end + 1 < word.len() && !is_row(&word[..end]) && !is_row(word) => {
                trim(&word[end + 1..], is_bracket)
            }
            Some(end) if end > 1 && is_name(&word[..end]) && is_row(&word[end + 1..]) => {
                &word[end + 1..]
            }
            _ => word,
        }
    });
    words.filter(|word| !word.is_empty())
}

/// The characters in UTF-8 `text`.
pub(super) fn width(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte & 0xc0 != 0x80).count()
}

/// Whether `word` has floor or wall, of which no English word is made.
pub(super) fn has_ground(word: &[u8]) -> bool {
    word.iter().any(|byte| matches!(byte, b'.' | b'#'))
}

/// Whether `word` holds cells only, and is no English word that happens to, such as `good`.
pub(in crate::format) fn is_cells(word: &[u8]) -> bool {
    let is_of = |cells: &&[u8]| word.iter().all(|it| cells.contains(&it.to_ascii_uppercase()));
    let (all, has_lower_case) = word.iter().fold((true, false), |(all, lower), &byte| {
        (all & is_cell(byte), lower | byte.is_ascii_lowercase())
    });
    all && !word.is_empty() && (!has_lower_case || FAMILIES.iter().any(is_of))
}

/// Whether `word` is a row, or so nearly one that it can be nothing else.
pub(super) fn is_row(word: &[u8]) -> bool {
    if is_cells(word) {
        return true;
    }
    // The `b`, `o`, `r` and `d` of `board...` are no cells.
    let is_text = word.iter().any(|&byte| byte.is_ascii_lowercase() && !is_cell(byte));
    let cells = word.iter().filter(|&&it| is_cell(it) && !(is_text && it.is_ascii_lowercase()));
    let ground = word.iter().filter(|byte| b".#".contains(byte));
    ground.count() >= 2 && 3 * cells.count() >= 2 * width(word) && !is_title(word)
}

pub(in crate::format) fn integer(word: &[u8]) -> Option<i64> {
    let digits = word.strip_prefix(b"-").unwrap_or(word);
    let text = std::str::from_utf8(word)
        .ok()
        .filter(|_| !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))?;
    Some(text.parse().unwrap_or(i64::MAX))
}

/// Whether `word` is a title beside a board of either family.
pub(super) fn is_title(word: &[u8]) -> bool {
    FAMILIES.iter().any(|cells| is_title_beside(word, cells))
}

/// Whether `word` is spelt (`Board:`, `in.txt`, `예제`), is a number (`#1`, `T2`) or counts columns.
pub(super) fn is_title_beside(word: &[u8], cells: &[u8]) -> bool {
    let text = String::from_utf8_lossy(&word[..word.len().min(1 << 16)]).to_ascii_uppercase();
    let is_foreign = |&letter: &char| !letter.is_ascii() || !cells.contains(&(letter as u8));
    let mut letters = text.chars().filter(|letter| letter.is_alphabetic()).filter(is_foreign);
    // Dots may end a word, as in `well...`, but not fill it.
    let dots = word.iter().filter(|byte| b".#".contains(byte)).count();
    let is_prose = (dots <= 1 && word.first() != Some(&b'.'))
        || (dots <= 3 && text.as_bytes() != word || !word.is_ascii())
            && text.trim_end_matches('.').len() + dots == text.len();
    let has_own = word.iter().any(|&byte| !is_cell(byte));
    let is_first = |&(at, letter): &(usize, char)| !text[..at].contains(letter);
    let distinct = text.char_indices().take(32).filter(is_first).count();
    if is_prose
        && has_own
        && (distinct > 2 || width(word) < 4)
        && letters.next().is_some_and(|one| letters.any(|other| other != one))
    {
        return true;
    }
    let number = text.trim_end_matches([':', ')']);
    let is_prefix = |letter: char| letter == '#' || letter.is_alphabetic() && is_foreign(&letter);
    let digits = number.strip_prefix(is_prefix).unwrap_or(number).as_bytes();
    let counts_up =
        digits.windows(2).all(|pair| pair[1] % 10 == (pair[0] + 1) % 10 || pair == b"90");
    integer(digits).is_some() && (digits.len() <= 2 || counts_up)
}

#[test]
fn words_are_told_apart() {
    for row in ["R..D", "#.o#", "DDD", "..X...", "..가..", "d"] {
        assert!(is_row(row.as_bytes()) && !is_title(row.as_bytes()), "{row}");
    }
    for title in ["Sample", "END", "in.txt", "No.2", "#1", "T2", "0123", "예제", "well...", "-1"]
    {
        assert!(is_title(title.as_bytes()) && !is_row(title.as_bytes()), "{title}");
    }
    for neither in ["XXX", "000", "xx.xx.", "~~~", "R1", "ㆍㆍ"] {
        assert!(!is_title(neither.as_bytes()) && !is_row(neither.as_bytes()), "{neither}");
    }
}
