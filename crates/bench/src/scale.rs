//! Each command at its usual size, and at ten times that.

use ricochet_reference::{Random, Tiles};
use ricochet_solver::solution;

use crate::measure::heading;
use crate::trial::{Text, class, text, tmx, trial, winding_board};

/// Solvable boards, 15% obstacles.
fn boards(side: usize, count: usize) -> Vec<String> {
    let mut random = Random(1);
    let boards = std::iter::repeat_with(|| random.single(side, side, 15));
    let solvable = boards.filter(|rows| solution(rows) != Ok(-1));
    solvable.take(count).map(|rows| rows.join("\n") + "\n\n").collect()
}

/// `make` gives the command and its input for each of the two `sizes`.
fn row(name: &str, unit: &str, sizes: [usize; 2], make: impl Fn(usize) -> (String, Text)) {
    let [usual, large] = sizes.map(|size| {
        let (command, input) = make(size);
        let code = if command.starts_with('/') { 200 } else { 0 };
        format!("{} | {}", unit.replace('N', &size.to_string()), trial(&command, &input, code, ""))
    });
    println!("| `{name}` | {usual} | {large} |");
}

pub(crate) fn run() {
    heading(&["Command", "Usual", "Time", "Memory", "Tenfold", "Time", "Memory"]);
    let one_board = |command: &str, sides| {
        row(command, "N×N", sides, |side| (command.into(), text(boards(side, 1).concat())));
    };
    one_board("solve", [100, 1000]);
    let hundred = boards(100, 100).concat();
    for command in ["solve --format json", "convert"] {
        row(command, "N boards of 100×100", [1000, 10_000], |count| {
            (command.into(), Text::default().repeat(&hundred, count as u64 / 100))
        });
    }
    row("solve", "N×N, marbles", [10, 100], |side| {
        ("solve".into(), text(Random(1).marbles(side, side, 15).join("\n")))
    });
    row("solve", "N rows of a `.tmx` map", [1000, 10_000], |rows| {
        ("solve".into(), tmx(rows as u64))
    });
    row("solve", "N levels with 6 gems and 2 crates", [100, 1000], |count| {
        let mut random = Random(1);
        let levels =
            (0..count).map(|_| random.ice((12, 12), 15, b"#", b"SE******CC").join("\n") + "\n\n");
        (
            "solve".into(),
            text(format!("legend: {}\n", Tiles::LEGEND)).then(String::from_iter(levels)),
        )
    });
    let typical = include_str!("../sets/typical.tsv");
    row("solve", "N game IDs", [200, 2000], |count| {
        ("solve".into(), Text::default().repeat(typical, count as u64 / 200))
    });
    row("check", "N moves", [1000, 10_000], |moves| {
        (format!("check - {}R", "RDRU".repeat(moves / 4)), winding_board(moves as u64))
    });
    one_board("analyze --format json", [100, 1000]);
    let level = "--unique --no-dead-ends --moves 12 --seed 1";
    row("generate", "N×N", [10, 100], |side| {
        (format!("generate {level} --size {side}x{side}"), Text::default())
    });
    row("generate", "N levels", [100, 1000], |count| {
        (format!("generate {level} --count {count}"), Text::default())
    });
    row("generate --kind ice", "N×N", [10, 100], |side| {
        (format!("generate --kind ice --moves 8 --seed 1 --size {side}x{side}"), Text::default())
    });
    row("generate --from", "N×N", [10, 100], |side| {
        let rows = ["?".repeat(side) + "\n", "?D".repeat(side / 2) + "\n"].concat();
        (format!("generate --from - {level}"), text("").repeat(rows, side as u64 / 2))
    });
    row("generate --curve", "N levels", [30, 300], |count| {
        (format!("generate --curve --moves 3..20 --seed 1 --count {count}"), Text::default())
    });
    for command in ["analyze --format table", "render --sheet --show route --out a.svg"] {
        row(command, "N boards of 10×10", [30, 300], |count| {
            (command.into(), text(boards(10, count).concat()))
        });
    }
    row("solve --target all", "N game IDs", [20, 200], |count| {
        ("solve --target all".into(), text(Vec::from_iter(typical.lines().take(count)).join("\n")))
    });
    row("stress", "N boards", [2500, 25_000], |count| {
        let model = text(include_str!("../../../examples/solutions/solution.c"));
        (format!("stress /dev/stdin --language c --time-limit 100 --boards {count}"), model)
    });
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    row("stress", "a zip of N students", [10, 100], |count| {
        let model = text(include_str!("../../../examples/solutions/solution.py"));
        let zip = class(folder.path(), count as u64, 1, "solution.py", &model);
        (format!("stress {zip} --boards 50"), Text::default())
    });
    for format in ["svg", "png", "gif"] {
        one_board(&format!("render --out a.{format}"), [10, 100]);
    }
    one_board("render --show search --out a.gif", [10, 100]);
    row("serve", "N×N, analysed", [10, 100], |side| {
        let rows = boards(side, 1)[0].trim().replace('\n', "/");
        ("/api/analyze".into(), text(format!("{{\"puzzle\":\"single:{rows}\"}}")))
    });
    let export = "export-tests --problem programmers-169199 --out tests";
    let fixed = trial(export, &Text::default(), 0, "Wrote");
    println!("| `export-tests` | its one size | {fixed} | | | |");
}
