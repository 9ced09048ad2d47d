//! Designs for the board game: the physical tiles, random walls, or a judge's blocked cells.

use super::{Board, COLOURS, MAX_ROBOTS, MAX_SIDE, Setup, Target, tiles};
use crate::family::Family;
use crate::family::design::{Conditions, Design, MOVE, Traits};
use crate::family::dice::Dice;
use crate::family::freedom::Survey;
use crate::family::graph::{Depth, Graph};
use crate::fault::ErrorKind;
use crate::geometry::{Cell, Direction, Size};
use crate::search::{Budget, Outcome, Stop};

/// The most positions through which each candidate can be checked for dead ends.
const MOST_POSITIONS: u64 = 1 << 20;
/// From this length on, a census finds a position sooner than chance does.
const RARE_LENGTH: u32 = 15;
const PHYSICAL: Size = Size::new(16, 16);

/// Whether there are more robots or cells than in the physical game, so that most designs take seconds to solve.
fn is_vast(asked: &Conditions) -> bool {
    // Conditions with no dead ends have few positions, or are refused.
    !asked.no_dead_ends && (asked.robots > 5 || asked.size.area() > PHYSICAL.area())
}

#[derive(Clone)]
pub(crate) struct Robots(Setup);

impl Robots {
    /// Lays one tile of each of the four families, in any order.
    fn lay_tiles(&mut self, asked: &Conditions, dice: &mut Dice) {
        let mut families = [0, 1, 2, 3];
        (1..4).for_each(|last| families.swap(last, dice.index(last + 1)));
        let chosen = families
            .map(|family| family + 4 * dice.below(if asked.diagonals { 4 } else { 3 }) as u8);
        let Setup { blocked, walls, barriers, printed, .. } =
            tiles::assemble(chosen, asked.diagonals);
        self.0 = Setup { blocked, walls, barriers, printed, ..self.0.clone() };
        self.move_target(asked, dice);
    }

    /// Where the first robot ends after some turns at random.
    fn wander(&self, asked: &Conditions, dice: &mut Dice) -> Option<Cell> {
        let board = Board::new(self.0.clone()).ok()?;
        let (mut at, first) = (board.opening(), dice.index(2));
        for turn in first..first + asked.distance(0).min(40) as usize + dice.index(4) {
            board.step(&mut at, Direction::ALL[turn % 2 * 2 + dice.index(2)].into()).ok()?;
        }
        Some(at.pieces[0])
    }

    fn move_target(&mut self, asked: &Conditions, dice: &mut Dice) {
        // On a vast board, nearly any other cell is too far to measure.
        if is_vast(asked)
            && let Some(at) = self.wander(asked, dice)
        {
            self.0.target.at = at;
            return;
        }
        let setup = &mut self.0;
        let has_robot = |target: &&Target| {
            target.robot.as_ref().is_none_or(|name| COLOURS[..asked.robots].contains(&&**name))
        };
        let printed: Vec<&Target> = setup.printed.iter().filter(has_robot).collect();
        setup.target = match printed.len() {
            0 => Target { at: dice.cell(setup.size), ..setup.target.clone() },
            count => printed[dice.index(count)].clone(),
        };
    }

    /// Moves the target, and shuts it in with walls or, for a judge, blocked cells.
    fn wall_off(&mut self, asked: &Conditions, dice: &mut Dice) {
        let (setup, at) = (&mut self.0, dice.cell(asked.size));
        setup.target.at = at;
        let sides = Direction::ALL.into_iter().filter(|&side| asked.size.contains(at.step(side)));
        match asked.is_for_judge {
            true => _ = setup.blocked.splice(..0, sides.map(|side| at.step(side))),
            false => _ = setup.walls.splice(..0, sides.map(|side| (at, side))),
        }
        let most = asked.max_obstacles.map_or(usize::MAX, |most| most as usize);
        setup.blocked.truncate(most);
        setup.walls.truncate(most);
    }

    /// `None` if it is no puzzle, or a robot covers the target.
    fn playable(&self) -> Option<Board> {
        let is_covered = self.0.robots.iter().any(|robot| robot.1 == self.0.target.at);
        Board::new(self.0.clone()).ok().filter(|_| !is_covered)
    }

