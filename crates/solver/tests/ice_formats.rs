//! Levels in their makers' own characters, as people save them, and Tiled's maps.

use ricochet_solver::format::TiledMap;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use ricochet_reference::{Ice, Random};
use ricochet_solver::format::{self, Entry, ReadError, Reader};
use ricochet_solver::ice::{Board, Edge, Legend};
use ricochet_solver::{Cell, ErrorKind, Kind};
use serde_json::{Value, json};

const LETTERS: &str = "wall=# start=S exit=E grip=x";
const SPACES: &str = "wall=# start=S exit=E grip=x floor=space";
const DIGITS: &str = "floor=0 wall=1 start=2 exit=3 grip=4";
const NUMBERS: &str = "floor=1 start=2 exit=3 grip=12 wall=17,18 right=5";
/// What most texts here say.
const LEVEL: &str = "S.#./x.../.#E.";

fn read(legend: &str, text: impl AsRef<[u8]>) -> Vec<Result<Entry, ReadError>> {
    legend.parse().into_iter().fold(Reader::default(), Reader::legend).read(text)
}

fn rows(board: &Board) -> String {
    board.clone().with_legend(&Ice::LEGEND.parse().unwrap()).to_rows().join("/")
}

/// Each level in the reference's letters, or its fault with the line and the column.
fn brief(entries: Vec<Result<Entry, ReadError>>) -> String {
    let brief = |entry: Result<Entry, ReadError>| match entry {
        Ok(entry) => entry.level.map_or("no level".into(), |level| rows(&level)),
        Err(error) => format!("{} {}:{}", error.code(), error.line(), error.column()),
    };
    Vec::from_iter(entries.into_iter().map(brief)).join(" ")
}

fn differs(legend: &str, text: &str, wanted: &str) -> Option<String> {
    let found = brief(read(legend, text));
    (found != wanted).then(|| format!("{text:?} gives {found}, not {wanted}"))
}

