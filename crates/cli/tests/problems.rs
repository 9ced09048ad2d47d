//! The problems of LeetCode, AtCoder, POJ and Codetree.

mod support;

use serde_json::Value;
use support::{feed, has, root, run};

const MAZES: [&str; 3] = ["leetcode-490", "leetcode-505", "leetcode-499"];
const OTHERS: [&str; 3] = ["atcoder-abc311-d", "poj-3009", "codetree-two-candies"];

const MAZE: &str = "[[0,0,1,0],[0,0,0,0],[0,1,0,1],[0,0,0,0]]";

/// The report on the solution in `name`, after one change to its text.
fn stress(name: &str, problem: &str, (old, new): (&str, &str)) -> Value {
    let code =
        std::fs::read_to_string(root().join("crates/cli/tests/solutions/problems").join(name))
            .unwrap();
    let folder = tempfile::tempdir().unwrap();
    assert!(code.contains(old));
    std::fs::write(folder.path().join(name), code.replacen(old, new, 1)).unwrap();
    let file = folder.path().join(name);
    run(&[
        "stress",
        file.to_str().unwrap(),
        "--problem",
        problem,
        "--format",
        "json",
        "--boards",
        "200",
        "--time-limit",
        "600",
    ])
    .json()
    .remove(0)
}

#[test]
fn a_maze_is_solved_as_it_is_submitted_in_each_language() {
    for (tool, name) in
        [("python3", "maze.py"), ("node", "maze.js"), ("g++", "maze.cpp"), ("javac", "maze.java")]
    {
        for problem in MAZES.into_iter().filter(|_| has(tool)) {
            let report = stress(name, problem, ("", ""));
            assert_eq!(report["verdict"], "passed", "{name} {report}");
        }
    }
}

#[test]
fn wrong_solutions_get_their_line_or_their_cause() {
    let cases = [
        (
            "python3",
            "maze.py",
            "leetcode-490",
            ("maze[r + dr][c + dc] == 0", "maze[r + dr][c + dc] == 1"),
            Ok(4),
        ),
        (
            "python3",
            "maze.py",
            "leetcode-505",
            ("if far + steps < best[nr, nc]", "if best[nr, nc] == inf"),
            Ok(31),
        ),
        (
            "python3",
            "maze.py",
            "leetcode-499",
            ("(far + steps, way + letter) < best[nr, nc]", "far + steps < best[nr, nc][0]"),
            Err("first of two equally short"),
        ),
        (
            "node",
            "maze.js",
            "leetcode-499",
            ("way + letter < old[1]", "way + letter > old[1]"),
            Ok(14),
        ),
        ("g++", "maze.cpp", "leetcode-505", ("total++", "total--"), Ok(19)),
        ("javac", "maze.java", "leetcode-490", ("getKey() >= 0", "getKey() > 1"), Ok(31)),
        ("python3", "rink.py", "atcoder-abc311-d", ("not in stops", "not in touched"), Ok(11)),
        ("python3", "curling.py", "poj-3009", ("count > 10", "count > 11"), Ok(3)),
        ("python3", "curling.py", "poj-3009", ("grid[nr][nc] = 1", "grid[nr][nc] = 0"), Ok(16)),
    ];
    for (_, name, problem, change, wanted) in cases.into_iter().filter(|it| has(it.0)) {
        let report = stress(name, problem, change);
        assert_ne!(report["verdict"], "passed", "{change:?}");
        match wanted {
            Ok(line) => assert_eq!(report["line"], line, "{report}"),
            Err(cause) => assert!(
                report["likely_mistake"].as_str().is_some_and(|it| it.contains(cause)),
                "{report}"
            ),
        }
    }
}

#[test]
fn programs_pass_unless_one_set_spoils_the_next() {
    if has("python3") {
        assert_eq!(stress("rink.py", "atcoder-abc311-d", ("", ""))["verdict"], "passed");
        assert_eq!(stress("curling.py", "poj-3009", ("", ""))["verdict"], "passed");
        let report = stress("curling.py", "poj-3009", ("-1)\n    best = 99", "-1)"));
        assert!(
            report["verdict"] == "wrong-answer"
                && report["expected"].as_str().unwrap().contains('\n'),
            "{report}"
        );
        let marbles = [
            "stress",
            "crates/cli/tests/solutions/marbles.py",
            "--problem",
            "codetree-two-candies",
            "--boards",
            "100",
        ];
        assert_eq!(run(&marbles).code, 0);
    }
}

