//! The board game's flags, as they are used to replay a game.

mod support;

use serde_json::{Value, json};
use support::{feed, run};

const ID: &str = "0765+41+2E21BD0F+1C";
/// It takes more moves under no-rebound.
const LONGER: &str = "17CE+42+B3D88379+59";

fn results(arguments: &[&str]) -> Vec<Value> {
    run(&[arguments, &["--format", "json"]].concat()).json()
}

fn first(arguments: &[&str]) -> Value {
    results(arguments).remove(0)
}

fn route(solved: &Value) -> String {
    Vec::from_iter(solved["moves"].as_array().unwrap().iter().filter_map(Value::as_str)).join(" ")
}

#[test]
fn no_rebound_holds_in_every_command() {
    let with_rule = |arguments: &[&str]| run(&[arguments, &["--no-rebound"]].concat());
    let (plain, strict) = (first(&["solve", LONGER]), first(&["solve", LONGER, "--no-rebound"]));
    assert!(plain["length"].as_u64() < strict["length"].as_u64());
    assert_eq!(strict["next_round"]["no_rebound"], true);
    assert_eq!(with_rule(&["check", LONGER, &route(&strict)]).code, 0);
    assert_eq!(with_rule(&["check", LONGER, &route(&plain)]).code, 1);
    let analysis = first(&["analyze", LONGER, "--no-rebound", "--memory-limit", "16M"]);
    assert_eq!(analysis["length"], strict["length"]);

    for format in ["text", "json"] {
        let written = with_rule(&["convert", LONGER, "--format", format]).out;
        let again = feed(&["solve", "--format", "json"], written).json().remove(0);
        assert_eq!(again["length"], strict["length"], "{format}");
    }
    assert!(with_rule(&["convert", ID, "--format", "id"]).err.contains("`--no-rebound`"));
    assert!(with_rule(&["solve", ID]).out.contains(" --no-rebound --target"));

    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("a.svg");
    let draw =
        |moves| with_rule(&["render", LONGER, "--route", moves, "-o", out.to_str().unwrap()]);
    let (rebounding, turning) = (route(&plain), route(&strict));
    assert!(draw(&rebounding).err.contains("no-rebound"));
    assert_eq!(draw(&turning).code, 0);

    for size in ["16x16", "6x6"] {
        let request =
            ["generate", "--kind", "multi", "--moves", "5", "--seed", "1", "--size", size];
        let level = with_rule(&request).out;
        assert!(level.contains("no-rebound"), "{level}");
        assert_eq!(feed(&["solve", "--format", "answer"], level).brief(), (0, "5\n"));
    }
}

#[test]
fn flags_are_refused_where_they_cannot_apply() {
    let swerc = "1 3 3 5\n1..\n...\n..X";
    for (arguments, code) in [
        (&["solve", "R.G", "--no-rebound"][..], "flag-needs-board-game"),
        (&["solve", "R.G", "--robot", "red=0,1"], "flag-needs-board-game"),
        (&["solve", "R.G", "--target", "all"], "flag-needs-board-game"),
        (&["solve", swerc, "--no-rebound", "--problem", "swerc-2014"], "judges-rules"),
        (&["solve", swerc, "--target", "all"], "no-printed-targets"),
        (&["check", ID, "red:U", "--target", "all"], "needs-one-target"),
        (&["solve", ID, "--robot", "rde=0,0"], "unknown-colour"),
        (&["solve", ID, "--robot", "red=0,0", "--robot", "RED=0,1"], "second-robot"),
        (&["solve", ID, "--robot", "red=2,1"], "robots-overlap"),
        (&["solve", ID, "--robot", "red=16,0"], "outside-board"),
        (&["solve", ID, "--robot", "red=7,7"], "on-blocked-cell"),
    ] {
        assert_eq!(first(arguments)["code"], code, "{arguments:?}");
    }
    for arguments in [
        &["generate", "--no-rebound"][..],
        &["generate", "--no-rebound", "--problem", "swerc-2014"],
        &["solve", ID, "--robot", "red"],
        &["solve", ID, "--robot", "red=1,2,3"],
    ] {
        assert_eq!(run(arguments).brief(), (2, ""), "{arguments:?}");
    }
}

