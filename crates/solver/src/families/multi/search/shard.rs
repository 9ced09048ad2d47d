//! One thread's share of a search: the positions that hash to it, and their unplayed moves.

use std::collections::BTreeMap;

use super::batch::{Batches, Mail, Pending, Rated};
use super::kernel::Key;
use super::visited::{MOST_KEYS, Scratch, Visited};
use crate::families::multi::bound::Bound;
use crate::grid::pages;
use crate::grid::simd::dispatch;
use crate::search::Limit;

/// Positions visited at a time, which is also the most that a block of pending moves holds.
const BATCH: usize = 512;

/// The positions that agree in moves plus bound, and in their bound. Waves are taken in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Wave {
    pub(super) length: u32,
    pub(super) bound: u16,
}

impl Wave {
    fn moves(self) -> usize {
        (self.length - u32::from(self.bound)) as usize
    }
}

type Block<K> = Vec<Pending<K>>;

pub(super) struct Shard<K> {
    /// By bound, so that a wave keeps to one small set.
    visited: Vec<Visited<K>>,
    /// The same positions, by the fewest moves that reach them.
    reached: Vec<Vec<K>>,
    positions: usize,
    pub(super) unexpanded: usize,
    pending: BTreeMap<Wave, Vec<Block<K>>>,
    /// What is left of the open wave.
    open: Vec<Block<K>>,
    /// The items that are pending, and how many of them the open wave began with.
    items: usize,
    open_items: usize,
    pub(super) wins: Vec<K>,
    unsorted: Mail<K>,
    scratch: Box<Scratch<K>>,
    rated: Rated<K>,
}

impl<K: Key> Shard<K> {
    pub(super) fn new() -> Self {
        let (visited, reached, pending, open, wins) = Default::default();
        let unsorted = Mail::new();
        Shard {
            visited,
            reached,
            positions: 0,
            unexpanded: 0,
            pending,
            open,
            items: 0,
            open_items: 0,
            wins,
            unsorted,
            scratch: Scratch::new(),
            rated: Rated::new(),
        }
    }

    pub(super) fn positions(&self) -> usize {
        self.positions
    }

    /// The bytes that it is charged. They only grow during a wave, and their sum over the shards
    /// at its end does not depend on how many there are.
    pub(super) fn memory(&self) -> usize {
        (Visited::<K>::BYTES + size_of::<K>()) * self.positions
            + size_of::<Pending<K>>() * self.items
    }

    pub(super) fn has_visited(&self, key: K, bound: u16) -> bool {
        self.visited.get(usize::from(bound)).is_some_and(|visited| visited.contains(key))
    }

    pub(super) fn reached(&self, moves: usize) -> &[K] {
        self.reached.get(moves).map_or(&[], |keys| keys)
    }

    pub(super) fn next_wave(&self) -> Option<Wave> {
        self.pending.first_key_value().map(|first| *first.0)
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.open.is_empty()
    }

    pub(super) fn start(&mut self, key: K, bound: u16) {
        let blocks = self.pending.entry(Wave { length: bound.into(), bound }).or_default();
        blocks.push(vec![Pending { key, moves: 0 }]);
        self.items += 1;
    }

    /// Files `items` under `wave`. `None` if the system has no memory for them.
    fn postpone(&mut self, wave: Wave, items: &[Pending<K>]) -> Option<()> {
        let blocks = self.pending.entry(wave).or_default();
        if blocks.last().is_none_or(|block| items.len() > 1 || block.len() >= BATCH) {
            blocks.try_reserve(1).ok()?;
            blocks.push(Block::new());
        }
        let block = blocks.last_mut()?;
        block.try_reserve(items.len()).ok()?;
        block.extend_from_slice(items);
        self.items += items.len();
        Some(())
    }

    /// Whether `test` holds for each position that is pending, given with its bound, and `may_go_on` all the while.
    pub(super) fn all_pending(
        &self,
        kernel: &dyn Batches<K>,
        test: impl Fn(K, u16) -> bool,
        may_go_on: impl Fn() -> bool,
    ) -> bool {
        let mut mail = Mail::new();
        self.pending.iter().all(|(wave, blocks)| {
            blocks.iter().all(|block| {
                kernel.play(block, &mut mail);
                mail.take().iter().all(|&key| test(key, wave.bound)) && may_go_on()
            })
        })
    }

    pub(super) fn open(&mut self, wave: Wave) {
        self.open = self.pending.remove(&wave).unwrap_or_default();
        self.items -= self.open_items;
        self.open_items = self.open.iter().map(Vec::len).sum();
    }

    /// Plays about `items` of the open wave's pending moves, and sorts the results by their owner.
    pub(super) fn send(&mut self, kernel: &dyn Batches<K>, items: usize, mail: &mut [Mail<K>]) {
        let mut played = 0;
        while played < items
            && let Some(block) = self.open.pop()
        {
            played += block.len();
            if let [only] = mail {
                kernel.play(&block, only);
            } else {
                kernel.play(&block, &mut self.unsorted);
                self.unsorted.sort_into(mail);
            }
        }
    }

    /// Visits the positions in `mail` that are new.
    pub(super) fn receive(
        &mut self,
        wave: Wave,
        mail: &mut Mail<K>,
        may_go_on: &dyn Fn() -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let (set, moves) = (usize::from(wave.bound), wave.moves());
        self.visited.resize_with(self.visited.len().max(set + 1), Visited::new);
        self.reached.resize_with(self.reached.len().max(moves + 1), Vec::new);
        let (visited, reached) = (&mut self.visited[set], &mut self.reached[moves]);
        let known = reached.len();
        for keys in mail.take().chunks(MOST_KEYS) {
            visited.make_room(keys.len(), may_go_on)?;
            reached.try_reserve(keys.len()).map_err(|_| Limit::Memory)?;
            dispatch(
                #[inline(always)]
                |cpu| visited.add(cpu, keys, &mut self.scratch, reached),
            );
        }
        self.positions += reached.len() - known;
        self.unexpanded += reached.len() - known;
        Ok(())
    }

    /// Expands the positions that have been visited since it was last called. `None` if the system has
    /// no memory for their moves.
    pub(super) fn expand(
        &mut self,
        kernel: &dyn Batches<K>,
        bound: &Bound,
        wave: Wave,
    ) -> Option<()> {
        let reached = &self.reached[wave.moves()];
        let new = &reached[reached.len() - std::mem::take(&mut self.unexpanded)..];
        if wave.bound == 0 {
            // The floor is 0 only for a runner that has won.
            self.wins.try_reserve(new.len()).ok()?;
            self.wins.extend_from_slice(new);
            return Some(());
        }
        let mut keys = pages::with_capacity(new.len())?;
        keys.extend_from_slice(new);
        // The runner's cell decides which part of a table is read, so this keeps that part in the cache.
        if new.len() > BATCH {
            kernel.sort_by_runner(new, &mut keys);
        }
        let mut rated = std::mem::replace(&mut self.rated, Rated::new());
        for keys in keys.chunks(BATCH) {
            kernel.rate(keys, bound, wave.bound - 1, &mut rated);
            for (bound, items) in rated.by_bound() {
                let length = wave.length + 1 + u32::from(bound) - u32::from(wave.bound);
                self.postpone(Wave { length, bound }, items)?;
            }
        }
        self.rated = rated;
        Some(())
    }
}
