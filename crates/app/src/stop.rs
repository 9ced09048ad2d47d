//! Why a search was stopped.

use ricochet_messages::{Message, OptionName, message};
use ricochet_solver::{Limit, Stop};

/// Whether the user has asked to stop. Only a front end can tell that from a time limit.
pub type IsInterrupted = fn() -> bool;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum StopReason {
    Time,
    Memory,
    Interrupt,
}

impl StopReason {
    pub fn of(stop: Stop, is_interrupted: IsInterrupted) -> StopReason {
        match stop.why {
            Limit::Memory => StopReason::Memory,
            Limit::Watcher if is_interrupted() => StopReason::Interrupt,
            Limit::Watcher => StopReason::Time,
        }
    }

    /// `stopped at the time limit`.
    pub fn message(self) -> Message {
        match self {
            StopReason::Time => message!(stopped_by_time),
            StopReason::Memory => message!(stopped_by_memory),
            StopReason::Interrupt => message!(interrupted),
        }
    }

    /// The message, with the option that would allow more.
    pub fn excuse(self) -> Message {
        let flag = match self {
            StopReason::Time => OptionName("time_limit"),
            StopReason::Memory => OptionName("memory_limit"),
            StopReason::Interrupt => return self.message(),
        };
        message!(stopped_with_remedy, stopped = self.message(), flag)
    }
}
