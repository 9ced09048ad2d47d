//! Programmers 169199, 리코쳇 로봇: the fewest moves of one robot.

use ricochet_messages::message;

use super::problem::{Call, Letters, Problem, Question, Recipe};
use crate::families::{Kind, Puzzle};

pub(super) const PROBLEM: Problem = Problem {
    id: "programmers-169199",
    title: || message!(problem_programmers_169199),
    number: Some("169199"),
    is_on_baekjoon: false,
    nickname: r"리코쳇[ _-]*로봇",
    megabytes: None,
    sample: "R..D. ..... D..G. ...D.",
    kind: Kind::Single,
    sides: 3..=100,
    max_moves: None,
    input_sets_limit: false,
    seconds: 10,
    question: Question::Length,
    none: "-1",
    call: Call::Function,
    letters: Letters { wall: b'D', pieces: b"RG", optional: 0, border: 0 },
    read: |rows| Puzzle::from_rows(Kind::Single, rows).ok(),
    rows: |puzzle| puzzle.rows().unwrap_or_default(),
    admit: |_, _| Ok(()),
    // The judge has no input format, so ours is the argument as JSON.
    input: |rows, _| format!("[\"{}\"]\n", rows.join("\", \"")),
    closing: None,
    level: None,
    start: None,
    recipe: Recipe {
        known: &["RG. ... ...", "R.G ... ...", ".R. ... G..", "DG. ... R..", "DR. ..G ..."],
        usual_count: 2500,
        tiny_side: 5,
        long: &[(50, 100..=300), (100, 200..=600), (100, 300..=900)],
        most_positions: None,
    },
};
