//! Gathers cells, row by row, into a board.

use crate::fault::{BoardError, ErrorKind, Part};
use crate::format::settings::Settings;
use crate::geometry::{Cell, Direction, MAX_CELLS, Size};
use crate::ice::board::Board;
use crate::ice::legend::{Legend, Meaning, Symbol};
use crate::ice::tile::Tile;

/// Tiled's marks for a tile that is flipped left to right, top to bottom, and over its diagonal.
/// The bit below these is for hexagons.
const FLIPS: [u32; 3] = [1 << 31, 1 << 30, 1 << 29];
pub(in crate::format) const TILE_NUMBER: u32 = (1 << 28) - 1;

pub(in crate::format) struct Grid<'a> {
    legend: &'a Legend,
    tiles: Vec<Tile>,
    /// They end after the last that is not 0.
    looks: Vec<u8>,
    /// The set of the tiles, but for one under a start.
    used: u32,
    start: Option<usize>,
    rows: u32,
    width: Option<usize>,
}

/// What `symbol` stands for. A number may carry Tiled's flips, which turn an arrow.
pub(in crate::format) fn look_up(legend: &Legend, symbol: Symbol) -> Result<Meaning, ErrorKind> {
    let unknown = |symbol: Symbol| match symbol {
        Symbol::Number(number @ (-1 | 0)) => ErrorKind::EmptyTile { number },
        Symbol::Number(_) | Symbol::Letter(_) | Symbol::Word(_) => {
            ErrorKind::NoRole { text: symbol.to_string() }
        }
    };
    let bits = match (legend.meaning(symbol), symbol) {
        (Some(meaning), _) => return Ok(meaning),
        // Tiled's CSV has signed numbers, and its maps unsigned ones.
        (None, Symbol::Number(number @ (-0x8000_0000..-0x100 | 0..=0xffff_ffff))) => number as u32,
        (None, _) => return Err(unknown(symbol)),
    };
    let bare = Symbol::Number((bits & TILE_NUMBER).into());
    let meaning = legend.meaning(bare).ok_or_else(|| unknown(bare))?;
    let Some(direction) = meaning.tile.direction() else { return Ok(meaning) };
    let [across, upright, diagonal] = FLIPS.map(|flip| bits & flip != 0);
    let direction = Direction::ALL[direction as usize ^ (2 * usize::from(diagonal))];
    let is_reversed = [upright, across][direction as usize / 2];
    Ok(Meaning::plain(Tile::arrow(if is_reversed { direction.opposite() } else { direction })))
}

