//! From the positions that win within some moves to those that win within one more.

use super::cells::Cells;
use super::places::{Places, Trio};
use crate::geometry::Direction;

/// So many positions of each length are kept.
const SAMPLES: usize = 256;

/// All that is known to win.
pub(super) struct Known {
    /// For each trio of helpers, the runner's cells.
    pub(super) wins: Vec<Cells>,
    /// For each pair of helpers and each direction, the runner's cells that win once the third
    /// helper has come that way and stopped against it.
    pub(super) stops: Vec<[Cells; 4]>,
}

/// A trio beside which some cell is not yet known to win.
pub(super) struct Open {
    /// The cells that no helper is on, and those that win.
    pub(super) free: Cells,
    pub(super) wins: Cells,
    /// Its first place. The others are those of its row.
    pub(super) a: usize,
}

/// What one thread has found.
#[derive(Default)]
pub(super) struct Gains {
    pub(super) count: u64,
    /// New `stops`, each as a pair's number, nine bits for the helper's place and two for its direction.
    pub(super) stops: Vec<u32>,
    /// The trios with the lowest lots, and their new cells. So a sample depends on the seed alone.
    pub(super) samples: Vec<(u64, Trio, Cells)>,
    highest_lot: Option<u64>,
}

impl Gains {
    pub(super) fn keep_lowest(&mut self) {
        self.samples.sort_unstable_by_key(|sample| sample.0);
        self.samples.truncate(SAMPLES);
        self.highest_lot = self.samples.get(SAMPLES - 1).map(|sample| sample.0);
    }

    #[inline(always)]
    fn add(&mut self, places: &Places, trio @ [a, b, c]: Trio, new: Cells, seed: u64) {
        self.count += u64::from(new.count());
        let lot = (seed ^ places.number(trio) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        if self.highest_lot.is_none_or(|highest| lot < highest) {
            self.samples.push((lot, trio, new));
            if self.samples.len() == 2 * SAMPLES {
                self.keep_lowest();
            }
        }
        for (mover, low, high) in [(a, b, c), (b, a, c), (c, a, b)] {
            let touching = new & places.get(mover).beside;
            if !touching.is_empty() {
                let (stop, mut count) =
                    ((places.pair(low, high) << 11 | mover << 2) as u32, self.stops.len());
                self.stops.extend([0; 4]);
                for way in Direction::ALL {
                    self.stops[count] = stop | way as u32;
                    count +=
                        usize::from(!(touching & places.get(mover).rays[way as usize]).is_empty());
                }
                self.stops.truncate(count);
            }
        }
    }
}

impl Known {
    pub(super) fn add_stops(&mut self, places: &Places, stops: &[u32]) {
        for stop in stops.iter().map(|&stop| stop as usize) {
            let (mover, way) = (places.get(stop >> 2 & 511), stop & 3);
            let known = &mut self.stops[stop >> 11][way];
            *known = *known | mover.beside & mover.rays[way];
        }
    }

    /// The runner's cells that win after a move of the helper on `mover`.
    #[inline(always)]
    fn helped(&self, places: &Places, mover: usize, others @ [low, high]: [usize; 2]) -> Cells {
        let (ends, stops) = (places.ends(mover, others), &self.stops[places.pair(low, high)]);
        let mut wins = Cells::default();
        for way in 0..4 {
            let end = usize::from(ends[way]);
            let after =
                self.wins[places.number([end.min(low), end.max(low).min(high), end.max(high)])];
            // A runner on the helper's path stops it there. Any other lets it reach the end.
            let path = places.get(mover).rays[way] & !places.get(end).rays[way];
            wins = wins | after & !path | stops[way] & path;
        }
        wins
    }

    /// Adds the cells that win within one move more than is known. Each piece has a loop of its own,
    /// which is short enough for the processor to await several trios' memory at once.
    #[inline(always)]
    pub(super) fn widen(&self, places: &Places, row: &mut [Open], [b, c]: [usize; 2]) {
        let [up, down, left, right] = places.open;
        for Open { free, wins, .. } in &mut *row {
            *wins = wins.origins::<0>(up, *free)
                | wins.origins::<1>(down, *free)
                | wins.origins::<2>(left, *free)
                | wins.origins::<3>(right, *free);
        }
        for Open { a, wins, .. } in &mut *row {
            *wins = *wins | self.helped(places, *a, [b, c]);
        }
        for Open { a, wins, .. } in &mut *row {
            *wins = *wins | self.helped(places, b, [*a, c]);
        }
        for Open { a, wins, .. } in &mut *row {
            *wins = *wins | self.helped(places, c, [*a, b]);
        }
    }

    /// Fills `plane`, for the trios that end with `c`, with what is known and what `widen` adds.
    #[inline(always)]
    pub(super) fn fill(
        &self,
        places: &Places,
        (c, plane): (usize, &mut [Cells]),
        (gains, seed): (&mut Gains, u64),
        widen: impl Fn(&mut [Open], [usize; 2]),
    ) {
        let mut row = Vec::new();
        for b in places.range(1, c) {
            let room = places.floor & !places.get(b).bit & !places.get(c).bit;
            for a in places.range(0, b) {
                let (wins, free) = (self.wins[places.number([a, b, c])], room & !places.get(a).bit);
                plane[places.pair(a, b)] = wins;
                if !(free & !wins).is_empty() {
                    row.push(Open { free, wins, a });
                }
            }
            widen(&mut row, [b, c]);
            for &Open { free, wins, a } in &row {
                let known = &mut plane[places.pair(a, b)];
                let new = wins & free & !*known;
                if !new.is_empty() {
                    gains.add(places, [a, b, c], new, seed);
                    *known = *known | new;
                }
            }
            row.clear();
        }
    }
}
