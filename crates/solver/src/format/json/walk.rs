//! Finds the boards in a JSON value, and accounts for every key beside them.

use crate::format::source::{Block, offset};
use crate::ice::Legend;
use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use ricochet_messages::message;

use super::game;
use super::value::{Field, Misfit};
use crate::fault::ErrorKind;
use crate::format::answers::{self, Label};
use crate::format::cells::{self, Layout, Row};
use crate::format::entry::Entry;
use crate::format::error::ReadError;
use crate::format::finder::{Alphabet, stray_edge};
use crate::format::options::Options;
use crate::format::passage::{self, Found};
use crate::format::settings::Settings;

/// Keys whose list is a board, however damaged. Under any other, it has to look like one.
const BOARDS: [&str; 8] = ["board", "rows", "grid", "map", "cells", "maze", "level", "layout"];
/// Keys whose string is never a puzzle.
const TITLES: [&str; 7] = ["name", "title", "comment", "description", "note", "author", "moves"];
/// What we print beside a puzzle, and can tell again from it.
const DERIVED: [&str; 3] = ["kind", "status", "game_id"];

type Results = Vec<Result<Entry, ReadError>>;

pub(super) struct Walk<'a> {
    pub(super) block: Block<'a>,
    pub(super) options: &'a Options,
}

/// What an object says beside its boards.
#[derive(Clone, Default)]
struct Said<'a> {
    settings: Settings,
    claims: Vec<(Label, i64)>,
    moves: Option<String>,
    others: Vec<Field<'a>>,
}

fn is_row(row: Field<'_>) -> bool {
    let is_cell = |cell: Field<'_>| {
        cell.scalar().is_some_and(|it| {
            cell.text().is_none() || it.chars().count() < 2 || !it.contains(['.', '#'])
        })
    };
    row.text().is_some() || row.value.as_array().is_some() && row.elements().all(is_cell)
}

