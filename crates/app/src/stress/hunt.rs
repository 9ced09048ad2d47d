//! Tries boards until one fails.

use std::collections::HashSet;
use std::time::Duration;

use super::boards::{Boards, Stage};
use super::case::Case;
use super::examine::Examination;
use super::findings::Findings;
use super::pace::{self, Growth};
use super::response::Response;
use super::runner::Runner;
use super::trial::Trial;
use super::warning::Warning;

pub use super::trial::Step;

/// Unless a time is given, the aimed boards may take so many times the usual time for all boards.
const AIMED_OVERTIME: u32 = 4;

/// How far a hunt goes. What is left out depends on the problem and the program.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    pub boards: Option<usize>,
    /// For trying, shrinking and explaining together.
    pub time: Option<Duration>,
}

pub async fn hunt<R: Runner>(
    program: &mut R,
    boards: &Boards,
    allowance: Allowance,
    show: impl Fn(Step),
) -> Result<Findings, R::Error> {
    let end = allowance.time.map(|time| program.now() + time);
    let findings = Findings::new(boards.problem, boards.seed);
    let mut hunt = BoardHunt {
        program,
        boards,
        findings,
        trial: Trial::default(),
        growth: None,
        seen: HashSet::new(),
        show,
    };
    let miss = hunt.search(allowance.boards, end).await?;
    let BoardHunt { mut findings, mut trial, growth, show, .. } = hunt;
    if let Some((case, reply)) = miss {
        show(Step::Examining);
        let deadline = end.unwrap_or(Duration::MAX);
        let notes = std::mem::take(&mut trial.notes);
        let examination = Examination { boards, notes, growth, deadline, shrinks: true };
        examination.run(program, case, reply, &mut findings).await?;
    } else {
        let (stage, tried, count) = (Stage::Aimed, findings.tried[0].1, boards.aimed_count());
        findings.warnings.extend((tried < count).then_some(Warning::Incomplete {
            stage,
            tried,
            count,
        }));
        show(Step::Sanitizing);
        let picks = [(Stage::Aimed, 0..4), (Stage::Largest, 0..8)];
        let mut cases = Vec::new();
        for (stage, numbers) in picks {
            cases.extend(numbers.filter_map(|number| boards.get(stage, number)));
        }
        // The longest route fills a queue furthest.
        cases.extend(
            trial
                .notes
                .iter()
                .map(|note| &note.case)
                .max_by_key(|case| case.outcome.length())
                .cloned(),
        );
        findings.warnings.extend(program.sanitize(&cases).await?.map(Warning::Sanitizer));
    }
    trial.conclude(program, &mut findings);
    Ok(findings)
}

struct BoardHunt<'a, R, S> {
    program: &'a mut R,
    boards: &'a Boards,
    findings: Findings,
    trial: Trial,
    growth: Option<Growth>,
    seen: HashSet<String>,
    show: S,
}

type FirstFailure = Option<(Case, Response)>;

impl<R: Runner, S: Fn(Step)> BoardHunt<'_, R, S> {
    /// The aimed boards come first. The other stages share the time that is left until `end`.
    async fn search(
        &mut self,
        total: Option<usize>,
        end: Option<Duration>,
    ) -> Result<FirstFailure, R::Error> {
        let plan = self.boards.plan(total.unwrap_or(self.boards.problem.recipe.usual_count));
        let usual = Duration::from_secs(if self.program.is_function() { 20 } else { 45 });
        let (began, (aimed, count, _)) = (self.program.now(), plan[0]);
        if let Some(miss) =
            self.stage(aimed, count, end.unwrap_or(began + AIMED_OVERTIME * usual)).await?
        {
            return Ok(Some(miss));
        }
        if super::rooms::fit(self.boards.problem) {
            self.growth =
                pace::growth(self.program, self.boards.problem, end.unwrap_or(Duration::MAX))
                    .await?;
        }
        if let Some(growth) = &self.growth
            && let Some(case) = self.boards.get(Stage::Routes, 0)
            && let () = (self.show)(Step::Confirming)
            && let Some(reply) = growth.overwhelm(self.program, &case).await?
        {
            self.findings.tried.push((Stage::Routes, 1));
            return Ok(Some((case, reply)));
        }
        let end = end.unwrap_or((began + usual).max(self.program.now() + usual / 2));
        for (index, &(stage, count, share)) in plan.iter().enumerate().skip(1) {
            let (now, shares) =
                (self.program.now(), plan[index..].iter().map(|it| it.2).sum::<u32>());
            if let Some(miss) =
                self.stage(stage, count, now + end.saturating_sub(now) / shares * share).await?
            {
                return Ok(Some(miss));
            }
        }
        Ok(None)
    }

    /// Tries `count` boards, or as many as `deadline` allows, but always some.
    async fn stage(
        &mut self,
        stage: Stage,
        count: usize,
        deadline: Duration,
    ) -> Result<FirstFailure, R::Error> {
        // Answers at the limit and just past it make a pair.
        let least = if stage == Stage::Limit { 2 } else { 1 };
        let (mut tried, mut miss) = (0, None);
        for number in 0..count.saturating_mul(3) {
            if tried == count || miss.is_some() {
                break;
            }
            let Some(case) =
                self.boards.get(stage, number).filter(|it| self.seen.insert(it.input()))
            else {
                continue;
            };
            if tried >= least && self.program.now() > deadline {
                self.findings.is_cut_short = true;
                break;
            }
            tried += 1;
            (self.show)(Step::Trying { stage, number: tried, count });
            miss =
                self.trial.miss(self.program, &case, &self.show).await?.map(|reply| (case, reply));
        }
        self.findings.tried.push((stage, tried));
        Ok(miss)
    }
}
