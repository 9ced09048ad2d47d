//! Has a solution report what it queues, visits and prints, or which loops it runs.

use super::change::{Change, at_start};
use super::rig::Rig;
use super::syntax::{Node, Role, Tree};
use super::variants::{Probe, Trip};
use crate::stress::dialect::Dialect;
use crate::stress::runner::Runner;

const MOST_LOGGED: usize = 48 << 10;

/// What a site of the program does. The first three tell positions, the most surely first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Deed {
    Queues,
    Recurses,
    Marks,
    Prints,
    EntersLoop,
    Repeats,
}

#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub(super) node: Node<'a>,
    pub(super) deed: Deed,
    /// The queue, table or function.
    pub(super) subject: &'a str,
}

/// One passing of a site, with the numbers in the values there.
pub(super) struct Event<'a> {
    pub(super) site: Site<'a>,
    pub(super) numbers: Vec<i64>,
}

pub(super) struct Trace<'a> {
    pub(super) trip: Trip,
    pub(super) events: Vec<Event<'a>>,
    /// No event is missing.
    pub(super) is_whole: bool,
}

/// The values that `node` is put together from.
fn leaves(node: Node<'_>) -> Vec<Node<'_>> {
    let is_constructor = |name: &str| {
        name.starts_with(char::is_uppercase)
            || name.starts_with("make_")
            || ["pair", "tuple", "asList", "of"].iter().any(|it| name.starts_with(it))
    };
    let parts = match node.bare().call() {
        Some((_, name, arguments)) if is_constructor(name.text()) => arguments,
        _ if node.role() == Role::List || node.kind() == "object" => node.parts(),
        _ => match node.field("arguments").filter(|_| node.role() != Role::Call).or(node
            .field("value")
            .filter(|_| !matches!(node.role(), Role::Index) && node.kind() != "cast_expression"))
        {
            Some(inner) => vec![inner],
            None if node.bare() != node => vec![node.bare()],
            None => {
                return Vec::from_iter(
                    Some(node).filter(|it| it.is_pure() && it.role() != Role::Number),
                );
            }
        },
    };
    parts.into_iter().flat_map(leaves).collect()
}

/// What `node` does with which values, if that may tell of the search.
fn deed(node: Node<'_>) -> Option<(Deed, &str, Vec<Node<'_>>)> {
    if node.is_print() {
        return Some((Deed::Prints, "", Vec::new()));
    } else if let Some((queue, arguments)) = node.push() {
        // A set is a table of visits, and a name that is tested for membership is one.
        let is_set =
            ["in {}", "{}.has(", "{}.contains(", "{}.count(", "{}.find("].iter().any(|it| {
                node.tree.text.contains(&it.replace("{}", queue.text()))
                    && !node.tree.text.contains(&format!("{}.pop", queue.text()))
            });
        return Some((if is_set { Deed::Marks } else { Deed::Queues }, queue.text(), arguments));
    } else if let Some((cell, value)) = node.assignment().filter(|it| it.0.role() == Role::Index) {
        let (table, indices) = cell.indexed();
        return Some(if cell.is_pure() {
            (Deed::Marks, table.text(), indices)
        } else {
            (Deed::Queues, table.text(), vec![value])
        });
    }
    let (_, name, arguments) = node
        .parts()
        .pop()
        .filter(|_| node.role() != Role::If && node.role() != Role::Loop)?
        .each(Role::Call)
        .filter_map(Node::call)
        .find(|call| {
            let header = |function: Node<'_>| {
                function.parent().unwrap_or(function).range().start
                    ..function.field("body").unwrap_or(function).range().start
            };
            node.within(Role::Function).is_some_and(|it| {
                let own = if it.kind() == "arrow_function" {
                    header(it)
                } else {
                    it.range().start..header(it).end
                };
                node.tree.text[own]
                    .split(|it: char| !it.is_alphanumeric() && it != '_')
                    .any(|word| word == call.1.text())
            })
        })?;
    Some((Deed::Recurses, name.text(), arguments))
}

/// What the solution does on each of `boards`: in its loops, or else with its positions and prints.
pub(super) async fn trace<'a, R: Runner>(
    program: &mut R,
    tree: &'a Tree,
    boards: &[Probe],
    of_loops: bool,
) -> Result<Vec<Trace<'a>>, R::Error> {
    let (mut sites, mut changes) = (Vec::new(), Vec::new());
    let mut note = |node, deed, subject, values: Vec<Node<'_>>| {
        sites.push(Site { node, deed, subject });
        let values = String::from_iter(
            values.into_iter().flat_map(leaves).map(|it| format!(", {}", it.code())),
        );
        tree.statement(&format!(
            "{}ricochet_note({}{values})",
            if tree.dialect == Dialect::Java { "RicochetNotes." } else { "" },
            sites.len() - 1
        ))
    };
    for node in tree.root().all().into_iter().filter(|it| it.is_statement()) {
        if of_loops && node.role() == Role::Loop {
            changes.push(Change::Before(node, note(node, Deed::EntersLoop, "", Vec::new())));
            changes.extend(at_start(node, note(node, Deed::Repeats, "", Vec::new())));
        } else if let Some((deed, subject, values)) = deed(node).filter(|_| !of_loops) {
            changes.push(Change::Before(node, note(node, deed, subject, values)));
        }
    }
    let frame = match tree.dialect {
        Dialect::Python => (include_str!("notes/note.py"), ""),
        Dialect::Cpp => (include_str!("notes/note.hpp"), ""),
        Dialect::Java => ("", include_str!("notes/Note.java")),
        _ => ("", include_str!("notes/note.js")),
    };
    let trips = Rig::framed(tree, changes, frame)
        .run(program, &[0], boards, boards.len(), MOST_LOGGED)
        .await?
        .swap_remove(0);
    let read = |trip: Trip| {
        let event = |line: &str| {
            let mut numbers =
                line.strip_suffix('\n')?.split_whitespace().filter_map(|it| it.parse::<i64>().ok());
            Some(Event {
                site: *sites.get(usize::try_from(numbers.next()?).ok()?)?,
                numbers: numbers.take(12).collect(),
            })
        };
        Trace {
            events: trip.log.split_inclusive('\n').filter_map(event).collect(),
            is_whole: trip.log.len() < MOST_LOGGED && trip.answer.is_some(),
            trip,
        }
    };
    Ok(trips.into_iter().map(read).collect())
}

impl<'a> Trace<'a> {
    /// The innermost loop that ran on through the whole second half of a run that did not end.
    pub(super) fn endless_loop(&self) -> Option<Node<'a>> {
        let late = &self.events[self.events.len() / 2..];
        let is_entered =
            |node| late.iter().any(|it| it.site.deed == Deed::EntersLoop && it.site.node == node);
        let mut repeated =
            late.iter().rev().filter(|it| it.site.deed == Deed::Repeats).map(|it| it.site.node);
        repeated
            .find(|&it| !is_entered(it))
            .filter(|_| self.trip.answer.is_none() && late.len() > 1000)
    }
}
