//! Has the core's hunt ask a Python function, in this very process.

use std::time::{Duration, Instant};

use pyo3::exceptions::{PyException, PyKeyboardInterrupt, PySystemExit};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyString};
use ricochet_app::jobs::stress::Request;
use ricochet_app::options::Unwrap;
use ricochet_app::stress::case::Case;
use ricochet_app::stress::dialect::Dialect;
use ricochet_app::stress::hunt::hunt;
use ricochet_app::stress::line::locate;
use ricochet_app::stress::line::variants::{Batch, BatchResult, Probe, Trip};
use ricochet_app::stress::response::{Ending, Response};
use ricochet_app::stress::runner::{RunMode, Runner, USUAL_MEMORY, time_limit};
use ricochet_app::stress::source::Source;
use ricochet_solver::{Budget, Call as Calling, Problem};

use crate::call::{Call, Keywords};
use crate::report::{self, NEVER_INTERRUPTED, Report, route};
use crate::watchdog::Watchdog;

/// Finds a small board on which your own function fails.
#[pyfunction]
#[pyo3(signature = (function, **options))]
pub(crate) fn stress<'py>(
    function: &Bound<'py, PyAny>,
    options: Option<Keywords<'py>>,
) -> PyResult<Py<PyAny>> {
    let (py, mut call) = (function.py(), Call::new(function.py(), options)?);
    if !function.is_callable() {
        return Err(call.refuse("function", function, "def solution(board): ..."));
    }
    call.lacks(&["threads"])?;
    let (request, (limits, _)) = (call.take::<Request>()?, call.finish()?);
    let usual = Problem::ALL.iter().find(|problem| problem.call == Calling::Function);
    let problem = request.problem.value().or(usual).expect("one problem asks for a function");
    let time = request.board_limit.value().unwrap_or(time_limit(problem, Some(Dialect::Python)));
    let memory = limits.memory_limit.value().map_or(USUAL_MEMORY, |bytes| bytes.0);
    let watchdog = &Watchdog::new(py, memory)?;
    let editable = py.import("ricochet_solver._edited")?.call_method1("Editable", (function,))?;
    let (name, text): (String, String) =
        (editable.getattr("name")?.extract()?, editable.getattr("text")?.extract()?);
    let (source, function) =
        (Source::of_text(name, &text, Some(Dialect::Python)).ok(), function.as_unbound());
    let state = py.import("ricochet_solver._state")?.call_method1("State", (function,))?.unbind();
    let mut runner = Function {
        function,
        edited: None,
        editable: editable.unbind(),
        state,
        source,
        watchdog,
        time,
        began: Instant::now(),
    };
    let findings = silently(py, || {
        let (boards, allowance) =
            (request.boards(problem, NEVER_INTERRUPTED), request.allowance(&limits));
        watchdog.during(|| {
            pollster::block_on(async {
                let mut findings = hunt(&mut runner, &boards, allowance, |_| ()).await?;
                locate(
                    &mut runner,
                    &boards,
                    &mut findings,
                    allowance.time,
                    !request.no_repair,
                    |_| (),
                )
                .await
                .map(|()| findings)
            })
        })
    })?;
    let text = report::text(call.voice, &Budget::default(), |text| text.findings(&findings));
    let mut report = Report::new(&findings.reply(), text);
    if let Some(Case { puzzle, outcome, .. }) = findings.failure.map(|failure| failure.case) {
        report = report.showing(puzzle.into(), route(outcome.moves()));
    }
    report.into_class(&call, "Findings")
}

/// Runs `work` without the interpreter's lock, and drops the debug prints of its thousands of calls.
fn silently<T: Send>(py: Python<'_>, work: impl FnOnce() -> PyResult<T> + Send) -> PyResult<T> {
    let (system, options) = (py.import("sys")?, PyDict::new(py));
    options.set_item("errors", "ignore")?;
    let place = (py.import("os")?.getattr("devnull")?, "w");
    let nowhere = py.import("io")?.call_method("open", place, Some(&options))?;
    let usual = system.getattr("stdout")?;
    system.setattr("stdout", &nowhere)?;
    let result = py.detach(work);
    system.setattr("stdout", usual)?;
    nowhere.call_method0("close")?;
    result
}

struct Function<'a> {
    function: &'a Py<PyAny>,
    /// What it may change, as it was before the first call.
    state: Py<PyAny>,
    source: Option<Source>,
    /// What makes edited copies of it, and the copy that answers in its place.
    editable: Py<PyAny>,
    edited: Option<Py<PyAny>>,
    watchdog: &'a Watchdog,
    time: Duration,
    began: Instant,
}

