//! Whether some moves win, and whether they are the fewest.

use ricochet_messages::{Language, Message, message};
use ricochet_solver::format::{self, Entry};
use ricochet_solver::{Budget, Illegal, Move, Outcome, Puzzle, State};
use serde::Serialize;

use super::moves::RoundEnd;
use crate::fault::Fault;

pub struct Replay<'a> {
    pub entry: &'a Entry,
    pub moves: Vec<Move>,
    /// If they win, the search for fewer that do.
    pub shorter: Result<Outcome<Move>, Defeat>,
}

/// Why some moves do not win.
pub struct Defeat {
    /// The move at fault, from 1, if one is.
    number: Option<usize>,
    pub reason: Message,
}

#[derive(Serialize)]
pub struct Reply<'a> {
    kind: &'static str,
    wins: bool,
    length: usize,
    optimal: Option<bool>,
    shortest: Option<usize>,
    failed_move: Option<usize>,
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(flatten)]
    end: Option<RoundEnd>,
}

/// Plays the moves in `text`.
pub fn run<'a>(entry: &'a Entry, text: &str, budget: &Budget<'_>) -> Result<Replay<'a>, Fault> {
    let moves = format::read_moves(&entry.puzzle, text)?;
    // Moves that win are optimal unless fewer do, and moves that fail need no search at all.
    let shorter = judge(&entry.puzzle, &moves).map(|()| match moves.len().checked_sub(1) {
        Some(fewer) => entry.puzzle.solve(&budget.max_moves(fewer.try_into().unwrap_or(u32::MAX))),
        None => Outcome::OverLimit,
    });
    Ok(Replay { entry, moves, shorter })
}

impl Replay<'_> {
    pub fn reply(&self) -> Reply<'_> {
        let (length, defeat) = (self.moves.len(), self.shorter.as_ref().err());
        let ended = self.shorter.as_ref().ok().filter(|shorter| shorter.answer().is_some());
        let shortest = ended.map(|shorter| shorter.length().unwrap_or(length));
        Reply {
            kind: self.entry.puzzle.kind().name(),
            wins: defeat.is_none(),
            length,
            optimal: shortest.map(|shortest| shortest == length).or(defeat.map(|_| false)),
            shortest,
            failed_move: defeat.and_then(|defeat| defeat.number),
            reason: defeat.map(|defeat| defeat.reason.word(Language::English)),
            name: self.entry.name.as_deref(),
            end: RoundEnd::new(&self.entry.puzzle, &self.moves),
        }
    }
}

pub(super) fn judge(puzzle: &Puzzle, moves: &[Move]) -> Result<(), Defeat> {
    let (mut play, mut won_at, kind) = (puzzle.play(), None, puzzle.kind());
    for (number, &step) in (1usize..).zip(moves) {
        let spelt = || puzzle.spell(step).to_string();
        let reason = match (play.step(step), play.state()) {
            (Err(Illegal::Over), _) => {
                message!(check_over, kind, won_at = number - 1, number, spelt = spelt())
            }
            (Err(why), _) => message!(illegal, number, spelt = spelt(), why = why.wording()),
            (Ok(_), State::Lost) => {
                message!(check_loses, kind, number, spelt = spelt(), why = play.defeat())
            }
            (Ok(_), state) => {
                won_at = won_at.or((state == State::Won).then_some(number));
                continue;
            }
        };
        return Err(Defeat { number: Some(number), reason });
    }
    let reason = match won_at {
        _ if play.state() == State::Won => return Ok(()),
        Some(won_at) => message!(check_leaves_goal, won_at),
        None => play.defeat(),
    };
    Err(Defeat { number: None, reason })
}
