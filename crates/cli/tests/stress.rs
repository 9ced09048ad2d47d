//! `stress` and `export-tests`, with real compilers.

mod support;

use std::path::Path;
use std::process::Command;

use ricochet_solver::{Budget, Problem, analyze, format};
use serde_json::{Value, json};
use support::{Run, has, root, run};

const MODELS: [(&str, &str); 9] = [
    ("python3", "solution.py"),
    ("g++", "solution.cpp"),
    ("gcc", "solution.c"),
    ("javac", "Solution.java"),
    ("node", "solution.js"),
    ("tsc", "solution.ts"),
    ("mcs", "Solution.cs"),
    ("go", "solution.go"),
    ("kotlinc", "Solution.kt"),
];

fn model(name: &str) -> String {
    std::fs::read_to_string(root().join("examples/solutions").join(name)).unwrap()
}

fn fixture(name: &str) -> String {
    std::fs::read_to_string(root().join("crates/cli/tests/solutions").join(name)).unwrap()
}

fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no {old:?}");
    text.replacen(old, new, 1)
}

fn marbles(problem: &str) -> String {
    edited(&fixture("marbles.py"), "boj-13460", problem)
}

/// Runs `stress` on a file, which must stay as it is, and checks that no temporary file is left.
/// Repairs are tested in `lines.rs`.
fn stress(name: &str, code: impl AsRef<[u8]>, flags: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, &code).unwrap();
    let mut command = support::command(&["stress", path.to_str().unwrap(), "--no-repair"]);
    let output =
        command.args(flags.split_whitespace()).env("TMPDIR", folder.path()).output().unwrap();
    assert_eq!(std::fs::read(&path).unwrap(), code.as_ref());
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[track_caller]
fn verdict(name: &str, code: impl AsRef<[u8]>, flags: &str, wanted: &str) -> Value {
    let run = stress(name, code, &format!("--format json {flags}"));
    assert_eq!(run.code, i32::from(wanted != "passed"), "{name}: {run:?}");
    let result = run.json().remove(0);
    assert_eq!(result["verdict"], wanted, "{name}: {result}");
    result
}

#[track_caller]
fn assert_says(text: &Value, words: &str) {
    assert!(text.as_str().is_some_and(|text| text.contains(words)), "no {words:?} in {text}");
}

fn area(rows: &Value) -> usize {
    rows.as_array().unwrap().iter().map(|row| row.as_str().unwrap().len()).sum()
}

#[test]
fn clears_the_model_solutions() {
    for (_, name) in MODELS.into_iter().filter(|model| has(model.0)) {
        let result = verdict(name, model(name), "--boards 100 --time-limit 3000", "passed");
        let kinds = result["kinds"].as_object().unwrap();
        assert!(kinds.len() == 6 && kinds.values().all(|count| count != 0), "{result}");
        assert_eq!(result["warnings"], json!([]), "{name}");
    }
}

#[test]
fn catches_and_names_every_listed_robot_mistake() {
    catch_listed_mistakes("programmers-169199", "robot.py");
}

#[test]
fn catches_and_names_every_listed_marble_mistake() {
    catch_listed_mistakes("boj-13460", "marbles.py");
}

fn catch_listed_mistakes(problem: &str, solution: &str) {
    if !has("python3") {
        return;
    }
    let names = [
        "sliding over G",
        "visited cell end",
        "slides over as visited",
        "R block",
        "top right",
        "R touches G",
        "from G to R",
        "stack",
        "maze",
        "cells travelled",
        "0 instead of -1",
        "blue follows",
        "one losing tilt",
        "after blue has fallen",
        "share a cell",
        "leading marble",
        "red first",
        "red alone",
        "only if the slide stops on it",
        "exactly the move limit",
        "one move more",
        "ignores the move limit",
    ];
    for (number, line) in include_str!("mistakes.jsonl").lines().enumerate() {
        let line: Value = serde_json::from_str(line).unwrap();
        if line["problem"] != problem {
            continue;
        }
        let code = fixture(solution);
        let code = edited(&code, "MISTAKE = \"\"", &format!("MISTAKE = {}", line["mistake"]));
        if line["wrong_answer"] == "TLE" {
            let result = verdict("a.py", code, "--boards 20 --board-limit 0.5", "too-slow");
            assert_eq!(result["clues"].as_array().map(Vec::len), Some(1), "{result}");
        } else {
            let result = verdict("a.py", code, &format!("--problem {problem}"), "wrong-answer");
            assert!(area(&result["board"]) <= area(&line["board"]), "{line} {result}");
            assert_says(&result["likely_mistake"], names[number]);
        }
    }
}

