//! What a legend asks of a generated level.

use super::legend::{Legend, Meaning};
use super::tile::Tile;
use crate::family::design::Conditions;
use crate::fault::BoardError;

/// The tiles that a legend names.
pub(super) struct Roles {
    pub(super) start: Tile,
    pub(super) target: Tile,
    pub(super) has_walls: bool,
    /// All others but floor.
    pub(super) specials: Vec<Tile>,
}

impl Roles {
    pub(super) fn of(legend: &Legend) -> Roles {
        let has = |tile: &Tile| legend.symbol(Meaning::plain(*tile)).is_some();
        let target = [Tile::Exit, Tile::Goal, Tile::GripGoal].into_iter().find(has);
        let start = [Tile::Floor, Tile::Grip];
        let start = start.into_iter().find(|&tile| legend.symbol(Meaning::start(tile)).is_some());
        let specials = Tile::ALL.into_iter().filter(has);
        let specials = specials.filter(|&it| !matches!(it, Tile::Floor | Tile::Wall));
        Roles {
            start: start.unwrap_or(Tile::Floor),
            target: target.unwrap_or(Tile::Goal),
            has_walls: has(&Tile::Wall),
            specials: specials.filter(|&tile| Some(tile) != target).collect(),
        }
    }
}

/// The legend of the levels that are `asked` for.
pub(super) fn legend(asked: &Conditions) -> Result<Legend, BoardError> {
    let usual = "wall=# start=S exit=E grip=x pit=O up=^ down=v left=< right=>";
    asked.legend.as_deref().unwrap_or(usual).parse()
}
