//! A board of any size and shape, as [`Lines`].

use std::cell::Cell as Shared;

use super::front::{Lines, Side};
use crate::geometry::{Axis, Cell, Size};
use crate::grid::{Plane, Slides, floor_after, floor_before, pages};

pub(super) struct Large<'a> {
    slides: Slides<'a>,
    /// For each run, a bit for each side. Runs end at least two cells apart, so these sit at the
    /// run's last index, rounded down to even: the rows' plane, then the columns'.
    marks: Vec<u8>,
}

impl<'a> Large<'a> {
    /// The bytes of the marks and of the transposed board.
    pub(super) fn memory(size: Size) -> usize {
        size.area() as usize / 2
    }

    pub(super) fn new(rows: &'a Plane) -> Large<'a> {
        let slides = Slides::new(rows);
        // Fresh pages are zero already, and cost nothing until the search gets to them.
        let mut marks = vec![0; Axis::BOTH.map(|axis| slides.plane(axis).end() / 8).iter().sum()];
        pages::advise(&mut marks);
        Large { slides, marks }
    }

    #[inline(always)]
    pub(super) fn lines(&mut self) -> [View<'_>; 2] {
        let marks = Shared::from_mut(&mut self.marks[..]).as_slice_of_cells();
        let (rows, columns) = marks.split_at(self.slides.plane(Axis::Horizontal).end() / 8);
        [(Axis::Horizontal, rows), (Axis::Vertical, columns)].map(|(axis, marks)| {
            let (plane, across) = (self.slides.plane(axis), self.slides.plane(axis.other()).shift);
            View { plane, bytes: plane.bytes(), marks, shift: plane.shift, across }
        })
    }
}

/// A plane, with copies of the fields that the inner loop should keep in registers.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    plane: &'a Plane,
    bytes: &'a [u8],
    marks: &'a [Shared<u8>],
    shift: u32,
    /// The other plane's shift.
    across: u32,
}

impl Lines for View<'_> {
    const ARE_ALIKE: bool = false;

    #[inline(always)]
    fn index(self, axis: Axis, cell: Cell) -> u32 {
        self.plane.index_of(axis, cell)
    }

    #[inline(always)]
    fn cell(self, axis: Axis, index: u32) -> Cell {
        self.plane.cell(axis, index)
    }

    #[inline(always)]
    fn axis(self, axis: Axis, _: u32) -> Axis {
        axis
    }

    #[inline(always)]
    fn turn(self, index: u32) -> u32 {
        (index & !(!0 << self.shift)) << self.across | index >> self.shift
    }

    #[inline(always)]
    fn first(self, index: u32) -> u32 {
        match floor_before(self.bytes, index) {
            Some(floor) => index + 1 - floor,
            None => self.plane.long_run(index).0,
        }
    }

    #[inline(always)]
    fn last(self, index: u32) -> u32 {
        match floor_after(self.bytes, index) {
            Some(floor) => index + floor - 1,
            None => self.plane.long_run(index).1,
        }
    }

    #[inline(always)]
    fn crosswise_stops(self, index: u32) -> u64 {
        self.plane.crosswise_stops(index)
    }

    #[inline(always)]
    fn mark(self, run: u32, side: Side) -> Option<bool> {
        let (marks, ours) = (&self.marks[run as usize / 8], 1 << side as u32);
        let before = u32::from(marks.get()) >> (run & 6);
        marks.set(marks.get() | (ours << (run & 6)) as u8);
        (before & (3 - ours) == 0).then_some(before & ours == 0)
    }
}
