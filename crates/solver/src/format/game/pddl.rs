//! Problems of the 2023 planning competition, in which a cell is `cell-COLUMN-ROW`, from 1.

use super::facts;
use super::is_margin;
use crate::fault::ErrorKind;
use crate::format::entry::Entry;
use crate::format::error::ReadError;
use crate::format::options::Options;
use crate::format::source::{Block, offset};
use crate::geometry::{Cell, Size};
use crate::multi::{MAX_SIDE, NOWHERE, Setup, Target};

/// The colours that the competition gives `robot-1` to `robot-4`.
const ROBOTS: [(&str, &str); 4] =
    [("robot-1", "red"), ("robot-2", "blue"), ("robot-3", "green"), ("robot-4", "yellow")];

fn without_comment(line: &str) -> &str {
    line.split(';').next().unwrap_or(line)
}

pub(super) fn begins(line: &str) -> bool {
    let code = line.trim_start_matches(is_margin).strip_prefix('(').unwrap_or("").trim_start();
    code.get(..6).is_some_and(|word| word.eq_ignore_ascii_case("define"))
}

/// The length of the problem, if its first bracket is closed.
pub(super) fn extent(text: &str) -> Option<usize> {
    let mut depth = 0;
    let last = tokens(text).find(|&token| {
        depth += i64::from(token == "(") - i64::from(token == ")");
        depth == 0
    });
    last.map(|token| offset(text, token) + token.len())
}

/// The brackets and words of `text`.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let words = text.lines().flat_map(|line| without_comment(line).split(is_margin));
    let parts = words.flat_map(|word| word.split_inclusive(['(', ')']));
    parts
        .flat_map(|it| <[_; 2]>::from(it.split_at(it.trim_end_matches(['(', ')']).len())))
        .filter(|it| !it.is_empty())
}

pub(super) fn read(block: Block<'_>, options: &Options) -> Result<Entry, ReadError> {
    let fail = |part, kind| block.error((part, kind));
    if extent(block.text).is_none() {
        return Err(block.fault(ErrorKind::PddlCut));
    }
    let cell = |word| {
        let number = facts::coordinate;
        let name = str::to_ascii_lowercase(word);
        let numbers = name.strip_prefix("cell-").and_then(|rest| rest.split_once('-'));
        let cell = numbers
            .and_then(|(column, row)| Some(Cell::new(number(row)? - 1, number(column)? - 1)));
        cell.ok_or_else(|| fail(word, ErrorKind::PddlCell { most: MAX_SIDE }))
    };
    let robot = |word: &str| {
        ROBOTS.iter().find(|it| word.eq_ignore_ascii_case(it.0)).map_or(word, |it| it.1).to_owned()
    };
    let mut setup = Setup::blank(Size::new(0, 0));
    let (mut section, mut list, mut places, mut name) =
        (String::new(), Vec::new(), Vec::new(), None);
    for token in tokens(block.text) {
        if token.starts_with(':') {
            section = token.to_ascii_lowercase();
        }
        if !matches!(token, "(" | ")") {
            list.push(token);
            continue;
        }
        let Some((&head, rest)) = list.split_first() else { continue };
        match (&*section, &*head.to_ascii_lowercase(), rest) {
            ("", "problem", &[title]) => name = Some(title.to_owned()),
            (":objects", _, objects) => {
                for &word in
                    objects.iter().filter(|word| word.to_ascii_lowercase().starts_with("cell-"))
                {
                    let (Cell { row, column }, size) = (cell(word)?, setup.size);
                    setup.size = Size::new(size.rows.max(row + 1), size.columns.max(column + 1));
                }
            }
            (":init", "blocked", &[at, side]) => {
                let way = facts::side(&side.to_ascii_lowercase());
                setup.walls.push((cell(at)?, way.ok_or_else(|| fail(side, ErrorKind::PddlFact))?));
                places.push((cell(at)?, at));
            }
            (":goal", "at", [_, _]) if setup.target.at != NOWHERE => {
                return Err(fail(head, ErrorKind::SecondTarget));
            }
            (":init" | ":goal", "at", &[who, at]) => {
                match &*section {
                    ":init" => setup.robots.push((robot(who), cell(at)?)),
                    _ => {
                        setup.target =
                            Target { at: cell(at)?, robot: Some(robot(who)), shape: None }
                    }
                }
                places.push((cell(at)?, at));
            }
            // These follow from the size and the robots, or count the planner's costs.
            (":init", "next", [_, _, _]) | (":init", "free", [_]) => {}
            (_, ":init" | ":goal" | "and" | "=" | "nothing-is-moving", []) => {}
            (_, word, []) if word.ends_with("-cost") || word.parse::<u32>().is_ok() => {}
            (":init" | ":goal", ..) => return Err(fail(head, ErrorKind::PddlFact)),
            _ => {}
        }
        list.clear();
    }
    Ok(Entry { name, ..facts::entry(block, options, setup, &places)? })
}
