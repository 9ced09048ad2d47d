//! Memory that a thread keeps between searches. On a small board, allocating costs more than searching.

use std::thread::LocalKey;

pub(crate) type Shelf<T> = std::cell::Cell<Option<T>>;

/// Lends `work` the value on `shelf`, as its last user left it.
#[inline(always)]
pub(crate) fn with_spare<T: Default, R>(
    shelf: &'static LocalKey<Shelf<T>>,
    work: impl FnOnce(&mut T) -> R,
) -> R {
    let mut spare = shelf.try_with(Shelf::take).ok().flatten().unwrap_or_default();
    let result = work(&mut spare);
    // A thread that is ending has no shelf, and needs none.
    let _ = shelf.try_with(|shelf| shelf.set(Some(spare)));
    result
}
