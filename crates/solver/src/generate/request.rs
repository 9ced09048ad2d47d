//! What to generate, and whether it can be guaranteed.

use super::sketch::Sketch;
use crate::families::{Kind, Listed, Puzzle, ice, multi, with_family};
use crate::family::Family;
use crate::family::design::{Conditions, Design};
use crate::fault::ErrorKind;
use crate::geometry::Size;
use crate::judges::Problem;

/// A family, and the [`Conditions`] that each of its levels must meet, which are fields of this too.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The family.
    pub kind: Kind,
    /// Make boards that this judge could give.
    pub problem: Option<&'static Problem>,
    conditions: Conditions,
    pub(super) sketch: Option<Puzzle>,
}

impl std::ops::Deref for Request {
    type Target = Conditions;

    fn deref(&self) -> &Conditions {
        &self.conditions
    }
}

impl std::ops::DerefMut for Request {
    fn deref_mut(&mut self) -> &mut Conditions {
        &mut self.conditions
    }
}

impl Request {
    /// A level of middling length at the family's usual size: 10×10, or the physical board with four robots.
    pub fn new(kind: Kind) -> Request {
        Request::sized(kind, with_family!(kind, F => <F as Family>::Design::USUAL_SIZE))
    }

    /// A level of `size`, and of a length that so small a board can have.
    pub fn sized(kind: Kind, size: Size) -> Request {
        let side = size.rows.min(size.columns);
        let inside =
            side.saturating_sub(2 * with_family!(kind, F => <F as Family>::Design::BORDER));
        let shortest = if side < 6 { inside.max(1) } else { 6 };
        Request {
            kind,
            problem: None,
            conditions: Conditions::new(size, shortest..=10),
            sketch: None,
        }
    }

    /// A level that finishes `sketch`, which gives the family, the size and the rules.
    pub fn finishing(sketch: Sketch) -> Request {
        let mut request = Request::sized(sketch.puzzle.kind(), sketch.puzzle.size());
        request.legend = sketch.legend().map(|it| it.to_string());
        request.edge = sketch.puzzle.as_ice().map_or(request.edge, ice::Board::edge);
        if let Some(setup) = sketch.puzzle.as_multi().map(multi::Board::setup) {
            (request.robots, request.must_turn, request.no_rebound) =
                (setup.robots.len(), setup.must_turn, setup.no_rebound);
        }
        request.freedom = Some(sketch.freedom);
        Request { sketch: Some(sketch.puzzle), ..request }
    }

    /// Whether every way to finish its sketch will be tried, which proves the hardest and needs no time limit.
    pub fn is_surveyed(&self) -> bool {
        let is_about_length = !(self.unique || self.no_dead_ends || self.unsolvable);
        is_about_length
            && with_family!(self.kind, F => {
                self.sketch.as_ref().and_then(F::of).is_some_and(|it| <F as Family>::Design::can_survey(it, self))
            })
    }

    /// Itself, within any border and around any start that its judge fixes.
    pub(super) fn framed(mut self) -> Request {
        if let Some(frame) =
            self.problem.filter(|_| self.sketch.is_none()).and_then(|it| it.frame(self.size))
        {
            let free = Vec::from_iter(
                self.size
                    .cells()
                    .filter(|&it| !frame.ground(it).is_blocked && frame.start() != [it]),
            );
            let sketch = Sketch::new(frame, &free);
            (self.freedom, self.sketch) = (Some(sketch.freedom), Some(sketch.puzzle));
        }
        self
    }

    /// What is asked of a pack's levels in turn. A sketch keeps its mechanics.
    pub(super) fn stages(&self) -> Vec<Request> {
        let stages = with_family!(self.kind, F => <F as Family>::Design::stages(self));
        let first =
            if self.sketch.is_some() || self.problem.is_some() { stages.len() - 1 } else { 0 };
        stages
            .into_iter()
            .skip(first)
            .map(|conditions| Request { conditions, ..self.clone() })
            .collect()
    }

    /// The levels that a [pack](super::Curve) needs for each length and each new mechanic to have one.
    pub fn usual_count(&self) -> u64 {
        self.moves.clone().map_or(1, Iterator::count).max(self.stages().len()) as u64
    }

    /// Bounds on the length of any level of its kind. No shortest solution meets a position twice.
    #[doc(hidden)]
    pub fn possible_lengths(&self) -> std::ops::RangeInclusive<u32> {
        let (least, border) = with_family!(self.kind, F => {
            (<F as Family>::Design::least_moves(self), <F as Family>::Design::BORDER)
        });
        let pieces = Puzzle::blank(self.kind, Size::new(8, 8)).map_or(1, |it| it.start().len());
        let pieces = if self.kind.moves_name_a_piece() { self.robots } else { pieces };
        let positions = self.inside(border).area().saturating_pow(pieces as u32);
        least..=u32::try_from(positions.saturating_sub(1)).unwrap_or(u32::MAX)
    }

    /// Itself, unless it is plain from the start that no level can be guaranteed.
    pub(super) fn checked(mut self) -> Result<Request, ErrorKind> {
        if let Some(problem) = self.problem {
            problem.check_shape(self.kind, self.size)?;
            if (self.must_turn || self.no_rebound) && self.kind == Kind::Multi {
                return Err(ErrorKind::JudgesRules { problem: problem.id() });
            }
            self.is_for_judge = true;
            if let Some((legend, edge)) = problem.level.filter(|_| self.sketch.is_none()) {
                (self.legend, self.edge) = (Some(legend.into()), edge);
            }
            if problem.start.is_some() && problem.frame(self.size).is_none() {
                return Err(ErrorKind::LevelTooSmall { family: self.kind.name(), size: self.size });
            }
        }
        check_size(self.kind, self.size)?;
        with_family!(self.kind, F => check::<F>(&self)).map(|()| self)
    }
}

pub(super) fn check_size(kind: Kind, size: Size) -> Result<(), ErrorKind> {
    let longest = with_family!(kind, F => <F as Family>::Design::LONGEST_SIDE);
    if size.rows.max(size.columns) > longest {
        return Err(ErrorKind::LevelTooLarge { longest });
    }
    Ok(())
}

fn check<F: Family>(asked: &Conditions) -> Result<(), ErrorKind> {
    let (family, size) = (F::NAME, asked.size);
    F::Design::check(asked)?;
    if asked.freedom.is_none()
        && asked.inside(F::Design::BORDER).area() < F::Design::least_cells(asked)
    {
        Err(ErrorKind::LevelTooSmall { family, size })
    } else if asked.moves.as_ref().is_some_and(|moves| moves.is_empty() || moves.contains(&0)) {
        Err(ErrorKind::BadLength)
    } else if asked.unsolvable && (asked.unique || asked.no_dead_ends || asked.moves.is_none()) {
        Err(ErrorKind::NeedsSolution)
    } else {
        Ok(())
    }
}
