//! Makes a puzzle of rows, in the judges' letters or in a legend.

use super::entry::Entry;
use super::error::ReadError;
use super::level::{Grid, guess};
use super::settings::Settings;
use super::source::{Block, Flaw, offset};
use super::words::{FIELD_ENDS, is_punctuation};
use crate::families::{Puzzle, marbles, single};
use crate::fault::{BoardError, ErrorKind};
use crate::geometry::{Cell, Size};
use crate::grid::{Alphabet, Rows};
use crate::ice::legend::Symbol;
use crate::ice::{self, Legend};

/// Rows are packed in the letters of both families, since it takes a whole board to tell which.
pub(super) static EITHER: Alphabet = Alphabet::new(b'.', b"RGBO", b"D#");

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    /// Where it stands in the block: `text` itself, unless that had to be decoded.
    pub(super) place: &'a str,
    pub(super) layout: Layout,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// A cell for each character.
    Letters,
    /// The same, on a line from whose end an editor may have stripped spaces.
    Line,
    /// Punctuation sets the cells apart.
    Spaced,
    /// This character does, and an empty field is a space.
    Fields(char),
}

impl<'a> Row<'a> {
    pub(super) fn new(text: &'a str, layout: Layout) -> Row<'a> {
        Row { text, place: text, layout }
    }

    pub(super) fn is_letters(&self) -> bool {
        matches!(self.layout, Layout::Letters | Layout::Line)
    }

    pub(super) fn cells(
        &self,
        legend: Option<&'a Legend>,
    ) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let text = self.text;
        match self.layout {
            Layout::Letters | Layout::Line => Box::new(text.split_inclusive(|_| true)),
            Layout::Spaced => {
                let is_gap = move |it| {
                    is_punctuation(it)
                        && !(";|/".contains(it) && legend.is_some_and(|own| own.has(it)))
                };
                Box::new(text.split(is_gap).filter(|cell| !cell.is_empty()))
            }
            Layout::Fields(separator) => {
                Box::new(text.split(separator).map(|field| match field.trim_matches(' ') {
                    quote @ "\"\"\"\"" => &quote[..1],
                    field => {
                        field.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(field)
                    }
                }))
            }
        }
    }

    /// The place of `part` of its text.
    fn at(&self, part: &str) -> &'a str {
        let at = offset(self.text, part);
        if self.place.starts_with(&self.text[..at]) { &self.place[at..] } else { self.place }
    }

    fn end(&self) -> &'a str {
        self.at(&self.text[self.text.len()..])
    }

    /// Fails at a field that a spreadsheet has left empty.
    fn check_fields(&self) -> Result<(), Flaw<'a>> {
        let is_empty = |pair: &[u8]| pair[0] == pair[1] && FIELD_ENDS.contains(&pair[0].into());
        let gap = (self.layout == Layout::Spaced)
            .then(|| self.text.as_bytes().windows(2).position(is_empty));
        gap.flatten().map_or(Ok(()), |at| Err((self.at(&self.text[at..]), ErrorKind::EmptyField)))
    }
}

/// Whether packed `rows` are a board of either family.
#[inline(always)]
pub(super) fn fits(rows: &Rows) -> bool {
    rows.fits(&EITHER, &single::LEGEND) || rows.fits(&EITHER, &marbles::LEGEND)
}

#[inline(always)]
pub(super) fn judges_board(rows: Rows) -> Result<Puzzle, BoardError> {
    let votes =
        |letters: &[u8]| letters.iter().filter(|&&letter| rows.has(&EITHER, letter)).count();
    match votes(b"BO#") > votes(b"GD") {
        true => marbles::Board::from_packed(rows, &EITHER).map(Puzzle::Marbles),
        false => single::Board::from_packed(rows, &EITHER).map(Puzzle::Single),
    }
}

pub(super) fn mismatch((rows, columns): (u32, u32), size: Size) -> ErrorKind {
    ErrorKind::SizeMismatch { rows: rows.into(), columns: columns.into(), size }
}

