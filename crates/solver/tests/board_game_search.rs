//! The board game's search, through the public API.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ricochet_solver::multi::{Barrier, Board, Setup, Target};
use ricochet_solver::{
    Budget, Cell, Direction, Illegal, Limit, Move, Outcome, Progress, Puzzle, Size, analyze, format,
};

fn from_id(id: &str, change: impl FnOnce(&mut Setup)) -> Board {
    let Puzzle::Multi(board) = format::read(id).remove(0).unwrap().puzzle else {
        panic!("not a game")
    };
    let mut setup = board.setup().clone();
    change(&mut setup);
    Board::new(setup).unwrap()
}

/// A puzzle for each way to pack positions, hard enough to start threads.
fn hard_boards() -> [Board; 5] {
    let barrier = |row, column, colour: &str| Barrier {
        at: Cell::new(row, column),
        rises: true,
        colour: colour.into(),
    };
    [
        from_id("146F+43+CEC7FEB5+A8", |_| {}),
        from_id("A17C+50+0F4467ED21+ED", |setup| setup.must_turn = true),
        from_id("0765+42+93984F39+BD", |setup| setup.no_rebound = true),
        from_id("146F+43+CEC7FEB5+A8", |setup| {
            setup.barriers = vec![barrier(3, 3, "red"), barrier(12, 3, "yellow")]
        }),
        from_id("14F6+42+D2821EDB+62", |setup| {
            setup.size = Size::new(17, 16);
            setup
                .robots
                .extend([("silver".into(), Cell::new(0, 0)), ("purple".into(), Cell::new(16, 0))]);
        }),
    ]
}

/// A winding lane with two helpers in front of the runner, whose moves can be ordered in countless ways.
fn zigzag() -> Puzzle {
    let target = Target { at: Cell::new(1, 62), robot: Some("red".into()), shape: None };
    let mut setup = Setup::new(Size::new(2, 64), target);
    setup.walls = (0..63).map(|column| (Cell::new(column % 2, column), Direction::Right)).collect();
    setup.robots = [("red", 0, 0), ("green", 1, 0), ("blue", 1, 1)]
        .map(|(name, row, column)| (name.into(), Cell::new(row, column)))
        .into();
    Puzzle::Multi(Board::new(setup).unwrap())
}

#[test]
fn tracing_countless_routes_answers_to_the_watcher() {
    let (puzzle, calls) = (zigzag(), AtomicUsize::new(0));
    let count_until = |last: usize| {
        calls.store(0, Relaxed);
        let watch = |_| match calls.fetch_add(1, Relaxed) < last {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        analyze::count(&puzzle, &Budget::default().watch(&watch))
    };
    // Work that grew with the routes rather than the positions would call the watcher without end.
    assert!(count_until(1_000_000).unwrap().to_string().len() > 20);
    let all = calls.load(Relaxed);
    for last in [0, all / 2, all - 1] {
        assert_eq!(count_until(last).unwrap_err().why, Limit::Watcher);
        assert_eq!(calls.load(Relaxed), last + 1);
    }
}

#[test]
fn threads_change_no_route() {
    for (number, board) in hard_boards().into_iter().enumerate() {
        let peak = AtomicUsize::new(0);
        let watch = |progress: Progress| {
            peak.fetch_max(progress.memory, Relaxed);
            ControlFlow::Continue(())
        };
        let alone = board.solve(&Budget::default().watch(&watch));
        assert!(
            alone.length().is_some() && peak.into_inner() > 1 << 20,
            "board {number} is too easy"
        );
        assert_eq!(
            board.solve(&Budget::default().threads(2 + number % 2)),
            alone,
            "board {number}"
        );
    }
}

#[test]
fn a_memory_limit_stops_any_number_of_threads_at_the_same_byte() {
    let board = from_id("10B2+42+16C4A9DF+62", |_| {});
    let peak = AtomicUsize::new(0);
    let watch = |progress: Progress| {
        peak.fetch_max(progress.memory, Relaxed);
        ControlFlow::Continue(())
    };
    let solve = |bytes, threads| {
        board.solve(&Budget::default().memory(bytes).threads(threads).watch(&watch))
    };
    let solved = solve(12 << 20, 1);
    assert_eq!(solved.length(), Some(15));
    let enough = peak.load(Relaxed);
    for bytes in [enough / 3, enough - 1] {
        let stopped = solve(bytes, 1);
        assert!(matches!(stopped, Outcome::Stopped(stop) if stop.why == Limit::Memory));
        assert_eq!([solve(bytes, 2), solve(bytes, 3)], [stopped.clone(), stopped]);
    }
    assert_eq!([solve(enough, 1), solve(enough, 3)], [solved.clone(), solved]);
}

#[test]
fn many_targets_give_what_each_gives_alone() {
    for (no_rebound, budget) in [(false, Budget::default()), (true, Budget::default().max_moves(7))]
    {
        let board = from_id("0765+41+2E21BD0F+1C", |setup| setup.no_rebound = no_rebound);
        let budget = budget.memory(16 << 20);
        assert!(
            board.with_target(Target { at: Cell::new(7, 7), robot: None, shape: None }).is_err()
        );
        assert_eq!(board.setup().printed.len(), 17);
        for target in board.setup().printed.clone() {
            let sharing = board.with_target(target).unwrap();
            let alone = Board::new(sharing.setup().clone()).unwrap();
            assert_eq!((sharing.solve(&budget), sharing), (alone.solve(&budget), alone));
        }
    }
}

#[test]
fn no_rebound_holds_across_other_robots_moves_and_in_the_remainder() {
    let target = Target { at: Cell::new(0, 0), robot: Some("red".into()), shape: None };
    let mut setup = Setup::new(Size::new(3, 3), target);
    setup.robots = vec![("red".into(), Cell::new(0, 1)), ("blue".into(), Cell::new(1, 1))];
    setup.no_rebound = true;
    let puzzle = Puzzle::Multi(Board::new(setup).unwrap());
    let (mut play, step) = (puzzle.play(), |robot, direction| Move { robot, direction });
    assert_eq!(play.step(step(0, Direction::Up)), Err(Illegal::Standstill));
    play.step(step(0, Direction::Right)).unwrap();
    play.step(step(1, Direction::Down)).unwrap();
    assert_eq!(play.step(step(0, Direction::Left)), Err(Illegal::Rebound));
    let length = |puzzle: Option<Puzzle>| puzzle.unwrap().solve(&Budget::default()).length();
    assert_eq!((length(play.remainder()), length(play.next_round())), (Some(4), Some(1)));
}
