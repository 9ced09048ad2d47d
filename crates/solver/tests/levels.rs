//! Analysis and generated levels, held to the cell-by-cell reference.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering};

use ricochet_reference::{
    Marbles, Multi, Random, Rules, Single, Survey, all_shortest, effort, shortest, survey, wins,
};
use ricochet_solver::generate::{Curve, Level, Levels, Request};
use ricochet_solver::{
    Budget, Cell, Kind, Move, Problem, Puzzle, Size, analyze, format, marbles, multi, single,
};

fn plain(moves: &[Move]) -> Vec<(usize, char)> {
    moves.iter().map(|play| (play.robot.into(), play.direction.letter())).collect()
}

fn check_effort(puzzle: &Puzzle, rules: &impl Rules) {
    match (analyze::effort(puzzle, &Budget::default()).unwrap(), effort(rules)) {
        (Some(got), Some(wanted)) => {
            assert!((got - wanted).abs() <= wanted * 1e-9, "{got}, not {wanted}, for\n{puzzle}");
        }
        (got, wanted) => assert_eq!(got, wanted, "{puzzle}"),
    }
}

fn check_analysis(puzzle: &Puzzle, rules: &impl Rules) {
    let budget = Budget::default();
    let census = analyze::census(puzzle, &budget).unwrap();
    let shortest_solutions = analyze::count(puzzle, &budget).unwrap().to_string().parse().unwrap();
    assert_eq!(
        Survey {
            shortest_solutions,
            reachable: census.reachable as usize,
            dead_ends: census.dead_ends as usize
        },
        survey(rules),
        "{:?}",
        puzzle.rows()
    );
    check_effort(puzzle, rules);
    let (mut expected, listed) =
        (all_shortest(rules), analyze::solutions(puzzle, 10_000, &budget).unwrap());
    let mut routes = Vec::from_iter(listed.routes.iter().map(|route| plain(route)));
    expected.sort();
    routes.sort();
    assert_eq!((routes, listed.is_capped), (expected, false));
    assert_eq!(analyze::solutions(puzzle, 1, &budget).unwrap().is_capped, shortest_solutions > 1);
}

#[test]
fn counts_agree_with_the_reference() {
    let mut random = Random(1);
    for _ in 0..1000 {
        let (rows, columns, percent) =
            (random.between(1, 9), random.between(3, 9), random.below(35));
        let (one, two) =
            (random.single(rows, columns, percent), random.open_marbles(rows, columns, percent));
        check_analysis(&Puzzle::Single(single::Board::from_rows(&one).unwrap()), &Single(&one));
        check_analysis(&Puzzle::Marbles(marbles::Board::from_rows(&two).unwrap()), &Marbles(&two));
    }
}

#[test]
fn each_distance_is_the_answer_for_a_goal_there() {
    let mut random = Random(2);
    for _ in 0..60 {
        let rows = random.single(6, 7, 20);
        let board = single::Board::from_rows(&rows).unwrap();
        let rests = analyze::distances(&Puzzle::Single(board.clone()), &Budget::default())
            .unwrap()
            .unwrap();
        for cell in
            board.size().cells().filter(|&cell| !board.is_blocked(cell) && cell != board.start())
        {
            let mut moved = Vec::from_iter(rows.iter().map(|row| row.replace('G', ".")));
            moved[cell.row as usize]
                .replace_range(cell.column as usize..=cell.column as usize, "G");
            assert_eq!(
                rests.iter().find(|rest| rest.at == cell).map(|rest| rest.moves as usize),
                shortest(&Single(&moved))
            );
        }
        assert_eq!(
            rests.iter().filter(|rest| rest.is_dead_end).count(),
            survey(&Single(&rows)).dead_ends
        );
    }
}

#[test]
fn counts_beyond_128_bits() {
    // Each room can be passed above or below, in four moves.
    let room = ["...DD", ".D...", ".DD.D", "....D"];
    let mut rows = room.map(|row| row.repeat(130) + "D");
    rows[1] = format!("R{}G", &rows[1][1..650]);
    let puzzle = Puzzle::Single(single::Board::from_rows(&rows).unwrap());
    assert_eq!(
        analyze::count(&puzzle, &Budget::default()).unwrap().to_string(),
        "1361129467683753853853498429727072845824"
    );
}

