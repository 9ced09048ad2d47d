//! A program's variables, and which of them a slip could put in the place of another.

use std::collections::{BTreeMap, BTreeSet};

use super::syntax::{Node, Role, Tree};

/// How people tell the two axes apart in names, and the two marbles.
const AXES: [(&str, &str); 13] = [
    ("height", "width"),
    ("row", "col"),
    ("Row", "Col"),
    ("x", "y"),
    ("X", "Y"),
    ("r", "c"),
    ("R", "C"),
    ("i", "j"),
    ("n", "m"),
    ("N", "M"),
    ("h", "w"),
    ("H", "W"),
    ("first", "second"),
];
const MARBLES: [(&str, &str); 4] = [("red", "blue"), ("Red", "Blue"), ("r", "b"), ("R", "B")];

struct Variable<'a> {
    name: Node<'a>,
    scope: Node<'a>,
    /// Its type, where one is written.
    written: Option<&'a str>,
    /// What binds it, perhaps with others.
    binder: Node<'a>,
}

pub(super) struct Names<'a> {
    variables: Vec<Variable<'a>>,
    /// How many indices each name is given at most. One that has members counts as one, and a function as more than any.
    depths: BTreeMap<&'a str, usize>,
    /// The fields that are read or written.
    members: BTreeSet<&'a str>,
}

/// What gives `name` a value or a type, if it stands where that happens.
fn binder(name: Node<'_>) -> Option<Node<'_>> {
    let is_pattern = |it: Node<'_>| {
        it.parent().is_some_and(|parent| {
            parent.role() == Role::List
                || parent.kind() == "reference_declarator"
                || it.is("declarator")
                    && ["array_declarator", "pointer_declarator"].contains(&parent.kind())
        })
    };
    let whole = name.ancestors().find(|&it| !is_pattern(it))?;
    let parent = whole.parent()?;
    let binds = match parent.kind() {
        "function_declarator" => false,
        "parameters" | "formal_parameters" | "typed_parameter" => true,
        "variable_declarator"
        | "formal_parameter"
        | "default_parameter"
        | "enhanced_for_statement" => whole.is("name"),
        "assignment" | "for_statement" | "for_in_statement" => whole.is("left"),
        _ => whole.is("declarator"),
    };
    binds.then_some(parent)
}

/// Whether `name` is declared here, so that no other could stand in its place.
pub(super) fn is_declared(name: Node<'_>) -> bool {
    binder(name).is_some_and(|it| it.kind() != "assignment")
}

fn is_called(member: Node<'_>) -> bool {
    member.is("name") || member.parent().is_some_and(|it| it.is("function"))
}

impl<'a> Names<'a> {
    pub(super) fn of(tree: &'a Tree) -> Names<'a> {
        let mut names =
            Names { variables: Vec::new(), depths: BTreeMap::new(), members: BTreeSet::new() };
        for node in tree.root().all() {
            let (owner, depth) = match node.role() {
                Role::Index => (node.indexed().0, node.indexed().1.len()),
                _ if node.is("function") => (node, usize::MAX),
                _ if node.is("object")
                    || node.is("argument")
                        && node.parent().is_some_and(|it| it.kind() == "field_expression") =>
                {
                    (node, 1)
                }
                _ => (node, 0),
            };
            let known = names.depths.entry(owner.text()).or_default();
            *known = depth.max(*known);
            if node.role() == Role::Member && !is_called(node) && node.text() != "length" {
                names.members.insert(node.text());
            } else if let Some(binder) = binder(node).filter(|_| node.role() == Role::Name) {
                let is_scope = |it: &Node<'_>| match tree.is_python() {
                    true => it.role() == Role::Function,
                    false => {
                        matches!(it.role(), Role::Function | Role::Loop | Role::Block)
                            || ["class_body", "constructor_declaration"].contains(&it.kind())
                    }
                };
                let typed = binder.ancestors().take(2).find(|it| it.field("type").is_some());
                let written = typed
                    .and_then(|it| it.field("type"))
                    .map(Node::text)
                    .filter(|it| tree.is_compiled() && !["auto", "var"].contains(it));
                let binder = if binder.role() == Role::Declarator {
                    binder.parent().unwrap_or(binder)
                } else {
                    binder
                };
                names.variables.push(Variable {
                    name: node,
                    scope: node.ancestors().find(is_scope).unwrap_or(tree.root()),
                    written,
                    binder,
                });
            }
        }
        names
    }

