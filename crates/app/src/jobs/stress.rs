//! A board on which someone's solution fails.

use crate::stress::line::patch::{Hunk, Repair};
use crate::stress::line::positions::Point;
use std::num::NonZeroU32;
use std::time::Duration;

use ricochet_messages::{Language, Message};
use ricochet_solver::Problem;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::options::{Limits, Parsed, Unwrap};
use crate::stop::IsInterrupted;
use crate::stress::boards::Boards;
use crate::stress::findings::{Findings, Verdict};
use crate::stress::hunt::Allowance;
use crate::text;

#[derive(clap::Args, Deserialize, Clone, Default)]
#[serde(default)]
#[group(skip)]
pub struct Request {
    #[arg(long, value_name = "ID")]
    pub problem: Option<Parsed<&'static Problem>>,
    #[arg(long, value_name = "N")]
    seed: Option<Parsed<u64>>,
    #[arg(long, value_name = "N")]
    pub boards: Option<Parsed<NonZeroU32>>,
    #[arg(long, value_name = "SECONDS")]
    pub board_limit: Option<Parsed<Duration>>,
    #[arg(long)]
    pub no_repair: bool,
}

impl Request {
    pub fn boards(&self, problem: &'static Problem, is_interrupted: IsInterrupted) -> Boards {
        Boards::new(problem, self.seed.value().unwrap_or(1), is_interrupted)
    }

    pub fn allowance(&self, limits: &Limits) -> Allowance {
        let boards = self.boards.value().map(|count| count.get() as usize);
        Allowance { boards, time: limits.time_limit.value() }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Tested", optional_fields = nullable))]
pub struct Reply<'a> {
    verdict: &'static str,
    boards_tried: usize,
    problem: &'static str,
    seed: u64,
    #[cfg_attr(test, ts(skip))]
    kinds: Map<String, Value>,
    cut_short: bool,
    incomplete: bool,
    unconfirmed: usize,
    warnings: Vec<String>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    marks: Option<Marks<'a>>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    failure: Option<Counterexample<'a>>,
}

#[derive(Serialize)]
struct Marks<'a> {
    tests_passed: usize,
    failed_tests: Vec<&'a str>,
    tests: Vec<Test<'a>>,
}

#[derive(Serialize)]
struct Test<'a> {
    name: &'a str,
    verdict: &'static str,
    expected: &'a str,
    got: Option<String>,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    board: Vec<String>,
    input: String,
    expected: &'a str,
    got: String,
    likely_mistake: Option<String>,
    clues: Vec<String>,
    line: Option<usize>,
    repair: Option<&'a Hunk>,
    departure: Option<Parting<'a>>,
    prints: &'a str,
}

#[derive(Serialize)]
struct Parting<'a> {
    line: usize,
    text: String,
    believed_route: &'a [Vec<Point>],
}

impl Findings {
    pub fn reply(&self) -> Reply<'_> {
        let english = |message: Message| message.word(Language::English);
        let tests = self.marks.iter().map(|mark| Test {
            name: &mark.name,
            verdict: Verdict::of(mark.miss.as_ref()).name(),
            expected: &mark.expected,
            got: mark.miss.as_ref().map(text::got).map(english),
        });
        let failed = self.marks.iter().filter(|mark| mark.miss.is_some()).map(|mark| &*mark.name);
        Reply {
            verdict: self.verdict().name(),
            boards_tried: self.total(),
            problem: self.problem.id(),
            seed: self.seed,
            kinds: self
                .tried
                .iter()
                .map(|&(stage, count)| (stage.name().into(), count.into()))
                .collect(),
            cut_short: self.is_cut_short,
            incomplete: self.is_incomplete(),
            unconfirmed: self.unconfirmed,
            warnings: self.warnings.iter().map(|warning| english(warning.sentence())).collect(),
            marks: (!self.marks.is_empty()).then(|| Marks {
                tests_passed: self.marks_passed(),
                failed_tests: failed.collect(),
                tests: tests.collect(),
            }),
            failure: self.failure.as_ref().map(|failure| Counterexample {
                board: failure.case.rows(),
                input: failure.case.input(),
                expected: &failure.case.expected,
                got: english(text::got(&failure.reply)),
                likely_mistake: failure
                    .mistake()
                    .or(failure.evidence.repair.as_ref().map(Repair::summary))
                    .map(english),
                clues: failure.observations().into_iter().map(english).collect(),
                line: failure.line(),
                repair: failure.evidence.repair.as_ref().map(|it| &it.whole),
                departure: failure.evidence.departure.as_ref().map(|it| Parting {
                    line: it.line,
                    text: english(it.sentence.clone()),
                    believed_route: &it.believed,
                }),
                prints: &failure.evidence.prints,
            }),
        }
    }
}
