//! What is known of a judge's problem: what it gives, and what it expects printed.

use std::ops::RangeInclusive;
use std::time::Duration;

use ricochet_messages::Message;

use crate::families::ice::{self, Edge, Tile};
use crate::families::{Kind, Puzzle};
use crate::fault::{BoardError, ErrorKind};
use crate::geometry::{Cell, Move, Size};
use crate::search::{Budget, Outcome, Stop};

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
    /// If an input holds any number of boards, what follows the last.
    pub(super) closing: Option<&'static str>,
    /// For a problem on ice, the legend of its [`Letters`], and its edge.
    pub(crate) level: Option<(&'static str, Edge)>,
    /// Where the piece always starts, if the input does not tell.
    pub(crate) start: Option<Cell>,
    /// The number by which people call it, unless code is likely to hold that for another reason.
    #[doc(hidden)]
    pub number: Option<&'static str>,
    /// A board to show beside its statement, with spaces between the rows.
    #[doc(hidden)]
    pub sample: &'static str,
    /// Baekjoon gives slower languages more time.
    #[doc(hidden)]
    pub is_on_baekjoon: bool,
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
    /// It calls the method of this name with a maze of 0 and 1, and two cells.
    Method(&'static str),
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
pub enum Question {
    /// The fewest moves.
    Length,
    /// Whether any moves win: 1 or 0.
    Possible,
    /// The fewest moves, and any route of that length.
    Route,
    /// Whether any moves win: `true` or `false`.
    Truth,
    /// The fewest cells travelled.
    Cells,
    /// The route of fewest cells, and of those the first in the alphabet, such as `"lul"`.
    Way,
    /// How many cells the piece can pass or rest on.
    Touched,
}

impl Question {
    /// Whether only yes and no are answers.
    pub fn is_closed(self) -> bool {
        matches!(self, Question::Possible | Question::Truth)
    }

    /// Whether routes are measured in cells, and not in moves.
    pub fn counts_cells(self) -> bool {
        matches!(self, Question::Cells | Question::Way)
    }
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
        let is_bare = self.question == Question::Touched
            && puzzle.as_ice().is_some_and(|it| it.has_only(&[Tile::Wall], Edge::Wall));
        self.check_shape(if is_bare { Kind::Single } else { puzzle.kind() }, size)?;
        if let Some(((legend, edge), level)) = self.level.zip(puzzle.as_ice()) {
            let tiles = Vec::from_iter(legend.parse::<ice::Legend>()?.tiles());
            if !level.has_only(&tiles, edge)
                || level.tiles.iter().filter(|it| it.wins()).count() != 1
            {
                return Err(ErrorKind::JudgesTiles { problem, legend, edge: edge.name() }.into());
            }
        }
        if let Some(cell) = self.start.filter(|&it| puzzle.start() != [it]) {
            return Err(ErrorKind::JudgesStart { problem, cell }.into());
        }
        let most = self.max_moves.unwrap_or(u32::MAX);
        if let Some(limit) = max_moves.filter(|limit| !(1..=most).contains(limit)) {
            return Err(ErrorKind::JudgesLimit { problem, limit, most }.into());
        }
        (self.admit)(problem, puzzle)
    }

    /// If its input has no start, a board of `size` to be filled in: a border, the start, and some goal.
    pub(crate) fn frame(&self, size: Size) -> Option<Puzzle> {
        let (start, last) =
            (self.start?, Cell::new(size.rows.checked_sub(2)?, size.columns.checked_sub(2)?));
        let tile = |cell: Cell| match cell {
            _ if cell == last => Tile::Goal,
            Cell { row: 1.., column: 1.. }
                if cell.row <= last.row && cell.column <= last.column =>
            {
                Tile::Floor
            }
            _ => Tile::Wall,
        };
        ice::Board::new(size, tile, start).ok().map(Puzzle::from)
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

    /// `puzzle` as this judge means it, if that differs: its input does not tell a goal from an exit.
    pub(crate) fn meant(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        (self.kind == Kind::Ice && puzzle.kind() == Kind::Single && self.question == Question::Way)
            .then(|| relaid(puzzle, Tile::Exit).map(Puzzle::Ice))?
    }

    /// Finds a route that is best by the judge's measure.
    pub fn solve(&self, puzzle: &Puzzle, budget: &Budget<'_>) -> Outcome<Move> {
        match self.question.counts_cells().then(|| puzzle.shortest_way(budget)).flatten() {
            Some(outcome) => outcome,
            None => puzzle
                .solve(&budget.max_moves(budget.max_moves.min(self.max_moves.unwrap_or(u32::MAX)))),
        }
    }

    /// The number that the judge expects, with -1 for "none". `None` if the search was stopped, or if
    /// the question is about cells, for which it takes [`Problem::expects`].
    pub fn answer(&self, outcome: &Outcome<Move>) -> Option<i64> {
        let length = outcome.answer()?;
        let is_solved = length >= 0 && self.max_moves.is_none_or(|most| length <= most.into());
        match self.question {
            Question::Possible | Question::Truth => Some(is_solved.into()),
            Question::Length | Question::Route => Some(if is_solved { length } else { -1 }),
            Question::Cells | Question::Way | Question::Touched => None,
        }
    }

    /// That as the judge expects it printed, without the last line break.
    pub fn output(&self, outcome: &Outcome<Move>) -> Option<String> {
        Some(match (self.answer(outcome)?, self.question) {
            (-1, _) => self.none.into(),
            (answer, Question::Truth) => (answer == 1).to_string(),
            (length, Question::Route) => format!("{length}\n{}", letters(outcome.moves()?)),
            (answer, _) => answer.to_string(),
        })
    }

    /// What the judge expects printed for `puzzle`, given what [`Problem::solve`] has found.
    ///
    /// # Errors
    /// The budget of that search, or this one, ran out.
    pub fn expects(
        &self,
        puzzle: &Puzzle,
        outcome: &Outcome<Move>,
        budget: &Budget<'_>,
    ) -> Result<String, Stop> {
        let output = match (self.question, outcome) {
            (_, &Outcome::Stopped(stop)) => return Err(stop),
            (Question::Touched, _) => relaid(puzzle, Tile::Floor)
                .map(|it| it.touched(budget))
                .transpose()?
                .map(|it| it.to_string()),
            (Question::Cells, Outcome::Solved(moves)) => {
                puzzle.travel(moves).map(|it| it.to_string())
            }
            (Question::Way, Outcome::Solved(moves)) => {
                Some(format!("\"{}\"", letters(moves).to_lowercase()))
            }
            _ => self.output(outcome),
        };
        Ok(output.unwrap_or_else(|| self.none.into()))
    }

    /// Whether one input may hold several boards.
    #[doc(hidden)]
    pub fn takes_series(&self) -> bool {
        self.closing.is_some()
    }

    /// `puzzle`, which [`Problem::check`] accepts, as the judge's input. It ends with a line break.
    /// `max_moves` is for a judge whose input sets the limit; the default is the most it allows.
    pub fn input(&self, puzzle: &Puzzle, max_moves: Option<u32>) -> String {
        self.inputs([puzzle], max_moves)
    }

    /// The same for a [series](Problem::takes_series).
    #[doc(hidden)]
    pub fn inputs<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        max_moves: Option<u32>,
    ) -> String {
        let input = |puzzle| {
            (self.input)(&self.rows(puzzle), max_moves.or(self.max_moves).unwrap_or(u32::MAX))
        };
        String::from_iter(puzzles.into_iter().map(input)) + self.closing.unwrap_or_default()
    }
}

fn letters(moves: &[Move]) -> String {
    moves.iter().map(|play| play.direction.letter()).collect()
}

/// A level like `puzzle`, with `tile` in the place of its goal.
fn relaid(puzzle: &Puzzle, tile: Tile) -> Option<ice::Board> {
    let level = puzzle.to_level()?;
    let tiles = level.tiles.iter().map(|&own| if own == Tile::Goal { tile } else { own }).collect();
    ice::Board::from_parts(level.size(), tiles, level.start(), &ice::Legend::default()).ok()
}
