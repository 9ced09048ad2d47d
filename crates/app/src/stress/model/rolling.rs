//! The [models](super) of searches that measure or count cells.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use ricochet_solver::{Direction, Question};

use super::{Model, Point, ahead};
use crate::stress::case::{Case, GOAL};
use crate::stress::mistakes::Mistake::*;

/// The letters of a way, as a number that is never -1.
pub(super) fn key(way: &str) -> i64 {
    way.bytes().fold(0u32, |key, letter| key.wrapping_mul(127).wrapping_add(letter.into())).into()
}

fn letter(case: &Case, (row, column): Point) -> Option<u8> {
    case.grid.get(row as usize)?.get(column as usize).copied()
}

/// The cells from `from` up to a wall or the edge.
fn ray(
    case: &Case,
    model: Model,
    from: Point,
    direction: Direction,
) -> impl Iterator<Item = Point> {
    let reach = if model.mistakes.has(LacksDirection(direction)) {
        0
    } else if model.mistakes.has(Maze) {
        1
    } else {
        usize::MAX
    };
    let next = move |&at: &Point| {
        Some(ahead(at, direction))
            .filter(|&it| letter(case, it).is_some_and(|it| it != case.problem.letters.wall))
    };
    std::iter::successors(next(&from), next).take(reach)
}

fn start(case: &Case) -> Point {
    let start = case.puzzle.play().pieces()[0];
    (start.row as i8, start.column as i8)
}

/// The fewest cells to the goal or, if the way is asked for, its [`key`].
pub(super) fn shortest(case: &Case, model: Model) -> Option<i64> {
    let (has, is_way) =
        (|mistake| model.mistakes.has(mistake), case.problem.question() == Question::Way);
    let is_goal = |at: Point| letter(case, at).is_some_and(|it| GOAL.contains(&it));
    let falls_in = has(SlidesOver) || is_way && !has(MustStopOnHole);
    let (is_plain_queue, start) = (has(FirstArrival) || has(NeverImproves), start(case));
    let (mut best, mut queue) =
        (BTreeMap::from([(start, (0, String::new()))]), VecDeque::from([start]));
    while let Some(from) = queue.remove(
        (0..queue.len())
            .min_by_key(|&at| (!is_plain_queue).then(|| &best[&queue[at]]))
            .unwrap_or(0),
    ) {
        let (far, way) = best[&from].clone();
        for direction in model.order.into_iter().filter(|_| !is_goal(from)) {
            let mut path = Vec::from_iter(ray(case, model, from, direction));
            path.truncate(
                path.iter().position(|&it| falls_in && is_goal(it)).map_or(path.len(), |at| at + 1),
            );
            let Some(&end) = path.last() else { continue };
            let new = (
                far + if has(CountsMoves) { 1 } else { path.len() as i64 },
                format!("{way}{}", direction.letter().to_ascii_lowercase()),
            );
            let is_better = |old: &(i64, String)| match () {
                () if has(FirstArrival)
                    || has(MarksOnQueuing)
                    || has(NeverImproves) && !is_goal(end) =>
                {
                    false
                }
                () if has(FirstOfTies) => new.0 < old.0,
                () if has(FewestMovesOfTies) => {
                    (new.0, new.1.len(), &new.1) < (old.0, old.1.len(), &old.1)
                }
                () => new < *old,
            };
            if best.get(&end).is_none_or(is_better) {
                best.insert(end, new);
                queue.push_back(end);
            }
        }
    }
    best.into_iter()
        .find(|it| is_goal(it.0))
        .map(|(_, (far, way))| if is_way { key(&way) } else { far })
}

/// How many cells it takes for touched.
pub(super) fn touched(case: &Case, model: Model) -> i64 {
    let (has, start) = (|mistake| model.mistakes.has(mistake), start(case));
    let (mut stops, mut passed, mut queue) =
        (BTreeSet::from([start]), BTreeSet::from([start]), VecDeque::from([start]));
    while let Some(from) = queue.pop_front() {
        for direction in model.order {
            let path = Vec::from_iter(
                ray(case, model, from, direction)
                    .take_while(|it| !has(VisitedEndsSlide) || !passed.contains(it)),
            );
            queue.extend(path.last().filter(|&&end| stops.insert(end)));
            passed.extend(path);
        }
    }
    if has(CountsStops) { stops.len() as i64 } else { passed.len() as i64 }
}
