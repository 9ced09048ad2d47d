//! Changes to a board-game puzzle.

use std::collections::HashSet;

use ricochet_solver::multi::{self, Barrier, Setup, Target};
use ricochet_solver::{Cell, Direction, Puzzle, Size, format};

use super::tools::{At, Edit, Side, corners, nearest};
use crate::fault::Fault;
use crate::words::faults::RequestFault;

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

pub(super) fn physical(tiles: [u8; 4], diagonals: bool) -> Result<Puzzle, Fault> {
    let mut setup = format::physical_board(tiles, diagonals).ok_or(RequestFault::NoSuchTile)?;
    setup.robots = BOXED_ROBOTS.map(String::from).into_iter().zip(corners(setup.size)).collect();
    Ok(Puzzle::Multi(multi::Board::new(setup)?))
}

/// A robot in each corner, and the first one's target in the middle.
pub(super) fn blank(size: Size) -> Result<Puzzle, Fault> {
    let at = Cell::new(size.rows / 2, size.columns / 2);
    let mut setup =
        Setup::new(size, Target { at, robot: Some(BOXED_ROBOTS[0].into()), shape: None });
    for (name, corner) in BOXED_ROBOTS.into_iter().zip(corners(size)) {
        let cell = nearest(size, corner, |cell| cell != at && !has_robot(&setup, cell))?;
        setup.robots.push((name.into(), cell));
    }
    Ok(Puzzle::Multi(multi::Board::new(setup)?))
}

pub(super) fn edit(mut setup: Setup, edit: &Edit) -> Result<Puzzle, Fault> {
    let is_used = |setup: &Setup, cell| has_robot(setup, cell) || setup.target.at == cell;
    match edit {
        Edit::Block { cells } => {
            let frees = cells.first().is_some_and(|at| setup.blocked.contains(&at.cell()));
            for cell in cells.iter().map(|at| at.cell()).collect::<HashSet<_>>() {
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
            let wall = |&(at, side): &(At, Side)| match side {
                Side::South => (at.cell(), Direction::Down),
                Side::East => (at.cell(), Direction::Right),
            };
            let walls: HashSet<_> = edges.iter().map(wall).collect();
            match edges.first().is_some_and(|first| setup.walls.contains(&wall(first))) {
                true => setup.walls.retain(|wall| !walls.contains(wall)),
                false => setup.walls.extend(walls),
            }
        }
        Edit::Barrier { at, colour } => {
            let at = at.cell();
            match setup.barriers.iter().position(|barrier| barrier.at == at) {
                Some(old) if setup.barriers[old].rises => setup.barriers[old].rises = false,
                Some(old) => drop(setup.barriers.remove(old)),
                None if is_used(&setup, at) || !is_floor(&setup, at) => {
                    return Err(RequestFault::CellTaken.into());
                }
                None => setup.barriers.push(Barrier { at, rises: true, colour: colour.clone() }),
            }
        }
        Edit::Piece { name, at, parked } => {
            let from = setup.robots.iter().find(|robot| robot.0 == *name).map(|robot| robot.1);
            for robot in &mut setup.robots {
                if robot.1 == at.cell() && parked.contains(&robot.0) {
                    robot.1 = from.unwrap_or(robot.1);
                }
            }
            setup.robots.retain(|robot| robot.0 != *name);
            if has_robot(&setup, at.cell()) || !is_floor(&setup, at.cell()) {
                return Err(RequestFault::CellTaken.into());
            }
            setup.robots.push((name.clone(), at.cell()));
        }
        Edit::Remove { name } => {
            setup.robots.retain(|robot| robot.0 != *name);
            setup.target.robot.take_if(|robot| robot == name);
        }
        Edit::Goal { at } | Edit::NextRound { at: Some(at) } if !is_floor(&setup, at.cell()) => {
            return Err(RequestFault::CellTaken.into());
        }
        Edit::Goal { at } | Edit::NextRound { at: Some(at) } => {
            let is_there = |it: &&Target| it.at == at.cell() && is_playable(&setup, it);
            let printed = setup.printed.iter().find(is_there).cloned();
            setup.target = printed.unwrap_or(Target { at: at.cell(), ..setup.target });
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
        Edit::Tile { .. } | Edit::Edge { .. } => return Err(RequestFault::EditNeedsIce.into()),
        &Edit::Tiles { tiles, diagonals } => return physical(tiles, diagonals),
    }
    Ok(Puzzle::Multi(multi::Board::new(setup)?))
}

fn resize(setup: &mut Setup, size: Size) -> Result<(), Fault> {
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
