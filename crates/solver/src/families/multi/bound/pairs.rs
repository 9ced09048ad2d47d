//! The bound that prices one helper: the last one to stop the runner.

use crate::families::multi::lanes::Lanes;
use crate::families::multi::matrix::{FAR, Matrix, clamp};
use crate::grid::simd::dispatch;
use crate::search::Stop;

/// The runner's free moves are counted further than a helper's, since the floor counts them all.
const MOST_RUNNER_MOVES: u8 = 8;

/// For each cell, the runner's exact moves with walls alone.
pub(super) fn alone(runner: &Lanes, target: u16) -> Vec<u8> {
    let mut moves = vec![FAR; runner.cells];
    moves[usize::from(target)] = 0;
    let (mut queue, mut head) = (vec![target], 0);
    while let Some(&stop) = queue.get(head) {
        head += 1;
        let more = moves[usize::from(stop)].saturating_add(1);
        for arrival in runner.arrivals_at(stop).iter().filter(|arrival| arrival.blocker.is_none()) {
            for &from in runner.origins(arrival) {
                if more < moves[usize::from(from)] {
                    moves[usize::from(from)] = more;
                    queue.push(from);
                }
            }
        }
    }
    moves
}

/// Calls `each` with every cell of the runner and of a helper from which the runner stops against
/// the helper and then wins with walls alone, and the moves that takes.
pub(super) fn last_stops(runner: &Lanes, alone: &[u8], mut each: impl FnMut(u16, u16, u8)) {
    for (stop, &moves) in (0..).zip(alone).filter(|stop| *stop.1 < FAR) {
        for arrival in runner.arrivals_at(stop) {
            if let Some(helper) = arrival.blocker {
                runner.origins(arrival).iter().for_each(|&from| each(from, helper, moves + 1));
            }
        }
    }
}

/// The bound for each cell of the runner, in a row, and of a helper. It asks `check` before each
/// band. `None` if the system has no memory for it.
pub(super) fn table(
    runner: &Lanes,
    helper: &Lanes,
    target: u16,
    floor: &[u8],
    check: &dyn Fn() -> Result<(), Stop>,
) -> Result<Option<Matrix>, Stop> {
    let alone = alone(runner, target);
    let Some(mut by_helper) = Matrix::new(runner.cells) else { return Ok(None) };
    last_stops(runner, &alone, |from, blocker, moves| {
        *by_helper.at(blocker, from) = moves.min(by_helper.get(blocker, from));
    });
    dispatch(
        #[inline(always)]
        |_| {
            for rows in by_helper.bands() {
                check()?;
                helper.relax(rows, Lanes::MOST_MOVES);
            }
            let Some(mut table) = by_helper.transposed() else { return Ok(None) };
            for rows in table.bands() {
                check()?;
                runner.relax(rows, MOST_RUNNER_MOVES);
                for ((row, &floor), &alone) in rows.iter_mut().zip(floor).zip(&alone) {
                    clamp(row, floor, alone);
                }
            }
            Ok(Some(table))
        },
    )
}
