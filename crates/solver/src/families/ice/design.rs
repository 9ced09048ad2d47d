//! A level in the making. It is finished when it shows every role that was asked for, needs its
//! special tiles, and has no floor that walls, pits or exits seal off.

use rustc_hash::FxHashSet;

use super::board::Board;
use super::legend::Legend;
use super::needs::{self, blocks, sealed_off};
use super::roles::{self, Roles};
use super::tile::Tile;
use super::walk::Visit;
use crate::family::Family;
use crate::family::design::{Conditions, Design, MOVE, Traits};
use crate::family::dice::Dice;
use crate::family::graph::{Depth, Graph};
use crate::family::position::Slide;
use crate::fault::ErrorKind;
use crate::geometry::{Cell, Direction, Size};
use crate::search::{Budget, Outcome, Stop};

/// A design whose positions take more is dropped, which keeps each step short.
const CHANGING_MEMORY: usize = 1 << 20;

#[derive(Clone)]
pub(crate) struct IceDesign {
    size: Size,
    legend: Legend,
    /// The ground, without the target, the portals and the start's own tile.
    tiles: Vec<Tile>,
    start: Cell,
    /// It moves to wherever suits the length, and is drawn last.
    target: Cell,
    /// Both ends of the first pair, then those of the second.
    portals: Vec<Cell>,
    /// The cells of a shortest route, near which changes matter most.
    route: Vec<Cell>,
    measured: Option<Board>,
}

/// The most of `tile` that a design may have. Each gem or crate multiplies the positions.
fn most(tile: Tile, asked: &Conditions) -> usize {
    let one_in = |cells: u64| (asked.size.area() / cells).min(5) as usize;
    match tile {
        Tile::Wall => asked.max_obstacles.map_or(usize::MAX, |most| most as usize),
        Tile::Brittle if asked.is_for_judge => usize::MAX,
        Tile::Gem | Tile::Brittle => 2 + one_in(50),
        Tile::Key | Tile::Door | Tile::Crate => 1 + one_in(80),
        _ => usize::MAX,
    }
}

impl IceDesign {
    fn get(&self, cell: Cell) -> Option<Tile> {
        self.size.contains(cell).then(|| self.tiles[self.size.index(cell)])
    }

    fn count(&self, tile: Tile) -> usize {
        self.tiles.iter().filter(|&&other| other == tile).count()
    }

    /// Lays `tile` on `cell`, if that is allowed.
    fn set(&mut self, asked: &Conditions, cell: Cell, tile: Tile) {
        let is_full = |most| most < usize::MAX && self.count(tile) >= most;
        if self.size.contains(cell)
            && cell != self.start
            && asked.may_change(cell)
            && !is_full(most(tile, asked))
        {
            self.tiles[self.size.index(cell)] = tile;
        }
    }

    /// Any cell, or one on or beside the route.
    fn pick(&self, asked: &Conditions, dice: &mut Dice) -> Cell {
        if self.route.is_empty() || dice.below(3) == 0 {
            return asked.any_cell(dice);
        }
        let cell = self.route[dice.index(self.route.len())];
        (0..dice.below(3)).fold(cell, |cell, _| cell.step(dice.direction()))
    }

    fn move_target(&mut self, asked: &Conditions, dice: &mut Dice) {
        let cell = asked.any_cell(dice);
        self.target = if asked.may_move(self.target, cell) { cell } else { self.target };
    }

    /// `None` if something has no floor to itself, or a door has no key.
    fn level(&self, asked: &Conditions, roles: &Roles, has_target: bool) -> Option<Board> {
        let (mut tiles, mut looks) = (
            self.tiles.clone(),
            vec![0; if self.portals.is_empty() { 0 } else { self.tiles.len() }],
        );
        let start = &mut tiles[self.size.index(self.start)];
        *start = if *start == Tile::Floor { roles.start } else { *start };
        let portals = self.portals.iter().map(|&cell| (cell, Tile::Portal));
        for (cell, tile) in portals.chain(has_target.then_some((self.target, roles.target))) {
            let there = Some(&mut tiles[self.size.index(cell)])
                .filter(|it| **it == Tile::Floor && cell != self.start);
            *there? = tile;
        }
        (0..)
            .zip(&self.portals)
            .for_each(|(end, &cell): (u16, _)| looks[self.size.index(cell)] = (end / 2) as u8);
        Some(
            Board::uncovered(self.size, tiles, looks, self.start, &self.legend)
                .ok()?
                .with_edge(asked.edge),
        )
    }

