//! A solution's syntax, in terms that Python, JavaScript, C++ and Java share.

use std::ops::Range;

use crate::stress::dialect::Dialect;
use crate::stress::source::pattern;

/// No solution to these problems is longer, and the work grows with the square of the length.
const LONGEST: usize = 32 << 10;

pub(super) struct Tree {
    tree: tree_sitter::Tree,
    pub(super) text: String,
    pub(super) dialect: Dialect,
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    inner: tree_sitter::Node<'a>,
    pub(super) tree: &'a Tree,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Name,
    /// `first` in `here.first`.
    Member,
    Number,
    Text,
    Binary,
    Assignment,
    Declarator,
    Index,
    Call,
    /// Values in a row: a tuple, an array, arguments, or a pattern that takes them apart.
    List,
    If,
    Case,
    Loop,
    Block,
    Function,
    Other,
}

/// `text` with a `for` of the same length in the place of each macro that stands for one, as `rep(i, n)` does.
fn with_plain_loops(text: &str) -> String {
    let mut plain = text.to_owned();
    for defined in pattern(r"#\s*define\s+(\w+)\([^)]*\)\s*for\s*\(").captures_iter(text) {
        let after = defined.get(0).map_or(0, |it| it.end());
        let call = pattern(&format!(r"\b{}\s*\((?:[^()\n]|\([^()\n]*\))*\)", &defined[1]));
        for call in call.find_iter(&text[after..]) {
            if let Some(room) = call.len().checked_sub("for(;;)".len()) {
                let range = after + call.start()..after + call.end();
                plain.replace_range(range, &format!("for(;;{:room$})", ""));
            }
        }
    }
    plain
}

impl Tree {
    pub(super) fn parse(text: &str, dialect: Dialect) -> Option<Tree> {
        let grammar = match dialect {
            _ if text.len() > LONGEST => return None,
            Dialect::Python => tree_sitter_python::LANGUAGE,
            Dialect::Javascript => tree_sitter_javascript::LANGUAGE,
            Dialect::Cpp => tree_sitter_cpp::LANGUAGE,
            Dialect::Java => tree_sitter_java::LANGUAGE,
            Dialect::C | Dialect::Typescript | Dialect::Kotlin | Dialect::Csharp | Dialect::Go => {
                return None;
            }
        };
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        Some(Tree { tree: parser.parse(with_plain_loops(text), None)?, text: text.into(), dialect })
    }

