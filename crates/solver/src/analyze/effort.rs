//! How hard a level is to find by trying.
//!
//! A try wins only by following a shortest route, so the chance is a sum over those routes alone.
//! That keeps it within reach where the positions are far too many to count.

use std::collections::VecDeque;

use crate::family::Family;
use crate::family::graph::{Game, Graph, Next, WIN};
use crate::geometry::Move;
use crate::search::{Budget, Stop};

/// Any greater effort is given as this.
const GREATEST: f64 = 1e300;
/// Positions between two looks at the budget.
const STRIDE: usize = 64;
/// About what a position holds, with those that its moves lead to, for each piece.
const FORK_BYTES: usize = 1 << 8;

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

fn choices<G: Game>(game: &G, from: G::Position) -> Choices<G::Position> {
    let mut choices = Vec::new();
    game.moves(from, 0, |play, next| {
        choices.push((play, if let Next::At(to) = next { Some(to) } else { None }));
    });
    choices
}

/// The effort of `board`, whose shortest routes are all in `graph`.
pub(super) fn measure(
    board: &impl Family,
    graph: &Graph,
    budget: &Budget<'_>,
) -> Result<Option<f64>, Stop> {
    let Some(length @ 1..) = graph.length else { return Ok(graph.length.map(f64::from)) };
    let (game, bytes) = (board.game(budget)?, FORK_BYTES * board.opening().pieces.len());
    let is_on = graph.on_shortest();
    let fork_at = |here| Box::new(Fork { choices: choices(&game, here), here, chance: 0.0 });
    let mut start = fork_at(game.start().expect("a move is needed"));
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
                    fork_at(choice.and_then(|it| it.1).expect("play goes on along it"))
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
