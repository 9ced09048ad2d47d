//! The typed ways in and out of the library.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ricochet_reference::{Multi, Random, Rules, Step, all_shortest};
use ricochet_solver::analyze::{self, Reason};
use ricochet_solver::format::Reader;
use ricochet_solver::generate::{Levels, Request};
use ricochet_solver::multi::{self, Setup, Target};
use ricochet_solver::{
    Budget, Cell, ErrorKind, Kind, Language, Part, Play, Puzzle, Size, State, marbles, single,
};

const AT: fn(u32, u32) -> Cell = Cell::new;

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

#[test]
fn boards_need_no_text() {
    let size = Size::new(2, 3);
    let board =
        |obstacles: &[Cell], goal| single::Board::new(size, obstacles.to_vec(), AT(0, 0), goal);
    assert_eq!(board(&[AT(0, 2); 2], AT(1, 1)), single::Board::from_rows(["R.D", ".G."]));
    assert_eq!(
        marbles::Board::new(size, [AT(1, 0)], [AT(0, 0), AT(0, 1)], AT(1, 2)),
        marbles::Board::from_rows(["RB.", "#.O"])
    );
    for (obstacles, goal, code) in [
        (&[][..], AT(2, 0), "outside-board"),
        (&[AT(0, 3)], AT(1, 1), "outside-board"),
        (&[AT(1, 1)], AT(1, 1), "on-blocked-cell"),
        (&[], AT(0, 0), "shared-cell"),
    ] {
        assert_eq!(board(obstacles, goal).unwrap_err().code(), code);
    }
    let huge = single::Board::new(Size::new(u32::MAX, u32::MAX), [], AT(0, 0), AT(0, 1));
    assert_eq!(huge.unwrap_err().kind(), &ErrorKind::TooManyCells);
}

#[test]
fn a_puzzle_prints_in_a_form_that_parses() {
    for text in ["R.D .G.", "#### #RB# #.O# ####", "0765+41+2E21BD0F+1C"] {
        assert_eq!(puzzle(&puzzle(text).to_string()), puzzle(text));
    }
    let mut reader = Reader::default();
    assert!(reader.feed(b"R.G").is_empty());
    assert_eq!(reader.finish().remove(0).unwrap().puzzle, puzzle("R.G"));
}

#[test]
fn a_play_can_own_its_puzzle_and_lists_its_moves() {
    let spelt = |play: &Play<'_>| {
        Vec::from_iter(play.legal_moves().into_iter().map(|it| play.puzzle().spell(it).to_string()))
    };
    let mut play: Play<'static> = puzzle("##### #RO.# #B#.# #####").into_play();
    assert_eq!(spelt(&play), ["R"]);
    play.step(play.legal_moves()[0]).unwrap();
    assert_eq!((play.state(), play.legal_moves()), (State::Won, vec![]));
    let game = r#"{"width":3,"height":1,"robots":{"red":[0,0],"blue":[0,1]},"target":{"at":[0,2],"robot":"red"}}"#;
    assert_eq!(spelt(&puzzle(game).play()), ["blue:R"]);
}

#[test]
fn a_solvable_puzzle_gets_no_false_reason() {
    for text in ["R.G", "##### #ROB# #####", "0765+41+2E21BD0F+1C"] {
        let budget = Budget::default().max_moves(0);
        assert_eq!(analyze::explain(&puzzle(text), &budget).unwrap().reason, Reason::Solvable);
    }
}

#[test]
fn a_fault_is_data() {
    let error = "R..\n..R\n..G".parse::<Puzzle>().unwrap_err();
    assert_eq!(error.kind(), &ErrorKind::SecondPiece { part: Part::Robot, letter: 'R' });
    assert_eq!((error.code(), error.line(), error.column()), ("second-piece", 2, 3));
    assert_eq!(error.kind().message(Language::English), error.message());
    assert_eq!(error.kind().message(Language::Korean), "로봇의 시작 위치가 두 번 나옵니다(`R`)");
}

