//! A checked puzzle, and its rules.

use super::lanes::Atlas;
use super::setup::{Barrier, MAX_ROBOTS, Setup, Target};
use crate::fault::BoardError;
use crate::geometry::{Cell, Direction, Move, Size};

/// A bit for each axis along which a robot has moved. Under no-rebound, the two bits above them
/// tell on which its last move ended.
pub(crate) type Axes = u8;
pub(crate) const BOTH_AXES: Axes = 3;

pub(super) fn axis_bit(direction: Direction) -> Axes {
    1 << direction.axis() as u8
}

pub(super) fn last_axis_bit(direction: Direction) -> Axes {
    axis_bit(direction) << 2
}

/// Whether no-rebound bars a robot that has moved along `axes` from leaving in `direction`.
pub(crate) fn is_rebound(axes: Axes, direction: Direction) -> bool {
    axes & last_axis_bit(direction) != 0
}

/// A checked board-game puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    setup: Box<Setup>,
    /// For each cell, a bit for each direction in which no robot can leave it.
    pub(super) closed: Vec<u8>,
    /// What each robot has done before this position, when it comes from the middle of a round.
    pub(crate) axes: [Axes; MAX_ROBOTS],
    pub(super) atlas: Atlas,
}

/// The way that one robot went.
pub(crate) struct Path {
    /// Its start, each cell at which it was deflected, and its end.
    pub(crate) corners: Vec<Cell>,
    axes: Axes,
}

impl Path {
    /// The robot's axes after this move, if they were `before`.
    pub(crate) fn axes_after(&self, before: Axes) -> Axes {
        before & BOTH_AXES | self.axes
    }

    /// Whether the robot did not leave its cell.
    pub(crate) fn is_empty(&self) -> bool {
        self.axes == 0
    }
}

impl Board {
    /// Checks `setup`.
    ///
    /// # Errors
    /// Something lies outside the board or on a blocked cell, robots overlap or stand on a barrier,
    /// the target's robot is missing, or [`MAX_SIDE`](super::MAX_SIDE) or [`MAX_ROBOTS`] is exceeded.
    pub fn new(mut setup: Setup) -> Result<Board, BoardError> {
        setup.normalise()?;
        let size = setup.size;
        let edges = |cell: Cell| {
            Direction::ALL
                .iter()
                .map(|&side| u8::from(!size.contains(cell.step(side))) << side as u8)
                .sum()
        };
        let mut closed: Vec<u8> = size.cells().map(edges).collect();
        let around_blocked =
            setup.blocked.iter().flat_map(|&cell| Direction::ALL.map(|side| (cell, side)));
        for (cell, side) in around_blocked
            .chain(setup.walls.iter().copied())
            .filter(|(cell, side)| size.contains(cell.step(*side)))
        {
            closed[size.index(cell)] |= 1 << side as u8;
            closed[size.index(cell.step(side))] |= 1 << side.opposite() as u8;
        }
        let (setup, atlas) = (Box::new(setup), Atlas::default());
        Ok(Board { setup, closed, axes: [0; MAX_ROBOTS], atlas })
    }

    /// The same position with another `target`. The two boards share the tables that depend on the
    /// walls alone, so solving both takes less than solving each apart.
    ///
    /// ```
    /// use ricochet_solver::multi::{Board, Setup, Target};
    /// use ricochet_solver::{Budget, Cell, Size};
    ///
    /// let corner = |row, column| Target { at: Cell::new(row, column), robot: None, shape: None };
    /// let mut setup = Setup::new(Size::new(3, 3), corner(0, 2));
    /// setup.robots = vec![("red".into(), Cell::new(0, 0))];
    /// let (board, budget) = (Board::new(setup)?, Budget::default());
    /// assert_eq!(board.solve(&budget).length(), Some(1));
    /// assert_eq!(board.with_target(corner(2, 2))?.solve(&budget).length(), Some(2));
    /// # Ok::<(), ricochet_solver::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// The target lies outside the board or on a blocked cell, or its robot is missing.
    pub fn with_target(&self, target: Target) -> Result<Board, BoardError> {
        let mut board = self.clone();
        board.setup.target = target;
        board.setup.normalise()?;
        Ok(board)
    }

    /// Its parts, in normal form: the usual colours first, and each wall once, below or right of its cell.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.setup.size
    }

    pub(crate) fn is_closed(&self, cell: Cell, side: Direction) -> bool {
        self.closed[self.size().index(cell)] >> side as u8 & 1 == 1
    }

    pub(crate) fn barrier(&self, cell: Cell) -> Option<&Barrier> {
        let barriers = &self.setup.barriers;
        barriers.binary_search_by_key(&cell, |barrier| barrier.at).ok().map(|at| &barriers[at])
    }

    /// Whether `robot` is one that the target accepts.
    pub(crate) fn may_finish(&self, robot: usize) -> bool {
        self.setup.target.robot.as_ref().is_none_or(|name| *name == self.setup.robots[robot].0)
    }

    /// Whether `robot` wins by resting on `cell` after moving along `axes`.
    pub(crate) fn wins(&self, robot: usize, cell: Cell, axes: Axes) -> bool {
        cell == self.setup.target.at
            && self.may_finish(robot)
            && (axes & BOTH_AXES == BOTH_AXES || !self.setup.must_turn)
    }

    /// The rules: how one of `robots` slides. `None` if it would end on a barrier or never end.
    pub(crate) fn play(
        &self,
        robots: &[Cell],
        Move { robot, mut direction }: Move,
    ) -> Option<Path> {
        let start = robots[usize::from(robot)];
        let (mut at, mut path) = (start, Path { corners: vec![start], axes: 0 });
        while !self.is_closed(at, direction)
            && (at.step(direction) == start || !robots.contains(&at.step(direction)))
        {
            at = at.step(direction);
            path.axes |= axis_bit(direction);
            if let Some(barrier) = self
                .barrier(at)
                .filter(|barrier| barrier.colour != self.setup.robots[usize::from(robot)].0)
            {
                // A barrier has two faces, so a longer path has begun to repeat itself.
                if path.corners.len() > 2 * self.setup.barriers.len() {
                    return None;
                }
                direction = barrier.deflect(direction);
                path.corners.push(at);
            }
        }
        path.corners.push(at);
        if self.setup.no_rebound && !path.is_empty() {
            path.axes |= last_axis_bit(direction);
        }
        self.barrier(at).is_none().then_some(path)
    }

    /// The same board with the robots on `cells`, having moved along `axes`.
    pub(crate) fn moved(&self, cells: &[Cell], axes: [Axes; MAX_ROBOTS]) -> Board {
        let mut board = Board { axes, ..self.clone() };
        board.setup.robots.iter_mut().zip(cells).for_each(|(robot, &cell)| robot.1 = cell);
        board
    }
}
