//! `--threads`, `--time-limit` and `--memory-limit`.

use std::time::Duration;

use clap::Arg;
use ricochet_solver::{Limit, Stop};

use crate::interrupt;

const MOST_BY_DEFAULT: u64 = 8 << 30;
const WHEN_UNKNOWN: u64 = 2 << 30;

const TIME_HELP: &str = "The time for one puzzle, or for one run of generate or stress";
const MEMORY_HELP: &str = "The memory for all searches together, such as 512M or 2G";
pub(crate) const USUAL_MEMORY: &str = "half of what is free, at most 8G";

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// Use at most so many threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help = TIME_HELP)]
    pub(crate) time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    #[arg(help = format!("{MEMORY_HELP} [default: {USUAL_MEMORY}]"))]
    pub(crate) memory_limit: Option<usize>,
}

/// Writes a command's own defaults into the help of these flags.
pub(crate) fn defaults(time: &'static str, memory: &'static str) -> impl Fn(Arg) -> Arg {
    move |flag| match flag.get_id().as_str() {
        "time_limit" => flag.help(format!("{TIME_HELP} [default: {time}]")),
        "memory_limit" => flag.help(format!("{MEMORY_HELP} [default: {memory}]")),
        _ => flag,
    }
}

impl Limits {
    pub(crate) fn threads(&self) -> usize {
        self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, |cores| cores.get().min(256)),
            usize::from,
        )
    }

    /// The bytes that searches may hold. More than the system can give is never promised.
    pub(crate) fn memory(&self) -> usize {
        let bytes = match (self.memory_limit, free_memory()) {
            (Some(asked), free) => (asked as u64).min(free.map_or(u64::MAX, |free| free / 8 * 7)),
            (None, free) => free.map_or(WHEN_UNKNOWN, |free| (free / 2).min(MOST_BY_DEFAULT)),
        };
        usize::try_from(bytes).unwrap_or(1 << 30)
    }
}

/// What Linux says that this process can still have. Other systems have no such files.
fn free_memory() -> Option<u64> {
    let number_after = |path: &str, label: &str| {
        let text = std::fs::read_to_string(path).ok()?;
        text.split_once(label)?.1.split_whitespace().next()?.parse::<u64>().ok()
    };
    let group = std::fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let group = std::path::Path::new(
        group.lines().find_map(|line| line.strip_prefix("0::")).unwrap_or("/"),
    );
    let limits = [
        number_after("/proc/meminfo", "MemAvailable:").map(|kib| kib << 10),
        group
            .ancestors()
            .filter_map(|group| {
                number_after(&format!("/sys/fs/cgroup{}/memory.max", group.display()), "")
            })
            .min(),
        number_after("/sys/fs/cgroup/memory/memory.limit_in_bytes", ""),
        // Tables reserve more addresses than they fill.
        number_after("/proc/self/limits", "Max address space").map(|bytes| bytes / 3),
    ];
    limits.into_iter().flatten().min()
}

/// Which limit ended a search: `time`, `memory` or `interrupt`.
pub(crate) fn cause(stop: Stop) -> &'static str {
    match stop.why {
        Limit::Memory => "memory",
        _ if interrupt::is_raised() => "interrupt",
        _ => "time",
    }
}

/// `stopped at the time limit`.
pub(crate) fn describe(stop: Stop) -> String {
    match cause(stop) {
        "interrupt" => "stopped by Ctrl-C".into(),
        limit => format!("stopped at the {limit} limit"),
    }
}

pub(crate) fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .strip_suffix('s')
        .unwrap_or(text)
        .parse::<f64>()
        .ok()
        .filter(|seconds| *seconds >= 0.0);
    // A century is as good as for ever, and cannot overflow a clock.
    seconds
        .map(|seconds| Duration::from_secs_f64(seconds.min(3e9)))
        .ok_or("give a number of seconds, such as 10 or 0.5")
}

fn parse_bytes(text: &str) -> Result<usize, &'static str> {
    let upper = text.to_ascii_uppercase();
    let (number, unit) = upper.split_at(upper.find(char::is_alphabetic).unwrap_or(upper.len()));
    let shift = ["", "K", "M", "G", "T"]
        .iter()
        .position(|known| *known == unit.trim_end_matches(['I', 'B']));
    let bytes = shift
        .zip(number.trim().parse::<f64>().ok())
        .map(|(shift, number)| number * 1024f64.powi(shift as i32));
    bytes
        .filter(|&bytes| bytes >= 1024.0)
        .map(|bytes| bytes as usize)
        .ok_or("give a size of at least 1K, such as 512M or 2G")
}

#[test]
fn sizes_and_times() {
    assert_eq!(parse_bytes("512M"), Ok(512 << 20));
    assert_eq!(parse_bytes("1.5gib"), Ok(3 << 29));
    assert_eq!(parse_bytes("4096"), Ok(4096));
    assert!(["512", "M", "-1G", "1X", "", "nanM"].iter().all(|text| parse_bytes(text).is_err()));
    assert_eq!(parse_seconds("0.5"), Ok(Duration::from_millis(500)));
    assert!(["-1", "nan", "soon"].iter().all(|text| parse_seconds(text).is_err()));
}
