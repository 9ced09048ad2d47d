//! Tells levels apart, however they are turned or mirrored.

use crate::families::Puzzle;
use crate::geometry::Cell;

/// Everything on the board, in whichever of its eight orientations sorts first. Coordinates are
/// doubled so that a wall between two cells has a place. Helpers' colours do not count.
pub(super) fn fingerprint(puzzle: &Puzzle) -> Vec<(u16, u16, u8)> {
    let size = puzzle.size();
    let between =
        |a: Cell, b: Cell, what: u8| ((a.row + b.row) as u16, (a.column + b.column) as u16, what);
    let on = |cell: Cell, what: u8| between(cell, cell, what);
    // An arrow turns with the board, so which way it points is left out.
    let ground = |cell| match puzzle.ground(cell).letter {
        '.' => None,
        '^' | 'v' | '<' | '>' => Some(on(cell, b'^')),
        letter => Some(on(cell, letter as u8)),
    };
    let mut things = Vec::from_iter(size.cells().filter_map(ground));
    for (piece, cell) in puzzle.start().into_iter().enumerate() {
        things.push(on(cell, if puzzle.piece(piece).may_finish { b'R' } else { b'B' }));
    }
    let walls = puzzle.look().walls().iter();
    things.extend(walls.map(|&(cell, side)| between(cell, cell.step(side), b'#')));
    let (bottom, right) = (2 * (size.rows - 1) as u16, 2 * (size.columns - 1) as u16);
    let oriented = |way: u8| {
        let place = |&(y, x, what): &(u16, u16, u8)| {
            let (y, x) = (
                if way & 1 == 0 { y } else { bottom - y },
                if way & 2 == 0 { x } else { right - x },
            );
            if way & 4 == 0 { (y, x, what) } else { (x, y, what) }
        };
        let mut things: Vec<_> = things.iter().map(place).collect();
        things.sort_unstable();
        things
    };
    (0..if size.rows == size.columns { 8 } else { 4 }).map(oriented).min().unwrap_or_default()
}
