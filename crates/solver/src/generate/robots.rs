//! Designs for the board game: the physical tiles, random walls, or a judge's blocked cells.

use super::anneal::{Design, MOVE, Traits};
use super::dice::Dice;
use super::request::Request;
use crate::analyze;
use crate::geometry::{Cell, Direction};
use crate::multi::tiles;
use crate::multi::{Board, COLOURS, Setup, Target};
use crate::puzzle::Puzzle;
use crate::search::{Budget, Outcome, Stop};

#[derive(Clone)]
pub(super) struct Robots(Setup);

impl Robots {
    /// Lays one tile of each of the four families, in any order.
    fn lay_tiles(&mut self, request: &Request, dice: &mut Dice) {
        let mut families = [0, 1, 2, 3];
        (1..4).for_each(|last| families.swap(last, dice.index(last + 1)));
        let chosen = families
            .map(|family| family + 4 * dice.below(if request.diagonals { 4 } else { 3 }) as u8);
        let Setup { blocked, walls, barriers, printed, .. } =
            tiles::assemble(chosen, request.diagonals);
        self.0 = Setup { blocked, walls, barriers, printed, ..self.0.clone() };
        self.move_target(request, dice);
    }

    /// Where the first robot ends after some turns at random.
    fn wander(&self, request: &Request, dice: &mut Dice) -> Option<Cell> {
        let puzzle = Puzzle::Multi(Board::new(self.0.clone()).ok()?);
        let (mut play, first) = (puzzle.play(), dice.index(2));
        for turn in first..first + request.distance(0).min(40) as usize + dice.index(4) {
            play.step(Direction::ALL[turn % 2 * 2 + dice.index(2)].into()).ok()?;
        }
        Some(play.pieces()[0])
    }

    fn move_target(&mut self, request: &Request, dice: &mut Dice) {
        // On a vast board, nearly any other cell is too far to measure.
        if request.is_vast()
            && let Some(at) = self.wander(request, dice)
        {
            self.0.target.at = at;
            return;
        }
        let setup = &mut self.0;
        let has_robot = |target: &&Target| {
            target.robot.as_ref().is_none_or(|name| COLOURS[..request.robots].contains(&&**name))
        };
        let printed: Vec<&Target> = setup.printed.iter().filter(has_robot).collect();
        setup.target = match printed.len() {
            0 => Target { at: dice.cell(setup.size), ..setup.target.clone() },
            count => printed[dice.index(count)].clone(),
        };
    }

    /// Moves the target, and shuts it in with walls or, for a judge, blocked cells.
    fn wall_off(&mut self, request: &Request, dice: &mut Dice) {
        let (setup, at) = (&mut self.0, dice.cell(request.size));
        setup.target.at = at;
        let sides = Direction::ALL.into_iter().filter(|&side| request.size.contains(at.step(side)));
        match request.problem {
            Some(_) => _ = setup.blocked.splice(..0, sides.map(|side| at.step(side))),
            None => _ = setup.walls.splice(..0, sides.map(|side| (at, side))),
        }
        let most = request.max_obstacles.map_or(usize::MAX, |most| most as usize);
        setup.blocked.truncate(most);
        setup.walls.truncate(most);
    }

    /// `None` if it is no puzzle, or a robot covers the target.
    fn board(&self) -> Option<Board> {
        let is_covered = self.0.robots.iter().any(|robot| robot.1 == self.0.target.at);
        Board::new(self.0.clone()).ok().filter(|_| !is_covered)
    }

    /// Adds a corner of two walls as on the physical board, or for a judge a blocked cell.
    fn add_obstacle(&mut self, request: &Request, dice: &mut Dice) {
        let (setup, cell) = (&mut self.0, dice.cell(request.size));
        let room = request.max_obstacles.map_or(2, |most| {
            (most as usize).saturating_sub(setup.walls.len() + setup.blocked.len())
        });
        let is_free = cell != setup.target.at && setup.robots.iter().all(|robot| robot.1 != cell);
        match request.problem {
            Some(_) => setup.blocked.extend((room > 0 && is_free).then_some(cell)),
            None => setup.walls.extend(
                [dice.index(2), 2 + dice.index(2)]
                    .map(|side| (cell, Direction::ALL[side]))
                    .into_iter()
                    .take(room),
            ),
        }
    }
}

