//! A board of up to 8×8, as the judge's samples are, in one word with a byte for each row.
//!
//! All cells that a number of moves can reach slide at once. That finds the length in a fraction of
//! the time that it takes to set up the search over runs, but finds no route.

use super::board::Board;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

impl Board {
    /// The fewest moves or -1, if the board is small enough for this to beat [`Board::solve`].
    #[doc(hidden)]
    pub fn quick_answer(&self) -> Option<i64> {
        let (plane, size) = (&self.obstacles, self.size());
        if size.rows.max(size.columns) > 8 {
            return None;
        }
        let (bytes, stride) = (plane.lines(), plane.stride());
        let rows = (0..size.rows as usize).map(|row| u64::from(!bytes[row * stride]) << (8 * row));
        let floor: u64 = rows.sum();
        let [start, goal] = [self.start, self.goal].map(|at| 1u64 << (8 * at.row + at.column));
        let (mut front, mut seen, mut length) = (start, start, 0);
        while front != 0 && front & goal == 0 {
            let stops = slide(front, floor, u64::unbounded_shl, u64::unbounded_shr, 8)
                | slide(front, floor, u64::unbounded_shr, u64::unbounded_shl, 8)
                | slide(front, floor & !FIRST_COLUMN, u64::unbounded_shl, u64::unbounded_shr, 1)
                | slide(
                    front,
                    floor & !(FIRST_COLUMN << 7),
                    u64::unbounded_shr,
                    u64::unbounded_shl,
                    1,
                );
            (front, seen, length) = (stops & !seen, seen | stops, length + 1);
        }
        Some(if front == 0 { -1 } else { length })
    }
}

/// Where robots on `cells` stop if they go `ahead` by `step` bits for as long as they enter `open` cells.
#[inline(always)]
fn slide(
    mut cells: u64,
    open: u64,
    ahead: impl Fn(u64, u32) -> u64,
    back: impl Fn(u64, u32) -> u64,
    step: u32,
) -> u64 {
    // Each round doubles the distance, and keeps the cells to which that whole way is open.
    let mut way = open;
    for distance in [step, 2 * step, 4 * step] {
        cells |= way & ahead(cells, distance);
        way &= ahead(way, distance);
    }
    cells & !back(open, step)
}
