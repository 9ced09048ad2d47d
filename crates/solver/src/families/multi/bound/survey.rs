//! Finds a board's lanes.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::families::multi::lanes::{Arrival, Lanes, slice};
use crate::families::multi::position::Motion;
use crate::geometry::Direction;

/// The most cells that are listed for each cell: about twice what the widest straight lanes take. Barriers
/// can wind one lane through the whole board, and tables for that would cost more than they save.
pub(super) const MOST_LISTED: usize = 256;

/// The lanes of a robot that may move like any of `robots`, unless they are too long.
pub(super) fn lanes(motion: &Motion<'_>, robots: &[usize]) -> Option<Arc<Lanes>> {
    let barrier_classes = robots
        .iter()
        .fold(0, |barrier_classes, &robot| barrier_classes | 1 << motion.barrier_classes[robot]);
    motion.board.atlas.get(barrier_classes, || survey(motion, barrier_classes))
}

fn survey(motion: &Motion<'_>, barrier_classes: u8) -> Option<Lanes> {
    let cells = motion.reach.len();
    let robots =
        Vec::from_iter((0..motion.robots).filter(|robot| barrier_classes >> robot & 1 == 1));
    let (mut lists, mut firsts) = (Vec::with_capacity(32 * cells), vec![0]);
    let mut arrivals = Vec::with_capacity(4 * cells);
    let mut lanes = [Vec::new(), Vec::new()];
    for stop in 0..cells as u16 {
        let known = arrivals.len();
        for &robot in robots.iter().filter(|_| !motion.has_barrier(stop)) {
            for side in Direction::ALL {
                // The stop heads the list, which makes it a whole lane if the stop is at its end.
                let first = lists.len();
                lists.push(stop);
                motion.walk(robot, stop, side.opposite(), |from, _, _| lists.push(from));
                let (list, blocker) = (&lists[first..], motion.next(stop, side));
                let range = first as u32..lists.len() as u32;
                let is_known = |other: &Arrival| {
                    other.blocker == blocker && list[1..] == *slice(&lists, &other.origins)
                };
                if list.len() == 1
                    || barrier_classes.count_ones() > 1 && arrivals[known..].iter().any(is_known)
                {
                    lists.truncate(first);
                    continue;
                }
                let last = list[list.len() - 1];
                let mut is_end = true;
                if blocker.is_some_and(|next| motion.has_barrier(next)) {
                    motion.walk(robot, stop, side, |_, _, _| is_end = false);
                } else {
                    is_end = blocker.is_none();
                    arrivals.push(Arrival { stop, blocker, origins: range.start + 1..range.end });
                }
                // A lane is listed from its lower end, and a ring from its lowest cell.
                if is_end && stop <= last || last == stop && list.iter().all(|&cell| cell >= stop) {
                    lanes[side.axis() as usize].push(range);
                }
            }
        }
        if lists.len() > MOST_LISTED * cells {
            return None;
        }
        firsts.push(arrivals.len() as u32);
    }
    // With one axis after the other, a sweep over the lanes takes most ways two moves further.
    let lanes = lanes.concat();
    let members = lanes
        .iter()
        .zip(0..)
        .flat_map(|(cells, lane)| slice(&lists, cells).iter().map(move |&cell| (cell, lane)));
    let through = list_by_key(cells, &Vec::from_iter(members), &mut lists);
    let meetings = through.iter().flat_map(|lanes| {
        let lanes = slice(&lists, lanes);
        lanes.iter().flat_map(|&one| lanes.iter().map(move |&other| (one, other)))
    });
    let meetings = Vec::from_iter(meetings.filter(|(one, other)| one != other));
    let crossings = list_by_key(lanes.len(), &meetings, &mut lists);
    let approaches = OnceLock::new();
    Some(Lanes { cells, lists, lanes, through, crossings, arrivals, firsts, approaches })
}

/// Adds a list to `lists` for each of so many `keys`, of the values that `pairs` give it.
fn list_by_key(keys: usize, pairs: &[(u16, u16)], lists: &mut Vec<u16>) -> Vec<Range<u32>> {
    let (mut ranges, mut end) = (vec![0..0; keys], lists.len() as u32);
    pairs.iter().for_each(|&(key, _)| ranges[usize::from(key)].end += 1);
    for range in &mut ranges {
        (*range, end) = (end..end, end + range.end);
    }
    lists.resize(end as usize, 0);
    for &(key, value) in pairs {
        let range = &mut ranges[usize::from(key)];
        lists[range.end as usize] = value;
        range.end += 1;
    }
    ranges
}
