//! Positions in a compact form, and quick moves between them under every rule.

use super::board::{Axes, BOTH_AXES, Board, axis_bit, is_rebound, last_axis_bit};
use super::setup::MAX_ROBOTS;
use crate::geometry::{Direction, Move};

/// Each robot's *code*: from the top, 2 bits for its last axis, 12 for its cell and 2 for the axes
/// that it has used. Used axes that cannot matter count as both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Packed(pub(super) [u16; MAX_ROBOTS]);

impl Packed {
    pub(crate) fn cell(&self, robot: usize) -> u16 {
        cell_of(self.0[robot])
    }

    pub(super) fn pack(cell: u16, axes: Axes) -> u16 {
        u16::from(axes >> 2) << 14 | cell << 2 | u16::from(axes & BOTH_AXES)
    }
}

/// The bits of a code other than its last axis.
pub(super) const PLACE: u16 = 0x3fff;

#[inline(always)]
pub(super) fn cell_of(code: u16) -> u16 {
    (code & PLACE) >> 2
}

pub(super) fn axes_of(code: u16) -> Axes {
    (code >> 14 << 2) as Axes | code as Axes & BOTH_AXES
}

impl std::hash::Hash for Packed {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write_u128(self.0.iter().fold(0, |all, &robot| all << 16 | u128::from(robot)));
    }
}

/// A board's slides, looked up rather than walked.
pub(crate) struct Motion<'a> {
    pub(super) board: &'a Board,
    pub(super) robots: usize,
    /// For each cell and direction, the cells to the next wall or barrier.
    pub(super) reach: Vec<[u8; 4]>,
    /// For each cell and direction, a number that grows by one with each step that way.
    pub(super) rank: Vec<[u16; 4]>,
    /// What a step in each direction adds to a cell's number.
    pub(super) steps: [u16; 4],
    /// For each cell, its barrier's number and the robots that it deflects, a bit each.
    barriers: Vec<Option<(u16, u8)>>,
    /// For each robot, its *barrier class*: the first robot that the barriers treat alike.
    pub(super) barrier_classes: [usize; MAX_ROBOTS],
    /// For each robot, the first one that can stand in for it.
    kinds: [usize; MAX_ROBOTS],
    win: Win,
}

/// What ends play.
struct Win {
    /// The packed form of a robot that has won.
    packed: u16,
    /// The robots that may, a bit each.
    robots: u8,
}

