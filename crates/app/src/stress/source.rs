//! A person's file.

pub use regex_lite::Regex;
use regex_lite::RegexBuilder;
use ricochet_solver::format;
use serde_json::Value;

use super::dialect::Dialect;
use super::outline::Outline;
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
    pub fn new(name: &str, bytes: &[u8], dialect: Option<Dialect>) -> Result<Source, Fault> {
        Source::of_text(name.into(), &text_of(name, bytes)?, dialect)
    }

    /// The same, once it is text.
    pub fn of_text(name: String, text: &str, dialect: Option<Dialect>) -> Result<Source, Fault> {
        let text = text.replace("\r\n", "\n");
        if text.trim().is_empty() {
            return Err(fault!(empty_source, name).into());
        }
        Ok(Source { outline: Outline::new(name, &text, dialect)?, text })
    }

    pub(super) fn without(&self, removal: Removal) -> String {
        pattern(removal.pattern).replace_all(&self.text, removal.replacement).into()
    }
}

/// The code in the file called `name`.
pub fn text_of(name: &str, bytes: &[u8]) -> Result<String, Fault> {
    let text = format::decode(bytes);
    let text = if name.to_lowercase().ends_with(".ipynb") { notebook(&text) } else { Some(text) };
    match text.filter(|it| !it.contains('\0')) {
        None => Err(fault!(not_source, name).into()),
        Some(_) if bytes.len() > MOST_BYTES => Err(fault!(source_too_long, name).into()),
        Some(text) => Ok(text),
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
