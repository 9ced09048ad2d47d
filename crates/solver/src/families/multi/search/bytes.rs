//! The kernel for the usual game: four or five robots, each a byte, on straight lanes.
//!
//! A key holds the helpers' cells in rising order from its lowest byte, and then the runner's. A
//! vector holds a byte for each move of four robots.

use std::marker::PhantomData;

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

use super::kernel::{Kernel, Key, Moves, each};
use crate::families::multi::board::BOTH_AXES;
use crate::families::multi::bound::{Bound, Table, Trios};
use crate::families::multi::matrix::Strip;
use crate::families::multi::position::{Motion, Packed, cell_of};

/// A `for` loop of up to six turns that is unrolled even in the static site's build for size.
macro_rules! unrolled {
    ($at:ident in 0..$end:expr => $body:block) => { unrolled!($at, $end, $body, 0 1 2 3 4 5) };
    ($at:ident, $end:expr, $body:block, $($turn:literal)*) => {
        $(if let Some($at) = Some($turn).filter(|&turn: &usize| turn < $end) $body)*
    };
}

pub(super) struct Bytes<const N: usize, K> {
    /// As in [`Motion`]. A byte is enough, since no slide passes the last cell.
    rank: [u32; 256],
    reach: [u32; 256],
    floor: [u8; 256],
    /// The cells of a step along each axis, four times over.
    strides: u16x8,
    key: PhantomData<K>,
}

/// The first four robots' moves, then with five the runner's.
type ByMove = [u8x16; 2];

#[inline(always)]
fn words(words: [u32; 4]) -> u8x16 {
    cast(u32x4::from_array(words))
}

/// For each byte, four copies of it.
#[inline(always)]
fn spread(bytes: u8x16) -> [u8x16; 4] {
    let (low, high) = (u8x16::interleave_low(bytes, bytes), u8x16::interleave_high(bytes, bytes));
    let (first, last) = (u8x16::interleave_low, u8x16::interleave_high);
    [first(low, low), last(low, low), first(high, high), last(high, high)]
}

/// A vector whose bytes `look_up` gives for each robot and direction.
#[inline(always)]
fn gather(look_up: impl Fn(usize, usize) -> u8) -> u8x16 {
    let mut bytes = [0; 16];
    unrolled!(robot in 0..4 => {
        unrolled!(side in 0..4 => { bytes[4 * robot + side] = look_up(robot, side) });
    });
    u8x16::from_array(bytes)
}

/// A vector whose lowest bytes `look_up` gives for each direction.
#[inline(always)]
fn lowest(look_up: impl Fn(usize) -> u8) -> u8x16 {
    gather(|robot, side| if robot == 0 { look_up(side) } else { 0 })
}

#[inline(always)]
fn shift_right(bytes: u8x16, bits: u32) -> u8x16 {
    cast::<_, u8x16>(cast::<_, u16x8>(bytes) >> bits) & u8x16::splat(0xff >> bits)
}

impl<const N: usize, K: Key> Bytes<N, K> {
    const HELPERS: usize = N - 1;

    pub(super) fn new(motion: &Motion<'_>, bound: &Bound) -> Self {
        let (mut rank, mut reach, mut floor) = ([0; 256], [0; 256], [0; 256]);
        for cell in 0..motion.reach.len() {
            rank[cell] = u32::from_le_bytes(motion.rank[cell].map(|rank| rank as u8));
            reach[cell] = u32::from_le_bytes(motion.reach[cell]);
            floor[cell] = bound.floor(Packed::pack(cell as u16, BOTH_AXES)) as u8;
        }
        let strides = cast([[motion.board.size().columns as u16, 1]; 4]);
        Bytes { rank, reach, floor, strides, key: PhantomData }
    }

    #[inline(always)]
    fn cells(key: K) -> [u8; 8] {
        (key.into() as u64).to_le_bytes()
    }

