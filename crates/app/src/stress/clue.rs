//! Facts about a failing program. Each says what was seen on the boards that were tried, and no more.

use std::time::Duration;

use ricochet_messages::{Message, message};

use super::case::Case;
use super::feature::Feature;
use super::response::Response;

/// The most characters of an output that a clue quotes.
const MOST_QUOTED: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    /// It `failed` so many `of` the boards with the feature, and none of the `others`.
    OnlyWith { feature: Feature, failed: usize, of: usize, others: usize },
    /// It failed so many boards `of` all, and each in the same way.
    Always { miss: Symptom, failed: usize, of: usize },
    /// How many of its failures were of each sort.
    Tally { misses: Vec<(Symptom, usize)>, of: usize },
    /// Its times on boards with 2^`forks` shortest routes, and with twice and four times as many.
    Growth { forks: usize, times: [Duration; 3] },
    /// Of some small boards, it did not finish so many with the feature, and answered the `others`.
    HangsWith { feature: Option<Feature>, hung: usize, others: usize, time: Duration },
    /// It answered so many boards, of which the largest has so many rows and columns.
    RightBefore { count: usize, largest: (usize, usize) },
}

/// A way to fail a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symptom {
    Gives(String),
    OffBy(i64),
    TooHigh,
    TooLow,
    FindsNoRoute,
    InventsRoute,
    /// The count is right, and the rest is not.
    RightCount,
    NoNumber,
    Crashes,
}

impl Symptom {
    /// The sort of a wrong `reply`.
    pub(super) fn of(case: &Case, reply: &Response) -> Symptom {
        let Some(output) = reply.output() else { return Symptom::Crashes };
        let Some(number) = case.number_in(output) else { return Symptom::NoNumber };
        let none = case.none();
        match number.cmp(&case.answer()) {
            std::cmp::Ordering::Equal => Symptom::RightCount,
            _ if Some(number) == none => Symptom::FindsNoRoute,
            _ if !case.has_route() && number > 0 => Symptom::InventsRoute,
            std::cmp::Ordering::Greater => Symptom::TooHigh,
            std::cmp::Ordering::Less => Symptom::TooLow,
        }
    }

    /// The descriptions that fit a wrong `reply`, the most telling first.
    pub(super) fn all_of(case: &Case, reply: &Response) -> Vec<Symptom> {
        let sort = Symptom::of(case, reply);
        let output =
            reply.output().filter(|_| sort != Symptom::FindsNoRoute && sort != Symptom::RightCount);
        let is_count = case.has_route() && matches!(sort, Symptom::TooHigh | Symptom::TooLow);
        let difference = output
            .and_then(|it| case.number_in(it))
            .filter(|_| is_count)
            .map(|it| it.saturating_sub(case.answer()));
        let gives = output.map(|output| Symptom::Gives(output.into()));
        gives.into_iter().chain(difference.map(Symptom::OffBy)).chain([sort]).collect()
    }

    /// What it did, in the past tense.
    fn phrase(&self) -> Message {
        match self {
            Symptom::Gives(output) if ["", "None", "undefined"].contains(&&**output) => {
                message!(symptom_nothing)
            }
            Symptom::Gives(output) => {
                let mut shown: String = output
                    .chars()
                    .take(MOST_QUOTED)
                    .map(|it| if it.is_control() { ' ' } else { it })
                    .collect();
                shown += if output.chars().nth(MOST_QUOTED).is_some() { "..." } else { "" };
                message!(symptom_gives, shown)
            }
            Symptom::OffBy(by @ 1..) => {
                message!(symptom_above, by)
            }
            Symptom::OffBy(by) => {
                message!(symptom_below, by = by.unsigned_abs())
            }
            Symptom::TooHigh => message!(symptom_too_high),
            Symptom::TooLow => message!(symptom_too_low),
            Symptom::FindsNoRoute => message!(symptom_finds_no_route),
            Symptom::InventsRoute => message!(symptom_invents_route),
            Symptom::RightCount => message!(symptom_right_count),
            Symptom::NoNumber => message!(symptom_no_number),
            Symptom::Crashes => message!(symptom_crashes),
        }
    }
}

impl Clue {
    pub fn sentence(&self) -> Message {
        match self {
            Clue::OnlyWith { feature: Feature::NotSquare, failed, of, others } => {
                message!(clue_not_square, others, failed, of)
            }
            Clue::OnlyWith { feature, failed, of, others } => {
                let phrase = feature.phrase();
                message!(clue_only_with, failed, of, phrase, others)
            }
            Clue::Always { miss, failed, of } => {
                let phrase = miss.phrase();
                message!(clue_always, failed, of, phrase)
            }
            Clue::Tally { misses, of } => {
                let failed: usize = misses.iter().map(|miss| miss.1).sum();
                let parts = misses.iter().map(|(miss, count)| {
                    let phrase = miss.phrase();
                    message!(clue_part, count, phrase)
                });
                let parts = Vec::from_iter(
                    parts.reduce(|first, second| message!(clue_parts, first, second)),
                );
                message!(clue_tally, failed, of, parts)
            }
            Clue::Growth { forks, times } => {
                let [first, second, third] = times.map(|time| time.as_secs_f64());
                let [few, more, most] = [0, 1, 2].map(|step| 1u64 << (forks + step));
                let is_steep = third >= 6.0 * first;
                let [first, second, third] = [first, second, third].map(|it| format!("{it:.2}"));
                message!(clue_growth, is_steep, first, few, second, more, third, most)
            }
            Clue::HangsWith { feature, hung, others, time } => {
                let seconds = time.as_secs_f64();
                message!(clue_hangs, hung, others, seconds, lacks_route = feature.is_some())
            }
            Clue::RightBefore { count, largest: (rows, columns) } => {
                message!(clue_right_before, count, rows, columns)
            }
        }
    }
}
