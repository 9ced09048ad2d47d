//! The page's routes, with no server between.

use ricochet_app::page::answer;
use ricochet_solver::Budget;
use serde_json::{Value, json};

const SINGLE: &str = "single:R..D/..../D.G.";
const GAME: &str = "game:1AC7+42+D9F61DB4+9C";

fn ask(route: &str, request: &Value) -> Value {
    let reply = answer(route, request.to_string().as_bytes(), &Budget::default());
    assert_eq!(reply.status, 200, "{request}");
    serde_json::from_slice(&reply.body).unwrap()
}

/// The edited puzzle, or the name of the refusal.
fn edited(puzzle: &str, edit: &Value) -> String {
    let reply = ask("edit", &json!({"puzzle": puzzle, "edit": edit}));
    reply["puzzle"].as_str().or(reply["code"].as_str()).unwrap().into()
}

#[test]
fn every_form_of_link_stays_readable() {
    for (puzzle, length) in [
        (SINGLE, 2),
        ("marbles:#####/#ROB#/#####", 1),
        (GAME, 6),
        (
            r#"multi:{"width":2,"height":2,"robots":{"red":[0,0]},"target":{"at":[1,1],"robot":"any"}}"#,
            2,
        ),
    ] {
        assert_eq!(ask("solve", &json!({"puzzle": puzzle}))["length"], length, "{puzzle}");
    }
    for puzzle in [
        "",
        "single:",
        "single:R/G.",
        "multi:",
        "game:",
        "game:1,2",
        "game:R.G",
        "multi:R.G",
        "other:RG",
    ] {
        assert!(ask("view", &json!({"puzzle": puzzle}))["status"] == "invalid", "{puzzle}");
    }
}

#[test]
fn each_edit_gives_its_puzzle_or_its_refusal() {
    let size = |rows: u32, columns: u32| json!({"tool": "size", "rows": rows, "columns": columns});
    let marbles = "marbles:#####/#R.B#/#..O#/#####";
    for (puzzle, edit, expected) in [
        (
            SINGLE,
            json!({"tool": "block", "cells": [[0, 1], [0, 0], [9, 9]]}),
            "single:RD.D/..../D.G.",
        ),
        (SINGLE, json!({"tool": "block", "cells": [[0, 3], [1, 3]]}), "single:R.../..../D.G."),
        (SINGLE, json!({"tool": "goal", "at": [0, 3]}), "taken"),
        (SINGLE, json!({"tool": "piece", "name": "robot", "at": [7, 0]}), "taken"),
        (SINGLE, json!({"tool": "must-turn", "on": true}), "edit-needs-game"),
        (SINGLE, size(2, 2), "single:R./.G"),
        (SINGLE, size(1, 0), "no-room"),
        (SINGLE, size(101, 3), "too-large"),
        (marbles, size(4, 6), "marbles:######/#R.B.#/#..O.#/######"),
        (marbles, size(4, 4), "marbles:####/#RB#/#.O#/####"),
        (GAME, json!({"tool": "must-turn", "on": true}), "game:1AC7+42+D9F61DB4+9C,must-turn"),
        (
            GAME,
            json!({"tool": "piece", "name": "silver", "at": [0, 0]}),
            "game:1AC7+52+D9F61DB400+9C",
        ),
        (GAME, json!({"tool": "remove", "name": "yellow"}), "game:1AC7+32+D9F61D+9C"),
        (GAME, json!({"tool": "goal", "at": [7, 7]}), "taken"),
        (GAME, json!({"tool": "tiles", "tiles": [0, 1, 2, 16], "diagonals": true}), "no-such-tile"),
        (GAME, json!({"tool": "no-rebound", "on": true}), "game:1AC7+42+D9F61DB4+9C,no-rebound"),
        (GAME, json!({"tool": "piece", "name": "red", "at": [15, 6]}), "taken"),
        (
            GAME,
            json!({"tool": "piece", "name": "red", "at": [15, 6], "parked": ["green"]}),
            "game:1AC7+42+F6D91DB4+9C",
        ),
        (SINGLE, json!({"tool": "clear"}), "single:R.../..../..G."),
        (GAME, size(1, 3), "no-room"),
        (GAME, size(65, 64), "board-size"),
    ] {
        assert_eq!(edited(puzzle, &edit), expected, "{edit}");
    }
    let barrier = json!({"tool": "barrier", "at": [0, 0], "colour": "red"});
    let rising = edited(GAME, &barrier);
    let falling = edited(&rising, &barrier);
    assert!(rising.contains(r#""slant":"/""#) && falling.contains(r#""slant":"\\""#));
    assert_eq!(edited(&falling, &barrier), GAME);
}

#[test]
fn a_blank_board_needs_room_for_its_pieces() {
    for (kind, size, expected) in [
        ("single", [1, 2], "single:RG"),
        ("single", [1, 1], "no-room"),
        ("single", [0, 0], "no-room"),
        ("single", [3, 101], "too-large"),
        ("marbles", [3, 5], "marbles:#####/#ROB#/#####"),
        ("marbles", [3, 4], "no-room"),
        ("multi", [2, 2], "no-room"),
    ] {
        let reply = ask("blank", &json!({"kind": kind, "size": size}));
        assert_eq!(reply["puzzle"].as_str().or(reply["code"].as_str()), Some(expected));
    }
}
