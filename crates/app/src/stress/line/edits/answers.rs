//! How the answer is kept, and how it is given.

use ricochet_messages::message;

use super::Edits;
use super::Rank::*;
use crate::stress::line::syntax::{Node, Role};

/// What `statement` returns or prints, unless that is a constant.
fn given(statement: Node<'_>) -> Option<Node<'_>> {
    let value = match statement.expression().filter(|_| statement.is_print()) {
        Some(print) if print.role() == Role::Binary => {
            // What follows `cout`.
            let shifts =
                print.each(Role::Binary).filter(|it| it.range().start == print.range().start);
            shifts.last()?.field("right")
        }
        Some(print) => print.call()?.2.pop(),
        None => statement.parts().pop().filter(|_| statement.kind() == "return_statement"),
    };
    value.filter(|it| it.role() != Role::List && it.each(Role::Name).next().is_some())
}

impl<'a> Edits<'a, '_> {
    pub(super) fn answers(&mut self, node: Node<'a>) {
        if let Some((name, value)) = node.assignment().filter(|it| it.0.role() == Role::Name) {
            self.overwritten(node, name, value);
        } else if let Some(value) = given(node) {
            self.unturned(value);
        }
    }

    /// The value with which the variable `name` begins.
    fn first_value(&self, name: Node<'a>) -> Option<Node<'a>> {
        let is_target = |it: &Node<'_>| it.is("left") || it.is("name") || it.is("declarator");
        let places = self.tree.root().each(Role::Name).filter(|it| it.text() == name.text());
        let owners = places.filter(is_target).filter_map(Node::parent);
        let values = owners.filter_map(Node::value);
        // A global may be set up below the function that changes it.
        values.min_by_key(|it| it.ancestors().filter(|it| it.is_statement()).count())
    }

    /// A later result takes the place of a better one.
    fn overwritten(&mut self, node: Node<'a>, name: Node<'a>, value: Node<'a>) {
        let Some(first) = self.first_value(name).filter(|&it| it != value) else { return };
        let (name, new, none) = (name.text(), value.code(), first.text());
        let [_, or] = self.tree.connectives();
        let text = match none {
            "false" | "False" if value.role() == Role::Call => format!("{name} {or} {new}"),
            _ if node.within(Role::If).is_some() && value.is_pure() => {
                self.choice(&format!("{name} == {none} {or} {new} < {name}"), &new, name)
            }
            _ => return,
        };
        self.replace(Plausible, value, text).cause = Some(message!(cause_overwritten));
    }

    /// A `value` that is given as it is, also where it means that there is no route.
    fn unturned(&mut self, value: Node<'a>) {
        let (code, none) = (value.code(), self.problem.none);
        if let Some(first) = self.first_value(value).filter(|it| it.text() != none) {
            let text = self.choice(&format!("{code} == {}", first.code()), none, &code);
            self.replace(Plausible, value, text).cause = Some(message!(cause_first_value));
        }
        // Where the search has a limit of its own, an edit of that comes first.
        if let Some(most) = self.problem.max_moves().filter(|_| value.is_pure()) {
            let text = self.choice(&format!("{code} > {most}"), none, &code);
            self.replace(Rare, value, text).cause = Some(message!(cause_too_long, most));
        }
    }

    /// `yes` if `test` holds, and else `no`.
    fn choice(&self, test: &str, yes: &str, no: &str) -> String {
        match self.tree.is_python() {
            true => format!("{yes} if {test} else {no}"),
            false => format!("({test} ? {yes} : {no})"),
        }
    }
}
