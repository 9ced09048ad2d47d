//! DriftingDroids game IDs, such as `0765+41+2E21BD0F+1C`.

use super::options::Options;
use crate::fault::ErrorKind;
use crate::format::entry::Entry;
use crate::format::error::ReadError;
use crate::format::line::Line;
use crate::format::paste::words::{integer, span};
use crate::geometry::Cell;
use crate::multi::tiles;
use crate::multi::{Board, COLOURS, Setup};
use ricochet_messages::{Language, message};

/// Whether `text` gives the position after a solution's moves, which is not a second puzzle.
fn is_next_round(text: &[u8]) -> bool {
    Language::ALL.iter().any(|&it| text.starts_with(message!(next_round).word(it).as_bytes()))
}

/// Whether `word` is an ID or a damaged one.
fn is_meant(word: &[u8]) -> bool {
    let count = |test: fn(&u8) -> bool| word.iter().filter(|byte| test(byte)).count();
    let has_its_shape = matches!(word, [_, _, _, _, b'+', _, _, b'+', ..])
        && word.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'+');
    let parts = word.split(|byte| !byte.is_ascii_hexdigit()).map(<[u8]>::len);
    has_its_shape
        || matches!(Vec::from_iter(parts.take(5))[..], [4, 2, 4..=10, 2])
        || count(|byte| *byte == b'+') >= 2
            && count(u8::is_ascii_digit) >= 3
            && count(u8::is_ascii_hexdigit) >= 8
            && 3 * count(u8::is_ascii_hexdigit) >= 2 * word.len()
}

/// The IDs on a line.
#[derive(Default)]
pub(in crate::format) struct Games<'a> {
    pub(in crate::format) entries: Vec<Result<Entry, ReadError>>,
    /// The text after the ID, if it is alone on its line and outside any call.
    pub(in crate::format) beside: &'a [u8],
}

pub(in crate::format) fn read_line<'a>(line: &Line<'a>, options: &Options) -> Games<'a> {
    let text = line.text.trim_ascii_start();
    let is_gap = |byte: &u8| b" \t,;|\"'`[]{}():=*>".contains(byte);
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    // `#1` numbers an ID.
    let is_comment = || {
        text.strip_prefix(b"#").is_some_and(|it| {
            it.split(is_gap)
                .next()
                .is_none_or(|it| integer(it.strip_suffix(b".").unwrap_or(it)).is_none())
        })
    };
    let mut games = Games::default();
    if memchr::memchr(b'+', text).is_none()
        || is_comment()
        || (text.contains(&b':') && is_next_round(text))
    {
        return games;
    }
    for word in words.filter(|word| is_meant(word)) {
        let (before, after) = (&text[..span(text, word).start], &text[span(text, word).end..]);
        let is_argument = || {
            before.windows(2).any(|it| it[0].is_ascii_alphabetic() && it[1] == b'(')
                && !after.trim_ascii_start().get(..2).is_some_and(|it| it.contains(&b')'))
        };
        games.beside = if games.entries.is_empty() && !is_argument() { after } else { b"" };
        let setup = read(word.strip_suffix(b".").unwrap_or(word), options.diagonals)
            .map_err(|(part, kind)| line.mark_of(part).error(kind));
        games.entries.push(setup.and_then(|setup| {
            options
                .entry(setup, line.number, None)
                .map_err(|error| line.mark_of(word).board_error(&error))
        }));
    }
    games
}

/// Reads `id`, which is one ID and nothing else.
pub fn read_exactly(id: &str, diagonals: bool, must_turn: bool) -> Result<Board, ReadError> {
    let line = Line::raw(id.as_bytes(), 1, 0, false);
    let setup =
        read(line.text, diagonals).map_err(|(part, kind)| line.mark_of(part).error(kind))?;
    Board::new(Setup { must_turn, ..setup }).map_err(|error| line.mark(0).board_error(&error))
}

/// The part of the text at fault, and the fault.
type Fault<'a> = (&'a [u8], ErrorKind);

fn read(id: &[u8], diagonals: bool) -> Result<Setup, Fault<'_>> {
    if let Some(at) = id.iter().position(|&byte| !byte.is_ascii_hexdigit() && byte != b'+') {
        return Err((&id[at..], ErrorKind::IdCharacter));
    }
    let fields: Vec<&[u8]> = id.split(|&byte| byte == b'+').collect();
    let &[quarters, counts, robots, target] = &fields[..] else {
        return Err((id, ErrorKind::IdParts { found: fields.len() }));
    };
    let digit = |field: &[u8], at: usize| char::from(field[at]).to_digit(16).unwrap_or(0);
    let cell = |field: &[u8], at: usize| Cell::new(digit(field, 2 * at), digit(field, 2 * at + 1));
    let wrong_length = |(field, length): &(&[u8], usize)| field.len() != *length;
    if let Some((field, length)) =
        [(quarters, 4), (counts, 2), (target, 2)].into_iter().find(wrong_length)
    {
        return Err((field, ErrorKind::IdDigits { found: field.len(), wanted: length }));
    }
    let (count, colour) = (digit(counts, 0) as usize, digit(counts, 1) as usize);
    if !(1..=5).contains(&count) {
        return Err((counts, ErrorKind::RobotCount { count, most: 5 }));
    } else if robots.len() != 2 * count {
        return Err((robots, ErrorKind::IdDigits { found: robots.len(), wanted: 2 * count }));
    } else if (4..15).contains(&colour) {
        return Err((&counts[1..], ErrorKind::IdColour));
    }
    let mut setup = tiles::assemble(std::array::from_fn(|at| digit(quarters, at) as u8), diagonals);
    setup.robots = (0..count).map(|robot| (COLOURS[robot].into(), cell(robots, robot))).collect();
    let (at, robot) = (cell(target, 0), COLOURS[..4].get(colour).copied());
    setup.target = match setup.printed.iter().find(|printed| printed.at == at) {
        Some(printed) if printed.robot.as_deref() == robot => printed.clone(),
        Some(printed) => {
            let (printed, robot) = (printed.name(), robot.map(String::from));
            return Err((target, ErrorKind::IdOtherTarget { cell: at, printed, robot }));
        }
        None => return Err((target, ErrorKind::IdNoTarget { cell: at })),
    };
    Ok(setup)
}

/// The game ID of `board`, if it is a position of the physical game.
///
/// An ID records neither the optional rules nor whether barriers count, so read it back with the
/// same [`Reader`](crate::format::Reader) options.
pub fn write(board: &Board) -> Option<String> {
    let setup = board.setup();
    let tiles = tiles::recognise(setup)?;
    let colour = setup
        .target
        .robot
        .as_ref()
        .map_or(Some(15), |name| COLOURS.iter().position(|known| known == name))?;
    let hex = |cell: Cell| format!("{:X}{:X}", cell.row, cell.column);
    let robots: String = setup.robots.iter().map(|robot| hex(robot.1)).collect();
    let quarters: String = tiles.iter().map(|tile| format!("{tile:X}")).collect();
    let id =
        format!("{quarters}+{}{colour:X}+{robots}+{}", setup.robots.len(), hex(setup.target.at));
    let again = Board::new(read(id.as_bytes(), !setup.barriers.is_empty()).ok()?).ok()?;
    (again.setup().robots == setup.robots && again.setup().barriers == setup.barriers).then_some(id)
}
