//! A level as one JSON object: `{"legend": "wall=# start=S exit=E", "board": ["S.#", "..E"]}`.

use serde_json::{Map, Value, json};

use super::grid::Grid;
use super::object::{Object, plain};
use super::settings::{Fault, Key, Level, Settings};
use super::{line, rows, tiled};
use crate::fault::ErrorKind;
use crate::ice::board::Board;
use crate::ice::tile::Edge;

/// The text after each place where `key` is one.
fn values<'a>(text: &'a str, key: &'static str) -> impl Iterator<Item = &'a str> {
    let rests = text.match_indices(key).map(|(at, key)| text[at + key.len()..].trim_start());
    rests.filter_map(|rest| Some(rest.strip_prefix(':')?.trim_start()))
}

fn is_map(text: &str) -> bool {
    values(text, "\"tilewidth\"").next().is_some() && values(text, "\"layers\"").next().is_some()
}

/// Whether the object that `text` is, or begins, holds a level.
pub(crate) fn is_meant(text: &str, caller: &Settings) -> bool {
    let is_legend = |value: &str| {
        let value = value.strip_prefix('"').unwrap_or_default();
        line::has_role(&value[..value.floor_char_boundary(20)])
    };
    values(text, "\"legend\"").any(is_legend)
        || values(text, "\"layers\"").next().is_some() && values(text, "\"data\"").next().is_some()
        || is_map(text)
        || caller.is_set() && values(text, "\"board\"").next().is_some()
}

/// Reads the level or the map that `text` is.
pub(crate) fn read<'a>(text: &'a str, caller: &Settings) -> Result<Level, Fault<'a>> {
    let object = Object::parse(text)?;
    if object.raw("layers").is_some() {
        return tiled::read(&object, caller);
    }
    let mut own = Settings::default();
    for (name, value) in object.fields() {
        Key::named(name)
            .map_or(Ok(()), |key| own.set(key, &plain(value)))
            .map_err(|it| (value, it))?;
    }
    let board = object.raw("board").filter(|it| it.starts_with(['[', '"']));
    let example = r#"["S.#", "..E"]"#;
    let board = board.ok_or((text, ErrorKind::BadSetting { key: "board", example }))?;
    caller.apply(&own, |legend, all| {
        let mut grid = Grid::new(legend);
        rows::list(&mut grid, board)?;
        grid.finish(all).map_err(|kind| (board, kind))
    })
}

impl Board {
    /// The level as a JSON object, on one line.
    pub fn to_json(&self) -> String {
        let mut fields = Map::new();
        fields.insert("legend".into(), self.legend().to_string().into());
        if self.edge() != Edge::Wall {
            fields.insert("edge".into(), self.edge().name().into());
        }
        if self.tile(self.start()).direction().is_some() {
            fields.insert("start".into(), json!([self.start().row, self.start().column]));
        }
        fields.insert("board".into(), self.to_rows().into());
        Value::from(fields).to_string()
    }
}