    /// Where each move stops, and the moves that go anywhere.
    #[inline(always)]
    fn slides(&self, cells: [u8; 8]) -> (ByMove, Moves) {
        let (mut stops, mut still) = ([u8x16::ZERO; 2], 0);
        for vector in 0..N.div_ceil(4) {
            let cell = |robot: usize| usize::from(cells[(4 * vector + robot).min(N - 1)]);
            let lanes = |table: &[u32; 256]| {
                words([table[cell(0)], table[cell(1)], table[cell(2)], table[cell(3)]])
            };
            let (next, mut lengths) = (lanes(&self.rank) + u8x16::ONE, lanes(&self.reach));
            unrolled!(other in 0..N => {
                // A robot behind, or in another line, gives a gap beyond the wall.
                lengths = lengths.min(words([self.rank[usize::from(cells[other])]; 4]) - next);
            });
            still |= lengths.simd_eq(u8x16::ZERO).to_bitmask() << (16 * vector);
            // No product carries into the next byte. Up and left then count backwards.
            let distances: u8x16 = cast(cast::<_, u16x8>(lengths) * self.strides);
            let (from, backwards) =
                (spread(cast([cells, [0; 8]]))[vector], words([0x00ff_00ff; 4]));
            stops[vector] = from + ((distances ^ backwards) - backwards);
        }
        (stops, !still & Moves::MAX >> (32 - 4 * N))
    }

    /// The bounds after the helpers' moves, and after the runner's in the lowest bytes.
    #[inline(always)]
    fn pairs(table: &[Strip], cells: [u8; 8], stops: [u8; 16], runs: [u8; 4]) -> [u8x16; 2] {
        let (row, rows) =
            (&table[usize::from(cells[N - 1])], four(|side| &table[usize::from(runs[side])]));
        let mut helpers =
            gather(
                |robot, side| {
                    if robot < N - 1 { row[usize::from(stops[4 * robot + side])] } else { 0 }
                },
            );
        let mut runner = u8x16::MAX;
        for (helper, &cell) in cells[..Self::HELPERS].iter().enumerate() {
            let cell = usize::from(cell);
            runner = runner.min(lowest(|side| rows[side][cell]));
            helpers = helpers.min(u8x16::splat(row[cell]) | moves_of(helper));
        }
        [helpers, runner]
    }

    /// As [`Bytes::pairs`].
    #[inline(always)]
    fn trios(table: &Trios, cells: [u8; 8], stops: u8x16, runs: [u8; 4]) -> [u8x16; 2] {
        let (plane, planes) = (
            table.plane(cells[N - 1]),
            four(
                #[inline(always)]
                |side| table.plane(runs[side]),
            ),
        );
        let rows = four(|helper| &plane[usize::from(cells[helper])]);
        let (columns, low) = (stops.to_array(), u8x16::splat(0x0f));
        let halves = (stops & u8x16::splat(128)).simd_eq(u8x16::splat(128)) ^ low;
        let mut least = u8x16::MAX;
        unrolled!(turn in 0..N - 2 => {
            let with_other = gather(#[inline(always)] |robot, side| match robot < N - 1 {
                true => {
                    rows[(robot + turn + 1) % (N - 1)][usize::from(columns[4 * robot + side] & 127)]
                }
                false => 0,
            });
            least = least.min(with_other & halves);
        });
        let (mut helpers, mut runner) = (least & low | shift_right(least, 4), u8x16::MAX);
        unrolled!(pair in 0..(N - 1) * (N - 2) / 2 => {
            let (a, b) = [(0, 1), (0, 2), (1, 2), (0, 3), (1, 3), (2, 3)][pair];
            let (row, column, shift) =
                (usize::from(cells[a]), usize::from(cells[b] % 128), cells[b] / 128 * 4);
            // The fifth byte is the pair's bound as it stands.
            let bytes = gather(#[inline(always)] |robot, side| match (robot, side) {
                (0, _) => planes[side][row][column],
                (1, 0) => rows[a][column],
                _ => 0,
            });
            let bounds = cast::<_, u8x16>(cast::<_, u16x8>(bytes) >> u32::from(shift)) & low;
            runner = runner.min(bounds);
            helpers = helpers
                .min(u8x16::from_array([bounds.to_array()[4]; 16]) | moves_of(a) | moves_of(b));
        });
        [helpers, runner]
    }
}

