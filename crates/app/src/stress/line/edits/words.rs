//! Another operator, number, letter or name.

use ricochet_messages::message;

use super::Edits;
use super::Rank::{self, *};
use crate::stress::dialect::Dialect;
use crate::stress::line::names::is_declared;
use crate::stress::line::syntax::{Node, Role};

/// Either word of a pair may take the place of the other.
#[rustfmt::skip]
const PAIRS: [(&str, &str, Rank); 22] = [
    ("<", "<=", Classic), (">", ">=", Classic), ("break", "continue", Classic),
    ("==", "!=", Common), ("===", "!==", Common), ("and", "or", Common), ("&&", "||", Common), ("<", ">", Common), ("<=", ">=", Common),
    ("+", "-", Common), ("+=", "-=", Common), ("++", "--", Plausible), ("in", "not in", Common), ("min", "max", Common),
    ("true", "false", Common), ("True", "False", Common), ("=", "+=", Plausible), ("==", ">=", Plausible), ("===", ">=", Plausible),
    ("==", ">", Rare), ("<", ">=", Rare), (">", "<=", Rare),
];
/// The same in one direction only.
#[rustfmt::skip]
const ONE_WAY: [(&str, &str, Rank); 7] = [
    ("is", "==", Classic), ("is not", "!=", Classic), ("/", "//", Classic), ("in", "of", Classic), ("===", "==", Plausible), ("!==", "!=", Plausible), ("elif", "if", Common),
];
/// What takes from a stack or adds to one, and what does so for a queue.
#[rustfmt::skip]
const STACK_METHODS: [(&str, &str, Rank); 12] = [
    ("pop", "popleft", Classic), ("pop", "shift", Classic), ("pollLast", "pollFirst", Classic), ("removeLast", "removeFirst", Classic),
    ("back", "front", Classic), ("pop_back", "pop_front", Classic), ("appendleft", "append", Classic), ("unshift", "push", Classic),
    ("addFirst", "addLast", Classic), ("offerFirst", "offerLast", Classic), ("push_front", "push_back", Classic), ("push", "add", Common),
];

impl<'a> Edits<'a, '_> {
    pub(super) fn words(&mut self, node: Node<'a>) {
        let text = node.text();
        let has_operator = matches!(node.role(), Role::Binary | Role::Assignment)
            || [
                "update_expression",
                "break_statement",
                "continue_statement",
                "for_in_statement",
                "elif_clause",
            ]
            .contains(&node.kind());
        for token in if has_operator { node.tokens() } else { Vec::new() }
            .into_iter()
            .filter(|it| it.kind() == it.text())
        {
            self.word(token);
        }
        match node.role() {
            Role::Number if let Ok(number) = text.parse::<i64>() => self.number(node, number),
            Role::Text => self.letters(node),
            _ if ["tuple", "list", "set", "array"].contains(&node.kind()) => {
                self.listed_letters(node)
            }
            Role::Name | Role::Member if !is_declared(node) => {
                self.word(node);
                for (_, queued, rank) in STACK_METHODS
                    .into_iter()
                    .filter(|it| it.0 == text && node.role() == Role::Member)
                {
                    self.replace(rank, node, queued).cause = Some(message!(cause_stack));
                }
                let is_assigned = node.is("left") && self.tree.dialect == Dialect::Java;
                if !is_assigned || self.names.is_initialised(node) {
                    for (rival, is_like) in self.names.rivals(node) {
                        self.replace(if is_like { Common } else { Remote }, node, rival);
                    }
                }
            }
            _ if ["true", "false"].contains(&node.kind())
                && node.ancestors().take(3).all(|it| it.role() != Role::Loop) =>
            {
                self.word(node)
            }
            _ => {}
        }
    }

    fn word(&mut self, token: Node<'a>) {
        let both_ways = PAIRS
            .into_iter()
            .flat_map(|(one, other, rank)| [(one, other, rank), (other, one, rank)]);
        let fits = |word: &str| match word {
            "not in" | "//" => self.tree.is_python(),
            "of" | "===" | "!==" => self.tree.dialect == Dialect::Javascript,
            _ => true,
        };
        for (_, other, rank) in
            Vec::from_iter(both_ways.chain(ONE_WAY).filter(|it| it.0 == token.text() && fits(it.1)))
        {
            self.replace(rank, token, other);
        }
    }

    fn number(&mut self, node: Node<'a>, number: i64) {
        let negation = node.parent().filter(|it| it.text() == format!("-{number}"));
        let (node, number) = negation.map_or((node, number), |whole| (whole, -number));
        let mut others = vec![
            (number + 1, Common),
            (number - 1, Common),
            (-number, if number.abs() == 1 { Common } else { Rare }),
        ];
        others.extend([(number + 2, Rare), (number - 2, Rare), (0, Rare), (-1, Rare)]);
        // A table that is too small, a value that is not large enough for "none", or a key's factor.
        let longest = i64::from(*self.problem.sides().end()) + 1;
        others.extend(
            [(longest, Plausible), (1_000_000, Rare)]
                .into_iter()
                .filter(|it| (5..it.0).contains(&number)),
        );
        for (other, rank) in others {
            let is_size = node.ancestors().take(3).any(|it| {
                it.kind() == "dimensions_expr"
                    || it.text().contains(['*', '['])
                    || it.role() == Role::Call
            });
            if other < 1_000_000 || !is_size {
                self.replace(rank, node, other.to_string());
            }
        }
    }

    /// Every letter that a board can hold.
    fn cells(&self) -> Vec<u8> {
        [&[b'.', self.problem.letters.wall], self.problem.letters.pieces].concat()
    }

    /// A list of cells with one more.
    fn listed_letters(&mut self, node: Node<'a>) {
        let parts = node.parts();
        let is_letter = |it: &Node<'_>| it.role() == Role::Text && it.text().len() == 3;
        if let Some(&last) = parts.last().filter(|_| parts.iter().all(is_letter)) {
            for letter in self.cells().into_iter().map(char::from) {
                self.replace(
                    Common,
                    last,
                    format!("{}, {1}{letter}{1}", last.text(), &last.text()[..1]),
                );
            }
        }
    }

    /// A string of cells with another letter, one more or one fewer.
    fn letters(&mut self, node: Node<'a>) {
        let text = node.text();
        let Some((open, inner)) = text
            .get(..1)
            .zip(text.get(1..text.len() - 1))
            .filter(|it| it.1.is_ascii() && (1..=4).contains(&it.1.len()))
        else {
            return;
        };
        let known = self.cells();
        for letter in known.iter().map(|&it| char::from(it)) {
            let is_like =
                inner.eq_ignore_ascii_case(&letter.to_string()) || (inner, letter) == ("0", 'O');
            if inner.len() == 1 {
                self.replace(
                    if is_like { Classic } else { Plausible },
                    node,
                    format!("{open}{letter}{open}"),
                );
            }
            if inner.bytes().all(|it| known.contains(&it))
                && (inner.len() > 1 || !self.tree.is_compiled())
            {
                let other = if inner.contains(letter) {
                    inner.replace(letter, "")
                } else {
                    format!("{inner}{letter}")
                };
                self.replace(
                    if inner.len() > 1 { Common } else { Remote },
                    node,
                    format!("{open}{other}{open}"),
                );
            }
        }
    }
}
