//! `ricochet render`.

mod support;

use std::fs;

use support::{Run, run};

const SINGLE: &str = r#"["R..D", "....", "D.G."]"#;
const MARBLES: &str = "5 5\n#####\n#..B#\n#.#.#\n#RO.#\n#####";
const MULTI: &str = "1FA4+43+DCF1CADB+6D";

/// The run, and the file if one was written.
fn render(puzzle: &str, name: &str, flags: &[&str]) -> (Run, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join(name);
    let run = run(&[&["render", puzzle, "--out", out.to_str().unwrap()], flags].concat());
    let bytes = fs::read(out).ok();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), usize::from(bytes.is_some()));
    (run, bytes)
}

fn count(puzzle: &str, flags: &[&str], class: &str) -> usize {
    let svg = String::from_utf8(render(puzzle, "a.svg", flags).1.unwrap()).unwrap();
    svg.matches(&format!("class=\"{class}\"")).count()
}

#[test]
fn every_family_in_every_format() {
    for puzzle in [SINGLE, MARBLES, MULTI] {
        for (name, magic) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("a.gif", b"GIF89a")]
        {
            let (run, bytes) = render(puzzle, name, &[]);
            assert_eq!((run.code, &*run.err), (0, ""));
            assert!(bytes.unwrap().starts_with(magic), "{name}");
        }
    }
}

#[test]
fn shows_what_is_asked_for() {
    assert_eq!(count(MULTI, &[], "arrow"), 5);
    assert_eq!(count(MULTI, &[], "badge"), 5);
    assert_eq!(count(MULTI, &["--show", "puzzle"], "arrow"), 0);
    assert_eq!(count(SINGLE, &["--route", "RLR"], "arrow"), 3);
    assert_eq!(count("R..\n.G.\n...", &["--show", "distances"], "dead-end"), 4);
    assert_eq!(count("R..\n.G.\n...", &[], "arrow"), 0);
}

#[test]
fn a_long_board_is_scaled() {
    let png = render(&format!("[\"R{}G\"]", ".".repeat(998)), "a.png", &[]).1.unwrap();
    assert_eq!(png[16..20], 4096u32.to_be_bytes());
}

#[test]
fn refusals_give_a_reason_and_write_nothing() {
    let row = |length: usize| format!("[\"R{}G\"]", ".".repeat(length - 2));
    for (puzzle, name, flags, code, reason) in [
        (SINGLE, "a.jpg", &[][..], 2, ".svg, .png or .gif"),
        (SINGLE, "a.gif", &["--show", "puzzle"], 2, "plays the route"),
        (SINGLE, "missing/a.svg", &[], 2, "cannot write"),
        (SINGLE, "a.svg", &["--route", "RX"], 2, "column 2"),
        (MARBLES, "a.svg", &["--route", "RL"], 2, "move 2 (L) is illegal"),
        (MARBLES, "a.svg", &["--show", "distances"], 2, "one-robot"),
        ("R..\n.X.\n..G", "a.svg", &[], 2, "line 2, column 2"),
        (&row(1001), "a.svg", &[], 2, "at most 1000"),
        (&row(101), "a.gif", &[], 2, "at most 100"),
        ("7650+42+E2302B12+C9", "a.svg", &["--memory-limit", "1M"], 3, "memory limit"),
    ] {
        let (run, bytes) = render(puzzle, name, flags);
        assert!(run.code == code && run.err.contains(reason) && bytes.is_none(), "{run:?}");
    }
}

#[test]
fn replaces_a_file_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("a.svg");
    fs::write(&out, "mine").unwrap();
    let arguments = ["render", SINGLE, "--out", out.to_str().unwrap(), "--force"];
    assert_eq!(run(&arguments[..4]).code, 2);
    assert_eq!(fs::read_to_string(&out).unwrap(), "mine");
    assert_eq!(run(&arguments).code, 0);
    assert!(fs::read_to_string(&out).unwrap().starts_with("<svg"));
}

#[test]
fn json_tells_what_became_of_the_picture() {
    let status =
        |puzzle| render(puzzle, "a.svg", &["--format", "json"]).0.json()[0]["status"].clone();
    assert_eq!([status(SINGLE), status("R.. ..X ..G")], ["written", "invalid"]);
}
