//! LeetCode 499, The Maze III: the route of fewest cells into a hole, and of those the first in the alphabet.

use ricochet_messages::message;

use super::leetcode_490 as maze;
use super::problem::{Call, Problem, Question, Recipe};
use crate::families::ice::{Board, Edge};
use crate::families::{Kind, Puzzle};

const LEGEND: &str = "wall=D start=R exit=G";

pub(super) const PROBLEM: Problem = Problem {
    id: "leetcode-499",
    title: || message!(problem_leetcode_499),
    nickname: r"(?i)(leetcode|lc)\D?499",
    kind: Kind::Ice,
    question: Question::Way,
    none: "\"impossible\"",
    call: Call::Method("findShortestWay"),
    level: Some((LEGEND, Edge::Wall)),
    read: |rows| Board::from_rows(rows, &LEGEND.parse().ok()?).ok().map(Puzzle::Ice),
    rows: |puzzle| super::level_rows(puzzle, LEGEND),
    recipe: Recipe {
        known: &["RG.", "RDG", "R.. ... ..G", "R.. .G. ...", "..R ... G.."],
        long: &[(20, 20..=60), (30, 30..=80)],
        ..maze::PROBLEM.recipe
    },
    ..maze::PROBLEM
};
