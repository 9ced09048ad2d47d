//! Why a puzzle has no solution.

use crate::single::Miss;
use crate::{Budget, Cell, Puzzle, Stop, marbles, single};

/// Why no moves win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// No obstacle or edge lies beside the goal.
    NoBackstop,
    /// The robot crosses the goal but never rests on it.
    SlidesOver,
    /// The robot never touches the goal.
    NeverArrives,
    /// Red never reaches the hole while blue is still in play.
    RedNeverFalls,
    /// Red reaches the hole only in tilts that drop blue too.
    BlueFallsToo,
    /// No position that the robots can reach has the right one on the target.
    NoPosition,
}

impl Reason {
    /// A name for programs, such as `slides-over`.
    pub fn name(self) -> &'static str {
        [
            "no-backstop",
            "slides-over",
            "never-arrives",
            "red-never-falls",
            "blue-falls-too",
            "no-position",
        ][self as usize]
    }
}

impl std::fmt::Display for Reason {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Reason::NoBackstop => {
                "nothing can stop the robot on the goal, since no obstacle or edge lies beside it"
            }
            Reason::SlidesOver => "the robot only slides over the goal, and never stops on it",
            Reason::NeverArrives => "the robot never gets to the goal",
            Reason::RedNeverFalls => "red can never reach the hole",
            Reason::BlueFallsToo => "red can reach the hole only with blue falling too",
            Reason::NoPosition => {
                "no position that the robots can reach has the right one resting on the target"
            }
        })
    }
}

/// Why `puzzle`, which must be unsolvable, is so. For one robot, also every cell on which it can rest.
///
/// # Errors
/// The budget ran out.
pub fn reason(puzzle: &Puzzle, budget: &Budget<'_>) -> Result<(Reason, Vec<Cell>), Stop> {
    Ok(match puzzle {
        Puzzle::Single(board) => match single::explain(board, budget)? {
            (Miss::NoBackstop, stops) => (Reason::NoBackstop, stops),
            (Miss::SlidesOver, stops) => (Reason::SlidesOver, stops),
            (Miss::NeverArrives, stops) => (Reason::NeverArrives, stops),
        },
        Puzzle::Marbles(board) if marbles::red_can_fall(board, budget)? => {
            (Reason::BlueFallsToo, Vec::new())
        }
        Puzzle::Marbles(_) => (Reason::RedNeverFalls, Vec::new()),
        Puzzle::Multi(_) => (Reason::NoPosition, Vec::new()),
    })
}
