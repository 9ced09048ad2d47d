//! Each limit of `docs/limits.md`, tried at the limit and far beyond it.

use ricochet_reference::Random;

use crate::measure::heading;
use crate::trial::{Text, class, open_board, text, tmx, trial, winding_board};

const MIB: u64 = 1 << 20;
const ANSWER: &str = "solve --format answer";
/// With no walls, the robots must climb past each other all the way to the middle.
const ENDLESS: &str = r#"{"width":64,"height":64,"robots":{"red":[0,0],"green":[0,63],"blue":[63,0],"yellow":[63,63],"silver":[0,1]},"target":{"robot":"red","at":[31,31]}}"#;
const RECORD: &str = "7650+42+E2302B12+C9";

/// A command, its input, and the exit code and words that it must give.
type Trial<'a> = (&'a str, Text, i32, &'a str);

fn row(limit: &str, within: Trial<'_>, excess: &str, beyond: Trial<'_>) {
    let [within, beyond] =
        [within, beyond].map(|(command, input, code, says)| trial(command, &input, code, says));
    println!("| {limit} | {within} | {excess} | {beyond} |");
}

/// A limit on the `input` that a number makes, which is `refused` at a thousand times `most`.
fn sized(limit: &str, command: &str, input: impl Fn(u64) -> Text, most: u64, refused: &str) {
    let (fine, bad) = if command.starts_with('/') { (200, 200) } else { (0, 2) };
    let within = (command, input(most), fine, "");
    row(limit, within, "1000 times", (command, input(1000 * most), bad, refused));
}

pub(crate) fn run() {
    heading(&["Limit", "At it", "Memory", "Beyond it", "Time", "Memory"]);
    boards();
    levels();
    game_notations();
    searches();
    pictures();
    stress();
    page();
}

fn boards() {
    let (cells, large) = (1 << 28, "more than 268435456");
    sized("2^28 cells, square", ANSWER, |rows| open_board(rows, 1 << 14), 1 << 14, large);
    let one_row = |cells| text("R").repeat(".", cells - 2).then("G");
    sized("2^28 cells, one row", ANSWER, one_row, cells, "288 MiB");
    let one_column = |cells| text("R\n").repeat(".\n", cells - 2).then("G");
    sized("2^28 cells, one column", ANSWER, one_column, cells, large);
    let floor = ".".repeat((1 << 14) - 1);
    let list = |rows| {
        let first = text(format!("[\"R{floor}\""));
        first.repeat(format!(",\".{floor}\""), rows - 2).then(format!(",\"{floor}G\"]"))
    };
    sized("2^28 cells, a list on one line", ANSWER, list, 1 << 14, "288 MiB");
    let nested = |depth| {
        text("{\"board\":").repeat("[", depth - 1).then("\"R.G\"").repeat("]", depth - 1).then("}")
    };
    sized("64 levels of JSON", ANSWER, nested, 64, "nested more than 64");
    let values =
        |count: u64| text("{\"board\":[\"R.G\"],\"other\":[0").repeat(",0", count - 1).then("]}");
    row(
        "2^22 values of JSON",
        (ANSWER, values(1 << 22), 0, "1"),
        "10 times",
        (ANSWER, values(10 << 22), 2, "4194304 values"),
    );
}

fn levels() {
    let level = |bytes: u64| {
        let row = ".".repeat(1021);
        text(format!("legend: wall=# start=S exit=E grip=x\nS{row}E\n"))
            .repeat(format!("x{row}#\n"), bytes / 1024 - 2)
    };
    sized("2^28 cells of a level", ANSWER, level, 256 * MIB, "288 MiB");
    row(
        "2^24 cells of a `.tmx` map",
        (ANSWER, tmx(1 << 14), 0, "1"),
        "4 times",
        (ANSWER, tmx(1 << 16), 2, "cells in all"),
    );
    let tiles = |tile: &'static str| {
        move |count| text("legend: wall=# start=S exit=E gem=* crate=C\nE.S").repeat(tile, count)
    };
    sized("1,024 gems", ANSWER, tiles("*"), 1024, "1024 gems");
    sized("32 crates", ANSWER, tiles("C"), 32, "32 crates");
    let sketch = |side| text("").repeat("?".repeat(side as usize) + "\n", side);
    row(
        "A sketch of 1000×1000",
        ("generate --from - --seed 1", sketch(1000), 0, "G"),
        "16 times the cells",
        ("generate --from - --seed 1", sketch(4000), 2, "at most 1000"),
    );
}

fn game(side: u64, robots: u64, name: &str) -> Text {
    let robots = (1..robots).map(|robot| format!(",\"r{robot}\":[{robot},{robot}]"));
    text(format!("{{\"width\":{side},\"height\":{side},\"robots\":{{\"{name}\":[0,0]"))
        .then(robots.collect::<String>() + "},")
        .then(format!("\"target\":{{\"at\":[0,{}],\"robot\":\"{name}\"}}}}", side - 1))
}

