//! Searches that are wrong on purpose, each with one [`Mistake`] or two.

mod curling;
mod rolling;
mod sliding;

pub(super) use curling::is_light;

use ricochet_solver::{Direction, Question};

use super::case::Case;
use super::mistakes::Mistake::{self, *};
use super::mistakes::Mistakes;

/// A row and a column, or a step in each.
type Point = (i8, i8);

/// A search with its mistakes, and with habits that are harmless in a right one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Model {
    pub(super) mistakes: Mistakes,
    pub(super) order: [Direction; 4],
    /// It looks for a win as a position leaves the queue, not as it joins.
    judges_late: bool,
    /// It marks a position as it leaves the queue, and skips one that is marked by then.
    marks_late: bool,
    leaves_start_unmarked: bool,
}

impl Model {
    /// A model of each of `mistakes` alone, in every order of directions that can matter.
    pub(super) fn plain(mistakes: &[Mistake]) -> Vec<Model> {
        mistakes.iter().flat_map(|&mistake| Model::ordered(Mistakes(mistake, None))).collect()
    }

    fn ordered(mistakes: Mistakes) -> impl Iterator<Item = Model> {
        (0..if mistakes.depend_on_habits() { 24 } else { 1 }).map(move |number| {
            let mut rest = Direction::ALL.to_vec();
            let order = [number / 6, number / 2 % 3, number % 2, 0].map(|index| rest.remove(index));
            Model {
                mistakes,
                order,
                judges_late: false,
                marks_late: false,
                leaves_start_unmarked: false,
            }
        })
    }

    /// Every way to make `mistakes`.
    pub(super) fn variants(mistakes: Mistakes) -> impl Iterator<Item = Model> {
        // A search that marks late has no use for a mark on the start.
        (0..if mistakes.depend_on_habits() { 6 } else { 1 }).flat_map(move |habits| {
            Model::ordered(mistakes).map(move |model| Model {
                judges_late: habits % 2 == 1,
                marks_late: habits / 2 == 2,
                leaves_start_unmarked: habits / 2 > 0,
                ..model
            })
        })
    }

    /// Whether `case` is small enough for these plain searches.
    pub(super) fn can_answer(case: &Case) -> bool {
        case.earlier.is_empty()
            && case.area() <= if case.problem.recipe.most_positions.is_some() { 25 } else { 100 }
    }

    /// `output` as a number, in which ways of one length differ too.
    pub(super) fn key(case: &Case, output: &str) -> Option<i64> {
        match case.problem.question() == Question::Way && output != case.problem.none {
            true => Some(rolling::key(output.trim_matches('"'))),
            false => case.number_in(output),
        }
    }

    pub(super) fn fails_on(self, case: &Case) -> bool {
        Model::can_answer(case)
            && self
                .answer(case)
                .is_some_and(|answer| Some(answer) != Model::key(case, &case.expected))
    }

    /// For each of its mistakes, whether that makes it answer `case` wrongly. One alone counts twice.
    pub(super) fn shows(self, case: &Case) -> [bool; 2] {
        match self.mistakes {
            _ if !self.fails_on(case) => [false; 2],
            Mistakes(_, None) => [true; 2],
            Mistakes(first, Some(second)) => [second, first].map(|other| {
                Model { mistakes: Mistakes(other, None), ..self }.answer(case) != self.answer(case)
            }),
        }
    }

    /// The number that such a solution gives. `None` if it leaves the board, and may do anything.
    pub(super) fn answer(self, case: &Case) -> Option<i64> {
        let has = |mistake| self.mistakes.has(mistake);
        let length = match case.problem.question() {
            Question::Cells | Question::Way => rolling::shortest(case, self),
            Question::Touched => Some(rolling::touched(case, self)),
            _ if case.has_brittle_walls() => curling::fewest(case, self),
            Question::Length | Question::Possible | Question::Route | Question::Truth => {
                sliding::Search::new(case, self)?.run()
            }
        };
        Some(match case.problem.question().is_closed() != has(OtherQuestion) {
            true => length.is_some().into(),
            false => match length {
                Some(length) => length + i64::from(has(OneTooMany)) - i64::from(has(OneTooFew)),
                None if has(ZeroForNone) => 0,
                None => -1,
            },
        })
    }
}

fn ahead((row, column): Point, direction: Direction) -> Point {
    match direction {
        Direction::Up => (row - 1, column),
        Direction::Down => (row + 1, column),
        Direction::Left => (row, column - 1),
        Direction::Right => (row, column + 1),
    }
}
