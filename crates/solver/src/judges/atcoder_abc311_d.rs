//! AtCoder ABC 311 D, Grid Ice Floor: how many cells one robot can pass or rest on. It has no goal.

use ricochet_messages::message;

use super::problem::{Call, Letters, Problem, Question, Recipe};
use crate::families::ice::{Board, Legend, Tile};
use crate::families::{Kind, Puzzle};
use crate::geometry::{Cell, Size};

const START: Cell = Cell::new(1, 1);

pub(super) const PROBLEM: Problem = Problem {
    id: "atcoder-abc311-d",
    title: || message!(problem_atcoder_abc311_d),
    number: None,
    is_on_baekjoon: false,
    nickname: r"(?i)abc[ _-]*311|grid[ _-]*ice[ _-]*floor",
    megabytes: Some(1024),
    sample: "###### #...## #....# ##...# ######",
    kind: Kind::Single,
    sides: 3..=200,
    max_moves: None,
    input_sets_limit: false,
    seconds: 2,
    question: Question::Touched,
    none: "0",
    call: Call::Program,
    letters: Letters { wall: b'#', pieces: b"", optional: 0, border: 1 },
    read,
    rows: |puzzle| {
        super::level_rows(puzzle, "wall=# start=S goal=G")
            .iter()
            .map(|row| row.replace(['S', 'G'], "."))
            .collect()
    },
    admit: super::boj_13460::needs_border,
    input: super::boj_13460::PROBLEM.input,
    closing: None,
    level: None,
    start: Some(START),
    recipe: Recipe {
        known: &["### #.# ###", "##### #...# #####", "##### #...# #...# #...# #####"],
        usual_count: 600,
        tiny_side: 7,
        long: &[(40, 60..=200), (60, 100..=300)],
        most_positions: None,
    },
};

fn read(rows: &[&str]) -> Option<Puzzle> {
    let size = Size::new(rows.len() as u32, rows.first()?.len() as u32);
    let tile = |letter| {
        [('.', Tile::Floor), ('#', Tile::Wall)].into_iter().find(|it| it.0 == letter).map(|it| it.1)
    };
    let tiles = rows
        .concat()
        .chars()
        .map(tile)
        .collect::<Option<Vec<_>>>()
        .filter(|it| it.len() as u64 == size.area())?;
    Board::from_parts(size, tiles, START, &Legend::default()).ok().map(Puzzle::Ice)
}
