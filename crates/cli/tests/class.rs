//! `stress` as a teacher uses it: on other people's code, and on a whole class.
#![cfg(target_os = "linux")]

mod support;

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::net::TcpListener;
use std::path::Path;

use serde_json::{Value, json};
use support::{Run, has, root, run};

fn model(name: &str) -> String {
    fs::read_to_string(root().join("examples/solutions").join(name)).unwrap()
}

fn zipped(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn stress(path: &Path, flags: &[&str]) -> Run {
    run(&[&["stress", path.to_str().unwrap(), "--problem", "169199"], flags].concat())
}

fn by_student(run: &Run) -> BTreeMap<String, Value> {
    run.json().into_iter().map(|row| (row["student"].as_str().unwrap().into(), row)).collect()
}

/// Each returns a bit for each thing that it could do: 1 to read SECRET, 2 to write NEW, 4 to
/// connect to PORT, and 8 to write in its own folder.
const PROBES: [(&str, &str, &str); 4] = [
    (
        "python3",
        "probe.py",
        r#"
import socket
def can(deed):
    try:
        deed()
        return 1
    except OSError:
        return 0
def solution(board):
    return (can(lambda: open("SECRET")) + 2 * can(lambda: open("NEW", "w"))
        + 4 * can(lambda: socket.create_connection(("127.0.0.1", PORT))) + 8 * can(lambda: open("own", "w")))
"#,
    ),
    (
        "g++",
        "probe.cpp",
        r#"
#include <bits/stdc++.h>
#include <arpa/inet.h>
int solution(std::vector<std::string> board) {
    sockaddr_in to{AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    return !!fopen("SECRET", "r") + 2 * !!fopen("NEW", "w")
        + 4 * !connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr *)&to, sizeof to) + 8 * !!fopen("own", "w");
}"#,
    ),
    (
        "javac",
        "Probe.java",
        r#"
class Solution {
    int can(java.util.concurrent.Callable<Object> deed) {
        try { deed.call(); return 1; } catch (Exception refused) { return 0; }
    }
    public int solution(String[] board) {
        return can(() -> new java.io.FileReader("SECRET")) + 2 * can(() -> new java.io.FileWriter("NEW"))
            + 4 * can(() -> new java.net.Socket("127.0.0.1", PORT)) + 8 * can(() -> new java.io.FileWriter("own"));
    }
}"#,
    ),
    (
        "node",
        "probe.js",
        r#"
const fs = require("fs"), can = (deed) => { try { deed(); return 1; } catch { return 0; } };
const dial = "require('net').connect(PORT, '127.0.0.1', () => process.exit(0))";
function solution(board) {
  return can(() => fs.readFileSync("SECRET")) + 2 * can(() => fs.writeFileSync("NEW", ""))
    + 4 * can(() => require("child_process").execFileSync(process.execPath, ["-e", dial], { stdio: "ignore" }))
    + 8 * can(() => fs.writeFileSync("own", ""));
}"#,
    ),
];