impl Walk<'_> {
    pub(super) fn error(&self, (at, kind): Misfit) -> ReadError {
        self.block.error((&self.block.text[self.block.text.floor_char_boundary(at)..], kind))
    }

    fn source(&self, field: Field<'_>) -> &str {
        &self.block.text[field.value.start()..field.value.end()]
    }

    pub(super) fn puzzles(&self, root: &Value<'_>) -> Vec<Found> {
        let mut results = self.value(Field { key: "", value: root }, &Settings::default(), false);
        let is_firm = !results.is_empty();
        results.extend((!is_firm).then(|| Err(self.error((0, ErrorKind::NoPuzzle)))));
        results
            .into_iter()
            .map(|result| Found { is_firm, ..Found::new(self.block.span(), result) })
            .collect()
    }

    /// The puzzles in `field`. Unless it `may_be_rows`, they are those of the objects in it.
    fn value(&self, field: Field<'_>, settings: &Settings, may_be_rows: bool) -> Results {
        if field.value.as_object().is_some() {
            self.object(field, settings).unwrap_or_else(|misfit| vec![Err(self.error(misfit))])
        } else if let Some(board) = may_be_rows.then(|| self.board(field, settings)).flatten() {
            vec![board]
        } else {
            let each = Vec::from_iter(
                field
                    .elements()
                    .map(|item| (item, self.value(item, &settings.lasting(), may_be_rows))),
            );
            let has_puzzles = each.iter().any(|it| !it.1.is_empty());
            let hole = |item: Field<'_>| {
                vec![Err(self.error((item.value.start(), ErrorKind::LineWithoutPuzzle)))]
            };
            each.into_iter()
                .flat_map(
                    |(item, found)| {
                        if found.is_empty() && has_puzzles { hole(item) } else { found }
                    },
                )
                .collect()
        }
    }

    fn object(&self, object: Field<'_>, outer: &Settings) -> Result<Results, Misfit> {
        let is_named =
            |field: &Field<'_>| BOARDS.contains(&field.key) && field.elements().any(is_row);
        let is_game = game::is_meant(object) && !object.fields().any(|it| is_named(&it));
        let has_rows = is_game || object.fields().any(|it| is_named(&it));
        let said = self.said(object, is_game);
        // A fault in its keys matters only if it holds a puzzle.
        let Said { settings, claims, moves, mut others } = said.as_ref().map_or_else(
            |_| Said { others: object.fields().collect(), ..Said::default() },
            Said::clone,
        );
        let all = settings.over(&outer.lasting());
        let (inner, mut found) = (Settings { name: None, ..all.clone() }, Results::new());
        if is_game {
            let line = self.block.part(self.source(object)).first_line();
            found.push(Ok(game::read(object, self.block.text, line, self.options)?));
        }
        let mut take = |read: &dyn Fn(Field<'_>) -> Results, found: &mut Results| {
            others.retain(|&field| {
                let count = found.len();
                found.extend(read(field));
                found.len() == count
            });
        };
        take(&|field| self.value(field, &inner, !has_rows || is_named(&field)), &mut found);
        if found.is_empty() {
            take(&|field| self.strings(field, &inner), &mut found);
        }
        if found.is_empty() {
            return object
                .fields()
                .find(|it| it.key == "board")
                .map_or(Ok(found), |board| Err(board.unlike(r#"["R.D", "..G"]"#)));
        }
        said?;
        if let Some(place) = others
            .iter()
            .filter(|it| it.text().is_none())
            .find_map(|&it| stray_edge(self.source(it)))
        {
            return Err((offset(self.block.text, place), ErrorKind::StraySetting));
        }
        let (is_only, answer) = (found.len() == 1, answers::choose(&claims));
        if let Some(entry) = found.iter_mut().flatten().next() {
            let name = all.name.or_else(|| {
                others
                    .extract_if(.., |it| it.key == "title" && is_only)
                    .next()?
                    .text()
                    .map(String::from)
            });
            if is_only {
                entry.name = entry.name.take().or(name);
                entry.state(answer);
                entry.moves = entry.moves.take().or(moves.filter(|_| !entry.is_retargeted));
                entry.line = self.block.part(self.source(object)).first_line();
            }
            let unchecked =
                claims.iter().find(|it| it.0 != Label::Wrong && (answer.is_none() || !is_only));
            entry.notes.extend(
                unchecked
                    .map(|claim| message!(note_unchecked, answer = claim.1, line = entry.line)),
            );
            entry.extras.extend(others.iter().map(|it| (it.key.into(), it.value.clone().into())));
        }
        Ok(found)
    }

    fn said<'a>(&self, object: Field<'a>, is_game: bool) -> Result<Said<'a>, Misfit> {
        object.check_keys()?;
        let mut said = Said::default();
        for field in object.fields().filter(|it| it.value.as_null_keyword().is_none()) {
            let label =
                if field.key == "length" { Some(Label::Plain) } else { answers::label(field.key) };
            let moves = || {
                field
                    .elements()
                    .map(Field::text)
                    .collect::<Option<Vec<_>>>()
                    .filter(|_| field.value.as_array().is_some())
            };
            let value = field.scalar().unwrap_or(self.source(field));
            if is_game && (game::KEYS.contains(&field.key) || DERIVED.contains(&field.key))
                || DERIVED[..2].contains(&field.key)
            {
            } else if let Some(claim) = label.zip(field.integer()).filter(|it| it.0 != Label::Wrong)
            {
                said.claims.push(claim);
            } else if field.key == "optimum" {
                return Err(field.unlike("5"));
            } else if let Some(moves) = (field.key == "moves").then(moves).flatten() {
                said.moves = (!moves.is_empty()).then(|| moves.join(" "));
            } else if is_game && field.key != "name"
                || !said
                    .settings
                    .set(field.key, value)
                    .map_err(|kind| field.at_key(object, kind))?
            {
                said.others.push(field);
            }
        }
        Ok(said)
    }

    /// The board that `list` is, if it is meant as one.
    fn board(&self, list: Field<'_>, settings: &Settings) -> Option<Result<Entry, ReadError>> {
        let is_maze = self.options.levels.over(settings).start.is_some()
            && self.source(list).chars().all(|it| "01[],".contains(it) || it.is_whitespace());
        let settings = &Settings {
            legend: settings.legend.clone().or_else(|| is_maze.then(Legend::of_maze)),
            ..settings.clone()
        };
        let legend = self.options.levels.legend_over(settings.legend.as_ref());
        let legend = legend.as_ref();
        let text = |row: Field<'_>| match row.text() {
            Some(text) => (
                text.to_owned(),
                if legend.is_some_and(Legend::is_wide) {
                    Layout::Fields(',')
                } else {
                    Layout::Letters
                },
            ),
            None => (
                Vec::from_iter(row.elements().filter_map(Field::scalar)).join("\t"),
                Layout::Fields('\t'),
            ),
        };
        list.elements()
            .find(|&row| is_row(row) && !row.text().is_some_and(|it| it.contains('\n')))?;
        let texts = Vec::from_iter(list.elements().map(text));
        if !BOARDS.contains(&list.key) {
            let alphabet = Alphabet::new(legend, None);
            (2 * texts.iter().filter(|it| alphabet.holds_row(&it.0)).count() >= texts.len())
                .then_some(())?;
        }
        if let Some(other) = list.elements().find(|&row| !is_row(row)) {
            return Some(Err(self.error(other.unlike(r#"["R.D", "..G"]"#))));
        }
        let rows = list.elements().zip(&texts).map(|(row, (text, layout))| Row {
            text,
            place: &self.source(row)[1..],
            layout: *layout,
        });
        Some(cells::read(self.block, &Vec::from_iter(rows), settings, &self.options.levels))
    }

    /// The puzzles in the strings of `field`, each of which is read as a paste.
    fn strings(&self, field: Field<'_>, settings: &Settings) -> Results {
        if field.text().is_none() || TITLES.contains(&field.key) {
            return field.elements().flat_map(|item| self.strings(item, settings)).collect();
        }
        let (source, mut found) = (self.source(field), Vec::new());
        passage::find(
            self.block.part(&source[1..source.len() - 1]),
            self.options,
            &mut settings.clone(),
            true,
            &mut found,
        );
        passage::mend(self.block.source, &mut found);
        found
            .into_iter()
            .filter(|it| it.is_firm || field.key == "board")
            .map(|it| it.result)
            .collect()
    }
}
