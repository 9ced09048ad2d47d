//! Finds the rows among the words of one line, or of a part of it that no bracket or label breaks.

use super::alphabet::{Alphabet, Look};
use crate::format::cells::{Layout, Row};
use crate::format::source::offset;
use crate::format::words::{QUOTES, integer, is_wordy};

/// What a sentence may put between rows.
pub(super) const JOINERS: [&str; 3] = ["and", "then", "그리고"];

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) look: Look,
    pub(super) is_quoted: bool,
}

/// What may be a row.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub(super) row: Row<'a>,
    pub(super) width: usize,
    pub(super) is_quoted: bool,
    /// By itself it could as well be a word, a number or an ellipsis.
    pub(super) is_faint: bool,
    /// How many brackets of its own enclose it, as far as two.
    pub(super) wraps: u8,
    /// The first or the last of the rows in a bracket or a string, which no other row can join.
    pub(super) begins: bool,
    pub(super) ends: bool,
    /// A bracket has let it go, so it is no item of the list around that.
    pub(super) is_loose: bool,
}

impl<'a> Candidate<'a> {
    pub(super) fn new(text: &'a str, layout: Layout, width: usize) -> Candidate<'a> {
        let (is_quoted, is_faint, wraps, begins, ends, is_loose) = Default::default();
        Candidate {
            row: Row::new(text, layout),
            width,
            is_quoted,
            is_faint,
            wraps,
            begins,
            ends,
            is_loose,
        }
    }

    fn of(word: &Word<'a>) -> Candidate<'a> {
        let width = if word.look == Look::Cell { 1 } else { word.text.chars().count() };
        let layout = if word.look == Look::Cell && word.text.chars().nth(1).is_some() {
            Layout::Spaced
        } else {
            Layout::Letters
        };
        Candidate {
            is_quoted: word.is_quoted,
            is_faint: word.look != Look::Row,
            ..Candidate::new(word.text, layout, width)
        }
    }
}

impl<'a> Word<'a> {
    /// `word`, which is a slice of `text`.
    pub(super) fn new(text: &str, word: &'a str, alphabet: &Alphabet) -> Word<'a> {
        let (before, after) =
            (&text[..offset(text, word)], &text[offset(text, word) + word.len()..]);
        let is_quoted = before.ends_with(QUOTES)
            || after.strip_prefix('\n').unwrap_or(after).starts_with(QUOTES)
                && !after.starts_with('\n');
        Word { text: word, look: alphabet.look(word), is_quoted }
    }

    fn is_narrow(&self) -> bool {
        matches!(self.look, Look::Cell | Look::Mark)
    }
}

/// Adds the rows among `words` of `text`. `is_alone` tells whether the rest of their line is bare.
pub(super) fn rows<'a>(
    text: &'a str,
    words: &[Word<'a>],
    alphabet: &Alphabet,
    is_alone: impl Fn() -> bool,
    out: &mut Vec<Candidate<'a>>,
) {
    let words = match words {
        // A heading in Markdown, and the number of an item in a list.
        [first, next, ..]
            if first.text.bytes().all(|it| it == b'#')
                && !first.is_quoted
                && next.look == Look::Other
                && is_wordy(next.text)
                && !JOINERS.contains(&next.text)
                && text[offset(text, first.text) + first.text.len()..offset(text, next.text)]
                    == *" " =>
        {
            &words[1..]
        }
        [first, _, ..]
            if first
                .text
                .strip_suffix('.')
                .is_some_and(|it| it.len() < 3 && integer(it).is_some())
                && !first.is_quoted =>
        {
            &words[1..]
        }
        _ => words,
    };
    let is_sure =
        |word: &Word<'_>| word.look == Look::Row || word.look == Look::Faint && word.is_quoted;
    if let Some(row) = spaced(text, words, alphabet) {
        out.push(row);
    } else if let Some(last) = words.iter().rposition(is_sure) {
        let first = words.iter().position(is_sure).unwrap_or(last);
        let (model, width) = (words[first], words[first].text.chars().count());
        let is_more = |word: &&Word<'_>| {
            word.is_quoted == model.is_quoted && is_one_more(word, width, alphabet)
                || JOINERS.contains(&word.text)
        };
        let first = first - words[..first].iter().rev().take_while(is_more).count();
        let last = last + words[last + 1..].iter().take_while(is_more).count();
        let is_glue =
            |word: &&Word<'_>| JOINERS.contains(&word.text) || model.is_quoted && word.text == "+";
        let count = out.len();
        out.extend(words[first..=last].iter().filter(|word| !is_glue(word)).map(Candidate::of));
        if let [_, .., last] = &mut out[count..]
            && let Some(row) = without_ending(last.row.text, width)
        {
            (last.row, last.width) = (Row::new(row, Layout::Letters), width);
        }
    } else {
        let is_cells =
            |word: &&Word<'_>| matches!(word.look, Look::Faint | Look::Cell) && word.text != "#";
        let is_bare =
            words.iter().all(|word| is_cells(&word) || !word.text.contains(char::is_alphanumeric));
        let is_wall = matches!(words, [only] if only.text == "#" && (only.is_quoted || out.last().is_some_and(|row| row.width == 1)));
        if is_bare && (is_wall || words.iter().any(|word| is_cells(&word))) && is_alone() {
            out.extend(words.iter().filter(|word| is_wall || is_cells(word)).map(Candidate::of));
        }
    }
}

/// The row of `words` whose cells are set apart.
fn spaced<'a>(text: &'a str, words: &[Word<'a>], alphabet: &Alphabet) -> Option<Candidate<'a>> {
    let (mut first, mut last) =
        (words.iter().position(Word::is_narrow)?, words.iter().rposition(Word::is_narrow)?);
    let is_number = |word: &&Word<'_>| alphabet.has_digits && integer(word.text).is_some();
    first -= words[..first].iter().rev().take_while(is_number).count();
    last += words[last + 1..].iter().take_while(is_number).count();
    let (run, count) = (&words[first..=last], |look| {
        words[first..=last].iter().filter(|word| word.look == look).count()
    });
    let (cells, narrow) = (count(Look::Cell), count(Look::Cell) + count(Look::Mark));
    let is_whole = run.len() == words.len() && (run[0].text != "#" || cells > 1);
    let cells_text =
        &text[offset(text, run[0].text)..offset(text, words[last].text) + words[last].text.len()];
    let has_rows =
        words.iter().any(|word| word.look == Look::Row && (narrow < 3 || !is_number(&word)));
    // Korean has words of one letter.
    let is_sentence = !is_whole
        && run.iter().any(|word| {
            word.look == Look::Mark && word.text.contains(|it| ('가'..='힣').contains(&it))
        })
        && run[0].is_quoted | run[run.len() - 1].is_quoted
        && words.iter().any(|word| word.look == Look::Other && !word.text.is_ascii());
    let is_row = narrow > 1
        && (cells > 1 || is_whole)
        && (2 * cells >= narrow || narrow == words.len() && alphabet.ground(cells_text) > 1)
        && 3 * narrow >= 2 * run.len()
        && !has_rows
        && !is_sentence;
    let is_faint = alphabet.ground(cells_text) < 2;
    is_row.then(|| Candidate {
        is_quoted: words[last].is_quoted,
        is_faint,
        ..Candidate::new(cells_text, Layout::Spaced, run.len())
    })
}

/// Whether `word`, beside a row of this `width`, is another one, perhaps damaged.
fn is_one_more(word: &Word<'_>, width: usize, alphabet: &Alphabet) -> bool {
    let own = word.text.chars().count();
    let has_cell = word
        .text
        .contains(|it: char| alphabet.is_cell(it) && (!it.is_lowercase() || alphabet.is_own(it)));
    let is_mark = word.text == "#"
        || word.text.chars().all(|it| "-*>+%".contains(it) && (own == 1 || !alphabet.is_own(it)));
    let is_number = word.text.starts_with(|it: char| it.is_ascii_digit())
        && 2 * word.text.matches(char::is_numeric).count() >= own
        && (own != width || !alphabet.has_digits);
    let is_letters = matches!(word.look, Look::Faint | Look::Cell) && has_cell;
    let is_alike = own.abs_diff(width) <= usize::from(has_cell) && !alphabet.is_title(word.text);
    (is_letters || is_alike) && !is_mark && !is_number
        || without_ending(word.text, width).is_some_and(|row| alphabet.look(row) == Look::Row)
}

/// `word` without a `?`, a `!` or a Korean ending that follows so many cells.
fn without_ending(word: &str, width: usize) -> Option<&str> {
    let (row, ending) = word.split_at(word.char_indices().nth(width)?.0);
    (matches!(ending, "?" | "!")
        || ending.starts_with(char::is_alphabetic)
            && ending
                .trim_end_matches(['.', '?', '!'])
                .chars()
                .all(|it| ('가'..='힣').contains(&it)))
    .then_some(row)
}
