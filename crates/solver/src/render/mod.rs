//! Draws a puzzle. One [`Scene`] feeds every format.
//!
//! ```
//! use ricochet_solver::{Budget, Puzzle, render::Scene, single::Board};
//!
//! let puzzle = Puzzle::Single(Board::from_rows(["R..D", "D.G."])?);
//! let outcome = puzzle.solve(&Budget::default());
//! let text = Scene::new(&puzzle).route(outcome.moves().unwrap()).text(80, false).unwrap();
//! assert!(text.contains("R ----> 1   D"));
//! # Ok::<(), ricochet_solver::BoardError>(())
//! ```

mod palette;
mod text;

use crate::analyze::Rest;
use crate::{Cell, Move, Play, Puzzle, Slide};

/// A puzzle with things drawn on it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Scene<'a> {
    puzzle: &'a Puzzle,
    /// Where the pieces are drawn.
    play: Play<'a>,
    arrows: Vec<Arrow>,
    labels: Vec<Label>,
}

/// One piece's slide in the move with this number.
#[derive(Clone, Debug)]
struct Arrow {
    number: usize,
    slide: Slide,
}

/// A mark on a cell: a number of moves, or a plain dot.
#[derive(Clone, Copy, Debug)]
struct Label {
    at: Cell,
    moves: Option<u32>,
    is_dead_end: bool,
}

impl<'a> Scene<'a> {
    /// The bare puzzle.
    pub fn new(puzzle: &'a Puzzle) -> Scene<'a> {
        Scene { puzzle, play: puzzle.play(), arrows: Vec::new(), labels: Vec::new() }
    }

    /// Adds numbered arrows for `moves`, up to the first illegal one. The pieces stay where they are.
    pub fn route(mut self, moves: &[Move]) -> Scene<'a> {
        let mut play = self.play.clone();
        for (number, slides) in (1..).zip(moves.iter().map_while(|&step| play.step(step).ok())) {
            self.arrows.extend(slides.into_iter().map(|slide| Arrow { number, slide }));
        }
        self
    }

    /// Plays one move: the pieces slide, and its arrows replace any others.
    pub fn step(&mut self, step: Move) {
        let number = self.arrows.last().map_or(1, |arrow| arrow.number + 1);
        self.arrows = self
            .play
            .step(step)
            .unwrap_or_default()
            .into_iter()
            .map(|slide| Arrow { number, slide })
            .collect();
    }

    /// Marks `cells` with dots.
    pub fn dots(mut self, cells: &[Cell]) -> Scene<'a> {
        self.labels.extend(cells.iter().map(|&at| Label { at, moves: None, is_dead_end: false }));
        self
    }

    /// Writes on each cell the moves needed to stop there, and marks the dead ends.
    pub fn distances(mut self, rests: &[Rest]) -> Scene<'a> {
        self.labels.extend(rests.iter().map(|rest| Label {
            at: rest.at,
            moves: Some(rest.moves),
            is_dead_end: rest.is_dead_end,
        }));
        self
    }

    /// Whether the pieces have moved from the start.
    fn has_moved(&self) -> bool {
        self.play.pieces() != self.puzzle.play().pieces()
    }
}
