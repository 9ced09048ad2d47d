//! What a solution's text shows: its language, its problem, and what was left in it by accident.

use std::collections::{HashMap, HashSet};

use ricochet_solver::Problem;
use ricochet_solver::unstable::{Input, Judge};

use super::culprit::Culprit;
use super::dialect::{Description, Dialect, is_plain_text};
use super::faults::SourceFault;
use super::signs::{self, Cure};

/// For each of [`patterns`] that the text holds, the line of its first match, from 1.
pub type Matches = HashMap<String, usize>;

#[derive(Clone)]
pub struct Outline {
    /// The file's name.
    pub name: String,
    pub dialect: Dialect,
    matches: Matches,
}

impl Outline {
    /// The language is inferred unless it is given.
    pub fn new(
        name: String,
        matches: Matches,
        dialect: Option<Dialect>,
    ) -> Result<Outline, SourceFault> {
        match dialect.or_else(|| dialect_of(&name, &matches)) {
            Some(dialect) => Ok(Outline { name, dialect, matches }),
            None => Err(SourceFault::UnknownDialect { name }),
        }
    }

    fn has(&self, pattern: &str) -> bool {
        self.matches.contains_key(pattern)
    }

    /// Whether it defines a `solution` that takes something.
    pub(super) fn defines_solution(&self) -> bool {
        self.has(self.dialect.description().solution)
    }

    pub(super) fn reads_input(&self) -> bool {
        self.has(signs::READS_INPUT)
    }

    /// Whether the judge calls its `solution`, rather than starting it as a program.
    pub fn is_function(&self, problem: &Problem) -> bool {
        match problem.input_form() {
            Input::RobotList => self.defines_solution(),
            Input::WalledMarbles | Input::NumberedRobots => false,
        }
    }

    /// The problem that the code, or else its name or that of its `folder`, points to.
    pub fn problem(&self, folder: &str) -> Result<&'static Problem, SourceFault> {
        let is_marbles = self.has(signs::MARBLE_LETTER) && !self.has(signs::GOAL_LETTER);
        let is_shown_by_code = |problem: &&Problem| match problem.judge() {
            Judge::Programmers169199 => self.defines_solution() && !is_marbles,
            Judge::Swerc2014 => self.has(signs::NO_SOLUTION),
            Judge::Boj13459 | Judge::Boj13460 | Judge::Boj15644 | Judge::Boj15653 => false,
        };
        let only = |is_named: &dyn Fn(&str) -> bool| {
            let mut named =
                Problem::ALL.iter().filter(|it| signs::baekjoon_number(it).is_some_and(is_named));
            named.next().filter(|_| named.next().is_none())
        };
        let named_in = |text: &str| {
            only(&|number| text.split(|it: char| !it.is_ascii_digit()).any(|it| it == number))
        };
        let name = self.name.clone();
        (Problem::ALL.iter().rfind(is_shown_by_code))
            .or_else(|| [&self.name, folder].into_iter().find_map(named_in))
            .or_else(|| only(&|number| self.has(&signs::link_to(number))))
            .ok_or(match is_marbles {
                true => SourceFault::WhichMarbles { name },
                false => SourceFault::UnknownProblem { name },
            })
    }

    /// For each kind of leftover in the file: how to take it out, and what to blame if that helps.
    pub(super) fn leftovers(&self, is_function: bool) -> Vec<(Cure, Culprit)> {
        let Description { redirect, runs_from_top, .. } = *self.dialect.description();
        let line = |cure: Cure| self.matches.get(cure.pattern).copied();
        let call = line(signs::TEST_CALL).filter(|_| is_function && runs_from_top);
        let redirect = line(redirect).map(|line| (redirect, Culprit::Redirect { line }));
        redirect
            .into_iter()
            .chain(call.map(|line| (signs::TEST_CALL, Culprit::TestCall { line })))
            .collect()
    }
}

/// Every pattern that an outline needs.
pub fn patterns() -> Vec<String> {
    let own = Dialect::ALL
        .map(Dialect::description)
        .map(|it| [it.looks, it.solution, it.redirect.pattern]);
    let shared = [
        signs::MARBLE_LETTER,
        signs::GOAL_LETTER,
        signs::NO_SOLUTION,
        signs::READS_INPUT,
        signs::TEST_CALL.pattern,
    ];
    let links = Problem::ALL.iter().filter_map(signs::baekjoon_number).map(signs::link_to);
    let patterns = own.into_iter().flatten().chain(shared).map(String::from).chain(links);
    let mut seen = HashSet::new();
    patterns.filter(|pattern| seen.insert(pattern.clone())).collect()
}

fn dialect_of(name: &str, matches: &Matches) -> Option<Dialect> {
    let looks_like = |dialect: &Dialect| matches.contains_key(dialect.description().looks);
    match Dialect::of_file(name) {
        Some(Dialect::C) if looks_like(&Dialect::Cpp) => Some(Dialect::Cpp),
        None if is_plain_text(name) => Dialect::BY_LOOKS.into_iter().find(looks_like),
        dialect => dialect,
    }
}
