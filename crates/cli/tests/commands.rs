//! The commands, their JSON fields and their exit codes.

mod support;

use std::io::{BufRead, BufReader, Write};

use ricochet_reference::{Random, Single, shortest};
use serde_json::{Value, json};
use support::{command, feed, root, run};

const BOARD: &str = r#"["R..D", "....", "D.G."]"#;
const TEN: &str = "###### #R...# #..#.# ##BO.# ######";
const ELEVEN: &str = "####### ##.R..# #B.#..# #O....# #######";
const ID: &str = "0765+41+2E21BD0F+1C";
const RECORD: &str = "7650+42+E2302B12+C9";
/// With no walls, the robots must climb past each other all the way to the middle.
#[cfg(unix)]
const ENDLESS: &str = r#"{"width":64,"height":64,"robots":{"red":[0,0],"green":[0,63],"blue":[63,0],"yellow":[63,63],"silver":[0,1]},"target":{"robot":"red","at":[31,31]}}"#;

fn json_of(arguments: &[&str]) -> (i32, Value) {
    let run = run(&[arguments, &["--format", "json"]].concat());
    (run.code, run.json().remove(0))
}

#[test]
fn every_pasted_form_gives_its_answers() {
    let forms = root().join("crates/cli/tests/forms");
    for (file, answers) in std::fs::read_to_string(forms.join("answers.tsv"))
        .unwrap()
        .lines()
        .filter_map(|line| line.split_once('\t'))
    {
        let run = run(&["solve", "--format", "answer", forms.join(file).to_str().unwrap()]);
        assert_eq!(run.brief(), (0, &*(answers.replace(' ', "\n") + "\n")), "{file}");
    }
}

#[test]
fn every_board_that_exposes_a_mistake_gets_the_right_answer() {
    for line in include_str!("mistakes.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let run = feed(&["solve", "--problem", case["problem"].as_str().unwrap()], line);
        assert_eq!(run.brief(), (0, &*format!("{}\n", case["answer"])), "{line}");
    }
}

#[test]
fn each_status_in_json() {
    assert_eq!(
        run(&["solve", BOARD, "--format", "json"]).brief(),
        (0, "{\"kind\":\"single\",\"status\":\"solved\",\"length\":2,\"moves\":[\"R\",\"D\"]}\n")
    );
    let unsolved = |kind: &str, status: &str| {
        (0, json!({"kind": kind, "status": status, "length": null, "moves": null}))
    };
    assert_eq!(json_of(&["solve", "RG. ... ..."]), unsolved("single", "unsolvable"));
    assert_eq!(json_of(&["solve", BOARD, "--max-moves", "1"]), unsolved("single", "over-limit"));
    assert_eq!(
        json_of(&["solve", ELEVEN, "--problem", "boj-13460"]).1,
        json!({"kind": "marbles", "status": "over-limit", "length": null, "moves": null, "output": "-1"})
    );
    for (flag, value, limit) in [("--memory-limit", "1M", "memory"), ("--time-limit", "0", "time")]
    {
        let (code, stopped) = json_of(&["solve", RECORD, flag, value]);
        assert_eq!(
            (code, &stopped["status"], &stopped["limit"]),
            (3, &json!("stopped"), &json!(limit))
        );
        assert!(stopped["at_least"].as_u64().unwrap() <= 25 && stopped["length"].is_null());
    }
    let (code, invalid) = json_of(&["solve", "R.. .X. ..G"]);
    assert_eq!(
        (code, &invalid["status"], &invalid["error"]),
        (2, &json!("invalid"), &json!("line 1, column 6: unknown cell `X`"))
    );
}

#[test]
fn bad_input_outranks_a_failed_check_which_outranks_a_limit() {
    let code = |inputs: &[&str]| {
        run(&[&["solve", "--memory-limit", "1M", "--format", "answer"], inputs].concat())
    };
    assert_eq!(code(&[RECORD, BOARD]).brief(), (3, "?\n2\n"));
    assert_eq!(code(&[RECORD, "[\"R.G\"]\t9"]).brief(), (1, "?\n1\n"));
    assert_eq!(code(&["missing.txt", RECORD, "[\"R.G\"]\t9"]).brief(), (2, "?\n?\n1\n"));
    assert!(code(&["missing.txt"]).err.contains("cannot read `missing.txt`"));
}

