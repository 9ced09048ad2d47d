use std::collections::BTreeSet;
use std::ops::ControlFlow;

use ricochet_reference::{Multi, Random, Rules, Step, all_shortest, shortest, survey, wins};

use super::bound::{Bound, NEVER, Strength};
use super::position::{Motion, Packed};
use super::search::FORCED;
use super::*;
use crate::grid::simd::on_each_path;
use crate::{Budget, Cell, Direction, Limit, Move, Outcome, Puzzle, Size, State, analyze, format};

const STRENGTHS: [Strength; 3] = [Strength::Runner, Strength::Pairs, Strength::Trios];

/// Any-robot target, must-turn, barriers and no-rebound, a bit each.
type Variant = usize;

fn random_game(
    random: &mut Random,
    rows: usize,
    columns: usize,
    robots: usize,
    variant: Variant,
) -> Multi {
    let mut free: Vec<_> =
        (0..rows * columns).map(|at| ((at / columns) as i32, (at % columns) as i32)).collect();
    let mut game = Multi {
        size: (rows as i32, columns as i32),
        must_turn: variant & 2 != 0,
        no_rebound: variant & 8 != 0,
        ..Multi::default()
    };
    game.walls = (0..random.below(free.len() / 2 + 1))
        .map(|_| (free[random.below(free.len())], ['U', 'D', 'L', 'R'][random.below(4)]))
        .collect();
    game.robots = (0..robots).map(|_| free.swap_remove(random.below(free.len()))).collect();
    game.blocked = (0..random.below(free.len() / 5 + 1))
        .map(|_| free.swap_remove(random.below(free.len())))
        .collect();
    let anywhere = [&free[..], &game.robots[..1]].concat();
    game.target = anywhere[random.below(anywhere.len())];
    game.finisher = (variant & 1 == 0).then(|| random.below(robots));
    for _ in 0..if variant & 4 != 0 { random.between(1, 5).min(free.len()) } else { 0 } {
        game.barriers.push((
            free.swap_remove(random.below(free.len())),
            ['/', '\\'][random.below(2)],
            random.below(robots + 1).min(7),
        ));
    }
    game
}

fn board(game: &Multi) -> Board {
    let cell = |(row, column): (i32, i32)| Cell::new(row as u32, column as u32);
    let target = Target {
        at: cell(game.target),
        robot: game.finisher.map(|robot| COLOURS[robot].into()),
        shape: None,
    };
    let mut setup = Setup::new(Size::new(game.size.0 as u32, game.size.1 as u32), target);
    setup.blocked = game.blocked.iter().map(|&at| cell(at)).collect();
    setup.walls = game
        .walls
        .iter()
        .map(|&(at, side)| (cell(at), Direction::ALL["UDLR".find(side).unwrap()]))
        .collect();
    setup.barriers = game
        .barriers
        .iter()
        .map(|&(at, slant, robot)| Barrier {
            at: cell(at),
            rises: slant == '/',
            colour: COLOURS[robot].into(),
        })
        .collect();
    setup.robots =
        game.robots.iter().zip(COLOURS).map(|(&at, name)| (name.into(), cell(at))).collect();
    (setup.must_turn, setup.no_rebound) = (game.must_turn, game.no_rebound);
    Board::new(setup).unwrap()
}

fn plain(moves: &[Move]) -> Vec<(usize, char)> {
    moves.iter().map(|play| (play.robot.into(), play.direction.letter())).collect()
}

/// Runs `work` with searches that use `strength` from the start.
fn with_strength<T>(strength: Strength, work: impl FnOnce() -> T) -> T {
    FORCED.set(Some(strength));
    let result = work();
    FORCED.set(None);
    result
}

fn variant(game: &Multi) -> Variant {
    let rules =
        [game.finisher.is_none(), game.must_turn, !game.barriers.is_empty(), game.no_rebound];
    (0..).zip(rules).map(|(bit, is_on)| usize::from(is_on) << bit).sum()
}

fn small_games(seed: u64, rounds: usize) -> impl Iterator<Item = Multi> {
    let mut random = Random(seed);
    (0..rounds).map(move |round| {
        let robots = 1 + round / 16 % 6;
        let (rows, columns) = match robots {
            1 | 2 => (random.between(1, 7), random.between(3, 7)),
            3 => (random.between(2, 4), random.between(3, 5)),
            4 => (3, random.between(2, 3)),
            _ => (2, 4 - usize::from(round % 16 > 1 && robots == 5)),
        };
        random_game(&mut random, rows, columns, robots, round % 16)
    })
}

