//! The judges' problems: what each accepts, and what it expects printed.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::{BoardError, Cell, Kind, Move, Outcome, Puzzle, format};

/// A problem on an online judge.
///
/// ```
/// use ricochet_solver::{Budget, Problem, format};
///
/// let problem = Problem::from_id("boj-15644").unwrap();
/// let puzzle = format::read("3 5\n#####\n#ROB#\n#####").remove(0)?.puzzle;
/// assert!(problem.check(&puzzle, None).is_ok());
/// assert_eq!(problem.output(&puzzle.solve(&Budget::default())).as_deref(), Some("1\nR"));
/// # Ok::<(), format::ReadError>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    id: &'static str,
    kind: Kind,
    sides: RangeInclusive<u32>,
    max_moves: Option<u32>,
    seconds: u64,
    question: Question,
    /// What is printed if nothing wins.
    none: &'static str,
}

/// What a [`Problem`] asks about a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// The fewest moves.
    Length,
    /// Whether any moves win: 1 or 0.
    Possible,
    /// The fewest moves, and any route of that length.
    Route,
}

const MARBLES: Problem = Problem {
    id: "boj-13460",
    kind: Kind::Marbles,
    sides: 3..=10,
    max_moves: Some(10),
    seconds: 2,
    question: Question::Length,
    none: "-1",
};

impl Problem {
    /// Every problem.
    pub const ALL: &[Problem] = &[
        Problem {
            id: "programmers-169199",
            kind: Kind::Single,
            sides: 3..=100,
            max_moves: None,
            seconds: 10,
            question: Question::Length,
            none: "-1",
        },
        Problem { id: "boj-13459", question: Question::Possible, ..MARBLES },
        MARBLES,
        Problem { id: "boj-15644", question: Question::Route, ..MARBLES },
        Problem { id: "boj-15653", max_moves: None, ..MARBLES },
        Problem {
            id: "swerc-2014",
            kind: Kind::Multi,
            sides: 1..=10,
            max_moves: Some(10),
            seconds: 1,
            question: Question::Length,
            none: "NO SOLUTION",
        },
    ];

    /// The problem with this ID, such as `boj-13460`.
    pub fn from_id(id: &str) -> Option<&'static Problem> {
        Problem::ALL.iter().find(|problem| problem.id == id)
    }

    /// Its ID.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The family of its boards.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// How many rows, and how many columns, its boards may have.
    pub fn sides(&self) -> RangeInclusive<u32> {
        self.sides.clone()
    }

    /// The most moves that it ever allows. An input may set fewer.
    pub fn max_moves(&self) -> Option<u32> {
        self.max_moves
    }

    /// The time that a solution in C++ gets for one board.
    pub fn time_limit(&self) -> Duration {
        Duration::from_secs(self.seconds)
    }

    /// What it asks.
    pub fn question(&self) -> Question {
        self.question
    }

    /// Checks that the judge could give `puzzle`, with the move limit that its input sets, if any.
    ///
    /// # Errors
    /// It is of another family, or outside the judge's limits.
    pub fn check(&self, puzzle: &Puzzle, max_moves: Option<u32>) -> Result<(), BoardError> {
        let (id, size, most) = (self.id, puzzle.size(), self.max_moves.unwrap_or(u32::MAX));
        let is_border = |Cell { row, column }: &Cell| {
            [0, size.rows - 1].contains(row) || [0, size.columns - 1].contains(column)
        };
        let message = if puzzle.kind() != self.kind {
            format!("this is a {}, but {id} takes a {}", puzzle.kind().noun(), self.kind.noun())
        } else if !self.sides.contains(&size.rows) || !self.sides.contains(&size.columns) {
            let (least, most) = self.sides().into_inner();
            format!("the board is {size}, but {id} has {least} to {most} rows and columns")
        } else if let Some(limit) = max_moves.filter(|limit| !(1..=most).contains(limit)) {
            format!("the move limit is {limit}, but {id} has 1 to {most}")
        } else if matches!(puzzle, Puzzle::Multi(board) if !format::fits_swerc(board)) {
            format!(
                "{id} has up to 4 robots, a target for the first, and no walls, barriers or extra rules"
            )
        } else if self.kind == Kind::Marbles
            && let Some(cell) = size.cells().filter(is_border).find(|&at| !puzzle.is_blocked(at))
        {
            let message = format!("the border is open at {cell}, but in {id} it is all wall");
            let fix = "write `#` there, or leave out `--problem` to count the edge as a wall";
            return Err(BoardError::new(message, fix).at(cell));
        } else {
            return Ok(());
        };
        Err(BoardError::new(message, "leave out `--problem` to use it anyway"))
    }

    /// The number that the judge expects, with -1 for "none". `None` if the search was stopped.
    pub fn answer(&self, outcome: &Outcome<Move>) -> Option<i64> {
        let length = outcome.answer()?;
        let is_solved = length >= 0 && self.max_moves.is_none_or(|most| length <= most.into());
        Some(match self.question {
            Question::Possible => is_solved.into(),
            _ if is_solved => length,
            _ => -1,
        })
    }

    /// What the judge expects printed, without the last line break. `None` if the search was stopped.
    pub fn output(&self, outcome: &Outcome<Move>) -> Option<String> {
        Some(match (self.answer(outcome)?, outcome.moves()) {
            (-1, _) => self.none.into(),
            (length, Some(moves)) if self.question == Question::Route => {
                let route: String = moves.iter().map(|play| play.direction.letter()).collect();
                format!("{length}\n{route}")
            }
            (answer, _) => answer.to_string(),
        })
    }

    /// `puzzle`, which [`Problem::check`] accepts, as the judge's input. It ends with a line break.
    /// `max_moves` is for a judge whose input sets the limit; the default is the most it allows.
    pub fn input(&self, puzzle: &Puzzle, max_moves: Option<u32>) -> String {
        let (size, rows) = (puzzle.size(), puzzle.rows().unwrap_or_default());
        match puzzle {
            Puzzle::Single(_) => format!("[\"{}\"]\n", rows.join("\", \"")),
            Puzzle::Multi(board) => {
                format::write_swerc(board, max_moves.or(self.max_moves).unwrap_or(u32::MAX))
            }
            _ => format!("{} {}\n{}\n", size.rows, size.columns, rows.join("\n")),
        }
    }
}
