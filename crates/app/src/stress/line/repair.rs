//! Searches the edits of a solution for one that passes every board.

use std::ops::Range;
use std::time::Duration;

use ricochet_messages::Message;

use super::change::{Change, edited};
use super::edits::{self, Edit, Rank};
use super::patch::Repair;
use super::rig::Rig;
use super::screen::{Score, Screen};
use super::switch;
use super::syntax::{Node, Tree};
use super::variants::Probe;
use crate::stress::boards::{Boards, Stage};
use crate::stress::case::Case;
use crate::stress::prober::Observation;
use crate::stress::runner::{RunMode, Runner};
use crate::stress::trial::Step;

/// The edits of one batch, and of one search. A batch that is compiled is limited by Java's longest method.
const BATCH: usize = 300;
const BATCH_BYTES: usize = 48_000;
const MOST_EDITS: [usize; 2] = [4500, 1800];
/// The edits of a deep search that are run between two looks at the clock.
const DEEP_PART: usize = 60;
/// So many edits that no switch can hold, such as those of a type, get a build of their own.
const MOST_APART: usize = 3;
/// So many edits that pass the screen may still fail, and so many that fail it are scored in each batch.
const MOST_VERIFIED: usize = 12;
const MOST_SCORED: usize = 24;
/// The size of the run that an edit must pass, and the small boards of another seed.
const RUN: usize = 500;
const FRESH: usize = 400;

pub(super) struct Search<'a, R, S> {
    pub(super) program: &'a mut R,
    pub(super) boards: &'a Boards,
    pub(super) notes: &'a [Observation],
    pub(super) failed: &'a Case,
    pub(super) deadline: Duration,
    pub(super) show: &'a S,
    /// All that an edit must pass, once one has needed it.
    pub(super) proof: Vec<Case>,
    pub(super) verified: usize,
}

/// A text that has come of one edit or two.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) text: String,
    /// The line of the first edit, and what that shows.
    pub(super) line: usize,
    cause: Option<Message>,
}

impl Draft {
    fn new(tree: &Tree, edit: &Edit<'_>, first: Option<&Draft>) -> Draft {
        let own = Draft {
            text: edited(tree, &edit.changes),
            line: edit.changes[0].node().line(),
            cause: edit.cause.clone(),
        };
        first.map_or(own.clone(), |first| Draft { text: own.text, ..first.clone() })
    }
}

/// What a round of edits has found: a repair, or else the edit that mends most.
enum Found {
    Repair(Draft),
    Progress(Option<(Score, Draft)>),
}

