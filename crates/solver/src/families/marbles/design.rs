//! A marble level in the making, within a wall.

use super::board::Board;
use crate::family::design::{Conditions, Design, Traits};
use crate::family::dice::Dice;
use crate::family::obstacles::Obstacles;
use crate::search::{Budget, Stop};

/// Its pieces are red, blue and the hole.
#[derive(Clone)]
pub(crate) struct MarbleDesign(Obstacles);

impl Design for MarbleDesign {
    type Board = Board;

    const BORDER: u32 = 1;

    fn least_cells(_: &Conditions) -> u64 {
        3
    }

    fn effort(asked: &Conditions) -> (u32, u32) {
        Obstacles::effort(asked)
    }

    fn random(asked: &Conditions, dice: &mut Dice) -> MarbleDesign {
        MarbleDesign(Obstacles::random(asked, Self::BORDER, 3, dice))
    }

    fn of_sketch(sketch: &Board, asked: &Conditions, dice: &mut Dice) -> MarbleDesign {
        let pieces = vec![sketch.start[0], sketch.start[1], sketch.hole];
        MarbleDesign(Obstacles::of_sketch(&sketch.walls, pieces, Self::BORDER, asked, dice))
    }

    fn change(&mut self, asked: &Conditions, dice: &mut Dice) {
        self.0.change(asked, dice);
    }

    fn measure(
        &mut self,
        asked: &Conditions,
        ceiling: u32,
        budget: &Budget<'_>,
    ) -> Result<Option<Traits>, Stop> {
        let board = self.board();
        match board.solve(budget).length() {
            Some(length) if asked.is_within(length as u32, ceiling) => {
                self.0.measure(&board, asked, budget)
            }
            _ => Ok(None),
        }
    }

    fn board(&self) -> Board {
        let Obstacles { plane, pieces, .. } = &self.0;
        Board { walls: plane.clone(), start: [pieces[0], pieces[1]], hole: pieces[2] }
    }

    fn spoil(&mut self, asked: &Conditions, dice: &mut Dice) -> Option<Board> {
        match dice.below(3) {
            0 => self.0.place(asked, 2, self.0.random_cell(asked, dice)),
            _ => self.0.change_near(self.0.pieces[2], asked, dice),
        }
        Some(self.board()).filter(|it| !it.is_blocked(it.hole) && !it.start.contains(&it.hole))
    }
}
