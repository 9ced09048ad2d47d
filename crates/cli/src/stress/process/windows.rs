//! Ends a program and its children where there are no process groups.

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
