//! Gathers the rows outside lists into boards, by the lines on which they stand.

use unicode_width::UnicodeWidthStr;

use super::alphabet::Alphabet;
use super::phrase::{Candidate, JOINERS};
use super::scan::is_commented;
use super::{Group, extent};
use crate::fault::ErrorKind;
use crate::format::cells::Layout;
use crate::format::source::{Flaw, offset};
use crate::format::words::{
    CLOSERS, FIELD_ENDS, QUOTES, integer, is_punctuation, is_wordy, size, words,
};

/// What a line without rows is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Filler {
    Blank,
    /// The punctuation between two strings, or a rule between the rows of a table.
    Mute,
    Text,
}

pub(super) fn filler(line: &str) -> Filler {
    let line = line.trim();
    let is_rule = line.contains(['|', '+'])
        && line.contains(['-', '='])
        && line.chars().all(|it| "-=:+| ".contains(it));
    if matches!(line, "" | "#" | "//" | ">" | "*" | "--" | "%" | ";") {
        Filler::Blank
    } else if line.chars().all(|it| FIELD_ENDS.contains(&it))
        || ["```", "\"\"\"", "'''"].iter().any(|it| line.contains(it))
    {
        Filler::Text
    } else if is_rule || line.chars().all(|it| is_punctuation(it) || "+\\".contains(it)) {
        Filler::Mute
    } else {
        Filler::Text
    }
}

fn mark(word: &str) -> Option<char> {
    if word.contains(char::is_alphanumeric) { Some('w') } else { word.chars().next() }
}

/// What stands around a row on its line. It is decoration if all rows share it.
struct Frame<'a> {
    lead: &'a str,
    tail: &'a str,
}

impl<'a> Frame<'a> {
    fn of(text: &'a str, rows: &[Candidate<'_>]) -> Frame<'a> {
        let (start, end) = (extent(text, &rows[0]).start, extent(text, &rows[rows.len() - 1]).end);
        // Most rows have their line to themselves, which bytes tell at once.
        let reach = |bytes: &mut dyn Iterator<Item = u8>| {
            bytes.take(200).take_while(|&it| it != b'\n').count()
        };
        let (lead, tail) =
            (reach(&mut text[..start].bytes().rev()), reach(&mut text[end..].bytes()));
        Frame {
            lead: &text[text.ceil_char_boundary(start - lead)..start],
            tail: &text[end..text.floor_char_boundary(end + tail)],
        }
    }

    /// The marks of its lead, in which all words and numbers are alike.
    fn shape(&self) -> Vec<char> {
        let is_code = self.lead.ends_with(QUOTES);
        let lead = if is_code {
            self.lead.trim_end().rsplit(';').next().unwrap_or(self.lead)
        } else {
            self.lead
        };
        words(lead).filter(|&word| word != "+" || !is_code).filter_map(mark).collect()
    }

    /// Words follow the row, and nothing sets them off as a note.
    fn has_tail(&self) -> bool {
        self.tail
            .strip_prefix(' ')
            .is_some_and(|it| it.trim_start().starts_with(char::is_alphabetic))
    }

    fn is_worded(&self) -> bool {
        is_wordy(self.lead) || self.has_tail()
    }

    /// Why a row in the frame `next` cannot follow one in this. The first row may have a label.
    fn clash(&self, next: &Frame<'_>, is_first: bool, is_spaced: bool) -> Option<ErrorKind> {
        if [self.lead, self.tail, next.lead, next.tail].iter().all(|it| it.is_empty()) {
            return None;
        }
        let indent = |it: &Frame<'_>| {
            it.lead.chars().take_while(|it| is_spaced && FIELD_ENDS.contains(it)).count()
        };
        let (ours, theirs) = (self.shape(), next.shape());
        let is_label = self.lead.contains(|it: char| it.is_alphabetic() || ":=".contains(it))
            || self.lead.contains("/*")
            || self.lead.ends_with(QUOTES);
        if is_commented(self.lead) != is_commented(next.lead) {
            Some(ErrorKind::PartlyCommented)
        } else if next.lead.starts_with(QUOTES) && next.lead.contains('+') && is_wordy(next.lead) {
            Some(ErrorKind::RowInCode)
        } else if indent(self) != indent(next) {
            Some(ErrorKind::EmptyField)
        } else {
            let is_labelled =
                is_first && is_label && (ours.len() > theirs.len() || self.lead.contains("/*"));
            (self.has_tail() != next.has_tail() || ours != theirs && !is_labelled)
                .then_some(ErrorKind::TextBesideRow)
        }
    }
}

