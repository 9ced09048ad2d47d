//! One running program. Only one lives at a time, since all of a workplace's processes count as its.

use super::rights::{self, Rights};
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use ricochet_app::stress::runner::MOST_OUTPUT;

use super::meter::{Excess, Meter, Quota};
use super::system::Group;
use super::workplace::Workplace;
use crate::system::interrupt;
use ricochet_messages::{Message, fault};

const POLL: Duration = Duration::from_millis(20);

pub(in crate::stress) enum End {
    /// The output that the caller waited for has come. The process may still run.
    Replied,
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

/// Bytes, and whether they come from standard error.
type Chunk = (Vec<u8>, bool);

pub(in crate::stress) struct Process<'a> {
    workplace: &'a Workplace,
    child: Child,
    group: Group,
    chunks: Receiver<Chunk>,
    is_ended: bool,
    pub(in crate::stress) out: Vec<u8>,
    /// The end of standard error.
    pub(in crate::stress) err: Vec<u8>,
    /// The time that it was charged in the last wait.
    pub(in crate::stress) spent: Duration,
}

impl<'a> Process<'a> {
    pub(in crate::stress) fn spawn(
        workplace: &'a Workplace,
        mut command: Command,
        stdin: impl Into<Stdio>,
        rights: Option<&Rights>,
    ) -> io::Result<Process<'a>> {
        if let Some(_rights) = rights {
            let own = Vec::from_iter(
                command
                    .get_envs()
                    .filter_map(|(name, value)| Some((name.to_owned(), value?.to_owned()))),
            );
            command.env_clear().envs(rights::variables()).envs(own);
            #[cfg(target_os = "linux")]
            super::confine::confine(&mut command, _rights)?;
        }
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(target_os = "linux")]
        super::linux::adopt_orphans();
        let (mut child, group) = Group::spawn(&mut command)?;
        workplace.keeper.watch(Some(child.id()));
        let (sender, chunks) = sync_channel(16);
        forward(child.stdout.take().expect("it is piped"), false, sender.clone());
        forward(child.stderr.take().expect("it is piped"), true, sender);
        let (out, err) = (Vec::new(), Vec::new());
        Ok(Process {
            workplace,
            child,
            group,
            chunks,
            is_ended: false,
            spent: Duration::ZERO,
            out,
            err,
        })
    }

    /// Writes less than a pipe holds. If the process has ended, the next wait tells how.
    pub(in crate::stress) fn send(&mut self, text: &str) {
        self.child.stdin.as_mut().map(|stdin| stdin.write_all(text.as_bytes()));
    }

    /// Waits until the process ends, exceeds `quota`, or has printed what `is_reply` looks for.
    pub(in crate::stress) fn wait(
        &mut self,
        quota: Quota,
        is_reply: impl Fn(&mut Vec<u8>) -> bool,
    ) -> Result<End, Message> {
        #[cfg(windows)]
        self.group.bound(quota.memory);
        let mut meter = Meter::new();
        loop {
            if interrupt::is_raised() {
                return Err(fault!(interrupted));
            }
            match self.chunks.recv_timeout(POLL) {
                Ok(chunk) => self.keep(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => std::thread::sleep(POLL / 100),
            }
            self.spent = meter.spent();
            if is_reply(&mut self.out) {
                return Ok(End::Replied);
            } else if self.out.len() > MOST_OUTPUT {
                return Ok(End::Flooded);
            } else if let Ok(Some(status)) = self.child.try_wait() {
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
            } else if let Some(excess) = meter.check(quota, || self.usage()) {
                return Ok(match excess {
                    Excess::Time => End::OutOfTime,
                    Excess::Memory => End::OutOfMemory,
                });
            }
        }
    }

    fn usage(&self) -> Option<(Duration, u64)> {
        #[cfg(windows)]
        return self.group.usage();
        #[cfg(unix)]
        self.workplace.usage()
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
            self.group.kill();
            // Either fails only if the process has already gone.
            let _ = (self.child.kill(), self.child.wait());
            self.workplace.kill_strays();
            self.workplace.keeper.watch(None);
        }
    }
}

impl Drop for Process<'_> {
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
