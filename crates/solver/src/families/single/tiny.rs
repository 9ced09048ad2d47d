//! A board of up to 8×8, as the judge's samples are, in one word with a byte for each row.
//!
//! All cells that a number of moves can reach slide at once. That finds the length in a fraction of
//! the time that it takes to set up the search over runs, but finds no route.

use super::board::Board;
use crate::geometry::Cell;
use crate::grid::Plane;
use crate::grid::simd::Cpu;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

impl Board {
    /// The board whose rows are the first lines of `text`, if they are so short that it holds them
    /// all and a blank line. Each letter's places are then one word, and no branch depends on a cell.
    #[inline(always)]
    pub(crate) fn from_short_text(cpu: Cpu, text: &[u8; 64]) -> Option<Board> {
        let halves = text.as_chunks::<32>().0;
        let places = |letter| {
            u64::from(cpu.equal(&halves[0], letter))
                | u64::from(cpu.equal(&halves[1], letter)) << 32
        };
        let ends = places(b'\n');
        let (width, last) = (ends.trailing_zeros(), (ends & ends >> 1).trailing_zeros());
        if !(2..=8).contains(&width) || last == width || last == 64 {
            return None;
        }
        let within = (2 << last) - 1;
        let [start, goal, floor] =
            [places(b'R') & within, places(b'G') & within, places(b'.') & within];
        let (open, mut obstacles) = (start | goal | floor, Plane::new(width));
        let (row, mut wanted) = ((1 << width) - 1, 0);
        for first in (0..=last.saturating_sub(width)).step_by(width as usize + 1) {
            obstacles.room()[0] ^= (open >> first & row) as u8;
            obstacles.lines += 1;
            wanted |= 1 << (first + width);
        }
        let is_sound = ends & within == wanted && (ends | open | places(b'D')) & within == within;
        let cell = |bit: u64| Cell::new(bit.ilog2() / (width + 1), bit.ilog2() % (width + 1));
        (is_sound && start.is_power_of_two() && goal.is_power_of_two()).then(|| Board {
            obstacles,
            start: cell(start),
            goal: cell(goal),
        })
    }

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

#[test]
fn short_text_is_read_as_its_rows_are_or_left_alone() {
    crate::grid::simd::on_each_path(|| {
        let (mut random, mut taken) = (ricochet_reference::Random(1), 0);
        for _ in 0..5000 {
            let (rows, columns) = (random.between(1, 9), random.between(2, 9));
            let mut text =
                (random.single(rows, columns, 20).join("\n") + "\n\nR.D\nG").into_bytes();
            text.resize(128, b'.');
            text[random.below(128)] = b".DRG#\n\r r"[random.below(9)];
            let text = text.first_chunk().unwrap();
            if let Some(board) =
                crate::grid::simd::dispatch(|cpu| Board::from_short_text(cpu, text))
            {
                let rows = text.split(|&it| it == b'\n').take_while(|row| !row.is_empty());
                assert_eq!(Board::from_rows(rows), Ok(board));
                taken += 1;
            }
        }
        assert!(taken > 2000, "{taken}");
    });
}
