//! What is to be tested: in which language, and for which problem.

use ricochet_solver::Problem;
use serde::{Deserialize, Serialize};

use crate::fault::Fault;
use crate::options::{Parsed, Unwrap};
use crate::page::judges::Judge;
use crate::page::reply::Answer;
use crate::stress::dialect::Dialect;
use crate::stress::outline::{self, Matches, Outline};

/// The patterns that the page is to look for, and the problems that it offers.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::page) struct Choices {
    patterns: Vec<String>,
    problems: Vec<Judge>,
}

pub(in crate::page) fn choices() -> Choices {
    let patterns = outline::patterns();
    Choices { patterns, problems: Problem::ALL.iter().map(Judge::from).collect() }
}

#[derive(Deserialize)]
pub(in crate::page) struct Subject {
    /// The file's name, or empty for a paste.
    name: String,
    matches: Matches,
    language: Option<Parsed<Dialect>>,
    problem: Option<Parsed<&'static Problem>>,
}

impl Subject {
    pub(super) fn resolve(self) -> Result<(Outline, &'static Problem), Fault> {
        let name = if self.name.is_empty() { "solution".into() } else { self.name };
        let outline = Outline::new(name, self.matches, self.language.value())?;
        let problem = outline.problem(self.problem.value(), &[])?;
        Ok((outline, problem))
    }
}

/// How to run it, and the command that would test it instead.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::page) struct Plan {
    language: &'static str,
    problem: &'static str,
    is_function: bool,
    command: String,
}

pub(in crate::page) fn outline(subject: Subject) -> Result<Answer, Fault> {
    let (outline, problem) = subject.resolve()?;
    let (language, id) = (outline.dialect.name(), problem.id());
    // A file's own name could mean anything to a shell.
    let command = format!("ricochet stress solution.txt --language {language} --problem {id}");
    Ok(Answer::json(&Plan {
        language,
        problem: id,
        is_function: outline.is_function(problem),
        command,
    }))
}
