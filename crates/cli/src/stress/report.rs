//! The findings, for people and as JSON.

use ricochet_solver::{Budget, Kind, Outcome, analyze};
use serde_json::{Map, json};

use super::boards::Boards;
use super::case::Case;
use super::hunt::{Failure, Findings};
use super::process::{Allowance, MOST_OUTPUT};
use super::program::Reply;
use crate::options::Format;
use crate::output::Exit;
use crate::report::text::{count_moves, plural};
use crate::report::{Report, say};

/// The most characters shown of an output, or of one line of an error.
const MOST_SHOWN: usize = 400;
/// The longest route that is spelt out and drawn.
const MOST_MOVES: usize = 60;

pub(crate) fn report(
    findings: &Findings,
    boards: &Boards,
    allowance: Allowance,
    format: Format,
) -> Report {
    let mut report = Report::default();
    let (id, seed) = (boards.problem.id(), boards.seed);
    let total: usize = findings.tried.iter().map(|stage| stage.1).sum();
    let (verdict, headline) = match findings.failure.as_ref().map(|failure| &failure.reply) {
        None => ("passed", "Passed"),
        Some(Reply::Answer(_) | Reply::Flooded) => ("wrong-answer", "Wrong answer"),
        Some(Reply::OutOfTime) => ("too-slow", "Too slow"),
        Some(Reply::Crashed(..) | Reply::OutOfMemory) => ("crashed", "Crashed"),
    };
    report.exit = if findings.failure.is_some() { Exit::CheckFailed } else { Exit::Answered };
    if format == Format::Json {
        let kinds =
            findings.tried.iter().map(|&(stage, count)| (stage.names().0.into(), count.into()));
        let mut fields = json!({
            "verdict": verdict, "boards_tried": total, "problem": id, "seed": seed,
            "kinds": Map::from_iter(kinds), "cut_short": findings.is_cut_short,
            "unconfirmed": findings.unconfirmed,
        });
        if let Some(Failure { case, reply, likely_mistake }) = &findings.failure {
            fields["board"] = json!(case.rows());
            fields["input"] = json!(case.input());
            fields["expected"] = json!(case.expected);
            fields["got"] = json!(got(reply, allowance));
            fields["likely_mistake"] = json!(likely_mistake);
        }
        report.json(&fields);
    } else if let Some(failure) = &findings.failure {
        say!(
            report,
            "{headline} for {id}, found after {} (seed {seed}).\n",
            plural(total, "board")
        );
        describe(&mut report, failure, allowance);
    } else {
        say!(report, "{headline} {} for {id} (seed {seed}):", plural(total, "board"));
        for (stage, count) in &findings.tried {
            say!(report, "{count:>7} {}", stage.names().1);
        }
        if findings.is_cut_short {
            say!(report, "The time allowed no more; `--time-limit` gives it longer.");
        }
        if findings.unconfirmed > 0 {
            let boards = plural(findings.unconfirmed, "board");
            say!(
                report,
                "{boards} failed once, but not again in a fresh process. Look for uninitialised memory or chance."
            );
        }
        say!(report, "No counterexample was found, which is no proof that the solution is right.");
    }
    report
}

fn describe(
    report: &mut Report,
    Failure { case, reply, likely_mistake }: &Failure,
    allowance: Allowance,
) {
    let indented = |text: &str| printable(text).replace('\n', "\n          ");
    say!(report, "Expected: {}", indented(&case.expected));
    let got = got(reply, allowance);
    say!(report, "Got:      {}", if got.is_empty() { "nothing".into() } else { indented(&got) });
    if case.route_length().is_some() {
        say!(report, "Any route of that length is right if it wins when it is replayed.");
    }
    if let Some(sentence) = likely_mistake {
        say!(report, "Likely mistake: {sentence}");
    }
    if reply.is_exhausted()
        && case.outcome.length().is_some()
        && let Ok(count) = analyze::count_shortest(&case.puzzle, &Budget::default())
        && count.len() > 3
    {
        say!(report, "This board has {count} shortest routes.");
    }
    say!(report, "");
    draw(report, case);
    if case.problem.kind() == Kind::Single {
        say!(report, "\nTo add as a test case, with {} as its return value:", case.expected);
    } else {
        say!(report, "\nAs the judge's input:");
    }
    report.text(&case.input());
}

fn draw(report: &mut Report, case: &Case) {
    let (puzzle, budget) = (&case.puzzle, Budget::default());
    // Past the limit, the route that is too long is the explanation.
    let unlimited = (puzzle.kind() == Kind::Marbles).then(|| puzzle.solve(&budget));
    match unlimited.as_ref().unwrap_or(&case.outcome) {
        Outcome::Solved(moves) if moves.len() > MOST_MOVES => {
            say!(
                report,
                "The board is {} and takes {}.",
                puzzle.size(),
                count_moves(puzzle, moves.len())
            );
        }
        Outcome::Solved(moves) => {
            let route = crate::report::text::spell(puzzle, moves);
            say!(report, "The shortest route takes {}: {route}", count_moves(puzzle, moves.len()));
            if moves.len() > case.limit as usize {
                say!(report, "That is more than the {} allowed.", case.limit);
            }
            report.route(puzzle, moves, false);
        }
        Outcome::Unsolvable if puzzle.kind() != Kind::Multi => {
            say!(report, "There is no solution.");
            report.reason(puzzle, &budget);
        }
        _ => {
            say!(report, "There is no solution within {}.", count_moves(puzzle, case.limit));
            report.route(puzzle, &[], false);
        }
    }
}

fn got(reply: &Reply, allowance: Allowance) -> String {
    match reply {
        Reply::Answer(output) => shortened(output),
        Reply::Crashed(how, lines) => [how]
            .into_iter()
            .chain(lines)
            .map(|line| shortened(line))
            .collect::<Vec<_>>()
            .join("\n"),
        Reply::OutOfTime => format!("no answer within {} s", allowance.time.as_secs_f64()),
        Reply::OutOfMemory => format!("more than {} MB of memory in use", allowance.memory >> 20),
        Reply::Flooded => format!("more than {} MB of output", MOST_OUTPUT >> 20),
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MOST_SHOWN) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// A program's output must not steer the terminal.
fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\r' => String::new(),
        letter if letter.is_control() && !"\n\t".contains(letter) => {
            letter.escape_default().collect()
        }
        letter => letter.into(),
    };
    text.chars().map(shown).collect()
}
