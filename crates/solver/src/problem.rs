//! The judges' problems: what each accepts, and what it expects printed.

use std::ops::RangeInclusive;

use crate::format::{self, Entry};
use crate::{BoardError, Kind, Move, Outcome, Puzzle};

/// A problem on an online judge.
///
/// ```
/// use ricochet_solver::{Budget, Problem, format};
///
/// let problem = Problem::from_id("boj-15644").unwrap();
/// let entry = format::read("3 5\n#####\n#ROB#\n#####").remove(0)?;
/// let outcome = entry.puzzle.solve(&Budget::default().max_moves(problem.max_moves(&entry)));
/// assert_eq!(problem.output(&outcome).as_deref(), Some("1\nR"));
/// # Ok::<(), format::ReadError>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    id: &'static str,
    kind: Kind,
    sides: RangeInclusive<u32>,
    limit: Option<u32>,
    reply: Reply,
}

#[derive(Debug, PartialEq, Eq)]
enum Reply {
    /// The length, or this text.
    Length(&'static str),
    /// 1 or 0.
    Possible,
    /// The length and a route, or -1.
    Route,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Problem] = &[
        Problem {
            id: "programmers-169199",
            kind: Kind::Single,
            sides: 3..=100,
            limit: None,
            reply: Reply::Length("-1"),
        },
        Problem {
            id: "boj-13459",
            kind: Kind::Marbles,
            sides: 3..=10,
            limit: Some(10),
            reply: Reply::Possible,
        },
        Problem {
            id: "boj-13460",
            kind: Kind::Marbles,
            sides: 3..=10,
            limit: Some(10),
            reply: Reply::Length("-1"),
        },
        Problem {
            id: "boj-15644",
            kind: Kind::Marbles,
            sides: 3..=10,
            limit: Some(10),
            reply: Reply::Route,
        },
        Problem {
            id: "boj-15653",
            kind: Kind::Marbles,
            sides: 3..=10,
            limit: None,
            reply: Reply::Length("-1"),
        },
        Problem {
            id: "swerc-2014",
            kind: Kind::Multi,
            sides: 1..=10,
            limit: Some(10),
            reply: Reply::Length("NO SOLUTION"),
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

    /// The most moves that it ever allows.
    pub fn limit(&self) -> Option<u32> {
        self.limit
    }

    /// The most moves that it allows for `entry`.
    pub fn max_moves(&self, entry: &Entry) -> u32 {
        entry.max_moves.or(self.limit).unwrap_or(u32::MAX)
    }

    /// Whether it asks for a route, of which any shortest one is right.
    pub fn asks_for_route(&self) -> bool {
        self.reply == Reply::Route
    }

    /// Checks that the judge could give `entry`.
    ///
    /// # Errors
    /// It is of another family, or outside the judge's limits.
    pub fn check(&self, entry: &Entry) -> Result<(), BoardError> {
        let (id, size) = (self.id, entry.puzzle.size());
        let fail = |message: String| {
            Err(BoardError::new(message, "leave out `--problem` to solve it anyway"))
        };
        if entry.puzzle.kind() != self.kind {
            return fail(format!(
                "this is a {}, but {id} takes a {}",
                entry.puzzle.kind().noun(),
                self.kind.noun()
            ));
        } else if !self.sides.contains(&size.rows) || !self.sides.contains(&size.columns) {
            return fail(format!(
                "the board is {size}, but {id} has {} to {} rows and columns",
                self.sides.start(),
                self.sides.end()
            ));
        } else if let Some(limit) = entry
            .max_moves
            .filter(|&limit| limit == 0 || self.limit.is_some_and(|most| limit > most))
        {
            return fail(format!(
                "the move limit is {limit}, but {id} has 1 to {}",
                self.limit.unwrap_or(u32::MAX)
            ));
        }
        match &entry.puzzle {
            Puzzle::Marbles(board) => {
                let is_border = |at: u32, side: u32| at == 0 || at == side - 1;
                let mut border = size.cells().filter(|cell| {
                    is_border(cell.row, size.rows) || is_border(cell.column, size.columns)
                });
                border.find(|&cell| !board.is_blocked(cell)).map_or(Ok(()), |cell| {
                    let fix =
                        "write `#` there, or leave out `--problem` to count the edge as a wall";
                    Err(BoardError::new(
                        format!("the border is open at {cell}, but in {id} it is all wall"),
                        fix,
                    )
                    .at(cell))
                })
            }
            Puzzle::Multi(board) if !format::fits_swerc(board) => fail(format!(
                "{id} has up to 4 robots, a target for the first, and no walls, barriers or extra rules"
            )),
            _ => Ok(()),
        }
    }

    /// The number that the judge expects, with -1 for "none". `None` if the search was stopped.
    pub fn answer(&self, outcome: &Outcome<Move>) -> Option<i64> {
        let answer = outcome.answer()?;
        let answer =
            if self.limit.is_some_and(|limit| answer > limit.into()) { -1 } else { answer };
        Some(if self.reply == Reply::Possible { i64::from(answer >= 0) } else { answer })
    }

    /// What the judge expects printed, without the last line break. `None` if the search was stopped.
    pub fn output(&self, outcome: &Outcome<Move>) -> Option<String> {
        Some(match (&self.reply, self.answer(outcome)?, outcome.moves()) {
            (Reply::Length(none), -1, _) => (*none).into(),
            (Reply::Route, length @ 0.., Some(moves)) => format!(
                "{length}\n{}",
                moves.iter().map(|play| play.direction.letter()).collect::<String>()
            ),
            (_, answer, _) => answer.to_string(),
        })
    }

    /// `puzzle`, which [`Problem::check`] accepts, as the judge's input. It ends with a line break.
    /// `max_moves` is for a judge whose input sets the limit; the default is the most it allows.
    pub fn input(&self, puzzle: &Puzzle, max_moves: Option<u32>) -> String {
        match puzzle {
            Puzzle::Single(board) => format!("[\"{}\"]\n", board.to_rows().join("\", \"")),
            Puzzle::Marbles(board) => format!(
                "{} {}\n{}\n",
                board.size().rows,
                board.size().columns,
                board.to_rows().join("\n")
            ),
            Puzzle::Multi(board) => {
                format::write_swerc(board, max_moves.or(self.limit).unwrap_or(u32::MAX))
            }
        }
    }
}
