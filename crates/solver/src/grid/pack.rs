//! Turns letters into bits, 32 at a time.

use super::plane::Plane;
use super::simd::Cpu;

/// How far past the end of a line [`pack_lines`] may have to see to take it: a block and a CRLF.
pub(crate) const LOOKAHEAD: usize = 32 + 2;

/// Rows of `width` letters to be written `stride` bytes apart.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) width: usize,
    pub(super) stride: usize,
    /// The floor and the wall.
    pub(super) letters: [u8; 2],
}

/// What [`pack_rows`] did.
pub(super) struct Packed<T> {
    pub(super) rows: u32,
    /// `None` if the room ran out; else the row that was refused, if the rows did not.
    pub(super) stop: Option<Option<T>>,
}

/// Writes rows to `room` for as long as they have the right width and hold only floor and walls.
#[inline(always)]
pub(super) fn pack_rows<T: AsRef<[u8]>>(
    cpu: Cpu,
    layout: Layout,
    rows: &mut impl Iterator<Item = T>,
    room: &mut [u8],
) -> Packed<T> {
    // Up to the judges' sizes, a known number of blocks halves the instructions for a row.
    match layout.width / 32 {
        0 => pack_rows_of(cpu, 0, layout, rows, room),
        1 => pack_rows_of(cpu, 1, layout, rows, room),
        2 => pack_rows_of(cpu, 2, layout, rows, room),
        3 => pack_rows_of(cpu, 3, layout, rows, room),
        blocks => pack_rows_of(cpu, blocks, layout, rows, room),
    }
}

#[inline(always)]
fn pack_rows_of<T: AsRef<[u8]>>(
    cpu: Cpu,
    blocks: usize,
    layout: Layout,
    rows: &mut impl Iterator<Item = T>,
    mut room: &mut [u8],
) -> Packed<T> {
    let mut packed = Packed { rows: 0, stop: None };
    while room.len() >= layout.stride + Plane::SPILL {
        match rows.next() {
            Some(row)
                if row.as_ref().len() == layout.width
                    && pack(cpu, blocks, row.as_ref(), layout.letters, room) =>
            {
                packed.rows += 1;
                room = &mut room[layout.stride..];
            }
            other => return Packed { stop: Some(other), ..packed },
        }
    }
    packed
}

/// Like [`pack_rows`], for the lines of `text`, which it moves past them. Also returns `None` if the
/// room ran out, or else whether the next line was packed, but holds other letters.
#[inline(always)]
pub(super) fn pack_lines(
    cpu: Cpu,
    layout: Layout,
    ending: &[u8],
    text: &mut &[u8],
    room: &mut [u8],
) -> (u32, Option<bool>) {
    match layout.width / 32 {
        0 => pack_lines_of(cpu, 0, layout, ending, text, room),
        3 => pack_lines_of(cpu, 3, layout, ending, text, room),
        blocks => pack_lines_of(cpu, blocks, layout, ending, text, room),
    }
}

/// The text goes on after a row, so its last block is read whole and masked.
#[inline(always)]
fn pack_lines_of(
    cpu: Cpu,
    blocks: usize,
    Layout { width, stride, letters }: Layout,
    ending: &[u8],
    text: &mut &[u8],
    mut room: &mut [u8],
) -> (u32, Option<bool>) {
    let (mut rows, tail, last) = (0, (1u32 << (width % 32)) - 1, ending.len() - 1);
    while room.len() >= stride + Plane::SPILL {
        let Some(line) = text.get(..32 * blocks + LOOKAHEAD) else { return (rows, Some(false)) };
        let end = 32 * blocks + width % 32;
        if line[end] != ending[0] || line[end + last % 2] != ending[last] {
            return (rows, Some(false));
        }
        let (row, bits, mut others) = (line.as_chunks().0, room.as_chunks_mut().0, 0);
        let bits = &mut bits[..=blocks];
        for block in 0..blocks + 1 {
            let mask = if block == blocks { tail } else { !0 };
            let [open, rest] = classify_block(cpu, &row[block], letters);
            (bits[block], others) = ((!(open & mask)).to_le_bytes(), others | rest & mask);
        }
        if others != 0 {
            return (rows, Some(true));
        }
        (rows, room, *text) = (rows + 1, &mut room[stride..], &text[end + 1 + last % 2..]);
    }
    (rows, None)
}

/// Writes a 0 to `bits` for each floor cell of `row`, which has so many whole `blocks`, and a 1 for all else.
/// Tells whether all else is the wall. Up to three bytes past the row's own are filled with ones.
#[inline(always)]
pub(super) fn pack(cpu: Cpu, blocks: usize, row: &[u8], plain: [u8; 2], bits: &mut [u8]) -> bool {
    let (letters, bits) =
        (&row.as_chunks::<32>().0[..blocks], &mut bits.as_chunks_mut::<4>().0[..=blocks]);
    let mut others = 0;
    for block in 0..blocks {
        // Later rows usually follow in memory, even if each is a string of its own.
        cpu.prefetch(letters[block].as_ptr().wrapping_add(4096));
        let [open, rest] = classify_block(cpu, &letters[block], plain);
        (bits[block], others) = ((!open).to_le_bytes(), others | rest);
    }
    let [open, rest] =
        if row.len().is_multiple_of(32) { [0; 2] } else { classify_tail(cpu, row, plain) };
    bits[blocks] = (!open).to_le_bytes();
    others | rest == 0
}

/// For the letters of `row` from `32 * block` on: a mask of the floor, and one of all that is neither floor nor wall.
#[inline(always)]
pub(super) fn classify(cpu: Cpu, row: &[u8], block: usize, plain: [u8; 2]) -> [u32; 2] {
    match row.as_chunks().0.get(block) {
        Some(letters) => classify_block(cpu, letters, plain),
        None => classify_tail(cpu, row, plain),
    }
}

#[inline(always)]
fn classify_block(cpu: Cpu, letters: &[u8; 32], plain: [u8; 2]) -> [u32; 2] {
    let open = cpu.equal(letters, plain[0]);
    [open, !(open | cpu.equal(letters, plain[1]))]
}

/// [`classify`] for a row's last, partial block.
#[inline(always)]
fn classify_tail(cpu: Cpu, row: &[u8], plain: [u8; 2]) -> [u32; 2] {
    match row.last_chunk() {
        Some(letters) => {
            let ([open, others], overlap) =
                (classify_block(cpu, letters, plain), 32 - row.len() % 32);
            [open >> overlap, others >> overlap]
        }
        None if row.len() >= 16 => classify_ends::<16>(cpu, row, plain),
        None if row.len() >= 8 => classify_ends::<8>(cpu, row, plain),
        None if row.len() >= 4 => classify_ends::<4>(cpu, row, plain),
        None if row.len() >= 2 => classify_ends::<2>(cpu, row, plain),
        None => classify_ends::<1>(cpu, row, plain),
    }
}

/// Covers a short row with its first and its last `N` letters, so that nothing is read beyond it.
#[inline(always)]
fn classify_ends<const N: usize>(cpu: Cpu, row: &[u8], plain: [u8; 2]) -> [u32; 2] {
    let mut letters = [0; 32];
    letters[..N].copy_from_slice(&row[..N]);
    letters[N..2 * N].copy_from_slice(&row[row.len() - N..]);
    let [open, others] = classify_block(cpu, &letters, plain);
    let join = |mask: u32| mask & ((1 << N) - 1) | (mask >> N & ((1 << N) - 1)) << (row.len() - N);
    [join(open), join(others)]
}
