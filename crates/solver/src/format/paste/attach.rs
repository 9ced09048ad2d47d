//! Gives each puzzle the answer that the text states for it, where there is no doubt whose it is.

use super::candidate::Candidate;
use super::group::Sink;
use super::judge::judge;
use super::remark::{Label, Remark, choose};
use crate::fault::ErrorKind;
use crate::format::entry::Entry;
use crate::format::error::{Mark, ReadError};

/// The most puzzles, and the most cells, that wait for later text to explain them.
const MOST_WAITING: usize = 1000;
const MOST_CELLS: u64 = 1 << 26;

/// How a puzzle was written.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::format) enum Form {
    #[default]
    Other,
    /// In code, where `answer = 0` is a statement.
    Code,
    GameId,
}

#[derive(Default)]
pub(in crate::format) struct Attach {
    /// Those before `settled` can no longer change. The others *wait*.
    found: Vec<Result<Entry, ReadError>>,
    settled: usize,
    waiting_cells: u64,
    trust: Trust,
    /// The first fault of something that may not have been meant as a board.
    doubt: Option<ReadError>,
    last: Last,
    /// Answers that stand between two puzzles, by the place of the first among those that wait.
    /// They count if the last puzzle of the series has an answer after it too.
    between: Vec<(usize, i64)>,
    /// The puzzles since the last answer or heading such as `Input 2`, and that heading's number.
    cases: usize,
    input: Option<Option<i64>>,
    /// The labels of a table's columns.
    columns: Vec<Label>,
    /// An answer came before any puzzle, so labels belong to the puzzle after them.
    has_leading_answer: bool,
    /// A line that is a damaged puzzle if one of this form follows at once.
    orphan: Option<(Box<Mark>, Option<Form>)>,
    /// The puzzles so far in a JSON object, which speaks for itself.
    object: Option<usize>,
}

/// What has been found so far. Doubtful boards wait for something better, until so many show that
/// they are what the input holds.
#[derive(Clone, Copy, Default, PartialEq)]
enum Trust {
    #[default]
    Nothing,
    Firm,
    Doubtful,
}

/// What has been said since the last puzzle.
#[derive(Default)]
struct Last {
    form: Form,
    /// Nothing but labels and numbers has followed it.
    is_open: bool,
    /// Nothing at all has, but for the rest of its line.
    is_fresh: bool,
    has_gap: bool,
    is_in_table: bool,
    claims: Vec<(Label, i64)>,
    /// The claims are on its line, or touch it and are set off from what follows.
    is_sure: bool,
    touches: bool,
    /// A heading such as `Output`, and the numbers under it.
    heading: Option<(Label, Vec<i64>)>,
}

impl Sink for Attach {
    fn candidate(&mut self, candidate: Box<Candidate>) {
        let verdict = judge(*candidate);
        if let Some((line, error)) = verdict.retracts
            && let Some(last) = self.found[self.settled..].last_mut()
            && last.as_ref().is_ok_and(|entry| entry.line == line)
        {
            *last = Err(error);
        }
        let form = if verdict.is_in_code { Form::Code } else { Form::Other };
        match verdict.result {
            Some(result) if verdict.is_firm => self.puzzle(result, form),
            Some(Err(error)) => self.fault(error, false),
            Some(result) if self.trust != Trust::Firm => {
                if self.found.len() == MOST_WAITING {
                    self.trust = Trust::Doubtful;
                }
                self.push(result, form);
            }
            _ => self.remark(Remark::Prose),
        }
    }

    #[inline(always)]
    fn board(&mut self, entry: Entry) {
        self.puzzle(Ok(entry), Form::Other);
        (self.last.is_fresh, self.last.has_gap) = (false, true);
    }

    fn fault(&mut self, error: ReadError, is_firm: bool) {
        if is_firm {
            self.puzzle(Err(error), Form::Other);
        } else {
            self.doubt.get_or_insert(error);
            self.last.is_open = false;
        }
    }

