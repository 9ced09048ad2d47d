//! What to generate, and whether it can be guaranteed.

use std::ops::RangeInclusive;

use crate::fault::ErrorKind;
use crate::geometry::Size;
use crate::ice::{self, Edge, Legend};
use crate::judges::Problem;
use crate::kind::Kind;
use crate::multi::{MAX_ROBOTS, MAX_SIDE};

/// The longest side of a generated board, but for the board game.
const LONGEST_SIDE: u32 = 1000;
/// The most positions through which each candidate for the board game can be checked for dead ends.
const MOST_POSITIONS: u64 = 1 << 20;

pub(super) const PHYSICAL: Size = Size::new(16, 16);

/// The conditions that every level must meet.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The family.
    pub kind: Kind,
    /// The size. For marbles it includes the border. For the board game, 16×16 is the physical board.
    pub size: Size,
    /// The length of the shortest solution, or `None` for the longest that can be found in time.
    pub moves: Option<RangeInclusive<u32>>,
    /// Exactly one move list of that length wins.
    pub unique: bool,
    /// Every position that play can reach can still win.
    pub no_dead_ends: bool,
    /// No moves win. The length is then ignored.
    pub unsolvable: bool,
    /// The most obstacles, inner walls of a marble board, or wall segments.
    pub max_obstacles: Option<u32>,
    /// The robots of the board game.
    pub robots: usize,
    /// The board game's must-turn rule.
    pub must_turn: bool,
    /// The board game's no-rebound rule.
    pub no_rebound: bool,
    /// Use all 16 tiles of the physical board, with their barriers.
    pub diagonals: bool,
    /// The roles that an ice level shows, and its characters. By default it has an exit, grip,
    /// pits and every arrow. Its solution needs them, and none of its floor is sealed off.
    pub legend: Option<Legend>,
    /// The edge of an ice level.
    pub edge: Edge,
    /// Make boards that this judge could give.
    pub problem: Option<&'static Problem>,
}

impl Request {
    /// A level of middling length at the family's usual size: 10×10, or the physical board with four robots.
    pub fn new(kind: Kind) -> Request {
        Request {
            kind,
            size: match kind {
                Kind::Single | Kind::Marbles | Kind::Ice => Size::new(10, 10),
                Kind::Multi => PHYSICAL,
            },
            moves: Some(6..=10),
            unique: false,
            no_dead_ends: false,
            unsolvable: false,
            max_obstacles: None,
            robots: 4,
            must_turn: false,
            no_rebound: false,
            diagonals: false,
            legend: None,
            edge: Edge::Wall,
            problem: None,
        }
    }

    pub(super) fn is_physical(&self) -> bool {
        self.kind == Kind::Multi && self.size == PHYSICAL
    }

    /// How far `length` is from what was asked. With no length asked, longer is nearer.
    pub(crate) fn distance(&self, length: u32) -> u32 {
        match &self.moves {
            Some(moves) => {
                moves.start().saturating_sub(length) + length.saturating_sub(*moves.end())
            }
            None => (1u32 << 20).saturating_sub(length),
        }
    }

    /// Whether it has more robots or cells than the physical game, so that most designs take seconds to solve.
    pub(super) fn is_vast(&self) -> bool {
        // A request for no dead ends has few positions, or is refused.
        self.kind == Kind::Multi
            && !self.no_dead_ends
            && (self.robots > 5 || self.size.area() > PHYSICAL.area())
    }

    /// Whether every position of a design can be searched to prove it unsolvable. If not, only
    /// walls around the target can, and with that many robots little else would do.
    pub(super) fn is_searchable(&self) -> bool {
        self.kind != Kind::Multi
            || self.robots == 1
            || (self.robots == 2 && self.size.area() <= PHYSICAL.area())
    }

    /// The memory for measuring a design, once so many have proved `too_large`. Cheap ones get their chance first.
    pub(super) fn memory_to_measure(&self, too_large: u32) -> usize {
        match self.is_vast() {
            true => 1 << (20 + too_large / 128).min(30),
            false => usize::MAX,
        }
    }

    /// The width of the fixed wall, and the size within it.
    pub(super) fn interior(&self) -> (u32, Size) {
        let border = match self.kind {
            Kind::Single | Kind::Multi | Kind::Ice => 0,
            Kind::Marbles => 1,
        };
        let within = |side: u32| side.saturating_sub(2 * border);
        (border, Size::new(within(self.size.rows), within(self.size.columns)))
    }

    /// Fails if it is plain from the start that no level can be guaranteed.
    pub(super) fn check(&self) -> Result<(), ErrorKind> {
        let (family, size) = (self.kind, self.size);
        let (longest, pieces) = match family {
            Kind::Single => (LONGEST_SIDE, 2),
            Kind::Marbles => (LONGEST_SIDE, 3),
            Kind::Multi => (MAX_SIDE, (self.robots as u64).saturating_add(1)),
            Kind::Ice => (LONGEST_SIDE, ice::roles::least_cells(self.legend.as_ref())),
        };
        if let Some(problem) = self.problem {
            problem.check_shape(family, size)?;
            if (self.must_turn || self.no_rebound) && family == Kind::Multi {
                return Err(ErrorKind::JudgesRules { problem: problem.id() });
            }
        }
        if size.rows.max(size.columns) > longest {
            return Err(ErrorKind::LevelTooLarge { family, longest });
        } else if family == Kind::Multi {
            self.check_game()?;
        } else if self.must_turn || self.no_rebound || self.diagonals {
            return Err(ErrorKind::NotBoardGame);
        }
        if family != Kind::Ice && (self.legend.is_some() || self.edge != Edge::Wall) {
            Err(ErrorKind::NotIce)
        } else if self.interior().1.area() < pieces {
            Err(ErrorKind::LevelTooSmall { family, size })
        } else if self.moves.as_ref().is_some_and(|moves| moves.is_empty() || moves.contains(&0)) {
            Err(ErrorKind::BadLength)
        } else if self.unsolvable && (self.unique || self.no_dead_ends || self.moves.is_none()) {
            Err(ErrorKind::NeedsSolution)
        } else {
            Ok(())
        }
    }

    fn check_game(&self) -> Result<(), ErrorKind> {
        let most = match self.problem {
            _ if self.is_physical() => 5,
            Some(_) => 4,
            None => MAX_ROBOTS,
        };
        let histories = if self.must_turn { 4 } else { 1 } * if self.no_rebound { 2 } else { 1 };
        let places = self.interior().1.area() * histories;
        if !(1..=most).contains(&self.robots) {
            Err(ErrorKind::LevelRobots { most })
        } else if self.diagonals && !self.is_physical() {
            Err(ErrorKind::BarriersNeedTiles)
        } else if self.is_physical() && self.max_obstacles.is_some() {
            Err(ErrorKind::WallsAreFixed)
        } else if self.is_physical() && self.unsolvable && self.robots > 1 {
            Err(ErrorKind::CannotBeUnsolvable)
        } else if self.no_dead_ends && places.saturating_pow(self.robots as u32) > MOST_POSITIONS {
            Err(ErrorKind::TooManyPositions)
        } else {
            Ok(())
        }
    }
}
