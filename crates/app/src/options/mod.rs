//! What users can ask of a job.
//!
//! A group of options is one struct. clap fills it from flags, and [`Options`] from JSON or from
//! Python's keywords. Its help stands in the catalogue, under `help-`.

mod keywords;
mod reading;
mod rounds;
mod values;

use std::time::Duration;

pub use keywords::Options;
pub use reading::Reading;
use ricochet_messages::{OptionName, fault};
pub use rounds::Rounds;
pub use values::{BadValue, Bytes, Lengths, Measure, Parse, Parsed, Sizes, Threads, Unwrap};

use crate::fault::Fault;

/// What a search may use. Only a front end knows the defaults.
#[derive(clap::Args, serde::Deserialize, Clone, Default)]
#[serde(default)]
#[command(next_help_heading = "limits")]
pub struct Limits {
    #[arg(long, value_name = "N")]
    pub threads: Option<Parsed<Threads>>,
    #[arg(long, value_name = "SECONDS")]
    pub time_limit: Option<Parsed<Duration>>,
    #[arg(long, value_name = "SIZE")]
    pub memory_limit: Option<Parsed<Bytes>>,
}

/// An option's name, and whether it is set.
pub type Switch = (&'static str, bool);

/// The first of `options` that is set.
pub fn first_set(options: &[Switch]) -> Option<OptionName> {
    options.iter().find(|option| option.1).map(|option| OptionName(option.0))
}

/// Fails if `option` is set beside one of the `others`.
pub fn excludes(option: Switch, others: &[Switch]) -> Result<(), Fault> {
    let both = first_set(&[option]).zip(first_set(others));
    both.map_or(Ok(()), |(first, second)| Err(fault!(conflicting_options, first, second).into()))
}

/// Fails if `option` is set without the `other`.
pub fn needs(option: Switch, other: Switch) -> Result<(), Fault> {
    let (first, second) = (OptionName(option.0), OptionName(other.0));
    if option.1 && !other.1 {
        Err(fault!(option_needs_other, first, second).into())
    } else {
        Ok(())
    }
}
