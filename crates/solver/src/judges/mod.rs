//! The judges' problems: what each accepts, and what it expects printed.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::fault::{BoardError, ErrorKind};
use crate::format::swerc;
use crate::geometry::{Cell, Move, Size};
use crate::kind::Kind;
use crate::puzzle::Puzzle;
use crate::search::Outcome;
use crate::{marbles, single};

/// A problem on an online judge.
///
/// ```
/// use ricochet_solver::{Budget, Problem, Puzzle};
///
/// let problem = Problem::from_id("boj-15644").unwrap();
/// let puzzle: Puzzle = "3 5\n#####\n#ROB#\n#####".parse()?;
/// assert!(problem.check(&puzzle, None).is_ok());
/// assert_eq!(problem.output(&puzzle.solve(&Budget::default())).as_deref(), Some("1\nR"));
/// # Ok::<(), ricochet_solver::format::ReadError>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    judge: Judge,
    id: &'static str,
    input: Input,
    sides: RangeInclusive<u32>,
    max_moves: Option<u32>,
    seconds: u64,
    question: Question,
    /// What is printed if nothing wins.
    none: &'static str,
}

/// Which [`Problem`] one is, so that a match on it cannot forget a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for its ID")]
pub enum Judge {
    Programmers169199,
    Boj13459,
    Boj13460,
    Boj15644,
    Boj15653,
    Swerc2014,
}

/// How a [`Problem`] gives its board, and so which boards it can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A one-robot board, as the argument of a function.
    RobotList,
    /// A marble board with a wall all round, after its size.
    WalledMarbles,
    /// Up to four numbered robots among blocked cells, after the size and a move limit.
    NumberedRobots,
}

/// What a [`Problem`] asks about a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub enum Question {
    /// The fewest moves.
    Length,
    /// Whether any moves win: 1 or 0.
    Possible,
    /// The fewest moves, and any route of that length.
    Route,
}

const MARBLES: Problem = Problem {
    judge: Judge::Boj13460,
    id: "boj-13460",
    input: Input::WalledMarbles,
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
            judge: Judge::Programmers169199,
            id: "programmers-169199",
            input: Input::RobotList,
            sides: 3..=100,
            max_moves: None,
            seconds: 10,
            question: Question::Length,
            none: "-1",
        },
        Problem {
            judge: Judge::Boj13459,
            id: "boj-13459",
            question: Question::Possible,
            ..MARBLES
        },
        MARBLES,
        Problem { judge: Judge::Boj15644, id: "boj-15644", question: Question::Route, ..MARBLES },
        Problem { judge: Judge::Boj15653, id: "boj-15653", max_moves: None, ..MARBLES },
        Problem {
            judge: Judge::Swerc2014,
            id: "swerc-2014",
            input: Input::NumberedRobots,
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
        match self.input {
            Input::RobotList => Kind::Single,
            Input::WalledMarbles => Kind::Marbles,
            Input::NumberedRobots => Kind::Multi,
        }
    }

    /// Which problem it is.
    #[doc(hidden)]
    pub fn judge(&self) -> Judge {
        self.judge
    }

    /// How it gives its board.
    #[doc(hidden)]
    pub fn input_form(&self) -> Input {
        self.input
    }

    /// The puzzle whose rows are exactly `rows`, in the judge's own letters, if it could give that.
    #[doc(hidden)]
    pub fn board(&self, rows: &[Vec<u8>]) -> Option<Puzzle> {
        let puzzle = match self.input {
            Input::RobotList => Puzzle::Single(single::Board::from_rows(rows).ok()?),
            Input::WalledMarbles => Puzzle::Marbles(marbles::Board::from_rows(rows).ok()?),
            Input::NumberedRobots => Puzzle::Multi(swerc::from_rows(rows)?),
        };
        self.check(&puzzle, None).ok().map(|()| puzzle)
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
        let (problem, size) = (self.id, puzzle.size());
        self.check_shape(puzzle.kind(), size)?;
        let most = self.max_moves.unwrap_or(u32::MAX);
        if let Some(limit) = max_moves.filter(|limit| !(1..=most).contains(limit)) {
            return Err(ErrorKind::JudgesLimit { problem, limit, most }.into());
        }
        let is_border = |Cell { row, column }: &Cell| {
            [0, size.rows - 1].contains(row) || [0, size.columns - 1].contains(column)
        };
        let fault = match self.input {
            Input::RobotList => None,
            Input::WalledMarbles => {
                let gap = size.cells().filter(is_border).find(|&cell| !puzzle.is_blocked(cell));
                gap.map(|cell| ErrorKind::OpenBorder { problem, cell }.at(cell))
            }
            Input::NumberedRobots => (!puzzle.as_multi().is_some_and(swerc::fits))
                .then(|| ErrorKind::JudgesRules { problem }.into()),
        };
        fault.map_or(Ok(()), Err)
    }

    pub(crate) fn check_shape(&self, family: Kind, size: Size) -> Result<(), ErrorKind> {
        let (problem, (least, most)) = (self.id, self.sides().into_inner());
        if family != self.kind() {
            Err(ErrorKind::JudgesFamily { problem, found: family, wanted: self.kind() })
        } else if !self.sides.contains(&size.rows) || !self.sides.contains(&size.columns) {
            Err(ErrorKind::JudgesSize { problem, size, least, most })
        } else {
            Ok(())
        }
    }

    /// The number that the judge expects, with -1 for "none". `None` if the search was stopped.
    pub fn answer(&self, outcome: &Outcome<Move>) -> Option<i64> {
        let length = outcome.answer()?;
        let is_solved = length >= 0 && self.max_moves.is_none_or(|most| length <= most.into());
        Some(match self.question {
            Question::Possible => is_solved.into(),
            Question::Length | Question::Route if is_solved => length,
            Question::Length | Question::Route => -1,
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
        match self.input {
            Input::RobotList => format!("[\"{}\"]\n", rows.join("\", \"")),
            Input::WalledMarbles => {
                format!("{} {}\n{}\n", size.rows, size.columns, rows.join("\n"))
            }
            Input::NumberedRobots => {
                let limit = max_moves.or(self.max_moves).unwrap_or(u32::MAX);
                puzzle.as_multi().map(|board| swerc::write(board, limit)).unwrap_or_default()
            }
        }
    }
}
