//! The maps of the editor Tiled, in [XML](xml) and in [JSON](json).
//!
//! A layer holds a number for each cell: 0 for none, and else the tile's ID plus its tileset's
//! `firstgid`, under four bits of flips. The map's custom properties are the level's settings.

pub(super) mod json;
pub(super) mod write;
pub(super) mod xml;

use std::io::Read;

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};

use super::cells;
use super::entry::Entry;
use super::level::{Grid, TILE_NUMBER, guess, look_up};
use super::settings::Settings;
use super::source::{Block, Flaw};
use super::words::integer;
use crate::fault::ErrorKind;
use crate::geometry::Size;
use crate::ice::legend::{Meaning, Symbol};
use crate::ice::{Legend, Tile};

/// The most cells in all layers together. Compressed layers could else hold far more than their file.
const MOST_CELLS: u64 = 1 << 24;
/// The deepest that groups of layers are followed.
const DEEPEST: usize = 16;
const TOO_LARGE: ErrorKind = ErrorKind::TiledTooLarge { most: MOST_CELLS };

#[derive(Default)]
struct Map<'a> {
    /// The lowest first.
    layers: Vec<Layer<'a>>,
    settings: Settings,
}

struct Layer<'a> {
    /// The text of its `data`.
    text: &'a str,
    numbers: Vec<u32>,
}

/// What a layer inherits from the groups around it.
#[derive(Clone, Copy, Default)]
struct Placing {
    depth: usize,
    is_hidden: bool,
    is_shifted: bool,
}

impl Placing {
    fn inside(self, is_visible: bool, offsets: [f32; 2]) -> Placing {
        Placing {
            depth: self.depth + 1,
            is_hidden: self.is_hidden || !is_visible,
            is_shifted: self.is_shifted || offsets != [0.0; 2],
        }
    }

    /// Refuses a layer whose tiles do not stand where they are seen.
    fn check(self, name: &str, layer: &Layer<'_>) -> Result<(), ErrorKind> {
        match self {
            _ if layer.numbers.iter().all(|&number| number == 0) => Ok(()),
            // It may be a draft, or the collisions under a picture.
            Placing { is_hidden: true, .. } => Err(ErrorKind::TiledHidden { layer: name.into() }),
            Placing { is_shifted: true, .. } => Err(ErrorKind::TiledOffset { layer: name.into() }),
            _ => Ok(()),
        }
    }
}

impl<'a> Layer<'a> {
    /// The text from the number at `index` on, or all of it if it is encoded.
    fn place(&self, index: usize) -> &'a str {
        self.text.trim_start_matches('[').split(',').nth(index).map_or(self.text, str::trim_start)
    }
}

impl<'a> Map<'a> {
    /// A game has properties of its own, and its `length` is no answer.
    fn set(&mut self, name: &str, value: &str) -> Result<(), ErrorKind> {
        let is_answer = ["expected", "answer"].iter().any(|it| it.eq_ignore_ascii_case(name))
            && integer(value).is_some();
        self.settings.set(if is_answer { "optimum" } else { name }, value).map(drop)
    }

    fn level(&self, block: Block<'a>, size: Size, caller: &Settings) -> Result<Entry, Flaw<'a>> {
        let layers = &self.layers;
        let bottom = layers.first().ok_or((block.text, ErrorKind::TiledNoLayer))?;
        if self.settings.legend.is_none() && caller.legend.is_none() {
            let numbers = layers.iter().flat_map(|layer| &layer.numbers).filter(|&&it| it != 0);
            return Err((
                bottom.text,
                guess::for_symbols(numbers.map(|it| Symbol::Number((it & TILE_NUMBER).into()))),
            ));
        }
        cells::in_legend(&self.settings, caller, block.first_line(), |legend, all| {
            let mut grid = Grid::new(legend);
            for (index, cell) in size.cells().enumerate() {
                let shown = || layers.iter().rfind(|it| it.numbers[index] != 0).unwrap_or(bottom);
                let placed = |kind| (shown().place(index), kind);
                grid.push(top(layers, index, legend).map_err(placed)?).map_err(placed)?;
                if cell.column + 1 == size.columns {
                    grid.end_row().map_err(placed)?;
                }
            }
            grid.finish(&Settings { size: None, ..all.clone() }).map_err(|kind| (bottom.text, kind))
        })
    }
}

/// What the highest tile on a cell stands for. A start or a goal keeps the grip under it.
fn top(layers: &[Layer<'_>], index: usize, legend: &Legend) -> Result<Meaning, ErrorKind> {
    let meaning = |layer: &Layer<'_>| look_up(legend, Symbol::Number(layer.numbers[index].into()));
    let mut filled = layers.iter().rev().filter(|layer| layer.numbers[index] != 0);
    let shown = meaning(filled.next().unwrap_or(&layers[0]))?;
    let grips = filled.next().is_some_and(|it| meaning(it).is_ok_and(|it| it.tile == Tile::Grip));
    Ok(match shown {
        Meaning { is_start: true, .. } if grips => Meaning::start(Tile::Grip),
        Meaning { tile: Tile::Goal, .. } if grips => Meaning::plain(Tile::GripGoal),
        _ => shown,
    })
}

/// The numbers of a layer in base64, unless it is damaged. It stops soon after `cells` of them.
fn unpack(data: &str, compression: &str, cells: u64) -> Result<Option<Vec<u32>>, ErrorKind> {
    let Ok(packed) = base64::prelude::BASE64_STANDARD.decode(data.trim()) else { return Ok(None) };
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        _ => return Err(ErrorKind::TiledCompression),
    };
    let mut bytes = Vec::new();
    let is_sound = reader.take(4 * cells + 1).read_to_end(&mut bytes).is_ok();
    let (numbers, rest) = bytes.as_chunks();
    Ok((is_sound && rest.is_empty())
        .then(|| numbers.iter().map(|&it| u32::from_le_bytes(it)).collect()))
}
