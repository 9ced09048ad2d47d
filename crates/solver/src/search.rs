//! What every search takes, a [`Budget`], and what it gives, an [`Outcome`].

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// How a search ended. All but [`Outcome::Stopped`] are proofs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<M> {
    /// These moves win, and no fewer do.
    Solved(Vec<M>),
    /// No moves win.
    Unsolvable,
    /// Nothing within [`Budget::max_moves`] wins.
    OverLimit,
    /// The budget ran out.
    Stopped(Stop),
}

impl<M> Outcome<M> {
    /// The winning moves, if the puzzle was solved.
    pub fn moves(&self) -> Option<&[M]> {
        match self {
            Outcome::Solved(moves) => Some(moves),
            Outcome::Unsolvable | Outcome::OverLimit | Outcome::Stopped(_) => None,
        }
    }

    /// The fewest moves that win, if the puzzle was solved.
    pub fn length(&self) -> Option<usize> {
        self.moves().map(<[M]>::len)
    }

    /// The length as a judge gives it, with -1 for "none". `None` if the search was stopped.
    pub fn answer(&self) -> Option<i64> {
        match self {
            Outcome::Solved(moves) => Some(moves.len() as i64),
            Outcome::Unsolvable | Outcome::OverLimit => Some(-1),
            Outcome::Stopped(_) => None,
        }
    }

    pub(crate) fn map<N>(self, convert: impl FnMut(M) -> N) -> Outcome<N> {
        match self {
            Outcome::Solved(moves) => Outcome::Solved(moves.into_iter().map(convert).collect()),
            Outcome::Unsolvable => Outcome::Unsolvable,
            Outcome::OverLimit => Outcome::OverLimit,
            Outcome::Stopped(stop) => Outcome::Stopped(stop),
        }
    }
}

impl<M> From<Result<Outcome<M>, Stop>> for Outcome<M> {
    fn from(result: Result<Outcome<M>, Stop>) -> Outcome<M> {
        result.unwrap_or_else(Outcome::Stopped)
    }
}

/// A search that gave up, and what it had proved by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped {}; a solution needs at least {at_least} moves", match why {
    Limit::Memory => "at the memory limit",
    Limit::Watcher => "by the caller",
})]
#[non_exhaustive]
pub struct Stop {
    /// No solution has fewer moves.
    pub at_least: u32,
    /// Which limit was reached.
    pub why: Limit,
}

/// A reason to give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Going on would exceed [`Budget::memory`].
    Memory,
    /// The function given to [`Budget::watch`] said to stop.
    Watcher,
}

/// What a running search tells its watcher.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// No solution has fewer moves.
    pub at_least: u32,
    /// The bytes that the search holds.
    pub memory: usize,
}

type Watcher<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// Limits on a search. The default is one thread, 4 GiB (1 GiB on 32-bit systems) and no other limit.
///
/// The library reads no clock, so a time limit is a watcher:
///
/// ```
/// use std::{ops::ControlFlow, time::Instant};
/// use ricochet_solver::{Budget, single::Board};
///
/// let began = Instant::now();
/// let in_time = |_| match began.elapsed().as_secs() {
///     0..5 => ControlFlow::Continue(()),
///     _ => ControlFlow::Break(()),
/// };
/// let budget = Budget::default().memory(64 << 20).watch(&in_time);
/// assert_eq!(Board::from_rows(["R.G"])?.solve(&budget).length(), Some(1));
/// # Ok::<(), ricochet_solver::BoardError>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Budget<'a> {
    pub(crate) max_moves: u32,
    pub(crate) memory: usize,
    pub(crate) threads: usize,
    watcher: Option<Watcher<'a>>,
    visits: Option<&'a AtomicU64>,
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Budget {
            max_moves: u32::MAX,
            memory: usize::try_from(4u64 << 30).unwrap_or(1 << 30),
            threads: 1,
            watcher: None,
            visits: None,
        }
    }
}

impl std::fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Budget")
            .field("max_moves", &self.max_moves)
            .field("memory", &self.memory)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

impl<'a> Budget<'a> {
    /// Looks for no solution longer than `moves`.
    pub fn max_moves(self, moves: u32) -> Self {
        Budget { max_moves: moves, ..self }
    }

    /// Stops before the search's own tables exceed `bytes`. Each thread may also keep about 1 MiB
    /// for boards of the judges' sizes.
    pub fn memory(self, bytes: usize) -> Self {
        Budget { memory: bytes, ..self }
    }

    /// Lets a hard search use `threads` threads. The result does not depend on their number.
    pub fn threads(self, threads: usize) -> Self {
        Budget { threads: threads.clamp(1, 256), ..self }
    }

    /// Calls `watcher` every few milliseconds of a long search, from any of its threads, and once
    /// more, with the bytes that were wanted, if the memory limit ends it.
    pub fn watch(self, watcher: Watcher<'a>) -> Self {
        Budget { watcher: Some(watcher), ..self }
    }

    /// Has a search add the positions that it visits to `visits`. For one robot, they are its runs of floor.
    pub fn count_into(self, visits: &'a AtomicU64) -> Self {
        Budget { visits: Some(visits), ..self }
    }

    /// For work that takes too little time and memory to be worth watching.
    #[inline]
    pub(crate) fn unwatched(&self) -> Budget<'a> {
        Budget { max_moves: self.max_moves, visits: self.visits, ..Budget::default() }
    }

    #[inline]
    pub(crate) fn count(&self, positions: usize) {
        if let Some(visits) = self.visits {
            visits.fetch_add(positions as u64, Relaxed);
        }
    }

    /// Stops before `bytes` or its own memory limit, whichever is less.
    #[doc(hidden)]
    pub fn memory_at_most(self, bytes: usize) -> Self {
        self.memory(self.memory.min(bytes))
    }

    /// Asks whether work that is about to hold `memory` bytes may go on.
    #[doc(hidden)]
    pub fn check(&self, at_least: u32, memory: usize) -> Result<(), Stop> {
        self.check_memory(at_least, memory)?;
        match self.watcher.map(|watch| watch(Progress { at_least, memory })) {
            Some(ControlFlow::Break(())) => Err(Stop { at_least, why: Limit::Watcher }),
            _ => Ok(()),
        }
    }

    /// [`Budget::check`] without the cost of calling the watcher.
    #[inline]
    pub(crate) fn check_memory(&self, at_least: u32, memory: usize) -> Result<(), Stop> {
        if memory <= self.memory {
            return Ok(());
        }
        // The search ends whatever the watcher says.
        let _ = self.watcher.map(|watch| watch(Progress { at_least, memory }));
        Err(Stop { at_least, why: Limit::Memory })
    }
}

/// Maps `items` with `work`, each on a thread of its own if `is_parallel`.
pub(crate) fn in_parallel<T: Send, U: Send>(
    is_parallel: bool,
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> U + Sync,
) -> Vec<U> {
    let mut items = items.into_iter();
    if !is_parallel {
        return items.map(work).collect();
    }
    std::thread::scope(|scope| {
        let own = items.next();
        let others: Vec<_> = items.map(|item| scope.spawn(|| work(item))).collect();
        let joined = others
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        own.map(&work).into_iter().chain(joined).collect()
    })
}
