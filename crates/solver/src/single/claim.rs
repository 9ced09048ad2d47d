//! The search's inner loop. It checks each entry once, in place of three bounds checks.
#![allow(unsafe_code)]

use crate::grid::Plane;
use crate::grid::simd::dispatch;

/// Marks the run of each of `entries` with the bit `SIDE`, which is 1 or 2. For each run that lacked
/// it, writes to `out` what `describe` makes of its first and last index. Returns how many numbers
/// those are, or else an entry whose run has the other bit.
#[inline(always)]
pub(super) fn claim<const SIDE: u32>(
    plane: &Plane,
    marks: &mut [u8],
    entries: &[u32],
    out: &mut [u32],
    describe: impl Fn(u32, u32) -> [u32; 2],
) -> Result<usize, u32> {
    let (bytes, end) = (plane.bytes(), plane.end());
    assert!(
        end >= 8
            && bytes.len() >= end / 8 + 16
            && marks.len() >= end / 8
            && out.len() >= 2 * entries.len()
    );
    dispatch(
        #[inline(always)]
        move |_| {
            let (last_cell, mut written) = (end as u32 - 2, 0);
            for &index in entries {
                assert!(index <= last_cell);
                // SAFETY: `index < end`, and 16 bytes follow `end / 8`, as asserted.
                let window = unsafe { &*bytes.as_ptr().add(index as usize / 8).cast() };
                let (first, last) = plane.run_in(window, index);
                // Half the entries are in runs already seen, at random. Writing all of them and
                // keeping the new ones avoids a branch that no processor could predict.
                let [a, b] = describe(first, last);
                // SAFETY: `written` grows by at most 2 an entry, for which `out` has room, as asserted.
                unsafe {
                    (*out.get_unchecked_mut(written), *out.get_unchecked_mut(written + 1)) = (a, b)
                };
                // SAFETY: a plane begins with a guard of ones, so `first` lies in `0..=index + 1`,
                // which is below `end`; `marks` has `end / 8` bytes, as asserted.
                let mark = unsafe { marks.get_unchecked_mut(first as usize / 8) };
                let before = u32::from(*mark) >> (first & 6);
                *mark |= (SIDE << (first & 6)) as u8;
                if before & (3 - SIDE) != 0 {
                    return Err(index);
                }
                written += ((!before & SIDE) * (2 / SIDE)) as usize;
            }
            Ok(written)
        },
    )
}
