//! The board game's notations: each reads back what it writes, and names each fault.

use std::io::Write;

use base64::Engine;
use ricochet_reference::Random;
use ricochet_solver::format::{self, Reader};
use ricochet_solver::multi::{Barrier, Board, Setup, Shape, Target};
use ricochet_solver::{Budget, Cell, Direction, Puzzle, Size};

const ID: &str = "0765+41+2E21BD0F+1C";

fn read_with(reader: Reader, text: &str) -> Result<Board, String> {
    let mut entries = reader.read(text);
    assert_eq!(entries.len(), 1, "{text}: {entries:?}");
    let puzzle = entries.remove(0).map_err(|error| error.to_string())?.puzzle;
    Ok(puzzle.as_multi().expect("it is a game").clone())
}

fn read(text: &str) -> Result<Board, String> {
    read_with(Reader::default(), text)
}

fn random_board(random: &mut Random) -> Option<Board> {
    let names = ["red", "green", "blue", "silver", "cyan", "black", "brown", "r2-d2", "빨강", "7"];
    let size = Size::new(random.between(1, 9) as u32, random.between(1, 9) as u32);
    let cell = |random: &mut Random| {
        Cell::new(
            random.below(size.rows as usize) as u32,
            random.below(size.columns as usize) as u32,
        )
    };
    let name = |random: &mut Random| String::from(names[random.below(names.len())]);
    let robots: Vec<_> = (0..random.between(1, 4)).map(|_| (name(random), cell(random))).collect();
    let mut setup = Setup::new(
        size,
        Target {
            at: cell(random),
            robot: (random.below(3) > 0).then(|| robots[0].0.clone()),
            shape: None,
        },
    );
    setup.robots = robots;
    setup.walls =
        (0..random.below(30)).map(|_| (cell(random), Direction::ALL[random.below(4)])).collect();
    setup.blocked = (0..random.below(3)).map(|_| cell(random)).collect();
    setup.barriers = (0..random.below(3))
        .map(|_| Barrier { at: cell(random), rises: random.below(2) == 0, colour: name(random) })
        .collect();
    let shapes = [Shape::Circle, Shape::Square, Shape::Triangle, Shape::Hexagon, Shape::Vortex];
    setup.printed = (0..random.below(4))
        .map(|_| Target {
            at: cell(random),
            robot: Some(name(random)),
            shape: Some(shapes[random.below(5)]),
        })
        .collect();
    setup.printed.retain(|printed| printed.at != setup.target.at);
    setup.printed.extend(
        (random.below(2) == 0)
            .then(|| Target { shape: Some(Shape::Circle), ..setup.target.clone() }),
    );
    (setup.must_turn, setup.no_rebound) = (random.below(4) == 0, random.below(4) == 0);
    Board::new(setup).ok()
}

#[test]
fn pictures_and_json_read_back() {
    let mut random = Random(1);
    for board in std::iter::repeat_with(|| random_board(&mut random)).flatten().take(1500) {
        let (picture, json) = (format::write_picture(&board), format::write_json(&board));
        let pretty = serde_json::to_string_pretty(
            &serde_json::from_str::<serde_json::Value>(&json).unwrap(),
        )
        .unwrap();
        let drawn = ricochet_solver::render::Scene::new(&Puzzle::Multi(board.clone()))
            .text(0, false)
            .unwrap();
        for text in [&picture, &json, &pretty, &drawn, &picture.replace('\n', "\r\n    ")] {
            assert_eq!(read(text).as_ref(), Ok(&board), "{text}");
        }
        assert_eq!(
            format::read(format!("{picture}{picture}\n{picture}[{json},\n{pretty}]"))
                .iter()
                .flatten()
                .count(),
            5,
            "{picture}"
        );
    }
}