#[test]
fn a_submission_reaches_nothing_but_its_own_folder() {
    for (_, name, code) in PROBES.into_iter().filter(|probe| has(probe.0)) {
        let (folder, server) =
            (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
        let [secret, new, file] = ["secret", "new", name].map(|it| folder.path().join(it));
        let code =
            code.replace("SECRET", secret.to_str().unwrap()).replace("NEW", new.to_str().unwrap());
        fs::write(&file, code.replace("PORT", &server.local_addr().unwrap().port().to_string()))
            .unwrap();
        fs::write(&secret, "7").unwrap();
        let got = |flags: &[&str]| {
            let run = stress(
                &file,
                &[&["--board", "R.G/.../...", "--time-limit", "1", "--format", "json"], flags]
                    .concat(),
            );
            assert_eq!(run.code, 1, "{run:?}");
            run.json().remove(0)["got"].clone()
        };
        assert_eq!(got(&[]), "8", "{name}");
        server.set_nonblocking(true).unwrap();
        assert!(!new.exists() && server.accept().is_err(), "{name}");
        assert_eq!(got(&["--trust"]), "15", "{name}");
    }
}

#[test]
fn a_submission_cannot_signal_another_process_or_compile_a_secret_in() {
    if !has("python3") || !has("g++") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let mut other = std::process::Command::new("sleep").arg("60").spawn().unwrap();
    let [killer, reader, secret] = ["a.py", "b.cpp", "secret.h"].map(|it| folder.path().join(it));
    fs::write(&killer, format!("import os\nos.kill({}, 9)\n{}", other.id(), model("solution.py")))
        .unwrap();
    assert!(stress(&killer, &["--boards", "1"]).out.contains("PermissionError"));
    assert!(other.try_wait().unwrap().is_none());
    other.kill().and_then(|()| other.wait()).unwrap();
    fs::write(&secret, "").unwrap();
    fs::write(&reader, format!("#include {secret:?}\n{}", model("solution.cpp"))).unwrap();
    assert!(stress(&reader, &["--boards", "1"]).err.contains("Permission denied"));
}

#[test]
fn a_command_runs_each_student_in_a_fresh_private_copy() {
    let class = tempfile::tempdir().unwrap();
    let victim = class.path().join("lee.sh");
    fs::write(
        class.path().join("kim.sh"),
        format!("echo 'echo 9' > {victim:?}; rm {victim:?}; echo 5"),
    )
    .unwrap();
    fs::write(&victim, "echo 1 >> log; cat log").unwrap();
    let flags = [
        "--command",
        "sh",
        "--board",
        "R.G/.../...",
        "--board",
        "G.R/.../...",
        "--threads",
        "1",
        "--format",
        "json",
    ];
    let rows = by_student(&stress(class.path(), &flags));
    assert_eq!([&rows["kim"]["verdict"], &rows["lee"]["verdict"]], ["wrong-answer", "passed"]);
    assert_eq!(class.path().read_dir().unwrap().count(), 2);
}

#[test]
fn a_zip_of_twenty_is_marked_by_student() {
    if !["python3", "g++", "javac", "node"].into_iter().all(has) {
        return;
    }
    let (right, wrong) = (model("solution.py"), "def solution(board):\n    return 1\n");
    let notebook = json!({"cells": [
        {"cell_type": "markdown", "source": ["# 풀이"]},
        {"cell_type": "code", "source": ["%matplotlib inline\n", right]},
    ]});
    let helper = model("Solution.java")
        .replace("class Solution", "class Search")
        .replace("solution(", "fewest(");
    let caller =
        "class Solution { public int solution(String[] b) { return new Search().fewest(b); } }";
    let bytes = |text: &str| Vec::from(text);
    let files = [
        ("week 3/김철수.py", bytes(&right)),
        ("week 3/\u{110b}\u{1175}\u{110b}\u{1167}\u{11bc}.py", bytes(&right)),
        ("week 3/박민수_101_assignsubmission_file/main.cpp", bytes(&model("solution.cpp"))),
        ("week 3/inner.zip", zipped(&[("work/a.js", bytes(&model("solution.js")))])),
        ("week 3/notebook.ipynb", bytes(&notebook.to_string())),
        ("week 3/draft/a draft.py", bytes(wrong)),
        ("week 3/draft/final.py", bytes(&right)),
        (
            "week 3/module/main.py",
            bytes("from search import fewest\ndef solution(board):\n    return fewest(board)\n"),
        ),
        ("week 3/module/search.py", bytes(&right.replace("def solution", "def fewest"))),
        ("week 3/classes/Search.java", bytes(&helper)),
        ("week 3/classes/Solution.java", bytes(caller)),
        (
            "week 3/header/main.cpp",
            bytes(
                "#include \"search.h\"\nint solution(vector<string> board) { return fewest(board); }",
            ),
        ),
        (
            "week 3/header/search.h",
            bytes(&model("solution.cpp").replace("int solution", "int fewest")),
        ),
        ("week 3/text.txt", bytes(&right)),
        ("week 3/twice.js", bytes("function solution(board) { return 1; }")),
        ("week 3/twice.py", bytes(&right)),
        ("week 3/wrong.py", bytes(wrong)),
        ("week 3/<b>.py", bytes("def solution(board):\n    raise ValueError('<i>')")),
        ("week 3/endless.py", bytes("def solution(board):\n    while True: pass")),
        (
            "week 3/broken.cpp",
            bytes("#include <string>\n\nint solution(std::string board) { return 1 }"),
        ),
        ("week 3/lacking.py", bytes(&format!("import not_installed\n{right}"))),
        ("week 3/renamed.py", bytes(&right.replace("def solution", "def solve"))),
        ("week 3/report.pdf", bytes("%PDF")),
        ("week 3/torn.zip", bytes("PK")),
        ("week 3/escape.zip", zipped(&[("../a.py", bytes(&right))])),
        ("__MACOSX/week 3/._wrong.py", bytes("\0")),
    ];
    let folder = tempfile::tempdir().unwrap();
    let [class, pages] = ["class.zip", "pages"].map(|it| folder.path().join(it));
    fs::write(&class, zipped(&files)).unwrap();
    let flags = [
        "--boards",
        "20",
        "--board-limit",
        "2",
        "--format",
        "json",
        "--feedback",
        pages.to_str().unwrap(),
    ];
    let run = stress(&class, &flags);
    let rows = by_student(&run);
    let outcome =
        |row: &Value| row.get("code").unwrap_or(&row["verdict"]).as_str().unwrap().to_owned();
    let failed = Vec::from_iter(
        rows.iter()
            .map(|(name, row)| format!("{name} {}", outcome(row)))
            .filter(|it| !it.ends_with("passed")),
    );
    let wanted = "<b> crashed, broken does-not-compile, endless too-slow, escape zip-escapes, lacking missing-module, \
                  renamed no-function, report nothing-to-run, torn bad-zip, wrong wrong-answer";
    assert_eq!((rows.len(), &*failed.join(", ")), (20, wanted), "{run:?}");
    assert_eq!([&rows["draft"]["file"], &rows["이영"]["file"]], ["draft/final.py", "이영.py"]);
    assert_eq!(rows["broken"]["line"], 3);
    assert!(rows["endless"]["likely_mistake"].as_str().unwrap().contains("never ends"));

    let page = fs::read_to_string(pages.join("<b>.html")).unwrap();
    assert!(page.contains("ValueError: &lt;i&gt;") && !page.contains("<b>"), "{page}");
    assert_eq!(pages.read_dir().unwrap().count(), 20);
    assert!(stress(&class, &flags).err.contains("--force"));
}

#[test]
fn a_zip_that_escapes_or_swells_is_refused_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class.zip");
    let names = Vec::from_iter((0..20_001).map(|it| format!("{it}.py")));
    let many = Vec::from_iter(names.iter().map(|name| (&**name, Vec::new())));
    for (files, words) in
        [(vec![("a/../../b.py", vec![])], "lies outside it"), (many, "20000 files")]
    {
        fs::write(&class, zipped(&files)).unwrap();
        let run = stress(&class, &[]);
        assert!(run.brief() == (2, "") && run.err.contains(words), "{run:?}");
    }
}

