//! A puzzle on one line, as links hold it. Saved links rely on this form, so it must stay readable.

use ricochet_solver::format::{self, Reader};
use ricochet_solver::{Move, Play, Puzzle, Size, marbles, single};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Refusal;

/// The most rows and columns on the page.
const LONGEST_SIDE: u32 = 100;
const MOST_MOVES: usize = 10_000;

pub(super) fn check_size(size: Size) -> Result<(), Refusal> {
    if size.rows.max(size.columns) <= LONGEST_SIDE {
        return Ok(());
    }
    let message =
        format!("the board is {size}, and the page holds {LONGEST_SIDE} rows and columns");
    Err(Refusal::new(message, "use `ricochet solve` or `ricochet render`").named("too-large"))
}

pub(super) fn encode(puzzle: &Puzzle) -> String {
    let Puzzle::Multi(board) = puzzle else {
        return format!("{}:{}", puzzle.kind().name(), puzzle.rows().unwrap_or_default().join("/"));
    };
    let setup = board.setup();
    let diagonals = if setup.barriers.is_empty() { "" } else { ",diagonals" };
    let must_turn = if setup.must_turn { ",must-turn" } else { "" };
    format::write_game_id(board)
        .map(|id| format!("game:{id}{diagonals}{must_turn}"))
        .filter(|code| decode(code).is_ok_and(|again| again == *puzzle))
        .unwrap_or_else(|| format!("multi:{}", format::write_json(board)))
}

pub(super) fn decode(code: &str) -> Result<Puzzle, Refusal> {
    let damaged = || Refusal::new("the link is damaged", "copy all of it").named("bad-link");
    let puzzle = match code.split_once(':').ok_or_else(damaged)? {
        ("single", rows) => Puzzle::Single(single::Board::from_rows(rows.split('/'))?),
        ("marbles", rows) => Puzzle::Marbles(marbles::Board::from_rows(rows.split('/'))?),
        ("multi", json) => format::read(json).remove(0)?.puzzle,
        ("game", game) => {
            let mut parts = game.split(',');
            let id = parts.next().unwrap_or_default();
            let reader = parts.try_fold(Reader::default(), |reader, rule| match rule {
                "diagonals" => Ok(reader.diagonals()),
                "must-turn" => Ok(reader.must_turn()),
                _ => Err(damaged()),
            })?;
            reader.read(id).remove(0)?.puzzle
        }
        _ => return Err(damaged()),
    };
    check_size(puzzle.size())?;
    Ok(puzzle)
}

/// A puzzle's code, and the moves played on it.
#[derive(Deserialize)]
pub(super) struct Position {
    pub(super) puzzle: String,
    #[serde(default)]
    moves: Vec<String>,
}

impl Position {
    /// The moves, and the play that they lead to.
    pub(super) fn replay<'a>(&self, puzzle: &'a Puzzle) -> Result<(Vec<Move>, Play<'a>), Refusal> {
        let moves = format::read_moves(puzzle, &self.moves.join(" "))?;
        if moves.len() > MOST_MOVES {
            return Err(Refusal::new(format!("the page holds {MOST_MOVES} moves"), "start again"));
        }
        let mut play = puzzle.play();
        for &step in &moves {
            play.step(step)
                .map_err(|why| Refusal::new(why, "play another move").named("illegal"))?;
        }
        Ok((moves, play))
    }
}

#[derive(Deserialize)]
pub(super) struct Paste {
    text: String,
    #[serde(default)]
    diagonals: bool,
}

/// The first puzzle of a paste, and how many it holds.
pub(super) fn read(paste: &Paste) -> Result<Value, Refusal> {
    let reader = if paste.diagonals { Reader::default().diagonals() } else { Reader::default() };
    let mut entries = reader.read(&paste.text);
    let count = entries.len();
    let puzzle = entries.swap_remove(0)?.puzzle;
    check_size(puzzle.size())?;
    Ok(json!({"puzzle": encode(&puzzle), "count": count}))
}
