//! What people saved with a release opens, whole. The files in `saved/` only ever grow.

mod support;

use serde_json::{Value, json};
use support::feed;
use support::server::Server;

fn cases(lines: &str) -> impl Iterator<Item = Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap())
}

/// A field may have been added.
fn assert_holds(actual: &Value, promised: &Value) {
    for (key, value) in promised.as_object().unwrap() {
        assert_eq!(&actual[key], value, "{key} of {promised}");
    }
}

#[test]
fn files_give_their_puzzles_and_answers() {
    let files = [include_str!("saved/e4a4122.jsonl"), include_str!("saved/650dcb4.jsonl")];
    for case in files.into_iter().flat_map(cases) {
        let (saved, puzzles) =
            (case["saved"].as_str().unwrap(), case["puzzles"].as_array().unwrap());
        let read = feed(&["convert", "--format", "json"], saved).json();
        assert_eq!(read.len(), puzzles.len(), "{saved}");
        read.iter().zip(puzzles).for_each(|(read, puzzle)| assert_holds(read, puzzle));
        assert_eq!(
            feed(&["solve", "--format", "answer"], saved).brief(),
            (0, case["answers"].as_str().unwrap())
        );
    }
}

#[test]
fn links_give_their_positions() {
    let server = Server::start(&["--time-limit", "600"]);
    for case in cases(include_str!("saved/links.jsonl")) {
        let position = server.ask("link", &json!({"link": case["link"]}))["position"].take();
        assert_eq!(position["moves"], case["moves"]);
        assert_holds(&server.ask("view", &position), &case["view"]);
        assert_eq!(
            server.ask("solve", &json!({"puzzle": position["puzzle"]}))["length"],
            case["optimum"],
            "{case}"
        );
    }
}
