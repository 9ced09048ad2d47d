//! Whether a level needs what it shows, and has no floor to spare.

use super::board::Board;
use super::tile::{Edge, Tile};
use crate::family::design::Conditions;
use crate::geometry::Direction;
use crate::search::{Budget, Outcome, Stop};

/// The tiles that are learnt together.
pub(super) const MECHANICS: [&[Tile]; 8] = [
    &[Tile::Grip, Tile::GripGoal],
    &[Tile::Pit],
    &[Tile::Up, Tile::Down, Tile::Left, Tile::Right],
    &[Tile::Portal],
    &[Tile::Gem],
    &[Tile::Key, Tile::Door],
    &[Tile::Brittle],
    &[Tile::Crate],
];

pub(super) fn blocks(tile: Tile) -> bool {
    matches!(tile, Tile::Wall | Tile::Pit | Tile::Exit)
}

/// The cells other than walls to which the piece could not even walk, unless a sketch has them so.
pub(super) fn sealed_off(board: &Board, asked: &Conditions) -> usize {
    let (size, mut stack) = (board.size(), vec![board.start()]);
    let mut is_left = Vec::from_iter(board.tiles.iter().map(|&tile| tile != Tile::Wall));
    while let Some(cell) = stack.pop() {
        if size.contains(cell)
            && std::mem::take(&mut is_left[size.index(cell)])
            && !blocks(board.tile(cell))
        {
            stack.extend(Direction::ALL.map(|direction| cell.step(direction)));
            stack.extend(board.fixtures().portal(cell).map(|it| it.twin));
        }
    }
    size.cells().zip(is_left).filter(|it| it.1 && asked.may_change(it.0)).count()
}

/// `board` with floor for the tiles that are `gone`. If they `are_stuck`, those that block are walls.
fn without(board: &Board, gone: &[Tile], are_stuck: bool) -> Board {
    let plain = |&tile: &Tile| match tile {
        _ if !gone.contains(&tile) => tile,
        Tile::GripGoal => Tile::Goal,
        Tile::Door | Tile::Brittle | Tile::Crate if are_stuck => Tile::Wall,
        _ => Tile::Floor,
    };
    board.with_tiles(board.tiles.iter().map(plain).collect())
}

/// How many mechanics make no difference to a solution of `length`, but no more than `enough`.
///
/// Without its grip, arrows or portals, or its edge's wrapping, it must take longer. Without any other
/// mechanic, or all of them, its length must differ; and so it must if doors, brittle walls or crates are walls.
pub(super) fn idle(
    board: &Board,
    length: u32,
    enough: u32,
    budget: &Budget<'_>,
) -> Result<u32, Stop> {
    // Grip under the start never matters, since no shortest solution comes back there.
    let start = board.size().index(board.start());
    let has = |kind: &[Tile]| {
        board.tiles.iter().enumerate().any(|(at, tile)| at != start && kind.contains(tile))
    };
    let shown = Vec::from_iter(MECHANICS.into_iter().filter(|it| has(it)));
    let helps = |kind: &[Tile]| matches!(kind[0], Tile::Grip | Tile::Up | Tile::Portal);
    let stuck =
        shown.iter().filter(|kind| matches!(kind[0], Tile::Key | Tile::Brittle | Tile::Crate));
    let variants = (shown.iter().map(|kind| (without(board, kind, false), helps(kind))))
        .chain(stuck.map(|kind| (without(board, kind, true), false)))
        .chain((board.edge() == Edge::Wrap).then(|| (board.clone().with_edge(Edge::Wall), true)))
        .chain(shown.get(1).map(|_| (without(board, &shown.concat(), false), false)));
    let mut count = 0;
    for (variant, must_be_longer) in variants {
        count += match variant.solve(&budget.max_moves(length)) {
            Outcome::Solved(moves) => u32::from(must_be_longer || moves.len() == length as usize),
            Outcome::Stopped(stop) => return Err(stop),
            Outcome::Unsolvable | Outcome::OverLimit => 0,
        };
        if count >= enough {
            break;
        }
    }
    Ok(count)
}
