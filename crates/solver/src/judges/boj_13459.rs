//! Baekjoon 13459, 구슬 탈출: whether 10 tilts suffice.

use ricochet_messages::message;

use super::problem::{Problem, Question};

pub(super) const PROBLEM: Problem = Problem {
    id: "boj-13459",
    title: || message!(problem_boj_13459),
    number: Some("13459"),
    nickname: r"구슬[ _-]*탈출[ _-]*([^ _\d-]|1(\D|$)|$)",
    question: Question::Possible,
    none: "0",
    ..super::boj_13460::PROBLEM
};
