//! One sort for every list that is on no hot path. The standard one is compiled anew for each
//! caller, which came to a twentieth of what the static site's visitors download.

use std::cmp::Ordering;

/// As [`slice::sort_by_key`].
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let mut sources = sorted_places(items.len(), &|a, b| key(&items[a]).cmp(&key(&items[b])));
    // Each cycle of the permutation is followed once.
    for first in 0..items.len() {
        let mut at = first;
        while let source = std::mem::replace(&mut sources[at], at)
            && source != first
            && source != at
        {
            items.swap(at, source);
            at = source;
        }
    }
}

#[inline(never)]
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|&a, &b| compare(a, b));
    places
}

#[test]
fn is_the_standard_stable_sort() {
    let mut random = ricochet_reference::Random(1);
    for count in 0..200 {
        let mut ours = Vec::from_iter((0..count).map(|at| (random.below(1 + count / 2), at)));
        let mut standard = ours.clone();
        sort_by_key(&mut ours, |item| item.0);
        standard.sort_by_key(|item| item.0);
        assert_eq!(ours, standard);
    }
}
