//! Where helpers can stand, how their trios are numbered, and how they slide.

use super::cells::Cells;
use crate::families::multi::Board;
use crate::geometry::{Cell, Direction};

/// The first places are off the board, for the helpers that a game lacks. The floor follows.
pub(super) const ABSENT: usize = 3;
/// Room for every place, so that a remainder spares the bounds check.
const ROOM: usize = 512;

/// Three places in rising order.
pub(super) type Trio = [usize; 3];

#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) cell: Cell,
    pub(super) bit: Cells,
    pub(super) beside: Cells,
    /// For each direction, the cells ahead as far as a wall, and the place of the last.
    pub(super) rays: [Cells; 4],
    ends: [u16; 4],
    /// For each direction, the place on which a helper stops that comes that way.
    fronts: [u16; 4],
}

pub(super) struct Places {
    all: Box<[Place; ROOM]>,
    pub(super) count: usize,
    /// How many of the three helpers the game lacks.
    absent: usize,
    /// What a place adds to the number of a trio, as its first, second or third.
    worths: [[u32; ROOM]; 3],
    /// For two places, the direction in which a slide from the first meets the second, or else 4.
    sights: Vec<[u8; ROOM]>,
    pub(super) floor: Cells,
    /// For each direction, the cells with no wall on that side.
    pub(super) open: [Cells; 4],
}

/// The ways to choose `chosen` of `all`.
fn choose(all: usize, chosen: usize) -> usize {
    (0..chosen).fold(1, |ways, taken| ways * all.saturating_sub(taken) / (taken + 1))
}

impl Places {
    pub(super) fn new(board: &Board) -> Places {
        let setup = board.setup();
        let floor = Vec::from_iter(setup.size.cells().filter(|it| !setup.blocked.contains(it)));
        let place = |cell| floor.binary_search(&cell).map_or(0, |at| ABSENT + at);
        let (count, absent) = (ABSENT + floor.len(), 4 - setup.robots.len());
        let mut all = Vec::from_iter(
            (0..ROOM as u16).map(|own| Place { ends: [own; 4], ..Place::default() }),
        );
        let mut sights = vec![[4; ROOM]; count];
        for (own, &cell) in (ABSENT..).zip(&floor) {
            let ray = |way| {
                let next = move |&at: &Cell| (!board.is_closed(at, way)).then(|| at.step(way));
                std::iter::successors(next(&cell), next)
            };
            Direction::ALL
                .into_iter()
                .for_each(|way| ray(way).for_each(|at| sights[own][place(at)] = way as u8));
            all[own] = Place {
                cell,
                bit: Cells::of([cell]),
                beside: Cells::of(Direction::ALL.into_iter().filter_map(|way| ray(way).next())),
                rays: Direction::ALL.map(|way| Cells::of(ray(way))),
                ends: Direction::ALL.map(|way| place(ray(way).last().unwrap_or(cell)) as u16),
                fronts: Direction::ALL.map(|way| place(cell.step(way.opposite())) as u16),
            };
        }
        let worth = |slot: usize, place: usize| {
            slot.checked_sub(absent)
                .map_or(0, |lower| choose(place.saturating_sub(ABSENT), lower + 1) as u32)
        };
        Places {
            all: all.try_into().unwrap_or_else(|_| unreachable!("it was made with room")),
            count,
            absent,
            worths: [0, 1, 2].map(|slot| std::array::from_fn(|place| worth(slot, place))),
            sights,
            floor: Cells::of(floor.iter().copied()),
            open: Direction::ALL.map(|way| {
                Cells::of(floor.iter().copied().filter(|&it| !board.is_closed(it, way)))
            }),
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, place: usize) -> &Place {
        &self.all[place % ROOM]
    }

    /// The places that the helper in a trio's `slot` can have, `below` that of the next.
    #[inline(always)]
    pub(super) fn range(&self, slot: usize, below: usize) -> std::ops::Range<usize> {
        if slot < self.absent { slot..slot + 1 } else { ABSENT..below }
    }

    pub(super) fn trios(&self) -> usize {
        choose(self.count - ABSENT, 3 - self.absent)
    }

    pub(super) fn pairs(&self) -> usize {
        self.pair(self.count, self.count) + 1
    }

    #[inline(always)]
    pub(super) fn number(&self, [a, b, c]: Trio) -> usize {
        self.pair(a, b) + self.worths[2][c % ROOM] as usize
    }

    #[inline(always)]
    pub(super) fn pair(&self, low: usize, high: usize) -> usize {
        (self.worths[0][low % ROOM] + self.worths[1][high % ROOM]) as usize
    }

    /// Where the slides of the helper on `mover` end, if only walls and the two `others` stop it.
    #[inline(always)]
    pub(super) fn ends(&self, mover: usize, others: [usize; 2]) -> [u16; 4] {
        let mut ends = self.get(mover).ends;
        for other in others {
            let way = usize::from(self.sights[mover][other % ROOM]);
            if let Some(end) = ends.get_mut(way) {
                // Places rise downwards and to the right.
                let front = self.get(other).fronts[way];
                *end = if Direction::ALL[way].is_forward() {
                    front.min(*end)
                } else {
                    front.max(*end)
                };
            }
        }
        ends
    }
}
