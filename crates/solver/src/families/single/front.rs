//! One half of the search: the runs reached from the start, or those that lead to the goal.

use std::ops::Range;

use crate::geometry::{Axis, Cell};
use crate::grid::Plane;
use crate::search::Stop;

/// The most entries that are expanded, or added as room, between two looks at the budget.
const STRIDE: usize = 1 << 11;
/// The parent of a run through the start or the goal.
const SEED: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Forward,
    Backward,
}

/// A board's rows or its columns, in which each cell has an index that grows along its line.
pub(super) trait Lines: Copy {
    /// Whether rows and columns are the same value, so that one loop can serve both.
    const ARE_ALIKE: bool;

    fn index(self, axis: Axis, cell: Cell) -> u32;

    fn cell(self, axis: Axis, index: u32) -> Cell;

    /// Which way the line of `index` lies, given that it is in the lines for `axis`.
    fn axis(self, axis: Axis, index: u32) -> Axis;

    /// The same cell's index in the other lines.
    fn turn(self, index: u32) -> u32;

    /// The first index of the run that holds `index`.
    fn first(self, index: u32) -> u32;

    /// Its last index, which stands for the run.
    fn last(self, index: u32) -> u32;

    /// As [`Plane::crosswise_stops`].
    fn crosswise_stops(self, index: u32) -> u64;

    /// Marks `run` for `side`. Tells whether that is new, or `None` if the other side has marked it.
    fn mark(self, run: u32, side: Side) -> Option<bool>;
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    run: u32,
    /// The place in the queue of the run from which it was found.
    parent: u32,
}

/// Why a layer was not finished.
pub(super) enum Break {
    /// The other side has this run, of these lines.
    Met(Axis, Entry),
    Stopped(Stop),
}

/// Is asked before a queue grows to so many bytes.
pub(super) type Check<'a> = &'a dyn Fn(usize) -> Result<(), Stop>;

/// A breadth-first search over runs.
pub(super) struct Front<'a, L> {
    /// The rows, then the columns.
    lines: [L; 2],
    seed: Cell,
    /// Beyond the last layer, this is spare room.
    queue: &'a mut Vec<Entry>,
    /// The last layer is two segments: runs along `axis`, then runs along the other.
    bounds: [usize; 3],
    axis: Axis,
}

impl<'a, L: Lines> Front<'a, L> {
    #[inline(always)]
    pub(super) fn new(lines: [L; 2], seed: Cell, queue: &'a mut Vec<Entry>) -> Self {
        Front { lines, seed, queue, bounds: [0; 3], axis: Axis::Horizontal }
    }

    #[inline(always)]
    fn lines(&self, axis: Axis) -> L {
        self.lines[if L::ARE_ALIKE { 0 } else { axis as usize }]
    }

    /// The runs in all its layers.
    #[inline(always)]
    pub(super) fn runs(&self) -> usize {
        self.bounds[2]
    }

    /// The runs in the last layer.
    #[inline(always)]
    pub(super) fn width(&self) -> usize {
        self.bounds[2] - self.bounds[0]
    }

    #[inline(always)]
    pub(super) fn memory(&self) -> usize {
        size_of_val(&self.queue[..])
    }

    #[inline(always)]
    fn segments(&self) -> [(Axis, Range<usize>); 2] {
        let [start, middle, end] = self.bounds;
        let middle = if L::ARE_ALIKE { end } else { middle };
        [(self.axis, start..middle), (self.axis.other(), middle..end)]
    }

    /// Both ends of each run in the last layer.
    pub(super) fn ends(&self) -> impl Iterator<Item = Cell> {
        self.segments().into_iter().flat_map(|(axis, segment)| {
            let lines = self.lines(axis);
            let ends = self.queue[segment].iter().flat_map(move |it| [lines.first(it.run), it.run]);
            ends.map(move |index| lines.cell(axis, index))
        })
    }

    /// Makes the first layer: the runs through the start, or those that end on the goal.
    #[inline(always)]
    pub(super) fn begin(&mut self, side: Side, check: Check<'_>) -> Result<(), Break> {
        self.make_room(2, check)?;
        let mut tail = 0;
        for axis in [Axis::Horizontal, Axis::Vertical] {
            let lines = self.lines(axis);
            let index = lines.index(axis, self.seed);
            if side == Side::Forward || index == lines.first(index) || index == lines.last(index) {
                let is_new = claim(lines, side, index, SEED, &mut self.queue[tail]);
                tail += is_new.ok_or(Break::Met(axis, self.queue[tail]))?;
            }
            self.bounds[1 + axis as usize] = tail;
        }
        Ok(())
    }

    /// Makes the next layer.
    #[inline(always)]
    pub(super) fn advance(&mut self, side: Side, check: Check<'_>) -> Result<(), Break> {
        let mut bounds = [self.bounds[2]; 3];
        for (number, (axis, segment)) in self.segments().into_iter().enumerate() {
            let (mut head, mut tail) = (segment.start, bounds[number]);
            while head < segment.end {
                let parents = head..segment.end.min(head + STRIDE);
                head = parents.end;
                tail = match side {
                    Side::Forward => self.slide_forward(axis, parents, tail, check)?,
                    Side::Backward => self.slide_backward(axis, parents, tail, check)?,
                };
            }
            bounds[number + 1] = tail;
        }
        (self.bounds, self.axis) = (bounds, self.axis.other());
        Ok(())
    }

