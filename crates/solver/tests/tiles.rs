//! Levels that play changes, or that jump: every search against the reference, and the generator.

use ricochet_reference::{self as reference, Random, Rules, Step, Tiles};
use ricochet_solver::format::TiledMap;
use ricochet_solver::generate::{Curve, Levels, Request};
use ricochet_solver::ice::{Board, Edge};
use ricochet_solver::render::Scene;
use ricochet_solver::{
    Budget, Cell, Direction, Kind, Limit, Outcome, Puzzle, Size, State, analyze,
};

fn board(rows: &[String], edge: u8) -> Board {
    let board = Board::from_rows(rows, &Tiles::LEGEND.parse().unwrap()).unwrap();
    board.with_edge(Edge::ALL[b"#O~".iter().position(|&it| it == edge).unwrap()])
}

fn seeded(count: usize) -> impl Iterator<Item = (Vec<String>, u8)> {
    let mut random = Random(count as u64);
    (0..count).map(move |_| {
        let tiles: [&[u8]; 5] = [b"#", b"####xO^v<>", b"###%%", b"####OO%", b"######xxO^v<>GgE%"];
        let extras = ["", "**", "kD", "kkDD*", "C", "CC", "11", "1122", "*kDC11"];
        let pieces =
            ["SG", "SE", "sG", "Sg", "SEG"][random.below(5)].to_owned() + extras[random.below(9)];
        let rows = random.between(1, 6);
        let size = (rows, random.between(pieces.len().div_ceil(rows), 9));
        let (tiles, percent) = (tiles[random.below(5)], random.between(5, 35));
        (random.ice(size, percent, tiles, pieces.as_bytes()), b"###O~"[random.below(5)])
    })
}

#[test]
fn the_searches_agree_with_the_reference() {
    let (budget, mut longest, mut unsolvable) = (Budget::default(), 0, 0);
    for (rows, edge) in seeded(2500) {
        let (board, rules) = (board(&rows, edge), Tiles { rows: &rows, edge });
        let (outcome, way, (cells, touched)) =
            (board.solve(&budget), board.shortest_way(&budget), rules.ways());
        assert_eq!(outcome.length(), reference::shortest(&rules), "{board}");
        assert_eq!(
            way.moves().map(|it| board.travel(it.iter().copied()) as usize),
            cells,
            "{board}"
        );
        assert_eq!(board.touched(&budget), Ok(touched as u64), "{board}");
        let Some(moves) = outcome.moves() else {
            assert_eq!(outcome, Outcome::Unsolvable);
            unsolvable += 1;
            continue;
        };
        longest = longest.max(moves.len());
        for moves in [moves, way.moves().unwrap()] {
            assert!(reference::wins(&rules, moves.iter().map(|way| (0, way.letter()))), "{board}");
        }
        assert_eq!(board.solve(&budget.max_moves(moves.len() as u32)), outcome);
        assert_eq!(board.solve(&budget.max_moves(moves.len() as u32 - 1)), Outcome::OverLimit);
    }
    assert!(longest > 10 && unsolvable > 300, "{longest} {unsolvable}");
}

#[test]
fn the_analysis_agrees_with_the_reference() {
    let budget = Budget::default();
    for (rows, edge) in seeded(700) {
        let (puzzle, rules) = (Puzzle::Ice(board(&rows, edge)), Tiles { rows: &rows, edge });
        let (survey, census) =
            (reference::survey(&rules), analyze::census(&puzzle, &budget).unwrap());
        let count = analyze::count(&puzzle, &budget).unwrap().to_u64().unwrap();
        assert_eq!(
            (count.into(), census.reachable as usize, census.dead_ends as usize),
            (survey.shortest_solutions, survey.reachable, survey.dead_ends),
            "{puzzle}"
        );
        let rests = analyze::distances(&puzzle, &budget).unwrap().unwrap();
        assert!(Scene::new(&puzzle).layer(&rests, 2).svg().is_ok());
    }
}

