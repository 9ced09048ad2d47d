//! A person's file, for a front end that holds its text.

pub use regex_lite::Regex;
use regex_lite::RegexBuilder;
use ricochet_solver::format;

use super::dialect::Dialect;
use super::outline::{self, Outline};
use super::signs::Removal;
use crate::fault::Fault;
use ricochet_messages::fault;

/// The longest file.
pub const MOST_BYTES: usize = 4 << 20;

#[derive(Clone)]
pub struct Source {
    pub text: String,
    pub outline: Outline,
}

pub fn pattern(text: &str) -> Regex {
    RegexBuilder::new(text).multi_line(true).build().expect("the pattern is valid")
}

impl Source {
    /// The file called `name`. Its language is inferred unless it is given.
    pub fn new(name: String, bytes: &[u8], dialect: Option<Dialect>) -> Result<Source, Fault> {
        let text = format::decode(bytes).replace("\r\n", "\n");
        if text.contains('\0') {
            return Err(fault!(not_source, name).into());
        } else if bytes.len() > MOST_BYTES {
            return Err(fault!(source_too_long, name).into());
        } else if text.trim().is_empty() {
            return Err(fault!(empty_source, name).into());
        }
        let matches = outline::patterns().into_iter().filter_map(|sign| {
            let at = pattern(&sign).find(&text)?.start();
            Some((sign, text[..at].matches('\n').count() + 1))
        });
        Ok(Source { outline: Outline::new(name, matches.collect(), dialect)?, text })
    }

    pub fn without(&self, removal: Removal) -> Source {
        let text = pattern(removal.pattern).replace_all(&self.text, removal.replacement).into();
        Source { text, outline: self.outline.clone() }
    }
}
