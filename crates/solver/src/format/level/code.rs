//! A level on one line, as links hold it: `EDGE:START:ROWS`, such as `pit:0,0:..#/..E`, and
//! `:LEGEND` unless it is the usual one. Saved links rely on this form.
//!
//! The rows are always in the usual letters, so no legend can break them.

use crate::fault::{BoardError, ErrorKind};
use crate::format::words::pair;
use crate::geometry::{Cell, Size};
use crate::ice::board::Board;
use crate::ice::legend::Legend;
use crate::ice::tile::{Edge, Tile, portal_letter};

#[doc(hidden)]
impl Board {
    pub fn to_code(&self) -> String {
        let row = |row| {
            String::from_iter(
                (0..self.size().columns).map(|column| self.letter(Cell::new(row, column))),
            )
        };
        let rows = (0..self.size().rows).map(row);
        let (rows, Cell { row, column }) = (Vec::from_iter(rows).join("/"), self.start());
        let legend = if *self.legend() == Legend::default() {
            String::new()
        } else {
            format!(":{}", self.legend())
        };
        format!("{}:{row},{column}:{rows}{legend}", self.edge().name())
    }

    pub fn from_code(code: &str) -> Result<Board, BoardError> {
        let unlike = || ErrorKind::BadSetting { key: "ice", example: "wall:0,0:..#/..E" };
        let mut parts = code.splitn(4, ':');
        let edge = parts.next().and_then(Edge::from_name).ok_or_else(unlike)?;
        let (row, column) = parts.next().and_then(pair).ok_or_else(unlike)?;
        let rows = Vec::from_iter(parts.next().ok_or_else(unlike)?.split('/'));
        let legend = parts.next().map_or_else(|| Ok(Legend::default()), str::parse)?;
        let cell = |letter| {
            let tile =
                Tile::ALL.into_iter().find(|tile| tile.letter() == letter).map(|tile| (tile, 0));
            tile.or_else(|| {
                (0..=u8::MAX)
                    .find(|&pair| portal_letter(pair) == letter)
                    .map(|pair| (Tile::Portal, pair))
            })
        };
        let cells: Option<(Vec<Tile>, Vec<u8>)> =
            rows.iter().flat_map(|row| row.chars().map(cell)).collect();
        let width = rows[0].chars().count();
        let (tiles, looks) = cells
            .filter(|_| rows.iter().all(|row| row.chars().count() == width))
            .ok_or_else(unlike)?;
        let board = Board::uncovered(
            Size::new(rows.len() as u32, width as u32),
            tiles,
            looks,
            Cell::new(row, column),
            &legend,
        )?;
        Ok(board.covered().with_edge(edge))
    }
}
