//! What a word looks like: a row, a damaged row, a number or a title.

use crate::format::error::Mark;

const SINGLE: u8 = 1;
const MARBLES: u8 = 2;
/// `.` and `#`, of which words are not made.
const GROUND: u8 = 4;
const LOWER_CASE: u8 = 8;

/// What each byte is as a cell; 0 if it is none.
static CELLS: [u8; 256] = {
    let mut table = [0; 256];
    table[b'.' as usize] = SINGLE | MARBLES | GROUND;
    table[b'#' as usize] = MARBLES | GROUND;
    let letters = [
        (b'R', SINGLE | MARBLES),
        (b'D', SINGLE),
        (b'G', SINGLE),
        (b'B', MARBLES),
        (b'O', MARBLES),
    ];
    let mut i = 0;
    while i < letters.len() {
        table[letters[i].0 as usize] = letters[i].1;
        table[letters[i].0.to_ascii_lowercase() as usize] = letters[i].1 | LOWER_CASE;
        i += 1;
    }
    table
};

fn class(byte: u8) -> u8 {
    CELLS[usize::from(byte)]
}

pub(super) fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'/')
}

pub(super) fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

pub(in crate::format) fn split(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split(|&byte| is_separator(byte)).filter(|word| !word.is_empty())
}

/// The characters in UTF-8 `text`.
pub(super) fn width(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte & 0xc0 != 0x80).count()
}

/// Whether `word` holds cells only, and is no English word that happens to, such as `good`.
pub(super) fn is_cells(word: &[u8]) -> bool {
    let (all, any, least) = word
        .iter()
        .map(|&byte| class(byte))
        .fold((!0, 0, 1), |(all, any, least), class| (all & class, any | class, least.min(class)));
    !word.is_empty()
        && least != 0
        && (all & (SINGLE | MARBLES) != 0 || any & (GROUND | LOWER_CASE) == GROUND)
}

pub(super) fn has_ground(word: &[u8]) -> bool {
    memchr::memchr2(b'.', b'#', word).is_some()
}

/// Whether `word` is a row, or so nearly one that it can be nothing else.
pub(super) fn is_row(word: &[u8]) -> bool {
    if is_cells(word) {
        return true;
    }
    // The `b`, `o`, `r` and `d` of `board=` are no cells.
    let ignored = if word.iter().any(|&byte| byte.is_ascii_lowercase() && class(byte) == 0) {
        LOWER_CASE
    } else {
        0
    };
    let count = |wanted: u8| {
        word.iter().filter(|&&byte| class(byte) & wanted != 0 && class(byte) & ignored == 0).count()
    };
    count(GROUND) >= 2 && 3 * count(SINGLE | MARBLES) >= 2 * width(word) && !is_title(word)
}

/// Whether `words` are one row with its cells set apart.
pub(super) fn is_spaced_row<'a>(words: impl Iterator<Item = &'a [u8]>) -> bool {
    let (mut cells, mut all) = (0usize, 0);
    for word in words {
        if word.len() > 4 || width(word) != 1 {
            return false;
        }
        (cells, all) = (cells + usize::from(class(word[0]) != 0), all + 1);
    }
    all >= 2 && 2 * cells > all
}

/// Whether `text` is a row, a spaced row, or mostly rows.
pub(super) fn holds_rows(text: &[u8]) -> bool {
    let words = split(text);
    let telling = |word: &&[u8]| word.len() > 1 && has_ground(word) && is_row(word);
    is_cells(text)
        || (words.clone().next().is_some() && words.clone().all(is_row))
        || is_spaced_row(words.clone())
        || 2 * words.clone().filter(telling).count() > words.count()
}

pub(in crate::format) fn integer(word: &[u8]) -> Option<i64> {
    let digits = word.strip_prefix(b"-").unwrap_or(word);
    let text = std::str::from_utf8(word)
        .ok()
        .filter(|_| !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))?;
    Some(text.parse().unwrap_or(i64::MAX))
}

