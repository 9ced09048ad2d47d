//! The judges' problems, a file each.

mod problem;

pub use problem::{Call, Letters, Problem, Question, Recipe};

mod atcoder_abc311_d;
mod boj_13459;
mod boj_13460;
mod boj_15644;
mod boj_15653;
mod codetree_two_candies;
mod leetcode_490;
mod leetcode_499;
mod leetcode_505;
mod poj_3009;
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
        codetree_two_candies::PROBLEM,
        leetcode_490::PROBLEM,
        leetcode_505::PROBLEM,
        leetcode_499::PROBLEM,
        atcoder_abc311_d::PROBLEM,
        poj_3009::PROBLEM,
    ];
}

/// The rows of `puzzle`, which has one piece, in `legend`.
fn level_rows(puzzle: &crate::families::Puzzle, legend: &str) -> Vec<String> {
    puzzle
        .to_level()
        .zip(legend.parse().ok())
        .map(|(level, legend)| level.with_legend(&legend).to_rows())
        .unwrap_or_default()
}
