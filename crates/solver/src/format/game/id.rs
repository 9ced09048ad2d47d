//! DriftingDroids game IDs, such as `0765+41+2E21BD0F+1C`.

use ricochet_messages::{Language, message};

use crate::fault::ErrorKind;
use crate::format::options::Options;
use crate::format::passage::{Form, Found};
use crate::format::source::{Block, Flaw};
use crate::format::words::integer;
use crate::geometry::Cell;
use crate::multi::{Board, COLOURS, Setup, tiles};

/// Whether `text` gives the position after a solution's moves, which is not a second puzzle.
fn is_next_round(text: &str) -> bool {
    Language::ALL.iter().any(|&it| text.starts_with(&message!(next_round).word(it)))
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
pub(super) fn find(line: Block<'_>, options: &Options) -> Vec<Found> {
    let text = line.text.trim();
    let is_gap = |letter| " \t,;|\"'`[]{}():=*>".contains(letter);
    // `#1` numbers an ID.
    let is_comment = |it: &str| {
        it.split(is_gap).next().is_none_or(|it| integer(it.trim_end_matches('.')).is_none())
    };
    if !text.contains('+')
        || text.strip_prefix('#').is_some_and(is_comment)
        || text.contains(':') && is_next_round(text)
    {
        return Vec::new();
    }
    let found = |word: &str| {
        let setup = read(word.strip_suffix('.').unwrap_or(word), options.diagonals)
            .map_err(|flaw| line.error(flaw));
        let entry = setup.and_then(|setup| {
            options
                .entry(setup, line.first_line())
                .map_err(|error| line.error((word, error.into())))
        });
        Found { form: Form::GameId, ..Found::new(line.part(word).span(), entry) }
    };
    text.split(is_gap).filter(|word| is_meant(word.as_bytes())).map(found).collect()
}

pub(in crate::format) fn read(id: &str, diagonals: bool) -> Result<Setup, Flaw<'_>> {
    if let Some(at) = id.find(|it: char| !it.is_ascii_hexdigit() && it != '+') {
        return Err((&id[at..], ErrorKind::IdCharacter));
    }
    let fields = Vec::from_iter(id.split('+'));
    let &[quarters, counts, robots, target] = &fields[..] else {
        return Err((id, ErrorKind::IdParts { found: fields.len() }));
    };
    let digit = |field: &str, at: usize| char::from(field.as_bytes()[at]).to_digit(16).unwrap_or(0);
    let cell = |field: &str, at: usize| Cell::new(digit(field, 2 * at), digit(field, 2 * at + 1));
    let wrong_length = |(field, length): &(&str, usize)| field.len() != *length;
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
    let again = Board::new(read(&id, !setup.barriers.is_empty()).ok()?).ok()?;
    (again.setup().robots == setup.robots && again.setup().barriers == setup.barriers).then_some(id)
}
