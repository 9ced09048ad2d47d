//! A level that is partly given.

use std::sync::Arc;

use super::request::check_size;
use crate::families::{Kind, Puzzle};
use crate::family::freedom::Freedom;
use crate::fault::{BoardError, ErrorKind};
use crate::format::Entry;
use crate::geometry::Cell;
use crate::ice::legend::Meaning;
use crate::ice::{self, Edge, Legend, Tile};

/// A level to be finished. Its free cells may become anything, and all others stay. If none is free,
/// as in the board game, the ground stays and the pieces are placed anew.
///
/// ```
/// use ricochet_solver::generate::{Levels, Request, Sketch};
/// use ricochet_solver::{Budget, format::Reader};
///
/// let entry = Reader::default().sketch(false).read("R..?\n.??.\nD.?G").remove(0)?;
/// let mut request = Request::finishing(Sketch::read(&entry, None)?);
/// request.moves = Some(4..=4);
/// let level = Levels::new(request, 1)?.find(&Budget::default())?;
/// assert!(level.puzzle.to_string().starts_with("R.."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sketch {
    /// Any pieces that it lacks stand on some of their places.
    pub(super) puzzle: Puzzle,
    pub(super) freedom: Arc<Freedom>,
    /// As it was written, if that was in a legend.
    level: Option<ice::Board>,
}

impl Sketch {
    /// `puzzle`, of which these `cells` are free, with any pieces on them.
    pub fn new(puzzle: Puzzle, cells: &[Cell]) -> Sketch {
        let size = puzzle.size();
        let mut cells = Vec::from_iter(
            cells.iter().copied().filter(|&it| size.contains(it) && puzzle.as_multi().is_none()),
        );
        cells.sort_unstable();
        cells.dedup();
        let is_floor = |&cell: &Cell| match (puzzle.as_multi(), puzzle.ground(cell)) {
            (Some(board), ground) => {
                !ground.is_blocked && board.barrier(cell).is_none() && cell != puzzle.goal()
            }
            (None, ground) => ground.letter == '.' || cell == puzzle.goal(),
        };
        let places =
            if cells.is_empty() { size.cells().filter(is_floor).collect() } else { cells.clone() };
        Sketch {
            level: puzzle.as_ice().cloned(),
            puzzle,
            freedom: Arc::new(Freedom { cells, places }),
        }
    }

    /// What a [sketching](crate::format::Reader::sketch) reader has found. `kind` settles what its letters leave open.
    ///
    /// # Errors
    /// It is too large, shows a piece twice, or has no room for one that it lacks.
    pub fn read(entry: &Entry, kind: Option<Kind>) -> Result<Sketch, BoardError> {
        check_size(kind.unwrap_or(entry.puzzle.kind()), entry.puzzle.size())?;
        let Some(level) = entry.level.as_deref() else {
            return Ok(Sketch::new(entry.puzzle.clone(), &[]));
        };
        let cells = || level.size().cells();
        let free =
            Vec::from_iter(cells().filter(|&it| level.meaning(it).look == Meaning::FREE.look));
        let has = |tile| level.legend().symbol(Meaning::plain(tile)).is_some();
        let is_judges = level.legend().to_string() == Legend::of_judges().to_string();
        let is_plain = Tile::ALL
            .into_iter()
            .all(|it| has(it) == matches!(it, Tile::Floor | Tile::Wall | Tile::Goal))
            && level.tiles.iter().filter(|it| it.wins()).count() < 2;
        if level.edge() != Edge::Wall || !(is_judges || is_plain) {
            return Ok(Sketch::new(Puzzle::Ice(level.clone()), &free));
        }
        let mut letters = Vec::from_iter(cells().map(|cell| {
            match level.meaning(cell) {
                Meaning { is_start: true, .. } => b'R',
                Meaning { tile: Tile::Floor, look: 1, .. } if is_judges => b'B',
                Meaning { tile: Tile::Wall, look: 1, .. } if is_judges => b'#',
                Meaning { tile, .. } => {
                    [(Tile::Wall, b'D'), (Tile::Goal, b'G'), (Tile::Exit, b'O')]
                        .into_iter()
                        .find(|it| it.0 == tile)
                        .map_or(b'.', |it| it.1)
                }
            }
        }));
        let looks_like =
            if letters.iter().any(|it| b"#BO".contains(it)) { Kind::Marbles } else { Kind::Single };
        let kind = kind.filter(|&it| it == Kind::Marbles && is_judges).unwrap_or(looks_like);
        let mut spare = cells()
            .filter(|it| free.is_empty() || free.binary_search(it).is_ok())
            .map(|it| level.size().index(it));
        for piece in if kind == Kind::Marbles { &b"BO"[..] } else { b"G" } {
            if !letters.contains(piece) {
                let at = spare.find(|&at| letters[at] == b'.').ok_or(ErrorKind::NoRoom)?;
                letters[at] = *piece;
            }
        }
        let rows = Vec::from_iter(
            letters.chunks(level.size().columns as usize).filter_map(|it| str::from_utf8(it).ok()),
        );
        Ok(Sketch {
            level: (!is_judges).then(|| level.clone()),
            ..Sketch::new(Puzzle::from_rows(kind, &rows)?, &free)
        })
    }

    /// The roles that a finished level shows: those of its own legend, or with the usual one those that it shows itself.
    pub(super) fn legend(&self) -> Option<Legend> {
        let level = self.puzzle.as_ice()?;
        let is_usual = [Legend::default(), Legend::numbered()]
            .iter()
            .any(|it| it.to_string() == level.legend().to_string());
        let has_goal = level.tiles.iter().any(|it| it.wins());
        Some(level.legend().only(|tile| {
            !is_usual
                || tile == Tile::Wall
                || level.tiles.contains(&tile)
                || (tile == Tile::Exit && !has_goal)
        }))
    }

    /// A level that finishes it, written in its own legend if it has one.
    pub fn written(&self, finished: Puzzle) -> Entry {
        let level =
            self.level.as_ref().and_then(|own| Some(finished.to_level()?.dressed_as(own).into()));
        let mut entry = Entry::from(finished);
        entry.level = level;
        entry
    }
}
