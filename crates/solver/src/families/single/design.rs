//! A one-robot level in the making. Its goal moves to wherever suits the length.

use super::board::Board;
use super::family::RobotGame;
use crate::family::design::{Conditions, Design, Traits};
use crate::family::dice::Dice;
use crate::family::graph::{Depth, Graph};
use crate::family::obstacles::Obstacles;
use crate::geometry::Cell;
use crate::search::{Budget, Stop};

#[derive(Clone)]
pub(crate) struct RobotDesign {
    obstacles: Obstacles,
    goal: Cell,
}

impl RobotDesign {
    /// Moves the goal to the stop that suits the conditions best, and returns the moves to it.
    fn place_goal(&mut self, asked: &Conditions, budget: &Budget<'_>) -> Result<Option<u32>, Stop> {
        let board = self.board();
        let (graph, cells) = Graph::explore(&RobotGame::new(&board, None), Depth::Whole, budget)?;
        let (ways, _) = graph.ways();
        let cost = |&at: &usize| {
            let rivals = 2 * u32::from(asked.unique && ways[at] > 1);
            (asked.distance(graph.depths[at]).saturating_add(rivals), cells[at] != self.goal)
        };
        let best = graph.nodes().skip(1).rev().min_by_key(cost);
        Ok(best.map(|at| {
            self.goal = cells[at];
            graph.depths[at]
        }))
    }
}

impl Design for RobotDesign {
    type Board = Board;

    fn least_cells(_: &Conditions) -> u64 {
        2
    }

    fn effort(asked: &Conditions) -> (u32, u32) {
        Obstacles::effort(asked)
    }

    fn random(asked: &Conditions, dice: &mut Dice) -> RobotDesign {
        RobotDesign { obstacles: Obstacles::random(asked, 0, 1, dice), goal: Cell::new(0, 0) }
    }

    fn change(&mut self, asked: &Conditions, dice: &mut Dice) {
        self.obstacles.change(asked, dice);
    }

    fn measure(
        &mut self,
        asked: &Conditions,
        ceiling: u32,
        budget: &Budget<'_>,
    ) -> Result<Option<Traits>, Stop> {
        match self.place_goal(asked, budget)? {
            Some(length) if asked.is_within(length, ceiling) => {
                self.obstacles.measure(&self.board(), asked, budget)
            }
            _ => Ok(None),
        }
    }

    fn board(&self) -> Board {
        let Obstacles { plane, pieces, .. } = &self.obstacles;
        Board { obstacles: plane.clone(), start: pieces[0], goal: self.goal }
    }

    fn spoil(&mut self, asked: &Conditions, dice: &mut Dice) -> Option<Board> {
        match dice.below(3) {
            0 => self.goal = self.obstacles.random_cell(dice),
            _ => self.obstacles.change_near(self.goal, asked, dice),
        }
        Some(self.board()).filter(|it| !it.is_blocked(it.goal) && it.start != it.goal)
    }
}
