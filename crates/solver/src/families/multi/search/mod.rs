//! The search, for every board and every rule. `docs/board-game-search.md` explains it.

mod batch;
mod bytes;
mod hunt;
mod kernel;
mod shard;
mod team;
mod trace;
mod view;
mod visited;
mod words;

use batch::{Batched, Batches};
use bytes::Bytes;
#[cfg(test)]
pub(super) use hunt::FORCED;
use hunt::{Hunt, Meter, NewKernel};
use kernel::Key;
use words::Words;

use super::board::BOTH_AXES;
use super::bound::Bound;
use super::corridor::{Found, Width};
use super::position::{Motion, axes_of};
use crate::search::{Budget, Stop};

pub(super) fn search(
    motion: &Motion<'_>,
    width: Width,
    budget: &Budget<'_>,
) -> Result<Found, Stop> {
    match motion.robots {
        1 => run(motion, width, budget, words::<1, u64>),
        2 => run(motion, width, budget, words::<2, u64>),
        3 => run(motion, width, budget, words::<3, u64>),
        4 if fits_bytes(motion) => run(motion, width, budget, bytes::<4, u32>),
        4 => run(motion, width, budget, words::<4, u64>),
        5 if fits_bytes(motion) => run(motion, width, budget, bytes::<5, u64>),
        5 => run(motion, width, budget, words::<5, u128>),
        6 => run(motion, width, budget, words::<6, u128>),
        7 => run(motion, width, budget, words::<7, u128>),
        _ => run(motion, width, budget, words::<8, u128>),
    }
}

/// Whether a byte holds all that matters about a robot, and its slides are straight.
fn fits_bytes(motion: &Motion<'_>) -> bool {
    let setup = motion.board.setup();
    let is_sure_to_turn =
        |runner| axes_of(view::view(motion, &motion.start(), runner)[0]) == BOTH_AXES;
    cfg!(target_endian = "little")
        && setup.size.area() <= 256
        && setup.barriers.is_empty()
        && !setup.no_rebound
        && (0..motion.robots).filter(|&robot| motion.may_finish(robot)).all(is_sure_to_turn)
}

fn bytes<'a, const N: usize, K: Key>(
    motion: &'a Motion<'a>,
    _: &[usize],
    bound: &Bound,
) -> Box<dyn Batches<K> + 'a> {
    Box::new(Batched::<N, _>(Bytes::<N, K>::new(motion, bound)))
}

fn words<'a, const N: usize, K: Key>(
    motion: &'a Motion<'a>,
    barrier_classes: &[usize],
    _: &Bound,
) -> Box<dyn Batches<K> + 'a> {
    let barrier_classes = barrier_classes.try_into().expect("each robot has a class");
    Box::new(Batched::<N, _>(Words::<N, K>::new(motion, barrier_classes)))
}

/// Rules out one length after another.
fn run<K: Key>(
    motion: &Motion<'_>,
    width: Width,
    budget: &Budget<'_>,
    kernel: NewKernel<K>,
) -> Result<Found, Stop> {
    let runners =
        |class| {
            Vec::from_iter((0..motion.robots).filter(|&robot| {
                motion.may_finish(robot) && motion.barrier_classes[robot] == class
            }))
        };
    let groups = (0..motion.robots).map(runners).filter(|runners| !runners.is_empty());
    let hunts = groups.map(|runners| Hunt::new(motion, &runners, kernel, budget));
    let mut hunts = hunts.collect::<Result<Vec<_>, _>>()?;
    let memory = |hunts: &[Hunt<'_, K>]| hunts.iter().map(Hunt::memory).sum::<usize>();
    while let Some(length) = hunts.iter().filter_map(Hunt::next_length).min() {
        if length > budget.max_moves {
            // The answer is known. If time allows, it may become a proof that nothing wins at all.
            let meter = Meter { budget, length, held: 0 };
            let is_proof = hunts.iter().all(|hunt| hunt.is_exhausted(meter));
            return Ok(if is_proof { Found::Nothing } else { Found::NothingWithinLimit });
        }
        let mut has_won = false;
        for at in 0..hunts.len() {
            if !has_won || width == Width::AllRoutes {
                let meter = Meter { budget, length, held: memory(&hunts) - hunts[at].memory() };
                hunts[at].equip(meter)?;
                hunts[at].advance(width, meter)?;
                has_won |= hunts[at].wins().next().is_some();
            }
        }
        if has_won {
            let meter = Meter { budget, length, held: memory(&hunts) };
            return trace::corridor(motion, &hunts, width, meter).map(Found::Corridor);
        }
    }
    Ok(Found::Nothing)
}
