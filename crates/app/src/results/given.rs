//! A puzzle, with whatever its input said about it.

use ricochet_solver::format::Entry;
use ricochet_solver::multi::Target;
use ricochet_solver::{Problem, Puzzle, ice};

use crate::fault::Fault;
use crate::words::faults::RequestFault;

/// Fails if the caller has set a flag that only the board `game`, or only a `level`, can honour,
/// and `entry` is not one.
pub fn check_flags(
    entry: &Entry,
    game: Option<&'static str>,
    level: Option<&'static str>,
) -> Result<(), Fault> {
    let fault = match (game, level) {
        (Some(flag), _) if entry.puzzle.as_multi().is_none() => {
            RequestFault::FlagNeedsGame { flag }
        }
        (_, Some(flag)) if entry.level.is_none() => RequestFault::FlagNeedsLevel { flag },
        _ => return Ok(()),
    };
    Err(Fault::from(fault).on_line(entry.line))
}

#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub puzzle: &'a Puzzle,
    pub name: Option<&'a str>,
    pub stated: Option<i64>,
    /// A stored route, as text.
    pub moves: Option<&'a str>,
    pub max_moves: Option<u32>,
    /// It is one of many that differ only in their target, so a result must say which.
    pub names_target: bool,
    /// How it is written, if in a legend. Every level on ice is.
    pub level: Option<&'a ice::Board>,
}

impl Given<'_> {
    /// The target, if a result must name it.
    pub fn target(&self) -> Option<&Target> {
        self.puzzle.as_multi().filter(|_| self.names_target).map(|board| &board.setup().target)
    }

    /// The most moves that count, as the input or else the judge sets them.
    pub fn limit(&self, problem: Option<&Problem>) -> u32 {
        self.max_moves.or(problem.and_then(Problem::max_moves)).unwrap_or(u32::MAX)
    }
}

impl<'a> From<&'a Entry> for Given<'a> {
    fn from(Entry { puzzle, name, stated, moves, max_moves, level, .. }: &'a Entry) -> Given<'a> {
        Given {
            puzzle,
            name: name.as_deref(),
            stated: *stated,
            moves: moves.as_deref(),
            max_moves: *max_moves,
            names_target: false,
            level: level.as_deref(),
        }
    }
}

impl<'a> From<&'a Puzzle> for Given<'a> {
    fn from(puzzle: &'a Puzzle) -> Given<'a> {
        Given {
            puzzle,
            name: None,
            stated: None,
            moves: None,
            max_moves: None,
            names_target: false,
            level: puzzle.as_ice(),
        }
    }
}
