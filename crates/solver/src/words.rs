//! English for messages.

use std::fmt::Display;

/// `1 move`, `2 moves`.
pub(crate) fn plural(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
