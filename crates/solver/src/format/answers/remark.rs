//! What the text between puzzles says about their answers.

use crate::format::words::{integer, is_punctuation, is_wordy};

const RIGHT: &str = "answer ans expected correct optimum optimal 정답 답 기댓값 기대값";
const PLAIN: &str = "output outputs result return returns 출력 결과 출력값";
/// These turn any label into [`Label::Wrong`], or into [`Label::Right`].
const DISOWNING: &str =
    "wrong incorrect my mine your actual got program current 오답 틀린 내 제 나의 실행 실제";
const VOUCHING: &str = "right 올바른";
/// Words that may stand in a label without changing what it is about, unlike `time` or `count`.
const FILLERS: &str =
    "the is sample example test case for of value length moves should be copy 예제 예 복사 예상";
const COUNTS: &str = "moves length steps solution shortest best par 이동 횟수 최단";
const SPREADSHEET_ERRORS: &str = "#NAME? #VALUE! #REF! #NUM! #N/A #ERROR!";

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

/// What a line without a puzzle says.
pub(super) enum Remark {
    Blank,
    /// Punctuation, such as a code fence.
    Mute,
    Prose,
    Number(i64),
    /// `Output: 5`, and whether it is written like an assignment.
    Answer(Label, i64, bool),
    /// `moves: 5`, which may be an answer or a limit.
    Count(i64),
    /// `Sample output 1`: the answer may be on the next line.
    Heading(Label, Option<i64>),
    /// `Sample input 1`.
    Input(Option<i64>),
    /// A table's line: the label of each field, and whether one is a number.
    Columns(Vec<Label>, bool),
    /// What may have been a game ID: a line that is mostly hexadecimal, or a spreadsheet's error.
    LostId,
}

/// The answer among `claims`: what those with the most trusted label agree on.
pub(in crate::format) fn choose(claims: &[(Label, i64)]) -> Option<i64> {
    let &(best, answer) = claims.iter().max().filter(|claim| claim.0 != Label::Wrong)?;
    claims.iter().all(|claim| claim.0 != best || claim.1 == answer).then_some(answer)
}

fn split(text: &str) -> Vec<&str> {
    let is_gap = |it| is_punctuation(it) || "#*:>=_".contains(it);
    text.split(is_gap).filter(|word| !matches!(*word, "" | "-" | "--")).take(8).collect()
}

fn is_any(word: &str, known: &str) -> bool {
    known.split(' ').any(|it| word.eq_ignore_ascii_case(it))
}

/// What `text` is a label for, if it is one.
pub(in crate::format) fn label(text: &str) -> Option<Label> {
    let words = split(text);
    let has = |known: &str| words.iter().any(|word| is_any(word, known));
    let is_known = |word: &&str| {
        !is_wordy(word) || [RIGHT, PLAIN, VOUCHING, FILLERS].iter().any(|it| is_any(word, it))
    };
    if words.len() > 6 || !(has(RIGHT) || has(PLAIN) || has("오답")) {
        None
    } else if has(DISOWNING) || !words.iter().all(is_known) {
        Some(Label::Wrong)
    } else {
        Some(if has(RIGHT) || has(VOUCHING) { Label::Right } else { Label::Plain })
    }
}

/// The length that `text` is: `5`, `5.0`, `5 moves` or `NO SOLUTION`.
fn number(text: &str) -> Option<i64> {
    let text = text.trim_matches(|it| is_punctuation(it) && !"[{(".contains(it) || it == '*');
    let digits =
        [" moves", " move", "번", "회", "입니다"].iter().find_map(|end| text.strip_suffix(end));
    integer(digits.unwrap_or(text)).or(text.eq_ignore_ascii_case("no solution").then_some(-1))
}

