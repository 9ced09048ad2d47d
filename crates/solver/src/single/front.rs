//! One half of the search: the runs reached from the start, or those that lead to the goal.

use std::ops::Range;

use super::claim::claim;
use crate::grid::{Axis, Plane, Shelf, Slides, Spare, pages};
use crate::{Budget, Cell, Size, Stop};

/// Entries between two looks at the budget.
const STRIDE: usize = 1 << 13;

thread_local! {
    static MARKS: Shelf<u8> = const { Shelf::new(Vec::new()) };
    static QUEUES: Shelf<u32> = const { Shelf::new(Vec::new()) };
    static BOUNDS: Shelf<u32> = const { Shelf::new(Vec::new()) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    /// An entry is a cell from which the robot is about to slide along its run.
    Forward = 1,
    /// An entry is the end of its run to which the robot must slide.
    Backward = 2,
}

/// For each run, a bit for each side that has expanded it. Runs begin at least two cells apart, so
/// they sit at the run's first index, rounded down to even: the rows' plane, then the columns'.
pub(super) struct Marks(Spare<u8>);

impl Marks {
    /// The bytes of the marks and of the transposed board.
    pub(super) fn memory(size: Size) -> usize {
        size.area() as usize / 2
    }

    pub(super) fn new(slides: &Slides<'_>) -> Marks {
        let length = Axis::BOTH.map(|axis| slides.plane(axis).end() / 8).iter().sum();
        let mut marks = Spare::take_empty(&MARKS);
        match length <= marks.capacity() {
            true => marks.resize(length, 0),
            // Fresh pages are zero already, and cost nothing until the search gets to them.
            false => *marks = vec![0; length],
        }
        pages::advise(&mut marks);
        Marks(marks)
    }

    #[inline(always)]
    fn of(&mut self, slides: &Slides<'_>, axis: Axis) -> &mut [u8] {
        &mut self.0[axis as usize * slides.plane(Axis::Horizontal).end() / 8..]
    }

    /// Whether the run through `cell` is marked.
    pub(super) fn has(&mut self, slides: &Slides<'_>, axis: Axis, cell: Cell) -> bool {
        let (first, _) = slides.run(axis, slides.index(axis, cell));
        self.of(slides, axis)[first as usize / 8] >> (first & 6) & 3 != 0
    }
}

/// A queue that is kept whole, so that the route can be read back from it with no parents stored.
///
/// A layer is two segments, one for each axis, and each segment writes the next but one:
///
/// ```text
/// H0 V0  V1 H1  H2 V2  V3 H3    (H2: cells two moves away, as indices in the rows' plane)
/// ```
pub(super) struct Front<'a> {
    slides: &'a Slides<'a>,
    side: Side,
    /// Beyond the last segment, this is spare room.
    queue: Spare<u32>,
    /// Where each segment begins, and where the last one ends.
    bounds: Spare<u32>,
    /// The last segment that has been expanded, even in part.
    expanded: usize,
    next_check: usize,
}

fn axis_of(segment: usize) -> Axis {
    if segment.div_ceil(2).is_multiple_of(2) { Axis::Horizontal } else { Axis::Vertical }
}

