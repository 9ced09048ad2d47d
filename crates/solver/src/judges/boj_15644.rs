//! Baekjoon 15644, 구슬 탈출 3: the fewest tilts, up to 10, and any such route.

use ricochet_messages::message;

use super::problem::{Problem, Question};

pub(super) const PROBLEM: Problem = Problem {
    id: "boj-15644",
    title: || message!(problem_boj_15644),
    number: Some("15644"),
    nickname: r"구슬[ _-]*탈출[ _-]*3(\D|$)",
    question: Question::Route,
    ..super::boj_13460::PROBLEM
};