#[test]
fn the_problem_is_found_from_a_comment_a_title_or_a_path() {
    if !has("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    for (path, comment, wanted) in [
        ("a.py", "백준 15653번", "boj-15653"),
        ("a.py", "구슬 탈출 3", "boj-15644"),
        ("a.py", "구슬 탈출", "boj-13459"),
        ("구슬탈출2.py", "", "boj-13460"),
        ("13460/src/a.py", "", "boj-13460"),
    ] {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, format!("# {comment}\ninput()\nprint('#')")).unwrap();
        let run = run(&[
            "stress",
            path.to_str().unwrap(),
            "--board",
            "#####/#ROB#/#####",
            "--time-limit",
            "0.1",
            "--format",
            "json",
        ]);
        assert_eq!(run.json()[0]["problem"], wanted, "{run:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn marked_students_leave_no_processes_behind() {
    use std::io::{BufRead, BufReader};

    let (class, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let slow_once = format!("mkdir '{}/begun' && sleep 1; echo 0", scratch.path().display());
    for (name, script) in [("a.sh", "echo 0"), ("b.sh", "echo 0"), ("c.sh", &slow_once)] {
        fs::write(class.path().join(name), script).unwrap();
    }
    let flags = ["--problem", "169199", "--command", "sh", "--board", "R.G/.../...", "--trust"];
    let mut command = support::command(&["stress", "--format", "json", "--threads", "1"]);
    command.arg(class.path()).args(flags).stdout(std::process::Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut rows = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(rows.by_ref().take(2).count(), 2);
    let dead_child = format!(") Z {} ", child.id());
    let stats = fs::read_dir("/proc").unwrap().flatten().map(|it| it.path().join("stat"));
    let dead = stats.flat_map(fs::read_to_string).filter(|it| it.contains(&dead_child)).count();
    // The third student's own process may just have ended.
    assert!(dead <= 1, "{dead}");
    assert_eq!((rows.count(), child.wait().unwrap().code()), (1, Some(1)));
}
