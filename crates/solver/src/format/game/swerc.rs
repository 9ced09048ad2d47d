//! SWERC 2014: `ROBOTS WIDTH HEIGHT LIMIT`, then rows of `.`, `W`, `X` and robots' numbers.

use super::is_margin;
use crate::fault::{ErrorKind, Part};
use crate::format::entry::Entry;
use crate::format::error::ReadError;
use crate::format::options::Options;
use crate::format::source::{Block, offset};
use crate::geometry::{Cell, Size};
use crate::multi::{COLOURS, NOWHERE, Setup, Target};

fn header(text: &str) -> Option<[u32; 4]> {
    let numbers = text
        .lines()
        .next()?
        .split(|letter| is_margin(letter) || letter == ',')
        .filter(|word| !word.is_empty())
        .take(5)
        .map(|word| word.parse().ok());
    numbers.collect::<Option<Vec<u32>>>()?.try_into().ok()
}

/// The cells of a row, each as the text from it on.
fn cells(row: &str) -> impl Iterator<Item = &str> + Clone {
    row.char_indices()
        .filter(|(_, letter)| !is_margin(*letter) && *letter != ',')
        .map(|(at, _)| &row[at..])
}

pub(super) fn begins(line: &str) -> bool {
    header(line).is_some()
}

pub(super) fn extent(text: &str) -> usize {
    let ([_, width, height, _], mut rows) = (header(text).unwrap_or_default(), 0);
    let is_past = |line: &&str| {
        let all = cells(line).count();
        let known = cells(line).filter(|cell| cell.starts_with(['.', 'W', 'X', 'w', 'x'])).count();
        let is_row = match rows < height {
            true => {
                all == 0 || (header(line).is_none() && (2 * known >= all || all == width as usize))
            }
            false => 2 * known > all,
        };
        rows += u32::from(all > 0);
        !is_row
    };
    text.split_inclusive('\n').skip(1).find(is_past).map_or(text.len(), |line| offset(text, line))
}

/// Four numbers may also count the columns of a one-robot board, or be a row of a maze.
pub(super) fn is_meant(text: &str) -> bool {
    let rows = text.split_once('\n').map_or("", |parts| parts.1);
    let counts_columns = matches!(header(text), Some([0, 1, 2, 3] | [1, 2, 3, 4]));
    rows.contains(['X', 'W']) || rows.contains('.') && !counts_columns && !rows.contains(['R', 'G'])
}

pub(super) fn read(block: Block<'_>, options: &Options) -> Result<Entry, ReadError> {
    let [robots, width, height, limit] = header(block.text).expect("the block began with a header");
    let size = Size::new(height, width);
    Setup::check_size(size).map_err(|error| block.fault(error))?;
    let rows: Vec<&str> =
        block.text.lines().skip(1).filter(|row| cells(row).next().is_some()).collect();
    let mut setup = Setup::blank(size);
    for (row, text) in (0..).zip(&rows) {
        let mut column = 0;
        for rest in cells(text) {
            let (at, letter) =
                (Cell::new(row, column), rest.chars().next().unwrap_or('.').to_ascii_uppercase());
            let robot = letter.to_digit(10).and_then(|digit| {
                COLOURS.get((digit as usize).checked_sub(1)?).filter(|_| digit <= robots)
            });
            match (letter, robot) {
                ('.', _) => {}
                ('W', _) => setup.blocked.push(at),
                ('X', _) if setup.target.at == NOWHERE => {
                    setup.target = Target { at, robot: Some(COLOURS[0].into()), shape: None }
                }
                (_, Some(&name)) if setup.robots.iter().all(|robot| robot.0 != name) => {
                    setup.robots.push((name.into(), at))
                }
                ('X', _) => return Err(block.error((rest, ErrorKind::SecondTarget))),
                (_, Some(&name)) => {
                    let part = Part::NamedRobot(name.into());
                    return Err(block.error((rest, ErrorKind::SecondPiece { part, letter })));
                }
                _ => return Err(block.error((rest, ErrorKind::SwercCell { letter, robots }))),
            }
            column += 1;
        }
        if column != width {
            let kind = ErrorKind::SwercWidth { found: column, stated: width };
            return Err(block.error((text.trim_start(), kind)));
        }
    }
    if rows.len() != height as usize {
        return Err(block.fault(ErrorKind::SwercHeight { found: rows.len(), stated: height }));
    } else if setup.robots.len() != robots as usize {
        let found = setup.robots.len();
        return Err(block.fault(ErrorKind::SwercRobots { found, stated: robots }));
    }
    let entry = options.entry(setup, block.first_line()).map_err(|error| block.fault(error))?;
    Ok(Entry { max_moves: Some(limit), ..entry })
}
