//! Makes levels.

use std::num::NonZeroU32;

use pyo3::prelude::*;
use ricochet_app::jobs::convert;
use ricochet_app::jobs::generate::Request;
use ricochet_app::jobs::render::Marks;
use ricochet_app::options::Parsed;

use crate::call::{Call, Keywords};
use crate::input;
use crate::report::Report;

const USUAL_PACK: NonZeroU32 = NonZeroU32::new(10).unwrap();

/// Makes a level with an exact length, one solution or no dead ends.
#[pyfunction]
#[pyo3(signature = (*, sketch = None, **options))]
pub(crate) fn generate<'py>(
    py: Python<'py>,
    sketch: Option<&Bound<'py, PyAny>>,
    options: Option<Keywords<'py>>,
) -> PyResult<Py<PyAny>> {
    let call = Call::new(py, options)?;
    call.lacks(&["count", "curve"])?;
    Ok(levels(call, sketch, NonZeroU32::MIN)?.remove(0))
}

/// Makes `count` different levels. With `curve`, their lengths rise evenly over the range.
#[pyfunction]
#[pyo3(signature = (*, sketch = None, **options))]
pub(crate) fn generate_pack<'py>(
    py: Python<'py>,
    sketch: Option<&Bound<'py, PyAny>>,
    options: Option<Keywords<'py>>,
) -> PyResult<Vec<Py<PyAny>>> {
    levels(Call::new(py, options)?, sketch, USUAL_PACK)
}

fn levels(
    mut call: Call<'_>,
    sketch: Option<&Bound<'_, PyAny>>,
    usual_count: NonZeroU32,
) -> PyResult<Vec<Py<PyAny>>> {
    let (mut request, (_, mut search)) = (call.take::<Request>()?, call.finish()?);
    request.count.get_or_insert(Parsed(usual_count));
    let entries = sketch.map(|sketch| input::all_by(&call, ("sketch", sketch), &request.reading()));
    let entries = entries.transpose()?.unwrap_or_default();
    let sketches: Result<_, _> = entries.iter().map(|entry| request.sketch_of(entry)).collect();
    let pack = sketches.and_then(|sketches| request.begin(sketches));
    let (mut pack, mut made) = (pack.map_err(|fault| call.raise(fault))?, Vec::new());
    search.time = search.time.or(pack.usual_time());
    for _ in 0..pack.count {
        for level in
            search.run(call.py, |budget| pack.advance(budget))?.map_err(|it| call.raise(it))?
        {
            let report = Report::new(&level.reply(), convert::text(&level.entry));
            made.push(report.showing(level.entry, Marks::Bare).into_class(&call, "Level")?);
        }
    }
    Ok(made)
}
