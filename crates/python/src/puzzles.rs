//! The functions that take a puzzle.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use ricochet_app::fault::Fault;
use ricochet_app::jobs::render::Marks;
use ricochet_app::jobs::{self, solve::Request};
use ricochet_app::options::Unwrap;
use ricochet_solver::Budget;
use ricochet_solver::format::Entry;
use ricochet_solver::single::Board;

use crate::call::{Call, Keywords};
use crate::input::{self, joined};
use crate::report::{NEVER_INTERRUPTED, Report, WIDTH, route, text};
use crate::search::Search;

/// Up to so many cells, solving takes less time than handing over the interpreter's lock can.
const QUICK_CELLS: usize = 1 << 16;

/// The answer to Programmers 169199: the fewest moves that rest `R` on `G`, or -1.
#[pyfunction]
pub(crate) fn solution(py: Python<'_>, board: &Bound<'_, PyAny>) -> PyResult<i64> {
    let Ok(rows) = board.extract::<Vec<PyBackedStr>>() else {
        return Err(Call::new(py, None)?.refuse("board", board, "list[str]"));
    };
    let solve = |budget: &Budget<'_>| {
        let answer = |board: Board| board.quick_answer().or_else(|| board.solve(budget).answer());
        Board::from_rows(&rows).map(answer)
    };
    let answer = match rows.iter().map(|row| row.len()).sum() {
        0..QUICK_CELLS => solve(&Budget::default()),
        _ => Search::UNLIMITED.run(py, solve)?,
    };
    match answer {
        Ok(answer) => Ok(answer.expect("only an exception stops this search")),
        Err(error) => Err(Call::new(py, None)?.raise(Fault::from(error).in_rows())),
    }
}

/// Finds the fewest moves and a route, or the reason why there is none.
#[pyfunction]
#[pyo3(signature = (puzzle, **options))]
pub(crate) fn solve<'py>(
    puzzle: &Bound<'py, PyAny>,
    options: Option<Keywords<'py>>,
) -> PyResult<Py<PyAny>> {
    let mut call = Call::new(puzzle.py(), options)?;
    let request: Request = call.take()?;
    call.problem = request.problem.value();
    let (entry, (_, search)) = (input::only(&mut call, puzzle)?, call.finish()?);
    solve_entry(&call, search, &request, entry)
}

/// Solves each puzzle of an input that may hold many.
#[pyfunction]
#[pyo3(signature = (puzzles, **options))]
pub(crate) fn solve_all<'py>(
    puzzles: &Bound<'py, PyAny>,
    options: Option<Keywords<'py>>,
) -> PyResult<Vec<Py<PyAny>>> {
    let mut call = Call::new(puzzles.py(), options)?;
    let request: Request = call.take()?;
    call.problem = request.problem.value();
    let (entries, (_, search)) = (input::all(&mut call, puzzles)?, call.finish()?);
    entries.into_iter().map(|entry| solve_entry(&call, search, &request, entry)).collect()
}

fn solve_entry(
    call: &Call<'_>,
    search: Search,
    request: &Request,
    entry: Entry,
) -> PyResult<Py<PyAny>> {
    let voice = call.voice;
    answer(call, search, "Solution", |budget| {
        let solution = request.run(&entry, budget)?;
        let text = text(voice, budget, |text| text.solution(&solution, false));
        let report = Report::new(&solution.reply(NEVER_INTERRUPTED), text);
        let marks = route(solution.outcome.moves());
        Ok(report.showing(entry, marks))
    })
}

/// Replays moves, and tells whether they win and whether they are the fewest.
#[pyfunction]
#[pyo3(signature = (puzzle, moves, **options))]
pub(crate) fn check<'py>(
    puzzle: &Bound<'py, PyAny>,
    moves: &Bound<'py, PyAny>,
    options: Option<Keywords<'py>>,
) -> PyResult<Py<PyAny>> {
    let mut call = Call::new(puzzle.py(), options)?;
    let moves = joined(moves, " ").ok_or_else(|| call.refuse("moves", moves, "str | list[str]"))?;
    let (entry, voice, (_, search)) = (input::only(&mut call, puzzle)?, call.voice, call.finish()?);
    answer(&call, search, "Verdict", |budget| {
        let replay = jobs::check::run(&entry, &moves, budget)?;
        let report =
            Report::new(&replay.reply(), text(voice, budget, |text| text.replay(&replay, false)));
        let marks = Marks::Route(replay.moves);
        Ok(report.showing(entry, marks))
    })
}

/// Counts shortest solutions, reachable positions and dead ends, and maps the distances.
#[pyfunction]
#[pyo3(signature = (puzzle, **options))]
pub(crate) fn analyze<'py>(
    puzzle: &Bound<'py, PyAny>,
    options: Option<Keywords<'py>>,
) -> PyResult<Py<PyAny>> {
    let mut call = Call::new(puzzle.py(), options)?;
    call.explores = true;
    let (request, entry) =
        (call.take::<jobs::analyze::Request>()?, input::only(&mut call, puzzle)?);
    let (voice, (limits, search)) = (call.voice, call.finish()?);
    answer(&call, search, "Analysis", |budget| {
        let analysis = request.run(&entry, &limits, budget)?;
        let text = text(voice, budget, |text| text.analysis(&analysis));
        let report = Report::new(&analysis.reply(NEVER_INTERRUPTED), text);
        let marks = match analysis.rests {
            Some(Ok(rests)) => Marks::Distances(rests),
            _ => route(analysis.solution.outcome.moves()),
        };
        Ok(report.showing(entry, marks))
    })
}

/// Draws a puzzle: bare, with a route, or with the distance to each stop.
#[pyfunction]
#[pyo3(signature = (puzzle, **options))]
pub(crate) fn render<'py>(
    puzzle: &Bound<'py, PyAny>,
    options: Option<Keywords<'py>>,
) -> PyResult<Py<PyAny>> {
    let mut call = Call::new(puzzle.py(), options)?;
    let (request, entry) = (call.take::<jobs::render::Request>()?, input::only(&mut call, puzzle)?);
    let (language, (_, search)) = (call.voice.language, call.finish()?);
    answer(&call, search, "Picture", |budget| {
        request.check(None)?;
        let marks = request.marks(&entry.puzzle, budget)?;
        let text = request.scene(&entry, &marks).language(language).text(WIDTH, false);
        Ok(Report::new(&serde_json::Map::new(), text.unwrap_or_default())
            .drawn(entry, marks, request))
    })
}

/// Makes a `class` of what `work` finds.
fn answer(
    call: &Call<'_>,
    search: Search,
    class: &str,
    work: impl FnOnce(&Budget<'_>) -> Result<Report, Fault> + Send,
) -> PyResult<Py<PyAny>> {
    search.run(call.py, work)?.map_err(|fault| call.raise(fault))?.into_class(call, class)
}
