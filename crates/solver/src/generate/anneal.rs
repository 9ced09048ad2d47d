//! Simulated annealing: change a design a little, and keep the change unless it is much worse.

use crate::families::{Listed, Puzzle};
use crate::family::design::{Conditions, Design, MOVE, Traits};
use crate::family::dice::Dice;
use crate::search::{Budget, Limit, Stop};

/// The best design that it saw until the watcher stopped it, then the first valid one, in case
/// the best repeats a level.
pub(super) fn attempt<D: Design<Board: Listed>>(
    asked: &Conditions,
    mut current: D,
    mut dice: Dice,
    budget: &Budget<'_>,
) -> Vec<(Puzzle, Traits)> {
    let (mut steps, polish) = D::effort(asked);
    let mut energy = u32::MAX;
    let mut best: Option<(D, Traits)> = None;
    let (mut step, mut first, mut too_large) = (0, None, 0);
    let mut share = budget.memory_at_most(D::memory_to_measure(asked, 0));
    while step < steps {
        step += 1;
        let mut design = current.clone();
        design.change(asked, &mut dice);
        // The longest levels need a hot start to leave their first layout, and a cold end to settle.
        let half_life =
            if asked.moves.is_some() { MOVE / 4 } else { 5 + (steps - step) / (steps / 12) };
        let ceiling = energy.saturating_add(dice.tolerance(half_life));
        let traits = match budget.check(0, 0).and_then(|()| design.measure(asked, ceiling, &share))
        {
            Ok(traits) => traits,
            // A design too large to measure is no use.
            Err(Stop { why: Limit::Memory, .. }) => {
                too_large += 1;
                share = budget.memory_at_most(D::memory_to_measure(asked, too_large));
                None
            }
            Err(Stop { why: Limit::Watcher, .. }) => break,
        };
        if let Some(traits) = traits
            .filter(|new| best.as_ref().is_none_or(|best| new.rank(asked) < best.1.rank(asked)))
        {
            if traits.meets(asked) && asked.moves.is_some() {
                first.get_or_insert_with(|| (design.clone(), traits));
                steps = steps.min(if traits.dullness == 0 { step } else { step + polish });
            }
            best = Some((design.clone(), traits));
        }
        let new_energy = traits.map_or(u32::MAX, |traits| traits.energy(asked));
        if new_energy <= ceiling {
            (current, energy) = (design, new_energy);
        }
    }
    best.into_iter()
        .chain(first)
        .map(|(design, traits)| (design.board().into_puzzle().simplified(), traits))
        .collect()
}
