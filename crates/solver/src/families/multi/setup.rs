//! The parts of a board-game puzzle, and the checks that they fit together.

use crate::fault::{BoardError, ErrorKind, Part};
use crate::geometry::{Cell, Direction, Size};

/// The side of the largest square board. One with no more cells may have a side of up to 100.
pub const MAX_SIDE: u32 = 64;
/// The longest side of a narrow board, as in DriftingDroids.
const LONGEST_SIDE: u32 = 100;
/// The most robots on a board.
pub const MAX_ROBOTS: usize = 8;

/// The usual robots, in their order. Any other name is allowed too.
pub(crate) const COLOURS: [&str; MAX_ROBOTS] =
    ["red", "green", "blue", "yellow", "silver", "purple", "orange", "cyan"];

/// A cell that no board has, for a target that is still to be chosen.
pub(crate) const NOWHERE: Cell = Cell::new(u32::MAX, u32::MAX);

/// A puzzle that has not been checked yet. [`Board::new`](super::Board::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rows and columns. The border is a wall.
    pub size: Size,
    /// Cells that no robot can enter.
    pub blocked: Vec<Cell>,
    /// Walls, each on one side of a cell. They block both ways.
    pub walls: Vec<(Cell, Direction)>,
    /// Diagonal barriers.
    pub barriers: Vec<Barrier>,
    /// Each robot's name, such as `red`, and its cell.
    pub robots: Vec<(String, Cell)>,
    /// The target of this round.
    pub target: Target,
    /// The targets printed on the board, from which a later round may pick.
    pub printed: Vec<Target>,
    /// Whether the finishing robot must have moved along both axes.
    pub must_turn: bool,
    /// Whether no robot may move along the axis on which its own previous move ended.
    pub no_rebound: bool,
}

/// A cell on which a robot must come to rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// The cell.
    pub at: Cell,
    /// The name of the robot, or `None` for any.
    pub robot: Option<String>,
    /// The symbol printed there, if any.
    pub shape: Option<Shape>,
}

/// The symbol of a printed target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A circle.
    Circle,
    /// A square.
    Square,
    /// A triangle.
    Triangle,
    /// A hexagon.
    Hexagon,
    /// The spiral that accepts any robot.
    Vortex,
}

impl Shape {
    pub(crate) const ALL: [Shape; 5] =
        [Shape::Circle, Shape::Square, Shape::Triangle, Shape::Hexagon, Shape::Vortex];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["circle", "square", "triangle", "hexagon", "vortex"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Shape> {
        Shape::ALL.into_iter().find(|shape| shape.name().eq_ignore_ascii_case(name))
    }
}

/// A mirror across a cell. The robot of its colour passes through, and others turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Barrier {
    /// The cell.
    pub at: Cell,
    /// Whether it lies like `/` rather than `\`.
    pub rises: bool,
    /// The name of the robot that passes through.
    pub colour: String,
}

impl Barrier {
    pub(crate) fn deflect(&self, direction: Direction) -> Direction {
        direction.axis().other().direction(direction.is_forward() != self.rises)
    }
}

impl Target {
    /// `red circle`, `vortex`, `red` or `any`.
    pub fn name(&self) -> String {
        match (&self.robot, self.shape) {
            (None, Some(Shape::Vortex)) => "vortex".into(),
            (robot, Some(shape)) => {
                format!("{} {}", robot.as_deref().unwrap_or("any"), shape.name())
            }
            (robot, None) => robot.as_deref().unwrap_or("any").into(),
        }
    }
}

impl Setup {
    /// An empty board with a target and, as yet, no robots.
    pub fn new(size: Size, target: Target) -> Setup {
        let (blocked, walls, barriers, robots, printed) = Default::default();
        Setup {
            size,
            blocked,
            walls,
            barriers,
            robots,
            target,
            printed,
            must_turn: false,
            no_rebound: false,
        }
    }

    /// An empty board whose target is [`NOWHERE`].
    pub(crate) fn blank(size: Size) -> Setup {
        Setup::new(size, Target { at: NOWHERE, robot: None, shape: None })
    }

    pub(crate) fn check_size(size: Size) -> Result<(), BoardError> {
        let (square, longest) = (MAX_SIDE, LONGEST_SIDE);
        let has_sides = [size.rows, size.columns].iter().all(|side| (1..=longest).contains(side));
        match has_sides && size.area() <= u64::from(square * square) {
            true => Ok(()),
            false => Err(ErrorKind::BoardSize { size, square, longest }.into()),
        }
    }

