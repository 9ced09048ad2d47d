//! A puzzle and what is drawn on it.

use crate::analyze::Rest;
use crate::families::Puzzle;
use crate::family::position::Slide;
use crate::fault::ErrorKind;
use crate::geometry::{Cell, Move};
use crate::play::Play;
use ricochet_messages::Language;

/// A puzzle with things drawn on it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Scene<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) language: Language,
    /// Where the pieces are drawn.
    pub(super) play: Play<'a>,
    /// The moves that brought them there.
    pub(super) played: usize,
    /// The moves that the arrows of a route show.
    pub(super) route: Vec<Move>,
    pub(super) arrows: Vec<Arrow>,
    pub(super) labels: Vec<Label>,
    pub(super) name: Option<String>,
    pub(super) has_coordinates: bool,
}

/// A scene that holds more than its picture can. The message gives the limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message(Language::English))]
pub struct TooLarge(pub(super) ErrorKind);

impl TooLarge {
    /// The fault and its values, which can be worded in any language.
    pub fn kind(&self) -> &ErrorKind {
        &self.0
    }
}

/// One piece's slide in the move with this number.
#[derive(Clone, Debug)]
pub(super) struct Arrow {
    pub(super) number: usize,
    pub(super) slide: Slide,
    /// Where the piece is after the whole move, which a jump may have taken further.
    pub(super) rest: Cell,
}

/// Plays `step`, which has this `number`.
fn arrows(play: &mut Play<'_>, step: Move, number: usize) -> Option<Vec<Arrow>> {
    let slides = play.step(step).ok()?.into_iter();
    Some(slides.map(|slide| Arrow { number, rest: play.pieces()[slide.piece], slide }).collect())
}

/// A mark on a cell: a number of moves, or a plain dot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Label {
    pub(super) at: Cell,
    pub(super) moves: Option<u32>,
    pub(super) is_dead_end: bool,
}

impl<'a> Scene<'a> {
    /// The bare puzzle.
    pub fn new(puzzle: &'a Puzzle) -> Scene<'a> {
        let (language, arrows, labels, name, has_coordinates) = Default::default();
        Scene {
            puzzle,
            language,
            play: puzzle.play(),
            played: 0,
            route: Vec::new(),
            arrows,
            labels,
            name,
            has_coordinates,
        }
    }

    /// Writes its captions in `language`.
    pub fn language(self, language: Language) -> Scene<'a> {
        Scene { language, ..self }
    }

    /// Writes `name` above the board in a picture. SVG takes any text; PNG and GIF take Western letters and Hangul.
    pub fn name(self, name: &str) -> Scene<'a> {
        Scene { name: Some(name.into()), ..self }
    }

    /// Numbers the rows and columns from 0 in a picture, as they always are in text.
    pub fn coordinates(self) -> Scene<'a> {
        Scene { has_coordinates: true, ..self }
    }

    /// Adds numbered arrows for `moves`, up to the first illegal one. The pieces stay where they are.
    pub fn route(mut self, moves: &[Move]) -> Scene<'a> {
        let mut play = self.play.clone();
        for (number, &step) in (self.played + 1..).zip(moves) {
            let Some(arrows) = arrows(&mut play, step, number) else { break };
            self.arrows.extend(arrows);
            self.route.push(step);
        }
        self
    }

    /// Puts the pieces where `moves` leave them, up to the first illegal one. Adds no arrows.
    pub fn after(mut self, moves: &[Move]) -> Scene<'a> {
        self.played += moves.iter().map_while(|&step| self.play.step(step).ok()).count();
        self
    }

    /// Plays one move: the pieces slide, and its arrows replace any others.
    pub fn step(&mut self, step: Move) {
        self.played += 1;
        self.arrows = arrows(&mut self.play, step, self.played).unwrap_or_default();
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

    /// Shows a breadth-first search that has looked `moves` deep: the distances known by then, and
    /// the slides that found the last of them. It cannot know the dead ends yet.
    pub fn layer(mut self, rests: &[Rest], moves: u32) -> Scene<'a> {
        for rest in rests.iter().filter(|rest| rest.moves <= moves) {
            self.labels.push(Label { at: rest.at, moves: Some(rest.moves), is_dead_end: false });
            if rest.moves == moves
                && rest.from != rest.at
                && let Some(slides) = self.play.way(rest.from, rest.at)
            {
                self.arrows.extend(slides.into_iter().map(|slide| Arrow {
                    number: moves as usize,
                    slide,
                    rest: rest.at,
                }));
            }
        }
        self
    }

    /// Whether the pieces have moved from the start.
    pub(super) fn has_moved(&self) -> bool {
        self.play.pieces() != self.puzzle.start()
            || self.play.differs_in_ground(&self.puzzle.play())
    }
}
