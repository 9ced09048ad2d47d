//! How many moves every position of a board needs.
//!
//! For each trio of helpers it keeps the set of the runner's cells that win within so many moves, and
//! widens all sets by one move at a time. A layer reads only the one before, so threads share nothing
//! that they write, and the counts do not depend on their number.

mod cells;
mod layer;
mod places;

use std::sync::Mutex;

use self::cells::{Cells, SIDE};
use self::layer::{Gains, Known, Open};
use self::places::{ABSENT, Places, Trio};
use super::Board;
use crate::fault::{BoardError, ErrorKind};
use crate::geometry::Cell;
use crate::grid::pages;
use crate::grid::simd::dispatch;
use crate::search::{Budget, Limit, Stop, in_parallel};

const MOST_ROBOTS: usize = 4;

/// The positions that need one number of moves.
pub(super) struct Layer {
    pub(super) count: u64,
    /// Some of them, each as the runner's cell and then the helpers'.
    samples: Vec<Vec<Cell>>,
}

fn table(length: usize) -> Option<Vec<Cells>> {
    pages::with_capacity(length).map(|mut table| {
        table.resize(length, Cells::default());
        table
    })
}

impl Board {
    /// Checks that a [census](Board::census) can be taken.
    ///
    /// # Errors
    /// It has over 16 rows or columns, over four robots, barriers or an optional rule.
    pub fn check_census(&self) -> Result<(), BoardError> {
        let setup = self.setup();
        let obstacles = [
            ("size", setup.size.rows.max(setup.size.columns) > SIDE),
            ("robots", setup.robots.len() > MOST_ROBOTS),
            ("barriers", !setup.barriers.is_empty()),
            ("must-turn", setup.must_turn),
            ("no-rebound", setup.no_rebound),
        ];
        obstacles
            .into_iter()
            .find(|it| it.1)
            .map_or(Ok(()), |(obstacle, _)| Err(ErrorKind::NoCensus { obstacle }.into()))
    }

    /// How many positions of its robots need 0, 1, 2 and more moves. A position is the cell of the
    /// robot that must finish and the set of the others' cells. If any may, each robot counts as that one.
    ///
    /// # Errors
    /// The outer error is that of [`Board::check_census`], and the inner one tells that the budget ran out.
    pub fn census(&self, budget: &Budget<'_>) -> Result<Result<Vec<u64>, Stop>, BoardError> {
        self.check_census()?;
        let mut layers = Vec::new();
        let taken = self.take_census(0, &budget.max_moves(u32::MAX), &mut layers);
        Ok(taken.map(|()| layers.iter().map(|layer| layer.count).collect()))
    }

    /// The samples of `layer` as puzzles.
    pub(super) fn sampled(&self, layer: &Layer) -> impl Iterator<Item = Board> {
        let runner = (0..).find(|&robot| self.may_finish(robot)).unwrap_or(0);
        layer.samples.iter().cloned().map(move |mut cells| {
            cells.swap(0, runner);
            self.moved(&cells, Default::default())
        })
    }

    /// Adds to `layers` up to the budget's move limit, or until no position is left that wins.
    pub(super) fn take_census(
        &self,
        seed: u64,
        budget: &Budget<'_>,
        layers: &mut Vec<Layer>,
    ) -> Result<(), Stop> {
        let (places, target) = (Places::new(self), &self.setup().target);
        // The lists of new stops take about a sixth more.
        let memory = size_of::<Cells>() * (places.trios() * 7 / 3 + 4 * places.pairs());
        budget.check(0, memory)?;
        let [Some(wins), Some(mut wider)] = [table(places.trios()), table(places.trios())] else {
            return Err(Stop { at_least: 0, why: Limit::Memory });
        };
        let (mut known, goal) = (
            Known { wins, stops: vec![Default::default(); places.pairs()] },
            Cells::of([target.at]),
        );
        let ends_play = |place| target.robot.is_none() && places.get(place).bit.contains(target.at);
        let won = |row: &mut [Open], [b, c]: [usize; 2]| {
            for Open { free, wins, a } in row {
                *wins = if [*a, b, c].into_iter().any(ends_play) { *free } else { goal };
            }
        };
        for moves in 0..=budget.max_moves {
            // The largest planes come first, so that the threads end together.
            let mut rest = &mut wider[..];
            let planes = Mutex::new(places.range(2, places.count).rev().map(|c| {
                (
                    c,
                    rest.split_off_mut(places.number([0, 0, c])..)
                        .expect("planes follow each other"),
                )
            }));
            let work = |_| {
                let mut gains = Gains::default();
                while let Some(plane) = planes.lock().ok().and_then(|mut planes| planes.next()) {
                    budget.check(moves, memory)?;
                    let tally = (&mut gains, seed);
                    match moves {
                        0 => known.fill(&places, plane, tally, won),
                        _ => dispatch(
                            #[inline(always)]
                            |_| {
                                known.fill(
                                    &places,
                                    plane,
                                    tally,
                                    #[inline(always)]
                                    |row, others| known.widen(&places, row, others),
                                )
                            },
                        ),
                    }
                }
                Ok(gains)
            };
            let (threads, mut all) =
                (budget.threads.min(1 + places.trios() / 10_000), Gains::default());
            for gains in in_parallel(threads > 1, 0..threads, work) {
                let gains: Gains = gains?;
                known.add_stops(&places, &gains.stops);
                all.count += gains.count;
                all.samples.extend(gains.samples);
            }
            if all.count == 0 {
                break;
            }
            all.keep_lowest();
            let sample = |&(lot, trio, new): &(u64, Trio, Cells)| {
                let runner = self
                    .size()
                    .cells()
                    .filter(|&it| new.contains(it))
                    .nth((lot % u64::from(new.count())) as usize);
                runner
                    .into_iter()
                    .chain(
                        trio.into_iter().filter(|&it| it >= ABSENT).map(|it| places.get(it).cell),
                    )
                    .collect()
            };
            layers.push(Layer {
                count: all.count,
                samples: all.samples.iter().map(sample).collect(),
            });
            std::mem::swap(&mut known.wins, &mut wider);
        }
        Ok(())
    }
}
