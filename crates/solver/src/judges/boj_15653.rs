//! Baekjoon 15653, 구슬 탈출 4: the fewest tilts, with no limit.

use ricochet_messages::message;

use super::problem::Problem;

pub(super) const PROBLEM: Problem = Problem {
    id: "boj-15653",
    title: || message!(problem_boj_15653),
    number: Some("15653"),
    nickname: r"구슬[ _-]*탈출[ _-]*4(\D|$)",
    max_moves: None,
    ..super::boj_13460::PROBLEM
};
