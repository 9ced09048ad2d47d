//! A result on its way to Python: its JSON fields, its text and its picture.

use pyo3::prelude::*;
use ricochet_app::jobs::render::{Image, Marks, Request};
use ricochet_app::stop::IsInterrupted;
use ricochet_app::text::{Style, Writer};
use ricochet_messages::Voice;
use ricochet_solver::format::Entry;
use ricochet_solver::{Budget, Move};

use crate::call::{Call, exception};
use crate::search::Search;

/// Ctrl-C raises an exception, so no result tells of it.
pub(crate) const NEVER_INTERRUPTED: IsInterrupted = || false;

pub(crate) struct Report {
    fields: serde_json::Value,
    text: String,
    drawing: Option<(Entry, Marks, Request)>,
}

/// The route, if there is one.
pub(crate) fn route(moves: Option<&[Move]>) -> Marks {
    moves.map_or(Marks::NoRoute, |moves| Marks::Route(moves.into()))
}

/// The columns that text may take.
pub(crate) const WIDTH: usize = 120;

/// What `write` has to say.
pub(crate) fn text(
    voice: Voice,
    budget: &Budget<'_>,
    write: impl FnOnce(&mut Writer<'_>),
) -> String {
    let style = Style { voice, width: WIDTH, colour: false, is_interrupted: NEVER_INTERRUPTED };
    let mut writer = Writer::new(style, budget);
    write(&mut writer);
    writer.text
}

impl Report {
    pub(crate) fn new(fields: &impl serde::Serialize, text: String) -> Report {
        let fields = serde_json::to_value(fields).expect("results have text keys");
        Report { fields, text, drawing: None }
    }

    pub(crate) fn showing(self, entry: Entry, marks: Marks) -> Report {
        self.drawn(entry, marks, Request::default())
    }

    pub(crate) fn drawn(self, entry: Entry, marks: Marks, request: Request) -> Report {
        Report { drawing: Some((entry, marks, request)), ..self }
    }

    /// Makes an instance of one of the classes in `_results.py`.
    pub(crate) fn into_class(self, call: &Call<'_>, class: &str) -> PyResult<Py<PyAny>> {
        let (py, voice) = (call.py, call.voice);
        let fields = pythonize::pythonize(py, &self.fields)?;
        let drawing =
            self.drawing.map(|(entry, marks, request)| Drawing { entry, marks, request, voice });
        let class = py.import("ricochet_solver._results")?.getattr(class)?;
        Ok(class.call1((fields, self.text.trim_end(), drawing))?.unbind())
    }
}

/// A picture that is drawn only when it is asked for.
#[pyclass(frozen, module = "ricochet_solver._native")]
struct Drawing {
    entry: Entry,
    request: Request,
    marks: Marks,
    voice: Voice,
}

#[pymethods]
impl Drawing {
    fn svg(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        self.draw(py, Image::Svg)
    }

    fn png(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        self.draw(py, Image::Png)
    }

    fn gif(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        self.draw(py, Image::Gif)
    }
}

impl Drawing {
    fn draw(&self, py: Python<'_>, image: Image) -> PyResult<Vec<u8>> {
        let draw = |budget: &Budget<'_>| self.request.draw(&self.entry, &self.marks, image, budget);
        let drawn = Search::UNLIMITED.run(py, draw)?;
        drawn.map_err(|why| exception(py, self.voice, &why.into()))
    }
}