/// The puzzle of `rows`, of which there is one at least. The `caller`'s settings replace its `own`.
pub(super) fn read(
    block: Block<'_>,
    rows: &[Row<'_>],
    own: &Settings,
    caller: &Settings,
) -> Result<Entry, ReadError> {
    let (all, line) = (caller.over(own), block.source.line(block.origin(rows[0].place)));
    let of_judges = || in_judges_letters(rows, &all).map(|puzzle| Entry::new(puzzle, line));
    let entry = match all.is_set() {
        true => {
            in_legend(own, caller, line, |legend, all| level(rows, legend, all)).or_else(|flaw| {
                // Boards of the judges may follow levels whose settings still hold.
                let is_other = own.legend.is_some()
                    && !caller.over(&Settings::default()).is_set() | caller.translates;
                let is_other =
                    is_other && matches!(flaw.1, ErrorKind::NoRole { .. } | ErrorKind::NoStart);
                is_other
                    .then(|| in_judges_letters(rows, &Settings::default()).ok())
                    .flatten()
                    .map(|it| Entry::new(it, line))
                    .ok_or(flaw)
            })
        }
        false => of_judges().or_else(|flaw| {
            let lacks_goal = matches!(flaw.1, ErrorKind::MissingPiece { letter: 'G', .. })
                && caller.may_lack_goal
                && rows.len() > 1;
            lacks_goal
                .then(|| in_legend(own, caller, line, |legend, all| level(rows, legend, all)).ok())
                .flatten()
                .ok_or(flaw)
        }),
    };
    let entry = entry.map_err(|flaw| {
        let cell = cell_of(rows, &flaw, all.legend.as_ref());
        block.error(flaw).on_cell(cell)
    })?;
    Ok(Entry { name: all.name, stated: all.stated, ..entry })
}

/// A flaw of the whole board stands at its beginning, and has no cell.
fn cell_of<'a>(
    rows: &[Row<'a>],
    (place, kind): &Flaw<'_>,
    legend: Option<&'a Legend>,
) -> Option<Cell> {
    let row = rows.iter().rposition(|row| row.place.as_ptr() <= place.as_ptr())?;
    let before =
        rows[row].cells(legend).take_while(|it| rows[row].at(it).as_ptr() < place.as_ptr());
    let cell = Cell::new(row as u32, before.count() as u32);
    (cell != Cell::new(0, 0)
        || matches!(kind, ErrorKind::UnknownCell { .. } | ErrorKind::NoRole { .. }))
    .then_some(cell)
}

/// The level that `build` makes under the settings in force.
pub(super) fn in_legend<F>(
    own: &Settings,
    caller: &Settings,
    line: u64,
    build: impl Fn(&Legend, &Settings) -> Result<ice::Board, F>,
) -> Result<Entry, F> {
    let (all, own_legend) = (caller.over(own), own.legend.clone().unwrap_or_else(Legend::of_judge));
    let level = match &caller.legend {
        Some(legend) if caller.translates => build(legend, &all).or_else(|flaw| {
            build(&own_legend, &all).map(|it| it.with_legend(legend)).map_err(|_| flaw)
        }),
        _ => build(&caller.legend_over(own.legend.as_ref()).unwrap_or(own_legend), &all),
    };
    let level = level?.with_edge(all.edge.unwrap_or_default());
    let entry = Entry::new(level.clone().into(), line);
    Ok(Entry { name: all.name, stated: all.stated, level: Some(level.into()), ..entry })
}

fn in_judges_letters<'a>(rows: &[Row<'a>], all: &Settings) -> Result<Puzzle, Flaw<'a>> {
    rows.iter().try_for_each(Row::check_fields)?;
    let mut wide = None;
    let packed = Rows::from_lines(
        &EITHER,
        rows.iter().map(|row| match row.is_letters() {
            true => std::borrow::Cow::Borrowed(row.text.as_bytes()),
            false => {
                wide = wide.or(row
                    .cells(None)
                    .find(|cell| cell.chars().count() != 1)
                    .map(|cell| (row.at(cell), cell)));
                String::from_iter(row.cells(None)).into_bytes().into()
            }
        }),
    );
    if let Some((place, text)) = wide {
        return Err((
            place,
            ErrorKind::UnknownCell { text: text.chars().take(20).collect(), family: "single" },
        ));
    }
    let puzzle = judges_board(packed).map_err(|error| {
        let cell = error
            .cell()
            .and_then(|cell| Some((rows.get(cell.row as usize)?, cell.column as usize)));
        let place = cell.map_or(rows[0].place, |(row, column)| {
            row.cells(None).nth(column).map_or(row.end(), |it| row.at(it))
        });
        let symbols = || rows.iter().flat_map(|row| row.cells(None).filter_map(Symbol::parse));
        (place, guess::for_cells(symbols()).unwrap_or_else(|| error.kind().clone()))
    })?;
    match all.size.filter(|&(rows, columns)| Size::new(rows, columns) != puzzle.size()) {
        Some(stated) => Err((rows[0].place, mismatch(stated, puzzle.size()))),
        None => Ok(puzzle),
    }
}

