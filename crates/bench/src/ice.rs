//! Levels on ice.

use std::hint::black_box;

use ricochet_reference::{Ice, Random, Rules, Tiles, shortest, wins};
use ricochet_solver::Budget;
use ricochet_solver::ice::{Board, Legend};

use crate::measure::{heading, race, time};

/// Both sides start from the rows, so our time includes reading them.
pub(crate) fn run() {
    heading(&["Levels", "Solved", "Ricochet", "Cell-by-cell reference", "Gain"]);
    let sets: [(&str, usize, &[u8]); 4] = [
        ("2% walls", 2, b"#"),
        ("15% walls and grip", 15, b"###x"),
        ("15% of every fixed tile", 15, b"########xxO^v<>"),
        ("10% walls and arrows", 10, b"############^v<>"),
    ];
    for (seed, (name, percent, tiles)) in (0..).zip(sets) {
        let mut random = Random(seed);
        let levels =
            Vec::from_iter((0..20).map(|_| random.ice((1000, 1000), percent, tiles, b"SE")));
        let name = format!("20 of 1000×1000, with {name}");
        row(&name, &levels, Ice::LEGEND, |rows| Ice { rows, edge: b'#' });
    }
    let mut random = Random(1);
    let levels = Vec::from_iter((0..100).map(|_| random.ice((12, 12), 15, b"#", b"SE******CC")));
    let name = "100 of 12×12, with 6 gems and 2 crates";
    row(name, &levels, Tiles::LEGEND, |rows| Tiles { rows, edge: b'#' });
}

fn row<'a, R: Rules>(
    name: &str,
    levels: &'a [Vec<String>],
    legend: &str,
    rules: fn(&'a [String]) -> R,
) {
    let legend: Legend = legend.parse().expect("it is a legend");
    let ours = |rows: &[String]| {
        Board::from_rows(rows, &legend).expect("it is a level").solve(&Budget::default())
    };
    let mut solved = 0;
    for rows in levels {
        let outcome = ours(rows);
        assert_eq!(outcome.length(), shortest(&rules(rows)));
        let moves = outcome.moves().map(|moves| moves.iter().map(|way| (0, way.letter())));
        solved += usize::from(moves.is_some());
        assert!(moves.is_none_or(|moves| wins(&rules(rows), moves)));
    }
    let [fast, slow] = race(
        3,
        &Vec::from_iter(levels),
        [&|rows| _ = black_box(ours(rows)), &|&rows| _ = black_box(shortest(&rules(rows)))],
    );
    println!("| {name} | {solved} | {} | {} | {:.1}× |", time(fast), time(slow), slow / fast);
}
