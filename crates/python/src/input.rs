//! Python's values as puzzles.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyDict, PyList, PyTuple};
use ricochet_app::fault::Fault;
use ricochet_app::results::{check_flags, rounds::Rounds};
use ricochet_solver::Cell;
use ricochet_solver::format::{Entry, Reader};

use crate::call::Call;
use crate::faults::CallFault;

pub(crate) struct Puzzles {
    pub(crate) entries: Vec<Entry>,
    /// Each board has given a puzzle for each of its printed targets.
    pub(crate) is_every_target: bool,
}

/// Every puzzle in `value`, under the call's rules.
pub(crate) fn all(call: &Call<'_>, value: &Bound<'_, PyAny>) -> PyResult<Puzzles> {
    let wanted = "str | bytes | Path | list[str] | dict";
    let bytes = bytes_of(value)?.ok_or_else(|| call.refuse("puzzle", value, wanted))?;
    let Rules { reader, game_option, is_every_target } = Rules::take(call)?;
    let (reader, level_option) = for_levels(call, reader)?;
    let mut entries = Vec::new();
    for entry in call.py.detach(|| reader.read(bytes)) {
        let entry = entry.map_err(|error| call.raise(error))?;
        check_flags(&entry, game_option, level_option).map_err(|fault| call.raise(fault))?;
        if !is_every_target {
            entries.push(entry);
            continue;
        }
        for round in Rounds::new(entry) {
            match round {
                Ok(entry) => entries.push(entry),
                Err(unplayed) => {
                    let note = unplayed.message(call.language);
                    call.py.import("warnings")?.call_method1("warn", (note,))?;
                }
            }
        }
    }
    Ok(Puzzles { entries, is_every_target })
}

/// The one puzzle in `value`.
pub(crate) fn only(call: &Call<'_>, value: &Bound<'_, PyAny>) -> PyResult<Entry> {
    let Puzzles { mut entries, is_every_target } = all(call, value)?;
    match entries.get(1) {
        _ if is_every_target => Err(call.raise(CallFault::NeedsOneTarget)),
        Some(second) => Err(call.raise(Fault::from(CallFault::SecondPuzzle).on_line(second.line))),
        None => Ok(entries.pop().expect("every input gives a puzzle or a fault")),
    }
}

struct Rules {
    reader: Reader,
    /// An option that is set, and that only the board game has.
    game_option: Option<&'static str>,
    is_every_target: bool,
}

impl Rules {
    fn take(call: &Call<'_>) -> PyResult<Rules> {
        let (mut reader, mut game_option) = (Reader::default(), None);
        let target = call.text("target")?;
        let is_every_target = target.as_deref() == Some("all");
        if let Some(target) = target {
            reader =
                if is_every_target { reader.printed_targets() } else { reader.target(&target) };
            game_option = Some("target");
        }
        let robots = call.read("robot", "{name: (row, column)}", |robots| {
            let robots = robots.cast::<PyDict>().ok()?.iter();
            let placed = |(name, at): (Bound<'_, PyAny>, Bound<'_, PyAny>)| {
                name.extract::<String>().ok().zip(at.extract::<[u32; 2]>().ok())
            };
            robots.map(placed).collect::<Option<Vec<_>>>()
        })?;
        for (name, [row, column]) in robots.unwrap_or_default() {
            (reader, game_option) = (reader.robot(&name, Cell::new(row, column)), Some("robot"));
        }
        let flags: [(_, fn(_) -> _); _] = [
            ("must_turn", Reader::must_turn),
            ("no_rebound", Reader::no_rebound),
            ("diagonals", Reader::diagonals),
        ];
        for (name, apply) in flags {
            if call.flag(name)? {
                (reader, game_option) = (apply(reader), Some(name));
            }
        }
        Ok(Rules { reader, game_option, is_every_target })
    }
}

/// `reader` with the options for levels, and the name of one that is set.
fn for_levels(call: &Call<'_>, mut reader: Reader) -> PyResult<(Reader, Option<&'static str>)> {
    let mut setting = None;
    if let Some(legend) = call.legend()? {
        (reader, setting) = (reader.legend(legend), Some("legend"));
    }
    if let Some(edge) = call.edge()? {
        (reader, setting) = (reader.edge(edge), Some("edge"));
    }
    let cells: [(_, fn(_, _) -> _); _] = [("start", Reader::start), ("goal", Reader::goal)];
    for (name, place) in cells {
        if let Some([row, column]) =
            call.read(name, "(row, column)", |it| it.extract::<[u32; 2]>().ok())?
        {
            (reader, setting) = (place(reader, Cell::new(row, column)), Some(name));
        }
    }
    Ok((reader, setting))
}

/// What a file that holds `value` would hold. Only reading a path can fail.
fn bytes_of(value: &Bound<'_, PyAny>) -> PyResult<Option<Vec<u8>>> {
    let is_data = value.is_instance_of::<PyDict>()
        || value.is_instance_of::<PyList>()
        || value.is_instance_of::<PyTuple>();
    let json = || value.py().import("json")?.call_method1("dumps", (value,))?.extract::<String>();
    Ok(if let Ok(bytes) = value.extract::<PyBackedBytes>() {
        Some(bytes.to_vec())
    } else if value.hasattr("read_bytes")? {
        value.call_method0("read_bytes")?.extract().ok()
    } else {
        joined(value, "\n").or_else(|| is_data.then(json)?.ok()).map(String::into_bytes)
    })
}

/// A string, or a list of them made into one.
pub(crate) fn joined(value: &Bound<'_, PyAny>, between: &str) -> Option<String> {
    value.extract().or_else(|_| value.extract::<Vec<String>>().map(|it| it.join(between))).ok()
}
