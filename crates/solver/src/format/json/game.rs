//! The board game's JSON puzzle.

use jsonc_parser::common::Ranged;
use serde_json::json;

use super::value::{Field, Misfit};
use crate::fault::{ErrorKind, Part};
use crate::format::entry::Entry;
use crate::format::options::Options;
use crate::format::source::offset;
use crate::format::words::is_slip;
use crate::geometry::{Cell, Direction, Size};
use crate::multi::{Barrier, Board, Setup, Shape, Target};

pub(super) const KEYS: [&str; 10] = [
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
];
const SIDES: [&str; 4] = ["N", "S", "W", "E"];

/// Whether an object without rows is meant as a puzzle.
pub(super) fn is_meant(root: Field<'_>) -> bool {
    let has = |key: &&&str| root.get(key).is_some();
    root.get("robots").is_some_and(|it| it.value.as_object().is_some())
        || ["robots", "target", "width", "walls"].iter().filter(has).count() >= 2
}

fn place(field: Field<'_>) -> Result<Cell, Misfit> {
    Ok(field.cell(0, "[1, 3]")?.0)
}

fn word(field: Field<'_>) -> Result<String, Misfit> {
    field.text().map(str::to_lowercase).ok_or_else(|| field.unlike(r#""red""#))
}

fn target(field: Field<'_>) -> Result<Target, Misfit> {
    let field = field.object(&["at", "robot", "shape"], r#"{"at": [1, 3], "robot": "red"}"#)?;
    let shapes = r#""circle", "square", "triangle", "hexagon", "vortex""#;
    let shape = field
        .get("shape")
        .map(|it| it.text().and_then(Shape::named).ok_or_else(|| it.unlike(shapes)));
    let robot = Some(word(field.require("robot")?)?).filter(|name| name != "any");
    Ok(Target { at: place(field.require("at")?)?, robot, shape: shape.transpose()? })
}

fn wall(field: Field<'_>) -> Result<(Cell, Direction), Misfit> {
    let (cell, side) = field.cell(1, r#"[0, 1, "E"]"#)?;
    let at = side.text().and_then(|side| SIDES.iter().position(|it| it.eq_ignore_ascii_case(side)));
    Ok((cell, Direction::ALL[at.ok_or_else(|| side.unlike(r#""N", "E", "S", "W""#))?]))
}

fn barrier(field: Field<'_>) -> Result<Barrier, Misfit> {
    let example = r#"{"at": [1, 2], "slant": "/", "colour": "green"}"#;
    let slant = field.object(&["at", "slant", "colour"], example)?.require("slant")?;
    let known = slant.text().filter(|it| matches!(*it, "/" | "\\"));
    let rises = known.ok_or_else(|| slant.unlike(r#""/", "\\""#))? == "/";
    Ok(Barrier { at: place(field.require("at")?)?, rises, colour: word(field.require("colour")?)? })
}

fn list<T>(
    root: Field<'_>,
    key: &str,
    read: fn(Field<'_>) -> Result<T, Misfit>,
) -> Result<Vec<T>, Misfit> {
    root.get(key)
        .map_or(Ok(Vec::new()), |list| list.items("[…, …]")?.into_iter().map(read).collect())
}

fn setup(root: Field<'_>) -> Result<Setup, Misfit> {
    for field in root.fields().filter(|field| !KEYS.contains(&field.key)) {
        let bare = |key: &str| key.replace(['_', '-'], "");
        if let Some(known) = KEYS
            .into_iter()
            .find(|known| is_slip(&bare(field.key), &bare(known)) && root.get(known).is_none())
        {
            return Err(field.at_key(root, ErrorKind::Misspelt { key: field.key.into(), known }));
        }
    }
    let side = |key| {
        let field = root.require(key)?;
        field.integer().and_then(|it| u32::try_from(it).ok()).ok_or_else(|| field.unlike("16"))
    };
    let mut setup =
        Setup::new(Size::new(side("height")?, side("width")?), target(root.require("target")?)?);
    let robots = root.require("robots")?;
    robots.value.as_object().ok_or_else(|| robots.unlike(r#"{"red": [0, 0]}"#))?;
    let robot = |field: Field<'_>| Ok((field.key.to_owned(), place(field)?));
    setup.robots = robots.fields().map(robot).collect::<Result<_, Misfit>>()?;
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
    Ok(setup)
}

/// The puzzle that `root` is, in the JSON `text`, on `line`.
pub(super) fn read(
    root: Field<'_>,
    text: &str,
    line: u64,
    options: &Options,
) -> Result<Entry, Misfit> {
    options.entry(setup(root)?, line).map_err(|error| {
        let own = &text[root.value.start()..root.value.end()];
        let section = own.find(key_of(error.kind())).unwrap_or(0);
        let place = error.cell().and_then(|cell| find_cell(&own[section..], cell));
        (offset(text, place.unwrap_or(own)), error.kind().clone())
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