#[test]
fn makes_no_guess_at_an_unknown_mistake() {
    if has("python3") {
        let code = edited(&model("solution.py"), "return moves[here]", "return moves[here] * 2");
        // On the smallest board, this looks like counting cells.
        let result = verdict("a.py", &code, "", "wrong-answer");
        assert_eq!((area(&result["board"]), &result["likely_mistake"]), (9, &Value::Null));
        assert_says(&result["clues"][1], "each time it was too high");
        assert_eq!(verdict("a.py", &code, "", "wrong-answer"), result);
    }
}

#[test]
fn shrinks_a_failure_of_large_boards_only() {
    if has("python3") {
        let code =
            edited(&model("solution.py"), "    moves = {", "    assert rows < 100\n    moves = {");
        let result = verdict("a.py", code, "--boards 20", "crashed");
        assert_eq!(area(&result["board"]), 300);
        assert!(!result["board"].to_string().contains('D'));
        assert_says(&result["clues"].to_string().into(), "with more than 99 rows");
    }
}

#[test]
fn reports_for_people() {
    if has("python3") {
        let run = run(&["stress", "examples/wrong.py"]);
        assert_eq!(run.code, 1);
        for words in ["Expected: -1\nGot:      2\n", "Line 14:", "\n[\"RG.\", \"...\", \"...\"]\n"]
        {
            assert!(run.out.contains(words), "{}", run.out);
        }
        let run = stress("a.py", model("solution.py"), "--boards 10");
        assert!(run.out.contains("millions of shortest routes") && run.out.contains("no proof"));
    }
}

#[test]
fn clears_functions_with_quirks() {
    let quirky = |name: &str| match name {
        "solution.py" => {
            let code =
                edited(&model(name), "moves = {start: 0}", "moves[start] = 0; print(-7, end='')");
            let code = edited(&code, "return moves[here]", "return float(moves[here])");
            format!(
                "# coding: cp949\n# 한글\n{code}\nmoves = {{}}\nif __name__ == '__main__':\n    input()\n"
            )
        }
        "solution.cpp" => {
            let code =
                edited(&model(name), "    queue<pair<int, int>> stops;", "    printf(\"7\");");
            let globals =
                "#include <cstdio>\nqueue<pair<int, int>> stops; int pipe, dup;\nint solution";
            edited(&code, "int solution", globals) + "// 한글\nint main() { puts(\"1\"); }\n"
        }
        "solution.c" => {
            let code = edited(
                &edited(&model(name), "#include <string.h>", "// 한글"),
                "bool seen",
                "static bool seen",
            );
            edited(&code, "int solution", "static int solution") + "int main() { return 1; }\n"
        }
        "Solution.java" => {
            let code = edited(
                &model(name),
                "class Solution {",
                "class Other { static int calls; }\npublic class 리코쳇 {",
            );
            let code = edited(
                &code,
                "public int solution(String[] board) {",
                "static int solution(String[] board) { System.out.print(7); if (Other.calls++ > 0) return 0;",
            );
            format!("package a.b;\n{code}")
        }
        "Solution.cs" => edited(
            &model(name),
            "public int solution(string[] board)\n    {",
            "static int calls; static void Main() {} // 한글\n\
             public int solution(string[] board) { System.Console.Write(7); if (calls++ > 0) return 0;",
        ),
        "solution.go" => {
            let code = edited(
                &model(name),
                "import \"strings\"",
                "package mine\nimport (\"fmt\"; \"strings\")",
            );
            let code = edited(
                &code,
                "\trows, columns",
                "\tfmt.Print(7); os++; if os > 1 { return 0 }\n\trows, columns",
            );
            code + "var os int // 한글\nfunc main() { panic(1) }\n"
        }
        "solution.ts" => edited(
            &model(name),
            "export function solution",
            "const fs = require('fs');\nfunction solution",
        ),
        _ => {
            let start = "const solution = (board) => { console.log(7); if (globalThis.used) return 0; used = true;";
            edited(&model(name), "function solution(board) {", start) + "// 한글"
        }
    };
    // Kotlin shares Java's harness, and is slow to compile.
    for (_, name) in MODELS.into_iter().filter(|model| model.0 != "kotlinc" && has(model.0)) {
        let code = quirky(name).replace('\n', "\r\n");
        let bytes = match name {
            "solution.js" => format!("\u{feff}{code}").into_bytes(),
            _ => encoding_rs::EUC_KR.encode(&code).0.into_owned(),
        };
        let name = format!("[#1] 리코쳇\u{2005}로봇 $(x) {}", name.replace(".cpp", ".cc"));
        verdict(&name, bytes, "--boards 10", "passed");
    }
}

