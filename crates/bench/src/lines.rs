//! How often `stress` names a faulty line, and how often it says what is false.
//!
//! A repair is false if the repaired file fails under another seed.

use std::path::Path;

use serde_json::Value;

use crate::measure::{RICOCHET, heading, process, time};

fn stress(file: &Path, seed: &str) -> (Value, f64) {
    let run = process(&[
        &RICOCHET,
        "stress",
        &file.display().to_string(),
        "--format",
        "json",
        "--seed",
        seed,
    ]);
    (serde_json::from_str(&run.output).expect("it gives a verdict"), run.seconds)
}

/// Whether `repair` of the solution in `file` passes.
fn holds(file: &Path, repair: &Value) -> bool {
    let (text, folder) = (
        std::fs::read_to_string(file).expect("it exists"),
        tempfile::tempdir().expect("there is a temporary folder"),
    );
    let mut lines = Vec::from_iter(text.lines());
    let [before, after] = ["before", "after"].map(|key| repair[key].as_str().expect("it is text"));
    let first = repair["line"].as_u64().expect("it is a number") as usize - 1;
    lines.splice(first..first + before.split('\n').count(), [after]);
    let copy = folder.path().join(file.file_name().expect("it is a file"));
    std::fs::write(&copy, lines.join("\n")).expect("the copy is written");
    stress(&copy, "2").0["verdict"] == "passed"
}

pub(crate) fn run() {
    heading(&[
        "Faults",
        "Files",
        "A labelled line",
        "Another line",
        "Repaired",
        "False repairs",
        "Departure",
        "Median, Python and JavaScript",
        "Median, C++ and Java",
    ]);
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for (title, folder) in [
        ("Unseen", root.join("faults/unseen")),
        ("Beginners'", root.join("faults")),
        ("Shared", root.join("../../../shared/faults")),
    ] {
        let Ok(table) = std::fs::read_to_string(folder.join("lines.tsv")) else { continue };
        let (mut counts, mut times) = ([0; 6], [Vec::new(), Vec::new()]);
        for row in table.lines() {
            let [name, lines, _] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("bad row: {row}")
            };
            let (result, seconds) = stress(&folder.join(name), "1");
            let (line, repair) = (&result["line"], &result["repair"]);
            let is_labelled = lines.split(',').any(|it| it.parse().ok() == line.as_u64());
            let marks = [
                true,
                is_labelled,
                !is_labelled && !line.is_null(),
                !repair.is_null(),
                !repair.is_null() && !holds(&folder.join(name), repair),
                !result["departure"].is_null(),
            ];
            counts.iter_mut().zip(marks).for_each(|(count, mark)| *count += usize::from(mark));
            times[usize::from(name.ends_with(".cpp") || name.ends_with(".java"))].push(seconds);
        }
        let medians =
            times.map(|mut own| (own.sort_by(f64::total_cmp), time(own[own.len() / 2])).1);
        println!(
            "| {title} | {} | {} |",
            counts.map(|it| it.to_string()).join(" | "),
            medians.join(" | ")
        );
    }
}
