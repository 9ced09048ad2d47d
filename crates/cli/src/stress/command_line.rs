//! Splits `--command` into words. A backslash escapes nothing, so that Windows' paths are kept.

use std::ffi::OsString;
use std::path::Path;

use ricochet_messages::{Message, fault};

/// The words of a command. The path of a file is one word, whatever is in it.
pub(crate) fn split(command: &str) -> Result<Vec<OsString>, Message> {
    if Path::new(command).is_file() {
        return Ok(vec![command.into()]);
    }
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for letter in command.chars().chain([' ']) {
        match (quote, letter) {
            (None, '\'' | '"') => (quote, word) = (Some(letter), Some(word.unwrap_or_default())),
            (None, ' ' | '\t' | '\n') => words.extend(word.take().map(OsString::from)),
            _ if quote == Some(letter) => quote = None,
            _ => word.get_or_insert_default().push(letter),
        }
    }
    match quote {
        Some(_) => Err(fault!(open_quote)),
        None if words.is_empty() => Err(fault!(empty_command)),
        None => Ok(words),
    }
}
