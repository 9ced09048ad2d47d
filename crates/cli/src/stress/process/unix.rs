//! Gives a program a deep stack, and a process group that is ended whole, whatever befalls this one.

use std::io::{self, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};

use nix::sys::resource::{Resource, getrlimit, rlim_t, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use ricochet_app::stress::response::Ending;

/// Judges allow far deeper recursion than a shell's usual 8 MB does.
const STACK: rlim_t = 256 << 20;

/// Remembers the last group that it was told of. When its input ends, it ends that group and
/// removes the folder. It goes into the background, so that it is no child of this process.
const KEEPER: &str = r#"exec 3<&0; group=
{
  while read -r line; do group=$line; done
  [ -z "$group" ] || kill -s KILL -- "-$group"
  command -p rm -rf -- "$1"
} <&3 &"#;

/// A shell that outlives this process, and cleans up if a signal gave that no chance to.
pub(super) struct Keeper {
    input: Option<ChildStdin>,
    /// It closes when the shell ends.
    output: Option<ChildStdout>,
}

impl Keeper {
    pub(super) fn new(folder: &Path) -> io::Result<Keeper> {
        let mut shell = Command::new("/bin/sh");
        // In a group of its own, it is out of reach of the terminal's keys.
        shell.args(["-c", KEEPER, "keeper"]).arg(folder).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = shell.spawn()?;
        let keeper = Keeper { input: child.stdin.take(), output: child.stdout.take() };
        child.wait().map(|_| keeper)
    }

    /// Tells it which group is running, if any is.
    pub(super) fn watch(&self, leader: Option<u32>) {
        let line = leader.map(|id| id.to_string()).unwrap_or_default() + "\n";
        // Without a keeper, the usual cleaning up still happens.
        let _ = self.input.as_ref().map(|mut stdin| stdin.write_all(line.as_bytes()));
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.input = None;
        let _ = self.output.as_mut().map(|output| io::copy(output, &mut io::sink()));
    }
}

/// A program and all that it starts, unless they leave.
pub(super) struct Group(Pid);

impl Group {
    pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
        prepare(command);
        let child = command.spawn()?;
        let leader = Pid::from_raw(child.id() as i32);
        Ok((child, Group(leader)))
    }

    pub(super) fn kill(&self) {
        // It fails if the group has already gone.
        let _ = killpg(self.0, Signal::SIGKILL);
    }
}

#[expect(unsafe_code, reason = "only `pre_exec` can set a child's limits")]
fn prepare(command: &mut Command) {
    let set_limits = || {
        for (resource, wanted) in [(Resource::RLIMIT_STACK, STACK), (Resource::RLIMIT_CORE, 0)] {
            // A system that refuses leaves the program its usual limit.
            let _ = getrlimit(resource)
                .and_then(|(_, most)| setrlimit(resource, wanted.min(most), most));
        }
        Ok(())
    };
    // SAFETY: the closure makes only system calls; it takes no lock and allocates nothing.
    unsafe { command.process_group(0).pre_exec(set_limits) };
}

pub(in crate::stress) fn ending(status: ExitStatus) -> Ending {
    match status.signal().map(|number| (number, Signal::try_from(number))) {
        Some((_, Ok(Signal::SIGSEGV))) => Ending::Segfault,
        Some((number, signal)) => Ending::Signal(number, signal.map_or("?", Signal::as_str)),
        None => Ending::ExitCode(status.code().unwrap_or_default()),
    }
}
