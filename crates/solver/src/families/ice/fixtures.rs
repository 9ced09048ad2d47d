//! The tiles of a level that play changes, and its portals.

use super::tile::Tile;
use crate::fault::{BoardError, ErrorKind};
use crate::geometry::{Cell, Size};

/// A position has a bit for each gem, key and brittle wall, and a word for each crate.
const MOST_REMOVABLE: usize = 1024;
pub(super) const MOST_CRATES: usize = 32;

/// Every list is in reading order.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Fixtures {
    /// The gems, keys and brittle walls.
    pub(super) removable: Vec<Cell>,
    pub(super) crates: Vec<Cell>,
    pub(super) portals: Vec<Portal>,
    pub(super) gems: u32,
    pub(super) keys: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Portal {
    pub(crate) at: Cell,
    pub(crate) twin: Cell,
    /// The look of both.
    pub(crate) pair: u8,
}

impl Fixtures {
    pub(super) const NONE: &Fixtures = &Fixtures {
        removable: Vec::new(),
        crates: Vec::new(),
        portals: Vec::new(),
        gems: 0,
        keys: 0,
    };

    /// Those among `tiles`, if there are any. Portals with the same look are a pair.
    pub(super) fn find(
        size: Size,
        tiles: &[Tile],
        looks: &[u8],
    ) -> Result<Option<Fixtures>, BoardError> {
        // Without a branch, this is vector code.
        if !tiles.iter().fold(false, |is_any, tile| is_any | tile.is_fixture()) {
            return Ok(None);
        }
        let (mut found, mut door) = (Fixtures::default(), None);
        for (index, &tile) in tiles.iter().enumerate().filter(|it| it.1.is_fixture()) {
            let at = size.cell(index);
            match tile {
                Tile::Portal => found.add_portal(at, looks.get(index).copied().unwrap_or(0))?,
                Tile::Door => door = door.or(Some(at)),
                Tile::Crate => found.crates.push(at),
                _ => found.removable.push(at),
            }
            found.gems += u32::from(tile == Tile::Gem);
            found.keys += u32::from(tile == Tile::Key);
            if found.removable.len() > MOST_REMOVABLE || found.crates.len() > MOST_CRATES {
                return Err(ErrorKind::TooManyFixtures {
                    most: MOST_REMOVABLE,
                    crates: MOST_CRATES,
                }
                .at(at));
            }
        }
        match (found.portals.iter().find(|it| it.twin == it.at), door) {
            (Some(lone), _) => Err(ErrorKind::LonePortal { cell: lone.at }.at(lone.at)),
            (_, Some(cell)) if found.keys == 0 => Err(ErrorKind::DoorWithoutKey { cell }.at(cell)),
            _ => Ok(Some(found)),
        }
    }

    fn add_portal(&mut self, at: Cell, pair: u8) -> Result<(), BoardError> {
        let twin = match self.portals.iter_mut().find(|it| it.pair == pair) {
            Some(first) if first.twin != first.at => {
                return Err(ErrorKind::ThirdPortal { cell: at }.at(at));
            }
            Some(first) => std::mem::replace(&mut first.twin, at),
            None => at,
        };
        self.portals.push(Portal { at, twin, pair });
        Ok(())
    }

    pub(super) fn portal(&self, at: Cell) -> Option<Portal> {
        self.portals.binary_search_by_key(&at, |it| it.at).ok().map(|index| self.portals[index])
    }
}
