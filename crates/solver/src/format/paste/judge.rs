//! Decides what a candidate is. Each rule of `docs/formats.md` is one predicate here.

use super::candidate::{Candidate, Outline};
use super::stray::Stray;
use super::words::{self, EITHER, FAMILIES};
use crate::families::Puzzle;
use crate::fault::{BoardError, ErrorKind};
use crate::format::entry::Entry;
use crate::format::error::{Advice, ReadError};
use crate::grid::Rows;
use crate::marbles;
use crate::single;

/// Parts of one board lie at most so many lines apart.
const REACH: u64 = 6;

pub(in crate::format) struct Verdict {
    /// `None` for ordinary strings and words.
    pub(in crate::format) result: Option<Result<Entry, ReadError>>,
    /// If not, it counts only in an input that holds nothing better.
    pub(in crate::format) is_firm: bool,
    pub(in crate::format) is_in_code: bool,
    /// The line on which an earlier board begins that may be only a part, and why.
    pub(in crate::format) retracts: Option<(u64, ReadError)>,
}

pub(in crate::format) fn judge(candidate: Candidate) -> Verdict {
    let (is_board, is_in_code) = (is_rows(&candidate), candidate.is_in_code);
    let before = candidate.before.filter(|_| is_board);
    let kind = match before {
        Some(before) if is_torn_off(&candidate.outline(), &before) => Some(ErrorKind::GapInBoard),
        _ => is_ambiguously_spaced(&candidate).then_some(ErrorKind::AmbiguousGap),
    };
    let retracts =
        before.zip(kind).map(|(it, kind)| (it.first_line, candidate.start().error(kind)));
    let is_firm = is_meant(&candidate);
    Verdict { result: is_board.then(|| read(candidate)), is_firm, is_in_code, retracts }
}

/// The board of plain `rows`, or the rows again if anything about them needs judging.
#[inline(always)]
#[expect(clippy::result_large_err, reason = "it is inlined, and the rows stay where they are")]
pub(super) fn plain(rows: Rows) -> Result<Puzzle, Rows> {
    let is_marbles = !rows.fits(&EITHER, &single::LEGEND);
    if is_marbles && !rows.fits(&EITHER, &marbles::LEGEND) {
        return Err(rows);
    }
    Ok(puzzle(rows, is_marbles).expect("the rows fit"))
}

#[inline(always)]
fn puzzle(rows: Rows, is_marbles: bool) -> Result<Puzzle, BoardError> {
    match is_marbles {
        true => marbles::Board::from_packed(rows, &EITHER).map(Puzzle::Marbles),
        false => single::Board::from_packed(rows, &EITHER).map(Puzzle::Single),
    }
}

fn read(mut candidate: Candidate) -> Result<Entry, ReadError> {
    let (start, outline, width) = (candidate.start(), candidate.outline(), candidate.rows.width());
    candidate.header.take_if(|header| header.is_remote && header.columns != width as u64);
    let before = candidate.before.filter(|_| candidate.header.is_none());
    if is_in_another_alphabet(&candidate) {
        return Err(start.error(ErrorKind::OtherAlphabet));
    } else if let Some(flaw) = candidate.flaw.take() {
        return Err(flaw);
    } else if let Some(stray) = damaged_row(&candidate) {
        return Err(stray.mark.error(ErrorKind::DamagedRow { letter: stray.foreign }));
    } else if let Some(mark) = candidate.empty_cell.as_ref().filter(|_| !candidate.has_ground) {
        return Err(mark.error(ErrorKind::EmptyField));
    } else if is_ambiguously_spaced(&candidate) {
        return Err(start.error(ErrorKind::AmbiguousGap));
    }
    let shift = u32::from(is_behind_hashes(&candidate));
    let is_marbles = candidate.is_marbles();
    let rows = match shift {
        0 => std::mem::take(&mut candidate.rows),
        _ => Rows::from_lines(&EITHER, candidate.text.chunks(width).map(|row| &row[1..])),
    };
    let is_marbles = is_marbles && (shift == 0 || !rows.has(&EITHER, b'G'));
    let puzzle = puzzle(rows, is_marbles).map_err(|error| {
        let cell =
            error.cell().map(|cell| crate::geometry::Cell::new(cell.row, cell.column + shift));
        let located = candidate.place(cell).board_error(&error);
        let is_part =
            cell.is_none() && before.is_some_and(|it| is_near(&it, &outline) && it.width == width);
        if is_part { located.advising(Advice::CloseTheGap) } else { located }
    })?;
    let size = puzzle.size();
    match candidate.header {
        Some(header)
            if (header.rows, header.columns) != (size.rows.into(), size.columns.into()) =>
        {
            let (rows, columns) = (header.rows, header.columns);
            Err(header.mark.error(ErrorKind::SizeMismatch { rows, columns, size }))
        }
        _ if before.is_some_and(|before| is_torn_off(&before, &outline)) => {
            Err(start.error(ErrorKind::GapInBoard))
        }
        _ => Ok(Entry::new(puzzle, start.line)),
    }
}