#[test]
fn the_search_agrees_with_the_reference_under_every_rule() {
    let (mut solved, mut unsolvable) = ([0; 16], [0; 16]);
    for (round, game) in small_games(1, 1920).enumerate() {
        let (board, expected, budget) = (board(&game), shortest(&game), Budget::default());
        let check = || match board.solve(&budget) {
            Outcome::Solved(moves) => {
                assert_eq!(Some(moves.len()), expected, "{game:?}");
                assert!(wins(&game, plain(&moves)), "{game:?}");
                let puzzle = Puzzle::Multi(board.clone());
                let mut play = puzzle.play();
                moves.iter().for_each(|&step| assert!(!play.step(step).unwrap().is_empty()));
                assert_eq!(play.state(), State::Won);
            }
            other @ (Outcome::Unsolvable | Outcome::OverLimit | Outcome::Stopped(_)) => {
                assert_eq!((other, expected), (Outcome::Unsolvable, None), "{game:?}")
            }
        };
        with_strength(STRENGTHS[round / 96 % 3], || on_each_path(check));
        match expected.map(|length| length as u32) {
            Some(0) => {}
            Some(length) => {
                assert_eq!(board.solve(&budget.max_moves(length)).length(), expected);
                assert_eq!(board.solve(&budget.max_moves(length - 1)), Outcome::OverLimit);
                solved[variant(&game)] += 1;
            }
            None => unsolvable[variant(&game)] += 1,
        }
    }
    assert!(solved.iter().all(|&count| count >= 15), "{solved:?}");
    assert!(unsolvable.iter().all(|&count| count >= 5), "{unsolvable:?}");
}

#[test]
fn no_bound_exceeds_the_true_distance_or_falls_by_more_than_a_move() {
    let (mut random, mut checked, mut gains) = (Random(5), [0; 16], [0; 3]);
    for round in 0..320 {
        let (rows, columns, robots) = [(4, 5, 3), (3, 3, 4), (5, 4, 3), (6, 6, 2)][round / 16 % 4];
        let mut game = random_game(&mut random, rows, columns, robots, round % 16);
        let board = board(&game);
        let motion = Motion::new(&board);
        let runners = (0..robots).filter(|&robot| motion.may_finish(robot));
        let orders =
            Vec::from_iter(runners.map(|runner| Vec::from_iter((runner..robots).chain(0..runner))));
        let bounds = STRENGTHS.map(|strength| {
            Vec::from_iter(orders.iter().map(|order| {
                let mut bound = Bound::new(&motion, order[0], &Budget::default()).unwrap();
                if bound.allows(strength, robots) {
                    bound.strengthen(strength, &motion, order, &|| Ok(())).unwrap();
                }
                bound
            }))
        });
        let rate = |position: &Packed| {
            bounds.each_ref().map(|bounds| {
                let codes =
                    |order: &[usize]| Vec::from_iter(order.iter().map(|&robot| position.0[robot]));
                bounds
                    .iter()
                    .zip(&orders)
                    .map(|(bound, order)| bound.of(&codes(order)))
                    .min()
                    .unwrap()
            })
        };
        let mut position = motion.start();
        for step in 0..40 {
            let (here, mut next) = (rate(&position), Vec::new());
            motion.moves(&position, |_, to| next.push(to));
            for there in next.iter().map(rate) {
                assert!((0..3).all(|at| here[at] <= there[at].saturating_add(1)), "{game:?}");
            }
            // The reference begins a round, so the robots forget their axes.
            if step % 20 == 0 {
                let cells = Vec::from_iter(
                    (0..robots).map(|robot| board.size().cell(position.cell(robot).into())),
                );
                game.robots =
                    cells.iter().map(|cell| (cell.row as i32, cell.column as i32)).collect();
                let bounds = rate(&Motion::new(&board.moved(&cells, Default::default())).start());
                let distance = shortest(&game).map_or(NEVER, |moves| moves as u16);
                assert!(bounds.iter().all(|&bound| bound <= distance), "{bounds:?} for {game:?}");
                checked[variant(&game)] += usize::from(distance != NEVER);
                (1..3).for_each(|at| {
                    gains[at] += usize::from(bounds[at] > bounds[at - 1] && distance != NEVER)
                });
            }
            position = next.get(random.below(next.len().max(1))).copied().unwrap_or(position);
        }
    }
    assert!(checked.iter().all(|&count| count >= 10), "{checked:?}");
    assert!(gains[1..].iter().all(|&count| count >= 10), "{gains:?}");
}

