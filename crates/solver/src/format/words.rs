//! What every part of the reader needs to know of punctuation, words and numbers.

pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];
pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
pub(super) const CLOSERS: [char; 3] = [']', '}', ')'];
/// What ends a field of a spreadsheet.
pub(super) const FIELD_ENDS: [char; 3] = [',', ';', '\t'];

/// Whether `letter` only sets things apart, or encloses them.
pub(super) fn is_punctuation(letter: char) -> bool {
    matches!(letter, ' ' | '\t' | '\n' | ',' | ';' | '|' | '/')
        || [QUOTES, OPENERS, CLOSERS].as_flattened().contains(&letter)
}

pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(is_punctuation).filter(|word| !word.is_empty())
}

/// Whether `text` has a letter of any script.
pub(super) fn is_wordy(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// `7`, `-1` or `7.0`.
pub(super) fn integer(word: &str) -> Option<i64> {
    let whole = word
        .split_once('.')
        .filter(|parts| !parts.1.is_empty() && parts.1.bytes().all(|it| it == b'0'));
    let whole = whole.map_or(word, |parts| parts.0);
    let digits = whole.strip_prefix('-').unwrap_or(whole);
    (!digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit()))
        .then(|| whole.parse().unwrap_or(i64::MAX))
}

/// The two numbers that `text` is, as in `3,4`, `[3, 4]`, `3 4` or `3x4`.
pub(super) fn pair(text: &str) -> Option<(u32, u32)> {
    let numbers =
        words(text).flat_map(|word| word.split(['x', 'X', '×'])).filter(|it| !it.is_empty());
    let mut numbers = numbers.map(|word| u32::try_from(integer(word)?).ok());
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}

/// The size that `line` ends with, as in `4 6`, `# 4x6` or `s = "4 6", "`, and the text from it on.
pub(super) fn size(line: &str) -> Option<((u32, u32), &str)> {
    line.bytes().find(u8::is_ascii_digit)?;
    let line = line.split(" //").next()?.trim_end_matches(|it| is_punctuation(it) || it == '+');
    let lead = line.trim_end_matches(|it: char| it.is_ascii_digit() || " \t,;xX".contains(it));
    let label = lead.trim_end_matches(':').to_lowercase();
    let is_alone = lead.ends_with(QUOTES)
        || ["input", "size", "입력"]
            .iter()
            .any(|it| label.ends_with(it) && label.len() < lead.len())
        || lead.chars().all(|it| is_punctuation(it) || "#*>-%=".contains(it));
    let place = line[lead.len()..].trim_start();
    // `0 1` counts the columns.
    Some((pair(place).filter(|&size| is_alone && size != (0, 1))?, place))
}

/// Whether `word` is one slip of the fingers away from `known`.
pub(super) fn is_slip(word: &str, known: &str) -> bool {
    word.len().abs_diff(known.len()) <= 1 && strsim::osa_distance(&word.to_lowercase(), known) <= 1
}
