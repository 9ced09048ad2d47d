//! `--format`.

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ricochet_messages::message;

use crate::output;

#[derive(ValueEnum, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Json,
    Answer,
    Table,
    Csv,
}

/// Takes `text`, `json` and any of a command's `own`.
pub(crate) fn formats(own: &[Format]) -> impl TypedValueParser<Value = Format> {
    let all = [Format::Text, Format::Json].iter().chain(own);
    PossibleValuesParser::new(all.filter_map(Format::to_possible_value))
        .try_map(|name| Format::from_str(&name, false))
}

/// Tells that `flag`, if it `is_unused`, does nothing beside the `other`.
pub(crate) fn note_unused(is_unused: bool, flag: &str, other: &str) {
    if is_unused {
        output::complain(&output::note(&message!(note_unused, flag, other)));
    }
}
