//! Which language this run speaks.

use std::ffi::OsString;
use std::sync::OnceLock;

use ricochet_messages::{Language, Message};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Takes `--lang`, or else the system's language. Help and usage errors need it before parsing.
pub(crate) fn choose_language(arguments: &[OsString]) {
    let flags =
        Vec::from_iter(arguments.iter().filter_map(|it| it.to_str()).take_while(|it| *it != "--"));
    let asked = flags.iter().enumerate().rev().find_map(|(at, &flag)| match flag {
        "--lang" => flags.get(at + 1).copied(),
        _ => flag.strip_prefix("--lang="),
    });
    let tag = asked.map(String::from).or_else(sys_locale::get_locale).unwrap_or_default();
    LANGUAGE.get_or_init(|| Language::from_tag(&tag).unwrap_or_default());
}

pub(crate) fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

pub(crate) fn word(message: &Message) -> String {
    message.word(language())
}

/// The words of a message, given as for `message!`.
macro_rules! say {
    ($($message:tt)*) => { $crate::language::word(&ricochet_messages::message!($($message)*)) };
}
pub(crate) use say;
