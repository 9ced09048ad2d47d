//! Goes on from a failing board to the faulty line. All that it reports, it has seen.
//!
//! | Evidence | Found by |
//! |---|---|
//! | A `repair` | Trying `edits` on a `screen` of small boards, and the survivors on all |
//! | A [`departure`] | Holding the [`positions`] in a `trace` against the rules |
//! | A [`place`] | An exception's words, or a trace of the loops and prints |
//!
//! The source is parsed into a `syntax` tree, and each `change` of it is run in a `rig`. That hands
//! the front end its [`variants`], which for a compiler stand behind a `switch` in one text.
#![expect(clippy::wildcard_enum_match_arm, reason = "each rule is about a few kinds of node")]

mod change;
pub mod departure;
mod edits;
mod names;
pub mod patch;
pub mod place;
pub mod positions;
mod repair;
mod rig;
mod screen;
mod switch;
mod syntax;
mod trace;
pub mod variants;

use std::time::Duration;

use self::departure::{Departure, Walk};
use self::patch::Repair;
use self::place::Place;
use self::positions::{Layout, Visit};
use self::repair::Search;
use self::syntax::{Node, Tree};
use self::trace::{Deed, Trace, trace};
use self::variants::Probe;
use super::boards::Boards;
use super::case::Case;
use super::findings::{Failure, Findings};
use super::prober::Observation;
use super::response::Response;
use super::runner::{RunMode, Runner};
use super::source::Source;
use super::trial::Step;
use super::warning::Warning;

/// The time for the search of a repair, in a language that is interpreted and in one that is compiled.
const USUAL_TIME: [Duration; 2] = [Duration::from_secs(20), Duration::from_secs(45)];
/// So many further boards show where positions stand in a trace.
const LESSONS: usize = 7;
const TRACED_STEPS: u32 = 200_000;

#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub repair: Option<Repair>,
    pub departure: Option<Departure>,
    pub place: Option<Place>,
    /// The positions that it came to on the failing board, in order.
    pub visits: Vec<Visit>,
    /// What it printed there, beside its answer.
    pub prints: String,
    /// The solution, from which lines are quoted.
    pub source: String,
}

/// Adds the evidence to the failure in `findings`, if there is one. `deadline` is by the program's clock.
pub async fn locate<R: Runner>(
    program: &mut R,
    boards: &Boards,
    findings: &mut Findings,
    deadline: Option<Duration>,
    repairs: bool,
    show: impl Fn(Step),
) -> Result<(), R::Error> {
    let (Some(source), Some(failure)) = (program.source().cloned(), &mut findings.failure) else {
        return Ok(());
    };
    let flagged = findings
        .warnings
        .iter()
        .find_map(|it| if let Warning::Sanitizer(complaint) = it { complaint.line } else { None });
    failure.evidence.source = source.text.clone();
    failure.evidence.place = crash_line(&failure.reply, &source)
        .map(|line| Place::Exception(line, None))
        .or(flagged.map(Place::Overrun));
    if failure.line().is_some() && failure.evidence.place.is_none() || findings.notes.is_empty() {
        return Ok(());
    }
    let usual = USUAL_TIME[usize::from(!source.outline.dialect.description().runs_from_top)];
    let (deadline, failed, notes) =
        (deadline.unwrap_or(program.now() + usual), failure.case.clone(), &findings.notes[..]);
    let mut search = Search {
        program,
        boards,
        notes,
        failed: &failed,
        deadline,
        show: &show,
        proof: Vec::new(),
        verified: 0,
    };
    let is_cut = match gather(&mut search, &source, failure, repairs).await {
        Err(error) if R::is_interruption(&error) => true,
        result => result.map(|()| search.is_late() && failure.evidence.repair.is_none())?,
    };
    if is_cut && !findings.warnings.contains(&Warning::Unexamined) {
        findings.warnings.push(Warning::NoTimeForLine);
    }
    Ok(())
}

fn crash_line(reply: &Response, source: &Source) -> Option<usize> {
    let Response::Crashed(_, words) = reply else { return None };
    Place::line_in(words, &source.outline.name)
        .filter(|&line| (1..=source.text.lines().count()).contains(&line))
}

