use std::ops::ControlFlow;

use ricochet_reference::{Random, Single, shortest, wins};

use super::*;
use crate::geometry::Cell;
use crate::grid::simd::on_each_path;
use crate::search::{Budget, Limit, Outcome};

#[track_caller]
fn agree(rows: &[String]) -> Option<usize> {
    let board = Board::from_rows(rows).unwrap();
    let expected = shortest(&Single(rows));
    let is_tiny = rows.len().max(rows[0].len()) <= 8;
    assert_eq!(board.quick_answer(), is_tiny.then(|| expected.map_or(-1, |length| length as i64)));
    // The layout for large boards must serve small ones too, which is where the corner cases are.
    let budget = Budget::default();
    for outcome in [board.solve(&budget), search::solve_large(&board, &budget).into()] {
        let Outcome::Solved(moves) = outcome else {
            assert_eq!((outcome, expected), (Outcome::Unsolvable, None), "{rows:?}");
            continue;
        };
        assert_eq!(Some(moves.len()), expected, "{rows:?}");
        assert!(wins(&Single(rows), moves.iter().map(|way| (0, way.letter()))), "{rows:?}");
        assert_eq!(moves.iter().fold(board.start(), |at, &way| board.play(at, way)), board.goal());
    }
    expected
}

#[test]
fn every_3x4_board() {
    on_each_path(|| {
        for (start, goal) in (0..12).flat_map(|start| (0..12).map(move |goal| (start, goal))) {
            for walls in
                (0..1 << 12).filter(|walls| start != goal && walls & (1 << start | 1 << goal) == 0)
            {
                let mut cells: Vec<char> =
                    (0..12).map(|i| if walls >> i & 1 == 1 { 'D' } else { '.' }).collect();
                (cells[start], cells[goal]) = ('R', 'G');
                agree(&cells.chunks(4).map(String::from_iter).collect::<Vec<_>>());
            }
        }
    });
}

#[test]
fn random_boards_with_sides_around_word_sizes() {
    let sides =
        [1, 2, 7, 8, 9, 15, 16, 24, 25, 31, 32, 33, 57, 63, 64, 65, 100, 126, 127, 128, 129];
    on_each_path(|| {
        let mut random = Random(1);
        let mut solved = 0;
        for (rows, columns) in
            sides.iter().flat_map(|&rows| sides.map(|columns| (rows, columns))).skip(1)
        {
            for percent in [0, 1, 5, 10, 20, 30] {
                let board = random.single(rows, columns, percent);
                assert_eq!(Board::from_rows(&board).unwrap().to_rows(), board);
                solved += usize::from(agree(&board).is_some());
            }
        }
        assert!(solved > 200, "only {solved} boards were solvable");
    });
}

#[test]
fn runs_far_longer_than_a_word_and_queues_longer_than_a_stride() {
    let mut random = Random(2);
    for _ in 0..40 {
        for (rows, columns) in [(3, 5000), (5000, 3)] {
            let mut board = random.single(rows, columns, 0);
            for _ in 0..random.below(9) {
                let (row, column) = (random.below(rows), random.below(columns));
                if board[row].as_bytes()[column] == b'.' {
                    board[row].replace_range(column..=column, "D");
                }
            }
            agree(&board);
        }
    }
    for _ in 0..6 {
        agree(&random.single(500, 500, 20));
    }
}

#[test]
fn a_small_board_is_not_troubled_by_the_one_before() {
    let mut random = Random(5);
    for _ in 0..3000 {
        let most = [6, 20, 130][random.below(3)];
        let (rows, columns) = (random.between(2, most), random.between(2, most));
        let percent = random.below(45);
        agree(&random.single(rows, columns, percent));
    }
}

#[test]
fn the_largest_small_boards_have_edges() {
    let mut random = Random(6);
    for _ in 0..300 {
        let (rows, columns) = (random.between(126, 128), random.between(126, 128));
        let mut board = random.single(rows, columns, 1);
        board.iter_mut().for_each(|row| *row = row.replace('G', "."));
        let (row, column) = ([0, rows - 1][random.below(2)], [0, columns - 1][random.below(2)]);
        if !board[row].contains('R') {
            board[row].replace_range(column..=column, "G");
            agree(&board);
        }
    }
}

#[test]
fn the_move_limit_is_exact() {
    let mut random = Random(3);
    for _ in 0..2000 {
        let rows = random.single(7, 8, 20);
        let board = Board::from_rows(&rows).unwrap();
        if let Some(length) = shortest(&Single(&rows)) {
            assert_eq!(
                board.solve(&Budget::default().max_moves(length as u32)).length(),
                Some(length)
            );
            assert_eq!(
                board.solve(&Budget::default().max_moves(length as u32 - 1)),
                Outcome::OverLimit
            );
        }
    }
}

#[test]
fn a_stopped_search_reports_a_true_bound() {
    let mut random = Random(4);
    let (board, length) =
        std::iter::repeat_with(|| Board::from_rows(random.single(600, 600, 20)).unwrap())
            .take(200)
            .find_map(|board| {
                board.solve(&Budget::default()).length().filter(|&n| n > 130).map(|n| (board, n))
            })
            .unwrap();
    let give_up = |_| ControlFlow::Break(());
    for (budget, why) in [
        (Budget::default().watch(&give_up), Limit::Watcher),
        (Budget::default().memory(200_000), Limit::Memory),
    ] {
        let Outcome::Stopped(stop) = board.solve(&budget) else { panic!("not stopped") };
        assert_eq!(stop.why, why);
        assert!((2..=length as u32).contains(&stop.at_least));
    }
}

#[test]
fn the_three_reasons_for_no_route() {
    use crate::family::{Family, reason::Reason};
    let reason = |rows: &[&str]| {
        let found = Board::from_rows(rows).unwrap().explain(&Budget::default()).unwrap();
        (found.reason, found.stops)
    };
    let corners = [(0, 0), (0, 2), (2, 0), (2, 2)].map(|(row, column)| Cell::new(row, column));
    assert_eq!(reason(&["R..", ".G.", "..."]), (Reason::NoBackstop, corners.to_vec()));
    assert_eq!(reason(&["RG.", "...", "..."]), (Reason::SlidesOver, corners.to_vec()));
    assert_eq!(reason(&["RDG"]), (Reason::NeverArrives, vec![Cell::new(0, 0)]));
}

#[test]
fn faults_name_their_cell() {
    let fault = |rows: &[&str]| Board::from_rows(rows).unwrap_err().to_string();
    assert_eq!(fault(&[]), "the board has no robot `R`");
    assert_eq!(fault(&["R.", ".."]), "the board has no goal `G`");
    assert_eq!(fault(&["RG", ".G"]), "at (1, 1): a second goal `G`");
    assert_eq!(fault(&["RG", ".가"]), "at (1, 1): unknown cell `가`");
    assert_eq!(fault(&["RG", "#."]), "at (1, 0): unknown cell `#`");
    assert_eq!(fault(&["RG", ".B"]), "at (1, 1): unknown cell `B`");
    assert_eq!(
        fault(&["RG", "..", "."]),
        "at (2, 1): ragged row: its length is 1, where other rows have 2"
    );
    assert_eq!(
        fault(&["RG.", "..", ".."]),
        "at (0, 2): ragged row: its length is 3, where other rows have 2"
    );
    assert_eq!(
        fault(&["", "RG"]),
        "at (1, 0): ragged row: its length is 2, where other rows have 0"
    );
}
