//! Results as JSON.

use ricochet_solver::{Cell, Move, Outcome, Puzzle, format};
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value, json};

use crate::fault::Fault;
use crate::limits;

/// Moves as a list of strings.
pub(crate) struct Moves<'a>(pub(crate) &'a Puzzle, pub(crate) &'a [Move]);

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Puzzle::Multi(_) => {
                serializer.collect_seq(self.1.iter().map(|&play| self.0.spell(play).to_string()))
            }
            _ => serializer.collect_seq(self.1.iter().map(|play| play.direction.letter())),
        }
    }
}

/// The fields of `solve`, and any that a command adds.
#[derive(Serialize)]
pub(crate) struct Solved<'a> {
    kind: Option<&'static str>,
    status: &'static str,
    length: Option<usize>,
    moves: Option<Moves<'a>>,
    /// As text, which takes far less memory than a [`Value`].
    #[serde(flatten, serialize_with = "as_fields")]
    more: Vec<Field>,
}

type Field = (&'static str, Box<RawValue>);

fn as_fields<S: Serializer>(fields: &[Field], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(fields.iter().map(|(key, value)| (key, value)))
}

impl<'a> Solved<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, outcome: &'a Outcome<Move>) -> Solved<'a> {
        let status = match outcome {
            Outcome::Solved(_) => "solved",
            Outcome::Unsolvable => "unsolvable",
            Outcome::OverLimit => "over-limit",
            Outcome::Stopped(_) => "stopped",
        };
        let moves = outcome.moves().map(|moves| Moves(puzzle, moves));
        let mut solved = Solved {
            kind: Some(puzzle.kind().name()),
            status,
            length: outcome.length(),
            moves,
            more: Vec::new(),
        };
        if let Outcome::Stopped(stop) = outcome {
            solved.add("at_least", stop.at_least);
            solved.add("limit", limits::cause(*stop));
        }
        if let Some(Puzzle::Multi(board)) =
            outcome.moves().and_then(|moves| next_round(puzzle, moves))
        {
            let robots = board.setup().robots.iter().map(|(name, at)| (name.clone(), cell(*at)));
            solved.add("final", Map::from_iter(robots));
            solved.add("next_round", fields_of(&Puzzle::Multi(board)));
        }
        solved
    }

    pub(crate) fn invalid(fault: &Fault) -> Solved<'static> {
        let mut invalid =
            Solved { kind: None, status: "invalid", length: None, moves: None, more: Vec::new() };
        invalid.add("error", fault.summary());
        invalid.add("fix", &fault.fix);
        invalid.add("line", fault.line);
        invalid.add("column", fault.place.as_ref().map(|place| place.0));
        invalid
    }

    pub(crate) fn add(&mut self, key: &'static str, value: impl Serialize) {
        self.more.push((key, to_raw_value(&value).expect("results have text keys")));
    }
}

pub(crate) fn cell(cell: Cell) -> Value {
    json!([cell.row, cell.column])
}

/// The board game with the robots where `moves` leave them.
pub(crate) fn next_round(puzzle: &Puzzle, moves: &[Move]) -> Option<Puzzle> {
    let Puzzle::Multi(_) = puzzle else { return None };
    let mut play = puzzle.play();
    moves.iter().try_for_each(|&step| play.step(step).map(drop)).ok()?;
    play.next_round()
}

/// The fields that state a puzzle, in a form that reads back.
pub(crate) fn fields_of(puzzle: &Puzzle) -> Map<String, Value> {
    let mut fields = Map::from_iter([("kind".into(), puzzle.kind().name().into())]);
    if let Puzzle::Multi(board) = puzzle {
        fields.append(
            &mut serde_json::from_str(&format::write_json(board)).expect("it is a JSON object"),
        );
        fields.extend(format::write_game_id(board).map(|id| ("game_id".into(), id.into())));
    }
    fields.extend(puzzle.rows().map(|rows| ("board".into(), rows.into())));
    fields
}
