//! The physical game's board, which is four tiles around a blocked centre.

use std::sync::LazyLock;

use crate::families::multi::picture;
use crate::families::multi::{Board, COLOURS, Setup, Target};
use crate::geometry::{Cell, Direction, Size};

const SIZE: Size = Size::new(16, 16);

static TILES: LazyLock<Vec<Setup>> = LazyLock::new(|| {
    let drawing = |tile: &'static str| {
        tile.lines().filter(|line| line.starts_with(['+', '|'])).collect::<Vec<_>>()
    };
    let read = |tile| {
        picture::read_grid(&drawing(tile), &[]).unwrap_or_else(|_| panic!("a tile is misdrawn"))
    };
    include_str!("tiles.txt").split("\ntile ").skip(1).map(read).collect()
});

/// Adds `tile` to `setup`, turned clockwise `turns` times from the north-west.
fn lay(setup: &mut Setup, tile: u8, turns: usize, diagonals: bool) {
    let tile = &TILES[usize::from(tile)];
    let turn = |cell: Cell| (0..turns).fold(cell, |cell, _| Cell::new(cell.column, 15 - cell.row));
    let clockwise = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    let turn_side = |side| {
        clockwise
            .into_iter()
            .cycle()
            .skip_while(|&way| way != side)
            .nth(turns)
            .expect("a cycle has no end")
    };
    setup.blocked.extend(tile.blocked.iter().map(|&cell| turn(cell)));
    setup.walls.extend(tile.walls.iter().map(|&(cell, side)| (turn(cell), turn_side(side))));
    setup.printed.extend(
        tile.printed.iter().map(|printed| Target { at: turn(printed.at), ..printed.clone() }),
    );
    for mut barrier in tile.barriers.iter().filter(|_| diagonals).cloned() {
        (barrier.at, barrier.rises) = (turn(barrier.at), barrier.rises != (turns % 2 == 1));
        setup.barriers.push(barrier);
    }
}

/// The board of four tiles (0 to 15), clockwise from the north-west, with no robots or target yet.
pub(crate) fn assemble(tiles: [u8; 4], diagonals: bool) -> Setup {
    let mut setup = Setup::blank(SIZE);
    tiles.into_iter().enumerate().for_each(|(turns, tile)| lay(&mut setup, tile, turns, diagonals));
    setup
}

/// The physical board made of `tiles`, clockwise from the north-west, or `None` if one is not 0 to 15.
///
/// It has no robots yet, and its target is the first that is printed on it. `diagonals` adds the
/// barriers of tiles 12 to 15.
pub fn physical_board(tiles: [u8; 4], diagonals: bool) -> Option<Setup> {
    let exists = |&tile: &u8| usize::from(tile) < TILES.len();
    let mut setup = tiles.iter().all(exists).then(|| assemble(tiles, diagonals))?;
    setup.target = setup.printed.first()?.clone();
    Some(setup)
}

/// The tiles that have exactly the walls and blocked cells of `setup`.
pub(crate) fn recognise(setup: &Setup) -> Option<[u8; 4]> {
    let terrain = |setup: &Setup| {
        let mut bare =
            Setup::new(setup.size, Target { at: Cell::new(0, 0), robot: None, shape: None });
        bare.robots.push((COLOURS[0].into(), Cell::new(0, 0)));
        (bare.walls, bare.blocked) = (setup.walls.clone(), setup.blocked.clone());
        Board::new(bare).ok()
    };
    let board = terrain(setup).filter(|_| setup.size == SIZE)?;
    let fits = |tile: u8, turns: usize| {
        let mut quarter = Setup::blank(SIZE);
        lay(&mut quarter, tile, turns, false);
        quarter.walls.iter().all(|&(cell, side)| board.is_closed(cell, side))
    };
    let found: Vec<u8> =
        (0..4).map(|turns| (0..16).find(|&tile| fits(tile, turns))).collect::<Option<_>>()?;
    let tiles = found.try_into().ok()?;
    (terrain(&assemble(tiles, false))? == board).then_some(tiles)
}

/// The targets printed on the tiles that `setup` is made of, if it is.
pub(crate) fn printed_targets(setup: &Setup) -> Vec<Target> {
    recognise(setup).map(|tiles| assemble(tiles, false).printed).unwrap_or_default()
}
