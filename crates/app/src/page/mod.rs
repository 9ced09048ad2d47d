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
pub use routes::{Core, Effort, picture};
pub use words::script as phrases_script;
