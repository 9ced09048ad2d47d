//! A plain A*, whose order of work and count of bytes are part of what a seed means.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::multi::bound::{NEVER, floor};
use crate::multi::corridor::{Corridor, Found, Width};
use crate::multi::position::{Motion, PLACE, Position};
use crate::search::{Budget, Limit, Stop};

/// Positions between two looks at the budget.
const STRIDE: usize = 256;

struct Node {
    position: Position,
    parent: u32,
    moves: u32,
}

struct Search<'a> {
    motion: &'a Motion<'a>,
    /// Each robot that may finish, and its bound.
    bounds: Vec<(usize, Vec<u16>)>,
    nodes: Vec<Node>,
    /// The node with the fewest moves for each position, in many tables so that none takes long to grow.
    best: Vec<FxHashMap<Position, u32>>,
    /// Nodes to expand, by moves plus bound.
    due: Vec<Vec<u32>>,
}

pub(in crate::families::multi) fn search(
    motion: &Motion<'_>,
    width: Width,
    budget: &Budget<'_>,
) -> Result<Found, Stop> {
    let finishers = (0..motion.robots).filter(|&robot| motion.may_finish(robot));
    let bounds = finishers.map(|robot| Ok((robot, floor(motion, robot, budget)?)));
    let bounds = bounds.collect::<Result<_, Stop>>()?;
    let mut search = Search {
        motion,
        bounds,
        nodes: Vec::new(),
        best: vec![FxHashMap::default(); 64],
        due: Vec::new(),
    };
    search.offer(motion.canonical(motion.start()), 0, 0);
    let (mut length, mut expanded, mut is_won) = (0, 0, false);
    while length < search.due.len() {
        if length > budget.max_moves as usize {
            return Ok(Found::NothingWithinLimit);
        }
        // Taking the newest first dives towards the target, which ends the last round early.
        while let Some(node) = search.due[length].pop() {
            let Node { position, moves, .. } = search.nodes[node as usize];
            if search.node(&position) != Some(node) {
                continue;
            } else if motion.is_won(&position) {
                if width == Width::OneRoute {
                    return Ok(Found::Corridor(search.one_route(node)));
                }
                is_won = true;
                continue;
            }
            expanded += 1;
            if expanded % STRIDE == 0 {
                search.make_room(length as u32, budget)?;
            }
            motion.moves(&position, |_, to| search.offer(motion.canonical(to), node, moves + 1));
        }
        if is_won {
            return search.all_routes(length, budget).map(Found::Corridor);
        }
        length += 1;
    }
    Ok(Found::Nothing)
}

/// Which of the tables holds `position`.
fn table(position: &Position) -> usize {
    usize::from(
        position.0.iter().fold(0u16, |mixed, &robot| (mixed ^ robot).wrapping_mul(40_503)) >> 10,
    )
}

impl Search<'_> {
    fn bound(&self, position: &Position) -> u16 {
        self.bounds
            .iter()
            .map(|(robot, bound)| bound[usize::from(position.0[*robot] & PLACE)])
            .min()
            .unwrap_or(NEVER)
    }

    fn node(&self, position: &Position) -> Option<u32> {
        self.best[table(position)].get(position).copied()
    }

    fn offer(&mut self, position: Position, parent: u32, moves: u32) {
        let (bound, node) = (self.bound(&position), self.nodes.len() as u32);
        if bound == NEVER {
            return;
        }
        match self.best[table(&position)].entry(position) {
            Entry::Occupied(known) if self.nodes[*known.get() as usize].moves <= moves => return,
            entry @ (Entry::Occupied(_) | Entry::Vacant(_)) => entry.insert_entry(node),
        };
        self.nodes.push(Node { position, parent, moves });
        let length = moves as usize + usize::from(bound);
        if length >= self.due.len() {
            self.due.resize(length + 1, Vec::new());
        }
        self.due[length].push(node);
    }

    fn memory(&self) -> usize {
        // A table has 8 slots of 21 bytes for each 7 entries, and one that is nearly full is about to double.
        let table = |table: &FxHashMap<_, _>| {
            24 * table.capacity() * if table.len() + 4 * STRIDE > table.capacity() { 2 } else { 1 }
        };
        self.best.iter().map(table).sum::<usize>() + (size_of::<Node>() + 8) * self.nodes.len()
    }

    fn make_room(&mut self, at_least: u32, budget: &Budget<'_>) -> Result<(), Stop> {
        budget.check(at_least, self.memory())?;
        let more = STRIDE * 4 * self.motion.robots;
        let fits =
            self.nodes.len() + more < u32::MAX as usize && self.nodes.try_reserve(more).is_ok();
        if fits { Ok(()) } else { Err(Stop { at_least, why: Limit::Memory }) }
    }

    fn one_route(&self, win: u32) -> Corridor {
        let mut node = &self.nodes[win as usize];
        let mut corridor = Corridor::new(node.moves as usize);
        for layer in corridor.0.iter_mut().rev() {
            layer.insert(node.position);
            node = &self.nodes[node.parent as usize];
        }
        corridor
    }

    /// Keeps, from the last move back, each position with a move into what is already kept.
    fn all_routes(&mut self, length: usize, budget: &Budget<'_>) -> Result<Corridor, Stop> {
        let memory = self.memory();
        let mut nodes = std::mem::take(&mut self.nodes);
        nodes
            .retain(|node| node.moves as usize + usize::from(self.bound(&node.position)) <= length);
        nodes.sort_unstable_by_key(|node| std::cmp::Reverse(node.moves));
        let mut corridor = Corridor::new(length);
        for (count, Node { position, moves, .. }) in nodes.into_iter().enumerate() {
            if count % STRIDE == 0 {
                budget.check(length as u32, memory)?;
            }
            let mut is_kept = self.motion.is_won(&position);
            self.motion.moves(&position, |_, to| {
                is_kept |= corridor.contains(self.motion, moves as usize + 1, to)
            });
            if is_kept {
                corridor.0[moves as usize].insert(position);
            }
        }
        Ok(corridor)
    }
}
