//! A shortest solution, or the reason why there is none.

use ricochet_solver::analyze::{self, Explanation, Solutions};
use ricochet_solver::unstable::sort_by_key;
use ricochet_solver::{BoardError, Budget, Move, Outcome, Problem, Puzzle, Stop};

use super::given::Given;
use super::stated::Stated;

#[derive(Clone, Copy, Default)]
pub struct Request {
    /// The judge whose limits apply.
    pub problem: Option<&'static Problem>,
    /// Replaces an input's move limit, but cannot lift a judge's.
    pub max_moves: Option<u32>,
    /// List up to so many shortest solutions.
    pub list: Option<usize>,
    /// If there is no solution, find out why.
    pub explain: bool,
}

pub struct Solution<'a> {
    pub given: Given<'a>,
    pub outcome: Outcome<Move>,
    /// The move limit that applied.
    pub max_moves: u32,
    pub stated: Option<Stated>,
    pub list: Option<Result<Solutions, Stop>>,
    pub explanation: Option<Result<Explanation, Stop>>,
}

impl Request {
    /// Fails if the judge could not give this puzzle.
    pub fn solve<'a>(
        &self,
        given: Given<'a>,
        budget: &Budget<'_>,
    ) -> Result<Solution<'a>, BoardError> {
        self.problem.map_or(Ok(()), |problem| problem.check(given.puzzle, given.max_moves))?;
        Ok(self.solve_unchecked(given, budget))
    }

    pub(super) fn solve_unchecked<'a>(
        &self,
        given: Given<'a>,
        budget: &Budget<'_>,
    ) -> Solution<'a> {
        let own_limit = given.limit(self.problem);
        let max_moves = self.max_moves.filter(|&asked| self.problem.is_none() || asked < own_limit);
        let max_moves = max_moves.unwrap_or(own_limit);
        let (puzzle, budget) = (given.puzzle, &budget.max_moves(max_moves));
        let outcome = puzzle.solve(budget);
        let list = self.list.map(|most| match &outcome {
            Outcome::Solved(moves) => {
                analyze::solutions(puzzle, most, budget).map(|list| headed_by(puzzle, moves, list))
            }
            &Outcome::Stopped(stop) => Err(stop),
            Outcome::Unsolvable | Outcome::OverLimit => Ok(Solutions::default()),
        });
        let explanation = (self.explain && outcome == Outcome::Unsolvable)
            .then(|| analyze::explain_proven(puzzle, budget));
        let stated = Stated::check(given, self.problem, &outcome, max_moves);
        Solution { given, outcome, max_moves, stated, list, explanation }
    }
}

impl Solution<'_> {
    /// What kept the answer, or the list of solutions, from being found.
    pub fn stop(&self) -> Option<Stop> {
        match (&self.outcome, &self.list) {
            (&Outcome::Stopped(stop), _) | (_, &Some(Err(stop))) => Some(stop),
            _ => None,
        }
    }
}

/// The board game's `list`, with `route` first instead of the order of its slides that was listed.
fn headed_by(puzzle: &Puzzle, route: &[Move], mut list: Solutions) -> Solutions {
    let slides = |moves: &[Move]| {
        let mut play = puzzle.play();
        let mut slides =
            Vec::from_iter(moves.iter().map(|&step| {
                (step, play.step(step).map(|_| play.pieces()[usize::from(step.robot)]))
            }));
        sort_by_key(&mut slides, |slide| slide.0.robot);
        slides
    };
    // The other families' lists keep the order in which they were released.
    if puzzle.as_multi().is_some()
        && let Some(last) = list.routes.len().checked_sub(1)
    {
        let own = slides(route);
        let at = list.routes.iter().position(|other| slides(other) == own).unwrap_or(last);
        list.routes[at] = route.to_vec();
        list.routes[..=at].rotate_right(1);
    }
    list
}

/// The board game with the robots where `moves` leave them.
pub fn next_round(puzzle: &Puzzle, moves: &[Move]) -> Option<Puzzle> {
    puzzle.as_multi()?;
    let mut play = puzzle.play();
    moves.iter().try_for_each(|&step| play.step(step).map(drop)).ok()?;
    play.next_round()
}