    /// Checks everything, and puts it in one order so that equal puzzles compare equal.
    pub(super) fn normalise(&mut self) -> Result<(), BoardError> {
        Setup::check_size(self.size)?;
        if !(1..=MAX_ROBOTS).contains(&self.robots.len()) {
            return Err(ErrorKind::RobotCount { count: self.robots.len(), most: MAX_ROBOTS }.into());
        }
        let targets = self
            .printed
            .iter_mut()
            .chain([&mut self.target])
            .filter_map(|target| target.robot.as_mut());
        let robots = self.robots.iter_mut().map(|robot| &mut robot.0);
        targets
            .chain(robots)
            .chain(self.barriers.iter_mut().map(|barrier| &mut barrier.colour))
            .try_for_each(normalise_name)?;
        self.robots.sort_by_key(|(name, _)| {
            (COLOURS.iter().position(|known| known == name).unwrap_or(MAX_ROBOTS), name.clone())
        });
        self.blocked.sort_unstable();
        self.blocked.dedup();
        self.barriers.sort_by_key(|barrier| barrier.at);
        self.barriers.dedup();
        self.printed.retain(|printed| {
            printed.shape.is_some()
                && self.barriers.binary_search_by_key(&printed.at, |barrier| barrier.at).is_err()
        });
        self.printed
            .iter_mut()
            .filter(|printed| printed.robot.is_none())
            .for_each(|printed| printed.shape = Some(Shape::Vortex));
        self.printed.sort_by_key(|printed| printed.at);
        self.printed.dedup_by_key(|printed| printed.at);
        self.check_places()?;
        self.check_robots()?;
        let is_known = |name: &&str| {
            COLOURS.contains(name) || self.robots.iter().any(|robot| robot.0 == *name)
        };
        if let Some(name) = self.names().into_iter().find(|name| !is_known(name)) {
            return Err(ErrorKind::UnknownColour { name: name.into(), known: &COLOURS }.into());
        }

        let printed = self
            .printed
            .iter()
            .find(|printed| (printed.at, &printed.robot) == (self.target.at, &self.target.robot));
        self.target.shape = printed.and_then(|printed| printed.shape);
        for (cell, side) in self.walls.iter_mut().filter(|wall| !wall.1.is_forward()) {
            (*cell, *side) = (cell.step(*side), side.opposite());
        }
        let is_floor =
            |cell: Cell| self.size.contains(cell) && self.blocked.binary_search(&cell).is_err();
        self.walls.retain(|&(cell, side)| is_floor(cell) && is_floor(cell.step(side)));
        self.walls.sort_unstable();
        self.walls.dedup();
        Ok(())
    }

    /// Every colour that the puzzle mentions, once each.
    pub(crate) fn names(&self) -> Vec<&str> {
        let targets = self.printed.iter().filter_map(|printed| printed.robot.as_deref());
        let robots = self.robots.iter().map(|robot| &*robot.0);
        let barriers = self.barriers.iter().map(|barrier| &*barrier.colour);
        let mut names = Vec::from_iter(robots.chain(barriers).chain(targets));
        names.sort_unstable();
        names.dedup();
        names
    }

    fn check_places(&self) -> Result<(), BoardError> {
        let inside = |part: Part, cell: Cell| match self.size.contains(cell) {
            true => Ok(()),
            false => Err(ErrorKind::OutsideBoard { part, cell, size: self.size }.at(cell)),
        };
        let on_floor = |part: Part, cell: Cell| match self.blocked.binary_search(&cell) {
            Ok(_) => Err(ErrorKind::OnBlockedCell { part, cell }.at(cell)),
            Err(_) => inside(part, cell),
        };
        self.blocked.iter().try_for_each(|&cell| inside(Part::BlockedCell, cell))?;
        self.walls.iter().try_for_each(|wall| inside(Part::Wall, wall.0))?;
        self.barriers.iter().try_for_each(|barrier| on_floor(Part::Barrier, barrier.at))?;
        self.printed
            .iter()
            .chain([&self.target])
            .try_for_each(|target| on_floor(Part::Target, target.at))?;
        self.robots
            .iter()
            .try_for_each(|(name, cell)| on_floor(Part::NamedRobot(name.clone()), *cell))?;
        let shared =
            self.barriers.windows(2).find(|pair| pair[0].at == pair[1].at).map(|pair| pair[0].at);
        shared.map_or(Ok(()), |cell| Err(ErrorKind::SecondBarrier { cell }.at(cell)))
    }

    fn check_robots(&self) -> Result<(), BoardError> {
        for (i, &(ref name, cell)) in self.robots.iter().enumerate() {
            let fault = if self.robots[..i].iter().any(|other| other.0 == *name) {
                ErrorKind::SecondRobot { name: name.clone() }
            } else if let Some((other, _)) = self.robots[..i].iter().find(|other| other.1 == cell) {
                ErrorKind::RobotsOverlap { first: other.clone(), second: name.clone(), cell }
            } else if self.barriers.iter().any(|barrier| barrier.at == cell) {
                ErrorKind::RobotOnBarrier { name: name.clone(), cell }
            } else {
                continue;
            };
            return Err(fault.at(cell));
        }
        match &self.target.robot {
            Some(name) if !self.robots.iter().any(|robot| robot.0 == *name) => {
                Err(ErrorKind::MissingFinisher { name: name.clone() }.at(self.target.at))
            }
            _ => Ok(()),
        }
    }
}

/// Names stand in moves (`red:U`) and in pictures, so they are kept to one plain word.
fn normalise_name(name: &mut String) -> Result<(), BoardError> {
    *name = name.to_lowercase();
    if (1..=24).contains(&name.chars().count())
        && name != "any"
        && name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
    {
        return Ok(());
    }
    Err(ErrorKind::BadName { name: name.clone() }.into())
}
