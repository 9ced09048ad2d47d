//! The usual names of robots and shapes, in any language.

use ricochet_messages::{Language, message};

/// Those that the catalogue translates.
#[doc(hidden)]
pub const NAMES: [&str; 15] = [
    "robot", "any", "red", "green", "blue", "yellow", "silver", "purple", "orange", "cyan",
    "circle", "square", "triangle", "hexagon", "vortex",
];

/// The name of which `word` is a translation, or else `word` itself.
pub(super) fn untranslated(word: &str) -> &str {
    let is_meant = |name: &&str| {
        !word.is_ascii() && Language::ALL.iter().any(|&it| message!(name, name).word(it) == word)
    };
    NAMES.into_iter().find(is_meant).unwrap_or(word)
}