#[test]
fn an_error_shows_the_line_the_column_and_the_fix() {
    let run = feed(&["solve"], "R..\n.X.\n..G\n");
    assert_eq!(run.code, 2);
    assert!(run.err.starts_with("error: <stdin>, line 2, column 2: unknown cell `X`\n  |\n2 | .X.\n  |  ^\n  |\n  = help: write `.` for floor"), "{}", run.err);
}

#[test]
fn each_judge_gets_its_own_output_and_limits() {
    for (problem, ten, eleven) in [
        ("boj-13459", "1\n", "0\n"),
        ("boj-13460", "10\n", "-1\n"),
        ("boj-15644", "10\n", "-1\n"),
        ("boj-15653", "10\n", "11\n"),
    ] {
        assert!(run(&["solve", "--problem", problem, TEN]).out.starts_with(ten));
        assert_eq!(run(&["solve", "--problem", problem, ELEVEN]).brief(), (0, eleven));
        assert_eq!(run(&["solve", "--problem", problem, "R.. .O. ..B"]).brief(), (2, "?\n"));
    }
    let route = run(&["solve", "--problem", "boj-15644", TEN]).out;
    assert_eq!(run(&["check", TEN, route.lines().nth(1).unwrap()]).code, 0);
    assert_eq!(
        feed(&["solve", "--problem", "swerc-2014"], "1 3 1 5\n1.X\n1 3 1 5\n1X.\n").brief(),
        (0, "1\nNO SOLUTION\n")
    );
    assert!(
        run(&["solve", "--problem", "programmers-169199", "R.G"]).err.contains("3 to 100 rows")
    );
    assert_eq!(run(&["solve", "--problem", "programmers-169199", TEN]).code, 2);
}

#[test]
fn text_says_why() {
    for (board, words) in [
        ("R.. .G. ...", "nothing can stop the robot on the goal"),
        ("RG. ... ...", "only slides over the goal"),
        ("R.DG", "never gets to the goal"),
        ("##### #BRO# #####", "only with blue falling too"),
        ("###### #R#BO# ######", "red can never reach the hole"),
        (ELEVEN, "more than the 10"),
        (&format!("R{}G", ".".repeat(500)), "too large to draw"),
    ] {
        let run = run(&["solve", board]);
        assert!(run.code == 0 && run.out.contains(words) && !run.out.contains('\x1b'), "{run:?}");
    }
    assert_eq!(
        run(&["solve", BOARD, "--steps"]).out.matches(" 2    D").count()
            + run(&["solve", BOARD]).out.matches(" 2    D").count(),
        3
    );
}

#[test]
fn all_is_capped_and_says_so() {
    let (_, all) = json_of(&["solve", "R. .G", "--all"]);
    assert_eq!(
        (&all["solutions"], &all["solutions_capped"]),
        (&json!([["R", "D"], ["D", "R"]]), &json!(false))
    );
    assert_eq!(
        json_of(&["solve", "R. .G", "--all", "--max-solutions", "1"]).1["solutions_capped"],
        true
    );
    assert!(run(&["solve", "R. .G", "--all", "--max-solutions", "1"]).out.contains("capped"));
}

#[test]
fn check_tells_wins_from_optimal_wins_and_names_the_losing_move() {
    let verdict = |arguments: &[&str]| {
        let (code, result) = json_of(&[&["check"], arguments].concat());
        (code, json!([result["wins"], result["length"], result["optimal"], result["failed_move"]]))
    };
    assert_eq!(verdict(&[BOARD, "RD"]), (0, json!([true, 2, true, null])));
    assert_eq!(verdict(&[BOARD, "d", "U", "right,down"]), (0, json!([true, 4, false, null])));
    assert_eq!(verdict(&[BOARD, "R D U"]), (1, json!([false, 3, false, null])));
    assert_eq!(verdict(&["##### #BRO# #####", "LR"]), (1, json!([false, 2, false, 2])));
    assert_eq!(verdict(&[ID, "green:D green:RURU"]), (0, json!([true, 5, true, null])));
    assert!(
        run(&["check", "##### #BRO# #####", "LR"])
            .out
            .contains("tilt 2 (R) loses, since blue falls into the hole together with red")
    );
    for bad in [[BOARD, "RX"], [BOARD, "red:R"], [ID, "D"], [ID, "silver:D"], ["R.G\n\nG.R", "R"]] {
        assert_eq!(run(&[&["check"], &bad[..]].concat()).code, 2, "{bad:?}");
    }
}

