//! Changes to a level on ice.

use super::{Board, Edge, Legend, Tile};
use crate::family::Editor;
use crate::family::edit::{Edit, nearest};
use crate::fault::{BoardError, ErrorKind};
use crate::geometry::{Cell, Size};

/// The tiles that the editor lays, by the names of their tools.
pub const TOOLS: [(&str, Tile); 14] = [
    ("goal", Tile::Goal),
    ("exit", Tile::Exit),
    ("grip", Tile::Grip),
    ("pit", Tile::Pit),
    ("up", Tile::Up),
    ("down", Tile::Down),
    ("left", Tile::Left),
    ("right", Tile::Right),
    ("portal", Tile::Portal),
    ("gem", Tile::Gem),
    ("key", Tile::Key),
    ("door", Tile::Door),
    ("brittle", Tile::Brittle),
    ("crate", Tile::Crate),
];

struct Draft {
    size: Size,
    tiles: Vec<Tile>,
    start: Cell,
    /// Each pair's look and cells. If one of them is no portal any more, the other goes too.
    portals: Vec<(u8, [Cell; 2])>,
}

/// Whether `there` is `tile`, or has it as one of its two roles.
fn shows(there: Tile, tile: Tile) -> bool {
    there == tile || (there == Tile::GripGoal && matches!(tile, Tile::Goal | Tile::Grip))
}

fn with(there: Tile, tile: Tile) -> Tile {
    let is_both = |one, other| tile == one && shows(there, other);
    if is_both(Tile::Goal, Tile::Grip) || is_both(Tile::Grip, Tile::Goal) {
        Tile::GripGoal
    } else {
        tile
    }
}

fn without(there: Tile, tile: Tile) -> Tile {
    match (there, tile) {
        (Tile::GripGoal, Tile::Goal) => Tile::Grip,
        (Tile::GripGoal, Tile::Grip) => Tile::Goal,
        _ if there == tile => Tile::Floor,
        _ => there,
    }
}

impl Draft {
    fn of(board: &Board, size: Size) -> Draft {
        let tile = |cell| if board.size().contains(cell) { board.tile(cell) } else { Tile::Floor };
        let portals = board
            .portals()
            .iter()
            .filter(|it| it.at < it.twin)
            .map(|it| (it.pair, [it.at, it.twin]))
            .collect();
        Draft { size, tiles: size.cells().map(tile).collect(), start: board.start(), portals }
    }

    fn finish(mut self, legend: &Legend) -> Result<Board, BoardError> {
        let mut looks = vec![0; self.tiles.len()];
        for (pair, ends) in std::mem::take(&mut self.portals) {
            match ends.map(|it| self.get(it)) {
                [Some(Tile::Portal), Some(Tile::Portal)] => {
                    ends.iter().for_each(|&it| looks[self.size.index(it)] = pair)
                }
                _ => ends
                    .iter()
                    .for_each(|&it| self.change(it, |there| without(there, Tile::Portal))),
            }
        }
        Board::uncovered(self.size, self.tiles, looks, self.start, legend).map(Board::covered)
    }

    /// Lays a pair of portals on the ends of a stroke or, after a click, there and across the board.
    fn lay_portals(&mut self, first: Cell, last: Cell) -> Result<(), ErrorKind> {
        let is_floor = |cell| cell != self.start && self.get(cell) == Some(Tile::Floor);
        let first = Some(first).filter(|&it| is_floor(it)).ok_or(ErrorKind::CellTaken)?;
        let across =
            Cell::new(self.size.rows - 1 - first.row, self.size.columns - 1 - first.column);
        let ends = [
            first,
            nearest(self.size, if last == first { across } else { last }, |it| {
                is_floor(it) && it != first
            })?,
        ];
        let pair = (0..=u8::MAX).find(|&pair| self.portals.iter().all(|it| it.0 != pair));
        self.portals.push((pair.ok_or(ErrorKind::NoRoom)?, ends));
        ends.into_iter().for_each(|it| self.change(it, |_| Tile::Portal));
        Ok(())
    }

    fn get(&self, cell: Cell) -> Option<Tile> {
        self.size.contains(cell).then(|| self.tiles[self.size.index(cell)])
    }

    fn change(&mut self, cell: Cell, change: impl Fn(Tile) -> Tile) {
        if let Some(there) = self.get(cell) {
            let index = self.size.index(cell);
            self.tiles[index] = change(there);
        }
    }

