//! A checked level.

use std::sync::Arc;

use super::legend::{Legend, Meaning};
use super::rules::{Path, Surface};
use super::tile::{Edge, Tile};
use crate::fault::{BoardError, ErrorKind, Part};
use crate::geometry::{Cell, Direction, MAX_CELLS, Size};

/// A level: its tiles, its start and its edge, and the legend in which it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// In reading order.
    pub(crate) tiles: Arc<Vec<Tile>>,
    /// Each cell's [`Meaning::look`], or none if all are 0.
    looks: Arc<Vec<u8>>,
    start: Cell,
    /// The first tile that wins. Only a sketch, and a level that is to be explored, may have none.
    goal: Option<Cell>,
    edge: Edge,
    /// It has a symbol for every cell, but for a start on an arrow.
    legend: Legend,
}

impl Board {
    /// A level of `size` with the `tile` of each cell, a wall for an edge, and the usual legend.
    ///
    /// # Errors
    /// No tile wins, the start is outside or on a tile where play cannot go on, or there are more
    /// than [`MAX_CELLS`] cells.
    pub fn new(size: Size, tile: impl Fn(Cell) -> Tile, start: Cell) -> Result<Board, BoardError> {
        if size.area() > MAX_CELLS {
            return Err(ErrorKind::TooManyCells.into());
        }
        let tiles = size.cells().map(tile).collect();
        Board::from_parts(size, tiles, start, &Legend::default())?.winnable()
    }

    /// Itself, unless no tile wins.
    pub(crate) fn winnable(self) -> Result<Board, BoardError> {
        self.goal.map(|_| self).ok_or(ErrorKind::NoGoal.into())
    }

    pub(crate) fn from_parts(
        size: Size,
        tiles: Vec<Tile>,
        start: Cell,
        legend: &Legend,
    ) -> Result<Board, BoardError> {
        Board::uncovered(size, tiles, Vec::new(), start, legend).map(Board::covered)
    }

    /// A board whose legend may yet lack some of its tiles.
    pub(crate) fn uncovered(
        size: Size,
        tiles: Vec<Tile>,
        looks: Vec<u8>,
        start: Cell,
        legend: &Legend,
    ) -> Result<Board, BoardError> {
        if !size.contains(start) {
            return Err(ErrorKind::OutsideBoard { part: Part::Start, cell: start, size }.at(start));
        }
        let under = tiles[size.index(start)];
        if under.wins() || matches!(under, Tile::Wall | Tile::Pit) {
            return Err(ErrorKind::NotOnFloor { part: Part::Start, cell: start }.at(start));
        }
        let goal = tiles.iter().position(|it| it.wins()).map(|at| size.cell(at));
        let (tiles, looks, legend) = (Arc::new(tiles), Arc::new(looks), legend.clone());
        Ok(Board { size, tiles, looks, start, goal, edge: Edge::Wall, legend })
    }

    /// Whether it has only floor, walls, one goal and a wall for an edge.
    pub(crate) fn is_plain(&self) -> bool {
        let others = self.tiles.iter().filter(|it| !matches!(it, Tile::Floor | Tile::Wall));
        self.edge == Edge::Wall && others.take(2).eq([&Tile::Goal])
    }

    #[inline(always)]
    pub(super) fn surface(&self) -> Surface<'_> {
        Surface { size: self.size, tiles: &self.tiles, edge: self.edge }
    }

    /// The same level within another edge.
    #[must_use]
    pub fn with_edge(self, edge: Edge) -> Board {
        Board { edge, ..self }
    }

    /// The same level, written in `legend`. Roles that it lacks are added to it.
    #[must_use]
    pub fn with_legend(self, legend: &Legend) -> Board {
        if *legend == self.legend {
            return self;
        }
        Board { legend: legend.clone(), looks: Arc::default(), ..self }.covered()
    }

    /// The same level in the legend of `sketch`, with its looks wherever that has the same tile.
    pub(crate) fn dressed_as(self, sketch: &Board) -> Board {
        let look = |cell| {
            Some(sketch.meaning(cell)).filter(|it| {
                it.tile == self.tile(cell) && it.look != Meaning::FREE.look && cell != self.start
            })
        };
        let looks =
            Arc::new(self.size.cells().map(|cell| look(cell).map_or(0, |it| it.look)).collect());
        Board { looks, legend: sketch.legend.only(|_| true), ..self }.covered()
    }

    /// The same level, begun on a cell where the piece can rest without winning.
    pub(crate) fn moved(&self, start: Cell) -> Board {
        Board { start, looks: Arc::default(), ..self.clone() }.covered()
    }

    fn covered(self) -> Board {
        let at = self.size.index(self.start);
        let set = |tiles: &[Tile]| tiles.iter().fold(0u16, |set, &tile| set | tile.bit());
        let mut used = set(&self.tiles[..at]) | set(&self.tiles[at + 1..]);
        used |= self.tiles[at].direction().map_or(0, |_| set(&self.tiles[at..=at]));
        self.covering(used)
    }

    /// Gives its legend a symbol for the start, and for each of the `used` set of tiles.
    pub(crate) fn covering(self, used: u16) -> Board {
        let at = self.size.index(self.start);
        let used = Tile::ALL.into_iter().filter(|tile| used & tile.bit() != 0);
        let meanings = [Meaning::start(self.tiles[at])].into_iter().chain(used.map(Meaning::plain));
        Board { legend: self.legend.covering(meanings), ..self }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where the piece starts.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The first goal or exit in reading order. Any other wins too. A level without one gives its start.
    pub fn goal(&self) -> Cell {
        self.goal.unwrap_or(self.start)
    }

    /// What lies around it.
    pub fn edge(&self) -> Edge {
        self.edge
    }

    /// The legend in which it is written.
    pub fn legend(&self) -> &Legend {
        &self.legend
    }

    /// The tile on `cell`. Off the board it is that of the edge.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.surface().tile(cell)
    }

    /// What is written on `cell`.
    pub(crate) fn meaning(&self, cell: Cell) -> Meaning {
        let (tile, look) = (self.tile(cell), self.looks.get(self.size.index(cell)));
        let is_start = cell == self.start && tile.direction().is_none();
        Meaning { tile, is_start, look: look.copied().unwrap_or(0) }
    }

    /// Where a piece on `from` goes.
    pub fn play(&self, from: Cell, direction: Direction) -> Path {
        self.surface().play(from, direction)
    }
}
