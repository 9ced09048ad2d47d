//! The editor of every family whose boards are a letter for each cell.

use super::Editor;
use super::edit::{Edit, corners, nearest};
use crate::fault::{BoardError, ErrorKind};
use crate::geometry::{Cell, Size};

pub(crate) trait Lettered: Sized {
    const OBSTACLE: u8;
    const GOAL: u8;
    const PIECES: &'static [u8];
    /// What lies round a blank board.
    const BORDER: u8;

    fn read(rows: &[&[u8]]) -> Result<Self, BoardError>;

    fn write(&self) -> Vec<String>;
}

fn is_rim(size: Size, Cell { row, column }: Cell) -> bool {
    row == 0 || column == 0 || row + 1 == size.rows || column + 1 == size.columns
}

struct Sketch {
    size: Size,
    letters: Vec<u8>,
}

impl Sketch {
    fn index(&self, cell: Cell) -> usize {
        (cell.row * self.size.columns + cell.column) as usize
    }

    fn get(&self, cell: Cell) -> Option<u8> {
        self.size.contains(cell).then(|| self.letters[self.index(cell)])
    }

    fn set(&mut self, cell: Cell, letter: u8) {
        let index = self.index(cell);
        self.letters[index] = letter;
    }

    fn find(&self, letter: u8) -> Option<Cell> {
        self.size.cells().find(|&cell| self.get(cell) == Some(letter))
    }

    fn place(&mut self, letter: u8, at: Cell) -> Result<(), ErrorKind> {
        self.find(letter).into_iter().for_each(|old| self.set(old, b'.'));
        self.get(at)
            .filter(|&there| there == b'.')
            .map(|_| self.set(at, letter))
            .ok_or(ErrorKind::CellTaken)
    }

    fn place_near(&mut self, letter: u8, place: Cell) -> Result<(), ErrorKind> {
        self.set(nearest(self.size, place, |cell| self.get(cell) == Some(b'.'))?, letter);
        Ok(())
    }

    fn read<B: Lettered>(&self) -> Result<B, BoardError> {
        B::read(&Vec::from_iter(self.letters.chunks(self.size.columns as usize)))
    }

    fn is_framed(&self) -> bool {
        let mut rim = self.size.cells().filter(|&cell| is_rim(self.size, cell));
        rim.all(|cell| self.get(cell) == Some(b'#'))
    }

    fn clear(&mut self, obstacle: u8) {
        let (size, is_framed) = (self.size, self.is_framed());
        for cell in size.cells().filter(|&cell| !(is_framed && is_rim(size, cell))) {
            if self.get(cell) == Some(obstacle) {
                self.set(cell, b'.');
            }
        }
    }

    /// A border of `#` stays a border, and what falls off moves to the nearest free cell.
    fn resized<B: Lettered>(&self, size: Size) -> Result<Sketch, ErrorKind> {
        let is_framed = self.is_framed();
        let letter = |cell| match is_framed {
            true if is_rim(size, cell) => b'#',
            true if is_rim(self.size, cell) => b'.',
            _ => self.get(cell).unwrap_or(b'.'),
        };
        let mut sketch = Sketch { size, letters: size.cells().map(letter).collect() };
        for &letter in B::PIECES.iter().chain([&B::GOAL]) {
            if let (Some(old), None) = (self.find(letter), sketch.find(letter)) {
                sketch.place_near(letter, old)?;
            }
        }
        Ok(sketch)
    }
}

impl<B: Lettered> Editor for B {
    /// The pieces in the top corners, and the goal at the bottom right.
    fn blank(size: Size) -> Result<B, BoardError> {
        let letter = |cell| if is_rim(size, cell) { B::BORDER } else { b'.' };
        let mut sketch = Sketch { size, letters: size.cells().map(letter).collect() };
        let corners = corners(size);
        for (&piece, corner) in B::PIECES.iter().zip(corners) {
            sketch.place_near(piece, corner)?;
        }
        sketch.place_near(B::GOAL, corners[2])?;
        sketch.read()
    }

    fn edit(&self, edit: &Edit) -> Result<B, BoardError> {
        let (rows, obstacle) = (self.write(), B::OBSTACLE);
        let size = Size::new(rows.len() as u32, rows[0].len() as u32);
        let mut sketch = Sketch { size, letters: rows.concat().into_bytes() };
        match edit {
            Edit::Block { cells } => {
                let frees = cells.first().and_then(|at| sketch.get(*at)) == Some(obstacle);
                let (old, new) = if frees { (obstacle, b'.') } else { (b'.', obstacle) };
                for at in cells {
                    if sketch.get(*at) == Some(old) {
                        sketch.set(*at, new);
                    }
                }
            }
            Edit::Piece { name, at, .. } => {
                let initial = name.bytes().next().map(|letter| letter.to_ascii_uppercase());
                let letter = initial.filter(|it| B::PIECES.contains(it)).unwrap_or(B::PIECES[0]);
                sketch.place(letter, *at)?;
            }
            Edit::Goal { at } => sketch.place(B::GOAL, *at)?,
            Edit::Clear => sketch.clear(obstacle),
            &Edit::Size { rows, columns } => {
                sketch = sketch.resized::<B>(Size::new(rows, columns))?
            }
            Edit::Tile { .. } | Edit::Edge { .. } => return Err(ErrorKind::EditNeedsIce.into()),
            Edit::Wall { .. }
            | Edit::Barrier { .. }
            | Edit::Remove { .. }
            | Edit::Finisher { .. }
            | Edit::MustTurn { .. }
            | Edit::NoRebound { .. }
            | Edit::Tiles { .. }
            | Edit::NextRound { .. } => return Err(ErrorKind::EditNeedsGame.into()),
        }
        sketch.read()
    }

    fn rows(&self) -> Option<Vec<String>> {
        Some(self.write())
    }

    fn from_rows(rows: &[&str]) -> Result<B, BoardError> {
        B::read(&Vec::from_iter(rows.iter().map(|row| row.as_bytes())))
    }
}