#[test]
fn exported_tests_and_generated_boards_read_back() {
    for problem in MAZES.into_iter().chain(OTHERS) {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(
            run(&["export-tests", "--problem", problem, "--out", folder.path().to_str().unwrap()])
                .code,
            0
        );
        let files = Vec::from_iter(folder.path().read_dir().unwrap().map(|it| it.unwrap().path()));
        assert!(files.len() > 50, "{problem}");
        for input in files.iter().filter(|it| it.extension().is_some_and(|it| it == "in")) {
            let solved = run(&["solve", "--problem", problem, input.to_str().unwrap()]);
            assert_eq!(
                solved.brief(),
                (0, &*std::fs::read_to_string(input.with_extension("out")).unwrap()),
                "{input:?} {solved:?}"
            );
        }
        let made =
            run(&["generate", "--problem", problem, "--moves", "5", "--count", "3", "--seed", "1"]);
        let solved = feed(&["solve", "--problem", problem], made.out);
        assert_eq!((solved.code, solved.out.lines().count()), (0, 3), "{solved:?}");
    }
}

#[test]
fn an_answer_beside_a_maze_is_that_of_its_problem() {
    let code = |cells: &str, answer: &str| {
        feed(&["solve"], format!("Input: maze = {MAZE}, {cells}\n{answer}\n")).code
    };
    let (goal, hole) = ("start = [0,0], destination = [3,3]", "ball = [0,0], hole = [1,1]");
    for (cells, right, wrong) in
        [(goal, "true", "false"), (goal, "6", "2"), (hole, "\"rd\"", "\"impossible\"")]
    {
        assert_eq!(
            [right, wrong].map(|it| code(cells, &format!("Output: {it}"))),
            [0, 1],
            "{right}"
        );
        assert_eq!(code(cells, &format!("Output\n{wrong}\nExpected\n{right}")), 0, "{right}");
    }
}

#[test]
fn cells_are_counted_on_request() {
    assert_eq!(
        run(&["solve", "R..G", "--count", "cells", "--format", "json"]).json()[0]["cells"],
        3
    );
    assert_eq!(
        run(&["solve", "3 5 ##### #ROB# #####", "--count", "cells", "--format", "json"]).json()[0]
            ["code"],
        "cells-need-one-piece"
    );
    assert_eq!(run(&["solve", "R..G", "--count", "cells", "--max-moves", "2"]).code, 2);
}

#[test]
fn only_analyze_takes_a_level_with_no_goal() {
    for (level, touched) in [
        ("R..\n...\n...", 8),
        ("4 5\n#####\n#...#\n#.#.#\n#####", 5),
        ("legend: start=S pit=O\nS.O\n...", 5),
    ] {
        assert_eq!(
            feed(&["analyze", "--format", "json"], level).json()[0]["touched"],
            touched,
            "{level}"
        );
        assert_eq!(feed(&["solve"], level).code, 2, "{level}");
    }
}

#[test]
fn curling_is_known_by_its_end_and_its_faults_have_places() {
    let answers =
        |flags: &[&str], text| feed(&[&["solve", "--format", "answer"], flags].concat(), text);
    assert_eq!(answers(&[], "2 1\n3 2\n2 2\n2 1\n0 3\n0 0\n").brief(), (0, "1\n-1\n"));
    assert_eq!(answers(&["--problem", "poj-3009"], "4 1\n2 0 1 3\n").brief(), (0, "2\n"));
    assert_eq!(answers(&[], "4 1\n2 0 1 3\n").code, 2);
    assert!(answers(&[], "2 1\n3 2\n3 2\n2 0 1\n3 0\n0 0\n").err.contains("line 5"));
}

#[test]
fn a_maze_is_known_by_its_number_too() {
    assert_eq!(
        feed(&["solve", "--problem", "505"], "[[0,0,1],[0,0,0]]\n[0,0]\n[1,2]").brief(),
        (0, "3\n")
    );
}

#[test]
fn the_language_of_a_pasted_method_is_told_from_its_looks() {
    for (tool, name) in [("python3", "maze.py"), ("g++", "maze.cpp"), ("javac", "maze.java")] {
        let code = std::fs::read(format!("tests/solutions/problems/{name}")).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let paste = folder.path().join("paste.txt");
        std::fs::write(&paste, code).unwrap();
        let words = ["stress", paste.to_str().unwrap(), "--problem", "490", "--boards", "10"];
        assert!(!has(tool) || run(&words).code == 0, "{name}");
    }
}
