//! Reads the text picture, which `docs/formats.md` describes.
//!
//! ```text
//! +---+---+---+
//! | R |    /g |
//! +   +---+   +
//! |### r*   B |
//! +---+---+---+
//! ```

use super::{Block, NOWHERE, Options, blank_setup, target};
use crate::format::{Entry, ReadError};
use crate::multi::{Barrier, COLOURS, Setup, Shape, Target};
use crate::{Cell, Direction, Size};

/// The part of the text at fault, the message and the fix.
type Fault<'a> = (&'a str, String, &'static str);

const CELLS: &str = "a cell holds `###`, or a robot (`R`) and one of: `r*` or `*` (the target), `/g` or `\\g` (a barrier), `rc` or `@` (a printed target)";

/// `line` without its indentation or comment marks.
fn unindented(line: &str) -> &str {
    line.trim_start_matches([' ', '\t', '/', '#', '>']).trim_end()
}

/// The key and the value of a line that may follow the drawing.
fn footer(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = unindented(line).split_once(':')?;
    let key = key.trim_end().trim_end_matches(['s', 'S']);
    let is_key = |known: &&str| known.trim_end_matches('s').eq_ignore_ascii_case(key);
    ["target", "rules", "names"].into_iter().find(is_key).map(|key| (key, value))
}

/// Whether `line` asks for the must-turn rule, as only the end of a picture may.
pub(in crate::format) fn is_rule(line: &[u8]) -> bool {
    line.trim_ascii_end().ends_with(b"must-turn")
        && str::from_utf8(line).ok().and_then(footer).is_some_and(|(key, _)| key == "rules")
}

pub(super) fn begins(line: &str) -> bool {
    let line = unindented(line);
    line.starts_with("+--")
        && line.ends_with('+')
        && line.bytes().all(|byte| b"+- ".contains(&byte))
}

pub(super) fn continues(so_far: &str, line: &str) -> bool {
    if unindented(line).is_empty() {
        return true;
    }
    let mut drawn = so_far.lines().rev().filter(|line| !unindented(line).is_empty());
    let (last, is_first) = (drawn.next().unwrap_or(""), drawn.next().is_none());
    let is_closed =
        footer(last).is_some() || (!is_first && begins(last) && !unindented(last).contains(' '));
    match unindented(line).chars().next() {
        // A wall right across the board looks like its last line, but a row follows.
        Some('|') => footer(last).is_none(),
        Some('+') => !is_closed,
        _ => footer(line).is_some() || !is_closed,
    }
}

/// A table of one-robot cells is drawn with the same lines, but with all of them and no target.
pub(super) fn is_meant(text: &str) -> bool {
    let is_open = |line: &str| line.bytes().step_by(4).any(|byte| byte == b' ');
    text.contains(['*', '@', ':'])
        || (text.lines().map(unindented).any(is_open) && text.contains("+---+"))
}

pub(super) fn read(block: &Block, options: &Options) -> Result<Entry, ReadError> {
    let located = |(part, message, fix): Fault<'_>| block.mark(part).error(message, fix);
    let (footers, lines): (Vec<&str>, Vec<&str>) = block
        .text
        .lines()
        .map(unindented)
        .filter(|line| !line.is_empty())
        .partition(|line| footer(line).is_some());
    let values = |wanted| {
        footers
            .iter()
            .filter_map(|line| footer(line))
            .filter(move |(key, _)| *key == wanted)
            .map(|(_, value)| value.trim())
    };
    let name = |pair| match str::as_bytes(pair) {
        [letter @ b'A'..=b'Z', b'=', ..] => Ok((&pair[2..], char::from(*letter))),
        _ => Err(located((
            pair,
            "this gives no name to a letter".into(),
            "write `names: K=black W=white`",
        ))),
    };
    let names =
        values("names").flat_map(str::split_whitespace).map(name).collect::<Result<Vec<_>, _>>()?;
    let mut setup = read_grid(&lines, &names).map_err(located)?;
    let border = 4 * setup.size.columns as usize;
    if let Some(row) = lines.iter().skip(1).step_by(2).find(|row| row.len() <= border) {
        let place = &row[row.len()..];
        return Err(located((place, "this row is cut short".into(), "draw it up to its last `|`")));
    }
    for rule in values("rules") {
        setup.must_turn = true;
        if rule != "must-turn" {
            return Err(located((rule, "unknown rule".into(), "the only one is `must-turn`")));
        }
    }
    for choice in values("target") {
        let drawn = setup.target.clone();
        target::choose(&mut setup, choice)
            .map_err(|error| block.mark(choice).board_error(error))?;
        if drawn.at != NOWHERE
            && (drawn.at, drawn.robot) != (setup.target.at, setup.target.robot.clone())
        {
            return Err(located((
                choice,
                "this is not the target that `*` marks".into(),
                "correct this line, or remove it",
            )));
        }
    }
    options.entry(setup, block.first_line(), None).map_err(|error| {
        let place = error.cell.and_then(|cell| {
            lines.get(2 * cell.row as usize + 1)?.get(4 * cell.column as usize + 1..)
        });
        block.mark(place.unwrap_or(lines[0])).board_error(error)
    })
}

