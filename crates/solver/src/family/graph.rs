//! Every position that play can reach, and the moves between them.

use std::hash::Hash;
use std::ops::Range;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::geometry::{Cell, Move};
use crate::search::{Budget, Stop};

/// Positions between two looks at the budget.
const STRIDE: usize = 1 << 10;

/// Where a winning move leads.
pub(crate) const WIN: u32 = u32::MAX;

/// A family as positions and the moves between them.
pub(crate) trait Game {
    type Position: Copy + Eq + Hash;

    /// Where play begins, unless it is already won.
    fn start(&self) -> Option<Self::Position>;

    /// Calls `each` with every legal move that changes `from`. `depth` is the fewest moves to `from`.
    fn moves(&self, from: Self::Position, depth: u32, each: impl FnMut(Move, Next<Self::Position>));

    fn cell(&self, position: Self::Position, piece: usize) -> Cell;

    /// The bytes of its own tables, if they are many.
    fn memory(&self) -> usize {
        0
    }
}

/// Where a move leads.
pub(crate) enum Next<P> {
    At(P),
    Win,
    Loss,
}

#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub(crate) to: u32,
    pub(crate) play: Move,
}

/// How much of a game to explore.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    ToFirstWin,
    Whole,
}

/// Positions are numbered breadth first, so the start is 0.
pub(crate) struct Graph {
    /// The fewest moves to each position.
    pub(crate) depths: Vec<u32>,
    edges: Vec<Link>,
    /// Where each position's edges begin, and where the last one's end.
    firsts: Vec<u32>,
    /// The fewest moves that win.
    pub(crate) length: Option<u32>,
    /// The bytes that it held when they were last counted.
    pub(crate) memory: usize,
}

impl Graph {
    /// The graph, and the positions that its numbers stand for.
    pub(crate) fn explore<G: Game>(
        game: &G,
        how_deep: Depth,
        budget: &Budget<'_>,
    ) -> Result<(Graph, Vec<G::Position>), Stop> {
        const USUAL: usize = 96;
        let (depths, edges, mut firsts) =
            (Vec::with_capacity(USUAL), Vec::with_capacity(3 * USUAL), Vec::with_capacity(USUAL));
        firsts.push(0);
        let mut graph = Graph { depths, edges, firsts, length: Some(0), memory: 0 };
        let mut positions = Vec::with_capacity(USUAL);
        let Some(start) = game.start() else { return Ok((graph, positions)) };
        let mut numbers = FxHashMap::with_capacity_and_hasher(USUAL, Default::default());
        numbers.insert(start, 0);
        positions.push(start);
        graph.depths.push(0);
        graph.length = None;
        let mut from = 0;
        while let Some(&depth) = graph
            .depths
            .get(from)
            .filter(|&&depth| how_deep == Depth::Whole || graph.length != Some(depth))
        {
            if from % STRIDE == STRIDE - 1 {
                // The table may be about to double, and `can_win` needs the edges again in reverse.
                let table = (size_of::<(G::Position, u32)>() + 1) * numbers.capacity() * 8 / 7;
                let tables = if numbers.len() + 8 * STRIDE > numbers.capacity() { 3 } else { 1 };
                graph.memory = game.memory()
                    + tables * table
                    + (size_of::<G::Position>() + 16) * positions.len()
                    + 12 * graph.edges.len();
                let is_numberable = graph.edges.len() < WIN as usize - 32 * STRIDE;
                budget.check(
                    graph.length.unwrap_or(depth + 1),
                    if is_numberable { graph.memory } else { usize::MAX },
                )?;
            }
            game.moves(positions[from], depth, |play, to| {
                let mut number = |to| {
                    *numbers.entry(to).or_insert_with(|| {
                        positions.push(to);
                        graph.depths.push(depth + 1);
                        positions.len() as u32 - 1
                    })
                };
                let to = match to {
                    Next::At(to) => number(to),
                    Next::Win => WIN,
                    Next::Loss => return,
                };
                graph.edges.push(Link { to, play });
                graph.length = graph.length.or((to == WIN).then_some(depth + 1));
            });
            graph.firsts.push(graph.edges.len() as u32);
            from += 1;
        }
        graph.firsts.resize(graph.depths.len() + 1, graph.edges.len() as u32);
        Ok((graph, positions))
    }

