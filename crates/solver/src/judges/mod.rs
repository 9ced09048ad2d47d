//! The judges' problems, a file each.

mod problem;

pub use problem::{Call, Letters, Problem, Question, Recipe};

mod boj_13459;
mod boj_13460;
mod boj_15644;
mod boj_15653;
mod programmers_169199;
mod swerc_2014;

impl Problem {
    /// Every problem.
    pub const ALL: &[Problem] = &[
        programmers_169199::PROBLEM,
        boj_13459::PROBLEM,
        boj_13460::PROBLEM,
        boj_15644::PROBLEM,
        boj_15653::PROBLEM,
        swerc_2014::PROBLEM,
    ];
}
