//! One letter for each colour of a puzzle.

use super::setup::{COLOURS, Setup};

/// The usual colours have their initials. Another name takes its initial if that is free.
pub(crate) struct Letters<'a>(Vec<(&'a str, char)>);

impl<'a> Letters<'a> {
    pub(crate) fn new(setup: &'a Setup) -> Letters<'a> {
        let initial = |name: &str| {
            name.chars()
                .next()
                .filter(char::is_ascii_alphabetic)
                .map(|letter| letter.to_ascii_uppercase())
        };
        let mut letters: Vec<_> =
            COLOURS.iter().filter_map(|&name| Some((name, initial(name)?))).collect();
        for name in setup.names().into_iter().filter(|name| !COLOURS.contains(name)) {
            let free = initial(name)
                .into_iter()
                .chain('A'..='Z')
                .find(|&letter| letters.iter().all(|taken| taken.1 != letter));
            letters.push((name, free.expect("a board has few colours")));
        }
        Letters(letters)
    }

    /// [`Letters::of`] for one name, which is quick for a usual colour.
    pub(super) fn of_robot(setup: &Setup, name: &str) -> char {
        let usual = COLOURS.contains(&name).then(|| name.as_bytes()[0].to_ascii_uppercase().into());
        usual.unwrap_or_else(|| Letters::new(setup).of(name))
    }

    /// The capital letter for `name`.
    pub(crate) fn of(&self, name: &str) -> char {
        self.0.iter().find(|entry| entry.0 == name).map_or('?', |entry| entry.1)
    }

    /// The names that are not among the usual colours.
    pub(crate) fn unusual(&self) -> &[(&'a str, char)] {
        &self.0[COLOURS.len()..]
    }
}
