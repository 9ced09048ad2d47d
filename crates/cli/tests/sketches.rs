//! `generate --from`, the census and `solve --stats`.

mod support;

use serde_json::Value;
use support::{feed, run};

fn finish(sketch: &str, flags: &str) -> Vec<Value> {
    let flags = Vec::from_iter(
        "generate --from - --seed 1 --format json".split(' ').chain(flags.split(' ')),
    );
    feed(&flags, sketch).json()
}

#[test]
fn only_the_free_cells_of_each_family_change() {
    let sketches = [
        ("", "???????\n??D????\n?????.?\n????D??\n???????"),
        ("", "#######\n#??#??#\n#?????#\n#??O??#\n#######"),
        (
            "legend: wall=# start=S exit=E pit=x\n",
            "#######\n#S?#??#\n#?????#\n#?????#\n#????E#\n#######",
        ),
        (
            "legend: wall=# start=S exit=E gem=* portal=1,2\n",
            "S?????\n??2???\n??????\n*???2?\n??????",
        ),
    ];
    for (legend, rows) in sketches {
        let levels = finish(&format!("{legend}{rows}"), "--moves 5 --unique --count 2");
        assert_eq!(levels.len(), 2, "{rows}");
        for level in levels {
            let made =
                Vec::from_iter(level["board"].as_array().unwrap().iter().filter_map(Value::as_str))
                    .join("\n");
            assert!(
                made.len() == rows.len()
                    && made.chars().zip(rows.chars()).all(|(new, old)| new == old || old == '?'),
                "{made}"
            );
            let analysed =
                feed(&["analyze", "--format", "json"], level.to_string()).json().remove(0);
            assert_eq!(
                (&analysed["length"], &analysed["shortest_solutions"]),
                (&5.into(), &"1".into()),
                "{made}"
            );
        }
    }
}

#[test]
fn the_hardest_places_of_one_robot_are_proven() {
    let rows = "...D..R\n.D.G...\n....D.D\nD....D.\n..D....";
    let bare = rows.replace(['R', 'G'], ".");
    let farthest = |(at, _): (usize, &str)| {
        let analysed =
            feed(&["analyze", "--format", "json"], format!("{}R{}", &bare[..at], &bare[at + 1..]))
                .json()
                .remove(0);
        analysed["farthest"]["moves"].as_u64()
    };
    let level = finish(rows, "--hardest").remove(0);
    assert_eq!(
        (level["length"].as_u64(), &level["proven"]),
        (bare.match_indices('.').filter_map(farthest).max(), &true.into())
    );
}

#[test]
fn a_sketch_that_cannot_be_finished_gets_its_nearest_level() {
    let run = feed(&["generate", "--from", "-", "--moves", "9", "--time-limit", "0.3"], "R?.\n..G");
    assert!(
        run.brief() == (3, "") && run.err.contains("had 2 moves") && run.err.contains("\n..G\n"),
        "{run:?}"
    );
}

#[test]
fn the_census_proves_the_hardest_round_of_a_board() {
    let game = run(&[
        "generate", "--kind", "multi", "--size", "6x6", "--robots", "3", "--moves", "4", "--seed",
        "1", "--format", "json",
    ])
    .out;
    let census =
        feed(&["analyze", "--census", "--format", "json"], &*game).json().remove(0)["census"]
            .as_array()
            .unwrap()
            .clone();
    let hardest = finish(&game, "--hardest").remove(0);
    assert_eq!(
        (&hardest["length"], &hardest["proven"]),
        (&(census.len() - 1).into(), &true.into())
    );
    let (round, game) =
        (finish(&game, "--moves 6").remove(0), serde_json::from_str::<Value>(&game).unwrap());
    assert_eq!(
        (&round["length"], &round["walls"], &round["target"]),
        (&6.into(), &game["walls"], &game["target"])
    );
    let refused = feed(&["analyze", "--census", "--must-turn"], game.to_string());
    assert!(refused.code == 2 && refused.err.contains("must-turn"), "{refused:?}");
}

#[test]
fn stats_tell_the_time_and_the_positions() {
    let solved =
        run(&["solve", "examples/game.txt", "--stats", "--format", "json"]).json().remove(0);
    assert!(
        solved["visited"].as_u64() > Some(0) && solved["seconds"].as_f64() > Some(0.0),
        "{solved}"
    );
}
