//! The generator, with every level checked by the reference.

use ricochet_reference::{Marbles, Single, shortest, survey};
use ricochet_solver::format;

use crate::measure::{RICOCHET, heading, process, time};

pub(crate) fn run() {
    heading(&["`ricochet generate …`", "Median of 5 seeds", "Slowest", "Moves"]);
    for request in [
        "--moves 24 --unique --no-dead-ends --max-obstacles 20 --count 100",
        "--hardest --unique --no-dead-ends --time-limit 3",
        "--kind marbles --moves 10",
        "--kind marbles --moves 11",
    ] {
        let (mut seconds, mut lengths) = (Vec::new(), Vec::new());
        for seed in ["1", "2", "3", "4", "5"] {
            let run = process(
                &[&[&RICOCHET, "generate", "--seed", seed], &*Vec::from_iter(request.split(' '))]
                    .concat(),
            );
            seconds.push(run.seconds);
            for entry in format::read(&run.output) {
                let rows = entry.expect("it reads back").puzzle.rows().expect("it has rows");
                let is_marbles = request.contains("marbles");
                lengths.push(
                    if is_marbles { shortest(&Marbles(&rows)) } else { shortest(&Single(&rows)) }
                        .expect("it is solvable"),
                );
                assert!(
                    is_marbles
                        || matches!(survey(&Single(&rows)), found if (found.shortest_solutions, found.dead_ends) == (1, 0))
                );
            }
        }
        seconds.sort_by(f64::total_cmp);
        lengths.sort_unstable();
        let (least, most) = (lengths[0], lengths[lengths.len() - 1]);
        let lengths = if least == most { least.to_string() } else { format!("{least} to {most}") };
        println!("| `{request}` | {} | {} | {lengths} |", time(seconds[2]), time(seconds[4]));
    }
}
