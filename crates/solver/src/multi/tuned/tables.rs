//! Slides of the runner and of its helpers, on a board of at most 256 cells.

use bytemuck::cast;
// Plain arrays take 6% more instructions for a whole search.
use wide::u8x16;

use super::set::Set;
use crate::multi::Motion;

/// The helpers' cells in rising order. Bytes beyond the number of helpers are 0.
pub(super) type Helpers = [u8; 4];

pub(super) struct Tables {
    pub(super) target: u8,
    /// The runner's bound on each cell from which the target can be reached at all.
    pub(super) bound: [u8; 256],
    pub(super) live: Set,
    /// For each bound, the cells with a lower one.
    below: [Set; 257],
    /// As in [`Motion`]. A byte is enough, since no slide passes the last cell.
    reach: [[u8; 4]; 256],
    rank: [[u8; 4]; 256],
    /// The cell that has each rank, by direction.
    unrank: [[u8; 256]; 4],
    steps: [u8; 4],
    /// The cells that a slide in each direction enters when only walls stop it.
    pub(super) rays: [[Set; 4]; 256],
}

/// One helper's move when the runner is not in its way.
pub(super) struct Shift {
    /// Which helper moves.
    pub(super) helper: usize,
    /// The other helpers, in rising order.
    pub(super) others: Helpers,
    pub(super) from: u8,
    pub(super) to: u8,
    pub(super) side: usize,
    /// All the helpers afterwards.
    pub(super) helpers: Helpers,
    /// The cells it enters.
    pub(super) path: Set,
}

impl Tables {
    pub(super) fn new(motion: &Motion<'_>) -> Box<Tables> {
        let (size, cells) = (motion.board.size(), motion.reach.len());
        let mut tables = Box::new(Tables {
            target: size.index(motion.board.setup.target.at) as u8,
            bound: [0; 256],
            live: Set::EMPTY,
            below: [Set::EMPTY; 257],
            reach: [[0; 4]; 256],
            rank: [[0; 4]; 256],
            unrank: [[0; 256]; 4],
            steps: motion.steps.map(|step| step as u8),
            rays: [[Set::EMPTY; 4]; 256],
        });
        for cell in 0..cells {
            (tables.reach[cell], tables.rank[cell]) =
                (motion.reach[cell], motion.rank[cell].map(|rank| rank as u8));
            (0..4).for_each(|side| {
                tables.unrank[side][usize::from(tables.rank[cell][side])] = cell as u8
            });
        }
        for (i, side) in (0..cells).flat_map(|i| (0..4).map(move |side| (i, side))) {
            let cell = if side % 2 == 1 { cells - 1 - i } else { i };
            let next = tables.walk(cell as u8, side).next();
            if let Some(next) = next {
                tables.rays[cell][side] = tables.rays[usize::from(next)][side] | Set::of(next);
            }
        }
        let (mut level, mut bound) = (Set::of(tables.target), 0);
        while !level.is_empty() {
            tables.live |= level;
            tables.below[bound + 1] = tables.live;
            let mut in_line = Set::EMPTY;
            for cell in level.cells().map(usize::from) {
                tables.bound[cell] = bound as u8;
                in_line = tables.rays[cell].into_iter().fold(in_line, |all, ray| all | ray);
            }
            (level, bound) = (in_line - tables.live, bound + 1);
        }
        tables
    }

    #[inline(always)]
    fn advance(&self, cell: u8, side: usize, length: u8) -> u8 {
        cell.wrapping_add(length.wrapping_mul(self.steps[side]))
    }

    /// A number for the run that holds `cell` along `axis` (0 or 1), below 512.
    #[inline(always)]
    pub(super) fn run(&self, cell: u8, axis: usize) -> usize {
        256 * axis
            + usize::from(self.advance(cell, 2 * axis, self.reach[usize::from(cell)][2 * axis]))
    }

    /// The cells from `cell` to the next wall.
    pub(super) fn walk(&self, cell: u8, side: usize) -> impl Iterator<Item = u8> {
        (0..self.reach[usize::from(cell)][side])
            .map(move |length| self.advance(cell, side, length + 1))
    }

    /// Where a robot stops when it slides into one on `cell`.
    #[inline(always)]
    pub(super) fn before(&self, cell: u8, side: usize) -> u8 {
        cell.wrapping_sub(self.steps[side])
    }

    /// What the runner's move adds to moves plus bound: 0, 1 or 2.
    #[inline(always)]
    pub(super) fn cost(&self, from: u8, to: u8) -> usize {
        usize::from(
            self.bound[usize::from(to)].wrapping_sub(self.bound[usize::from(from)]).wrapping_add(1)
                % 4,
        )
    }

