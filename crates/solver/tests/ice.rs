//! Levels on ice: the search and the analysis against the cell-by-cell reference, and the generator.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use ricochet_reference::{self as reference, Ice, Random, Rules, Step};
use ricochet_solver::generate::{Curve, Levels, Request};
use ricochet_solver::ice::{Board, Edge, End, Tile};
use ricochet_solver::render::Scene;
use ricochet_solver::{
    Budget, Cell, Direction, Kind, Limit, Outcome, Puzzle, Size, State, analyze,
};

fn board(rows: &[String], edge: u8) -> Board {
    let board = Board::from_rows(rows, &Ice::LEGEND.parse().unwrap()).unwrap();
    board.with_edge(if edge == b'O' { Edge::Pit } else { Edge::Wall })
}

/// Levels with every role, from nearly bare to nearly all arrows.
fn seeded(count: usize, longest: usize) -> impl Iterator<Item = (Vec<String>, u8)> {
    let mut random = Random(longest as u64);
    (0..count).map(move |_| {
        let tiles: [&[u8]; 5] = [b"#", b"###xO^v<>", b"^v<>#x", b"#####xxO^v<>GgE", b"#xx"];
        let pieces: [&[u8]; 6] = [b"SG", b"SE", b"sG", b"Sg", b"SGG", b"sEg"];
        let size = (random.between(1, longest), random.between(3, longest));
        let (tiles, pieces) = (tiles[random.below(5)], pieces[random.below(6)]);
        let percent = random.between(5, 60);
        (random.ice(size, percent, tiles, pieces), b"##O"[random.below(3)])
    })
}

#[test]
fn the_search_agrees_with_the_reference() {
    let (budget, mut longest, mut unsolvable) = (Budget::default(), 0, 0);
    for (rows, edge) in seeded(6000, 9).chain(seeded(400, 70)) {
        let (board, rules) = (board(&rows, edge), Ice { rows: &rows, edge });
        let (outcome, length) = (board.solve(&budget), reference::shortest(&rules));
        assert_eq!(outcome.length(), length, "{board}");
        assert_eq!(Puzzle::from(board.clone()).solve(&budget).length(), length, "{board}");
        let Some(moves) = outcome.moves() else {
            unsolvable += 1;
            continue;
        };
        longest = longest.max(moves.len());
        assert!(reference::wins(&rules, moves.iter().map(|way| (0, way.letter()))), "{board}");
        assert_eq!(board.solve(&budget.max_moves(moves.len() as u32)), outcome);
        assert_eq!(board.solve(&budget.max_moves(moves.len() as u32 - 1)), Outcome::OverLimit);
    }
    assert!(longest > 20 && unsolvable > 1000, "{longest} {unsolvable}");
}

#[test]
fn play_agrees_with_the_reference_and_every_position_reads_back() {
    let (mut random, mut ends) = (Random(1), Vec::new());
    for (rows, edge) in seeded(1500, 8) {
        let (puzzle, rules) = (Puzzle::Ice(board(&rows, edge)), Ice { rows: &rows, edge });
        let (mut play, mut step, mut moves) = (puzzle.play(), rules.start(), Vec::new());
        while let Step::At(from) = step
            && moves.len() < 6
        {
            assert_eq!(play.pieces(), [Cell::new(from.0 as u32, from.1 as u32)]);
            let rest = play.remainder().unwrap().as_ice().unwrap().clone();
            assert_eq!(rest.to_string().parse(), Ok(Puzzle::from(rest.clone())), "{rest}");
            assert_eq!(Board::from_code(&rest.to_code()).unwrap().to_code(), rest.to_code());
            let way = Direction::ALL[random.below(4)];
            moves.push(way.into());
            play.step(way.into()).unwrap();
            step = rules.step(&from, (0, way.letter()));
        }
        let state = match step {
            Step::Won => State::Won,
            Step::Lost => State::Lost,
            Step::At(_) => State::Playing,
        };
        assert_eq!(play.state(), state, "{puzzle}{moves:?}");
        assert_eq!(
            play.legal_moves().is_empty() && play.end() != End::Rest,
            play.end() != End::Rest
        );
        ends.push(play.end());
        let scene = Scene::new(&puzzle).route(&moves);
        assert!(!scene.svg().unwrap().contains("NaN") && scene.text(80, false).is_some());
    }
    for end in [End::Rest, End::Exit, End::Pit, End::Edge, End::Never] {
        assert!(ends.contains(&end), "{end:?}");
    }
}

