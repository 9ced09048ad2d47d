//! Which of the shortest routes the generator is given on a small board under the plain rules.
//!
//! Call a position's moves plus floor its *layer*. The route passes through the least position at
//! which some route enters the last three layers, and takes the first move that will do on either
//! side of it.

use rustc_hash::FxHashSet;

use crate::geometry::Direction;
use crate::multi::board::BOTH_AXES;
use crate::multi::bound::floor;
use crate::multi::corridor::Corridor;
use crate::multi::position::{Motion, Position, cell_of};
use crate::multi::setup::MAX_ROBOTS;
use crate::search::Budget;

/// The helpers' cells in rising order, then the runner's.
type Cells = Vec<u16>;

pub(super) fn choose(motion: &Motion<'_>, all: &Corridor) -> Corridor {
    let (length, runner) = (all.0.len() - 1, motion.robots - 1);
    let finishers = || (0..motion.robots).filter(|&robot| motion.may_finish(robot));
    let first = finishers().next().expect("some robot may finish");
    let floor = floor(motion, first, &Budget::default()).expect("nothing limits it");
    let layer =
        |moves: usize, cells: &Cells| moves + usize::from(floor[usize::from(code(cells[runner]))]);
    let successors = |cells: &Cells| {
        let codes = Vec::from_iter(cells.iter().map(|&cell| code(cell)));
        let plays = [runner]
            .into_iter()
            .chain(0..runner)
            .flat_map(|robot| Direction::ALL.map(|side| (robot, side)));
        Vec::from_iter(plays.filter_map(|(robot, side)| {
            Some(with(cells, robot, cell_of(motion.slide(&codes, robot, first, side)?)))
        }))
    };

    // For each number of moves, the positions from which their runner wins in time.
    let mut winning = vec![FxHashSet::<Cells>::default(); length + 1];
    for moves in (0..=length).rev() {
        for (position, robot) in
            all.0[moves].iter().flat_map(|at| finishers().map(move |robot| (at, robot)))
        {
            let mut cells = Vec::from_iter((0..motion.robots).map(|robot| position.cell(robot)));
            cells.swap(robot, runner);
            cells[..runner].sort_unstable();
            let wins = match winning.get(moves + 1) {
                Some(later) => successors(&cells).iter().any(|next| later.contains(next)),
                None => cells[runner] == motion.target(),
            };
            winning[moves].extend(wins.then_some(cells));
        }
    }

    let mut entries = Vec::new();
    for (moves, cells) in winning
        .iter()
        .enumerate()
        .flat_map(|(moves, all)| all.iter().map(move |cells| (moves, cells)))
    {
        if layer(moves, cells) + 2 == length || moves == 0 && layer(moves, cells) + 2 > length {
            entries.push((moves, cells.clone()));
        }
        if layer(moves, cells) + 2 <= length {
            let is_entry = |next: &Cells| {
                next[..runner] == cells[..runner]
                    && winning[moves + 1].contains(next)
                    && layer(moves + 1, next) + 2 > length
            };
            entries.extend(
                successors(cells).into_iter().filter(is_entry).map(|next| (moves + 1, next)),
            );
        }
    }
    let order = |(moves, cells): &(usize, Cells)| {
        (Vec::from_iter(cells[..runner].iter().rev().copied()), cells[runner], *moves)
    };
    let (middle, entry) = entries.into_iter().min_by_key(order).expect("every route has an entry");

    let mut route = vec![entry; length + 1];
    for moves in middle + 1..=length {
        let next =
            successors(&route[moves - 1]).into_iter().find(|next| winning[moves].contains(next));
        route[moves] = next.expect("a corridor has no gaps");
    }
    for moves in (0..middle).rev() {
        let (later, mut origins) = (&route[moves + 1], Vec::new());
        for (robot, side) in (0..=runner).flat_map(|robot| Direction::ALL.map(|side| (robot, side)))
        {
            if motion.next(later[robot], side).is_none_or(|next| later.contains(&next)) {
                motion.walk(first, later[robot], side.opposite(), |from, _, _| {
                    origins.push(with(later, robot, from))
                });
            }
        }
        let fits = |origin: &Cells| {
            let is_early = layer(moves, origin) + 2 < length
                || layer(moves, origin) + 2 == length && origin[..runner] == later[..runner];
            is_early && winning[moves].contains(origin) && successors(origin).contains(later)
        };
        route[moves] = origins.into_iter().find(fits).expect("a corridor has no gaps");
    }
    let position = |mut cells: Cells| {
        cells.swap(first, runner);
        let mut codes = [0; MAX_ROBOTS];
        codes.iter_mut().zip(cells).for_each(|(packed, cell)| *packed = code(cell));
        FxHashSet::from_iter([motion.canonical(Position(codes))])
    };
    Corridor(route.into_iter().map(position).collect())
}

fn code(cell: u16) -> u16 {
    Position::pack(cell, BOTH_AXES)
}

fn with(cells: &Cells, robot: usize, cell: u16) -> Cells {
    let (mut cells, runner) = (cells.clone(), cells.len() - 1);
    cells[robot] = cell;
    cells[..runner].sort_unstable();
    cells
}
