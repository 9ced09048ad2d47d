//! Threads that work in step.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// How often a thread looks for the others before it sleeps. Most waits are shorter than waking takes.
/// It yields between looks, since there may be more threads than cores.
const LOOKS: usize = 1 << 10;

/// A barrier at which each thread hands in a report, and all get the reports' sum.
pub(super) struct Team<T> {
    size: usize,
    meeting: Mutex<Meeting<T>>,
    /// The meetings that have ended. It changes only under the lock.
    held: AtomicUsize,
    ended: Condvar,
}

struct Meeting<T> {
    arrived: usize,
    sum: Option<T>,
    last_sum: Option<T>,
    is_disbanded: bool,
}

/// A thread's place in a team. Once one is dropped, as in a panic, nobody waits for it.
pub(super) struct Member<'a, T>(&'a Team<T>);

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T: Copy + std::ops::Add<Output = T>> Team<T> {
    pub(super) fn new(size: usize) -> Team<T> {
        let meeting = Meeting { arrived: 0, sum: None, last_sum: None, is_disbanded: false };
        Team {
            size,
            meeting: Mutex::new(meeting),
            held: AtomicUsize::new(0),
            ended: Condvar::new(),
        }
    }

    pub(super) fn join(&self) -> Member<'_, T> {
        Member(self)
    }
}

impl<T: Copy + std::ops::Add<Output = T>> Member<'_, T> {
    /// Waits for all the others. `None` if one has left.
    pub(super) fn meet(&self, report: T) -> Option<T> {
        let team = self.0;
        if team.size == 1 {
            return Some(report);
        }
        let mut meeting = lock(&team.meeting);
        meeting.sum = Some(meeting.sum.map_or(report, |sum| sum + report));
        meeting.arrived += 1;
        if meeting.arrived == team.size {
            (meeting.arrived, meeting.last_sum) = (0, meeting.sum.take());
            team.held.fetch_add(1, Relaxed);
            let sum = meeting.last_sum;
            drop(meeting);
            team.ended.notify_all();
            return sum;
        }
        let number = team.held.load(Relaxed);
        drop(meeting);
        let is_open = || team.held.load(Relaxed) == number;
        (0..LOOKS).take_while(|_| is_open()).for_each(|_| std::thread::yield_now());
        let meeting = team
            .ended
            .wait_while(lock(&team.meeting), |meeting| is_open() && !meeting.is_disbanded)
            .unwrap_or_else(PoisonError::into_inner);
        meeting.last_sum.filter(|_| !is_open())
    }
}

impl<T> Drop for Member<'_, T> {
    fn drop(&mut self) {
        if self.0.size > 1 {
            lock(&self.0.meeting).is_disbanded = true;
            self.0.ended.notify_all();
        }
    }
}
