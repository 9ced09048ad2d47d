//! A puzzle on one line, as links hold it. Saved links rely on this form, so it must stay readable.

use ricochet_messages::fault;
use ricochet_solver::{Kind, Move, Play, Puzzle, Size, format, ice, multi};
use serde::Deserialize;

use crate::fault::Fault;
use crate::jobs;

/// The most rows and columns on the page.
const LONGEST_SIDE: u32 = 100;
const MOST_MOVES: usize = 10_000;
/// What may follow a game ID, which holds no rules.
const GAME_RULES: [&str; 3] = ["diagonals", "must-turn", "no-rebound"];

pub(super) fn check_size(size: Size) -> Result<(), Fault> {
    match size.rows.max(size.columns) <= LONGEST_SIDE {
        true => Ok(()),
        false => Err(fault!(too_large, size, longest = LONGEST_SIDE).into()),
    }
}

pub(super) fn encode(puzzle: &Puzzle) -> String {
    match (puzzle.as_multi(), puzzle.as_ice()) {
        (Some(board), _) => match game_id(board) {
            Some(id) => format!("game:{id}{}", game_rules(board.setup())),
            None => format!("multi:{}", format::write_json(board)),
        },
        (_, Some(board)) => format!("ice:{}", board.to_code()),
        _ => format!("{}:{}", puzzle.kind().name(), puzzle.rows().unwrap_or_default().join("/")),
    }
}

/// The ID of `board`, if that and the rules give all of it back.
pub(super) fn game_id(board: &multi::Board) -> Option<String> {
    let rules = game_rules(board.setup());
    format::write_game_id(board)
        .filter(|id| decode_game(&format!("{id}{rules}")).is_ok_and(|again| again == *board))
}

fn game_rules(setup: &multi::Setup) -> String {
    let holds = [!setup.barriers.is_empty(), setup.must_turn, setup.no_rebound];
    GAME_RULES.iter().zip(holds).filter(|rule| rule.1).flat_map(|(rule, _)| [",", rule]).collect()
}

/// Reads what [`encode`] writes, and nothing else that a paste may hold.
pub(super) fn decode(code: &str) -> Result<Puzzle, Fault> {
    let (form, text) = code.split_once(':').ok_or(fault!(bad_link))?;
    let puzzle = match Kind::from_name(form) {
        Some(Kind::Multi) => format::read_json(text)?.puzzle,
        Some(Kind::Ice) => Puzzle::Ice(ice::Board::from_code(text)?),
        Some(kind) => Puzzle::from_rows(kind, &Vec::from_iter(text.split('/')))?,
        None if form == "game" => Puzzle::Multi(decode_game(text)?),
        None => return Err(fault!(bad_link).into()),
    };
    check_size(puzzle.size())?;
    Ok(puzzle)
}

fn decode_game(text: &str) -> Result<multi::Board, Fault> {
    let parts = Vec::from_iter(text.split(','));
    let (id, rules) = (parts[0], &parts[1..]);
    if !rules.iter().all(|rule| GAME_RULES.contains(rule)) {
        return Err(fault!(bad_link).into());
    }
    let [diagonals, must_turn, no_rebound] = GAME_RULES.map(|rule| rules.contains(&rule));
    let mut setup = format::read_game_id(id, diagonals, must_turn)?.setup().clone();
    setup.no_rebound = no_rebound;
    Ok(multi::Board::new(setup)?)
}

/// A puzzle's code, and the moves played on it.
#[derive(Debug, Deserialize, serde::Serialize, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Position {
    pub(super) puzzle: String,
    #[serde(default)]
    pub(super) moves: Vec<String>,
}

impl Position {
    /// The moves, and the play that they lead to.
    pub(super) fn replay<'a>(&self, puzzle: &'a Puzzle) -> Result<(Vec<Move>, Play<'a>), Fault> {
        let (moves, play) = jobs::replay(puzzle, &self.moves.join(" "))?;
        match moves.len() <= MOST_MOVES {
            true => Ok((moves, play)),
            false => Err(fault!(too_many_moves, most = MOST_MOVES).into()),
        }
    }
}
