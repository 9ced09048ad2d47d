//! Learns which of the numbers in a trace are the pieces' cells.

use std::collections::BTreeMap;

use ricochet_solver::{Play, State};

use super::trace::{Deed, Event, Trace};
use crate::stress::case::Case;

/// A row and a column, which may be off the board.
pub type Point = [i64; 2];

/// A site must give so many in ten of its first positions rightly.
const LEAST_RIGHT: usize = 6;
/// So many distinct records of each board are looked at.
const FIRST: usize = 4;

/// Where one piece's cell stands among the numbers.
#[derive(Clone, Copy, PartialEq)]
enum Slots {
    /// Its row and its column, counted from some number.
    Pair(usize, usize, i64),
    /// Its number in reading order.
    Single(usize),
}

/// The sites that put positions into one queue or table.
type Channel<'a> = (Deed, &'a str);

pub(super) struct Layout<'a> {
    channel: Channel<'a>,
    pieces: Vec<Slots>,
}

/// A position that the solution came to, and the line on which it did.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Visit {
    pub line: usize,
    pub pieces: Vec<Point>,
}

impl Slots {
    fn read(self, numbers: &[i64], case: &Case) -> Option<Point> {
        let width = case.grid[0].len() as i64;
        Some(match self {
            Slots::Pair(row, column, base) => {
                [numbers.get(row)?.checked_sub(base)?, numbers.get(column)?.checked_sub(base)?]
            }
            Slots::Single(at) => [numbers.get(at)? / width, numbers.get(at)? % width],
        })
    }
}

pub(super) fn points(play: &Play<'_>) -> Vec<Point> {
    play.pieces().iter().map(|cell| [cell.row.into(), cell.column.into()]).collect()
}

/// The first positions that a breadth-first search comes to, up to a win or to `most` of them.
pub fn true_search(case: &Case, most: usize) -> Vec<Vec<Point>> {
    let mut plays = reached(case, usize::MAX, most);
    plays.truncate(plays.iter().position(|it| it.state() == State::Won).map_or(most, |at| at + 1));
    plays.iter().filter(|it| it.state() != State::Lost).map(points).collect()
}

/// The positions within so many `moves` of the start, or about the first `most` of them.
fn reached(case: &Case, moves: usize, most: usize) -> Vec<Play<'_>> {
    let (mut plays, mut done) = (vec![(0, case.puzzle.play())], 0);
    while let Some((depth, play)) =
        plays.get(done).filter(|it| it.0 < moves && plays.len() < most).cloned()
    {
        for step in play.legal_moves() {
            let mut next = play.clone();
            if next.step(step).is_ok() && plays.iter().all(|it| it.1.pieces() != next.pieces()) {
                plays.push((depth + 1, next));
            }
        }
        done += 1;
    }
    plays.into_iter().map(|it| it.1).collect()
}

impl<'a> Layout<'a> {
    /// The one under which the `traces` of some boards best agree with the rules.
    pub(super) fn learn(traces: &[(&Case, &Trace<'a>)]) -> Option<Layout<'a>> {
        let count = traces.first()?.0.puzzle.play().pieces().len();
        let mut records: BTreeMap<Channel<'a>, Vec<(usize, &[i64])>> = BTreeMap::new();
        for (board, (_, trace)) in traces.iter().enumerate() {
            for Event { site, numbers } in
                trace.events.iter().filter(|it| it.site.deed < Deed::Prints)
            {
                let own = records.entry((site.deed, site.subject)).or_default();
                if own.iter().filter(|it| it.0 == board).count() < FIRST
                    && !own.contains(&(board, numbers))
                {
                    own.push((board, numbers));
                }
            }
        }
        let truths = Vec::from_iter(
            traces.iter().map(|it| Vec::from_iter(reached(it.0, 3, 500).iter().map(points))),
        );
        records.into_iter().find_map(|(channel, records)| {
            let width = records.iter().map(|it| it.1.len()).max()?;
            let pairs = (0..2).flat_map(|base| {
                (0..width * width).map(move |at| Slots::Pair(at / width, at % width, base))
            });
            let options = Vec::from_iter(
                pairs
                    .filter(|it| !matches!(it, Slots::Pair(row, column, _) if row == column))
                    .chain((0..width).map(Slots::Single)),
            );
            let piece = |piece: usize| {
                let is_true = |slots: Slots, &(board, numbers): &(usize, &[i64])| {
                    slots.read(numbers, traces[board].0).is_some_and(|cell| {
                        truths[board].iter().any(|it| it.get(piece) == Some(&cell))
                    })
                };
                let score = |slots: Slots| records.iter().filter(|it| is_true(slots, it)).count();
                let best = *options.iter().rev().max_by_key(|&&it| score(it))?;
                let is_clear = options.iter().all(|&it| it == best || score(it) < score(best));
                (is_clear
                    && 10 * score(best) >= LEAST_RIGHT * records.len()
                    && records.len() >= 2 * FIRST)
                    .then_some(best)
            };
            Some(Layout { channel, pieces: (0..count).map(piece).collect::<Option<_>>()? })
        })
    }

    /// Whether its sites add to a queue, rather than mark a table or call a function.
    pub(super) fn is_queue(&self) -> bool {
        self.channel.0 == Deed::Queues
    }

    pub(super) fn visits(&self, case: &Case, trace: &Trace<'_>) -> Vec<Visit> {
        let own = trace.events.iter().filter(|it| (it.site.deed, it.site.subject) == self.channel);
        let visit = |event: &Event<'_>| {
            let pieces = self
                .pieces
                .iter()
                .map(|slots| slots.read(&event.numbers, case))
                .collect::<Option<_>>()?;
            Some(Visit { line: event.site.node.line(), pieces })
        };
        own.filter_map(visit).collect()
    }
}
