//! Runs a program that may loop, flood, swell or fork, and leaves nothing of it behind.
//!
//! Only one [`Process`] lives at a time: on Linux, every descendant of this process counts as its.
#![allow(unsafe_code, reason = "the standard library has no resource limits or process groups")]

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use crate::interrupt;

/// The most bytes that are kept of each stream.
pub(super) const MOST_OUTPUT: usize = 1 << 20;
const POLL: Duration = Duration::from_millis(20);

/// The error of work that Ctrl-C stopped.
#[derive(Debug)]
pub(crate) struct Interrupted;

impl std::fmt::Display for Interrupted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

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
            anyhow::ensure!(!interrupt::is_raised(), Interrupted);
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

pub(super) use system::describe;

#[cfg(unix)]
mod system {
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Command, ExitStatus};

    /// Judges allow far deeper recursion than a shell's usual 8 MB does.
    const STACK: libc::rlim_t = 256 << 20;

    pub(super) fn prepare(command: &mut Command) {
        #[cfg(target_os = "linux")]
        super::linux::adopt_orphans();
        let set_limits = || {
            for (resource, wanted) in [(libc::RLIMIT_STACK, STACK), (libc::RLIMIT_CORE, 0)] {
                let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
                // SAFETY: both calls get a pointer to a live `rlimit`.
                unsafe {
                    if libc::getrlimit(resource, &mut limit) == 0 {
                        limit.rlim_cur = wanted.min(limit.rlim_max);
                        libc::setrlimit(resource, &limit);
                    }
                }
            }
            Ok(())
        };
        // SAFETY: the closure makes only system calls; it takes no lock and allocates nothing.
        unsafe { command.process_group(0).pre_exec(set_limits) };
    }

    pub(super) fn kill_group(leader: u32) {
        // SAFETY: it takes no pointer, and the group is the one that `prepare` made.
        unsafe { libc::killpg(leader as libc::pid_t, libc::SIGKILL) };
    }

    pub(in super::super) fn describe(status: ExitStatus) -> String {
        match (status.code(), status.signal()) {
            (Some(code), _) => format!("exit code {code}"),
            (_, Some(libc::SIGSEGV)) => "segmentation fault (SIGSEGV)".into(),
            _ => status.to_string(),
        }
    }
}

#[cfg(not(unix))]
mod system {
    use std::process::{Command, ExitStatus, Stdio};

    pub(super) fn prepare(_: &mut Command) {}

    pub(super) fn kill_group(leader: u32) {
        let mut command = Command::new("taskkill");
        command.args(["/F", "/T", "/PID", &leader.to_string()]);
        // It fails if the process has already gone.
        let _ = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    }

    pub(in super::super) fn describe(status: ExitStatus) -> String {
        status.to_string()
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::time::Duration;

    struct Task {
        id: u64,
        parent: u64,
        /// Its own and its ended children's.
        ticks: u64,
        pages: u64,
    }

    /// Makes this process the parent of orphans, so that leaving the group hides no one.
    pub(super) fn adopt_orphans() {
        // SAFETY: this option takes a number and no pointer.
        unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
    }

    /// The processor time and the memory of all descendants.
    pub(super) fn usage() -> Option<(Duration, u64)> {
        let tasks = Some(descendants()).filter(|tasks| !tasks.is_empty())?;
        // SAFETY: it takes no pointer.
        let setting = |name| unsafe { libc::sysconf(name) }.max(1) as u64;
        let (ticks, pages) =
            tasks.iter().fold((0, 0), |sum, task| (sum.0 + task.ticks, sum.1 + task.pages));
        let time = Duration::from_millis(ticks * 1000 / setting(libc::_SC_CLK_TCK));
        Some((time, pages * setting(libc::_SC_PAGESIZE)))
    }

    pub(super) fn kill_strays() {
        for _ in 0..1000 {
            // SAFETY: a null pointer asks for no status.
            let reap = || unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) };
            if std::iter::repeat_with(reap).find(|&id| id <= 0) != Some(0) {
                return;
            }
            for task in descendants() {
                // SAFETY: it takes no pointer, and the process descends from this one.
                unsafe { libc::kill(task.id as libc::pid_t, libc::SIGKILL) };
            }
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    fn descendants() -> Vec<Task> {
        let read = |entry: std::fs::DirEntry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            let bytes = std::fs::read(entry.path().join("stat")).ok()?;
            let stat = String::from_utf8_lossy(&bytes);
            let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
            // The fields are numbered as in proc(5).
            let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
            let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
            Some(Task { id, parent: field(4)?, ticks, pages: field(24)? })
        };
        let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        let mut others: Vec<Task> = entries.filter_map(read).collect();
        let (mut found, mut parents) = (Vec::new(), vec![u64::from(std::process::id())]);
        while let Some(parent) = parents.pop() {
            for task in others.extract_if(.., |task| task.parent == parent) {
                parents.push(task.id);
                found.push(task);
            }
        }
        found
    }
}
