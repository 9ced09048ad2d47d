//! What the generator asks of a level, and what it needs of a family to make one.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::dice::Dice;
use super::freedom::{Freedom, Survey};
use super::graph::{Depth, Graph, WIN};
use crate::fault::ErrorKind;
use crate::geometry::{Cell, Edge, Size};
use crate::search::{Budget, Stop};

/// What every level must meet.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Conditions {
    /// The size. For marbles it includes the border. For the board game, 16×16 is the physical board.
    pub size: Size,
    /// The length of the shortest solution, or `None` for the longest that can be found in time.
    pub moves: Option<RangeInclusive<u32>>,
    /// Exactly one move list of that length wins.
    pub unique: bool,
    /// Every position that play can reach can still win.
    pub no_dead_ends: bool,
    /// No moves win. The length is then ignored.
    pub unsolvable: bool,
    /// The most obstacles, inner walls of a marble board, or wall segments.
    pub max_obstacles: Option<u32>,
    /// The robots of the board game.
    pub robots: usize,
    /// The board game's must-turn rule.
    pub must_turn: bool,
    /// The board game's no-rebound rule.
    pub no_rebound: bool,
    /// Use all 16 tiles of the physical board, with their barriers.
    pub diagonals: bool,
    /// The roles that an ice level shows, and its characters, as a [legend](crate::ice::Legend).
    /// By default it has an exit, grip,
    /// pits and every arrow. Its solution needs them, and none of its floor is sealed off.
    pub legend: Option<String>,
    /// The edge of an ice level.
    pub edge: Edge,
    pub(crate) is_for_judge: bool,
    /// What may change, if the levels finish a sketch.
    pub(crate) freedom: Option<Arc<Freedom>>,
}

impl Conditions {
    pub(crate) fn new(size: Size, moves: RangeInclusive<u32>) -> Conditions {
        Conditions {
            size,
            moves: Some(moves),
            unique: false,
            no_dead_ends: false,
            unsolvable: false,
            max_obstacles: None,
            robots: 4,
            must_turn: false,
            no_rebound: false,
            diagonals: false,
            legend: None,
            edge: Edge::Wall,
            is_for_judge: false,
            freedom: None,
        }
    }

    /// A cell on which something may be put.
    pub(crate) fn any_cell(&self, dice: &mut Dice) -> Cell {
        match &self.freedom {
            Some(freedom) => freedom.pick(dice),
            None => dice.cell(self.size),
        }
    }

    pub(crate) fn may_change(&self, cell: Cell) -> bool {
        self.freedom.as_ref().is_none_or(|it| it.cells.binary_search(&cell).is_ok())
    }

    /// Whether a piece or a goal may stay on `from` or go from there `to` another cell.
    pub(crate) fn may_move(&self, from: Cell, to: Cell) -> bool {
        let is_free = |it: &Freedom, cell| it.places.binary_search(&cell).is_ok();
        from == to || self.freedom.as_ref().is_none_or(|it| is_free(it, from) && is_free(it, to))
    }

    /// How far `length` is from what was asked. With no length asked, longer is nearer.
    pub(crate) fn distance(&self, length: u32) -> u32 {
        match &self.moves {
            Some(moves) => {
                moves.start().saturating_sub(length) + length.saturating_sub(*moves.end())
            }
            None => (1u32 << 20).saturating_sub(length),
        }
    }

    /// Whether `length` alone has no more energy than `ceiling`.
    pub(crate) fn is_within(&self, length: u32, ceiling: u32) -> bool {
        MOVE.saturating_mul(self.distance(length)) <= ceiling
    }

    /// How much of a design to explore. A small one is cheap, and all of it tells how lively it is.
    pub(crate) fn depth(&self) -> Depth {
        if self.no_dead_ends || self.size.area() <= 400 { Depth::Whole } else { Depth::ToFirstWin }
    }

    /// The size within a wall that is `border` wide.
    pub(crate) fn inside(&self, border: u32) -> Size {
        let within = |side: u32| side.saturating_sub(2 * border);
        Size::new(within(self.size.rows), within(self.size.columns))
    }

    pub(crate) fn refuse_game_rules(&self) -> Result<(), ErrorKind> {
        let has_rule = self.must_turn || self.no_rebound || self.diagonals;
        if has_rule { Err(ErrorKind::NotBoardGame) } else { Ok(()) }
    }

    pub(crate) fn refuse_legend(&self) -> Result<(), ErrorKind> {
        if self.legend.is_some() || self.edge != Edge::Wall {
            Err(ErrorKind::NotIce)
        } else {
            Ok(())
        }
    }
}

/// The energy of one move too few or too many.
pub(crate) const MOVE: u32 = 32;

/// A level in the making.
pub(crate) trait Design: Clone {
    type Board;

    const USUAL_SIZE: Size = Size::new(10, 10);
    const LONGEST_SIDE: u32 = 1000;
    /// The width of a wall that every level has around it.
    const BORDER: u32 = 0;

