//! The kernel for every board and rule. A key holds each robot's code, in the order of a view.

use std::marker::PhantomData;

use bytemuck::cast;
use wide::u16x8;

use super::kernel::{Kernel, Key, Moves, each};
use crate::families::multi::board::{axis_bit, last_axis_bit};
use crate::families::multi::bound::{Bound, Table, trio};
use crate::families::multi::position::{Motion, PLACE, Packed, cell_of};
use crate::families::multi::setup::MAX_ROBOTS;
use crate::geometry::Direction;

/// A number for each of the four moves of each robot.
type ByMove<const N: usize> = [[u16; 4]; N];

/// What a slide from one cell needs, for each direction.
#[derive(Clone, Copy)]
struct Square {
    rank: [u16; 4],
    reach: [u16; 4],
    /// The length of a slide that meets a barrier, or 0.
    bend: [u16; 4],
}

/// When one robot moves: the places of a key whose least and greatest new code is their own or a
/// neighbour's, and the last place for that robot's class.
#[derive(Clone, Copy)]
struct Neighbours {
    keeps_low: u16x8,
    takes_previous: u16x8,
    keeps_high: u16x8,
    takes_next: u16x8,
    is_last: u16x8,
}

pub(super) struct Words<'a, const N: usize, K> {
    motion: &'a Motion<'a>,
    /// For each place of a key, a robot that moves like the one there.
    barrier_classes: [usize; N],
    squares: Vec<Square>,
    has_barriers: bool,
    /// For each direction, twice over: what a step adds to a code, the bits that the move sets, and
    /// those that forbid it.
    steps: u16x8,
    marks: u16x8,
    bars: u16x8,
    neighbours: [Neighbours; N],
    key: PhantomData<K>,
}

impl<'a, const N: usize, K: Key> Words<'a, N, K> {
    pub(super) fn new(motion: &'a Motion<'a>, barrier_classes: [usize; N]) -> Self {
        let setup = motion.board.setup();
        let has_barriers = !setup.barriers.is_empty();
        let square = |(cell, (reach, &rank)): (u16, (&[u8; 4], &[u16; 4]))| {
            let reach = reach.map(u16::from);
            let bend = |side: usize| {
                let end = cell.wrapping_add(reach[side].wrapping_mul(motion.steps[side]));
                if motion.has_barrier(end) { reach[side] } else { 0 }
            };
            Square { rank, reach, bend: if has_barriers { [0, 1, 2, 3].map(bend) } else { [0; 4] } }
        };
        let by_direction = |value: &dyn Fn(Direction) -> u16| cast([Direction::ALL.map(value); 2]);
        let last = |side| if setup.no_rebound { last_axis_bit(side) } else { 0 };
        let neighbours = std::array::from_fn(|moved| {
            let is_peer = |at: usize| {
                at == moved
                    || at < N && at.min(moved) > 0 && barrier_classes[at] == barrier_classes[moved]
            };
            let mask = |test: &dyn Fn(usize) -> bool| {
                u16x8::from_array(std::array::from_fn(|at| if test(at) { u16::MAX } else { 0 }))
            };
            Neighbours {
                keeps_low: mask(&|at| !is_peer(at) || at > moved),
                takes_previous: mask(&|at| at > 0 && at <= moved && is_peer(at - 1)),
                keeps_high: mask(&|at| !is_peer(at) || at < moved),
                takes_next: mask(&|at| at >= moved && is_peer(at)),
                is_last: mask(&|at| is_peer(at) && !is_peer(at + 1)),
            }
        });
        Words {
            motion,
            barrier_classes,
            squares: (0..).zip(motion.reach.iter().zip(&motion.rank)).map(square).collect(),
            has_barriers,
            steps: by_direction(&|side| motion.steps[side as usize] << 2),
            marks: by_direction(&|side| Packed::pack(0, axis_bit(side) | last(side))),
            bars: by_direction(&|side| Packed::pack(0, last(side))),
            neighbours,
            key: PhantomData,
        }
    }

    /// The code that each `wanted` move gives its robot, and which of them are legal and change it.
    #[inline(always)]
    fn slides(&self, key: &[u16; N], wanted: Moves) -> (ByMove<N>, Moves) {
        let mut squares = [&self.squares[usize::from(cell_of(key[0]))]; N];
        for at in 1..N {
            squares[at] = &self.squares[usize::from(cell_of(key[at]))];
        }
        let (mut moved, mut still, mut bent) = ([[0; 4]; N], 0, 0);
        for pair in 0..N.div_ceil(2) {
            let (a, b) = (2 * pair, (2 * pair + 1).min(N - 1));
            let next = cast::<_, u16x8>([squares[a].rank, squares[b].rank]) + u16x8::ONE;
            let mut lengths: u16x8 = cast([squares[a].reach, squares[b].reach]);
            for other in squares {
                // A robot behind, or in another line, gives a gap beyond the wall.
                lengths = lengths.min(cast::<_, u16x8>([other.rank; 2]) - next);
            }
            let codes: u16x8 = cast([[key[a]; 4], [key[b]; 4]]);
            lengths &= (codes & self.bars).simd_eq(u16x8::ZERO);
            let ends = ((codes & u16x8::splat(PLACE)) + lengths * self.steps) | self.marks;
            [moved[b], moved[a]] = [cast::<_, ByMove<2>>(ends)[1], cast::<_, ByMove<2>>(ends)[0]];
            still |= lengths.simd_eq(u16x8::ZERO).to_bitmask() << (8 * pair);
            if self.has_barriers {
                let bends: u16x8 = cast([squares[a].bend, squares[b].bend]);
                bent |= lengths.simd_eq(bends).to_bitmask() << (8 * pair);
            }
        }
        let mut legal = !still & wanted & Moves::MAX >> (32 - 4 * N);
        for play in each(bent & legal) {
            let (at, side) = (play / 4, play % 4);
            let code = self.motion.slide(key, at, self.barrier_classes[at], Direction::ALL[side]);
            moved[at][side] = code.unwrap_or(key[at]);
            legal &= !(Moves::from(code.is_none()) << play);
        }
        (moved, legal)
    }

