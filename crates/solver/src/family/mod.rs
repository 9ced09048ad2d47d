//! What a family of puzzles offers, so that playing, analysis, generation and pictures are written once.

pub(crate) mod design;
pub(crate) mod dice;
pub(crate) mod edit;
pub(crate) mod freedom;
pub(crate) mod graph;
pub(crate) mod ink;
pub(crate) mod lettered;
pub(crate) mod obstacles;
pub(crate) mod palette;
pub(crate) mod position;
pub(crate) mod reason;

use ricochet_messages::Message;

use self::design::Design;
use self::edit::Edit;
use self::graph::Game;
use self::position::{Illegal, Position, Slide};
use self::reason::Explanation;
use crate::fault::BoardError;
use crate::geometry::{Cell, Direction, Move, Size};
use crate::search::{Budget, Outcome, Stop};

/// The board of a family: its rules and its searches.
pub(crate) trait Family: Look + Editor + Clone {
    /// Its name in JSON, in links and on the command line.
    const NAME: &'static str;
    /// Whether a move says which piece slides, as `red:U` does.
    const MOVES_NAME_A_PIECE: bool = false;

    type Game<'a>: Game
    where
        Self: 'a;
    type Design: Design<Board = Self>;

    fn opening(&self) -> Position;

    /// The rules. Returns the slides of the pieces, and changes nothing if the move is illegal.
    fn step(&self, at: &mut Position, play: Move) -> Result<Vec<Slide>, Illegal>;

    /// The puzzle of winning from `at`.
    fn resumed(&self, at: &Position) -> Self;

    /// Whether the moves between two positions have changed more than where the pieces are.
    fn differs_in_ground(_one: &Position, _other: &Position) -> bool {
        false
    }

    /// Why `at` has lost, or has not won.
    fn defeat(&self, at: &Position) -> Message;

    fn search(&self, budget: &Budget<'_>) -> Outcome<Move>;

    /// Why a board that has no solution has none.
    fn explain(&self, budget: &Budget<'_>) -> Result<Explanation, Stop>;

    /// Its positions, and the moves between them.
    fn game(&self, budget: &Budget<'_>) -> Result<Self::Game<'_>, Stop>;

    /// A part of its game that holds every shortest route. `None` if it is known that there is none.
    fn shortest_game(&self, budget: &Budget<'_>) -> Result<Option<Self::Game<'_>>, Stop> {
        self.game(budget).map(Some)
    }

    /// If it has one piece, its game with the goals taken for ground.
    fn game_without_goal(&self, _: &Budget<'_>) -> Result<Option<Self::Game<'_>>, Stop> {
        Ok(None)
    }
}

/// What is seen of a board.
pub(crate) trait Look {
    fn size(&self) -> Size;

    /// The first cell on which play is won.
    fn goal(&self) -> Cell;

    fn piece(&self, piece: usize) -> Piece<'_>;

    fn ground(&self, cell: Cell) -> Ground;

    /// The goals and whatever else lies on its floor, as SVG elements, one to a line.
    fn features(&self) -> String;

    /// Walls between cells, each below or right of its cell.
    fn walls(&self) -> &[(Cell, Direction)] {
        &[]
    }

    /// The SVG attributes of its border, unless that is a wall.
    fn border(&self) -> Option<&'static str> {
        None
    }

    /// How it is played, in sentences for a worksheet.
    fn rules(&self) -> Vec<Message>;

    /// What the letters of its ground stand for, if that needs saying.
    fn key(&self) -> Vec<Message> {
        Vec::new()
    }

    /// Its text picture, if a letter for each cell cannot show it.
    fn picture(&self, _pieces: &[Cell], _: Paint<'_>, _: Trail<'_>) -> Option<String> {
        None
    }
}

/// Colours a text for the piece of some name.
pub(crate) type Paint<'a> = &'a dyn Fn(&str, &str) -> String;
/// The mark on a cell that a piece has crossed.
pub(crate) type Trail<'a> = &'a dyn Fn(Cell) -> Option<String>;

/// How boards are made and changed by hand.
pub(crate) trait Editor: Sized {
    /// A board with nothing on it but its pieces and its goal.
    fn blank(size: Size) -> Result<Self, BoardError>;

    fn edit(&self, edit: &Edit) -> Result<Self, BoardError>;

    /// Its rows, if it is written as rows.
    fn rows(&self) -> Option<Vec<String>>;

    /// The inverse of [`Editor::rows`].
    fn from_rows(rows: &[&str]) -> Result<Self, BoardError>;
}

#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    /// `robot`, or a colour.
    pub(crate) name: &'a str,
    pub(crate) letter: char,
    pub(crate) may_finish: bool,
}

/// What lies on a cell, under any piece.
#[derive(Clone, Copy)]
pub(crate) struct Ground {
    pub(crate) letter: char,
    pub(crate) is_blocked: bool,
    pub(crate) is_goal: bool,
}

impl Ground {
    /// Floor, or else one of the two `letters`.
    pub(crate) fn plain(is_blocked: bool, is_goal: bool, [blocked, goal]: [char; 2]) -> Ground {
        let letter = [(is_blocked, blocked), (is_goal, goal)].into_iter().find(|it| it.0);
        Ground { letter: letter.map_or('.', |it| it.1), is_blocked, is_goal }
    }
}
