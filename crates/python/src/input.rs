//! Python's values as puzzles.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyDict, PyList, PyTuple};
use ricochet_app::fault::Fault;
use ricochet_app::options::{Reading, Rounds};
use ricochet_messages::{Message, message};
use ricochet_solver::format::Entry;

use crate::call::Call;

/// The call's options on reading.
fn reading(call: &mut Call<'_>) -> PyResult<Reading> {
    let mut reading: Reading = call.take()?;
    (reading.problem, reading.explores) = (call.problem, call.explores);
    Ok(reading)
}

/// What the argument `name` holds.
fn read(
    call: &Call<'_>,
    (name, value): (&str, &Bound<'_, PyAny>),
    reading: &Reading,
) -> PyResult<Vec<Result<Entry, Fault>>> {
    let wanted = "str | bytes | Path | list[str] | dict";
    let bytes = bytes_of(value)?.ok_or_else(|| call.refuse(name, value, wanted))?;
    let reader = reading.reader().map_err(|fault| call.raise(fault))?;
    Ok(call.py.detach(|| reader.read(bytes)).into_iter().map(|it| reading.admit(it)).collect())
}

/// Every puzzle in `value`, as the call's options have it read.
pub(crate) fn all(call: &mut Call<'_>, value: &Bound<'_, PyAny>) -> PyResult<Vec<Entry>> {
    let reading = reading(call)?;
    all_by(call, ("puzzles", value), &reading)
}

/// Every puzzle in an argument, as `reading` has it.
pub(crate) fn all_by(
    call: &Call<'_>,
    argument: (&str, &Bound<'_, PyAny>),
    reading: &Reading,
) -> PyResult<Vec<Entry>> {
    let mut entries = Vec::new();
    for entry in read(call, argument, reading)? {
        let entry = entry.map_err(|fault| call.raise(fault))?;
        warn(call, &entry.notes)?;
        if !reading.is_every_target() {
            entries.push(entry);
            continue;
        }
        for round in Rounds::new(entry) {
            round.map(|entry| entries.push(entry)).or_else(|note| warn(call, &[note]))?;
        }
    }
    Ok(entries)
}

/// The one puzzle in `value`.
pub(crate) fn only(call: &mut Call<'_>, value: &Bound<'_, PyAny>) -> PyResult<Entry> {
    let reading = reading(call)?;
    let found = read(call, ("puzzle", value), &reading)?;
    let entry = reading.only(found.into_iter()).map_err(|fault| match fault.code {
        "second-puzzle" | "needs-one-target" => call.raise(fault.with_fix(message!(fix_solve_all))),
        _ => call.raise(fault),
    })?;
    warn(call, &entry.notes).map(|()| entry)
}

fn warn(call: &Call<'_>, notes: &[Message]) -> PyResult<()> {
    let warn =
        |note: &Message| call.py.import("warnings")?.call_method1("warn", (note.word(call.voice),));
    notes.iter().try_for_each(|note| warn(note).map(drop))
}

/// What a file that holds `value` would hold. Only reading a path can fail.
fn bytes_of(value: &Bound<'_, PyAny>) -> PyResult<Option<Vec<u8>>> {
    let is_data = value.is_instance_of::<PyDict>()
        || value.is_instance_of::<PyList>()
        || value.is_instance_of::<PyTuple>();
    let json = || pythonize::depythonize(value).map(|data: serde_json::Value| data.to_string());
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
