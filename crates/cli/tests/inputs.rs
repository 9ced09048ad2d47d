//! Every line of an input is used, or is named in an error or a note.

mod support;

use support::{feed, run};

const LEGEND: &str = "legend: wall=# start=S exit=E";
const MAP: &str = r#"<?xml version="1.0"?>
<map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
 <properties>
  <property name="legend" value="floor=1 wall=2 start=3 exit=11"/>
  <property name="length" type="int" value="90"/>
  <property name="goal" value="find the key"/>
 </properties>
 <tileset firstgid="1" source="ice.tsx"/>
 <tileset firstgid="9" source="doors.tsx"/>
 <group name="all">
  <layer name="level" width="3" height="2"><data encoding="csv">3,1,1,
1,2,11</data></layer>
 </group>
 <objectgroup name="notes"><object id="1" x="0" y="0"/></objectgroup>
</map>"#;

/// The answers, the exit code, and whether there was a note; or else the code of the first error.
fn outcome(text: &str, flags: &[&str]) -> String {
    let run =
        feed(&[&["solve", "--format", "json"], flags].concat(), text.replace("LEGEND", LEGEND));
    let word =
        |it: &serde_json::Value| it["code"].as_str().map_or(it["length"].to_string(), String::from);
    let words = Vec::from_iter(run.json().iter().map(word)).join(" ");
    words
        + if run.code == 1 { " mismatch" } else { "" }
        + if run.err.contains("note:") { " note" } else { "" }
}

#[test]
fn each_input_gives_its_outcome() {
    let cases = [
        ("edge: pit\nLEGEND\nS..\n..E", "null"),
        ("LEGEND\nS..\n..E\nedge: pit", "null"),
        ("edge: pit\nR..\n..G", "null"),
        ("LEGEND\negde: pit\nS..\n..E", "misspelt"),
        ("LEGEND\nanswer: 3\nS..\n..E", "2 mismatch"),
        ("optimum: 3\nLEGEND\nS..\n..E", "2 mismatch"),
        ("legend: wall=# start=S goal=G floor=space\nS\n  G", "unknown-width"),
        ("R..\n..G\n\nR.X", "2 unknown-cell"),
        ("R.G\nanswer: 2\n\nR.G", "1 1 mismatch"),
        ("R..\n..G\n\n7\n\nR..\n..G", "2 2 note"),
        ("answer: 5\nR..\n..G", "2 note"),
        (r#"{"name": "R.G", "board": ["R..", "..G"], "optimum": "2"}"#, "2"),
        (r#"{"name": "0765+41+2E21BD0F+1C", "board": ["R.G"], "answer": 7.0}"#, "1 mismatch"),
        (r#"{"egde": "pit", "board": ["R..", "..G"]}"#, "misspelt"),
        (
            r#"{"edge": "pit", "all": [{"rows": ["R..", "..G"]}, {"rows": ["RG"], "par": 1}]}"#,
            "null null note",
        ),
        ("[[0,0,0],[0,1,0],[0,0,0]]\n[0,0]\n[2,2]", "2"),
        ("maze = [[0,0,0],[0,1,0],[0,0,0]], ball = [0,0], hole = [2,1]", "2"),
        ("legend: floor=ice wall=rock start=hero exit=door\nhero,ice,ice\nice,rock,door", "2"),
        ("try this (https://example.org/#v1;single:R../..G), it is easy", "2"),
        ("[me] https://example.org/#v1;game:0765+41+2E21BD0F+1C.", "5"),
        ("#v1;single:R../..G;R", "2 note"),
        ("#v1;single:R../.G", "bad-link"),
        ("#v2;single:R.G", "newer-link"),
        (r#"{"maze": [[0,0,0],[0,0,0]], "start": [0,0], "destination": [1,2]}"#, "2"),
        (r#"{"board": ["R..", "..G"], "rules": {"edge": "pit"}}"#, "stray-setting"),
        ("edge pit\nR..\n..G", "stray-setting"),
        ("R..\n..G\nmoves: 5", "2 note"),
        (MAP, "2"),
        (&MAP.replace("<group", "<group offsetx=\"8\""), "tiled-offset"),
        (&MAP.replace("<group", "<group visible=\"0\""), "tiled-hidden"),
        (&MAP.replace("<object ", "<object template=\"rock.tx\" "), "tiled-object"),
        (&MAP.replace("2,11", "2"), "tiled-data"),
        (&MAP.replace("</group>", ""), "tiled-xml"),
    ];
    let wrong = cases
        .iter()
        .map(|(text, wanted)| (text, wanted, outcome(text, &[])))
        .filter(|it| *it.1 != it.2);
    assert_eq!(Vec::from_iter(wrong), []);
    assert_eq!(outcome("000\n010\n000", &["--start", "0,0", "--exit", "2,1"]), "2");
    assert_eq!(outcome("#v1;single:R../..G", &["--edge", "pit"]), "null");
}

#[test]
fn convert_keeps_other_keys_or_names_them() {
    let level = r#"{"board": ["R.G"], "moves": ["R"], "music": {"track": 3}}"#;
    let kept = feed(&["convert", "--format", "json"], level).json().remove(0);
    assert_eq!((&kept["music"]["track"], &kept["moves"][0]), (&3.into(), &"R".into()));
    assert!(feed(&["convert"], level).err.contains("left out, and JSON keeps them: music"));
}

#[test]
fn a_name_never_steers_the_terminal() {
    let level = r#"{"name": "a\u001b[2Jb", "board": ["R.G"], "\u001b[2J": 1}"#;
    for command in [&["solve"][..], &["analyze"], &["analyze", "--format", "table"], &["convert"]] {
        let run = feed(command, level);
        assert!(run.code == 0 && !format!("{}{}", run.out, run.err).contains('\u{1b}'), "{run:?}");
    }
}

#[test]
fn a_folder_or_a_pattern_stands_for_its_files() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("10.txt", "RDG"), ("2.txt", "R.G"), ("tiles.png", "\0")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    for path in [folder.path(), &folder.path().join("*.txt")] {
        assert_eq!(
            run(&["solve", "--format", "answer", path.to_str().unwrap()]).brief(),
            (0, "1\n-1\n")
        );
    }
}

#[test]
fn check_reads_the_list_of_drifting_droids() {
    let puzzle = r#"{"width":3,"height":2,"robots":{"red":[1,1],"blue":[0,0]},"target":{"at":[1,2],"robot":"blue"}}"#;
    assert_eq!(run(&["check", puzzle, "1:  →  blue East\n2:  ↓  blue South"]).code, 0);
}
