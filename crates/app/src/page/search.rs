//! The requests that search. Each is a job of the command, and answers with its JSON and a little more.

use std::collections::BTreeMap;

use ricochet_messages::fault;
use ricochet_solver::format::Entry;
use ricochet_solver::generate::Sketch;
use ricochet_solver::{Budget, Cell};
use serde::{Deserialize, Serialize};

use super::code::{self, Position};
use super::judges::{self, Stricter};
use super::reply::Answer;
use super::words::{Worded, as_sentence};
use crate::fault::Fault;
use crate::jobs::{analyze, generate, solve};
use crate::options::{Limits, Options};

#[derive(Deserialize)]
pub(super) struct SearchRequest {
    #[serde(flatten)]
    position: Position,
    /// An answer to check.
    stated: Option<i64>,
    #[serde(flatten)]
    options: Options,
}

impl SearchRequest {
    /// The puzzle that is left after the moves, and what is asked about it.
    fn open<T: serde::de::DeserializeOwned + Default>(&mut self) -> Result<(Entry, T), Fault> {
        let puzzle = code::decode(&self.position.puzzle)?;
        let (moves, play) = self.position.replay(&puzzle)?;
        let rest = if moves.is_empty() { Some(puzzle.clone()) } else { play.remainder() };
        let request = self.options.take()?;
        self.options.finish()?;
        let mut entry = Entry::from(rest.ok_or(fault!(play_is_over))?);
        entry.max_moves = self.position.limit.map(|limit| limit.saturating_sub(moves.len() as u32));
        entry.stated = self.stated;
        Ok((entry, request))
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Optimum<'a> {
    #[serde(flatten)]
    solved: solve::Reply<'a>,
    /// Why there is no solution, as a code and as a sentence.
    reason: Option<&'static str>,
    text: Option<Worded>,
    /// From the start, what each judge expects.
    outputs: BTreeMap<&'static str, String>,
    over_limit: Option<Stricter>,
}

pub(super) fn solve(mut ask: SearchRequest, budget: &Budget<'_>) -> Result<Answer, Fault> {
    let (entry, request) = ask.open::<solve::Request>()?;
    let solution = request.run(&entry, budget)?;
    let reason = solution.explain(budget).and_then(Result::ok).map(|it| it.reason);
    let judged =
        (ask.position.moves.is_empty() && request.max_moves.is_none() && solution.cells.is_none())
            .then_some(&solution.outcome);
    Ok(Answer::json(&Optimum {
        solved: solution.reply(|| false),
        reason: reason.map(ricochet_solver::analyze::Reason::name),
        text: reason.map(|reason| as_sentence(&reason.wording())),
        outputs: judged.map(|outcome| judges::outputs(&entry, outcome, budget)).unwrap_or_default(),
        over_limit: judged.and_then(|outcome| judges::stricter(&entry, outcome)),
    }))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Facts<'a> {
    #[serde(flatten)]
    analysed: analyze::Reply<'a>,
    /// The last layer of one robot's search.
    depth: Option<u32>,
}

pub(super) fn analyze(mut ask: SearchRequest, budget: &Budget<'_>) -> Result<Answer, Fault> {
    let (entry, request) = ask.open::<analyze::Request>()?;
    let analysis = request.run(&entry, &Limits::default(), budget)?;
    let depth = analysis.last_rest().map(|rest| rest.moves);
    Ok(Answer::json(&Facts { analysed: analysis.reply(|| false), depth }))
}

#[derive(Serialize)]
struct Generated<'a> {
    #[serde(flatten)]
    level: generate::Reply<'a>,
    puzzle: String,
}

/// A puzzle to start from, and its free cells.
#[derive(Deserialize, Default)]
#[serde(default)]
struct Drawing {
    puzzle: Option<String>,
    free: Vec<Cell>,
}

pub(super) fn generate(mut options: Options, budget: &Budget<'_>) -> Result<Answer, Fault> {
    // One request gives one level.
    if let Some(name) = ["count", "curve"].into_iter().find(|&name| options.0.contains_key(name)) {
        return Err(fault!(unknown_option, name).into());
    }
    let Drawing { puzzle, free } = options.take()?;
    let request: generate::Request = options.take()?;
    options.finish()?;
    request.last_size().map(code::check_size).transpose()?;
    let mut pack = match puzzle {
        Some(code) => request.begin(vec![Sketch::new(code::decode(&code)?, &free)])?,
        None => request.begin(vec![]).and_then(|pack| request.check_possible().map(|()| pack))?,
    };
    let level = pack.advance(budget)?.remove(0);
    Ok(Answer::json(&Generated { level: level.reply(), puzzle: code::encode(&level.entry.puzzle) }))
}
