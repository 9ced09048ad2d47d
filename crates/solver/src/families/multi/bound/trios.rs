//! The bound that follows one helper exactly and prices a second.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::pairs::{alone, last_stops};
use crate::families::multi::lanes::Lanes;
use crate::families::multi::matrix::{
    Aligned, Matrix, STRIP, Strip, clamp, least_of, lower, transpose,
};
use crate::grid::pages;
use crate::grid::simd::dispatch;

/// The highest bound that the table holds, in half a byte.
pub(super) const MOST: u8 = 15;

const HALF: usize = STRIP / 2;

/// The bounds for one cell of the runner: a row for each cell of one helper, with half a byte for
/// each cell of the other. The low halves hold the first 128 cells.
pub(in crate::families::multi) type Plane = [Aligned<HALF>; STRIP];

#[inline(always)]
pub(in crate::families::multi) fn trio(plane: &Plane, first: u16, second: u16) -> u8 {
    let (first, second) = (usize::from(first) % STRIP, usize::from(second) % STRIP);
    plane[first][second % HALF] >> (second / HALF * 4) & MOST
}

/// For each cell of the runner, in a row, and of a helper: the exact moves of those two alone,
/// among wins in which the helper stops the runner.
fn duets(runner: &Lanes, helper: &Lanes, alone: &[u8]) -> Option<Matrix> {
    let mut table = Matrix::new(runner.cells)?;
    let mut levels = vec![Vec::new(); MOST.into()];
    let offer = |table: &mut Matrix, level: &mut Vec<_>, pair: (u16, u16), moves: u8| {
        let known = table.at(pair.0, pair.1);
        if moves < *known {
            *known = moves;
            level.push(pair);
        }
    };
    last_stops(runner, alone, |from, blocker, moves| {
        if let Some(level) = levels.get_mut(usize::from(moves)) {
            offer(&mut table, level, (from, blocker), moves);
        }
    });
    for moves in 1..MOST {
        let later = std::mem::take(&mut levels[usize::from(moves) - 1]);
        let level = &mut levels[usize::from(moves)];
        for (first, second) in later {
            each_origin(runner, first, second, |from| {
                offer(&mut table, level, (from, second), moves)
            });
            each_origin(helper, second, first, |from| {
                offer(&mut table, level, (first, from), moves)
            });
        }
    }
    Some(table)
}

/// Calls `each` with the cells from which a robot slides to `stop` with just one `other` on the board.
#[inline(always)]
fn each_origin(lanes: &Lanes, stop: u16, other: u16, mut each: impl FnMut(u16)) {
    for arrival in lanes.arrivals_at(stop) {
        if arrival.blocker.is_none_or(|blocker| blocker == other) {
            lanes
                .origins(arrival)
                .iter()
                .take_while(|&&from| from != other)
                .for_each(|&from| each(from));
        }
    }
}

/// One robot's stop against the second helper.
struct Event {
    /// Its number among that robot's arrivals.
    arrival: usize,
    stop: usize,
}

/// What each plane is made from.
struct Parts {
    runner: Arc<Lanes>,
    helper: Arc<Lanes>,
    floor: Vec<u8>,
    alone: Vec<u8>,
    duets: Matrix,
    /// The duets, after free moves of the runner.
    free_runner: Matrix,
    /// The duets, after free moves of the helper.
    free_helper: Matrix,
    /// For each cell of the second helper, how it can stop the runner, and the first helper.
    events: Vec<[Vec<Event>; 2]>,
}

/// Room to fill a plane in.
struct Scratch {
    /// A row for each cell of the second helper.
    rows: Vec<Strip>,
    by_lane: Vec<Strip>,
    /// Two of those rows in one.
    pairs: Vec<Strip>,
    plane: Box<Plane>,
}

impl Scratch {
    fn new(helper: &Lanes) -> Scratch {
        let [rows, by_lane, pairs] =
            [STRIP, helper.lanes.len(), HALF].map(|it| vec![Strip::FAR; it]);
        Scratch { rows, by_lane, pairs, plane: Box::new([Aligned::FAR; _]) }
    }
}

/// A plane for each cell of the runner. Each is filled when it is first read, since most searches
/// take the runner to under half of the cells.
pub(in crate::families::multi) struct Trios {
    planes: Box<[OnceLock<Plane>; STRIP]>,
    parts: Parts,
    scratch: Mutex<Scratch>,
}

