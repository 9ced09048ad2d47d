//! Sends plain rows straight to the packer, as they come.
//!
//! It takes only boards about which the finder could have no doubt: whole ones in the judges'
//! letters, each perhaps under its size or as a list on one line, with nothing but blank lines between them.

use super::cells::{self, EITHER};
use super::entry::Entry;
use super::error::ReadError;
use super::passage::{Form, Found, Outline};
use super::words;
use crate::families::{Puzzle, single};
use crate::grid::simd::{Cpu, dispatch};
use crate::grid::{LOOKAHEAD, Rows};

/// The text of a longer run of rows is not kept for the finder, so it is judged here.
const LONGEST_KEPT: usize = 1 << 20;

pub(super) enum Halt {
    NeedsMore,
    /// What follows is for the finder.
    Doubt,
    /// The board that begins on this line.
    TooLarge(u64),
}

#[derive(Default)]
pub(super) struct Plain {
    /// The last board, which waits since what follows may state its answer or be a part of it.
    held: Option<Result<Entry, ReadError>>,
    /// Its lines and its width, and how it was written.
    held_rows: (u64, usize),
    held_form: Option<Form>,
    /// Rows that the text so far has not brought to an end.
    run: Option<Run>,
}

struct Run {
    rows: Rows,
    header: Option<(u32, u32)>,
    ending: &'static [u8],
    /// The line of its first row.
    line: u64,
    /// How much of the text it has taken.
    taken: usize,
}

impl Plain {
    pub(super) fn take_held(&mut self, line: u64) -> Option<Found> {
        let (count, width) = self.held_rows;
        let outline = Outline::of_plain(line + 1 - count..=line, width);
        Some(Found {
            outline: Some(outline),
            form: self.held_form.unwrap_or(Form::Other),
            ..Found::new(0..0, self.held.take()?)
        })
    }

    /// Takes boards from `text`, which begins on `line` and is moved past what is no longer needed.
    pub(super) fn skim(
        &mut self,
        text: &mut &[u8],
        line: &mut u64,
        out: &mut Vec<Result<Entry, ReadError>>,
    ) -> Halt {
        let first = out.len();
        out.extend(self.held.take());
        let halt = dispatch(
            #[inline(always)]
            |cpu| loop {
                if let Err(halt) = self.board(cpu, text, line, out) {
                    return halt;
                }
            },
        );
        self.held = (out.len() > first).then(|| out.pop()).flatten();
        halt
    }

    #[inline(always)]
    fn board(
        &mut self,
        cpu: Cpu,
        text: &mut &[u8],
        line: &mut u64,
        out: &mut Vec<Result<Entry, ReadError>>,
    ) -> Result<(), Halt> {
        if self.run.is_none()
            && let list @ [b'[', ..] | [b'\n', list @ ..] | [b'\r', b'\n', list @ ..] = *text
            && list.first() == Some(&b'[')
        {
            let (rows, length) = listed(list)?;
            (*line, *text) = (*line + u64::from(list.len() < text.len()), &list[length..]);
            (self.held_rows, self.held_form) = ((1, rows.width()), Some(Form::Data));
            out.push(Ok(Entry::new(cells::judges_board(rows).expect("they fit"), *line)));
            return Ok(());
        }
        if self.run.is_none()
            && let [b'\n', b'\n', rest @ ..] = *text
            && let Some(board) = rest.first_chunk().and_then(
                #[inline(always)]
                |it| single::Board::from_short_text(cpu, it),
            )
        {
            let (count, width) = (board.size().rows as usize, board.size().columns as usize);
            out.push(Ok(Entry::new(Puzzle::Single(board), *line + 2)));
            (*line, *text) = (*line + 1 + count as u64, &rest[count * (width + 1) - 1..]);
            (self.held_rows, self.held_form) = ((count as u64, width), None);
            return Ok(());
        }
        let mut run = match self.run.take() {
            Some(run) => run,
            None => Run::begin(cpu, text, *line)?,
        };
        if let Err(halt) = run.extend(cpu, text) {
            if run.is_long() {
                // The end of the last row stays.
                let gone = run.taken - run.ending.len();
                (*text, run.taken) = (&text[gone..], run.ending.len());
            }
            self.run = matches!(halt, Halt::NeedsMore).then_some(run);
            return Err(halt);
        }
        let (count, width, first) = (run.rows.count(), run.rows.width(), run.line);
        let is_headed =
            run.header.is_none_or(|size| (u64::from(size.0), size.1 as usize) == (count, width));
        let is_sure = count > 1 && width > 1 && is_headed && cells::fits(&run.rows);
        if !is_sure && !run.is_long() {
            return Err(Halt::Doubt);
        }
        (*text, *line) = (&text[run.taken - run.ending.len()..], first + count - 1);
        (self.held_rows, self.held_form) = ((count, width), run.header.map(|_| Form::Headed));
        if is_sure {
            out.push(Ok(Entry::new(cells::judges_board(run.rows).expect("they fit"), first)));
            return Ok(());
        }
        let board = cells::judges_board(run.rows).map_err(|error| {
            let cell = error.cell();
            let (row, column) = cell.map_or((0, 0), |cell| (cell.row, cell.column));
            ReadError::new(error.into(), (first + u64::from(row), column.into()), "", 0)
                .on_cell(cell)
        });
        let board = board.and_then(|puzzle| match run.header.filter(|_| !is_headed) {
            Some(stated) => {
                Err(ReadError::new(cells::mismatch(stated, puzzle.size()), (first, 0), "", 0))
            }
            None => Ok(Entry::new(puzzle, first)),
        });
        out.push(board);
        Ok(())
    }
}

