//! The ways across a board, which are the same for every target.
//!
//! A *lane* is what a slide can cover from wall to wall, with its bends. A *free* move goes to any
//! other cell of a lane, as if something stood there to stop it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::matrix::{Strip, least_of, lower};
use crate::grid::simd::dispatch;

/// A way for a slide to end.
#[derive(Clone)]
pub(super) struct Arrival {
    pub(super) stop: u16,
    /// Where a robot must stand to end the slide, unless a wall does.
    pub(super) blocker: Option<u16>,
    pub(super) origins: Range<u32>,
}

/// The lanes of a robot that may move as any of several barrier classes.
pub(super) struct Lanes {
    pub(super) cells: usize,
    /// The lists that ranges point into.
    pub(super) lists: Vec<u16>,
    /// For each lane, its cells.
    pub(super) lanes: Vec<Range<u32>>,
    /// For each cell, the lanes through it.
    pub(super) through: Vec<Range<u32>>,
    /// For each lane, the others that share a cell with it.
    pub(super) crossings: Vec<Range<u32>>,
    /// In the order of their stops.
    pub(super) arrivals: Vec<Arrival>,
    /// Where each cell's arrivals begin, and where the last one's end.
    pub(super) firsts: Vec<u32>,
    pub(super) approaches: OnceLock<Vec<Strip>>,
}

/// The lanes that searches have needed, by their barrier classes, a bit each. Boards that differ only in
/// their target and in where the robots stand share one. It is no part of a board's value.
#[derive(Clone, Default)]
pub(super) struct Atlas(Arc<Mutex<BTreeMap<u8, Option<Arc<Lanes>>>>>);

impl Atlas {
    pub(super) fn get(
        &self,
        barrier_classes: u8,
        survey: impl FnOnce() -> Option<Lanes>,
    ) -> Option<Arc<Lanes>> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(barrier_classes).or_insert_with(|| survey().map(Arc::new)).clone()
    }
}

impl PartialEq for Atlas {
    fn eq(&self, _: &Atlas) -> bool {
        true
    }
}

impl Eq for Atlas {}

impl std::fmt::Debug for Atlas {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Atlas")
    }
}

impl Lanes {
    /// Tables count no more free moves than this for one robot, which few cells are apart.
    pub(super) const MOST_MOVES: u8 = 4;

    #[inline(always)]
    pub(super) fn arrivals_at(&self, stop: u16) -> &[Arrival] {
        let stop = usize::from(stop);
        &self.arrivals[self.firsts[stop] as usize..self.firsts[stop + 1] as usize]
    }

    /// The cells from which a slide leads to `arrival`, the nearest first.
    #[inline(always)]
    pub(super) fn origins(&self, arrival: &Arrival) -> &[u16] {
        slice(&self.lists, &arrival.origins)
    }

    /// Lowers each cell's row to any other cell's plus the free moves between the two, of which
    /// at most `most` count.
    #[inline(always)]
    pub(super) fn relax(&self, rows: &mut [Strip], most: u8) {
        let mut by_lane = vec![Strip::FAR; self.lanes.len()];
        self.spread(rows, most, &mut by_lane);
        for (cell, row) in rows.iter_mut().enumerate() {
            *row = self.relaxed(cell, row, &by_lane);
        }
    }

    /// The first half of [`Lanes::relax`]: finds the row for a robot whose first move is along each lane.
    #[inline(always)]
    pub(super) fn spread(&self, rows: &[Strip], most: u8, by_lane: &mut [Strip]) {
        let mut anywhere = Strip::FAR;
        for (row, lane) in by_lane.iter_mut().zip(&self.lanes) {
            let least = least_of(rows, slice(&self.lists, lane));
            *row = Strip::FAR;
            lower(row, &least, 1);
            lower(&mut anywhere, &least, 0);
        }
        by_lane.iter_mut().for_each(|row| lower(row, &anywhere, most));
        // A sweep takes every way at least one move further, and the rest have `most` moves.
        for _ in 2..most {
            for (lane, crossings) in self.crossings.iter().enumerate() {
                let least = least_of(by_lane, slice(&self.lists, crossings));
                lower(&mut by_lane[lane], &least, 1);
            }
        }
    }

    /// The second half, for the `row` of one `cell`.
    #[inline(always)]
    pub(super) fn relaxed(&self, cell: usize, row: &Strip, by_lane: &[Strip]) -> Strip {
        let lanes = self.through.get(cell).map_or(&[][..], |lanes| slice(&self.lists, lanes));
        let mut least = least_of(by_lane, lanes);
        lower(&mut least, row, 0);
        least
    }

    /// For each arrival and cell, the free moves to one of the arrival's origins. The board must fit a strip.
    pub(super) fn approaches(&self) -> &[Strip] {
        self.approaches.get_or_init(|| {
            dispatch(
                #[inline(always)]
                |_| {
                    let mut distances = vec![Strip::FAR; self.cells];
                    (0..self.cells).for_each(|cell| distances[cell][cell] = 0);
                    self.relax(&mut distances, Lanes::MOST_MOVES);
                    let mut approaches = Vec::with_capacity(self.arrivals.len());
                    for arrival in &self.arrivals {
                        approaches.push(least_of(&distances, self.origins(arrival)));
                    }
                    approaches
                },
            )
        })
    }
}

#[inline(always)]
pub(super) fn slice<'a>(lists: &'a [u16], range: &Range<u32>) -> &'a [u16] {
    &lists[range.start as usize..range.end as usize]
}