#[test]
fn play_follows_the_reference_through_barriers() {
    let mut random = Random(2);
    for round in 0..500 {
        let game = random_game(&mut random, 4, 4, 2, [6, 14][round % 2]);
        let puzzle = Puzzle::Multi(board(&game));
        let (mut play, mut step) = (puzzle.play(), game.start());
        for _ in 0..30 {
            let Step::At(from) = &step else { break };
            let tried =
                Move { robot: random.below(2) as u8, direction: Direction::ALL[random.below(4)] };
            match (game.step(from, plain(&[tried])[0]), play.step(tried)) {
                (Step::Lost, result) => assert!(result.is_err(), "{game:?}"),
                (next, result) => {
                    assert!(result.is_ok(), "{game:?}");
                    assert_eq!(matches!(next, Step::Won), play.state() == State::Won, "{game:?}");
                    step = next;
                }
            }
        }
    }
}

#[test]
fn counts_and_lists_agree_with_the_reference() {
    let mut listed_by_variant = [0; 16];
    for (round, game) in small_games(3, 640).enumerate() {
        FORCED.set(Some(STRENGTHS[round / 96 % 3]));
        let (puzzle, budget) = (Puzzle::Multi(board(&game)), Budget::default());
        let Ok(census) = analyze::census(&puzzle, &budget.memory(1 << 19)) else { continue };
        let expected = survey(&game);
        assert_eq!(
            analyze::count(&puzzle, &budget).unwrap().to_string(),
            expected.shortest_solutions.to_string(),
            "{game:?}"
        );
        assert_eq!(
            (census.reachable, census.dead_ends),
            (expected.reachable as u64, expected.dead_ends as u64),
            "{game:?}"
        );
        if expected.shortest_solutions > 500 || shortest(&game).is_some_and(|length| length > 7) {
            continue;
        }
        let slides = |route: &Vec<(usize, char)>| {
            let mut step = game.start();
            let mut by_robot = Vec::from_iter(route.iter().map(|&(robot, way)| {
                let Step::At(from) = &step else { panic!("play ended early") };
                step = game.step(from, (robot, way));
                (robot, way, if let Step::At(to) = &step { to[robot].0 } else { game.target })
            }));
            assert!(matches!(step, Step::Won));
            by_robot.sort_by_key(|slide| slide.0);
            by_robot
        };
        let listed = analyze::solutions(&puzzle, 500, &budget).unwrap();
        let mut classes: Vec<_> = listed.routes.iter().map(|route| slides(&plain(route))).collect();
        classes.sort();
        assert_eq!(
            classes,
            Vec::from_iter(BTreeSet::from_iter(all_shortest(&game).iter().map(slides))),
            "{game:?}"
        );
        listed_by_variant[variant(&game)] += usize::from(!classes.is_empty());
    }
    assert!(listed_by_variant.iter().all(|&count| count >= 3), "{listed_by_variant:?}");
}

#[test]
fn the_search_agrees_with_plain_a_star_on_larger_boards() {
    let (mut random, mut solved) = (Random(4), 0);
    let shapes = [
        (16, 16, 3),
        (4, 64, 4),
        (64, 4, 5),
        (10, 25, 2),
        (9, 7, 4),
        (7, 8, 5),
        (23, 19, 3),
        (5, 5, 7),
        (4, 6, 8),
    ];
    for round in 0..144 {
        let (rows, columns, robots) = shapes[round % 9];
        let game = random_game(&mut random, rows, columns, robots, round / 9 % 16 * (round % 2));
        let (board, budget) = (board(&game), Budget::default().max_moves(9));
        let motion = Motion::new(&board);
        let Some(expected) = plain_search(&motion, 9) else { continue };
        let strongest = if rows * columns < 64 { 3 } else { 2 };
        for &strength in &STRENGTHS[..strongest] {
            let outcome = with_strength(strength, || board.solve(&budget));
            assert_eq!(outcome.length(), expected, "{game:?}");
            assert!(outcome.moves().is_none_or(|moves| wins(&game, plain(moves))), "{game:?}");
        }
        solved += usize::from(expected.is_some_and(|length| length > 2));
    }
    assert!(solved >= 40, "{solved}");
}

