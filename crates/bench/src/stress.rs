//! Default runs of `ricochet stress`, compiling included, with every verdict checked and every failure explained.

use std::path::Path;

use crate::measure::{RICOCHET, heading, process, time};

/// Makes a model solution mark a cell only as it leaves the queue, which is exponential.
const LATE_PYTHON: &[(&str, &str)] = &[
    ("moves = {start: 0}", "moves, done = {start: 0}, set()"),
    ("here = queue.popleft()", "here = queue.popleft()\n        done.add(here)"),
    ("not in moves:", "not in done:"),
    ("moves[r, c] = moves[here] + 1", "moves.setdefault((r, c), moves[here] + 1)"),
];
const LATE_CPP: &[(&str, &str)] =
    &[("if (moves[r][c] == -1) {", "if (moves[r][c] == -1 || moves[r][c] > moves[row][column]) {")];
const BLOCKS_CPP: &[(&str, &str)] =
    &[("board[r][c] != 'D'", "board[r][c] != 'D' && board[r][c] != 'R'")];
const BLOCKS_JAVA: &[(&str, &str)] =
    &[("board[r].charAt(c) != 'D'", "\".G\".indexOf(board[r].charAt(c)) >= 0")];
const BREAKS_JAVA: &[(&str, &str)] = &[("== 'O') continue;", "== 'O') break;")];
const ELEVEN: &[(&str, &str)] = &[("MISTAKE = \"\"", "MISTAKE = \"Allows 11 moves\"")];

pub(crate) fn run() {
    heading(&["Solution", "Problem", "Verdict", "Boards", "Time", "Against `--trust`"]);
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let (robot, none) = ("programmers-169199", &[][..]);
    for (title, file, edits, problem, verdict) in [
        ("Right, Python", "examples/solutions/solution.py", none, robot, "passed"),
        ("Right, C++", "examples/solutions/solution.cpp", none, robot, "passed"),
        ("Right, C", "examples/solutions/solution.c", none, robot, "passed"),
        ("Right, Java", "examples/solutions/Solution.java", none, robot, "passed"),
        ("Right, JavaScript", "examples/solutions/solution.js", none, robot, "passed"),
        ("R blocks, Python", "examples/wrong.py", none, robot, "wrong-answer"),
        ("R blocks, C++", "examples/solutions/solution.cpp", BLOCKS_CPP, robot, "wrong-answer"),
        ("R blocks, Java", "examples/solutions/Solution.java", BLOCKS_JAVA, robot, "wrong-answer"),
        ("Exponential, Python", "examples/solutions/solution.py", LATE_PYTHON, robot, "too-slow"),
        ("Exponential, C++", "examples/solutions/solution.cpp", LATE_CPP, robot, "too-slow"),
        ("Right, Python", "crates/cli/tests/solutions/marbles.py", none, "boj-13460", "passed"),
        (
            "11 tilts, Python",
            "crates/cli/tests/solutions/marbles.py",
            ELEVEN,
            "boj-13460",
            "wrong-answer",
        ),
        (
            "Breaks at a loss, Java",
            "crates/cli/tests/solutions/marbles.java",
            BREAKS_JAVA,
            "boj-15653",
            "wrong-answer",
        ),
        ("Right, Java", "crates/cli/tests/solutions/marbles.java", none, "boj-15653", "passed"),
        ("Right, JavaScript", "crates/cli/tests/solutions/swerc.js", none, "swerc-2014", "passed"),
    ] {
        let code = std::fs::read_to_string(root.join(file)).expect("the solution exists");
        let code = edits.iter().fold(code, |code, (old, new)| code.replace(old, new));
        let copy = folder.path().join(Path::new(file).file_name().expect("it is a file"));
        std::fs::write(&copy, code).expect("the copy is written");
        let copy = copy.display().to_string();
        let run = process(&[&RICOCHET, "stress", &copy, "--problem", problem, "--format", "json"]);
        assert!(run.output.contains(&format!("\"verdict\":\"{verdict}\"")), "{}", run.output);
        assert!(!run.output.contains("\"likely_mistake\":null"), "{}", run.output);
        let boards =
            run.output.split("\"boards_tried\":").nth(1).and_then(|rest| rest.split(',').next());
        let boards = boards.expect("it counts the boards");
        let trusted =
            || process(&[&RICOCHET, "stress", &copy, "--problem", problem, "--trust"]).seconds;
        let cost = if verdict == "passed" {
            format!("{:.2}×", run.seconds / trusted())
        } else {
            String::new()
        };
        println!("| {title} | {problem} | {verdict} | {boards} | {} | {cost} |", time(run.seconds));
    }
}
