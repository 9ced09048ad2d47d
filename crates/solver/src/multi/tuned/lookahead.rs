//! Decides the last layers without storing them, using a bound that prices helper moves.
//!
//! A win either uses walls alone, or has a last stop against a helper. That helper must first get
//! to its cell, which takes at least the moves it would need if it could stop anywhere. So a runner
//! with little *slack* left (moves to spare beyond its own bound) can win only from a few cells,
//! given where the helpers are. Dropping all other cells loses no win.

use std::array::from_fn;

use super::set::Set;
use super::tables::{Helpers, Shift, Tables, with, without};

/// How many layers the lookahead covers. One measured slower with five robots, and no faster with four.
pub(super) const SLACK: usize = 2;

/// Runner cells, by the slack they have left.
pub(super) type BySlack = [Set; SLACK + 1];

pub(super) struct Lookahead {
    /// The runner cells from which walls alone may lead to a win.
    alone: BySlack,
    /// The same, if a helper that is now on the given cell may be the last to stop the runner.
    aided: Box<[BySlack; 256]>,
}

/// Positions that the lookahead has yet to try.
#[derive(Default)]
pub(super) struct Stack(Vec<(Helpers, [Set; SLACK])>);

impl Lookahead {
    pub(super) fn new(tables: &Tables) -> Lookahead {
        let mut outward: Vec<u8> = tables.live.cells().collect();
        outward.sort_by_key(|&cell| tables.bound[usize::from(cell)]);

        // The slack that walls alone need from each cell.
        let mut needs = [SLACK + 1; 256];
        needs[usize::from(tables.target)] = 0;
        let mut alone = [Set::EMPTY; SLACK + 1];
        for (slack, alone) in alone.iter_mut().enumerate() {
            for &cell in &outward {
                let by_wall = tables
                    .stops(cell, &[])
                    .map(|to| tables.cost(cell, to) + needs[usize::from(to)]);
                if by_wall.into_iter().fold(needs[usize::from(cell)], usize::min) <= slack {
                    needs[usize::from(cell)] = needs[usize::from(cell)].min(slack);
                    *alone |= Set::of(cell);
                }
            }
        }

        let sources = sources(tables, &outward);
        let mut aided = Box::new([alone; 256]);
        for (stop, side) in
            alone[SLACK].cells().flat_map(|stop| (0..4).map(move |side| (stop, side)))
        {
            let Some(helper) = tables.walk(stop, side).next() else { continue };
            for from in tables.walk(stop, side ^ 1) {
                let spent = tables.cost(from, stop) + needs[usize::from(stop)];
                for slack in spent..=SLACK {
                    aided[usize::from(helper)][slack] |= sources[usize::from(from)][slack - spent];
                }
            }
        }
        // A helper anywhere in the same run is one move away.
        let mut by_run = vec![Set::EMPTY; 512];
        for slack in 1..=SLACK {
            for &cell in &outward {
                (0..2).for_each(|axis| {
                    by_run[tables.run(cell, axis)] |= aided[usize::from(cell)][slack - 1]
                });
            }
            for &cell in &outward {
                aided[usize::from(cell)][slack] |=
                    by_run[tables.run(cell, 0)] | by_run[tables.run(cell, 1)];
            }
        }
        Lookahead { alone, aided }
    }

    /// The runner cells that may win with `slack`.
    #[inline(always)]
    pub(super) fn hopeful(&self, helpers: &[u8], slack: usize) -> Set {
        helpers
            .iter()
            .fold(self.alone[slack], |all, &helper| all | self.aided[usize::from(helper)][slack])
    }

    /// Whether a runner on any of `cells` can win. The runner's own moves from `cells[SLACK]` must
    /// have been played into `cells` already.
    #[inline(always)]
    pub(super) fn wins<const N: usize>(
        &self,
        tables: &Tables,
        helpers: Helpers,
        cells: BySlack,
        stack: &mut Stack,
    ) -> bool {
        if cells[SLACK].contains(tables.target)
            || self.visit::<N, SLACK>(tables, helpers, cells, stack)
        {
            return true;
        }
        while let Some((helpers, rest)) = stack.0.pop() {
            let cells = from_fn(|slack| rest.get(slack).copied().unwrap_or_default());
            if self.visit::<N, { SLACK - 1 }>(tables, helpers, cells, stack) {
                stack.0.clear();
                return true;
            }
        }
        false
    }