pub(super) fn level<'a>(
    rows: &[Row<'a>],
    legend: &Legend,
    all: &Settings,
) -> Result<ice::Board, Flaw<'a>> {
    let mut grid = Grid::new(legend);
    // Editors strip the spaces at the ends of lines, but then none is left.
    let is_line = |row: &Row<'_>| matches!(row.layout, Layout::Line | Layout::Fields(_));
    let is_stripped = legend.has(' ')
        && rows.iter().all(|row| is_line(row) && (all.size.is_some() || !row.text.ends_with(' ')));
    let widths = Vec::from_iter(
        rows.iter().filter(|_| is_stripped).map(|row| row.cells(Some(legend)).count()),
    );
    let width = all
        .size
        .filter(|_| is_stripped)
        .map_or(widths.iter().copied().max().unwrap_or(0), |size| size.1 as usize);
    for row in rows {
        row.check_fields()?;
        match row.is_letters() && !legend.is_wide() {
            true => grid.letters(row.text).map_err(|(at, kind)| (row.at(&row.text[at..]), kind))?,
            false if row.is_letters() => grid.field(row.text).map_err(|kind| (row.place, kind))?,
            false => row
                .cells(Some(legend))
                .try_for_each(|cell| grid.field(cell).map_err(|kind| (row.at(cell), kind)))?,
        }
        grid.pad(width).and_then(|()| grid.end_row()).map_err(|kind| (row.end(), kind))?;
    }
    let level = grid
        .finish(all)
        .map_err(|kind| (rows[0].place, kind))?
        .with_edge(all.edge.unwrap_or_default());
    match (all.size.is_none() && widths.iter().any(|&it| it < width))
        .then(|| open_row(&level, &widths))
        .flatten()
    {
        Some(row) => Err((rows[row].end(), ErrorKind::UnknownWidth { rows: rows.len(), width })),
        None => Ok(level),
    }
}

/// A row past whose written end the piece could get, by any way between the walls.
fn open_row(level: &ice::Board, widths: &[usize]) -> Option<usize> {
    let size = level.size();
    if level.edge() == ice::Edge::Wrap {
        return widths.iter().position(|&width| width < size.columns as usize);
    }
    let (mut seen, mut waiting) = (vec![false; size.area() as usize], vec![level.start()]);
    while let Some(cell) = waiting.pop() {
        let (row, column) = (cell.row, cell.column);
        if !size.contains(cell)
            || std::mem::replace(&mut seen[size.index(cell)], true)
            || matches!(level.tile(cell), ice::Tile::Wall | ice::Tile::Exit | ice::Tile::Pit)
        {
            continue;
        } else if column as usize + 1 >= widths[row as usize] {
            return Some(row as usize);
        }
        let beside = [
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ];
        waiting.extend(level.portals().iter().filter(|it| it.at == cell).map(|it| it.twin));
        waiting.extend(beside.map(|(row, column)| crate::geometry::Cell::new(row, column)));
    }
    None
}
