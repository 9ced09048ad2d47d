//! What the site's WebAssembly modules share. `files/worker.js` is the other side.
#![allow(missing_docs, reason = "this is no API")]

use std::ops::ControlFlow;

use ricochet_app::page::Answer;
use ricochet_solver::Budget;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen(getter_with_clone)]
pub struct Response {
    pub media_type: String,
    pub body: Vec<u8>,
}

/// Does `work` within so many `milliseconds` and bytes of `memory`.
pub fn within(
    milliseconds: f64,
    memory: usize,
    work: impl FnOnce(&Budget<'_>) -> Answer,
) -> Response {
    let deadline = now() + milliseconds;
    let watch =
        |_| if now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    let Answer { media_type, body, .. } = work(&Budget::default().memory(memory).watch(&watch));
    Response { media_type: media_type.into(), body }
}
