//! The search's inner loop. With one bounds check in place of three, a whole solve measured a tenth faster.
#![allow(unsafe_code)]

use crate::grid::Plane;
use crate::grid::simd::dispatch;

/// Marks the run of each of `entries` with the bit `SIDE`, which is 1 or 2. For each run that lacked
/// it, writes to `out` what `describe` makes of the entry and its reach. Returns how many numbers
/// those are, or else an entry whose run has the other bit.
#[inline(always)]
pub(super) fn claim<const SIDE: u32>(
    plane: &Plane,
    marks: &mut [u8],
    entries: &[u32],
    out: &mut [u32],
    describe: impl Fn(u32, u32, u32) -> [u32; 2],
) -> Result<usize, u32> {
    let (bytes, end) = (plane.bytes(), plane.end());
    assert!(
        bytes.len() >= end / 8 + 16 && marks.len() >= end / 8 && out.len() >= 2 * entries.len()
    );
    dispatch(
        #[inline(always)]
        move |_| {
            let mut written = 0;
            // Takes an entry below `end`, and its reach. Tells whether its run has the other bit.
            let mut visit = |index: u32, (before, after): (u32, u32)| {
                // Half the entries are in runs already seen, at random. Writing all of them and
                // keeping the new ones avoids a branch that no processor could predict.
                let ([a, b], first) = (describe(index, before, after), index - before);
                // SAFETY: `written` grows by at most 2 an entry, for which `out` has room, as asserted.
                unsafe {
                    (*out.get_unchecked_mut(written), *out.get_unchecked_mut(written + 1)) = (a, b)
                };
                // SAFETY: a plane begins with a guard of ones, so `first` lies in `0..=index`,
                // which is below `end`; `marks` has `end / 8` bytes, as asserted.
                let mark = unsafe { marks.get_unchecked_mut(first as usize / 8) };
                let sides = u32::from(*mark) >> (first & 6);
                *mark |= (SIDE << (first & 6)) as u8;
                written += ((!sides & SIDE) * (2 / SIDE)) as usize;
                sides & (3 - SIDE) != 0
            };
            let mut entries = entries.iter();
            loop {
                // Long runs are dealt with outside, since a call in here would cost this loop its registers.
                let long = loop {
                    let Some(&index) = entries.next() else { return Ok(written) };
                    assert!((index as usize) < end);
                    // SAFETY: `index < end`, and 16 bytes follow `end / 8`, as asserted.
                    let window = unsafe { &*bytes.as_ptr().add(index as usize / 8).cast() };
                    match Plane::short_reach(window, index) {
                        Some(reach) if visit(index, reach) => return Err(index),
                        Some(_) => {}
                        None => break index,
                    }
                };
                if visit(long, plane.long_reach(long)) {
                    return Err(long);
                }
            }
        },
    )
}
