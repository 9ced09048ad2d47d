//! The [models](super) of a depth-first search among blocks that break, and what such a search costs.

use ricochet_solver::Direction;

use super::{Model, Point, ahead};
use crate::stress::case::{Case, Grid};
use crate::stress::mistakes::Mistake::{self, *};

/// The most throws that a search with no pruning may try on a board. The judge gives a second for a
/// hundred boards, so its own are far lighter than the heaviest that it could give.
const MOST_THROWS: usize = 20_000;

struct Search<'a> {
    grid: Grid,
    has: &'a dyn Fn(Mistake) -> bool,
    order: [Direction; 4],
    limit: i64,
    best: Option<i64>,
    seen: Vec<Point>,
    throws: usize,
}

impl Search<'_> {
    fn run(
        case: &Case,
        order: [Direction; 4],
        has: &dyn Fn(Mistake) -> bool,
    ) -> (Option<i64>, usize) {
        let limit =
            i64::from(case.limit) + i64::from(has(LimitTooHigh)) - i64::from(has(LimitTooLow));
        let mut search = Search {
            grid: case.grid.clone(),
            has,
            order,
            limit,
            best: None,
            seen: Vec::new(),
            throws: 0,
        };
        let (row, column) = case.find(b"R").expect("it has a start");
        search.go_on((row as i8, column as i8), 1);
        (search.best, search.throws)
    }

    fn cell(&mut self, (row, column): Point) -> Option<&mut u8> {
        self.grid.get_mut(row as usize)?.get_mut(column as usize)
    }

    fn go_on(&mut self, from: Point, throw: i64) {
        let has = self.has;
        if throw > self.limit
            || self.throws > 8 * MOST_THROWS
            || has(VisitsCells) && self.seen.contains(&from)
        {
            return;
        }
        self.seen.extend(has(VisitsCells).then_some(from));
        for direction in self.order.into_iter().filter(|&it| !has(LacksDirection(it))) {
            self.throws += 1;
            let mut at = from;
            while let Some(&mut letter) = self.cell(ahead(at, direction)).filter(|it| **it != b'%')
            {
                at = ahead(at, direction);
                if letter == b'G' && !has(MustStopOnHole) {
                    break;
                }
            }
            let (block, is_on_goal) = (ahead(at, direction), self.cell(at) == Some(&mut b'G'));
            let is_stopped = self.cell(block).is_some();
            if is_on_goal && (is_stopped || !has(MustStopOnHole)) {
                self.best = Some(
                    self.best.map_or(throw, |best| if has(Stack) { best } else { best.min(throw) }),
                );
            } else if is_stopped && (at != from || has(BreaksFromRest)) {
                self.cell(block)
                    .into_iter()
                    .filter(|_| !has(KeepsBlocks))
                    .for_each(|it| *it = b'.');
                self.go_on(at, throw + 1);
                self.cell(block)
                    .into_iter()
                    .filter(|_| !has(NeverRestores))
                    .for_each(|it| *it = b'%');
            } else if at != from && has(EdgeStops) {
                self.go_on(at, throw + 1);
            }
        }
    }
}

pub(super) fn fewest(case: &Case, model: Model) -> Option<i64> {
    Search::run(case, model.order, &|mistake| model.mistakes.has(mistake)).0
}

pub(in crate::stress) fn is_light(case: &Case) -> bool {
    Search::run(case, Direction::ALL, &|_| false).1 <= MOST_THROWS
}
