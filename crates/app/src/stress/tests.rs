//! The hunt against programs that are closures, on a clock that only they move.

use std::task::{Context, Poll, Waker};
use std::time::Duration;

use ricochet_solver::{Budget, Problem, analyze};

use super::boards::{Boards, Stage};
use super::case::Case;
use super::clue::{Clue, Symptom};
use super::culprit::Culprit;
use super::feature::Feature;
use super::findings::{Findings, Verdict};
use super::hunt::{Allowance, hunt};
use super::mistakes::{Mistake, Mistakes};
use super::model::Model;
use super::response::Response;
use super::runner::{RunMode, Runner, time_limit};
use super::source::Source;
use super::warning::Warning;

/// A program that gives an output, and takes so many seconds over it.
struct Fake<F>(F, Duration);

impl<F: Fn(&Case) -> (String, f64)> Runner for Fake<F> {
    type Error = std::convert::Infallible;

    async fn ask(&mut self, case: &Case, mode: RunMode) -> Result<Response, Self::Error> {
        let ((output, seconds), patience) =
            (self.0(case), mode.patience(time_limit(case.problem, None), case));
        let time = Duration::from_secs_f64(seconds);
        self.1 += time.min(patience);
        Ok(if time > patience { Response::OutOfTime(patience) } else { Response::Answer(output) })
    }

    fn source(&self) -> Option<&Source> {
        None
    }

    fn is_function(&self) -> bool {
        true
    }

    fn now(&self) -> Duration {
        self.1
    }
}

fn boards(id: &str) -> Boards {
    Boards::new(Problem::from_id(id).unwrap(), 1, || false)
}

/// The findings, and the seconds that they took.
fn timed(
    boards: &Boards,
    seconds: Option<u64>,
    program: impl Fn(&Case) -> (String, f64),
) -> (Findings, f64) {
    let (mut fake, allowance) = (
        Fake(program, Duration::ZERO),
        Allowance { boards: Some(200), time: seconds.map(Duration::from_secs) },
    );
    let polled = Box::pin(hunt(&mut fake, boards, allowance, |_| ()))
        .as_mut()
        .poll(&mut Context::from_waker(Waker::noop()));
    let Poll::Ready(Ok(findings)) = polled else { panic!("nothing makes it wait") };
    (findings, fake.1.as_secs_f64())
}

fn explained(boards: &Boards, program: impl Fn(&Case) -> String) -> (Option<Culprit>, Vec<Clue>) {
    let failure = timed(boards, None, |case| (program(case), 0.0)).0.failure.unwrap();
    (failure.culprit, failure.clues)
}

fn output(model: Model, case: &Case) -> String {
    match Some(case)
        .filter(|case| Model::can_answer(case))
        .map_or(Some(case.answer()), |case| model.answer(case))
    {
        Some(answer) if answer == case.answer() => case.expected.clone(),
        answer => answer.map_or("lost".into(), |answer| answer.to_string()),
    }
}

/// The mistakes of a problem that get no name. None may get another's.
fn unnamed(id: &str) -> Vec<Mistake> {
    let (boards, mut unnamed) = (boards(id), Vec::new());
    for (mistake, number) in Mistake::all(boards.problem).into_iter().zip(0..) {
        let models = Vec::from_iter(Model::variants(Mistakes(mistake, None)));
        let model = models[number * 29 % models.len()];
        match explained(&boards, |case| output(model, case)).0 {
            Some(culprit) => assert_eq!(culprit, Culprit::Mistakes(model.mistakes), "{model:?}"),
            None => unnamed.push(mistake),
        }
    }
    unnamed
}

#[test]
fn names_each_mistake_with_one_robot() {
    assert_eq!(unnamed("programmers-169199"), []);
}

#[test]
fn names_each_mistake_with_marbles() {
    assert_eq!(unnamed("boj-13460"), []);
}

#[test]
fn names_each_mistake_with_several_robots() {
    assert_eq!(unnamed("swerc-2014"), []);
}

#[test]
fn names_two_mistakes_at_once() {
    let mistakes = Mistakes(Mistake::BlueFollows, Some(Mistake::LimitTooHigh));
    let model = Model::variants(mistakes).next().unwrap();
    assert_eq!(
        explained(&boards("boj-13460"), |case| output(model, case)).0,
        Some(Culprit::Mistakes(mistakes))
    );
}