/// The blank lines between two rows, unless other text stands there.
fn gap(text: &str, one: &Candidate<'_>, next: &Candidate<'_>) -> Option<u64> {
    let between = &text[extent(text, one).end..extent(text, next).start];
    if between == "\n" {
        return (!one.ends && !next.begins).then_some(0);
    }
    let middle = between
        .split_once('\n')
        .and_then(|it| it.1.rsplit_once('\n'))
        .map(|it| it.0.split('\n').map(filler));
    let mut lines = middle.into_iter().flatten();
    lines
        .try_fold(0, |gap, line| {
            (line != Filler::Text).then_some(gap + u64::from(line == Filler::Blank))
        })
        .filter(|_| !one.ends && !next.begins)
}

/// Whether `row` is rather a size or a count, above `later` rows in a legend of digits.
fn is_header(text: &str, row: &Candidate<'_>, later: &[Candidate<'_>]) -> bool {
    let lines = Vec::from_iter(text[extent(text, row).start..].splitn(4, '\n').take(3));
    let number = |at: usize| {
        lines
            .get(at)
            .and_then(|line| integer(line.trim()))
            .filter(|_| !lines[at].starts_with('0'))
            .map(|it| it as usize)
    };
    let Some(width) = later
        .iter()
        .take(3)
        .map(|it| it.width)
        .max()
        .filter(|&it| it > row.width && !row.is_quoted && row.wraps == 0)
    else {
        return false;
    };
    let above =
        text[..extent(text, row).start].rsplit('\n').nth(1).and_then(|line| integer(line.trim()));
    match size(lines[0]) {
        Some(((rows, columns), _)) => [rows, columns].contains(&(width as u32)),
        None => {
            number(0).is_some()
                && ([number(0), number(1), above.map(|it| it as usize)].contains(&Some(width))
                    || lines.get(1).is_some_and(|it| size(it).is_some()))
        }
    }
}

