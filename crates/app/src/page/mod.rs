//! The page: its files, and the [`Core`] that answers its requests.
//!
//! Only a hunt is kept between requests. Every other names its puzzle by a code, and the moves played.

mod code;
mod edit;
mod judges;
mod open;
mod reply;
mod routes;
mod search;
mod site;
mod tester;
#[cfg(test)]
mod typescript;
mod view;
mod words;

pub use reply::Answer;
pub use routes::{Core, Effort, answer, picture};
pub use tester::Hunts;
pub use words::script as phrases_script;

/// The module that runs JavaScript as a process of Node would, with no process of its own.
pub const NODE_PROCESS: &str = include_str!("files/tester/process.js");
/// What stands in for GCC's `bits/stdc++.h`, which other libraries lack.
pub const ALL_HEADERS: &str = include_str!("files/tester/stdc++.h");