#[test]
fn both_kernels_find_the_optimum_with_trios_on_the_physical_board() {
    for (id, optimum) in [("564B+43+EE670C08+E6", 15), ("1B64+53+DFFAC7B8AC+19", 13)] {
        let board = from_id(id);
        // A barrier that nothing can reach changes no distance, but takes the general kernel.
        let mut setup = board.setup().clone();
        let at = setup.blocked.remove(0);
        setup.walls.extend(Direction::ALL.map(|side| (at, side)));
        setup.barriers.push(Barrier { at, rises: true, colour: "cyan".into() });
        for board in [board, Board::new(setup).unwrap()] {
            let outcome = with_strength(Strength::Trios, || board.solve(&Budget::default()));
            assert_eq!(outcome.length(), Some(optimum), "{id}");
        }
    }
}

#[test]
fn the_census_agrees_with_solving_every_position() {
    let mut random = Random(6);
    for round in 0..64 {
        let (rows, columns, robots) = [
            (16, 16, 1),
            (3, 16, 2),
            (16, 2, 2),
            (3, 4, 3),
            (4, 3, 3),
            (2, 4, 4),
            (3, 3, 4),
            (1, 6, 3),
        ][round % 8];
        let mut game = random_game(&mut random, rows, columns, robots, round / 8 % 2);
        let board = board(&game);
        let cells = (0..rows * columns).map(|at| ((at / columns) as i32, (at % columns) as i32));
        let floor = Vec::from_iter(cells.filter(|it| !game.blocked.contains(it)));
        let mut expected = Vec::new();
        for number in 0..floor.len().pow(robots as u32) {
            let cells = Vec::from_iter(
                (0..robots as u32)
                    .map(|robot| floor[number / floor.len().pow(robot) % floor.len()]),
            );
            if cells[1..].is_sorted_by(|a, b| a < b) && !cells[1..].contains(&cells[0]) {
                (game.robots, game.finisher) = (cells, game.finisher.map(|_| 0));
                if let Some(length) = shortest(&game) {
                    expected.resize(expected.len().max(length + 1), 0);
                    expected[length] += 1;
                }
            }
        }
        on_each_path(|| {
            assert_eq!(board.census(&Budget::default()), Ok(Ok(expected.clone())), "{game:?}")
        });
    }
}

#[test]
fn a_census_does_not_depend_on_its_threads() {
    let board = board(&random_game(&mut Random(7), 8, 8, 4, 0));
    assert_eq!(board.census(&Budget::default().threads(3)), board.census(&Budget::default()));
}

fn from_id(id: &str) -> Board {
    let Puzzle::Multi(board) = format::read(id).remove(0).unwrap().puzzle else {
        panic!("not a game")
    };
    board
}

#[test]
fn a_stopped_search_reports_a_true_bound() {
    let record = from_id("7650+42+E2302B12+C9");
    let turning = Board::new(Setup { must_turn: true, ..record.setup().clone() }).unwrap();
    let give_up = |progress: crate::Progress| {
        if progress.at_least < 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    for board in [record, turning] {
        for (budget, why) in [
            (Budget::default().memory(2 << 20), Limit::Memory),
            (Budget::default().watch(&give_up), Limit::Watcher),
        ] {
            let Outcome::Stopped(stop) = board.solve(&budget) else { panic!("not stopped") };
            assert_eq!(stop.why, why);
            assert!((8..=25).contains(&stop.at_least));
        }
    }
}

/// A* over whole positions, for boards that the reference would take minutes over. `None` if it
/// gives up, and else the fewest moves if they are at most `most`.
fn plain_search(motion: &Motion<'_>, most: u16) -> Option<Option<usize>> {
    let finishers = (0..motion.robots).filter(|&robot| motion.may_finish(robot));
    let floor = |robot| (robot, bound::floor(motion, robot, &Budget::default()).unwrap());
    let floors = Vec::from_iter(finishers.map(floor));
    let floor = |at: &Packed| {
        let each = floors.iter().map(|(robot, it)| it[usize::from(at.0[*robot] & position::PLACE)]);
        each.min().unwrap()
    };
    let (mut due, mut seen) = (vec![Vec::new(); usize::from(most) + 1], BTreeSet::new());
    due[0].push((motion.start(), 0));
    for length in 0..due.len() {
        while let Some((at, moves)) = due[length].pop() {
            if motion.is_won(&at) {
                return Some(Some(moves));
            } else if seen.len() > 40_000 {
                return None;
            } else if seen.insert(at) {
                motion.moves(&at, |_, to| {
                    let least = moves + 1 + usize::from(floor(&to));
                    if let Some(due) = due.get_mut(least) {
                        due.push((motion.canonical(to), moves + 1));
                    }
                });
            }
        }
    }
    Some(None)
}
