//! The page's requests: `{"route": …, "body": …}`.
#![no_main]

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(request) = serde_json::from_slice::<serde_json::Value>(bytes) else { return };
    let Some(route) = request["route"].as_str() else { return };
    let steps = AtomicU32::new(0);
    let briefly = |_| match steps.fetch_add(1, Ordering::Relaxed) {
        ..20 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    let budget = ricochet_solver::Budget::default().memory(8 << 20).watch(&briefly);
    let (path, body) = (format!("/api/{route}"), request["body"].to_string());
    let reply = ricochet_app::page::Core::default().handle("POST", &path, body.as_bytes(), &budget);
    assert!(matches!(reply.status, 200 | 400 | 404));
});
