//! Finds, measures and ends the descendants of this process that `stress` started.

use std::collections::HashSet;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{Id, WaitPidFlag, waitid, waitpid};
use nix::unistd::{Pid, SysconfVar, getpgrp, getpid, sysconf};

struct Task {
    id: Pid,
    parent: Pid,
    group: Pid,
    /// Its own and its ended children's.
    ticks: u64,
    pages: u64,
}

pub(super) struct Descendants {
    /// A shell can hand this process children of its own, such as the `tee` of `> >(tee log)`.
    /// They and their offspring are in these groups, and a tested program starts in a new one.
    foreign_groups: HashSet<Pid>,
}

/// As the parent of orphans, this process also finds whatever leaves its group. A kernel without this
/// setting only hides those. It is for one that runs programs, since no other buries the orphans.
pub(super) fn adopt_orphans() {
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

impl Descendants {
    pub(super) fn from_now() -> Descendants {
        let earlier = Descendants { foreign_groups: HashSet::new() }.find();
        Descendants {
            foreign_groups: earlier.iter().map(|task| task.group).chain([getpgrp()]).collect(),
        }
    }

    /// Their processor time and memory.
    pub(super) fn usage(&self) -> Option<(Duration, u64)> {
        let tasks = Some(self.find()).filter(|tasks| !tasks.is_empty())?;
        let setting = |name| sysconf(name).ok().flatten().map(|value| value.max(1) as u64);
        let (ticks, pages) =
            tasks.iter().fold((0, 0), |sum, task| (sum.0 + task.ticks, sum.1 + task.pages));
        let time = Duration::from_millis(ticks * 1000 / setting(SysconfVar::CLK_TCK)?);
        Some((time, pages * setting(SysconfVar::PAGE_SIZE)?))
    }

    pub(super) fn kill(&self) {
        // This fails if there are no children, which spares most boards a look at every process.
        if waitid(Id::All, WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT)
            .is_err()
        {
            return;
        }
        let rounds = std::iter::repeat_with(|| self.find()).take_while(|tasks| !tasks.is_empty());
        for tasks in rounds.take(1000) {
            // Either call fails only if the process has gone, or is not yet this one's child.
            tasks.iter().for_each(|task| _ = kill(task.id, Signal::SIGKILL));
            std::thread::sleep(Duration::from_millis(2));
            tasks.iter().for_each(|task| _ = waitpid(task.id, Some(WaitPidFlag::WNOHANG)));
        }
    }

    fn find(&self) -> Vec<Task> {
        let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        let mut others: Vec<Task> = entries.filter_map(|entry| read(&entry)).collect();
        others.retain(|task| !self.foreign_groups.contains(&task.group));
        let (mut found, mut parents) = (Vec::new(), vec![getpid()]);
        while let Some(parent) = parents.pop() {
            for task in others.extract_if(.., |task| task.parent == parent) {
                parents.push(task.id);
                found.push(task);
            }
        }
        found
    }
}

fn read(entry: &std::fs::DirEntry) -> Option<Task> {
    let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?);
    let bytes = std::fs::read(entry.path().join("stat")).ok()?;
    let stat = String::from_utf8_lossy(&bytes);
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    // The fields are numbered as in proc(5).
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let pid = |number| field(number).map(|id| Pid::from_raw(id as i32));
    let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
    Some(Task { id, parent: pid(4)?, group: pid(5)?, ticks, pages: field(24)? })
}
