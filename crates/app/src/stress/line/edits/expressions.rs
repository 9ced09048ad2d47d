//! Parts of an expression swapped, dropped or added.

use super::Edits;
use super::Rank::*;
use crate::stress::line::change::{Change, with};
use crate::stress::line::syntax::{Node, Role};

const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];

/// `!=` for `==`, and the reverse.
fn negated(operator: &str) -> String {
    match operator.starts_with('=') {
        true => operator.replacen('=', "!", 1),
        false => operator.replacen('!', "=", 1),
    }
}

impl<'a> Edits<'a, '_> {
    pub(super) fn expressions(&mut self, node: Node<'a>) {
        let (parts, is_python) = (node.parts(), self.tree.is_python());
        match node.role() {
            Role::Index if node.is_entry() => {
                node.indexed().1.windows(2).for_each(|pair| self.swap(Common, pair[0], pair[1]));
                if let (table, [only]) = (node.indexed().0, &node.indexed().1[..])
                    && only.text() == "0"
                {
                    self.replace(Common, node, table.text());
                }
            }
            Role::List => {
                parts.windows(2).for_each(|pair| self.swap(Common, pair[0], pair[1]));
                if let [a, b, c, d, ..] = parts[..] {
                    for (rank, order) in [(Plausible, [b, a, d, c]), (Rare, [c, d, a, b])] {
                        self.add(
                            rank,
                            parts
                                .iter()
                                .zip(order)
                                .map(|(&place, part)| Change::Replace(place, part.code())),
                        );
                    }
                }
            }
            Role::Binary if let [left, operator, right] = node.tokens()[..] => {
                self.binary(node, left, operator.text(), right)
            }
            _ if ["not_operator", "unary_expression"].contains(&node.kind())
                && !node.text().starts_with('-') =>
            {
                self.add(Common, parts.first().map(|inner| Change::Replace(node, inner.code())));
            }
            _ => {}
        }
        // Each of two neighbours gets the other's value.
        let value = |part: &Node<'a>| {
            let own = part
                .expression()
                .or(part.parts().pop().filter(|_| part.is_declaration()))
                .unwrap_or(*part);
            own.value().filter(|it| {
                matches!(own.role(), Role::Assignment | Role::Declarator) && it.is_pure()
            })
        };
        for pair in parts.windows(2) {
            if let (Some(one), Some(other)) = (value(&pair[0]), value(&pair[1]))
                && one.role() == other.role()
            {
                self.swap(Common, one, other);
            }
        }
        // The number of rows for that of columns.
        let is_measured = node.parent().is_some_and(|it| {
            ["length", "size"]
                .iter()
                .any(|name| it.text().trim_end_matches("()") == format!("{}.{name}", node.text()))
        }) || node
            .parent()
            .and_then(Node::parent)
            .is_some_and(|it| it.text() == format!("len({})", node.text()));
        if let Some(parent) = node.parent().filter(|_| is_measured && node.role() == Role::Name) {
            self.replace(Common, node, format!("{}[0]", node.text()));
            self.add(
                Common,
                parent
                    .text()
                    .ends_with("length")
                    .then(|| Change::Replace(parent, format!("{}[0].length()", node.text()))),
            );
        }
        if let Some(condition) = node.condition().filter(|_| node.role() == Role::If) {
            let is_plain = condition.role() != Role::Binary;
            let text = if is_plain { condition.code() } else { format!("({})", condition.code()) };
            self.replace(
                if is_plain { Common } else { Rare },
                condition,
                format!("{}{text}", if is_python { "not " } else { "!" }),
            );
        }
        let is_count = matches!(node.role(), Role::Name | Role::Index)
            || node.parts().last().is_some_and(|it| it.role() == Role::Member);
        let gives_answer =
            node.statement().is_some_and(|it| it.kind() == "return_statement" || it.is_print());
        let is_operand = node.parent().is_some_and(|it| {
            it.role() == Role::List && !it.kind().contains("pattern")
                || it.kind() == "return_statement"
                || it.role() == Role::Binary && gives_answer
                || (node.is("right") || node.is("value"))
                    && matches!(it.role(), Role::Assignment | Role::Declarator)
        });
        if is_count && is_operand && node.text() != "cout" && node.text() != "endl" {
            let is_last = node.parent().is_some_and(|it| it.parts().last() == Some(&node));
            for step in ["+", "-"] {
                self.replace(
                    if gives_answer {
                        Common
                    } else if is_last {
                        Plausible
                    } else {
                        Remote
                    },
                    node,
                    format!("{} {step} 1", node.text()),
                );
            }
        }
        // All that a condition or a statement says of one axis or marble, said of the other.
        if node.role() == Role::Binary && node.parent().is_some_and(|it| it.role() != Role::Binary)
            || node.expression().is_some()
        {
            for mirror in self.names.mirrors(node).into_iter().filter(|it| it.len() > 1) {
                self.add(
                    Plausible,
                    mirror.into_iter().map(|(name, twin)| Change::Replace(name, twin)),
                );
            }
        }
    }

    fn binary(&mut self, node: Node<'a>, left: Node<'a>, operator: &str, right: Node<'a>) {
        let [and, or] = self.tree.connectives();
        let joined = |word: &str, more: String| match node
            .parent()
            .is_some_and(|it| it.role() == Role::Binary || it.kind() == "not_operator")
        {
            true => format!("({} {word} {more})", node.code()),
            false => format!("{} {word} {more}", node.code()),
        };
        if [and, or, "+", "-"].contains(&operator) {
            let rank = if right.text() == "1" { Common } else { Plausible };
            self.replace(rank, node, left.code());
            self.replace(
                if [and, or].contains(&operator) { Plausible } else { Remote },
                node,
                right.code(),
            );
        } else if COMPARISONS.contains(&operator)
            && right.role() == Role::Text
            && right.text().len() == 3
        {
            // Another letter counts too, or every cell but a wall does.
            let (quote, letters, is_equal) =
                (&right.text()[..1], &self.problem.letters, operator.starts_with('='));
            let against =
                |letter: u8| with(node, [(right, format!("{quote}{}{quote}", char::from(letter)))]);
            if right.text().contains('.') {
                let text = against(letters.wall).replacen(operator, &negated(operator), 1);
                self.replace(Common, node, text);
            }
            for &letter in letters.pieces.iter().chain([&letters.wall]) {
                self.replace(Rare, node, joined(if is_equal { or } else { and }, against(letter)));
            }
        }
        if COMPARISONS[4..].contains(&operator) && left.role() == Role::Index && right.text() == "0"
        {
            // The same, where cells are numbers.
            self.replace(Common, node, format!("{} {} 1", left.code(), negated(operator)));
        } else if operator == "+" && self.names.are_axes(left, right) {
            // A bound on the moves that a winding route exceeds.
            self.replace(Common, node, format!("{} * {}", left.code(), right.code()));
        }
        // The same test of the other axis or marble is missing.
        if COMPARISONS.contains(&operator) || operator == and {
            for mirror in self.names.mirrors(node) {
                let twin = with(node, mirror);
                if !node.statement().is_some_and(|it| it.text().contains(&twin)) {
                    self.replace(Plausible, node, joined(and, twin.clone()));
                    self.replace(Rare, node, joined(or, twin.clone()));
                    self.replace(
                        Rare,
                        node,
                        joined(
                            and,
                            if self.tree.is_python() {
                                format!("not ({twin})")
                            } else {
                                format!("!({twin})")
                            },
                        ),
                    );
                }
            }
        }
    }
}
