//! Puts many edits of a C++ or Java program into one text, each behind a test of its number.
//!
//! The statement, condition or initial value around an edit stands once for each variant of it. Comments
//! tell whose each line is, so that the variants that do not compile can be taken out.

use super::change::{Change, changed};
use super::syntax::{Node, Role, Tree};

const OPEN: &str = "//ricochet[";
const CLOSE: &str = "//ricochet]";

fn is_condition(node: Node<'_>) -> bool {
    node.ancestors()
        .skip(1)
        .take(3)
        .any(|it| matches!(it.role(), Role::If | Role::Loop) && it.condition() == Some(node))
}

fn is_initial_value(node: Node<'_>) -> bool {
    let Some(whole) =
        node.ancestors().find(|it| it.parent().is_none_or(|parent| parent.role() != Role::List))
    else {
        return false;
    };
    let is_constant = || {
        whole.ancestors().nth(2).is_some_and(|it| {
            it.text()
                .split_whitespace()
                .take(3)
                .any(|word| word == "final" || word.starts_with("const"))
        })
    };
    node.role() != Role::List
        && whole.is("value")
        && whole.parent().is_some_and(|it| it.role() == Role::Declarator)
        && (whole != node || !is_constant())
}

/// Whether `node` is in a constructor that must set its fields on every path, and only once.
fn sets_finals(node: Node<'_>) -> bool {
    let constructor = node.ancestors().find(|it| it.kind() == "constructor_declaration");
    constructor.and_then(Node::parent).is_some_and(|class| class.text().contains("final "))
}

/// The part of the program that is repeated for `change`, if there is one.
fn slot<'a>(change: &Change<'a>) -> Option<Node<'a>> {
    let node = change.node();
    match change {
        Change::Replace(..) => node.ancestors().find(|&it| {
            is_condition(it)
                || is_initial_value(it)
                || it.is_statement()
                || it.role() == Role::Function
        }),
        Change::Delete(_) | Change::Before(..) | Change::After(..) | Change::Wrap(..) => Some(node),
    }
    .filter(|it| {
        it.role() != Role::Function
            && !sets_finals(*it)
            && (!it.is_declaration() || !matches!(change, Change::Replace(..) | Change::Delete(_)))
    })
}

/// About how many bytes of code a variant adds, unless it cannot be switched.
pub(super) fn cost(changes: &[Change<'_>]) -> Option<usize> {
    changes
        .iter()
        .map(|change| {
            Some(
                16 + slot(change)?.text().len().min(if matches!(change, Change::Replace(..)) {
                    usize::MAX
                } else {
                    40
                }),
            )
        })
        .sum()
}

/// The program with its `ticks` and all of `variants`, of which the variable `switch` chooses one.
pub(super) fn program<'a>(
    tree: &'a Tree,
    ticks: &[Change<'a>],
    variants: &[(usize, &[Change<'a>])],
    switch: &str,
) -> String {
    let (mut all, mut slots) =
        (ticks.to_vec(), Vec::<(Node<'a>, Vec<(usize, Vec<&Change<'a>>)>)>::new());
    for &(number, changes) in variants {
        let own = Vec::from_iter(
            changes.iter().filter(|it| matches!(it, Change::Replace(..))).filter_map(slot),
        );
        // A slot inside another stands only in the unedited copy of that, so the outer one takes both.
        let outermost = |slot: Node<'a>| {
            own.iter().fold(slot, |slot, &it| if it.holds(slot) { it } else { slot })
        };
        for change in changes {
            let guarded = |code| {
                format!("{OPEN} {number}\nif ({switch} == {number}) {{ {code} }}\n{CLOSE}\n")
            };
            match (change, slot(change).map(outermost)) {
                (Change::Before(node, code), _) => all.push(Change::Before(*node, guarded(code))),
                (Change::After(node, code), _) => all.push(Change::After(*node, guarded(code))),
                (Change::Wrap(..), _) | (_, None) => {}
                (_, Some(slot)) => {
                    let at = slots
                        .iter()
                        .position(|it| it.0 == slot)
                        .unwrap_or_else(|| (slots.push((slot, Vec::new())), slots.len() - 1).1);
                    match slots[at].1.last_mut().filter(|it| it.0 == number) {
                        Some(same) => same.1.push(change),
                        None => slots[at].1.push((number, vec![change])),
                    }
                }
            }
        }
    }
    for (slot, own) in slots {
        let inner = || ticks.iter().filter(|tick| slot.holds(tick.node()) && tick.node() != slot);
        let numbers = Vec::from_iter(own.iter().map(|it| it.0));
        let runs = numbers
            .chunk_by(|one, next| one + 1 == *next)
            .map(|run| format!("{switch} >= {} && {switch} <= {}", run[0], run[run.len() - 1]));
        let (is_chosen, owners) = (
            Vec::from_iter(runs).join(" || "),
            String::from_iter(numbers.iter().map(|it| format!(" {it}"))),
        );
        let truth = if is_condition(slot) { "!!" } else { "" };
        let mut others = String::new();
        for (at, (number, changes)) in own.iter().enumerate() {
            let text = changed(tree, slot.range(), inner().chain(changes.iter().copied()), false);
            // The last needs no test, so every path gives a value, and Java sees that.
            let test = (at + 1 < own.len()).then(|| format!("{switch} == {number}"));
            let choice = match slot.is_statement() {
                true => format!(
                    "else {} {{ {text}\n}}",
                    test.map(|it| format!("if ({it})")).unwrap_or_default()
                ),
                false => {
                    format!(": {} {truth}({text}\n)", test.map(|it| it + " ?").unwrap_or_default())
                }
            };
            others += &format!("{OPEN} {number}\n{choice}\n{CLOSE}\n");
        }
        all.push(match slot.is_statement() {
            true => Change::Wrap(
                slot,
                format!("{{ {OPEN}{owners}\nif (!({is_chosen})) {{ "),
                format!(" }}\n{others}{CLOSE}\n}}"),
            ),
            false => Change::Wrap(
                slot,
                format!("( {OPEN}{owners}\n!({is_chosen}) ? {truth}("),
                format!(")\n{others}{CLOSE}\n)"),
            ),
        });
    }
    changed(tree, 0..tree.text.len(), &all, false)
}

/// The variants to which these `lines` of `program` belong: those of one alone, if any is.
pub(super) fn owners(program: &str, lines: &[usize]) -> Vec<usize> {
    let (mut open, mut found) = (Vec::<Vec<usize>>::new(), Vec::new());
    for (line, number) in program.lines().zip(1..) {
        found.extend(open.last().filter(|_| lines.contains(&number)).cloned());
        if let Some((_, numbers)) = line.split_once(OPEN) {
            open.push(numbers.split_whitespace().filter_map(|it| it.parse().ok()).collect());
        } else if line.contains(CLOSE) {
            open.pop();
        }
    }
    let has_single = found.iter().any(|it| it.len() == 1);
    found.into_iter().filter(|it| it.len() == 1 || !has_single).flatten().collect()
}