impl<R: Runner, S: Fn(Step)> Search<'_, R, S> {
    pub(super) fn is_late(&self) -> bool {
        self.program.now() >= self.deadline
    }

    /// The repair of `tree`, if there is one. Of the sets of `prints`, the one whose deletion helps is put in `debug`.
    pub(super) async fn run(
        &mut self,
        tree: &Tree,
        prints: Vec<Vec<Node<'_>>>,
        debug: &mut Option<usize>,
    ) -> Result<Option<Repair>, R::Error> {
        let deletion = |prints: Vec<_>| Edit {
            rank: Rank::Classic,
            changes: prints.into_iter().map(Change::Delete).collect(),
            cause: Some(ricochet_messages::message!(cause_debug_print)),
        };
        let mut found = self.round(tree, prints.into_iter().map(deletion).collect(), None).await?;
        let mut first = None;
        if let Found::Repair(draft) | Found::Progress(Some((_, draft))) = &found {
            (*debug, first) = (Some(draft.line), Some(draft.clone()));
        }
        for most in [Rank::Remote, Rank::Plausible] {
            if let Found::Progress(_) = found
                && let Some(base) =
                    Tree::parse(first.as_ref().map_or(&tree.text, |it| &it.text), tree.dialect)
            {
                let edits =
                    edits::all(&base, self.failed.problem).into_iter().filter(|it| it.rank <= most);
                found = self.round(&base, edits.collect(), first.as_ref()).await?;
                match &found {
                    Found::Progress(Some((_, draft))) if first.is_none() => {
                        first = Some(draft.clone())
                    }
                    Found::Progress(_) | Found::Repair(_) => break,
                }
            }
        }
        let Found::Repair(Draft { text, line, cause }) = found else { return Ok(None) };
        Ok(Some(Repair::new(&tree.text, &text, line, cause, self.proof.len())))
    }

    async fn round(
        &mut self,
        tree: &Tree,
        mut edits: Vec<Edit<'_>>,
        first: Option<&Draft>,
    ) -> Result<Found, R::Error> {
        let apart =
            edits.extract_if(.., |it| tree.is_compiled() && switch::cost(&it.changes).is_none());
        let mut apart =
            Vec::from_iter(apart.filter(|it| it.rank == Rank::Classic && it.cause.is_some()));
        edits.truncate(
            MOST_EDITS[usize::from(tree.is_compiled())]
                / if first.is_some() && tree.is_compiled() { 3 } else { 1 },
        );
        let (mut screen, mut best) = (None, None::<(Score, Draft)>);
        for range in batches(tree, &edits) {
            if self.is_late() || self.verified >= MOST_VERIFIED {
                break;
            }
            (self.show)(Step::Repairing { number: range.start, count: edits.len() });
            // Variants of one place get neighbouring numbers, which makes the tests for them short.
            let mut batch = Vec::from_iter(edits[range].iter().enumerate());
            batch.sort_by_key(|it| it.1.changes[0].node().range().start);
            let mut rig =
                Rig::new(tree, batch.iter().map(|it| it.1.changes.clone()).chain([Vec::new()]));
            if screen.is_none() {
                screen = Screen::new(
                    self.program,
                    &mut rig,
                    batch.len(),
                    self.failed,
                    self.notes,
                    self.boards,
                    first.is_none(),
                )
                .await?;
            }
            let Some(screen) = &screen else { break };
            for edit in apart.drain(..).take(MOST_APART) {
                let draft = Draft::new(tree, &edit, first);
                if let Some(own) = Tree::parse(&draft.text, tree.dialect)
                    && let rig = &mut Rig::new(&own, [Vec::new()])
                    && screen.lengths(self.program, rig, &[0]).await? == [screen.boards.len()]
                    && self.verify(rig, 0, screen, &draft.text).await?
                {
                    return Ok(Found::Repair(draft));
                }
            }
            let (mut numbers, mut passed) = (Vec::from_iter(0..batch.len()), vec![0; batch.len()]);
            numbers.sort_by_key(|&at| batch[at].0);
            for part in numbers.chunks(if screen.is_deep { DEEP_PART } else { batch.len() }) {
                if self.is_late() {
                    break;
                }
                for (&at, length) in
                    part.iter().zip(screen.lengths(self.program, &mut rig, part).await?)
                {
                    passed[at] = length;
                    if length == screen.boards.len()
                        && self.verified < MOST_VERIFIED
                        && let draft = Draft::new(tree, batch[at].1, first)
                        && self.verify(&mut rig, at, screen, &draft.text).await?
                    {
                        return Ok(Found::Repair(draft));
                    }
                }
            }
            let mut hopeful = Vec::from_iter(numbers.into_iter().filter(|&at| passed[at] > 0));
            hopeful.sort_by_key(|&at| std::cmp::Reverse(passed[at]));
            hopeful
                .retain(|&at| passed[at] < screen.boards.len() && batch[at].1.rank < Rank::Remote);
            hopeful.extend(
                (0..batch.len()).filter(|&at| passed[at] == 0 && edits.len() <= MOST_SCORED),
            );
            hopeful.truncate(if first.is_none() && !screen.is_deep { MOST_SCORED } else { 0 });
            for (score, at) in
                screen.scores(self.program, &mut rig, &hopeful).await?.into_iter().zip(hopeful)
            {
                if score.is_progress() && best.as_ref().is_none_or(|it| score > it.0) {
                    best = Some((score, Draft::new(tree, batch[at].1, first)));
                }
            }
        }
        Ok(Found::Progress(best))
    }

    /// Whether a variant passes every board of the proof, and its `text` those on which the rig could mislead.
    async fn verify(
        &mut self,
        rig: &mut Rig<'_>,
        number: usize,
        screen: &Screen,
        text: &str,
    ) -> Result<bool, R::Error> {
        (self.show)(Step::Verifying);
        self.verified += 1;
        if self.proof.is_empty() {
            self.proof = self.all_boards();
        }
        // Most edits that fail do so early.
        let (mut done, all) = (0, self.proof.len());
        for end in [all / 2, all] {
            let probes = Vec::from_iter(
                self.proof[done..end].iter().map(|case| Probe::new(case, screen.generous(case))),
            );
            if self.is_late() {
                return Ok(false);
            }
            let trips = rig.run(self.program, &[number], &probes, 1, 200).await?.swap_remove(0);
            let length = Screen::length(&probes, &trips);
            done += length;
            match probes.get(length).zip(trips.get(length)) {
                _ if done == end => {}
                // A depth-first search may take more steps and yet be in time, which only a real run tells.
                Some((probe, trip)) if trip.steps >= probe.steps => break,
                _ => return Ok(false),
            }
        }
        let mut passes = self.program.substitute(Some(text)).await?;
        let hardest = self.proof.iter().max_by_key(|it| it.outcome.length());
        let failing = self.notes.iter().filter(|it| !it.is_right).map(|it| &it.case).take(4);
        for case in [self.failed]
            .into_iter()
            .chain(failing)
            .chain(self.proof.iter().rev().take(2))
            .chain(hardest)
        {
            passes = passes && case.is_answered_by(&self.program.ask(case, RunMode::Usual).await?);
        }
        for case in &self.proof[done..] {
            passes = passes
                && !self.is_late()
                && case.is_answered_by(&self.program.ask(case, RunMode::Usual).await?);
        }
        self.program.substitute(None).await?;
        Ok(passes)
    }

    /// The boards so far, those of a whole run, and small ones of another seed. The smallest come first.
    fn all_boards(&self) -> Vec<Case> {
        let (boards, fresh) = (self.boards, self.boards.reseeded());
        let run = boards.plan(RUN).into_iter().flat_map(|(stage, count, _)| {
            // Random boards grow with their number.
            let (count, stride) = if stage == Stage::Random { (count / 2, 7) } else { (count, 1) };
            (0..if stage == Stage::Long { 1 } else { count })
                .filter_map(move |number| boards.get(stage, number * stride))
        });
        let tried = self.notes.iter().map(|it| it.case.clone()).chain([self.failed.clone()]);
        let mut all = Vec::from_iter(
            tried.chain(run).chain((0..FRESH).filter_map(|number| fresh.small(number))),
        );
        all.sort_by_cached_key(|case| (case.area(), case.input()));
        all.dedup_by_key(|case| case.input());
        all
    }
}

fn batches(tree: &Tree, edits: &[Edit<'_>]) -> Vec<Range<usize>> {
    let (mut ranges, mut room) = (Vec::<Range<usize>>::new(), 0);
    for (at, edit) in edits.iter().enumerate() {
        let (cost, whole) = if tree.is_compiled() {
            (switch::cost(&edit.changes).unwrap_or(0), BATCH_BYTES)
        } else {
            (1, BATCH)
        };
        match ranges.last_mut().filter(|_| cost <= room) {
            Some(last) => (last.end, room) = (at + 1, room - cost),
            None => (ranges.push(at..at + 1), room = whole.saturating_sub(cost)).0,
        }
    }
    ranges
}
