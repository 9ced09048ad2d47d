//! The search for up to five robots on up to 256 cells under the plain rules.
//!
//! The robot that must finish is the *runner*, and the others are interchangeable *helpers*. The
//! table is keyed on the helpers alone and holds sets of runner cells, so one look-up carries many
//! positions. Layers are taken in order of moves plus bound, and each in two steps:
//!
//! 1. *Close*: play the runner's moves. They cost 0, 1 or 2 layers and stay in their own entry.
//!    Then the [`lookahead`] decides whether a win lies [`SLACK`] layers on.
//! 2. *Spread*: play the helpers' moves, which all cost one layer.
//!
//! For an any-robot target, each robot is the runner of one starting position in the same table.

mod lookahead;
mod routes;
mod set;
mod shard;
mod store;
mod tables;

use std::ops::Range;
use std::sync::atomic::AtomicU32;

use lookahead::{Lookahead, SLACK};
use set::Set;
use shard::{Outbox, Round, Shard};
use store::owner;
use tables::{Helpers, Tables};

use super::{Board, Found, Motion, Width};
use crate::search::in_parallel;
use crate::{Budget, Limit, Stop};

/// Items that a lone thread takes at a time: few enough for their mail to stay in its cache.
const SHORT_BATCH: usize = 512;
/// Items that each of several threads takes at a time: enough to pay for waking it.
const LONG_BATCH: usize = 8192;

pub(super) fn serves(board: &Board) -> bool {
    let setup = board.setup();
    setup.robots.len() <= 5
        && setup.size.area() <= 256
        && setup.barriers.is_empty()
        && !setup.must_turn
}

pub(super) fn search(
    motion: &Motion<'_>,
    width: Width,
    budget: &Budget<'_>,
) -> Result<Found, Stop> {
    match motion.robots {
        1 => Search::<0>::new(motion, budget).run(width),
        2 => Search::<1>::new(motion, budget).run(width),
        3 => Search::<2>::new(motion, budget).run(width),
        4 => Search::<3>::new(motion, budget).run(width),
        _ => Search::<4>::new(motion, budget).run(width),
    }
}

/// A search with `N` helpers.
struct Search<'a, const N: usize> {
    motion: &'a Motion<'a>,
    budget: &'a Budget<'a>,
    tables: Box<Tables>,
    lookahead: Lookahead,
    shards: Vec<Shard>,
    outboxes: Vec<Outbox>,
    /// The length that the open layer decides. All shorter ones are ruled out.
    length: usize,
}

impl<'a, const N: usize> Search<'a, N> {
    fn new(motion: &'a Motion<'a>, budget: &'a Budget<'a>) -> Self {
        let tables = Tables::new(motion);
        let lookahead = Lookahead::new(&tables);
        let shards = (0..budget.threads).map(|_| Shard::default()).collect();
        let outboxes = (0..budget.threads).map(|_| Outbox::new(budget.threads)).collect();
        Search { motion, budget, tables, lookahead, shards, outboxes, length: 0 }
    }

    /// Each robot that can be the runner: its helpers and its cell.
    fn starts(&self) -> Vec<(Helpers, u8)> {
        let (start, robots) = (self.motion.start(), 0..self.motion.robots);
        let split = |runner: usize| {
            let mut helpers = [0; 4];
            robots
                .clone()
                .filter(|&robot| robot != runner)
                .zip(&mut helpers)
                .for_each(|(robot, cell)| *cell = start.cell(robot) as u8);
            helpers[..N].sort_unstable();
            (helpers, start.cell(runner) as u8)
        };
        let runners = robots.clone().filter(|&robot| self.motion.may_finish(robot));
        runners.map(split).filter(|&(_, cell)| self.tables.live.contains(cell)).collect()
    }

