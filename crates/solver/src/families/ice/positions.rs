//! The positions that play has reached on any level, each with a number, and the searches over them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::board::Board;
use super::mechanism::{Event, Mechanism};
use crate::family::graph::{Depth, Next};
use crate::family::position::{End, State};
use crate::geometry::{Cell, Direction};
use crate::search::{Budget, Outcome, Stop};

/// Positions between two looks at the budget.
const STRIDE: u32 = 1 << 8;
/// The most that a search keeps for a position besides its words.
const NOTES: usize = 32;

/// They are numbered from 0, the start, as they are met. Whole positions are compared, never their hashes.
pub(super) struct Positions<'a> {
    mechanism: Mechanism<'a>,
    words: Vec<u32>,
    numbers: HashTable<u32>,
    /// The position that a move is made on.
    scratch: Vec<u32>,
    leap_bytes: usize,
    /// If not, only an exit ends play well.
    pub(super) has_goals: bool,
}

/// What a breadth-first search tells of the move with some number.
pub(super) enum Seen {
    /// It may begin on this cell, with or without all gems.
    Rest(Cell, bool),
    Part(Event),
}

impl<'a> Positions<'a> {
    pub(super) fn new(board: &'a Board, budget: &Budget<'_>) -> Result<Positions<'a>, Stop> {
        let leap_bytes = board.tiles.len().saturating_mul(Mechanism::LEAP_BYTES);
        budget.check_memory(1, leap_bytes)?;
        let mechanism = Mechanism::leaping(board);
        let scratch = mechanism.opening(board.start());
        let (words, numbers) =
            (Vec::with_capacity(256 * scratch.len()), HashTable::with_capacity(256));
        let mut positions =
            Positions { mechanism, words, numbers, scratch, leap_bytes, has_goals: true };
        positions.number();
        Ok(positions)
    }

    fn count(&self) -> u32 {
        self.numbers.len() as u32
    }

    /// The bytes that it may hold before the next look at the budget, when its lists have doubled.
    pub(super) fn memory(&self) -> usize {
        let is_numberable = self.count() < u32::MAX / 8;
        let each = 2 * size_of_val(&self.scratch[..]) + NOTES;
        if is_numberable {
            self.leap_bytes.saturating_add(each.saturating_mul(self.numbers.len()))
        } else {
            usize::MAX / 2
        }
    }

    fn check(&self, done: u32, at_least: u32, budget: &Budget<'_>) -> Result<(), Stop> {
        if done % STRIDE == STRIDE - 1 { budget.check(at_least, self.memory()) } else { Ok(()) }
    }

    pub(super) fn piece(&self, position: u32) -> Cell {
        self.mechanism.piece(self.get(position))
    }

    fn get(&self, position: u32) -> &[u32] {
        &self.words[position as usize * self.scratch.len()..][..self.scratch.len()]
    }

    /// The number of the position in `scratch`.
    #[inline]
    fn number(&mut self) -> u32 {
        let Positions { words, numbers, scratch, .. } = self;
        let (count, get) = (numbers.len() as u32, |&number: &u32| {
            &words[number as usize * scratch.len()..][..scratch.len()]
        });
        let hash = |position: &[u32]| FxBuildHasher.hash_one(position);
        match numbers.entry(hash(scratch), |it| get(it).iter().eq(&*scratch), |it| hash(get(it))) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(place) => {
                place.insert(count);
                words.extend_from_slice(scratch);
                count
            }
        }
    }

    /// Where a move leads, unless it changes nothing.
    #[inline]
    pub(super) fn next(
        &mut self,
        from: u32,
        direction: Direction,
        trace: impl FnMut(Event),
    ) -> Option<Next<u32>> {
        let before = &self.words[from as usize * self.scratch.len()..][..self.scratch.len()];
        self.scratch.copy_from_slice(before);
        match self.mechanism.slide(&mut self.scratch, direction, trace) {
            (end, State::Won) if self.has_goals || end == End::Exit => Some(Next::Win),
            (_, State::Lost) => Some(Next::Loss),
            _ if self.scratch.iter().eq(before) => None,
            _ => Some(Next::At(self.number())),
        }
    }

    /// A breadth-first search. Numbers are given in its own order, so they are its queue.
    pub(super) fn search(
        mut self,
        how_deep: Depth,
        budget: &Budget<'_>,
        mut see: impl FnMut(Seen, u32),
    ) -> Result<Outcome<Direction>, Stop> {
        // The position that each came from, times four, plus the direction.
        let (mut came, mut win) = (vec![0], None);
        let (mut from, mut layer_end, mut moves) = (0, 0, 0);
        while from < self.count() && (win.is_none() || how_deep == Depth::Whole) {
            if from == layer_end {
                if moves == budget.max_moves {
                    break;
                }
                (layer_end, moves) = (self.count(), moves + 1);
            }
            self.check(from, moves, budget)?;
            see(Seen::Rest(self.piece(from), Mechanism::gems_left(self.get(from)) == 0), moves);
            for direction in Direction::ALL {
                match self.next(from, direction, |event| see(Seen::Part(event), moves)) {
                    Some(Next::Win) => win = win.or(Some(4 * from + direction as u32)),
                    Some(Next::At(to)) if to as usize == came.len() => {
                        came.push(4 * from + direction as u32)
                    }
                    _ => {}
                }
            }
            from += 1;
        }
        budget.count(came.len());
        let backwards =
            std::iter::successors(win, |&last| (last >= 4).then(|| came[last as usize / 4]));
        Ok(match Vec::from_iter(backwards.map(|it| Direction::ALL[it as usize % 4])) {
            moves if !moves.is_empty() => Outcome::Solved(moves.into_iter().rev().collect()),
            _ if from < self.count() => Outcome::OverLimit,
            _ => Outcome::Unsolvable,
        })
    }

    /// Where a move leads, and the cells that the piece travels.
    fn measured(&mut self, from: u32, direction: Direction) -> Option<(Next<u32>, u64)> {
        let mut length = 0;
        let next = self.next(from, direction, |event| length += event.cells());
        next.map(|next| (next, length))
    }

    /// The route of fewest cells and, of those, the first in the alphabet.
    pub(super) fn shortest_way(mut self, budget: &Budget<'_>) -> Result<Outcome<Direction>, Stop> {
        // Dijkstra's search settles every position that is no further than the nearest win.
        let (mut far, mut nearest, mut done) = (vec![0], u64::MAX, 0);
        let mut queue = BinaryHeap::from([(Reverse(0), 0)]);
        while let Some((Reverse(here), from)) = queue.pop().filter(|it| it.0.0 <= nearest) {
            done += 1;
            self.check(done, 1, budget)?;
            for direction in
                Direction::ALL.into_iter().take(if here == far[from as usize] { 4 } else { 0 })
            {
                match self.measured(from, direction) {
                    Some((Next::Win, length)) => nearest = nearest.min(here + length),
                    Some((Next::At(to), length)) => {
                        far.resize(self.count() as usize, u64::MAX);
                        if here + length < far[to as usize] {
                            far[to as usize] = here + length;
                            queue.push((Reverse(here + length), to));
                        }
                    }
                    _ => {}
                }
            }
        }
        budget.count(far.len());
        // A depth-first search, in the order of the alphabet, over the moves that waste no cell.
        let ways = [Direction::Down, Direction::Left, Direction::Right, Direction::Up];
        let mut stack = Vec::from_iter((nearest < u64::MAX).then_some((
            0,
            std::mem::replace(&mut far[0], u64::MAX),
            0,
        )));
        while let Some((from, here, tried)) = stack.pop() {
            done += 1;
            self.check(done, 1, budget)?;
            let Some(&direction) = ways.get(tried) else { continue };
            stack.push((from, here, tried + 1));
            match self.measured(from, direction) {
                Some((Next::Win, length)) if here + length == nearest => {
                    return Ok(Outcome::Solved(stack.iter().map(|it| ways[it.2 - 1]).collect()));
                }
                Some((Next::At(to), length))
                    if here + length <= nearest && far[to as usize] == here + length =>
                {
                    stack.push((to, std::mem::replace(&mut far[to as usize], u64::MAX), 0));
                }
                _ => {}
            }
        }
        Ok(Outcome::Unsolvable)
    }
}
