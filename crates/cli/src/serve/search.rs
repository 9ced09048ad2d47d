//! The requests that search: the optimum, the analysis and new levels.

use ricochet_solver::generate::{Levels, Request};
use ricochet_solver::{Budget, Kind, Limit, Outcome, Puzzle, analyze};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Refusal;
use super::code::{self, Position};

/// Beyond this many placings of the robots, counting positions would only use up the budget.
const MOST_PLACINGS: u64 = 1 << 21;

/// A shortest solution of what is left after the moves, or why there is none.
pub(super) fn solve(position: &Position, budget: &Budget<'_>) -> Result<Value, Refusal> {
    let puzzle = code::decode(&position.puzzle)?;
    let (moves, play) = position.replay(&puzzle)?;
    let rest = if moves.is_empty() { Some(puzzle.clone()) } else { play.remainder() };
    let rest = rest.ok_or_else(|| Refusal::new("play is over", "take back a move"))?;
    Ok(match rest.solve(budget) {
        Outcome::Solved(moves) => {
            let moves = Vec::from_iter(moves.iter().map(|&step| rest.spell(step).to_string()));
            json!({"status": "solved", "length": moves.len(), "moves": moves})
        }
        Outcome::Unsolvable | Outcome::OverLimit => {
            let reason = analyze::explain(&rest, budget).ok().map(|it| it.reason.name());
            json!({"status": "unsolvable", "moves": null, "reason": reason})
        }
        Outcome::Stopped(stop) => {
            let limit = if stop.why == Limit::Memory { "memory" } else { "time" };
            json!({"status": "stopped", "moves": null, "at_least": stop.at_least, "limit": limit})
        }
    })
}

/// The counts of `ricochet analyze`, each null if it is out of reach.
pub(super) fn analyze(position: &Position, budget: &Budget<'_>) -> Result<Value, Refusal> {
    let puzzle = code::decode(&position.puzzle)?;
    let placings = puzzle.size().area().saturating_pow(puzzle.play().pieces().len() as u32);
    let shortest = analyze::count_shortest(&puzzle, budget).ok();
    let census = (puzzle.kind() != Kind::Multi || placings <= MOST_PLACINGS)
        .then(|| analyze::census(&puzzle, budget).ok())
        .flatten();
    let depth = match &puzzle {
        Puzzle::Single(board) => {
            analyze::distances(board, budget).ok().and_then(|rests| Some(rests.last()?.moves))
        }
        _ => None,
    };
    Ok(json!({
        "shortest_solutions": shortest,
        "reachable": census.map(|census| census.reachable),
        "dead_ends": census.map(|census| census.dead_ends),
        "depth": depth,
    }))
}

#[derive(Deserialize)]
pub(super) struct Wish {
    kind: String,
    moves: (u32, u32),
    seed: u64,
}

pub(super) fn generate(wish: &Wish, budget: &Budget<'_>) -> Result<Value, Refusal> {
    let kind = Kind::ALL.iter().find(|kind| kind.name() == wish.kind);
    let kind =
        kind.ok_or_else(|| Refusal::new("no such family", "use single, marbles or multi"))?;
    let mut request = Request::new(*kind);
    request.moves = Some(wish.moves.0..=wish.moves.1);
    let level = Levels::new(request, wish.seed)
        .map_err(|refusal| Refusal::new(refusal, "ask for another length"))?
        .find(budget)
        .map_err(|shortfall| Refusal::new(shortfall, "ask for fewer moves").named("no-level"))?;
    Ok(json!({"puzzle": code::encode(&level.puzzle)}))
}
