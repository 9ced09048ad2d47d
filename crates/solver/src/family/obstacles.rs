//! What designs share that are only obstacles and pieces on a grid.

use super::Family;
use super::design::{Conditions, Traits};
use super::dice::Dice;
use super::graph::{Game, Graph};
use crate::geometry::{Cell, Size};
use crate::grid::Plane;
use crate::search::{Budget, Stop};

#[derive(Clone)]
pub(crate) struct Obstacles {
    pub(crate) plane: Plane,
    pub(crate) pieces: Vec<Cell>,
    count: u32,
    /// The width of the fixed wall, and the size within it.
    border: u32,
    inside: Size,
    /// The stops of its shortest routes, near which changes matter most.
    stops: Vec<Cell>,
}

impl Obstacles {
    pub(crate) fn random_cell(&self, asked: &Conditions, dice: &mut Dice) -> Cell {
        if let Some(freedom) = &asked.freedom {
            return freedom.pick(dice);
        }
        let cell = dice.cell(self.inside);
        Cell::new(cell.row + self.border, cell.column + self.border)
    }

    fn is_blocked(&self, cell: Cell) -> bool {
        self.plane.is_blocked(cell.row, cell.column)
    }

    /// Adds or removes the obstacle on `cell`, if that is allowed.
    pub(crate) fn toggle(&mut self, asked: &Conditions, cell: Cell) {
        let (border, size) = (self.border, self.inside);
        let is_inside = size
            .contains(Cell::new(cell.row.wrapping_sub(border), cell.column.wrapping_sub(border)));
        let is_full = asked.max_obstacles.is_some_and(|most| self.count >= most);
        if is_inside
            && asked.may_change(cell)
            && !self.pieces.contains(&cell)
            && (self.is_blocked(cell) || !is_full)
        {
            self.count =
                if self.is_blocked(cell) { self.count.saturating_sub(1) } else { self.count + 1 };
            self.plane.toggle(cell.row, cell.column);
        }
    }

    /// Any cell, or one within a few steps of the route.
    fn pick(&self, asked: &Conditions, dice: &mut Dice) -> Cell {
        if self.stops.is_empty() || dice.below(2) == 0 {
            return self.random_cell(asked, dice);
        }
        (0..=dice.below(3))
            .fold(self.stops[dice.index(self.stops.len())], |cell, _| cell.step(dice.direction()))
    }

    pub(crate) fn effort(asked: &Conditions) -> (u32, u32) {
        let steps =
            if asked.moves.is_some() { 6000 + 200 * asked.distance(0).min(1000) } else { 90_000 };
        (steps, (40_000 / asked.size.area() as u32).min(400))
    }

    pub(crate) fn random(
        asked: &Conditions,
        border: u32,
        pieces: usize,
        dice: &mut Dice,
    ) -> Obstacles {
        let size = asked.inside(border);
        let plane = Plane::from_fn(asked.size, |cell| {
            !size.contains(Cell::new(
                cell.row.wrapping_sub(border),
                cell.column.wrapping_sub(border),
            ))
        });
        let mut design = Obstacles {
            plane,
            count: 0,
            pieces: Vec::new(),
            border,
            inside: size,
            stops: Vec::new(),
        };
        while design.pieces.len() < pieces {
            let cell = design.random_cell(asked, dice);
            design.pieces.extend((!design.pieces.contains(&cell)).then_some(cell));
        }
        // Routes far longer than the board is wide need it nearly clogged.
        let is_winding = asked.distance(0) > size.rows + size.columns && size.area() > 400;
        let percent = if is_winding { 45 + dice.below(20) } else { 12 + dice.below(10) };
        for _ in 0..size.area() * u64::from(percent) / 100 {
            design.toggle(asked, design.random_cell(asked, dice));
        }
        design
    }

    /// `plane` with `pieces`, and some obstacles on its free cells.
    pub(crate) fn of_sketch(
        plane: &Plane,
        pieces: Vec<Cell>,
        border: u32,
        asked: &Conditions,
        dice: &mut Dice,
    ) -> Obstacles {
        let is_inner = |cell: &Cell| {
            asked.inside(border).contains(Cell::new(
                cell.row.wrapping_sub(border),
                cell.column.wrapping_sub(border),
            ))
        };
        let count = asked
            .size
            .cells()
            .filter(is_inner)
            .filter(|it| plane.is_blocked(it.row, it.column))
            .count() as u32;
        let mut design = Obstacles {
            plane: plane.clone(),
            count,
            pieces,
            border: 0,
            inside: asked.size,
            stops: Vec::new(),
        };
        let free = asked.freedom.as_ref().map_or(0, |it| it.cells.len());
        (0..8 + free / 4).for_each(|_| design.change(asked, dice));
        design
    }

    pub(crate) fn place(&mut self, asked: &Conditions, piece: usize, cell: Cell) {
        if asked.may_move(self.pieces[piece], cell) {
            self.pieces[piece] = cell;
        }
    }

    pub(crate) fn change(&mut self, asked: &Conditions, dice: &mut Dice) {
        let cell = self.pick(asked, dice);
        match dice.below(8) {
            0 if !self.is_blocked(cell) && !self.pieces.contains(&cell) => {
                self.place(asked, dice.index(self.pieces.len()), cell);
            }
            1..4 => {
                // Move an obstacle, which the limit on their number never forbids.
                let old = (0..20)
                    .map(|_| self.pick(asked, dice))
                    .find(|&old| self.is_blocked(old))
                    .unwrap_or(cell);
                self.toggle(asked, old);
                self.toggle(
                    asked,
                    if dice.below(2) == 0 { old.step(dice.direction()) } else { cell },
                );
            }
            _ => self.toggle(asked, cell),
        }
    }

    pub(crate) fn change_near(&mut self, cell: Cell, asked: &Conditions, dice: &mut Dice) {
        self.stops = vec![cell];
        self.change(asked, dice);
    }

    /// The traits of `board`, which is made of these obstacles.
    pub(crate) fn measure(
        &mut self,
        board: &impl Family,
        asked: &Conditions,
        budget: &Budget<'_>,
    ) -> Result<Option<Traits>, Stop> {
        let game = board.game(budget)?;
        let (graph, positions) = Graph::explore(&game, asked.depth(), budget)?;
        let on_route = positions.into_iter().zip(graph.on_shortest()).filter(|it| it.1);
        self.stops = on_route.map(|it| game.cell(it.0, 0)).collect();
        // A board more than a quarter full looks like a maze.
        let crowding = (u64::from(self.count) * 100 / self.inside.area()).saturating_sub(25) as u32;
        Ok(Traits::of(&graph, asked).map(|it| Traits { dullness: it.dullness + crowding, ..it }))
    }
}
