//! The JSON puzzle.

use serde_json::json;

use super::block::{Block, Progress, Reading};
use super::object::{self, Fault, Field};
use super::options::Options;
use crate::fault::{ErrorKind, Part};
use crate::format::entry::Entry;
use crate::format::error::ReadError;
use crate::format::level::json as level;
use crate::format::paste::remark::{self, Label};
use crate::geometry::{Cell, Direction, Size};
use crate::multi::{Barrier, Board, Setup, Shape, Target};

/// The keys of a puzzle, then those that `generate` prints beside one.
const KEYS: [&str; 18] = [
    "width",
    "height",
    "robots",
    "target",
    "blocked",
    "walls",
    "diagonals",
    "targets",
    "must_turn",
    "no_rebound",
    "optimum",
    "name",
    "length",
    "kind",
    "status",
    "moves",
    "seed",
    "game_id",
];
const SIDES: [&str; 4] = ["N", "S", "W", "E"];

/// The text after an object's opening brace, if `text` begins with one.
fn after_brace(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(['[', ',', ' ', '\t']).strip_prefix('{')?.trim_start())
}

/// Whether `text` begins with a key, unlike a list in C.
fn begins_with_key(text: &str) -> bool {
    let rest = text
        .trim_start_matches(['"', '\''])
        .trim_start_matches(|c: char| c.is_alphanumeric() || "_- ".contains(c));
    rest.trim_start_matches(['"', '\'', ' ']).starts_with(':')
}

/// Whether `text` has a key that only a puzzle has.
pub(in crate::format) fn has_robots(text: &str) -> bool {
    text.split_once("\"robots\"").is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

pub(super) fn begins(line: &str) -> bool {
    // After other words it takes that key, and looking no further keeps a line of many objects linear.
    after_brace(line).is_some_and(|rest| rest.is_empty() || begins_with_key(rest))
        || line.split('}').take(2).any(|part| has_robots(part) && part.contains('{'))
}

/// How much of `line` belongs to the object so far, and whether that ends it.
pub(super) fn extent(line: &str, progress: &mut Progress) -> (usize, bool) {
    let Progress { count: depth, last, .. } = progress;
    let is_c_list = *last == Some('{')
        && *depth == 1
        && !line.trim_start().is_empty()
        && !begins_with_key(line.trim_start());
    let is_next_object = line.starts_with('{') && last.is_some_and(|last| !"[,:".contains(last));
    if is_c_list || is_next_object {
        return (0, true);
    }
    let (mut in_string, mut is_escaped) = (false, false);
    for (at, byte) in line.bytes().enumerate() {
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' if in_string => is_escaped = true,
            b'"' if *depth > 0 => in_string = !in_string,
            b'{' if !in_string => *depth += 1,
            b'}' if !in_string && *depth <= 1 => return (at + 1, true),
            b'}' if !in_string => *depth -= 1,
            _ => {}
        }
    }
    *last = line.trim_end().chars().next_back().or(*last);
    (line.len(), false)
}

pub(super) fn read(block: &Block, options: &Options) -> Reading {
    let text = &block.text[block.text.find('{').unwrap_or(0)..];
    if level::is_meant(text, &options.levels) {
        return Reading::Levels(vec![block.level(text, level::read(text, &options.levels))]);
    }
    let has_key = |key: &str| {
        let rests = text.match_indices(key).map(|(at, _)| &text[at + key.len()..]);
        rests.into_iter().any(|rest| rest.trim_start_matches(['"', '\'', ' ']).starts_with(':'))
    };
    let mentions = ["robots", "target", "width", "walls"].into_iter().filter(|key| has_key(key));
    if !has_key("\"board")
        && !has_key("'board")
        && (mentions.count() >= 2 || has_robots(&block.text))
    {
        return Reading::Puzzle(read_puzzle(block, text, options));
    }
    let Ok(value) = object::parse(text) else { return Reading::Declined };
    let root = Field { key: "", value: &value };
    let claims = root.fields().filter_map(|field| {
        let label = if field.key == "length" {
            Some(Label::Plain)
        } else {
            remark::label(field.key.as_bytes())
        };
        label.zip(field.integer())
    });
    let has_board = root.fields().any(|field| field.key == "board");
    Reading::Object { has_board, name: name(root), stated: remark::choose(&Vec::from_iter(claims)) }
}

