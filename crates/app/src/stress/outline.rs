//! What a solution's text shows: its language, its problem, and what was left in it by accident.

use super::source::pattern;
use std::sync::Arc;

use ricochet_solver::{Call, Kind, Problem};

use super::culprit::Culprit;
use super::dialect::{Description, Dialect, is_plain_text};
use super::signs::{self, Removal};
use crate::fault::Fault;
use ricochet_messages::fault;

#[derive(Clone)]
pub struct Outline {
    /// The file's name.
    pub name: String,
    pub dialect: Dialect,
    text: Arc<str>,
}

impl Outline {
    /// The language is inferred unless it is given.
    pub(super) fn new(
        name: String,
        text: &str,
        dialect: Option<Dialect>,
    ) -> Result<Outline, Fault> {
        match dialect.or_else(|| dialect_of(&name, text)) {
            Some(dialect) => Ok(Outline { name, dialect, text: text.into() }),
            None => Err(fault!(unknown_language, name).into()),
        }
    }

    pub(super) fn has(&self, sign: &str) -> bool {
        pattern(sign).is_match(&self.text)
    }

    /// Whether it defines a `solution` that takes something.
    pub(super) fn defines_solution(&self) -> bool {
        self.has(self.dialect.description().solution)
    }

    pub(super) fn reads_input(&self) -> bool {
        self.has(signs::READS_INPUT)
    }

    /// Whether the judge calls a function of it, rather than starting it as a program.
    pub fn is_function(&self, problem: &Problem) -> bool {
        problem.call == Call::Function && self.defines_solution() || self.method(problem).is_some()
    }

    /// Whether it can be run by itself, unlike a class or a module that another file uses.
    pub fn has_entry(&self) -> bool {
        self.defines_solution()
            || Problem::ALL.iter().any(|it| self.method(it).is_some())
            || self.has(signs::HAS_MAIN)
            || self.dialect.description().runs_from_top && self.reads_input()
    }

    /// The problem that is `given`. Else the one that its code, its name, a comment or its
    /// `folders` point to, of which the nearest comes first.
    pub fn problem(
        &self,
        given: Option<&'static Problem>,
        folders: &[String],
    ) -> Result<&'static Problem, Fault> {
        let is_marbles = self.has(signs::MARBLE_LETTER) && !self.has(signs::GOAL_LETTER);
        let is_shown_by_code = |problem: &&Problem| match problem.call {
            Call::Function => self.defines_solution() && !is_marbles,
            Call::Method(_) => self.method(problem).is_some() && !self.defines_solution(),
            Call::Program => telling_output(problem).is_some_and(|words| self.has(words)),
        };
        // A number is surer than a title.
        let named = |has: &dyn Fn(&str) -> bool| {
            (0..2).find_map(|kind| {
                let mut named =
                    Problem::ALL.iter().filter(|it| names(it)[kind].as_deref().is_some_and(has));
                named.next().filter(|_| named.next().is_none())
            })
        };
        let named_in = |text: &String| named(&|sign| pattern(sign).is_match(text));
        let problem = given
            .or_else(|| Problem::ALL.iter().rfind(is_shown_by_code))
            .or_else(|| named_in(&self.name))
            .or_else(|| named(&|sign| self.has(sign)))
            .or_else(|| folders.iter().find_map(named_in));
        let name = self.name.clone();
        let is_called =
            problem.map_or(self.has(signs::GOAL_LETTER), |it| it.call == Call::Function);
        if is_called && !self.defines_solution() && !self.reads_input() {
            return Err(fault!(no_function, name).into());
        }
        if let Some((problem, Call::Method(method))) = problem.map(|it| (it, it.call))
            && self.method(problem).is_none()
            && !self.reads_input()
        {
            return Err(fault!(no_method, name, method).into());
        }
        let ids = Problem::ALL
            .iter()
            .filter(|it| !is_marbles || it.kind() == Kind::Marbles)
            .map(Problem::id);
        let ids = Vec::from_iter(ids);
        problem.ok_or_else(|| {
            Fault::from(if is_marbles {
                fault!(which_marbles, name, ids)
            } else {
                fault!(unknown_problem, name, ids)
            })
        })
    }

    /// For each kind of leftover in the file: how to take it out, and what to blame if that helps.
    pub(super) fn leftovers(&self, is_function: bool) -> Vec<(Removal, Culprit)> {
        let Description { redirect, runs_from_top, .. } = *self.dialect.description();
        let line = |removal: Removal| {
            Some(
                self.text[..pattern(removal.pattern).find(&self.text)?.start()]
                    .matches('\n')
                    .count()
                    + 1,
            )
        };
        let call = line(signs::TEST_CALL).filter(|_| is_function && runs_from_top);
        let redirect = line(redirect).map(|line| (redirect, Culprit::Redirect { line }));
        redirect
            .into_iter()
            .chain(call.map(|line| (signs::TEST_CALL, Culprit::TestCall { line })))
            .collect()
    }
}

/// Patterns for its number and for its title.
fn names(problem: &Problem) -> [Option<String>; 2] {
    [problem.number.map(signs::mention_of), Some(problem.nickname.into())]
}

/// What `problem` wants printed for no solution, if that is words by which its solutions are known.
fn telling_output(problem: &Problem) -> Option<&'static str> {
    Some(problem.none).filter(|none| none.contains(' '))
}

fn dialect_of(name: &str, text: &str) -> Option<Dialect> {
    let looks_like = |dialect: &Dialect| pattern(dialect.description().looks).is_match(text);
    match Dialect::of_file(name) {
        Some(Dialect::C) if looks_like(&Dialect::Cpp) => Some(Dialect::Cpp),
        None if is_plain_text(name) => Dialect::BY_LOOKS.into_iter().find(looks_like),
        dialect => dialect,
    }
}