fn game_notations() {
    sized("64×64 in the board game", ANSWER, |side| game(side, 8, "red"), 64, "1 to 64");
    sized("8 robots", ANSWER, |robots| game(64, robots, "red"), 8, "use 1 to 8");
    let named = |length| game(4, 2, &"a".repeat(length as usize));
    sized("24 characters in a name", ANSWER, named, 24, "up to 24");
    let (most, long) = (4 * MIB - 200, "more than 4 MiB");
    let facts =
        |bytes| text("dim(1..4). pos(red,1,1). target(red,4,1).\n").repeat("%\n", bytes / 2);
    row(
        "4 MiB of facts",
        (ANSWER, facts(most), 0, ""),
        "10 times",
        (ANSWER, facts(10 * most), 2, long),
    );
}

fn searches() {
    let record = || text(RECORD);
    row(
        "256 threads",
        ("solve --threads 256", record(), 0, "25 moves"),
        "1000 times",
        ("solve --threads 256000", record(), 2, "..., 256"),
    );

    row(
        "`--time-limit 1`",
        ("solve --time-limit 1", record(), 0, "25 moves"),
        "on a harder board",
        ("solve --time-limit 1", text(ENDLESS), 3, "time limit"),
    );
    row(
        "`--memory-limit 256M`",
        ("solve --memory-limit 256M", record(), 0, "25 moves"),
        "on a harder board",
        ("solve --memory-limit 256M", text(ENDLESS), 3, "memory limit"),
    );
    let marbles = |side| text(Random(1).marbles(side, side, 15).join("\n"));
    row(
        "The default memory, for marbles",
        (ANSWER, marbles(100), 0, ""),
        "1000×1000",
        (ANSWER, marbles(1000), 3, "memory limit"),
    );
    // Each room doubles the shortest routes.
    let rooms = |count| {
        text("")
            .repeat("...DD", count)
            .then("D\nRD...")
            .repeat(".D...", count - 1)
            .then("G\n")
            .repeat(".DD.D", count)
            .then("D\n")
            .repeat("....D", count)
            .then("D\n")
    };
    row(
        "1000 solutions",
        ("solve --all", rooms(9), 0, "512 shortest solutions"),
        "2^1000 of them",
        ("solve --all", rooms(1000), 0, "the list is capped"),
    );
    row(
        "`--max-solutions 4000000000`",
        (
            "solve --all --max-solutions 4000000000 --format json",
            rooms(18),
            0,
            "\"solutions_capped\":false",
        ),
        "2^100 of them",
        (
            "solve --all --max-solutions 4000000000 --format json",
            rooms(100),
            3,
            "\"solutions\":null",
        ),
    );
    let analyze = "analyze --format json";
    row(
        "2^20 cells in a grid of distances",
        (analyze, open_board(1024, 1024), 0, "\"distances\":[["),
        "100 times",
        (analyze, open_board(10240, 10240), 0, "more than 1048576 cells"),
    );
    row(
        "256 MiB to count robots' positions",
        (analyze, text("0765+21+2E21+1C"), 0, "\"dead_ends\":0"),
        "five robots",
        (analyze, text("0765+51+2E21BD0F55+1C"), 0, "\"reachable\":null"),
    );
    let none = Text::default;
    row(
        "1000×1000 generated",
        ("generate --size 1000x1000 --seed 1", none(), 0, "G"),
        "1000 times",
        ("generate --size 1000000x1000000", none(), 2, "at most 1000"),
    );
    row(
        "64×64 generated, with 8 robots",
        ("generate --kind multi --size 64x64 --robots 8 --seed 1", none(), 0, "target"),
        "1000 times",
        ("generate --kind multi --size 64000x64000", none(), 2, "at most 64"),
    );
    row(
        "2^20 positions without dead ends",
        (
            "generate --kind multi --size 32x32 --robots 2 --no-dead-ends --seed 1 --time-limit 100",
            none(),
            0,
            "target",
        ),
        "8 robots",
        ("generate --kind multi --size 32x32 --robots 8 --no-dead-ends", none(), 2, "fewer robots"),
    );
    row(
        "15 s for a level",
        ("generate --moves 45 --seed 1", none(), 0, "G"),
        "a billion moves",
        ("generate --moves 1000000000", none(), 3, "the nearest level"),
    );
    row(
        "100 rows drawn as text",
        ("solve", open_board(100, 30), 0, "99"),
        "1000 times",
        ("solve", open_board(100_000, 30), 0, "too large to draw"),
    );
    row(
        "2000 moves spelt out",
        ("solve", winding_board(1996), 0, "moves: R D R U"),
        "1000 times",
        ("solve", winding_board(2_000_000), 0, "gives them all"),
    );
}

