//! Many versions of a solution, for a front end to run on many boards at once.
//!
//! Each counts its steps by calling `ricochet_tick()`, which the front end supplies and which ends the
//! run when its steps are used up. It may report through `ricochet_log(text)`. In Java these are
//! members of `RicochetHarness`. A compiled language is built once, and chooses by `ricochet_variant`.

use serde::{Deserialize, Serialize};

use crate::stress::case::Case;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Batch {
    /// What is to be compiled, if the language is. It is often that of the last batch.
    pub program: Option<String>,
    /// The text of each variant, or its number in the `program`.
    pub variants: Vec<String>,
    pub boards: Vec<Probe>,
    /// A variant is run on no more boards once so many answers have begun with another word.
    pub lives: usize,
    /// The most characters that are kept of a run's answer, of its prints and of its log.
    pub most_kept: usize,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Probe {
    #[serde(skip)]
    #[cfg_attr(test, ts(skip))]
    pub case: Case,
    pub input: String,
    /// How the right answer begins.
    pub word: String,
    pub steps: u32,
}

impl Probe {
    pub(super) fn new(case: &Case, steps: u32) -> Probe {
        let word = case.expected.split_whitespace().next().unwrap_or_default().into();
        Probe { case: case.clone(), input: case.input(), word, steps }
    }
}

/// What one variant did with one board.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Trip {
    /// `None` if it crashed or used up its steps.
    pub answer: Option<String>,
    pub steps: u32,
    /// What a function printed, or a program before it crashed.
    pub prints: String,
    pub log: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BatchResult {
    /// The trips of each variant. If there are too few, the next one brought the whole batch down.
    Ran(Vec<Vec<Trip>>),
    /// The lines of the program at which the compiler complained.
    Rejected(Vec<usize>),
    Unable,
}
