//! Flags that mean the same in several commands.

use std::ffi::OsString;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ricochet_solver::Problem;
use ricochet_solver::format::Reader;

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Format {
    /// For people
    #[default]
    Text,
    /// One object a line
    Json,
}

#[derive(clap::Args)]
pub(crate) struct Inputs {
    /// Files, `-` for standard input, or puzzles themselves [default: standard input]
    #[arg(value_name = "INPUT")]
    pub(crate) inputs: Vec<OsString>,
}

#[derive(clap::Args)]
pub(crate) struct Steps {
    /// Draw the board after each move
    #[arg(long = "steps", id = "steps")]
    pub(crate) is_set: bool,
}

/// The board game's options.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Board game")]
pub(crate) struct Rules {
    /// The finishing robot must have moved along both axes
    #[arg(long)]
    pub(crate) must_turn: bool,
    /// Count the diagonal barriers of tiles 12 to 15 in game IDs
    #[arg(long)]
    pub(crate) diagonals: bool,
    /// Aim at another target: "red circle", "vortex", "blue 3,4", "any 3,4" or "3,4"
    #[arg(long, value_name = "TARGET")]
    pub(crate) target: Option<String>,
}

impl Rules {
    pub(crate) fn reader(&self) -> Reader {
        let reader =
            self.target.iter().fold(Reader::default(), |reader, target| reader.target(target));
        let reader = if self.must_turn { reader.must_turn() } else { reader };
        if self.diagonals { reader.diagonals() } else { reader }
    }

    /// A flag that is set, if any is.
    pub(crate) fn any_flag(&self) -> Option<&'static str> {
        let flags = [
            (self.must_turn, "--must-turn"),
            (self.diagonals, "--diagonals"),
            (self.target.is_some(), "--target"),
        ];
        flags.into_iter().find(|flag| flag.0).map(|flag| flag.1)
    }
}

pub(crate) fn problem_parser() -> impl TypedValueParser<Value = &'static Problem> {
    PossibleValuesParser::new(Problem::ALL.iter().map(Problem::id))
        .try_map(|id| Problem::from_id(&id).ok_or("unknown problem"))
}
