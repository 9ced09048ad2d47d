//! What is known of a judge's problem: what it gives, and what it expects printed.

use std::ops::RangeInclusive;
use std::time::Duration;

use ricochet_messages::Message;

use crate::families::{Kind, Puzzle};
use crate::fault::{BoardError, ErrorKind};
use crate::geometry::{Move, Size};
use crate::search::Outcome;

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
#[derive(Debug)]
pub struct Problem {
    pub(super) id: &'static str,
    pub(super) title: fn() -> Message,
    pub(super) kind: Kind,
    pub(super) sides: RangeInclusive<u32>,
    pub(super) max_moves: Option<u32>,
    pub(super) seconds: u64,
    pub(super) question: Question,
    /// The board of these rows in the judge's letters, and the inverse.
    pub(super) read: fn(&[&str]) -> Option<Puzzle>,
    pub(super) rows: fn(&Puzzle) -> Vec<String>,
    /// Given the ID, refuses a board of the right family and size that the judge could still not give.
    pub(super) admit: fn(&'static str, &Puzzle) -> Result<(), BoardError>,
    /// The input for some rows and a move limit.
    pub(super) input: fn(&[String], u32) -> String,
    /// A board to show beside its statement, with spaces between the rows.
    #[doc(hidden)]
    pub sample: &'static str,
    /// Its number on Baekjoon, which gives slower languages more time.
    #[doc(hidden)]
    pub baekjoon_number: Option<&'static str>,
    /// The memory that a solution in C++ gets, where the judge tells.
    #[doc(hidden)]
    pub megabytes: Option<u64>,
    /// A pattern for the title by which people call it in comments and in the names of files.
    #[doc(hidden)]
    pub nickname: &'static str,
    /// Whether each input states a move limit of its own.
    #[doc(hidden)]
    pub input_sets_limit: bool,
    /// What is printed if nothing wins.
    #[doc(hidden)]
    pub none: &'static str,
    #[doc(hidden)]
    pub call: Call,
    #[doc(hidden)]
    pub letters: Letters,
    #[doc(hidden)]
    pub recipe: Recipe,
}

impl PartialEq for Problem {
    fn eq(&self, other: &Problem) -> bool {
        self.id == other.id
    }
}

impl Eq for Problem {}

/// How the judge runs a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// It calls `solution(board)` with the rows as a list of strings.
    Function,
    /// It starts a program, which reads standard input.
    Program,
}

/// The letters of a problem's boards, in which `.` is floor.
#[derive(Debug)]
pub struct Letters {
    /// A blocked cell.
    pub wall: u8,
    /// The piece that must arrive, where it must arrive, and then the other pieces.
    pub pieces: &'static [u8],
    /// So many of the last pieces may be left out, from the end.
    pub optional: usize,
    /// The width of the wall around every board.
    pub border: usize,
}

/// The boards with which solutions of a problem are tested, besides random ones.
#[derive(Debug)]
pub struct Recipe {
    /// Small boards on which people's solutions are known to fail, with spaces between the rows.
    pub known: &'static [&'static str],
    /// How many boards a run tries.
    pub usual_count: usize,
    /// The longest side of a tiny board.
    pub tiny_side: usize,
    /// The side and the lengths of each kind of board with a long route.
    pub long: &'static [(usize, RangeInclusive<u32>)],
    /// The most positions that a plain search may meet. Legal boards can be far harder than any of
    /// the judge's tests, and would have solutions that it accepts called too slow.
    pub most_positions: Option<usize>,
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

impl Problem {
    /// The problem with this ID, such as `boj-13460`.
    pub fn from_id(id: &str) -> Option<&'static Problem> {
        Problem::ALL.iter().find(|problem| problem.id == id)
    }

    /// Its ID.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Its number on its judge.
    #[doc(hidden)]
    pub fn number(&self) -> &'static str {
        self.baekjoon_number.or(self.id.rsplit('-').next()).unwrap_or(self.id)
    }

    /// The family of its boards.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The judge, and the problem's number there.
    #[doc(hidden)]
    pub fn title(&self) -> Message {
        (self.title)()
    }

    /// The puzzle whose rows are exactly `rows`, in the judge's own letters, if it could give that.
    #[doc(hidden)]
    pub fn board(&self, rows: &[&str]) -> Option<Puzzle> {
        (self.read)(rows).filter(|puzzle| self.check(puzzle, None).is_ok())
    }

    /// The inverse of [`Problem::board`].
    #[doc(hidden)]
    pub fn rows(&self, puzzle: &Puzzle) -> Vec<String> {
        (self.rows)(puzzle)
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
        (self.admit)(problem, puzzle)
    }

    pub(crate) fn check_shape(&self, family: Kind, size: Size) -> Result<(), ErrorKind> {
        let (problem, (least, most)) = (self.id, self.sides().into_inner());
        if family != self.kind() {
            Err(ErrorKind::JudgesFamily {
                problem,
                found: family.name(),
                wanted: self.kind().name(),
            })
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
        (self.input)(&self.rows(puzzle), max_moves.or(self.max_moves).unwrap_or(u32::MAX))
    }
}
