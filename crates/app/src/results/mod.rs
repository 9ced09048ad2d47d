//! Each result as a typed value, computed here for every front end.

pub mod analyze;
pub mod check;
pub mod convert;
pub mod draw;
pub mod generate;
mod given;
pub mod promise;
pub mod rounds;
pub mod solve;
pub mod stated;
mod stop;

pub use given::{Given, check_flags};
pub use stop::{Cause, IsInterrupted};