    /// Lays `tile` on `cells` or, if the first has it, takes it off them. Only grip goes under the
    /// start, and the last goal or exit stays.
    fn paint(&mut self, tile: Tile, cells: impl Iterator<Item = Cell> + Clone) {
        let first = cells.clone().next().and_then(|cell| self.get(cell));
        let lifts = first.is_some_and(|there| shows(there, tile));
        let mut wins = self.tiles.iter().filter(|it| it.wins()).count();
        for cell in cells {
            let Some(there) = self.get(cell) else { continue };
            let new = if lifts { without(there, tile) } else { with(there, tile) };
            let left = wins + usize::from(new.wins()) - usize::from(there.wins());
            if left >= wins.min(1) && (cell != self.start || tile == Tile::Grip) {
                self.change(cell, |_| new);
                wins = left;
            }
        }
    }

    fn is_free(&self, cell: Cell) -> bool {
        cell != self.start && matches!(self.get(cell), Some(Tile::Floor | Tile::Grip))
    }

    /// Puts the goal or exit that `old` is on `cell`.
    fn place_goal(&mut self, old: Tile, cell: Cell) -> Result<(), ErrorKind> {
        let tile = if old == Tile::Exit { old } else { Tile::Goal };
        let is_free = self.is_free(cell).then(|| self.change(cell, |there| with(there, tile)));
        is_free.ok_or(ErrorKind::CellTaken)
    }
}

impl Editor for Board {
    /// Bare ice, with the start and an exit in opposite corners.
    fn blank(size: Size) -> Result<Board, BoardError> {
        let (start, last) = (Cell::new(0, 0), size.cells().last());
        let exit = last.filter(|&cell| cell != start).ok_or(ErrorKind::NoRoom)?;
        let tile = |cell| if cell == exit { Tile::Exit } else { Tile::Floor };
        Board::new(size, tile, start)
    }

    fn edit(&self, edit: &Edit) -> Result<Board, BoardError> {
        let (mut draft, mut edge) = (Draft::of(self, self.size()), self.edge());
        let goal = self.tile(self.goal());
        match edit {
            Edit::Block { cells } => draft.paint(Tile::Wall, cells.iter().copied()),
            Edit::Tile { tile, cells } => {
                let known = TOOLS.iter().find(|known| known.0 == tile);
                let tile = known.ok_or(ErrorKind::EditNeedsIce)?.1;
                match (tile, cells.first().zip(cells.last())) {
                    (Tile::Portal, Some((&first, &last))) if draft.get(first) != Some(tile) => {
                        draft.lay_portals(first, last)?
                    }
                    _ => draft.paint(tile, cells.iter().copied()),
                }
            }
            Edit::Edge { edge: name } => {
                edge = Edge::from_name(name).ok_or(ErrorKind::EditNeedsIce)?
            }
            Edit::Piece { at, .. } if draft.is_free(*at) => draft.start = *at,
            Edit::Piece { at, .. } if *at == draft.start => {}
            Edit::Piece { .. } => return Err(ErrorKind::CellTaken.into()),
            Edit::Goal { at } => {
                draft.change(self.goal(), |there| without(without(there, Tile::Goal), Tile::Exit));
                draft.place_goal(goal, *at)?;
            }
            Edit::Clear => {
                let clear =
                    |tile: Tile| if tile.wins() { without(tile, Tile::Grip) } else { Tile::Floor };
                draft.tiles.iter_mut().for_each(|tile| *tile = clear(*tile));
            }
            &Edit::Size { rows, columns } => {
                draft = Draft::of(self, Size::new(rows, columns));
                if !draft.size.contains(draft.start) {
                    draft.start = nearest(draft.size, draft.start, |cell| draft.is_free(cell))?;
                }
                if self.has_goal() && !draft.tiles.iter().any(|tile| tile.wins()) {
                    let cell = nearest(draft.size, self.goal(), |cell| draft.is_free(cell))?;
                    draft.place_goal(goal, cell)?;
                }
            }
            _ => return Err(ErrorKind::EditNeedsGame.into()),
        }
        Ok(draft.finish(self.legend())?.with_edge(edge))
    }

    fn rows(&self) -> Option<Vec<String>> {
        Some(self.to_rows())
    }

    fn from_rows(rows: &[&str]) -> Result<Board, BoardError> {
        Board::from_rows(rows, &Legend::default())
    }
}
