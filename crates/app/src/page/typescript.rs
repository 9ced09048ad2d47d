//! Keeps `files/replies.d.ts` true. `UPDATE_TYPES=1 cargo test -p ricochet-app` rewrites it.

use ricochet_solver::{Cell, Edit, Side, Slide, State};
use ts_rs::{Config, TS};

use super::tester::{findings, hunts, relay, subject};
use super::{code, judges, open, reply, search, view};
use crate::jobs::Moves;
use crate::stop::StopReason;
use crate::stress::line::{patch, positions, variants};

macro_rules! declarations {
    ($config:expr; $($type:ty),*) => { [$(format!("export {}\n", <$type>::decl($config))),*].concat() };
}

#[test]
fn the_pages_types_are_those_of_the_replies() {
    let types = declarations!(&Config::new().with_large_int("number");
        Cell, Edit, Side, Slide, State, Moves, StopReason, crate::jobs::solve::Status,
        code::Position, judges::Judge, judges::Stricter, judges::Statement, open::Paste, open::Listed, open::Opened, reply::Refused, search::Optimum,
        search::Facts, view::Show, view::View, view::Piece, view::Game, view::Aim, view::Ice,
        findings::Found, findings::Account, hunts::Turn, relay::Task, variants::Batch, variants::Probe, patch::Hunk, positions::Visit, subject::Plan
    );
    let text = format!("// Written from the Rust types, by page/typescript.rs.\n\n{types}");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/page/files/replies.d.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), text);
}