    fn visible(&self, place: Node<'a>) -> impl Iterator<Item = &Variable<'a>> {
        self.variables.iter().filter(move |it| {
            it.scope.holds(place)
                && (!place.tree.is_compiled()
                    || it.scope.kind() == "class_body"
                    || it.name.range().start < place.range().start)
        })
    }

    /// The names that could stand in the place of `name`, each with whether it is easily taken for it.
    pub(super) fn rivals(&self, name: Node<'a>) -> Vec<(&'a str, bool)> {
        let text = name.text();
        if name.role() == Role::Member {
            let others = self
                .members
                .iter()
                .filter(|&&it| it != text && self.members.contains(text) && !is_called(name));
            return others.map(|&it| (it, resembles(text, it))).collect();
        }
        let own = Vec::from_iter(self.visible(name).filter(|it| it.name.text() == text));
        let Some(last) = own.last() else { return Vec::new() };
        let mut rivals = BTreeMap::new();
        for other in self.visible(name).filter(|it| it.name.text() != text) {
            let is_like = resembles(text, other.name.text());
            let has_shape = self.depths[text] == self.depths[other.name.text()]
                || is_like && !name.tree.is_compiled();
            if has_shape && last.written.zip(other.written).is_none_or(|(one, other)| one == other)
            {
                *rivals.entry(other.name.text()).or_default() |=
                    is_like || own.iter().any(|it| it.binder == other.binder);
            }
        }
        rivals.into_iter().collect()
    }

    /// For each way in which names come in pairs, those in `node` with their counterparts.
    pub(super) fn mirrors(&self, node: Node<'a>) -> Vec<Vec<(Node<'a>, String)>> {
        let mirrors = [&AXES[..], &MARBLES].map(|pairs| self.mirror(node, pairs));
        mirrors.into_iter().filter(|it| !it.is_empty()).collect()
    }

    /// The red marble's names in `node` with the blue one's, unless it has those too.
    pub(super) fn blue_for_red(&self, node: Node<'a>) -> Vec<(Node<'a>, String)> {
        let mirror = self.mirror(node, &MARBLES);
        let has_both = mirror.iter().any(|it| mirror.iter().any(|other| other.1 == it.0.text()));
        if has_both { Vec::new() } else { mirror }
    }

    fn mirror(&self, node: Node<'a>, pairs: &[(&str, &str)]) -> Vec<(Node<'a>, String)> {
        let twin = |name: Node<'a>| {
            let rivals = self.rivals(name);
            Some((
                name,
                twins(name.text(), pairs).find(|twin| rivals.iter().any(|it| it.0 == twin))?,
            ))
        };
        let names =
            node.all().into_iter().filter(|it| matches!(it.role(), Role::Name | Role::Member));
        names.filter_map(twin).collect()
    }

    /// Whether two names say the same of the two axes.
    pub(super) fn are_axes(&self, one: Node<'a>, other: Node<'a>) -> bool {
        one.role() == Role::Name && self.mirror(one, &AXES).iter().any(|it| it.1 == other.text())
    }

    /// Whether `name` holds a value on every path, as Java demands before it is read.
    pub(super) fn is_initialised(&self, name: Node<'a>) -> bool {
        self.visible(name).filter(|it| it.name.text() == name.text()).all(|it| {
            it.scope.kind() == "class_body"
                || it
                    .name
                    .parent()
                    .is_none_or(|it| it.role() != Role::Declarator || it.field("value").is_some())
        })
    }
}

/// `name` with one half of one of `pairs` in the place of the other.
fn twins<'a>(name: &'a str, pairs: &'a [(&str, &str)]) -> impl Iterator<Item = String> {
    let ways = pairs.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
    ways.flat_map(move |(from, to)| {
        name.rmatch_indices(from)
            .map(move |(at, _)| [&name[..at], to, &name[at + from.len()..]].concat())
    })
}

fn resembles(one: &str, other: &str) -> bool {
    twins(one, &AXES).chain(twins(one, &MARBLES)).any(|it| it == other)
        || one.len().max(other.len()) > 1 && strsim::osa_distance(one, other) == 1
        || one.len().abs_diff(other.len()) <= 5
            && one.len().min(other.len()) > 2
            && (one.ends_with(other) || other.ends_with(one))
}