impl<'a> Front<'a> {
    #[inline]
    pub(super) fn new(slides: &'a Slides<'a>, side: Side, seed: Cell) -> Front<'a> {
        let (queue, bounds) = (Spare::take(&QUEUES), Spare::take_empty(&BOUNDS));
        let mut front = Front { slides, side, queue, bounds, expanded: 0, next_check: STRIDE };
        let (mut tail, cells) = (0, slides.plane(Axis::Horizontal).end());
        // Room for what a random board needs, so that the queue seldom moves. It costs nothing until it is used.
        if cells >= 1 << 23
            && let Some(queue) = pages::with_capacity((cells / 4).min(1 << 24))
        {
            *front.queue = queue;
        }
        front.make_room(2);
        front.bounds.push(0);
        for axis in [Axis::Horizontal, Axis::Vertical] {
            let index = slides.index(axis, seed);
            front.queue[tail] = index;
            tail += usize::from(
                side == Side::Forward || <[u32; 2]>::from(slides.run(axis, index)).contains(&index),
            );
            front.bounds.push(tail as u32);
        }
        front
    }

    #[inline(always)]
    fn segment(&self, segment: usize) -> Range<usize> {
        self.bounds[segment] as usize..self.bounds[segment + 1] as usize
    }

    /// The entries in the layer that is next to be expanded.
    #[inline(always)]
    pub(super) fn width(&self) -> usize {
        (self.bounds[self.bounds.len() - 1] - self.bounds[self.bounds.len() - 3]) as usize
    }

    #[inline(always)]
    pub(super) fn memory(&self) -> usize {
        4 * (self.bounds[self.bounds.len() - 1] as usize + self.bounds.len())
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let cells = move |segment| {
            self.queue[self.segment(segment)]
                .iter()
                .map(move |&index| self.slides.cell(axis_of(segment), index))
        };
        (0..self.bounds.len() - 1).flat_map(cells)
    }

    /// Expands one layer, unless it meets the other side: then returns an index in the shared run.
    /// The rest of the search holds `held` bytes.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        marks: &mut Marks,
        budget: &Budget<'_>,
        at_least: u32,
        held: usize,
    ) -> Result<Option<(Axis, u32)>, Stop> {
        for _ in 0..2 {
            self.expanded = self.bounds.len() - 3;
            let (axis, Range { start: mut head, end }) =
                (axis_of(self.expanded), self.segment(self.expanded));
            let mut tail = self.bounds[self.expanded + 2] as usize;
            while head < end {
                if head >= self.next_check {
                    self.next_check = head + STRIDE;
                    budget.check(at_least, held + self.memory())?;
                }
                let entries = head..end.min(head + STRIDE);
                head = entries.end;
                let result = match self.side {
                    Side::Forward => self.slide_forward(marks, axis, entries, tail),
                    Side::Backward => self.slide_backward(marks, axis, entries, tail),
                };
                match result {
                    Ok(longer) => tail = longer,
                    Err(index) => return Ok(Some((axis, index))),
                }
            }
            self.bounds.push(tail as u32);
        }
        Ok(None)
    }

    #[inline(always)]
    fn make_room(&mut self, length: usize) {
        if length > self.queue.len() {
            std::hint::cold_path();
            self.queue.resize(length + 256, 0);
        }
    }

    /// Queues both ends of each new run among `entries`, and returns the new tail.
    #[inline(always)]
    fn slide_forward(
        &mut self,
        marks: &mut Marks,
        axis: Axis,
        entries: Range<usize>,
        tail: usize,
    ) -> Result<usize, u32> {
        self.make_room(tail + 2 * entries.len());
        let (plane, across) = (self.slides.plane(axis), self.slides.plane(axis.other()).shift);
        let (queued, room) = self.queue.split_at_mut(tail);
        let (shift, mask) = (plane.shift, !(!0 << plane.shift));
        let turn = move |first: u32, last: u32| {
            let turned = (first & mask) << across | first >> shift;
            [turned, turned + ((last - first) << across)]
        };
        let marks = marks.of(self.slides, axis);
        Ok(tail + claim::<{ Side::Forward as u32 }>(plane, marks, &queued[entries], room, turn)?)
    }

    /// Queues each cell of each new run among `entries` on which a slide along the other axis ends.
    #[inline(always)]
    fn slide_backward(
        &mut self,
        marks: &mut Marks,
        axis: Axis,
        entries: Range<usize>,
        mut tail: usize,
    ) -> Result<usize, u32> {
        let (slides, plane) = (self.slides, self.slides.plane(axis));
        let (shift, across) = (plane.shift, slides.plane(axis.other()).shift);
        let mut runs = [0; 64];
        for start in entries.clone().step_by(runs.len() / 2) {
            let batch = &self.queue[start..entries.end.min(start + runs.len() / 2)];
            let extent = |first, last| [first, last + 1 - first];
            let count = claim::<{ Side::Backward as u32 }>(
                plane,
                marks.of(slides, axis),
                batch,
                &mut runs,
                extent,
            )?;
            let runs = runs[..count].as_chunks::<2>().0;
            for &[mut index, mut length] in runs {
                loop {
                    self.make_room(tail + Plane::WINDOW as usize + 4);
                    let room: &mut [u32; Plane::WINDOW as usize + 4] =
                        self.queue[tail..].first_chunk_mut().expect("there is room");
                    let mut stops =
                        plane.crosswise_stops(index) & !(!0 << length.min(Plane::WINDOW));
                    let turned = (index & !(!0 << shift)) << across | index >> shift;
                    tail += stops.count_ones() as usize;
                    // Four at a time, spare ones included, so that this loop seldom repeats.
                    for four in room.as_chunks_mut::<4>().0 {
                        for entry in four {
                            *entry = turned.wrapping_add(stops.trailing_zeros() << across);
                            stops &= stops.wrapping_sub(1);
                        }
                        if stops == 0 {
                            break;
                        }
                    }
                    if length <= Plane::WINDOW {
                        break;
                    }
                    (index, length) = (index + Plane::WINDOW, length - Plane::WINDOW);
                }
            }
        }
        Ok(tail)
    }

    /// Adds to `stops` the entries that lead from the run of `index`, in the latest layer, to the seed.
    /// The first entry of a segment that lies in a run is the one that expanded it.
    #[inline(always)]
    pub(super) fn trace(&self, mut axis: Axis, mut index: u32, stops: &mut Vec<Cell>) {
        let latest = if axis_of(self.expanded) == axis { self.expanded } else { self.expanded ^ 1 };
        for segment in (0..=latest).rev().step_by(2) {
            let (entries, (first, last)) =
                (&self.queue[self.segment(segment)], self.slides.run(axis, index));
            let is_in_run = |index: &u32| index.wrapping_sub(first) <= last - first;
            // Whole chunks are tested without branching, which the compiler turns into vector code.
            let misses =
                |chunk: &&[u32; 16]| !chunk.iter().fold(false, |hit, index| hit | is_in_run(index));
            let skipped = 16 * entries.as_chunks().0.iter().take_while(misses).count();
            let entry = entries[skipped..]
                .iter()
                .copied()
                .find(is_in_run)
                .expect("this segment expanded the run");
            stops.push(self.slides.cell(axis, entry));
            (axis, index) = (axis.other(), self.slides.turn(axis, entry));
        }
    }
}
