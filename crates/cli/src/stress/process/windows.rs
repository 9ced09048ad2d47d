//! Puts a program in a job object, which is measured and ended whole, whatever befalls this process.
#![allow(unsafe_code, reason = "the standard library has no job objects")]

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{from_mut, from_ref, null, null_mut};
use std::time::Duration;

use ricochet_app::stress::response::Ending;
use windows_sys::Win32::Foundation::{
    HANDLE, NTSTATUS, RtlNtStatusToDosError, STATUS_ACCESS_VIOLATION, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
    PROCESS_VM_READ,
};

/// Runtimes commit memory that they never touch, so the hard limit lies this far above the measured one.
const HEADROOM: u64 = 2 << 30;
/// The most processes that a job may hold at once.
const MOST_PROCESSES: usize = 256;

// A `Child` does not lend out its first thread, which `ResumeThread` would need.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// Windows itself ends a job when this process dies, but nothing is left to remove the folder.
pub(super) struct Keeper;

impl Keeper {
    pub(super) fn new(_: &Path) -> io::Result<Keeper> {
        Ok(Keeper)
    }

    pub(super) fn watch(&self, _: Option<u32>) {}
}

/// A program and all that it starts.
pub(super) struct Group(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the list.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

impl Group {
    pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
        // SAFETY: both arguments are optional, and the result is null or a handle that is ours.
        let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null())) };
        let group = Group(job.try_into().map_err(|_| io::Error::last_os_error())?);
        group.limit(None)?;
        // It cannot start another before it is in the job, and Ctrl-C does not reach it.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        group.adopt(&child).inspect_err(|_| _ = child.kill())?;
        Ok((child, group))
    }

    fn adopt(&self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles stay open for as long as they are borrowed.
        unsafe {
            check(AssignProcessToJobObject(self.0.as_raw_handle(), child.as_raw_handle()))?;
            match NtResumeProcess(child.as_raw_handle()) {
                0.. => Ok(()),
                status => Err(io::Error::from_raw_os_error(RtlNtStatusToDosError(status) as i32)),
            }
        }
    }

    /// Has Windows refuse memory far beyond `bytes`, even between two samples.
    pub(super) fn bound(&self, bytes: u64) {
        // Without it, the samples still hold the program to its limit.
        let _ = self.limit(usize::try_from(bytes.saturating_add(HEADROOM)).ok());
    }

    fn limit(&self, memory: Option<usize>) -> io::Result<()> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.JobMemoryLimit = memory.unwrap_or(0);
        limits.BasicLimitInformation.ActiveProcessLimit = MOST_PROCESSES as u32;
        // A crash ends the program at once, where it would otherwise open a dialog.
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
            | memory.map_or(0, |_| JOB_OBJECT_LIMIT_JOB_MEMORY);
        let (job, class) = (self.0.as_raw_handle(), JobObjectExtendedLimitInformation);
        let size = size_of_val(&limits) as u32;
        // SAFETY: the structure is that of its class, and `size` is its size.
        check(unsafe { SetInformationJobObject(job, class, from_ref(&limits).cast(), size) })
    }

    /// Its processor time, that of ended processes included, and the memory that it holds.
    pub(super) fn usage(&self) -> Option<(Duration, u64)> {
        let totals = self.totals()?;
        let time =
            Duration::from_nanos(100 * (totals.TotalUserTime + totals.TotalKernelTime) as u64);
        let mut members = Members { assigned: 0, listed: 0, ids: [0; MOST_PROCESSES] };
        // SAFETY: `Members` has the layout of this class.
        unsafe { self.query(JobObjectBasicProcessIdList, &mut members) }.ok()?;
        let ids = members.ids.iter().take(members.listed as usize);
        Some((time, ids.filter_map(|&id| working_set(id as u32)).sum()))
    }

    /// Returns once all have gone, since their files cannot be removed before.
    pub(super) fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
        for _ in (0..1000).take_while(|_| self.totals().is_some_and(|it| it.ActiveProcesses > 0)) {
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    fn totals(&self) -> Option<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION> {
        let mut totals = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: the structure is that of its class.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut totals) }.ok()?;
        Some(totals)
    }

    /// # Safety
    /// `T` is the structure that `class` fills in.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) -> io::Result<()> {
        let (job, answer, size) = (self.0.as_raw_handle(), from_mut(answer), size_of::<T>() as u32);
        // SAFETY: the call writes at most `size` bytes, and the caller vouches for their meaning.
        check(unsafe { QueryInformationJobObject(job, class, answer.cast(), size, null_mut()) })
    }
}

fn working_set(id: u32) -> Option<u64> {
    let rights = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
    // SAFETY: the result is null, if the process has gone, or a handle that is ours.
    let process = unsafe { HandleOrNull::from_raw_handle(OpenProcess(rights, 0, id)) };
    let process = OwnedHandle::try_from(process).ok()?;
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and `size` is the size of `counters`.
    check(unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) }).ok()?;
    Some(counters.WorkingSetSize as u64)
}

fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

pub(in crate::stress) fn ending(status: ExitStatus) -> Ending {
    match status.code().unwrap_or_default() {
        STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW => Ending::Segfault,
        code => Ending::ExitCode(code),
    }
}
