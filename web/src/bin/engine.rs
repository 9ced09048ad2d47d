//! Answers every route but `picture`.

use ricochet_app::page::{Core, phrases_script};
use ricochet_web::{Response, within};
use wasm_bindgen::prelude::*;

thread_local! {
    static CORE: Core = Core::default();
}

/// The reply to a request.
#[wasm_bindgen]
pub fn answer(route: &str, body: &[u8], milliseconds: f64, memory: usize) -> Response {
    within(milliseconds, memory, |budget| CORE.with(|core| core.answer(route, body, budget)))
}

/// `phrases.js`, which the build writes beside the page.
#[wasm_bindgen]
pub fn phrases() -> String {
    phrases_script()
}

fn main() {}
