//! Gives a program a deep stack, and a process group that can be ended whole.
#![allow(
    unsafe_code,
    reason = "the standard library has no resource limits, and cannot signal a group"
)]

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