async fn gather<R: Runner, S: Fn(Step)>(
    search: &mut Search<'_, R, S>,
    source: &Source,
    failure: &mut Failure,
    repairs: bool,
) -> Result<(), R::Error> {
    let Failure { case, reply, evidence, .. } = failure;
    let crashes = search.notes.iter().filter(|it| matches!(it.reply, Response::Crashed(..)));
    if let Some(Observation { case, .. }) = crashes
        .min_by_key(|it| it.case.area())
        .filter(|_| evidence.place.is_none() && !search.is_late())
        && let reply @ Response::Crashed(_, words) =
            &search.program.ask(case, RunMode::Afresh).await?
    {
        let error = words
            .iter()
            .find(|it| it.contains("Error") || it.contains("Exception"))
            .or(words.last());
        evidence.place = crash_line(reply, source).map(|line| {
            Place::Exception(line, error.map(|it| it.trim().chars().take(120).collect()))
        });
    }
    let Some(tree) =
        Tree::parse(&source.text, source.outline.dialect).filter(|_| !search.is_late())
    else {
        return Ok(());
    };
    (search.show)(Step::Tracing);
    let is_endless = reply.is_exhausted() || matches!(reply, Response::Flooded(_));
    let lessons = (0..400).filter_map(|number| search.boards.small(number)).filter(|it| {
        it.area() >= 25
            && it.interest() > Some(2)
            && it.puzzle.play().pieces().len() == case.puzzle.play().pieces().len()
    });
    let cases =
        [case.clone()].into_iter().chain(lessons.take(if is_endless { 0 } else { LESSONS }));
    let probes = Vec::from_iter(
        cases.map(|it| Probe::new(&it, if is_endless { TRACED_STEPS / 10 } else { TRACED_STEPS })),
    );
    let traces = trace(search.program, &tree, &probes, is_endless).await?;
    let mut prints = Vec::new();
    if let Some(first) = traces.first() {
        if is_endless {
            let endless = first.endless_loop().filter(|_| case.is_tiny());
            evidence.place = endless.map(|it| Place::Loop(it.line())).or(evidence.place.take());
        } else if first.trip.answer.as_deref().map(str::trim) == reply.output() {
            let traces = Vec::from_iter(probes.iter().map(|it| &it.case).zip(&traces));
            evidence.prints = first.trip.prints.clone();
            (evidence.visits, evidence.departure) = follow(case, reply, &traces);
            prints = surplus_prints(&traces);
        }
    }
    if repairs {
        let mut debug = None;
        let repair = search.run(&tree, prints, &mut debug).await;
        evidence.place = debug.map(Place::Print).or(evidence.place.take());
        evidence.repair = repair?;
    }
    Ok(())
}

/// The visits on the failing board, whose trace is the first, and their departure.
fn follow(
    case: &Case,
    reply: &Response,
    traces: &[(&Case, &Trace<'_>)],
) -> (Vec<Visit>, Option<Departure>) {
    // Where blocks break, a cell does not tell the position.
    let Some(layout) = Layout::learn(traces).filter(|_| !case.has_brittle_walls()) else {
        return Default::default();
    };
    let right = traces
        .iter()
        .filter(|(case, trace)| trace.trip.answer.as_ref().is_some_and(|it| case.accepts(it)));
    let strays = Vec::from_iter(
        right.map(|(case, trace)| Walk::new(case, &layout.visits(case, trace), true).strays()),
    );
    let may_stray = strays.len() < 4 || strays.contains(&false);
    let visits = layout.visits(case, traces[0].1);
    let departure = reply.output().and_then(|output| {
        Walk::new(case, &visits, layout.is_queue()).departure(
            output,
            traces[0].1.is_whole,
            may_stray,
        )
    });
    (visits, departure)
}

/// Where a program prints more than its answer: all prints before the last, and each of them alone.
fn surplus_prints<'a>(traces: &[(&Case, &Trace<'a>)]) -> Vec<Vec<Node<'a>>> {
    let (mut all, mut last) = (Vec::new(), Vec::new());
    for (case, trace) in traces {
        let prints = Vec::from_iter(
            trace.events.iter().filter(|it| it.site.deed == Deed::Prints).map(|it| it.site.node),
        );
        last.extend(prints.iter().rev().take(case.expected.lines().count()).copied());
        if trace.trip.answer.as_ref().is_some_and(|it| {
            it.split_whitespace().count() > case.expected.split_whitespace().count()
        }) {
            all.extend(prints);
        }
    }
    all.sort_by_key(|it| it.range().start);
    all.dedup();
    let early = Vec::from_iter(all.iter().copied().filter(|it| !last.contains(it)));
    [early]
        .into_iter()
        .chain(all.iter().take(8).map(|&it| vec![it]))
        .filter(|it| !it.is_empty())
        .collect()
}
