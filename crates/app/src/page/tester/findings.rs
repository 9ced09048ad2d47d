//! What a hunt found, as the page shows it.

use crate::stress::warning::Warning;
use ricochet_messages::{Message, Voice, message};
use serde::Serialize;

use crate::jobs::stress;
use crate::page::code::{self, Position};
use crate::page::words::{Worded, in_each};
use crate::stress::findings::Findings;
use crate::text;

/// The command's JSON, with the board as a position and the `text` of each language.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::page) struct Found<'a> {
    #[serde(flatten)]
    tested: stress::Reply<'a>,
    /// The board, and its shortest route.
    position: Option<Position>,
    text: Worded<Account>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::page) struct Account {
    headline: String,
    summary: String,
    got: Option<String>,
    mistake: Option<String>,
    clues: Vec<String>,
    warnings: Vec<String>,
}

pub(super) fn describe(findings: &Findings, skipped: usize) -> Found<'_> {
    let position = findings.failure.as_ref().map(|failure| &failure.case).map(|case| {
        let moves = case.outcome.moves().unwrap_or_default().iter();
        Position {
            puzzle: code::encode(&case.puzzle),
            moves: moves.map(|&step| case.puzzle.spell(step).to_string()).collect(),
        }
    });
    Found {
        tested: findings.reply(),
        position,
        text: in_each(|voice| account(voice.language.into(), findings, skipped)),
    }
}

fn account(voice: Voice, findings: &Findings, skipped: usize) -> Account {
    let (problem, total, failure) =
        (findings.problem.title(), findings.total(), findings.failure.as_ref());
    let word = |message: Message| message.word(voice);
    let too_deep = (skipped > 0).then(|| message!(tester_too_deep, skipped));
    Account {
        headline: word(text::verdict(findings)),
        summary: word(match failure {
            Some(_) => message!(tester_found, problem, total),
            None => message!(tester_passed, problem, total),
        }),
        got: failure.map(|failure| word(text::got(&failure.reply))),
        mistake: failure.and_then(|failure| failure.culprit).map(|it| word(it.sentence())),
        clues: failure
            .iter()
            .flat_map(|failure| &failure.clues)
            .map(|clue| word(clue.sentence()))
            .collect(),
        warnings: findings
            .warnings
            .iter()
            .map(Warning::sentence)
            .chain(too_deep)
            .map(word)
            .collect(),
    }
}
