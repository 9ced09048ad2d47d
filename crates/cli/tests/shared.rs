//! The judges' samples and the published puzzles, which lie outside the project in `../shared`.
//!
//! Run them with `cargo test --release --test shared -- --ignored`.

mod support;

use std::path::Path;

use serde_json::Value;
use support::{run, shared};

fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap()
}

/// Solves `input`, and has `check` replay the route.
#[track_caller]
fn expect(input: &str, flags: &[&str], optimum: &str) {
    let solved = run(&[&["solve", input, "--format", "json"], flags].concat()).json().remove(0);
    assert_eq!(solved["length"].to_string(), optimum, "{input}");
    let moves =
        Vec::from_iter(solved["moves"].as_array().unwrap().iter().filter_map(Value::as_str))
            .join(" ");
    assert_eq!(
        run(&[&["check", input, &moves, "--time-limit", "0"], flags].concat()).code,
        0,
        "{input}"
    );
}

#[test]
#[ignore = "needs ../shared"]
fn the_judges_samples() {
    let mut samples = 0;
    let folders = ["judges", "problems"].map(|it| shared().join(it).read_dir().unwrap());
    for judge in folders.into_iter().flatten().map(Result::unwrap) {
        let problem = judge.file_name().into_string().unwrap();
        for input in judge
            .path()
            .read_dir()
            .unwrap()
            .map(|file| file.unwrap().path())
            .filter(|path| path.extension().unwrap() == "in")
        {
            let (path, expected) = (input.to_str().unwrap(), read(&input.with_extension("out")));
            let printed = run(&["solve", "--problem", &problem, path]).out;
            assert_eq!(
                (printed.lines().next(), printed.len()),
                (expected.lines().next(), expected.len()),
                "{path}"
            );
            assert!(problem == "boj-15644" || printed == expected, "{path}");
            assert!(
                problem != "boj-15644"
                    || printed
                        .lines()
                        .nth(1)
                        .is_none_or(|route| run(&["check", path, route]).code == 0),
                "{path}"
            );
            if problem == "swerc-2014" && expected.trim() != "NO SOLUTION" {
                expect(path, &[], expected.trim());
            }
            samples += 1;
        }
    }
    assert!(samples >= 61);
}

#[test]
#[ignore = "needs ../shared"]
fn the_levels_with_tiles() {
    let answers = read(&shared().join("tiles/answers.tsv"));
    for (name, optimum) in answers.lines().map(|line| line.split_once('\t').unwrap()) {
        expect(shared().join("tiles").join(name).to_str().unwrap(), &[], optimum);
    }
    assert!(answers.lines().count() >= 8);
}

#[test]
#[ignore = "needs ../shared"]
fn the_board_games_optima() {
    let folder = shared().join("board-game");
    for (set, flags) in [
        ("typical", &[][..]),
        ("any", &[]),
        ("five", &[]),
        ("hard", &[]),
        ("must-turn", &["--must-turn"]),
        ("no-rebound", &["--no-rebound"]),
    ] {
        read(&folder.join(set).with_extension("tsv"))
            .lines()
            .filter_map(|line| line.split_once('\t'))
            .for_each(|(id, optimum)| expect(id, flags, optimum));
    }
    let sets = ["expanded", "diagonals", "barriers", "crowded", "wide"];
    for line in sets.map(|set| read(&folder.join(set).with_extension("jsonl"))).concat().lines() {
        let puzzle: Value = serde_json::from_str(line).unwrap();
        expect(line, &[], &puzzle["optimum"].to_string());
        assert!(
            puzzle["name"]
                .as_str()
                .is_none_or(|id| run(&["convert", line, "--format", "id"]).out.trim() == id),
            "{line}"
        );
    }
    for set in ["asp", "pddl", "dumps"].map(|set| folder.join(set)) {
        for (file, optimum) in
            read(&set.join("answers.tsv")).lines().filter_map(|line| line.split_once('\t'))
        {
            expect(set.join(file).to_str().unwrap(), &[], optimum);
        }
    }
    expect(folder.join("dump.txt").to_str().unwrap(), &[], "7");
}

/// Each file of a folder gives one of the outcomes that `answers.tsv` lists for it.
#[test]
#[ignore = "needs ../shared"]
fn pastes_and_levels_as_people_bring_them() {
    let mut failures = Vec::new();
    for folder in ["misread", "pastes", "forms", "ice"].map(|name| shared().join(name)) {
        for line in read(&folder.join("answers.tsv")).lines() {
            let fields = Vec::from_iter(line.split('\t'));
            let file = folder.join(fields[0]);
            let quoted = fields.get(2).into_iter().flat_map(|flags| flags.split('\'')).enumerate();
            let flags = quoted.flat_map(|(at, part)| {
                if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            });
            let arguments = ["solve", "--format", "answer", file.to_str().unwrap()];
            let solved = run(&Vec::from_iter(arguments.into_iter().chain(flags)));
            let answers = Vec::from_iter(solved.out.split_whitespace()).join(" ");
            let found = match solved.code {
                2 if answers.chars().all(|it| "? ".contains(it)) => "error".into(),
                1 => answers + " mismatch",
                _ => answers,
            };
            let is_noted = solved.err.contains("note");
            if !fields[1]
                .split('|')
                .any(|it| it == found || is_noted && it == found.clone() + " note")
            {
                failures.push(format!("{}: {found}, not {}: {}", fields[0], fields[1], solved.err));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
#[ignore = "needs ../shared"]
fn solutions_that_were_judged_unfairly() {
    let folder = shared().join("accused");
    for line in read(&folder.join("verdicts.tsv")).lines() {
        let fields = Vec::from_iter(line.split('\t'));
        let run = run(&[
            "stress",
            folder.join(fields[0]).to_str().unwrap(),
            "--boards",
            "30",
            "--format",
            "json",
        ]);
        let causes = ["is not installed", "is too old", "no function named"];
        let found = match run.json().pop() {
            Some(reply) => reply["verdict"].as_str().unwrap().to_owned(),
            None if run.code == 2 && causes.iter().any(|it| run.err.contains(it)) => {
                "set-up".into()
            }
            None => "refused".into(),
        };
        assert!(fields[1].split('|').any(|it| it == found), "{line}: {run:?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn faults_get_their_lines() {
    let folder = shared().join("faults");
    for line in read(&folder.join("lines.tsv")).lines().filter(|it| it.contains(".py\t")) {
        let fields = Vec::from_iter(line.split('\t'));
        let file = folder.join(fields[0]);
        let found =
            run(&["stress", file.to_str().unwrap(), "--format", "json", "--board-limit", "1"])
                .json()
                .remove(0);
        assert!(
            fields[1]
                .split(',')
                .any(|it| it.parse().ok() == Some(found["line"].as_u64().unwrap_or(0))),
            "{line}: {found}"
        );
    }
}
