//! What a search keeps of the positions that it has come to.

use ricochet_messages::message;

use super::Edits;
use super::Rank::*;
use crate::stress::dialect::Dialect;
use crate::stress::line::change::{Change, with};
use crate::stress::line::syntax::{Node, Role};

/// The set and the key, if `node` looks a key up or adds one.
fn membership(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    const VERBS: [&str; 5] = ["add", "has", "contains", "insert", "count"];
    match (node.call(), &node.tokens()[..]) {
        (Some((Some(set), verb, keys)), _) if VERBS.contains(&verb.text()) && keys.len() == 1 => {
            Some((set, keys[0]))
        }
        (_, &[key, word, set]) if node.role() == Role::Binary && word.text().ends_with("in") => {
            Some((set, key))
        }
        _ => None,
    }
}

impl<'a> Edits<'a, '_> {
    pub(super) fn marks(&mut self, node: Node<'a>) {
        self.visits(node);
        self.shorter_way(node);
        self.level(node);
        if node.role() == Role::If && self.problem.letters.pieces.contains(&b'B') {
            for tested in node.condition().into_iter().flat_map(Node::all) {
                let changes = self.wider_table(tested).or_else(|| self.wider_set(tested));
                // The line to look at is the test.
                let mark = Change::Wrap(tested, String::new(), String::new());
                self.add(
                    Classic,
                    changes.into_iter().flat_map(|it| [vec![mark.clone()], it]).flatten(),
                )
                .cause = Some(message!(cause_one_marble));
            }
        }
    }

    /// What `node` says of the red marble, said of the blue one.
    fn of_blue(&self, node: Node<'a>) -> Option<String> {
        Some(self.names.blue_for_red(node)).filter(|it| !it.is_empty()).map(|it| with(node, it))
    }

    /// Gives the table that is `tested` two more indices, wherever it stands.
    fn wider_table(&self, tested: Node<'a>) -> Option<Vec<Change<'a>>> {
        let (name, root) =
            (Some(tested).filter(|it| it.is_entry())?.indexed().0.text(), self.tree.root());
        let mut changes = Vec::new();
        for node in root.each(Role::Name).filter(|it| it.text() == name) {
            let owner = node.ancestors().skip(1).find(|it| it.kind() != "array_declarator")?;
            if owner.role() == Role::Index {
                let entry = node
                    .ancestors()
                    .find(|it| it.is_entry())
                    .filter(|it| it.indexed().1.len() == 2)?;
                let more = self.of_blue(entry)?;
                changes.push(Change::Replace(entry, entry.code() + more.get(name.len()..)?));
                continue;
            } else if let Some(whole) =
                node.ancestors().nth(2).filter(|it| it.kind() == "array_declarator")
            {
                changes.push(Change::Replace(whole, whole.code() + &whole.text()[name.len()..]));
                continue;
            }
            let written = owner.parent().and_then(|it| it.field("type"));
            changes.extend(written.map(|it| Change::Replace(it, it.code() + "[][]")));
            if let Some(value) = owner.value() {
                let (side, code) = (self.problem.sides().end().to_string(), value.code());
                let rows = |item: String| match self.tree.dialect {
                    Dialect::Python => format!("[{item} for _ in range({side})]"),
                    _ => format!("Array.from({{ length: {side} }}, () => {item})"),
                };
                let text = match self.tree.is_compiled() {
                    true => code.clone() + &code[code.find('[')?..],
                    false => rows(rows(code)),
                };
                changes.push(Change::Replace(value, text));
            }
        }
        Some(changes)
    }

    /// Adds the blue marble to every key of the set that is `tested`.
    fn wider_set(&self, tested: Node<'a>) -> Option<Vec<Change<'a>>> {
        let name = membership(tested)?.0.text();
        let uses = self.tree.root().all().into_iter().filter_map(membership);
        let widened = |(_, key): (Node<'a>, Node<'a>)| {
            let (red, blue) = (key.code(), self.of_blue(key)?);
            Some(Change::Replace(
                key,
                match self.tree.dialect {
                    Dialect::Python => format!("({red}, {blue})"),
                    _ => format!("{red} + \",\" + {blue}"),
                },
            ))
        };
        uses.filter(|it| it.0.text() == name).map(widened).collect()
    }

    /// The first distance that is found for a position stays, though a later one may be shorter.
    fn shorter_way(&mut self, node: Node<'a>) {
        let Some((entry, value)) = node.assignment().filter(|it| it.0.is_entry()) else { return };
        let table = entry.indexed().0.text();
        let test = node.within(Role::If).and_then(Node::condition);
        if let Some(test) = test.filter(|it| it.text().contains(table))
            && value.each(Role::Name).next().is_some()
        {
            let [_, or] = self.tree.connectives();
            let text = format!("{} {or} {} < {}", test.code(), value.code(), entry.code());
            self.replace(Plausible, test, text).cause = Some(message!(cause_first_distance));
        }
    }

    /// A loop over one level of the queue that asks for its length again after each position.
    fn level(&mut self, node: Node<'a>) {
        if let Some(test) = node.condition().filter(|_| node.kind() == "for_statement")
            && let [counter, less, length] = test.tokens()[..]
            && less.text() == "<"
            && let Some(queue) = length.each(Role::Name).next().filter(|&it| it != length)
            && node.all().iter().filter_map(|it| it.push()).any(|it| it.0.text() == queue.text())
            && let Some(first) = node.parts()[0].each(Role::Declarator).next()
        {
            let named =
                Change::Replace(first, format!("{}, size = {}", first.code(), length.code()));
            self.add(
                Classic,
                [named, Change::Replace(test, format!("{} < size", counter.text()))],
            )
            .cause = Some(message!(cause_moving_level));
        }
    }

    /// A position is queued without a look at the table of visits, or without a mark in it.
    fn visits(&mut self, node: Node<'a>) {
        let Some(round) = node.within(Role::Loop).filter(|_| node.push().is_some()) else { return };
        let (is_python, statements) = (
            self.tree.is_python(),
            Vec::from_iter(self.tree.root().all().into_iter().filter(|it| it.is_statement())),
        );
        let marks = Vec::from_iter(
            statements
                .iter()
                .filter_map(|it| it.assignment())
                .filter(|it| it.0.role() == Role::Index),
        );
        for tested in round.each(Role::If).filter_map(Node::condition).flat_map(Node::all) {
            let mark = match tested.tokens()[..] {
                [key, word, set] if is_python && word.text().ends_with("in") => {
                    Some(format!("{}.add({})", set.text(), key.text()))
                }
                _ if let Some((Some(set), name, key)) = tested.call() => {
                    let verb = [("has", "add"), ("contains", "add"), ("count", "insert")]
                        .into_iter()
                        .find(|it| it.0 == name.text());
                    verb.zip(key.first())
                        .map(|(verb, key)| format!("{}.{}({})", set.text(), verb.1, key.text()))
                }
                _ if tested.role() == Role::Index
                    && tested.parent().is_none_or(|it| it.role() != Role::Index)
                    && tested.parent().is_none_or(|it| !it.text().ends_with(['\'', '"'])) =>
                {
                    let known = marks
                        .iter()
                        .find(|it| it.0.indexed().0.text() == tested.indexed().0.text())
                        .map(|it| it.1.text());
                    let value = known.filter(|it| it.len() < 5).unwrap_or(if is_python {
                        "True"
                    } else {
                        "true"
                    });
                    Some(format!("{} = {value}", tested.text()))
                }
                _ => None,
            };
            self.add(Common, mark.map(|it| Change::Before(node, self.tree.statement(&it)))).cause =
                Some(message!(cause_unmarked));
        }
        for &mark in
            statements.iter().filter(|&&it| round.holds(it) && it.parent() == node.parent())
        {
            let seen = match (mark.assignment(), mark.push()) {
                (Some((cell, _)), _) if cell.role() == Role::Index => cell.text().to_owned(),
                (_, Some((set, key))) if mark != node && is_python => {
                    format!("{} in {}", key[0].text(), set.text())
                }
                (_, Some((set, key))) if mark != node => {
                    let verb = if self.tree.dialect == Dialect::Cpp {
                        "count"
                    } else if self.tree.is_compiled() {
                        "contains"
                    } else {
                        "has"
                    };
                    format!("{}.{verb}({})", set.text(), key[0].text())
                }
                _ => continue,
            };
            let (first, skip) = (
                if mark.line() < node.line() { mark } else { node },
                if is_python {
                    format!("if {seen}: continue")
                } else {
                    format!("if ({seen}) continue;")
                },
            );
            self.add(Common, [Change::Before(first, skip)]).cause = Some(message!(cause_untested));
        }
    }
}
