//! The first point at which a solution's search parts from the rules.

use ricochet_messages::{Message, message};
use ricochet_solver::{Cell, Direction, Kind, Move, Play, Question, State};

use super::positions::{Point, Visit, points};
use crate::stress::case::Case;

/// Later visits are not looked at.
const MOST_VISITS: usize = 2000;

#[derive(Clone, Debug)]
pub struct Departure {
    /// The line that queues or marks the positions.
    pub line: usize,
    pub sentence: Message,
    /// The positions of the route that would give its answer, where none of that length wins.
    pub believed: Vec<Vec<Point>>,
    /// The position that it should not have come to.
    pub stray: Option<Vec<Point>>,
}

/// A position that the solution has rightly come to.
struct Known<'a> {
    play: Play<'a>,
    parent: Option<usize>,
    depth: usize,
    line: usize,
}

pub(super) struct Walk<'a> {
    case: &'a Case,
    is_queue: bool,
    known: Vec<Known<'a>>,
    stray: Option<&'a Visit>,
}

/// Every move, also one that moves nothing, with the play after it.
fn after<'a>(play: &Play<'a>) -> Vec<(Move, Play<'a>)> {
    let next = |step| Some(play.clone()).and_then(|mut it| it.step(step).ok().map(|_| (step, it)));
    let robots = 0..play.pieces().len() as u8;
    robots
        .flat_map(|robot| Direction::ALL.map(|direction| Move { robot, direction }))
        .filter_map(next)
        .collect()
}

fn cell([row, column]: Point) -> Message {
    message!(point, row, column)
}