#[test]
fn the_next_round_starts_where_the_robots_stopped() {
    let (_, first) = json_of(&["solve", ID]);
    assert_eq!(first["final"]["green"], json!([1, 12]));
    let lengths =
        [first["next_round"].to_string(), first["next_round"]["game_id"].as_str().unwrap().into()]
            .map(|next| {
                (
                    json_of(&["solve", &next]).1["length"].clone(),
                    json_of(&["solve", &next, "--target", "red circle"]).1["final"]["red"].clone(),
                )
            });
    assert_eq!(lengths, [(json!(0), json!([1, 4])), (json!(0), json!([1, 4]))]);
}

#[test]
fn what_solve_and_convert_print_reads_back() {
    for arguments in [
        &["solve", ID][..],
        &["convert", ID],
        &["convert", ID, "--format", "json"],
        &["convert", ID, "--format", "id"],
    ] {
        assert_eq!(
            feed(&["convert", "--format", "id"], run(arguments).out).brief(),
            (0, &*format!("{ID}\n")),
            "{arguments:?}"
        );
    }
    assert_eq!(run(&["convert", BOARD, "--format", "id"]).code, 2);
}

#[test]
fn analyze_counts_or_says_why_not() {
    let (_, one) = json_of(&["analyze", "R.. ... ..G"]);
    assert_eq!(
        json!([one["shortest_solutions"], one["reachable"], one["dead_ends"], one["farthest"]]),
        json!(["2", 3, 0, {"at": [2, 2], "moves": 2}])
    );
    let (code, game) = json_of(&["analyze", ID, "--memory-limit", "8M"]);
    assert!(
        code == 3
            && game["shortest_solutions"].is_string()
            && game["reachable"].is_null()
            && game["reasons"]["reachable"].is_string()
    );
}

#[test]
fn everything_that_generate_prints_reads_back() {
    for request in [
        "--size 1x9 --moves 1",
        "--moves 9",
        "--kind marbles --moves 9",
        "--kind multi --moves 4 --diagonals --must-turn",
        "--kind multi --size 5x7 --moves 5",
        "--problem programmers-169199 --moves 9",
        "--problem boj-15644 --moves 9",
        "--problem swerc-2014 --moves 5",
    ] {
        let request = Vec::from_iter(request.split(' '));
        let length = request[request.iter().position(|word| *word == "--moves").unwrap() + 1];
        for format in [&[][..], &["--format", "json"], &["--format", "text"]] {
            let levels =
                run(&[&["generate", "--seed", "1", "--count", "3"], &request[..], format].concat());
            assert_eq!(
                feed(&["solve", "--format", "answer"], &levels.out).brief(),
                (0, &*format!("{length}\n").repeat(3)),
                "{levels:?}"
            );
        }
    }
    let unseeded = run(&["generate"]);
    assert_eq!(
        run(&[
            "generate",
            "--seed",
            unseeded.err.lines().next().unwrap().strip_prefix("seed ").unwrap()
        ])
        .out,
        unseeded.out
    );
    assert_eq!(
        run(&["generate", "--size", "2x2", "--moves", "9", "--time-limit", "0.05"]).brief(),
        (3, "")
    );
    assert_eq!(run(&["generate", "--kind", "multi", "--no-dead-ends"]).brief(), (2, ""));
}

