//! Reads the walls and cells of a picture.

use crate::families::multi::{Barrier, COLOURS, NOWHERE, Setup, Shape, Target};
use crate::fault::ErrorKind;
use crate::geometry::{Cell, Direction, Size};

/// The part of the text at fault, and the fault.
type Fault<'a> = (&'a str, ErrorKind);

/// Reads the drawing itself. `names` gives letters beyond the usual colours' initials.
pub(crate) fn read_grid<'a>(lines: &[&'a str], names: &[(&str, char)]) -> Result<Setup, Fault<'a>> {
    let size = Size::new(lines.len() as u32 / 2, lines[0].len() as u32 / 4);
    let mut setup = Setup::blank(size);
    for (y, &line) in lines.iter().enumerate() {
        let end = 4 * size.columns as usize + 1;
        let is_aligned = line.starts_with(["+", "|"][y % 2])
            && (y % 2 == 1 || line.get(end - 1..end) == Some("+"));
        // Row numbers may stand to the right.
        let is_margin = line.get(end..).is_none_or(|rest| {
            rest.is_empty() || rest.starts_with(' ') && rest.trim().parse::<u32>().is_ok()
        });
        if let Some(at) = line.find(|letter: char| !letter.is_ascii() || letter == '\t') {
            return Err((&line[at..], ErrorKind::PictureNotAscii));
        } else if !is_aligned || !is_margin || (y + 1 == lines.len() && y % 2 == 1) {
            return Err((line, ErrorKind::PictureMisaligned));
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
                    return Err((edge, ErrorKind::BadWall));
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
        named
            .or_else(usual)
            .map(String::from)
            .ok_or((text.trim(), ErrorKind::UnknownLetter { letter: letter.into() }))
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
            return Err((text.trim(), ErrorKind::SecondTarget));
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
                ErrorKind::UnknownCell { text: text.trim().into(), family: "multi" },
            ));
        }
    }
    Ok(())
}
