//! How hard a level is to find by trying.
//!
//! A try wins only by following a shortest route, so the chance is a sum over those routes alone.
//! That keeps it within reach where the positions are far too many to count.

use std::collections::VecDeque;

use super::graph::{Graph, WIN};
use crate::geometry::Move;
use crate::ice::game::Positions;
use crate::play::{Play, State};
use crate::puzzle::Puzzle;
use crate::search::{Budget, Stop};

/// Any greater effort is given as this.
const GREATEST: f64 = 1e300;
/// Positions between two looks at the budget.
const STRIDE: usize = 64;
/// About what a position holds, with those that its moves lead to, for each piece squared.
const FORK_BYTES: usize = 1 << 10;

/// Each legal move that moves something, and where it leads: `None` if it wins or loses.
type Choices<P> = Vec<(Move, Option<P>)>;

/// A position on a shortest route.
struct Fork<P> {
    here: P,
    choices: Choices<P>,
    /// The chance that a try makes any one of the moves that go on along a shortest route.
    chance: f64,
}

impl<P: PartialEq> Fork<P> {
    /// The moves among which a player chooses who has come from `before`.
    fn choices_after(&self, before: &Fork<P>) -> usize {
        let known = || before.choices.iter().flat_map(|choice| &choice.1).chain([&before.here]);
        let is_new = |to: &P| known().all(|old| old != to);
        self.choices.iter().filter(|choice| choice.1.as_ref().is_none_or(is_new)).count()
    }
}

/// A play, for its position alone.
#[derive(Clone)]
struct At<'a>(Play<'a>);

impl PartialEq for At<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_at(&other.0)
    }
}

impl<'a> At<'a> {
    fn choices(&self) -> Choices<At<'a>> {
        let after = |step| {
            let mut play = self.0.clone();
            play.step(step).ok()?;
            Some((step, (play.state() == State::Playing).then_some(At(play))))
        };
        self.0.legal_moves().into_iter().filter_map(after).collect()
    }
}

/// The effort of `puzzle`, whose shortest routes are all in `graph`.
pub(super) fn measure(
    puzzle: &Puzzle,
    graph: &Graph,
    budget: &Budget<'_>,
) -> Result<Option<f64>, Stop> {
    let bytes = FORK_BYTES * puzzle.start().len().pow(2);
    match puzzle {
        Puzzle::Single(_) | Puzzle::Marbles(_) | Puzzle::Multi(_) => {
            sum(graph, At(puzzle.play()), At::choices, bytes, budget)
        }
        // Every wrong turn may run through the whole level, so slides share their ends.
        Puzzle::Ice(board) => {
            let (positions, budget) = Positions::new(board, budget)?;
            sum(graph, board.start(), |&from| positions.choices(from).collect(), bytes, &budget)
        }
    }
}

/// The same for the game that begins at `start`, each of whose forks holds so many `bytes`.
fn sum<P: Clone + PartialEq>(
    graph: &Graph,
    start: P,
    choices: impl Fn(&P) -> Choices<P>,
    bytes: usize,
    budget: &Budget<'_>,
) -> Result<Option<f64>, Stop> {
    let Some(length @ 1..) = graph.length else { return Ok(graph.length.map(f64::from)) };
    let is_on = graph.on_shortest();
    let fork_at = |here: P| Box::new(Fork { choices: choices(&here), here, chance: 0.0 });
    let mut start = fork_at(start);
    start.chance = 1.0 / start.choices.len() as f64;
    // The positions from `from` on. They are numbered breadth first, so it spans two layers at most.
    let mut ahead = VecDeque::from([Some(start)]);
    let (mut chance, mut held) = (0.0, 1);
    for from in graph.nodes() {
        if from % STRIDE == STRIDE - 1 {
            budget.check(length, graph.memory + held * bytes)?;
        }
        let Some(fork) = ahead.pop_front().flatten() else { continue };
        held -= 1;
        for edge in graph.onward(from) {
            if edge.to == WIN {
                chance += fork.chance;
            } else if is_on[edge.to as usize] {
                let place = edge.to as usize - from - 1;
                ahead.resize_with(ahead.len().max(place + 1), || None);
                let next = ahead[place].get_or_insert_with(|| {
                    held += 1;
                    let choice = fork.choices.iter().find(|choice| choice.0 == edge.play);
                    fork_at(choice.and_then(|it| it.1.clone()).expect("play goes on along it"))
                });
                next.chance += fork.chance / next.choices_after(&fork) as f64;
            }
        }
    }
    // Sums and quotients are the same on every machine. Their last digits are noise, which would
    // tell a level from its mirror image.
    let effort = (f64::from(length) / chance).min(GREATEST);
    Ok(format!("{effort:.9e}").parse().ok())
}
