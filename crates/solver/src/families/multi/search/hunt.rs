//! A* for the runners of one class, a wave at a time and on any number of threads.

use std::sync::Mutex;

use super::batch::{Batches, Mail};
use super::kernel::Key;
use super::shard::{Shard, Wave};
use super::team::{Member, Team, lock};
use super::view::{View, barrier_classes, view};
use super::visited::owner;
use crate::families::multi::bound::{Bound, NEVER, Strength};
use crate::families::multi::corridor::Width;
use crate::families::multi::position::Motion;
use crate::search::{Budget, Limit, Stop, in_parallel};

/// The bytes of pending keys that a thread plays between two looks at the budget, and two meetings.
const ROUND: usize = 1 << 16;
/// A thread gathers so many new positions before it expands them. Those with the same runner are
/// taken together, and must be many to pay for bringing their part of a table into the cache.
const GATHERED: usize = 1 << 18;
/// A search with fewer positions is not worth starting threads for.
const WORTH_THREADS: usize = 1 << 14;
/// Every shard sends mail to every other, which stops paying with many more.
const MOST_SHARDS: usize = 16;

#[cfg(test)]
thread_local! {
    /// The strength to use from the start, since no board that the reference can solve earns one.
    pub(in crate::families::multi) static FORCED: std::cell::Cell<Option<Strength>> = const { std::cell::Cell::new(None) };
}

/// The budget, as one step of a search sees it.
#[derive(Clone, Copy)]
pub(super) struct Meter<'a> {
    pub(super) budget: &'a Budget<'a>,
    /// Every shorter length is ruled out.
    pub(super) length: u32,
    /// The bytes that are held by others than the one who asks.
    pub(super) held: usize,
}

impl Meter<'_> {
    pub(super) fn check(&self, memory: usize) -> Result<(), Stop> {
        self.budget.check(self.length, self.held.saturating_add(memory))
    }

    fn stop(&self, why: Limit) -> Stop {
        Stop { at_least: self.length, why }
    }
}

/// Makes the kernel for a view with these barrier classes.
pub(super) type NewKernel<K> =
    for<'a> fn(&'a Motion<'a>, &[usize], &Bound) -> Box<dyn Batches<K> + 'a>;

pub(super) struct Hunt<'a, K: Key> {
    motion: &'a Motion<'a>,
    /// For each place of a view, a robot that moves like the one there.
    pub(super) barrier_classes: Vec<usize>,
    pub(super) kernel: Box<dyn Batches<K> + 'a>,
    bound: Bound,
    /// The strongest bound that it has set out to build.
    tried: Strength,
    starts: Vec<View>,
    pub(super) shards: Vec<Shard<K>>,
}

/// How the shards stand.
#[derive(Clone, Copy, Default)]
struct Report {
    next_wave: Option<Wave>,
    is_busy: bool,
    has_won: bool,
    memory: usize,
    unexpanded: usize,
}

impl std::ops::Add for Report {
    type Output = Report;

    fn add(self, other: Report) -> Report {
        Report {
            next_wave: self.next_wave.into_iter().chain(other.next_wave).min(),
            is_busy: self.is_busy || other.is_busy,
            has_won: self.has_won || other.has_won,
            memory: self.memory + other.memory,
            unexpanded: self.unexpanded + other.unexpanded,
        }
    }
}

/// What the threads share while they take the waves of one length.
struct Step<'a, K: Key> {
    kernel: &'a dyn Batches<K>,
    bound: &'a Bound,
    meter: Meter<'a>,
    width: Width,
    /// For each sender, the positions for each owner.
    mail: Vec<Mutex<Vec<Mail<K>>>>,
}

impl<'a, K: Key> Hunt<'a, K> {
    /// The search for wins by any of `runners`, which move alike.
    pub(super) fn new(
        motion: &'a Motion<'a>,
        runners: &[usize],
        kernel: NewKernel<K>,
        budget: &Budget<'_>,
    ) -> Result<Self, Stop> {
        let (barrier_classes, bound) =
            (barrier_classes(motion, runners[0]), Bound::new(motion, runners[0], budget)?);
        let starts = runners.iter().map(|&runner| view(motion, &motion.start(), runner)).collect();
        let mut hunt = Hunt {
            motion,
            kernel: kernel(motion, &barrier_classes, &bound),
            barrier_classes,
            bound,
            tried: Strength::Runner,
            starts,
            shards: Vec::new(),
        };
        hunt.restart(1);
        Ok(hunt)
    }

    fn restart(&mut self, shards: usize) {
        self.shards = (0..shards).map(|_| Shard::new()).collect();
        for start in &self.starts {
            match self.bound.of(start) {
                NEVER => {}
                bound => self.shards[0].start(self.kernel.pack(start), bound),
            }
        }
    }

    fn cells(&self) -> usize {
        self.motion.reach.len()
    }

    pub(super) fn memory(&self) -> usize {
        self.bound.strength().memory(self.cells())
            + self.shards.iter().map(Shard::memory).sum::<usize>()
    }

