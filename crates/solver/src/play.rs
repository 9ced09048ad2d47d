//! Plays any puzzle move by move.

use std::borrow::Cow;

use ricochet_messages::Message;

use crate::families::{Listed, Puzzle, with_board, with_family};
use crate::family::Family;
use crate::family::position::{End, Illegal, Position, Slide, State};
use crate::geometry::{Cell, Direction, Move};

/// A puzzle in the middle of play.
///
/// ```
/// use ricochet_solver::{Cell, Direction, Puzzle, State, single::Board};
///
/// let puzzle = Puzzle::Single(Board::from_rows(["R.G"])?);
/// let mut play = puzzle.play();
/// let slides = play.step(Direction::Right.into()).unwrap();
/// assert_eq!(slides[0].path, [Cell::new(0, 0), Cell::new(0, 2)]);
/// assert_eq!(play.state(), State::Won);
/// # Ok::<(), ricochet_solver::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Play<'a> {
    puzzle: Cow<'a, Puzzle>,
    at: Position,
}

impl Puzzle {
    /// Begins to play it.
    pub fn play(&self) -> Play<'_> {
        Play::new(Cow::Borrowed(self))
    }

    /// Begins a play that owns its puzzle, and so can be stored or returned.
    pub fn into_play(self) -> Play<'static> {
        Play::new(Cow::Owned(self))
    }
}

impl<'a> Play<'a> {
    fn new(puzzle: Cow<'a, Puzzle>) -> Play<'a> {
        Play { at: with_board!(&*puzzle, board => board.opening()), puzzle }
    }

    /// The puzzle, as it was before any move.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Every move that is allowed now and moves something, by robot and then in the order `UDLR`.
    pub fn legal_moves(&self) -> Vec<Move> {
        let changes = |&step: &Move| {
            let mut trial = Play { puzzle: Cow::Borrowed(self.puzzle()), at: self.at.clone() };
            trial.step(step).is_ok() && trial.at != self.at
        };
        (0..self.movers() as u8)
            .flat_map(|robot| Direction::ALL.map(|direction| Move { robot, direction }))
            .filter(changes)
            .collect()
    }

    /// How many pieces a move can name.
    fn movers(&self) -> usize {
        if self.puzzle.kind().moves_name_a_piece() { self.at.pieces.len() } else { 1 }
    }

    /// Where the pieces are: the robot; red and blue; or the robots in the board's order.
    pub fn pieces(&self) -> &[Cell] {
        &self.at.pieces
    }

    /// How the last move on ice ended. In other families, every move ends at rest.
    pub fn end(&self) -> End {
        self.at.end
    }

    /// Whether the pieces have won or lost where they are. A robot can leave its goal again.
    pub fn state(&self) -> State {
        self.at.state
    }

    /// Why the pieces have lost, or have not won.
    #[doc(hidden)]
    pub fn defeat(&self) -> Message {
        with_board!(self.puzzle(), board => board.defeat(&self.at))
    }

    /// Plays one move, and returns the slides of the pieces that it moved.
    ///
    /// # Errors
    /// The move is illegal, and changes nothing.
    pub fn step(&mut self, play: Move) -> Result<Vec<Slide>, Illegal> {
        if usize::from(play.robot) >= self.movers() {
            return Err(Illegal::NoSuchRobot);
        }
        let mut slides = with_board!(&*self.puzzle, board => board.step(&mut self.at, play))?;
        slides.retain(|slide| slide.path[0] != slide.path[1]);
        Ok(slides)
    }

    /// The slides by which a lone piece gets `from` one stop `to` another.
    pub(crate) fn way(&self, from: Cell, to: Cell) -> Option<Vec<Slide>> {
        Direction::ALL.into_iter().find_map(|direction| {
            let mut trial = Play { puzzle: Cow::Borrowed(self.puzzle()), at: self.at.clone() };
            trial.at.pieces[0] = from;
            let slides = trial.step(direction.into()).ok();
            slides.filter(|_| trial.end() == End::Rest && trial.pieces()[0] == to)
        })
    }

    /// Whether the moves between it and `other` have changed more than where the pieces are.
    pub(crate) fn differs_in_ground(&self, other: &Play<'_>) -> bool {
        with_family!(self.puzzle.kind(), F => F::differs_in_ground(&self.at, &other.at))
    }

    /// The puzzle with the ground as play has left it.
    pub(crate) fn board(&self) -> Cow<'_, Puzzle> {
        match self.differs_in_ground(&self.puzzle.play()) {
            true => Cow::Owned(
                with_board!(self.puzzle(), board => board.resumed(&self.at).into_puzzle()),
            ),
            false => Cow::Borrowed(self.puzzle()),
        }
    }

    /// The puzzle of winning from here, unless play is over.
    pub fn remainder(&self) -> Option<Puzzle> {
        let resumed = || with_board!(self.puzzle(), board => board.resumed(&self.at).into_puzzle());
        (self.state() == State::Playing).then(resumed)
    }

    /// The board game with the robots where they are now, for a new round.
    pub fn next_round(&self) -> Option<Puzzle> {
        Some(Puzzle::Multi(self.puzzle.as_multi()?.moved(self.pieces(), Default::default())))
    }
}
