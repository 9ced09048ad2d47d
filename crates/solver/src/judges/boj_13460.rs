//! Baekjoon 13460, 구슬 탈출 2: the fewest tilts, up to 10. The others of its series differ only a little.

use ricochet_messages::message;

use super::problem::{Call, Letters, Problem, Question, Recipe};
use crate::families::{Kind, Puzzle};
use crate::fault::{BoardError, ErrorKind};
use crate::geometry::Cell;

pub(super) const PROBLEM: Problem = Problem {
    id: "boj-13460",
    title: || message!(problem_boj_13460),
    number: Some("13460"),
    is_on_baekjoon: true,
    nickname: r"구슬[ _-]*탈출[ _-]*2(\D|$)",
    megabytes: Some(512),
    sample: "###### #R..B# #.##.# #..O.# ######",
    kind: Kind::Marbles,
    sides: 3..=10,
    max_moves: Some(10),
    input_sets_limit: false,
    seconds: 2,
    question: Question::Length,
    none: "-1",
    call: Call::Program,
    letters: Letters { wall: b'#', pieces: b"ROB", optional: 0, border: 1 },
    read: |rows| Puzzle::from_rows(Kind::Marbles, rows).ok(),
    rows: |puzzle| puzzle.rows().unwrap_or_default(),
    admit: needs_border,
    input: |rows, _| format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n")),
    closing: None,
    level: None,
    start: None,
    recipe: Recipe {
        known: &[
            "##### #BRO# #####",
            "##### #ROB# #####",
            "#### #RB# #.O# ####",
            "##### #R..# #BO.# #####",
            "##### #RB.# #.O.# #####",
            "##### #.R.# #B.O# #####",
            "###### #R...# #..#.# ##BO.# ######",
            "####### ##.R..# #B.#..# #O....# #######",
            "####### #.OB.## #.##..# #....R# #######",
        ],
        usual_count: 1000,
        tiny_side: 6,
        long: &[(10, 16..=200), (10, 20..=200), (10, 24..=200), (10, 28..=200)],
        most_positions: None,
    },
};

pub(super) fn needs_border(problem: &'static str, puzzle: &Puzzle) -> Result<(), BoardError> {
    let size = puzzle.size();
    let is_border = |Cell { row, column }: &Cell| {
        [0, size.rows - 1].contains(row) || [0, size.columns - 1].contains(column)
    };
    let gap = size.cells().filter(is_border).find(|&cell| !puzzle.ground(cell).is_blocked);
    gap.map_or(Ok(()), |cell| Err(ErrorKind::OpenBorder { problem, cell }.at(cell)))
}
