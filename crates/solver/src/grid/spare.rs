//! Vectors that a thread keeps between searches. On a small board, allocating costs more than searching.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::thread::LocalKey;

/// The most bytes in a vector that is worth keeping.
const LARGEST: usize = 1 << 16;

pub(crate) type Shelf<T> = RefCell<Vec<Vec<T>>>;

/// A vector that returns to its shelf when dropped. It comes with whatever was last left in it.
pub(crate) struct Spare<T: 'static> {
    items: Vec<T>,
    shelf: &'static LocalKey<Shelf<T>>,
}

impl<T> Spare<T> {
    #[inline]
    pub(crate) fn take(shelf: &'static LocalKey<Shelf<T>>) -> Spare<T> {
        Spare {
            items: shelf
                .try_with(|shelf| shelf.borrow_mut().pop())
                .ok()
                .flatten()
                .unwrap_or_default(),
            shelf,
        }
    }

    #[inline]
    pub(crate) fn take_empty(shelf: &'static LocalKey<Shelf<T>>) -> Spare<T> {
        let mut spare = Spare::take(shelf);
        spare.clear();
        spare
    }
}

impl<T> Drop for Spare<T> {
    #[inline]
    fn drop(&mut self) {
        if self.items.capacity() * size_of::<T>() <= LARGEST {
            // A thread that is ending has no shelf, and needs none.
            let _ = self
                .shelf
                .try_with(|shelf| shelf.borrow_mut().push(std::mem::take(&mut self.items)));
        }
    }
}

impl<T> Deref for Spare<T> {
    type Target = Vec<T>;
    #[inline(always)]
    fn deref(&self) -> &Vec<T> {
        &self.items
    }
}

impl<T> DerefMut for Spare<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.items
    }
}
