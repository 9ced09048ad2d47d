//! The few small boards on which every edit is tried first.

use super::rig::Rig;
use super::variants::{Probe, Trip};
use crate::stress::boards::Boards;
use crate::stress::case::Case;
use crate::stress::prober::Observation;
use crate::stress::runner::Runner;

const FAILED: usize = 12;
const OTHERS: usize = 28;
/// The steps that the solution itself gets on a small board, the fewest that an edit gets, and those for each cell.
const MOST_STEPS: u32 = 60_000;
const LEAST_STEPS: u32 = 2000;
const CELL_STEPS: u32 = 60;
/// Enough to try all 4^10 ways to tilt, as many right solutions do in C++.
const DEEP_STEPS: u32 = 30_000_000;
/// A board with more cells is tried last.
const CHEAP: usize = 200;
const MOST_KEPT: usize = 200;

pub(super) struct Screen {
    pub(super) boards: Vec<Probe>,
    /// Whether the solution is right on each.
    passes: Vec<bool>,
    /// The most steps that it took for an answer on a small board.
    usual: u32,
    /// The solution answers, but takes far more steps than a breadth-first search, and so its edits may too.
    pub(super) is_deep: bool,
}

/// How many more boards an edit passes than the solution, where each that it spoils counts thrice.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Score(isize);

impl Score {
    pub(super) fn is_progress(self) -> bool {
        self.0 > 1
    }
}

fn passes(probe: &Probe, trip: &Trip) -> bool {
    trip.answer.as_ref().is_some_and(|it| probe.case.accepts(it))
}

impl Screen {
    /// Tries the unedited variant `plain` of `rig`. If it `is_original`, that must fail as the solution has.
    pub(super) async fn new<R: Runner>(
        program: &mut R,
        rig: &mut Rig<'_>,
        plain: usize,
        failed: &Case,
        notes: &[Observation],
        boards: &Boards,
        is_original: bool,
    ) -> Result<Option<Screen>, R::Error> {
        let mut failures = Vec::from_iter(
            notes.iter().filter(|it| !it.is_right && it.case.input() != failed.input()),
        );
        failures.sort_by_key(|it| (!it.is_sample, it.case.area()));
        let failures = Vec::from_iter(
            [failed]
                .into_iter()
                .chain(
                    failures.iter().map(|it| &it.case).filter(|it| it.area() <= CHEAP).take(FAILED),
                )
                .cloned(),
        );
        let cases =
            failures.iter().cloned().chain((0..OTHERS).filter_map(|number| boards.small(number)));
        let mut probes = Vec::from_iter(
            cases.map(|case| Probe::new(&case, MOST_STEPS + CELL_STEPS * case.area() as u32)),
        );
        let mut trips =
            rig.run(program, &[plain], &probes, probes.len(), MOST_KEPT).await?.swap_remove(0);
        let is_cheap = |probe: &Probe| probe.case.area() <= CHEAP;
        let usual = probes
            .iter()
            .zip(&trips)
            .filter(|it| it.1.steps < it.0.steps && is_cheap(it.0))
            .map(|it| it.1.steps)
            .max()
            .unwrap_or(0);
        let is_cut_short = |(probe, trip): &(&Probe, &Trip)| {
            trip.steps >= probe.steps
                && notes
                    .iter()
                    .any(|it| it.reply.output().is_some() && it.case.input() == probe.input)
        };
        let is_deep = rig.is_native() && probes.iter().zip(&trips).filter(is_cut_short).count() > 2;
        if is_deep {
            probes.iter_mut().for_each(|it| it.steps = DEEP_STEPS);
            trips =
                rig.run(program, &[plain], &probes, probes.len(), MOST_KEPT).await?.swap_remove(0);
        }
        let is_faithful = |probe: &Probe, trip: &Trip| {
            let real = notes.iter().find(|it| is_original && it.case.input() == probe.input);
            real.is_none_or(|it| {
                it.is_right == passes(probe, trip)
                    && (trip.steps < probe.steps || it.reply.output().is_none())
            })
        };
        let (right, wrong): (Vec<_>, Vec<_>) = probes
            .into_iter()
            .zip(&trips)
            .filter(|it| is_faithful(&it.0, it.1))
            .partition(|it| passes(&it.0, it.1));
        if wrong.is_empty() && (is_original || right.is_empty()) {
            return Ok(None);
        }
        // A failure first, then by turns, so that a wrong edit is soon found out.
        let mut all = Vec::from_iter([(wrong, false), (right, true)].into_iter().flat_map(
            |(own, passes)| own.into_iter().enumerate().map(move |(at, it)| (at, passes, it.0)),
        ));
        all.sort_by_key(|it| (!is_cheap(&it.2), it.0, it.1));
        let (passes, boards) = all
            .into_iter()
            .map(|(_, passes, probe)| {
                let steps = LEAST_STEPS + 3 * usual + CELL_STEPS * probe.case.area() as u32;
                (passes, Probe { steps: if is_deep { DEEP_STEPS } else { steps }, ..probe })
            })
            .unzip();
        Ok(Some(Screen { boards, passes, usual, is_deep }))
    }

    /// The steps that no right search needs for `case`.
    pub(super) fn generous(&self, case: &Case) -> u32 {
        let positions = case.problem.recipe.most_positions.unwrap_or(0) as u32;
        200_000 + 100 * self.usual + 400 * positions + 10 * CELL_STEPS * case.area() as u32
    }

    /// How many of `boards` it passed before its first failure.
    pub(super) fn length(boards: &[Probe], trips: &[Trip]) -> usize {
        boards.iter().zip(trips).take_while(|it| passes(it.0, it.1)).count()
    }

    pub(super) async fn lengths<R: Runner>(
        &self,
        program: &mut R,
        rig: &mut Rig<'_>,
        numbers: &[usize],
    ) -> Result<Vec<usize>, R::Error> {
        Ok(rig
            .run(program, numbers, &self.boards, 1, MOST_KEPT)
            .await?
            .iter()
            .map(|trips| Screen::length(&self.boards, trips))
            .collect())
    }

    pub(super) async fn scores<R: Runner>(
        &self,
        program: &mut R,
        rig: &mut Rig<'_>,
        numbers: &[usize],
    ) -> Result<Vec<Score>, R::Error> {
        let lives = self.passes.iter().filter(|it| !**it).count();
        let score = |trips: &Vec<Trip>| {
            let now = (0..self.boards.len())
                .map(|at| trips.get(at).is_some_and(|trip| passes(&self.boards[at], trip)));
            Score(
                now.zip(&self.passes)
                    .map(|(now, &before)| {
                        if now == before {
                            0
                        } else if now {
                            1
                        } else {
                            -3
                        }
                    })
                    .sum(),
            )
        };
        Ok(rig
            .run(program, numbers, &self.boards, lives, MOST_KEPT)
            .await?
            .iter()
            .map(score)
            .collect())
    }
}
