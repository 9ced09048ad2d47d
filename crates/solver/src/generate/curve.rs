//! A pack whose levels grow harder.

use std::ops::RangeInclusive;

use super::levels::{Level, Levels, Refusal, Shortfall};
use super::request::Request;
use crate::analyze;
use crate::fault::ErrorKind;
use crate::search::{Budget, Limit};

/// Levels whose lengths rise evenly over a request's range, and within one length by
/// [effort](analyze::effort). Like [`Levels`], it depends on the seed alone.
#[derive(Debug)]
pub struct Curve {
    request: Request,
    lengths: RangeInclusive<u32>,
    seed: u64,
    count: u64,
    /// How many levels have been found and rated.
    found: u64,
    /// The search for the present length.
    levels: Option<Levels>,
    /// A level whose rating the budget cut short.
    unrated: Option<Level>,
    /// Those of the present length, the easiest first.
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
        let (levels, unrated, rated) = Default::default();
        Ok(Curve { request, lengths, seed, count, found: 0, levels, unrated, rated })
    }

    /// The length of level `index`. The first and last levels have those of the range's ends.
    fn length(&self, index: u64) -> u32 {
        let (index, count) = (u128::from(index), u128::from(self.count));
        let rise = u128::from(self.lengths.end() - self.lengths.start());
        let above = match count > rise {
            true => index * (rise + 1) / count,
            false => (2 * index * rise + count - 1) / (2 * count - 2).max(1),
        };
        self.lengths.start() + above as u32
    }

    /// Finds one more level, unless the pack is whole. If that is the last of its length, it gives
    /// all of that length in order, and otherwise none.
    ///
    /// # Errors
    /// As for [`Levels::find`]. Another call goes on from there.
    pub fn advance(&mut self, budget: &Budget<'_>) -> Result<Vec<Level>, Shortfall> {
        if self.found == self.count {
            return Ok(Vec::new());
        }
        let length = self.length(self.found);
        let levels = self.levels.get_or_insert_with(|| {
            let mut request = self.request.clone();
            request.moves = Some(length..=length);
            // With one seed, every length would grow from the same first layout.
            Levels::of_checked(request, self.seed.wrapping_add(u64::from(length) << 32))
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
        self.rated.insert(self.rated.partition_point(|other| other.0 <= effort), (effort, level));
        self.found += 1;
        if self.found < self.count && self.length(self.found) == length {
            return Ok(Vec::new());
        }
        self.levels = None;
        Ok(self.rated.drain(..).map(|rated| rated.1).collect())
    }

    /// Gives up, and returns in order the levels that [`Curve::advance`] has held back.
    pub fn into_rest(self) -> Vec<Level> {
        self.held()
    }

    #[doc(hidden)]
    pub fn held(&self) -> Vec<Level> {
        self.rated.iter().map(|rated| rated.1.clone()).collect()
    }
}