fn pictures() {
    let random = |side| text(Random(1).single(side, side, 20).join("\n"));
    for format in ["svg", "png"] {
        let command = &format!("render --out a.{format}");
        row(
            &format!("1000×1000 as {}", format.to_uppercase()),
            (command, random(1000), 0, ""),
            "100 times the cells",
            (command, random(10_000), 2, "at most 1000"),
        );
    }
    let distances = "render --show distances --out a.png";
    row(
        "20,000 distances",
        (distances, random(230), 0, ""),
        "1000×1000",
        (distances, random(1000), 2, "at most 20000"),
    );
    let boards = |count| text("").repeat("R..\n.D.\n..G\n\n", count);
    sized("1000 puzzles on a sheet", "render --sheet --out a.svg", boards, 1000, "at most 1000");
    let gif = |moves: usize| format!("render --out a.gif --route {}", "RDLU".repeat(moves / 4));
    row(
        "100×100 and 200 moves as GIF",
        (&gif(200), open_board(100, 100), 0, ""),
        "100 times the moves",
        (&gif(20_000), open_board(100, 100), 2, "at most 200"),
    );
}

fn stress() {
    let command = "stress /dev/stdin --language python --boards 20";
    let model = include_str!("../../../examples/solutions/solution.py");
    let padded = |bytes| text(model).repeat("#\n", bytes / 2);
    sized("4 MiB of source", command, padded, 4 * MIB - 4096, "4 MiB");
    let first = |line: &str| text(model.replace("-> int:\n", &format!("-> int:\n    {line}\n")));
    let command = &format!("{command} --board-limit 1 --memory-limit 256M");
    row(
        "`--board-limit 1`",
        (command, first("__import__('time').sleep(0.5 * (board[0] == 'RG.'))"), 0, "Passed"),
        "for ever",
        (command, first("while True: pass"), 1, "Too slow"),
    );
    row(
        "`--memory-limit 256M`, of a program",
        (command, first("ballast = b'x' * 200_000_000"), 0, "Passed"),
        "without end",
        (command, first("[b'x' * 100_000 for _ in iter(int, 1)]"), 1, "256 MB of memory"),
    );
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let mark = |students, files, bytes| {
        let zip = class(folder.path(), students, files, "notes.txt", &text("").repeat(" ", bytes));
        format!("stress {zip} --problem 169199")
    };
    for (limit, within, excess, beyond) in [
        ("512 MB in a zip", mark(1, 1, 500_000_000), "4 times", mark(1, 1, 2_000_000_000)),
        ("20,000 files in a zip", mark(20, 999, 1), "10 times", mark(20, 10_000, 1)),
    ] {
        let none = Text::default;
        row(limit, (&within, none(), 2, "student0"), excess, (&beyond, none(), 2, "would unpack"));
    }
    let command = "stress /dev/stdin --language python --boards 20 --problem boj-13460";
    let model = include_str!("../../cli/tests/solutions/marbles.py");
    row(
        "1 MiB of output",
        (command, text(model).then("print(' ' * 1_000_000)"), 0, "Passed"),
        "without end",
        (command, text(model).then("while True: print(' ' * 1000)"), 1, "1 MB of output"),
    );
}

fn page() {
    let board = |rows: u64| {
        text("{\"puzzle\":\"single:R")
            .repeat(".", 98)
            .then("G")
            .repeat(format!("/{}", ".".repeat(100)), rows - 1)
            .then("\"}")
    };
    row(
        "100×100 on the page",
        ("/api/view", board(100), 200, "<svg"),
        "100 times the rows",
        ("/api/view", board(10_000), 200, "up to 100 rows"),
    );
    let moves = |count: u64| {
        text("{\"puzzle\":\"single:R./.G\",\"show\":\"trail\",\"moves\":[\"")
            .repeat("RL", count / 2)
            .then("\"]}")
    };
    row(
        "10,000 moves on the page",
        ("/api/view", moves(10_000), 200, "<svg"),
        "100 times",
        ("/api/view", moves(1_000_000), 200, "holds 10000 moves"),
    );
    let paste = |bytes| text("{\"text\":\"").repeat("RG\\n\\n\\n", bytes / 8).then("\"}");
    row(
        "1 MiB in a request",
        ("/api/read", paste(MIB - 16), 200, "single:RG"),
        "1000 times",
        ("/api/read", paste(1000 * MIB), 413, "over 1 MiB"),
    );
    let ask = |code: String| text(format!("{{\"puzzle\":{code:?}}}"));
    row(
        "10 s and 512 MiB for the page's search",
        ("/api/solve", ask(format!("game:{RECORD}")), 200, "\"length\":25"),
        "on a harder board",
        ("/api/solve", ask(format!("multi:{ENDLESS}")), 200, "\"stopped\""),
    );
}