/// `Output: 5` or `=> 5`, and whether it is written like an assignment.
pub(super) fn answer(text: &str) -> Option<(Label, i64, bool)> {
    let verb = || ["is ", "은 ", "는 "].iter().find_map(|it| text.rsplit_once(it));
    let (name, value) =
        text.rfind([':', '>', '=']).map(|at| text.split_at(at + 1)).or_else(verb)?;
    let value = number(value.strip_suffix('.').unwrap_or(value))?;
    let is_arrow = split(name).is_empty() && ["=>", "->", "="].iter().any(|it| name.ends_with(it));
    // `expected: 1, output: 3`, unlike `test 1 output: 3`.
    let is_second =
        split(name).iter().skip_while(|word| label(word).is_none()).any(|it| integer(it).is_some())
            && name.matches([':', '=', ',']).count() > 1;
    let label = if is_arrow { Label::Plain } else { label(name)? };
    Some((if is_second { Label::Wrong } else { label }, value, !is_arrow && name.ends_with('=')))
}

/// The fields of a table's line, without any empty ones outside its bars.
fn fields(text: &str) -> Vec<&str> {
    match ['|', '\t', ';', ','].into_iter().find(|&it| text.contains(it)) {
        Some('|') => text.trim_end().trim_end_matches('|').split('|').take(64).collect(),
        Some(delimiter) => text.split(delimiter).take(64).collect(),
        None => text.split("  ").filter(|it| !it.is_empty()).take(64).collect(),
    }
}

/// The number in each field of a table that follows a puzzle on its line, if any has one.
pub(super) fn numbers(tail: &str) -> Option<Vec<Option<i64>>> {
    // A number in a comment may count the cases.
    let tail = tail.split('#').next()?.split("//").next()?;
    let mut fields = fields(tail.strip_prefix(':').unwrap_or(tail));
    if fields.first().is_some_and(|first| !first.contains(char::is_alphanumeric)) {
        fields.remove(0);
    }
    Some(Vec::from_iter(fields.into_iter().map(number))).filter(|it| it.iter().any(Option::is_some))
}

pub(super) fn line(text: &str) -> Remark {
    let count = |test: fn(&u8) -> bool| text.bytes().filter(test).count();
    let (words, letters) = (split(text), count(u8::is_ascii_alphanumeric));
    if letters == 0 && text.is_ascii() {
        return if text.trim().is_empty() { Remark::Blank } else { Remark::Mute };
    }
    let first_number = words.iter().find_map(|word| integer(word));
    let fields = fields(text.strip_prefix('|').unwrap_or(text));
    let is_table = fields.len() > 1
        && (text.contains(['|', '\t'])
            || !text.contains(' ')
            || fields.iter().any(|it| label(it).is_some()));
    let is_hexadecimal = letters >= 6
        && 5 * count(u8::is_ascii_hexdigit) >= 4 * letters
        && count(u8::is_ascii_digit) >= 3
        && (text.contains('+') || letters >= 12 && !text.contains(':'));
    if let Some(number) =
        number(text).filter(|_| !(text.ends_with(')') || is_table && fields[0].trim().is_empty()))
    {
        Remark::Number(number)
    } else if let Some((label, value, is_assignment)) = answer(text) {
        Remark::Answer(label, value, is_assignment)
    } else if let Some((name, value)) = text.split_once(':')
        && split(name).iter().any(|word| is_any(word, COUNTS))
        && let Some(count) = number(value)
    {
        Remark::Count(count)
    } else if is_hexadecimal && !text.trim_start().starts_with("# ")
        || fields.first().is_some_and(|first| is_any(first.trim(), SPREADSHEET_ERRORS))
    {
        Remark::LostId
    } else if is_table
        && !(fields.len() == 2 && label(fields[0]).is_some() && first_number.is_some())
    {
        let label = |field: &&str| match label(field) {
            None if is_any(field.trim(), "length moves") => Label::Plain,
            label => label.unwrap_or(Label::Wrong),
        };
        Remark::Columns(
            fields.iter().map(label).collect(),
            fields[1..].iter().any(|field| number(field).is_some()),
        )
    } else if let Some(label) = label(text.trim_start().strip_prefix("board").unwrap_or(text)) {
        Remark::Heading(label, first_number)
    } else if words.len() <= 4 && words.iter().any(|word| is_any(word, "input 입력 입력값")) {
        Remark::Input(first_number)
    } else {
        Remark::Prose
    }
}
