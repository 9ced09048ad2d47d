//! Changes to a one-robot or marble board.

use ricochet_solver::{Cell, Kind, Puzzle, Size, marbles, single};

use super::{Edit, Refusal, game, nearest, taken};

/// The letters of a one-robot or marble board.
struct Grid {
    size: Size,
    letters: Vec<u8>,
}

impl Grid {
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

    fn place(&mut self, letter: u8, at: Cell) -> Result<(), Refusal> {
        self.find(letter).into_iter().for_each(|old| self.set(old, b'.'));
        self.get(at).filter(|&there| there == b'.').map(|_| self.set(at, letter)).ok_or_else(taken)
    }

    /// A border of `#` stays a border, and what falls off moves to the nearest free cell.
    fn resized(&self, size: Size) -> Result<Grid, Refusal> {
        let is_rim = |size: Size, Cell { row, column }: Cell| {
            row == 0 || column == 0 || row + 1 == size.rows || column + 1 == size.columns
        };
        let mut rim = self.size.cells().filter(|&cell| is_rim(self.size, cell));
        let is_framed = rim.all(|cell| self.get(cell) == Some(b'#'));
        let letter = |cell| match is_framed {
            true if is_rim(size, cell) => b'#',
            true if is_rim(self.size, cell) => b'.',
            _ => self.get(cell).unwrap_or(b'.'),
        };
        let mut grid = Grid { size, letters: size.cells().map(letter).collect() };
        for letter in *b"RBGO" {
            if let (Some(old), None) = (self.find(letter), grid.find(letter)) {
                grid.set(nearest(size, old, |cell| grid.get(cell) == Some(b'.'))?, letter);
            }
        }
        Ok(grid)
    }
}

pub(super) fn edit(puzzle: &Puzzle, edit: &Edit) -> Result<Puzzle, Refusal> {
    let is_single = puzzle.kind() == Kind::Single;
    let (obstacle, goal) = if is_single { (b'D', b'G') } else { (b'#', b'O') };
    let letters = puzzle.rows().unwrap_or_default().concat().into_bytes();
    let mut grid = Grid { size: puzzle.size(), letters };
    match edit {
        Edit::Block { cells } => {
            let frees = cells.first().and_then(|at| grid.get(at.cell())) == Some(obstacle);
            let (old, new) = if frees { (obstacle, b'.') } else { (b'.', obstacle) };
            for at in cells {
                if grid.get(at.cell()) == Some(old) {
                    grid.set(at.cell(), new);
                }
            }
        }
        Edit::Piece { name, at } => {
            grid.place(if name == "blue" { b'B' } else { b'R' }, at.cell())?;
        }
        Edit::Goal { at } => grid.place(goal, at.cell())?,
        &Edit::Size { rows, columns } => grid = grid.resized(Size::new(rows, columns))?,

        &Edit::Tiles { tiles, diagonals } => return game::physical(tiles, diagonals),
        _ => return Err(Refusal::new("that edit is for the board game", "open such a board")),
    }
    let rows = grid.letters.chunks(grid.size.columns as usize);
    Ok(match is_single {
        true => Puzzle::Single(single::Board::from_rows(rows)?),
        false => Puzzle::Marbles(marbles::Board::from_rows(rows)?),
    })
}