#[test]
fn play_agrees_with_the_reference_and_every_position_reads_back() {
    let (mut random, budget) = (Random(1), Budget::default());
    for (rows, edge) in seeded(900) {
        let (puzzle, rules) = (Puzzle::Ice(board(&rows, edge)), Tiles { rows: &rows, edge });
        let (mut play, mut step, mut moves) = (puzzle.play(), rules.start(), Vec::new());
        while let (Step::At(from), 0..6) = (&step, moves.len()) {
            assert_eq!(play.pieces(), [Cell::new(from.0.0 as u32, from.0.1 as u32)]);
            let rest = play.remainder().unwrap().as_ice().unwrap().clone();
            assert_eq!(Board::from_code(&rest.to_code()).unwrap(), rest);
            for text in [
                rest.to_string(),
                rest.to_json(),
                rest.to_csv(),
                TiledMap::new(&rest).to_json(None, None),
            ] {
                let again: Puzzle = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
                assert_eq!(again.solve(&budget).length(), rest.solve(&budget).length(), "{text}");
            }
            let way = Direction::ALL[random.below(4)];
            moves.push(way.into());
            play.step(way.into()).unwrap();
            step = rules.step(from, (0, way.letter()));
        }
        let state = match step {
            Step::Won => State::Won,
            Step::Lost => State::Lost,
            Step::At(_) => State::Playing,
        };
        assert_eq!(play.state(), state, "{puzzle}{moves:?}");
        for scene in
            [Scene::new(&puzzle).route(&moves), Scene::new(&puzzle).route(&moves).after(&moves)]
        {
            assert!(!scene.svg().unwrap().contains("NaN") && scene.text(80, false).is_some());
        }
    }
}

#[test]
fn faults_are_named_and_a_search_stops_at_its_limit() {
    let read = |rows: &[&str]| Board::from_rows(rows, &Tiles::LEGEND.parse().unwrap());
    let code = |row: &str| read(&[row]).unwrap_err().code();
    assert_eq!(
        ["S1E", "S111E", "SDE"].map(code),
        ["lone-portal", "third-portal", "door-without-key"]
    );
    assert_eq!(
        [("C", 33), ("*", 1025)].map(|(tile, count)| code(&format!("SE{}", tile.repeat(count)))),
        ["too-many-fixtures"; 2]
    );
    let crowded =
        read(&["S.C...C.#E", ".C..C...##", "...C...C..", ".C...C....", ".........."]).unwrap();
    let outcome = crowded.solve(&Budget::default().memory(1 << 18));
    assert!(
        matches!(outcome, Outcome::Stopped(stop) if stop.why == Limit::Memory && stop.at_least > 3),
        "{outcome:?}"
    );
}

fn request(legend: &str, side: u32, moves: std::ops::RangeInclusive<u32>) -> Request {
    let mut request = Request::sized(Kind::Ice, Size::new(side, side));
    (request.legend, request.moves) =
        (Some(format!("wall=# start=S exit=E {legend}")), Some(moves));
    request
}

#[test]
fn a_generated_level_needs_each_mechanic() {
    let changes: [(&str, &[(&str, &str)]); 6] = [
        ("gem=*", &[("*", ".")]),
        ("key=k door=D", &[("D", "."), ("D", "#")]),
        ("brittle=%", &[("%", "."), ("%", "#")]),
        ("crate=C", &[("C", "."), ("C", "#")]),
        ("portal=1", &[("1", ".")]),
        ("", &[("", "")]),
    ];
    for (legend, changes) in changes {
        let mut request = request(legend, 7, 7..=7);
        request.edge = if legend.is_empty() { Edge::Wrap } else { Edge::Wall };
        let mut levels = Levels::new(request, 1).unwrap();
        for _ in 0..3 {
            let rows = levels.find(&Budget::default()).unwrap().puzzle.rows().unwrap();
            assert_eq!(
                reference::shortest(&Tiles {
                    rows: &rows,
                    edge: if legend.is_empty() { b'~' } else { b'#' }
                }),
                Some(7)
            );
            for (old, new) in changes {
                let rows = Vec::from_iter(rows.iter().map(|row| row.replace(old, new)));
                assert_ne!(
                    reference::shortest(&Tiles { rows: &rows, edge: b'#' }),
                    Some(7),
                    "{old} {rows:?}"
                );
            }
        }
    }
}

#[test]
fn a_pack_brings_one_mechanic_at_a_time_and_never_gets_easier() {
    let (budget, request) = (Budget::default(), request("gem=* key=k door=D crate=C", 6, 3..=8));
    let mut curve = Curve::new(request, 1, 8).unwrap().growing_to(Size::new(8, 9)).unwrap();
    let pack =
        Vec::from_iter((0..8).flat_map(|_| curve.advance(&budget).unwrap()).map(|it| it.puzzle));
    let shown = |it: &Puzzle| {
        it.rows()
            .unwrap()
            .concat()
            .matches(['*', 'k', 'C'])
            .collect::<std::collections::BTreeSet<_>>()
            .len()
    };
    assert_eq!(Vec::from_iter(pack.iter().map(shown)), [0, 0, 1, 1, 2, 2, 3, 3]);
    assert_eq!([pack[0].size(), pack[7].size()], [Size::new(6, 6), Size::new(8, 9)]);
    assert!(pack.iter().map(|it| analyze::effort(it, &budget).unwrap()).is_sorted());
}
