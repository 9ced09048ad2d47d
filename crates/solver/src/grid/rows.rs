//! Packs rows of letters into bits, and remembers where each letter first appears.

use super::alphabet::{Alphabet, PieceLetters};
use super::pack::{Layout, classify, pack, pack_lines, pack_rows};
use super::plane::Plane;
use super::simd::{Cpu, dispatch};
use crate::fault::{BoardError, ErrorKind};
use crate::geometry::{Cell, MAX_CELLS};

// A note is a place worth remembering. Those below `UNKNOWN` are each letter's first appearance.
const UNKNOWN: usize = Alphabet::MOST;
/// How far the note of a piece's second appearance lies from that of its first.
const SECOND: usize = UNKNOWN + 1;
const RAGGED: usize = 2 * SECOND - 1;

/// Rows of letters on their way to becoming a board. Every call takes the same alphabet.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rows {
    plane: Plane,
    /// The row and column of each note.
    places: [[u32; 2]; RAGGED + 1],
    /// The notes taken, a bit each.
    taken: u16,
    /// The letter that vector code takes for a wall: the floor's, until a wall is seen.
    wall: u8,
    /// Rows pushed, those too ragged or too many to keep included.
    count: u64,
    cells: u64,
    width: usize,
    unknown: char,
    /// The width of the first ragged row, and how many rows have it.
    ragged: (usize, u64),
}

impl Rows {
    #[inline]
    pub(crate) fn from_lines(
        alphabet: &Alphabet,
        lines: impl IntoIterator<Item = impl AsRef<[u8]>>,
    ) -> Rows {
        let mut rows = Rows::default();
        let mut lines = lines.into_iter();
        dispatch(
            #[inline(always)]
            |cpu| {
                while !rows.is_too_large()
                    && let Some(other) = rows.extend_plain(cpu, alphabet, &mut lines)
                {
                    rows.push(alphabet, other.as_ref());
                }
            },
        );
        rows
    }