#[test]
fn the_analysis_agrees_with_the_reference() {
    let budget = Budget::default();
    for (rows, edge) in seeded(2000, 8) {
        let (board, rules) = (board(&rows, edge), Ice { rows: &rows, edge });
        let (puzzle, survey) = (Puzzle::Ice(board.clone()), reference::survey(&rules));
        let census = analyze::census(&puzzle, &budget).unwrap();
        let count = analyze::count(&puzzle, &budget).unwrap().to_u64().unwrap();
        assert_eq!(
            (count.into(), census.reachable as usize, census.dead_ends as usize),
            (survey.shortest_solutions, survey.reachable, survey.dead_ends),
            "{board}"
        );
        let listed = analyze::solutions(&puzzle, 1000, &budget).unwrap().routes;
        assert_eq!(listed.len(), reference::all_shortest(&rules).len(), "{board}");
        match (analyze::effort(&puzzle, &budget).unwrap(), reference::effort(&rules)) {
            (Some(ours), Some(theirs)) => assert!((ours / theirs - 1.0).abs() < 1e-8, "{board}"),
            (ours, theirs) => assert_eq!(ours, theirs),
        }
        let rests = analyze::distances(&puzzle, &budget).unwrap().unwrap();
        assert_eq!(rests.iter().filter(|rest| rest.is_dead_end).count(), survey.dead_ends);
        let stops = analyze::explain(&puzzle, &budget).unwrap().stops;
        assert_eq!(stops.len(), if count == 0 { survey.reachable } else { 0 }, "{board}");
        let scene = Scene::new(&puzzle).layer(&rests, 2);
        assert!(scene.svg().is_ok() && scene.text(80, false).is_some());
    }
}

/// A column of grip, from each cell of which the piece slides into one loop over all other cells.
fn whirlpool(side: u32) -> Board {
    let tile = |Cell { row, column }| match (row % 2, column) {
        _ if (row, column) == (side - 1, 0) => Tile::Goal,
        _ if (row, column) == (side - 2, 0) || (row, column) == (side - 1, 1) => Tile::Wall,
        (_, 0) => Tile::Grip,
        _ if row == side - 1 => Tile::Wall,
        (_, 1) if row == 0 => Tile::Right,
        (_, 1) => Tile::Up,
        (0, _) if column == side - 1 => Tile::Down,
        (1, _) if column == side - 1 => Tile::Left,
        (1, 2) if row != side - 2 => Tile::Down,
        (0, 2) => Tile::Right,
        _ => Tile::Floor,
    };
    Board::new(Size::new(side, side), tile, Cell::new(0, 0)).unwrap()
}

#[test]
fn a_loop_of_arrows_is_followed_once() {
    let (board, side) = (whirlpool(1001), 1001);
    let path = board.play(Cell::new(500, 0), Direction::Right);
    assert_eq!((path.end, path.corners.len() / 100), (End::Never, 20));
    // The watcher is called after so many steps, so it counts them.
    let calls = AtomicU32::new(0);
    let count = |_| {
        calls.fetch_add(1, Relaxed);
        ControlFlow::Continue(())
    };
    let budget = Budget::default().memory(20 * side * side).watch(&count);
    assert_eq!(board.solve(&budget.memory(2 * side * side)), Outcome::Unsolvable);
    assert_eq!(analyze::census(&Puzzle::Ice(board), &budget).unwrap().dead_ends, 999);
    assert!(calls.into_inner() < 10);
}

#[test]
fn a_search_keeps_its_budget() {
    let (board, stop) = (whirlpool(1001), |_| ControlFlow::Break(()));
    for (budget, why) in [
        (Budget::default().memory(1 << 19), Limit::Memory),
        (Budget::default().watch(&stop), Limit::Watcher),
    ] {
        assert!(matches!(board.solve(&budget), Outcome::Stopped(stop) if stop.why == why));
    }
    let census = analyze::census(&Puzzle::Ice(board), &Budget::default().memory(8 << 20));
    assert_eq!(census.unwrap_err().why, Limit::Memory);
}

#[test]
fn only_the_plain_level_is_the_one_robot_puzzle() {
    let kind = |row: &str, edge| Puzzle::from(board(&[row.into()], edge)).kind();
    assert_eq!(kind("S.G#", b'#'), Kind::Single);
    assert_eq!(kind("S.G#", b'O'), Kind::Ice);
    for row in ["S.E#", "SGG#", "s.G#", "S.g#", "SxG#", "S.GO", "S>G#"] {
        assert_eq!(kind(row, b'#'), Kind::Ice, "{row}");
    }
}

/// The reference's rows for a generated level.
fn rows_of(puzzle: &Puzzle) -> Vec<String> {
    puzzle.as_ice().unwrap().clone().with_legend(&Ice::LEGEND.parse().unwrap()).to_rows()
}