#[test]
fn check_leaves_the_robots_where_the_played_route_does() {
    let solved = first(&["solve", ID]);
    let checked = first(&["check", ID, &route(&solved)]);
    assert_eq!(
        [&checked["final"], &checked["next_round"]],
        [&solved["final"], &solved["next_round"]]
    );

    let detour = format!("yellow:L {}", route(&solved));
    let checked = first(&["check", ID, &detour]);
    assert_eq!((&checked["wins"], &checked["final"]["yellow"]), (&json!(true), &json!([0, 11])));
    let id = checked["next_round"]["game_id"].as_str().unwrap();
    for (language, label) in [("en", "Next round"), ("ko", "다음 라운드")] {
        let text = run(&["check", ID, &detour, "--lang", language]).out;
        assert!(text.contains(&format!("{label}: ricochet solve {id} ")), "{text}");
    }
    assert!(!run(&["check", ID, "yellow:L"]).out.contains("Next round"));
}

#[test]
fn robots_are_moved_swapped_and_added() {
    let id = |flags: &[&str]| run(&[&["convert", ID, "--format", "id"], flags].concat()).out;
    assert_eq!(id(&["--robot", "red=2,1", "--robot", "초록=(2, 14)"]), "0765+41+212EBD0F+1C\n");
    assert_eq!(id(&["--robot", "silver=3,4"]), "0765+51+2E21BD0F34+1C\n");
    // The stated answer is about the position that the input gives.
    let stated = |place| first(&["solve", &format!("{ID} 5"), "--robot", place])["stated"].clone();
    assert_eq!([stated("red=2,14"), stated("red=0,0")], [json!(5), Value::Null]);
}

#[test]
fn every_target_gives_what_it_gives_alone() {
    let all = results(&["solve", ID, "--target", "all"]);
    assert_eq!(
        (all.len(), &all[0]["target"], &all[16]["target"]),
        (17, &json!("red circle"), &json!("vortex"))
    );
    for mut result in all {
        let target = result.as_object_mut().unwrap().remove("target").unwrap();
        assert_eq!(result, first(&["solve", ID, "--target", target.as_str().unwrap()]));
    }
    for (language, name) in [("en", "red circle "), ("ko", "빨강 원 ")] {
        let table = run(&["solve", ID, "--target", "all", "--lang", language]).out;
        assert!(table.lines().count() == 17 && table.starts_with(name), "{table}");
    }
    let stated = results(&["solve", &format!("{ID} 5"), "--target", "all"]);
    assert_eq!(stated.iter().filter(|result| result["stated"] == 5).count(), 1);

    let without_yellow =
        run(&["convert", "0765+31+2E21BD+1C", "--target", "all", "--format", "id"]);
    assert_eq!((without_yellow.code, without_yellow.out.lines().count()), (0, 13));
    assert_eq!(without_yellow.err.matches("the yellow ").count(), 4);
}

#[test]
fn the_list_begins_with_the_answer_and_says_what_it_counts() {
    let id = "0765+42+384F93A0+63";
    for (cap, listed) in [("9", 5), ("2", 2), ("1", 1)] {
        let solved = first(&["solve", id, "--all", "--max-solutions", cap]);
        assert_eq!(solved["solutions"][0], solved["moves"]);
        assert_eq!(solved["solutions"].as_array().unwrap().len(), listed);
    }
    assert!(
        run(&["solve", id, "--all"]).out.contains("5 shortest solutions up to the order of moves")
    );
    assert!(
        run(&["analyze", id, "--memory-limit", "16M"])
            .out
            .contains("19 (every order of the moves counts)")
    );
}

#[test]
fn a_stored_route_is_checked_against_its_own_target_alone() {
    let mut puzzle = first(&["convert", ID]);
    let failures = |puzzle: &Value| {
        let all = ["analyze", &puzzle.to_string(), "--target", "all", "--memory-limit", "16M"];
        results(&all).iter().filter(|result| !result["failed_checks"].is_null()).count()
    };
    puzzle["moves"] = first(&["solve", ID])["moves"].take();
    assert_eq!(failures(&puzzle), 0);
    puzzle["moves"] = json!(["red:U"]);
    assert_eq!(failures(&puzzle), 1);
}
