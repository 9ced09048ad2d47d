//! What a legend asks of a generated level.

use super::legend::{Legend, Meaning};
use super::needs::MECHANICS;
use super::tile::{Edge, Tile};
use crate::family::design::Conditions;
use crate::fault::BoardError;

/// The tiles that a legend names.
pub(super) struct Roles {
    pub(super) start: Tile,
    pub(super) target: Tile,
    pub(super) has_walls: bool,
    /// All others but floor and portals.
    pub(super) specials: Vec<Tile>,
    /// The pairs of portals.
    pub(super) pairs: usize,
}

impl Roles {
    pub(super) fn of(legend: &Legend) -> Roles {
        let has = |tile: &Tile| legend.symbol(Meaning::plain(*tile)).is_some();
        let target = [Tile::Exit, Tile::Goal, Tile::GripGoal].into_iter().find(has);
        let start = [Tile::Floor, Tile::Grip];
        let start = start.into_iter().find(|&tile| legend.symbol(Meaning::start(tile)).is_some());
        let specials = Tile::ALL.into_iter().filter(has);
        let specials =
            specials.filter(|&it| !matches!(it, Tile::Floor | Tile::Wall | Tile::Portal));
        Roles {
            start: start.unwrap_or(Tile::Floor),
            target: target.unwrap_or(Tile::Goal),
            pairs: (0..=u8::MAX)
                .take_while(|&pair| legend.symbol(Meaning::portal(pair)).is_some())
                .count(),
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

/// What is asked of a pack's levels as one mechanic after another arrives, in the order of the legend.
pub(super) fn stages(asked: &Conditions) -> Vec<Conditions> {
    let Ok(whole) = legend(asked) else { return vec![asked.clone()] };
    let mut order: Vec<&[Tile]> = Vec::new();
    for mechanic in
        whole.tiles().filter_map(|tile| MECHANICS.into_iter().find(|it| it.contains(&tile)))
    {
        order.extend((!order.contains(&mechanic)).then_some(mechanic));
    }
    let stage = |known: usize| {
        let mut stage = asked.clone();
        stage.legend =
            Some(whole.only(|tile| !order[known..].concat().contains(&tile)).to_string());
        stage.edge = if asked.edge == Edge::Wrap { Edge::Wall } else { asked.edge };
        stage
    };
    (0..=order.len()).map(stage).chain((asked.edge == Edge::Wrap).then(|| asked.clone())).collect()
}
