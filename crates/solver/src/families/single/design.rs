//! A one-robot level in the making. Its goal moves to wherever suits the length.

use super::board::Board;
use super::family::RobotGame;
use crate::family::design::{Conditions, Design, Traits};
use crate::family::dice::Dice;
use crate::family::freedom::Survey;
use crate::family::graph::{Depth, Graph};
use crate::family::obstacles::Obstacles;
use crate::geometry::Cell;
use crate::search::{Budget, Stop};

/// A survey may try boards with so many cells in all, which takes about a second.
const SURVEYED_CELLS: u64 = 1 << 26;
const MOST_FOUND: usize = 256;

/// The cells on which `sketch` may gain or lose an obstacle, and those on which the robot may start.
fn choices(sketch: &Board, asked: &Conditions) -> [Vec<Cell>; 2] {
    let cells = || asked.size.cells();
    let fixed = cells().filter(|&it| sketch.is_blocked(it) && !asked.may_change(it)).count() as u32;
    let has_room = asked.max_obstacles.is_none_or(|most| most > fixed);
    [
        cells().filter(|&it| asked.may_change(it) && (has_room || sketch.is_blocked(it))).collect(),
        cells().filter(|&it| asked.may_move(sketch.start, it)).collect(),
    ]
}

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
        let best = graph
            .nodes()
            .skip(1)
            .rev()
            .filter(|&at| asked.may_move(self.goal, cells[at]))
            .min_by_key(cost);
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

    fn of_sketch(sketch: &Board, asked: &Conditions, dice: &mut Dice) -> RobotDesign {
        let obstacles = Obstacles::of_sketch(&sketch.obstacles, vec![sketch.start], 0, asked, dice);
        RobotDesign { obstacles, goal: sketch.goal }
    }

    fn can_survey(sketch: &Board, asked: &Conditions) -> bool {
        let [cells, starts] = choices(sketch, asked);
        let work = 2u64
            .saturating_pow(cells.len() as u32)
            .saturating_mul(starts.len() as u64 * asked.size.area().max(64));
        work <= SURVEYED_CELLS || (cells.is_empty() && asked.moves.is_none())
    }

    fn survey(sketch: &Board, asked: &Conditions, seed: u64, budget: &Budget<'_>) -> Survey<Board> {
        let ([cells, starts], mut board, mut dice) =
            (choices(sketch, asked), sketch.clone(), Dice::new(seed, 0));
        let (mut found, mut equals): (Vec<(Board, u32)>, _) = (Vec::new(), 0);
        let mut count = asked.size.cells().filter(|&it| board.is_blocked(it)).count() as u32;
        // Each layout differs from the last in one cell.
        let mut layouts = 1..1usize << cells.len();
        let is_complete = 'layouts: loop {
            for &start in
                starts.iter().filter(|_| asked.max_obstacles.is_none_or(|most| count <= most))
            {
                if board.is_blocked(start) {
                    continue;
                }
                board.start = start;
                let explored = budget.check(0, 0).and_then(|()| {
                    Graph::explore(&RobotGame::new(&board, None), Depth::Whole, budget)
                });
                let Ok((graph, stops)) = explored else { break 'layouts false };
                for (&goal, &length) in stops
                    .iter()
                    .zip(&graph.depths)
                    .skip(1)
                    .filter(|it| asked.may_move(sketch.goal, *it.0))
                {
                    let nearest = found.first().map_or(u32::MAX, |it| asked.distance(it.1));
                    if asked.distance(length) < nearest {
                        (found, equals) = (Vec::new(), 0);
                    }
                    if asked.distance(length) <= nearest {
                        // This keeps a fair sample of them, in a random order.
                        equals += 1;
                        let at = dice.index(equals);
                        if at < MOST_FOUND {
                            found.insert(at, (Board { goal, ..board.clone() }, length));
                            found.truncate(MOST_FOUND);
                        }
                    }
                }
            }
            let Some(layout) = layouts.next() else { break true };
            let cell = cells[layout.trailing_zeros() as usize];
            count = if board.is_blocked(cell) { count - 1 } else { count + 1 };
            board.obstacles.toggle(cell.row, cell.column);
        };
        Survey { found, is_complete }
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
            0 => {
                let cell = self.obstacles.random_cell(asked, dice);
                self.goal = if asked.may_move(self.goal, cell) { cell } else { self.goal };
            }
            _ => self.obstacles.change_near(self.goal, asked, dice),
        }
        Some(self.board()).filter(|it| !it.is_blocked(it.goal) && it.start != it.goal)
    }
}
