//! Every message of `ricochet`, in every language.
//!
//! The words stand in `locales/`, in [Fluent](https://projectfluent.org), a file for each language.
//! Code makes a [`Message`], which is only a name and values until someone reads it.
//!
//! ```
//! use ricochet_messages::{Language, message};
//!
//! let (kind, count) = ("marbles", 1);
//! assert_eq!(message!(move_count, kind, count).word(Language::English), "1 tilt");
//! ```
//!
//! A message that does not exist, or an argument that is missing or unknown, does not compile:
//!
//! ```compile_fail
//! ricochet_messages::message!(move_count, count = 1);
//! ```
//!
//! This crate is published only because the others need it, and any release may change any of it.

mod catalogue;
mod message;

mod generated {
    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
}

pub use generated::{Language, declared};
pub use message::{Argument, Message, OptionName, Spelling, ToArgument, Voice, printable};