#[test]
fn clears_programs_that_read_standard_input() {
    for (tool, name, code, problem) in [
        ("python3", "13459.py", marbles("boj-13459"), "boj-13459"),
        ("python3", "boj_15644.py", marbles("boj-15644"), "boj-15644"),
        ("gcc", "13460.c", fixture("marbles.c"), "boj-13460"),
        ("g++", "13460.cc", fixture("marbles.c"), "boj-13460"),
        ("javac", "BOJ15653.java", fixture("marbles.java"), "boj-15653"),
        ("node", "a.js", fixture("swerc.js"), "swerc-2014"),
    ] {
        if has(tool) {
            let result = verdict(name, code, "--boards 10 --board-limit 30", "passed");
            assert_eq!(result["problem"], problem);
        }
    }
}

#[test]
fn replays_routes_and_knows_the_other_problems_mistakes() {
    if has("python3") && has("node") {
        let code = edited(&marbles("boj-15644"), "print(route)", "print(route[::-1])");
        assert_says(&verdict("15644.py", code, "", "wrong-answer")["likely_mistake"], "backwards");
        let result = verdict("15653.py", marbles("boj-13460"), "", "wrong-answer");
        assert_says(&result["likely_mistake"], "has no limit");
        let code = edited(&fixture("swerc.js"), "robot < robots", "robot < 1");
        assert_says(&verdict("a.js", code, "", "wrong-answer")["likely_mistake"], "only robot 1");
    }
}

#[test]
fn blames_leftovers() {
    let python = edited(&model("solution.py"), "moves = {start: 0}", "moves[start] = 0")
        + "moves = {}\nprint(solution([\n    'R.G', '...', '...'\n]))\n";
    let script =
        edited(&model("solution.js"), "const queue = [[top, left]];", "queue.push([top, left]);")
            + "const queue = [];\nconsole.log(solution(['....', '....', '....', 'G..R']));";
    let java = "System.setIn(new java.io.FileInputStream(\"in.txt\")); Scanner in";
    for (tool, name, code, words) in [
        ("python3", "a.py", python, "leftover test call"),
        ("node", "a.js", script, "leftover test call"),
        (
            "python3",
            "13460.py",
            format!("import sys\nsys.stdin = open('in.txt')\n{}", marbles("boj-13460")),
            "Line 2 redirects",
        ),
        (
            "gcc",
            "13460.c",
            edited(&fixture("marbles.c"), "#ifndef ONLINE_JUDGE", "#if 1"),
            "Line 15 redirects",
        ),
        (
            "javac",
            "15653.java",
            edited(&fixture("marbles.java"), "Scanner in", &java.replace("; ", ";\n")),
            "Line 15 redirects",
        ),
        (
            "node",
            "a.js",
            edited(&fixture("swerc.js"), "/dev/stdin", "./input.txt"),
            "Line 2 redirects",
        ),
    ] {
        if has(tool) {
            let run = stress(name, code, "--format json");
            assert_eq!(run.code, 1, "{run:?}");
            assert_says(&run.json()[0]["likely_mistake"], words);
        }
    }
}

