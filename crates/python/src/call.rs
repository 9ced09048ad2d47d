//! One call from Python: its options, and the exception that a fault becomes.

use std::sync::LazyLock;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use ricochet_app::fault::Fault;
use ricochet_app::options::{Limits, Options, Parsed, Unwrap};
use ricochet_messages::{Language, Spelling, Voice, fault};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::search::Search;

/// The command's language, threads and memory, as they were at the first call.
static DEFAULTS: LazyLock<(Language, usize, usize)> = LazyLock::new(ricochet_cli::defaults);

pub(crate) type Keywords<'py> = Bound<'py, PyDict>;

pub(crate) struct Call<'py> {
    pub(crate) py: Python<'py>,
    pub(crate) voice: Voice,
    /// The judge whose input is to be read, and whether a level may lack a goal.
    pub(crate) problem: Option<&'static ricochet_solver::Problem>,
    pub(crate) explores: bool,
    options: Options,
}

#[derive(serde::Deserialize, Default)]
struct Speech {
    lang: Option<Parsed<Language>>,
}

impl<'py> Call<'py> {
    pub(crate) fn new(py: Python<'py>, keywords: Option<Keywords<'py>>) -> PyResult<Call<'py>> {
        let voice = Voice { language: DEFAULTS.0, spelling: Spelling::Keyword };
        let mut call =
            Call { py, voice, problem: None, explores: false, options: Options::default() };
        for (name, value) in keywords.into_iter().flatten().filter(|it| !it.1.is_none()) {
            // What JSON cannot hold fits no option, and neither does this.
            let data = pythonize::depythonize(&value).ok().filter(|data: &Value| !data.is_null());
            call.options.0.insert(
                name.to_string(),
                data.unwrap_or_else(|| serde_json::json!({"": brief(&value)})),
            );
        }
        call.voice.language = call.take::<Speech>()?.lang.value().unwrap_or(DEFAULTS.0);
        Ok(call)
    }

    pub(crate) fn take<T: DeserializeOwned + Default>(&mut self) -> PyResult<T> {
        self.options.take().map_err(|fault| self.raise(fault))
    }

    /// Fails if one of `names` is given, which the job has but this function lacks.
    pub(crate) fn lacks(&self, names: &[&str]) -> PyResult<()> {
        let given = names.iter().find(|&&name| self.options.0.contains_key(name));
        given.map_or(Ok(()), |name| Err(self.raise(fault!(unknown_option, name))))
    }

    /// Takes the options that every search has. They come last, so any other is unknown.
    pub(crate) fn finish(&mut self) -> PyResult<(Limits, Search)> {
        let limits: Limits = self.take()?;
        self.options.finish().map_err(|fault| self.raise(fault))?;
        let bytes =
            limits.memory_limit.value().map(|bytes| bytes.0.try_into().unwrap_or(usize::MAX));
        let search = Search {
            time: limits.time_limit.value(),
            threads: limits.threads.value().map_or(DEFAULTS.1, |threads| threads.0),
            memory: bytes.unwrap_or(DEFAULTS.2),
        };
        Ok((limits, search))
    }

    pub(crate) fn raise(&self, fault: impl Into<Fault>) -> PyErr {
        exception(self.py, self.voice, &fault.into())
    }

    /// Refuses the argument `name`. The `example` is written as Python, which needs no translating.
    pub(crate) fn refuse(&self, name: &str, value: &Bound<'_, PyAny>, example: &str) -> PyErr {
        self.raise(fault!(bad_argument, name, value = brief(value), example))
    }
}

fn brief(value: &Bound<'_, PyAny>) -> String {
    let text = || value.py().import("reprlib")?.call_method1("repr", (value,))?.extract();
    text().unwrap_or_else(|_: PyErr| "...".into())
}

/// `fault` as an `InputError`.
pub(crate) fn exception(py: Python<'_>, voice: Voice, fault: &Fault) -> PyErr {
    let fix = fault.fix(voice);
    let build = || {
        let class = py.import("ricochet_solver._results")?.getattr("InputError")?;
        let error = class.call1((format!("{}\n{fix}", fault.summary(voice)),))?;
        error.setattr("code", fault.code)?;
        error.setattr("line", fault.line)?;
        error.setattr("column", fault.place.as_ref().map(|place| place.column))?;
        error.setattr("fix", &fix)?;
        Ok(error)
    };
    build().map_or_else(|failure| failure, PyErr::from_value)
}
