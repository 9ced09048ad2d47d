//! Boards that are asked only to learn how a program fails.

use super::case::{Case, GOAL, RUNNER, turned};
use super::clue::{Clue, Turn};
use super::prober::Prober;
use super::runner::Runner;

/// So many failures are enough to tell what they share.
const ENOUGH_FAILURES: usize = 24;
/// A piece is ignored once it has been moved in vain on so many boards.
const ENOUGH_MOVED: usize = 10;

fn survey_size<R: Runner>(prober: &Prober<'_, R>) -> usize {
    if prober.program.is_quick() { 160 } else { 40 }
}

/// Asks about small boards of every sort.
pub(super) async fn survey<R: Runner>(prober: &mut Prober<'_, R>) -> Result<(), R::Error> {
    for number in 0..survey_size(prober) {
        if !prober.is_closed()
            && let Some(case) = prober.boards.small(number)
        {
            prober.sample(&case).await?;
        }
    }
    Ok(())
}

/// Where few of those failed, asks about boards up to the size of `failed`.
pub(super) async fn survey_around<R: Runner>(
    prober: &mut Prober<'_, R>,
    failed: &Case,
) -> Result<(), R::Error> {
    for number in 0..survey_size(prober) {
        if prober.is_closed() || prober.failed_samples() >= ENOUGH_FAILURES {
            break;
        } else if let Some(case) = prober.boards.around(failed, number) {
            prober.sample(&case).await?;
        }
    }
    Ok(())
}

pub(super) async fn right_when_turned<R: Runner>(
    prober: &mut Prober<'_, R>,
    failed: &Case,
) -> Result<Option<Clue>, R::Error> {
    for (turn, form) in [(Turn::Mirrored, 4), (Turn::UpsideDown, 2), (Turn::Transposed, 1)] {
        if let Some(case) = failed.with_grid(turned(&failed.grid, form))
            && prober.vary(&case).await?.is_some_and(|reply| case.is_answered_by(&reply))
        {
            return Ok(Some(Clue::RightWhen(turn)));
        }
    }
    Ok(None)
}

/// A piece whose place never changes the program's answer, although the rest of the board does.
pub(super) async fn ignored_piece<R: Runner>(
    prober: &mut Prober<'_, R>,
) -> Result<Option<Clue>, R::Error> {
    'pieces: for letters in [RUNNER, GOAL, b"B"] {
        let mut outputs = Vec::new();
        for place in 0..prober.notes.len() {
            let note = &prober.notes[place];
            let Some(output) =
                note.reply.output().filter(|_| note.is_sample && note.case.area() <= 100)
            else {
                continue;
            };
            // A program that mostly gives one answer would seem to ignore everything.
            if outputs.iter().filter(|it| *it == output).count() >= ENOUGH_MOVED / 2 {
                continue;
            }
            let (output, Some((letter, case))) = (output.to_owned(), moved(&note.case, letters))
            else {
                continue;
            };
            if prober.vary(&case).await?.is_none_or(|reply| reply.output() != Some(&output)) {
                continue 'pieces;
            }
            outputs.push(output);
            if outputs.len() == ENOUGH_MOVED {
                return Ok(Some(Clue::Ignores { letter: letter.into(), count: ENOUGH_MOVED }));
            }
        }
    }
    Ok(None)
}

/// The one of `letters` that `case` has, and the board with it moved so that the answer changes.
fn moved(case: &Case, letters: &[u8]) -> Option<(u8, Case)> {
    let ((row, column), width) = (case.find(letters)?, case.grid[0].len());
    let letter = case.grid[row][column];
    (0..case.area()).filter(|at| case.grid[at / width][at % width] == b'.').find_map(|at| {
        let mut grid = case.grid.clone();
        (grid[row][column], grid[at / width][at % width]) = (b'.', letter);
        case.with_grid(grid)
            .filter(|other| other.answer() != case.answer())
            .map(|other| (letter, other))
    })
}
