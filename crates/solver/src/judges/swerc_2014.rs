//! SWERC 2014, Ricochet Robots: up to four numbered robots among blocked cells.

use ricochet_messages::message;

use super::problem::{Call, Letters, Problem, Question, Recipe};
use crate::families::multi::{Board, COLOURS, Setup, Target};
use crate::families::{Kind, Puzzle};
use crate::fault::{BoardError, ErrorKind};
use crate::geometry::{Cell, Size};

pub(super) const PROBLEM: Problem = Problem {
    id: "swerc-2014",
    title: || message!(problem_swerc_2014),
    number: Some("10533"),
    is_on_baekjoon: true,
    nickname: r"SWERC|swerc",
    megabytes: Some(256),
    sample: "1..W. .X... 2...W",
    kind: Kind::Multi,
    sides: 1..=10,
    max_moves: Some(10),
    input_sets_limit: true,
    seconds: 1,
    question: Question::Length,
    none: "NO SOLUTION",
    call: Call::Program,
    letters: Letters { wall: b'W', pieces: b"1X234", optional: 3, border: 0 },
    read,
    rows,
    admit,
    input: |rows, limit| {
        let robots = rows.concat().matches(char::is_numeric).count();
        format!("{robots} {} {} {limit}\n{}\n", rows[0].len(), rows.len(), rows.join("\n"))
    },
    closing: None,
    level: None,
    start: None,
    recipe: Recipe {
        known: &["1X", "1X.", "1WX", "1X2", "12X", "1.X ..2", "1X. ..2"],
        usual_count: 1000,
        tiny_side: 4,
        long: &[(8, 10..=10), (8, 11..=11)],
        // A plain breadth-first search meets about 43,000 on the contest's hardest test.
        most_positions: Some(40_000),
    },
};

/// The robots are numbered from 1 without a gap.
fn read(rows: &[&str]) -> Option<Puzzle> {
    let size = Size::new(rows.len() as u32, rows.first()?.len() as u32);
    let letters =
        Some(rows.concat()).filter(|_| rows.iter().all(|it| it.len() == rows[0].len()))?;
    let all =
        |letter| size.cells().zip(letters.bytes()).filter(move |it| it.1 == letter).map(|it| it.0);
    let only = |letter: u8| all(letter).next().filter(|_| all(letter).count() == 1);
    let target = Target { at: only(b'X')?, robot: Some(COLOURS[0].into()), shape: None };
    let mut setup = Setup::new(size, target);
    setup.blocked = all(b'W').collect();
    setup.robots =
        COLOURS.map(String::from).into_iter().zip((b'1'..=b'4').map_while(only)).collect();
    let known = all(b'.').count() + setup.blocked.len() + setup.robots.len() + 1;
    Board::new(setup).ok().filter(|_| known == letters.len()).map(Puzzle::Multi)
}

fn rows(puzzle: &Puzzle) -> Vec<String> {
    let (size, robots) = (puzzle.size(), puzzle.start());
    let letter = |cell| match (robots.iter().position(|&at| at == cell), puzzle.ground(cell)) {
        (Some(robot), _) => char::from(b'1' + robot as u8),
        (_, ground) if ground.is_goal => 'X',
        (_, ground) if ground.is_blocked => 'W',
        _ => '.',
    };
    let row = |row| (0..size.columns).map(|column| letter(Cell::new(row, column))).collect();
    (0..size.rows).map(row).collect()
}

fn admit(problem: &'static str, puzzle: &Puzzle) -> Result<(), BoardError> {
    let fits = |setup: &Setup| {
        setup.robots.len() <= 4
            && setup.target.robot.as_ref() == Some(&setup.robots[0].0)
            && setup.robots.iter().all(|robot| robot.1 != setup.target.at)
            && setup.walls.is_empty()
            && setup.barriers.is_empty()
            && !setup.must_turn
            && !setup.no_rebound
    };
    match puzzle.as_multi().map(Board::setup).is_some_and(fits) {
        true => Ok(()),
        false => Err(ErrorKind::JudgesRules { problem }.into()),
    }
}