/// The rows of the line that `text` begins with, if that is a list as JSON has it, and its length.
fn listed(text: &[u8]) -> Result<(Rows, usize), Halt> {
    let start = &text[..text.len().min(LONGEST_KEPT)];
    let length = memchr::memchr3(b']', b'\n', b'\r', start).map_or(start.len(), |end| end + 1);
    match (start, start.get(length)) {
        ([_, b'"', ..], Some(b'\n' | b'\r')) => {}
        ([_] | [_, b'"', ..], None) if length < LONGEST_KEPT => return Err(Halt::NeedsMore),
        _ => return Err(Halt::Doubt),
    }
    let inner = text[2..length].strip_suffix(b"\"]").ok_or(Halt::Doubt)?;
    let width = memchr::memchr(b'"', inner).unwrap_or(inner.len());
    let between: &[u8] = if inner[width..].starts_with(b"\", ") { b"\", \"" } else { b"\",\"" };
    let items = inner.chunks(width + between.len());
    let is_even = (inner.len() + between.len()).is_multiple_of(width + between.len())
        && items.clone().all(|it| it.len() == width || it.ends_with(between));
    let rows = is_even.then(|| Rows::from_lines(&EITHER, items.map(|it| &it[..width])));
    Ok((rows.filter(cells::fits).ok_or(Halt::Doubt)?, length))
}

/// The length of the line that `text` begins with, once enough has come to pack it.
#[inline(always)]
fn line_length(cpu: Cpu, text: &[u8], longest: usize) -> Result<usize, Halt> {
    let start = text.first_chunk::<32>().ok_or(Halt::NeedsMore)?;
    let length = match cpu.equal(start, b'\n') | cpu.equal(start, b'\r') {
        0 => memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len()),
        ends => ends.trailing_zeros() as usize,
    };
    match length {
        _ if length > longest => Err(Halt::Doubt),
        _ if text.len() < length + LOOKAHEAD => Err(Halt::NeedsMore),
        _ => Ok(length),
    }
}

impl Run {
    /// Passes blank lines and a size.
    #[inline(always)]
    fn begin(cpu: Cpu, text: &[u8], mut line: u64) -> Result<Run, Halt> {
        let (mut taken, mut header) = (0, None);
        for _ in 0..64 {
            let rest = &text[taken..];
            if rest.first() == Some(&b'\n') {
                (taken, line) = (taken + 1, line + 1);
                continue;
            } else if !matches!(
                rest,
                [] | [
                    b'.' | b'#' | b'D' | b'R' | b'G' | b'B' | b'O' | b'\n' | b'\r' | b'1'..=b'9',
                    ..
                ]
            ) {
                break;
            }
            let length = line_length(cpu, rest, LONGEST_KEPT)?;
            let ending: &[u8] =
                if matches!(rest[length..], [b'\r', b'\n', ..]) { b"\r\n" } else { b"\n" };
            match rest[0] {
                _ if rest[length] != ending[0] => break,
                b'1'..=b'9' if header.is_none() => {
                    let numbers = str::from_utf8(&rest[..length])
                        .ok()
                        .filter(|it| it.bytes().all(|it| it == b' ' || it.is_ascii_digit()));
                    header = Some(numbers.and_then(words::pair).ok_or(Halt::Doubt)?);
                }
                b'\n' | b'\r' => {}
                _ => {
                    return Ok(Run {
                        rows: Rows::of_width(&EITHER, length),
                        header,
                        ending,
                        line,
                        taken,
                    });
                }
            }
            (taken, line) = (taken + length + ending.len(), line + 1);
        }
        Err(Halt::Doubt)
    }

    fn is_long(&self) -> bool {
        self.rows.cells() + self.rows.count() > LONGEST_KEPT as u64
    }

    /// Packs rows up to a line that surely ends them.
    #[inline(always)]
    fn extend(&mut self, cpu: Cpu, text: &[u8]) -> Result<(), Halt> {
        loop {
            self.taken += self.rows.extend_text(cpu, &EITHER, &text[self.taken..], self.ending);
            let (rest, width) = (&text[self.taken..], self.rows.width());
            if self.rows.is_too_large() {
                return Err(Halt::TooLarge(self.line));
            } else if matches!(rest, [b'\n', ..] | [b'\r', b'\n', ..])
                || self.header.is_some() && matches!(rest, [b'1'..=b'9', b' ' | b'0'..=b'9', ..])
            {
                return Ok(());
            }
            let length = match line_length(cpu, rest, 2 * width + 1) {
                Err(Halt::Doubt) if self.is_long() => return Ok(()),
                length => length?,
            };
            if !self.is_long() {
                return Err(Halt::Doubt);
            } else if length.abs_diff(width) > 1 + width / 4
                || !rest[length..].starts_with(self.ending)
            {
                return Ok(());
            }
            self.rows.push(&EITHER, rest[..length].trim_ascii_end());
            self.taken += length + self.ending.len();
        }
    }
}