    /// Adds a corner of two walls as on the physical board, or for a judge a blocked cell.
    fn add_obstacle(&mut self, asked: &Conditions, dice: &mut Dice) {
        let (setup, cell) = (&mut self.0, dice.cell(asked.size));
        let room = asked.max_obstacles.map_or(2, |most| {
            (most as usize).saturating_sub(setup.walls.len() + setup.blocked.len())
        });
        let is_free = cell != setup.target.at && setup.robots.iter().all(|robot| robot.1 != cell);
        match asked.is_for_judge {
            true => setup.blocked.extend((room > 0 && is_free).then_some(cell)),
            false => setup.walls.extend(
                [dice.index(2), 2 + dice.index(2)]
                    .map(|side| (cell, Direction::ALL[side]))
                    .into_iter()
                    .take(room),
            ),
        }
    }
}

impl Design for Robots {
    type Board = Board;

    const USUAL_SIZE: Size = PHYSICAL;
    const LONGEST_SIDE: u32 = MAX_SIDE;

    fn check(asked: &Conditions) -> Result<(), ErrorKind> {
        let most = match asked.is_for_judge {
            _ if asked.freedom.is_some() => MAX_ROBOTS,
            _ if asked.size == PHYSICAL => 5,
            true => 4,
            false => MAX_ROBOTS,
        };
        let histories = if asked.must_turn { 4 } else { 1 } * if asked.no_rebound { 2 } else { 1 };
        let places = asked.size.area() * histories;
        if !(1..=most).contains(&asked.robots) {
            Err(ErrorKind::LevelRobots { most })
        } else if asked.diagonals && asked.size != PHYSICAL {
            Err(ErrorKind::BarriersNeedTiles)
        } else if (asked.size == PHYSICAL || asked.freedom.is_some())
            && asked.max_obstacles.is_some()
        {
            Err(ErrorKind::WallsAreFixed)
        } else if asked.size == PHYSICAL && asked.unsolvable && asked.robots > 1 {
            Err(ErrorKind::CannotBeUnsolvable)
        } else if asked.no_dead_ends && places.saturating_pow(asked.robots as u32) > MOST_POSITIONS
        {
            Err(ErrorKind::TooManyPositions)
        } else {
            asked.refuse_legend()
        }
    }

    fn least_cells(asked: &Conditions) -> u64 {
        asked.robots as u64 + 1
    }

    /// Cheap designs get their chance first.
    fn memory_to_measure(asked: &Conditions, too_large: u32) -> usize {
        if is_vast(asked) { 1 << (20 + too_large / 128).min(30) } else { usize::MAX }
    }

    /// If not, only walls around the target prove it, and with that many robots little else would do.
    fn is_searchable(asked: &Conditions) -> bool {
        asked.robots == 1 || (asked.robots == 2 && asked.size.area() <= PHYSICAL.area())
    }

    fn effort(asked: &Conditions) -> (u32, u32) {
        (if asked.moves.is_some() { 1500 } else { 4000 }, 12)
    }

    fn random(asked: &Conditions, dice: &mut Dice) -> Robots {
        let mut setup = Setup::new(
            asked.size,
            Target { at: dice.cell(asked.size), robot: Some(COLOURS[0].into()), shape: None },
        );
        (setup.must_turn, setup.no_rebound) = (asked.must_turn, asked.no_rebound);
        while let Some(&name) = COLOURS[..asked.robots].get(setup.robots.len()) {
            let cell = dice.cell(asked.size);
            if setup.robots.iter().all(|robot| robot.1 != cell) {
                setup.robots.push((name.into(), cell));
            }
        }
        let mut design = Robots(setup);
        match asked.size == PHYSICAL {
            true => design.lay_tiles(asked, dice),
            false => (0..asked.size.area() / 9).for_each(|_| design.add_obstacle(asked, dice)),
        }
        design
    }

    fn of_sketch(sketch: &Board, asked: &Conditions, dice: &mut Dice) -> Robots {
        let mut design = Robots(sketch.setup().clone());
        (0..4 * asked.robots).for_each(|_| design.change(asked, dice));
        design
    }

