//! Runs a program that may loop, flood, swell or fork, and leaves nothing of it behind.

mod child;
#[cfg(target_os = "linux")]
mod linux;
mod meter;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;
mod workplace;

pub(super) use child::{End, Process};
pub(super) use meter::Quota;
pub(crate) use meter::SHORTEST_TIME;
pub(super) use system::ending;
pub(crate) use workplace::Workplace;
