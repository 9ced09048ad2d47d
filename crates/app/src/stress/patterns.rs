//! What all of a program's failures have in common.

use super::case::Case;
use super::clue::{Clue, Symptom};
use super::culprit::Culprit;
use super::feature::Feature;
use super::prober::Observation;

/// Nothing is said to hold for all failures unless there are so many.
const LEAST_FAILURES: usize = 5;
/// A feature counts if chance would put all failures among its boards less often than this.
const MOST_CHANCE: f64 = 1e-5;
const MOST_FEATURES: usize = 2;

/// A fault in how it answers, rather than in how it searches, that accounts for every failure.
pub(super) fn habit(notes: &[Observation]) -> Option<Culprit> {
    let failures = Vec::from_iter(notes.iter().filter(|note| !note.is_right));
    if failures.iter().filter(|note| note.is_sample).count() < LEAST_FAILURES {
        return None;
    }
    let always = |holds: &dyn Fn(&Case, &str) -> bool| {
        failures.iter().all(|note| note.reply.output().is_some_and(|it| holds(&note.case, it)))
    };
    let mends = |mend: &dyn Fn(&str) -> String| {
        let is_mended = |note: &Observation| {
            let parts = note.reply.output().and_then(|it| it.split_once(char::is_whitespace));
            parts.map_or(note.is_right, |(count, route)| {
                note.case.accepts(&format!("{count} {}", mend(route.trim())))
            })
        };
        notes.iter().all(is_mended)
    };
    let first = failures[0].reply.output()?;
    let is_constant = notes.iter().all(|note| note.reply.output() == Some(first));
    // One wrong answer to a question of yes or no is all that there is.
    let has_varied = notes.iter().any(|note| note.case.answer() != failures[0].case.answer());
    Some(if is_constant && ["", "None", "undefined"].contains(&first) {
        Culprit::NoAnswer
    } else if is_constant && has_varied {
        Culprit::SameAnswer
    } else if always(&|case, output| case.accepts(as_number(output))) {
        Culprit::NotANumber
    } else if always(&|case, output| case.route_length().is_some_and(|it| it.to_string() == output))
    {
        Culprit::MissingRoute
    } else if always(&holds_answer) {
        Culprit::ExtraOutput
    } else if mends(&|route| route.to_ascii_uppercase().replace(|it: char| !it.is_alphabetic(), ""))
    {
        Culprit::SpacedRoute
    } else if mends(&|route| route.chars().rev().collect()) {
        Culprit::ReversedRoute
    } else if (0..256).any(|table| mends(&|route| relettered(route, table))) {
        Culprit::WrongLetters
    } else if always(&|case, _| case.none().is_some())
        && notes.iter().all(|note| note.is_right == note.case.has_route())
    {
        Culprit::MissesNone
    } else {
        return None;
    })
}

/// The whole number that a value of another type stands for.
fn as_number(output: &str) -> &str {
    match output {
        "True" | "true" => "1",
        "False" | "false" => "0",
        _ => output.strip_suffix(".0").unwrap_or(output).trim_matches(['\'', '"', '[', ']', ' ']),
    }
}

/// `route`, with each direction's letter replaced by the one that two bits of `table` choose.
fn relettered(route: &str, table: usize) -> String {
    let letter =
        |old| "UDLR".find(old).map_or(old, |at| char::from(b"UDLR"[table >> (2 * at) & 3]));
    route.chars().map(letter).collect()
}

/// Whether `output` begins or ends with the answer.
fn holds_answer(case: &Case, output: &str) -> bool {
    let (words, count) =
        (Vec::from_iter(output.split_whitespace()), case.expected.split_whitespace().count());
    let mut windows = words.windows(count.max(1));
    [windows.next(), windows.next_back()]
        .into_iter()
        .flatten()
        .any(|it| case.accepts(&it.join(" ")))
}

/// Which boards it fails, and how. No board that was asked disagrees.
pub(super) fn clues(notes: &[Observation]) -> Vec<Clue> {
    let failures = Vec::from_iter(notes.iter().filter(|note| !note.is_right));
    let samples = Vec::from_iter(notes.iter().filter(|note| note.is_sample));
    let (failed, of) = (samples.iter().filter(|note| !note.is_right).count(), samples.len());
    let Some(first) = failures.first() else { return Vec::new() };

    let (mut clues, mut among) = (Vec::new(), samples.clone());
    let features = Feature::shared_by(&Vec::from_iter(failures.iter().map(|note| &note.case)));
    let count = |feature: Feature, notes: &[&Observation]| {
        notes.iter().filter(|note| feature.is_in(&note.case)).count()
    };
    // A second feature must tell something that the first does not.
    while clues.len() < MOST_FEATURES
        && let Some(feature) = features.iter().copied().min_by_key(|&it| count(it, &among))
        && failed >= LEAST_FAILURES
        && (count(feature, &among) as f64 / among.len() as f64).powi(failed as i32) < MOST_CHANCE
    {
        among.retain(|note| feature.is_in(&note.case));
        let with = count(feature, &samples);
        clues.push(Clue::OnlyWith { feature, failed, of: with, others: of - with });
    }

    // Where chance finds few failures, those made from them may still mark an exact boundary.
    let (all, made) = (Vec::from_iter(notes), failures.len());
    if clues.is_empty()
        && (LEAST_FAILURES..notes.len()).contains(&made)
        && let Some(&feature) = features.iter().find(|&&it| count(it, &all) == made)
    {
        clues.push(Clue::OnlyWith { feature, failed: made, of: made, others: notes.len() - made });
    }

    let mut shared = Symptom::all_of(&first.case, &first.reply);
    for note in &failures {
        let misses = Symptom::all_of(&note.case, &note.reply);
        shared.retain(|miss| misses.contains(miss));
    }
    if let Some(miss) = shared.into_iter().next().filter(|_| failed >= LEAST_FAILURES) {
        clues.push(Clue::Always { miss, failed, of });
    } else {
        let mut misses: Vec<(Symptom, usize)> = Vec::new();
        for miss in failures
            .iter()
            .filter(|note| note.is_sample)
            .map(|note| Symptom::of(&note.case, &note.reply))
        {
            match misses.iter_mut().find(|known| known.0 == miss) {
                Some(known) => known.1 += 1,
                None => misses.push((miss, 1)),
            }
        }
        misses.sort_by_key(|miss| std::cmp::Reverse(miss.1));
        clues.push(Clue::Tally { misses, of });
    }
    clues
}
