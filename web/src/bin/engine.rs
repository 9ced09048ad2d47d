//! Answers every route but `picture` and those of the tester.

use ricochet_app::page::{self, phrases_script};
use ricochet_web::{Response, within};
use wasm_bindgen::prelude::*;

/// The reply to a request.
#[wasm_bindgen]
pub fn answer(route: &str, body: &[u8], milliseconds: f64, memory: usize) -> Response {
    within(milliseconds, memory, |budget| page::answer(route, body, budget))
}

/// `phrases.js`, which the build writes beside the page.
#[wasm_bindgen]
pub fn phrases() -> String {
    phrases_script()
}

fn main() {}
