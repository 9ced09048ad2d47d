//! Turns a search that has won into a corridor: back from its wins, then forward from the start.

use rustc_hash::FxHashSet;

use super::hunt::{Hunt, Meter};
use super::kernel::Key;
use super::view::{View, view};
use crate::families::multi::board::{Axes, BOTH_AXES, is_rebound, last_axis_bit};
use crate::families::multi::corridor::{Corridor, Width};
use crate::families::multi::position::{Motion, Packed, axes_of, cell_of};
use crate::geometry::Direction;
use crate::search::Stop;

/// Positions between two looks at the budget.
const STRIDE: usize = 256;
/// The same, for positions that are only read.
const SCAN: usize = 1 << 16;
/// What a position in a set is charged.
const POSITION_BYTES: usize = 48;

/// Counts the positions that have been traced, and keeps them within the budget.
struct Tally<'a> {
    meter: Meter<'a>,
    positions: usize,
}

impl Tally<'_> {
    fn count(&mut self) -> Result<(), Stop> {
        self.positions += 1;
        match self.positions.is_multiple_of(STRIDE) {
            true => self.meter.check(POSITION_BYTES * self.positions),
            false => Ok(()),
        }
    }
}

pub(super) fn corridor<K: Key>(
    motion: &Motion<'_>,
    hunts: &[Hunt<'_, K>],
    width: Width,
    meter: Meter<'_>,
) -> Result<Corridor, Stop> {
    let mut tally = Tally { meter, positions: 0 };
    let winning: Vec<_> = hunts
        .iter()
        .map(|hunt| winning(motion, hunt, width, &mut tally))
        .collect::<Result<_, _>>()?;
    let wins_in_time = |position: &Packed, moves: usize| {
        hunts.iter().zip(&winning).any(|(hunt, winning)| {
            (0..motion.robots)
                .filter(|&robot| {
                    motion.may_finish(robot)
                        && motion.barrier_classes[robot] == hunt.barrier_classes[0]
                })
                .any(|runner| {
                    winning[moves]
                        .binary_search(&hunt.kernel.pack(&view(motion, position, runner)))
                        .is_ok()
                })
        })
    };
    let mut layers = vec![FxHashSet::from_iter([motion.canonical(motion.start())])];
    for moves in 1..=meter.length as usize {
        let mut layer = FxHashSet::default();
        for from in &layers[moves - 1] {
            tally.count()?;
            motion.moves(from, |_, to| {
                if (width == Width::AllRoutes || layer.is_empty()) && wins_in_time(&to, moves) {
                    layer.insert(motion.canonical(to));
                }
            });
        }
        layers.push(layer);
    }
    Ok(Corridor(layers))
}

/// For each number of moves, the visited positions on a shortest route, in order: on any, or on the
/// one that always comes from the least position.
fn winning<K: Key>(
    motion: &Motion<'_>,
    hunt: &Hunt<'_, K>,
    width: Width,
    tally: &mut Tally<'_>,
) -> Result<Vec<Vec<K>>, Stop> {
    let mut layers = vec![Vec::new(); tally.meter.length as usize + 1];
    let (mut layer, mut origins) = (Vec::from_iter(hunt.wins()), Vec::new());
    for moves in (0..layers.len()).rev() {
        layer.sort_unstable();
        layer.truncate(if width == Width::OneRoute { 1 } else { usize::MAX });
        layers[moves] = std::mem::take(&mut layer);
        let Some(earlier) = moves.checked_sub(1) else { break };
        for &key in &layers[moves] {
            tally.count()?;
            let mut codes = View::blank(motion.robots);
            hunt.kernel.unpack(key, &mut codes);
            each_origin(motion, &hunt.barrier_classes, codes, &mut |codes| {
                origins.push(hunt.kernel.pack(&codes))
            });
        }
        tally.meter.check(POSITION_BYTES * tally.positions + size_of_val(&origins[..]))?;
        origins.sort_unstable();
        // The positions of each number of moves have no index, so they are read through once.
        let (mut filter, slot) = ([false; 1 << 12], |key: K| (key.hash() >> 20) as usize);
        origins.iter().for_each(|&key| filter[slot(key)] = true);
        for (at, keys) in
            hunt.shards.iter().flat_map(|shard| shard.reached(earlier).chunks(SCAN)).enumerate()
        {
            if at > 0 {
                tally.meter.check(0)?;
            }
            layer.extend(
                keys.iter()
                    .filter(|&&key| filter[slot(key)] && origins.binary_search(&key).is_ok()),
            );
        }
        origins.clear();
    }
    Ok(layers)
}

/// Calls `each` with every view from which one move leads to the view `codes`.
fn each_origin(
    motion: &Motion<'_>,
    barrier_classes: &[usize],
    codes: View,
    each: &mut dyn FnMut(View),
) {
    let (setup, mut cells) = (motion.board.setup(), codes);
    cells.iter_mut().for_each(|code| *code = cell_of(*code));
    let lasts = [0, last_axis_bit(Direction::Down), last_axis_bit(Direction::Right)];
    let lasts: &[Axes] = if setup.no_rebound { &lasts } else { &[0] };
    for (place, side) in
        (0..motion.robots).flat_map(|place| Direction::ALL.map(|side| (place, side)))
    {
        if motion.next(cells[place], side).is_some_and(|next| !cells.contains(&next)) {
            continue;
        }
        let fewest_axes = if setup.must_turn && place == 0 { 0 } else { BOTH_AXES };
        let mut is_blocked = false;
        motion.walk(
            barrier_classes[place],
            cells[place],
            side.opposite(),
            |from, used, direction| {
                is_blocked |= from != cells[place] && cells.contains(&from);
                let last = if setup.no_rebound { last_axis_bit(side) } else { 0 };
                for axes in (fewest_axes..BOTH_AXES + 1)
                    .filter(|axes| !is_blocked && axes | used | last == axes_of(codes[place]))
                {
                    for last in lasts.iter().filter(|&&last| !is_rebound(last, direction)) {
                        each(codes.with(barrier_classes, place, Packed::pack(from, axes | last)));
                    }
                }
            },
        );
    }
}
