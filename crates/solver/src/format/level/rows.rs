//! The cells of a level, from lines of characters, a table or a list; and as rows again.

use std::ops::RangeInclusive;

use super::fields::{self, Field, Item};
use super::grid::Grid;
use super::settings::{Fault, Settings};
use crate::fault::{BoardError, ErrorKind};
use crate::geometry::Cell;
use crate::ice::board::Board;
use crate::ice::legend::{Legend, Symbol};

const SEPARATORS: [char; 4] = [',', '\t', ';', ' '];

/// What sets apart the cells of `row`, unless they are characters side by side.
pub(super) fn separator(row: &str, legend: &Legend) -> Option<char> {
    let is_wide = legend.is_wide();
    let trimmed = if legend.has(' ') { row } else { row.trim() };
    let fits = |&it: &char| trimmed.contains(it) && (is_wide || !legend.has(it));
    SEPARATORS.into_iter().find(fits).or(is_wide.then_some(','))
}

/// The fields of `row` that are not empty.
pub(super) fn filled(row: &str, separator: char) -> usize {
    fields::split(row, separator).filter(|field| !field.text.is_empty()).count()
}

fn letters<'a>(grid: &mut Grid<'_>, text: &'a str) -> Result<(), Fault<'a>> {
    grid.letters(text).map_err(|(at, kind)| (&text[at..], kind))
}

/// Reads a row a line. `width` is the stated one.
pub(super) fn lines<'a>(
    grid: &mut Grid<'_>,
    lines: &[&'a str],
    width: Option<usize>,
) -> Result<(), Fault<'a>> {
    let (legend, has_space) = (grid.legend, grid.legend.has(' '));
    if let [line] = lines
        && !has_space
        && !legend.is_wide()
        && line.trim().split_once(' ').is_some_and(|(first, _)| {
            letters(&mut Grid::new(legend), first).is_ok() && first.chars().count() > 1
        })
    {
        // Rows on one line, as in an argument.
        return self::lines(grid, &Vec::from_iter(line.split_whitespace()), width);
    }
    // One stray character must not turn rows into a table.
    let vote = |line: &&str| separator(line, legend);
    let mut votes = Vec::from_iter(lines.iter().take(9).map(vote));
    votes.sort_unstable();
    let Some(&Some(separator)) = votes.get(votes.len().saturating_sub(1) / 2) else {
        // Editors strip the spaces at the ends of lines, but then none is left.
        let is_stripped = !lines.iter().any(|line| line.ends_with(' '));
        let cells = |line: &&str| line.chars().filter(|&it| it != '\u{fe0f}').count();
        let longest = || lines.iter().map(cells).max().filter(|_| is_stripped);
        let width = has_space.then(|| width.or_else(longest)).flatten();
        return lines.iter().try_for_each(|&line| {
            letters(grid, if has_space { line } else { line.trim() })?;
            let end = |kind| (&line[line.len()..], kind);
            grid.pad(width.unwrap_or(0)).and_then(|()| grid.end_row()).map_err(end)
        });
    };
    let fields = |line| fields::split(line, separator);
    // A spreadsheet fills every line up to its longest, and may have an empty first column.
    let margins = |line: &&'a str| {
        let mut filled = fields(line).enumerate().filter(|it| !it.1.text.is_empty()).map(|it| it.0);
        let first = filled.next()?;
        Some((first, filled.last().unwrap_or(first) + 1))
    };
    let is_bare = |line: &&str| line.trim().starts_with(separator) || line.starts_with(separator);
    let (skip, width) = match has_space {
        true => (0, width.or_else(|| lines.iter().map(|line| fields(line).count()).max())),
        false if lines.iter().all(is_bare) => {
            (lines.iter().filter_map(margins).map(|it| it.0).min().unwrap_or(0), None)
        }
        false => (0, None),
    };
    for &line in lines {
        let mut empty: Option<Field<'_>> = None;
        let mut count = 0;
        for field in fields(line).skip(skip) {
            if field.text.is_empty() {
                empty.get_or_insert(field);
                count += 1;
                continue;
            }
            if let Some(Field { place, .. }) = empty.take() {
                let count = std::mem::take(&mut count);
                (0..count).try_for_each(|_| grid.field("")).map_err(|kind| (place, kind))?;
            }
            // A spreadsheet of one column holds whole rows.
            let is_row = !legend.is_wide() && Symbol::parse(&field.text).is_none();
            match is_row && filled(line, separator) == 1 {
                true => grid.letters(&field.text).map_err(|(_, kind)| (field.place, kind))?,
                false => grid.field(&field.text).map_err(|kind| (field.place, kind))?,
            }
        }
        let end = |kind| (&line[line.len()..], kind);
        grid.pad(width.unwrap_or(0)).and_then(|()| grid.end_row()).map_err(end)?;
    }
    Ok(())
}

