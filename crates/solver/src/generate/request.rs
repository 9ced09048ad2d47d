//! What to generate, and whether it can be guaranteed.

use std::ops::RangeInclusive;

use crate::multi::{MAX_ROBOTS, MAX_SIDE};
use crate::{Kind, Problem, Size};

/// The longest side of a generated one-robot or marble board.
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
    /// The most obstacles, inner walls of a marble board, or wall segments.
    pub max_obstacles: Option<u32>,
    /// The robots of the board game.
    pub robots: usize,
    /// The board game's must-turn rule.
    pub must_turn: bool,
    /// Use all 16 tiles of the physical board, with their barriers.
    pub diagonals: bool,
    /// Make boards that this judge could give.
    pub problem: Option<&'static Problem>,
}

impl Request {
    /// A level of middling length at the family's usual size: 10×10, or the physical board with four robots.
    pub fn new(kind: Kind) -> Request {
        Request {
            kind,
            size: if kind == Kind::Multi { PHYSICAL } else { Size::new(10, 10) },
            moves: Some(6..=10),
            unique: false,
            no_dead_ends: false,
            max_obstacles: None,
            robots: 4,
            must_turn: false,
            diagonals: false,
            problem: None,
        }
    }

    pub(super) fn is_physical(&self) -> bool {
        self.kind == Kind::Multi && self.size == PHYSICAL
    }

    /// How far `length` is from what was asked. With no length asked, longer is nearer.
    pub(super) fn distance(&self, length: u32) -> u32 {
        match &self.moves {
            Some(moves) => {
                moves.start().saturating_sub(length) + length.saturating_sub(*moves.end())
            }
            None => (1u32 << 20).saturating_sub(length),
        }
    }

    /// Why no level can be guaranteed, if that is plain from the start.
    pub(super) fn objection(&self) -> Option<String> {
        let Size { rows, columns } = self.size;
        let (longest, pieces, floor) = match self.kind {
            Kind::Single => (LONGEST_SIDE, 2, self.size.area()),
            Kind::Marbles => (
                LONGEST_SIDE,
                3,
                Size::new(rows.saturating_sub(2), columns.saturating_sub(2)).area(),
            ),
            Kind::Multi => (MAX_SIDE, self.robots as u64 + 1, self.size.area()),
        };
        let is_multi = self.kind == Kind::Multi;
        let positions =
            (floor * if self.must_turn { 4 } else { 1 }).saturating_pow(self.robots as u32);
        let most_robots = if self.is_physical() {
            5
        } else if self.problem.is_some() {
            4
        } else {
            MAX_ROBOTS
        };
        Some(match self.problem {
            Some(problem) if problem.kind() != self.kind => format!("{} takes a {}", problem.id(), problem.kind().noun()),
            Some(problem) if !problem.sides().contains(&rows) || !problem.sides().contains(&columns) => {
                format!("{} has {} to {} rows and columns", problem.id(), problem.sides().start(), problem.sides().end())
            }
            Some(problem) if self.must_turn => format!("{} has no must-turn rule", problem.id()),
            _ if rows.max(columns) > longest => format!("a generated {} has at most {longest} rows and columns", self.kind.noun()),
            _ if is_multi && !(1..=most_robots).contains(&self.robots) => format!("this board takes 1 to {most_robots} robots"),
            _ if floor < pieces => format!("a {} {} has no room for its pieces", self.size, self.kind.noun()),
            _ if self.moves.as_ref().is_some_and(|moves| moves.is_empty() || *moves.start() == 0) => {
                "a level needs at least 1 move, and a range goes from low to high".into()
            }
            _ if !is_multi && (self.must_turn || self.diagonals) => "must-turn and diagonals are rules of the board game".into(),
            _ if self.diagonals && !self.is_physical() => "only the physical 16x16 board has diagonal barriers".into(),
            _ if self.is_physical() && self.max_obstacles.is_some() => "the physical board's walls are fixed, so they cannot be limited".into(),
            _ if is_multi && self.no_dead_ends && positions > MOST_POSITIONS => {
                "with so many positions, the board game cannot be guaranteed to have no dead ends; use fewer robots or a smaller board".into()
            }
            _ => return None,
        })
    }
}
