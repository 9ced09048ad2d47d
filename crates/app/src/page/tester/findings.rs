//! What a hunt found, as the page shows it.

use ricochet_messages::{Message, Voice, message};
use serde::Serialize;

use crate::jobs::stress;
use crate::page::code::Position;
use crate::page::words::{Worded, in_each};
use crate::stress::findings::{Failure, Findings};
use crate::stress::line::patch::Hunk;
use crate::stress::line::positions::{Point, Visit, true_search};
use crate::stress::warning::Warning;
use crate::text;

/// So many positions can be stepped through.
const MOST_VISITS: usize = 300;

/// The command's JSON, with the board as a position and the `text` of each language.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::page) struct Found<'a> {
    #[serde(flatten)]
    tested: stress::Reply<'a>,
    /// The board, and its shortest route.
    position: Option<Position>,
    /// The line to look at, and the one at which the search parts from the rules.
    marked: [Option<usize>; 2],
    /// The whole repaired code, and its changes.
    repaired: Option<&'a str>,
    hunks: &'a [Hunk],
    /// The positions that the code came to and those that a right search does, each in order.
    visits: &'a [Visit],
    search: Vec<Vec<Point>>,
    /// The first of its visits that the rules do not allow, and the route that would give its answer.
    stray: Option<usize>,
    believed: &'a [Vec<Point>],
    text: Worded<Account>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::page) struct Account {
    headline: String,
    summary: String,
    got: Option<String>,
    line: Option<String>,
    causes: Vec<String>,
    repair: Option<String>,
    warnings: Vec<String>,
}

pub(super) fn describe(findings: &Findings, skipped: usize) -> Found<'_> {
    let position = findings.failure.as_ref().map(|Failure { case, .. }| {
        Position::start(&case.puzzle, case.problem.input_sets_limit.then_some(case.limit))
            .after(&case.puzzle, case.outcome.moves().unwrap_or_default())
    });
    let failure = findings.failure.as_ref();
    let (repair, departure) = failure
        .map_or((None, None), |it| (it.evidence.repair.as_ref(), it.evidence.departure.as_ref()));
    let visits = failure
        .map_or(&[][..], |it| &it.evidence.visits[..it.evidence.visits.len().min(MOST_VISITS)]);
    let mut search = failure
        .filter(|_| !visits.is_empty())
        .map(|it| true_search(&it.case, MOST_VISITS))
        .unwrap_or_default();
    // Both lists count from the start, or neither does.
    if search.len() > 1 && search[0] != visits[0].pieces {
        search.remove(0);
    }
    Found {
        tested: findings.reply(),
        position,
        marked: [failure.and_then(Failure::line), departure.map(|it| it.line)],
        repaired: repair.map(|it| &*it.text),
        hunks: repair.map_or(&[], |it| &it.hunks),
        search,
        stray: departure.and_then(|it| {
            visits.iter().position(|visit| Some(&visit.pieces) == it.stray.as_ref())
        }),
        believed: departure.map_or(&[], |it| &it.believed),
        visits,
        text: in_each(|voice| account(voice.language.into(), findings, skipped)),
    }
}

fn account(voice: Voice, findings: &Findings, skipped: usize) -> Account {
    let (problem, total, failure) =
        (findings.problem.title(), findings.total(), findings.failure.as_ref());
    let word = |message: Message| message.word(voice);
    let too_deep = (skipped > 0).then(|| message!(tester_too_deep, skipped));
    let (line, causes) = failure.map(Failure::account).unwrap_or_default();
    Account {
        headline: word(text::verdict(findings)),
        summary: word(match failure {
            Some(_) => message!(tester_found, problem, total),
            None => message!(tester_passed, problem, total),
        }),
        got: failure.map(|failure| word(text::got(&failure.reply))),
        line: line.map(word),
        causes: causes.into_iter().map(word).collect(),
        repair: failure.and_then(|it| it.evidence.repair.as_ref()).map(|it| word(it.sentence())),
        warnings: findings
            .warnings
            .iter()
            .map(Warning::sentence)
            .chain(too_deep)
            .map(word)
            .collect(),
    }
}
