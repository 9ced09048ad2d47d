//! LeetCode 505, The Maze II: the fewest cells that one robot travels to rest on its goal.

use ricochet_messages::message;

use super::problem::{Call, Problem, Question};

pub(super) const PROBLEM: Problem = Problem {
    id: "leetcode-505",
    title: || message!(problem_leetcode_505),
    nickname: r"(?i)(leetcode|lc)\D?505",
    question: Question::Cells,
    none: "-1",
    call: Call::Method("shortestDistance"),
    ..super::leetcode_490::PROBLEM
};
