//! Ends a call of Python code that takes too long or swells, by raising an exception in its thread.
#![allow(unsafe_code, reason = "PyO3 has no safe way to raise an exception in another thread")]

use std::ffi::c_ulong;
use std::sync::Mutex;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;
use ricochet_app::stress::response::Response;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// A call that only waits is ended after so many times its limit.
const PATIENCE: u32 = 4;
const INTERVAL: Duration = Duration::from_millis(40);

// Not an `Exception`, so that `except Exception` lets it through.
pyo3::create_exception!(ricochet_solver, Halt, PyBaseException);

pub(crate) struct Watchdog {
    thread: c_ulong,
    /// The bytes by which the process may grow during one call.
    memory: u64,
    /// Locked only under the interpreter's lock, so that no exception is sent after its call.
    running: Mutex<Option<Running>>,
}

/// What this process has used.
#[derive(Clone, Copy, Default)]
struct Use {
    memory: u64,
    processor: Duration,
}

struct Running {
    began: Instant,
    time: Duration,
    /// The use at the first look. Most calls are over before that.
    baseline: Option<Use>,
    excess: Option<Response>,
}

impl Watchdog {
    /// One that watches calls on this thread.
    pub(crate) fn new(py: Python<'_>, memory: u64) -> PyResult<Watchdog> {
        let thread = py.import("threading")?.call_method0("get_ident")?.extract()?;
        Ok(Watchdog { thread, memory, running: Mutex::new(None) })
    }

    /// Keeps watch during `work`. The caller must have let go of the interpreter's lock.
    pub(crate) fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        std::thread::scope(|scope| {
            let (_working, done) = channel::<()>();
            scope.spawn(move || {
                while done.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    let used = own_use().unwrap_or_default();
                    Python::try_attach(|py| self.look(py, used));
                }
            });
            work()
        })
    }

    /// Runs `call`, and fails with the limit that it exceeded, if it did.
    pub(crate) fn watch<T>(
        &self,
        py: Python<'_>,
        time: Duration,
        call: impl FnOnce() -> T,
    ) -> Result<T, Response> {
        *self.running() =
            Some(Running { began: Instant::now(), time, baseline: None, excess: None });
        let result = call();
        let excess = self.running().take().and_then(|running| running.excess);
        // One that was sent just as the call returned is still waiting.
        self.send(py, None);
        excess.map_or(Ok(result), Err)
    }

    fn look(&self, py: Python<'_>, used: Use) {
        let mut running = self.running();
        let Some(call) = running.as_mut() else { return };
        let (baseline, elapsed) = (*call.baseline.get_or_insert(used), call.began.elapsed());
        // A busy machine adds to the clock, and other threads to the processor's time.
        let worked = elapsed.min(used.processor.saturating_sub(baseline.processor));
        if used.memory.saturating_sub(baseline.memory) > self.memory {
            call.excess.get_or_insert(Response::OutOfMemory(self.memory));
        } else if worked.max(elapsed / PATIENCE) > call.time {
            call.excess.get_or_insert(Response::OutOfTime(call.time));
        }
        // Again at every look, in case the last was caught.
        if call.excess.is_some() {
            self.send(py, Some(py.get_type::<Halt>().as_any()));
        }
    }

    /// Sets or clears the exception that the thread raises at its next instruction.
    fn send(&self, _attached: Python<'_>, class: Option<&Bound<'_, PyAny>>) {
        let class = class.map_or(std::ptr::null_mut(), Bound::as_ptr);
        // SAFETY: this thread holds the interpreter's lock, and `class` is null or a live class, to
        // which the call takes a reference of its own.
        unsafe { pyo3::ffi::PyThreadState_SetAsyncExc(self.thread as _, class) };
    }

    fn running(&self) -> std::sync::MutexGuard<'_, Option<Running>> {
        self.running.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }
}

fn own_use() -> Option<Use> {
    let (mut system, own) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, wanted);
    let own = system.process(own)?;
    Some(Use { memory: own.memory(), processor: Duration::from_millis(own.accumulated_cpu_time()) })
}