impl Runner for Function<'_> {
    type Error = PyErr;

    async fn ask(&mut self, case: &Case, mode: RunMode) -> PyResult<Response> {
        Python::attach(|py| {
            py.check_signals()?;
            let call = || answer(self.edited.as_ref().unwrap_or(self.function).bind(py), case);
            let result = self.watchdog.watch(py, mode.patience(self.time, case), call);
            self.state.call_method0(py, "restore")?;
            match result {
                Ok(Ok(answer)) => Ok(Response::Answer(answer)),
                Ok(Err(error)) => crash(py, error),
                Err(excess) => Ok(excess),
            }
        })
    }

    async fn substitute(&mut self, text: Option<&str>) -> PyResult<bool> {
        self.edited = text.and_then(|text| {
            Python::attach(|py| self.editable.call_method1(py, "load", (text,)).ok())
        });
        Ok(self.edited.is_some())
    }

    async fn run_variants(&mut self, batch: &Batch) -> PyResult<BatchResult> {
        let trips = |text: &String| {
            let (mut trips, mut lives) = (Vec::new(), batch.lives);
            for probe in &batch.boards {
                let trip = trips
                    .push_mut(Python::attach(|py| self.trip(py, text, probe, batch.most_kept))?);
                lives -= usize::from(
                    trip.answer.as_ref().and_then(|it| it.split_whitespace().next())
                        != Some(&probe.word),
                );
                if lives == 0 {
                    break;
                }
            }
            Ok(trips)
        };
        batch.variants.iter().map(trips).collect::<PyResult<_>>().map(BatchResult::Ran)
    }

    fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    fn is_function(&self) -> bool {
        true
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn allowed(&self) -> Option<Duration> {
        Some(self.time)
    }
}

impl Function<'_> {
    fn trip(&self, py: Python<'_>, text: &str, probe: &Probe, most_kept: usize) -> PyResult<Trip> {
        py.check_signals()?;
        let editable = self.editable.bind(py);
        let call = || answer(&editable.call_method1("load", (text, probe.steps))?, &probe.case);
        let result = self.watchdog.watch(py, RunMode::Probe.patience(self.time, &probe.case), call);
        self.state.call_method0(py, "restore")?;
        let (steps, prints, log) = editable.call_method1("report", (most_kept,))?.extract()?;
        let answer = match result {
            Ok(Err(error)) if error.is_instance_of::<PyKeyboardInterrupt>(py) => return Err(error),
            result => result.ok().and_then(Result::ok).filter(|_| steps < probe.steps),
        };
        Ok(Trip { answer, steps, prints, log })
    }
}

fn answer(function: &Bound<'_, PyAny>, case: &Case) -> PyResult<String> {
    match case.problem.call {
        Calling::Function => spell(&function.call1((case.rows(),))?),
        Calling::Method(_) => {
            let parse = function.py().import("json")?.getattr("loads")?;
            let arguments = case
                .input()
                .lines()
                .map(|line| parse.call1((line,)))
                .collect::<PyResult<Vec<_>>>()?;
            spell(&function.call1(pyo3::types::PyTuple::new(function.py(), arguments)?)?)
        }
        Calling::Program => {
            Ok(function.call1((case.input(),))?.str()?.to_string_lossy().trim().into())
        }
    }
}

/// A returned value, in which 7.0 equals 7, but `True` and `"7"` do not.
fn spell(value: &Bound<'_, PyAny>) -> PyResult<String> {
    let whole = match value.cast::<PyFloat>() {
        Ok(float) => Some(float.value()).filter(|it| it.fract() == 0.0).map(|it| it as i64),
        Err(_) => value.extract().ok().filter(|_| !value.is_instance_of::<PyBool>()),
    };
    match whole {
        Some(number) => Ok(number.to_string()),
        None if value.is_instance_of::<PyBool>() || value.is_instance_of::<PyString>() => {
            value.py().import("json")?.call_method1("dumps", (value,))?.extract()
        }
        None => Ok(value.repr()?.to_string_lossy().replace('\n', " ")),
    }
}

/// An exception of the function's own is its crash. Ctrl-C and its like end the hunt.
fn crash(py: Python<'_>, error: PyErr) -> PyResult<Response> {
    if error.is_instance_of::<PySystemExit>(py) {
        return Ok(Response::crashed(Ending::BeforeReturn, Vec::new()));
    } else if !error.is_instance_of::<PyException>(py) {
        return Err(error);
    }
    let parts = (error.get_type(py), error.value(py), error.traceback(py));
    let parts = py.import("traceback")?.call_method1("format_exception", parts)?;
    let text = PyString::new(py, "").call_method1("join", (parts,))?.to_string();
    Ok(Response::crashed(Ending::ExitCode(1), text.lines().map(String::from).collect()))
}
