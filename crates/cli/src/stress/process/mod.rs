//! Runs a program that may loop, flood, swell or fork, and leaves nothing of it behind.

mod child;
#[cfg(target_os = "linux")]
mod confine;
#[cfg(target_os = "linux")]
mod linux;
mod meter;
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "nothing is confined"))]
mod rights;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;
mod workplace;

pub(super) use child::{End, Process};
#[cfg(target_os = "linux")]
pub(crate) use confine::can_confine;
pub(super) use meter::Quota;
pub(crate) use meter::SHORTEST_TIME;
pub(super) use rights::Rights;
pub(super) use system::ending;
pub(crate) use workplace::Workplace;

#[cfg(not(target_os = "linux"))]
pub(crate) fn can_confine() -> bool {
    false
}
