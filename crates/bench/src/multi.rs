//! The board game, beside the crate `ricochetrobots`.

use std::time::Instant;

use ricochet_solver::{Budget, Puzzle, State, format};
use ricochetrobots::Game;

use crate::measure::{RICOCHET, heading, own_path, race_processes, time};

/// Each line is a game ID and its optimum.
const SETS: [(&str, &str); 4] = [
    ("typical", include_str!("../sets/typical.tsv")),
    ("any", include_str!("../sets/any.tsv")),
    ("five", include_str!("../sets/five.tsv")),
    ("hard", include_str!("../sets/hard.tsv")),
];

pub(crate) fn run() {
    heading(&[
        "Set",
        "Ricochet",
        "`ricochetrobots`",
        "Gain",
        "Peak memory",
        "Its peak memory",
        "Its wrong lengths",
    ]);
    for (set, lines) in SETS {
        let rounds = if matches!(set, "typical" | "any") { 5 } else { 1 };
        let runs = race_processes(
            rounds,
            [&[&own_path(), "--set", "ours", set], &[&own_path(), "--set", "theirs", set]],
        );
        let [(ours, none), (theirs, wrong)] =
            runs.each_ref().map(|run| run.output.trim().split_once(' ').expect("two figures"));
        let [ours, theirs] = [ours, theirs].map(|seconds| seconds.parse::<f64>().expect("a time"));
        assert_eq!(none, "0");
        let [our_peak, their_peak] = runs.each_ref().map(|run| run.peak_bytes / 1e6);
        let count = lines.lines().count();
        println!(
            "| `{set}` ({count}) | {} | {} | {:.0}× | {our_peak:.0} MB | {their_peak:.0} MB | {wrong} |",
            time(ours),
            time(theirs),
            theirs / ours
        );
    }
}

/// Prints the seconds that `solver` spends searching on `set`, and how many lengths it gets wrong.
pub(crate) fn solve_set(solver: &str, set: &str) {
    let lines = SETS.iter().find(|known| known.0 == set).expect("the set exists").1;
    let (mut seconds, mut wrong) = (0.0, 0);
    for (id, optimum) in lines.lines().filter_map(|line| line.split_once('\t')) {
        let (length, spent) = if solver == "ours" { ours(id) } else { theirs(id) };
        seconds += spent;
        wrong += usize::from(Ok(length) != optimum.parse());
    }
    println!("{seconds} {wrong}");
}

fn ours(id: &str) -> (usize, f64) {
    let puzzle: Puzzle = format::read(id).remove(0).expect("the ID is valid").puzzle;
    let began = Instant::now();
    let outcome = puzzle.solve(&Budget::default());
    let seconds = began.elapsed().as_secs_f64();
    let (moves, mut play) = (outcome.moves().expect("it is solvable"), puzzle.play());
    assert!(moves.iter().all(|&step| play.step(step).is_ok()) && play.state() == State::Won);
    (moves.len(), seconds)
}

fn theirs(id: &str) -> (usize, f64) {
    // The crate always has five robots, and parks a spare one in the walled centre.
    let mut game = Game::from_driftingdroids(id).expect("the ID is valid");
    let mut board = game.board();
    ricochetrobots::Position::iter_unordered().for_each(|cell| board.set_mirror(cell, None));
    game.set_board(board);
    let began = Instant::now();
    let length = ricochetrobots::solve(game).len();
    (length, began.elapsed().as_secs_f64())
}

pub(crate) fn threads() {
    heading(&["Puzzle", "Moves", "One thread", "Two threads", "Gain"]);
    for (id, optimum) in SETS[3].1.lines().rev().take(2).filter_map(|line| line.split_once('\t')) {
        let command = |threads| [&RICOCHET, "solve", id, "--format", "json", "--threads", threads];
        let [one, two] = race_processes(7, [&command("1"), &command("2")]);
        assert_eq!(one.output, two.output);
        println!(
            "| `{id}` | {optimum} | {} | {} | {:.2}× |",
            time(one.seconds),
            time(two.seconds),
            one.seconds / two.seconds
        );
    }
}
