//! Puzzles in each notation. These are file formats, so they are never translated.

use ricochet_messages::{Message, OptionName, fault, message};
use ricochet_solver::Problem;
use ricochet_solver::format::{self, Entry, TiledMap};
use ricochet_solver::ice::{self, Legend};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::fault::Fault;
use crate::options::{Parse, Parsed, Unwrap, excludes};

#[derive(clap::Args, Deserialize, Clone, Default)]
#[serde(default)]
#[group(skip)]
pub struct Request {
    #[arg(long)]
    format: Option<Parsed<Notation>>,
    #[arg(long, value_name = "ID")]
    problem: Option<Parsed<&'static Problem>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Text,
    Json,
    GameId,
    Csv,
    Tiled,
    InputOf(&'static Problem),
}

impl Parse for Notation {
    fn choices() -> Vec<(&'static str, Notation)> {
        use Notation::{Csv, GameId, Json, Text, Tiled};
        vec![("text", Text), ("json", Json), ("id", GameId), ("csv", Csv), ("tmj", Tiled)]
    }
}

/// A puzzle's text, which ends with a line break.
pub struct Written {
    pub text: String,
    /// All that its notation cannot hold.
    pub dropped: Vec<Message>,
    /// For Tiled, what makes the picture of its tiles.
    pub map: Option<TiledMap>,
}

impl Request {
    pub fn notation(&self) -> Result<Notation, Fault> {
        excludes(("problem", self.problem.is_some()), &[("format", self.format.is_some())])?;
        Ok(self
            .problem
            .value()
            .map(Notation::InputOf)
            .or(self.format.value())
            .unwrap_or(Notation::Text))
    }
}

impl Notation {
    pub fn extension(self) -> &'static str {
        match self {
            Notation::Text | Notation::GameId | Notation::InputOf(_) => "txt",
            Notation::Json => "json",
            Notation::Csv => "csv",
            Notation::Tiled => "tmj",
        }
    }

    pub fn write(self, entry: &Entry) -> Result<Written, Fault> {
        let Entry { puzzle, name, stated, moves, max_moves, .. } = entry;
        // Each is taken once the notation holds it.
        let (mut name, mut stated, mut moves, mut limit) =
            (name.as_deref(), *stated, moves.as_deref(), *max_moves);
        let (mut dropped, mut map, mut extras) = (Vec::new(), None, &entry.extras[..]);
        let text = match self {
            Notation::Text => text(entry),
            Notation::Csv => level(entry)?.to_csv(),
            Notation::Tiled => {
                map.insert(TiledMap::new(&level(entry)?)).to_json(name.take(), stated.take()) + "\n"
            }
            Notation::Json => {
                let mut fields = fields(entry);
                fields.extend(name.take().map(|name| ("name".into(), name.into())));
                // "No solution" under a move limit may be wrong without it.
                let answer = stated.take_if(|stated| *stated >= 0 || limit.is_none());
                fields.extend(answer.map(|answer| ("optimum".into(), answer.into())));
                fields.extend(
                    moves.take().map(|moves| ("moves".into(), moves.split_whitespace().collect())),
                );
                for (key, value) in std::mem::take(&mut extras) {
                    fields.entry(key).or_insert_with(|| value.clone());
                }
                format!("{}\n", Value::from(fields))
            }
            Notation::GameId => {
                let board = puzzle.as_multi().ok_or(fault!(no_game_id))?;
                dropped.extend(rules(board.setup()).map(|flag| message!(note_rule, flag)));
                format::write_game_id(board).ok_or(fault!(no_game_id))? + "\n"
            }
            Notation::InputOf(problem) => {
                problem.check(puzzle, limit)?;
                let text = problem.input(puzzle, limit.take());
                let again =
                    format::Reader::default().problem(problem).read_text(&text).swap_remove(0);
                let is_whole = again.is_ok_and(|it| {
                    problem.rows(&it.puzzle) == problem.rows(puzzle)
                        && (puzzle.as_multi().is_none() || it.puzzle == *puzzle)
                });
                dropped.extend((!is_whole).then(|| message!(note_details)));
                text
            }
        };
        dropped.extend(name.map(|name| message!(note_name, name)));
        dropped.extend(stated.map(|answer| message!(note_stated, answer)));
        dropped.extend(
            entry
                .claim
                .iter()
                .flat_map(|it| &it.output)
                .map(|answer| message!(note_stated, answer)),
        );
        dropped.extend(moves.map(|_| message!(note_moves)));
        let keys = Vec::from_iter(extras.iter().map(|extra| &extra.0));
        dropped.extend((!keys.is_empty()).then(|| message!(note_keys_left_out, keys)));
        dropped.extend(limit.map(|limit| message!(note_limit, limit)));
        Ok(Written { text, dropped, map })
    }
}

/// The options that give a game ID the rules of `setup`.
pub fn rules(setup: &ricochet_solver::multi::Setup) -> impl Iterator<Item = OptionName> {
    let rules = [
        ("diagonals", !setup.barriers.is_empty()),
        ("must_turn", setup.must_turn),
        ("no_rebound", setup.no_rebound),
    ];
    rules.into_iter().filter(|rule| rule.1).map(|rule| OptionName(rule.0))
}

fn level(entry: &Entry) -> Result<ice::Board, Fault> {
    let level = entry.level.as_deref().cloned().or_else(|| entry.puzzle.to_level());
    Ok(level.ok_or(fault!(no_legend_form))?)
}

/// `entry`, to be written in `legend` unless it is in one already.
pub fn in_legend(mut entry: Entry, legend: Option<&Legend>) -> Result<Entry, Fault> {
    if let Some(legend) = legend.filter(|_| entry.level.is_none()) {
        entry.level = Some(level(&entry)?.with_legend(legend).into());
    }
    Ok(entry)
}

/// Rows under any legend, or a picture with its game ID.
pub fn text(entry: &Entry) -> String {
    let id = entry.puzzle.as_multi().and_then(format::write_game_id);
    let comment = id.map(|id| format!("# game ID {id}\n")).unwrap_or_default();
    comment + &entry.level.as_ref().map_or_else(|| entry.puzzle.to_string(), ToString::to_string)
}

/// The JSON fields that state a puzzle, in a form that reads back.
pub fn fields(Entry { puzzle, level, .. }: &Entry) -> Map<String, Value> {
    let mut fields = Map::from_iter([("kind".into(), puzzle.kind().name().into())]);
    let object = |json: String| serde_json::from_str(&json).expect("it is a JSON object");
    match (level, puzzle.as_multi()) {
        (Some(level), _) => fields.append(&mut object(level.to_json())),
        (None, Some(board)) => {
            fields.append(&mut object(format::write_json(board)));
            fields.extend(format::write_game_id(board).map(|id| ("game_id".into(), id.into())));
        }
        (None, None) => _ = fields.insert("board".into(), puzzle.rows().into()),
    }
    fields
}
