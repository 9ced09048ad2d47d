//! Accounts for the text between puzzles.
//!
//! A stated answer goes to its puzzle where there is no doubt whose it is. Any other gets a note.

mod holes;
mod remark;

use super::words::{CLOSERS, OPENERS};
pub(super) use remark::{Label, choose, label};
use ricochet_messages::message;

use self::remark::Remark;
use super::passage::{Form, Found};
use super::source::Block;
use super::tidy::tidied;

/// How the input has stated its answers so far.
#[derive(Clone, Default)]
pub(super) struct Style {
    /// The labels of a table's columns.
    columns: Vec<Label>,
    has_puzzle: bool,
    /// An answer came before any puzzle, so each may belong to the puzzle after it.
    is_leading: bool,
}

/// An answer, and its line.
type Claim = (Label, i64, u64);

#[derive(Default)]
struct Account {
    style: Style,
    found: Vec<Found>,
    /// The first puzzle since a heading such as `Input 2`, and that heading's number.
    input: Option<(usize, Option<i64>)>,
    /// Answers that touch the next puzzle. They count if one that surely follows its puzzle is found.
    doubtful: Vec<(usize, Vec<Claim>)>,
    is_trailing: bool,
    /// What stands above the next puzzle: answers that are its own, and others that go unchecked.
    own: Vec<Claim>,
    unchecked: Vec<Claim>,
}

/// What has been said since a puzzle.
#[derive(Default)]
struct Said {
    /// Only labels and numbers have.
    is_open: bool,
    claims: Vec<Claim>,
    /// A heading such as `Output`, and the numbers under it.
    heading: Option<(Label, Vec<Claim>)>,
    is_in_table: bool,
    /// A blank line stands between the puzzle and its first claim, or after its last.
    is_apart: bool,
    is_set_off: bool,
}

/// `found` with the answers that `block` states, and with a fault for each line that has lost its puzzle.
pub(super) fn account(
    block: Block<'_>,
    found: Vec<Found>,
    style: &mut Style,
    is_whole: bool,
) -> Vec<Found> {
    let mut account =
        Account { style: std::mem::take(style), is_trailing: !is_whole, ..Account::default() };
    let mut from = 0;
    for next in found.into_iter().map(Some).chain([None]) {
        let end = next.as_ref().map_or(block.text.len(), |it| it.resume.0).max(from);
        let gap = block.part(&block.text[from..end]);
        if gap.text.contains(|it: char| it.is_alphanumeric() || it == '[') {
            tidied(gap, |_| false, |gap| account.gap(gap, next.as_ref()));
        }
        let Some(mut next) = next else { break };
        if let Ok(entry) = &mut next.result
            && entry.level.is_some()
        {
            // Among a level's settings.
            let heading = block.text[end..next.span.start.max(end)].lines();
            let claims = heading.filter_map(|line| {
                remark::answer(&line.replace("length", "output")).map(|it| (it.0, it.1, entry.line))
            });
            account.own.extend(claims);
        }
        from = next.span.end.max(from);
        account.found.push(next);
        account.style.has_puzzle = true;
        let (at, own, unchecked) = (
            account.found.len() - 1,
            std::mem::take(&mut account.own),
            std::mem::take(&mut account.unchecked),
        );
        account.state(at, &own);
        account.note(at, &unchecked);
    }
    for (at, claims) in std::mem::take(&mut account.doubtful) {
        if account.is_trailing { account.state(at, &claims) } else { account.note(at, &claims) }
    }
    *style = account.style;
    account.found
}

impl Account {
    fn state(&mut self, at: usize, claims: &[Claim]) {
        match (
            choose(&Vec::from_iter(claims.iter().map(|it| (it.0, it.1)))),
            &mut self.found[at].result,
        ) {
            (Some(answer), Ok(entry)) if entry.stated.is_none_or(|it| it == answer) => {
                entry.state(Some(answer))
            }
            _ => self.note(at, claims),
        }
    }

    fn note(&mut self, at: usize, claims: &[Claim]) {
        if let (Some(&(_, answer, line)), Ok(entry)) =
            (claims.iter().find(|it| it.0 != Label::Wrong), &mut self.found[at].result)
            && entry.notes.len() < 3
        {
            entry.notes.push(message!(note_unchecked, answer, line));
        }
    }

    fn leave_unchecked(&mut self, claims: &[Claim]) {
        match self.found.len().checked_sub(1) {
            Some(last) => self.note(last, claims),
            None => self.unchecked.extend(claims.iter().take(1)),
        }
    }

