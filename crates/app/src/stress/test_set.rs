//! A fixed set of tests for a judge that compares text.

use std::collections::HashSet;

use ricochet_messages::{Message, message};
use ricochet_solver::{Budget, analyze};

use super::boards::{Boards, Stage};
use super::case::Case;
use super::mistakes::Mistake;
use super::model::Model;
use crate::fault::Fault;
use ricochet_messages::fault;

pub struct Test {
    pub name: String,
    pub case: Case,
    stage: Stage,
    /// Mistakes that fail on it, and that could pass every test before it.
    catches: Vec<Mistake>,
}

impl Test {
    /// What it is for, in one line.
    pub fn purpose(&self) -> Message {
        let (size, stage) = (self.case.puzzle.size(), self.stage.description());
        let answer = self.case.expected.lines().nth(self.case.earlier.len()).unwrap_or_default();
        let mut sentences = Vec::from_iter(self.catches.iter().map(|it| it.sentence()));
        sentences.dedup();
        let purpose = message!(test_purpose, size, stage, answer);
        let catches = sentences
            .into_iter()
            .reduce(|first, second| message!(test_catches_both, first, second));
        catches.map_or(purpose.clone(), |catches| message!(test_catches, purpose, catches))
    }
}

/// Boards of every stage, by name. Every modelled mistake fails on at least one.
pub fn test_set(boards: &Boards) -> Result<Vec<Test>, Fault> {
    let has_one_output = |case: &Case| {
        case.route_length().is_none()
            || analyze::count(&case.puzzle, &Budget::default()).is_ok_and(|count| count == 1.into())
    };
    let (problem, mut chosen) = (boards.problem, Vec::new());
    for (stage, ..) in boards.plan(1000) {
        let count = match stage {
            Stage::Aimed => 16,
            Stage::Long => 3,
            Stage::Routes => 2,
            Stage::Series => 4,
            Stage::Supplied => 0,
            Stage::Tiny | Stage::Random | Stage::Limit | Stage::Largest => 8,
        };
        // Random boards grow with their number.
        let stride = if stage == Stage::Random { 124 } else { 1 };
        let mut cases: Vec<Case> = (0..20 * count)
            .filter_map(|number| boards.get(stage, number * stride))
            .filter(has_one_output)
            .take(count)
            .collect();
        if stage == Stage::Aimed
            && !boards.expose(&Mistake::all(problem), &mut cases, has_one_output)
        {
            return Err(fault!(unlucky_seed, seed = boards.seed).into());
        }
        chosen.extend(cases.into_iter().map(|case| (stage, case)));
    }
    let (mut tests, mut inputs) = (Vec::new(), HashSet::new());
    let mut uncaught = Model::plain(&Mistake::all(problem));
    for (stage, case) in chosen.into_iter().filter(|it| inputs.insert(it.1.input())) {
        let caught = uncaught.extract_if(.., |model| model.fails_on(&case));
        let mut catches = Vec::from_iter(caught.map(|model| model.mistakes.0));
        // A mistake counts as caught once it is caught in every order of directions.
        catches.retain(|&mistake| uncaught.iter().all(|model| model.mistakes.0 != mistake));
        tests.push(Test {
            name: format!("{:02}-{}", tests.len() + 1, stage.name()),
            case,
            stage,
            catches,
        });
    }
    Ok(tests)
}

#[test]
fn every_model_fails_every_set_and_an_aimed_board() {
    for problem in ricochet_solver::Problem::ALL {
        let boards = Boards::new(problem, 1, || false);
        let aimed = Vec::from_iter((0..).map_while(|number| boards.get(Stage::Aimed, number)));
        let tests = Vec::from_iter(test_set(&boards).into_iter().flatten().map(|test| test.case));
        for cases in [aimed, tests] {
            let mut models = Model::plain(&Mistake::all(problem));
            models.retain(|model| !cases.iter().any(|case| model.fails_on(case)));
            assert_eq!(models, [], "{}", problem.id());
        }
    }
}
