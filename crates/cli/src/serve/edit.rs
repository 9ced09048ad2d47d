//! Changes to a puzzle. Each gives a sound puzzle or is refused.

use std::collections::BTreeSet;

use ricochet_solver::multi::{self, Barrier, Setup, Target};
use ricochet_solver::{Cell, Direction, Kind, Puzzle, Size, format, marbles, single};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Refusal;
use super::code::{self, Position};

/// The robots that come with the physical game.
const BOXED_ROBOTS: [&str; 4] = ["red", "green", "blue", "yellow"];

#[derive(Deserialize, Clone, Copy)]
struct At(u32, u32);

impl At {
    fn cell(self) -> Cell {
        Cell::new(self.0, self.1)
    }
}

#[derive(Deserialize, Clone, Copy)]
enum Side {
    #[serde(rename = "S")]
    South,
    #[serde(rename = "E")]
    East,
}

#[derive(Deserialize)]
#[serde(tag = "tool", rename_all = "kebab-case")]
enum Edit {
    /// Blocks the cells or, if the first is blocked, frees them.
    Block {
        cells: Vec<At>,
    },
    /// Likewise for walls.
    Wall {
        edges: Vec<(At, Side)>,
    },
    /// Goes from no barrier to `/`, to `\`, and back.
    Barrier {
        at: At,
        colour: String,
    },
    /// Moves a piece, or adds a robot.
    Piece {
        name: String,
        at: At,
    },
    Remove {
        name: String,
    },
    /// Moves the goal. On a printed target, it takes that one's colour.
    Goal {
        at: At,
    },
    Finisher {
        robot: Option<String>,
    },
    MustTurn {
        on: bool,
    },
    Size {
        rows: u32,
        columns: u32,
    },
    Tiles {
        tiles: [u8; 4],
        diagonals: bool,
    },
    /// Keeps the robots where the moves left them, and takes the next printed target.
    NextRound,
}

#[derive(Deserialize)]
pub(super) struct Change {
    #[serde(flatten)]
    position: Position,
    edit: Edit,
}

fn taken() -> Refusal {
    Refusal::new("that cell is not free", "choose another").named("taken")
}

fn no_room() -> Refusal {
    Refusal::new("the pieces do not fit on that board", "make it larger").named("no-room")
}

pub(super) fn edit(Change { position, edit }: &Change) -> Result<Value, Refusal> {
    let mut puzzle = code::decode(&position.puzzle)?;
    match *edit {
        Edit::Size { rows, columns } => code::check_size(Size::new(rows, columns))?,
        Edit::NextRound => {
            puzzle = position.replay(&puzzle)?.1.next_round().unwrap_or(puzzle.clone());
        }
        _ => {}
    }
    let edited = match &puzzle {
        Puzzle::Multi(board) => edit_game(board.setup().clone(), edit)?,
        _ => edit_rows(&puzzle, edit)?,
    };
    Ok(json!({"puzzle": code::encode(&edited)}))
}

/// The cell nearest to `wish` that `is_free`.
fn nearest(size: Size, wish: Cell, is_free: impl Fn(Cell) -> bool) -> Result<Cell, Refusal> {
    let distance = |cell: &Cell| cell.row.abs_diff(wish.row) + cell.column.abs_diff(wish.column);
    size.cells().filter(|&cell| is_free(cell)).min_by_key(distance).ok_or_else(no_room)
}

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

fn edit_rows(puzzle: &Puzzle, edit: &Edit) -> Result<Puzzle, Refusal> {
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
        &Edit::Tiles { tiles, diagonals } => return physical(tiles, diagonals),
        _ => return Err(Refusal::new("that edit is for the board game", "open such a board")),
    }
    let rows = grid.letters.chunks(grid.size.columns as usize);
    Ok(match is_single {
        true => Puzzle::Single(single::Board::from_rows(rows)?),
        false => Puzzle::Marbles(marbles::Board::from_rows(rows)?),
    })
}

fn is_floor(setup: &Setup, cell: Cell) -> bool {
    !setup.blocked.contains(&cell) && setup.barriers.iter().all(|barrier| barrier.at != cell)
}

fn has_robot(setup: &Setup, cell: Cell) -> bool {
    setup.robots.iter().any(|robot| robot.1 == cell)
}

/// Whether a robot that may finish on `target` is on the board.
fn is_playable(setup: &Setup, target: &Target) -> bool {
    target.robot.as_ref().is_none_or(|name| setup.robots.iter().any(|robot| robot.0 == *name))
}

