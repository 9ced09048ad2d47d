//! Packs rows of letters into bits, before it is known which family they belong to.

use super::simd::{Cpu, dispatch};
use super::{BoardError, Cell, MAX_CELLS, Plane, Size};
use crate::words::plural;

/// Something whose first place on a board is worth remembering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    Red,
    Goal,
    Blue,
    Hole,
    /// A `D`. The four numbers before it stand for each piece's second appearance.
    Obstacle = 2 * SECOND as isize,
    /// A `#` that does not begin its row.
    Wall,
    /// A `#` that begins its row, and so may be a comment mark.
    Hash,
    Unknown,
    Ragged,
}

const NOTES: usize = Note::Ragged as usize + 1;

/// The letter behind each note up to [`Note::Hash`].
const LETTERS: &[u8; Note::Unknown as usize] = b"RGBORGBOD##";

/// How far a piece's second note lies from its first.
const SECOND: usize = 4;

/// The letters of one family's boards.
pub(crate) struct Alphabet<const N: usize> {
    pub(crate) wall: u8,
    /// What must appear exactly once, and its name.
    pub(crate) pieces: [(Note, &'static str); N],
    pub(crate) legend: &'static str,
}

/// Rows of letters on their way to becoming a board.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rows {
    plane: Plane,
    notes: [Option<Cell>; NOTES],
    /// The notes that the latest row added, a bit each.
    fresh: u16,
    /// The letter that the vector path takes for an obstacle: `.` until one is seen, 0 with no rows.
    wall: u8,
    /// Rows pushed, those too ragged or too many to keep included.
    count: u64,
    cells: u64,
    width: usize,
    hashes: u64,
    unknown: char,
    /// The width of the first ragged row, and how many rows have it.
    ragged: (usize, u64),
}

impl Rows {
    pub(crate) fn from_lines(lines: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Rows {
        let mut rows = Rows::default();
        let mut lines = lines.into_iter();
        dispatch(
            #[inline(always)]
            |cpu| {
                while !rows.is_too_large()
                    && let Some(line) = lines.next()
                {
                    if !rows.push_plain(cpu, line.as_ref()) {
                        rows.push(line.as_ref());
                    }
                }
            },
        );
        rows
    }

    pub(crate) fn count(&self) -> u64 {
        self.count
    }

    /// The width of the first row.
    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn cells(&self) -> u64 {
        self.cells
    }

    fn is_too_large(&self) -> bool {
        self.cells > MAX_CELLS
    }

    pub(crate) fn note(&self, note: Note) -> Option<Cell> {
        self.notes[note as usize]
    }

    pub(crate) fn has(&self, note: Note) -> bool {
        self.note(note).is_some()
    }

    /// The cells that the latest [`Rows::push`] took note of.
    pub(crate) fn fresh_notes(&self) -> impl Iterator<Item = Cell> {
        let rest = |bits: &u16| Some(bits & bits.wrapping_sub(1));
        std::iter::successors(Some(self.fresh), rest)
            .take_while(|&bits| bits != 0)
            .filter_map(|bits| self.notes[bits.trailing_zeros() as usize])
    }

    /// Adds `row` if it has the right width and holds only floor and obstacles, as most rows do.
    #[inline(always)]
    pub(crate) fn push_plain(&mut self, cpu: Cpu, row: &[u8]) -> bool {
        let cells = self.cells + row.len() as u64;
        if row.len() != self.width || self.wall == 0 || cells > MAX_CELLS || self.has(Note::Ragged)
        {
            return false;
        }
        let mut others = 0;
        pack(cpu, row, self.wall, self.plane.next_line(), |_, mask| {
            others |= mask;
            0
        });
        if others == 0 {
            self.hashes += u64::from(row[0] == b'#');
            self.plane.lines += 1;
            self.count += 1;
            self.cells = cells;
        }
        others == 0
    }

    /// Adds any row, taking note of its pieces and faults.
    pub(crate) fn push(&mut self, row: &[u8]) {
        let width =
            if row.is_ascii() { row.len() } else { String::from_utf8_lossy(row).chars().count() };
        let line = self.count as u32;
        self.fresh = 0;
        self.count += 1;
        self.cells += width.max(1) as u64;
        if self.is_too_large() {
            self.plane = Plane::default();
            return;
        }
        if line == 0 {
            (self.width, self.plane) = (width, Plane::new(width as u32));
            self.wall = if width == 0 { 0 } else { b'.' };
        }
        if row.first() == Some(&b'#') {
            self.hashes += 1;
            self.read_letter(row, Cell::new(line, 0));
        }
        if width != self.width
            && self.take_note(Note::Ragged as usize, Cell::new(line, width.min(self.width) as u32))
        {
            self.ragged = (width, 0);
        }
        self.ragged.1 += u64::from(width == self.ragged.0);
        if self.has(Note::Ragged) || width != row.len() {
            // These rows will never be solved, so only their letters matter.
            for column in (0..row.len()).filter(|&column| row[column] != b'.') {
                self.read_letter(row, Cell::new(line, column as u32));
            }
            return;
        }
        if self.wall == b'.'
            && let Some(column) =
                memchr::memchr2_iter(b'D', b'#', row).find(|&at| at > 0 || row[0] == b'D')
        {
            self.wall = row[column];
            self.read_letter(row, Cell::new(line, column as u32));
        }
        let mut plane = std::mem::take(&mut self.plane);
        dispatch(
            #[inline(always)]
            |cpu| {
                pack(cpu, row, self.wall, plane.next_line(), |start, mut others| {
                    let mut open = 0;
                    while others != 0 {
                        let bit = others.trailing_zeros();
                        open |=
                            u32::from(self.read_letter(row, Cell::new(line, start as u32 + bit)))
                                << bit;
                        others &= others - 1;
                    }
                    open
                });
            },
        );
        plane.lines += 1;
        self.plane = plane;
    }

    /// Takes note of the letter on `cell`, and tells whether a piece can stand there.
    fn read_letter(&mut self, row: &[u8], cell: Cell) -> bool {
        let rest = &row[cell.column as usize..];
        let note = match rest[0].to_ascii_uppercase() {
            b'#' if cell.column == 0 => Note::Hash as usize,
            letter => memchr::memchr(letter, LETTERS).unwrap_or(Note::Unknown as usize),
        };
        let is_first = self.take_note(note, cell);
        if note < SECOND && !is_first {
            self.take_note(note + SECOND, cell);
        } else if note == Note::Unknown as usize && is_first {
            self.unknown =
                String::from_utf8_lossy(&rest[..rest.len().min(4)]).chars().next().unwrap_or('?');
        }
        note < SECOND
    }

    fn take_note(&mut self, note: usize, cell: Cell) -> bool {
        let is_first = self.notes[note].is_none();
        if is_first {
            self.notes[note] = Some(cell);
            self.fresh |= 1 << note;
        }
        is_first
    }

    /// Whether every row begins with `#`.
    pub(crate) fn is_hashed(&self) -> bool {
        self.hashes == self.count
    }

    /// The packed rows as letters again, one after the other.
    pub(crate) fn letters(&self) -> Vec<u8> {
        let size = Size::new(self.plane.lines, self.plane.length);
        let wall = if self.has(Note::Obstacle) { b'D' } else { b'#' };
        let letter =
            |cell: Cell| if self.plane.is_blocked(cell.row, cell.column) { wall } else { b'.' };
        let mut letters: Vec<u8> = size.cells().map(letter).collect();
        letters.resize(self.count as usize * self.width, b'.');
        for (note, cell) in self.notes.iter().enumerate().take(Note::Ragged as usize) {
            if let Some(cell) = cell.filter(|&cell| size.index(cell) < letters.len()) {
                letters[size.index(cell)] =
                    LETTERS.get(note).copied().unwrap_or(self.unknown as u8);
            }
        }
        letters
    }

    /// These rows without the `#` that begins each. Rows with a fault stay as they are.
    pub(crate) fn without_hashes<const N: usize>(mut self, alphabet: &Alphabet<N>) -> Rows {
        self.notes[Note::Hash as usize] = None;
        if self.check(alphabet).is_err() {
            return self;
        }
        Rows::from_lines(self.letters().chunks(self.width).map(|row| &row[1..]))
    }

    /// The obstacles, and the cell of each of the alphabet's pieces.
    pub(crate) fn finish<const N: usize>(
        self,
        alphabet: &Alphabet<N>,
    ) -> Result<(Plane, [Cell; N]), BoardError> {
        self.check(alphabet).map(|cells| (self.plane, cells))
    }

    fn check<const N: usize>(&self, alphabet: &Alphabet<N>) -> Result<[Cell; N], BoardError> {
        if self.is_too_large() {
            return Err(BoardError::too_large());
        }
        let piece = |note: usize| alphabet.pieces.iter().find(|piece| piece.0 as usize == note);
        let is_fault =
            |note: usize| piece(note).is_none() && LETTERS.get(note) != Some(&alphabet.wall);
        // In one row, a wrong letter explains a wrong length, so it comes first.
        let faults = (0..NOTES)
            .filter_map(|note| Some((note, self.notes[note].filter(|_| is_fault(note))?)));
        let first = faults
            .min_by_key(|&(note, cell)| (cell.row, note != Note::Unknown as usize, cell.column));
        if let Some((note, cell)) = first {
            let letter = LETTERS.get(note).map_or(self.unknown, |&letter| char::from(letter));
            return Err(match note.checked_sub(SECOND).and_then(piece) {
                _ if note == Note::Ragged as usize => self.ragged_error(cell),
                Some((_, name)) => BoardError::new(
                    format!("a second {name} `{letter}`"),
                    format!("keep one `{letter}`, and put a blank line between boards"),
                )
                .at(cell),
                None => BoardError::new(
                    format!("unknown cell `{}`", letter.escape_debug()),
                    alphabet.legend,
                )
                .at(cell),
            });
        }
        let mut cells = [Cell::new(0, 0); N];
        for (cell, &(note, name)) in cells.iter_mut().zip(&alphabet.pieces) {
            let letter = char::from(LETTERS[note as usize]);
            *cell = self.note(note).ok_or_else(|| {
                BoardError::new(
                    format!("the board has no {name} `{letter}`"),
                    format!("write `{letter}` on one cell"),
                )
            })?;
        }
        Ok(cells)
    }

    /// The fault of rows that were meant as the cells of one row.
    pub(crate) fn stray_cell_error(&self) -> BoardError {
        match self.has(Note::Unknown) {
            true => BoardError::new(
                format!("unknown cell `{}`", self.unknown.escape_debug()),
                "write `.` for floor",
            ),
            false => BoardError::new(
                "this cell is not one character",
                "write one character for each cell",
            ),
        }
    }

    /// Blames the first row when all the others agree with each other.
    fn ragged_error(&self, cell: Cell) -> BoardError {
        let (width, alike) = self.ragged;
        let (cell, found, wanted) = match alike >= 2 && alike == self.count - 1 {
            true => (Cell::new(0, cell.column), self.width, width),
            false => (cell, width, self.width),
        };
        let change = if found < wanted { "add" } else { "remove" };
        BoardError::new(
            format!("ragged row: its length is {found}, where other rows have {wanted}"),
            format!(
                "{change} {} here, so that all rows are equally long",
                plural(found.abs_diff(wanted), "cell")
            ),
        )
        .at(cell)
    }
}

/// Writes a 0 to `bits` for each `.` of `row` and a 1 for each `wall`. For each 32 letters that
/// hold anything else, `others` gets their offset and a mask, and returns those that count as floor.
#[inline(always)]
fn pack(
    cpu: Cpu,
    row: &[u8],
    wall: u8,
    bits: &mut [u8],
    mut others: impl FnMut(usize, u32) -> u32,
) {
    let (chunks, tail) = row.as_chunks::<32>();
    let bits = bits.as_chunks_mut::<4>().0;
    for (i, (chunk, out)) in chunks.iter().zip(&mut *bits).enumerate() {
        let mut open = cpu.equal(chunk, b'.');
        let rest = !(open | cpu.equal(chunk, wall));
        if rest != 0 {
            open |= others(32 * i, rest);
        }
        *out = (!open).to_le_bytes();
    }
    if !tail.is_empty() {
        let (mut open, walls) = match row.last_chunk() {
            Some(last) => (
                cpu.equal(last, b'.') >> (32 - tail.len()),
                cpu.equal(last, wall) >> (32 - tail.len()),
            ),
            None => tail.iter().rev().fold((0, 0), |(open, walls), &letter| {
                (open << 1 | u32::from(letter == b'.'), walls << 1 | u32::from(letter == wall))
            }),
        };
        let rest = !(open | walls) & !(!0 << tail.len());
        if rest != 0 {
            open |= others(32 * chunks.len(), rest);
        }
        bits[chunks.len()] = (!open).to_le_bytes();
    }
}