#[inline(always)]
fn four<T>(item: impl Fn(usize) -> T) -> [T; 4] {
    [item(0), item(1), item(2), item(3)]
}

/// All bits of the bytes for one robot's moves.
#[inline(always)]
fn moves_of(robot: usize) -> u8x16 {
    words(four(|other| if other == robot { u32::MAX } else { 0 }))
}

impl<const N: usize, K: Key> Kernel<N> for Bytes<N, K> {
    type Key = K;
    type Bounds = ByMove;

    fn pack(&self, codes: &[u16; N]) -> K {
        let cells = codes[..1].iter().chain(codes[1..].iter().rev());
        K::from_bits(cells.fold(0, |key, &code| key << 8 | u128::from(cell_of(code))))
    }

    fn unpack(&self, key: K) -> [u16; N] {
        std::array::from_fn(|place| {
            Packed::pack(Self::cells(key)[(place + N - 1) % N].into(), BOTH_AXES)
        })
    }

    #[inline(always)]
    fn runner(key: K) -> u8 {
        Self::cells(key)[N - 1]
    }

    #[inline(always)]
    fn play(&self, key: K, moves: Moves, mut visit: impl FnMut(K)) {
        let (stops, bits) = (self.slides(Self::cells(key)).0, key.into() as u64);
        // The lowest four bytes after each move. Each takes the new cell, clamped between the two
        // others that could otherwise fill it.
        let own = u32x4::splat(bits as u32);
        let (mut results, moved) = ([own; 8], spread(stops[0]));
        unrolled!(robot in 0..4 => {
            let bytes = |places: std::ops::Range<usize>| {
                u32x4::splat(((1u64 << (8 * places.end)) - (1 << (8 * places.start))) as u32)
            };
            let (first, last) = if robot < N - 1 { (0, N - 2) } else { (robot, robot) };
            let low = own & !bytes(first..robot + 1) | own << 8 & bytes(first + 1..robot + 1);
            let high =
                own & !bytes(robot..last) | own >> 8 & bytes(robot..last) | bytes(last..last + 1);
            results[robot] = cast(moved[robot].min(cast(high)).max(cast(low)));
        });
        let runner = (bits >> 32) as u8;
        let runners: [u8; 32] = cast([u8x16::splat(runner), stops[1]]);
        let results: &[u32; 32] = bytemuck::cast_ref(&results);
        for play in each(moves) {
            visit(K::from_bits(u128::from(results[play]) | u128::from(runners[play]) << 32));
        }
    }

    #[inline(always)]
    fn rate(&self, key: K, bound: &Bound) -> (Moves, ByMove) {
        let cells = Self::cells(key);
        let (stops, legal) = self.slides(cells);
        let runs = cast::<_, [[u8; 4]; 8]>(stops)[N - 1];
        let floor = |cell: u8| self.floor[usize::from(cell)];
        // On so small a board, the tables are nowhere below the floor.
        let [helpers, runner] = match &bound.table {
            Table::None => [u8x16::splat(floor(cells[N - 1])), lowest(|side| floor(runs[side]))],
            Table::Pairs(table) => Self::pairs(&table.strips, cells, stops[0].to_array(), runs),
            Table::Trios(table) => Self::trios(table, cells, stops[0], runs),
        };
        let ([a, b, c, _], [d, ..]) = (cast::<_, [u32; 4]>(helpers), cast::<_, [u32; 4]>(runner));
        (legal, [if N == 4 { words([a, b, c, d]) } else { helpers }, runner])
    }

    #[inline(always)]
    fn matching(bounds: &ByMove, bound: u16) -> Moves {
        let matching =
            |vector: usize| bounds[vector].simd_eq(u8x16::splat(bound as u8)).to_bitmask();
        matching(0) | if N > 4 { matching(1) << 16 } else { 0 }
    }

    #[inline(always)]
    fn bound_after(bounds: &ByMove, play: usize) -> u16 {
        cast::<_, [u8; 32]>(*bounds)[play].into()
    }
}