    fn can_survey(sketch: &Board, asked: &Conditions) -> bool {
        let is_cheap = asked.robots < 4 || asked.size.area() <= 100;
        sketch.check_census().is_ok()
            && (is_cheap || asked.moves.as_ref().is_none_or(|it| *it.start() >= RARE_LENGTH))
    }

    fn survey(sketch: &Board, asked: &Conditions, seed: u64, budget: &Budget<'_>) -> Survey<Board> {
        let (mut layers, most) =
            (Vec::new(), asked.moves.as_ref().map_or(u32::MAX, |it| *it.end()));
        let is_complete = sketch.take_census(seed, &budget.max_moves(most), &mut layers).is_ok();
        let nearest = (1..layers.len() as u32).map(|length| asked.distance(length)).min();
        let chosen = (0..).zip(&layers).skip(1).filter(|it| Some(asked.distance(it.0)) == nearest);
        let found =
            chosen.flat_map(|(length, layer)| sketch.sampled(layer).map(move |it| (it, length)));
        // A helper may stand on the target of the hardest, but a practice round looks odd so.
        let is_bare =
            |it: &Board| it.setup().robots.iter().all(|robot| robot.1 != it.setup().target.at);
        let (mut found, mut dice) = (Vec::from_iter(found), Dice::new(seed, 0));
        found.sort_by_cached_key(|it| (!is_bare(&it.0), dice.below(u32::MAX)));
        Survey { found, is_complete }
    }

    fn change(&mut self, asked: &Conditions, dice: &mut Dice) {
        let setup = &mut self.0;
        if let Some(freedom) = &asked.freedom {
            let cell = freedom.pick(dice);
            if setup.robots.iter().all(|robot| robot.1 != cell) {
                setup.robots[dice.index(asked.robots)].1 = cell;
            }
            return;
        }
        match (dice.below(16), asked.size == PHYSICAL) {
            (0, true) => self.lay_tiles(asked, dice),
            (0..3, false) => self.add_obstacle(asked, dice),
            (3..5, false) if !setup.blocked.is_empty() => {
                _ = setup.blocked.swap_remove(dice.index(setup.blocked.len()))
            }
            (3..7, false) if !setup.walls.is_empty() => {
                _ = setup.walls.swap_remove(dice.index(setup.walls.len()))
            }
            (13.., _) => self.move_target(asked, dice),
            _ => setup.robots[dice.index(asked.robots)].1 = dice.cell(asked.size),
        }
    }

    fn measure(
        &mut self,
        asked: &Conditions,
        ceiling: u32,
        budget: &Budget<'_>,
    ) -> Result<Option<Traits>, Stop> {
        let Some(board) = self.playable() else { return Ok(None) };
        let longest = asked.moves.as_ref().map_or(u32::MAX, |moves| moves.end().saturating_add(1));
        let moves = match board.solve(&budget.max_moves(longest)) {
            Outcome::Solved(moves) if asked.is_within(moves.len() as u32, ceiling) => moves,
            Outcome::Stopped(stop) => return Err(stop),
            Outcome::Solved(_) | Outcome::Unsolvable | Outcome::OverLimit => return Ok(None),
        };
        let solutions =
            match asked.unique.then(|| board.shortest_game(budget)).transpose()?.flatten() {
                Some(game) => Graph::explore(&game, Depth::ToFirstWin, budget)?.0.ways().1,
                None => 1,
            };
        let dead_ends = match asked.no_dead_ends {
            true => {
                Graph::explore(&board.game(budget)?, Depth::Whole, budget)?.0.dead_ends() as u32
            }
            false => 0,
        };
        // The game is about robots helping each other.
        let is_solo = asked.robots > 1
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

    fn board(&self) -> Board {
        Board::new(self.0.clone()).expect("it has been measured")
    }

    fn spoil(&mut self, asked: &Conditions, dice: &mut Dice) -> Option<Board> {
        match Robots::is_searchable(asked) {
            _ if asked.freedom.is_some() => self.change(asked, dice),
            true if dice.below(2) == 0 => self.move_target(asked, dice),
            true => self.change(asked, dice),
            false => self.wall_off(asked, dice),
        }
        self.playable()
    }
}