fn reference_game(board: &multi::Board) -> Multi {
    let (setup, cell) = (board.setup(), |cell: Cell| (cell.row as i32, cell.column as i32));
    let number =
        |name: &String| setup.robots.iter().position(|robot| robot.0 == *name).unwrap_or(9);
    Multi {
        size: (setup.size.rows as i32, setup.size.columns as i32),
        blocked: setup.blocked.iter().map(|&at| cell(at)).collect(),
        walls: setup.walls.iter().map(|&(at, side)| (cell(at), side.letter())).collect(),
        barriers: setup
            .barriers
            .iter()
            .map(|barrier| {
                (cell(barrier.at), if barrier.rises { '/' } else { '\\' }, number(&barrier.colour))
            })
            .collect(),
        robots: setup.robots.iter().map(|robot| cell(robot.1)).collect(),
        target: cell(setup.target.at),
        finisher: setup.target.robot.as_ref().map(number),
        must_turn: setup.must_turn,
        no_rebound: setup.no_rebound,
    }
}

fn check_level(request: &Request, level: &Level, rules: &impl Rules) {
    let length = shortest(rules).unwrap();
    assert!(request.moves.as_ref().is_none_or(|moves| moves.contains(&(length as u32))));
    assert!(level.moves.len() == length && wins(rules, plain(&level.moves)));
    assert!(!request.unique || all_shortest(rules).len() == 1);
    assert!(!request.no_dead_ends || survey(rules).dead_ends == 0);
}

fn request(
    kind: Kind,
    (rows, columns): (u32, u32),
    moves: u32,
    change: impl Fn(&mut Request),
) -> Request {
    let mut request = Request::new(kind);
    (request.size, request.moves) = (Size::new(rows, columns), Some(moves..=moves));
    change(&mut request);
    request
}

fn take(request: &Request, seed: u64, count: usize, threads: usize) -> Vec<Level> {
    let mut levels = Levels::new(request.clone(), seed).unwrap();
    (0..count).map(|_| levels.find(&Budget::default().threads(threads)).unwrap()).collect()
}

fn strict(request: &mut Request) {
    (request.unique, request.no_dead_ends, request.max_obstacles, request.robots) =
        (true, true, Some(14), 2);
}

#[test]
fn levels_meet_their_request_on_any_number_of_threads() {
    for request in [
        request(Kind::Single, (10, 10), 16, strict),
        request(Kind::Single, (4, 30), 9, |request| request.moves = Some(9..=12)),
        request(Kind::Marbles, (8, 9), 11, strict),
        request(Kind::Marbles, (10, 10), 10, |request| {
            request.problem = Problem::from_id("boj-13460")
        }),
        request(Kind::Multi, (5, 6), 6, strict),
        request(Kind::Multi, (4, 5), 5, |request| {
            (request.problem, request.robots) = (Problem::from_id("swerc-2014"), 3)
        }),
        request(Kind::Multi, (16, 16), 3, |request| request.unique = true),
        request(Kind::Multi, (16, 16), 3, |request| {
            (request.diagonals, request.must_turn) = (true, true)
        }),
    ] {
        let levels = take(&request, 5, 4, 1);
        assert_eq!(take(&request, 5, 4, 3), levels);
        for level in &levels {
            assert_eq!(level.puzzle.size(), request.size);
            let (rows, border) = (
                level.puzzle.rows().unwrap_or_default(),
                2 * (request.size.rows + request.size.columns) as usize - 4,
            );
            let obstacles = match &level.puzzle {
                Puzzle::Single(_) => {
                    check_level(&request, level, &Single(&rows));
                    rows.concat().matches('D').count()
                }
                Puzzle::Multi(board) => {
                    check_level(&request, level, &reference_game(board));
                    assert_eq!(format::write_game_id(board).is_some(), request.size.rows == 16);
                    board.setup().walls.len()
                }
                Puzzle::Marbles(_) | Puzzle::Ice(_) | _ => {
                    check_level(&request, level, &Marbles(&rows));
                    rows.concat().matches('#').count() - border
                }
            };
            assert!(request.max_obstacles.is_none_or(|most| obstacles <= most as usize));
            if let Some(problem) = request.problem {
                let entry = format::read(problem.input(&level.puzzle, None)).remove(0).unwrap();
                assert!(
                    problem.check(&entry.puzzle, entry.max_moves).is_ok()
                        && entry.puzzle == level.puzzle
                );
            }
        }
    }
}

