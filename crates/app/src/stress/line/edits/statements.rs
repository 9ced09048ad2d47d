//! A statement deleted, moved or added.

use ricochet_messages::message;

use super::Edits;
use super::Rank::{self, *};
use crate::stress::dialect::Dialect;
use crate::stress::line::change::{Change, at_start, with};
use crate::stress::line::syntax::{Node, Role};

/// Whether it may be copied elsewhere. A loop in it would run there without its counter of steps.
fn is_movable(node: Node<'_>) -> bool {
    node.is_statement()
        && !node.kind().contains("import")
        && node.all().iter().all(|it| !matches!(it.role(), Role::Loop | Role::Function))
        && node.text().len() < 400
}

/// The body that a statement after `node` could have been meant for.
fn inner_body(node: Node<'_>) -> Option<Node<'_>> {
    node.field("body")
        .filter(|_| node.role() == Role::Loop)
        .or(node.field("consequence").filter(|_| node.field("alternative").is_none()))
}

impl<'a> Edits<'a, '_> {
    pub(super) fn statements(&mut self, node: Node<'a>) {
        if node.role() == Role::Block {
            let all = node.parts();
            for (start, length) in (0..all.len())
                .flat_map(|start| (1..=4.min(all.len() - start)).map(move |length| (start, length)))
            {
                self.run(&all[..start], &all[start..start + length], &all[start + length..]);
            }
            let loops = Vec::from_iter(all.into_iter().filter(|it| it.role() == Role::Loop));
            for pair in loops.windows(2) {
                self.twin_loops(pair[0], pair[1]);
                self.twin_loops(pair[1], pair[0]);
            }
        } else if node.is_statement() {
            self.statement(node);
        }
        if node.role() == Role::Function || node.parent().is_none() && !self.tree.is_compiled() {
            let body = node.field("body").unwrap_or(node);
            for code in [self.returns(self.problem.none), self.prints(self.problem.none)] {
                let last =
                    body.statements().pop().filter(|it| body.role() == Role::Block && !it.leaves());
                self.add(Plausible, last.map(|it| Change::After(it, code))).cause =
                    Some(message!(cause_no_answer_at_end));
            }
        }
    }

    fn returns(&self, value: &str) -> String {
        let value =
            if (value, self.tree.dialect) == ("false", Dialect::Python) { "False" } else { value };
        self.tree.statement(format!("return {value}").trim_end())
    }

    fn prints(&self, value: &str) -> String {
        let value = if value.contains(' ') { format!("\"{value}\"") } else { value.into() };
        match self.tree.dialect {
            Dialect::Python => format!("print({value})"),
            Dialect::Cpp if self.tree.text.contains("cout") => format!("std::cout << {value};"),
            Dialect::Cpp => format!("puts(\"{}\");", value.trim_matches('"')),
            Dialect::Java => format!("System.out.println({value});"),
            _ => format!("console.log({value});"),
        }
    }

    /// Whether the program still compiles without it.
    fn may_go(&self, node: Node<'a>) -> bool {
        let is_optional = node.within(Role::If).is_some_and(|it| it.field("alternative").is_none());
        let is_needed = self.tree.dialect == Dialect::Java
            && (node.kind() == "return_statement" && node.parts().len() == 1 && !is_optional
                || node
                    .each(Role::Assignment)
                    .filter_map(|it| it.field("left"))
                    .any(|it| !self.names.is_initialised(it)));
        !(is_needed || node.is_declaration() && self.tree.is_compiled())
    }

    fn statement(&mut self, node: Node<'a>) {
        let (text, is_in_loop, tree) = (node.text(), node.within(Role::Loop).is_some(), self.tree);
        if self.may_go(node)
            && !node.is_declaration()
            && !node.kind().contains("import")
            && node.role() != Role::Loop
        {
            self.add(Plausible, [Change::Delete(node)]);
        }
        let exits = node.kind() == "raise_statement"
            || node
                .expression()
                .and_then(Node::call)
                .is_some_and(|it| ["exit", "quit"].contains(&it.1.text()));
        if node.leaves() || exits {
            let jumps = ["continue", "break"]
                .into_iter()
                .filter(|_| is_in_loop)
                .map(|it| tree.statement(it));
            for (code, rank) in jumps.zip([Common, Plausible]).chain([
                (self.returns(self.problem.none), if exits { Common } else { Plausible }),
                (self.returns(""), Rare),
            ]) {
                self.add(rank, self.may_go(node).then_some(Change::Replace(node, code)));
            }
            // All that ends the search here, for a jump to the next move.
            let ending = node.parent().filter(|it| it.is("consequence")).map(Node::parts);
            if let Some([told @ .., _]) = ending.as_deref().filter(|it| it.len() > 1 && is_in_loop)
            {
                let skip = Change::Replace(node, tree.statement("continue"));
                self.add(Common, told.iter().map(|&it| Change::Delete(it)).chain([skip]));
            }
        } else if let Some(value) =
            node.expression().filter(|_| node.assignment().is_none() && node.push().is_none())
        {
            // Its value is dropped, or shown instead of returned.
            let shown = value.call().filter(|_| node.is_print()).and_then(|mut it| it.2.pop());
            self.replace(Rare, node, self.returns(shown.unwrap_or(value).text()));
        }
        let is_last = node
            .parent()
            .is_none_or(|it| it.role() != Role::Block || it.parts().last() == Some(&node));
        if is_last && node.expression().is_some() && node.within(Role::If).is_some() {
            let ends = if tree.is_python() {
                "exit()"
            } else if tree.dialect == Dialect::Cpp {
                "return 0"
            } else {
                "return"
            };
            for code in ["return", "break", "continue", ends]
                .into_iter()
                .filter(|it| is_in_loop || !["break", "continue"].contains(it))
            {
                self.add(
                    if node.is_print() { Common } else { Plausible },
                    [Change::After(node, tree.statement(code))],
                );
            }
        }
        // The same step for the other axis or marble is missing.
        if node.expression().is_some() || node.role() == Role::If && is_movable(node) {
            for twin in self.names.mirrors(node).into_iter().map(|mirror| with(node, mirror)) {
                if !node.parent().is_some_and(|it| it.text().contains(&twin)) {
                    self.add(Plausible, [Change::After(node, twin)]);
                }
            }
        }
        if let Some(other) = node
            .field("alternative")
            .filter(|it| !tree.is_python() && node.role() == Role::If && it.text().contains("if"))
        {
            let rest = other.text().trim_start_matches("else").trim_start();
            let first = text[..other.range().start - node.range().start]
                .trim_end()
                .trim_end_matches("else")
                .trim_end();
            self.add(
                Plausible,
                (is_movable(node) && rest.starts_with("if"))
                    .then(|| Change::Replace(node, format!("{{ {first} {rest} }}"))),
            );
        }
    }

    /// Of two loops whose tests differ only in names, `other` lacks a test that the `model` has.
    fn twin_loops(&mut self, model: Node<'a>, other: Node<'a>) -> Option<()> {
        let (ours, theirs) = (model.condition()?.all(), other.condition()?.all());
        ours.iter().map(|it| it.kind()).eq(theirs.iter().map(|it| it.kind())).then_some(())?;
        let twin = |name: Node<'a>| {
            Some((name, theirs[ours.iter().position(|it| it.text() == name.text())?].code()))
        };
        let last = other.field("body")?.statements().pop()?;
        for test in model.field("body")?.statements().into_iter().filter(|it| it.role() == Role::If)
        {
            let code = with(test, test.each(Role::Name).filter_map(twin));
            let is_missing = is_movable(test) && !other.code().contains(&code);
            self.add(Plausible, is_missing.then_some(Change::After(last, code)));
        }
        Some(())
    }

    /// Moves `run`, which stands in a block between the statements `before` and `after` it.
    fn run(&mut self, before: &[Node<'a>], run: &[Node<'a>], after: &[Node<'a>]) {
        let is_simple = |it: &Node<'_>| it.role() != Role::If;
        if !run.iter().all(|&it| is_movable(it)) || run.len() > 1 && !run.iter().all(is_simple) {
            return;
        }
        let code = Vec::from_iter(run.iter().map(|it| it.code())).join("\n");
        let (near, far) = if run.len() <= 2 { (Plausible, Rare) } else { (Rare, Remote) };
        self.reset(run, after, &code);
        if !run.iter().all(|&it| self.may_go(it)) {
            return;
        }
        let mut to = |rank: Rank, place: Option<Change<'a>>| {
            if let Some(place) = place {
                self.add(rank, run.iter().map(|&it| Change::Delete(it)).chain([place]));
            }
        };
        let owner = run[0].parent().and_then(Node::statement);
        let is_check = run[0].role() == Role::If;
        for (step, &other) in before.iter().rev().take(if is_check { 3 } else { 1 }).enumerate() {
            to(
                if step == 0 && is_check { Common } else { far },
                Some(Change::Before(other, code.clone())),
            );
        }
        for &other in after.iter().take(if is_check { 3 } else { 1 }) {
            to(far, Some(Change::After(other, code.clone())));
        }
        // One level further in or out.
        to(
            near,
            before
                .last()
                .and_then(|&it| inner_body(it)?.statements().pop())
                .map(|it| Change::After(it, code.clone())),
        );
        to(
            far,
            after
                .first()
                .and_then(|&it| inner_body(it)?.statements().first().copied())
                .map(|it| Change::Before(it, code.clone())),
        );
        to(
            if after.is_empty() || is_check { near } else { far },
            owner.map(|it| Change::After(it, code.clone())),
        );
        to(
            if before.is_empty() { near } else { Remote },
            owner.map(|it| Change::Before(it, code.clone())),
        );
        if run.len() == 2 {
            self.add(Rare, run.iter().map(|&it| Change::Delete(it)));
        }
    }

    /// Makes anew, in each round of a later loop, what `run` sets up once.
    fn reset(&mut self, run: &[Node<'a>], after: &[Node<'a>], code: &str) {
        let is_setting = |it: &Node<'_>| {
            it.is_declaration()
                || it.assignment().is_some_and(|sides| sides.0.role() != Role::Index)
        };
        let declarators = run.iter().flat_map(|it| it.each(Role::Declarator));
        let again = match self.tree.is_python() || !run.iter().any(|it| it.is_declaration()) {
            true => code.to_owned(),
            false => Vec::from_iter(declarators.map(|it| format!("{};", it.text()))).join(" "),
        };
        if run.iter().all(is_setting)
            && run
                .iter()
                .all(|it| it.is_pure() || it.assignment().is_some_and(|sides| sides.1.is_pure()))
            && !again.is_empty()
        {
            for round in after.iter().take(5).flat_map(|it| it.each(Role::Loop).take(2)) {
                // The line to look at is the one that sets it up.
                let mark = Change::Wrap(run[0], String::new(), String::new());
                self.add(
                    Plausible,
                    at_start(round, again.clone()).into_iter().flat_map(|it| [mark.clone(), it]),
                )
                .cause = Some(message!(cause_not_reset));
            }
        }
    }
}
