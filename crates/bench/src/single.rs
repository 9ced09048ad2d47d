//! One robot.

use std::hint::black_box;

use ricochet_reference::{Random, Single, wins};
use ricochet_solver::{Budget, Direction, Outcome, single::Board};

use crate::baselines;
use crate::measure::{RICOCHET, heading, race, race_processes, time};

type Rows = Vec<String>;

fn solve(rows: &Rows) -> Outcome<Direction> {
    Board::from_rows(rows).expect("it is a board").solve(&Budget::default())
}

/// Random boards with 5 to 25% obstacles, drawn until `count` are solvable, or unsolvable.
fn random_boards(side: usize, count: usize, solvable: bool) -> Vec<Rows> {
    let mut random = Random(side as u64);
    let board = |number: usize| {
        let percent = 5 + number * 20 / (count - 1).max(1);
        let mut rows = random.single(side, side, percent);
        // Only the pieces are drawn again, since a large board takes long to make.
        while solve(&rows).moves().is_some() != solvable {
            for piece in ["R", "G"] {
                rows.iter_mut()
                    .filter(|row| row.contains(piece))
                    .for_each(|row| *row = row.replace(piece, "."));
                let places = std::iter::repeat_with(|| (random.below(side), random.below(side)));
                let (row, column) = { places }
                    .find(|&(row, column)| rows[row].as_bytes()[column] == b'.')
                    .expect("there is floor");
                rows[row].replace_range(column..=column, piece);
            }
        }
        rows
    };
    (0..count).map(board).collect()
}

fn tiny_boards() -> Vec<Rows> {
    let mut random = Random(1);
    let board = |_| {
        let (rows, columns, percent) =
            (random.between(3, 8), random.between(3, 8), random.between(5, 25));
        random.single(rows, columns, percent)
    };
    (0..1_000_000).map(board).collect()
}

/// Boards of the size of the judge's samples.
fn sample_sized_boards() -> Vec<Rows> {
    let mut random = Random(7);
    (0..500_000).map(|number| random.single(7, 7, 5 + number % 21)).collect()
}

fn drawn(side: usize, goal: (usize, usize), is_floor: impl Fn(usize, usize) -> bool) -> Vec<Rows> {
    let letter = |row, column| match (row, column) {
        (0, 0) => 'R',
        at if at == goal => 'G',
        _ => {
            if is_floor(row, column) {
                '.'
            } else {
                'D'
            }
        }
    };
    vec![(0..side).map(|row| (0..side).map(|column| letter(row, column)).collect()).collect()]
}

pub(crate) fn in_process() {
    type Workload = (&'static str, fn() -> Vec<Rows>);
    let workloads: [Workload; 10] = [
        ("solvable 100×100", || random_boards(100, 1000, true)),
        ("solvable 316×316", || random_boards(316, 200, true)),
        ("solvable 1000×1000", || random_boards(1000, 60, true)),
        ("solvable 4000×4000", || random_boards(4000, 11, true)),
        ("unsolvable 100×100", || random_boards(100, 1000, false)),
        ("unsolvable 1000×1000", || random_boards(1000, 30, false)),
        ("corridors 1001×1001", || {
            drawn(1001, (1000, 1000), |row, column| {
                row % 2 == 0 || column == if row % 4 == 1 { 1000 } else { 0 }
            })
        }),
        ("one staircase 1000×1000", || {
            drawn(1000, (999, 999), |row, column| column == row || column == row + 1)
        }),
        ("staircases 1000×1000", || {
            drawn(1000, (999, 999), |row, column| (column + 3000 - row) % 3 != 2)
        }),
        ("a million tiny boards", tiny_boards),
    ];
    heading(&[
        "Boards",
        "Ricochet",
        "Cell-by-cell BFS",
        "`pathfinding` BFS",
        "Reading only",
        "Gain over BFS",
    ]);
    for (name, make) in workloads {
        let boards = make();
        for rows in &boards {
            let outcome = solve(rows);
            assert_eq!(outcome.length(), baselines::single(rows).map(|route| route.len()));
            assert_eq!(
                outcome.length(),
                baselines::single_with_pathfinding(rows).map(|cells| cells.len() - 1)
            );
            assert!(outcome.moves().is_none_or(|moves| wins(
                &Single(rows),
                moves.iter().map(|way| (0, way.letter()))
            )));
        }
        let cells = boards.len() * boards[0].len() * boards[0][0].len();
        let seconds = race(
            (200_000_000 / cells).clamp(2, 20).min(if boards.len() > 1000 { 3 } else { 20 }),
            &boards,
            [
                &|rows| _ = black_box(solve(rows)),
                &|rows| _ = black_box(baselines::single(rows)),
                &|rows| _ = black_box(baselines::single_with_pathfinding(rows)),
                &|rows| _ = black_box(baselines::read_only(rows)),
            ],
        );
        let times = seconds.map(time);
        println!("| {name} | {} | {:.1}× |", times.join(" | "), seconds[1] / seconds[0]);
    }
}

pub(crate) fn whole_process() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let path = folder.path().join("boards.txt").display().to_string();
    let plain = baselines::compiled("bfs", &["-O2"], folder.path());
    let files =
        |boards: Vec<Rows>, each: usize| {
            Vec::from_iter(boards.chunks(each).map(|boards| {
                boards.iter().map(|rows| rows.join("\n") + "\n\n").collect::<String>()
            }))
        };
    heading(&["File", "Ricochet", "BFS in C++", "Gain", "All cores", "Peak memory"]);
    for (name, files) in [
        ("one 100×100 board", files(random_boards(100, 21, true), 1)),
        ("2000 boards of 100×100", files(random_boards(100, 2000, true), 2000)),
        ("one 4000×4000 board", files(random_boards(4000, 11, true), 1)),
        ("500,000 boards of 7×7", files(sample_sized_boards(), 500_000)),
        ("a million tiny boards", files(tiny_boards(), 1_000_000)),
    ] {
        let (mut seconds, mut peak) = ([0.0; 3], 0f64);
        for text in &files {
            std::fs::write(&path, text).expect("the file is writable");
            let ours = [&RICOCHET, "solve", "--format", "answer", &path, "--threads", "1"];
            let runs = race_processes(3, [&ours, &[&plain, &path], &ours[..5]]);
            assert!(runs.iter().all(|run| run.output == runs[1].output));
            seconds
                .iter_mut()
                .zip(&runs)
                .for_each(|(sum, run)| *sum += run.seconds / files.len() as f64);
            peak = peak.max(runs[0].peak_bytes);
        }
        let [ours, theirs, parallel] = seconds.map(time);
        println!(
            "| {name} | {ours} | {theirs} | {:.1}× | {parallel} | {:.1} MB |",
            seconds[1] / seconds[0],
            peak / 1e6
        );
    }
}
