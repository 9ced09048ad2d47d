//! The board game, alone and beside the crate `ricochetrobots`.

use std::time::Instant;

use ricochet_solver::{Budget, Puzzle, State, format};
use ricochetrobots::Game;
use serde_json::{Value, json};

use crate::baselines;
use crate::measure::{RICOCHET, heading, own_path, process, race_processes, time};

/// Each line is a game ID and its optimum.
const SETS: [(&str, &str); 4] = [
    ("typical", include_str!("../sets/typical.tsv")),
    ("any", include_str!("../sets/any.tsv")),
    ("five", include_str!("../sets/five.tsv")),
    ("hard", include_str!("../sets/hard.tsv")),
];

fn set_path(file: &str) -> String {
    format!("{}/sets/{file}", env!("CARGO_MANIFEST_DIR"))
}

/// Whole runs of `solve` on each set. The sets state their optima, so a wrong length fails a run.
pub(crate) fn sets() {
    heading(&["Set", "One thread", "Two threads", "Peak memory"]);
    for (file, rule, rounds) in [
        ("typical.tsv", None, 9),
        ("any.tsv", None, 9),
        ("five.tsv", None, 3),
        ("hard.tsv", None, 3),
        ("barriers.jsonl", None, 1),
        ("crowded.jsonl", None, 1),
        ("wide.jsonl", None, 1),
        ("hard.tsv", Some("--must-turn"), 1),
    ] {
        let input = set_path(file);
        let command = |threads| {
            let options = ["--format", "answer", "--memory-limit", "12G", "--threads", threads];
            [&[&**RICOCHET, "solve", &input], &options[..], rule.as_slice()].concat()
        };
        let commands = [command("1"), command("2")];
        let [now, two] = race_processes(rounds, commands.each_ref().map(Vec::as_slice));
        assert!([&now, &two].iter().all(|run| run.code == 0 && run.output == now.output));
        println!(
            "| `{}{}` ({}) | {} | {} | {:.0} MB |",
            file.split_once('.').map_or(file, |parts| parts.0),
            rule.map_or(String::new(), |rule| format!(" {rule}")),
            now.output.lines().count(),
            time(now.seconds),
            time(two.seconds),
            now.peak_bytes / 1e6,
        );
    }
}

/// The census of the record's board and target, which must give the known counts.
pub(crate) fn census() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let program = baselines::compiled("census", &["-O3", "-march=native"], folder.path());
    let plain = process(&["sh", "-c", r#"exec "$0" <"$1""#, &program, &set_path("record.in")]);
    assert_eq!(plain.output, include_str!("../sets/record.out"));
    let known = Vec::from_iter(plain.output.lines().flat_map(str::parse::<u64>));
    let ours = ["1", "2"].map(|threads| {
        let options = ["--census", "--format", "json", "--threads", threads];
        let run =
            process(&[&[&**RICOCHET, "analyze", "7650+42+E2302B12+C9"], &options[..]].concat());
        let reply: Value = serde_json::from_str(&run.output).expect("it is JSON");
        assert_eq!(reply["census"], json!(known));
        run
    });
    heading(&["Program", "Time", "Gain", "Peak memory"]);
    let [one, two] = &ours;
    for (name, run) in
        [("Plain bit sets in C++", &plain), ("One thread", one), ("Two threads", two)]
    {
        let (gain, megabytes) = (plain.seconds / run.seconds, run.peak_bytes / 1e6);
        println!("| {name} | {} | {gain:.1}× | {megabytes:.0} MB |", time(run.seconds));
    }
}

pub(crate) fn against_crate() {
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

/// One hard puzzle under each rule, whose route must not depend on the threads.
pub(crate) fn threads() {
    heading(&["Puzzle", "One thread", "Two threads", "Gain"]);
    let (record, deepest) = ("7650+42+E2302B12+C9", "1C6F+43+34287522+A8");
    let [converted] = race_processes(1, [&[&RICOCHET, "convert", deepest, "--format", "json"]]);
    let deepest_with = |field: &str, value| {
        let mut puzzle: Value = serde_json::from_str(&converted.output).expect("it is JSON");
        puzzle[field] = value;
        puzzle.to_string()
    };
    let barrier = json!([{ "at": [3, 5], "slant": "/", "colour": "red" }]);
    for (name, puzzle, rule) in [
        ("The 25-move record", record, None),
        ("The record under no-rebound", record, Some("--no-rebound")),
        ("The slowest of `hard`", deepest, None),
        ("The slowest under must-turn", deepest, Some("--must-turn")),
        ("The slowest with a barrier", &deepest_with("diagonals", barrier), None),
        ("The slowest with a 17th row", &deepest_with("height", json!(17)), None),
    ] {
        let command = |threads| {
            [
                &[&RICOCHET, "solve", puzzle, "--format", "json", "--threads", threads],
                rule.as_slice(),
            ]
            .concat()
        };
        let [one, two] = race_processes(5, [&command("1"), &command("2")]);
        assert_eq!(one.output, two.output);
        let gain = one.seconds / two.seconds;
        println!("| {name} | {} | {} | {gain:.2}× |", time(one.seconds), time(two.seconds));
    }
}
