//! A pack whose levels grow harder.

use std::ops::RangeInclusive;

use super::levels::{Level, Levels, Refusal, Shortfall};
use super::request::Request;
use crate::analyze;
use crate::fault::ErrorKind;
use crate::geometry::Size;
use crate::search::{Budget, Limit};

/// A step of the pack rates twice the levels that it needs, and at least so many more, and drops the
/// hardest. Else one chance hard level would set a floor that the next can hardly reach.
const SPARE: usize = 2;

/// Levels whose lengths rise evenly over a request's range, and whose [effort](analyze::effort) never
/// falls. On ice, the mechanics arrive one at a time. Like [`Levels`], it depends on the seed alone.
#[derive(Debug)]
pub struct Curve {
    stages: Vec<Request>,
    lengths: RangeInclusive<u32>,
    last_size: Size,
    seed: u64,
    count: u64,
    /// How many levels have been given, and how many found.
    given: u64,
    found: u64,
    /// The effort of the last that was given.
    floor: f64,
    /// The search for the present step.
    levels: Option<Levels>,
    /// A level whose rating the budget cut short.
    unrated: Option<Level>,
    /// Those of the present step, the easiest first.
    rated: Vec<(f64, Level)>,
}

impl Curve {
    /// Prepares a pack of `count` levels.
    ///
    /// # Errors
    /// As for [`Levels::new`], or the request has no lengths to rise over.
    pub fn new(request: Request, seed: u64, count: u64) -> Result<Curve, Refusal> {
        let request = request.checked().map_err(Refusal)?;
        let lengths = request.moves.clone().filter(|_| !request.unsolvable);
        let lengths = lengths.ok_or(Refusal(ErrorKind::CurveNeedsLengths))?;
        let (given, found, floor, levels, unrated, rated) = Default::default();
        Ok(Curve {
            stages: request.stages(),
            lengths,
            last_size: request.size,
            seed,
            count,
            given,
            found,
            floor,
            levels,
            unrated,
            rated,
        })
    }

    /// Lets the levels grow evenly, from the request's size to `last_size`.
    ///
    /// # Errors
    /// That has fewer rows or columns, or is refused as in [`Levels::new`].
    pub fn growing_to(self, last_size: Size) -> Result<Curve, Refusal> {
        let mut last = self.stages[self.stages.len() - 1].clone();
        if last_size.rows < last.size.rows || last_size.columns < last.size.columns {
            return Err(Refusal(ErrorKind::SizesShrink));
        }
        last.size = last_size;
        last.checked().map(|_| Curve { last_size, ..self }).map_err(Refusal)
    }

    /// The value of level `index`, on an even rise. The first and last levels have the range's ends.
    fn along(&self, range: RangeInclusive<u32>, index: u64) -> u32 {
        let (index, count) = (u128::from(index), u128::from(self.count));
        let rise = u128::from(range.end() - range.start());
        let above = match count > rise {
            true => index * (rise + 1) / count,
            false => (2 * index * rise + count - 1) / (2 * count - 2).max(1),
        };
        range.start() + above as u32
    }

    /// The length, the stage and the size of level `index`.
    fn step(&self, index: u64) -> (u32, usize, Size) {
        // A pack with no room for a level of each stage leaves out the first ones.
        let (last, first_size) = (self.stages.len() as u32 - 1, self.stages[0].size);
        let stage = self.along(
            last.saturating_sub(u32::try_from(self.count - 1).unwrap_or(last))..=last,
            index,
        );
        let rows = self.along(first_size.rows..=self.last_size.rows, index);
        let columns = self.along(first_size.columns..=self.last_size.columns, index);
        (self.along(self.lengths.clone(), index), stage as usize, Size::new(rows, columns))
    }

    /// Rates one more level, and keeps it unless it is easier than those that were given.
    fn rate(&mut self, budget: &Budget<'_>) -> Result<(), Shortfall> {
        let (length, stage, size) = self.step(self.found);
        let levels = self.levels.get_or_insert_with(|| {
            let mut request = self.stages[stage].clone();
            (request.moves, request.size) = (Some(length..=length), size);
            // With one seed, every step would grow from the same first layout.
            Levels::of_checked(request, self.seed.wrapping_add(self.given << 32))
        });
        let level = self.unrated.take().map_or_else(|| levels.find(budget), Ok)?;
        let effort = match analyze::effort(&level.puzzle, budget) {
            Ok(effort) => effort.expect("a level with a length has a solution"),
            Err(stop) => {
                self.unrated = Some(level);
                return Err(Shortfall::new(match stop.why {
                    Limit::Memory => ErrorKind::LevelNeedsMemory,
                    Limit::Watcher => ErrorKind::NoCandidate,
                }));
            }
        };
        if effort >= self.floor {
            self.rated
                .insert(self.rated.partition_point(|other| other.0 <= effort), (effort, level));
        }
        Ok(())
    }

    /// Finds one more level, unless the pack is whole. If the next differs in length, size or mechanics,
    /// it gives all that are like this one in order, and otherwise none.
    ///
    /// # Errors
    /// As for [`Levels::find`]. Another call goes on from there.
    pub fn advance(&mut self, budget: &Budget<'_>) -> Result<Vec<Level>, Shortfall> {
        if self.found == self.count {
            return Ok(Vec::new());
        }
        let (step, wanted) = (self.step(self.found), (self.found + 1 - self.given) as usize);
        let next = (self.found + 1 < self.count).then(|| self.step(self.found + 1));
        // The last step sets no floor, and a tiny board may have no levels to spare.
        let has_spare = self.step(self.count - 1) != step && step.2.area() >= 25;
        let spare = if has_spare { SPARE.max(wanted) } else { 0 };
        while self.rated.len() < wanted + spare {
            self.rate(budget)?;
        }
        self.found += 1;
        if next == Some(step) {
            return Ok(Vec::new());
        }
        (self.levels, self.given, self.floor) = (None, self.found, self.rated[wanted - 1].0);
        Ok(self.rated.drain(..).take(wanted).map(|rated| rated.1).collect())
    }

    /// Gives up, and returns in order the levels that [`Curve::advance`] has held back.
    pub fn into_rest(self) -> Vec<Level> {
        self.held()
    }

    #[doc(hidden)]
    pub fn held(&self) -> Vec<Level> {
        self.rated
            .iter()
            .take((self.found - self.given) as usize)
            .map(|rated| rated.1.clone())
            .collect()
    }
}