    /// Reads the text between the last puzzle and the `next`.
    fn gap(&mut self, gap: Block<'_>, next: Option<&Found>) {
        let mut lines = Vec::from_iter(gap.text.split('\n'));
        let is_data = |it: &Found| it.form == Form::Data;
        if lines.len() == 1 && self.found.last().is_some_and(is_data) && next.is_some_and(is_data) {
            // The items of one list.
            lines = gap
                .text
                .split_inclusive(',')
                .chain([&gap.text[gap.text.len()..]])
                .filter(|it| *it != " ")
                .collect();
        }
        let last = self.found.last().map(|it| (self.found.len() - 1, it.form));
        let tail = last.and_then(|_| (lines.len() > 1 || next.is_none()).then(|| lines.remove(0)));
        // The start of the next puzzle's line.
        let lead = next.and_then(|_| lines.pop());
        let mut said = Said { is_open: last.is_some(), ..Said::default() };
        if let Some(((at, form), tail)) = last.zip(tail) {
            self.beside(at, form, tail, gap.source.line(gap.span().start), &mut said);
        }
        let (mut touches, mut faults) = (true, Vec::new());
        for (at, &line) in lines.iter().enumerate() {
            let (before, after) =
                (last.map(|it| (it.1, touches)), next.map(|it| (it.form, at + 1 == lines.len())));
            let is_in_table = touches && said.is_in_table
                || !self.style.columns.is_empty()
                    && at + 1 == lines.len()
                    && next.is_some()
                    && (at > 0 || last.is_some())
                    && line.contains(|it: char| it.is_ascii_digit());
            match holes::fault(line, before, after, is_in_table) {
                Some(kind) => faults.push(Found::new(
                    gap.part(line).span(),
                    Err(gap.error((line.trim_start(), kind))),
                )),
                None => {
                    let is_above = at + 1 == lines.len()
                        && next.is_some_and(|it| {
                            it.result.as_ref().is_ok_and(|it| it.level.is_some())
                        });
                    let is_own = is_above
                        && !touches | last.is_none()
                        && line.trim_start().starts_with("optimum");
                    self.remark(
                        remark::line(line),
                        gap.part(line).first_line(),
                        (touches, is_own),
                        &mut said,
                    );
                    // A comment may as well be about what follows it.
                    said.is_apart |= touches && line.trim_start().starts_with(['#', '/']);
                    touches = false;
                }
            }
        }
        if lead.is_some_and(|it| matches!(remark::line(it), Remark::Input(_))) {
            said.is_set_off = true;
        }
        self.conclude(&mut said, next.is_none());
        // A fault cannot be told without what stands before it.
        let resume = self
            .found
            .last()
            .or(next)
            .map(|it| (if last.is_some() { it.resume.0 } else { 0 }, it.resume.1.clone()));
        self.found.extend(faults.into_iter().map(|it| Found {
            resume: resume.clone().unwrap_or_default(),
            form: last.map_or(Form::Other, |it| it.1),
            ..it
        }));
    }

    /// Reads what follows a puzzle on its line.
    fn beside(&mut self, at: usize, form: Form, tail: &str, line: u64, said: &mut Said) {
        let number = tail.trim_start_matches(|it: char| !it.is_ascii_digit());
        let is_argument = number.matches(CLOSERS).count() > number.matches(OPENERS).count();
        let claims = if let Some((label, answer, _)) =
            remark::answer(tail).filter(|it| !it.2 || form != Form::Code)
        {
            vec![(label, answer, line)]
        } else if let Some(mut numbers) = remark::numbers(tail).filter(|_| !is_argument) {
            // Without a heading, only notes may follow the answer.
            if self.style.columns.is_empty() && numbers[1..].iter().all(Option::is_none) {
                numbers.truncate(1);
            }
            said.is_in_table = true;
            let labels = if self.style.columns.is_empty() && numbers.len() == 1 {
                &[Label::Right]
            } else {
                &self.style.columns[..]
            };
            if labels.is_empty() {
                return self.note(
                    at,
                    &Vec::from_iter(numbers.iter().flatten().map(|&it| (Label::Plain, it, line))),
                );
            }
            labels
                .iter()
                .rev()
                .zip(numbers.iter().rev())
                .filter_map(|(&label, &it)| Some((label, it?, line)))
                .collect()
        } else {
            return;
        };
        said.is_open = claims.iter().all(|it| it.0 == Label::Wrong);
        self.state(at, &claims);
    }

