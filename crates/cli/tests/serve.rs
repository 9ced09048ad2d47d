//! `ricochet serve`, over HTTP. The tests in `browser/` drive the page itself.

mod support;

use serde_json::{Value, json};
use support::server::Server;

const SINGLE: &str = "single:R..D/..../D.G.";
const GAME: &str = "game:1AC7+42+D9F61DB4+9C";

/// The edited puzzle, or the name of the refusal.
fn edited(server: &Server, puzzle: &str, edit: &Value) -> String {
    let reply = server.ask("edit", &json!({"puzzle": puzzle, "edit": edit}));
    reply["puzzle"].as_str().or(reply["code"].as_str()).unwrap_or("refused").into()
}

#[test]
fn serves_the_files_of_the_page_and_no_others() {
    let server = Server::start(&[]);
    for folder in ["", "tester/"] {
        let path = support::root().join("crates/app/src/page/files").join(folder);
        for file in std::fs::read_dir(path).unwrap().map(Result::unwrap) {
            if file.path().extension().is_some_and(|end| end != "ts") {
                let reply =
                    server.fetch(&format!("GET /{folder}{}", file.file_name().display()), "");
                assert_eq!(reply, (200, std::fs::read_to_string(file.path()).unwrap()));
            }
        }
    }
    for request in ["GET /Cargo.toml", "GET /../Cargo.toml", "GET /api/solve", "POST /"] {
        assert_eq!(server.fetch(request, "").0, 404, "{request}");
    }
}

#[test]
fn refuses_other_sites_and_faulty_requests() {
    let server = Server::start(&[]);
    let own = server.own();
    for (headers, status) in [
        (format!("{own}\r\nOrigin: http://{}", server.host), 200),
        ("Host: localhost:8000".into(), 200),
        ("Host: other.example".into(), 403),
        ("Host: localhost.other.example:8000".into(), 403),
        (format!("{own}\r\nOrigin: http://other.example"), 403),
        (format!("{own}\r\nOrigin: http://127.0.0.1:1"), 403),
        (format!("{own}\r\nOrigin: null"), 403),
    ] {
        assert_eq!(server.fetch_with("GET /", &headers, "").0, status, "{headers}");
    }
    assert_eq!(server.fetch("POST /api/read", "{").0, 400);
    assert_eq!(server.fetch("POST /api/read", &" ".repeat((1 << 20) + 1)).0, 413);
}

#[test]
fn a_taken_port_is_bad_usage() {
    let server = Server::start(&[]);
    let run = support::run(&["serve", "--no-open", "--port", &server.host["127.0.0.1:".len()..]]);
    assert!(run.code == 2 && run.err.contains("cannot listen"), "{run:?}");
}

#[test]
fn hanging_up_ends_a_search_and_searches_hold_nothing_else_up() {
    let server = Server::start(&["--time-limit", "100000"]);
    let endless = json!({"kind": "single", "moves": [500, 500], "seed": 1}).to_string();
    let searches = [(); 2].map(|()| server.send("POST /api/generate", &server.own(), &endless));
    assert_eq!(server.ask("view", &json!({"puzzle": SINGLE}))["state"], "playing");
    drop(searches);
    assert_eq!(server.ask("solve", &json!({"puzzle": SINGLE}))["length"], 2);
}

#[test]
fn searches_stop_at_their_limits() {
    for (flags, limit) in [(["--time-limit", "0"], "time"), (["--memory-limit", "1M"], "memory")] {
        let solved =
            Server::start(&flags).ask("solve", &json!({"puzzle": "game:7650+42+E2302B12+C9"}));
        assert_eq!((&solved["status"], &solved["limit"]), (&json!("stopped"), &json!(limit)));
    }
}

#[test]
fn every_form_of_link_stays_readable() {
    let server = Server::start(&[]);
    for (puzzle, length) in [
        (SINGLE, 2),
        ("marbles:#####/#ROB#/#####", 1),
        (GAME, 6),
        (
            r#"multi:{"width":2,"height":2,"robots":{"red":[0,0]},"target":{"at":[1,1],"robot":"any"}}"#,
            2,
        ),
    ] {
        assert_eq!(server.ask("solve", &json!({"puzzle": puzzle}))["length"], length, "{puzzle}");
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
        assert!(server.ask("view", &json!({"puzzle": puzzle}))["status"] == "invalid", "{puzzle}");
    }
}

#[test]
fn edits_give_a_sound_puzzle_or_a_refusal() {
    let server = Server::start(&[]);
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
        assert_eq!(edited(&server, puzzle, &edit), expected, "{edit}");
    }
    let barrier = json!({"tool": "barrier", "at": [0, 0], "colour": "red"});
    let rising = edited(&server, GAME, &barrier);
    let falling = edited(&server, &rising, &barrier);
    assert!(rising.contains(r#""slant":"/""#) && falling.contains(r#""slant":"\\""#));
    assert_eq!(edited(&server, &falling, &barrier), GAME);
}

#[test]
fn a_blank_board_needs_room_for_its_pieces() {
    let server = Server::start(&[]);
    for (kind, size, expected) in [
        ("single", [1, 2], "single:RG"),
        ("single", [1, 1], "no-room"),
        ("single", [0, 0], "no-room"),
        ("single", [3, 101], "too-large"),
        ("marbles", [3, 5], "marbles:#####/#ROB#/#####"),
        ("marbles", [3, 4], "no-room"),
        ("multi", [2, 2], "no-room"),
    ] {
        let reply = server.ask("blank", &json!({"kind": kind, "size": size}));
        assert_eq!(reply["puzzle"].as_str().or(reply["code"].as_str()), Some(expected));
    }
}
