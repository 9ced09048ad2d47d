//! POJ 3009, Curling 2.0: the fewest throws, up to 10, among blocks that break and within an edge that loses.

use ricochet_messages::message;

use super::problem::{Call, Letters, Problem, Question, Recipe};
use crate::families::ice::{Board, Edge};
use crate::families::{Kind, Puzzle};

const LEGEND: &str = "brittle=% start=R exit=G";

pub(super) const PROBLEM: Problem = Problem {
    id: "poj-3009",
    title: || message!(problem_poj_3009),
    number: Some("3009"),
    is_on_baekjoon: false,
    nickname: r"(?i)curling",
    megabytes: None,
    sample: "R..%. .%... ..%.G",
    kind: Kind::Ice,
    sides: 1..=20,
    max_moves: Some(10),
    input_sets_limit: false,
    seconds: 1,
    question: Question::Length,
    none: "-1",
    call: Call::Program,
    letters: Letters { wall: b'%', pieces: b"RG", optional: 0, border: 0 },
    read: |rows| {
        Some(Puzzle::Ice(Board::from_rows(rows, &LEGEND.parse().ok()?).ok()?.with_edge(Edge::Pit)))
    },
    rows: |puzzle| super::level_rows(puzzle, LEGEND),
    admit: |_, _| Ok(()),
    input: |rows, _| {
        let number = |letter| ".%RG".find(letter).unwrap_or(0).to_string();
        let row = |row: &String| Vec::from_iter(row.chars().map(number)).join(" ") + "\n";
        format!("{} {}\n{}", rows[0].len(), rows.len(), String::from_iter(rows.iter().map(row)))
    },
    closing: Some("0 0\n"),
    level: Some((LEGEND, Edge::Pit)),
    start: None,
    recipe: Recipe {
        known: &[
            "RG",
            "R%G",
            "R.%G",
            "RG.",
            "R. .G",
            "R.%%%%%%%%%G",
            "R.%%%%%%%%%%G",
            "R.%%%%%%%%G",
        ],
        usual_count: 1000,
        tiny_side: 5,
        long: &[],
        most_positions: None,
    },
};
