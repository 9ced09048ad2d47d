//! An edit that has passed every board, as lines.

use ricochet_messages::{Message, message};
use serde::Serialize;
use similar::{DiffOp, DiffTag, TextDiff};

use crate::stress::source::pattern;

#[derive(Clone, Debug)]
pub struct Repair {
    /// The whole repaired text.
    pub text: String,
    /// The line to look at.
    pub line: usize,
    pub cause: Option<Message>,
    pub hunks: Vec<Hunk>,
    /// All of them as one, with the lines between them.
    pub whole: Hunk,
    /// How many boards it has passed.
    boards: usize,
}

/// Whole lines from `line` on, and what takes their place.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hunk {
    pub line: usize,
    pub before: String,
    pub after: String,
}

impl Repair {
    pub(super) fn new(
        original: &str,
        text: &str,
        line: usize,
        cause: Option<Message>,
        boards: usize,
    ) -> Repair {
        let (old, new) = (Vec::from_iter(original.lines()), Vec::from_iter(text.lines()));
        let diff = TextDiff::configure().diff_slices(&old, &new);
        let changes = Vec::from_iter(
            diff.ops().iter().map(DiffOp::as_tag_tuple).filter(|it| it.0 != DiffTag::Equal),
        );
        let hunk = |from: std::ops::Range<usize>, to: std::ops::Range<usize>| Hunk {
            line: from.start + 1,
            before: old[from].join("\n"),
            after: new[to].join("\n"),
        };
        let hunks = changes.iter().map(|it| hunk(it.1.clone(), it.2.clone())).collect();
        let (first, last) = (&changes[0], &changes[changes.len() - 1]);
        let (mut from, mut to) = (first.1.start..last.1.end, first.2.start..last.2.end);
        // New lines need an old one to be found by.
        if from.is_empty() && from.start > 0 && (line <= from.start || from.end == old.len()) {
            (from.start, to.start) = (from.start - 1, to.start - 1);
        } else if from.is_empty() {
            (from.end, to.end) = (from.end + 1, to.end + 1);
        }
        Repair { whole: hunk(from, to), hunks, line, cause, boards, text: text.into() }
    }

    /// The one word that it replaces, and the new one, if that is all it does.
    pub fn swap(&self) -> Option<(&str, &str)> {
        let [Hunk { before, after, .. }] = &self.hunks[..] else { return None };
        let words = |text| {
            Vec::from_iter(
                pattern(r#"\w+|[<>=!+\-&|/]+|'[^']*'|"[^"]*"|\S"#)
                    .find_iter(text)
                    .map(|it| it.as_str()),
            )
        };
        let (old, new) = (words(before), words(after));
        let mut changed = old.iter().zip(&new).filter(|it| it.0 != it.1);
        let (&from, &to) =
            changed.next().filter(|_| old.len() == new.len() && changed.next().is_none())?;
        (old.iter().filter(|it| **it == from).count() == 1 && !before.contains('\n'))
            .then_some((from, to))
    }

    /// That it passes, with no lines to follow.
    pub fn summary(&self) -> Message {
        let (line, count) = (self.line, self.boards);
        self.swap().map_or_else(
            || message!(repair_summary, line, count),
            |(from, to)| message!(repair_word_on_line, line, from, to, count),
        )
    }

    /// That it passes. Unless it is a [`Repair::swap`], its hunks are to follow.
    pub fn sentence(&self) -> Message {
        let count = self.boards;
        self.swap().map_or_else(
            || message!(repair_lines, count),
            |(from, to)| message!(repair_word, from, to, count),
        )
    }
}
