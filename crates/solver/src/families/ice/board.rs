//! A checked level.

use std::sync::Arc;

use super::fixtures::{Fixtures, Portal};
use super::legend::{Legend, Meaning};
use super::rules::Surface;
use super::tile::{Edge, Tile, portal_letter};
use crate::fault::{BoardError, ErrorKind, Part};
use crate::geometry::{Cell, MAX_CELLS, Size};

/// A level: its tiles, its start and its edge, and the legend in which it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// In reading order.
    pub(crate) tiles: Arc<Vec<Tile>>,
    /// Each cell's [`Meaning::look`], or none if all are 0.
    looks: Arc<Vec<u8>>,
    fixtures: Option<Arc<Fixtures>>,
    start: Cell,
    /// The first tile that wins. Only a sketch, and a level that is to be explored, may have none.
    goal: Option<Cell>,
    edge: Edge,
    /// It has a symbol for every cell, but for a start on a tile that cannot show it.
    legend: Legend,
}

impl Board {
    /// A level of `size` with the `tile` of each cell, a wall for an edge, and the usual legend.
    ///
    /// # Errors
    /// No tile wins, the start is outside or on a tile where play cannot go on, there are more
    /// than [`MAX_CELLS`] cells, a door has no key, or there are portals other than two.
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
        mut looks: Vec<u8>,
        start: Cell,
        legend: &Legend,
    ) -> Result<Board, BoardError> {
        if !size.contains(start) {
            return Err(ErrorKind::OutsideBoard { part: Part::Start, cell: start, size }.at(start));
        }
        let under = tiles[size.index(start)];
        let fixtures = Fixtures::find(size, &tiles, &looks)?.map(Arc::new);
        let has_gems = fixtures.as_ref().is_some_and(|it| it.gems > 0);
        if !(under.shows_start()
            || under.direction().is_some()
            || under == Tile::Portal
            || (under.wins() && has_gems))
        {
            return Err(ErrorKind::NotOnFloor { part: Part::Start, cell: start }.at(start));
        }
        let goal = tiles.iter().position(|it| it.wins()).map(|at| size.cell(at));
        // Portals keep their looks among the fixtures.
        fixtures
            .iter()
            .flat_map(|it| &it.portals)
            .filter(|it| it.pair > 0)
            .for_each(|it| looks[size.index(it.at)] = 0);
        looks.truncate(looks.iter().rposition(|&look| look > 0).map_or(0, |last| last + 1));
        let (tiles, looks, legend) = (Arc::new(tiles), Arc::new(looks), legend.clone());
        Ok(Board { size, tiles, looks, fixtures, start, goal, edge: Edge::Wall, legend })
    }

    /// Whether it has only floor, walls, one goal and a wall for an edge.
    pub(crate) fn is_plain(&self) -> bool {
        let others = self.tiles.iter().filter(|it| !matches!(it, Tile::Floor | Tile::Wall));
        self.edge == Edge::Wall && others.take(2).eq([&Tile::Goal])
    }

    /// Whether it has this `edge`, and nothing but floor and `tiles`.
    pub(crate) fn has_only(&self, tiles: &[Tile], edge: Edge) -> bool {
        self.edge == edge && self.tiles.iter().all(|it| *it == Tile::Floor || tiles.contains(it))
    }

    /// Whether some tile wins. Only a level that is to be explored has none.
    pub fn has_goal(&self) -> bool {
        self.goal.is_some()
    }

    /// Whether a position is only the piece's cell, and a slide only goes from one cell to the next.
    pub(crate) fn is_fixed(&self) -> bool {
        self.fixtures.is_none() && self.edge != Edge::Wrap
    }

    pub(super) fn fixtures(&self) -> &Fixtures {
        self.fixtures.as_deref().unwrap_or(Fixtures::NONE)
    }

    pub(crate) fn portals(&self) -> &[Portal] {
        &self.fixtures().portals
    }

    /// The looks that pair its portals.
    pub(super) fn pairing(&self) -> Vec<u8> {
        let mut looks = vec![0; self.portals().last().map_or(0, |it| self.size.index(it.at) + 1)];
        self.portals().iter().for_each(|it| looks[self.size.index(it.at)] = it.pair);
        looks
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

    /// The level with other `tiles`, which keep its portals whole or not at all, and likewise its keys.
    pub(super) fn with_tiles(&self, tiles: Vec<Tile>) -> Board {
        let fixtures = Fixtures::find(self.size, &tiles, &self.pairing()).expect("they are sound");
        Board {
            tiles: tiles.into(),
            looks: Arc::default(),
            fixtures: fixtures.map(Arc::new),
            ..self.clone()
        }
    }

    /// The same level, begun on a cell to which play has led.
    pub(super) fn moved(self, start: Cell) -> Board {
        Board { start, ..self }.covered()
    }

    pub(crate) fn covered(self) -> Board {
        let at = self.size.index(self.start);
        let set = |tiles: &[Tile]| tiles.iter().fold(0, |set, &tile| set | tile.bit());
        let used = set(&self.tiles[..at]) | set(&self.tiles[at + 1..]);
        self.covering(used)
    }

    /// Gives its legend a symbol for the start, for its portals, and for each of the `used` set of tiles.
    pub(crate) fn covering(self, used: u32) -> Board {
        let used =
            Tile::ALL.into_iter().filter(|&tile| used & tile.bit() != 0 && tile != Tile::Portal);
        let portals = self.portals().iter().flat_map(|it| 0..=it.pair).map(Meaning::portal);
        let under = self.tile(self.start);
        let start = if under.shows_start() { Meaning::start(under) } else { Meaning::plain(under) };
        Board {
            legend: self
                .legend
                .covering([start].into_iter().chain(used.map(Meaning::plain)).chain(portals)),
            ..self
        }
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
        let own = Meaning {
            tile,
            is_start: cell == self.start && tile.shows_start(),
            look: look.copied().unwrap_or(0),
        };
        self.fixtures().portal(cell).map_or(own, |it| Meaning::portal(it.pair))
    }

    /// The letter of `cell` in a terminal and in a link.
    pub(crate) fn letter(&self, cell: Cell) -> char {
        self.fixtures()
            .portal(cell)
            .map_or_else(|| self.tile(cell).letter(), |it| portal_letter(it.pair))
    }
}