    /// The least length that is not ruled out, unless all are.
    pub(super) fn next_length(&self) -> Option<u32> {
        self.shards.iter().filter_map(Shard::next_wave).map(|wave| wave.length).min()
    }

    /// Whether every pending move leads to a position that has been visited. False if the budget ends first.
    pub(super) fn is_exhausted(&self, meter: Meter<'_>) -> bool {
        let is_visited =
            |key, bound| self.shards[owner(key, self.shards.len())].has_visited(key, bound);
        self.shards
            .iter()
            .all(|shard| shard.all_pending(&*self.kernel, is_visited, || meter.check(0).is_ok()))
    }

    pub(super) fn wins(&self) -> impl Iterator<Item = K> {
        self.shards.iter().flat_map(|shard| &shard.wins).copied()
    }

    /// Whether visiting so many `positions` has earned the tables for `strength`.
    fn has_earned(&self, strength: Strength, positions: usize) -> bool {
        #[cfg(test)]
        if let Some(forced) = FORCED.get() {
            return strength <= forced;
        }
        // The next length will take about so many times the work of all before it, unless a runner
        // wins first. The more there are, the sooner one does.
        let growth = self.motion.robots.max(4) - 2;
        growth * positions >= strength.cost(self.cells()) * self.starts.len()
    }

    /// Starts again with a stronger bound or more threads, if the work so far has earned them.
    pub(super) fn equip(&mut self, meter: Meter<'_>) -> Result<(), Stop> {
        let (cells, positions) =
            (self.cells(), self.shards.iter().map(Shard::positions).sum::<usize>());
        let threads =
            if positions < WORTH_THREADS { 1 } else { meter.budget.threads.min(MOST_SHARDS) };
        let is_due = |&strength: &Strength| {
            strength > self.tried
                && self.has_earned(strength, positions)
                && strength.memory(cells) <= meter.budget.memory.saturating_sub(meter.held) / 2
                && self.bound.allows(strength, self.motion.robots)
        };
        if let Some(strength) = [Strength::Trios, Strength::Pairs].into_iter().find(is_due) {
            self.shards.clear();
            self.tried = strength;
            let check = || meter.check(strength.memory(cells));
            check()?;
            self.bound.strengthen(strength, self.motion, &self.barrier_classes, &check)?;
        }
        if self.shards.len() < threads {
            self.restart(threads);
        }
        Ok(())
    }

    /// Takes every wave up to the meter's length, or for one route up to the first that wins.
    pub(super) fn advance(&mut self, width: Width, mut meter: Meter<'_>) -> Result<(), Stop> {
        meter.held += self.bound.strength().memory(self.cells());
        let count = self.shards.len();
        let mail = (0..count).map(|_| Mutex::new(vec![Mail::new(); count])).collect();
        let (step, team) = (
            Step { kernel: &*self.kernel, bound: &self.bound, meter, width, mail },
            Team::new(count),
        );
        in_parallel(count > 1, self.shards.iter_mut().enumerate(), |(number, shard)| {
            let (known, result) = (shard.positions(), step.work(number, shard, &team.join()));
            meter.budget.count(shard.positions() - known);
            result
        })
        .into_iter()
        .collect()
    }
}

impl<K: Key> Step<'_, K> {
    /// One thread's part. A thread that stops leaves the team, which ends the others' work too.
    fn work(
        &self,
        number: usize,
        shard: &mut Shard<K>,
        team: &Member<'_, Report>,
    ) -> Result<(), Stop> {
        let (mut wave, mut mail) = (Wave { length: 0, bound: 0 }, Mail::new());
        while let Some(all) = team.meet(Report {
            next_wave: shard.next_wave(),
            is_busy: shard.is_busy(),
            has_won: !shard.wins.is_empty(),
            memory: shard.memory(),
            unexpanded: shard.unexpanded,
        }) {
            if number == 0 {
                self.meter.check(all.memory)?;
            }
            // Only whole waves are judged, and a wave is a set. So no result depends on the threads.
            if !all.is_busy {
                let is_done = all.has_won && self.width == Width::OneRoute;
                match all.next_wave.filter(|next| next.length <= self.meter.length && !is_done) {
                    Some(next) => wave = next,
                    None => break,
                }
                shard.open(wave);
            }
            let has_gathered = all.unexpanded >= GATHERED * self.mail.len();
            shard.send(self.kernel, ROUND / size_of::<K>(), &mut lock(&self.mail[number]));
            let Some(all) = team.meet(Report { is_busy: shard.is_busy(), ..Report::default() })
            else {
                break;
            };
            for sender in (0..self.mail.len()).map(|turn| (number + turn) % self.mail.len()) {
                std::mem::swap(&mut mail, &mut lock(&self.mail[sender])[number]);
                let may_go_on = || self.meter.check(0).map_err(|stop| stop.why);
                shard.receive(wave, &mut mail, &may_go_on).map_err(|why| self.meter.stop(why))?;
            }
            if !all.is_busy || has_gathered {
                shard
                    .expand(self.kernel, self.bound, wave)
                    .ok_or(self.meter.stop(Limit::Memory))?;
            }
        }
        Ok(())
    }
}