    /// No rows yet, for [`Rows::extend_text`].
    #[inline(always)]
    pub(crate) fn of_width(alphabet: &Alphabet, width: usize) -> Rows {
        let mut rows = Rows::default();
        rows.begin(alphabet, width);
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

    pub(crate) fn is_too_large(&self) -> bool {
        self.cells > MAX_CELLS
    }

    #[inline(always)]
    pub(crate) fn has(&self, alphabet: &Alphabet, letter: u8) -> bool {
        self.has_note(alphabet.code(letter))
    }

    fn is_ragged(&self) -> bool {
        self.has_note(RAGGED)
    }

    fn has_note(&self, note: usize) -> bool {
        self.taken >> note & 1 == 1
    }

    fn place(&self, note: usize) -> Cell {
        Cell::new(self.places[note][0], self.places[note][1])
    }

    fn layout(&self, alphabet: &Alphabet) -> Layout {
        let (width, stride) = (self.width, self.plane.stride());
        Layout { width, stride, letters: [alphabet.floor, self.wall] }
    }

    fn is_open(&self) -> bool {
        self.width > 0 && !self.is_ragged() && !self.is_too_large()
    }

    #[inline(always)]
    fn begin(&mut self, alphabet: &Alphabet, width: usize) {
        (self.width, self.wall) = (width, alphabet.floor);
        self.plane.set_length(width as u32);
    }

    #[inline(always)]
    fn add(&mut self, rows: u32) {
        self.plane.lines += rows;
        self.count += u64::from(rows);
        self.cells += u64::from(rows) * self.width as u64;
    }

    /// Adds rows for as long as they have the right width and hold only floor and walls, as most
    /// do. Returns the first that does not.
    #[inline(always)]
    fn extend_plain<T: AsRef<[u8]>>(
        &mut self,
        cpu: Cpu,
        alphabet: &Alphabet,
        rows: &mut impl Iterator<Item = T>,
    ) -> Option<T> {
        while self.is_open() {
            let packed = pack_rows(cpu, self.layout(alphabet), rows, self.plane.room());
            self.add(packed.rows);
            if let Some(other) = packed.stop {
                return other;
            }
        }
        rows.next()
    }

    /// Adds the lines at the start of `text` that are a row of letters of the alphabet, in its own
    /// case, and then `ending`. It may stop a line or two before `text` does. Returns their bytes.
    #[inline(always)]
    pub(crate) fn extend_text(
        &mut self,
        cpu: Cpu,
        alphabet: &Alphabet,
        text: &[u8],
        ending: &[u8],
    ) -> usize {
        let (width, mut rest) = (self.width, text);
        while self.is_open() {
            let layout = self.layout(alphabet);
            let (rows, is_other) = pack_lines(cpu, layout, ending, &mut rest, self.plane.room());
            self.add(rows);
            match is_other {
                None => {}
                Some(true) if self.read_letters(cpu, alphabet, &rest[..width], true) => {
                    self.add(1);
                    rest = &rest[width + ending.len()..];
                }
                Some(_) => break,
            }
        }
        // A row that was refused may have been packed already.
        let stride = self.plane.stride();
        self.plane.room()[..stride].fill(0xff);
        text.len() - rest.len()
    }

    /// Adds any row, taking note of its pieces and faults.
    pub(crate) fn push(&mut self, alphabet: &Alphabet, row: &[u8]) {
        let width =
            if row.is_ascii() { row.len() } else { String::from_utf8_lossy(row).chars().count() };
        self.cells += width.max(1) as u64;
        if self.is_too_large() {
            return;
        } else if self.count == 0 {
            self.begin(alphabet, width);
        }
        if width != self.width && self.take_note(RAGGED, width.min(self.width)) {
            self.ragged = (width, 0);
        }
        self.ragged.1 += u64::from(width == self.ragged.0);
        // Other rows will never be solved, so only their letters matter.
        let is_kept = !self.is_ragged() && width == row.len() && width > 0;
        dispatch(
            #[inline(always)]
            |cpu| {
                let letters = [alphabet.floor, self.wall];
                if !is_kept || !pack(cpu, width / 32, row, letters, self.plane.room()) {
                    self.read_letters(cpu, alphabet, row, false);
                }
            },
        );
        self.plane.lines += u32::from(is_kept);
        self.count += 1;
    }

    /// Takes note of what is neither floor nor the usual wall in `row`, which has just been packed,
    /// and clears the bits of its pieces. If `is_strict`, it refuses a letter that is not listed.
    #[inline(always)]
    fn read_letters(&mut self, cpu: Cpu, alphabet: &Alphabet, row: &[u8], is_strict: bool) -> bool {
        let (taken, wall) = (self.taken, self.wall);
        for block in 0..row.len().div_ceil(32) {
            let mut others = classify(cpu, row, block, [alphabet.floor, self.wall])[1];
            while others != 0 {
                let column = 32 * block + others.trailing_zeros() as usize;
                let (letter, code) = (row[column], alphabet.code(row[column]));
                others &= others - 1;
                if is_strict && alphabet.letters.get(code) != Some(&letter) {
                    (self.taken, self.wall) = (taken, wall);
                    return false;
                }
                let is_first = self.take_note(code, column);
                if code < alphabet.pieces {
                    let _ = is_first || self.take_note(code + SECOND, column);
                    if self.taken & (1 << RAGGED | 1 << UNKNOWN) == 0 && column < self.width {
                        self.plane.room()[column / 8] ^= 1 << (column % 8);
                    }
                } else if code != UNKNOWN {
                    self.wall = letter;
                } else if is_first {
                    let text = String::from_utf8_lossy(&row[column..row.len().min(column + 4)]);
                    self.unknown = text.chars().next().unwrap_or('?');
                }
            }
        }
        true
    }

    #[inline(always)]
    fn take_note(&mut self, note: usize, column: usize) -> bool {
        let is_first = !self.has_note(note);
        if is_first {
            self.places[note] = [self.count as u32, column as u32];
            self.taken |= 1 << note;
        }
        is_first
    }

    /// The notes that are faults in a board of `legend`, and the notes of its pieces.
    #[inline(always)]
    fn compare<const N: usize>(
        &self,
        alphabet: &Alphabet,
        legend: &PieceLetters<N>,
    ) -> (u16, [usize; N]) {
        let code = |at: usize| alphabet.code(legend.alphabet.letters[at]);
        let pieces = std::array::from_fn(code);
        let wanted = pieces.iter().fold(0, |notes, note| notes | 1 << note);
        ((self.taken & !(1 << code(N))) ^ wanted, pieces)
    }

    /// Whether [`Rows::finish`] will succeed.
    #[inline(always)]
    pub(crate) fn fits<const N: usize>(
        &self,
        alphabet: &Alphabet,
        legend: &PieceLetters<N>,
    ) -> bool {
        self.compare(alphabet, legend).0 == 0 && !self.is_too_large()
    }

    /// The walls, and the cell of each piece of `legend`, whose letters are among the alphabet's.
    #[inline(always)]
    pub(crate) fn finish<const N: usize>(
        self,
        alphabet: &Alphabet,
        legend: &PieceLetters<N>,
    ) -> Result<(Plane, [Cell; N]), BoardError> {
        if !self.fits(alphabet, legend) {
            return Err(self.fault(alphabet, legend));
        }
        let cells = self.compare(alphabet, legend).1.map(|note| self.place(note));
        Ok((self.plane, cells))
    }

    /// The first fault in reading order, or else a missing piece.
    #[cold]
    fn fault<const N: usize>(&self, alphabet: &Alphabet, legend: &PieceLetters<N>) -> BoardError {
        if self.is_too_large() {
            return ErrorKind::TooManyCells.into();
        }
        let (faults, pieces) = self.compare(alphabet, legend);
        // In one row, a wrong letter explains a wrong length, so it comes first.
        let first = ones((faults & self.taken).into())
            .map(|note| (note, self.place(note)))
            .min_by_key(|&(note, cell)| (cell.row, note != UNKNOWN, cell.column));
        let note = first.map_or(faults.trailing_zeros() as usize, |first| first.0);
        let letter = alphabet.letters.get(note % SECOND).map_or(self.unknown, |&it| it.into());
        let part = pieces.iter().position(|&piece| piece == note % SECOND);
        match (first, part.map(|at| legend.parts[at].clone())) {
            (Some((RAGGED, cell)), _) => self.ragged_error(cell),
            (Some((_, cell)), Some(part)) => ErrorKind::SecondPiece { part, letter }.at(cell),
            (Some((_, cell)), None) => {
                ErrorKind::UnknownCell { text: letter.into(), family: legend.family }.at(cell)
            }
            (None, part) => {
                ErrorKind::MissingPiece { part: part.expect("a piece is missing"), letter }.into()
            }
        }
    }

    /// Blames the first row when all the others agree with each other.
    fn ragged_error(&self, cell: Cell) -> BoardError {
        let (width, alike) = self.ragged;
        let (cell, found, wanted) = match alike >= 2 && alike == self.count - 1 {
            true => (Cell::new(0, cell.column), self.width, width),
            false => (cell, width, self.width),
        };
        ErrorKind::RaggedRow { found, wanted }.at(cell)
    }
}

/// The positions of the ones in `mask`.
fn ones(mask: u32) -> impl Iterator<Item = usize> {
    let rest = |mask: &u32| Some(mask & mask.wrapping_sub(1));
    std::iter::successors(Some(mask), rest)
        .take_while(|&mask| mask != 0)
        .map(|mask| mask.trailing_zeros() as usize)
}