    /// `key` with `code` instead of the one at `place`, in order again: each place takes the new
    /// code, clamped between the two others that could otherwise fill it.
    #[inline(always)]
    fn with(&self, key: K, place: usize, code: u16) -> K {
        let (bits, masks): (u128, _) = (key.into(), &self.neighbours[place]);
        let (own, previous, next) = (lanes(bits), lanes(bits << 16), lanes(bits >> 16));
        let low = own & masks.keeps_low | previous & masks.takes_previous;
        let high = own & masks.keeps_high | next & masks.takes_next | masks.is_last;
        from_codes(&u16x8::splat(code).min(high).max(low).to_array()[..N])
    }
}

#[inline(always)]
fn lanes(bits: u128) -> u16x8 {
    let mut codes = [0; MAX_ROBOTS];
    for (place, code) in codes.iter_mut().enumerate() {
        *code = (bits >> (16 * place)) as u16;
    }
    u16x8::from_array(codes)
}

#[inline(always)]
fn from_codes<K: Key>(codes: &[u16]) -> K {
    K::from_bits(codes.iter().rev().fold(0, |key, &code| key << 16 | u128::from(code)))
}

/// Lowers each of four bounds to what `look_up` gives for the cell in that one of `codes`.
#[inline(always)]
fn lower(bounds: &mut [u16; 4], codes: &[u16; 4], look_up: impl Fn(u16) -> u8) {
    for side in 0..4 {
        bounds[side] = bounds[side].min(look_up(cell_of(codes[side])).into());
    }
}

impl<const N: usize, K: Key> Kernel<N> for Words<'_, N, K> {
    type Key = K;
    type Bounds = ByMove<N>;

    fn pack(&self, codes: &[u16; N]) -> K {
        from_codes(codes)
    }

    #[inline(always)]
    fn unpack(&self, key: K) -> [u16; N] {
        *lanes(key.into()).to_array().first_chunk().expect("there are at most eight robots")
    }

    #[inline(always)]
    fn runner(key: K) -> u8 {
        cell_of(key.into() as u16) as u8
    }

    #[inline(always)]
    fn play(&self, key: K, moves: Moves, mut visit: impl FnMut(K)) {
        let moved = self.slides(&self.unpack(key), moves).0;
        for play in each(moves) {
            visit(self.with(key, play / 4, moved.as_flattened()[play]));
        }
    }

    #[inline(always)]
    fn rate(&self, key: K, bound: &Bound) -> (Moves, ByMove<N>) {
        let codes = self.unpack(key);
        let ((moved, legal), runner) = (self.slides(&codes, Moves::MAX), cell_of(codes[0]));
        let mut least = [[u16::MAX; 4]; N];
        // For each helper, the least bound in which it plays no part.
        let mut without = [u8::MAX; N];
        match &bound.table {
            Table::None => least = [[0; 4]; N],
            Table::Pairs(table) => {
                for a in 1..N {
                    let cell = cell_of(codes[a]);
                    lower(&mut least[0], &moved[0], |to| table.get(to, cell));
                    lower(&mut least[a], &moved[a], |to| table.get(runner, to));
                    let now = table.get(runner, cell);
                    for (other, bound) in without.iter_mut().enumerate() {
                        *bound = (*bound).min(if other == a { u8::MAX } else { now });
                    }
                }
            }
            Table::Trios(table) => {
                let plane = table.plane(runner as u8);
                for a in 2..N {
                    for b in 1..a {
                        let (first, second) = (cell_of(codes[a]), cell_of(codes[b]));
                        lower(&mut least[0], &moved[0], |to| {
                            trio(table.plane(to as u8), first, second)
                        });
                        lower(&mut least[a], &moved[a], |to| trio(plane, second, to));
                        lower(&mut least[b], &moved[b], |to| trio(plane, first, to));
                        let now = trio(plane, first, second);
                        for (other, bound) in without.iter_mut().enumerate() {
                            *bound =
                                (*bound).min(if other == a || other == b { u8::MAX } else { now });
                        }
                    }
                }
            }
        }
        for side in 0..4 {
            least[0][side] = least[0][side].max(bound.floor(moved[0][side]));
        }
        let floor = bound.floor(codes[0]);
        for helper in 1..N {
            for bound in &mut least[helper] {
                *bound = (*bound).min(without[helper].into()).max(floor);
            }
        }
        (legal, least)
    }

    #[inline(always)]
    fn matching(bounds: &ByMove<N>, bound: u16) -> Moves {
        let mut moves = 0;
        for pair in 0..N.div_ceil(2) {
            let lanes: u16x8 = cast([bounds[2 * pair], bounds[(2 * pair + 1).min(N - 1)]]);
            moves |= lanes.simd_eq(u16x8::splat(bound)).to_bitmask() << (8 * pair);
        }
        moves
    }

    #[inline(always)]
    fn bound_after(bounds: &ByMove<N>, play: usize) -> u16 {
        bounds.as_flattened()[play]
    }
}
