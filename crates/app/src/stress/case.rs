//! One board that a judge could give, with its answer.

use ricochet_solver::{Budget, Move, Outcome, Problem, Puzzle, Question, State, format};

use super::response::Response;

/// Rows of the judge's own letters.
pub type Grid = Vec<Vec<u8>>;

#[derive(Clone)]
pub struct Case {
    pub problem: &'static Problem,
    pub grid: Grid,
    /// The most moves that count.
    pub limit: u32,
    pub puzzle: Puzzle,
    pub outcome: Outcome<Move>,
    /// What the judge expects printed.
    pub expected: String,
    /// The boards that come before it in the same input.
    pub earlier: Vec<Puzzle>,
}

impl Case {
    /// `None` unless the judge could give this board. `limit` counts only where the input sets one.
    pub fn new(problem: &'static Problem, grid: Grid, limit: u32) -> Option<Case> {
        let puzzle = problem
            .board(&grid.iter().map(|row| str::from_utf8(row).ok()).collect::<Option<Vec<_>>>()?)?;
        let own_limit = problem.input_sets_limit.then_some(limit);
        problem.check(&puzzle, own_limit).ok()?;
        let limit = own_limit.or(problem.max_moves()).unwrap_or(u32::MAX);
        let outcome = problem.solve(&puzzle, &Budget::default().max_moves(limit));
        let expected = problem.expects(&puzzle, &outcome, &Budget::default()).ok()?;
        Some(Case { problem, grid, limit, puzzle, outcome, expected, earlier: Vec::new() })
    }

    /// The input that goes on with `next`, for a judge that takes a series.
    pub(super) fn then(mut self, next: Case) -> Case {
        self.earlier.push(self.puzzle);
        Case {
            expected: format!("{}\n{}", self.expected, next.expected),
            earlier: self.earlier,
            ..next
        }
    }

    /// The same for a puzzle that has been read or generated.
    pub(super) fn of(problem: &'static Problem, puzzle: &Puzzle, limit: u32) -> Option<Case> {
        Case::new(problem, grid_of(problem.rows(puzzle).iter().map(String::as_str)), limit)
    }

    /// Another board, under the same move limit.
    pub(super) fn with_grid(&self, grid: Grid) -> Option<Case> {
        Case::new(self.problem, grid, self.limit)
    }

    /// The row and column of the first of `letters` that it holds.
    pub(super) fn find(&self, letters: &[u8]) -> Option<(usize, usize)> {
        let at = self.grid.iter().flatten().position(|letter| letters.contains(letter))?;
        Some((at / self.grid[0].len(), at % self.grid[0].len()))
    }

    pub(super) fn has_route(&self) -> bool {
        self.interest().is_some()
    }

    /// About how many moves it takes to find the answer, if that is not "none".
    pub(super) fn interest(&self) -> Option<usize> {
        match self.problem.question() == Question::Touched {
            true => Some(self.answer() as usize / 4),
            false => self.outcome.length(),
        }
    }

    pub fn rows(&self) -> Vec<String> {
        self.grid.iter().map(|row| String::from_utf8_lossy(row).into()).collect()
    }

    /// The judge's input.
    pub fn input(&self) -> String {
        self.problem.inputs(self.earlier.iter().chain([&self.puzzle]), Some(self.limit))
    }

    /// What a function is called with, as JSON; or else the input.
    pub fn given(&self, is_function: bool) -> String {
        if is_function { serde_json::json!(self.rows()).to_string() } else { self.input() }
    }

    pub fn area(&self) -> usize {
        self.grid.len() * self.grid[0].len()
    }

    /// Whether no search that ends at all can take long on it.
    pub fn is_tiny(&self) -> bool {
        let is_open = |&&cell: &&u8| cell != self.problem.letters.wall || self.has_brittle_walls();
        self.earlier.is_empty() && self.grid.iter().flatten().filter(is_open).count() <= 36
    }

    pub(super) fn has_brittle_walls(&self) -> bool {
        self.problem.letters.wall == b'%'
    }

    /// The number that the judge expects, with -1 for "none".
    pub fn answer(&self) -> i64 {
        self.problem.answer(&self.outcome).or_else(|| self.number_in(&self.expected)).unwrap_or(-1)
    }

    /// The number that stands for "none".
    pub(super) fn none(&self) -> Option<i64> {
        self.number_in(self.problem.none).filter(|_| self.problem.question() != Question::Touched)
    }

    /// The number that `output` gives for this board, with -1 for "none". A way gives the cells that it travels.
    pub fn number_in(&self, output: &str) -> Option<i64> {
        let output = output.trim();
        match self.problem.question() {
            Question::Truth => output.parse::<bool>().ok().map(i64::from),
            question
                if output == self.problem.none
                    && !question.is_closed()
                    && question != Question::Touched =>
            {
                Some(-1)
            }
            Question::Way => {
                let letters = output.strip_prefix('"')?.strip_suffix('"')?.to_uppercase();
                Some(self.puzzle.travel(&format::read_moves(&self.puzzle, &letters).ok()?)? as i64)
            }
            Question::Length
            | Question::Possible
            | Question::Route
            | Question::Cells
            | Question::Touched => output.split_whitespace().nth(self.earlier.len())?.parse().ok(),
        }
    }

    /// The length of the route that must be printed, if one must. Any that wins is right.
    pub fn route_length(&self) -> Option<usize> {
        self.outcome.length().filter(|_| self.problem.question() == Question::Route)
    }

    /// Whether the judge would accept `reply`. White space is free, and a route is replayed.
    pub fn is_answered_by(&self, reply: &Response) -> bool {
        reply.output().is_some_and(|output| self.accepts(output))
    }

    pub(super) fn accepts(&self, output: &str) -> bool {
        let words: Vec<&str> = output.split_whitespace().collect();
        match (self.route_length(), &words[..]) {
            // A given test may expect another count, and is then compared as text.
            (Some(length), [count, route])
                if self.number_in(&self.expected) == Some(length as i64) =>
            {
                *count == length.to_string() && route.len() == length && self.is_won_by(route)
            }
            _ => words.into_iter().eq(self.expected.split_whitespace()),
        }
    }

    fn is_won_by(&self, route: &str) -> bool {
        let mut play = self.puzzle.play();
        route.bytes().all(|letter| b"UDLR".contains(&letter))
            && format::read_moves(&self.puzzle, route)
                .is_ok_and(|moves| moves.into_iter().all(|step| play.step(step).is_ok()))
            && play.state() == State::Won
    }
}

/// The letters of the piece that must arrive, and of where it must arrive.
pub(super) const RUNNER: &[u8] = b"R1";
pub(super) const GOAL: &[u8] = b"GOX";

pub fn grid_of<'a>(rows: impl IntoIterator<Item = &'a str>) -> Grid {
    rows.into_iter().map(Vec::from).collect()
}

pub fn transposed(grid: &Grid) -> Grid {
    (0..grid[0].len()).map(|column| grid.iter().map(|row| row[column]).collect()).collect()
}

/// `grid` in one of its eight turned and mirrored forms.
pub fn turned(grid: &Grid, form: usize) -> Grid {
    let mut grid = if form & 1 == 0 { grid.clone() } else { transposed(grid) };
    if form & 2 != 0 {
        grid.reverse();
    }
    if form & 4 != 0 {
        grid.iter_mut().for_each(|row| row.reverse());
    }
    grid
}
