//! Keeps a program to its own files and off the network, with Landlock and seccomp.

use std::collections::BTreeMap;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetStatus, Scope, path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::rights::Rights;

const NEWEST: ABI = ABI::V6;

/// Whether this system can confine.
pub(crate) fn can_confine() -> bool {
    static CAN: LazyLock<bool> = LazyLock::new(|| {
        let rules = strictly().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create);
        rules.is_ok() && filter(false).is_ok()
    });
    *CAN
}

fn strictly() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

/// Refuses the system calls that reach outside, and that Landlock does not see.
fn filter(is_compiler: bool) -> Result<BpfProgram, seccompiler::BackendError> {
    use libc::*;
    /// Calls that are newer than `libc`'s lists, and have one number everywhere.
    const FCHMODAT2: i64 = 452;
    const XATTR_AT: [i64; 2] = [463, 466];
    let network = [SYS_socket, SYS_connect, SYS_bind, SYS_io_uring_setup];
    let others = [
        SYS_ptrace,
        SYS_process_vm_readv,
        SYS_process_vm_writev,
        SYS_setpriority,
        SYS_sched_setscheduler,
        SYS_sched_setattr,
    ];
    let shared = [
        SYS_shmget,
        SYS_shmat,
        SYS_shmctl,
        SYS_msgget,
        SYS_msgsnd,
        SYS_msgrcv,
        SYS_msgctl,
        SYS_semget,
        SYS_semctl,
        SYS_mq_open,
        SYS_keyctl,
        SYS_add_key,
        SYS_request_key,
    ];
    let kernel = [SYS_bpf, SYS_perf_event_open, SYS_unshare, SYS_truncate];
    let mut refused = [&network[..], &others, &shared, &kernel].concat();
    // A linker has to mark what it has written.
    if !is_compiler {
        refused.extend([
            SYS_fchmod,
            SYS_fchmodat,
            FCHMODAT2,
            SYS_fchown,
            SYS_fchownat,
            SYS_utimensat,
        ]);
        refused.extend(
            [
                SYS_setxattr,
                SYS_lsetxattr,
                SYS_fsetxattr,
                SYS_removexattr,
                SYS_lremovexattr,
                SYS_fremovexattr,
            ]
            .into_iter()
            .chain(XATTR_AT),
        );
        #[cfg(target_arch = "x86_64")]
        refused.extend([SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat]);
    }
    if strictly().scope(Scope::Signal).is_err() {
        refused.extend([
            SYS_kill,
            SYS_tkill,
            SYS_rt_sigqueueinfo,
            SYS_rt_tgsigqueueinfo,
            SYS_pidfd_send_signal,
        ]);
    }
    let when =
        |argument, test, value| {
            Ok::<_, seccompiler::BackendError>(vec![SeccompRule::new(vec![
                SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?,
            ])?])
        };
    let mut rules = BTreeMap::from_iter(refused.into_iter().map(|call| (call, Vec::new())));
    // The limits of another process, and a pair of sockets that could send to a third.
    rules.insert(SYS_prlimit64, when(0, SeccompCmpOp::Ne, 0)?);
    rules.insert(SYS_socketpair, when(1, SeccompCmpOp::MaskedEq(2), SOCK_DGRAM as u64)?);
    // The x32 interface has the same calls under other numbers.
    let x32 = rules.clone().into_iter().chain((512..548).map(|call| (call, Vec::new())));
    rules.extend(x32.map(|(call, rule)| (call | 1 << 30, rule)));
    let refusal = SeccompAction::Errno(EPERM as u32);
    SeccompFilter::new(rules, SeccompAction::Allow, refusal, std::env::consts::ARCH.try_into()?)?
        .try_into()
}

/// Has `command` start with no more than `rights`.
#[expect(unsafe_code, reason = "only `pre_exec` can confine a child and not its parent")]
pub(super) fn confine(command: &mut Command, rights: &Rights) -> io::Result<()> {
    static FILTERS: LazyLock<[Option<BpfProgram>; 2]> =
        LazyLock::new(|| [false, true].map(|it| filter(it).ok()));
    let filter =
        FILTERS[usize::from(rights.is_compiler)].as_ref().ok_or(io::ErrorKind::Unsupported)?;
    let writable = rights.write.iter().map(|path| &**path).chain([Path::new("/dev/null")]);
    let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
    let rules = Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))
        .and_then(|it| {
            it.handle_access(AccessNet::from_all(NEWEST))?.scope(Scope::from_all(NEWEST))?.create()
        })
        .and_then(|it| it.add_rules(path_beneath_rules(&rights.read, AccessFs::from_read(NEWEST))))
        .and_then(|it| {
            it.add_rules(path_beneath_rules(writable, AccessFs::from_all(NEWEST) & !devices))
        });
    let mut rules = Some(rules.map_err(io::Error::other)?);
    let restrict = move || {
        // Version 3 of the header, for this process, and then no capabilities in any of its sets.
        let (header, none) = ([0x2008_0522_u32, 0], [0u32; 6]);
        // SAFETY: both arrays have the layout and the length that this version reads.
        let is_plain =
            unsafe { libc::syscall(libc::SYS_capset, header.as_ptr(), none.as_ptr()) } == 0;
        let status = rules.take().and_then(|rules| rules.restrict_self().ok());
        let is_held = status.is_some_and(|it| it.ruleset != RulesetStatus::NotEnforced);
        match is_plain && is_held && seccompiler::apply_filter(filter).is_ok() {
            true => Ok(()),
            false => Err(io::Error::from_raw_os_error(libc::EPERM)),
        }
    };
    // SAFETY: the closure makes only system calls; it takes no lock and allocates nothing.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}
