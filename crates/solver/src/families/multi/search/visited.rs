//! The set of visited positions.

use super::kernel::{BUCKET, Key};
use crate::grid::pages;
use crate::grid::simd::Cpu;
use crate::search::Limit;

/// How far ahead of its use a bucket is asked for.
const AHEAD: usize = 48;
/// Buckets that are moved between two looks at the budget.
const STRIDE: usize = 1 << 18;
/// The most keys that are added at a time.
pub(super) const MOST_KEYS: usize = 2048;

/// Keys, which fill it from the front.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Bucket<K>([K; BUCKET]);

/// Exact keys. One that finds its bucket full goes to the next.
pub(super) struct Visited<K> {
    buckets: Vec<Bucket<K>>,
    count: usize,
}

/// Room for [`Visited::add`] to work in.
pub(super) struct Scratch<K> {
    homes: [u32; MOST_KEYS + AHEAD],
    new: [K; MOST_KEYS],
}

impl<K: Key> Scratch<K> {
    pub(super) fn new() -> Box<Self> {
        Box::new(Scratch { homes: [0; _], new: [K::NONE; _] })
    }
}

/// Which of `shards` owns `key`. It takes other bits of the hash than a set does.
#[inline(always)]
pub(super) fn owner(key: impl Key, shards: usize) -> usize {
    ((key.hash().wrapping_mul(0x85eb_ca6b) >> 16) as usize * shards) >> 16
}

#[inline(always)]
fn home(key: impl Key, buckets: usize) -> u32 {
    key.hash() >> (32 - buckets.trailing_zeros())
}

/// The bucket and the place in it that hold `key`, or else are free for it.
#[inline(always)]
fn find<K: Key>(buckets: &[Bucket<K>], key: K, home: u32) -> (usize, usize) {
    let mut at = home as usize;
    loop {
        match key.place(&buckets[at].0) {
            place @ 0..BUCKET => return (at, place),
            _ => at = (at + 1) & (buckets.len() - 1),
        }
    }
}

impl<K: Key> Visited<K> {
    /// The most bytes for each position: three places, and half as many again while the set grows.
    pub(super) const BYTES: usize = 9 * size_of::<K>() / 2;

    pub(super) fn new() -> Self {
        Visited { buckets: Vec::new(), count: 0 }
    }

    pub(super) fn contains(&self, key: K) -> bool {
        self.count > 0 && {
            let (at, place) = find(&self.buckets, key, home(key, self.buckets.len()));
            self.buckets[at].0[place] == key
        }
    }

    /// Adds `keys`, for which room has been made, and appends those that are new to `new`.
    #[inline(always)]
    pub(super) fn add(&mut self, cpu: Cpu, keys: &[K], scratch: &mut Scratch<K>, new: &mut Vec<K>) {
        let (buckets, keys, mut count) =
            (&mut self.buckets[..], &keys[..keys.len().min(MOST_KEYS)], 0);
        for (slot, &key) in scratch.homes.iter_mut().zip(keys) {
            *slot = home(key, buckets.len());
        }
        let prefetch = |buckets: &[Bucket<K>], home: u32| {
            cpu.prefetch(buckets.as_ptr().wrapping_add(home as usize))
        };
        scratch.homes[..AHEAD].iter().for_each(|&home| prefetch(buckets, home));
        for (at, &key) in keys.iter().enumerate() {
            prefetch(buckets, scratch.homes[at + AHEAD]);
            // Whether a key is new cannot be predicted, so nothing branches on it.
            let (at, place) = find(buckets, key, scratch.homes[at]);
            scratch.new[count % MOST_KEYS] = key;
            count += usize::from(std::mem::replace(&mut buckets[at].0[place], key) != key);
        }
        new.extend_from_slice(&scratch.new[..count]);
        self.count += count;
    }

    /// Grows, if `more` keys would fill over two thirds of it.
    pub(super) fn make_room(
        &mut self,
        more: usize,
        may_go_on: &dyn Fn() -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let count = self.count + more;
        if 3 * count <= 2 * BUCKET * self.buckets.len() {
            return Ok(());
        }
        let length = ((count + count / 2) / BUCKET + 1).next_power_of_two().max(64);
        u32::try_from(length).map_err(|_| Limit::Memory)?;
        let mut buckets = pages::with_capacity(length).ok_or(Limit::Memory)?;
        buckets.resize(length, Bucket([K::NONE; BUCKET]));
        // Counting beside the buckets spares reading back what has just been written.
        let mut filled = pages::with_capacity(length).ok_or(Limit::Memory)?;
        filled.resize(length, 0u8);
        for (moved, old) in (1..).zip(&self.buckets) {
            if moved % STRIDE == 0 {
                may_go_on()?;
            }
            for &key in old.0.iter().take_while(|&&key| key != K::NONE) {
                let mut at = home(key, length) as usize;
                while usize::from(filled[at]) >= BUCKET {
                    at = (at + 1) & (length - 1);
                }
                buckets[at].0[usize::from(filled[at])] = key;
                filled[at] += 1;
            }
        }
        self.buckets = buckets;
        Ok(())
    }
}
