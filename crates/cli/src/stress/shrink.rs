//! Makes a failing board as small as it will go.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::boards::{Boards, Stage};
use super::case::{Case, Grid, transposed, wall};

/// Only a slow program or a large board comes near this.
const PATIENCE: Duration = Duration::from_secs(20);

type Test<'a> = &'a mut dyn FnMut(&Case) -> anyhow::Result<bool>;

/// A board that still `fails`, from which no row, column, wall or helper can be taken.
/// That can be a dead end, so up to `fresh` unrelated smaller boards are tried too.
pub(super) fn shrink(
    case: Case,
    boards: &Boards,
    fresh: usize,
    fails: Test<'_>,
) -> anyhow::Result<Case> {
    let deadline = Instant::now() + PATIENCE;
    let mut shrinker = Shrinker { best: case, tried: HashSet::new(), deadline, fails };
    shrinker.descend()?;
    let mut left = fresh;
    for case in (0..600).filter_map(|number| boards.get(Stage::Tiny, number)) {
        if left == 0 || Instant::now() > deadline {
            break;
        } else if case.area() < shrinker.best.area() {
            left -= 1;
            if shrinker.offer(case.grid, case.limit)? {
                shrinker.descend()?;
            }
        }
    }
    Ok(shrinker.best)
}

struct Shrinker<'a> {
    best: Case,
    tried: HashSet<(Grid, u32)>,
    deadline: Instant,
    fails: Test<'a>,
}

impl Shrinker<'_> {
    /// Takes `grid` if it is legal and fails.
    fn offer(&mut self, grid: Grid, limit: u32) -> anyhow::Result<bool> {
        if Instant::now() < self.deadline
            && self.tried.insert((grid.clone(), limit))
            && let Some(case) = Case::new(self.best.problem, grid, limit)
            && (self.fails)(&case)?
        {
            self.best = case;
            return Ok(true);
        }
        Ok(false)
    }

    fn descend(&mut self) -> anyhow::Result<()> {
        loop {
            let before = self.best.grid.clone();
            self.cut_lines(false)?;
            self.cut_lines(true)?;
            self.drop_helpers()?;
            self.clear_walls()?;
            if self.best.grid == before {
                return Ok(());
            }
        }
    }

    /// Removes runs of rows or of columns, long runs first.
    fn cut_lines(&mut self, columns: bool) -> anyhow::Result<()> {
        let turn = |grid: &Grid| if columns { transposed(grid) } else { grid.clone() };
        let wall = wall(self.best.problem);
        for length in halvings(turn(&self.best.grid).len() / 2) {
            let mut at = 0;
            while let lines = turn(&self.best.grid)
                && at + length <= lines.len()
                && length < lines.len()
            {
                let mut is_cut = false;
                // Pieces on the removed lines move to the line after them, or to the one before.
                for heir in [at, at.wrapping_sub(1)] {
                    let mut rest = lines.clone();
                    let removed: Grid = rest.drain(at..at + length).collect();
                    let Some(heir) = rest.get_mut(heir) else { continue };
                    for (place, &letter) in removed.iter().flat_map(|line| line.iter().enumerate())
                    {
                        if letter != wall && letter != b'.' {
                            heir[place] = letter;
                        }
                    }
                    is_cut = is_cut || self.offer(turn(&rest), self.best.limit)?;
                }
                at += if is_cut { 0 } else { length };
            }
        }
        Ok(())
    }

    fn drop_helpers(&mut self) -> anyhow::Result<()> {
        for helper in *b"432" {
            let mut grid = self.best.grid.clone();
            for cell in grid.iter_mut().flatten().filter(|cell| (helper..=b'4').contains(cell)) {
                *cell = if *cell == helper { b'.' } else { *cell - 1 };
            }
            if grid != self.best.grid {
                self.offer(grid, self.best.limit)?;
            }
        }
        Ok(())
    }

    /// Turns walls into floor, many at once first. A marble board keeps its border.
    fn clear_walls(&mut self) -> anyhow::Result<()> {
        let wall = wall(self.best.problem);
        let (border, grid) = (usize::from(wall == b'#'), &self.best.grid);
        let walls: Vec<(usize, usize)> = (border..grid.len() - border)
            .flat_map(|row| (border..grid[0].len() - border).map(move |column| (row, column)))
            .filter(|&(row, column)| grid[row][column] == wall)
            .collect();
        for chunk in halvings(walls.len()).flat_map(|length| walls.chunks(length)) {
            let mut grid = self.best.grid.clone();
            chunk.iter().for_each(|&(row, column)| grid[row][column] = b'.');
            if grid != self.best.grid {
                self.offer(grid, self.best.limit)?;
            }
        }
        Ok(())
    }
}

fn halvings(from: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(from), |length| Some(length / 2)).take_while(|&length| length > 0)
}