#[test]
fn game_ids_read_back_for_every_tile_in_every_corner() {
    for (tile, turns) in (0..16u16).flat_map(|tile| (0..4).map(move |turns| (tile, turns))) {
        let tiles = (tile << 12 | ((tile + 1) % 4) << 8 | ((tile + 2) % 4) << 4 | ((tile + 3) % 4))
            .rotate_right(4 * turns);
        for diagonals in [false, true] {
            let reader =
                || if diagonals { Reader::default().diagonals() } else { Reader::default() };
            let ids = (0..=255).map(|target| format!("{tiles:04X}+40+000FF0FF+{target:02X}"));
            let valid: Vec<_> = ids
                .filter_map(|id| Some((read_with(reader(), &id.to_lowercase()).ok()?, id)))
                .collect();
            assert_eq!(valid.len(), 4, "each tile has one red target");
            assert_eq!(
                valid[0].0.setup().barriers.len(),
                if diagonals && tile >= 12 { 2 } else { 0 }
            );
            assert!(
                valid.iter().all(|(board, id)| format::write_game_id(board).as_ref() == Some(id))
            );
        }
    }
}

#[test]
fn one_puzzle_in_four_notations() {
    let json = read(
        r#"{"width":3,"height":3,"blocked":[[1,1]],"robots":{"green":[2,2],"red":[0,0]},"target":{"at":[0,1],"robot":"red"}}"#,
    );
    assert_eq!(json.as_ref().unwrap().solve(&Budget::default()).length(), Some(2));
    assert_eq!(read("2 3 3 10\n1X.\n.W.\n..2"), json);
    assert_eq!(
        read(
            "+---+---+---+\n|R   r*   . |\n+   +   +   +\n|     #     |\n+   +   +   +\n|          G|\n+---+---+---+"
        ),
        json
    );
    let asp = read("% a puzzle\npos(green,3,3). dim(1..3).\nbarrier(2, 1, south).\ntarget(red,2,1). pos(red,1,1).\nlength(1).").unwrap();
    assert_eq!(
        (&asp.setup().robots, &asp.setup().walls[..]),
        (&json.unwrap().setup().robots, &[(Cell::new(0, 1), Direction::Down)][..])
    );
}

/// In ASP a word that begins with a capital is a variable.
#[test]
fn a_side_in_asp_is_lowercase() {
    let facts = "dim(1..3). barrier(2,1,east). pos(red,1,1). target(red,2,3).";
    assert_eq!(read(facts).unwrap().setup().walls, [(Cell::new(0, 1), Direction::Right)]);
    for side in ["EAST", "East", "eats"] {
        assert_eq!(facts.replace("east", side).parse::<Puzzle>().unwrap_err().code(), "bad-side");
    }
}

#[test]
fn planning_problems() {
    let problem = "; +--+--+\n(define (problem tiny) (:domain ricochet-robots)
        (:objects cell-1-1 cell-2-1 cell-3-1 cell-1-2 cell-2-2 cell-3-2 - cell robot-1 - robot)
        (:init (NEXT cell-1-1 cell-2-1 east) (BLOCKED cell-2-1 east) ; (at robot-2 cell-1-2)
          (free cell-2-1) (at robot-1 cell-1-1) (nothing-is-moving) (= (total-cost) 0))
        (:goal (and (at robot-1 cell-2-2) (nothing-is-moving))) (:metric minimize (total-cost)))";
    let json = r#"{"width":3,"height":2,"walls":[[0,1,"E"]],"robots":{"red":[0,0]},"target":{"at":[1,1],"robot":"red"}}"#;
    assert_eq!(read(problem), Ok(read(json).unwrap()));
    assert_eq!(read(&problem.to_uppercase()), read(json));
    for (from, to, code) in [
        ("BLOCKED", "BLOKED", "pddl-fact"),
        ("cell-2-1 east) ;", "cell-2-1 eats) ;", "pddl-fact"),
        ("(at robot-1 cell-1-1)", "(at robot-1 cel-1-1)", "pddl-cell"),
        ("(total-cost)))", "(total-cost))", "pddl-cut"),
    ] {
        assert_eq!(problem.replace(from, to).parse::<Puzzle>().unwrap_err().code(), code);
    }
}

