//! Making, checking and printing many levels.

mod support;

use std::fs;

use serde_json::json;
use support::{Run, feed, run};

/// A sound level, one with two solutions, one with no name, and one with no solution.
const PACK: &str = r#"{"width":4,"height":3,"blocked":[[0,3],[2,0]],"robots":{"red":[0,0]},"target":{"at":[2,2],"robot":"red"},"name":"첫 걸음"}
{"width":3,"height":3,"robots":{"red":[0,0]},"target":{"at":[2,2],"robot":"red"},"name":"<b> & \u001b[31m"}
{"board":["D.DD","DRDD","D..G","...D"]}
{"width":3,"height":3,"robots":{"red":[0,0]},"target":{"at":[0,1],"robot":"red"},"name":"é"}
"#;

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

#[test]
fn a_curve_covers_its_range_and_reads_back_as_a_sound_pack() {
    let pack =
        run(&words("generate --moves 3..12 --count 20 --curve --unique --seed 1 --format json"));
    let checked = feed(&words("analyze --unique --format json"), &pack.out);
    assert_eq!((pack.code, checked.code, &*checked.err), (0, 0, ""));
    let rank =
        |it: &serde_json::Value| (it["length"].as_u64().unwrap(), it["effort"].as_f64().unwrap());
    let ranks = Vec::from_iter(checked.json().iter().map(rank));
    assert!(ranks.is_sorted() && ranks.iter().map(|it| it.0).eq((3..=12).flat_map(|it| [it; 2])));
    assert_eq!(run(&words("generate --moves 2..5 --curve --format json")).json().len(), 4);
}

#[test]
fn a_curve_that_stops_keeps_what_it_found() {
    let run =
        run(&words("generate --size 1x3 --moves 1 --count 9 --curve --time-limit 2 --format json"));
    assert_eq!(run.code, 3);
    assert!(run.err.contains(&format!("after {} of 9", run.json().len())), "{run:?}");
}

#[test]
fn unsolvable_levels_read_back_in_every_family_and_format() {
    for family in
        ["--kind single", "--kind marbles", "--kind multi --size 8x8", "--problem swerc-2014"]
    {
        for format in ["", " --format json"] {
            let made =
                run(&words(&format!("generate --unsolvable --count 2 --seed 1 {family}{format}")));
            let solved = feed(&words("solve --format answer"), &made.out);
            assert_eq!((made.code, solved.brief()), (0, (0, "-1\n-1\n")), "{made:?}");
        }
    }
    for refused in ["--kind multi", "--unique", "--moves 3", "--curve", "--hardest"] {
        assert_eq!(run(&words(&format!("generate --unsolvable {refused}"))).brief(), (2, ""));
    }
}

#[test]
fn broken_promises_name_their_levels() {
    assert_eq!(feed(&["analyze"], PACK).code, 0);
    let run = feed(&words("analyze --unique --no-dead-ends --format json"), PACK);
    let failed = Vec::from_iter(run.json().iter().map(|it| it["failed_checks"].clone()));
    assert_eq!(json!(failed), json!([null, ["unique"], null, ["unique", "no-dead-ends"]]));
    assert_eq!(run.code, 1);
    assert!(run.err.contains(":2: level 2 (<b> &  [31m) has 2 shortest solutions"), "{run:?}");
    assert!(run.err.contains(":4: level 4 (é) has 4 dead ends"), "{run:?}");
    assert!(feed(&words("analyze --unique --lang ko"), PACK).err.contains("최단 풀이가 2개"));
}

#[test]
fn a_promise_that_cannot_be_checked_does_not_pass() {
    let run =
        run(&words("analyze 0765+41+2E21BD0F+1C --no-dead-ends --memory-limit 8M --format table"));
    assert!(run.code == 3 && run.err.contains("not checked") && run.out.contains('?'), "{run:?}");
}

#[test]
fn a_table_has_one_row_for_each_input() {
    let run = feed(&words("analyze --format table"), format!("{PACK}[\"R..\",\"GG.\"]\n"));
    let rows = run.out.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" "));
    let rows = Vec::from_iter(rows);
    assert_eq!((run.code, rows.len()), (2, 6));
    assert_eq!(rows[1], "1 multi 3x4 2 1 7 0 4 첫 걸음");
    assert_eq!(rows[4..], ["4 multi 3x3 -1 0 4 4 - é", "5 invalid"]);
}

/// The run, and the name and text of each file that it wrote.
fn render(input: &str, name: &str, flags: &str) -> (Run, Vec<(String, String)>) {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join(name);
    let run =
        feed(&[&["render", "--out", out.to_str().unwrap()], &words(flags)[..]].concat(), input);
    let read = |entry: fs::DirEntry| {
        let text = String::from_utf8_lossy(&fs::read(entry.path()).unwrap()).into_owned();
        (entry.file_name().into_string().unwrap(), text)
    };
    let mut files = Vec::from_iter(fs::read_dir(folder.path()).unwrap().flatten().map(read));
    files.sort();
    (run, files)
}

fn captions(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1)).collect()
}

/// Those from the first board's number on.
fn below_heading(svg: &str) -> Vec<&str> {
    captions(svg).into_iter().skip_while(|it| !it.starts_with(char::is_numeric)).collect()
}

