//! The boards of a run. Each depends only on the problem, the seed, its stage and its number.

use ricochet_messages::{Message, message};
use std::collections::HashSet;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use ricochet_solver::generate::{Levels, Request};
use ricochet_solver::{Budget, Kind, Letters, Problem, Size};

use super::case::{Case, Grid, grid_of, turned};
use super::mistakes::Mistake;
use super::model::Model;
use super::{effort, rooms};
use crate::stop::IsInterrupted;

/// How many small boards are searched for one that exposes a mistake.
pub(super) const MOST_SEARCHED: usize = 4000;
/// Among so many of the first, some have an answer near the move limit.
const MOST_KEPT: usize = 800;

/// A kind of board. A run goes through them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Aimed,
    Tiny,
    Random,
    Limit,
    Largest,
    Long,
    Routes,
    /// Someone's own tests, which are tried instead.
    Supplied,
    Series,
}

impl Stage {
    /// Its name in JSON and in file names.
    pub fn name(self) -> &'static str {
        ["aimed", "tiny", "random", "limit", "largest", "long", "routes", "given", "series"]
            [self as usize]
    }

    pub fn description(self) -> Message {
        match self {
            Stage::Aimed => message!(stage_aimed),
            Stage::Tiny => message!(stage_tiny),
            Stage::Random => message!(stage_random),
            Stage::Limit => message!(stage_limit),
            Stage::Largest => message!(stage_largest),
            Stage::Long => message!(stage_long),
            Stage::Routes => message!(stage_routes),
            Stage::Supplied => message!(stage_supplied),
            Stage::Series => message!(stage_series),
        }
    }
}

pub struct Boards {
    pub problem: &'static Problem,
    pub seed: u64,
    aimed: Vec<Case>,
    /// The first of the small boards, which are asked for again and again, and of which some are costly.
    small: Vec<OnceLock<Option<Case>>>,
    is_interrupted: IsInterrupted,
}

impl Boards {
    pub fn new(problem: &'static Problem, seed: u64, is_interrupted: IsInterrupted) -> Boards {
        let known = problem.recipe.known;
        let form = |form| {
            let grids = known.iter().map(move |rows| turned(&grid_of(rows.split(' ')), form));
            grids.filter_map(|grid| Case::new(problem, grid, 10))
        };
        let small = vec![OnceLock::new(); MOST_KEPT];
        let mut boards = Boards { problem, seed, aimed: form(0).collect(), small, is_interrupted };
        let mut aimed = boards.aimed.clone();
        boards.expose(&Mistake::all(problem), &mut aimed, |_| true);
        aimed.extend((1..8).flat_map(form));
        let mut inputs = HashSet::new();
        aimed.retain(|case| inputs.insert(case.input()));
        boards.aimed = aimed;
        boards
    }

    /// Those of another seed, without any aimed ones.
    pub(super) fn reseeded(&self) -> Boards {
        Boards { seed: !self.seed, aimed: Vec::new(), small: Vec::new(), ..*self }
    }

    /// Adds boards that `is_fit` until each of `mistakes` fails on one of `cases`. False if none was found.
    pub(super) fn expose(
        &self,
        mistakes: &[Mistake],
        cases: &mut Vec<Case>,
        is_fit: impl Fn(&Case) -> bool,
    ) -> bool {
        let mut models = Model::plain(mistakes);
        models.retain(|model| !cases.iter().any(|case| model.fails_on(case)));
        let mut candidates =
            (0..MOST_SEARCHED).filter_map(|number| self.small(number)).filter(is_fit);
        while !models.is_empty()
            && let Some(case) = candidates.next()
        {
            let before = models.len();
            models.retain(|model| !model.fails_on(&case));
            cases.extend((models.len() < before).then_some(case));
        }
        models.is_empty()
    }

    /// One of the small boards of every sort, on which the models of mistakes are quick.
    pub fn small(&self, number: usize) -> Option<Case> {
        match self.small.get(number) {
            Some(kept) => kept.get_or_init(|| self.new_small(number)).clone(),
            None => self.new_small(number),
        }
    }

    fn new_small(&self, number: usize) -> Option<Case> {
        if self.has_limit_stage() && number % 16 == 15 && number < MOST_KEPT {
            return self.get(Stage::Limit, number / 16);
        }
        let mut dice = self.dice(7, number);
        let most = if self.is_costly() { 5 } else { 5 + number % 4 };
        self.random(&mut dice, most)
    }

