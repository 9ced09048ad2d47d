//! Why a program runs out of time or memory.

use std::time::Duration;

use ricochet_solver::Problem;

use super::case::Case;
use super::clue::Clue;
use super::culprit::Culprit;
use super::feature::Feature;
use super::findings::Failure;
use super::prober::Prober;
use super::response::Response;
use super::rooms::{BOARD_FORKS, MOST_FORKS, ladder};
use super::runner::{RunMode, Runner, allowed, timed};

/// A time that noise cannot make.
const CLEAR_TIME: Duration = Duration::from_millis(400);
/// The most that the program may spend on the ladder.
const MOST_CLIMBING: Duration = Duration::from_secs(5);
/// So many small boards with a route are tried on a program that hangs, and it may hang so often.
const BRIEF_RUNS: usize = 12;
const MOST_HANGS: usize = 2;

/// The times for a board with so many `forks`, for one with a fork more, and for one with two more.
pub(super) struct Growth {
    forks: usize,
    times: [Duration; 3],
    culprit: Option<Culprit>,
}

/// Gives a one-robot solution boards with more and more forks, to see if each multiplies its time.
pub(super) async fn growth<R: Runner>(
    program: &mut R,
    problem: &'static Problem,
    deadline: Duration,
) -> Result<Option<Growth>, R::Error> {
    let mut times = [None; MOST_FORKS + 1];
    let mut forks = 0;
    while forks <= MOST_FORKS
        && program.now() < deadline
        && times.iter().flatten().sum::<Duration>() < MOST_CLIMBING
        && let Some(third) = climb(program, problem, forks, true).await?
    {
        times[forks] = Some(third);
        let clear = CLEAR_TIME.max(5 * times.into_iter().flatten().min().unwrap_or(third));
        if third >= clear && forks >= 2 {
            for skipped in [forks - 2, forks - 1] {
                if times[skipped].is_none() {
                    times[skipped] = climb(program, problem, skipped, true).await?;
                }
            }
            if let [Some(first), Some(second)] = times[forks - 2..forks]
                && (first < second && second < third && 5 * first <= 2 * third)
            {
                // Routes that are longer than the shortest cost a breadth-first search nothing.
                let culprit = match climb(program, problem, forks, false).await? {
                    Some(uneven) if uneven < third / 3 => Some(Culprit::Duplicates),
                    Some(uneven) if uneven > third * 2 / 3 => Some(Culprit::EveryPath),
                    _ => None,
                };
                return Ok(Some(Growth {
                    forks: forks - 2,
                    times: [first, second, third],
                    culprit,
                }));
            }
        }
        forks += if third > clear / 2 { 1 } else { 2 };
    }
    Ok(None)
}

/// Its time on one board of the ladder, if it answers that.
async fn climb<R: Runner>(
    program: &mut R,
    problem: &'static Problem,
    forks: usize,
    even: bool,
) -> Result<Option<Duration>, R::Error> {
    let case = Case::new(problem, ladder(forks, even), 0).expect("the judge could give it");
    let (reply, time) = timed(program, &case, RunMode::Probe).await?;
    Ok(reply.output().map(|_| time))
}

impl Growth {
    /// The reply to `case`, which has many more forks, if time or memory runs out on it. Where the
    /// growth foretells many times the limit, one run confirms it, and needs no grace.
    pub(super) async fn overwhelm<R: Runner>(
        &self,
        program: &mut R,
        case: &Case,
    ) -> Result<Option<Response>, R::Error> {
        let foretold = self.times[0] * (1 << (BOARD_FORKS - self.forks));
        let mode = if foretold > 4 * allowed(program, case.problem) {
            RunMode::Usual
        } else {
            RunMode::Afresh
        };
        Ok(Some(program.ask(case, mode).await?).filter(Response::is_exhausted))
    }
}

/// Gives a cause and clues to a `failure` in which time or memory ran out.
pub(super) async fn explain<R: Runner>(
    prober: &mut Prober<'_, R>,
    known: Option<Growth>,
    failure: &mut Failure,
) -> Result<(), R::Error> {
    let problem = failure.case.problem;
    let measured = match known {
        None if super::rooms::fit(problem) && failure.case.area() > 100 => {
            growth(prober.program, problem, prober.deadline).await?
        }
        known => known,
    };
    if let Some(growth) = measured {
        failure.culprit = growth.culprit;
        failure.clues.push(Clue::Growth { forks: growth.forks, times: growth.times });
        return Ok(());
    }
    let mut answered = Vec::from_iter(
        prober.notes.iter().filter(|note| note.is_right).map(|note| note.case.clone()),
    );
    let (mut hung, mut finished) = (Vec::new(), 0);
    for has_route in [true, false] {
        let mut asked = 0;
        for number in 0..20 * BRIEF_RUNS {
            if asked == BRIEF_RUNS || hung.len() == MOST_HANGS || prober.is_late() {
                break;
            }
            let is_short = |case: &Case| case.outcome.length().is_none_or(|length| length <= 4);
            if let Some(case) =
                prober.boards.small(number).filter(|it| it.has_route() == has_route && is_short(it))
            {
                asked += 1;
                let reply = prober.program.ask(&case, RunMode::Brief).await?;
                if reply.is_exhausted() {
                    hung.push(case);
                } else if reply.output().is_some() {
                    finished += 1;
                    answered.extend(case.is_answered_by(&reply).then_some(case));
                }
            }
        }
    }
    if !hung.is_empty() {
        let feature = hung.iter().all(|case| !case.has_route()).then_some(Feature::NoRoute);
        let time = RunMode::Brief.patience(allowed(prober.program, problem), &failure.case);
        failure.clues.push(Clue::HangsWith { feature, hung: hung.len(), others: finished, time });
        let is_endless = feature.is_some()
            && hung.len() == MOST_HANGS
            && finished >= BRIEF_RUNS
            && !failure.case.has_route();
        failure.culprit = is_endless.then_some(Culprit::NeverEnds);
    } else if let Some(largest) = answered.iter().max_by_key(|case| case.area()) {
        failure.clues.push(Clue::RightBefore {
            count: answered.len(),
            largest: (largest.grid.len(), largest.grid[0].len()),
        });
    }
    if failure.reply.is_late() && failure.case.is_tiny() {
        failure.culprit.get_or_insert(Culprit::Endless);
    }
    Ok(())
}
