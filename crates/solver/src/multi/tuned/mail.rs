//! Helper moves on their way to the shards that own their results.

use super::set::Set;
use super::store::owner;
use super::tables::Helpers;

/// Helpers, and the number of an entry or of a set.
pub(super) type Key = (Helpers, u32);

/// A list to which an item can be added or not without a branch, which could not be predicted.
#[derive(Default)]
pub(super) struct Keys {
    /// Beyond `count`, this is spare room.
    items: Vec<Key>,
    count: usize,
}

impl Keys {
    #[inline(always)]
    pub(super) fn reserve(&mut self, more: usize) {
        if self.count + more > self.items.len() {
            self.items.resize(self.count + more + 256, Key::default());
        }
    }

    #[inline(always)]
    pub(super) fn push_if(&mut self, is_wanted: bool, item: Key) {
        self.items[self.count] = item;
        self.count += usize::from(is_wanted);
    }

    pub(super) fn len(&self) -> usize {
        self.count
    }

    pub(super) fn clear(&mut self) {
        self.count = 0;
    }

    pub(super) fn as_slice(&self) -> &[Key] {
        &self.items[..self.count]
    }
}

/// The results of one batch.
pub(super) struct Outbox {
    pub(super) sets: Vec<Set>,
    /// Helpers, and which of `sets` arrives with them.
    pub(super) letters: Keys,
    /// With several shards: the letters again, by owner, and where each owner's end.
    sorted: Vec<Key>,
    ends: Vec<usize>,
}

impl Outbox {
    pub(super) fn new(shards: usize) -> Outbox {
        Outbox {
            sets: Vec::new(),
            letters: Keys::default(),
            sorted: Vec::new(),
            ends: vec![0; shards],
        }
    }

    pub(super) fn sort(&mut self) {
        let (letters, shards) = (self.letters.as_slice(), self.ends.len());
        if shards == 1 {
            return;
        }
        self.sorted.resize(self.sorted.len().max(letters.len()), Key::default());
        let (sorted, ends) = (&mut self.sorted[..], &mut self.ends[..]);
        if shards == 2 {
            // Filling from both ends takes one pass, and keeps both counts in registers.
            let (mut front, mut back) = (0, letters.len());
            for &letter in letters {
                let is_second = owner(letter.0, 2);
                back -= is_second;
                sorted[std::hint::select_unpredictable(is_second == 1, back, front)] = letter;
                front += 1 - is_second;
            }
            return ends.copy_from_slice(&[front, letters.len()]);
        }
        ends.fill(0);
        letters.iter().for_each(|letter| ends[owner(letter.0, shards)] += 1);
        ends.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        for &letter in letters {
            let end = &mut ends[owner(letter.0, shards)];
            sorted[*end] = letter;
            *end += 1;
        }
    }

    pub(super) fn mail(&self, shard: usize) -> &[Key] {
        match self.ends[..=shard] {
            _ if self.ends.len() == 1 => self.letters.as_slice(),
            [.., start, end] => &self.sorted[start..end],
            _ => &self.sorted[..self.ends[0]],
        }
    }
}
