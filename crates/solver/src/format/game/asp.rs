//! The facts of the ASP competition, in which cells are `column, row`, from 1.

use super::facts;
use super::is_margin;
use crate::fault::ErrorKind;
use crate::format::entry::Entry;
use crate::format::error::ReadError;
use crate::format::options::Options;
use crate::format::source::Block;
use crate::geometry::{Cell, Size};
use crate::multi::{MAX_SIDE, NOWHERE, Setup, Target};

const FACTS: [&str; 5] = ["dim", "barrier", "pos", "target", "length"];

fn without_comment(line: &str) -> &str {
    line.split('%').next().unwrap_or(line).trim_start_matches(is_margin).trim_end()
}

pub(super) fn begins(line: &str) -> bool {
    let code = without_comment(line);
    // Any fact will do, and so will the end of one, so that a damaged first line is not lost.
    let is_end = code.ends_with(").")
        && (!code.contains(' ') || code.split(',').nth(1).is_some_and(|it| it.trim().len() <= 8));
    (is_end && !code.contains(['"', '\\']))
        || code.split_once('(').is_some_and(|(name, _)| FACTS.contains(&name.trim_end()))
}

/// Facts may come in any order, so they go on to the end of the text.
pub(super) fn extent(text: &str) -> usize {
    text.find("\n```").unwrap_or(text.len())
}

pub(super) fn is_meant(text: &str) -> bool {
    let is_stated = |name: &&&str| {
        text.match_indices(**name)
            .any(|(at, name)| text[at + name.len()..].trim_start().starts_with('('))
    };
    text.contains(").") && FACTS[..4].iter().filter(is_stated).count() >= 2
}

pub(super) fn read(block: Block<'_>, options: &Options) -> Result<Entry, ReadError> {
    let mut setup = Setup::blank(Size::new(0, 0));
    let mut dims = 0u64;
    // The fact that placed something on each cell.
    let mut places = Vec::new();
    let mut rest = skip_comments(block.text);
    while !rest.is_empty() {
        let fail = |kind| block.error((rest, kind));
        let (name, arguments, after) = fact(rest).ok_or_else(|| fail(ErrorKind::BadFact))?;
        let number = |text: &str| {
            facts::coordinate(text.trim())
                .ok_or_else(|| block.error((text, ErrorKind::BadCoordinate { most: MAX_SIDE })))
        };
        let mut cell = |x: &str, y: &str| {
            let cell = Cell::new(number(y)? - 1, number(x)? - 1);
            places.push((cell, rest));
            Ok::<_, ReadError>(cell)
        };
        match (name, &arguments[..]) {
            ("dim", [range]) => {
                let (first, last) = range.split_once("..").unwrap_or((range, range));
                (number(first)?..=number(last)?).for_each(|dim| dims |= 1 << (dim - 1));
            }
            ("barrier", [x, y, side]) => {
                let side = facts::side(side).ok_or_else(|| fail(ErrorKind::BadSide))?;
                setup.walls.push((cell(x, y)?, side));
            }
            ("pos", &[robot, x, y]) => setup.robots.push((robot.into(), cell(x, y)?)),
            ("target", [_, _, _]) if setup.target.at != NOWHERE => {
                return Err(block.error((rest, ErrorKind::SecondTarget)));
            }
            ("target", &[robot, x, y]) => {
                setup.target = Target {
                    at: cell(x, y)?,
                    robot: Some(robot.into()).filter(|name| name != "any"),
                    shape: None,
                }
            }
            // A bound on the plan, which a shortest one does not need.
            ("length", [_]) => {}
            _ => return Err(fail(ErrorKind::UnknownFact)),
        }
        rest = skip_comments(after);
    }
    let side = dims.trailing_ones();
    if side == 0 || dims.count_ones() != side {
        return Err(block.fault(ErrorKind::MissingDim { dim: side + 1 }));
    }
    setup.size = Size::new(side, side);
    facts::entry(block, options, setup, &places)
}

fn skip_comments(mut text: &str) -> &str {
    while let Some(comment) = text.trim_start_matches(is_margin).strip_prefix('%') {
        text = &comment[comment.find('\n').unwrap_or(comment.len())..];
    }
    text.trim_start_matches(is_margin)
}

/// The name and arguments of the fact that `text` begins with, and the text after it.
fn fact(text: &str) -> Option<(&str, Vec<&str>, &str)> {
    let (name, rest) = text.split_once('(')?;
    let (arguments, rest) = rest.split_once(')')?;
    Some((
        name.trim_end(),
        arguments.split(',').map(str::trim).collect(),
        rest.trim_start().strip_prefix('.')?,
    ))
}
