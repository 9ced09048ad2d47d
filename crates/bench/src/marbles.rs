//! Two marbles.

use std::hint::black_box;

use ricochet_reference::{Marbles, Random, wins};
use ricochet_solver::{Budget, marbles::Board};

use crate::baselines;
use crate::measure::{heading, race, time};

pub(crate) fn run() {
    heading(&["Boards", "Solved", "Ricochet", "Cell-by-cell BFS", "Gain"]);
    // Far into a 1000×1000 board there are more positions than any memory holds.
    for (side, count, most_tilts) in [(10, 20_000, u32::MAX), (100, 40, u32::MAX), (1000, 10, 20)] {
        let budget = Budget::default().max_moves(most_tilts);
        let ours =
            |rows: &Vec<String>| Board::from_rows(rows).expect("it is a board").solve(&budget);
        let plain = |rows: &Vec<String>| baselines::marbles(rows, most_tilts);
        let mut random = Random(side as u64);
        let boards: Vec<_> = (0..count)
            .map(|number| random.marbles(side, side, 5 + number * 20 / (count - 1)))
            .collect();
        let mut solved = 0;
        for rows in &boards {
            let outcome = ours(rows);
            assert_eq!(outcome.answer(), Some(plain(rows).map_or(-1, |route| route.len() as i64)));
            assert!(outcome.moves().is_none_or(|moves| wins(
                &Marbles(rows),
                moves.iter().map(|way| (0, way.letter()))
            )));
            solved += usize::from(outcome.moves().is_some());
        }
        let seconds = race(
            if side == 10 { 15 } else { 2 },
            &boards,
            [&|rows| _ = black_box(ours(rows)), &|rows| _ = black_box(plain(rows))],
        );
        let limit = if most_tilts < u32::MAX {
            format!(", up to {most_tilts} tilts")
        } else {
            String::new()
        };
        println!(
            "| {count} of {side}×{side}{limit} | {solved} | {} | {} | {:.1}× |",
            time(seconds[0]),
            time(seconds[1]),
            seconds[1] / seconds[0]
        );
    }
}
