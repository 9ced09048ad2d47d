//! Finds, measures and ends every descendant of this process.
#![allow(unsafe_code, reason = "the standard library has no process accounting")]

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