/// Adds the cells of a row that is given as one string.
fn row(grid: &mut Grid<'_>, text: &str) -> Result<(), (usize, ErrorKind)> {
    if !grid.legend.is_wide() {
        return grid.letters(text);
    }
    fields::split(text, ',').try_for_each(|Field { text: field, place }| {
        grid.field(&field).map_err(|kind| (text.len() - place.len(), kind))
    })
}

/// Reads the list that `text` begins with, of rows that are strings or lists. Returns the text after it.
pub(super) fn list<'a>(grid: &mut Grid<'_>, text: &'a str) -> Result<&'a str, Fault<'a>> {
    let is_nested = text.get(1..).is_some_and(|it| it.trim_start().starts_with(['[', '{', '(']));
    let (mut are_strings_rows, mut is_in_row) = (None, false);
    fields::list(text, |item| match item {
        Item::Bare(word) => {
            is_in_row = true;
            grid.field(word).map_err(|kind| (word, kind))
        }
        Item::Quoted(Field { text: string, place }) => {
            // `['S', '.']` over `['.', 'E']` holds cells, and `["S", "."]` alone holds rows.
            let is_cell = string.chars().count() <= 1 || (is_nested && grid.legend.is_wide());
            let has_sequel =
                || text.trim_end().rsplit_once(']').is_some_and(|it| it.0.contains(']'));
            if !*are_strings_rows.get_or_insert_with(|| !(is_cell && (is_nested || has_sequel()))) {
                is_in_row = true;
                return grid.field(&string).map_err(|kind| (place, kind));
            }
            let is_exact = place.starts_with(&*string);
            string.split_terminator('\n').try_for_each(|part| {
                let ended = |grid: &mut Grid<'_>| grid.end_row().map_err(|kind| (part.len(), kind));
                row(grid, part)
                    .and_then(|()| ended(grid))
                    .map_err(|(at, kind)| (if is_exact { &place[at..] } else { place }, kind))
            })
        }
        Item::Close(place) if std::mem::take(&mut is_in_row) => {
            grid.end_row().map_err(|kind| (place, kind))
        }
        Item::Close(_) => Ok(()),
    })
}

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
            let added = row(&mut grid, text.as_ref()).map_err(|fault| fault.1);
            added.and_then(|()| grid.end_row()).map_err(|kind| kind.at(grid.cell()))?;
        }
        Ok(grid.finish(&Settings::default())?)
    }

    /// The rows that [`Board::from_rows`] reads with this level's [legend](Board::legend). They do
    /// not show a start on an arrow.
    pub fn to_rows(&self) -> Vec<String> {
        self.rows(self.legend().is_wide())
    }

    pub(super) fn rows(&self, has_commas: bool) -> Vec<String> {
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
    pub(super) fn numbered(&self, allowed: RangeInclusive<i64>) -> Board {
        let is_allowed = |symbol| matches!(symbol, Symbol::Number(it) if allowed.contains(&it));
        match self.legend().symbols().all(is_allowed) {
            true => self.clone(),
            false => self.clone().with_legend(&Legend::numbered()),
        }
    }

    pub(crate) fn symbol(&self, cell: Cell) -> Symbol {
        self.legend().symbol(self.meaning(cell)).expect("its legend covers it")
    }
}

/// `text` as one field of a CSV file.
pub(super) fn quoted(text: &str) -> String {
    match text.contains([',', '"']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text.into(),
    }
}
