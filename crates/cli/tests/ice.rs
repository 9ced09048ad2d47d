//! Levels on ice and in other characters, through every command.

mod support;

use serde_json::{Value, json};
use support::{feed, root, run};

const LEGEND: &str = "wall=# start=S exit=E grip=x pit=O down=v up=^";
const LEVEL: &str = "S.x.O\n#..v#\n..E^.\n";

/// Each sample's path, its answer and its flags.
fn samples() -> Vec<(String, String, Vec<String>)> {
    let folder = root().join("crates/cli/tests/ice");
    let sample = |line: &str| {
        let [file, answer, flags] = Vec::from_iter(line.split('\t'))[..] else { panic!("{line}") };
        let [_, legend, rest] = Vec::from_iter(flags.split('\''))[..] else { panic!("{line}") };
        let flags = ["--legend", legend].into_iter().chain(rest.split_whitespace());
        (
            folder.join(file).display().to_string(),
            format!("{answer}\n"),
            flags.map(String::from).collect(),
        )
    };
    std::fs::read_to_string(folder.join("answers.tsv")).unwrap().lines().map(sample).collect()
}

fn on_level(arguments: &[&str]) -> support::Run {
    feed(&[arguments, &["--legend", LEGEND]].concat(), LEVEL)
}

#[test]
fn every_sample_gives_its_answer_in_every_notation() {
    for (file, answer, flags) in samples() {
        let with = |arguments: &[&str]| {
            run(&[arguments, &[&*file], &Vec::from_iter(flags.iter().map(String::as_str))].concat())
        };
        assert_eq!(with(&["solve", "--format", "answer"]).brief(), (0, &*answer), "{file}");
        for format in ["text", "json", "csv", "tmj"] {
            let written = with(&["convert", "--format", format]).out;
            let again = feed(&["solve", "--format", "answer"], &written);
            assert_eq!(again.brief(), (0, &*answer), "{written}");
        }
        let is_plain = file.ends_with("hash-walls.txt") || file.ends_with("zero-one.txt");
        let kind = &with(&["analyze", "--format", "json"]).json()[0]["kind"];
        assert_eq!(kind, if is_plain { "single" } else { "ice" }, "{file}");
        let bare = run(&["solve", &file]);
        assert!(bare.code == 2 && bare.err.contains("--legend '"), "{file}: {}", bare.err);
    }
}

#[test]
fn check_tells_how_a_move_loses() {
    for (moves, edge, code, says) in [
        ("RD", "wall", 0, "optimal"),
        ("RR", "wall", 1, "the pit at (0, 4)"),
        ("U", "pit", 1, "off the edge at (0, 0)"),
        ("RDU", "wall", 1, "ends play before move 3"),
        ("R", "wall", 1, "(0, 2), which is no goal"),
    ] {
        let run = on_level(&["check", "-", moves, "--edge", edge]);
        assert!(run.code == code && run.out.contains(says), "{moves}: {}", run.out);
    }
    assert_eq!(run(&["check", "--legend", LEGEND, "E.S.x", "L"]).code, 0);
    let run = feed(&["check", "-", "R", "--legend", LEGEND], "Sv#\n.^E");
    assert!(run.code == 1 && run.out.contains("never stops"), "{}", run.out);
}

#[test]
fn bad_flags_have_codes() {
    for (flags, code) in [
        (&["--legend", "wall=# wall=x"][..], "role-twice"),
        (&["--legend", "wall=# start=S"], "no-role"),
        (&["--legend", LEGEND, "--start", "1,1"], "shown-elsewhere"),
        (&["--legend", LEGEND, "--must-turn"], "flag-needs-board-game"),
        (&["--legend", LEGEND, "--problem", "programmers-169199"], "judges-family"),
    ] {
        let run = feed(&[&["solve", "--format", "json"], flags].concat(), LEVEL);
        assert_eq!((run.code, &run.json()[0]["code"]), (2, &json!(code)));
    }
    let game = run(&["convert", "0765+41+2E21BD0F+1C", "--format", "json"]).out;
    let solved = feed(&["solve", "--format", "json", "--edge", "pit"], game);
    assert_eq!(solved.json()[0]["code"], "flag-needs-level");
    assert!(
        run(&["solve", "0765+41+2E21BD0F+1C", "--edge", "pit"])
            .err
            .contains("`--edge` is for levels")
    );
    assert_eq!(run(&["generate", "--kind", "marbles", "--legend", LEGEND]).code, 2);
    assert_eq!(run(&["convert", "RBO", "--format", "tmj"]).code, 2);
    for (start, code) in [("0,0", 0), ("(0,0)", 0), ("0", 2)] {
        assert_eq!(
            run(&["solve", "..E", "--legend", "wall=# exit=E", "--start", start]).code,
            code
        );
    }
}

#[test]
fn convert_and_generate_write_in_the_legend() {
    let legend = ["--legend", "wall=# start=S goal=G floor=_"];
    for input in
        [r#"["R..D", "D.G."]"#, "R..D D.G.", "legend: wall=1 floor=0 start=2 goal=3\n2001\n1030"]
    {
        let written = run(&[&["convert", input], &legend[..]].concat());
        assert_eq!(written.brief(), (0, "legend: wall=# start=S goal=G floor=_\nS__#\n#_G_\n"));
    }
    for (kind, format) in [("single", "text"), ("single", "json"), ("ice", "text"), ("ice", "json")]
    {
        let request =
            ["generate", "--kind", kind, "--format", format, "--moves", "5", "--count", "2"];
        let made = run(&[&request[..], &legend].concat()).out;
        assert!(made.contains('_') && !made.contains('.'), "{made}");
        assert_eq!(feed(&["solve", "--format", "answer"], made).brief(), (0, "5\n5\n"));
    }
}

#[test]
fn a_pack_goes_to_tiled_and_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let request =
        ["generate", "--kind", "ice", "--moves", "5..6", "--curve", "--unique", "--seed", "1"];
    let pack = run(&[&request[..], &["--format", "json"]].concat()).out;
    let save = || feed(&["convert", "--format", "tmj", "--out-dir", &path("")], &pack).code;
    assert_eq!([save(), save()], [0, 2]);
    assert!(std::fs::read(path("tiles.png")).unwrap().starts_with(b"\x89PNG"));
    let check = || run(&["analyze", "--unique", &path("01.tmj"), &path("02.tmj")]).code;
    assert_eq!(check(), 0);

    // With every other cell an exit, one move wins, and the stored optimum is wrong.
    let mut map: Value = serde_json::from_slice(&std::fs::read(path("02.tmj")).unwrap()).unwrap();
    let cells = map["layers"][0]["data"].as_array_mut().unwrap();
    cells.iter_mut().filter(|cell| **cell != 3).for_each(|cell| *cell = 5.into());
    std::fs::write(path("02.tmj"), map.to_string()).unwrap();
    assert_eq!(check(), 1);

    let bad =
        feed(&["convert", "--format", "csv", "--out-dir", &path("none")], pack.clone() + "R..\n.G");
    assert!(bad.code == 2 && !folder.path().join("none").exists());
}

#[test]
fn every_picture_shows_the_tiles() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.svg", "a.png", "a.gif"] {
        let run = on_level(&["render", "-", "--out", folder.path().join(name).to_str().unwrap()]);
        assert_eq!(run.code, 0, "{}", run.err);
    }
    let svg = std::fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert!(
        ["grip", "pit", "turn", "exit"].iter().all(|it| svg.contains(&format!("class=\"{it}\"")))
    );
    assert!(on_level(&["solve"]).out.contains("# wall, E exit, x grip, O pit, ^v arrow"));
}
