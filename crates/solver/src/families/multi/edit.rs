//! Changes to a board-game puzzle.

use std::collections::HashSet;

use super::{Barrier, Board, Setup, Target, tiles};
use crate::family::Editor;
use crate::family::edit::{Edit, Side, corners, nearest};
use crate::fault::{BoardError, ErrorKind};
use crate::geometry::{Cell, Direction, Size};

/// The robots that come with the physical game.
const BOXED_ROBOTS: [&str; 4] = ["red", "green", "blue", "yellow"];

fn is_floor(setup: &Setup, cell: Cell) -> bool {
    !setup.blocked.contains(&cell) && setup.barriers.iter().all(|barrier| barrier.at != cell)
}

fn has_robot(setup: &Setup, cell: Cell) -> bool {
    setup.robots.iter().any(|robot| robot.1 == cell)
}

/// Whether a robot that may finish on `target` is on the board.
fn is_playable(setup: &Setup, target: &Target) -> bool {
    target.robot.as_ref().is_none_or(|name| setup.robots.iter().any(|robot| robot.0 == *name))
}

impl Board {
    /// The printed targets that a robot on the board may finish on.
    #[doc(hidden)]
    pub fn playable_targets(&self) -> impl Iterator<Item = &Target> {
        self.setup().printed.iter().filter(|it| is_playable(self.setup(), it))
    }

    /// Gives back what lay under the obstacles that have left since the first of the `earlier`
    /// boards, which go from the newest to the oldest.
    #[doc(hidden)]
    pub fn uncovered(&self, earlier: &[&Board]) -> Result<Board, BoardError> {
        let mut setup = self.setup().clone();
        let earlier = Vec::from_iter(
            earlier.iter().map(|it| it.setup()).take_while(|it| it.size == setup.size),
        );
        let last_with = |cells: &[Cell]| {
            earlier.iter().find(|old| cells.iter().all(|it| !old.blocked.contains(it)))
        };
        let covered = earlier.first().map_or(&[][..], |it| &it.blocked);
        for &cell in covered.iter().filter(|it| !self.setup().blocked.contains(it)) {
            if let Some(old) = last_with(&[cell]) {
                setup.printed.extend(old.printed.iter().filter(|it| it.at == cell).cloned());
                setup.barriers.extend(old.barriers.iter().filter(|it| it.at == cell).cloned());
            }
            for way in Direction::ALL {
                let wall = [(cell, way), (cell.step(way), way.opposite())];
                let old = last_with(&[cell, cell.step(way)]);
                setup
                    .walls
                    .extend(old.iter().flat_map(|old| &old.walls).filter(|it| wall.contains(it)));
            }
        }
        Board::new(setup)
    }

    /// The physical board of these tiles, with a robot in each corner.
    pub(crate) fn physical(tiles: [u8; 4], diagonals: bool) -> Result<Board, BoardError> {
        let mut setup = tiles::physical_board(tiles, diagonals).ok_or(ErrorKind::NoSuchTile)?;
        setup.robots =
            BOXED_ROBOTS.map(String::from).into_iter().zip(corners(setup.size)).collect();
        Board::new(setup)
    }
}

impl Editor for Board {
    /// A robot in each corner, and the first one's target in the middle.
    fn blank(size: Size) -> Result<Board, BoardError> {
        let at = Cell::new(size.rows / 2, size.columns / 2);
        let mut setup =
            Setup::new(size, Target { at, robot: Some(BOXED_ROBOTS[0].into()), shape: None });
        for (name, corner) in BOXED_ROBOTS.into_iter().zip(corners(size)) {
            let cell = nearest(size, corner, |cell| cell != at && !has_robot(&setup, cell))?;
            setup.robots.push((name.into(), cell));
        }
        Board::new(setup)
    }

