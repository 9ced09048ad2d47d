//! What a sketch leaves to the generator.

use super::dice::Dice;
use crate::geometry::Cell;

/// Both lists are in reading order.
#[derive(Debug)]
pub(crate) struct Freedom {
    /// The cells whose ground may change.
    pub(crate) cells: Vec<Cell>,
    /// The cells between which pieces and goals may move. One that is elsewhere stays there.
    pub(crate) places: Vec<Cell>,
}

impl Freedom {
    pub(crate) fn pick(&self, dice: &mut Dice) -> Cell {
        self.places.get(dice.index(self.places.len())).copied().unwrap_or_default()
    }
}

/// The nearest levels to what was asked, from trying every one.
pub(crate) struct Survey<B> {
    /// With their lengths, the nearest first.
    pub(crate) found: Vec<(B, u32)>,
    /// False if the budget ended it.
    pub(crate) is_complete: bool,
}
