//! Large tables on huge pages, where the system has them.
#![allow(unsafe_code)]

/// An empty vector with room for `capacity` items, or `None` if the system has no such memory.
pub(crate) fn with_capacity<T>(capacity: usize) -> Option<Vec<T>> {
    let mut items: Vec<T> = Vec::new();
    items.try_reserve_exact(capacity).ok()?;
    advise(&mut items);
    Some(items)
}

/// Asks for huge pages under the part of `items` that has not been written yet. Each spares 511 page faults.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables, clippy::ptr_arg))]
pub(crate) fn advise<T>(items: &mut Vec<T>) {
    #[cfg(target_os = "linux")]
    {
        const HUGE: usize = 2 << 20;
        let start = items.as_mut_ptr().cast::<u8>();
        let skipped = start.addr().wrapping_neg() % HUGE;
        let length = (items.capacity() * size_of::<T>()).saturating_sub(skipped) / HUGE * HUGE;
        if length > 0 {
            // SAFETY: the range lies inside the vector's allocation, and this advice changes no
            // contents. If it is refused, the pages are merely small.
            unsafe {
                libc::madvise(start.wrapping_add(skipped).cast(), length, libc::MADV_HUGEPAGE)
            };
        }
    }
}