    fn edit(&self, edit: &Edit) -> Result<Board, BoardError> {
        let mut setup = self.setup().clone();
        let is_used = |setup: &Setup, cell| has_robot(setup, cell) || setup.target.at == cell;
        match edit {
            Edit::Block { cells } => {
                let frees = cells.first().is_some_and(|at| setup.blocked.contains(at));
                for cell in cells.iter().copied().collect::<HashSet<_>>() {
                    if is_used(&setup, cell) || !setup.size.contains(cell) {
                        continue;
                    }
                    setup.blocked.retain(|&other| other != cell);
                    setup.barriers.retain(|barrier| frees || barrier.at != cell);
                    setup.printed.retain(|printed| frees || printed.at != cell);
                    setup.blocked.extend((!frees).then_some(cell));
                }
            }
            Edit::Wall { edges } => {
                let wall = |&(at, side): &(Cell, Side)| match side {
                    Side::South => (at, Direction::Down),
                    Side::East => (at, Direction::Right),
                };
                let walls: HashSet<_> = edges.iter().map(wall).collect();
                match edges.first().is_some_and(|first| setup.walls.contains(&wall(first))) {
                    true => setup.walls.retain(|wall| !walls.contains(wall)),
                    false => setup.walls.extend(walls),
                }
            }
            Edit::Barrier { at, colour } => {
                let at = *at;
                match setup.barriers.iter().position(|barrier| barrier.at == at) {
                    Some(old) if setup.barriers[old].rises => setup.barriers[old].rises = false,
                    Some(old) => drop(setup.barriers.remove(old)),
                    None if is_used(&setup, at) || !is_floor(&setup, at) => {
                        return Err(ErrorKind::CellTaken.into());
                    }
                    None => {
                        setup.barriers.push(Barrier { at, rises: true, colour: colour.clone() })
                    }
                }
            }
            Edit::Piece { name, at, parked } => {
                let from = setup.robots.iter().find(|robot| robot.0 == *name).map(|robot| robot.1);
                for robot in &mut setup.robots {
                    if robot.1 == *at && parked.contains(&robot.0) {
                        robot.1 = from.unwrap_or(robot.1);
                    }
                }
                setup.robots.retain(|robot| robot.0 != *name);
                if has_robot(&setup, *at) || !is_floor(&setup, *at) {
                    return Err(ErrorKind::CellTaken.into());
                }
                setup.robots.push((name.clone(), *at));
            }
            Edit::Remove { name } => {
                setup.robots.retain(|robot| robot.0 != *name);
                setup.target.robot.take_if(|robot| robot == name);
            }
            Edit::Goal { at } | Edit::NextRound { at: Some(at) } if !is_floor(&setup, *at) => {
                return Err(ErrorKind::CellTaken.into());
            }
            Edit::Goal { at } | Edit::NextRound { at: Some(at) } => {
                let is_there = |it: &&Target| it.at == *at && is_playable(&setup, it);
                let printed = setup.printed.iter().find(is_there).cloned();
                setup.target = printed.unwrap_or(Target { at: *at, ..setup.target });
            }
            Edit::Finisher { robot } => setup.target.robot.clone_from(robot),
            Edit::MustTurn { on } => setup.must_turn = *on,
            Edit::NoRebound { on } => setup.no_rebound = *on,
            Edit::Clear => {
                setup.blocked.clear();
                setup.walls.clear();
                setup.barriers.clear();
                setup.printed.clear();
            }
            &Edit::Size { rows, columns } => resize(&mut setup, Size::new(rows, columns))?,
            Edit::NextRound { at: None } => {
                let later = setup.printed.partition_point(|printed| printed.at <= setup.target.at);
                let mut order = setup.printed[later..].iter().chain(&setup.printed[..later]);
                let next = order.find(|it| is_playable(&setup, it) && !has_robot(&setup, it.at));
                setup.target = next.unwrap_or(&setup.target).clone();
            }
            &Edit::Tiles { tiles, diagonals } => return Board::physical(tiles, diagonals),
            Edit::Tile { .. } | Edit::Edge { .. } => return Err(ErrorKind::EditNeedsIce.into()),
        }
        Board::new(setup)
    }

    /// Its walls lie between cells, so it has none.
    fn rows(&self) -> Option<Vec<String>> {
        None
    }

    fn from_rows(_: &[&str]) -> Result<Board, BoardError> {
        Err(ErrorKind::NoPuzzle.into())
    }
}

fn resize(setup: &mut Setup, size: Size) -> Result<(), ErrorKind> {
    setup.size = size;
    setup.blocked.retain(|&cell| size.contains(cell));
    setup.walls.retain(|wall| size.contains(wall.0));
    setup.barriers.retain(|barrier| size.contains(barrier.at));
    setup.printed.retain(|printed| size.contains(printed.at));
    setup.target.at = nearest(size, setup.target.at, |cell| is_floor(setup, cell))?;
    for robot in 0..setup.robots.len() {
        let old = setup.robots[robot].1;
        let is_free = |cell| is_floor(setup, cell) && (cell == old || !has_robot(setup, cell));
        setup.robots[robot].1 = nearest(size, old, is_free)?;
    }
    Ok(())
}
