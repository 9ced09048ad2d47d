//! Levels in other characters, and Tiled's maps. The first line is the caller's legend, if it is
//! one. Reading never panics or depends on how the input is cut, and each level is solved,
//! replayed, drawn and written back in every notation.
#![no_main]

use ricochet_solver::format::TiledMap;
use ricochet_solver::format::{self, Reader};
use ricochet_solver::ice::Board;
use ricochet_solver::render::Scene;
use ricochet_solver::{Budget, Puzzle, State};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (first, text) = bytes.split_at(bytes.iter().position(|&it| it == b'\n').unwrap_or(0));
    let first = String::from_utf8_lossy(first);
    let _ = Board::from_code(&first);
    let reader = || first.parse().into_iter().fold(Reader::default(), Reader::translate);
    let entries = reader().read(text);
    assert!(!entries.is_empty());
    let (mut in_two, (front, back)) = (reader(), text.split_at(text.len() / 2));
    let mut in_halves = in_two.feed(front);
    in_halves.extend(in_two.read(back));
    assert_eq!(in_halves, entries);

    let levels = entries.into_iter().flatten().filter_map(|entry| entry.level);
    for level in levels.filter(|level| level.size().area() < 1000).take(2) {
        let puzzle = Puzzle::Ice(*level.clone());
        let outcome = puzzle.solve(&Budget::default());
        let (moves, mut play) = (outcome.moves().unwrap_or_default(), puzzle.play());
        assert!(moves.iter().all(|&step| play.step(step).is_ok()));
        assert_eq!(play.state() == State::Won, outcome.moves().is_some());
        let _ = Scene::new(&puzzle).route(moves).text(80, true);
        let facts = |it: &Board| {
            (
                Vec::from_iter(it.size().cells().map(|at| it.tile(at))),
                it.size(),
                it.start(),
                it.edge(),
            )
        };
        assert_eq!(facts(&Board::from_code(&level.to_code()).unwrap()), facts(&level));
        let map = TiledMap::new(&level).to_json(None, None);
        for text in [level.to_string(), level.to_json(), level.to_csv(), map] {
            let again = format::read(&text).into_iter().map(|it| it.ok()?.level);
            let again = Vec::from_iter(again.map(|level| level.map(|level| facts(&level))));
            assert_eq!(again, [Some(facts(&level))], "{text}");
        }
    }
});
