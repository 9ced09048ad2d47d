//! What the text between puzzles says about their answers.

use super::words::{self, integer, is_bracket, is_quote, is_separator, is_wordy};
use crate::format::error::Mark;

const RIGHT: [&str; 10] = [
    "answer",
    "ans",
    "expected",
    "correct",
    "optimum",
    "optimal",
    "정답",
    "답",
    "기댓값",
    "기대값",
];
const PLAIN: [&str; 8] =
    ["output", "outputs", "result", "return", "returns", "출력", "결과", "출력값"];
/// These turn any label into [`Label::Wrong`], or into [`Label::Right`].
const DISOWNING: [&str; 16] = [
    "wrong",
    "incorrect",
    "my",
    "mine",
    "your",
    "actual",
    "got",
    "program",
    "current",
    "오답",
    "틀린",
    "내",
    "제",
    "나의",
    "실행",
    "실제",
];
const VOUCHING: [&str; 2] = ["right", "올바른"];
/// Words that may stand in a label without changing what it is about, unlike `time` or `count`.
const FILLERS: [&str; 18] = [
    "the", "is", "sample", "example", "test", "case", "for", "of", "value", "length", "moves",
    "should", "be", "copy", "예제", "예", "복사", "예상",
];

const SPREADSHEET_ERRORS: [&str; 6] = ["#NAME?", "#VALUE!", "#REF!", "#NUM!", "#N/A", "#ERROR!"];

/// Whose answer a label introduces, from the least to the most trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::format) enum Label {
    /// `My output`, or anything that is no answer.
    Wrong,
    /// `Output`, which is the answer unless a right one is given too.
    Plain,
    /// `Expected`.
    Right,
}

#[derive(Debug)]
pub(in crate::format) enum Remark {
    Gap,
    /// A line of punctuation, such as a code fence.
    Mute,
    Prose,
    /// A line that is just a number, and its place if an empty field precedes it.
    Number(i64, Option<Box<Mark>>),
    /// `Output: 5`, and whether it is written like an assignment.
    Answer(Label, i64, bool),
    /// `Sample output 1`: the answer may be on the next line.
    Heading(Label, Option<i64>),
    /// `Sample input 1`.
    Input(Option<i64>),
    /// After a puzzle on its line: `# Output: 5`.
    Trailer(Label, i64),
    /// After a puzzle on its line: the number in each further field of a table.
    Fields(Vec<Option<i64>>),
    /// A table's line that holds no puzzle: the label of each field, and whether one is a number.
    Columns(Vec<Label>, bool, Box<Mark>),
    /// What may have been a game ID: a line that is mostly hexadecimal, or a spreadsheet's error.
    LostId(Box<Mark>),
}

impl Remark {
    pub(super) fn is_labelled(&self) -> bool {
        matches!(self, Remark::Answer(..) | Remark::Heading(..) | Remark::Input(_))
    }
}

/// The answer among `claims`: what those with the most trusted label agree on.
pub(in crate::format) fn choose(claims: &[(Label, i64)]) -> Option<i64> {
    let &(best, answer) = claims.iter().max().filter(|claim| claim.0 != Label::Wrong)?;
    claims.iter().all(|claim| claim.0 != best || claim.1 == answer).then_some(answer)
}

fn split(text: &[u8]) -> Vec<&[u8]> {
    let is_gap =
        |&it: &u8| is_separator(it) || is_quote(it) || is_bracket(it) || b"#*:>=_".contains(&it);
    text.split(is_gap).filter(|word| !matches!(*word, b"" | b"-" | b"--")).take(8).collect()
}

fn is_any(word: &[u8], known: &[&str]) -> bool {
    known.iter().any(|it| word.eq_ignore_ascii_case(it.as_bytes()))
}

/// What `text` is a label for, if it is one.
pub(in crate::format) fn label(text: &[u8]) -> Option<Label> {
    let words = split(text);
    let has = |known: &[&str]| words.iter().any(|word| is_any(word, known));
    let is_known = |word: &&[u8]| {
        !is_wordy(word)
            || [&RIGHT[..], &PLAIN, &VOUCHING, &FILLERS].iter().any(|it| is_any(word, it))
    };
    if words.len() > 6 || !(has(&RIGHT) || has(&PLAIN) || has(&["오답"])) {
        None
    } else if has(&DISOWNING) || !words.iter().all(is_known) {
        Some(Label::Wrong)
    } else {
        Some(if has(&RIGHT) || has(&VOUCHING) { Label::Right } else { Label::Plain })
    }
}

/// The length that `text` is: `5`, `5.0`, `5 moves` or `NO SOLUTION`.
pub(in crate::format) fn number(text: &[u8]) -> Option<i64> {
    let text = words::trim(text, |it| is_separator(it) || is_quote(it) || b"*]})".contains(&it));
    let ends = [".0", " moves", " move", "번", "회", "입니다"];
    let digits = ends.iter().find_map(|end| text.strip_suffix(end.as_bytes())).unwrap_or(text);
    integer(digits).or(text.eq_ignore_ascii_case(b"no solution").then_some(-1))
}