    /// `touches` if it follows the last puzzle at once, and `is_own` if it is a setting of the next.
    fn remark(
        &mut self,
        remark: Remark,
        line: u64,
        (touches, is_own): (bool, bool),
        said: &mut Said,
    ) {
        let (is_first, is_code) =
            (!self.style.has_puzzle, self.found.last().is_some_and(|it| it.form == Form::Code));
        let cases = self.input.map_or(1, |input| self.found.len() - input.0);
        match remark {
            Remark::Blank if said.claims.is_empty() && said.heading.is_none() => {
                said.is_apart = true
            }
            Remark::Blank => said.is_set_off = true,
            Remark::Mute => {}
            Remark::Count(count) => self.leave_unchecked(&[(Label::Plain, count, line)]),
            Remark::Answer(label, answer, _) if is_own => self.own.push((label, answer, line)),
            Remark::Input(number) => {
                self.conclude(said, true);
                self.input = Some((self.found.len(), number));
            }
            Remark::Columns(labels, false) => (self.style.columns, said.is_open) = (labels, false),
            Remark::Heading(label, None) if is_first => self.style.columns = vec![label],
            Remark::Answer(.., true) if is_first || is_code => said.is_open = false,
            Remark::Answer(label, answer, _) if !said.is_open || cases > 1 => {
                self.style.is_leading |= is_first;
                self.leave_unchecked(&[(label, answer, line)]);
            }
            Remark::Answer(label, answer, _) => {
                self.end_heading(said);
                said.claims.push((label, answer, line));
                said.is_set_off = false;
            }
            // The output for another input, or `Answer 5`, which may be the answer itself.
            Remark::Heading(label, Some(number))
                if self
                    .input
                    .and_then(|it| it.1)
                    .map_or(label == Label::Right, |input| input != number) =>
            {
                self.end_heading(said);
                said.is_open = false;
                said.heading = Some((label, Vec::new()));
                self.leave_unchecked(
                    &[(label, number, line)][..usize::from(label == Label::Right)],
                );
            }
            Remark::Heading(label, _) => {
                self.end_heading(said);
                said.heading = Some((label, Vec::new()));
            }
            Remark::Number(number) => {
                match (&mut said.heading, said.claims.last(), &self.style.columns[..]) {
                    (_, _, &[label]) if is_first => {
                        self.style.is_leading = true;
                        self.leave_unchecked(&[(label, number, line)]);
                    }
                    (Some((label, _)), ..) if !said.is_open => {
                        self.leave_unchecked(&[(*label, number, line)])
                    }
                    (Some((label, numbers)), ..) => {
                        numbers.push((*label, number, line));
                        said.is_set_off = false;
                    }
                    _ if !said.is_open => {}
                    // A second answer under one label.
                    (None, Some(&(label, ..)), _) if !said.is_set_off => {
                        said.claims.push((label, number, line))
                    }
                    (None, None, &[.., label]) if touches => {
                        said.claims.push((label, number, line))
                    }
                    // It may as well count the cases, or end them.
                    _ => {
                        said.is_open = false;
                        self.leave_unchecked(
                            &[(Label::Plain, number, line)][..usize::from(said.claims.is_empty())],
                        );
                    }
                }
            }
            Remark::Prose | Remark::Columns(..) | Remark::LostId => {
                self.end_heading(said);
                (said.is_open, said.is_set_off) = (false, true);
            }
        }
    }

    /// Gives the numbers under a heading to the puzzles before it, if there is one for each.
    fn end_heading(&mut self, said: &mut Said) {
        let Some((_, numbers)) = said.heading.take().filter(|it| !it.1.is_empty()) else { return };
        let first = self.input.map_or(self.found.len() - 1, |input| input.0);
        if numbers.len() != self.found.len() - first || self.style.is_leading {
            self.leave_unchecked(&numbers);
        } else if numbers.len() == 1 {
            said.claims.extend(numbers);
        } else {
            (first..).zip(numbers).for_each(|(at, claim)| self.state(at, &[claim]));
            self.input = None;
        }
    }

    /// Ends what can be said about the last puzzle. `is_sure` if no other can be meant.
    fn conclude(&mut self, said: &mut Said, is_sure: bool) {
        self.end_heading(said);
        let claims = std::mem::take(&mut said.claims);
        said.is_open = false;
        if claims.is_empty() {
            return;
        } else if self.style.is_leading {
            self.leave_unchecked(&claims);
        } else if is_sure || said.is_set_off || !said.is_apart || self.input.is_some() {
            self.is_trailing = true;
            self.state(self.found.len() - 1, &claims);
        } else {
            self.doubtful.push((self.found.len() - 1, claims));
        }
        self.input = None;
    }
}
