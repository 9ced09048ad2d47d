//! Runs edited versions of a tree, whatever its language.

use super::change::{Change, at_start, changed};
use super::switch;
use super::syntax::{Role, Tree};
use super::variants::{Batch, BatchResult, Probe, Trip};
use crate::stress::dialect::Dialect;
use crate::stress::runner::Runner;
use crate::stress::source::pattern;

/// A compiler tells of some errors only once others are gone.
const MOST_BUILDS: usize = 5;
/// So many variants may bring a batch down before the rest are given up.
const MOST_RESTARTS: usize = 3;

pub(super) struct Rig<'a> {
    tree: &'a Tree,
    /// `None` for one that does not compile.
    variants: Vec<Option<Vec<Change<'a>>>>,
    ticks: Vec<Change<'a>>,
    /// Code that all variants share, before and after the solution.
    frame: (&'static str, &'static str),
}

/// How `tree` calls the front end's `ricochet_NAME`.
fn hook(tree: &Tree, name: &str) -> String {
    format!(
        "{}ricochet_{name}",
        if tree.dialect == Dialect::Java { "RicochetHarness." } else { "" }
    )
}

impl<'a> Rig<'a> {
    pub(super) fn new(
        tree: &'a Tree,
        variants: impl IntoIterator<Item = Vec<Change<'a>>>,
    ) -> Rig<'a> {
        let owners = tree.root().all().into_iter().filter(|it| {
            matches!(it.role(), Role::Loop | Role::Function) && !it.text().starts_with("constexpr")
        });
        let ticks = owners
            .filter_map(|it| at_start(it, tree.statement(&(hook(tree, "tick") + "()"))))
            .collect();
        Rig { tree, variants: variants.into_iter().map(Some).collect(), ticks, frame: ("", "") }
    }

    /// One variant, whose `changes` need the code of a `frame`.
    pub(super) fn framed(
        tree: &'a Tree,
        changes: Vec<Change<'a>>,
        frame: (&'static str, &'static str),
    ) -> Rig<'a> {
        let mut rig = Rig { frame, ..Rig::new(tree, [Vec::new()]) };
        rig.ticks.extend(changes);
        rig
    }

    /// Whether its steps cost next to nothing. Java loads its classes anew for each board, and so interprets them.
    pub(super) fn is_native(&self) -> bool {
        self.tree.dialect == Dialect::Cpp
    }

    fn program(&self) -> String {
        let mut variants = Vec::from_iter(
            self.variants
                .iter()
                .enumerate()
                .filter_map(|(number, it)| Some((number, it.as_deref()?))),
        );
        variants.retain(|it| !it.1.is_empty());
        let text = switch::program(self.tree, &self.ticks, &variants, &hook(self.tree, "variant"));
        let (head, text) = match self.tree.dialect {
            // Only a class outside any package can name the harness.
            Dialect::Java => (
                "",
                pattern(r"^\s*package [\w. ]+;")
                    .replace(&text, "")
                    .replace("System.exit(", &(hook(self.tree, "exit") + "(")),
            ),
            _ => (include_str!("notes/hooks.hpp"), text),
        };
        [head, self.frame.0, &text, "\n", self.frame.1].concat()
    }

    fn text(&self, number: usize) -> String {
        let changes = self.ticks.iter().chain(self.variants[number].iter().flatten());
        [
            self.frame.0,
            &changed(self.tree, 0..self.tree.text.len(), changes, false),
            "\n",
            self.frame.1,
        ]
        .concat()
    }

    /// The trips of each of the variants with these `numbers`. One that cannot be run has none.
    pub(super) async fn run<R: Runner>(
        &mut self,
        program: &mut R,
        numbers: &[usize],
        boards: &[Probe],
        lives: usize,
        most_kept: usize,
    ) -> Result<Vec<Vec<Trip>>, R::Error> {
        let (mut trips, mut waiting) =
            (vec![Vec::new(); numbers.len()], Vec::from_iter(0..numbers.len()));
        let (mut builds, mut restarts) = (0, 0);
        while builds < MOST_BUILDS && restarts <= MOST_RESTARTS {
            waiting.retain(|&at| self.variants[numbers[at]].is_some());
            if waiting.is_empty() {
                break;
            }
            let is_compiled = self.tree.is_compiled();
            let variants = waiting
                .iter()
                .map(
                    |&at| {
                        if is_compiled { numbers[at].to_string() } else { self.text(numbers[at]) }
                    },
                )
                .collect();
            let batch = Batch {
                program: is_compiled.then(|| self.program()),
                variants,
                boards: boards.to_vec(),
                lives,
                most_kept,
            };
            match program.run_variants(&batch).await? {
                BatchResult::Ran(ran) => {
                    let done = waiting.len().min(ran.len() + 1);
                    waiting.drain(..done).zip(ran).for_each(|(at, own)| trips[at] = own);
                    restarts += 1;
                }
                BatchResult::Rejected(lines) => {
                    builds += 1;
                    if !self.drop_owners(&batch.program.unwrap_or_default(), &lines) {
                        break;
                    }
                }
                BatchResult::Unable => break,
            }
        }
        Ok(trips)
    }

    /// Takes out the variants that are to blame for errors on `lines`. False if none can be.
    fn drop_owners(&mut self, program: &str, lines: &[usize]) -> bool {
        let mut guilty = switch::owners(program, lines);
        if guilty.is_empty() {
            // An error elsewhere, such as a missing return, comes from a change of whole statements.
            let is_bold = |change: &Change<'_>| {
                change.node().statement() == Some(change.node())
                    || change.node().is("left")
                    || ["break", "continue"].contains(&change.node().text())
            };
            guilty.extend(
                (0..self.variants.len())
                    .filter(|&at| self.variants[at].iter().flatten().any(is_bold)),
            );
        }
        guilty.iter().filter_map(|&at| self.variants.get_mut(at)?.take()).count() > 0
    }
}
