//! A request for levels, with what a user leaves unsaid filled in.

use std::ops::RangeInclusive;
use std::time::Duration;

use ricochet_solver::generate::Request;
use ricochet_solver::ice::{Board, Edge, Legend};
use ricochet_solver::{Kind, Problem, Puzzle, Size};

use super::convert;

/// How long one level is searched for, and how long the hardest, unless a time is given.
pub const PATIENCE: Duration = Duration::from_secs(15);
pub const HARDEST_TIME: Duration = Duration::from_secs(5);

/// The family that was `asked` for, or else ice if it has a legend or an edge.
pub fn kind(asked: Option<Kind>, legend: Option<&Legend>, edge: Option<Edge>) -> Option<Kind> {
    asked.or((legend.is_some() || edge.is_some()).then_some(Kind::Ice))
}

/// Adds these to `request`. One robot needs no legend to be made, only to be [`written`].
pub fn set_look(request: &mut Request, legend: Option<&Legend>, edge: Option<Edge>) {
    let is_only_written = request.kind == Kind::Single && request.problem.is_none();
    request.legend = legend.filter(|_| !is_only_written).cloned();
    request.edge = edge.unwrap_or_default();
}

/// A new `puzzle` as a level, if it is on ice or a `legend` was asked for.
pub fn written(puzzle: &Puzzle, legend: Option<&Legend>) -> Option<Board> {
    let plain = || legend.and_then(|legend| convert::level(puzzle, Some(legend)).ok());
    puzzle.as_ice().cloned().or_else(plain)
}

/// The request that these choices make. Its other conditions are at their defaults.
pub fn request(
    kind: Option<Kind>,
    problem: Option<&'static Problem>,
    size: Option<Size>,
    moves: Option<RangeInclusive<u32>>,
) -> Request {
    let mut request = Request::new(kind.or(problem.map(Problem::kind)).unwrap_or(Kind::Single));
    request.problem = problem;
    request.size = size.or(problem.map(|_| Size::new(10, 10))).unwrap_or(request.size);
    // A small board may have no level of the usual length.
    let side = request.size.rows.min(request.size.columns);
    let inside = match request.kind {
        Kind::Single | Kind::Multi | Kind::Ice => side,
        Kind::Marbles => side.saturating_sub(2),
    };
    request.moves = moves.or((side < 6).then(|| inside.max(1)..=10)).or(request.moves);
    request
}