    /// Moves the target to the floor that suits the length best, and returns how far off that is.
    fn place_target(
        &mut self,
        asked: &Conditions,
        roles: &Roles,
        budget: &Budget<'_>,
    ) -> Result<Option<u32>, Stop> {
        let Some(ground) = self.level(asked, roles, false) else { return Ok(None) };
        let mut is_free = Vec::from_iter(ground.tiles.iter().map(|&tile| tile == Tile::Floor));
        is_free[self.size.index(self.start)] = false;
        let (mut best, old) = (None, self.target);
        let most = asked.moves.as_ref().map_or(u32::MAX, |moves| moves.end().saturating_add(1));
        ground.walk(
            Depth::ToFirstWin,
            &budget.max_moves(most),
            |Visit { cell, moves, is_rest, has_all_gems }| {
                let counts = has_all_gems && (is_rest || roles.target != Tile::Goal);
                if counts
                    && asked.may_move(old, cell)
                    && std::mem::take(&mut is_free[self.size.index(cell)])
                {
                    let way = cell.row.abs_diff(old.row) + cell.column.abs_diff(old.column);
                    let choice = (asked.distance(moves - u32::from(is_rest)), way, cell);
                    best = Some(best.map_or(choice, |best| choice.min(best)));
                }
            },
        )?;
        Ok(best.map(|(distance, _, cell)| {
            self.target = cell;
            distance
        }))
    }

    fn missing(&self, roles: &Roles) -> u32 {
        roles.specials.iter().filter(|tile| !self.tiles.contains(tile)).count() as u32
    }

    /// The dullness of special tiles that the route never meets, for each hundred cells. A pit or
    /// two may lie in wait.
    fn clutter(&self, roles: &Roles, turns: &FxHashSet<Cell>) -> u32 {
        // An arrow counts only where the route turns and goes on, not where it only stops.
        let is_used = |cell: &Cell| {
            self.get(*cell).and_then(Tile::direction).is_none() || turns.contains(cell)
        };
        let mut met = Vec::from_iter(self.route.iter().copied().filter(is_used));
        met.sort_unstable();
        met.dedup();
        let unmet = |&tile: &Tile| {
            let on_route = met.iter().filter(|&&cell| self.get(cell) == Some(tile)).count();
            let spare = (self.count(tile) - on_route) as u64 * 100 / self.size.area().max(100);
            match tile {
                Tile::Pit | Tile::Goal | Tile::GripGoal | Tile::Exit => {
                    spare.saturating_sub(2) as u32
                }
                _ => spare as u32,
            }
        };
        MOVE / 4 * roles.specials.iter().map(unmet).sum::<u32>()
    }
}

/// Every cell that `moves` pass or change, and those at which an arrow turns them.
fn cells_of(board: &Board, moves: &[Direction]) -> (Vec<Cell>, FxHashSet<Cell>) {
    let (mut cells, mut turns, mut at) = (Vec::new(), FxHashSet::default(), board.opening());
    for Slide { path, .. } in
        moves.iter().flat_map(|&way| board.step(&mut at, way.into()).unwrap_or_default())
    {
        turns.extend(&path[1..path.len() - 1]);
        cells.push(path[0]);
        for corner in path {
            while let Some(&last) = cells.last().filter(|&&last| last != corner) {
                cells.push(last.step(last.direction_to(corner)));
            }
        }
    }
    let after = (!board.is_fixed()).then(|| board.resumed(&at));
    let is_broken = |&cell: &Cell| {
        board.tile(cell) == Tile::Brittle
            && after.as_ref().is_some_and(|it| it.tile(cell) != Tile::Brittle)
    };
    cells.extend(board.fixtures().removable.iter().copied().filter(is_broken));
    (cells, turns)
}

impl Design for IceDesign {
    type Board = Board;

    fn check(asked: &Conditions) -> Result<(), ErrorKind> {
        let Roles { specials, .. } =
            Roles::of(&roles::legend(asked).map_err(|error| error.kind().clone())?);
        if specials.contains(&Tile::Key) != specials.contains(&Tile::Door) {
            return Err(ErrorKind::KeyAndDoor);
        }
        asked.refuse_game_rules()
    }

