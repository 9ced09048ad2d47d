//! Makes levels.

use std::hash::{BuildHasher, RandomState};

use pyo3::prelude::*;
use ricochet_app::json;
use ricochet_app::results::{Given, convert, draw::Marks, generate as requests};
use ricochet_app::words::faults::RequestFault;
use ricochet_solver::generate::{Curve, Levels, Request, Shortfall};
use ricochet_solver::ice::Legend;
use ricochet_solver::{Budget, Kind, Size};

use crate::call::{Call, Options};
use crate::faults::CallFault;
use crate::report::Report;

/// Makes a level with an exact length, one solution or no dead ends.
#[pyfunction]
#[pyo3(signature = (**options))]
pub(crate) fn generate<'py>(py: Python<'py>, options: Option<Options<'py>>) -> PyResult<Py<PyAny>> {
    Ok(levels(&Call::new(py, options)?, 1, false)?.remove(0))
}

/// Makes `count` different levels. With `curve`, their lengths rise evenly over the range.
#[pyfunction]
#[pyo3(signature = (**options))]
pub(crate) fn generate_pack<'py>(
    py: Python<'py>,
    options: Option<Options<'py>>,
) -> PyResult<Vec<Py<PyAny>>> {
    let call = Call::new(py, options)?;
    levels(&call, call.number("count", 1, 1_000_000)?.unwrap_or(10), call.flag("curve")?)
}

fn levels(call: &Call<'_>, count: usize, is_curve: bool) -> PyResult<Vec<Py<PyAny>>> {
    let is_hardest = call.flag("hardest")?;
    let legend = call.legend()?;
    let request = read_request(call, legend.as_ref(), is_hardest, is_curve)?;
    let seed = call.number("seed", 0, u64::MAX)?;
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
    let mut limits = call.limits()?;
    limits.time.get_or_insert(if is_hardest { requests::HARDEST_TIME } else { requests::PATIENCE });
    let mut advance: Box<dyn FnMut(&Budget<'_>) -> _ + Send> = if is_curve {
        let mut curve = Curve::new(request, seed, count as u64).map_err(|it| call.raise(it))?;
        Box::new(move |budget| curve.advance(budget))
    } else {
        let mut levels = Levels::new(request, seed).map_err(|it| call.raise(it))?;
        Box::new(move |budget| levels.find(budget).map(|level| vec![level]))
    };
    let mut made = Vec::new();
    for _ in 0..count {
        let found = limits.run(call.py, &mut advance)?;
        let missing = |it: Shortfall| call.raise(RequestFault::NoLevel { why: it.kind().clone() });
        for level in found.map_err(missing)? {
            let written = requests::written(&level.puzzle, legend.as_ref());
            let given = Given { level: written.as_ref(), ..(&level.puzzle).into() };
            let text = convert::as_text(given).text;
            let report = Report::new(&json::level(&level, given, seed), text);
            made.push(report.showing(level.puzzle, Marks::Bare).into_class(call, "Level")?);
        }
    }
    Ok(made)
}

fn read_request(
    call: &Call<'_>,
    legend: Option<&Legend>,
    is_hardest: bool,
    is_curve: bool,
) -> PyResult<Request> {
    let kind = call.choice("kind", Kind::ALL.iter().map(|&kind| (kind.name(), kind)))?;
    let size = call.read("size", "(rows, columns)", |size| size.extract().ok())?;
    let moves = call.read("moves", "int | (least, most)", |moves| {
        moves.extract().map(|exactly: u32| [exactly; 2]).or_else(|_| moves.extract()).ok()
    })?;
    let (is_unsolvable, has_moves) = (call.flag("unsolvable")?, moves.is_some());
    for (first, second, do_conflict) in [
        ("hardest", "moves", is_hardest && has_moves),
        ("hardest", "curve", is_hardest && is_curve),
        ("unsolvable", "moves", is_unsolvable && has_moves),
        ("unsolvable", "hardest", is_unsolvable && is_hardest),
        ("unsolvable", "curve", is_unsolvable && is_curve),
    ] {
        if do_conflict {
            return Err(call.raise(CallFault::Conflict { first, second }));
        }
    }
    let size = size.map(|[rows, columns]: [u32; 2]| Size::new(rows, columns));
    let (edge, moves) = (call.edge()?, moves.map(|[least, most]| least..=most));
    let mut request =
        requests::request(requests::kind(kind, legend, edge), call.problem()?, size, moves);
    requests::set_look(&mut request, legend, edge);
    request.moves.take_if(|_| is_hardest);
    if let Some(robots) = call.number("robots", 0, u8::MAX)? {
        if request.kind != Kind::Multi {
            return Err(call.raise(RequestFault::FlagNeedsGame { flag: "robots" }));
        }
        request.robots = robots.into();
    }
    request.max_obstacles = call.number("max_obstacles", 0, u32::MAX)?;
    request.unsolvable = is_unsolvable;
    request.unique = call.flag("unique")?;
    request.no_dead_ends = call.flag("no_dead_ends")?;
    request.must_turn = call.flag("must_turn")?;
    request.no_rebound = call.flag("no_rebound")?;
    request.diagonals = call.flag("diagonals")?;
    Ok(request)
}
