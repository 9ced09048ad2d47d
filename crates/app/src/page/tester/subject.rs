//! What is to be tested: in which language, and for which problem.

use ricochet_solver::Problem;
use serde::{Deserialize, Serialize};

use crate::fault::Fault;
use crate::options::{Parsed, Unwrap};
use crate::page::reply::Answer;
use crate::stress::dialect::Dialect;
use crate::stress::source::Source;

#[derive(Deserialize)]
pub(in crate::page) struct Subject {
    /// The file's name, or empty for a paste.
    name: String,
    code: String,
    language: Option<Parsed<Dialect>>,
    problem: Option<Parsed<&'static Problem>>,
}

impl Subject {
    pub(super) fn resolve(self) -> Result<(Source, &'static Problem), Fault> {
        let name = if self.name.is_empty() { "solution".into() } else { self.name };
        let source = Source::of_text(name, &self.code, self.language.value())?;
        let problem = source.outline.problem(self.problem.value(), &[])?;
        Ok((source, problem))
    }
}

/// How to run it, and the command that would test it instead, once it is saved as `file`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::page) struct Plan {
    language: &'static str,
    problem: &'static str,
    is_function: bool,
    /// What the judge has before it, and the code as it is built.
    prelude: &'static str,
    code: String,
    file: String,
    command: String,
}

pub(in crate::page) fn outline(subject: Subject) -> Result<Answer, Fault> {
    let (Source { outline, text }, problem) = subject.resolve()?;
    // A file's own name could mean anything to a shell.
    let (file, id) = (format!("solution.{}", outline.dialect.extension()), problem.id());
    let command = format!("ricochet stress {file} --problem {id}");
    Ok(Answer::json(&Plan {
        language: outline.dialect.name(),
        problem: id,
        is_function: outline.is_function(problem),
        prelude: outline.prelude(problem),
        code: outline.completed(problem, &text),
        file,
        command,
    }))
}