#[test]
fn a_level_as_people_save_it() {
    let mut failures = Vec::new();
    for (legend, text) in [
        (LETTERS, "S.#.\nx...\n.#E."),
        (LETTERS, "\u{feff}S.#.\r\nx...\r\n.#E.\r\n\r\n\x1a"),
        (LETTERS, "\n  S.#.  \n  x...\t\n  .#E.\n"),
        (LETTERS, "Level one\n\n3 4\nS.#.\nx...\n.#E.\n\nHave fun!"),
        (LETTERS, "# first level\n4 3\nS.#.\nx...\n.#E."),
        (LETTERS, "```text\nS.#.\nx...\n.#E.\n```"),
        (LETTERS, "S . # .\nx . . .\n. # E ."),
        (LETTERS, "S.#. x... .#E."),
        (LETTERS, "sep=;\r\nS;.;#;.;;\r\nx;.;.;.;;\r\n.;#;E;.;;\r\n;;;;;\r\n"),
        (LETTERS, ",,,,\n,S,.,#,.\n,x,.,.,.\n,.,#,E,."),
        (LETTERS, "\"S\",\".\",\"#\",\".\"\n\"x\",\".\",\".\",\".\"\n\".\",\"#\",\"E\",\".\""),
        (LETTERS, "S.#.,,\nx...,,\n.#E.,,"),
        (LETTERS, r#"print(solve(["S.#.", "x...", ".#E."]))"#),
        (LETTERS, "level = [\n  'S.#.',  # top\n  'x...',\n  '.#E.',\n]"),
        (LETTERS, "[\n  \"S.#.\",\n  \"x...\",\n  \".#E.\"\n]"),
        (LETTERS, "\"S.#.\",\n\"x...\",\n\".#E.\""),
        (LETTERS, r#"String[] map = new String[]{"S.#.", "x...", ".#E."};"#),
        (LETTERS, "[['S','.','#','.'],['x','.','.','.'],['.','#','E','.']]"),
        (LETTERS, r#"{"name": "one", "board": "S.#.\nx...\n.#E."}"#),
        (SPACES, "S # \nx   \n #E "),
        (SPACES, "size: 3x4\nS #\nx\n #E"),
        (SPACES, "S,,#,\nx,,,\n,#,E,"),
        (SPACES, "S\t\t#\t\nx\t\t\t\n\t#\tE\t"),
        ("wall=🧱 floor=⬜ start=🐧 exit=🚪 grip=❄", "🐧⬜🧱⬜\n❄️⬜⬜⬜\n⬜🧱🚪⬜"),
        ("wall=comma floor=; start=\" exit=[ grip==", "\";,;\n=;;;\n;,[;"),
        (DIGITS, "2010\n4000\n0130"),
        (DIGITS, "3 4\n2 0 1 0\n4 0 0 0\n0 1 3 0"),
        (DIGITS, "[[2 0 1 0]\n [4 0 0 0]\n [0 1 3 0]]"),
        (DIGITS, "[2, 0, 1, 0]\n[4, 0, 0, 0]\n[0, 1, 3, 0]"),
        (
            DIGITS,
            "int maze[3][4] = {\n  {2, 0, 1, 0}, // top\n  {4, 0, 0, 0},\n  {0, 1, 3, 0},\n};",
        ),
        (DIGITS, "[\n  [\n    2,\n 0, 1, 0\n  ],\n  [4, 0, 0, 0],\n  [0, 1, 3, 0]\n]"),
        (DIGITS, "2.0,0.0,1E+00,0.0\n4.0,0.0,0.0,0.0\n0.0,1.0,3.0,0.0"),
        (NUMBERS, " 2  1 17  1\n12  1  1  1\n 1 18  3  1"),
        (NUMBERS, "2,1,17,1,\n12,1,1,1,\n1,-2147483630,3,1610612737"),
        ("", "legend: wall=# start=S exit=E grip=x\n\nS.#.\nx...\n.#E."),
        ("", "legend: floor=0 wall=1 start=2 exit=3 grip=4;;;\r\n2;0;1;0\r\n4;0;0;0\r\n0;1;3;0"),
        ("", "\"legend: floor=0 wall=1,9 start=2 exit=3 grip=4\",,,\n2,0,9,0\n4,0,0,0\n0,1,3,0"),
        ("", r#"[{"legend": "wall=# start=S exit=E grip=x", "board": ["S.#.", "x...", ".#E."]}]"#),
        (LETTERS, "legend: wall=x start=S exit=E grip=#\nS.#.\nx...\n.#E."),
    ] {
        failures.extend(differs(legend, text, LEVEL));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    let wide = Vec::from_iter(
        "\u{feff}2\t0\t1\t0\r\n4\t0\t0\t0\r\n0\t1\t3\t0".encode_utf16().flat_map(u16::to_le_bytes),
    );
    assert_eq!(brief(read(DIGITS, wide)), LEVEL);
    assert_eq!(brief(read(SPACES, "S  #\nx\n E")), "unknown-width 2:2");
    assert_eq!(brief(read(SPACES, "####\n#S #\n#E#\n###")), "####/#S.#/#E#./###.");
    assert_eq!(brief(read(SPACES, "size: 3x2\n\nS\n E")), "../S./.E");
    assert_eq!(brief(read(SPACES, "S #\n E \n\nE S\n\n# more\nSE")), "S.#/.E. E.S SE");
    assert_eq!(brief(read("", "legend: start=a exit=b\na.b\n\nba")), "S.E ES");
    assert_eq!(brief(read("", "legend: start=a exit=b\na.b\n\nR.G")), "S.E no level");
}

#[test]
fn bad_levels_have_a_cause_and_a_place() {
    let mut failures = Vec::new();
    for (legend, text, fault) in [
        (LETTERS, "S.#.\n.?..\n.#E.", "no-role 2:2"),
        (LETTERS, "S.#.\n.,..\n.#E.", "ragged-row 2:2"),
        (LETTERS, "ab..\nS...\n.#E.", "no-role 1:1"),
        (LETTERS, "S.#.\nhello there\n.#E.", "gap-in-board 3:1"),
        (LETTERS, "wwfs\nwfew", "no-role 1:1"),
        (LETTERS, r#"["S.#.", "..?E"]"#, "no-role 1:13"),
        (LETTERS, "S.#.\n..S.\n.#E.", "second-start 2:3"),
        (LETTERS, "..#.\n.#E.", "no-start 1:1"),
        (LETTERS, "S.#.\n.#..", "no-goal 1:1"),
        (LETTERS, "S.#.\n...\n.#E.", "ragged-row 2:4"),
        (LETTERS, "3 4\nS.#.\n.#E.", "size-mismatch 1:1"),
        (LETTERS, "S,,#\n.,.,E", "empty-field 1:2"),
        (LETTERS, "[\"S.E\", \"...\"", "unclosed-list 1:3"),
        (LETTERS, "[[\"S\",\"E\"]]\n[[\"S\",\"E\"]]", "SE SE"),
        (LETTERS, "edge: lava\nS.E", "bad-setting 1:1"),
        (SPACES, "S #  \nx   \n #E ", "ragged-row 2:5"),
        (SPACES, "S  E\n\n#  #", "empty-row 3:1"),
        (NUMBERS, "2,1,1\n1,-1,3", "no-role 2:3"),
        (NUMBERS, "2,1,1\n1,1.5,3", "text-beside-row 2:3"),
        (NUMBERS, "17,#VALUE!,18\n2,1,3", "not-one-cell 1:4"),
        (NUMBERS, "2,1,3\n,,\n1,1,1", "gap-in-board 3:1"),
        ("", "legend: start=S exit=E\nS.E\n...\n\n...", "gap-in-board 5:1"),
        ("", "legend: wall=# wall=X\nS.E", "role-twice 1:1"),
        (
            "",
            "<?xml version=\"1.0\"?>\n<map width=\"2\" tilewidth=\"16\">\n</map>",
            "tiled-xml 2:1",
        ),
    ] {
        failures.extend(differs(legend, text, fault));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    for (legend, code) in [
        ("", "bad-legend"),
        ("wall #", "bad-legend"),
        ("lava=~", "unknown-role"),
        ("wall=#X", "bad-symbol"),
        ("wall=,", "bad-symbol"),
        ("start=S start=T", "role-twice"),
        ("start=S goal=S", "two-roles"),
        ("exit=E grip=E", "two-roles"),
        ("wall=1 floor=01", "two-roles"),
    ] {
        assert_eq!(legend.parse::<Legend>().unwrap_err().code(), code, "{legend}");
    }
}

#[test]
fn a_level_without_a_legend_is_offered_one() {
    for (text, wanted) in [
        ("S..0...\n.....0.\n0.F....", "wall=0 start=S exit=F"),
        (".R...#\n.#..#.\n...G..", "wall=# start=R goal=G"),
        ("#####\n#S x#\n#  E#\n#####", "floor=space wall=# start=S exit=E grip=x"),
        ("maze = [[0, 0, 1], [0, 1, 0], [1, 0, 0]]", "floor=0 wall=1"),
        ("1,1,2,17\n17,1,17,3\n1,1,1,1", "floor=1 wall=17 ROLE=2 ROLE=3"),
    ] {
        let error = format::read(text).remove(0).unwrap_err();
        assert!(
            matches!(error.kind(), ErrorKind::NeedsLegend { guess, .. } if guess == wanted),
            "{text}"
        );
    }
}

#[test]
fn a_start_and_a_goal_can_be_placed() {
    let place = |start: (u32, u32), goal: (u32, u32), text| {
        let reader = Reader::default().legend(DIGITS.parse().unwrap());
        reader.start(Cell::new(start.0, start.1)).goal(Cell::new(goal.0, goal.1)).read(text)
    };
    assert_eq!(place((0, 0), (0, 1), "001").remove(0).unwrap().puzzle.kind(), Kind::Single);
    assert_eq!(brief(place((0, 0), (1, 1), "401\n040")), "s.#/.g.");
    assert_eq!(brief(place((0, 2), (0, 1), "001")), "not-on-floor 1:1");
    assert_eq!(brief(place((0, 0), (0, 3), "001")), "outside-board 1:1");
    assert_eq!(brief(place((0, 0), (0, 0), "001")), "shared-cell 1:1");
    assert_eq!(brief(place((0, 0), (0, 1), "002")), "shown-elsewhere 1:1");
    let kata = "Input: maze = [[0,0,1],[0,0,0]], start = [0,1], destination = [1,2]\nOutput: 2";
    assert_eq!(read(DIGITS, kata)[0].as_ref().unwrap().stated, Some(2));
    assert_eq!(brief(read(DIGITS, kata)), ".S#/..G");
    let level = Reader::default().edge(Edge::Pit).read("R.GD").remove(0).unwrap();
    assert_eq!(level.puzzle.as_ice().map(Board::edge), Some(Edge::Pit));
}

#[test]
fn what_is_written_reads_back_with_no_legend_given() {
    let mut random = Random(3);
    for legend in [
        Ice::LEGEND,
        SPACES,
        DIGITS,
        NUMBERS,
        "wall=;",
        "floor=-1 wall=0,4000",
        "floor=comma wall=; start=/ exit=\" grip=\\ pit=' up=[ down={ left=: right=(",
        "floor=space wall=comma start=10 exit=\"",
        "floor=` wall=. start=가 goal=🚩 grip=<",
        "floor=n wall=a start=m exit=e grip=:",
    ] {
        for round in 0..60 {
            let size = (random.between(1, 5), random.between(2, 6));
            let rows_in = random.ice(size, round, b"###xO^v<>Gg", [b"SE", b"sG"][round % 2]);
            let board = Board::from_rows(&rows_in, &Ice::LEGEND.parse().unwrap()).unwrap();
            let board = board.with_legend(&legend.parse().unwrap());
            let board = board.with_edge([Edge::Wall, Edge::Pit][random.below(2)]);
            let stripped = String::from_iter(
                board.to_string().lines().map(|it| it.trim_end().to_owned() + "\r\n"),
            );
            let map = TiledMap::new(&board).to_json(Some("한 \"판\""), Some(3));
            let texts = [board.to_string(), stripped, board.to_json(), board.to_csv(), map];
            for (form, text) in texts.iter().enumerate() {
                let entries = format::read(format!("{text}\n{text}"));
                assert_eq!(
                    brief(entries.clone()),
                    [rows(&board), rows(&board)].join(" "),
                    "{text}"
                );
                let level = entries[1].clone().unwrap().level.unwrap();
                assert!(level.edge() == board.edge() && (form > 2 || *level == board), "{text}");
            }
            assert_eq!(Board::from_code(&board.to_code()), Ok(board));
        }
    }
    let level = read(NUMBERS, "2,18,17\n17,3,18").remove(0).unwrap().level.unwrap();
    assert!(level.to_csv().ends_with("\n2,18,17\n17,3,18\n"));
    assert!(TiledMap::new(&level).to_json(None, None).contains("[2,18,17,17,3,18]"));
}

const DATA: [u32; 12] = [2, 1, 17, 1, 12, 1, 1, 1, 1, 18, 3, 1];

fn map(layers: Value, change: impl FnOnce(&mut Value)) -> String {
    let mut map = json!({"height": 3, "width": 4, "orientation": "orthogonal", "tilewidth": 16});
    map["layers"] = layers;
    change(&mut map);
    brief(read(NUMBERS, serde_json::to_string_pretty(&map).unwrap()))
}

fn code(brief: &str) -> &str {
    brief.split(' ').next().unwrap()
}

#[test]
fn tiled_layers_in_every_encoding() {
    let bytes = Vec::from_iter(DATA.into_iter().flat_map(u32::to_le_bytes));
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    zlib.write_all(&bytes).and_then(|()| gzip.write_all(&bytes)).unwrap();
    let packed = |compression: &str, bytes: &[u8]| {
        let data = BASE64_STANDARD.encode(bytes);
        map(json!([{"encoding": "base64", "compression": compression, "data": data}]), |_| {})
    };
    assert_eq!(packed("", &bytes), LEVEL);
    assert_eq!(packed("zlib", &zlib.finish().unwrap()), LEVEL);
    assert_eq!(packed("gzip", &gzip.finish().unwrap()), LEVEL);
    assert_eq!(code(&packed("zstd", &bytes)), "tiled-compression");
    assert_eq!(code(&packed("zlib", &bytes)), "tiled-data");
    assert_eq!(code(&packed("", &bytes[4..])), "tiled-data");
}

#[test]
fn tiled_layers_lie_on_one_another() {
    let ground = json!({"data": [12, 1, 1, 1, 12, 1, 1, 1, 1, 1, 1, 1]});
    let things = json!({"data": [2, 0, 17, 0, 0, 0, 0, 0, 0, 18, 3, 0]});
    let notes = json!({"objects": [{"name": "a note"}]});
    let layers = json!([ground, {"layers": [things, notes]}]);
    assert_eq!(map(layers.clone(), |_| {}), "s.#./x.../.#E.");
    type Change = fn(&mut Value);
    let changes: [(Change, &str); 7] = [
        (|map| map["layers"][1]["visible"] = false.into(), "tiled-hidden"),
        (|map| map["layers"][1]["layers"][1]["objects"][0]["gid"] = 17.into(), "tiled-object"),
        (|map| map["layers"][0]["data"][1] = 0.into(), "no-role"),
        (|map| map["infinite"] = true.into(), "tiled-infinite"),
        (|map| map["orientation"] = "hexagonal".into(), "tiled-orientation"),
        (|map| map["width"] = 4_000_000_000u32.into(), "tiled-too-large"),
        (|map| map["layers"] = json!([]), "tiled-no-layer"),
    ];
    for (change, wanted) in changes {
        assert_eq!(code(&map(layers.clone(), change)), wanted);
    }
}

#[test]
fn a_turned_arrow_points_where_tiled_draws_it() {
    let (across, upright, diagonal) = (1u32 << 31, 1 << 30, 1 << 29);
    // A quarter turn clockwise is the diagonal flip and then the one across.
    let turns = [0, diagonal | across, across | upright, diagonal | upright];
    let flips = [across, upright, diagonal, 1 << 28];
    let data = [turns.map(|it| it | 5), flips.map(|it| it | 5), [2, 3 | across, 17 | diagonal, 1]];
    assert_eq!(map(json!([{"data": data.concat()}]), |_| {}), ">v<^/<>v>/SE#.");
    let csv = data.map(|row| row.map(|it| (it as i32).to_string()).join(",")).join("\n");
    assert_eq!(brief(read(NUMBERS, csv)), ">v<^/<>v>/SE#.");
}

#[test]
fn a_large_map_reads_in_pieces() {
    let rows = Random(1).ice((1100, 1100), 20, b"#xO^", b"SE");
    let board = Board::from_rows(&rows, &Legend::default()).unwrap();
    let map = TiledMap::new(&board).to_json(None, None).replace(",1,", ",1,      ");
    assert!(map.len() > 4 << 20);
    let mut reader = Reader::default();
    let mut entries = Vec::from_iter(map.as_bytes().chunks(1 << 16).flat_map(|it| reader.feed(it)));
    entries.extend(reader.finish());
    assert!(brief(entries) == rows.join("/"));
}

#[test]
fn a_dot_among_digits_is_written_as_the_legends_floor() {
    let legend = "floor=0 wall=1 start=2 goal=3".parse().unwrap();
    assert_eq!(
        Board::from_rows(["200", "0.0", "003"], &legend).unwrap().to_rows(),
        ["200", "000", "003"]
    );
}
