//! Each job, from its options to its reply, with no front end.

use ricochet_app::jobs::{analyze, check, convert, generate, solve};
use ricochet_app::options::{Limits, Options};
use ricochet_solver::Budget;
use ricochet_solver::format::{self, Entry};
use serde::de::DeserializeOwned;
use serde_json::{Value, json, to_value};

const BOARD: &str = "R..D .... D.G.";

fn request<T: DeserializeOwned + Default>(options: Value) -> T {
    let mut options: Options = serde_json::from_value(options).unwrap();
    let request = options.take().unwrap_or_else(|_| panic!("an option is bad"));
    assert!(options.finish().is_ok());
    request
}

fn entry(text: &str) -> Entry {
    format::read(text).remove(0).unwrap()
}

/// The reply, or the code of the fault.
fn solved(text: &str, options: Value) -> Value {
    match request::<solve::Request>(options).run(&entry(text), &Budget::default()) {
        Ok(solution) => to_value(solution.reply(|| false)).unwrap(),
        Err(fault) => json!(fault.code),
    }
}

#[test]
fn solve_applies_limits_and_judges() {
    assert_eq!(solved(BOARD, json!({}))["moves"], json!(["R", "D"]));
    assert_eq!(solved(BOARD, json!({"max_moves": 1}))["status"], "over-limit");
    assert_eq!(solved(BOARD, json!({"count": "cells"}))["cells"], 4);
    assert_eq!(solved("R. .G", json!({"all": true}))["solutions"], json!([["R", "D"], ["D", "R"]]));
    assert_eq!(solved(BOARD, json!({"problem": "169199"}))["output"], "2");
    assert_eq!(solved("R. .G", json!({"problem": "169199"})), "judges-size");
    assert_eq!(solved("##### #ROB# #####", json!({"count": "cells"})), "cells-need-one-piece");
}

#[test]
fn a_stated_answer_is_checked_whatever_the_search_was_limited_to() {
    for (stated, options, is_right) in [
        (2, json!({}), true),
        (3, json!({}), false),
        (-1, json!({}), false),
        (1, json!({"max_moves": 1}), false),
    ] {
        let reply = solved(&format!("{BOARD}\nanswer: {stated}"), options);
        assert_eq!(
            (&reply["stated"], &reply["stated_is_right"]),
            (&json!(stated), &json!(is_right))
        );
    }
}

#[test]
fn check_tells_a_long_win_from_a_loss() {
    let fields = |text, moves| {
        let entry = entry(text);
        let replay = check::run(&entry, moves, &Budget::default()).ok().unwrap();
        let reply = to_value(replay.reply()).unwrap();
        json!([reply["wins"], reply["optimal"], reply["shortest"], reply["failed_move"]])
    };
    assert_eq!(fields(BOARD, "RD"), json!([true, true, 2, null]));
    assert_eq!(fields(BOARD, "DURD"), json!([true, false, 2, null]));
    assert_eq!(fields(BOARD, "R"), json!([false, false, null, null]));
    assert_eq!(fields("##### #BRO# #####", "R"), json!([false, false, null, 1]));
}

#[test]
fn analyze_names_each_broken_promise() {
    let broken = |text: &str| {
        let (asked, entry) = (json!({"unique": true, "no_dead_ends": true}), entry(text));
        let analysis =
            request::<analyze::Request>(asked).run(&entry, &Limits::default(), &Budget::default());
        Vec::from_iter(analysis.ok().unwrap().breaches.iter().map(|it| it.broken().unwrap()))
    };
    assert_eq!(broken("R.G"), [""; 0]);
    assert_eq!(broken("R.. ... ..G"), ["unique"]);
    assert_eq!(broken("RG. ... ..."), ["unique", "no-dead-ends"]);
    assert_eq!(broken(r#"{"board": ["R.G"], "moves": ["R", "L", "R"]}"#), ["moves"]);
}

#[test]
fn a_pack_rises_and_each_level_reads_back() {
    let asked = json!({"size": "6x6..8x8", "moves": [3, 5], "curve": true, "seed": 1});
    let (mut pack, mut lengths) =
        (request::<generate::Request>(asked).begin(vec![]).ok().unwrap(), vec![]);
    for _ in 0..pack.count {
        for level in pack.advance(&Budget::default()).ok().unwrap() {
            lengths.push(solved(&convert::text(&level.entry), json!({}))["length"].clone());
        }
    }
    assert_eq!(lengths, [3, 4, 5]);
}
