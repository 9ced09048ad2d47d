//! A kernel's work on many positions at a time. The search sees only this, so it is compiled once
//! for each size of key, and not for each kernel and number of robots.

use super::kernel::{Kernel, Key, Moves, each};
use super::visited::owner;
use crate::families::multi::bound::{Bound, NEVER};
use crate::grid::simd::dispatch;

/// Nearly every move adds less than this to moves plus bound.
const USUAL_COSTS: usize = 3;

/// Those moves of a position that lead into one wave. With no moves, it stands for the position itself.
#[derive(Clone, Copy)]
pub(super) struct Pending<K> {
    pub(super) key: K,
    pub(super) moves: Moves,
}

/// Keys for one shard. Beyond `count`, `keys` is spare room.
#[derive(Clone)]
pub(super) struct Mail<K> {
    keys: Vec<K>,
    count: usize,
}

impl<K: Key> Mail<K> {
    pub(super) fn new() -> Self {
        Mail { keys: Vec::new(), count: 0 }
    }

    #[inline(always)]
    fn room(&mut self, more: usize) -> &mut [K] {
        if self.keys.len() < self.count + more {
            self.keys.resize(self.count + more, K::NONE);
        }
        &mut self.keys[self.count..]
    }

    pub(super) fn take(&mut self) -> &[K] {
        &self.keys[..std::mem::take(&mut self.count)]
    }

    /// Moves each key to its owner's `mail`.
    pub(super) fn sort_into(&mut self, mail: &mut [Mail<K>]) {
        let (keys, shards) = (self.take(), mail.len());
        mail.iter_mut().for_each(|mail| _ = mail.room(keys.len()));
        for &key in keys {
            let mail = &mut mail[owner(key, shards)];
            mail.keys[mail.count] = key;
            mail.count += 1;
        }
    }
}

/// The moves of some positions, by the bound after them.
pub(super) struct Rated<K> {
    /// The bound after a move of the first cost. Beyond its count, each list is spare room.
    least: u16,
    usual: [Vec<Pending<K>>; USUAL_COSTS],
    counts: [usize; USUAL_COSTS],
    rare: Vec<(u16, Pending<K>)>,
}

impl<K> Rated<K> {
    pub(super) fn new() -> Self {
        Rated { least: 0, usual: Default::default(), counts: [0; _], rare: Vec::new() }
    }

    pub(super) fn by_bound(&self) -> impl Iterator<Item = (u16, &[Pending<K>])> {
        let usual = self.usual.iter().zip(self.counts).map(|(items, count)| &items[..count]);
        let rare = self.rare.iter().map(|(bound, item)| (*bound, std::slice::from_ref(item)));
        (self.least..).zip(usual).filter(|group| !group.1.is_empty()).chain(rare)
    }
}

pub(super) trait Batches<K>: Sync {
    /// The key for `codes`, which are in the order of a runner's view.
    fn pack(&self, codes: &[u16]) -> K;

    fn unpack(&self, key: K, codes: &mut [u16]);

    /// Fills `sorted` with `keys`, so that those with the runner on one cell are together.
    fn sort_by_runner(&self, keys: &[K], sorted: &mut [K]);

    /// Adds the result of each move of `items` to `mail`.
    fn play(&self, items: &[Pending<K>], mail: &mut Mail<K>);

    /// Finds the bound after each move from `keys`, which is at `least` so much, without playing it.
    fn rate(&self, keys: &[K], bound: &Bound, least: u16, rated: &mut Rated<K>);
}

pub(super) struct Batched<const N: usize, P>(pub(super) P);

impl<const N: usize, K: Key, P: Kernel<N, Key = K>> Batches<K> for Batched<N, P> {
    fn pack(&self, codes: &[u16]) -> K {
        self.0.pack(codes.try_into().expect("each robot has a code"))
    }

    fn unpack(&self, key: K, codes: &mut [u16]) {
        codes.copy_from_slice(&self.0.unpack(key));
    }

    fn sort_by_runner(&self, keys: &[K], sorted: &mut [K]) {
        let mut places = [0; 256];
        keys.iter().for_each(|&key| places[usize::from(P::runner(key))] += 1);
        places.iter_mut().fold(0, |first, count| first + std::mem::replace(count, first));
        for &key in keys {
            let place = &mut places[usize::from(P::runner(key))];
            sorted[*place] = key;
            *place += 1;
        }
    }

    fn play(&self, items: &[Pending<K>], mail: &mut Mail<K>) {
        let room = mail.room(4 * N * items.len());
        mail.count += dispatch(
            #[inline(always)]
            |_| {
                let (room, mut count) = (room, 0);
                for item in items {
                    room[count] = item.key;
                    count += usize::from(item.moves == 0);
                    self.0.play(
                        item.key,
                        item.moves,
                        #[inline(always)]
                        |key| {
                            room[count] = key;
                            count += 1;
                        },
                    );
                }
                count
            },
        );
    }

    fn rate(&self, keys: &[K], bound: &Bound, least: u16, rated: &mut Rated<K>) {
        let usual = rated.usual.each_mut().map(|items| {
            items.resize(items.len().max(keys.len()), Pending { key: K::NONE, moves: 0 });
            &mut items[..keys.len()]
        });
        rated.least = least;
        rated.rare.clear();
        rated.counts = dispatch(
            #[inline(always)]
            |_| {
                let (usual, mut counts) = (usual, [0; USUAL_COSTS]);
                for &key in keys {
                    let (mut left, bounds) = self.0.rate(key, bound);
                    for cost in 0..USUAL_COSTS {
                        let moves = left & P::matching(&bounds, least + cost as u16);
                        usual[cost][counts[cost]] = Pending { key, moves };
                        counts[cost] += usize::from(moves != 0);
                        left ^= moves;
                    }
                    while let Some(play) = each(left).next() {
                        let bound = P::bound_after(&bounds, play);
                        let moves = left & P::matching(&bounds, bound);
                        left ^= moves;
                        if bound != NEVER {
                            rated.rare.push((bound, Pending { key, moves }));
                        }
                    }
                }
                counts
            },
        );
    }
}