#[test]
fn shows_crashes_and_compile_errors_at_their_lines() {
    for (tool, name, code, place) in [
        ("python3", "my.py", "def solution(board):\n    return board[500]\n", "\"my.py\", line 2"),
        ("node", "my.js", "function solution(board) {\n  return board[500][0];\n}", "my.js:2"),
        (
            "javac",
            "my.java",
            "class Solution { int solution(String[] board) {\n return board[500].length(); } }",
            "my.java:2",
        ),
        (
            "gcc",
            "my.c",
            "int *volatile none; int solution(const char* board[], unsigned long n) {\n return *none; }",
            "my.c:2",
        ),
        (
            "tsc",
            "my.ts",
            "type A = 1;\nfunction solution(board: string[]) {\n  return board[500][0];\n}",
            "my.ts",
        ),
        (
            "mcs",
            "my.cs",
            "class Solution { int solution(string[] board) {\n return board[500].Length; } }",
            "my.cs",
        ),
        (
            "go",
            "my.go",
            "func solution(board []string) int {\n return len(board[500]) }",
            "my.go:2",
        ),
    ] {
        if has(tool) {
            let got = &verdict(name, code, "", "crashed")["got"];
            assert_says(got, place);
            assert!(!got.to_string().to_lowercase().contains("harness"), "{got}");
            let run = stress(name, edited(code, "return", "return ]"), "");
            assert!(run.code == 2 && run.err.contains(place), "{run:?}");
        }
    }
}

#[test]
fn tells_other_values_from_numbers() {
    if has("python3") {
        for (value, got) in [("True", "true"), ("'1'", "\"1\""), ("None", "None")] {
            let code = edited(
                &model("solution.py"),
                "return moves[here]",
                &format!("return moves[here] if moves[here] > 1 else {value}"),
            );
            assert_eq!(verdict("a.py", code, "", "wrong-answer")["got"], got);
        }
    }
}