/// A watcher that ends a search after some steps, as a clock would.
fn for_steps(steps: u32) -> impl Fn(ricochet_solver::Progress) -> ControlFlow<()> {
    let taken = AtomicU32::new(0);
    move |_| {
        if taken.fetch_add(1, Ordering::Relaxed) < steps {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

#[test]
fn levels_differ_when_turned_or_mirrored_until_none_are_left() {
    // `RG.` slides past and `RDG` is blocked, which leaves `R.G`, `.RG`, `DRG` and `RGD`.
    let mut levels = Levels::new(request(Kind::Single, (1, 3), 1, |_| {}), 1).unwrap();
    let watcher = for_steps(200_000);
    let mut seen = HashSet::new();
    let shortfall = loop {
        match levels.find(&Budget::default().watch(&watcher)) {
            Ok(level) => {
                let row = level.puzzle.rows().unwrap().remove(0);
                assert!(seen.insert(row.clone().min(row.chars().rev().collect())));
            }
            Err(shortfall) => break shortfall,
        }
    };
    assert!(seen.len() == 4 && shortfall.to_string().contains("repeats"), "{seen:?} {shortfall}");
}

#[test]
fn a_seed_always_means_the_same_level() {
    let level = take(&request(Kind::Single, (5, 6), 7, strict), 42, 1, 1).remove(0);
    assert_eq!(level.puzzle.rows().unwrap(), ["....D.", "D....G", "......", "..RD..", "...D.."]);
}

#[test]
fn the_hardest_level_is_valid_and_an_impossible_one_says_how_near_it_came() {
    let hardest =
        request(Kind::Single, (6, 6), 0, |request| (request.moves, request.unique) = (None, true));
    let level = Levels::new(hardest.clone(), 1)
        .unwrap()
        .find(&Budget::default().watch(&for_steps(20_000)))
        .unwrap();
    check_level(&hardest, &level, &Single(&level.puzzle.rows().unwrap()));
    assert!(level.moves.len() >= 12);
    let shortfall = Levels::new(request(Kind::Single, (2, 2), 9, |_| {}), 1)
        .unwrap()
        .find(&Budget::default().watch(&for_steps(1000)));
    assert_eq!(shortfall.unwrap_err().to_string(), "the nearest level had 2 moves");
}

#[test]
fn what_cannot_be_guaranteed_is_refused() {
    for refused in [
        request(Kind::Multi, (16, 16), 5, |request| request.no_dead_ends = true),
        request(Kind::Multi, (16, 16), 5, |request| request.max_obstacles = Some(9)),
        request(Kind::Multi, (8, 8), 5, |request| request.diagonals = true),
        request(Kind::Single, (8, 8), 5, |request| request.must_turn = true),
        request(Kind::Single, (8, 8), 0, |_| {}),
        request(Kind::Single, (0, 8), 1, |_| {}),
        request(Kind::Marbles, (3, 4), 1, |_| {}),
        request(Kind::Marbles, (11, 9), 1, |request| {
            request.problem = Problem::from_id("boj-13460")
        }),
    ] {
        assert!(Levels::new(refused.clone(), 0).is_err(), "{refused:?}");
    }
}

#[test]
fn listed_solutions_count_towards_the_memory_limit() {
    // Each room doubles the shortest routes.
    let rooms = |first: &str, room: &str, last: &str| first.to_owned() + &room.repeat(40) + last;
    let rows = [
        rooms("...DD", "...DD", "D"),
        rooms("RD...", ".D...", "G"),
        rooms(".DD.D", ".DD.D", "D"),
        rooms("....D", "....D", "D"),
    ];
    let puzzle = Puzzle::Single(single::Board::from_rows(rows).unwrap());
    let budget = Budget::default().memory(1 << 20);
    assert!(analyze::solutions(&puzzle, 100, &budget).unwrap().is_capped);
    let stop = analyze::solutions(&puzzle, 2000, &budget).unwrap_err();
    assert_eq!(stop.why, ricochet_solver::Limit::Memory);
}

#[test]
fn many_robots_on_a_large_board_get_a_level() {
    let mut request = Request::new(Kind::Multi);
    (request.size, request.robots) = (Size::new(40, 40), 8);
    assert!((6..=10).contains(&take(&request, 1, 1, 1)[0].moves.len()));
}

#[test]
fn a_corridor_has_the_effort_of_its_length_and_a_fork_doubles_it() {
    let effort = |text: &str| analyze::effort(&text.parse().unwrap(), &Budget::default()).unwrap();
    assert_eq!(effort("R..\nDD.\n...\n.DD\n..G"), Some(5.0));
    assert_eq!(effort("R..\n.D.\nDD.\n...\n.DD\n..G"), Some(10.0));
    assert_eq!(effort("RG.\n...\n..."), None);
}

#[test]
fn effort_is_capped_and_answers_to_the_budget() {
    // Each room has a wrong turn.
    let row = |first: &str, room: &str, last: &str| first.to_owned() + &room.repeat(1100) + last;
    let rows = [
        row("...DD", "...DD", "D"),
        row("RD...", ".D...", "G"),
        row(".DD.D", ".DD.D", "D"),
        row(".DD.D", ".DD.D", "D"),
    ];
    let puzzle = Puzzle::Single(single::Board::from_rows(rows).unwrap());
    assert_eq!(analyze::effort(&puzzle, &Budget::default()), Ok(Some(1e300)));
    let routes = analyze::ShortestRoutes::new(&puzzle, &Budget::default()).unwrap();
    assert!(routes.effort(&Budget::default().watch(&for_steps(3))).is_err());
}

#[test]
fn the_board_games_effort_agrees_with_the_reference_under_every_rule() {
    let mut random = Random(3);
    for round in 0..400 {
        let mut cell = || Cell::new(random.below(4) as u32, random.below(4) as u32);
        let robot = (round % 5 > 0).then(|| "red".into());
        let target = multi::Target { at: cell(), robot, shape: None };
        let mut setup = multi::Setup::new(Size::new(4, 4), target);
        let names = ["red", "green", "blue"].into_iter().take(1 + round % 3);
        setup.robots.extend(names.map(|name| (name.into(), cell())));
        setup.walls.extend(ricochet_solver::Direction::ALL.map(|side| (cell(), side)));
        (setup.must_turn, setup.no_rebound) = (round & 1 > 0, round & 2 > 0);
        let Ok(board) = multi::Board::new(setup) else { continue };
        let rules = reference_game(&board);
        if shortest(&rules).is_none_or(|length| length <= 6) {
            check_effort(&Puzzle::Multi(board), &rules);
        }
    }
}

fn curve(request: &Request, count: u64, threads: usize) -> Vec<Level> {
    let mut curve = Curve::new(request.clone(), 1, count).unwrap();
    (0..=count).flat_map(|_| curve.advance(&Budget::default().threads(threads)).unwrap()).collect()
}

#[test]
fn a_curve_rises_evenly_and_by_effort() {
    let range = |kind, size, low, high| {
        request(kind, size, 0, |request| (request.moves, request.robots) = (Some(low..=high), 2))
    };
    for (request, lengths) in [
        (range(Kind::Single, (8, 8), 3, 5), &[3, 3, 3, 4, 4, 4, 5, 5][..]),
        (range(Kind::Single, (8, 8), 3, 12), &[3, 6, 9, 12]),
        (range(Kind::Single, (8, 8), 3, 12), &[3]),
        (range(Kind::Marbles, (7, 7), 4, 5), &[4, 4, 4, 5, 5, 5]),
        (range(Kind::Multi, (5, 5), 4, 4), &[4, 4, 4, 4]),
    ] {
        let levels = curve(&request, lengths.len() as u64, 1);
        assert_eq!(curve(&request, lengths.len() as u64, 3), levels);
        assert_eq!(Vec::from_iter(levels.iter().map(|level| level.moves.len())), lengths);
        let effort = |level: &Level| analyze::effort(&level.puzzle, &Budget::default()).unwrap();
        assert!(levels.is_sorted_by_key(|level| (level.moves.len(), effort(level))));
    }
}

#[test]
fn unsolvable_levels_have_no_solution_and_do_not_look_it() {
    for (kind, size, robots, problem) in [
        (Kind::Single, (8, 8), 1, ""),
        (Kind::Marbles, (8, 8), 1, "boj-15653"),
        (Kind::Multi, (16, 16), 1, ""),
        (Kind::Multi, (5, 5), 2, ""),
        (Kind::Multi, (4, 4), 3, ""),
        (Kind::Multi, (4, 4), 3, "swerc-2014"),
    ] {
        let request = request(kind, size, 1, |request| {
            (request.unsolvable, request.robots) = (true, robots);
            request.problem = Problem::from_id(problem);
        });
        let levels = take(&request, 2, 5, 1);
        assert_eq!(take(&request, 2, 5, 3), levels);
        for Level { puzzle, moves, .. } in levels {
            let rows = puzzle.rows().unwrap_or_default();
            let found = match puzzle.as_multi() {
                Some(board) => survey(&reference_game(board)),
                None if kind == Kind::Single => survey(&Single(&rows)),
                None => survey(&Marbles(&rows)),
            };
            assert!(found.shortest_solutions == 0 && moves.is_empty(), "{puzzle}");
            assert!(kind == Kind::Multi || found.reachable >= 16, "{puzzle}");
            let reason = analyze::explain(&puzzle, &Budget::default()).unwrap().reason;
            assert_ne!(reason, analyze::Reason::NoBackstop);
        }
    }
    for refused in [
        request(Kind::Multi, (16, 16), 5, |request| request.unsolvable = true),
        request(Kind::Single, (8, 8), 5, |it| (it.unsolvable, it.unique) = (true, true)),
    ] {
        assert!(Levels::new(refused.clone(), 0).is_err() && Curve::new(refused, 0, 1).is_err());
    }
}