/// Whether a size or a list's brackets say that this is a board, whatever it holds.
fn is_declared(it: &Candidate) -> bool {
    it.header.as_ref().is_some_and(|header| !header.is_remote) || (it.is_list && !it.is_in_code)
}

fn is_among_words(it: &Candidate) -> bool {
    it.frame.is_worded || it.frame.has_tail
}

/// Whether this can be a board or a part of one, rather than ordinary strings or words.
pub(super) fn is_rows(it: &Candidate) -> bool {
    let is_cells = it.has_ground || (it.rows.is_clean() && it.rows.width() > 0);
    // `'R'` here and `'G'` there, or a legend.
    let is_letters = it.rows.cells() == it.rows.count()
        && (is_among_words(it) || (it.is_in_code && !it.is_list));
    let is_abbreviation = !it.has_ground
        && is_among_words(it)
        && !(it.frame.is_label && it.is_complete())
        && it.rows.count() == 1;
    is_declared(it) || (is_cells && !is_letters && !is_abbreviation)
}

/// Whether this is surely meant as a board, unlike code or a sentence that only names the letters.
fn is_meant(it: &Candidate) -> bool {
    let (rows, has_piece) = (&it.rows, it.pieces().contains(&true));
    if is_declared(it) {
        true
    } else if rows.count() == 1 && !it.has_ground && (it.is_spaced || is_among_words(it)) {
        false
    } else if is_among_words(it) {
        has_piece && (rows.count() > 1 || (it.frame.is_label && it.is_complete()))
    } else if it.is_in_code && (rows.width() == 1 || (rows.count() == 1 && !it.is_list)) {
        // Code names each letter once. A board of any interest repeats its floor.
        it.is_complete()
            && (rows.cells() > 7 || it.text.iter().filter(|&&cell| cell == b'.').count() > 1)
    } else {
        it.is_complete() || rows.count() > 1 || (it.has_ground && has_piece)
    }
}

/// How a run stands to the one before it.
pub(super) enum Relation {
    None,
    NextRow,
    /// It would be the next row, but for a piece that both have.
    Rival,
}

/// Single rows at even distances are one board.
pub(super) fn relation(held: &Candidate, next: &Candidate, gap: u32) -> Relation {
    let is_even = held.spacing.map_or(held.is_one_row(), |spacing| gap <= spacing);
    let width = if held.spacing.is_none() { held.rows.cells() as usize } else { held.rows.width() };
    let widths = [width, next.rows.cells() as usize];
    let is_unrelated = held.frame.is_unrelated(&next.frame, widths)
        || (widths[0] != widths[1] && !(is_rows(held) && is_rows(next)));
    if !is_even || !next.is_one_row() || next.header.is_some() || is_unrelated {
        return Relation::None;
    }
    let repeats_piece =
        held.pieces().iter().zip(next.pieces()).any(|(&ours, theirs)| ours && theirs);
    let is_whole = next.is_complete() || (held.is_complete() && !held.is_quoted);
    match repeats_piece && is_whole && held.spacing.is_none() {
        false => Relation::NextRow,
        true if widths[0] == widths[1] => Relation::Rival,
        true => Relation::None,
    }
}