#[test]
fn a_narrow_board_may_be_longer() {
    let json = |width: u32, height: u32| {
        let (size, last) =
            (format!(r#""width":{width},"height":{height}"#), [height - 1, width - 1]);
        read(&format!(
            r#"{{{size},"robots":{{"red":[0,0]}},"target":{{"at":{last:?},"robot":"red"}}}}"#
        ))
    };
    for (width, height) in [(100, 40), (40, 100), (65, 16)] {
        assert_eq!(json(width, height).unwrap().solve(&Budget::default()).length(), Some(2));
    }
    assert!(json(101, 2).is_err() && json(100, 41).is_err());
}

/// A 1×3 board with red on the left, and its target on the right if `has_target`.
fn dump(has_target: bool, extra: usize) -> String {
    let target = [0, 0, 0, 2, 0, 0];
    let active = if has_target { target } else { [255, 255, 255, 255, 0, 0] };
    let payload = [
        &[0, 0, 0, 0, 3, 0, 0, 0, 1, 1, 0, 0, 0, 0][..],
        &[0; 4 + 12],
        &[0, 0, 0, 1],
        &target,
        &active,
        &[1],
        &vec![0; extra],
    ]
    .concat();
    let mut zlib = flate2::write::ZlibEncoder::new(
        Vec::from((payload.len() as u32).to_be_bytes()),
        flate2::Compression::fast(),
    );
    zlib.write_all(&payload).unwrap();
    let (text, mut crc) =
        (base64::prelude::BASE64_STANDARD.encode(zlib.finish().unwrap()), flate2::Crc::new());
    crc.update(text.as_bytes());
    format!("!DriftingDroids_game!{:08X}!{}\n {}!", crc.sum(), &text[..9], &text[9..])
}

#[test]
fn dumps() {
    let board = read(&dump(true, 0)).unwrap();
    assert_eq!(board.solve(&Budget::default()).length(), Some(1));
    assert_eq!(read_with(Reader::default().target("red circle"), &dump(false, 0)), Ok(board));
}

#[test]
fn targets_by_name_and_by_cell() {
    let target = |choice: &str, text: &str| {
        read_with(Reader::default().target(choice), text)
            .map(|board| (board.setup().target.at, board.setup().target.robot.clone()))
    };
    let mut bare = read(ID).unwrap().setup().clone();
    bare.printed.clear();
    for text in [ID, &format::write_json(&Board::new(bare).unwrap())] {
        for choice in ["red circle", "rc", "RC", "Red-Circle", "red:circle", "1,4", "[1, 4]"] {
            assert_eq!(target(choice, text), Ok((Cell::new(1, 4), Some("red".into()))), "{choice}");
        }
        assert_eq!(target("vortex", text), Ok((Cell::new(3, 8), None)));
        assert_eq!(target("blue 0,0", text), Ok((Cell::new(0, 0), Some("blue".into()))));
        assert_eq!(target("0,0", text), Ok((Cell::new(0, 0), Some("green".into()))));
        assert!(
            ["red", "red star", "7,7", "16,0", "silver 0,0", ""]
                .iter()
                .all(|choice| target(choice, text).is_err())
        );
    }
}

#[test]
fn faults_are_specific() {
    let json = |rest: &str| {
        format!(r#"{{"width":3,"height":3,"target":{{"at":[0,1],"robot":"red"}},{rest}}}"#)
    };
    for (text, error) in [
        (
            "0765+41+2E2EBD0F+1C".into(),
            "line 1, column 1: the red and green robots overlap at (2, 14)",
        ),
        (
            "0765+41+7721BD0F+1C".into(),
            "line 1, column 1: the red robot at (7, 7) is on a blocked cell",
        ),
        (
            "0765+41+2E21BD0F+00".into(),
            "line 1, column 18: no target is printed at (0, 0) on these tiles",
        ),
        (
            "0765+40+2E21BD0F+1C".into(),
            "line 1, column 18: the target at (1, 12) is the green square, but the ID asks for red",
        ),
        ("ZZZZ+41+".into(), "line 1, column 1: a game ID holds only hexadecimal digits"),
        ("0765+41+2E21BD+1C".into(), "line 1, column 9: this part needs 8 digits, but has 6"),
        (
            "0765+41+2E21BDOF+1C".into(),
            "line 1, column 15: a game ID holds only hexadecimal digits and `+`",
        ),
        (
            json(r#""robots":{"red":[3,0]}"#),
            "line 1, column 75: the red robot at (3, 0) is outside the 3x3 board",
        ),
        (json(r#""robots":{"red":[-1,0]}"#), "(-1, 0) is outside the board"),
        (json(r#""robots":{"red":[0,0],"red":[1,1]}"#), "there are two red robots"),
        (
            json(r#""robots":{"blue":[0,0]}"#),
            "the target is for the red robot, which is not on the board",
        ),
        (json(r#""robots":{"red":[0,0]},"wals":[]"#), "a slip for `walls`"),
        (json(r#""robts":{"red":[0,0]}"#), "a slip for `robots`"),
        (json(r#""robots":{"red":[0,0],"<b>":[1,1]}"#), "`<b>` cannot name a robot"),
        (
            json(r#""robots":{"red":[0,0]},"diagonals":[{"at":[0,0],"slant":"/","colour":"red"}]"#),
            "the red robot starts on the barrier at (0, 0)",
        ),
        (json(r#""robots":{"red":[0,0]}"#).replace(":3", ":65"), "the board is 65x65"),
        (dump(true, 0).replacen("game!", "game!1", 1), "bad checksum"),
        (dump(true, 1 << 20), "the dump inflates beyond the 47 bytes that its board needs"),
        (
            json(r#""robots":{"red":[0,0]},"diagonals":[{"at":[1,1],"slant":"/","colour":"rde"}]"#),
            "unknown colour `rde`",
        ),
        (dump(false, 0), "the puzzle has no target"),
        (dump(true, 0).trim_end_matches('!').into(), "the dump is cut short"),
        (
            "dim(1..3).\nbarier(1,1,east).\npos(red,1,1). target(red,2,2).".into(),
            "line 2, column 1: unknown fact",
        ),
        (
            "dim(1..3).\npos(red,4,1).\ntarget(red,2,2).".into(),
            "line 2, column 1: the red robot at (0, 3) is outside the 3x3 board",
        ),
        (
            "1 2 3 10\n1X.\n...".into(),
            "line 2, column 1: this row has 3 cells, but the header gives a width of 2",
        ),
        ("1 3 1 10\n1X.\n...".into(), "the header gives a height of 1, but 2 rows follow"),
        ("2 3 1 10\n1X.".into(), "the header gives 2 robots, but the board has 1"),
        ("+---+---+\n| R |  ? |\n+---+---+\ntarget: 0,1".into(), "line 2"),
        ("+---+---+\n| K   * |\n+---+---+".into(), "line 2, column 3: `K` stands for no colour"),
        ("+---+---+\n| R     |\n+---+---+".into(), "the puzzle has no target"),
    ] {
        assert!(
            read(&text).is_err_and(|found| found.contains(error)),
            "{text}: {:?}",
            read(&text).err()
        );
    }
}

#[test]
fn quoted_or_introduced_puzzles_are_read() {
    let json =
        r#"{"width":2,"height":2,"robots":{"red":[0,0]},"target":{"at":[0,1],"robot":"red"}}"#;
    let facts = "dim(1..2).\npos(red,1,1).\n% a note\ntarget(red,2,1).";
    let wrapped = dump(true, 0).replacen("_game!", "_game!\n", 1);
    for text in [json, facts, "1 2 2 10\n1X\n..", &wrapped] {
        let quoted: String = text.lines().map(|line| format!("> {line}\n")).collect();
        assert_eq!(read(&quoted), Ok(read(text).unwrap()), "{quoted}");
    }
    assert_eq!(read(&format!("Try this: {json}")), read(json));
    let [Ok(_), Err(error)] = &format::read(format!("{json}\n{}", &json[1..]))[..] else {
        panic!("the damaged one passed")
    };
    assert!(error.to_string().starts_with("line 2,"), "{error}");
    let picture = "+---+---+\n| R   r*|\n+---+---+\n";
    assert!(read(&format!("{picture}Rule: must-turn")).unwrap().setup().must_turn);
}
