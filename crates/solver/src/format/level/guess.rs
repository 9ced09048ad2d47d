//! Proposes a legend for a level that came without one. It is only ever shown, never used.

use crate::format::cells::{Layout, Row};
use crate::format::words::FIELD_ENDS;
use rustc_hash::FxHashMap;

use crate::fault::ErrorKind;
use crate::ice::legend::Symbol;

/// The bytes or cells that are looked at.
const HEAD: usize = 1 << 14;
/// The most symbols that a level is taken to have.
const MOST: usize = 24;

/// The roles that letters commonly have.
const CUSTOMS: [(&str, &str); 15] = [
    ("floor", ". _"),
    ("wall", "#D"),
    ("start", "SR@"),
    ("goal", "G"),
    ("exit", "EF"),
    ("grip", "x"),
    ("pit", "O"),
    ("up", "^"),
    ("down", "v"),
    ("left", "<"),
    ("right", ">"),
    ("gem", "*"),
    ("key", "kK"),
    ("brittle", "%"),
    ("crate", "C"),
];

/// The fault of a level of these cells. Where custom and numbers say nothing, the role is `ROLE`.
pub(in crate::format) fn for_symbols(cells: impl Iterator<Item = Symbol>) -> ErrorKind {
    let mut counts: FxHashMap<Symbol, (isize, usize)> = FxHashMap::default();
    cells.enumerate().for_each(|(at, symbol)| counts.entry(symbol).or_insert((0, at)).0 -= 1);
    let mut left = Vec::from_iter(counts.keys().copied());
    left.sort_by_key(|symbol| counts[symbol]);
    left.truncate(MOST);
    let mut parts = Vec::new();
    for (role, letters) in CUSTOMS {
        let is_usual = |it: &Symbol| it.letter().is_some_and(|letter| letters.contains(letter));
        // The commonest cells are floor, and then walls.
        let is_ground = |it: &Symbol| ["floor", "wall"].contains(&role) && counts[it].0 < -2;
        let at =
            left.iter().position(is_usual).or(left.first().filter(|it| is_ground(it)).map(|_| 0));
        parts.extend(at.map(|at| format!("{role}={}", left.remove(at))));
    }
    parts.retain(|part| part != "floor=.");
    parts.extend(left.iter().map(|symbol| format!("ROLE={symbol}")));
    ErrorKind::NeedsLegend { guess: parts.join(" "), roles: &crate::ice::legend::NAMES }
}

/// The fault of `text`, if it begins with a grid that is plainly not in the letters of a judge.
pub(in crate::format) fn for_text(text: &str) -> Option<ErrorKind> {
    let text = &text[..text.floor_char_boundary(HEAD)];
    let is_list = text.contains("[[") || text.contains("[\"");
    let text = if is_list { &text[text.find('[')?..] } else { text };
    let row = |line: &str| -> Option<Vec<Symbol>> {
        let line = if is_list { line.trim_matches(['[', ']', ',', ' ', '"']) } else { line };
        let is_spaced =
            line.split(' ').all(|word| word.chars().count() == 1 || word.parse::<i64>().is_ok());
        match FIELD_ENDS
            .into_iter()
            .find(|&it| line.contains(it))
            .or((is_spaced && line.contains(' ')).then_some(' '))
        {
            Some(separator) => {
                Row::new(line, Layout::Fields(separator)).cells(None).map(Symbol::parse).collect()
            }
            None => Some(line.chars().map(Symbol::of).collect()),
        }
    };
    let lines = text.split_inclusive(['\n', ']']).flat_map(|part| part.split("\","));
    let rows = lines.map(|line| row(line.trim_end_matches('\n')).unwrap_or_default());
    let rows = Vec::from_iter(rows.filter(|row| !is_list || !row.is_empty()));
    let grid =
        rows.chunk_by(|a, b| a.len() == b.len()).find(|it| it.len() > 1 && it[0].len() > 2)?;
    // One foreign row is a damaged one.
    let is_foreign = |cell: &Symbol| cell.letter().is_none_or(|it| !".DRG".contains(it));
    grid.iter()
        .filter(|row| row.iter().any(is_foreign))
        .nth(1)
        .and_then(|_| for_cells(grid.concat()))
}

/// The same for the `cells` of some rows.
pub(in crate::format) fn for_cells(cells: impl IntoIterator<Item = Symbol>) -> Option<ErrorKind> {
    let cells = Vec::from_iter(cells.into_iter().take(HEAD));
    let count = |letters: &str| {
        let is_among = |it: char| letters.contains(it.to_ascii_uppercase());
        cells.iter().filter(|symbol| symbol.letter().is_some_and(is_among)).count()
    };
    // A board of a judge with some slips has errors of its own.
    let has = |letters| count(letters) > 0;
    let is_nearly = |letters| count(letters) + 2.max(cells.len() / 20) >= cells.len();
    let is_judges = (is_nearly(".DRG") && has("RG"))
        || (is_nearly(".#RBO") && has("BO") && has("RB"))
        || (is_nearly(".WX1234") && has("X") && !has("RG"))
        || [".DRG", ".#RBO", ".WX1234"].iter().any(|all| has(".") && count(all) == cells.len());
    // Words repeat no letter so often.
    let most = cells.iter().take(MOST).map(|it| cells.iter().filter(|&other| other == it).count());
    (!is_judges && 3 * most.max()? >= cells.len()).then(|| for_symbols(cells.into_iter()))
}