    fn stages(asked: &Conditions) -> Vec<Conditions> {
        roles::stages(asked)
    }

    /// Enough to show every role.
    fn least_cells(asked: &Conditions) -> u64 {
        2 + roles::legend(asked)
            .map(|it| Roles::of(&it))
            .map_or(0, |it| (it.specials.len() + 2 * it.pairs) as u64)
    }

    /// A pit must make the route longer than it could be, and grip must end a move before the last.
    fn least_moves(asked: &Conditions) -> u32 {
        let Ok(roles) = roles::legend(asked).map(|legend| Roles::of(&legend)) else { return 1 };
        let has = |tile| roles.specials.contains(&tile) || roles.target == tile;
        1 + u32::from(has(Tile::Pit) || (has(Tile::Grip) && !has(Tile::GripGoal)))
    }

    fn memory_to_measure(asked: &Conditions, _: u32) -> usize {
        let changes = roles::legend(asked).is_ok_and(|it| it.tiles().any(Tile::is_fixture));
        if changes { CHANGING_MEMORY + 1024 * asked.size.area() as usize } else { usize::MAX }
    }

    fn effort(asked: &Conditions) -> (u32, u32) {
        let steps = asked.moves.as_ref().map(|_| 6000 + 200 * asked.distance(0).min(1000));
        (steps.unwrap_or(60_000), (60_000 / asked.size.area() as u32).min(600))
    }

    fn random(asked: &Conditions, dice: &mut Dice) -> IceDesign {
        let (size, legend) = (asked.size, roles::legend(asked).expect("it has been checked"));
        let (roles, tiles) = (Roles::of(&legend), vec![Tile::Floor; size.area() as usize]);
        let (start, target) = (dice.cell(size), dice.cell(size));
        let portals = (0..2 * roles.pairs).map(|_| dice.cell(size)).collect();
        let mut draft = IceDesign {
            size,
            legend,
            tiles,
            start,
            target,
            portals,
            route: vec![],
            measured: None,
        };
        let walls = size.area() * u64::from(16 + dice.below(16)) / 100;
        let walls = walls.min(asked.max_obstacles.map_or(u64::MAX, u64::from));
        let block = if roles.has_walls {
            Some(Tile::Wall)
        } else {
            asked.is_for_judge.then_some(Tile::Brittle)
        };
        let walls = std::iter::repeat_n(block, walls as usize).flatten();
        let copies = |tile: &Tile| {
            if tile.wins() { 1 } else { most(*tile, asked).min(size.area().div_ceil(120) as usize) }
        };
        let specials = roles.specials.iter().flat_map(|it| std::iter::repeat_n(*it, copies(it)));
        for tile in specials.chain(walls) {
            // Tiles that do not touch, even at a corner, seal nothing off.
            let cell = dice.cell(size);
            let rows = [cell.step(Direction::Up), cell, cell.step(Direction::Down)];
            let around = rows.map(|it| [it.step(Direction::Left), it, it.step(Direction::Right)]);
            let is_clear =
                !around.as_flattened().iter().any(|&it| draft.get(it).is_some_and(blocks));
            if is_clear && cell != start && draft.get(cell) == Some(Tile::Floor) {
                draft.tiles[size.index(cell)] = tile;
            }
        }
        draft
    }

    fn of_sketch(sketch: &Board, asked: &Conditions, dice: &mut Dice) -> IceDesign {
        let (size, start, legend) =
            (asked.size, sketch.start(), roles::legend(asked).expect("it has been checked"));
        let (roles, mut tiles) = (Roles::of(&legend), sketch.tiles.to_vec());
        let target = size.cells().find(|&it| sketch.tile(it) == roles.target);
        target.into_iter().for_each(|it| tiles[size.index(it)] = Tile::Floor);
        let target = target.unwrap_or_else(|| asked.any_cell(dice));
        let mut portals = Vec::new();
        for pair in 0..roles.pairs {
            let own = sketch.portals().iter().find(|it| usize::from(it.pair) == pair);
            portals.extend(own.map_or_else(
                || [asked.any_cell(dice), asked.any_cell(dice)],
                |it| [it.at, it.twin],
            ));
        }
        sketch.portals().iter().for_each(|it| tiles[size.index(it.at)] = Tile::Floor);
        let mut draft = IceDesign {
            size,
            legend,
            tiles,
            start,
            target,
            portals,
            route: vec![],
            measured: None,
        };
        (0..8 + asked.freedom.as_ref().map_or(0, |it| it.cells.len()) / 2)
            .for_each(|_| draft.change(asked, dice));
        draft
    }