#[test]
fn a_batch_keeps_its_order_on_any_number_of_threads() {
    let mut random = Random(1);
    let (mut text, mut expected) = (String::new(), String::new());
    for number in 0..20_000 {
        let side = if number % 500 == 0 { 150 } else { 5 };
        let rows = random.single(side, side, 20);
        let is_bad = number % 4000 == 7;
        text += &format!("{}\n\n", rows.join("\n").replace('G', if is_bad { "." } else { "G" }));
        expected += &if is_bad {
            "?\n".into()
        } else {
            format!("{}\n", shortest(&Single(&rows)).map_or(-1, |length| length as i32))
        };
    }
    for threads in ["1", "4"] {
        assert!(
            feed(&["solve", "--format", "answer", "--threads", threads], &text).brief()
                == (2, &expected)
        );
    }
}

#[test]
fn results_stream_and_a_closed_pipe_ends_quietly() {
    let mut child = command(&["solve", "--format", "answer"]).spawn().unwrap();
    let (mut stdin, mut first) = (child.stdin.take().unwrap(), String::new());
    stdin.write_all(b"[\"R.G\"]\n[\"R.G\"]\n").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut first).unwrap();
    while stdin.write_all(b"[\"R.G\"]\n").is_ok() {}
    let end = child.wait_with_output().unwrap();
    assert_eq!((&*first, end.status.code(), &*end.stderr), ("1\n", Some(0), &b""[..]));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_search_with_its_bound() {
    let mut child =
        command(&["solve", "--format", "json", "--threads", "1", ID, ENDLESS]).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().contains("solved"));
    std::thread::sleep(std::time::Duration::from_millis(500));
    assert!(
        std::process::Command::new("kill")
            .args(["-INT", &child.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    let stopped: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
    assert_eq!((child.wait().unwrap().code(), &stopped["limit"]), (Some(3), &json!("interrupt")));
    assert!(stopped["at_least"].as_u64().unwrap() > 0);
}

#[test]
fn a_flag_takes_the_same_kind_of_value_in_every_command() {
    let mut values = std::collections::BTreeMap::new();
    for name in ["solve", "check", "analyze", "generate", "stress", "render", "serve", "convert"] {
        let help = run(&[name, "-h"]).out;
        let flags = help.lines().filter_map(|line| line.get(6..)?.strip_prefix("--"));
        for mut words in flags.map(str::split_whitespace) {
            let flag = words.next().unwrap().to_owned();
            // `solve` asks what to count, and the others how many.
            if (name, &*flag) == ("solve", "count") {
                continue;
            }
            let value = words.next().filter(|word| word.starts_with('<')).map(String::from);
            assert_eq!(
                *values.entry(flag.clone()).or_insert(value.clone()),
                value,
                "{name} {flag}"
            );
        }
        assert!(help.contains("--format <"), "{name}");
        for flag in ["--threads <", "--time-limit <", "--memory-limit <"] {
            assert_eq!(help.contains(flag), name != "convert", "{name} {flag}");
        }
    }
    assert!(values.len() > 30);
}

#[test]
fn a_limit_from_the_command_line_cannot_confirm_that_there_is_no_solution() {
    let run = feed(&["solve", "--format", "json", "--max-moves", "1"], "R.\n.G\nOutput: -1");
    assert_eq!((run.code, run.json()[0].get("stated_is_right")), (0, None));
}

#[test]
fn nothing_is_lost_between_commands() {
    let round = run(&["solve", "0765+41+2E21BD0F+1C", "--target", "red 0,14"]);
    assert!(round.out.contains("Next round: ricochet solve 0765+4"), "{round:?}");
    assert!(feed(&["convert"], "2 3 2 1\n1X.\n..2").err.contains("`--max-moves 1`"));
}

#[test]
fn a_small_board_gets_a_level_as_long_as_it_is_wide() {
    for (kind, size, least) in
        [("single", "5x5", 5), ("single", "1x4", 1), ("marbles", "5x5", 3), ("multi", "3x3", 3)]
    {
        let flags = ["--kind", kind, "--size", size, "--seed", "1", "--format", "json"];
        assert!(
            run(&[&["generate"], &flags[..]].concat()).json()[0]["length"].as_u64() >= Some(least)
        );
    }
}
