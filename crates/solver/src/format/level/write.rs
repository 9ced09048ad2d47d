//! A level as rows, text, CSV and JSON, and from rows again.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};

use super::grid::Grid;
use crate::fault::BoardError;
use crate::format::cells::{Layout, Row};
use crate::format::settings::Settings;
use crate::geometry::Cell;
use crate::ice::legend::{Meaning, Symbol};
use crate::ice::{Board, Edge, Legend};

impl Board {
    /// Reads equally long rows in `legend`, with a wall for an edge. If some symbol is longer than
    /// a character, commas set the cells apart.
    ///
    /// # Errors
    /// A symbol without a role, a ragged row, no start or a second one, or no goal or exit.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl AsRef<str>>,
        legend: &Legend,
    ) -> Result<Board, BoardError> {
        let mut grid = Grid::new(legend);
        for text in rows {
            let added = match legend.is_wide() {
                true => Row::new(text.as_ref(), Layout::Fields(','))
                    .cells(None)
                    .try_for_each(|cell| grid.field(cell)),
                false => grid.letters(text.as_ref()).map_err(|fault| fault.1),
            };
            added.and_then(|()| grid.end_row()).map_err(|kind| kind.at(grid.cell()))?;
        }
        Ok(grid.finish(&Settings::default())?)
    }

    /// The rows that [`Board::from_rows`] reads with this level's [legend](Board::legend). They do
    /// show a start only on floor and on grip.
    pub fn to_rows(&self) -> Vec<String> {
        self.rows(self.legend().is_wide())
    }

    pub(in crate::format) fn rows(&self, has_commas: bool) -> Vec<String> {
        let row = |row| {
            let symbols = (0..self.size().columns).map(|at| self.symbol(Cell::new(row, at)));
            match has_commas {
                true => Vec::from_iter(symbols.map(|it| quoted(&it.to_string()))).join(","),
                false => symbols.filter_map(Symbol::letter).collect(),
            }
        };
        (0..self.size().rows).map(row).collect()
    }

    /// The level in numbers: its own if they are all `allowed`, and else the usual ones.
    pub(in crate::format) fn numbered(&self, allowed: RangeInclusive<i64>) -> Board {
        let is_allowed = |symbol| matches!(symbol, Symbol::Number(it) if allowed.contains(&it));
        match self.legend().symbols().all(is_allowed) {
            true => self.clone(),
            false => self.clone().with_legend(&Legend::numbered()),
        }
    }

    pub(crate) fn symbol(&self, cell: Cell) -> Symbol {
        let (legend, meaning) = (self.legend(), self.meaning(cell));
        // A `.` that the legend does not name would make a fraction of the digits around it.
        let is_fit =
            |it: &Symbol| it.letter() != Some('.') || legend.symbols().any(|own| own == *it);
        let own = legend.symbol(meaning).filter(is_fit);
        own.or_else(|| legend.symbol(Meaning { look: 0, ..meaning })).expect("its legend covers it")
    }
}

/// `text` as one field of a CSV file.
fn quoted(text: &str) -> String {
    match text.contains([',', '"']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text.into(),
    }
}

/// The lines that state all but the cells of `board`.
fn heading(board: &Board) -> Vec<String> {
    let (start, size) = (board.start(), board.size());
    let lines = [
        Some(format!("legend: {}", board.legend())),
        (board.edge() != Edge::Wall).then(|| format!("edge: {}", board.edge().name())),
        // An editor may strip the spaces at the ends of the rows.
        board.legend().has(' ').then(|| format!("size: {size}")),
        (!board.tile(start).shows_start())
            .then(|| format!("start: {},{}", start.row, start.column)),
    ];
    lines.into_iter().flatten().collect()
}

/// Its settings and its rows, which read back with no legend given.
impl std::fmt::Display for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        heading(self).iter().chain(&self.to_rows()).try_for_each(|line| writeln!(f, "{line}"))
    }
}

impl Board {
    /// The level as a CSV file of numbers, under its settings. Letters become the usual numbers.
    pub fn to_csv(&self) -> String {
        let board = self.numbered(i64::MIN..=i64::MAX);
        let heading = heading(&board).into_iter().map(|line| quoted(&line));
        heading.chain(board.rows(true)).map(|line| line + "\n").collect()
    }

    /// The level as a JSON object, on one line.
    pub fn to_json(&self) -> String {
        let mut fields = Map::new();
        fields.insert("legend".into(), self.legend().to_string().into());
        if self.edge() != Edge::Wall {
            fields.insert("edge".into(), self.edge().name().into());
        }
        if !self.tile(self.start()).shows_start() {
            fields.insert("start".into(), json!([self.start().row, self.start().column]));
        }
        fields.insert("board".into(), self.to_rows().into());
        Value::from(fields).to_string()
    }
}
