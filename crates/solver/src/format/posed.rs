//! What only a judge's problem explains: POJ's sets, AtCoder's rinks, and the answers beside LeetCode's mazes.

use super::answers::{self, Label};
use super::cells::{self, Layout, Row};
use super::entry::{Claim, Entry};
use super::passage::{Form, Found};
use super::settings::Settings;
use super::source::{Block, Source, lines, offset};
use crate::fault::ErrorKind;
use crate::ice::{Edge, Legend};
use crate::judges::{Problem, Question};

fn asking(question: Question) -> &'static Problem {
    Problem::ALL.iter().find(|it| it.question() == question).expect("some judge asks it")
}

fn is_numbers(line: &str) -> bool {
    line.bytes().all(|it| it.is_ascii_digit() || b" \t".contains(&it))
}

fn pair(line: &str) -> Option<(u32, u32)> {
    let mut numbers = line.split_whitespace().map(|it| it.parse().ok());
    numbers.next()?.zip(numbers.next()?).filter(|_| numbers.next().is_none())
}

/// Adds POJ's sets in `block`, and gives the text around them to `rest`. The same numbers could be any
/// game's level, so they are curling only if the caller says so, or `0 0` ends them, or may yet.
pub(super) fn sets(
    block: Block<'_>,
    caller: &Settings,
    ends_input: bool,
    out: &mut Vec<Found>,
    rest: &mut dyn FnMut(Block<'_>, &mut Vec<Found>),
) {
    let (text, is_asked) = (block.text, caller.problem.is_some_and(Problem::takes_series));
    let all = Vec::from_iter(
        lines(if text.contains("0 ") || is_asked { text } else { &text[..0] })
            .filter(|it| !it.trim().is_empty()),
    );
    let own = Settings {
        legend: "floor=0 brittle=1 start=2 exit=3".parse().ok(),
        edge: Some(Edge::Pit),
        ..Settings::default()
    };
    let end = |line: &str| offset(text, line) + line.len();
    let mut done = 0;
    for mut run in all
        .chunk_by(|one, other| is_numbers(one) && is_numbers(other))
        .filter(|it| it.len() > 1 && pair(it[0]).is_some())
    {
        let may_go_on = !ends_input && text[end(run[run.len() - 1])..].trim().is_empty();
        let has = |digit| run.iter().any(|line| line.split_whitespace().any(|it| it == digit));
        if !(is_asked
            || has("2") && has("3") && (may_go_on || run.iter().any(|it| pair(it) == Some((0, 0)))))
        {
            continue;
        }
        let (first, last, mut found, mut is_closed) =
            (run[0], run[run.len() - 1], Vec::<Found>::new(), false);
        while let [header, later @ ..] = run {
            let size = pair(header).filter(|&(_, height)| height as usize <= later.len());
            let (rows, left) = later.split_at(size.map_or(later.len(), |it| it.1 as usize));
            let span =
                block.part(&text[offset(text, header)..end(rows.last().unwrap_or(header))]).span();
            match size {
                Some((0, 0)) => {
                    found.last_mut().into_iter().for_each(|last| last.span.end = span.end)
                }
                Some((width, height @ 1..)) => {
                    let rows = Vec::from_iter(rows.iter().map(|row| Row::new(row, Layout::Spaced)));
                    let entry = cells::read(
                        block,
                        &rows,
                        &Settings { size: Some((height, width)), ..own.clone() },
                        caller,
                    );
                    found.push(Found {
                        form: Form::Headed,
                        ..Found::new(span, entry.map(|it| Entry { max_moves: Some(10), ..it }))
                    });
                }
                // What follows the end may be the answers.
                _ if is_closed => break,
                _ => found.push(Found::new(span, Err(block.error((header, ErrorKind::SetSize))))),
            }
            (run, is_closed) = (left, size == Some((0, 0)));
        }
        // A level that is two cells wide has rows of `0 0` too.
        if is_asked
            || found.first().is_some_and(|it| it.result.is_ok())
                && (is_closed || may_go_on || found.len() > 1)
        {
            rest(block.part(&text[done..offset(text, first)]), out);
            out.append(&mut found);
            done = run.first().map_or(end(last), |it| offset(text, it));
        }
    }
    rest(block.part(&text[done..]), out);
}

/// The grids that need no legend, each with the settings under which it is read and the judge that poses it.
pub(super) fn grids(
    text: &str,
    caller: &Settings,
) -> impl Iterator<Item = (Settings, &'static Problem)> {
    let (cells, touched) = (asking(Question::Cells), asking(Question::Touched));
    let maze = Settings { legend: Some(Legend::of_maze()), ..caller.clone() };
    let rink = Settings {
        legend: "wall=#".parse().ok(),
        start: touched.start,
        may_lack_goal: true,
        ..caller.clone()
    };
    let is_rink =
        text.contains("###") && caller.problem.is_none_or(|it| it == touched) && !caller.is_set();
    text.contains('0')
        .then_some((maze, cells))
        .into_iter()
        .chain(is_rink.then_some((rink, touched)))
}

/// Whether `found` is surely what `problem` poses. If so, an answer beside it is that judge's.
pub(super) fn admit(found: &mut Found, problem: &'static Problem, caller: &Settings) -> bool {
    let Ok(entry) = &mut found.result else { return false };
    let is_sure = match problem.question() == Question::Touched {
        true => {
            caller.problem.is_some()
                || found.form == Form::Headed && problem.check(&entry.puzzle, None).is_ok()
        }
        false => true,
    };
    let problem = if problem.question() == Question::Cells && entry.puzzle.as_ice().is_some() {
        asking(Question::Way)
    } else {
        problem
    };
    entry.claim = Some(Claim { problem, output: None }.into());
    found.is_firm && is_sure
}

/// An answer of LeetCode's that is no number, and the question that it answers.
fn word(text: &str) -> Option<(String, Question)> {
    let word = text.trim_matches(|it: char| it.is_whitespace() || "\"'“”*`".contains(it));
    match &*word.to_lowercase() {
        truth @ ("true" | "false") => Some((truth.into(), Question::Truth)),
        _ if word == "impossible"
            || !word.is_empty() && word.chars().all(|it| "udlr".contains(it)) =>
        {
            Some((format!("\"{word}\""), Question::Way))
        }
        _ => None,
    }
}

/// Gives each maze the word that the lines right after it state as its answer.
pub(super) fn take_words(source: &Source<'_>, found: &mut [Found]) {
    let text = source.block().text;
    for at in 0..found.len() {
        let next = found.get(at + 1).map_or(text.len(), |it| it.span.start);
        let Found { result: Ok(Entry { claim: Some(claim), .. }), span, .. } = &mut found[at]
        else {
            continue;
        };
        let (mut label, mut best) = (Label::Plain, Label::Wrong);
        for line in lines(text.get(span.end..next).unwrap_or_default())
            .filter(|it| it.contains(char::is_alphabetic))
            .take(6)
        {
            let (name, value) = line.rsplit_once([':', '=']).unwrap_or((line, line));
            let (own, stated) = (
                answers::label(name),
                word(value).filter(|_| claim.problem.question() != Question::Touched),
            );
            match (own, stated.filter(|_| own.is_some() || name == value)) {
                (None, None) => break,
                (Some(own), None) => label = own,
                (_, Some((output, question))) => {
                    if own.unwrap_or(label) > best {
                        (best, **claim) = (
                            own.unwrap_or(label),
                            Claim { problem: asking(question), output: Some(output) },
                        );
                    }
                    span.end = offset(text, line) + line.len();
                }
            }
        }
    }
}

/// Makes `entry` what the caller's judge means, and a number beside it the answer to its own judge's question.
pub(super) fn settle(entry: &mut Entry, caller: &Settings) {
    let problem = caller.problem.or(entry
        .claim
        .as_ref()
        .filter(|it| it.output.is_some())
        .map(|it| it.problem));
    if let Some(puzzle) = problem.and_then(|it| it.meant(&entry.puzzle)) {
        (entry.level, entry.puzzle) = (puzzle.as_ice().cloned().map(Box::new), puzzle);
    }
    if let Some(claim) = entry.claim.as_mut().filter(|it| it.problem.question() != Question::Way) {
        claim.output = claim.output.take().or_else(|| entry.stated.take().map(|it| it.to_string()));
    }
}