    fn remark(&mut self, remark: Remark) {
        if self.object.is_some() {
            return;
        }
        let (is_first, is_fresh) = (self.found.is_empty(), self.last.is_fresh);
        let orphan = self.orphan.take();
        self.last.is_fresh &= matches!(remark, Remark::Trailer(..) | Remark::Fields(_));
        match remark {
            Remark::Gap => {
                self.last.is_sure |= self.last.touches;
                self.last.has_gap = true;
            }
            Remark::Mute => {}
            Remark::Trailer(label, number) => self.claim_beside(&[(label, number)]),
            Remark::Fields(mut numbers) => {
                // Without a heading, only notes may follow the answer.
                if self.columns.is_empty() && numbers[1..].iter().all(Option::is_none) {
                    numbers.truncate(1);
                }
                let labels = match self.columns[..] {
                    [] if numbers.len() == 1 => &[Label::Right],
                    _ => &self.columns[..],
                };
                let pairs = labels.iter().rev().zip(numbers.iter().rev());
                let claims = Vec::from_iter(pairs.filter_map(|(&label, &it)| Some((label, it?))));
                self.claim_beside(&claims);
                self.last.is_in_table = true;
            }
            Remark::Columns(_, true, mark) | Remark::Number(_, Some(mark))
                if (is_fresh && self.last.is_in_table)
                    || (orphan.is_some() && !self.columns.is_empty()) =>
            {
                self.fault(mark.error(ErrorKind::LineWithoutPuzzle), true);
                self.last.is_in_table = true;
            }
            Remark::Columns(labels, has_number, mark) => {
                let is_row = is_fresh
                    && self.last.is_in_table
                    && labels.iter().all(|&it| it == Label::Wrong);
                self.orphan = Some((mark, is_row.then_some(self.last.form)));
                self.last.is_open = false;
                if !has_number && !is_row {
                    self.columns = labels;
                }
            }
            Remark::LostId(mark)
                if (is_fresh || self.last.is_open) && self.last.form == Form::GameId =>
            {
                self.puzzle(Err(mark.error(ErrorKind::LineWithoutPuzzle)), Form::GameId);
            }
            Remark::LostId(mark) => {
                (self.orphan, self.last.is_open) = (Some((mark, Some(Form::GameId))), false)
            }
            Remark::Input(number) => {
                self.last.is_sure = true;
                self.conclude();
                (self.cases, self.input) = (0, Some(number));
            }
            Remark::Heading(label, None) if is_first => self.columns = vec![label],
            Remark::Answer(.., true) if is_first || self.last.form == Form::Code => {
                self.last.is_open = false
            }
            Remark::Answer(..) if is_first => self.has_leading_answer = true,
            Remark::Number(..) if is_first => self.has_leading_answer |= self.columns.len() == 1,
            _ if !self.last.is_open => {}
            // The output for another input, or `Answer 5`, which may be the answer itself.
            Remark::Heading(label, Some(number))
                if self.input.flatten().map_or(label == Label::Right, |input| input != number) =>
            {
                self.last.is_open = false;
            }
            Remark::Heading(label, _) => {
                self.end_heading();
                self.last.heading = Some((label, Vec::new()));
            }
            Remark::Answer(_, _, _) if self.input.is_some() && self.cases > 1 => {
                self.last.is_open = false
            }
            Remark::Answer(label, number, _) => {
                self.end_heading();
                self.claim(label, number);
            }
            Remark::Number(number, _) => {
                match (&mut self.last.heading, self.last.claims.last(), &self.columns[..]) {
                    (Some((_, numbers)), ..) if numbers.len() <= MOST_WAITING => {
                        numbers.push(number)
                    }
                    // A second answer under one label.
                    (None, Some(&(label, _)), _) if !self.last.has_gap => self.claim(label, number),
                    (None, None, &[.., label]) if is_fresh => self.claim(label, number),
                    _ => self.last.is_open = false,
                }
            }
            Remark::Prose => self.last.is_open = false,
        }
    }
}

impl Attach {
    /// Takes something that was surely meant as a puzzle.
    #[inline(always)]
    pub(in crate::format) fn puzzle(&mut self, result: Result<Entry, ReadError>, form: Form) {
        if self.trust == Trust::Nothing {
            self.conclude();
            (self.trust, self.cases, self.object) = (Trust::Firm, 0, self.object.map(|_| 0));
            self.found.clear();
            self.between.clear();
        }
        self.push(result, form);
    }

    #[inline(always)]
    fn push(&mut self, result: Result<Entry, ReadError>, form: Form) {
        if self.orphan.is_some()
            || self.last.heading.is_some()
            || !self.last.claims.is_empty()
            || !self.between.is_empty()
        {
            self.before_next(&result, form);
        }
        let is_full =
            self.found.len() - self.settled > MOST_WAITING || self.waiting_cells > MOST_CELLS;
        let is_awaited =
            self.trust == Trust::Nothing || !self.between.is_empty() || self.input.is_some();
        if is_full || !is_awaited {
            self.settle();
        } else {
            self.waiting_cells += result.as_ref().map_or(0, |entry| entry.puzzle.size().area());
        }
        self.found.push(result);
        self.cases += 1;
        self.object = self.object.map(|count| count + 1);
        let last = &mut self.last;
        (last.form, last.is_open, last.is_fresh) = (form, true, true);
        (last.has_gap, last.is_in_table, last.is_sure, last.touches) = Default::default();
    }

