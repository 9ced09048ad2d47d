//! From the failing board to the faulty line.

mod support;

use std::path::PathBuf;

use serde_json::Value;
use support::{has, root, run};

fn fault(name: &str) -> PathBuf {
    root().join("crates/bench/faults").join(name)
}

fn report(file: &std::path::Path, flags: &[&str]) -> Value {
    run(&[&["stress", file.to_str().unwrap(), "--format", "json"], flags].concat()).json().remove(0)
}

fn report_of(name: &str, code: &str, flags: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), code).unwrap();
    report(&folder.path().join(name), flags)
}

fn model() -> String {
    std::fs::read_to_string(root().join("examples/solutions/solution.py")).unwrap()
}

#[test]
fn a_repair_in_each_language_passes_under_another_seed() {
    for (tool, name, line) in [
        ("python3", "allows-eleven-tilts-13460.py", 27),
        ("node", "fill-shares-rows.js", 4),
        ("g++", "switch-case-copy-slip-13460.cpp", 35),
        ("javac", "only-nine-tilts-13460.java", 37),
    ] {
        if !has(tool) || (tool == "g++" && cfg!(windows)) {
            continue;
        }
        let code = std::fs::read_to_string(fault(name)).unwrap();
        let found = report(&fault(name), &["--boards", "300", "--time-limit", "600"]);
        assert_eq!(
            (&found["line"], &found["repair"]["line"]),
            (&line.into(), &line.into()),
            "{found}"
        );
        let [before, after] = ["before", "after"].map(|it| found["repair"][it].as_str().unwrap());
        let again =
            report_of(name, &code.replacen(before, after, 1), &["--seed", "7", "--boards", "100"]);
        assert_eq!(again["verdict"], "passed", "{name}: {again}");
    }
}

#[test]
fn a_table_grows_in_a_program_full_of_macros() {
    if has("g++") && !cfg!(windows) {
        let file = root().join("crates/cli/tests/solutions/one-marble-13460.cpp");
        let found = report(&file, &["--boards", "300", "--time-limit", "600"]);
        let after = found["repair"]["after"].as_str().unwrap_or_default();
        assert!(found["line"] == 39 && after.starts_with("bool seen[10][10][10][10];"), "{found}");
    }
}

#[test]
fn a_departure_needs_no_repair() {
    if has("python3") {
        let found = report(&fault("red-always-rolls-first-13460.py"), &["--no-repair"]);
        assert!(
            found["repair"].is_null() && found["departure"].to_string().contains("Line 32"),
            "{found}"
        );
    }
}

#[test]
fn a_crash_an_endless_loop_and_a_debug_print_have_their_lines() {
    if !has("python3") {
        return;
    }
    let crash = "def solution(board):\n    rows = len(board)\n    return board[rows + 9]\n";
    assert_eq!(report_of("a.py", crash, &["--no-repair"])["line"], 3);
    let endless = "def solution(board):\n    at = 0\n    for row in board: pass\n    while True:\n        at += 1\n";
    assert_eq!(report_of("a.py", endless, &["--no-repair", "--board-limit", "0.3"])["line"], 4);
    let marbles =
        std::fs::read_to_string(root().join("crates/cli/tests/solutions/marbles.py")).unwrap();
    assert_eq!(
        report_of(
            "13460.py",
            &format!("import sys\nprint('begin')\n{marbles}"),
            &["--boards", "100"]
        )["line"],
        2
    );
}

#[test]
fn a_time_limit_keeps_the_board() {
    if has("python3") {
        let found = report_of(
            "a.py",
            &model().replace("return -1", "return len(board) ** 3"),
            &["--time-limit", "0.5"],
        );
        assert!(found["verdict"] == "wrong-answer" && found["board"].is_array(), "{found}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_board() {
    use std::io::{BufRead, BufReader};

    if has("python3") {
        let mut command = support::command(&[
            "stress",
            fault("red-always-rolls-first-13460.py").to_str().unwrap(),
        ]);
        let mut tool = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(tool.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.next().unwrap().starts_with("Wrong answer"));
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &format!("kill -INT {}", tool.id())])
                .status()
                .unwrap()
                .success()
        );
        assert!(String::from_iter(lines).contains("####"));
        assert!(matches!(tool.wait().unwrap().code(), Some(1 | 130)));
    }
}

#[test]
fn a_students_page_has_the_line_and_not_the_edit() {
    if has("python3") {
        let folder = tempfile::tempdir().unwrap();
        let [class, pages] = ["class", "pages"].map(|it| folder.path().join(it));
        std::fs::create_dir(&class).unwrap();
        std::fs::copy(fault("allows-eleven-tilts-13460.py"), class.join("13460.py")).unwrap();
        let row = report(&class, &["--boards", "100", "--feedback", pages.to_str().unwrap()]);
        let page = std::fs::read_to_string(pages.join("13460.html")).unwrap();
        assert!(row["line"] == 27 && page.contains("Line 27") && !page.contains("&gt;="), "{page}");
    }
}
