//! Runs a program that may loop, flood, swell or fork, and leaves nothing of it behind.
//!
//! Only one [`Process`] lives at a time: on Linux, every descendant of this process counts as its.

#[cfg(target_os = "linux")]
mod linux;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

pub(super) use system::describe;

use crate::interrupt;

/// The most bytes that are kept of each stream.
pub(super) const MOST_OUTPUT: usize = 1 << 20;
const POLL: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub(crate) time: Duration,
    pub(crate) memory: u64,
}

pub(super) enum End {
    /// The output that the caller waited for has come. The process may still run.
    Replied,
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

/// Bytes, and whether they come from standard error.
type Chunk = (Vec<u8>, bool);

pub(super) struct Process {
    child: Child,
    chunks: Receiver<Chunk>,
    is_ended: bool,
    pub(super) out: Vec<u8>,
    /// The end of standard error.
    pub(super) err: Vec<u8>,
}

impl Process {
    pub(super) fn spawn(mut command: Command, stdin: impl Into<Stdio>) -> io::Result<Process> {
        system::prepare(&mut command);
        let mut child =
            command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (sender, chunks) = sync_channel(16);
        forward(child.stdout.take().expect("it is piped"), false, sender.clone());
        forward(child.stderr.take().expect("it is piped"), true, sender);
        Ok(Process { child, chunks, is_ended: false, out: Vec::new(), err: Vec::new() })
    }

    /// Writes less than a pipe holds. If the process has ended, the next wait tells how.
    pub(super) fn send(&mut self, text: &str) {
        self.child.stdin.as_mut().map(|stdin| stdin.write_all(text.as_bytes()));
    }

    /// Waits until the process ends, exceeds `allowance`, or has printed what `is_reply` looks for.
    pub(super) fn wait(
        &mut self,
        allowance: Allowance,
        is_reply: impl Fn(&mut Vec<u8>) -> bool,
    ) -> anyhow::Result<End> {
        let mut meter = Meter::new();
        loop {
            anyhow::ensure!(!interrupt::is_raised(), "interrupted");
            match self.chunks.recv_timeout(POLL) {
                Ok(chunk) => self.keep(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => std::thread::sleep(POLL / 100),
            }
            if is_reply(&mut self.out) {
                return Ok(End::Replied);
            } else if self.out.len() > MOST_OUTPUT {
                return Ok(End::Flooded);
            } else if let Some(status) = self.child.try_wait()? {
                // A child that was left behind would hold the pipes open.
                self.end();
                let deadline = Instant::now() + Duration::from_secs(5);
                while let Some(left) = deadline.checked_duration_since(Instant::now())
                    && let Ok(chunk) = self.chunks.recv_timeout(left)
                {
                    self.keep(chunk);
                }
                return Ok(if is_reply(&mut self.out) {
                    End::Replied
                } else {
                    End::Exited(status)
                });
            } else if let Some(end) = meter.check(allowance) {
                return Ok(end);
            }
        }
    }

    fn keep(&mut self, (bytes, is_error): Chunk) {
        if is_error {
            self.err.extend(bytes);
            if self.err.len() > MOST_OUTPUT {
                self.err.drain(..MOST_OUTPUT / 2);
            }
        } else if self.out.len() <= MOST_OUTPUT {
            self.out.extend(bytes);
        }
    }

    fn end(&mut self) {
        if !std::mem::replace(&mut self.is_ended, true) {
            system::kill_group(self.child.id());
            // Either fails only if the process has already gone.
            let _ = (self.child.kill(), self.child.wait());
            #[cfg(target_os = "linux")]
            linux::kill_strays();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

fn forward(mut pipe: impl Read + Send + 'static, is_error: bool, sender: SyncSender<Chunk>) {
    std::thread::spawn(move || {
        let mut buffer = [0; 1 << 15];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send((buffer[..length].to_vec(), is_error)).is_ok()
        {}
    });
}

/// Charges a program for processor time and for sleep, but not for waiting its turn on a busy
/// machine. Where the system does not tell, it charges the time on the clock.
struct Meter {
    began: Instant,
    sampled: Instant,
    /// The processor time at the last sample, and when it last grew.
    last: Option<(Duration, Instant)>,
    charged: Duration,
}

impl Meter {
    fn new() -> Meter {
        let now = Instant::now();
        Meter { began: now, sampled: now, last: None, charged: Duration::ZERO }
    }

    fn check(&mut self, allowance: Allowance) -> Option<End> {
        if self.sampled.elapsed() < 2 * POLL {
            return None;
        }
        self.sampled = Instant::now();
        #[cfg(target_os = "linux")]
        let usage = linux::usage();
        #[cfg(not(target_os = "linux"))]
        let usage: Option<(Duration, u64)> = None;
        let (time, memory) = usage.unwrap_or((self.began.elapsed(), 0));
        let (before, since) = *self.last.get_or_insert((time, self.sampled));
        let still = self.sampled - since;
        if time != before || still > Duration::from_secs(1) {
            self.charged += if time == before { still } else { time.saturating_sub(before) };
            self.last = Some((time, self.sampled));
        }
        // A runtime's helper threads can use more processor time than has passed.
        let is_late = self.charged.min(self.began.elapsed()) > allowance.time
            || self.began.elapsed() > allowance.time.saturating_mul(10) + Duration::from_secs(10);
        if memory > allowance.memory {
            Some(End::OutOfMemory)
        } else {
            is_late.then_some(End::OutOfTime)
        }
    }
}
