//! The benchmarks. Each prints a Markdown table, and panics on a wrong answer.
//!
//! `cargo run --release -p ricochet-bench -- [SECTION]...` runs all sections, or those named.

mod baselines;
mod generate;
mod ice;
mod limits;
mod lines;
mod marbles;
mod measure;
mod multi;
mod scale;
mod single;
mod stress;
mod trial;

const SECTIONS: [(&str, fn()); 13] = [
    ("single", single::in_process),
    ("process", single::whole_process),
    ("marbles", marbles::run),
    ("ice", ice::run),
    ("multi", multi::sets),
    ("rival", multi::against_crate),
    ("threads", multi::threads),
    ("census", multi::census),
    ("generate", generate::run),
    ("stress", stress::run),
    ("lines", lines::run),
    ("scale", scale::run),
    ("limits", limits::run),
];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // The parts that run as processes of their own.
    match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["--measure", command @ ..] => return measure::supervise(command),
        ["--set", solver, set] => return multi::solve_set(solver, set),
        _ => {}
    }
    let names = SECTIONS.map(|section| section.0);
    if let Some(unknown) = arguments.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("error: there is no section `{unknown}`; choose from {}", names.join(", "));
        std::process::exit(2);
    }
    for (name, run) in SECTIONS
        .into_iter()
        .filter(|section| arguments.is_empty() || arguments.iter().any(|name| name == section.0))
    {
        println!("\n## {name}\n");
        run();
    }
}