pub(super) fn gather<'a>(
    text: &'a str,
    mut rows: Vec<Candidate<'a>>,
    alphabet: &Alphabet,
) -> Vec<Group<'a>> {
    if alphabet.has_digits {
        let mut is_row =
            Vec::from_iter((0..rows.len()).map(|at| !is_header(text, &rows[at], &rows[at + 1..])))
                .into_iter();
        rows.retain(|_| is_row.next() == Some(true));
    }
    let is_beside = |one: &Candidate<'_>, next: &Candidate<'_>| {
        let between = &text[extent(text, one).end..extent(text, next).start];
        !one.ends
            && !next.begins
            && !between.contains('\n')
            && words(between).all(|word| word == "+" || JOINERS.contains(&word))
    };
    let lines = Vec::from_iter(rows.chunk_by(is_beside));
    let gap = |one: &[Candidate<'_>], next: &[Candidate<'_>]| {
        let last = &one[one.len() - 1];
        let is_sentence = |row: &Candidate<'_>, line: &[Candidate<'_>]| {
            row.is_faint && Frame::of(text, line).is_worded()
        };
        let is_other = (is_sentence(last, one) || is_sentence(&next[0], next))
            && (last.width.abs_diff(next[0].width) > 1
                || last.row.is_letters() != next[0].row.is_letters())
            || one.len() > 1
                && next.len() > 1
                && !Frame::of(text, one).tail.trim_end().ends_with(',');
        gap(text, last, &next[0]).filter(|_| !is_other)
    };
    let runs = Vec::from_iter(lines.chunk_by(|one, next| gap(one, next) == Some(0)));
    let (mut groups, mut rest) = (Vec::new(), &runs[..]);
    while let [first, later @ ..] = rest {
        // Single rows at even distances are one board.
        let spacing = later
            .first()
            .and_then(|next| gap(first[first.len() - 1], next[0]))
            .filter(|_| !alphabet.is_own(' '));
        let is_even = |pair: &&[&[&[Candidate<'_>]]]| match **pair {
            [&[one @ [_]], &[next @ [_]]] => {
                spacing.is_some() && gap(one, next).is_some_and(|gap| Some(gap) <= spacing)
            }
            _ => false,
        };
        let count = 1 + rest.windows(2).take_while(is_even).count();
        let lines = rest[..count].concat();
        let spacing = spacing.filter(|_| count > 1).unwrap_or(0);
        let has_start = |line: &&[Candidate<'a>]| matches!(line, [one] if one.row.cells(None).any(|cell| alphabet.is_piece(cell, true)) && (spacing > 0 || one.is_quoted));
        // Unless each is a board of its own.
        let is_whole = |line: &&[Candidate<'a>]| {
            alphabet.legend().is_some() || line[0].row.text.contains(['G', 'O', 'g', 'o'])
        };
        match lines.iter().all(has_start) && lines.iter().any(is_whole) {
            true => groups.extend(lines.chunks(1).map(|line| group(text, line, 0, alphabet))),
            false => groups.push(group(text, &lines, spacing, alphabet)),
        }
        rest = &rest[count..];
    }
    groups
}

fn group<'a>(
    text: &'a str,
    lines: &[&[Candidate<'a>]],
    spacing: u64,
    alphabet: &Alphabet,
) -> Group<'a> {
    let rows = lines.concat();
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    let span = extent(text, &first).start..extent(text, &last).end;
    let is_spaced = first.row.layout == Layout::Spaced;
    let clash = lines.windows(2).enumerate().find_map(|(at, pair)| {
        let kind = Frame::of(text, pair[0]).clash(&Frame::of(text, pair[1]), at == 0, is_spaced)?;
        Some((pair[1][0].row.text, kind))
    });
    let frames = [Frame::of(text, lines[0]), Frame::of(text, lines[lines.len() - 1])];
    let closer = frames[1].tail.trim_start_matches(QUOTES).trim_start();
    let is_unopened =
        last.is_quoted && last.wraps == 0 && !last.is_loose && closer.starts_with(CLOSERS[0]);
    let unopened = is_unopened.then_some((closer, ErrorKind::UnopenedList));
    // In a spreadsheet without floor, that was left empty.
    let has_margin =
        frames.iter().any(|it| it.lead.ends_with(FIELD_ENDS) || it.tail.starts_with(FIELD_ENDS));
    let is_sheet =
        (is_spaced || first.width == 1) && !first.is_quoted && first.wraps == 0 && has_margin;
    let empty =
        (is_sheet && rows.iter().all(|it| alphabet.ground(it.row.text) == 0) && !alphabet.is_wide)
            .then_some((first.row.text, ErrorKind::EmptyField));
    let spacings = if rows.len() == 1 { 0..=1 } else { spacing..=spacing };
    let above = text[..span.start].rsplit('\n').skip(1);
    let beside =
        [neighbour(above, &spacings), neighbour(text[span.end..].split('\n').skip(1), &spacings)];
    let lead = &frames[1].shape();
    let strays = beside
        .into_iter()
        .flatten()
        .filter(|_| !first.is_faint || rows.len() > 1 || !frames[0].is_worded());
    let stray = strays
        .into_iter()
        .find_map(|line| damaged_row(text, line, last.width.max(first.width), lead, alphabet));
    Group {
        rows,
        span,
        is_list: false,
        spacing,
        flaw: clash.or(unopened).or(stray).or(empty),
        places: Default::default(),
    }
}

/// The first of `lines` that has text, if it stands where one more row would.
fn neighbour<'a>(
    lines: impl Iterator<Item = &'a str>,
    spacings: &std::ops::RangeInclusive<u64>,
) -> Option<&'a str> {
    let mut lines = lines.take(8).filter(|line| filler(line) != Filler::Mute);
    (0..)
        .zip(&mut lines)
        .find(|it| filler(it.1) == Filler::Text)
        .filter(|it| it.0 == 0 || spacings.contains(&it.0))
        .map(|it| it.1)
}

