//! Holds a program to its time and memory.

use std::time::{Duration, Instant};

/// The time between two samples.
const INTERVAL: Duration = Duration::from_millis(40);
/// A limit below this would pass unseen between the first samples.
pub(crate) const SHORTEST_TIME: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub(crate) struct Quota {
    pub(crate) time: Duration,
    pub(crate) memory: u64,
}

pub(super) enum Excess {
    Time,
    Memory,
}

/// Charges a program for processor time and for sleep, but not for waiting its turn on a busy
/// machine. Where the system does not tell, it charges the time on the clock.
pub(super) struct Meter {
    began: Instant,
    sampled: Instant,
    /// The processor time at the last sample, and when it last grew.
    last: Option<(Duration, Instant)>,
    charged: Duration,
}

impl Meter {
    pub(super) fn new() -> Meter {
        let now = Instant::now();
        Meter { began: now, sampled: now, last: None, charged: Duration::ZERO }
    }

    /// The time so far, with the part before the first sample.
    pub(super) fn spent(&self) -> Duration {
        (self.charged + INTERVAL).min(self.began.elapsed())
    }

    pub(super) fn check(
        &mut self,
        quota: Quota,
        usage: impl FnOnce() -> Option<(Duration, u64)>,
    ) -> Option<Excess> {
        if self.sampled.elapsed() < INTERVAL {
            return None;
        }
        self.sampled = Instant::now();
        let (time, memory) = usage().unwrap_or((self.began.elapsed(), 0));
        let (before, since) = *self.last.get_or_insert((time, self.sampled));
        let still = self.sampled - since;
        if time != before || outlasts(still, Duration::from_secs(1)) {
            self.charged += if time == before { still } else { time.saturating_sub(before) };
            self.last = Some((time, self.sampled));
        }
        // A runtime's helper threads can use more processor time than has passed.
        let is_late = self.charged.min(self.began.elapsed()) > quota.time
            || outlasts(
                self.began.elapsed(),
                quota.time.saturating_mul(10) + Duration::from_secs(10),
            );
        if memory > quota.memory { Some(Excess::Memory) } else { is_late.then_some(Excess::Time) }
    }
}

/// Whether `time` on the clock is over `limit`, even after sharing it with all that waits for a core.
fn outlasts(time: Duration, limit: Duration) -> bool {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from) as f64;
    let load = || sysinfo::System::load_average().map_or(0.0, |load| load.one);
    time > limit && time.div_f64((load() / cores()).max(1.0)) > limit
}
