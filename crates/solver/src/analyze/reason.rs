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

/// What [`explain`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Why no moves win.
    pub reason: Reason,
    /// For one robot, every cell on which it can rest, in reading order.
    pub stops: Vec<Cell>,
}

/// Why `puzzle`, which must be unsolvable, is so.
///
/// # Errors
/// The budget ran out.
pub fn explain(puzzle: &Puzzle, budget: &Budget<'_>) -> Result<Explanation, Stop> {
    let mut stops = Vec::new();
    let reason = match puzzle {
        Puzzle::Single(board) => {
            let miss;
            (miss, stops) = single::explain(board, budget)?;
            match miss {
                Miss::NoBackstop => Reason::NoBackstop,
                Miss::SlidesOver => Reason::SlidesOver,
                Miss::NeverArrives => Reason::NeverArrives,
            }
        }
        Puzzle::Marbles(board) if marbles::red_can_fall(board, budget)? => Reason::BlueFallsToo,
        Puzzle::Marbles(_) => Reason::RedNeverFalls,
        _ => Reason::NoPosition,
    };
    Ok(Explanation { reason, stops })
}