/// Each robot's own slides. Solutions that agree in these differ only in their order.
fn slides(rules: &Multi, route: &[(usize, char)]) -> Vec<Vec<(char, (i32, i32))>> {
    let (mut slides, mut game) = (vec![Vec::new(); rules.robots.len()], rules.clone());
    // A target off the board lets the last move be seen too.
    game.target = (-1, -1);
    let Step::At(mut at) = game.start() else { unreachable!() };
    for &(robot, direction) in route {
        let Step::At(next) = game.step(&at, (robot, direction)) else { panic!("it is illegal") };
        slides[robot].push((direction, next[robot].0));
        at = next;
    }
    slides
}

#[test]
fn every_way_to_win_is_listed_once_also_for_any_robot() {
    let mut random = Random(3);
    let mut several = 0;
    for case in 0..600 {
        let size = Size::new(random.between(2, 4) as u32, random.between(3, 4) as u32);
        let mut cells = Vec::from_iter(size.cells());
        let [red, green, at] = [(); 3].map(|()| cells.swap_remove(random.below(cells.len())));
        let robot = (case % 4 == 0).then(|| "red".into());
        let pair = |cell: Cell| (cell.row as i32, cell.column as i32);
        let rules = Multi {
            size: pair(AT(size.rows, size.columns)),
            robots: vec![pair(red), pair(green)],
            target: pair(at),
            finisher: robot.as_ref().map(|_| 0),
            ..Multi::default()
        };
        let mut setup = Setup::new(size, Target { at, robot, shape: None });
        setup.robots = vec![("red".into(), red), ("green".into(), green)];
        let puzzle = Puzzle::Multi(multi::Board::new(setup).unwrap());
        let expected =
            HashSet::<_>::from_iter(all_shortest(&rules).iter().map(|it| slides(&rules, it)));
        let listed = analyze::solutions(&puzzle, 10_000, &Budget::default()).unwrap().routes;
        let plain = |route: &Vec<ricochet_solver::Move>| {
            let route = route.iter().map(|step| (step.robot.into(), step.direction.letter()));
            slides(&rules, &Vec::from_iter(route))
        };
        assert_eq!(listed.len(), expected.len(), "{puzzle}");
        assert_eq!(HashSet::from_iter(listed.iter().map(plain)), expected, "{puzzle}");
        several += usize::from(expected.len() > 1);
    }
    assert!(several > 100);
}

#[test]
fn a_memory_limit_stops_the_generator_but_never_changes_its_level() {
    let mut request = Request::new(Kind::Multi);
    request.moves = Some(11..=11);
    let levels = || Levels::new(request.clone(), 1).unwrap();
    let level = levels().find(&Budget::default()).unwrap();
    let mut resumed = levels();
    let shortfall = resumed.find(&Budget::default().memory(8 << 10)).unwrap_err();
    assert_eq!(shortfall.kind(), &ErrorKind::LevelNeedsMemory);
    assert_eq!(resumed.find(&Budget::default().memory(100 << 20)), Ok(level));
}

#[test]
fn the_watcher_hears_of_the_memory_that_was_wanted() {
    let most = AtomicUsize::new(0);
    let watch = |progress: ricochet_solver::Progress| {
        most.fetch_max(progress.memory, Relaxed);
        ControlFlow::Continue(())
    };
    let outcome = puzzle("R.G").solve(&Budget::default().memory(0).watch(&watch));
    assert!(outcome.answer().is_none() && most.into_inner() > 0);
}

#[cfg(feature = "images")]
#[test]
fn drawing_ends_when_the_watcher_says_so() {
    use ricochet_solver::render::{DrawError, Scene};

    let puzzle = puzzle("R..D .... D.G.");
    let scene = Scene::new(&puzzle).route(puzzle.solve(&Budget::default()).moves().unwrap());
    let calls = AtomicUsize::new(0);
    let after_five = |_| match calls.fetch_add(1, Relaxed) {
        ..5 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    let budget = Budget::default().watch(&after_five);
    assert!(matches!(scene.gif(&budget), Err(DrawError::Stopped(_))));
    assert!(matches!(scene.png(&budget), Err(DrawError::Stopped(_))));
    assert_eq!(calls.into_inner(), 7);
}