/// The list under `moves` in the object that `block` holds.
pub(in crate::format) fn stored_moves(block: &Block) -> Option<String> {
    let text = Some(&block.text[block.text.find('{')?..]).filter(|it| it.contains("moves"))?;
    let value = object::parse(text).ok()?;
    let list = Field { key: "", value: &value }.get("moves")?.items("").ok()?;
    let moves: Vec<&str> = list.into_iter().map(Field::text).collect::<Option<_>>()?;
    (!moves.is_empty()).then(|| moves.join(" "))
}

fn name(root: Field<'_>) -> Option<String> {
    root.get("name")?.text().map(String::from)
}

fn place(field: Field<'_>) -> Result<Cell, Fault> {
    Ok(field.cell(0, "[1, 3]")?.0)
}

fn word(field: Field<'_>) -> Result<String, Fault> {
    field.text().map(str::to_lowercase).ok_or_else(|| field.unlike(r#""red""#))
}

fn target(field: Field<'_>) -> Result<Target, Fault> {
    let field = field.object(&["at", "robot", "shape"], r#"{"at": [1, 3], "robot": "red"}"#)?;
    let shapes = r#""circle", "square", "triangle", "hexagon", "vortex""#;
    let shape = field
        .get("shape")
        .map(|it| it.text().and_then(Shape::named).ok_or_else(|| it.unlike(shapes)));
    let robot = Some(word(field.require("robot")?)?).filter(|name| name != "any");
    Ok(Target { at: place(field.require("at")?)?, robot, shape: shape.transpose()? })
}

fn wall(field: Field<'_>) -> Result<(Cell, Direction), Fault> {
    let (cell, side) = field.cell(1, r#"[0, 1, "E"]"#)?;
    let at = side.text().and_then(|side| SIDES.iter().position(|it| it.eq_ignore_ascii_case(side)));
    Ok((cell, Direction::ALL[at.ok_or_else(|| side.unlike(r#""N", "E", "S", "W""#))?]))
}

fn barrier(field: Field<'_>) -> Result<Barrier, Fault> {
    let example = r#"{"at": [1, 2], "slant": "/", "colour": "green"}"#;
    let slant = field.object(&["at", "slant", "colour"], example)?.require("slant")?;
    let known = slant.text().filter(|it| matches!(*it, "/" | "\\"));
    let rises = known.ok_or_else(|| slant.unlike(r#""/", "\\""#))? == "/";
    Ok(Barrier { at: place(field.require("at")?)?, rises, colour: word(field.require("colour")?)? })
}

fn list<T>(
    root: Field<'_>,
    key: &str,
    read: fn(Field<'_>) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    root.get(key)
        .map_or(Ok(Vec::new()), |list| list.items("[…, …]")?.into_iter().map(read).collect())
}

/// The puzzle that `text` is, with its name and its stated answer.
fn parse(text: &str) -> Result<(Setup, Option<String>, Option<i64>), Fault> {
    let value = object::parse(text)?;
    let root = Field { key: "", value: &value }.object(&KEYS, "{…}")?;
    let side = |key| {
        let field = root.require(key)?;
        field.integer().and_then(|it| u32::try_from(it).ok()).ok_or_else(|| field.unlike("16"))
    };
    let mut setup =
        Setup::new(Size::new(side("height")?, side("width")?), target(root.require("target")?)?);
    let robots = root.require("robots")?;
    robots.value.as_object().ok_or_else(|| robots.unlike(r#"{"red": [0, 0]}"#))?;
    let robot = |field: Field<'_>| Ok((field.key.to_owned(), place(field)?));
    setup.robots = robots.fields().map(robot).collect::<Result<_, Fault>>()?;
    setup.blocked = list(root, "blocked", place)?;
    setup.walls = list(root, "walls", wall)?;
    setup.barriers = list(root, "diagonals", barrier)?;
    setup.printed = [vec![setup.target.clone()], list(root, "targets", target)?].concat();
    setup.printed.retain(|target| target.shape.is_some());
    let flag = |key| {
        let value = |field: Field<'_>| {
            field.value.as_boolean_lit().map(|it| it.value).ok_or_else(|| field.unlike("true"))
        };
        root.get(key).map_or(Ok(false), value)
    };
    (setup.must_turn, setup.no_rebound) = (flag("must_turn")?, flag("no_rebound")?);
    let stated = root
        .get("optimum")
        .or(root.get("length"))
        .map(|it| it.integer().ok_or_else(|| it.unlike("5")));
    Ok((setup, name(root), stated.transpose()?))
}

fn read_puzzle(block: &Block, text: &str, options: &Options) -> Result<Entry, ReadError> {
    let located = |(at, kind): Fault| block.mark(&text[text.floor_char_boundary(at)..]).error(kind);
    let (setup, name, stated) = parse(text).map_err(located)?;
    let entry = options.entry(setup, block.first_line(), stated);
    entry.map(|entry| Entry { name, ..entry }).map_err(|error| {
        let section = text.find(key_of(error.kind())).unwrap_or(0);
        let place = error.cell().and_then(|cell| find_cell(&text[section..], cell));
        block.mark(place.unwrap_or(text)).board_error(&error)
    })
}

/// How the key begins under which the thing at fault stands.
#[expect(clippy::wildcard_enum_match_arm, reason = "other faults have no key")]
fn key_of(kind: &ErrorKind) -> &'static str {
    let part = match kind {
        ErrorKind::OutsideBoard { part, .. } | ErrorKind::OnBlockedCell { part, .. } => part,
        ErrorKind::SecondBarrier { .. } => &Part::Barrier,
        ErrorKind::MissingFinisher { .. } => &Part::Target,
        _ => &Part::Robot,
    };
    match part {
        Part::BlockedCell => "\"blocked",
        Part::Wall => "\"walls",
        Part::Barrier => "\"diagonals",
        Part::Target => "\"target",
        _ => "\"robots",
    }
}

/// Reads `text`, which is one JSON puzzle and nothing else.
pub fn read_exactly(text: &str) -> Result<Entry, ReadError> {
    let mut block = Block::default();
    block.push(text, 1, 0, false);
    read_puzzle(&block, &block.text, &Options::default())
}

/// The text from the first `[row, column` on.
fn find_cell(text: &str, cell: Cell) -> Option<&str> {
    let is_cell = |rest: &&str| {
        let numbers =
            rest[1..].splitn(3, [',', ']']).take(2).map(|number| number.trim().parse().ok());
        numbers.eq([Some(cell.row), Some(cell.column)])
    };
    text.match_indices('[').map(|(at, _)| &text[at..text.ceil_char_boundary(at + 80)]).find(is_cell)
}

/// `board` as a JSON puzzle, on one line.
pub fn write(board: &Board) -> String {
    let setup = board.setup();
    let place = |cell: Cell| [cell.row, cell.column];
    let target = |target: &Target| {
        let robot = target.robot.as_deref().unwrap_or("any");
        json!({"at": place(target.at), "robot": robot})
    };
    let printed = |printed: &Target| {
        let mut object = target(printed);
        object["shape"] = printed.shape.map(Shape::name).into();
        object
    };
    let barrier = |barrier: &Barrier| {
        let slant = if barrier.rises { "/" } else { "\\" };
        json!({"at": place(barrier.at), "slant": slant, "colour": barrier.colour})
    };
    let walls = setup.walls.iter().map(|&(at, side)| (at.row, at.column, SIDES[side as usize]));
    let robots = setup.robots.iter().map(|(name, at)| (name.clone(), json!(place(*at))));
    let mut object = json!({
        "width": setup.size.columns,
        "height": setup.size.rows,
        "blocked": Vec::from_iter(setup.blocked.iter().map(|&cell| place(cell))),
        "walls": Vec::from_iter(walls),
        "robots": serde_json::Map::from_iter(robots),
        "target": target(&setup.target),
    });
    if !setup.barriers.is_empty() {
        object["diagonals"] = setup.barriers.iter().map(barrier).collect();
    }
    if !setup.printed.is_empty() {
        object["targets"] = setup.printed.iter().map(printed).collect();
    }
    for (key, is_on) in [("must_turn", setup.must_turn), ("no_rebound", setup.no_rebound)] {
        if is_on {
            object[key] = true.into();
        }
    }
    object.to_string()
}