#[test]
fn tells_which_boards_an_unknown_mistake_fails() {
    let boards = boards("programmers-169199");
    for feature in [
        Feature::NotSquare,
        Feature::MoreRows(10),
        Feature::MoreColumns(50),
        Feature::MoreMoves(6),
        Feature::GoalInside,
    ] {
        let (culprit, clues) = explained(&boards, |case| match feature.is_in(case) {
            true => (case.answer() + 7).to_string(),
            false => case.expected.clone(),
        });
        assert_eq!(culprit, None);
        assert!(
            matches!(clues[0], Clue::OnlyWith { feature: found, failed, of, .. } if found == feature && failed == of),
            "{clues:?}"
        );
    }
    let (_, clues) =
        explained(&boards, |case| (case.answer() + 3 * i64::from(case.has_route())).to_string());
    assert!(matches!(clues[1], Clue::Always { miss: Symptom::OffBy(3), .. }), "{clues:?}");
}

#[test]
fn names_faults_of_form() {
    let boards = boards("boj-15644");
    let with_route = |change: fn(&str) -> String| {
        explained(&boards, |case| {
            case.expected.split_once('\n').map_or("-1".into(), |(count, route)| {
                format!("{count}\n{}", change(route)).trim().into()
            })
        })
        .0
    };
    assert_eq!(with_route(|_| String::new()), Some(Culprit::MissingRoute));
    assert_eq!(with_route(|route| route.replace("", " ")), Some(Culprit::SpacedRoute));
    assert_eq!(with_route(|route| route.chars().rev().collect()), Some(Culprit::ReversedRoute));
    assert_eq!(
        with_route(|route| route.replace('U', "x").replace('L', "U").replace('x', "L")),
        Some(Culprit::WrongLetters)
    );
    assert_eq!(with_route(|route| format!("{route}\n-1")), Some(Culprit::ExtraOutput));
    assert_eq!(
        explained(&boards, |case| format!("debug\n{}", case.expected)).0,
        Some(Culprit::ExtraOutput)
    );
    assert_eq!(
        explained(&boards, |case| case.expected.replace("-1", "inf")).0,
        Some(Culprit::MissesNone)
    );
    assert_eq!(explained(&boards, |_| "-1".into()).0, Some(Culprit::SameAnswer));
}

#[test]
fn a_time_near_the_limit_is_a_warning() {
    let boards = boards("boj-13460");
    let taking = |seconds| {
        timed(&boards, None, |case| {
            (case.expected.clone(), if case.area() == 100 { seconds } else { 0.0 })
        })
        .0
    };
    assert_eq!(taking(0.9).warnings, []);
    for findings in [taking(1.5), taking(3.0)] {
        assert_eq!(findings.verdict(), Verdict::Passed);
        assert!(matches!(findings.warnings[..], [Warning::NearLimit { .. }]));
    }
    assert_eq!(taking(4.5).verdict(), Verdict::TooSlow);
}

#[test]
fn a_pass_has_tried_every_aimed_board_or_says_so() {
    let boards = boards("boj-13460");
    let slow = |case: &Case| (case.expected.clone(), 0.9);
    let (whole, part) = (timed(&boards, None, slow).0, timed(&boards, Some(5), slow).0);
    assert!(whole.is_cut_short && !whole.is_incomplete());
    assert_eq!(whole.tried[0], (Stage::Aimed, boards.aimed_count()));
    assert!(part.verdict() == Verdict::Passed && part.is_incomplete());
}

#[test]
fn the_time_limit_covers_shrinking_and_explaining() {
    let (findings, seconds) =
        timed(&boards("programmers-169199"), Some(5), |case| (case.area().to_string(), 0.5));
    assert!(seconds <= 6.0 && findings.warnings == [Warning::Unexamined], "{seconds}");
    assert!(!findings.failure.unwrap().clues.is_empty());
}

#[test]
fn tells_why_it_is_slow_after_waiting_once() {
    let boards = boards("programmers-169199");
    let routes = |case: &Case| {
        analyze::count(&case.puzzle, &Budget::default())
            .unwrap()
            .to_string()
            .parse::<f64>()
            .unwrap()
    };
    let (findings, seconds) =
        timed(&boards, None, |case| (case.expected.clone(), 0.001 * routes(case)));
    let failure = findings.failure.unwrap();
    assert!(
        failure.culprit == Some(Culprit::Duplicates)
            && matches!(failure.clues[..], [Clue::Growth { .. }])
    );
    assert!(seconds < 13.0, "{seconds}");
    let endless = timed(&boards, None, |case| {
        (case.expected.clone(), if case.has_route() { 0.0 } else { 1e6 })
    });
    assert_eq!(endless.0.failure.unwrap().culprit, Some(Culprit::NeverEnds));
    let stuck = timed(&boards, None, |case| (case.expected.clone(), 1e6)).0.failure.unwrap();
    assert!(
        stuck.culprit == Some(Culprit::Endless)
            && matches!(stuck.clues[..], [Clue::HangsWith { feature: None, others: 0, .. }])
    );
}
