//! One move on any level, with all that it changes.
//!
//! A position is a few words: the piece's cell; how many gems and keys are left; the crates' cells, in
//! order; and a bit for each gem, key and brittle wall that is gone. A crate that has filled a pit stays
//! in the list, with a mark. Crates are not told apart, so equal boards have equal words.

use rustc_hash::FxHashSet;

use super::board::Board;
use super::fixtures::Fixtures;
use super::rules::{Step, Surface};
use super::tile::{Edge, Tile};
use crate::family::position::{End, State};
use crate::geometry::{Cell, Direction};

const PIECE: usize = 0;
const LEFT: usize = 1;
const CRATES: usize = 2;
/// What a gem and a key add to the second word.
const GEM: u32 = 1 << 16;
const KEY: u32 = 1;
const FALLEN: u32 = 1 << 31;

/// A part of a move.
#[derive(Clone, Copy)]
pub(super) enum Event {
    /// The piece goes straight on for so many `cells`.
    Slides {
        to: Cell,
        direction: Direction,
        cells: u32,
        has_all_gems: bool,
    },
    /// It comes out of a portal, for no cells, or in at the opposite edge, for one.
    Jumps {
        to: Cell,
        cells: u32,
        has_all_gems: bool,
    },
    Pushes {
        from: Cell,
        to: Cell,
    },
    /// It drops into the pit on this cell.
    Falls {
        to: Cell,
        direction: Direction,
        is_jump: bool,
    },
}

impl Event {
    /// How far the piece travels in it.
    pub(super) fn cells(self) -> u64 {
        match self {
            Event::Slides { cells, .. } | Event::Jumps { cells, .. } => cells.into(),
            Event::Pushes { .. } | Event::Falls { .. } => 0,
        }
    }
}

pub(super) struct Mechanism<'a> {
    surface: Surface<'a>,
    fixtures: &'a Fixtures,
    /// The bits of a column in a cell's word. A board's cells fit in 28 bits, so its words fit in 29.
    shift: u32,
    /// How far plain floor reaches from each cell in each direction. Without it, a slide takes single steps.
    runs: Vec<[u16; 4]>,
    /// Where this slide has turned or jumped since it last changed anything, and the way on from there.
    turns: FxHashSet<(Cell, Direction)>,
}

