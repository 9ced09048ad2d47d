//! Changes to a tree, and the text that they give.

use std::cmp::Reverse;
use std::ops::Range;

use super::syntax::{Node, Role, Tree};

#[derive(Clone, PartialEq)]
pub(super) enum Change<'a> {
    Replace(Node<'a>, String),
    /// Each of the others names a statement.
    Delete(Node<'a>),
    Before(Node<'a>, String),
    After(Node<'a>, String),
    /// Text on both sides of a node, which may have changes of its own.
    Wrap(Node<'a>, String, String),
}

impl<'a> Change<'a> {
    pub(super) fn node(&self) -> Node<'a> {
        let (Change::Replace(node, _)
        | Change::Delete(node)
        | Change::Before(node, _)
        | Change::After(node, _)
        | Change::Wrap(node, ..)) = self;
        *node
    }

    /// The same, as text in the place of a range. A deletion that `is_tidy` takes its line with it.
    fn splices(&self, is_tidy: bool) -> Vec<(Range<usize>, String)> {
        let node = self.node();
        let (Range { start, end }, (before, after), is_python) =
            (node.range(), node.margins(), node.tree.is_python());
        let block = node.parent().filter(|it| matches!(it.role(), Role::Block | Role::Case));
        let (is_first, is_last) = (
            before.trim().is_empty(),
            after.trim().is_empty() || after.trim_start().starts_with(['#', '/']),
        );
        let newline = format!("\n{}", node.indent());
        let indented = |code: &String| code.replace('\n', &newline);
        let around =
            |before: String, after: String| vec![(start..start, before), (end..end, after)];
        match self {
            Change::Replace(_, code) => vec![(start..end, indented(code))],
            Change::Wrap(_, before, after) => around(before.clone(), after.clone()),
            Change::Delete(_)
                if is_tidy
                    && is_first
                    && is_last
                    && block.is_some_and(|it| !is_python || it.parts().len() > 1) =>
            {
                // The break before it goes, so that what is put after an enclosing block keeps its place.
                vec![((start - before.len()).saturating_sub(1)..end + after.len(), String::new())]
            }
            Change::Delete(_) if is_python => vec![(start..end, "pass".into())],
            Change::Delete(_) => {
                vec![(start..end, if is_tidy && block.is_some() { "" } else { "{}" }.into())]
            }
            Change::Before(_, code) if block.is_none() => {
                around(format!("{{ {code} "), " }".into())
            }
            Change::After(_, code) if block.is_none() => around(
                "{ ".into(),
                format!("{} {code} }}", if node.text().ends_with([';', '}']) { "" } else { ";" }),
            ),
            Change::Before(_, code) if is_first => vec![(start..start, indented(code) + &newline)],
            Change::Before(_, code) => {
                vec![(start..start, format!("{code}{} ", if is_python { ";" } else { "" }))]
            }
            Change::After(_, code) if is_last && (is_first || !is_python) => {
                vec![(end + after.len()..end + after.len(), newline.clone() + &indented(code))]
            }
            Change::After(_, code) => vec![(
                end..end,
                format!(
                    "{} {code}",
                    if node.text().ends_with([';', '}']) && !is_python { "" } else { ";" }
                ),
            )],
        }
    }
}

/// `range` of the text, after `changes`. Of two that overlap, the outer one counts.
pub(super) fn changed<'a>(
    tree: &Tree,
    range: Range<usize>,
    changes: impl IntoIterator<Item = &'a Change<'a>>,
    is_tidy: bool,
) -> String {
    let mut splices = Vec::new();
    for change in changes {
        let Range { start, end } = change.node().range();
        let is_wrap = matches!(change, Change::Wrap(..));
        for (range, text) in change.splices(is_tidy) {
            // At one place, inner nodes close first, then outer ones open, and then text is replaced.
            // A wrap is inside whatever else is put beside its node.
            let order = match range.is_empty() {
                true if range.start > start => (0, Reverse(start), !is_wrap),
                true => (1, Reverse(end), is_wrap),
                false => (2, Reverse(range.end), false),
            };
            splices.push(((range.start, order), range, text));
        }
    }
    splices.sort_by_key(|splice| splice.0);
    let (mut text, mut at) = (String::new(), range.start);
    for (_, place, new) in splices {
        if place.start >= at && place.end <= range.end {
            text.extend([&tree.text[at..place.start], &new]);
            at = place.end;
        }
    }
    text + &tree.text[at..range.end]
}

/// The whole text after `changes`, as a person would have made them.
pub(super) fn edited(tree: &Tree, changes: &[Change<'_>]) -> String {
    changed(tree, 0..tree.text.len(), changes, true)
}

/// The text of `node`, with each of `parts` replaced.
pub(super) fn with<'a>(
    node: Node<'a>,
    parts: impl IntoIterator<Item = (Node<'a>, String)>,
) -> String {
    let changes = Vec::from_iter(parts.into_iter().map(|(part, text)| Change::Replace(part, text)));
    changed(node.tree, node.range(), &changes, false).replace(&format!("\n{}", node.indent()), "\n")
}

/// Puts `code` at the start of the body of a loop or a function, if it has statements for one.
pub(super) fn at_start<'a>(owner: Node<'a>, code: String) -> Option<Change<'a>> {
    let body =
        owner.field("body").filter(|it| owner.role() == Role::Loop || it.role() == Role::Block)?;
    Some(match body.statements().first() {
        Some(&first) => Change::Before(first, code),
        None => Change::Replace(body, format!("{{ {code} }}")),
    })
}
