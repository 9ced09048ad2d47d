//! Where a slide ends, along either axis, in constant time.

use super::{Cell, Direction, Plane};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    pub(crate) const BOTH: [Axis; 2] = [Axis::Vertical, Axis::Horizontal];

    #[inline(always)]
    pub(crate) fn other(self) -> Axis {
        Axis::BOTH[self as usize]
    }

    #[inline(always)]
    pub(crate) fn direction(self, forward: bool) -> Direction {
        Direction::ALL[2 * self.other() as usize + usize::from(forward)]
    }
}

/// A board by rows and by columns. A maximal stretch of floor in either is a *run*.
pub(crate) struct Slides<'a> {
    rows: &'a Plane,
    columns: Plane,
}

impl<'a> Slides<'a> {
    pub(crate) fn new(rows: &'a Plane) -> Slides<'a> {
        Slides { rows, columns: rows.transposed() }
    }

    #[inline(always)]
    pub(crate) fn plane(&self, axis: Axis) -> &Plane {
        match axis {
            Axis::Horizontal => self.rows,
            Axis::Vertical => &self.columns,
        }
    }

    /// The index of `cell` in the plane of `axis`.
    #[inline(always)]
    pub(crate) fn index(&self, axis: Axis, cell: Cell) -> u32 {
        match axis {
            Axis::Horizontal => self.rows.index(cell.row, cell.column),
            Axis::Vertical => self.columns.index(cell.column, cell.row),
        }
    }

    /// The inverse of [`Slides::index`].
    #[inline(always)]
    pub(crate) fn cell(&self, axis: Axis, index: u32) -> Cell {
        let (line, position) = self.plane(axis).split(index);
        match axis {
            Axis::Horizontal => Cell::new(line, position),
            Axis::Vertical => Cell::new(position, line),
        }
    }

    /// Turns an index in the plane of `axis` into the same cell's index in the other plane.
    #[inline(always)]
    pub(crate) fn turn(&self, axis: Axis, index: u32) -> u32 {
        let (line, position) = self.plane(axis).split(index);
        self.plane(axis.other()).index(position, line)
    }

    /// The first and the last index of the run that holds `index`.
    #[inline(always)]
    pub(crate) fn run(&self, axis: Axis, index: u32) -> (u32, u32) {
        self.plane(axis).run(index)
    }

    /// Where a lone piece on `cell` stops.
    #[inline]
    pub(crate) fn stop(&self, cell: Cell, direction: Direction) -> Cell {
        let axis = direction.axis();
        let (first, last) = self.run(axis, self.index(axis, cell));
        self.cell(axis, if direction.is_forward() { last } else { first })
    }
}
