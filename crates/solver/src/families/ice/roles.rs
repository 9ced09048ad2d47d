//! What a legend asks of a generated level.

use super::legend::{Legend, Meaning};
use super::tile::Tile;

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

pub(super) fn legend_or_usual(legend: Option<&Legend>) -> Legend {
    let usual = || "wall=# start=S exit=E grip=x pit=O up=^ down=v left=< right=>".parse();
    legend.cloned().unwrap_or_else(|| usual().expect("it is a legend"))
}

/// The cells that a level needs to show every role.
pub(crate) fn least_cells(legend: Option<&Legend>) -> u64 {
    2 + Roles::of(&legend_or_usual(legend)).specials.len() as u64
}
