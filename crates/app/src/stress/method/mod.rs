//! Runs LeetCode's solutions as they are submitted: with no imports, and with a method of another name.
//!
//! Each gets a `solution(board)` at its end, which makes the maze of the rows and calls that method. No line
//! of its own moves, so every harness and every search for a line works as for any other function.

use ricochet_solver::{Call, Problem};

use super::dialect::Dialect;
use super::outline::Outline;

const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";

/// The languages in which a method can be called, with the code that calls `METHOD`.
fn caller(dialect: Dialect) -> Option<&'static str> {
    match dialect {
        Dialect::Python => Some(include_str!("call.py.txt")),
        Dialect::Cpp => Some(include_str!("call.cpp.txt")),
        Dialect::Java => Some(include_str!("Call.java.txt")),
        Dialect::Javascript | Dialect::Typescript => Some(include_str!("call.js.txt")),
        Dialect::C | Dialect::Kotlin | Dialect::Csharp | Dialect::Go => None,
    }
}

impl Outline {
    /// The method that `problem` calls, if it defines that.
    pub(super) fn method(&self, problem: &Problem) -> Option<&'static str> {
        let Call::Method(name) = problem.call else { return None };
        caller(self.dialect).filter(|_| self.has(&format!(r"\b{name}\s*[(=]"))).map(|_| name)
    }

    /// What the judge has run or included before it. A front end keeps this out of the solution's own file.
    pub fn prelude(&self, problem: &Problem) -> &'static str {
        match self.method(problem).map(|_| self.dialect) {
            Some(Dialect::Python) => include_str!("prelude.py.txt"),
            Some(Dialect::Cpp) => "#include <bits/stdc++.h>\nusing namespace std;\n",
            _ => "",
        }
    }

    /// `text`, which is this solution or a copy of it, as it is to be built.
    pub fn completed(&self, problem: &Problem, text: &str) -> String {
        let Some((name, caller)) = self.method(problem).zip(caller(self.dialect)) else {
            return text.into();
        };
        let is_java = self.dialect == Dialect::Java;
        let needs_pair = is_java && !self.has(r"\b(class|record|import [\w.]+\.)\s*Pair\b");
        let (head, pair) = (
            if is_java && !self.has(r"^\s*package ") { JAVA_IMPORTS } else { "" },
            if needs_pair { include_str!("Pair.java.txt") } else { "" },
        );
        format!("{head}{text}\n{}{pair}", caller.replace("METHOD", name))
    }
}

/// Whether this line of an error is about the code that was added.
pub(super) fn is_added(line: &str) -> bool {
    line.contains("ricochet_call") || line.contains("RicochetCall")
}