    pub(super) fn root(&self) -> Node<'_> {
        Node { inner: self.tree.root_node(), tree: self }
    }

    pub(super) fn is_python(&self) -> bool {
        self.dialect == Dialect::Python
    }

    pub(super) fn is_compiled(&self) -> bool {
        matches!(self.dialect, Dialect::Cpp | Dialect::Java)
    }

    /// How it writes "and" and "or".
    pub(super) fn connectives(&self) -> [&'static str; 2] {
        if self.is_python() { ["and", "or"] } else { ["&&", "||"] }
    }

    /// `code` as a statement.
    pub(super) fn statement(&self, code: &str) -> String {
        if self.is_python() { code.into() } else { format!("{code};") }
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl<'a> Node<'a> {
    fn at(self, inner: tree_sitter::Node<'a>) -> Node<'a> {
        Node { inner, ..self }
    }

    /// Its name in its own grammar.
    pub(super) fn kind(self) -> &'a str {
        self.inner.kind()
    }

    pub(super) fn role(self) -> Role {
        match self.kind() {
            "identifier" if self.is("attribute") || self.is("field") => Role::Member,
            "identifier"
                if self.is("name")
                    && self.parent().is_some_and(|it| it.kind() == "method_invocation") =>
            {
                Role::Member
            }
            "identifier" => Role::Name,
            "field_identifier" | "property_identifier" => Role::Member,
            "integer" | "number" | "number_literal" | "decimal_integer_literal" => Role::Number,
            "string" | "string_literal" | "char_literal" | "character_literal"
            | "template_string" => Role::Text,
            "binary_operator"
            | "boolean_operator"
            | "comparison_operator"
            | "binary_expression" => Role::Binary,
            "assignment"
            | "assignment_expression"
            | "augmented_assignment"
            | "augmented_assignment_expression" => Role::Assignment,
            "variable_declarator" | "init_declarator" => Role::Declarator,
            "subscript" | "subscript_expression" | "array_access" => Role::Index,
            "call" | "call_expression" | "method_invocation" => Role::Call,
            "tuple"
            | "list"
            | "array"
            | "expression_list"
            | "initializer_list"
            | "array_initializer"
            | "arguments"
            | "argument_list"
            | "pattern_list"
            | "tuple_pattern"
            | "list_pattern"
            | "array_pattern"
            | "structured_binding_declarator" => Role::List,
            "if_statement" | "elif_clause" => Role::If,
            "case_statement" | "switch_case" | "switch_block_statement_group" => Role::Case,
            "while_statement"
            | "do_statement"
            | "for_statement"
            | "for_in_statement"
            | "enhanced_for_statement"
            | "for_range_loop" => Role::Loop,
            "block" | "statement_block" | "compound_statement" | "constructor_body" | "module"
            | "program" => Role::Block,
            "function_definition"
            | "function_declaration"
            | "function_expression"
            | "arrow_function"
            | "lambda_expression"
            | "method_declaration"
            | "method_definition" => Role::Function,
            _ => Role::Other,
        }
    }

    pub(super) fn range(self) -> Range<usize> {
        self.inner.byte_range()
    }

    pub(super) fn text(self) -> &'a str {
        &self.tree.text[self.range()]
    }

    /// The line on which it begins, from 1.
    pub(super) fn line(self) -> usize {
        self.inner.start_position().row + 1
    }

    /// What stands before it on its first line, and after it on its last.
    pub(super) fn margins(self) -> (&'a str, &'a str) {
        let (text, Range { start, end }) = (&self.tree.text, self.range());
        (
            text[..start].rsplit('\n').next().unwrap_or_default(),
            text[end..].split('\n').next().unwrap_or_default(),
        )
    }

    /// The indentation of its first line.
    pub(super) fn indent(self) -> &'a str {
        let before = self.margins().0;
        &before[..before.len() - before.trim_start().len()]
    }

    /// Its text, as it would stand at the left margin.
    pub(super) fn code(self) -> String {
        self.text().replace(&format!("\n{}", self.indent()), "\n")
    }

    pub(super) fn parent(self) -> Option<Node<'a>> {
        self.inner.parent().map(|it| self.at(it))
    }

    /// It, and then all that it is a part of.
    pub(super) fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    /// The nearest of its ancestors in `role`.
    pub(super) fn within(self, role: Role) -> Option<Node<'a>> {
        self.ancestors().skip(1).find(|it| it.role() == role)
    }

    pub(super) fn holds(self, other: Node<'_>) -> bool {
        self.range().start <= other.range().start && other.range().end <= self.range().end
    }

    pub(super) fn field(self, name: &str) -> Option<Node<'a>> {
        self.inner.child_by_field_name(name).map(|it| self.at(it))
    }

    /// Whether it is a field of this `name` in its parent.
    pub(super) fn is(self, name: &str) -> bool {
        self.parent().is_some_and(|Node { inner, .. }| {
            inner.children_by_field_name(name, &mut inner.walk()).any(|it| it == self.inner)
        })
    }

    /// Its parts, with their keywords and punctuation.
    pub(super) fn tokens(self) -> Vec<Node<'a>> {
        self.inner
            .children(&mut self.inner.walk())
            .filter(|it| !it.is_extra())
            .map(|it| self.at(it))
            .collect()
    }

    /// Its parts, without those.
    pub(super) fn parts(self) -> Vec<Node<'a>> {
        self.tokens().into_iter().filter(|it| it.inner.is_named()).collect()
    }

    /// It and all within it, in the order of the text.
    pub(super) fn all(self) -> Vec<Node<'a>> {
        let (mut all, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            all.push(node);
            waiting.extend(node.parts().into_iter().rev());
        }
        all
    }

    pub(super) fn each(self, role: Role) -> impl Iterator<Item = Node<'a>> {
        self.all().into_iter().filter(move |it| it.role() == role)
    }

    pub(super) fn is_declaration(self) -> bool {
        matches!(
            self.kind(),
            "declaration"
                | "local_variable_declaration"
                | "lexical_declaration"
                | "variable_declaration"
        )
    }

    pub(super) fn is_statement(self) -> bool {
        let is_placed = self.parent().is_some_and(|parent| match parent.role() == Role::Block {
            true => parent.kind() != "program" || self.tree.dialect != Dialect::Java,
            false => {
                self.is("body")
                    || self.is("consequence")
                    || self.is("alternative")
                    || parent.kind() == "else_clause"
                    || parent.role() == Role::Case
            }
        });
        is_placed
            && self.role() != Role::Block
            && (self.kind().ends_with("_statement")
                || self.role() == Role::Loop
                || self.is_declaration())
    }

    /// Whether this statement jumps.
    pub(super) fn leaves(self) -> bool {
        ["return_statement", "break_statement", "continue_statement"].contains(&self.kind())
    }

    /// The statement that it is, or is a part of.
    pub(super) fn statement(self) -> Option<Node<'a>> {
        self.ancestors().find(|it| it.is_statement())
    }

    /// The statements of a body, which may be a block or one alone.
    pub(super) fn statements(self) -> Vec<Node<'a>> {
        if self.role() == Role::Block { self.parts() } else { vec![self] }
    }

    /// The expression that this statement consists of.
    pub(super) fn expression(self) -> Option<Node<'a>> {
        self.parts().pop().filter(|_| self.kind() == "expression_statement")
    }

    /// What is inside its parentheses, if it has any.
    pub(super) fn bare(self) -> Node<'a> {
        match (self.kind(), &self.parts()[..]) {
            (
                "parenthesized_expression" | "condition_clause" | "subscript_argument_list",
                [inner],
            ) => inner.bare(),
            _ => self,
        }
    }

    pub(super) fn condition(self) -> Option<Node<'a>> {
        self.field("condition").map(Node::bare)
    }

    /// What this assignment or declarator gives its name.
    pub(super) fn value(self) -> Option<Node<'a>> {
        self.field("right").or(self.field("value"))
    }

    /// Whether it is all of `table[row][column]`.
    pub(super) fn is_entry(self) -> bool {
        self.role() == Role::Index
            && self.parent().is_none_or(|it| it.role() != Role::Index || it.parts()[0] != self)
    }

    /// The table and the indices of `table[row][column]`.
    pub(super) fn indexed(self) -> (Node<'a>, Vec<Node<'a>>) {
        let (mut table, mut indices) = (self, Vec::new());
        while table.role() == Role::Index
            && let [first, rest @ ..] = &table.parts()[..]
        {
            indices.splice(..0, rest.iter().map(|it| it.bare()));
            table = *first;
        }
        (table, indices)
    }

    /// The receiver, the name and the arguments of a call.
    pub(super) fn call(self) -> Option<(Option<Node<'a>>, Node<'a>, Vec<Node<'a>>)> {
        let arguments = self.field("arguments").filter(|_| self.role() == Role::Call)?.parts();
        let Some(callee) = self.field("function") else {
            return Some((self.field("object"), self.field("name")?, arguments));
        };
        Some(match callee.parts()[..] {
            [receiver, .., name] => (Some(receiver), name, arguments),
            _ => (None, callee, arguments),
        })
    }

    /// Whether it can be evaluated once more without changing anything.
    pub(super) fn is_pure(self) -> bool {
        let acts = |it: &Node<'_>| {
            matches!(it.role(), Role::Assignment | Role::Function)
                || matches!(it.kind(), "update_expression" | "named_expression")
                || it.call().is_some_and(|call| {
                    !["len", "str", "tuple", "get", "join", "size", "length", "charAt"]
                        .contains(&call.1.text())
                })
        };
        !self.all().iter().any(acts)
    }

    /// Whether this statement prints.
    pub(super) fn is_print(self) -> bool {
        let Some(expression) = self.expression() else { return false };
        let first = expression.text().trim_start_matches("std::");
        [
            "print",
            "pprint",
            "puts",
            "cout",
            "console.log",
            "System.out.print",
            "sys.stdout.write",
            "process.stdout.write",
        ]
        .iter()
        .any(|it| first.starts_with(it))
    }

    /// The receiver and the arguments, if this statement adds to a queue, a list or a set.
    pub(super) fn push(self) -> Option<(Node<'a>, Vec<Node<'a>>)> {
        const VERBS: [&str; 10] = [
            "append", "push", "emplace", "add", "offer", "put", "insert", "unshift", "enqueue",
            "heappush",
        ];
        let (receiver, name, mut arguments) = self.expression()?.call()?;
        VERBS.iter().find(|verb| name.text().starts_with(**verb) && !arguments.is_empty())?;
        Some((if name.text() == "heappush" { arguments.remove(0) } else { receiver? }, arguments))
    }

    /// The left and the right side, if this statement assigns.
    pub(super) fn assignment(self) -> Option<(Node<'a>, Node<'a>)> {
        let assignment = self.expression().filter(|it| it.role() == Role::Assignment)?;
        assignment.field("left").zip(assignment.field("right"))
    }
}
