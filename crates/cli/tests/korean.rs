//! Everything for people is in Korean when it is asked for, and nothing for programs is.

mod support;

use support::{Run, command, feed, has, run};
use unicode_width::UnicodeWidthStr;

const ID: &str = "0765+41+2E21BD0F+1C";
const BOARD: &str = "R..D .... D.G.";
const COMMANDS: [&str; 11] = [
    "solve",
    "check",
    "analyze",
    "generate",
    "stress",
    "export-tests",
    "render",
    "serve",
    "convert",
    "completions",
    "man",
];

fn korean(arguments: &[&str]) -> Run {
    run(&[arguments, &["--lang", "ko"]].concat())
}

/// Fails on any of the small words without which no English sentence can do.
#[track_caller]
fn assert_korean(text: &str) {
    let english = "the is a an of to and or with for no not has this it error help note usage options \
                   arguments default possible print example examples line column moves tilts";
    // These are the values of a flag.
    let text = text.replace("moves, cells", "");
    let prose = text.split('`').step_by(2).flat_map(str::split_whitespace);
    for word in prose.map(|word| word.trim_matches([':', ',', '.', '(', ')']).to_lowercase()) {
        assert!(word == "help" || !english.split(' ').any(|it| it == word), "`{word}` in\n{text}");
    }
    assert!(text.chars().any(|letter| ('가'..='힣').contains(&letter)), "{text}");
}

#[test]
fn all_help_is_korean() {
    assert_korean(&korean(&["--help"]).out);
    assert_korean(&korean(&[]).err);
    assert_korean(&run(&["--lang=ko", "help", "solve"]).out);
    for name in COMMANDS {
        for flag in ["-h", "--help"] {
            assert_korean(&korean(&[name, flag]).out);
        }
    }
}

#[test]
fn results_reasons_verdicts_and_errors_are_korean() {
    let eleven = "####### ##.R..# #B.#..# #O....# #######";
    for arguments in [
        &["solve", BOARD, "--steps", "--all"][..],
        &["solve", "RG. ... ...", "R.DG", "##### #BRO# #####", eleven, "R.X"],
        &["solve", BOARD, "--max-moves", "1"],
        &["solve", "7650+42+E2302B12+C9", "--time-limit", "0", "--format", "answer"],
        &["solve", "[\"R.G\"]\t9"],
        &["solve", "missing.txt"],
        &["solve", BOARD, "--problem", "boj-13460"],
        &["solve", BOARD, "--must-turn"],
        &["solve", "{\"width\":3,\"robots\":7}"],
        &["check", BOARD, "DURD"],
        &["check", eleven, "D", "--steps"],
        &["check", BOARD, "X"],
        &["analyze", BOARD],
        &["generate", "--size", "2x2", "--moves", "9", "--time-limit", "0.05"],
        &["generate", "--kind", "multi", "--no-dead-ends"],
        &["render", BOARD, "--out", "a.txt"],
        &["convert", BOARD, "--format", "id"],
        &["stress", "Cargo.toml"],
        &["solve", "--al"],
        &["solve", "--format", "xml"],
        &["solve", "--threads", "0"],
        &["solve", "--all", "--all"],
        &["generate", "--hardest", "--moves", "3"],
        &["check"],
        &["slove"],
    ] {
        let (korean, english) = (korean(arguments), run(arguments));
        assert_korean(&(korean.out + &korean.err));
        assert_eq!(korean.code, english.code, "{arguments:?}");
    }
    if has("python3") {
        let report = korean(&["stress", "examples/wrong.py"]).out;
        assert_korean(&String::from_iter(
            report.split_inclusive('\n').filter(|line| !line.contains("while 0")),
        ));
        assert_korean(&korean(&["stress", "examples/solutions/solution.py", "--boards", "5"]).out);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_system_chooses_the_language_unless_a_flag_does() {
    let first_line = |flags: &[&str]| {
        let mut solve = command(&[&["solve", BOARD], flags].concat());
        let out = solve
            .env_remove("LC_ALL")
            .env_remove("LC_MESSAGES")
            .env("LANG", "ko_KR.UTF-8")
            .output();
        String::from_utf8(out.unwrap().stdout).unwrap().lines().next().unwrap().to_owned()
    };
    assert_eq!([first_line(&[]), first_line(&["--lang", "en"])], ["2번 이동: R D", "2 moves: R D"]);
}

#[test]
fn what_programs_read_is_never_translated() {
    for arguments in [
        &["solve", BOARD, "R.X", "--format", "json"][..],
        &["check", BOARD, "R", "--format", "json"],
        &["solve", "R.X", "1 3 1 5\n1X.", "--problem", "swerc-2014"],
        &["convert", ID, BOARD, "R.X"],
        &["generate", "--kind", "multi", "--seed", "1", "--count", "2"],
    ] {
        assert_eq!(korean(arguments).brief(), run(arguments).brief(), "{arguments:?}");
    }
    assert_eq!(korean(&["solve", "R.. .G", "--format", "json"]).json()[0]["code"], "ragged-row");
}

#[test]
fn solve_reads_its_own_korean_back() {
    for arguments in
        [&["solve", ID][..], &["solve", ID, "--all"], &["analyze", ID, "--memory-limit", "8M"]]
    {
        let again = feed(&["convert", "--format", "id"], korean(arguments).out);
        assert_eq!(again.brief(), (0, &*format!("{ID}\n")), "{arguments:?}");
    }
}

#[test]
fn boards_and_carets_stay_aligned_beside_hangul() {
    let column = |text: &str, line: &str, letter: &str| {
        let line = text.lines().find(|it| it.contains(line)).unwrap();
        line[..line.rfind(letter).unwrap()].width()
    };
    let error = korean(&["solve", "보드 = [\"R..\", \".X.\", \"..G\"]"]).err;
    assert_eq!(column(&error, "보드 =", "X"), column(&error, "^", "^"));
    let (ours, theirs) = (
        korean(&["solve", "examples/marbles.txt"]).out,
        run(&["solve", "examples/marbles.txt"]).out,
    );
    assert_eq!(column(&ours, "파란", "파란"), column(&theirs, "blue", "blue"));
    let game = korean(&["solve", "examples/game.txt"]).out;
    let ends = game.lines().filter(|line| line.ends_with("까지"));
    assert_eq!(Vec::from_iter(ends.map(|line| column(line, "", "("))), [19; 6]);
}