/// `Output: 5` or `=> 5`, and whether it is written like an assignment.
fn answer(text: &[u8]) -> Option<(Label, i64, bool)> {
    let verb = || {
        ["is ", "은 ", "는 "]
            .iter()
            .find_map(|it| Some((memchr::memmem::rfind(text, it.as_bytes())?, it.len())))
    };
    let (at, length) =
        text.iter().rposition(|byte| b":>=".contains(byte)).map(|at| (at, 1)).or_else(verb)?;
    let (name, value) = (
        &text[..at + usize::from(length == 1)],
        number(text[at + length..].strip_suffix(b".").unwrap_or(&text[at + length..]))?,
    );
    let is_arrow =
        split(name).is_empty() && [&b"=>"[..], b"->", b"="].iter().any(|it| name.ends_with(it));
    // `expected: 1, output: 3`, unlike `test 1 output: 3`.
    let is_second =
        split(name).iter().skip_while(|word| label(word).is_none()).any(|it| integer(it).is_some())
            && name.iter().filter(|byte| b":=,".contains(byte)).count() > 1;
    let label = if is_arrow { Label::Plain } else { label(name)? };
    Some((if is_second { Label::Wrong } else { label }, value, !is_arrow && text[at] == b'='))
}

/// The fields of a table's line, without any empty ones outside its bars.
fn fields(text: &[u8]) -> Vec<&[u8]> {
    let delimiter = [b'|', b'\t', b';', b','].into_iter().find(|it| text.contains(it));
    let text = if delimiter == Some(b'|') { text.trim_ascii_end() } else { text };
    let text = text.strip_suffix(b"|").unwrap_or(text);
    match delimiter {
        Some(delimiter) => text.split(|&byte| byte == delimiter).take(64).collect(),
        None => str::from_utf8(text)
            .unwrap_or("")
            .split("  ")
            .filter(|it| !it.is_empty())
            .take(64)
            .map(str::as_bytes)
            .collect(),
    }
}

/// Reads what follows a puzzle on its line.
pub(in crate::format) fn beside(text: &[u8]) -> Option<Remark> {
    if !text.iter().any(u8::is_ascii_alphanumeric) {
        return None;
    } else if let Some((label, value, _)) = answer(text) {
        return Some(Remark::Trailer(label, value));
    }
    // A number in a comment may count the cases.
    let text =
        &text[..text.windows(2).position(|it| it[0] == b'#' || it == b"//").unwrap_or(text.len())];
    let mut fields = fields(text.strip_prefix(b":").unwrap_or(text));
    if fields.first().is_some_and(|first| !first.iter().any(u8::is_ascii_alphanumeric)) {
        fields.remove(0);
    }
    let numbers = Vec::from_iter(fields.into_iter().map(number));
    numbers.iter().any(Option::is_some).then_some(Remark::Fields(numbers))
}

/// Reads a line that holds no puzzle, and begins `at` some place.
pub(super) fn line(text: &[u8], at: impl Fn() -> Mark) -> Remark {
    let count = |test: fn(&u8) -> bool| text.iter().filter(|byte| test(byte)).count();
    let (words, letters) = (split(text), count(u8::is_ascii_alphanumeric));
    let first_number = words.iter().find_map(|word| integer(word));
    let fields = fields(text.strip_prefix(b"|").unwrap_or(text));
    let is_table = fields.len() > 1
        && (text.iter().any(|it| b"|\t".contains(it))
            || !text.contains(&b' ')
            || fields.iter().any(|it| label(it).is_some()));
    let is_hexadecimal = letters >= 6
        && 5 * count(u8::is_ascii_hexdigit) >= 4 * letters
        && count(u8::is_ascii_digit) >= 3
        && (text.contains(&b'+') || letters >= 12 && !text.contains(&b':'));
    if letters == 0 && text.is_ascii() {
        Remark::Mute
    } else if let Some(number) = number(text).filter(|_| !text.ends_with(b")")) {
        Remark::Number(
            number,
            (is_table && fields[0].trim_ascii().is_empty()).then(|| Box::new(at())),
        )
    } else if let Some((label, value, is_assignment)) = answer(text) {
        Remark::Answer(label, value, is_assignment)
    } else if (is_hexadecimal && !text.trim_ascii_start().starts_with(b"# "))
        || fields.first().is_some_and(|first| is_any(first.trim_ascii(), &SPREADSHEET_ERRORS))
    {
        Remark::LostId(Box::new(at()))
    } else if is_table
        && !(fields.len() == 2 && label(fields[0]).is_some() && first_number.is_some())
    {
        let label = |field: &&[u8]| match label(field) {
            None if is_any(field.trim_ascii(), &["length", "moves"]) => Label::Plain,
            label => label.unwrap_or(Label::Wrong),
        };
        let has_number = fields[1..].iter().any(|field| number(field).is_some());
        Remark::Columns(fields.iter().map(label).collect(), has_number, Box::new(at()))
    } else if let Some(label) =
        label(text.trim_ascii_start().strip_prefix(b"board").unwrap_or(text))
    {
        Remark::Heading(label, first_number)
    } else if words.len() <= 4
        && words.iter().any(|word| is_any(word, &["input", "입력", "입력값"]))
    {
        Remark::Input(first_number)
    } else {
        Remark::Prose
    }
}
