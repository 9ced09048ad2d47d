//! Answers the route `picture`. With its font it is larger than all the rest, so it loads on first use.

use ricochet_web::{Response, within};
use wasm_bindgen::prelude::*;

/// The reply to a request.
#[wasm_bindgen]
pub fn answer(_route: &str, body: &[u8], milliseconds: f64, memory: usize) -> Response {
    within(milliseconds, memory, |budget| ricochet_app::page::picture(body, budget))
}

fn main() {}
