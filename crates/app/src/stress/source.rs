//! A person's file, for a front end that holds its text.

pub use regex_lite::Regex;
use regex_lite::RegexBuilder;
use ricochet_solver::format;
use serde_json::Value;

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
        let text = format::decode(bytes);
        let cells = name
            .to_lowercase()
            .ends_with(".ipynb")
            .then(|| notebook(&text).ok_or(fault!(not_source, name = name.clone())));
        let text = cells.transpose()?.unwrap_or(text).replace("\r\n", "\n");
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

/// The code cells of a Jupyter notebook, with its own commands made comments.
fn notebook(json: &str) -> Option<String> {
    let notebook: Value = serde_json::from_str(json).ok()?;
    let source = |cell: &Value| {
        let lines = cell["source"].as_array().into_iter().flatten().chain([&cell["source"]]);
        String::from_iter(lines.filter_map(Value::as_str))
    };
    let cells =
        notebook["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code").map(source);
    Some(pattern("^[%!]").replace_all(&Vec::from_iter(cells).join("\n"), "#$0").into())
}
