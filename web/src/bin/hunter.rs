//! Answers the routes of "Test my code". Its parsers are large, so it loads on first use.

use ricochet_app::page::Hunts;
use ricochet_web::{Response, within};
use wasm_bindgen::prelude::*;

thread_local! {
    static HUNTS: Hunts = Hunts::default();
}

/// The reply to a request.
#[wasm_bindgen]
pub fn answer(route: &str, body: &[u8], milliseconds: f64, memory: usize) -> Response {
    within(milliseconds, memory, |_| HUNTS.with(|hunts| hunts.answer(route, body)))
}

fn main() {}