impl Design for Robots {
    fn effort(request: &Request) -> (u32, u32) {
        (if request.moves.is_some() { 1500 } else { 4000 }, 12)
    }

    fn random(request: &Request, dice: &mut Dice) -> Robots {
        let mut setup = Setup::new(
            request.size,
            Target { at: dice.cell(request.size), robot: Some(COLOURS[0].into()), shape: None },
        );
        (setup.must_turn, setup.no_rebound) = (request.must_turn, request.no_rebound);
        while let Some(&name) = COLOURS[..request.robots].get(setup.robots.len()) {
            let cell = dice.cell(request.size);
            if setup.robots.iter().all(|robot| robot.1 != cell) {
                setup.robots.push((name.into(), cell));
            }
        }
        let mut design = Robots(setup);
        match request.is_physical() {
            true => design.lay_tiles(request, dice),
            false => (0..request.size.area() / 9).for_each(|_| design.add_obstacle(request, dice)),
        }
        design
    }

    fn change(&mut self, request: &Request, dice: &mut Dice) {
        let setup = &mut self.0;
        match (dice.below(16), request.is_physical()) {
            (0, true) => self.lay_tiles(request, dice),
            (0..3, false) => self.add_obstacle(request, dice),
            (3..5, false) if !setup.blocked.is_empty() => {
                _ = setup.blocked.swap_remove(dice.index(setup.blocked.len()))
            }
            (3..7, false) if !setup.walls.is_empty() => {
                _ = setup.walls.swap_remove(dice.index(setup.walls.len()))
            }
            (13.., _) => self.move_target(request, dice),
            _ => setup.robots[dice.index(request.robots)].1 = dice.cell(request.size),
        }
    }

    fn measure(
        &mut self,
        request: &Request,
        ceiling: u32,
        budget: &Budget<'_>,
    ) -> Result<Option<Traits>, Stop> {
        let Some(board) = self.board() else { return Ok(None) };
        let puzzle = Puzzle::Multi(board.pinned());
        let longest =
            request.moves.as_ref().map_or(u32::MAX, |moves| moves.end().saturating_add(1));
        let moves = match puzzle.solve(&budget.max_moves(longest)) {
            Outcome::Solved(moves)
                if MOVE.saturating_mul(request.distance(moves.len() as u32)) <= ceiling =>
            {
                moves
            }
            Outcome::Stopped(stop) => return Err(stop),
            Outcome::Solved(_) | Outcome::Unsolvable | Outcome::OverLimit => return Ok(None),
        };
        let solutions = if request.unique {
            let count = analyze::count(&puzzle, budget)?.to_u64();
            count.and_then(|count| count.try_into().ok()).unwrap_or(u32::MAX)
        } else {
            1
        };
        let dead_ends = if request.no_dead_ends {
            analyze::census(&puzzle, budget)?.dead_ends as u32
        } else {
            0
        };
        // The game is about robots helping each other.
        let is_solo = request.robots > 1
            && moves.len() > 3
            && moves.iter().all(|step| step.robot == moves[0].robot);
        Ok(Some(Traits {
            unmet: 0,
            length: moves.len() as u32,
            solutions,
            dead_ends,
            dullness: if is_solo { MOVE / 2 } else { 0 },
        }))
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::Multi(Board::new(self.0.clone()).expect("it has been measured"))
    }

    fn spoil(&mut self, request: &Request, dice: &mut Dice) -> Option<Puzzle> {
        match request.is_searchable() {
            true if dice.below(2) == 0 => self.move_target(request, dice),
            true => self.change(request, dice),
            false => self.wall_off(request, dice),
        }
        self.board().map(Puzzle::Multi)
    }
}
