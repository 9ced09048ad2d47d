//! Reads a group of rows, and tells how surely it is meant as a board.

use super::Group;
use super::alphabet::{Alphabet, Look};
use super::lines::{Filler, filler};
use crate::format::cells::{self, Layout, Row};
use crate::format::passage::{Form, Found, Outline};
use crate::format::settings::Settings;
use crate::format::source::{Block, offset};
use crate::format::words::{OPENERS, is_punctuation, is_wordy, size};
use crate::geometry::Size;

/// `before` is the text between it and the group before it.
pub(super) fn read(
    block: Block<'_>,
    group: Group<'_>,
    before: &str,
    alphabet: &Alphabet,
    own: &Settings,
    caller: &Settings,
) -> Found {
    let (text, first) = (block.text, group.rows[0]);
    let mut above = before.rsplit('\n');
    let lead = above.next().unwrap_or_default();
    let lead = &lead[lead.ceil_char_boundary(lead.len().saturating_sub(200))..];
    let header =
        size(lead).or_else(|| size(above.take(8).find(|line| filler(line) == Filler::Text)?));
    let mut rows: Vec<Row<'_>> = Vec::from_iter(group.rows.iter().map(|it| it.row));
    if let [only] = &rows[..]
        && first.is_quoted
        && first.wraps == 1
        && only.layout == Layout::Spaced
    {
        // `["R", ".", "G"]` alone holds three rows.
        rows = only.cells(alphabet.legend()).map(|cell| Row::new(cell, Layout::Spaced)).collect();
    }
    drop_margin(&mut rows, alphabet, header.map(|it| it.0.1 as usize + 1) == Some(first.width));
    let has = |only_start: bool| {
        rows.iter().any(|row| match row.is_letters() && alphabet.legend().is_none() {
            true => row.text.bytes().any(|it| {
                matches!(it | 0x20, b'r') || !only_start && matches!(it | 0x20, b'g' | b'b' | b'o')
            }),
            false => row.cells(alphabet.legend()).any(|cell| alphabet.is_piece(cell, only_start)),
        })
    };
    // A size gives the width that stripped spaces hide.
    let own = &Settings {
        size: own.size.or(header
            .map(|it| it.0)
            .filter(|it| it.0 as usize == rows.len() && alphabet.is_own(' '))),
        ..own.clone()
    };
    let result = cells::read(block, &rows, own, caller);
    let is_foreign =
        result.as_ref().is_err_and(|error| matches!(error.code(), "other-alphabet" | "no-role"));
    let result =
        group.flaw.filter(|_| !is_foreign).map_or(result, |flaw| Err(block.error(flaw))).and_then(
            |entry| {
                let size = entry.puzzle.size();
                // Levels often give the width first.
                let fits = |&((one, other), _): &((u32, u32), _)| {
                    Size::new(one, other) == size
                        || entry.level.is_some() && Size::new(other, one) == size
                };
                header.filter(|it| !fits(it)).map_or(Ok(entry), |(stated, place)| {
                    Err(block.error((place, cells::mismatch(stated, size))))
                })
            },
        );

    let outside =
        &text[text.ceil_char_boundary(group.span.start.saturating_sub(200))..group.span.start];
    let outside = outside
        .trim_end_matches(|it| OPENERS.contains(&it))
        .rsplit('\n')
        .next()
        .unwrap_or_default();
    let tail =
        text[group.span.end..].trim_start_matches(|it| is_punctuation(it) && !"\n|\t".contains(it));
    let is_worded = is_wordy(outside) || !group.is_list && tail.starts_with(char::is_alphabetic);
    let is_code =
        is_wordy(outside) && !outside.starts_with("[[") && (first.is_quoted || group.is_list);
    let is_labelled = outside.trim_end().ends_with([':', '=', ']', '>']) && !is_code;
    let (has_piece, is_whole) = (result.is_ok() || has(false), result.is_ok());
    let ground: usize = rows.iter().take(8).map(|row| alphabet.ground(row.text)).sum();
    let form = match () {
        () if header.is_some() => Form::Headed,
        () if is_code => Form::Code,
        () if group.is_list || first.wraps > 0 && first.is_quoted && group.rows.len() == 1 => {
            Form::Data
        }
        () => Form::Other,
    };
    let is_firm = match group.rows.len() {
        _ if matches!(form, Form::Headed | Form::Data) => true,
        // Code names each letter once. A board of any interest repeats its floor.
        1 if is_code => is_whole && (group.is_list || ground > 1),
        1 if is_worded => is_whole && is_labelled,
        1 if first.is_faint => is_whole && first.row.layout != Layout::Spaced,
        1 => is_whole || has_piece,
        _ if is_worded => {
            is_whole || has_piece && ground > 0 || ground > if group.is_list { 3 } else { 5 }
        }
        _ => true,
    };
    let span = block.part(&text[group.span]).span();
    let outline = Outline {
        lines: block.source.line(span.start)..=block.source.line(span.end),
        width: group.rows.iter().map(|row| row.width).max().unwrap_or(0),
        has_piece,
        is_solid: group.rows.iter().any(|row| !row.is_faint),
        spacing: group.spacing,
        has_spaces: first.row.layout == Layout::Line && alphabet.is_own(' '),
    };
    // Three dots in a sentence are no row.
    let outline = Some(outline).filter(|it| {
        it.is_solid || !is_worded || first.is_quoted && !is_wordy(first.row.text) && first.width > 1
    });
    let resume = header.map_or(span.start, |it| block.origin(it.1).min(span.start));
    Found {
        is_firm,
        form,
        outline,
        resume: (resume, Settings::default()),
        ..Found::new(span, result)
    }
}

/// Takes away a first column that numbers or marks the rows. `is_extra` if a size says that it does.
fn drop_margin<'a>(rows: &mut [Row<'a>], alphabet: &'a Alphabet, is_extra: bool) {
    let is_mark = |row: &Row<'a>| {
        let is_spaced = row.layout == Layout::Spaced;
        let mut cells = row.cells(alphabet.legend());
        let first = cells
            .next()
            .filter(|_| !matches!(row.layout, Layout::Fields(_)) && cells.next().is_some());
        first.is_some_and(|first| match first {
            "#" if !alphabet.is_own('#') => true,
            _ if is_extra && is_spaced => true,
            _ => {
                is_spaced && alphabet.look(first) == Look::Mark && !is_wordy(first)
                    || first == ">" && !alphabet.is_own('>')
            }
        })
    };
    let is_marbles = || {
        rows[0].text.starts_with('#')
            && !is_extra
            && alphabet.legend().is_none() | !rows.iter().any(|row| row.text.contains(['S', 'G']))
            && !rows.iter().any(|row| row.text.contains(['G', 'g']))
    };
    if !rows[0].text.starts_with('.')
        && rows.iter().all(is_mark)
        && (is_extra
            || rows.iter().all(|row| row.text.starts_with('#') == rows[0].text.starts_with('#')))
        && !is_marbles()
    {
        for row in rows {
            let second = row.cells(alphabet.legend()).nth(1).expect("it has two cells");
            *row = Row::new(&row.text[offset(row.text, second)..], row.layout);
        }
    }
}
