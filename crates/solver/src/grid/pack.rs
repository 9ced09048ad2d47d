//! Turns letters into bits, 32 at a time.

use super::simd::Cpu;

/// Writes a 0 to `bits` for each `.` of `row` and a 1 for each `wall`, and tells whether that was all.
/// Up to three bytes past the row's own are filled with ones.
#[inline(always)]
pub(super) fn pack(cpu: Cpu, row: &[u8], wall: u8, bits: &mut [u8]) -> bool {
    let (blocks, tail) = row.as_chunks::<32>();
    let (bits, last) = bits.as_chunks_mut::<4>().0[..=blocks.len()].split_at_mut(blocks.len());
    let mut known = !0;
    for (block, bits) in blocks.iter().zip(bits) {
        // Later rows usually follow in memory, even if each is a string of its own.
        cpu.prefetch(block.as_ptr().wrapping_add(2048));
        let open = cpu.equal(block, b'.');
        known &= open | cpu.equal(block, wall);
        *bits = (!open).to_le_bytes();
    }
    let [open, others] = if tail.is_empty() { [0; 2] } else { classify_tail(cpu, row, wall) };
    last[0] = (!open).to_le_bytes();
    known == !0 && others == 0
}

/// For the letters of `row` from `32 * block` on: a mask of the `.`, and one of all that are neither `.` nor `wall`.
#[inline(always)]
pub(super) fn classify(cpu: Cpu, row: &[u8], block: usize, wall: u8) -> [u32; 2] {
    match row.as_chunks().0.get(block) {
        Some(letters) => classify_block(cpu, letters, wall),
        None => classify_tail(cpu, row, wall),
    }
}

#[inline(always)]
fn classify_block(cpu: Cpu, letters: &[u8; 32], wall: u8) -> [u32; 2] {
    let open = cpu.equal(letters, b'.');
    [open, !(open | cpu.equal(letters, wall))]
}

/// [`classify`] for a row's last, partial block.
#[inline(always)]
fn classify_tail(cpu: Cpu, row: &[u8], wall: u8) -> [u32; 2] {
    match row.last_chunk() {
        Some(letters) => {
            let ([open, others], overlap) =
                (classify_block(cpu, letters, wall), 32 - row.len() % 32);
            [open >> overlap, others >> overlap]
        }
        None if row.len() >= 16 => classify_ends::<16>(cpu, row, wall),
        None if row.len() >= 8 => classify_ends::<8>(cpu, row, wall),
        None if row.len() >= 4 => classify_ends::<4>(cpu, row, wall),
        None if row.len() >= 2 => classify_ends::<2>(cpu, row, wall),
        None => classify_ends::<1>(cpu, row, wall),
    }
}

/// Covers a short row with its first and its last `N` letters, so that nothing is read beyond it.
#[inline(always)]
fn classify_ends<const N: usize>(cpu: Cpu, row: &[u8], wall: u8) -> [u32; 2] {
    let mut letters = [0; 32];
    letters[..N].copy_from_slice(&row[..N]);
    letters[N..2 * N].copy_from_slice(&row[row.len() - N..]);
    let [open, others] = classify_block(cpu, &letters, wall);
    let join = |mask: u32| mask & ((1 << N) - 1) | (mask >> N & ((1 << N) - 1)) << (row.len() - N);
    [join(open), join(others)]
}
