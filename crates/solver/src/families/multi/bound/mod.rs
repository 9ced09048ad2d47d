//! Lower bounds on the moves that a position still needs.
//!
//! The robot that must finish is the *runner*, and the others are *helpers*. Each bound is the
//! exact distance in an easier game that allows every real move. So it never overestimates, and it
//! falls by at most one a move. `docs/board-game-search.md` gives the argument for each.

mod floor;
mod pairs;
mod survey;
mod trios;

pub(super) use floor::{NEVER, floor};
use trios::Plane;
pub(super) use trios::{Trios, trio};

use super::board::BOTH_AXES;
use super::matrix::{Matrix, STRIP};
use super::position::{Motion, PLACE, cell_of};
use crate::search::{Budget, Stop};

/// How many robots a bound looks at together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    Runner = 1,
    Pairs,
    Trios,
}

impl Strength {
    /// The most bytes that building and keeping its tables takes.
    pub(super) fn memory(self, cells: usize) -> usize {
        match self {
            Strength::Runner => 0,
            Strength::Pairs => 2 * Matrix::bytes(cells) + 4 * survey::MOST_LISTED * cells,
            Strength::Trios => size_of::<[Plane; STRIP]>() + 20 * Matrix::bytes(cells),
        }
    }

    /// The positions that a search visits in the time that building its tables takes.
    pub(super) fn cost(self, cells: usize) -> usize {
        match self {
            Strength::Runner => 0,
            Strength::Pairs => cells + Matrix::bytes(cells) / 256,
            Strength::Trios => 160 * cells,
        }
    }
}

#[repr(u8)]
pub(super) enum Table {
    None,
    Pairs(Matrix),
    Trios(Box<Trios>),
}

/// The higher of the floor and the least entry of a table over the helpers.
pub(super) struct Bound {
    floor: Vec<u16>,
    pub(super) table: Table,
}

impl Bound {
    pub(super) fn new(
        motion: &Motion<'_>,
        runner: usize,
        budget: &Budget<'_>,
    ) -> Result<Bound, Stop> {
        Ok(Bound { floor: floor(motion, runner, budget)?, table: Table::None })
    }

    pub(super) fn strength(&self) -> Strength {
        match self.table {
            Table::None => Strength::Runner,
            Table::Pairs(_) => Strength::Pairs,
            Table::Trios(_) => Strength::Trios,
        }
    }

    /// The floor for each cell, for a runner that need not turn.
    fn plain_floor(&self) -> impl ExactSizeIterator<Item = u16> {
        self.floor.iter().skip(BOTH_AXES.into()).step_by(4).copied()
    }

    /// Whether `strength` can be had with so many `robots`.
    pub(super) fn allows(&self, strength: Strength, robots: usize) -> bool {
        let mut floor = self.plain_floor();
        strength as usize <= robots
            && (strength < Strength::Trios
                || floor.len() <= STRIP
                    && floor.all(|moves| moves == NEVER || moves <= trios::MOST.into()))
    }

    /// Builds the table of `strength` for `robots`, the runner first, unless the lanes are too long
    /// or the system lacks the memory.
    pub(super) fn strengthen(
        &mut self,
        strength: Strength,
        motion: &Motion<'_>,
        robots: &[usize],
        check: &dyn Fn() -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let lanes = [&robots[..1], &robots[1..]].map(|robots| survey::lanes(motion, robots));
        let [Some(runner), Some(helper)] = lanes else { return Ok(()) };
        let floor = Vec::from_iter(self.plain_floor().map(|moves| moves.min(u8::MAX.into()) as u8));
        let target = motion.target();
        let table = match strength {
            Strength::Runner => None,
            Strength::Pairs => {
                pairs::table(&runner, &helper, target, &floor, check)?.map(Table::Pairs)
            }
            Strength::Trios => {
                Trios::new(runner, helper, target, floor).map(Box::new).map(Table::Trios)
            }
        };
        if let Some(table) = table {
            self.table = table;
        }
        Ok(())
    }

    /// The floor for a runner with `code`.
    #[inline(always)]
    pub(super) fn floor(&self, code: u16) -> u16 {
        self.floor[usize::from(code & PLACE)]
    }

    /// The bound of the position with these `codes`, the runner's first.
    pub(super) fn of(&self, codes: &[u16]) -> u16 {
        let (cell, helpers) = (|place: usize| cell_of(codes[place]), 1..codes.len());
        let least = match &self.table {
            Table::None => None,
            Table::Pairs(table) => helpers.map(|a| table.get(cell(0), cell(a))).min(),
            Table::Trios(table) => helpers
                .flat_map(|a| {
                    (1..a).map(move |b| trio(table.plane(cell(0) as u8), cell(a), cell(b)))
                })
                .min(),
        };
        self.floor(codes[0]).max(least.unwrap_or(0).into())
    }
}