    #[inline(always)]
    fn make_room(&mut self, length: usize, check: Check<'_>) -> Result<(), Break> {
        #[cold]
        fn grow(queue: &mut Vec<Entry>, length: usize, check: Check<'_>) -> Result<(), Stop> {
            let length = length + length.min(STRIDE);
            if length > STRIDE {
                check(length * size_of::<Entry>())?;
            }
            queue.resize(length, Entry::default());
            Ok(())
        }
        match length > self.queue.len() {
            true => grow(self.queue, length, check).map_err(Break::Stopped),
            false => Ok(()),
        }
    }

    /// Queues the new runs that cross `parents` at their ends, and returns the new tail.
    #[inline(always)]
    fn slide_forward(
        &mut self,
        axis: Axis,
        parents: Range<usize>,
        tail: usize,
        check: Check<'_>,
    ) -> Result<usize, Break> {
        self.make_room(tail + 2 * parents.len(), check)?;
        let (along, across) = (self.lines(axis), self.lines(axis.other()));
        let (queued, room) = self.queue.split_at_mut(tail);
        let mut count = 0;
        for (parent, &Entry { run, .. }) in (parents.start as u32..).zip(&queued[parents]) {
            for end in [run, along.first(run)] {
                let place = &mut room[count];
                let is_new = claim(across, Side::Forward, along.turn(end), parent, place);
                count += is_new.ok_or(Break::Met(axis.other(), *place))?;
            }
        }
        Ok(tail + count)
    }

    /// Queues the new runs that end on a cell of `parents`, and returns the new tail.
    #[inline(always)]
    fn slide_backward(
        &mut self,
        axis: Axis,
        parents: Range<usize>,
        mut tail: usize,
        check: Check<'_>,
    ) -> Result<usize, Break> {
        const ROOM: usize = Plane::WINDOW as usize;
        let (along, across) = (self.lines(axis), self.lines(axis.other()));
        // The cells wait in the queue, so that one loop can claim them all.
        let (first_cell, mut end) = (tail, tail);
        for parent in parents {
            let run = self.queue[parent].run;
            let mut index = along.first(run);
            while index <= run {
                self.make_room(end + ROOM, check)?;
                let length = (run + 1 - index).min(Plane::WINDOW);
                let mut stops = along.crosswise_stops(index) & !(!0 << length);
                let room = self.queue[end..][..ROOM].as_chunks_mut::<4>().0;
                end += stops.count_ones() as usize;
                // Four at a time, spare ones included, so that this loop seldom repeats.
                for four in room {
                    for entry in four {
                        *entry =
                            Entry { run: index + stops.trailing_zeros(), parent: parent as u32 };
                        stops &= stops.wrapping_sub(1);
                    }
                    if stops == 0 {
                        break;
                    }
                }
                index += Plane::WINDOW;
            }
        }
        let queue = &mut self.queue[..end];
        for at in first_cell..end {
            let (Entry { run: cell, parent }, place) = (queue[at], &mut queue[tail]);
            let is_new = claim(across, Side::Backward, along.turn(cell), parent, place);
            tail += is_new.ok_or(Break::Met(axis.other(), *place))?;
        }
        Ok(tail)
    }

    /// This side's entry for the run in which the other side met it.
    #[inline(always)]
    pub(super) fn find(&self, axis: Axis, Entry { run, .. }: Entry) -> Entry {
        let segments = self.segments();
        let segment = segments[usize::from(!L::ARE_ALIKE && axis != self.axis)].1.clone();
        let entry = self.queue[segment].iter().find(|entry| entry.run == run);
        *entry.expect("an earlier layer would have been met earlier")
    }

    /// Adds to `stops` the cells on which the robot turns between `entry` and the seed, then the seed.
    #[inline(always)]
    pub(super) fn trace(&self, axis: Axis, mut entry: Entry, stops: &mut Vec<Cell>) {
        let mut axis = self.lines(axis).axis(axis, entry.run);
        let mut cell = self.lines(axis).cell(axis, entry.run);
        while entry.parent != SEED {
            (entry, axis) = (self.queue[entry.parent as usize], axis.other());
            let end = self.lines(axis).cell(axis, entry.run);
            match axis {
                Axis::Horizontal => cell.row = end.row,
                Axis::Vertical => cell.column = end.column,
            }
            stops.push(cell);
        }
        stops.push(self.seed);
    }
}

/// Marks the run through `index` and writes it to `place`. Counts 1 if it is new, else 0, unless the
/// other side has it.
///
/// Half the runs are known already, at random. Writing all of them and keeping the new ones avoids a
/// branch that no processor could predict.
#[inline(always)]
fn claim(
    lines: impl Lines,
    side: Side,
    index: u32,
    parent: u32,
    place: &mut Entry,
) -> Option<usize> {
    let run = lines.last(index);
    let is_new = lines.mark(run, side);
    *place = Entry { run, parent };
    is_new.map(usize::from)
}
