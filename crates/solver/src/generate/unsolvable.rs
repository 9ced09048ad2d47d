//! Levels with no solution, which should not look it.

use rustc_hash::FxHashSet;

use crate::families::{Listed, Puzzle, with_board};
use crate::family::Family;
use crate::family::design::{Conditions, Design, MOVE, Traits};
use crate::family::dice::Dice;
use crate::family::graph::{Depth, Graph};
use crate::family::reason::Reason;
use crate::geometry::{Cell, Direction};
use crate::search::{Budget, Limit, Stop};

/// The most changes in one attempt.
const STEPS: u64 = 400;
/// Once a level is valid, the cells of all the further candidates that may make it livelier.
const POLISH: u64 = 40_000;

/// The least dull level that it saw until the watcher stopped it, then the first, in case the
/// other repeats a level.
pub(super) fn attempt<D: Design<Board: Listed>>(
    asked: &Conditions,
    mut current: D,
    mut dice: Dice,
    budget: &Budget<'_>,
) -> Vec<(Puzzle, Traits)> {
    let (mut best, mut first): (Option<(Puzzle, u32)>, _) = (None, None);
    let (mut step, mut steps) = (0, STEPS);
    while step < steps && best.as_ref().is_none_or(|best| best.1 > 0) {
        step += 1;
        let mut design = current.clone();
        let Some(board) = design.spoil(asked, &mut dice) else { continue };
        let puzzle = board.into_puzzle().simplified();
        let dullness = match budget
            .check(0, 0)
            .and_then(|()| dullness(&puzzle, D::is_searchable(asked), budget))
        {
            Ok(dullness) => dullness,
            Err(Stop { why: Limit::Memory, .. }) => None,
            Err(Stop { why: Limit::Watcher, .. }) => break,
        };
        if best.as_ref().is_none_or(|best| dullness.is_some_and(|new| new <= best.1)) {
            current = design;
            best = dullness.map(|dullness| (puzzle, dullness));
        }
        if first.is_none() && best.is_some() {
            first.clone_from(&best);
            steps = steps.min(step + POLISH / asked.size.area());
        }
    }
    let traits = |dullness| Traits { length: 0, solutions: 0, dead_ends: 0, unmet: 0, dullness };
    best.into_iter().chain(first).map(|(puzzle, dullness)| (puzzle, traits(dullness))).collect()
}

/// How plain it is that `puzzle` has no solution. `None` unless that is proven.
fn dullness(
    puzzle: &Puzzle,
    is_searchable: bool,
    budget: &Budget<'_>,
) -> Result<Option<u32>, Stop> {
    if !is_searchable {
        return Ok(is_walled_off(puzzle).then_some(0));
    }
    let graph = with_board!(puzzle, board => Graph::explore(&board.game(budget)?, Depth::ToFirstWin, budget)?.0);
    if graph.length.is_some() {
        return Ok(None);
    }
    let cramped =
        (puzzle.size().rows + puzzle.size().columns).saturating_sub(graph.depths.len() as u32);
    let lacks_backstop =
        with_board!(puzzle, board => board.explain(budget))?.reason == Reason::NoBackstop;
    Ok(Some(cramped + MOVE * (2 * u32::from(is_walled_off(puzzle)) + u32::from(lacks_backstop))))
}

/// Whether no piece could even walk to the goal.
fn is_walled_off(puzzle: &Puzzle) -> bool {
    let walls = puzzle.look().walls().iter();
    let walls: FxHashSet<[Cell; 2]> = walls.map(|&(cell, side)| [cell, cell.step(side)]).collect();
    let (mut seen, mut stack) = (FxHashSet::from_iter([puzzle.goal()]), vec![puzzle.goal()]);
    let pieces = puzzle.start();
    while let Some(from) = stack.pop() {
        if pieces.contains(&from) {
            return false;
        }
        let is_open = |&to: &Cell| {
            puzzle.size().contains(to)
                && !puzzle.ground(to).is_blocked
                && !walls.contains(&[from, to])
                && !walls.contains(&[to, from])
        };
        let near = Direction::ALL.map(|side| from.step(side));
        stack.extend(near.into_iter().filter(is_open).filter(|&to| seen.insert(to)));
    }
    true
}
