//! What can set the boards that a program fails apart from the others.

use ricochet_messages::{Message, message};
use ricochet_solver::{Direction, Letters};

use super::case::{Case, GOAL, RUNNER};
use super::mistakes::side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    NotSquare,
    Tall,
    Wide,
    NoRoute,
    Route,
    MoreRows(usize),
    MoreColumns(usize),
    MoreMoves(usize),
    GoalOn(Direction),
    GoalOnEdge,
    GoalInside,
    StartOn(Direction),
    StartOnEdge,
    StartInLine,
    Obstacles,
    Helpers,
}
use Feature::*;

impl Feature {
    /// All that every one of `cases` has, with each bound as tight as it can be.
    pub(super) fn shared_by(cases: &[&Case]) -> Vec<Feature> {
        let below = |size: fn(&Case) -> usize| {
            cases.iter().map(|case| size(case)).min().unwrap_or(0).saturating_sub(1)
        };
        let mut features = vec![NotSquare, Tall, Wide, NoRoute, Route, Helpers];
        features.push(MoreRows(below(|case| case.grid.len())));
        features.push(MoreColumns(below(|case| case.grid[0].len())));
        features.push(MoreMoves(below(|case| case.outcome.length().unwrap_or(0))));
        features.extend([GoalOnEdge, GoalInside, StartOnEdge, StartInLine, Obstacles]);
        features.extend(Direction::ALL.into_iter().flat_map(|side| [GoalOn(side), StartOn(side)]));
        features.retain(|feature| cases.iter().all(|case| feature.is_in(case)));
        features
    }

    pub fn is_in(self, case: &Case) -> bool {
        let (rows, columns) = (case.grid.len(), case.grid[0].len());
        let is_on = |letters, side| {
            case.find(letters).is_some_and(|(row, column)| match side {
                Direction::Up => row == 0,
                Direction::Down => row == rows - 1,
                Direction::Left => column == 0,
                Direction::Right => column == columns - 1,
            })
        };
        let is_on_edge = |letters| Direction::ALL.into_iter().any(|side| is_on(letters, side));
        match self {
            NotSquare => rows != columns,
            Tall => rows > columns,
            Wide => rows < columns,
            NoRoute => !case.has_route(),
            Route => case.has_route(),
            MoreRows(count) => rows > count,
            MoreColumns(count) => columns > count,
            MoreMoves(count) => case.outcome.length() > Some(count),
            GoalOn(side) => is_on(GOAL, side),
            GoalOnEdge => is_on_edge(GOAL),
            GoalInside => !is_on_edge(GOAL),
            StartOn(side) => is_on(RUNNER, side),
            StartOnEdge => is_on_edge(RUNNER),
            StartInLine => (case.find(RUNNER).zip(case.find(GOAL)))
                .is_some_and(|(start, goal)| start.0 == goal.0 || start.1 == goal.1),
            Obstacles => {
                let Letters { wall, border, .. } = case.problem.letters;
                case.grid[border..rows - border]
                    .iter()
                    .any(|row| row[border..columns - border].contains(&wall))
            }
            Helpers => case.find(b"2").is_some(),
        }
    }

    pub(super) fn phrase(self) -> Message {
        match self {
            NotSquare => message!(feature_not_square),
            Tall => message!(feature_tall),
            Wide => message!(feature_wide),
            NoRoute => message!(feature_no_route),
            Route => message!(feature_route),
            MoreRows(count) => {
                message!(feature_more_rows, count)
            }
            MoreColumns(count) => {
                message!(feature_more_columns, count)
            }
            MoreMoves(count) => {
                message!(feature_more_moves, count)
            }
            GoalOn(at) => {
                message!(feature_goal_on, side = side(at))
            }
            StartOn(at) => {
                message!(feature_start_on, side = side(at))
            }
            GoalOnEdge => message!(feature_goal_on_edge),
            GoalInside => message!(feature_goal_inside),
            StartOnEdge => message!(feature_start_on_edge),
            StartInLine => message!(feature_start_in_line),
            Obstacles => message!(feature_obstacles),
            Helpers => message!(feature_helpers),
        }
    }
}