impl<'a> Mechanism<'a> {
    pub(super) fn new(board: &'a Board) -> Mechanism<'a> {
        let shift = board.size().columns.next_power_of_two().ilog2();
        Mechanism {
            surface: board.surface(),
            fixtures: board.fixtures(),
            shift,
            runs: Vec::new(),
            turns: FxHashSet::default(),
        }
    }

    /// The bytes of a cell in [`Mechanism::leaping`].
    pub(super) const LEAP_BYTES: usize = size_of::<[u16; 4]>();

    /// One that leaps over floor, for many moves.
    pub(super) fn leaping(board: &'a Board) -> Mechanism<'a> {
        let Surface { size, tiles, .. } = board.surface();
        let (mut runs, width) = (vec![[0u16; 4]; tiles.len()], size.columns as usize);
        let mut extend = |at: usize, way: Direction, next: usize| {
            if matches!(tiles[next], Tile::Floor | Tile::Crate) {
                runs[at][way as usize] = runs[next][way as usize].saturating_add(1);
            }
        };
        for first in (0..tiles.len()).step_by(width) {
            (first + 1..first + width).for_each(|at| extend(at, Direction::Left, at - 1));
            (first + 1..first + width).rev().for_each(|at| extend(at - 1, Direction::Right, at));
        }
        (width..tiles.len()).for_each(|at| extend(at, Direction::Up, at - width));
        (width..tiles.len()).rev().for_each(|at| extend(at - width, Direction::Down, at));
        Mechanism { runs, ..Mechanism::new(board) }
    }

    /// The position in which nothing has changed, and the piece is on `start`.
    pub(super) fn opening(&self, start: Cell) -> Vec<u32> {
        let Fixtures { removable, crates, gems, keys, .. } = self.fixtures;
        let cells = crates.iter().map(|&it| self.word(it));
        let gone = std::iter::repeat_n(0, removable.len().div_ceil(32));
        [self.word(start), gems * GEM + keys * KEY].into_iter().chain(cells).chain(gone).collect()
    }

    /// All of `position` but the piece's cell.
    pub(super) fn changes(position: &[u32]) -> &[u32] {
        &position[LEFT..]
    }

    /// The inverse, with the piece on `cell`.
    pub(super) fn position(&self, cell: Cell, changes: &[u32]) -> Vec<u32> {
        [&[self.word(cell)], changes].concat()
    }

    pub(super) fn piece(&self, position: &[u32]) -> Cell {
        self.cell(position[PIECE])
    }

    pub(super) fn gems_left(position: &[u32]) -> u32 {
        position[LEFT] / GEM
    }

    fn word(&self, cell: Cell) -> u32 {
        cell.row << self.shift | cell.column
    }

    fn cell(&self, word: u32) -> Cell {
        Cell::new(word >> self.shift, word & ((1 << self.shift) - 1))
    }

    fn crates(&self) -> std::ops::Range<usize> {
        CRATES..CRATES + self.fixtures.crates.len()
    }

    /// The word and the bit that tell whether the tile on `cell` is gone.
    fn bit(&self, cell: Cell) -> (usize, u32) {
        let slot = self.fixtures.removable.partition_point(|&other| other < cell);
        (self.crates().end + slot / 32, 1 << (slot % 32))
    }

    /// What is on `cell` now.
    #[inline(always)]
    pub(super) fn tile(&self, position: &[u32], cell: Cell) -> Tile {
        let has_crate = |mark| {
            self.surface.size.contains(cell)
                && position[self.crates()].contains(&(self.word(cell) | mark))
        };
        let is_gone = |(word, bit): (usize, u32)| position[word] & bit != 0;
        match self.surface.tile(cell) {
            Tile::Wall => Tile::Wall,
            _ if has_crate(0) => Tile::Crate,
            Tile::Crate => Tile::Floor,
            Tile::Gem | Tile::Key | Tile::Brittle if is_gone(self.bit(cell)) => Tile::Floor,
            Tile::Door if position[LEFT].is_multiple_of(GEM) => Tile::Floor,
            Tile::Pit if has_crate(FALLEN) => Tile::Floor,
            tile => tile,
        }
    }

    /// The cells of plain floor ahead of `at`, as far as any crate.
    #[inline(always)]
    fn run(&self, position: &[u32], at: Cell, direction: Direction) -> u32 {
        let run = self.runs.get(self.surface.size.index(at)).map_or(0, |it| it[direction as usize]);
        position[self.crates()].iter().filter(|&&word| word < FALLEN).fold(
            run.into(),
            |run, &word| {
                let other = self.cell(word);
                let far = other.row.abs_diff(at.row) + other.column.abs_diff(at.column);
                if at.ahead(direction, far) == other { run.min(far.saturating_sub(1)) } else { run }
            },
        )
    }

    /// Sends the crate on `from` on its way, and returns where it stops or falls.
    fn push(&self, position: &mut [u32], from: Cell, direction: Direction, piece: Cell) -> Cell {
        let mut at = from;
        let mark = loop {
            let next = at.step(direction);
            match (self.surface.size.contains(next) && next != piece)
                .then(|| self.tile(position, next))
            {
                Some(Tile::Floor) => at = next,
                Some(Tile::Pit) => {
                    at = next;
                    break FALLEN;
                }
                _ => break 0,
            }
        };
        let crates = &mut position[self.crates()];
        crates[crates.partition_point(|&word| word < self.word(from))] = self.word(at) | mark;
        crates.sort_unstable();
        at
    }

    /// The cell that `beyond` is, if it lies off a board that wraps.
    #[inline(always)]
    fn wrapped(&self, beyond: Cell) -> Cell {
        let Surface { size, edge, .. } = self.surface;
        let wrap = |place: u32, side: u32| {
            if place < side { place } else { place.wrapping_add(side) % side }
        };
        if edge == Edge::Wrap {
            Cell::new(wrap(beyond.row, size.rows), wrap(beyond.column, size.columns))
        } else {
            beyond
        }
    }

    /// Plays one move on `position`, and tells `trace` each part of it.
    #[inline]
    pub(super) fn slide(
        &mut self,
        position: &mut [u32],
        mut direction: Direction,
        mut trace: impl FnMut(Event),
    ) -> (End, State) {
        let (mut at, mut has_moved) = (self.piece(position), false);
        let has_all_gems = |position: &[u32]| Mechanism::gems_left(position) == 0;
        self.turns.clear();
        let end = loop {
            if let cells @ 1.. = self.run(position, at, direction) {
                (at, has_moved) = (at.ahead(direction, cells), true);
                trace(Event::Slides {
                    to: at,
                    direction,
                    cells,
                    has_all_gems: has_all_gems(position),
                });
            }
            let beyond = at.step(direction);
            let next = self.wrapped(beyond);
            if next != beyond && !self.turns.insert((beyond, direction)) {
                break End::Never;
            }
            let tile = match self.tile(position, next) {
                Tile::Exit if !has_all_gems(position) => Tile::Floor,
                tile => tile,
            };
            if matches!(tile, Tile::Gem | Tile::Key) || (tile == Tile::Brittle && has_moved) {
                let (word, bit) = self.bit(next);
                position[word] |= bit;
                position[LEFT] -=
                    u32::from(tile == Tile::Gem) * GEM + u32::from(tile == Tile::Key) * KEY;
                self.turns.clear();
            } else if tile == Tile::Crate {
                trace(Event::Pushes { from: next, to: self.push(position, next, direction, at) });
            }
            let (step, has_all_gems) =
                (self.surface.enter(at, direction, next, tile), has_all_gems(position));
            let (Step::Slides(to, _) | Step::Ends(to, _)) = step;
            if to == next {
                (at, has_moved) = (to, true);
                trace(match next == beyond {
                    is_near if tile == Tile::Pit => {
                        Event::Falls { to, direction, is_jump: !is_near }
                    }
                    true => Event::Slides { to, direction, cells: 1, has_all_gems },
                    false => Event::Jumps { to, cells: 1, has_all_gems },
                });
            }
            match step {
                Step::Slides(_, turned) => direction = turned,
                Step::Ends(_, end) => break end,
            }
            if let Some(portal) = (tile == Tile::Portal).then(|| self.fixtures.portal(at)).flatten()
            {
                at = portal.twin;
                trace(Event::Jumps { to: at, cells: 0, has_all_gems });
            }
            if (tile == Tile::Portal || tile.direction().is_some())
                && !self.turns.insert((at, direction))
            {
                break End::Never;
            }
        };
        position[PIECE] = self.word(at);
        match has_all_gems(position) && self.surface.wins(at, end) {
            false if end != End::Rest => (end, State::Lost),
            wins => (end, State::won_if(wins)),
        }
    }
}
