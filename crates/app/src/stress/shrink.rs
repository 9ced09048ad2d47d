//! Makes a failing board as small as it will go.

use std::mem::discriminant;

use super::boards::Stage;
use super::case::{Case, Grid, transposed};
use super::prober::Prober;
use super::response::Response;
use super::runner::Runner;

/// Whether `reply` to `case` is a failure of the same sort as `first`.
pub(super) fn fails_alike(case: &Case, reply: &Response, first: &Response) -> bool {
    discriminant(reply) == discriminant(first) && !case.is_answered_by(reply)
}

/// A board that fails as `case` did with `reply`, from which no row, column, wall or helper can be
/// taken. That can be a dead end, so some unrelated smaller boards are tried too.
pub(super) async fn shrink<R: Runner>(
    prober: &mut Prober<'_, R>,
    case: Case,
    reply: &Response,
) -> Result<Case, R::Error> {
    let mut left = if prober.program.is_quick() { 100 } else { 8 };
    let mut shrinker = Shrinker { prober, reply, best: case };
    shrinker.descend().await?;
    for number in 0..600 {
        if left == 0 || shrinker.prober.is_closed() {
            break;
        } else if let Some(case) = shrinker.prober.boards.get(Stage::Tiny, number)
            && case.area() < shrinker.best.area()
        {
            left -= 1;
            if shrinker.offer(case.grid, case.limit).await? {
                shrinker.descend().await?;
            }
        }
    }
    Ok(shrinker.best)
}

struct Shrinker<'a, 'b, R> {
    prober: &'a mut Prober<'b, R>,
    reply: &'a Response,
    best: Case,
}

impl<R: Runner> Shrinker<'_, '_, R> {
    /// Takes `grid` if it is legal and fails.
    async fn offer(&mut self, grid: Grid, limit: u32) -> Result<bool, R::Error> {
        if !self.prober.is_closed()
            && let Some(case) = Case::new(self.best.problem, grid, limit)
            && let Some(reply) = self.prober.vary(&case).await?
            && fails_alike(&case, &reply, self.reply)
        {
            self.best = case;
            return Ok(true);
        }
        Ok(false)
    }

    async fn descend(&mut self) -> Result<(), R::Error> {
        loop {
            let before = self.best.grid.clone();
            self.cut_lines(false).await?;
            self.cut_lines(true).await?;
            self.drop_helpers().await?;
            self.clear_walls().await?;
            if self.best.grid == before {
                return Ok(());
            }
        }
    }

    /// Removes runs of rows or of columns, long runs first.
    async fn cut_lines(&mut self, columns: bool) -> Result<(), R::Error> {
        let turn = |grid: &Grid| if columns { transposed(grid) } else { grid.clone() };
        let wall = self.best.problem.letters.wall;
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
                    is_cut = is_cut || self.offer(turn(&rest), self.best.limit).await?;
                }
                at += if is_cut { 0 } else { length };
            }
        }
        Ok(())
    }

    async fn drop_helpers(&mut self) -> Result<(), R::Error> {
        for helper in *b"432" {
            let mut grid = self.best.grid.clone();
            for cell in grid.iter_mut().flatten().filter(|cell| (helper..=b'4').contains(cell)) {
                *cell = if *cell == helper { b'.' } else { *cell - 1 };
            }
            if grid != self.best.grid {
                self.offer(grid, self.best.limit).await?;
            }
        }
        Ok(())
    }

    /// Turns walls into floor, many at once first. A marble board keeps its border.
    async fn clear_walls(&mut self) -> Result<(), R::Error> {
        let wall = self.best.problem.letters.wall;
        let (border, grid) = (self.best.problem.letters.border, &self.best.grid);
        let walls: Vec<(usize, usize)> = (border..grid.len() - border)
            .flat_map(|row| (border..grid[0].len() - border).map(move |column| (row, column)))
            .filter(|&(row, column)| grid[row][column] == wall)
            .collect();
        for chunk in halvings(walls.len()).flat_map(|length| walls.chunks(length)) {
            let mut grid = self.best.grid.clone();
            chunk.iter().for_each(|&(row, column)| grid[row][column] = b'.');
            if grid != self.best.grid {
                self.offer(grid, self.best.limit).await?;
            }
        }
        Ok(())
    }
}

fn halvings(from: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(from), |length| Some(length / 2)).take_while(|&length| length > 0)
}
