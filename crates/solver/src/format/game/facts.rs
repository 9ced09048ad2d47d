//! What the notations of the two competitions share.

use crate::format::entry::Entry;
use crate::format::error::ReadError;
use crate::format::options::Options;
use crate::format::source::Block;
use crate::geometry::{Cell, Direction};
use crate::multi::{MAX_SIDE, Setup};

/// A row or a column, counted from 1.
pub(super) fn coordinate(text: &str) -> Option<u32> {
    text.parse().ok().filter(|number| (1..=MAX_SIDE).contains(number))
}

pub(super) fn side(name: &str) -> Option<Direction> {
    let at = ["north", "south", "west", "east"].iter().position(|it| *it == name);
    at.map(|at| Direction::ALL[at])
}

/// Checks `setup`. A fault on a cell is shown at the last of `places` that put something there.
pub(super) fn entry(
    block: Block<'_>,
    options: &Options,
    setup: Setup,
    places: &[(Cell, &str)],
) -> Result<Entry, ReadError> {
    options.entry(setup, block.first_line()).map_err(|error| {
        let place = places.iter().rfind(|place| Some(place.0) == error.cell());
        block
            .error((place.map_or(block.text.trim_start(), |it| it.1), error.into()))
            .counting_from_one()
    })
}
