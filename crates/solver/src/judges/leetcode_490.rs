//! LeetCode 490, The Maze: whether one robot can rest on its goal. The others of its series build on it.

use ricochet_messages::message;

use super::problem::{Call, Problem, Question, Recipe};
use super::programmers_169199 as robot;

pub(super) const PROBLEM: Problem = Problem {
    id: "leetcode-490",
    title: || message!(problem_leetcode_490),
    number: None,
    nickname: r"(?i)(leetcode|lc)\D?490",
    sides: 1..=100,
    question: Question::Truth,
    none: "false",
    call: Call::Method("hasPath"),
    input,
    recipe: Recipe {
        known: &["RG.", "R.G", "RDG", "RG. ... ...", ".R. ... G..", "DG. ... R.."],
        usual_count: 1500,
        ..robot::PROBLEM.recipe
    },
    ..robot::PROBLEM
};

/// The maze and its two cells, on a line each.
fn input(rows: &[String], _: u32) -> String {
    let cells = |row: &String| {
        Vec::from_iter(row.chars().map(|it| if it == 'D' { "1" } else { "0" })).join(",")
    };
    let place = |letter| {
        rows.concat()
            .find(letter)
            .map_or(String::new(), |at| format!("[{},{}]", at / rows[0].len(), at % rows[0].len()))
    };
    format!(
        "[[{}]]\n{}\n{}\n",
        Vec::from_iter(rows.iter().map(cells)).join("],["),
        place('R'),
        place('G')
    )
}