/// A line that looks like one more row of this `width`, behind a lead of this `shape`, is one.
fn damaged_row<'a>(
    text: &'a str,
    line: &'a str,
    width: usize,
    shape: &[char],
    alphabet: &Alphabet,
) -> Option<Flaw<'a>> {
    let lead = shape.len();
    let start =
        line.len() - line.trim_start_matches(|it| is_punctuation(it) || "#-".contains(it)).len();
    let end = [" //", " <-", " # ", " (", " | ", " */", ".split"]
        .iter()
        .filter_map(|note| line[start..].find(note))
        .min()
        .filter(|_| !line.contains('|') || lead > 0 || line.matches('|').count() < 3);
    let line = Some(&line[..end.map_or(line.len(), |end| start + end)])
        .filter(|it| it.len() < 8 * width + 400 && size(it).is_none())?;
    let all = Vec::from_iter(words(line));
    // Scraps of ground, in the very frame of a row.
    let is_ground = |word: &&str| {
        alphabet.ground(word) == word.chars().count()
            && *word != "#"
            && !word.starts_with(char::is_numeric)
    };
    if all.len() > lead
        && all[..lead].iter().filter_map(|word| mark(word)).eq(shape.iter().copied())
        && all[lead..].iter().all(is_ground)
    {
        return Some((all[lead], ErrorKind::TextBesideRow));
    }
    let narrow = all.iter().rev().take_while(|word| word.chars().count() == 1).count();
    let (before, cells) = all.split_at(all.len().checked_sub(if narrow > 1 {
        narrow.min(width.max(2))
    } else {
        1
    })?);
    let word = cells.concat();
    let own = word.chars().count();
    let foreign = line[offset(line, cells[0])..]
        .char_indices()
        .find(|it| !alphabet.is_cell(it.1) && !is_punctuation(it.1));
    let known = word.chars().filter(|&it| alphabet.is_cell(it)).count();
    let is_alike = own == width
        || word.width() == width
        || own.abs_diff(width) <= 1 + width / 4 && 2 * known + 1 >= own && known > 0;
    let is_labelled =
        line[..offset(line, cells[0])].trim_end().ends_with([':', '=', ']', '"', '\''])
            && alphabet.ground(&word) > 0
            && !word.starts_with(char::is_numeric) | (own == width);
    // A rule that stands twice, or parts documents, is meant as one.
    let is_rule = word.chars().all(|it| word.starts_with(it) && "-=~*_―ㅡ".contains(it))
        && (word == "---"
            || text.matches(&format!("{word}\n")).take(2).count()
                + usize::from(text.ends_with(&word))
                > 1
            || is_between_rows(text, line, alphabet));
    let is_row = is_alike
        && (matches!(before, [] | ["*"]) || before.len() == lead || is_labelled)
        && !is_rule
        && !alphabet.is_title(word.trim_end_matches([':', '=']))
        && !word.contains(':');
    let (at, letter) = foreign.unwrap_or((0, word.chars().next()?));
    let kind = match foreign {
        Some(_) if alphabet.legend().is_some() => ErrorKind::NoRole { text: letter.into() },
        Some(_) => ErrorKind::DamagedRow { letter },
        None => ErrorKind::TextBesideRow,
    };
    (is_row
        && (foreign.is_some()
            || !alphabet.holds_row(line)
            || word == "..." && !line.contains(QUOTES)
            || !before.is_empty() && known == own && own == width))
        .then(|| (&line[offset(line, cells[0]) + at..], kind))
}

fn is_between_rows(text: &str, line: &str, alphabet: &Alphabet) -> bool {
    let (above, below) = text.split_at(offset(text, line));
    [above.rsplit('\n').nth(1), below.split('\n').nth(1)]
        .iter()
        .all(|it| it.is_some_and(|it| alphabet.holds_row(it)))
}
