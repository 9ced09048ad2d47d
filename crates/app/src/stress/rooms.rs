//! One-robot boards with very many routes.

use ricochet_solver::{Kind, Problem, Question};

use super::case::Grid;

/// There are two ways of four moves from the left edge of its second row to that of the next room.
const ROOM: [&[u8; 5]; 4] = [b"...DD", b".D...", b".DD.D", b"....D"];
/// The same with one way blocked, and with one way two moves longer.
const CLOSED_ROOM: [&[u8; 5]; 4] = [b"...DD", b".D...", b"DDDDD", b"DDDDD"];
const UNEVEN_ROOM: [&[u8; 5]; 5] = [b"...DD", b".D...", b".DD.D", b"..D.D", b"D...D"];
/// The rooms that fit side by side, and those of [`board`].
pub(super) const MOST_FORKS: usize = 19;
pub(super) const BOARD_FORKS: usize = 22;
const WAVES: usize = 8;

/// Whether `problem` could give these boards.
pub(super) fn fit(problem: &Problem) -> bool {
    matches!(problem.question(), Question::Length | Question::Truth)
        && problem.kind() == Kind::Single
        && problem.sides().contains(&100)
}

/// 22 rooms give 2^22 routes, and some 800 moves of corridor follow. A search that keeps duplicates
/// drags them all along the corridor, so that it runs out of time before it runs out of memory.
pub(super) fn board() -> Grid {
    let mut grid = vec![vec![b'D'; 100]; 11 + 3 * WAVES];
    for (row, cells) in ROOM.iter().enumerate() {
        (0..95).for_each(|column| grid[row][column] = cells[column % 5]);
        (0..15).for_each(|column| grid[5 + row][95 - column] = cells[column % 5]);
    }
    carve(&mut grid, &[(1, 95), (1, 97), (6, 97), (6, 95)]);
    finish(grid, vec![(6, 80), (9, 80), (9, 0)], WAVES)
}

/// A board with two ways through each of its first `forks` rooms. Its size and its answer are the
/// same for any number. Unless the ways are `even`, only one route is shortest.
pub(super) fn ladder(forks: usize, even: bool) -> Grid {
    let mut grid = vec![vec![b'D'; 100]; 11 + 3 * 2];
    for room in 0..MOST_FORKS {
        let open: &[&[u8; 5]] = if even { &ROOM } else { &UNEVEN_ROOM };
        for (row, cells) in if room < forks { open } else { &CLOSED_ROOM }.iter().enumerate() {
            grid[row][5 * room..][..5].copy_from_slice(*cells);
        }
    }
    finish(grid, vec![(1, 95), (1, 97), (9, 97), (9, 0)], 2)
}

/// Adds the start, and a corridor that goes on from `corners` in so many `waves` to the goal.
fn finish(mut grid: Grid, mut corners: Vec<(usize, usize)>, waves: usize) -> Grid {
    for wave in 0..waves {
        let top = 11 + 3 * wave;
        for step in 0..49 {
            let column = if wave % 2 == 0 { 2 * step } else { 96 - 2 * step };
            corners.extend([(top + step % 2, column), (top + 1 - step % 2, column)]);
        }
    }
    carve(&mut grid, &corners);
    let (row, column) = corners[corners.len() - 1];
    (grid[1][0], grid[row][column]) = (b'R', b'G');
    grid
}

fn carve(grid: &mut Grid, corners: &[(usize, usize)]) {
    for (from, to) in corners.iter().zip(&corners[1..]) {
        for row in &mut grid[from.0.min(to.0)..=from.0.max(to.0)] {
            row[from.1.min(to.1)..=from.1.max(to.1)].fill(b'.');
        }
    }
}

#[test]
fn has_millions_of_shortest_routes() {
    use ricochet_solver::{Budget, Puzzle, analyze, single};
    let puzzle = Puzzle::Single(single::Board::from_rows(board()).unwrap());
    assert_eq!(analyze::count(&puzzle, &Budget::default()).unwrap().to_string(), "4194304");
    assert!((700..1000).contains(&puzzle.solve(&Budget::default()).length().unwrap()));
}

#[test]
fn each_even_fork_doubles_the_shortest_routes() {
    use ricochet_solver::{Budget, Puzzle, analyze, single};
    let facts = |forks, even| {
        let puzzle = Puzzle::Single(single::Board::from_rows(ladder(forks, even)).unwrap());
        let count = analyze::count(&puzzle, &Budget::default()).unwrap().to_string();
        (count, puzzle.solve(&Budget::default()).length())
    };
    for forks in 0..=MOST_FORKS {
        assert_eq!(facts(forks, true), ((1 << forks).to_string(), facts(0, true).1));
        assert_eq!(facts(forks, false), facts(0, true));
    }
}