    fn change(&mut self, asked: &Conditions, dice: &mut Dice) {
        let (roles, cell) = (Roles::of(&self.legend), self.pick(asked, dice));
        let is_floor = self.get(cell) == Some(Tile::Floor);
        match dice.below(16) {
            0 if is_floor && asked.may_move(self.start, cell) => self.start = cell,
            1 => self.move_target(asked, dice),
            2..5 if !self.portals.is_empty() => {
                let end = dice.index(self.portals.len());
                if is_floor && asked.may_move(self.portals[end], cell) {
                    self.portals[end] = cell;
                }
            }
            2..8 => {
                let is_laid = |&it: &Cell| self.get(it).is_some_and(|tile| tile != Tile::Floor);
                let old = (0..20).map(|_| self.pick(asked, dice)).find(is_laid);
                let Some((old, tile)) = old.and_then(|old| Some((old, self.get(old)?))) else {
                    return;
                };
                self.set(asked, old, Tile::Floor);
                match dice.below(3) {
                    0 => self.set(asked, old.step(dice.direction()), tile),
                    1 => self.set(asked, cell, tile),
                    _ => {}
                }
            }
            8..12 if !roles.specials.is_empty() => {
                self.set(asked, cell, roles.specials[dice.index(roles.specials.len())]);
            }
            _ => {
                let tile = if is_floor && roles.has_walls { Tile::Wall } else { Tile::Floor };
                self.set(asked, cell, tile);
            }
        }
    }

    fn measure(
        &mut self,
        asked: &Conditions,
        ceiling: u32,
        budget: &Budget<'_>,
    ) -> Result<Option<Traits>, Stop> {
        let roles = Roles::of(&self.legend);
        let distance = self.place_target(asked, &roles, budget)?;
        let is_near = distance.is_some_and(|distance| MOVE.saturating_mul(distance) <= ceiling);
        let Some(board) = is_near.then(|| self.level(asked, &roles, true)).flatten() else {
            return Ok(None);
        };
        let moves = match board.solve(budget) {
            Outcome::Solved(moves) => moves,
            Outcome::Stopped(stop) => return Err(stop),
            Outcome::Unsolvable | Outcome::OverLimit => return Ok(None),
        };
        let unmet = self.missing(&roles) + sealed_off(&board, asked).min(16) as u32;
        let room =
            (ceiling / MOVE).checked_sub(asked.distance(moves.len() as u32).saturating_add(unmet));
        let Some(room) = room else { return Ok(None) };
        let idle = needs::idle(&board, moves.len() as u32, room + 1, budget)?;
        if idle > room {
            return Ok(None);
        }
        let how_deep =
            if board.is_fixed() || asked.no_dead_ends { asked.depth() } else { Depth::ToFirstWin };
        let (unmet, (graph, _)) =
            (unmet + idle, Graph::explore(&board.game(budget)?, how_deep, budget)?);
        let traits = Traits::of(&graph, asked);
        let turns;
        (self.route, turns) = cells_of(&board, &moves);
        self.measured = Some(board);
        let crowding = (self.count(Tile::Wall) as u64 * 100 / self.size.area()).saturating_sub(22);
        let clutter = self.clutter(&roles, &turns) + crowding as u32;
        Ok(traits.map(|traits| Traits { unmet, dullness: traits.dullness + clutter, ..traits }))
    }

    fn board(&self) -> Board {
        self.measured.clone().expect("it has been measured").covered()
    }

    fn spoil(&mut self, asked: &Conditions, dice: &mut Dice) -> Option<Board> {
        let roles = Roles::of(&self.legend);
        for _ in 0..=dice.below(3) {
            self.route = vec![self.target];
            self.change(asked, dice);
        }
        for &tile in &roles.specials {
            if !self.tiles.contains(&tile) {
                self.set(asked, asked.any_cell(dice), tile);
            }
        }
        if self.get(self.target) != Some(Tile::Floor) || dice.below(3) == 0 {
            self.move_target(asked, dice);
        }
        let board = self.level(asked, &roles, true)?.covered();
        (self.missing(&roles) == 0 && sealed_off(&board, asked) == 0).then_some(board)
    }
}