impl<'a> Grid<'a> {
    pub(in crate::format) fn new(legend: &'a Legend) -> Grid<'a> {
        Grid {
            legend,
            tiles: Vec::new(),
            looks: Vec::new(),
            used: 0,
            start: None,
            rows: 0,
            width: None,
        }
    }

    /// The cells so far in the unfinished row.
    fn column(&self) -> usize {
        self.tiles.len() - self.rows as usize * self.width.unwrap_or(0)
    }

    /// Where the next cell goes.
    pub(in crate::format) fn cell(&self) -> Cell {
        Cell::new(self.rows, self.column() as u32)
    }

    #[inline]
    pub(in crate::format) fn push(&mut self, meaning: Meaning) -> Result<(), ErrorKind> {
        if meaning.is_start && self.start.replace(self.tiles.len()).is_some() {
            return Err(ErrorKind::SecondStart);
        }
        if meaning.look > 0 {
            self.looks.resize(self.tiles.len(), 0);
            self.looks.push(meaning.look);
        }
        self.used |= if meaning.is_start { 0 } else { meaning.tile.bit() };
        self.tiles.push(meaning.tile);
        Ok(())
    }

    /// Adds a cell for each character. A fault comes with its offset.
    pub(in crate::format) fn letters(&mut self, text: &str) -> Result<(), (usize, ErrorKind)> {
        if let Some(set) = self.legend.extend_plain(&mut self.tiles, text) {
            self.used |= set;
            return Ok(());
        }
        for (at, letter) in text.char_indices() {
            let pushed = match self.legend.letter(letter) {
                Some(meaning) => self.push(meaning),
                // Keyboards add this to an emoji.
                None if letter == '\u{fe0f}' => Ok(()),
                None => Err(ErrorKind::NoRole { text: Symbol::of(letter).to_string() }),
            };
            pushed.map_err(|kind| (at, kind))?;
        }
        Ok(())
    }

    /// Adds one cell of a table. An empty one is a space.
    pub(in crate::format) fn field(&mut self, text: &str) -> Result<(), ErrorKind> {
        let symbol = match text.trim_end_matches('\u{fe0f}') {
            "" if self.legend.has(' ') => Symbol::Letter(' '),
            "" => return Err(ErrorKind::EmptyCell),
            text => Symbol::parse(text)
                .ok_or_else(|| ErrorKind::NotOneCell { text: text.chars().take(20).collect() })?,
        };
        self.push(look_up(self.legend, symbol)?)
    }

    /// Fills the row with spaces, which must have a role, up to `width`.
    pub(in crate::format) fn pad(&mut self, width: usize) -> Result<(), ErrorKind> {
        if (u64::from(self.rows) + 1).saturating_mul(width as u64) > MAX_CELLS {
            return Err(ErrorKind::TooManyCells);
        }
        (self.column()..width).try_for_each(|_| self.field(""))
    }

    pub(in crate::format) fn end_row(&mut self) -> Result<(), ErrorKind> {
        let (found, wanted) = (self.column(), self.width.unwrap_or(self.tiles.len()));
        if found != wanted {
            return Err(ErrorKind::RaggedRow { found, wanted });
        } else if self.tiles.len() as u64 > MAX_CELLS {
            return Err(ErrorKind::TooManyCells);
        }
        (self.rows, self.width) = (self.rows + 1, Some(found));
        Ok(())
    }

    /// The board, with the cells that `settings` place.
    pub(in crate::format) fn finish(mut self, settings: &Settings) -> Result<Board, ErrorKind> {
        let size = Size::new(self.rows, self.width.unwrap_or(0) as u32);
        if let Some(stated) =
            settings.size.filter(|&(rows, columns)| Size::new(rows, columns) != size)
        {
            return Err(crate::format::cells::mismatch(stated, size));
        }
        let start = match (self.start.map(|at| size.cell(at)), settings.start) {
            (Some(shown), Some(given)) if shown != given => {
                return Err(ErrorKind::ShownElsewhere { part: Part::Start, shown, given });
            }
            (shown, given) => shown
                .or(given)
                .or_else(|| self.spare_cell(settings).map(|at| size.cell(at)))
                .ok_or(ErrorKind::NoStart)?,
        };
        if let Some(goal) = settings.goal {
            self.place(size, start, goal, Tile::Goal)?;
        }
        if let Some(exit) = settings.exit {
            self.place(size, start, exit, Tile::Exit)?;
        }
        let board = Board::uncovered(size, self.tiles, self.looks, start, self.legend);
        let needs_goal = settings.sketch.is_none() && !settings.may_lack_goal;
        let board = board.and_then(|it| if needs_goal { it.winnable() } else { Ok(it) });
        let board = board.map(|board| board.covering(self.used));
        board.map_err(|error: BoardError| error.kind().clone())
    }

    /// Where a sketch that shows no start has it for now: on a free cell or, if none is, on any floor.
    fn spare_cell(&self, settings: &Settings) -> Option<usize> {
        settings.sketch.as_ref()?;
        let is_floor = |&at: &usize| {
            self.tiles[at] == Tile::Floor && self.looks.get(at).is_none_or(|&look| look == 0)
        };
        self.looks
            .iter()
            .position(|&look| look == Meaning::FREE.look)
            .or_else(|| (0..self.tiles.len()).find(is_floor))
    }

    /// Puts the goal or an exit on `cell`.
    fn place(&mut self, size: Size, start: Cell, cell: Cell, tile: Tile) -> Result<(), ErrorKind> {
        let (part, is_goal) =
            (if tile == Tile::Exit { Part::Exit } else { Part::Goal }, |it: &Tile| {
                *it == tile || (*it, tile) == (Tile::GripGoal, Tile::Goal)
            });
        if !size.contains(cell) {
            return Err(ErrorKind::OutsideBoard { part, cell, size });
        } else if cell == start {
            return Err(ErrorKind::SharedCell { first: Part::Start, second: part, cell });
        }
        let at = size.index(cell);
        self.tiles[at] = match (self.tiles[at], self.tiles.iter().position(is_goal)) {
            (there, _) if is_goal(&there) => return Ok(()),
            (_, Some(shown)) => {
                return Err(ErrorKind::ShownElsewhere {
                    part,
                    shown: size.cell(shown),
                    given: cell,
                });
            }
            (Tile::Floor, _) => tile,
            (Tile::Grip, _) if tile == Tile::Goal => Tile::GripGoal,
            _ => return Err(ErrorKind::NotOnFloor { part, cell }),
        };
        self.used |= self.tiles[at].bit();
        self.looks.iter_mut().skip(at).take(1).for_each(|look| *look = 0);
        Ok(())
    }
}
