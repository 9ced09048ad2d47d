//! A move as it is drawn.

use super::board::Board;
use super::mechanism::{Event, Mechanism};
use crate::family::position::{End, Slide, State};
use crate::geometry::{Cell, Direction};

/// The way that the piece went in one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path {
    /// Its start, each arrow that turned it, both ends of each jump, and its last cell on the board. A
    /// slide that never ends is followed until it repeats itself.
    pub corners: Vec<Cell>,
    /// How it ended.
    pub end: End,
}

/// Plays a move on `position`. Each stretch between two jumps is a slide, and so is a crate's way.
pub(super) fn slides(
    mechanism: &mut Mechanism<'_>,
    position: &mut [u32],
    direction: Direction,
) -> (Vec<Slide>, End, State) {
    let begin = |cell| Slide { piece: 0, path: vec![cell; 2], is_pushed: false };
    let (mut slides, mut heading) = (vec![begin(mechanism.piece(position))], None);
    let (end, state) = mechanism.slide(position, direction, |event| match event {
        Event::Slides { to, direction, .. } | Event::Falls { to, direction, is_jump: false } => {
            let path = &mut slides.last_mut().expect("it has begun").path;
            if heading.replace(direction).is_none_or(|before| before == direction) {
                path.pop();
            }
            path.push(to);
        }
        Event::Jumps { to, .. } | Event::Falls { to, .. } => {
            heading = None;
            slides.push(begin(to));
        }
        Event::Pushes { from, to } => {
            slides.push(Slide { piece: 0, path: vec![from, to], is_pushed: true })
        }
    });
    (slides, end, state)
}

impl Board {
    /// Where a piece on `from` goes, if nothing has changed yet.
    pub fn play(&self, from: Cell, direction: Direction) -> Path {
        let mut mechanism = Mechanism::new(self);
        let mut position = mechanism.opening(from);
        let (slides, end, _) = slides(&mut mechanism, &mut position, direction);
        Path {
            corners: slides.into_iter().filter(|it| !it.is_pushed).flat_map(|it| it.path).collect(),
            end,
        }
    }

    /// The cells that the piece travels in `moves`. A portal takes it no distance.
    pub fn travel(&self, moves: impl IntoIterator<Item = Direction>) -> u64 {
        let (mut mechanism, mut cells) = (Mechanism::new(self), 0);
        let mut position = mechanism.opening(self.start());
        for direction in moves {
            mechanism.slide(&mut position, direction, |event| cells += event.cells());
        }
        cells
    }
}