fn physical(tiles: [u8; 4], diagonals: bool) -> Result<Puzzle, Refusal> {
    let mut setup = format::physical_board(tiles, diagonals)
        .ok_or_else(|| Refusal::new("there is no such tile", "use 0 to 15"))?;
    let corners = [(0, 0), (0, 15), (15, 15), (15, 0)].map(|(row, column)| Cell::new(row, column));
    setup.robots = BOXED_ROBOTS.map(String::from).into_iter().zip(corners).collect();
    Ok(Puzzle::Multi(multi::Board::new(setup)?))
}

fn edit_game(mut setup: Setup, edit: &Edit) -> Result<Puzzle, Refusal> {
    let is_used = |setup: &Setup, cell| has_robot(setup, cell) || setup.target.at == cell;
    match edit {
        Edit::Block { cells } => {
            let frees = cells.first().is_some_and(|at| setup.blocked.contains(&at.cell()));
            for cell in BTreeSet::from_iter(cells.iter().map(|at| at.cell())) {
                if is_used(&setup, cell) || !setup.size.contains(cell) {
                    continue;
                }
                setup.blocked.retain(|&other| other != cell);
                setup.barriers.retain(|barrier| frees || barrier.at != cell);
                setup.printed.retain(|printed| frees || printed.at != cell);
                setup.blocked.extend((!frees).then_some(cell));
            }
        }
        Edit::Wall { edges } => {
            let wall = |&(at, side): &(At, Side)| match side {
                Side::South => (at.cell(), Direction::Down),
                Side::East => (at.cell(), Direction::Right),
            };
            let walls: BTreeSet<_> = edges.iter().map(wall).collect();
            match edges.first().is_some_and(|first| setup.walls.contains(&wall(first))) {
                true => setup.walls.retain(|wall| !walls.contains(wall)),
                false => setup.walls.extend(walls),
            }
        }
        Edit::Barrier { at, colour } => {
            let at = at.cell();
            match setup.barriers.iter().position(|barrier| barrier.at == at) {
                Some(old) if setup.barriers[old].rises => setup.barriers[old].rises = false,
                Some(old) => drop(setup.barriers.remove(old)),
                None if is_used(&setup, at) || !is_floor(&setup, at) => return Err(taken()),
                None => setup.barriers.push(Barrier { at, rises: true, colour: colour.clone() }),
            }
        }
        Edit::Piece { name, at } => {
            setup.robots.retain(|robot| robot.0 != *name);
            if has_robot(&setup, at.cell()) || !is_floor(&setup, at.cell()) {
                return Err(taken());
            }
            setup.robots.push((name.clone(), at.cell()));
        }
        Edit::Remove { name } => {
            setup.robots.retain(|robot| robot.0 != *name);
            setup.target.robot.take_if(|robot| robot == name);
        }
        Edit::Goal { at } if !is_floor(&setup, at.cell()) => return Err(taken()),
        Edit::Goal { at } => {
            let is_there = |it: &&Target| it.at == at.cell() && is_playable(&setup, it);
            let printed = setup.printed.iter().find(is_there).cloned();
            setup.target = printed.unwrap_or(Target { at: at.cell(), ..setup.target });
        }
        Edit::Finisher { robot } => setup.target.robot.clone_from(robot),
        Edit::MustTurn { on } => setup.must_turn = *on,
        &Edit::Size { rows, columns } => resize_game(&mut setup, Size::new(rows, columns))?,
        Edit::NextRound => {
            let later = setup.printed.partition_point(|printed| printed.at <= setup.target.at);
            let mut order = setup.printed[later..].iter().chain(&setup.printed[..later]);
            let next = order.find(|it| is_playable(&setup, it) && !has_robot(&setup, it.at));
            setup.target = next.unwrap_or(&setup.target).clone();
        }
        &Edit::Tiles { tiles, diagonals } => return physical(tiles, diagonals),
    }
    Ok(Puzzle::Multi(multi::Board::new(setup)?))
}

fn resize_game(setup: &mut Setup, size: Size) -> Result<(), Refusal> {
    setup.size = size;
    setup.blocked.retain(|&cell| size.contains(cell));
    setup.walls.retain(|wall| size.contains(wall.0));
    setup.barriers.retain(|barrier| size.contains(barrier.at));
    setup.printed.retain(|printed| size.contains(printed.at));
    setup.target.at = nearest(size, setup.target.at, |cell| is_floor(setup, cell))?;
    for robot in 0..setup.robots.len() {
        let old = setup.robots[robot].1;
        let is_free = |cell| is_floor(setup, cell) && (cell == old || !has_robot(setup, cell));
        setup.robots[robot].1 = nearest(size, old, is_free)?;
    }
    Ok(())
}