    fn run(mut self, width: Width) -> Result<Found, Stop> {
        let mut starts = self.starts();
        while !starts.is_empty() || !self.shards.iter().all(Shard::is_exhausted) {
            self.close(&mut starts, width)?;
            if self.shards.iter().any(|shard| !shard.wins.is_empty()) {
                return self.corridor(width).map(Found::Corridor);
            }
            self.length += 1;
            if self.length > self.budget.max_moves as usize {
                return Ok(Found::NothingWithinLimit);
            }
            self.spread()?;
        }
        Ok(Found::Nothing)
    }

    fn out_of_memory(&self) -> Stop {
        Stop { at_least: self.length as u32, why: Limit::Memory }
    }

    /// Checks the budget, as if each shard gained `more(shard)` entries.
    fn check(&self, more: impl Fn(usize) -> usize) -> Result<(), Stop> {
        let memory = self.shards.iter().enumerate().map(|(i, shard)| shard.memory(more(i))).sum();
        self.budget.check(self.length as u32, memory)
    }

    /// Divides `most` items into batches, and tells whether threads pay.
    fn batches(&self, most: usize) -> (impl Iterator<Item = Range<usize>> + use<N>, bool) {
        let is_parallel = self.shards.len() > 1 && most > SHORT_BATCH;
        let size = if is_parallel { LONG_BATCH } else { SHORT_BATCH };
        ((0..most).step_by(size).map(move |first| first..first + size), is_parallel)
    }

    fn close(&mut self, starts: &mut Vec<(Helpers, u8)>, width: Width) -> Result<(), Stop> {
        let out_of_memory = self.out_of_memory();
        let slack = |tables: &Tables, cell: u8| {
            self.length.checked_sub(tables.bound[usize::from(cell)].into())
        };
        for (helpers, cell) in
            starts.extract_if(.., |start| slack(&self.tables, start.1) == Some(SLACK))
        {
            let shard = &mut self.shards[owner(helpers, self.budget.threads)];
            shard.store.reserve(1).ok_or(out_of_memory)?;
            let number = shard.store.find_or_add(helpers);
            shard.offer(helpers, number, Set::of(cell));
        }
        self.shards.iter_mut().try_for_each(Shard::open_layer).ok_or(out_of_memory)?;
        let least_win = (width == Width::OneRoute).then(|| AtomicU32::new(u32::MAX));
        let round = Round { tables: &self.tables, lookahead: &self.lookahead, least_win };
        for &(helpers, cell) in &*starts {
            if let Some(slack) = slack(&self.tables, cell) {
                let mut cells = [Set::EMPTY; SLACK + 1];
                cells[slack] = Set::of(cell);
                self.shards[0].look_ahead::<N>(&round, helpers, cells);
            }
        }
        let (batches, is_parallel) =
            self.batches(self.shards.iter().map(Shard::to_close).max().unwrap_or(0));
        for batch in batches {
            self.check(|_| 0)?;
            in_parallel(is_parallel, &mut self.shards, |shard| {
                shard.close::<N>(&round, clip(&batch, shard.to_close()))
            });
        }
        Ok(())
    }

    fn spread(&mut self) -> Result<(), Stop> {
        let (batches, is_parallel) = self
            .batches(self.shards.iter().map(|shard| shard.current().keys.len()).max().unwrap_or(0));
        for batch in batches {
            in_parallel(
                is_parallel,
                self.shards.iter().zip(&mut self.outboxes),
                |(shard, outbox)| {
                    shard.send::<N>(&self.tables, clip(&batch, shard.current().keys.len()), outbox);
                },
            );
            let letters =
                |shard: usize| self.outboxes.iter().map(|outbox| outbox.mail[shard].as_slice().len()).sum();
            self.check(letters)?;
            let received =
                in_parallel(is_parallel, self.shards.iter_mut().enumerate(), |(i, shard)| {
                    shard.store.reserve(letters(i))?;
                    self.outboxes.iter().for_each(|outbox| shard.receive(outbox, i));
                    Some(())
                });
            if received.contains(&None) {
                return Err(self.out_of_memory());
            }
        }
        Ok(())
    }
}

fn clip(batch: &Range<usize>, end: usize) -> Range<usize> {
    batch.start.min(end)..batch.end.min(end)
}