    #[cold]
    fn before_next(&mut self, next: &Result<Entry, ReadError>, form: Form) {
        self.conclude();
        let line = next.as_ref().map_or_else(ReadError::line, |entry| entry.line);
        if let Some((mark, _)) =
            self.orphan.take().filter(|it| it.1 == Some(form) && it.0.line + 1 == line)
        {
            self.found.push(Err(mark.error(ErrorKind::LineWithoutPuzzle)));
        }
    }

    #[inline(always)]
    fn settle(&mut self) {
        if !self.between.is_empty() {
            self.confirm();
        }
        if self.trust == Trust::Nothing {
            self.trust = Trust::Doubtful;
        }
        (self.settled, self.waiting_cells, self.input) = (self.found.len(), 0, None);
    }

    fn confirm(&mut self) {
        for (at, answer) in std::mem::take(&mut self.between) {
            self.state(self.settled + at, answer);
        }
    }

    fn state(&mut self, at: usize, answer: i64) {
        if let Ok(entry) = &mut self.found[at]
            && !entry.is_retargeted
        {
            entry.stated.get_or_insert(answer);
        }
    }

    fn claim_beside(&mut self, claims: &[(Label, i64)]) {
        if let Some(answer) = choose(claims).filter(|_| self.last.is_fresh && self.last.is_open) {
            self.state(self.found.len() - 1, answer);
            (self.cases, self.last.is_open) = (0, false);
        }
    }

    fn claim(&mut self, label: Label, number: i64) {
        let last = &mut self.last;
        last.touches = !last.has_gap && (last.touches || last.claims.is_empty());
        (last.is_sure, last.has_gap, last.is_open) = (false, false, last.claims.len() < 8);
        last.claims.push((label, number));
    }

    /// Gives the numbers under a heading to the puzzles before it, if there is one for each.
    fn end_heading(&mut self) {
        match self.last.heading.take() {
            Some((label, numbers)) if numbers.len() == 1 && self.cases <= 1 => {
                self.last.claims.push((label, numbers[0]));
            }
            Some((label, numbers))
                if label != Label::Wrong
                    && numbers.len() == self.cases
                    && self.input.is_some()
                    && !self.has_leading_answer =>
            {
                let first = self.found.len() - self.cases;
                (first..).zip(numbers).for_each(|(at, number)| self.state(at, number));
                (self.cases, self.input, self.last.is_open) = (0, None, false);
            }
            Some((_, numbers)) if !numbers.is_empty() => {
                (self.cases, self.input, self.last.is_open) = (0, None, false);
                self.last.claims.clear();
            }
            _ => {}
        }
    }

    /// Ends what can be said about the last puzzle.
    fn conclude(&mut self) {
        self.end_heading();
        let claims = std::mem::take(&mut self.last.claims);
        self.last.is_open = false;
        if claims.is_empty() {
            return self.between.clear();
        }
        if let Some(answer) = choose(&claims).filter(|_| !self.has_leading_answer) {
            self.between.push((self.found.len() - 1 - self.settled, answer));
        }
        if self.last.is_sure || self.input.is_some() {
            self.confirm();
        }
        (self.cases, self.input) = (0, None);
    }

    /// Begins a JSON object.
    pub(in crate::format) fn enter(&mut self) {
        self.conclude();
        self.object = Some(0);
    }

    /// Ends it. If it held one puzzle, its `name`, `answer` and `moves` are that puzzle's.
    /// Returns how many it held.
    pub(in crate::format) fn leave(
        &mut self,
        name: Option<String>,
        answer: Option<i64>,
        moves: Option<String>,
    ) -> usize {
        let count = self.object.take().unwrap_or(0);
        if count == 1
            && let Some(Ok(entry)) = self.found.last_mut()
        {
            entry.name = entry.name.take().or(name);
            entry.stated = entry.stated.or(answer.filter(|_| !entry.is_retargeted));
            entry.store(moves);
        }
        count
    }

    /// Ends the input. One without any puzzle gives a fault.
    pub(in crate::format) fn finish(&mut self) {
        self.last.is_sure = true;
        self.conclude();
        if self.found.is_empty() {
            let nothing = || Mark::new(1, 0, b"", 0).error(ErrorKind::NoPuzzle);
            self.found.push(Err(self.doubt.take().unwrap_or_else(nothing)));
        }
        self.settle();
    }

    /// The puzzles that can no longer change. The last one always waits, until the input ends.
    pub(in crate::format) fn take(&mut self) -> Vec<Result<Entry, ReadError>> {
        if self.settled == 0 {
            return Vec::new();
        }
        let mut waiting = Vec::with_capacity(self.found.len() + self.found.len() / 8);
        waiting.extend(self.found.drain(std::mem::take(&mut self.settled)..));
        std::mem::replace(&mut self.found, waiting)
    }
}
