//! What text that follows a board says about its answer.

use super::words::{integer, is_bracket, is_quote, is_separator};

const RIGHT: [&str; 7] = ["answer", "ans", "expected", "correct", "정답", "답", "기댓값"];
const PLAIN: [&str; 6] = ["output", "result", "return", "returns", "출력", "결과"];
/// These turn any label into [`Label::Wrong`], or into [`Label::Right`].
const DISOWNING: [&str; 10] =
    ["wrong", "incorrect", "my", "your", "actual", "got", "오답", "틀린", "내", "제"];
const VOUCHING: [&str; 2] = ["right", "올바른"];

/// Whose answer a label introduces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    /// `Expected`.
    Right,
    /// `Output`, which is the answer unless a right one follows.
    Plain,
    /// `My output`.
    Wrong,
}

pub(super) enum Remark {
    /// Just a number.
    Number(i64),
    /// `Output: 5`.
    Answer(Label, i64),
    /// `Sample output 1`: the answer may be on the next line.
    Heading(Label, Option<i64>),
    /// `Sample input 1`.
    Input(i64),
}

pub(super) fn remark(text: &[u8]) -> Option<Remark> {
    let is_gap = |byte: &u8| {
        is_separator(*byte) || is_quote(*byte) || is_bracket(*byte) || b"#*:>=".contains(byte)
    };
    let words: Vec<&[u8]> =
        text.split(is_gap).filter(|word| !matches!(*word, b"" | b"-")).take(6).collect();
    let has = |known: &[&str]| {
        words.iter().any(|word| known.iter().any(|it| word.eq_ignore_ascii_case(it.as_bytes())))
    };
    let number = words.last().and_then(|word| integer(word));
    // `expected 1, output 3`, unlike `test 1 output 3`.
    let is_two_answers = has(&RIGHT)
        && (has(&PLAIN) || has(&DISOWNING))
        && words.iter().filter_map(|word| integer(word)).count() > 1;
    if words.len() == 1 && number.is_some() {
        // `(1)` may be a footnote, or an accountant's -1.
        return number.filter(|_| !text.contains(&b'(')).map(Remark::Number);
    } else if words.len() <= 4 && has(&["input", "입력"]) && !has(&PLAIN) && !has(&RIGHT) {
        return words.iter().find_map(|word| integer(word)).map(Remark::Input);
    } else if words.len() > 5 || is_two_answers || !(has(&RIGHT) || has(&PLAIN) || has(&["오답"]))
    {
        return None;
    }
    let label = if has(&DISOWNING) {
        Label::Wrong
    } else if has(&RIGHT) || has(&VOUCHING) {
        Label::Right
    } else {
        Label::Plain
    };
    let before = &text[..words.last()?.as_ptr().addr() - text.as_ptr().addr()];
    let is_introduced =
        before.iter().rev().take_while(|byte| is_gap(byte)).any(|byte| b":>".contains(byte));
    Some(match number {
        Some(number) if is_introduced => Remark::Answer(label, number),
        _ => Remark::Heading(label, words.iter().find_map(|word| integer(word))),
    })
}