    /// A random board. Each side is as often about that of `like` as it is anything below.
    pub(super) fn around(&self, like: &Case, number: usize) -> Option<Case> {
        let mut dice = self.dice(7, MOST_SEARCHED + number);
        let (least, most) = (self.least_side(), *self.problem.sides().end() as usize);
        let size = [like.grid.len(), like.grid[0].len()].map(|side| {
            let from = if dice.within(0..=1) == 0 { least } else { side };
            dice.within(from..=most.min(side + 4))
        });
        self.mostly_solvable(&mut dice, size, None)
    }

    pub(super) fn aimed_count(&self) -> usize {
        self.aimed.len()
    }

    /// The stages of a run of about `total` boards, each with its count and its share of the time.
    pub fn plan(&self, total: usize) -> Vec<(Stage, usize, u32)> {
        let part =
            |percent: usize, least, most| (total.saturating_mul(percent) / 100).clamp(least, most);
        let long = self.problem.recipe.long.len();
        let plan = [
            (Stage::Aimed, self.aimed.len().min(total.max(24)), 3),
            (Stage::Tiny, part(35, 1, usize::MAX), 2),
            (Stage::Random, part(55, 1, usize::MAX), 5),
            (Stage::Limit, if self.has_limit_stage() { part(5, 4, 2000) } else { 0 }, 3),
            (Stage::Largest, part(4, 3, 2000), 3),
            (Stage::Long, part(1, 1, 6.max(3 * long)) * usize::from(long > 0), 2),
            (Stage::Routes, if rooms::fit(self.problem) { part(1, 1, 4) } else { 0 }, 1),
            (Stage::Series, if self.problem.takes_series() { part(4, 4, 200) } else { 0 }, 1),
        ];
        plan.into_iter().filter(|stage| stage.1 > 0).collect()
    }

    /// A board of `stage`, unless this number happens to give none.
    pub fn get(&self, stage: Stage, number: usize) -> Option<Case> {
        let (mut dice, recipe) = (self.dice(stage as u64, number), &self.problem.recipe);
        let (least, most) = (self.least_side(), *self.problem.sides().end() as usize);
        match stage {
            Stage::Aimed => self.aimed.get(number).cloned(),
            Stage::Tiny => self.random(&mut dice, recipe.tiny_side - usize::from(number < 100)),
            Stage::Random => {
                // The sides grow, and most stay well below the ceiling.
                let ceiling = most.min(7 + number / 10);
                let most = if number.is_multiple_of(4) { ceiling } else { ceiling.min(20) };
                self.random(&mut dice, most)
            }
            Stage::Limit if self.problem.input_sets_limit => (0..20).find_map(|_| {
                let size = [(); 2].map(|()| dice.within(3..=5));
                let grid = self.scatter(&mut dice, size, None)?;
                let length = Case::new(self.problem, grid.clone(), 10)?.outcome.length()?;
                Case::new(self.problem, grid, (length - number % 2) as u32)
            }),
            Stage::Limit => {
                let limit = self.problem.max_moves().unwrap_or(10);
                let length = limit.saturating_add_signed([0, 1, 2, -1, 0, 1, 3][number % 7]);
                let size = [(); 2].map(|()| dice.within(7..=10));
                self.generated(&mut dice, size, length..=length)
            }
            Stage::Largest => {
                let size = match number % 8 {
                    1 => [least, most],
                    2 => [most, least],
                    _ => [most, most],
                };
                // 29 shares no factor with the 72 pairs of places, so that each pair gets its turn.
                let pair = (number * 29 + 7) % 72;
                let places = [pair / 8, (pair / 8 + 1 + pair % 8) % 9];
                self.mostly_solvable(&mut dice, size, Some(places))
            }
            Stage::Long => {
                let (side, moves) = recipe.long.get(number.checked_rem(recipe.long.len())?)?;
                self.generated(&mut dice, [*side; 2], moves.clone())
            }
            Stage::Routes => Case::new(self.problem, turned(&rooms::board(), number * 3 % 8), 0),
            Stage::Supplied => None,
            Stage::Series => {
                // A small board after a large one meets whatever that has left behind.
                let large = self.get(Stage::Largest, number).filter(|_| number % 2 == 1);
                large
                    .into_iter()
                    .chain((0..2).filter_map(|next| self.small(2 * number + next)))
                    .reduce(Case::then)
            }
        }
    }

    /// Whether solutions may have a move limit in mind, as all do that were written for the marbles' series.
    fn has_limit_stage(&self) -> bool {
        self.problem.max_moves().is_some() || self.problem.kind() == Kind::Marbles
    }