#[test]
fn stops_bad_programs() {
    if !has("python3") {
        return;
    }
    let quick = "--board-limit 0.2";
    verdict("a.py", "def solution(board):\n    while True: print(1)", quick, "too-slow");
    verdict("13460.py", "import time\ntime.sleep(1000)", quick, "too-slow");
    assert_says(
        &verdict("13460.py", "while True: print('1' * 999)", "", "wrong-answer")["got"],
        "of output",
    );
    assert_says(
        &verdict("a.py", "def solution(board):\n    exit(0)", "", "crashed")["got"],
        "before `solution` returned",
    );
    if cfg!(target_os = "linux") {
        let code =
            "import time\ndef solution(board):\n    a = b'x' * (200 << 20)\n    time.sleep(1000)";
        assert_says(&verdict("a.py", code, "--memory-limit 100M", "crashed")["got"], "memory");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn leaves_nothing_behind_at_ctrl_c() {
    if !has("python3") {
        return;
    }
    let (folder, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (path, ids) = (folder.path().join("a.py"), folder.path().join("ids"));
    let code = format!(
        "import os, subprocess, time\ndef solution(board):\n    \
         child = subprocess.Popen(['sleep', '100'], start_new_session=True)\n    \
         print(os.getpid(), child.pid, file=open({ids:?}, 'w'), flush=True)\n    time.sleep(100)"
    );
    std::fs::write(&path, code).unwrap();
    let mut command = support::command(&["stress", path.to_str().unwrap(), "--trust"]);
    let mut tool = command.env("TMPDIR", scratch.path()).spawn().unwrap();
    let ids = loop {
        match std::fs::read_to_string(&ids) {
            Ok(ids) if ids.ends_with('\n') => break ids,
            _ => assert!(tool.try_wait().unwrap().is_none()),
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    };
    let interrupt = format!("import os; os.kill({}, 2)", tool.id());
    assert!(Command::new("python3").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(tool.wait().unwrap().code(), Some(130));
    assert!(ids.split_whitespace().all(|id| !Path::new("/proc").join(id).exists()), "{ids}");
    assert_eq!(std::fs::read_dir(&scratch).unwrap().count(), 0);
}

#[test]
fn runs_any_command() {
    for problem in Problem::ALL.iter().map(Problem::id) {
        let command = format!("'{}' solve --problem {problem}", env!("CARGO_BIN_EXE_ricochet"));
        let run = run(&["stress", "--command", &command, "--problem", problem, "--boards", "20"]);
        assert_eq!(run.code, 0, "{run:?}");
    }
}

#[test]
fn explains_bad_input() {
    let no_compiler = support::command(&["stress", "examples/solutions/Solution.java"])
        .env("PATH", "/nowhere")
        .output()
        .unwrap();
    let error = String::from_utf8(no_compiler.stderr).unwrap();
    assert!(error.contains("`javac`") && error.contains("apt install"), "{error}");
    for (name, words) in [
        ("solution.go", "golang-go"),
        ("Solution.kt", "kotlin"),
        ("Solution.cs", "mono-mcs"),
        ("solution.ts", "typescript"),
    ] {
        let mut command = support::command(&["stress", &format!("examples/solutions/{name}")]);
        let error =
            String::from_utf8(command.env("PATH", "/nowhere").output().unwrap().stderr).unwrap();
        assert!(error.contains("apt install") && error.contains(words), "{error}");
    }
    for (run, words) in [
        (
            run(&["stress", tempfile::tempdir().unwrap().path().to_str().unwrap()]),
            "holds no solution",
        ),
        (run(&["stress", "examples/solutions", "--tests", "docs"]), "holds no test"),
        (stress("a.py", marbles(""), ""), "marble problems, which look alike"),
        (stress("a.py", "print(1)", ""), "`--problem`"),
        (stress("a.rb", "puts 1", ""), "`--command`"),
        (stress("a.py", "", ""), "empty"),
        (run(&["stress", "absent.py"]), "cannot read `absent.py`"),
        (
            run(&["stress", "--command", "./absent", "--problem", "boj-13460"]),
            "cannot start `./absent`",
        ),
    ] {
        assert!(run.code == 2 && run.err.contains(words), "{run:?}");
    }
}

#[test]
fn exports_tests_and_overwrites_nothing_unasked() {
    for problem in Problem::ALL {
        let folder = tempfile::tempdir().unwrap();
        let export =
            ["export-tests", "--problem", problem.id(), "--out", folder.path().to_str().unwrap()];
        let result = run(&[&export[..], &["--format", "json"]].concat()).json().remove(0);
        let names = result["tests"].as_array().unwrap();
        assert!(names.len() > 25 && names[0] == json!("01-aimed"));
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 2 * names.len() + 1);
        let purposes = std::fs::read_to_string(folder.path().join("PURPOSES")).unwrap();
        assert!(
            purposes.lines().count() == names.len() && purposes.contains("It fails a search that")
        );
        for name in names.iter().map(|name| folder.path().join(name.as_str().unwrap())) {
            let read = |extension| {
                std::fs::read_to_string(Path::new(&name).with_extension(extension)).unwrap()
            };
            let entry =
                format::Reader::default().problem(problem).read(read("in")).remove(0).unwrap();
            problem.check(&entry.puzzle, entry.max_moves).unwrap();
            let most = entry.max_moves.or(problem.max_moves()).unwrap_or(u32::MAX);
            let budget = &Budget::default().max_moves(most);
            let outcome = problem.solve(&entry.puzzle, budget);
            let expected = problem.expects(&entry.puzzle, &outcome, budget).unwrap();
            assert_eq!(expected.lines().next(), read("out").lines().next());
            assert!(problem.takes_series() || expected + "\n" == read("out"));
            if problem.question() == ricochet_solver::Question::Route && outcome.length().is_some()
            {
                assert_eq!(
                    analyze::count(&entry.puzzle, &Budget::default()).unwrap().to_string(),
                    "1"
                );
            }
        }
        if problem.question() == ricochet_solver::Question::Route {
            let first = folder.path().join("01-aimed.in");
            std::fs::write(&first, "mine").unwrap();
            assert_eq!((run(&export).code, std::fs::read(&first).unwrap()), (2, b"mine".into()));
            assert_eq!(run(&[&export[..], &["--force"]].concat()).code, 0);
            assert_ne!(std::fs::read(&first).unwrap(), b"mine");
        }
    }
}

#[test]
fn reads_the_problem_from_the_current_folder_and_notices_an_idle_function() {
    if !has("python3") {
        return;
    }
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("13459");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("main.py"), "def solution(board):\n    return board.count('O')\n")
        .unwrap();
    let mut command = support::command(&["stress", "main.py", "--format", "json"]);
    let output = command.current_dir(folder).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["problem"], "boj-13459");
    assert_says(&report["likely_mistake"], "prints nothing");
}

fn learner(name: &str, flags: &str, wanted: &str) -> Value {
    verdict(name, fixture(&format!("learners/{name}")), flags, wanted)
}

#[test]
fn runs_right_solutions_as_the_judge_does() {
    if has("node") {
        for name in [
            "stdin-13460.js",
            "relative-stdin-13460.js",
            "dot-stdin-13460.js",
            "no-semicolons.js",
            "global.js",
        ] {
            learner(name, "--boards 5", "passed");
        }
        if cfg!(unix) {
            let deep = "const deep = (n) => n && 1 + deep(n - 1);\ndeep(300000);\n";
            verdict("a.js", model("solution.js") + deep, "--boards 5", "passed");
        }
    }
    if has("g++") {
        let warnings = |name| learner(name, "--boards 100", "passed")["warnings"].to_string();
        assert!(warnings("data-13460.cpp").contains("only as C++14 or older"));
        assert!(warnings("overflow-13460.cpp").contains("on line 5: `global-buffer-overflow`"));
    }
    if has("javac") {
        // Neither closing its output nor exiting may be held against a program.
        let code = edited(&fixture("marbles.java"), "return;", "System.exit(0);");
        let code =
            edited(&code, "System.out.print(-1);", "System.out.print(-1); System.out.close();");
        assert_eq!(verdict("15653.java", code, "--boards 5", "passed")["unconfirmed"], 0);
    }
}

#[test]
fn turns_to_pypy_or_suggests_it() {
    if !has("python3") || !has("pypy3") {
        return;
    }
    let code = format!(
        "import os, sys\nwhile sys.implementation.name != 'pypy' and os.pread(0, 999, 0).count(b'.') > 40: pass\n{}",
        marbles("boj-13460")
    );
    let warnings = verdict("13460.py", &code, "--boards 5", "passed")["warnings"].to_string();
    assert!(warnings.contains("Submit it as PyPy3"), "{warnings}");
    #[cfg(unix)]
    {
        // Here Python has only the name that it has on Windows, and PyPy is missing.
        let (folder, python) = (
            tempfile::tempdir().unwrap(),
            Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output(),
        );
        let python = String::from_utf8(python.unwrap().stdout).unwrap();
        std::os::unix::fs::symlink(python.trim(), folder.path().join("python")).unwrap();
        std::os::unix::fs::symlink("/bin/false", folder.path().join("python3")).unwrap();
        let path = folder.path().join("13460.py");
        std::fs::write(&path, code).unwrap();
        let mut command =
            support::command(&["stress", path.to_str().unwrap(), "--board-limit", "0.2"]);
        let out =
            String::from_utf8(command.env("PATH", folder.path()).output().unwrap().stdout).unwrap();
        assert!(
            out.starts_with("Too slow") && out.contains("may pass if you submit it as PyPy3"),
            "{out}"
        );
    }
}

#[test]
fn explains_what_learners_get_wrong() {
    for (name, words) in [
        ("always-zero.py", "one answer for every board"),
        ("shared-rows.py", "twice in one column"),
        ("ignores-input-13460.py", "never reads its input"),
        ("rows-for-columns.py", "row count for the columns"),
        ("early-minus-one.py", "the edge stops the robot too"),
        ("visited-ends-slide.py", "across a visited cell"),
        ("visited-per-marble-13460.py", "its own visited set"),
        ("skip-blue-only-13460.py", "move only blue"),
        ("break-on-blue-13460.py", "no further direction"),
    ] {
        if has("python3") {
            let run = stress(name, fixture(&format!("learners/{name}")), "--format json");
            assert_eq!(run.code, 1, "{run:?}");
            assert_says(&run.json()[0]["likely_mistake"], words);
            assert!(run.json()[0]["clues"][0].is_string(), "{run:?}");
        }
    }
}

#[test]
fn marks_a_class() {
    if !has("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    std::fs::create_dir(folder.path().join("이영희")).unwrap();
    for (name, code) in [
        ("=1+1.py", "def solution(board):\n    class A:\n        __repr__ = lambda _: '@SUM(A1)'\n    return A()".into()),
        ("broken.py", "def solution(board:".into()),
        ("김철수.py", model("solution.py")),
        ("이영희/main.py", fixture("learners/shared-rows.py")),
    ] {
        std::fs::write(folder.path().join(name), code).unwrap();
    }
    let class = |flags: &[&str]| {
        run(&[&["stress", path, "--boards", "60", "--problem", "programmers-169199"], flags]
            .concat())
    };
    let run = class(&["--format", "json", "--threads", "1"]);
    let rows = Vec::from_iter(
        run.json()
            .into_iter()
            .map(|row| json!([row["file"].as_str().unwrap().replace('\\', "/"), row["verdict"]])),
    );
    let wanted = json!([
        ["=1+1.py", "wrong-answer"],
        ["broken.py", "invalid"],
        ["김철수.py", "passed"],
        ["이영희/main.py", "wrong-answer"]
    ]);
    assert_eq!((run.code, json!(rows)), (2, wanted), "{run:?}");
    assert!(run.json()[1]["code"] == "does-not-compile");

    let sheet = class(&["--format", "csv", "--lang", "ko"]).out;
    assert!(
        sheet.starts_with("\u{feff}\"학생\",\"파일\",\"결과\"")
            && sheet.contains("\r\n\"김철수\",\"김철수.py\",\"통과\""),
        "{sheet}"
    );
    assert!(sheet.contains("\"'=1+1.py\"") && sheet.contains("\"-1\",\"'@SUM(A1)\""), "{sheet}");
    let table = class(&[]).out;
    assert!(
        table.lines().count() == 7
            && table.contains("are one list")
            && table.ends_with("1 of 4 students passed.\n"),
        "{table}"
    );
}

#[test]
fn tries_a_teachers_own_tests() {
    if !has("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("2.in", "\u{feff}[\"R.G\", \"...\", \"...\"]\r\n");
    write("2.out", "1");
    write("10.in", "RG.\n...\n...\n");
    write("10.out", "-1\r\n");
    let tried = |file: &str| {
        run(&["stress", file, "--tests", folder.path().to_str().unwrap(), "--format", "json"])
    };
    let result = tried("examples/wrong.py").json().remove(0);
    assert_eq!(
        [&result["boards_tried"], &result["tests_passed"], &result["failed_tests"]],
        [&json!(2), &json!(1), &json!(["10"])]
    );
    assert_says(&result["likely_mistake"], "lets R block");
    let right = "examples/solutions/solution.py";
    assert_eq!(tried(right).code, 0);
    write("2.out", "5");
    assert_says(&tried(right).json()[0]["warnings"][0], "expects `5`, but the right answer is `1`");
    write("3.in", "R.G\n..\n...\n");
    assert!(tried(right).err.contains("3.out"));
    write("3.out", "1");
    assert!(tried(right).code == 2 && tried(right).err.contains("3.in, line 2"));
}

#[test]
fn an_endless_loop_is_not_called_slow() {
    if !has("python3") {
        return;
    }
    let result = verdict("13460.py", "input()\nwhile True: pass", "", "too-slow");
    assert_says(&result["likely_mistake"], "never ends");
    assert_eq!((&result["got"], &result["warnings"]), (&json!("no answer within 8 s"), &json!([])));
    let result = verdict(
        "13460.py",
        "input()\nwhile True: pass",
        "--board #####/#ROB#/##### --time-limit 1",
        "too-slow",
    );
    assert_eq!(result["got"], "no answer within 2 s");
}

#[test]
fn a_board_meets_no_file_of_an_earlier_one_and_the_judges_memory_limit() {
    if !has("python3") {
        return;
    }
    let after = |code: &str| format!("{code}\n{}", marbles("boj-13460"));
    verdict("13460.py", after("open('seen', 'x')"), "--boards 5", "passed");
    if cfg!(any(target_os = "linux", windows)) {
        let code = after("import time\nhoard = b'a' * (600 << 20)\ntime.sleep(1)");
        assert_says(&verdict("13460.py", code, "", "crashed")["got"], "544 MB");
    }
}

#[test]
fn a_compile_error_keeps_its_lines() {
    if has("python3") {
        let error = stress("a.py", "def solution(board:", "").err;
        assert!(error.lines().any(|line| line.trim() == "def solution(board:"), "{error}");
    }
}
