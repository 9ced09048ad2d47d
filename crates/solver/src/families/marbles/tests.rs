use ricochet_reference::{Marbles, Random, shortest, wins};

use super::*;

use crate::grid::simd::on_each_path;
use crate::search::{Budget, Limit, Outcome};

#[track_caller]
fn agree(rows: &[String]) -> Option<usize> {
    let board = Board::from_rows(rows).unwrap();
    let expected = shortest(&Marbles(rows));
    match board.solve(&Budget::default()) {
        Outcome::Solved(moves) => {
            assert_eq!(Some(moves.len()), expected, "{rows:?}");
            assert!(wins(&Marbles(rows), moves.iter().map(|way| (0, way.letter()))), "{rows:?}");
            let [red, blue] = moves.iter().fold(board.start(), |at, &way| board.play(at, way));
            assert!(red == board.hole() && blue != board.hole(), "{rows:?}");
        }
        Outcome::Unsolvable => assert_eq!(expected, None, "{rows:?}"),
        Outcome::OverLimit | Outcome::Stopped(_) => panic!("there is no limit: {rows:?}"),
    }
    expected
}

#[test]
fn every_board_with_a_3x3_interior() {
    let mut boards = 0;
    for (red, blue, hole) in (0..729).map(|n| (n / 81, n / 9 % 9, n % 9)) {
        let pieces: u32 = 1 << red | 1 << blue | 1 << hole;
        for walls in (0..512).filter(|walls| pieces.count_ones() == 3 && walls & pieces == 0) {
            let mut cells: Vec<char> =
                (0..9).map(|i| if walls >> i & 1 == 1 { '#' } else { '.' }).collect();
            (cells[red], cells[blue], cells[hole]) = ('R', 'B', 'O');
            let inner = cells.chunks(3).map(|row| format!("#{}#", String::from_iter(row)));
            agree(
                &["#####".into()]
                    .into_iter()
                    .chain(inner)
                    .chain(["#####".into()])
                    .collect::<Vec<_>>(),
            );
            boards += 1;
        }
    }
    assert_eq!(boards, 9 * 8 * 7 * 64);
}

#[test]
fn random_boards_walled_and_open() {
    on_each_path(|| {
        let mut random = Random(1);
        for round in 0..3000 {
            let most = if round % 100 == 0 { 70 } else { 12 };
            let (rows, columns, percent) =
                (random.between(3, most), random.between(5, most), random.below(35));
            agree(&random.marbles(rows, columns, percent));
            agree(&random.open_marbles(columns, rows - 2, percent));
        }
    });
}

#[test]
fn exactly_ten_and_eleven_tilts() {
    let ten = Board::from_rows(["######", "#R...#", "#..#.#", "##BO.#", "######"]).unwrap();
    let eleven = Board::from_rows(["#######", "##.R..#", "#B.#..#", "#O....#", "#######"]).unwrap();
    let judge = Budget::default().max_moves(10);
    assert_eq!(ten.solve(&judge).length(), Some(10));
    assert_eq!(eleven.solve(&judge), Outcome::OverLimit);
    assert_eq!(agree(&eleven.to_rows()), Some(11));
}

#[test]
fn the_memory_limit_gives_a_true_bound() {
    let mut random = Random(2);
    let mut stopped = 0;
    for _ in 0..10 {
        let board = Board::from_rows(random.marbles(100, 100, 20)).unwrap();
        if let Outcome::Stopped(stop) = board.solve(&Budget::default().memory(100_000)) {
            assert_eq!(stop.why, Limit::Memory);
            assert_eq!(
                board.solve(&Budget::default().max_moves(stop.at_least - 1)),
                Outcome::OverLimit
            );
            stopped += 1;
        }
    }
    assert!(stopped > 0);
}

#[test]
fn red_that_falls_only_with_blue() {
    use crate::family::{Family, reason::Reason};
    let reason = |row| Board::from_rows([row]).unwrap().explain(&Budget::default()).unwrap().reason;
    assert_eq!(["BRO", "R#BO"].map(reason), [Reason::BlueFallsToo, Reason::RedNeverFalls]);
}