impl<'a> Walk<'a> {
    /// Follows `visits` up to the first that no move from an earlier one gives.
    pub(super) fn new(case: &'a Case, visits: &'a [Visit], is_queue: bool) -> Walk<'a> {
        let line = visits.last().map_or(0, |it| it.line);
        let mut walk = Walk {
            case,
            is_queue,
            known: vec![Known { play: case.puzzle.play(), parent: None, depth: 0, line }],
            stray: None,
        };
        let mut open = Vec::from_iter(after(&walk.known[0].play).into_iter().map(|it| (0, it.1)));
        for visit in visits.iter().take(MOST_VISITS) {
            // Many solutions queue a fallen marble, in their own way, and look at it later.
            let has_fallen = case.problem.kind() == Kind::Marbles
                && visit.pieces.iter().any(|&it| walk.letter(it).is_none_or(|it| it == b'O'));
            if has_fallen || walk.find(&visit.pieces).is_some() {
                continue;
            }
            let Some(at) = open.iter().position(|it| points(&it.1) == visit.pieces) else {
                walk.stray = Some(visit);
                break;
            };
            let (parent, play) = open.remove(at);
            open.extend(after(&play).into_iter().map(|it| (walk.known.len(), it.1)));
            walk.known.push(Known {
                play,
                parent: Some(parent),
                depth: walk.known[parent].depth + 1,
                line: visit.line,
            });
        }
        walk
    }

    pub(super) fn strays(&self) -> bool {
        self.stray.is_some()
    }

    fn find(&self, pieces: &[Point]) -> Option<usize> {
        self.known.iter().position(|it| points(&it.play) == pieces)
    }

    fn letter(&self, [row, column]: Point) -> Option<u8> {
        self.case.grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
    }

    fn route(&self, to: usize) -> Vec<Vec<Point>> {
        let mut route = Vec::from_iter(
            std::iter::successors(Some(to), |&at| self.known[at].parent)
                .map(|at| points(&self.known[at].play)),
        );
        route.reverse();
        route
    }

    fn position(&self, pieces: &[Point]) -> Message {
        let named = |(piece, &at)| {
            message!(two_words, first = self.case.puzzle.piece_wording(piece), second = cell(at))
        };
        match pieces {
            [only] => cell(*only),
            _ => {
                message!(position_of, pieces = Vec::from_iter(pieces.iter().enumerate().map(named)))
            }
        }
    }

    /// `Sliding left from (2, 3)`.
    fn step(&self, from: usize, step: Move) -> Message {
        let direction = message!(direction, direction = step.direction.name());
        let piece = self.case.puzzle.piece_wording(step.robot.into());
        message!(
            departure_move,
            kind = self.case.problem.kind(),
            piece,
            direction,
            from = self.position(&points(&self.known[from].play))
        )
    }

    /// What parts it from the rules, given its `output`. `may_stray` unless right answers come with stray positions too.
    pub(super) fn departure(
        &self,
        output: &str,
        is_whole: bool,
        may_stray: bool,
    ) -> Option<Departure> {
        let (claim, question) = (self.case.number_in(output)?, self.case.problem.question());
        let denies = Some(claim) == self.case.none();
        let is_low = !denies
            && question != Question::Touched
            && (!self.case.has_route() || claim < self.case.answer() && !question.is_closed());
        let length = usize::try_from(claim)
            .ok()
            .filter(|_| matches!(question, Question::Length | Question::Route));
        // Of the moves that pass the goal, only their number tells which one it counted.
        let is_low = is_low && (length.is_some() || !self.case.has_route());
        match self.stray {
            Some(visit) if may_stray => Some(self.stray(visit, is_low.then_some(length))),
            Some(_) => None,
            None if is_low => self.false_win(length),
            None => self.missed(denies).filter(|_| is_whole),
        }
    }

    /// `claim` is there if it answered with a route that does not exist, and holds any length that it gave.
    fn stray(&self, visit: &Visit, claim: Option<Option<usize>>) -> Departure {
        let (line, is_queue, pieces) = (visit.line, self.is_queue, &visit.pieces);
        let latest = self.known.last().and_then(|it| it.parent).unwrap_or(0);
        // The move that comes nearest, by preference from the position that a queue would be working on.
        let moves = self
            .known
            .iter()
            .enumerate()
            .flat_map(|(at, it)| after(&it.play).into_iter().map(move |next| (at, next)));
        let nearest = moves.filter_map(|(at, (step, next))| {
            let (from, to) = (points(&self.known[at].play), points(&next));
            let across = usize::from(matches!(step.direction.letter(), 'U' | 'D'));
            let is_in_line = |piece: &usize| pieces[*piece][across] == from[*piece][across];
            let same = (0..to.len()).filter(|&piece| to[piece] == pieces[piece]).count();
            let distance: i64 = to
                .iter()
                .zip(pieces)
                .map(|(one, other)| {
                    one[0].abs_diff(other[0]).saturating_add(one[1].abs_diff(other[1])).min(999)
                        as i64
                })
                .sum();
            (same > 0 || (0..to.len()).all(|it| is_in_line(&it))).then_some((
                (to.len() - same, at < latest, distance, at),
                at,
                step,
                to,
            ))
        });
        let nearest = nearest.min_by_key(|it| it.0);
        let flaw = |piece: usize| match self.letter(pieces[piece]) {
            None => "outside",
            Some(letter) if letter == self.case.problem.letters.wall => "wall",
            Some(_) if pieces.iter().filter(|&&it| it == pieces[piece]).count() > 1 => "shared",
            Some(_) => "other",
        };
        let flaw = (0..pieces.len()).map(flaw).find(|&it| it != "other").unwrap_or("other");
        let seen =
            message!(departure_stray, line, is_queue, position = self.position(pieces), flaw);
        let mut departure = Departure {
            line,
            sentence: seen.clone(),
            believed: Vec::new(),
            stray: Some(pieces.clone()),
        };
        if let Some((_, from, step, to)) = nearest {
            let truth = message!(
                departure_truth,
                step = self.step(from, step),
                position = self.position(&to)
            );
            departure.sentence = message!(two_words, first = seen, second = truth);
            let route =
                [self.route(from), vec![pieces.clone()], self.rest(pieces).unwrap_or_default()]
                    .concat();
            let goal = self.case.puzzle.goal();
            let wins = route[route.len() - 1][0] == [goal.row, goal.column].map(i64::from);
            if wins
                && claim.is_some_and(|length| length.is_none_or(|it: usize| it + 1 == route.len()))
            {
                departure.believed = route;
            }
        }
        departure
    }

    /// The positions of a shortest route from `pieces`, wherever they stand.
    fn rest(&self, pieces: &[Point]) -> Option<Vec<Vec<Point>>> {
        let mut grid = Some(self.case.grid.clone()).filter(|_| self.case.none().is_some())?;
        let starts = points(&self.known[0].play);
        let letters = Vec::from_iter(
            starts
                .iter()
                .map(|at| std::mem::replace(&mut grid[at[0] as usize][at[1] as usize], b'.')),
        );
        for (&at, letter) in pieces.iter().zip(letters) {
            let place = grid
                .get_mut(usize::try_from(at[0]).ok()?)?
                .get_mut(usize::try_from(at[1]).ok()?)?;
            *place = Some(letter).filter(|_| *place == b'.')?;
        }
        let case = self.case.with_grid(grid)?;
        let mut play = case.puzzle.play();
        case.outcome
            .moves()?
            .iter()
            .map(|&step| play.step(step).ok().map(|_| points(&play)))
            .collect()
    }

    /// The move that would give its answer of `length`: one that passes the goal, or loses on it.
    fn false_win(&self, length: Option<usize>) -> Option<Departure> {
        let goal = self.case.puzzle.goal();
        let passes = |from: Cell, to: Cell| {
            let between =
                |one: u32, other: u32, at: u32| (one.min(other)..=one.max(other)).contains(&at);
            from != goal
                && between(from.row, to.row, goal.row)
                && between(from.column, to.column, goal.column)
        };
        let mut ends = self
            .known
            .iter()
            .enumerate()
            .filter(|it| length.is_none_or(|length| it.1.depth + 1 == length));
        ends.find_map(|(at, known)| {
            let (step, next) = after(&known.play).into_iter().find(|it| {
                it.1.state() != State::Won && passes(known.play.pieces()[0], it.1.pieces()[0])
            })?;
            let mut end = points(&next);
            end[0] = [goal.row.into(), goal.column.into()];
            let sentence =
                message!(departure_false_win, step = self.step(at, step), defeat = next.defeat());
            Some(Departure {
                line: known.line,
                sentence,
                believed: [self.route(at), vec![end]].concat(),
                stray: None,
            })
        })
    }

    /// The first position of a shortest route that it never came to. The last counts if it `denies` any route.
    fn missed(&self, denies: bool) -> Option<Departure> {
        let (mut play, mut from) = (self.case.puzzle.play(), 0);
        for &step in self.case.outcome.moves()? {
            play.step(step).ok()?;
            let Some(at) = self.find(&points(&play)) else {
                let (line, step, position) = (
                    self.known[self.known.len() - 1].line,
                    self.step(from, step),
                    self.position(&points(&play)),
                );
                let sentence = match play.state() {
                    State::Won if denies => message!(departure_unused, step),
                    State::Won | State::Lost => return None,
                    State::Playing => {
                        message!(departure_missed, is_queue = self.is_queue, step, position)
                    }
                };
                return Some(Departure { line, sentence, believed: Vec::new(), stray: None })
                    .filter(|_| line > 0);
            };
            from = at;
        }
        None
    }
}
