//! The traps of each language, and the marks that a search needs.

use ricochet_messages::message;

use super::Edits;
use super::Rank::*;
use crate::stress::dialect::Dialect;
use crate::stress::line::change::{Change, with};
use crate::stress::line::syntax::{Node, Role};

impl<'a> Edits<'a, '_> {
    pub(super) fn idioms(&mut self, node: Node<'a>) {
        self.shared_rows(node);
        self.identity(node);
        self.joined_key(node);
        self.visits(node);
        match node.call() {
            Some((Some(_), name, arguments))
                if name.text() == "pop" && arguments.is_empty() && self.tree.is_python() =>
            {
                self.replace(Classic, node, node.text().replace("pop()", "pop(0)")).cause =
                    Some(message!(cause_stack));
            }
            Some((Some(list), name, arguments))
                if name.text() == "copy" && arguments.is_empty() =>
            {
                self.copy(node, list)
            }
            _ if node.role() == Role::Index && node.text().ends_with("[:]") => {
                self.copy(node, node.indexed().0)
            }
            _ if node.role() == Role::Name
                && (node.is("right") || node.is("value"))
                && node
                    .parent()
                    .is_some_and(|it| matches!(it.role(), Role::Assignment | Role::Declarator)) =>
            {
                self.copy(node, node)
            }
            _ => {}
        }
    }

    /// `[[0] * m] * n`, and `Array(n).fill([])`.
    fn shared_rows(&mut self, node: Node<'a>) {
        fn repeated(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
            match node.tokens()[..] {
                [list, times, count]
                    if times.text() == "*" && list.kind() == "list" && list.parts().len() == 1 =>
                {
                    Some((list.parts()[0], count))
                }
                _ => node
                    .call()
                    .filter(|it| it.1.text() == "fill" && it.2.len() == 1)
                    .and_then(|it| Some((it.2[0], it.0?))),
            }
        }
        fn fresh(node: Node<'_>) -> Option<String> {
            let (item, count) = repeated(node).filter(|it| it.0.text().contains(['[', '(']))?;
            let item = fresh(item).unwrap_or_else(|| item.code());
            Some(match node.tree.is_python() {
                true => format!("[{item} for _ in range({})]", count.bare().text()),
                false => format!("Array.from({}, () => {item})", count.text()),
            })
        }
        if let Some(text) = fresh(node).filter(|_| !self.tree.is_compiled()) {
            self.replace(Classic, node, text).cause = Some(message!(cause_shared_rows));
        }
    }

    /// `node` is meant as a copy of `list`, but shares it or its rows.
    fn copy(&mut self, node: Node<'a>, list: Node<'a>) {
        let list = list.text();
        let copies = match self.tree.dialect {
            Dialect::Python => vec![format!("{list}[:]"), format!("[row[:] for row in {list}]")],
            Dialect::Javascript => vec![format!("structuredClone({list})")],
            Dialect::Java if self.tree.text.contains(&format!("{list}[")) => {
                vec![format!("{list}.clone()")]
            }
            _ => Vec::new(),
        };
        for text in copies {
            self.replace(Plausible, node, text).cause = Some(message!(cause_shared_list));
        }
    }

    /// Arrays and strings that are compared as objects.
    fn identity(&mut self, node: Node<'a>) {
        let (left, is_equal, right) = match (node.call(), &node.tokens()[..]) {
            (Some((Some(left), name, arguments)), _)
                if name.text() == "equals" && arguments.len() == 1 =>
            {
                (left, true, arguments[0])
            }
            (_, &[left, operator, right])
                if ["==", "===", "!=", "!=="].contains(&operator.text()) =>
            {
                (left, operator.text().starts_with('='), right)
            }
            _ => return,
        };
        let (one, other, not) = (left.text(), right.text(), if is_equal { "" } else { "!" });
        let is_array =
            |name: &str| name.starts_with('[') || self.tree.text.contains(&format!("{name}["));
        if self.tree.dialect == Dialect::Java && right.kind() == "string_literal" {
            self.replace(Classic, node, format!("{not}{one}.equals({other})")).cause =
                Some(message!(cause_identity));
        } else if matches!(self.tree.dialect, Dialect::Java | Dialect::Javascript)
            && (is_array(one) || is_array(other))
            && right.role() != Role::Text
        {
            self.replace(
                Classic,
                node,
                format!("{not}({one}[0] == {other}[0] && {one}[1] == {other}[1])"),
            )
            .cause = Some(message!(cause_identity));
        }
    }

    /// Numbers that are joined into a key with nothing between them.
    fn joined_key(&mut self, node: Node<'a>) {
        let text = node.text();
        let apart = match node.tokens()[..] {
            _ if node.role() == Role::Text => text.replace("}{", "},{").replace("}${", "},${"),
            _ if text.ends_with(".join('')") || text.ends_with(".join(\"\")") => {
                format!("{}\",\")", &text[..text.len() - 3])
            }
            [_, plus, _]
                if plus.text() == "+"
                    && node.role() == Role::Binary
                    && node.parent().is_none_or(|it| it.role() != Role::Binary) =>
            {
                let terms = std::iter::successors(Some(node), |it| {
                    it.field("left").filter(|it| it.role() == Role::Binary)
                });
                let is_text = ["\"\"", "''", "str(", "String", "to_string("]
                    .iter()
                    .any(|it| text.contains(it));
                with(
                    node,
                    terms
                        .filter_map(|it| it.field("right"))
                        .filter(|it| is_text && it.role() != Role::Text)
                        .map(|it| (it, format!("\",\" + {}", it.text()))),
                )
            }
            _ => return,
        };
        if apart != text {
            self.replace(Classic, node, apart).cause = Some(message!(cause_joined_key));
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
