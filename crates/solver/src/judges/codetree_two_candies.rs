//! Codetree, 2개의 사탕: Baekjoon 13460 on another judge.

use ricochet_messages::message;

use super::problem::Problem;

pub(super) const PROBLEM: Problem = Problem {
    id: "codetree-two-candies",
    title: || message!(problem_codetree_two_candies),
    number: None,
    is_on_baekjoon: false,
    nickname: r"(2|두)[ _-]*개의[ _-]*사탕|[Tt]wo[ _-]*[Cc]andies",
    megabytes: None,
    seconds: 10,
    ..super::boj_13460::PROBLEM
};