    /// Whether even a small board can have very many positions.
    fn is_costly(&self) -> bool {
        self.problem.recipe.most_positions.is_some()
    }

    fn least_side(&self) -> usize {
        *self.problem.sides().start() as usize
    }

    fn dice(&self, stream: u64, number: usize) -> BoardDice {
        let stream = (number as u64) << 3 | stream;
        BoardDice(Pcg32::new(self.seed ^ stream.wrapping_mul(0x9e37_79b9_7f4a_7c15), stream))
    }

    /// A board with up to `most` rows and columns.
    fn random(&self, dice: &mut BoardDice, most: usize) -> Option<Case> {
        let size = [(); 2].map(|()| dice.within(self.least_side()..=most));
        self.mostly_solvable(dice, size, None)
    }

    /// Most random boards have no solution, so four times in five this takes the best of several.
    fn mostly_solvable(
        &self,
        dice: &mut BoardDice,
        size: [usize; 2],
        places: Option<[usize; 2]>,
    ) -> Option<Case> {
        let wanted = [None, Some(1), Some(2), Some(3), Some(5)][dice.within(0..=4)];
        let mut best: Option<Case> = None;
        for _ in 0..if self.is_costly() { 4 } else { 12 } {
            let limit = if places.is_some() { 10 } else { dice.within(1..=14).min(10) as u32 };
            let Some(grid) = self.scatter(dice, size, places) else { continue };
            let Some(case) = Case::new(self.problem, grid, limit) else { continue };
            let is_wanted = case.interest() >= wanted;
            best = best.into_iter().chain([case]).max_by_key(Case::interest);
            if is_wanted {
                break;
            }
        }
        best.and_then(effort::eased)
    }

    /// Random walls and pieces. `places` puts the start and the goal each on one of the nine
    /// corners, edges and middle, in reading order.
    fn scatter(
        &self,
        dice: &mut BoardDice,
        size: [usize; 2],
        places: Option<[usize; 2]>,
    ) -> Option<Grid> {
        let Letters { wall, pieces, optional, border } = self.problem.letters;
        let pieces = &pieces[..pieces.len() - dice.within(0..=optional)];
        let [rows, columns] = size.map(|side| border..=side - 1 - border);
        let percent = [0, 5, 10, 15, 20, 25, 30, 40][dice.within(0..=7)];
        let mut grid = vec![vec![wall; size[1]]; size[0]];
        for cell in grid[rows.clone()].iter_mut().flat_map(|row| &mut row[columns.clone()]) {
            *cell = if dice.within(0..=99) < percent { wall } else { b'.' };
        }
        for (index, &piece) in pieces.iter().enumerate() {
            let place = places.and_then(|places| places.get(index).copied());
            let (row, column) = (0..20).find_map(|attempt| {
                let mut along = |range: &RangeInclusive<usize>, third| match third {
                    Some(0) if attempt < 10 => *range.start(),
                    Some(2) if attempt < 10 => *range.end(),
                    _ => dice.within(range.clone()),
                };
                let row = along(&rows, place.map(|place| place / 3));
                let column = along(&columns, place.map(|place| place % 3));
                (!pieces.contains(&grid[row][column])).then_some((row, column))
            })?;
            grid[row][column] = piece;
        }
        Some(grid)
    }

    fn generated(
        &self,
        dice: &mut BoardDice,
        size: [usize; 2],
        moves: RangeInclusive<u32>,
    ) -> Option<Case> {
        let mut request = Request::new(self.problem.kind());
        request.size = Size::new(size[0] as u32, size[1] as u32);
        (request.problem, request.robots) = (Some(self.problem), 2);
        request.moves = Some(moves);
        // Counting steps, where a clock would do, keeps a seed's boards the same on every machine.
        let steps = AtomicU32::new(0);
        let watch = |_| match steps.fetch_add(1, Relaxed) > 50_000 || (self.is_interrupted)() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        let mut levels = Levels::new(request, dice.0.next_u64()).ok()?;
        let puzzle = levels.find(&Budget::default().threads(1).watch(&watch)).ok()?.puzzle;
        Case::of(self.problem, &puzzle, 10)
            .filter(|it| !it.has_brittle_walls() || super::model::is_light(it))
    }
}

struct BoardDice(Pcg32);

impl BoardDice {
    fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        let count = (range.end() - range.start() + 1) as u64;
        range.start() + ((u64::from(self.0.next_u32()) * count) >> 32) as usize
    }
}
