//! What several jobs do with a list of moves.

use ricochet_messages::{Message, fault, message};
use ricochet_solver::format::{self, Entry};
use ricochet_solver::{Move, Play, Puzzle};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::convert;
use crate::fault::Fault;

/// Moves as a list of strings.
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string[]"))]
pub struct Moves<'a>(pub &'a Puzzle, pub &'a [Move]);

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Moves(puzzle, moves) = *self;
        match puzzle.kind().moves_name_a_piece() {
            true => {
                serializer.collect_seq(moves.iter().map(|&play| puzzle.spell(play).to_string()))
            }
            false => serializer.collect_seq(moves.iter().map(|play| play.direction.letter())),
        }
    }
}

/// Where some moves leave the board game's robots, as cells and as a puzzle.
#[derive(Serialize)]
pub struct RoundEnd {
    r#final: Map<String, Value>,
    next_round: Map<String, Value>,
}

impl RoundEnd {
    pub fn new(puzzle: &Puzzle, moves: &[Move]) -> Option<RoundEnd> {
        let next = next_round(puzzle, moves)?;
        let robots = next.as_multi()?.setup().robots.iter();
        let r#final = robots.map(|(name, at)| (name.clone(), json!(at))).collect();
        Some(RoundEnd { r#final, next_round: convert::fields(&next.into()) })
    }
}

/// The board game with the robots where `moves` leave them.
pub fn next_round(puzzle: &Puzzle, moves: &[Move]) -> Option<Puzzle> {
    puzzle.as_multi()?;
    let mut play = puzzle.play();
    moves.iter().try_for_each(|&step| play.step(step).map(drop)).ok()?;
    play.next_round()
}

/// The moves in `text`, which must all be legal, and the play that they lead to.
pub fn replay<'a>(puzzle: &'a Puzzle, text: &str) -> Result<(Vec<Move>, Play<'a>), Fault> {
    let (moves, mut play) = (format::read_moves(puzzle, text)?, puzzle.play());
    for (number, &step) in (1usize..).zip(&moves) {
        let spelt = || puzzle.spell(step).to_string();
        play.step(step)
            .map_err(|why| fault!(illegal, number, spelt = spelt(), why = why.wording()))?;
    }
    Ok((moves, play))
}

/// A note if so many `moves` are more than `entry` allows, for a job that goes on anyway.
pub fn over_limit(entry: &Entry, moves: usize) -> Option<Message> {
    let limit = entry.max_moves.filter(|&limit| moves > limit as usize)?;
    Some(message!(note_over_limit, limit, moves))
}
