//! Rows in a legend that has punctuation for cells, such as spaces, which words cannot hold.

use super::alphabet::{Alphabet, Look};
use super::phrase::Candidate;
use crate::format::cells::{Layout, Row};
use crate::format::source::lines;
use crate::format::words::{FIELD_ENDS, QUOTES, is_wordy};

fn is_cells(text: &str, alphabet: &Alphabet) -> bool {
    text.chars().all(|letter| alphabet.is_own(letter))
}

/// Whether `text` is a row with one slip at most, or a few if it is long.
fn is_nearly(text: &str, alphabet: &Alphabet) -> bool {
    let (width, foreign) =
        (text.chars().count(), text.chars().filter(|&it| !alphabet.is_own(it)).count());
    let is_syntax =
        |it: char| !alphabet.is_own(it) && (QUOTES.contains(&it) || "[]{}()".contains(it));
    foreign == 0 || width > 1 && foreign <= (width / 6).max(1) && !text.contains(is_syntax)
}

/// The row that `content` of a string is.
pub(super) fn string<'a>(content: &'a str, alphabet: &Alphabet) -> Option<Candidate<'a>> {
    let row = Candidate::new(content, Layout::Letters, content.chars().count());
    let is_faint = row.width == 1 || content.trim().is_empty() && row.width < 2;
    (!alphabet.is_wide && is_nearly(content, alphabet)).then_some(Candidate {
        is_quoted: true,
        is_faint,
        ..row
    })
}

/// The row that `line` is, perhaps behind a label or a mark.
pub(super) fn line<'a>(line: &'a str, alphabet: &Alphabet) -> Option<Candidate<'a>> {
    if line.is_empty() || !alphabet.has_punctuation {
        return None;
    }
    let table = FIELD_ENDS
        .into_iter()
        .filter(|&it| line.contains(it) && (alphabet.is_wide || !alphabet.is_own(it)))
        .find_map(|separator| {
            let row = Row::new(line, Layout::Fields(separator));
            let is_cell = |field: &str| {
                field.is_empty() || matches!(alphabet.look(field), Look::Cell | Look::Mark)
            };
            let has_brackets = line.contains(|it| "[]{}".contains(it) && !alphabet.is_own(it));
            (row.cells(None).all(is_cell) && !has_brackets)
                .then(|| Candidate::new(line, row.layout, row.cells(None).count()))
        });
    let is_own = |letter| alphabet.is_own(letter);
    let behind = |lead: &str| {
        let framed = line
            .trim()
            .strip_prefix('|')
            .and_then(|it| it.strip_suffix('|'))
            .filter(|_| !alphabet.is_own('|'));

        let is_label = lead.ends_with([':', ']', '>', '-'])
            && lead.contains(char::is_alphanumeric)
            && lead.starts_with(|it: char| !alphabet.is_own(it) || it.is_alphabetic())
            && (is_wordy(lead) || lead.ends_with(']'));
        let is_mark = ["//", ">", "-", "*", "•", "--", ";"].contains(&lead.trim_start())
            && !lead.starts_with(' ');
        let cells = line[lead.len()..]
            .strip_prefix(' ')
            .filter(|cells| is_mark || is_label && !cells.trim().is_empty());
        framed
            .map(|it| it.strip_prefix(' ').and_then(|it| it.strip_suffix(' ')).unwrap_or(it))
            .or(cells)
            .filter(|it| !it.is_empty() && is_nearly(it, alphabet))
    };
    // The last foreign character ends the lead, unless it is a slip in the row.
    let lead = line.trim_end_matches(is_own);
    let letters = || {
        behind(lead)
            .or_else(|| behind(lead.strip_suffix(|_| true)?.trim_end_matches(is_own)))
            .filter(|_| !is_cells(line, alphabet))
            .or(Some(line).filter(|it| is_nearly(it, alphabet)))
    };
    table.or_else(|| {
        letters()
            .filter(|_| !alphabet.is_wide)
            .map(|text| Candidate::new(text, Layout::Line, text.chars().count()))
    })
}

/// So many rows at the start of `text`, of which any may be an empty line, if no more follow.
pub(super) fn counted<'a>(
    text: &'a str,
    count: usize,
    alphabet: &Alphabet,
) -> Option<Vec<Row<'a>>> {
    let all = Vec::from_iter(lines(text).skip(1).take_while(|line| is_cells(line, alphabet)));
    let (first, last) =
        (all.iter().position(|it| !it.is_empty())?, all.iter().rposition(|it| !it.is_empty())?);
    let start = Some((last + 1).saturating_sub(count))
        .filter(|&start| start <= first && !alphabet.is_wide)?;
    Some(all.get(start..start + count)?.iter().map(|line| Row::new(line, Layout::Line)).collect())
}
