use crate::{Cell, Move, Rules, Step, find, letter, neighbour};

/// A one-robot board, as rows of `.DRG`.
pub struct Single<'a>(pub &'a [String]);

impl Rules for Single<'_> {
    type Position = Cell;

    fn start(&self) -> Step<Cell> {
        Step::At(find(self.0, 'R'))
    }

    fn step(&self, from: &Cell, (_, direction): Move) -> Step<Cell> {
        let mut at = *from;
        while !matches!(letter(self.0, neighbour(at, direction)), None | Some(b'D')) {
            at = neighbour(at, direction);
        }
        if letter(self.0, at) == Some(b'G') { Step::Won } else { Step::At(at) }
    }
}