#[test]
fn a_worksheet_has_a_title_a_line_for_the_name_and_the_rules() {
    let heading = |flags| captions(&render("R.G", "a.svg", flags).1[0].1).join(" ");
    let english = heading("--sheet --title <Week>");
    assert!(
        english.starts_with("&lt;Week&gt; Name: __")
            && english.contains("It must come to rest on G."),
        "{english}"
    );
    assert!(heading("--sheet --lang ko").starts_with("미끄럼 퍼즐 이름: __"));
    assert!(heading("--sheet --show route").starts_with("Sliding puzzles Answers A move"));
}

#[test]
fn a_worksheet_gives_nothing_away_and_its_key_has_the_answers() {
    let sheet = render(PACK, "a.svg", "--sheet").1.remove(0).1;
    assert!(!sheet.contains("arrow") && sheet.contains(r#"width="180mm" height="250mm""#));
    assert!(below_heading(&sheet).into_iter().step_by(2).eq(["1.", "2.", "3.", "4."]));
    let key = render(PACK, "a.svg", "--sheet --show route --names").1.remove(0).1;
    let said = below_heading(&key);
    assert_eq!(said[..3], ["1. 첫 걸음", "2 moves: red:R red:D", "2. &lt;b&gt; &amp;  [31m"]);
    assert_eq!(said[6..], ["4. é", "No solution (-1)"]);
    let places = |svg: &str| {
        Vec::from_iter(svg.lines().filter(|it| it.starts_with("<g transform")).map(String::from))
    };
    assert_eq!((places(&sheet).len(), places(&sheet)), (9, places(&key)));
}

#[test]
fn pages_go_on_counting() {
    let (run, files) = render(PACK, "a.svg", "--sheet --per-page 3 --format json");
    assert_eq!((run.json().len(), &*files[0].0, &*files[1].0), (2, "a-1.svg", "a-2.svg"));
    assert_eq!(below_heading(&files[1].1)[0], "4.");
}

#[test]
fn names_and_coordinates_reach_every_format() {
    let first = PACK.lines().next().unwrap();
    for name in ["a.svg", "a.png", "a.gif"] {
        let pictures =
            ["--force", "--names", "--coordinates"].map(|flag| render(first, name, flag).1);
        assert!(pictures[0] != pictures[1] && pictures[0] != pictures[2] && pictures[1].len() == 1);
    }
    assert_eq!(render(first, "a.svg", "--coordinates").1[0].1.matches("\"coordinate\"").count(), 7);
    assert!(render("R.G", "a.svg", "--names").0.err.contains("gives no name"));
    assert!(render(PACK, "a.png", "--sheet --lang ko").1[0].1.contains("PNG"));
}

#[test]
fn the_search_has_a_frame_for_each_layer_and_one_for_the_dead_ends() {
    let gif = render("R..D\n....\nD.G.", "a.gif", "--show search").1.remove(0).1;
    // Each frame begins with a graphic control block.
    assert_eq!(gif.matches("!\u{fffd}\u{4}\u{5}").count(), 6);
}

#[test]
fn a_sheet_is_whole_or_not_written() {
    let (many, marbles) = ("[\"R.G\"]\n".repeat(1001), "#####\n#RBO#\n#####");
    for (input, name, flags, reason) in [
        (PACK, "a.gif", "--sheet", "still picture"),
        (r#"{"name": "東", "board": ["R.G"]}"#, "a.png", "--sheet --names", "has `東`"),
        (PACK, "a.svg", "--sheet --route R", "cannot be used"),
        (PACK, "a.svg", "--per-page 2", "--sheet"),
        ("[\"R.G\"]\n[\"R..\",\"GG.\"]", "a.svg", "--sheet", "line 2"),
        (&many, "a.svg", "--sheet", "at most 1000"),
        ("R.G", "a.png", "--show search", "takes a GIF"),
        (marbles, "a.gif", "--show search", "one-robot"),
        (marbles, "a.svg", "--sheet --show distances", "line 1"),
    ] {
        let (run, files) = render(input, name, flags);
        assert!(run.code == 2 && run.err.contains(reason) && files.is_empty(), "{run:?}");
    }
}

#[test]
fn stored_moves_must_be_a_shortest_solution() {
    for (puzzle, right, long) in [
        (r#""board":["R.G"]"#, r#"["R"]"#, r#"["L","R"]"#),
        (r#""legend":"start=S exit=E","board":["S.E"]"#, r#"["R"]"#, r#"["L","R"]"#),
        (
            r#""width":3,"height":1,"robots":{"red":[0,0]},"target":{"at":[0,2],"robot":"red"}"#,
            r#"["red:R"]"#,
            r#"["red:R","red:L","red:R"]"#,
        ),
    ] {
        for (moves, code, words) in [
            (right, 0, ""),
            ("null", 0, ""),
            (long, 1, "but the fewest is 1"),
            (r#"["U"]"#, 1, "do not win"),
            (r#"["sideways"]"#, 1, "do not win"),
        ] {
            let level = format!(r#"{{{puzzle},"moves":{moves}}}"#);
            let run = feed(&["analyze", "--format", "json"], level.as_bytes());
            assert!(run.code == code && run.err.contains(words), "{level}: {}", run.err);
            assert_eq!(run.json()[0]["failed_checks"] == json!(["moves"]), code == 1, "{level}");
        }
    }
}