impl<'a> Motion<'a> {
    pub(crate) fn new(board: &'a Board) -> Motion<'a> {
        let (setup, size) = (board.setup(), board.size());
        let robots = setup.robots.len();
        let mask = |test: &dyn Fn(usize) -> bool| {
            (0..robots).map(|robot| u8::from(test(robot)) << robot).sum()
        };
        let mut barriers = vec![None; size.area() as usize];
        for (number, barrier) in (0..).zip(&setup.barriers) {
            barriers[size.index(barrier.at)] =
                Some((number, mask(&|robot| setup.robots[robot].0 != barrier.colour)));
        }
        let width = size.columns as u16;
        let steps = [width.wrapping_neg(), width, u16::MAX, 1];
        let mut reach = vec![[0; 4]; barriers.len()];
        for direction in Direction::ALL {
            let side = direction as usize;
            for i in 0..reach.len() {
                let cell = if direction.is_forward() { reach.len() - 1 - i } else { i };
                if board.closed[cell] >> side & 1 == 0 {
                    let next = usize::from((cell as u16).wrapping_add(steps[side]));
                    reach[cell][side] =
                        1 + if barriers[next].is_some() { 0 } else { reach[next][side] };
                }
            }
        }
        let rank = size.cells().map(|cell| {
            let (down, right) =
                ((cell.column * size.rows + cell.row) as u16, size.index(cell) as u16);
            [!down, down, !right, right]
        });
        let is_unique = |robot: usize| {
            setup.barriers.iter().any(|barrier| barrier.colour == setup.robots[robot].0)
        };
        let first_alike = |are_alike: &dyn Fn(usize, usize) -> bool| {
            std::array::from_fn(|robot| {
                (0..robot).find(|&other| robot < robots && are_alike(other, robot)).unwrap_or(robot)
            })
        };
        let barrier_classes: [usize; MAX_ROBOTS] =
            first_alike(&|a, b| !is_unique(a) && !is_unique(b));
        let kinds = first_alike(&|a, b| {
            barrier_classes[a] == barrier_classes[b] && board.may_finish(a) == board.may_finish(b)
        });
        let win = Win {
            packed: Packed::pack(size.index(setup.target.at) as u16, BOTH_AXES),
            robots: mask(&|robot| board.may_finish(robot)),
        };
        Motion {
            board,
            robots,
            reach,
            rank: rank.collect(),
            steps,
            barriers,
            barrier_classes,
            kinds,
            win,
        }
    }

    pub(crate) fn start(&self) -> Packed {
        let setup = self.board.setup();
        let mut position = Packed([0; MAX_ROBOTS]);
        for (robot, &(_, cell)) in setup.robots.iter().enumerate() {
            let is_excused = !setup.must_turn || !self.may_finish(robot);
            let axes = self.board.axes[robot] | if is_excused { BOTH_AXES } else { 0 };
            position.0[robot] = Packed::pack(setup.size.index(cell) as u16, axes);
        }
        position
    }

    pub(super) fn may_finish(&self, robot: usize) -> bool {
        self.win.robots >> robot & 1 == 1
    }

    pub(super) fn target(&self) -> u16 {
        cell_of(self.win.packed)
    }

    #[inline]
    pub(super) fn has_barrier(&self, cell: u16) -> bool {
        self.barriers[usize::from(cell)].is_some()
    }

    /// The cell beside `cell`, unless a wall is between them.
    #[inline]
    pub(super) fn next(&self, cell: u16, side: Direction) -> Option<u16> {
        let side = side as usize;
        (self.reach[usize::from(cell)][side] > 0).then(|| cell.wrapping_add(self.steps[side]))
    }

    /// Calls `each` with the cells without a barrier that `robot` passes if only a wall stops it,
    /// and its used axes and direction there. In a ring, the last is `from` itself. Barriers turn a
    /// robot the same way in reverse, so these are also the cells from which it can come.
    #[inline]
    pub(super) fn walk(
        &self,
        robot: usize,
        from: u16,
        first: Direction,
        mut each: impl FnMut(u16, Axes, Direction),
    ) {
        let (mut at, mut direction, mut axes) = (from, first, 0);
        loop {
            let (length, step) =
                (self.reach[usize::from(at)][direction as usize], self.steps[direction as usize]);
            axes |= axis_bit(direction);
            let end = at.wrapping_add(u16::from(length).wrapping_mul(step));
            let barrier = self.barriers[usize::from(end)].filter(|_| length > 0);
            for _ in u8::from(barrier.is_some())..length {
                at = at.wrapping_add(step);
                each(at, axes, direction);
                if at == from && direction == first {
                    return;
                }
            }
            let Some((number, deflected)) = barrier else { return };
            at = end;
            if deflected >> robot & 1 == 1 {
                direction = self.board.setup().barriers[usize::from(number)].deflect(direction);
            }
        }
    }

    pub(crate) fn is_won(&self, position: &Packed) -> bool {
        (0..self.robots)
            .any(|robot| position.0[robot] & PLACE == self.win.packed && self.may_finish(robot))
    }

    /// Calls `each` with every legal move that changes `from`, and its result.
    #[inline]
    pub(crate) fn moves(&self, from: &Packed, mut each: impl FnMut(Move, Packed)) {
        for robot in 0..self.robots {
            for direction in Direction::ALL {
                if let Some(packed) = self.slide(&from.0[..self.robots], robot, robot, direction) {
                    let mut to = *from;
                    to.0[robot] = packed;
                    each(Move { robot: robot as u8, direction }, to);
                }
            }
        }
    }

    /// The new code of `robot`, which has `codes[slot]`, unless the move is illegal or changes nothing.
    #[inline]
    pub(super) fn slide(
        &self,
        codes: &[u16],
        slot: usize,
        robot: usize,
        mut direction: Direction,
    ) -> Option<u16> {
        let (mut at, before) = (cell_of(codes[slot]), axes_of(codes[slot]));
        if is_rebound(before, direction) {
            return None;
        }
        let (setup, mut axes) = (self.board.setup(), 0);
        // Each barrier can be entered from four sides, so a slide with more legs never ends.
        for _ in 0..=4 * setup.barriers.len() {
            let side = direction as usize;
            let rank = |cell: u16| self.rank[usize::from(cell)][side];
            let gap =
                |other: usize| rank(cell_of(codes[other])).wrapping_sub(rank(at)).wrapping_sub(1);
            let others = (0..codes.len()).filter(|&other| other != slot);
            let length = others.map(gap).fold(self.reach[usize::from(at)][side].into(), u16::min);
            if length == 0 {
                return None;
            }
            at = at.wrapping_add(length.wrapping_mul(self.steps[side]));
            axes |= axis_bit(direction);
            match self.barriers[usize::from(at)] {
                None => {
                    let last = if setup.no_rebound { last_axis_bit(direction) } else { 0 };
                    let code = Packed::pack(at, before & BOTH_AXES | axes | last);
                    return (code != codes[slot]).then_some(code);
                }
                Some((number, deflected)) if deflected >> robot & 1 == 1 => {
                    direction = setup.barriers[usize::from(number)].deflect(direction)
                }
                Some(_) => {}
            }
        }
        None
    }

    /// `position` with robots that can stand in for each other in order. That changes no distance to a win.
    #[inline]
    pub(crate) fn canonical(&self, mut position: Packed) -> Packed {
        for a in 0..self.robots {
            for b in (a + 1..self.robots).filter(|&b| self.kinds[a] == self.kinds[b]) {
                let (x, y) = (position.0[a], position.0[b]);
                (position.0[a], position.0[b]) = (x.min(y), x.max(y));
            }
        }
        position
    }
}
