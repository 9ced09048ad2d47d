//! `ricochet serve`, over HTTP. The tests in `browser/` drive the page itself.

mod support;

use serde_json::json;
use support::server::Server;

const SINGLE: &str = "single:R..D/..../D.G.";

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
