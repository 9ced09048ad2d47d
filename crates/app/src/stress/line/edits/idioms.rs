//! The traps of each language.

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
        self.falls_through(node);
        self.largest_first(node);
        self.negative_index(node);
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
            Dialect::Java if node.is("value") && self.tree.text.contains(" copy()") => {
                vec![format!("{list}.copy()")]
            }
            Dialect::Java if self.tree.text.contains(&format!("{list}[")) => {
                vec![format!("{list}.clone()")]
            }
            _ => Vec::new(),
        };
        for text in copies {
            self.replace(Plausible, node, text).cause = Some(message!(cause_shared_list));
        }
    }

    /// A `case` without its `break`.
    fn falls_through(&mut self, node: Node<'a>) {
        let last = node.parts().pop().filter(|it| node.role() == Role::Case && it.is_statement());
        if let Some(last) = last.filter(|it| !it.leaves()) {
            self.add(Classic, [Change::After(last, "break;".into())]).cause =
                Some(message!(cause_falls_through));
        }
    }

    /// A slide in Python that nothing stops at the top and at the left.
    fn negative_index(&mut self, node: Node<'a>) {
        if let Some(test) = node.condition().filter(|_| self.tree.is_python())
            && node.role() == Role::Loop
            && let Some(cell) = test.each(Role::Index).next()
            && let [row, column] = cell.indexed().1[..]
        {
            let text =
                format!("{} >= 0 and {} >= 0 and {}", row.code(), column.code(), test.code());
            self.replace(Plausible, test, text).cause = Some(message!(cause_negative_index));
        }
    }

    /// C++'s `priority_queue`, left in its own order.
    fn largest_first(&mut self, node: Node<'a>) {
        if node.kind() == "template_type"
            && node.text().starts_with("priority_queue")
            && let Some([item]) = node.field("arguments").map(Node::parts).as_deref()
        {
            let std = if self.tree.text.contains("using namespace std") { "" } else { "std::" };
            let text = format!("{0}, {std}vector<{0}>, {std}greater<>", item.text());
            self.replace(Classic, *item, text).cause = Some(message!(cause_largest_first));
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
}