    /// Plays the runner's moves, then stacks what each helper move leaves hopeful.
    #[inline(always)]
    fn visit<const N: usize, const MOST: usize>(
        &self,
        tables: &Tables,
        helpers: Helpers,
        mut cells: BySlack,
        stack: &mut Stack,
    ) -> bool {
        cells[SLACK] = cells[SLACK] & self.hopeful(&helpers[..N], SLACK);
        let mut seen = cells[SLACK];
        for slack in (0..SLACK).rev() {
            let allowed = self.hopeful(&helpers[..N], slack) - seen;
            let reached = tables.close::<N>(helpers, cells[slack] & allowed, allowed);
            cells[slack] = reached[0];
            seen |= reached[0];
            for cost in 1..=slack.min(2) {
                cells[slack - cost] |= reached[cost];
            }
        }
        if seen.contains(tables.target) {
            return true;
        }
        let movable = seen - cells[0];
        if movable.is_empty() {
            return false;
        }
        let by_others: [[Set; MOST]; N] = from_fn(|helper| {
            from_fn(|slack| self.hopeful(&without(helpers, helper)[..N.saturating_sub(1)], slack))
        });
        tables.shifts::<N>(
            helpers,
            #[inline(always)]
            |shift| {
                let by_others = &by_others[shift.helper];
                self.offer::<N, MOST>(
                    &shift,
                    shift.to,
                    by_others,
                    &cells,
                    movable - shift.path,
                    stack,
                );
                let in_the_way = movable & shift.path;
                if !in_the_way.is_empty() {
                    for runner in in_the_way.cells() {
                        self.offer::<N, MOST>(
                            &shift,
                            tables.before(runner, shift.side),
                            by_others,
                            &cells,
                            Set::of(runner),
                            stack,
                        );
                    }
                }
            },
        );
        false
    }

    /// Stacks those of `runners` that are hopeful once the helper of `shift` has stopped on `to`.
    #[inline(always)]
    fn offer<const N: usize, const MOST: usize>(
        &self,
        shift: &Shift,
        to: u8,
        by_others: &[Set; MOST],
        cells: &BySlack,
        runners: Set,
        stack: &mut Stack,
    ) {
        let (mut next, mut any) = ([Set::EMPTY; SLACK], Set::EMPTY);
        for slack in 0..MOST {
            next[slack] = cells[slack + 1]
                & runners
                & (by_others[slack] | self.aided[usize::from(to)][slack]);
            any |= next[slack];
        }
        if !any.is_empty() & (to != shift.from) {
            stack.0.push((with::<N>(shift.others, to), next));
        }
    }
}

/// For each cell, the cells from which a runner that can stop anywhere gets there, by slack.
/// `outward` holds the live cells in order of their bound.
fn sources(tables: &Tables, outward: &[u8]) -> Vec<BySlack> {
    // A run has cells of at most two bounds. A slide to a nearer one is free from a farther one,
    // and costs 1 from its like; a slide to a farther one costs 1 more.
    let mut nearest = [0; 512];
    for &cell in outward.iter().rev() {
        (0..2).for_each(|axis| nearest[tables.run(cell, axis)] = tables.bound[usize::from(cell)]);
    }
    let mut sources = vec![[Set::EMPTY; SLACK + 1]; 256];
    let mut into_run = vec![[Set::EMPTY; SLACK + 1]; 512];
    for slack in 0..=SLACK {
        for &cell in outward.iter().rev() {
            let runs = [0, 1]
                .map(|axis| tables.run(cell, axis))
                .map(|run| (run, usize::from(tables.bound[usize::from(cell)] - nearest[run])));
            let mut all = Set::of(cell);
            for (run, is_far) in runs.into_iter().filter(|run| run.1 <= slack) {
                all |= into_run[run][slack - is_far];
            }
            sources[usize::from(cell)][slack] = all;
            for (run, is_far) in runs.into_iter().filter(|run| slack + 1 - run.1 <= SLACK) {
                into_run[run][slack + 1 - is_far] |= all;
            }
        }
    }
    sources
}