/// Whether its rows are spaced like the one-row board above it, which may so be its first row.
fn is_ambiguously_spaced(it: &Candidate) -> bool {
    it.spacing.is_some() && it.split_at == it.spacing
}

fn is_near(one: &Outline, other: &Outline) -> bool {
    // Three dots at some distance are more likely an ellipsis.
    let reach = if one.cells.min(other.cells) <= 3 { 3 } else { REACH };
    distance(one, other) <= reach
}

/// How many lines the later begins after the earlier ends.
fn distance(one: &Outline, other: &Outline) -> u64 {
    one.first_line.max(other.first_line).saturating_sub(one.last_line.min(other.last_line))
}

/// Whether `part`, which has no piece and so is no board, may be rows of the `board` near it.
fn is_torn_off(part: &Outline, board: &Outline) -> bool {
    let slack = usize::from(part.is_solid);
    let fits = [part.width, part.cells as usize].iter().any(|it| it.abs_diff(board.width) <= slack);
    let touches = part.is_solid && distance(part, board) <= 1 + u64::from(board.spacing);
    !part.has_piece
        && board.has_piece
        && (touches || fits && is_near(part, board))
        && !(part.is_data && board.is_data)
}

/// A line that looks like a row is one.
pub(super) fn is_damaged_row(it: &Candidate, stray: &Stray) -> bool {
    stray.looks_like_row(it.rows.width(), it.frame.lead, it.is_marbles())
}

/// Such a line above or below the rows, unless two ruled lines enclose them.
fn damaged_row(it: &Candidate) -> Option<&Stray> {
    let is_beside = |gap: u32| {
        !it.is_list && (gap == 0 || Some(gap) == it.spacing || (gap == 1 && it.rows.count() == 1))
    };
    let above =
        it.above.as_ref().filter(|(stray, gap)| is_beside(*gap) && is_damaged_row(it, stray));
    match (above.map(|above| &*above.0), it.below.as_deref()) {
        (Some(above), Some(below)) if above.is_rule && below.is_rule => None,
        (above, below) => above.or(below),
    }
}

/// Whether so much is foreign that no single cell is to blame: two letters where the pieces are
/// missing, or one that is used throughout.
fn is_in_another_alphabet(it: &Candidate) -> bool {
    let has_piece = it.pieces().contains(&true);
    if !has_piece && it.below.as_ref().is_some_and(|stray| !stray.is_rule) {
        return true;
    } else if it.rows.is_ragged()
        || (it.rows.is_clean() && !(it.has(b'#') && it.has(b'G')))
        || is_behind_hashes(it)
    {
        return false;
    }
    let cells = FAMILIES[usize::from(it.is_marbles())];
    let text = String::from_utf8_lossy(&it.text).to_ascii_uppercase();
    let is_foreign =
        |&(_, letter): &(usize, char)| !letter.is_ascii() || !cells.contains(&(letter as u8));
    let foreign = Vec::from_iter(text.chars().enumerate().filter(is_foreign).take(1 << 10));
    let mut strays = it.below.iter().chain(it.above.iter().map(|above| &above.0));
    if strays.any(|stray| foreign.iter().any(|it| it.1 == stray.foreign)) && foreign.len() > 1 {
        return true;
    }
    let [first, .., last] = foreign[..] else { return false };
    let is_spread = first.0 / it.rows.width().max(1) != last.0 / it.rows.width().max(1);
    (is_spread && foreign.len() > 2) || (!has_piece && foreign.iter().any(|it| it.1 != first.1))
}

/// Whether the `#` that begins every row is a comment mark, since it cannot be a wall.
fn is_behind_hashes(it: &Candidate) -> bool {
    let width = it.rows.width();
    let is_extra =
        it.is_spaced && it.header.as_ref().is_some_and(|it| it.columns + 1 == width as u64);
    it.has(b'#')
        && (it.has(b'G') || !it.is_marbles() || is_extra)
        && it.is_kept()
        && !it.rows.is_ragged()
        && words::width(&it.text) == it.text.len()
        && it.text.iter().step_by(width).all(|&cell| cell == b'#')
}
