//! Two marbles.

use std::hint::black_box;

use ricochet_reference::{Marbles, Random, wins};
use ricochet_solver::{Budget, marbles::Board};

use crate::baselines;
use crate::measure::{heading, race, time};

pub(crate) fn run() {
    let solve = |rows: &Vec<String>| {
        Board::from_rows(rows).expect("it is a board").solve(&Budget::default())
    };
    heading(&["Boards", "Solvable", "Ricochet", "Cell-by-cell BFS", "Gain"]);
    for (side, count) in [(10, 20_000), (100, 100), (1000, 5)] {
        let mut random = Random(side as u64);
        let boards: Vec<_> = (0..count)
            .map(|number| random.marbles(side, side, 5 + number * 20 / (count - 1)))
            .collect();
        let mut solvable = 0;
        for rows in &boards {
            let outcome = solve(rows);
            assert_eq!(
                outcome.answer(),
                Some(baselines::marbles(rows).map_or(-1, |route| route.len() as i64))
            );
            assert!(outcome.moves().is_none_or(|moves| wins(
                &Marbles(rows),
                moves.iter().map(|way| (0, way.letter()))
            )));
            solvable += usize::from(outcome.moves().is_some());
        }
        let ours = || boards.iter().for_each(|rows| _ = black_box(solve(black_box(rows))));
        let plain =
            || boards.iter().for_each(|rows| _ = black_box(baselines::marbles(black_box(rows))));
        let seconds = race(if side == 10 { 9 } else { 2 }, [&ours, &plain]);
        let [ours, plain] = seconds.map(|seconds| time(seconds / count as f64));
        println!(
            "| {count} of {side}×{side} | {solvable} | {ours} | {plain} | {:.1}× |",
            seconds[1] / seconds[0]
        );
    }
}
