//! The small edits that may repair a solution, the plainest first.

mod answers;
mod expressions;
mod idioms;
mod marks;
mod statements;
#[cfg(test)]
mod tests;
mod words;

use std::collections::{BTreeMap, HashSet};

use ricochet_messages::Message;
use ricochet_solver::Problem;

use super::change::{Change, edited};
use super::names::Names;
use super::syntax::{Node, Tree};

/// Of the places at which one slip could have been made, so many may be mended in pairs.
const MOST_REPEATS: usize = 8;

/// Several edits can pass, and some by luck. The one that people need most often is the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Classic,
    Common,
    Plausible,
    Repeated,
    Rare,
    Remote,
}

#[derive(Clone)]
pub(super) struct Edit<'a> {
    pub(super) rank: Rank,
    /// The first is made on the line to look at.
    pub(super) changes: Vec<Change<'a>>,
    /// What it shows to have been wrong, if it passes.
    pub(super) cause: Option<Message>,
}

struct Edits<'a, 'n> {
    tree: &'a Tree,
    names: &'n Names<'a>,
    problem: &'static Problem,
    all: Vec<Edit<'a>>,
}

impl<'a> Edits<'a, '_> {
    fn add(&mut self, rank: Rank, changes: impl IntoIterator<Item = Change<'a>>) -> &mut Edit<'a> {
        self.all.push_mut(Edit { rank, changes: changes.into_iter().collect(), cause: None })
    }

    fn replace(&mut self, rank: Rank, node: Node<'a>, text: impl Into<String>) -> &mut Edit<'a> {
        self.add(rank, [Change::Replace(node, text.into())])
    }

    fn swap(&mut self, rank: Rank, one: Node<'a>, other: Node<'a>) {
        self.add(rank, [Change::Replace(one, other.code()), Change::Replace(other, one.code())]);
    }

    /// Adds the plain edits that mend one slip twice, or wherever it stands.
    fn repeat(&mut self) {
        let mut slips: BTreeMap<_, Vec<Edit<'a>>> = BTreeMap::new();
        for edit in self.all.iter().filter(|it| it.rank <= Rank::Common) {
            let key = match (&edit.cause, &edit.changes[..]) {
                (Some(cause), _) => (cause.id(), String::new()),
                (None, [Change::Replace(node, text)]) => (node.text(), text.clone()),
                _ => continue,
            };
            slips.entry(key).or_default().push(edit.clone());
        }
        for same in slips.into_values().filter(|it| it.len() > 1) {
            let joined = |rank, edits: &[&Edit<'a>]| Edit {
                rank,
                changes: edits.iter().flat_map(|it| it.changes.clone()).collect(),
                cause: edits[0].cause.clone(),
            };
            self.all.push(joined(Rank::Repeated, &Vec::from_iter(&same)));
            for (at, one) in same.iter().enumerate() {
                let reach = if same.len() <= MOST_REPEATS { same.len() } else { 2 };
                for (step, other) in same[at + 1..].iter().take(reach).enumerate() {
                    let is_near = step == 0 && one.rank == Rank::Classic;
                    self.all.push(joined(
                        if is_near { Rank::Repeated } else { Rank::Remote },
                        &[one, other],
                    ));
                }
            }
        }
    }
}

/// Every edit of `tree`, each of which gives another text.
pub(super) fn all<'a>(tree: &'a Tree, problem: &'static Problem) -> Vec<Edit<'a>> {
    let names = Names::of(tree);
    let mut edits = Edits { tree, names: &names, problem, all: Vec::new() };
    for node in tree.root().all() {
        edits.idioms(node);
        edits.marks(node);
        edits.answers(node);
        edits.words(node);
        edits.expressions(node);
        edits.statements(node);
    }
    edits.repeat();
    edits.all.retain(|edit| !edit.changes.is_empty());
    edits.all.sort_by_key(|edit| (edit.rank, edit.cause.is_none()));
    let mut seen = HashSet::from([tree.text.clone()]);
    edits
        .all
        .into_iter()
        .take(20_000)
        .filter(|edit| seen.insert(edited(tree, &edit.changes)))
        .collect()
}