/// Whether a walk from the start reaches every cell but the walls.
fn is_open(rows: &[String]) -> bool {
    let mut cells = Vec::from_iter(rows.iter().map(|row| row.as_bytes().to_vec()));
    let Step::At(start) = (Ice { rows, edge: b'#' }).start() else { unreachable!() };
    let mut stack = vec![(start.0 as usize, start.1 as usize)];
    while let Some((y, x)) = stack.pop() {
        let Some(cell) = cells.get_mut(y).and_then(|row| row.get_mut(x)) else { continue };
        if !b"#OE".contains(&std::mem::replace(cell, b'#')) {
            stack.extend([(y + 1, x), (y, x + 1), (y.wrapping_sub(1), x), (y, x.wrapping_sub(1))]);
        }
    }
    cells.concat().iter().all(|&cell| cell == b'#')
}

#[test]
fn a_generated_level_needs_its_tiles_and_seals_nothing_off() {
    for (legend, letters, edge, moves) in [
        (None, "#SExO^v<>", b'#', 8),
        (Some("wall=# start=S exit=E grip=x"), "#SEx", b'#', 12),
        (Some("wall=# start=S goal=G pit=O"), "#SGO", b'#', 7),
        (Some("wall=1 floor=0 start=2 grip=2 goal=3 left=14"), "#sG<", b'#', 6),
        (Some("wall=# start=S exit=E"), "#SE", b'O', 9),
        (Some("start=S goal=G exit=E grip=x"), "SGEx", b'O', 5),
    ] {
        let mut request = Request::new(Kind::Ice);
        request.legend = legend.map(String::from);
        request.edge = if edge == b'O' { Edge::Pit } else { Edge::Wall };
        (request.size, request.moves) = (Size::new(8, 9), Some(moves..=moves));
        (request.unique, request.no_dead_ends) = (true, moves % 2 == 0);
        let mut levels = Levels::new(request, 5).unwrap();
        for _ in 0..3 {
            let steps = AtomicU32::new(0);
            let watch = |_| match steps.fetch_add(1, Relaxed) {
                ..100_000 => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            };
            let level = levels.find(&Budget::default().watch(&watch)).expect(letters);
            let rows = rows_of(&level.puzzle);
            let survey = reference::survey(&Ice { rows: &rows, edge });
            assert!(survey.shortest_solutions == 1 && (moves % 2 == 1 || survey.dead_ends == 0));
            let all = rows.concat();
            assert!(letters.chars().all(|it| all.contains(it)) && is_open(&rows), "{rows:#?}");
            assert!(all.chars().all(|it| it == '.' || letters.contains(it)), "{rows:#?}");
            let without = |gone: &str| {
                let plain = |it| if gone.contains(it) { '.' } else { it };
                let rows = Vec::from_iter(
                    rows.iter().map(|row| String::from_iter(row.chars().map(plain))),
                );
                reference::shortest(&Ice { rows: &rows, edge }).map_or(u32::MAX, |it| it as u32)
            };
            let has = |kind: &str| letters.contains(|it| kind.contains(it));
            assert_eq!(without(""), moves);
            assert!(["x", "^v<>"].iter().all(|kind| !has(kind) || without(kind) > moves));
            assert!(!has("O") || without("O") < moves);
            assert!(!has("xO^v<>") || without("xO^v<>") != moves);
        }
    }
}

#[test]
fn packs_on_ice_rise_or_have_no_solution() {
    let (budget, mut request) = (Budget::default(), Request::new(Kind::Ice));
    request.moves = Some(3..=6);
    let mut curve = Curve::new(request.clone(), 1, 4).unwrap();
    let levels = Vec::from_iter((0..4).flat_map(|_| curve.advance(&budget).unwrap()));
    assert_eq!(Vec::from_iter(levels.iter().map(|level| level.moves.len())), [3, 4, 5, 6]);
    request.unsolvable = true;
    let mut levels = Levels::new(request, 1).unwrap();
    for _ in 0..3 {
        let rows = rows_of(&levels.find(&budget).unwrap().puzzle);
        assert_eq!(reference::shortest(&Ice { rows: &rows, edge: b'#' }), None);
        assert!(is_open(&rows) && "xO^v<>".chars().all(|it| rows.concat().contains(it)));
    }
}

#[test]
fn a_seed_keeps_its_level() {
    let mut request = Request::new(Kind::Ice);
    request.size = Size::new(6, 7);
    let level = |threads| {
        let level =
            Levels::new(request.clone(), 42).unwrap().find(&Budget::default().threads(threads));
        level.unwrap().puzzle.rows().unwrap().join(" ")
    };
    assert_eq!([level(1), level(3)], ["#..S#.. ...O... ..<Ex>. #..#..v .....#. ...^#.."; 2]);
}