impl Trios {
    /// `None` if the system has no memory for it.
    pub(super) fn new(
        runner: Arc<Lanes>,
        helper: Arc<Lanes>,
        target: u16,
        floor: Vec<u8>,
    ) -> Option<Trios> {
        let mut planes = pages::with_capacity(STRIP)?;
        planes.resize_with(STRIP, OnceLock::new);
        let scratch = Mutex::new(Scratch::new(&helper));
        let parts = dispatch(
            #[inline(always)]
            |_| Parts::new(runner, helper, target, floor),
        )?;
        Some(Trios { planes: planes.try_into().ok()?, parts, scratch })
    }

    #[inline(always)]
    pub(in crate::families::multi) fn plane(&self, runner: u8) -> &Plane {
        self.planes[usize::from(runner)].get().unwrap_or_else(|| self.filled(runner.into()))
    }

    #[cold]
    fn filled(&self, cell: usize) -> &Plane {
        self.planes[cell].get_or_init(|| {
            let mut scratch = self.scratch.lock().unwrap_or_else(PoisonError::into_inner);
            dispatch(
                #[inline(always)]
                |_| self.parts.fill(cell, &mut scratch),
            );
            *scratch.plane
        })
    }
}

impl Parts {
    #[inline(always)]
    fn new(runner: Arc<Lanes>, helper: Arc<Lanes>, target: u16, floor: Vec<u8>) -> Option<Parts> {
        let alone = alone(&runner, target);
        let duets = duets(&runner, &helper, &alone)?;
        let mut by_helper = duets.transposed()?;
        let mut free_runner = by_helper.transposed()?;
        runner.relax(&mut free_runner.strips, Lanes::MOST_MOVES);
        helper.relax(&mut by_helper.strips, Lanes::MOST_MOVES);
        let mut events = Vec::from_iter((0..runner.cells).map(|_| [Vec::new(), Vec::new()]));
        // An event counts only if some duet goes on from its stop within what the table holds.
        let all = Vec::from_iter(0..runner.cells as u16);
        let least = [least_of(&by_helper.strips, &all), least_of(&duets.strips, &all)];
        for (mover, lanes) in [&runner, &helper].into_iter().enumerate() {
            for (number, arrival) in lanes.arrivals.iter().enumerate() {
                if let Some(blocker) = arrival.blocker
                    && least[mover][usize::from(arrival.stop)] < MOST - 1
                {
                    let event = Event { arrival: number, stop: arrival.stop.into() };
                    events[usize::from(blocker)][mover].push(event);
                }
            }
        }
        Some(Parts {
            runner,
            helper,
            floor,
            alone,
            duets,
            free_runner,
            free_helper: by_helper.transposed()?,
            events,
        })
    }

    /// Fills the scratch's plane for a runner on `cell`. A browser optimises it only as a function of its own.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    #[cfg_attr(target_family = "wasm", inline(never))]
    fn fill(&self, cell: usize, scratch: &mut Scratch) {
        let Scratch { rows, by_lane, pairs, plane } = scratch;
        // The second helper has the rows. At first it stands where it stops one of the other two.
        let approaches = [self.runner.approaches(), self.helper.approaches()];
        let (free_runner, free_helper) =
            (&self.free_runner.strips[cell], &self.free_helper.strips[..]);
        for (row, [by_runner, by_helper]) in rows.iter_mut().zip(&self.events) {
            let mut least = Strip::FAR;
            for event in by_runner {
                let more = approaches[0][event.arrival][cell].saturating_add(1);
                lower(&mut least, &free_helper[event.stop], more);
            }
            for event in by_helper {
                let more = free_runner[event.stop].saturating_add(1);
                lower(&mut least, &approaches[1][event.arrival], more);
            }
            *row = least;
        }
        self.helper.spread(rows, Lanes::MOST_MOVES, by_lane);
        let (floor, most) = (self.floor[cell].min(MOST), self.alone[cell].min(MOST));
        let duets = &self.duets.strips[cell];
        for (low, pair) in pairs.iter_mut().enumerate() {
            for second in [low, low + HALF] {
                let mut row = self.helper.relaxed(second, &rows[second], by_lane);
                clamp(&mut row, floor, duets[second].min(most));
                for at in 0..STRIP {
                    pair[at] = if second == low { row[at] } else { pair[at] | row[at] << 4 };
                }
                for at in 0..HALF {
                    rows[second][at] = row[at] | row[at + HALF] << 4;
                }
            }
        }
        // Either helper may be the second.
        transpose(pairs, &mut plane[..]);
        for (packed, row) in plane.iter_mut().zip(&*rows) {
            let mut least = *packed;
            for (one, other) in least.iter_mut().zip(&**row) {
                *one = (*one & MOST).min(other & MOST) | (*one & !MOST).min(other & !MOST);
            }
            *packed = least;
        }
    }
}