/// Whether `word` is a heading, such as `Board:`, `No.2`, `#1`, `input.txt` or `예제1`, or counts the columns.
fn is_title(word: &[u8]) -> bool {
    if !word.is_ascii() && !is_worded(&String::from_utf8_lossy(word)) {
        return false;
    }
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let is_spelt = |run: &[u8]| match run.is_ascii() {
        true => {
            run.len() >= 3
                && run[1..].iter().any(|&letter| {
                    letter != run[0] && letter.is_ascii_lowercase() && class(letter) == 0
                })
        }
        false => width(run) >= 2 && run.iter().all(|byte| !byte.is_ascii()),
    };
    if word.split(|byte| !is_letter(byte)).any(is_spelt)
        && word.iter().filter(|&&byte| byte == b'.').count() <= 1
    {
        return true;
    }
    let (hashes, rest) = word.split_at(word.iter().take_while(|&&byte| byte == b'#').count());
    let (letters, rest) = rest.split_at(rest.iter().take_while(|byte| is_letter(byte)).count());
    let rest = if letters.is_empty() {
        rest
    } else {
        rest.strip_prefix(b".").or(rest.strip_prefix(b"#")).unwrap_or(rest)
    };
    let (digits, end) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let is_word = letters.iter().any(|letter| letter != &letters[0])
        && width(letters) >= 2
        && (2 * letters.iter().filter(|&&letter| class(letter) != 0).count() <= width(letters)
            || letters.iter().any(|&letter| letter.is_ascii_lowercase() && class(letter) == 0));
    let counts_up =
        digits.windows(2).all(|pair| pair[1] == if pair[0] == b'9' { b'0' } else { pair[0] + 1 });
    // `####3` is a wall, typed with a slip of the Shift key.
    let is_number = hashes.len() <= 2
        && !digits.is_empty()
        && (digits.len() <= 2 || counts_up)
        && letters.len() <= 1;
    (is_word && matches!(end, b"" | b"." | b":" | b")" | b".." | b"!"))
        || (is_number && matches!(end, b"" | b"." | b":" | b")"))
}

/// Whether `word` is a ruled line, or has two different letters that are no cells, unlike `··D·`.
fn is_worded(word: &str) -> bool {
    let is_cell = |letter: char| letter.is_ascii() && class(letter as u8) != 0;
    let mut letters = word.chars().filter(|&letter| letter.is_alphanumeric() && !is_cell(letter));
    letters.next().is_some_and(|first| letters.any(|letter| letter != first))
        || word.chars().all(|letter| matches!(letter, '―' | 'ㅡ'))
}

/// A line that is not a row, but might be a badly damaged one if it stands beside a board.
#[derive(Clone, Copy)]
pub(super) struct Stray {
    /// Its first character that is no cell.
    pub(super) mark: Mark,
    pub(super) foreign: char,
    width: usize,
    /// How many of its characters are cells, of a one-robot board and of a marble board.
    cells: [usize; 2],
    is_word: bool,
    /// The width of a row that it holds among other text.
    row: Option<usize>,
}

impl Stray {
    /// `text` is the line without its margins; `mark` finds the place of an offset in it.
    pub(super) fn new(text: &[u8], mark: impl Fn(usize) -> Mark) -> Option<Stray> {
        let is_spaced = split(text).all(|word| width(word) == 1);
        let is_bold = memchr::memmem::find(text, b"**").is_some();
        let is_filler = |byte: u8| (is_spaced && is_separator(byte)) || (is_bold && byte == b'*');
        let joined: Vec<u8> =
            text.iter().copied().filter(|&byte| !is_filler(byte)).take(1 << 16).collect();
        // A heading begins with hashes too, but a wall ends its line.
        let is_wall = |word: &[u8]| {
            word.len() > 2 && text[0] != b'#' && text.ends_with(word) && word[0] == b'#'
        };
        if joined.is_empty() || (is_title(&joined) && !split(text).any(is_wall)) {
            return None;
        }
        let ignored = if has_ground(&joined) { 0 } else { LOWER_CASE };
        let count = |family| {
            joined.iter().filter(|&&byte| class(byte) & (family | ignored) == family).count()
        };
        let at = text.iter().position(|&byte| class(byte) == 0 && !is_separator(byte)).unwrap_or(0);
        let is_lone_row = |word: &&[u8]| is_cells(word) && (word.contains(&b'.') || is_wall(word));
        Some(Stray {
            mark: mark(at),
            foreign: String::from_utf8_lossy(&text[at..text.len().min(at + 4)]).chars().next()?,
            width: width(&joined),
            cells: [count(SINGLE), count(MARBLES)],
            is_word: !joined.iter().any(|&byte| is_separator(byte)),
            row: split(text).filter(is_lone_row).map(<[u8]>::len).max().filter(|&width| width > 1),
        })
    }

    pub(super) fn holds_row_of(&self, width: usize) -> bool {
        self.row == Some(width)
    }

    /// Whether this was probably meant as one more row of a board that is `width` wide.
    pub(super) fn resembles(&self, width: usize, is_marbles: bool) -> bool {
        let cells = self.cells[usize::from(is_marbles)];
        self.holds_row_of(width)
            || (self.is_word && self.width == width)
            || (self.width.abs_diff(width) <= 1 + width / 4
                && cells >= 2
                && 2 * cells >= self.width)
    }
}
