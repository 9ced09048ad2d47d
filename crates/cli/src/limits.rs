//! What a search may use on this machine.

use ricochet_app::options::{Limits, Unwrap};
use ricochet_messages::message;

use crate::output;
use crate::system::memory;

const MOST_BY_DEFAULT: u64 = 8 << 30;
const WHEN_UNKNOWN: u64 = 2 << 30;

pub(crate) fn threads(limits: &Limits) -> usize {
    let cores = || std::thread::available_parallelism().map_or(1, |cores| cores.get().min(256));
    limits.threads.value().map_or_else(cores, |threads| threads.0)
}

/// The bytes that searches may hold. More than the system can give is never promised.
pub(crate) fn memory(limits: &Limits) -> usize {
    let bytes = match (limits.memory_limit.value().map(|bytes| bytes.0), memory::free()) {
        (Some(asked), Some(free)) if asked > free / 8 * 7 => {
            let megabytes = (free / 8 * 7) >> 20;
            output::complain(&output::note(&message!(note_memory_lowered, megabytes)));
            megabytes << 20
        }
        (Some(asked), _) => asked,
        (None, free) => free.map_or(WHEN_UNKNOWN, |free| (free / 2).min(MOST_BY_DEFAULT)),
    };
    usize::try_from(bytes).unwrap_or(1 << 30)
}
