//! A level as text: its settings, a line each, and its rows.
//!
//! ```text
//! legend: wall=# start=S exit=E
//! edge: pit
//! S..#
//! .#E.
//! ```

use super::fields;
use super::grid::Grid;
use super::line::{is_blank, is_prose, is_tmx, list_start, setting};
use super::rows::{self, quoted};
use super::settings::{Fault, Key, Level, Settings, pair};
use crate::fault::ErrorKind;
use crate::geometry::Size;
use crate::ice::board::Board;
use crate::ice::legend::{Legend, Symbol};
use crate::ice::tile::Edge;

/// Takes the `start = [0,4], destination = [4,4]` that may follow a list, unless the caller gave them.
fn after_list<'a>(rest: &'a str, legend: &Legend, all: &mut Settings) -> Result<(), Fault<'a>> {
    let mut own = Settings::default();
    let mut others = Vec::new();
    for part in rest.split_inclusive([']', ')', '\n']).filter(|part| setting(part).is_none()) {
        let pair = part.split_once('=');
        match pair
            .and_then(|(name, value)| Some((Key::named(name.trim_matches([',', ' ']))?, value)))
        {
            Some((key @ (Key::Start | Key::Goal), value)) => {
                own.set(key, value).map_err(|kind| (part, kind))?
            }
            _ => others.push(part),
        }
    }
    (all.start, all.goal) = (all.start.or(own.start), all.goal.or(own.goal));
    others.retain(|part| part.trim_start_matches([',', ' ']).starts_with(['[', '{']));
    list_start(rest, &others, legend).map_or(Ok(()), |it| Err((it, ErrorKind::SecondPuzzle)))
}

/// Reads the levels in `text`, each with the text from its place on.
/// There are none if it holds only words.
pub(crate) fn read<'a>(
    text: &'a str,
    caller: &Settings,
) -> Vec<(&'a str, Result<Level, Fault<'a>>)> {
    let (mut own, mut lines) = (Settings::default(), Vec::new());
    for line in text.lines() {
        let result = match setting(line) {
            _ if is_tmx(line) => Err(ErrorKind::TiledXml),
            Some((key, value)) => own.set(key, &value),
            None => {
                lines.push(line);
                Ok(())
            }
        };
        if let Err(kind) = result {
            return vec![(text, Err((line, kind)))];
        }
    }
    let legend = caller.legend.clone().or(own.legend.clone()).unwrap_or_else(Legend::of_judge);
    if own.legend.is_none() && is_only_words(text, &lines, &legend) {
        return Vec::new();
    }
    let level = |lines: &[&'a str], own: &Settings| {
        caller.apply(own, |legend, all| read_cells(text, lines, legend, all))
    };
    let parts = lines.split(|line| is_blank(line, Some(&legend)));
    let parts = Vec::from_iter(parts.filter(|part| !is_only_words(text, part, &legend)));
    if parts.len() < 2 || (own.size.is_some() && legend.has(' ')) {
        return vec![(text, level(&lines, &own))];
    }
    let later = Settings { name: None, stated: None, ..own.clone() };
    let settings = [&own].into_iter().chain(std::iter::repeat(&later));
    let levels =
        Vec::from_iter(parts.iter().zip(settings).map(|(it, own)| (it[0], level(it, own))));
    let is_part = |level: &Result<_, Fault<'_>>| {
        matches!(level, Err((_, ErrorKind::NoStart | ErrorKind::OutsideBoard { .. })))
    };
    // The other part may look whole, and must not be answered.
    match levels.iter().position(|level| is_part(&level.1)).map(|at| parts[at.max(1)][0]) {
        Some(place) if legend.has(' ') => vec![(text, Err((place, ErrorKind::EmptyRow)))],
        Some(place)
            if parts.len() == 2 && levels.iter().filter(|it| is_part(&it.1)).count() == 1 =>
        {
            vec![(text, Err((place, ErrorKind::GapInBoard)))]
        }
        _ => levels,
    }
}

fn is_only_words(text: &str, lines: &[&str], legend: &Legend) -> bool {
    let is_like_first = |line: &&str| !line.contains(' ') && line.len() == lines[0].len();
    !(lines.len() > 1 && lines.iter().all(is_like_first))
        && lines.iter().all(|line| is_blank(line, Some(legend)) || is_prose(line, legend))
        && list_start(text, lines, legend).is_none()
}

fn read_cells<'a>(
    text: &'a str,
    lines: &[&'a str],
    legend: &Legend,
    all: &mut Settings,
) -> Result<Board, Fault<'a>> {
    let mut grid = Grid::new(legend);
    let place = match list_start(text, lines, legend) {
        Some(list) => {
            after_list(rows::list(&mut grid, list)?, legend, all)?;
            list
        }
        None => {
            let lines = only_rows(lines, legend, all);
            rows::lines(&mut grid, lines, all.size.map(|size| size.columns as usize))?;
            lines.first().copied().unwrap_or(text)
        }
    };
    grid.finish(all).map_err(|kind| (place, kind))
}

/// `lines` without the words around the rows, and without a size above them, which `all` takes.
fn only_rows<'a, 'b>(
    mut lines: &'b [&'a str],
    legend: &Legend,
    all: &mut Settings,
) -> &'b [&'a str] {
    let stated = all.size.filter(|_| legend.has(' ')).map_or(0, |size| size.rows as usize);
    let is_mostly_cells = |line: &str, separator| {
        let cells = fields::split(line, separator).filter(|it| Symbol::parse(&it.text).is_some());
        2 * cells.count() > rows::filled(line, separator)
    };
    // Words as wide as the row beside them may be a row, which must not be dropped.
    let is_extra = |line: &str, beside: Option<&&str>| {
        let is_as_wide = beside.is_some_and(|it| it.chars().count() == line.chars().count());
        let separator = beside.and_then(|row| Some((row, rows::separator(row, legend)?)));
        let is_like_row = match separator {
            Some((row, it)) => {
                rows::filled(row, it) == rows::filled(line, it) && is_mostly_cells(line, it)
            }
            None => is_as_wide && !line.contains([' ', '`']),
        };
        is_blank(line, Some(legend)) || (is_prose(line, legend) && !is_like_row)
    };
    while let [rest @ .., last] = lines
        && lines.len() > stated
        && is_extra(last, rest.last())
    {
        lines = rest;
    }
    while let [first, rest @ ..] = lines
        && lines.len() > stated
        && is_extra(first, rest.first())
    {
        lines = rest;
    }
    let [first, rest @ ..] = lines else { return lines };
    let width = |row: &str| match rows::separator(row, legend) {
        Some(separator) => rows::filled(row, separator),
        None => usize::MAX,
    };
    match pair(first).zip(rest.first().filter(|row| width(row) != 2)) {
        Some(((one, other), _))
            if all.size.is_none() && !first.chars().all(|it| legend.has(it)) =>
        {
            let is_width_first = one as usize != rest.len() && other as usize == rest.len();
            all.size =
                Some(if is_width_first { Size::new(other, one) } else { Size::new(one, other) });
            rest
        }
        _ => lines,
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
        board.tile(start).direction().map(|_| format!("start: {},{}", start.row, start.column)),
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
}