/// Reads the drawing itself. `names` gives letters beyond the usual colours' initials.
pub(super) fn read_grid<'a>(lines: &[&'a str], names: &[(&str, char)]) -> Result<Setup, Fault<'a>> {
    const ALIGN: &str =
        "draw each cell three characters wide, between lines that begin with `+` and `|` in turn";
    let size = Size::new(lines.len() as u32 / 2, lines[0].len() as u32 / 4);
    let mut setup = blank_setup(size);
    for (y, &line) in lines.iter().enumerate() {
        let end = 4 * size.columns as usize + 1;
        let is_aligned = line.starts_with(["+", "|"][y % 2])
            && (y % 2 == 1 || line.get(end - 1..end) == Some("+"));
        // Row numbers may stand to the right.
        let is_margin = line.get(end..).is_none_or(|rest| {
            rest.is_empty() || rest.starts_with(' ') && rest.trim().parse::<u32>().is_ok()
        });
        if let Some(at) = line.find(|letter: char| !letter.is_ascii() || letter == '\t') {
            return Err((
                &line[at..],
                "a picture holds only ASCII characters, and no tabs".into(),
                ALIGN,
            ));
        } else if !is_aligned || !is_margin || (y + 1 == lines.len() && y % 2 == 1) {
            return Err((line, "this line does not fit the picture".into(), ALIGN));
        }
        let part = |x: usize, width: usize| &line[x.min(line.len())..(x + width).min(line.len())];
        for column in 0..size.columns {
            let (x, cell) =
                (4 * column as usize, Cell::new((y as u32).saturating_sub(1) / 2, column));
            let (edge, side) = if y % 2 == 0 {
                (part(x + 1, 3), Direction::Down)
            } else {
                (part(x + 4, 1), Direction::Right)
            };
            match edge.trim_end() {
                "---" if y == 0 => {}
                "---" | "|" => setup.walls.push((cell, side)),
                "" => {}
                _ => {
                    return Err((
                        edge,
                        "this is neither a wall nor a gap".into(),
                        "write `---` or `|` for a wall, in line with the top border",
                    ));
                }
            }
            if y % 2 == 1 {
                read_cell(&mut setup, cell, part(x + 1, 3), names)?;
            }
        }
    }
    Ok(setup)
}

fn read_cell<'a>(
    setup: &mut Setup,
    at: Cell,
    text: &'a str,
    names: &[(&str, char)],
) -> Result<(), Fault<'a>> {
    let colour = |letter: u8| {
        let named = names
            .iter()
            .find(|name| name.1.eq_ignore_ascii_case(&letter.into()))
            .map(|name| name.0);
        let usual =
            || COLOURS.into_iter().find(|name| name.as_bytes()[0].eq_ignore_ascii_case(&letter));
        let fix = "use R, G, B, Y, S, P, O or C, or add a line such as `names: K=black`";
        named.or_else(usual).map(String::from).ok_or((
            text.trim(),
            format!("`{}` stands for no colour", letter.escape_ascii()),
            fix,
        ))
    };
    let mut rest = text.trim().as_bytes();
    if let [letter @ b'A'..=b'Z', after @ ..] = rest {
        setup.robots.push((colour(*letter)?, at));
        rest = after.trim_ascii();
    }
    let shape =
        |initial: u8| Shape::ALL.into_iter().find(|shape| shape.name().as_bytes()[0] == initial);
    match *rest {
        [] | [b'.'] => {}
        [b'#'] | [b'#', b'#'] | [b'#', b'#', b'#'] => setup.blocked.push(at),
        [.., b'*'] if setup.target.at != NOWHERE => {
            return Err((text.trim(), "a second target `*`".into(), "keep one"));
        }
        [b'*'] => setup.target.at = at,
        [letter, b'*'] => setup.target = Target { at, robot: Some(colour(letter)?), shape: None },
        [slant @ (b'/' | b'\\'), letter] => {
            setup.barriers.push(Barrier { at, rises: slant == b'/', colour: colour(letter)? })
        }
        [b'@'] => setup.printed.push(Target { at, robot: None, shape: Some(Shape::Vortex) }),
        [letter, initial] if shape(initial).is_some() => {
            setup.printed.push(Target { at, robot: Some(colour(letter)?), shape: shape(initial) })
        }
        _ => {
            return Err((
                text.trim(),
                format!("unknown cell `{}`", text.trim().escape_debug()),
                CELLS,
            ));
        }
    }
    Ok(())
}