    pub(crate) fn nodes(&self) -> Range<usize> {
        0..self.depths.len()
    }

    pub(crate) fn edges(&self, from: usize) -> &[Link] {
        &self.edges[self.firsts[from] as usize..self.firsts[from + 1] as usize]
    }

    /// The moves from `from` that go one layer deeper, or win in the fewest moves.
    pub(crate) fn onward(&self, from: usize) -> impl DoubleEndedIterator<Item = &Link> {
        let depth = |edge: &Link| {
            if edge.to == WIN { self.length } else { Some(self.depths[edge.to as usize]) }
        };
        self.edges(from).iter().filter(move |edge| depth(edge) == Some(self.depths[from] + 1))
    }

    /// Whether each position lies on a shortest route.
    pub(crate) fn on_shortest(&self) -> Vec<bool> {
        let mut is_on = vec![false; self.depths.len()];
        for from in self.nodes().rev() {
            is_on[from] = self.onward(from).any(|edge| edge.to == WIN || is_on[edge.to as usize]);
        }
        is_on
    }

    /// How many shortest routes lead to each position, and to the win, as far as 32 bits can count.
    pub(crate) fn ways(&self) -> (Vec<u32>, u32) {
        let count = self.depths.len();
        let mut ways = vec![0u32; count + 1];
        ways[0] = 1;
        for from in self.nodes() {
            for to in self.onward(from).map(|edge| (edge.to as usize).min(count)) {
                ways[to] = ways[to].saturating_add(ways[from]);
            }
        }
        let wins = ways.pop().unwrap_or(0);
        (ways, wins)
    }

    /// How many shortest routes there are.
    pub(crate) fn count_shortest(&self, budget: &Budget<'_>) -> Result<BigUint, Stop> {
        let is_on = self.on_shortest();
        // Only positions with moves still to play hold a number, which keeps huge counts affordable.
        let mut ways: FxHashMap<u32, BigUint> = FxHashMap::default();
        ways.insert(if is_on.is_empty() { WIN } else { 0 }, 1u8.into());
        for (done, from) in self.nodes().filter(|&from| is_on[from]).enumerate() {
            let here = ways.remove(&(from as u32)).unwrap_or_default();
            if done % STRIDE == STRIDE - 1 {
                budget.check(
                    self.length.unwrap_or(0),
                    self.memory + ways.len() * (here.bits() as usize / 8),
                )?;
            }
            for edge in self.onward(from).filter(|edge| edge.to == WIN || is_on[edge.to as usize]) {
                *ways.entry(edge.to).or_default() += &here;
            }
        }
        Ok(ways.remove(&WIN).unwrap_or_default())
    }

    /// How many positions can no longer win.
    pub(crate) fn dead_ends(&self) -> usize {
        self.can_win().into_iter().filter(|can_win| !can_win).count()
    }

    /// Whether each position can still win.
    pub(crate) fn can_win(&self) -> Vec<bool> {
        let count = self.depths.len();
        let slot = |edge: &Link| (edge.to as usize).min(count);
        let mut firsts = vec![0u32; count + 2];
        self.edges.iter().for_each(|edge| firsts[slot(edge)] += 1);
        (1..firsts.len()).for_each(|at| firsts[at] += firsts[at - 1]);
        let mut sources = vec![0; self.edges.len()];
        for (from, edge) in
            self.nodes().flat_map(|from| self.edges(from).iter().map(move |edge| (from, edge)))
        {
            firsts[slot(edge)] -= 1;
            sources[firsts[slot(edge)] as usize] = from as u32;
        }
        let (mut can_win, mut stack) = (vec![false; count], vec![count as u32]);
        while let Some(to) = stack.pop() {
            let sources = &sources[firsts[to as usize] as usize..firsts[to as usize + 1] as usize];
            stack.extend(
                sources
                    .iter()
                    .filter(|&&from| !std::mem::replace(&mut can_win[from as usize], true)),
            );
        }
        can_win
    }
}
