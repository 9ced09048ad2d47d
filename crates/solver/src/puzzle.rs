//! Any of the families, for code that does not care which.

use ricochet_messages::{Argument, Message, ToArgument, message};

use crate::families::{Kind, Listed, Puzzle, ice, multi, single, with_board, with_family};
use crate::family::edit::Edit;
use crate::family::{Editor, Family, Ground, Look, Piece};
use crate::fault::BoardError;
use crate::geometry::{Cell, Move, Size};
use crate::grid::Plane;
use crate::search::{Budget, Outcome};

impl Kind {
    /// `single`, `marbles`, `multi` or `ice`.
    pub fn name(self) -> &'static str {
        with_family!(self, F => F::NAME)
    }

    /// The family with this [name](Kind::name).
    pub fn from_name(name: &str) -> Option<Kind> {
        Kind::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// Whether a move says which piece slides, as `red:U` does.
    pub fn moves_name_a_piece(self) -> bool {
        with_family!(self, F => F::MOVES_NAME_A_PIECE)
    }
}

/// Its name, by which a message can choose its words.
impl ToArgument for Kind {
    fn to_argument(&self) -> Argument {
        self.name().to_argument()
    }
}

/// A level that is only the one-robot puzzle becomes that, and so takes its tuned search.
impl From<ice::Board> for Puzzle {
    fn from(level: ice::Board) -> Puzzle {
        Puzzle::Ice(level).simplified()
    }
}

impl Puzzle {
    /// A board of `size` with nothing on it but its pieces and its goal.
    #[doc(hidden)]
    pub fn blank(kind: Kind, size: Size) -> Result<Puzzle, BoardError> {
        with_family!(kind, F => F::blank(size).map(F::into_puzzle))
    }

    /// The puzzle whose [rows](Puzzle::rows) are exactly these.
    #[doc(hidden)]
    pub fn from_rows(kind: Kind, rows: &[&str]) -> Result<Puzzle, BoardError> {
        with_family!(kind, F => <F as Editor>::from_rows(rows).map(F::into_puzzle))
    }

    /// The puzzle after a change by hand. It stays in its family, so that an editor keeps its tools.
    #[doc(hidden)]
    pub fn edit(&self, edit: &Edit) -> Result<Puzzle, BoardError> {
        if let &Edit::Tiles { tiles, diagonals } = edit {
            return multi::Board::physical(tiles, diagonals).map(Puzzle::Multi);
        }
        with_board!(self, board => board.edit(edit).map(Listed::into_puzzle))
    }

    /// The one-robot puzzle, if this is a level with only floor, walls and one goal.
    pub(crate) fn simplified(self) -> Puzzle {
        let Some(level) = self.as_ice().filter(|level| level.is_plain()) else { return self };
        let obstacles = Plane::from_fn(level.size(), |cell| level.tile(cell) == ice::Tile::Wall);
        Puzzle::Single(single::Board { obstacles, start: level.start(), goal: level.goal() })
    }

    /// It as a level, which can be written in any legend, if it is on ice or has one robot.
    pub fn to_level(&self) -> Option<ice::Board> {
        let Puzzle::Single(board) = self else { return self.as_ice().cloned() };
        let tile = |cell| match board.is_blocked(cell) {
            true => ice::Tile::Wall,
            false if cell == board.goal => ice::Tile::Goal,
            false => ice::Tile::Floor,
        };
        let tiles = board.size().cells().map(tile).collect();
        ice::Board::from_parts(board.size(), tiles, board.start, &ice::Legend::of_judge()).ok()
    }

    pub(crate) fn look(&self) -> &dyn Look {
        with_board!(self, board => board)
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        with_board!(self, board => Look::size(board))
    }

    /// The goal, the hole or the target. On ice, the first goal or exit in reading order.
    pub fn goal(&self) -> Cell {
        self.look().goal()
    }

    pub(crate) fn ground(&self, cell: Cell) -> Ground {
        self.look().ground(cell)
    }

    pub(crate) fn piece(&self, piece: usize) -> Piece<'_> {
        self.look().piece(piece)
    }

    /// Where the pieces start.
    pub(crate) fn start(&self) -> Vec<Cell> {
        with_board!(self, board => board.opening().pieces)
    }

    /// The rows of a one-robot or marble board, or those of an ice level in its legend.
    pub fn rows(&self) -> Option<Vec<String>> {
        with_board!(self, board => Editor::rows(board))
    }

    /// The board, if this is the board game.
    pub fn as_multi(&self) -> Option<&multi::Board> {
        if let Puzzle::Multi(board) = self { Some(board) } else { None }
    }

    /// The level, if this is on ice.
    pub fn as_ice(&self) -> Option<&ice::Board> {
        if let Puzzle::Ice(board) = self { Some(board) } else { None }
    }

    /// Finds a shortest solution.
    pub fn solve(&self, budget: &Budget<'_>) -> Outcome<Move> {
        with_board!(self, board => board.search(budget))
    }

    /// For one robot and on ice, finds a route of fewest cells, as [`ice::Board::shortest_way`] does.
    pub fn shortest_way(&self, budget: &Budget<'_>) -> Option<Outcome<Move>> {
        Some(self.to_level()?.shortest_way(budget).map(Move::from))
    }

    /// For one robot and on ice, the cells that the piece travels in `moves`.
    pub fn travel(&self, moves: &[Move]) -> Option<u64> {
        Some(self.to_level()?.travel(moves.iter().map(|play| play.direction)))
    }

    /// The name of a piece: `robot`, or a colour.
    ///
    /// # Panics
    /// If there is no such piece.
    pub fn piece_name(&self, piece: usize) -> &str {
        self.piece(piece).name
    }

    /// What people call a piece.
    #[doc(hidden)]
    pub fn piece_wording(&self, piece: usize) -> Message {
        message!(piece, kind = self.kind(), name = self.piece_name(piece))
    }

    /// A move as text: `U`, or `red:U` in the board game.
    pub fn spell(&self, play: Move) -> impl std::fmt::Display {
        std::fmt::from_fn(move |f| match self.kind().moves_name_a_piece() {
            true => write!(f, "{}:{}", self.piece_name(play.robot.into()), play.direction),
            false => std::fmt::Display::fmt(&play.direction, f),
        })
    }
}
