//! Runs a search beside Python's other threads, until its limits or Ctrl-C.

use std::ops::ControlFlow;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use ricochet_solver::Budget;

/// The time between two looks for a signal, each of which may wait for the interpreter's lock.
const INTERVAL: Duration = Duration::from_millis(50);

/// The method itself cannot be passed, since it is tied to one lifetime.
fn check_signals(py: Python<'_>) -> PyResult<()> {
    py.check_signals()
}

#[derive(Clone, Copy)]
pub(crate) struct Search {
    pub(crate) time: Option<Duration>,
    pub(crate) threads: usize,
    pub(crate) memory: usize,
}

impl Search {
    pub(crate) const UNLIMITED: Search = Search { time: None, threads: 1, memory: usize::MAX };

    /// Fails with whatever a signal's handler raises.
    pub(crate) fn run<T: Send>(
        self,
        py: Python<'_>,
        work: impl FnOnce(&Budget<'_>) -> T + Send,
    ) -> PyResult<T> {
        py.check_signals()?;
        let (began, caller) = (Instant::now(), std::thread::current().id());
        let (looked, raised) = (Mutex::new(began), OnceLock::new());
        let watch = |_| {
            // Python runs handlers only on its main thread, which a search's own threads are not.
            if std::thread::current().id() == caller
                && let Ok(mut looked) = looked.lock()
                && looked.elapsed() > INTERVAL
            {
                if let Some(Err(error)) = Python::try_attach(check_signals) {
                    raised.get_or_init(|| error);
                }
                *looked = Instant::now();
            }
            match raised.get().is_some() || self.time.is_some_and(|time| began.elapsed() >= time) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        let budget = Budget::default().threads(self.threads).memory(self.memory).watch(&watch);
        let result = py.detach(|| work(&budget));
        raised.into_inner().map_or(Ok(result), Err)
    }
}
