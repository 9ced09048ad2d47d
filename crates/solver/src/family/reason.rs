//! Why a puzzle has no solution.

use ricochet_messages::{Language, Message, message};

use crate::geometry::Cell;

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
    /// The robot never touches a goal once it has every gem.
    LacksGems,
    /// The level has no goal and no exit.
    NoGoal,
    /// Red never reaches the hole while blue is still in play.
    RedNeverFalls,
    /// Red reaches the hole only in tilts that drop blue too.
    BlueFallsToo,
    /// No position that the robots can reach has the right one on the target.
    NoPosition,
    /// Some moves do win, so there is nothing to explain.
    Solvable,
}

impl Reason {
    /// A name for programs, such as `slides-over`.
    pub fn name(self) -> &'static str {
        self.wording().id().trim_start_matches("reason-")
    }

    /// The reason for people.
    pub fn message(self, language: Language) -> String {
        self.wording().word(language)
    }

    #[doc(hidden)]
    pub fn wording(self) -> Message {
        match self {
            Reason::NoBackstop => message!(reason_no_backstop),
            Reason::SlidesOver => message!(reason_slides_over),
            Reason::NeverArrives => message!(reason_never_arrives),
            Reason::LacksGems => message!(reason_lacks_gems),
            Reason::NoGoal => message!(reason_no_goal),
            Reason::RedNeverFalls => message!(reason_red_never_falls),
            Reason::BlueFallsToo => message!(reason_blue_falls_too),
            Reason::NoPosition => message!(reason_no_position),
            Reason::Solvable => message!(reason_solvable),
        }
    }
}

impl std::fmt::Display for Reason {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

/// What `analyze::explain` finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Why no moves win.
    pub reason: Reason,
    /// For one robot and on ice, every cell on which it can rest, in reading order.
    pub stops: Vec<Cell>,
}

impl From<Reason> for Explanation {
    fn from(reason: Reason) -> Explanation {
        Explanation { reason, stops: Vec::new() }
    }
}
