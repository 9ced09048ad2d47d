//! The [models](super) of a breadth-first search for the fewest moves, of robots or of marbles.
#![expect(
    clippy::wildcard_enum_match_arm,
    reason = "each step is right but for the mistakes that it names"
)]

use std::collections::{BTreeSet, VecDeque};

use ricochet_solver::{Direction, Kind};

use super::{Model, Point, ahead};
use crate::stress::case::Case;
use crate::stress::mistakes::Mistake::{self, *};

/// The robot; red and blue; or robots 1 to 4.
type Pieces = [Point; 4];

const ABSENT: Point = (-9, -9);

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Open,
    Won,
    GiveUp,
    Dropped,
}

pub(super) struct Search<'a> {
    case: &'a Case,
    model: Model,
    start: Pieces,
    goal: Point,
    /// The first and the last cell of what it takes for the board.
    corners: [Point; 2],
    seen: BTreeSet<u64>,
}

impl Search<'_> {
    pub(super) fn new(case: &Case, model: Model) -> Option<Search<'_>> {
        let (mut start, mut goal) = ([ABSENT; 4], ABSENT);
        for (cells, row) in case.grid.iter().zip(0..) {
            for (&letter, column) in cells.iter().zip(0..) {
                match letter {
                    b'R' => start[0] = (row, column),
                    b'B' => start[1] = (row, column),
                    b'1'..=b'4' => start[usize::from(letter - b'1')] = (row, column),
                    b'G' | b'O' | b'X' => goal = (row, column),
                    _ => {}
                }
            }
        }
        let end = (case.grid.len() as i8 - 1, case.grid[0].len() as i8 - 1);
        let (mut first, mut last) = ((0, 0), end);
        for mistake in model.mistakes.each() {
            match mistake {
                StartTopRight => start[0] = (0, end.1),
                StartTopLeft => start[0] = (0, 0),
                Reversed => std::mem::swap(&mut start[0], &mut goal),
                SwapsStart => start[0] = (start[0].1, start[0].0),
                SwapsGoal => goal = (goal.1, goal.0),
                RowsForColumns => last.1 = end.0,
                ColumnsForRows => last.0 = end.1,
                LosesEdge(Direction::Up) => first.0 = 1,
                LosesEdge(Direction::Left) => first.1 = 1,
                LosesEdge(Direction::Down) => last.0 -= 1,
                LosesEdge(Direction::Right) => last.1 -= 1,
                _ => {}
            }
        }
        let holds = |last: Point, at: Point| at.0 <= last.0 && at.1 <= last.1;
        // Such a solution also looks for R and G in the wrong part of the board.
        let has_wrong_size =
            model.mistakes.has(RowsForColumns) || model.mistakes.has(ColumnsForRows);
        let bound = if has_wrong_size { last } else { end };
        (holds(end, last) && holds(bound, start[0]) && (holds(bound, goal) || !has_wrong_size))
            .then(|| Search {
                case,
                model,
                start,
                goal,
                corners: [first, last],
                seen: BTreeSet::new(),
            })
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.model.mistakes.has(mistake)
    }

    /// The answer that it gives without a search, if it gives one.
    fn shortcut(&self) -> Option<Option<i64>> {
        let is_obstacle = |direction| self.letter(ahead(self.goal, direction)) == Some(b'D');
        match distance(self.start[0], self.goal) {
            0 => Some(Some(0)),
            1 if self.has(Touching) => Some(Some(1)),
            _ if self.has(EarlyNone) && !Direction::ALL.into_iter().any(is_obstacle) => Some(None),
            _ => None,
        }
    }

    pub(super) fn run(mut self) -> Option<i64> {
        if let Some(answer) = self.shortcut() {
            return answer;
        }
        let (kind, model) = (self.case.problem.kind(), self.model);
        let limit =
            self.model.mistakes.each().fold(self.case.limit.into(), |limit: i64, mistake| {
                match mistake {
                    LimitTooLow => limit - 1,
                    LimitTooHigh => limit.saturating_add(1),
                    NoLimit => i64::MAX,
                    KeepsLimit => 10,
                    _ => limit,
                }
            });
        let robots = self.start.iter().filter(|&&at| at != ABSENT).count();
        let movers = if kind.moves_name_a_piece() && !self.has(HelpersStay) { robots } else { 1 };
        if !model.leaves_start_unmarked {
            self.visit(self.start);
        }
        let is_deep = self.has(Stack) || self.has(DepthFirst);
        let (mut queue, mut taken, mut best) =
            (VecDeque::from([(self.start, Fate::Open, 0)]), 0, None);
        while let Some((pieces, fate, length)) =
            if is_deep { queue.pop_back() } else { queue.pop_front() }
        {
            if fate == Fate::Won && self.has(DepthFirst) {
                best = Some(length.min(best.unwrap_or(length)));
                continue;
            } else if model.marks_late && !self.visit(pieces) {
                continue;
            }
            match fate {
                Fate::Won => return Some(if self.has(CountsPositions) { taken } else { length }),
                Fate::GiveUp => return None,
                _ if length >= limit => continue,
                _ => taken += 1,
            }
            for (robot, direction) in
                (0..movers).flat_map(|robot| model.order.map(|it| (robot, it)))
            {
                let (next, fate, cost) = match kind {
                    _ if self.has(LacksDirection(direction)) => continue,
                    Kind::Marbles => self.tilt(pieces, direction),
                    _ => self.slide(pieces, robot, direction),
                };
                match fate {
                    Fate::Dropped if self.has(BreaksAtLoss) && next[1] == self.goal => break,
                    Fate::Dropped => {}
                    Fate::Won if self.has(DepthFirst) => {
                        queue.push_back((next, fate, length + cost))
                    }
                    Fate::Won if !model.judges_late => {
                        return Some(if self.has(CountsPositions) { taken } else { length + cost });
                    }
                    Fate::GiveUp if !model.judges_late => return None,
                    _ if if model.marks_late { self.is_new(next) } else { self.visit(next) } => {
                        queue.push_back((next, fate, length + cost));
                    }
                    _ => {}
                }
            }
        }
        best
    }

    /// What stands for a position in the visited set.
    fn keys(&self, pieces: Pieces) -> [u64; 2] {
        let (red, blue) = (alone(pieces[0]), [ABSENT, pieces[1], ABSENT, ABSENT]);
        self.model
            .mistakes
            .each()
            .fold([pieces; 2], |keys, mistake| match mistake {
                RedAloneVisited => [red; 2],
                BlueAloneVisited => [blue; 2],
                SeparateVisited { .. } => [red, blue],
                SharedRows => [alone((0, pieces[0].1)); 2],
                _ => keys,
            })
            .map(key)
    }

    fn is_new(&self, pieces: Pieces) -> bool {
        let [first, second] = self.keys(pieces).map(|key| !self.seen.contains(&key));
        if self.has(SeparateVisited { needs_both_new: true }) {
            first && second
        } else {
            first || second
        }
    }

    /// Marks a position as visited, and tells whether it was new.
    fn visit(&mut self, pieces: Pieces) -> bool {
        let is_new = self.is_new(pieces);
        if is_new {
            self.seen.extend(self.keys(pieces));
        }
        is_new
    }

    fn letter(&self, at: Point) -> Option<u8> {
        let [first, last] = self.corners;
        let is_inside = (first.0..=last.0).contains(&at.0) && (first.1..=last.1).contains(&at.1);
        is_inside.then(|| self.case.grid[at.0 as usize][at.1 as usize])
    }

    /// The cells from `from` up to a wall or the edge.
    fn ray(&self, from: Point, direction: Direction) -> impl Iterator<Item = Point> {
        let next = move |&at: &Point| {
            Some(ahead(at, direction)).filter(|&next| {
                self.letter(next).is_some_and(|it| it != self.case.problem.letters.wall)
            })
        };
        std::iter::successors(next(&from), next)
    }

    /// The position after a move, what becomes of it, and what the move is counted as.
    fn slide(
        &mut self,
        mut pieces: Pieces,
        robot: usize,
        direction: Direction,
    ) -> (Pieces, Fate, i64) {
        let is_open = |&at: &Point| {
            let is_blocked = (self.has(VisitedEndsSlide) && !self.is_new(alone(at)))
                || (self.has(StartBlocks) && at == self.start[0])
                || (!self.has(RobotsPassThrough) && pieces.contains(&at));
            !is_blocked
        };
        let reach = if self.has(Maze) { 1 } else { usize::MAX };
        let path: Vec<Point> =
            self.ray(pieces[robot], direction).take_while(is_open).take(reach).collect();
        let Some((&end, passed)) = path.split_last() else { return (pieces, Fate::Open, 1) };
        pieces[robot] = end;
        let is_dropped = (self.has(VisitedDropsSlide)
            && path.iter().any(|&at| !self.is_new(alone(at))))
            || (self.has(EdgeDoesNotStop) && self.letter(ahead(end, direction)).is_none())
            || (self.has(MarksPassed) && end == self.goal && !self.is_new(pieces));
        let arrives = end == self.goal
            || ((self.has(SlidesOver) || self.has(SlidesOverTarget))
                && passed.contains(&self.goal));
        if self.has(MarksPassed) {
            self.seen.extend(passed.iter().map(|&at| key(alone(at))));
        }
        let wins = arrives && (robot == 0 || self.has(AnyRobotWins));
        let fate = if is_dropped {
            Fate::Dropped
        } else if wins {
            Fate::Won
        } else {
            Fate::Open
        };
        (pieces, fate, if self.has(CountsCells) { path.len() as i64 } else { 1 })
    }

    fn tilt(&self, from: Pieces, direction: Direction) -> (Pieces, Fate, i64) {
        let hole = self.goal;
        let roll = |from: Point, obstacle: Point| {
            let mut end = from;
            for at in self.ray(from, direction).take_while(|&at| at != obstacle || at == hole) {
                end = at;
                if at == hole && !self.has(MustStopOnHole) {
                    break;
                }
            }
            end
        };
        let (mut red, mut blue) = (roll(from[0], ABSENT), roll(from[1], ABSENT));
        if self.has(RedFirst) {
            red = roll(from[0], from[1]);
            blue = roll(from[1], red);
        } else if self.has(BlueFirst) {
            blue = roll(from[1], from[0]);
            red = roll(from[0], blue);
        }
        if red == blue && !self.has(SharedCell) && (red != hole || self.has(MustStopOnHole)) {
            let red_follows = distance(from[0], red) > distance(from[1], blue);
            let red_yields = self.has(RedYields)
                || (!self.has(BlueYields) && red_follows != self.has(LeaderMovedBack));
            let back = if red_yields { &mut red } else { &mut blue };
            let step = ahead((0, 0), direction);
            *back = (back.0 - step.0, back.1 - step.1);
        }
        let is_skipped = (self.has(SkipsBlueOnly) && red == from[0])
            || (self.has(SkipsRedOnly) && blue == from[1]);
        let fate = match (red == hole, blue == hole) {
            (true, false) => Fate::Won,
            (true, true) if self.has(BlueFollows) => Fate::Won,
            (true, true) if self.has(DoubleLossEndsSearch) => Fate::GiveUp,
            (_, true) if self.has(LossEndsSearch) => Fate::GiveUp,
            (false, true) if self.has(GoesOnAfterLoss) => Fate::Open,
            (false, false) if !is_skipped => Fate::Open,
            _ => Fate::Dropped,
        };
        ([red, blue, ABSENT, ABSENT], fate, 1)
    }
}

fn key(pieces: Pieces) -> u64 {
    pieces.iter().fold(0, |key, &(row, column)| {
        key << 16 | u64::from(row as u8) << 8 | u64::from(column as u8)
    })
}

fn alone(at: Point) -> Pieces {
    [at, ABSENT, ABSENT, ABSENT]
}

fn distance(from: Point, to: Point) -> u8 {
    from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
}
