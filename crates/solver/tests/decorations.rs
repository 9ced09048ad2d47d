//! Any level, in any alphabet and any decoration, gives its own answer. With a line damaged, it
//! gives an error or that same answer.

use ricochet_reference::{Ice, Random};
use ricochet_solver::format::Reader;
use ricochet_solver::ice::{Board, Legend};
use ricochet_solver::{Budget, Puzzle};

const LEGENDS: [&str; 7] = [
    "wall=# start=S exit=E grip=x pit=O",
    "wall=# start=S goal=G floor=space",
    "floor=0 wall=1 start=2 exit=3 grip=4",
    "floor=_ wall=X start=@ exit=$",
    "floor=i wall=w start=p exit=e",
    "floor=- wall=* start=A goal=Z",
    "floor=⬜ wall=🧱 start=🐧 exit=🚪",
];

/// Text before the rows, around each row, between them, and after them.
const FRAMES: [[&str; 5]; 19] = [
    ["", "", "", "\n", "\n"],
    ["", "", "", "\r\n", "\r\n"],
    ["Input: ", "", "", "\n", "\n"],
    ["", "> ", "", "\n", "\n"],
    ["", "// ", "", "\n", "\n"],
    ["", "[main] INFO Solver - ", "", "\n", "\n"],
    ["", "row: ", "", "\n", "\n"],
    ["```text\n", "", "", "\n", "\n```\n"],
    ["[", "\"", "\"", ", ", "]\n"],
    ["level = [\n", "    '", "',", "\n", "\n]\n"],
    ["String[] map = {", "\"", "\"", ",\n  ", "};\n"],
    ["const char *pond = ", "\"", "\\n\"", "\n    ", ";\n"],
    ["pond = \"\"\"\n", "", "", "\n", "\n\"\"\"\n"],
    ["solve(\"", "", "", "\\n", "\")\n"],
    ["", "map.push_back(\"", "\");", "\n", "\n"],
    ["{\"board\": [", "\"", "\"", ", ", "]}\n"],
    ["[{\"title\": \"R.G\", \"rows\": [", "\"", "\"", ", ", "]}]\n"],
    ["{\"pack\": {\"plan\": [\n", "\"", "\"", ",\n", "]}, \"author\": \"me\"}\n"],
    ["[", "“", "”", ", ", "]\n"],
];
const TITLES: [&str; 5] =
    ["", "", "Level number one\n\n", "첫 번째 판입니다\n", "# my first try\n\n"];
const RULES: [&str; 3] =
    ["\n\n", "\n==========================\n\n", "\nAnd another, which follows:\n\n"];

/// `None` for an error.
type Answers = [Option<Option<i64>>];

struct Level {
    rows: Vec<String>,
    answer: Option<i64>,
}

fn answer(puzzle: &Puzzle) -> Option<i64> {
    puzzle.solve(&Budget::default()).answer()
}

fn level(random: &mut Random, legend: Option<&Legend>, is_marbles: bool) -> Level {
    let (height, width) = (random.between(3, 6), random.between(4, 9));
    let Some(legend) = legend else {
        let rows = if is_marbles {
            random.marbles(height + 1, width + 1, 20)
        } else {
            random.single(height, width, 20)
        };
        return Level { answer: answer(&rows.join("\n").parse().unwrap()), rows };
    };
    let text = legend.to_string();
    let tiles: &[u8] = if text.contains("grip") { b"###x" } else { b"#" };
    let mut rows =
        random.ice((height, width), 25, tiles, if text.contains("exit") { b"SE" } else { b"SG" });
    if text.contains("space") {
        // A line of nothing but spaces is a blank one.
        rows.iter_mut().for_each(|row| row.push('#'));
    }
    let board = Board::from_rows(&rows, &Ice::LEGEND.parse().unwrap()).unwrap().with_legend(legend);
    Level { rows: board.to_rows(), answer: answer(&board.into()) }
}

fn framed([before, open, close, between, after]: [&str; 5], rows: &[String]) -> String {
    let rows = Vec::from_iter(rows.iter().map(|row| format!("{open}{row}{close}")));
    format!("{before}{}{after}", rows.join(between))
}

/// Puts a foreign character in the place of a cell or beside it, or drops or doubles a cell.
///
/// Where spaces are floor, a row of another length is a sound row of another level.
fn damage(random: &mut Random, row: &mut String, has_spaces: bool) {
    let mut cells = Vec::from_iter(row.chars());
    let (at, letter) = (random.below(cells.len()), ['?', 'Q', '7', '가', '~'][random.below(5)]);
    match random.below(if has_spaces { 2 } else { 4 }) {
        0 => cells[at] = letter,
        1 => cells.insert(at, letter),
        2 => cells.insert(at, cells[at]),
        _ => _ = cells.remove(at),
    }
    *row = String::from_iter(cells);
}

/// The texts on which `is_right`, given the answers found and wanted, fails.
fn failures(is_damaged: bool, is_right: fn(&Answers, &Answers) -> bool) -> Vec<String> {
    let (mut random, mut failures) = (Random(u64::from(is_damaged) + 1), Vec::new());
    for round in 0..9000 {
        let legend: Option<Legend> = LEGENDS.get(round % 9).map(|it| it.parse().unwrap());
        let mut levels = Vec::from_iter(
            (0..random.between(1, 3)).map(|_| level(&mut random, legend.as_ref(), round % 9 == 8)),
        );
        if is_damaged {
            let at = random.below(levels.len());
            let rows = &mut levels[at].rows;
            let at = [0, rows.len() - 1, random.below(rows.len())][random.below(3)];
            damage(&mut random, &mut rows[at], round % 9 == 1);
        }
        let (frame, rule) = (FRAMES[random.below(FRAMES.len())], RULES[random.below(RULES.len())]);
        let all = Vec::from_iter(levels.iter().map(|level| framed(frame, &level.rows)));
        let mut text = TITLES[random.below(TITLES.len())].to_owned() + &all.join(rule);
        let mut reader = Reader::default();
        match legend.clone() {
            Some(legend) if random.below(3) == 0 && !frame[0].contains("{\"") => {
                text = format!("legend: {legend}\n{text}")
            }
            Some(legend) => reader = reader.legend(legend),
            None => {}
        }
        let entries = reader.read(&text);
        let found = Vec::from_iter(
            entries.iter().map(|entry| entry.as_ref().ok().map(|it| answer(&it.puzzle))),
        );
        if !is_right(&found, &Vec::from_iter(levels.iter().map(|level| Some(level.answer)))) {
            let errors = Vec::from_iter(entries.iter().map(|it| {
                it.as_ref().map(|it| it.puzzle.size().rows).map_err(ToString::to_string)
            }));
            failures.push(format!("{text:?} => {errors:?}"));
        }
    }
    failures.sort_by_key(String::len);
    failures
}

#[test]
fn every_level_gives_its_own_answer() {
    let failures = failures(false, |found, wanted| found == wanted);
    assert!(failures.is_empty(), "{}:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn a_damaged_level_never_gives_another() {
    let failures = failures(true, |found, wanted| {
        let mut left = wanted.iter();
        found == wanted
            || found.contains(&None)
                && found.iter().filter(|it| it.is_some()).all(|it| left.any(|own| own == it))
    });
    assert!(failures.is_empty(), "{}:\n{}", failures.len(), failures.join("\n"));
}
