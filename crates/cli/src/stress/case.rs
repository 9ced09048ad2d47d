//! One board that a judge could give, with its answer.

use ricochet_solver::{Budget, Kind, Move, Outcome, Problem, Puzzle, Question, State, format};

use crate::stated;

/// Rows of the judge's own letters.
pub(crate) type Grid = Vec<Vec<u8>>;

#[derive(Clone)]
pub(crate) struct Case {
    pub(crate) problem: &'static Problem,
    pub(crate) grid: Grid,
    /// The most moves that count.
    pub(crate) limit: u32,
    pub(crate) puzzle: Puzzle,
    pub(crate) outcome: Outcome<Move>,
    /// What the judge expects printed.
    pub(crate) expected: String,
}

impl Case {
    /// `None` unless the judge could give this board. `limit` counts only where the input sets one.
    pub(crate) fn new(problem: &'static Problem, grid: Grid, limit: u32) -> Option<Case> {
        let (rows, height, width) = (rows_of(&grid), grid.len(), grid.first()?.len());
        let text = match problem.kind() {
            Kind::Single => format!("[\"{}\"]", rows.join("\", \"")),
            Kind::Marbles => format!("{height} {width}\n{}\n", rows.join("\n")),
            _ => {
                let robots = grid.iter().flatten().filter(|cell| cell.is_ascii_digit()).count();
                format!("{robots} {width} {height} {limit}\n{}\n", rows.join("\n"))
            }
        };
        let entry = format::read(text).into_iter().next()?.ok()?;
        problem.check(&entry.puzzle, entry.max_moves).ok()?;
        let limit = stated::max_moves(&entry, Some(problem));
        let outcome = entry.puzzle.solve(&Budget::default().threads(1).max_moves(limit));
        let expected = problem.output(&outcome)?;
        Some(Case { problem, grid, limit, puzzle: entry.puzzle, outcome, expected })
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        rows_of(&self.grid)
    }

    /// The judge's input.
    pub(crate) fn input(&self) -> String {
        self.problem.input(&self.puzzle, Some(self.limit))
    }

    pub(crate) fn area(&self) -> usize {
        self.grid.len() * self.grid[0].len()
    }

    /// The number that the judge expects, with -1 for "none".
    pub(crate) fn answer(&self) -> i64 {
        self.problem.answer(&self.outcome).expect("a case has a finished search")
    }

    /// The length of the route that must be printed, if one must. Any that wins is right.
    pub(crate) fn route_length(&self) -> Option<usize> {
        self.outcome.length().filter(|_| self.problem.question() == Question::Route)
    }

    /// Whether the judge would accept `output`. White space is free, and a route is replayed.
    pub(crate) fn accepts(&self, output: &str) -> bool {
        let words: Vec<&str> = output.split_whitespace().collect();
        match (self.route_length(), &words[..]) {
            (Some(length), [count, route]) => {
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

/// The number that `output` gives, with -1 for "none".
pub(crate) fn number_in(output: &str) -> Option<i64> {
    match output.trim() {
        "NO SOLUTION" => Some(-1),
        text => text.split_whitespace().next()?.parse().ok(),
    }
}

/// The letter of a blocked cell.
pub(crate) fn wall(problem: &Problem) -> u8 {
    match problem.kind() {
        Kind::Single => b'D',
        Kind::Marbles => b'#',
        _ => b'W',
    }
}

pub(crate) fn grid_of<'a>(rows: impl IntoIterator<Item = &'a str>) -> Grid {
    rows.into_iter().map(Vec::from).collect()
}

pub(crate) fn transposed(grid: &Grid) -> Grid {
    (0..grid[0].len()).map(|column| grid.iter().map(|row| row[column]).collect()).collect()
}

/// `grid` in one of its eight turned and mirrored forms.
pub(crate) fn turned(grid: &Grid, form: usize) -> Grid {
    let mut grid = if form & 1 == 0 { grid.clone() } else { transposed(grid) };
    if form & 2 != 0 {
        grid.reverse();
    }
    if form & 4 != 0 {
        grid.iter_mut().for_each(|row| row.reverse());
    }
    grid
}

fn rows_of(grid: &Grid) -> Vec<String> {
    grid.iter().map(|row| String::from_utf8_lossy(row).into()).collect()
}
