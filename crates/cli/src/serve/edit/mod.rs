//! Changes to a puzzle. Each gives a sound puzzle or is refused.

mod game;
mod rows;

use ricochet_solver::{Cell, Puzzle, Size};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Refusal;
use super::code::{self, Position};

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
        Puzzle::Multi(board) => game::edit(board.setup().clone(), edit)?,
        _ => rows::edit(&puzzle, edit)?,
    };
    Ok(json!({"puzzle": code::encode(&edited)}))
}

/// The cell nearest to `wish` that `is_free`.
fn nearest(size: Size, wish: Cell, is_free: impl Fn(Cell) -> bool) -> Result<Cell, Refusal> {
    let distance = |cell: &Cell| cell.row.abs_diff(wish.row) + cell.column.abs_diff(wish.column);
    size.cells().filter(|&cell| is_free(cell)).min_by_key(distance).ok_or_else(no_room)
}
