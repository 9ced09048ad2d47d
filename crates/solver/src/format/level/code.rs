//! A level on one line, as links hold it: `EDGE:START:ROWS`, such as `pit:0,0:..#/..E`, and
//! `:LEGEND` unless it is the usual one. Saved links rely on this form.
//!
//! The rows are always in the usual letters, so no legend can break them.

use crate::fault::{BoardError, ErrorKind};
use crate::format::words::pair;
use crate::geometry::{Cell, Size};
use crate::ice::board::Board;
use crate::ice::legend::Legend;
use crate::ice::tile::{Edge, Tile};

#[doc(hidden)]
impl Board {
    pub fn to_code(&self) -> String {
        let rows = self.tiles.chunks(self.size().columns as usize);
        let rows = rows.map(|row| String::from_iter(row.iter().map(|tile| tile.letter())));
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
        let tile = |letter| Tile::ALL.into_iter().find(|tile| tile.letter() == letter);
        let tiles: Option<Vec<Tile>> = rows.iter().flat_map(|row| row.chars().map(tile)).collect();
        let tiles = tiles.filter(|_| rows.iter().all(|row| row.len() == rows[0].len()));
        let (size, start) =
            (Size::new(rows.len() as u32, rows[0].len() as u32), Cell::new(row, column));
        Ok(Board::from_parts(size, tiles.ok_or_else(unlike)?, start, &legend)?
            .winnable()?
            .with_edge(edge))
    }
}