    /// Where a robot on `cell` stops in each direction, among `robots`, of which it may be one.
    #[inline(always)]
    pub(super) fn stops(&self, cell: u8, robots: &[u8]) -> [u8; 4] {
        let (mut lengths, rank) = (self.reach[usize::from(cell)], self.rank[usize::from(cell)]);
        for &robot in robots {
            let theirs = self.rank[usize::from(robot)];
            for side in 0..4 {
                // A robot behind, or in another line, gives a gap beyond the wall.
                lengths[side] = lengths[side].min(theirs[side].wrapping_add(!rank[side]));
            }
        }
        std::array::from_fn(|side| self.advance(cell, side, lengths[side]))
    }

    /// Plays every runner move from `wave` and from each cell that such moves reach at no cost,
    /// keeping to `allowed`. Returns the cells reached, by their least cost.
    #[inline(always)]
    pub(super) fn close<const N: usize>(
        &self,
        helpers: Helpers,
        mut wave: Set,
        allowed: Set,
    ) -> [Set; 3] {
        let [mut closed, mut closer, mut level, mut farther] = [Set::EMPTY; 4];
        while !wave.is_empty() {
            closed |= wave;
            for from in wave.cells() {
                let [a, b, c, d] = self.stops(from, &helpers[..N]);
                let stops = Set::of(a) | Set::of(b) | Set::of(c) | Set::of(d);
                let bound = usize::from(self.bound[usize::from(from)]);
                closer |= stops & self.below[bound];
                level |= stops & self.below[bound + 1];
                farther |= stops;
            }
            wave = (closer & allowed) - closed;
        }
        [closed, level - closer, farther - level]
    }

    /// Calls `each` for all four moves of each helper, those that go nowhere included.
    #[inline(always)]
    pub(super) fn shifts<const N: usize>(&self, helpers: Helpers, mut each: impl FnMut(Shift)) {
        // [`Tables::stops`] for all helpers in one vector. Spare lanes repeat a helper.
        let lanes = |table: &[[u8; 4]; 256]| -> [[u8; 4]; 4] {
            std::array::from_fn(|i| table[usize::from(helpers[i % N.max(1)])])
        };
        let (ranks, mut lengths) = (lanes(&self.rank), cast::<_, u8x16>(lanes(&self.reach)));
        let rank: u8x16 = cast(ranks);
        for &theirs in &ranks[..N] {
            lengths = lengths.min(cast::<_, u8x16>([theirs; 4]) - rank - u8x16::splat(1));
        }
        let ends: [[u8; 4]; 4] = cast(rank + lengths);
        for helper in 0..N {
            let (from, others) = (helpers[helper], without(helpers, helper));
            let stops =
                std::array::from_fn(|side| self.unrank[side][usize::from(ends[helper][side])]);
            let results = with_each::<N>(others, stops);
            let shift = |side: usize| {
                let (to, helpers) = (stops[side], results[side]);
                let path = self.rays[usize::from(from)][side] - self.rays[usize::from(to)][side];
                Shift { helper, others, from, to, side, helpers, path }
            };
            each(shift(0));
            each(shift(1));
            each(shift(2));
            each(shift(3));
        }
    }
}

#[inline(always)]
pub(super) fn without(helpers: Helpers, helper: usize) -> Helpers {
    let (all, below) = (u32::from_le_bytes(helpers), !(!0 << (8 * helper)));
    (all & below | all >> 8 & !below).to_le_bytes()
}

/// `others` with `cell` in its place among them.
#[inline(always)]
pub(super) fn with<const N: usize>(others: Helpers, cell: u8) -> Helpers {
    with_each::<N>(others, [cell; 4])[0]
}

/// [`with`] for four cells at once, which is two vector instructions: each place takes the new
/// cell, clamped between the two others that could otherwise fill it.
#[inline(always)]
fn with_each<const N: usize>(others: Helpers, cells: [u8; 4]) -> [Helpers; 4] {
    let others = u32::from_le_bytes(others);
    let (used, last) = (((1u64 << (8 * N)) - 1) as u32, 0xff << (8 * N.saturating_sub(1)));
    let spread = |word: u32| cast::<_, u8x16>([word; 4]);
    let cells: u8x16 = cast(cells.map(|cell| u32::from(cell) * 0x0101_0101));
    cast(cells.min(spread((others | last).to_le())).max(spread((others << 8 & used).to_le())))
}