    /// Refuses what this family cannot guarantee.
    fn check(asked: &Conditions) -> Result<(), ErrorKind> {
        asked.refuse_game_rules().and_then(|()| asked.refuse_legend())
    }

    /// No level that is `asked` for can be shorter.
    fn least_moves(_asked: &Conditions) -> u32 {
        1
    }

    /// What is asked of a pack's levels in turn, the last being all that is `asked`.
    fn stages(asked: &Conditions) -> Vec<Conditions> {
        vec![asked.clone()]
    }

    /// The cells that its pieces need.
    fn least_cells(asked: &Conditions) -> u64;

    /// The memory for measuring a design, once so many have proved too large.
    fn memory_to_measure(_: &Conditions, _too_large: u32) -> usize {
        usize::MAX
    }

    /// Whether every position of a design can be searched to prove it unsolvable.
    fn is_searchable(_: &Conditions) -> bool {
        true
    }

    /// The most changes in one attempt, and how many more are spent on making a valid level livelier.
    fn effort(asked: &Conditions) -> (u32, u32);

    fn random(asked: &Conditions, dice: &mut Dice) -> Self;

    /// A design that keeps all that the conditions fix of `sketch`.
    fn of_sketch(sketch: &Self::Board, asked: &Conditions, dice: &mut Dice) -> Self;

    /// Whether trying every way to finish `sketch` is better than changing one at random.
    fn can_survey(_sketch: &Self::Board, _asked: &Conditions) -> bool {
        false
    }

    /// Does that, with regard to the length alone.
    fn survey(
        _sketch: &Self::Board,
        _: &Conditions,
        _seed: u64,
        _: &Budget<'_>,
    ) -> Survey<Self::Board> {
        Survey { found: Vec::new(), is_complete: false }
    }

    fn change(&mut self, asked: &Conditions, dice: &mut Dice);

    /// `None` if it is unsolvable, or if its length alone has more energy than `ceiling`.
    fn measure(
        &mut self,
        asked: &Conditions,
        ceiling: u32,
        budget: &Budget<'_>,
    ) -> Result<Option<Traits>, Stop>;

    /// The design as it was last measured.
    fn board(&self) -> Self::Board;

    /// Changes it in a way that may leave it unsolvable, and gives the board if it still is one.
    fn spoil(&mut self, asked: &Conditions, dice: &mut Dice) -> Option<Self::Board>;
}

/// What matters about a solvable design. Counts that were not asked for may be left at their best.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Traits {
    pub(crate) length: u32,
    pub(crate) solutions: u32,
    pub(crate) dead_ends: u32,
    /// How many of its family's own conditions it breaks.
    pub(crate) unmet: u32,
    /// How far it is from being fun; 0 is good enough.
    pub(crate) dullness: u32,
}

impl Traits {
    pub(crate) fn of(graph: &Graph, asked: &Conditions) -> Option<Traits> {
        let length = graph.length?;
        let is_on = graph.on_shortest();
        let (mut on_route, mut forks) = (0u32, 0);
        for from in graph.nodes().filter(|&from| is_on[from]) {
            on_route += 1;
            forks += u32::from(
                graph.edges(from).iter().any(|edge| edge.to != WIN && !is_on[edge.to as usize]),
            );
        }
        let dead_ends = if asked.no_dead_ends { graph.dead_ends() } else { 0 };
        // Two stops in three should offer a wrong turn, and most positions should be off the route.
        let corridor = (2 * on_route).saturating_sub(3 * forks)
            + (2 * length + 4).saturating_sub(graph.depths.len() as u32);
        Some(Traits {
            length,
            solutions: graph.ways().1,
            dead_ends: dead_ends as u32,
            unmet: 0,
            dullness: 16 * corridor / (length + 4),
        })
    }

    /// The energy of the conditions other than length that it breaks.
    fn flaws(&self, asked: &Conditions) -> u32 {
        let routes = if asked.unique && self.solutions > 1 {
            MOVE + MOVE / 2 * self.solutions.ilog2()
        } else {
            0
        };
        routes
            + MOVE * self.unmet
            + if asked.no_dead_ends && self.dead_ends > 0 {
                MOVE + MOVE / 8 * self.dead_ends.min(24)
            } else {
                0
            }
    }

    pub(crate) fn meets(&self, asked: &Conditions) -> bool {
        self.flaws(asked) == 0
            && asked.moves.as_ref().is_none_or(|moves| moves.contains(&self.length))
    }

    pub(crate) fn energy(&self, asked: &Conditions) -> u32 {
        let dullness = if asked.moves.is_some() { self.dullness } else { 0 };
        MOVE.saturating_mul(asked.distance(self.length))
            .saturating_add(self.flaws(asked) + dullness)
    }

    /// Lower is better, and whatever meets the conditions is better than whatever does not.
    pub(crate) fn rank(&self, asked: &Conditions) -> (bool, u32) {
        (!self.meets(asked), self.energy(asked))
    }
}
