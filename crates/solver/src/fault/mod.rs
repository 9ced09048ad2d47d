//! Faults as data: a kind with its values.

mod board_error;
mod kind;
mod part;

pub use board_error::BoardError;
pub use kind::ErrorKind;
pub use part::Part;
