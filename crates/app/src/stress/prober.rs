//! Asks a failing program about further boards, and keeps every reply.

use std::collections::HashMap;
use std::time::Duration;

use super::boards::Boards;
use super::case::Case;
use super::response::Response;
use super::runner::{RunMode, Runner, timed};

/// A program that has run out of time or memory so often is asked no more.
const MOST_EXHAUSTED: usize = 4;

/// So many failures are enough to tell what they share.
const ENOUGH_FAILURES: usize = 12;

/// The program's own time, so that a busy machine changes nothing. Only a slow one comes near it.
const MOST_SPENT: Duration = Duration::from_secs(60);

/// One board, and what the program did with it.
pub(super) struct Observation {
    pub(super) case: Case,
    pub(super) reply: Response,
    pub(super) is_right: bool,
    /// It was not made from a failing board, nor chosen to fail. Only such boards are counted.
    pub(super) is_sample: bool,
}

impl Observation {
    pub(super) fn sample(case: Case, reply: Response) -> Observation {
        Observation { is_right: case.is_answered_by(&reply), case, reply, is_sample: true }
    }
}

pub(super) struct Prober<'a, R> {
    pub(super) program: &'a mut R,
    pub(super) boards: &'a Boards,
    pub(super) notes: Vec<Observation>,
    pub(super) deadline: Duration,
    /// The place in `notes` of each input.
    places: HashMap<String, usize>,
    exhausted: usize,
    spent: Duration,
}

impl<'a, R: Runner> Prober<'a, R> {
    pub(super) fn new(
        program: &'a mut R,
        boards: &'a Boards,
        notes: Vec<Observation>,
        deadline: Duration,
    ) -> Self {
        let places = notes.iter().map(|note| note.case.input()).zip(0..).collect();
        Prober { program, boards, notes, deadline, places, exhausted: 0, spent: Duration::ZERO }
    }

    pub(super) fn is_late(&self) -> bool {
        self.program.now() >= self.deadline || self.spent >= MOST_SPENT
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_late() || self.exhausted >= MOST_EXHAUSTED
    }

    /// The reply to a board that was made or chosen. `None` if there was no time for one.
    pub(super) async fn vary(&mut self, case: &Case) -> Result<Option<Response>, R::Error> {
        self.ask(case, false).await
    }

    async fn ask(&mut self, case: &Case, is_sample: bool) -> Result<Option<Response>, R::Error> {
        let input = case.input();
        if let Some(&place) = self.places.get(&input) {
            return Ok(Some(self.notes[place].reply.clone()));
        } else if self.is_closed() {
            return Ok(None);
        }
        let (reply, spent) = timed(self.program, case, RunMode::Probe).await?;
        self.spent += spent;
        self.exhausted += usize::from(reply.is_exhausted());
        // A probe is not given the judge's time, so its lateness proves nothing.
        if reply.is_late() {
            return Ok(None);
        }
        self.places.insert(input, self.notes.len());
        self.notes
            .push(Observation { is_sample, ..Observation::sample(case.clone(), reply.clone()) });
        Ok(Some(reply))
    }

    /// Asks about small boards of every sort. Where few of those fail, it goes on up to the size of `failed`.
    pub(super) async fn survey(&mut self, failed: &Case) -> Result<(), R::Error> {
        let count = if self.program.is_quick() { 160 } else { 40 };
        for number in 0..2 * count {
            let failures =
                self.notes.iter().filter(|note| note.is_sample && !note.is_right).count();
            if self.is_closed() || number >= count && failures >= ENOUGH_FAILURES {
                break;
            }
            let case = if number < count {
                self.boards.small(number)
            } else {
                self.boards.around(failed, number - count)
            };
            if let Some(case) = case {
                self.ask(&case, true).await?;
            }
        }
        Ok(())
    }
}
