//! The parts of a board-game puzzle, and the checks that they fit together.

use crate::{BoardError, Cell, Direction, Size};

/// The longest side of a board.
pub const MAX_SIDE: u32 = 64;
/// The most robots on a board.
pub const MAX_ROBOTS: usize = 8;

/// The usual robots, in their order. Any other name is allowed too.
pub(crate) const COLOURS: [&str; MAX_ROBOTS] =
    ["red", "green", "blue", "yellow", "silver", "purple", "orange", "cyan"];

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
    pub(crate) fn name(&self) -> String {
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
        Setup { size, blocked, walls, barriers, robots, target, printed, must_turn: false }
    }

    pub(crate) fn check_size(size: Size) -> Result<(), BoardError> {
        match [size.rows, size.columns].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            true => Ok(()),
            false => Err(BoardError::new(
                format!("the board is {size}"),
                format!("use 1 to {MAX_SIDE} rows and columns"),
            )),
        }
    }

    /// Checks everything, and puts it in one order so that equal puzzles compare equal.
    pub(super) fn normalise(&mut self) -> Result<(), BoardError> {
        Setup::check_size(self.size)?;
        if !(1..=MAX_ROBOTS).contains(&self.robots.len()) {
            return Err(BoardError::new(
                format!("the board has {} robots", self.robots.len()),
                format!("use 1 to {MAX_ROBOTS}"),
            ));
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
        self.robots.sort_by_cached_key(|(name, _)| {
            (COLOURS.iter().position(|known| known == name).unwrap_or(MAX_ROBOTS), name.clone())
        });
        self.blocked.sort();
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
            return Err(BoardError::new(
                format!("unknown colour `{name}`"),
                format!("use a robot's name, or one of {}", COLOURS.join(", ")),
            ));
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
        self.walls.sort();
        self.walls.dedup();
        Ok(())
    }

    /// Every colour that the puzzle mentions, once each.
    pub(crate) fn names(&self) -> std::collections::BTreeSet<&str> {
        let targets = self.printed.iter().filter_map(|printed| printed.robot.as_deref());
        self.robots
            .iter()
            .map(|robot| &*robot.0)
            .chain(self.barriers.iter().map(|barrier| &*barrier.colour))
            .chain(targets)
            .collect()
    }

    fn check_places(&self) -> Result<(), BoardError> {
        let inside = |what: &str, cell: Cell| match self.size.contains(cell) {
            true => Ok(()),
            false => Err(BoardError::new(
                format!("{what} at {cell} is outside the {} board", self.size),
                "count the row, then the column, from 0",
            )
            .at(cell)),
        };
        let on_floor = |what: &str, cell: Cell| match self.blocked.binary_search(&cell) {
            Ok(_) => Err(BoardError::new(
                format!("{what} at {cell} is on a blocked cell"),
                "move it to a free cell",
            )
            .at(cell)),
            Err(_) => inside(what, cell),
        };
        self.blocked.iter().try_for_each(|&cell| inside("the blocked cell", cell))?;
        self.walls.iter().try_for_each(|wall| inside("the wall", wall.0))?;
        self.barriers.iter().try_for_each(|barrier| on_floor("the barrier", barrier.at))?;
        self.printed
            .iter()
            .chain([&self.target])
            .try_for_each(|target| on_floor("the target", target.at))?;
        self.robots
            .iter()
            .try_for_each(|(name, cell)| on_floor(&format!("the {name} robot"), *cell))?;
        let shared =
            self.barriers.windows(2).find(|pair| pair[0].at == pair[1].at).map(|pair| pair[0].at);
        shared.map_or(Ok(()), |at| {
            Err(BoardError::new(format!("two barriers lie on {at}"), "keep one").at(at))
        })
    }

    fn check_robots(&self) -> Result<(), BoardError> {
        for (i, (name, at)) in self.robots.iter().enumerate() {
            let fail = |message: String, fix| Err(BoardError::new(message, fix).at(*at));
            if self.robots[..i].iter().any(|other| other.0 == *name) {
                return fail(
                    format!("there are two {name} robots"),
                    "give each robot its own colour",
                );
            } else if let Some((other, _)) = self.robots[..i].iter().find(|other| other.1 == *at) {
                return fail(
                    format!("the {other} and {name} robots overlap at {at}"),
                    "give each robot its own cell",
                );
            } else if self.barriers.iter().any(|barrier| barrier.at == *at) {
                return fail(
                    format!("the {name} robot starts on the barrier at {at}"),
                    "move it to a free cell",
                );
            }
        }
        match &self.target.robot {
            Some(name) if !self.robots.iter().any(|robot| robot.0 == *name) => {
                Err(BoardError::new(
                    format!("the target is for the {name} robot, which is not on the board"),
                    "add that robot, or give the target another colour",
                )
                .at(self.target.at))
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
    let shown: String = name.escape_debug().take(40).collect();
    Err(BoardError::new(
        format!("`{shown}` cannot name a robot"),
        "use up to 24 letters, digits, `_` or `-`, and not `any`",
    ))
}
