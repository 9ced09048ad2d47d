//! Finds every puzzle in a text.

use super::entry::Entry;
use super::error::{Mark, ReadError};
use super::names::untranslated;
use super::{decode, lines, notations};
use crate::families::Puzzle;
use crate::fault::ErrorKind;
use crate::format::level::guess;
use crate::geometry::Cell;
use crate::ice::{Edge, Legend};
use crate::multi::picture;

/// The bytes from which a legend is proposed.
const HEAD: usize = 1 << 14;

/// Every puzzle in `input`, in order, with an error in the place of each bad one. Never empty.
pub fn read(input: impl AsRef<[u8]>) -> Vec<Result<Entry, ReadError>> {
    Reader::default().read(input)
}

/// Reads an input piece by piece, in memory that does not grow with the number of puzzles.
#[derive(Default)]
pub struct Reader {
    wide: decode::Wide,
    lines: lines::Lines,
    notations: notations::Notations,
    is_done: bool,
    /// The start of the input, and what was found in it, until its first puzzle has been given.
    head: Vec<u8>,
    held: Vec<Result<Entry, ReadError>>,
    has_given: bool,
}

impl std::fmt::Debug for Reader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("is_done", &self.is_done).finish_non_exhaustive()
    }
}

impl Reader {
    /// Puts the must-turn rule on every board-game puzzle.
    #[must_use]
    pub fn must_turn(mut self) -> Reader {
        self.notations.options.must_turn = true;
        self
    }

    /// Puts the no-rebound rule on every board-game puzzle.
    #[must_use]
    pub fn no_rebound(mut self) -> Reader {
        self.notations.options.no_rebound = true;
        self
    }

    /// Adds the barriers of tiles 12 to 15 to game IDs.
    #[must_use]
    pub fn diagonals(mut self) -> Reader {
        self.notations.options.diagonals = true;
        self
    }

    /// Replaces the target of every board-game puzzle: `red circle`, `vortex`, `3,4` or `blue 3,4`.
    #[must_use]
    pub fn target(mut self, target: &str) -> Reader {
        self.notations.options.target =
            Some(Vec::from_iter(target.split(' ').map(untranslated)).join(" "));
        self
    }

    /// Puts the robot `name` on `at` in every board-game puzzle. One of the usual colours is added
    /// if the puzzle lacks it.
    #[must_use]
    pub fn robot(mut self, name: &str, at: Cell) -> Reader {
        self.notations.options.robots.push((untranslated(name).to_lowercase(), at));
        self
    }

    /// Aims every board-game puzzle at one of its printed targets, for a caller that goes on to the others.
    #[doc(hidden)]
    #[must_use]
    pub fn printed_targets(mut self) -> Reader {
        self.notations.options.printed_targets = true;
        self
    }

    /// Takes the input for [levels](crate::ice) in `legend`, which replaces any that they carry.
    #[must_use]
    pub fn legend(mut self, legend: Legend) -> Reader {
        self.notations.options.levels.legend = Some(legend);
        self
    }

    /// Like [`Reader::legend`], but a level that is in a legend of its own or in the one-robot
    /// puzzle's letters is put into `legend`.
    #[must_use]
    pub fn translate(mut self, legend: Legend) -> Reader {
        self.notations.options.levels.translates = true;
        self.legend(legend)
    }

    /// Takes the input for levels, and places the start that their cells do not show.
    #[must_use]
    pub fn start(mut self, cell: Cell) -> Reader {
        self.notations.options.levels.start = Some(cell);
        self
    }

    /// Takes the input for levels, and places the goal that their cells do not show.
    #[must_use]
    pub fn goal(mut self, cell: Cell) -> Reader {
        self.notations.options.levels.goal = Some(cell);
        self
    }

    /// Takes the input for levels, and sets their edge.
    #[must_use]
    pub fn edge(mut self, edge: Edge) -> Reader {
        self.notations.options.levels.edge = Some(edge);
        self
    }

    /// Reads the next bytes, and returns the puzzles that they complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Result<Entry, ReadError>> {
        self.take(bytes, false)
    }

    /// Reads the last bytes, and returns the remaining puzzles. An input without any gives an error.
    pub fn read(mut self, rest: impl AsRef<[u8]>) -> Vec<Result<Entry, ReadError>> {
        self.take(rest.as_ref(), true)
    }

    /// Ends the input, and returns the remaining puzzles. An input without any gives an error.
    pub fn finish(self) -> Vec<Result<Entry, ReadError>> {
        self.read([])
    }

    /// Whether a fault has ended the input, so that more bytes would be ignored.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    fn take(&mut self, bytes: &[u8], is_last: bool) -> Vec<Result<Entry, ReadError>> {
        if self.has_given {
            self.consume(bytes, is_last);
            return self.notations.take();
        }
        // A proposed legend must not depend on how the input is cut, so it waits for the whole head.
        let (early, late) = bytes.split_at(bytes.len().min(HEAD - self.head.len()));
        self.head.extend_from_slice(early);
        self.consume(early, false);
        let is_spoilt = self.is_done && !early.is_empty();
        self.consume(late, is_last);
        let mut found = std::mem::take(&mut self.held);
        found.append(&mut self.notations.take());
        if let Some(Err(error)) = found.first_mut()
            && self.may_lack_legend(error)
            && !is_spoilt
        {
            if !is_last && self.head.len() < HEAD {
                self.held = found;
                return Vec::new();
            }
            let is_foreign = *error.kind() == ErrorKind::OtherAlphabet;
            if let Some(kind) = guess::for_text(&decode::decode(&self.head), is_foreign) {
                error.replace_kind(kind);
            }
        }
        self.has_given = !found.is_empty();
        found
    }

    /// Whether the cause of the input's first `error` may be that it has no legend.
    fn may_lack_legend(&self, error: &ReadError) -> bool {
        const SYMPTOMS: [&str; 7] = [
            "other-alphabet",
            "unknown-cell",
            "damaged-row",
            "missing-piece",
            "no-puzzle",
            "ragged-row",
            "swerc-height",
        ];
        SYMPTOMS.contains(&error.code())
            && !matches!(error.kind(), ErrorKind::NeedsLegend { .. })
            && !self.notations.options.levels.is_set()
    }

    fn consume(&mut self, bytes: &[u8], is_last: bool) {
        if self.is_done {
            return;
        }
        let mut result = self.lines.feed(&self.wide.decode(bytes, is_last), &mut self.notations);
        if is_last {
            result = result
                .and_then(|()| self.lines.finish(&mut self.notations))
                .and_then(|()| self.notations.finish());
        }
        if let Err(error) = result {
            self.notations.abort(error);
            self.is_done = true;
        }
    }
}

/// Reads a text that holds exactly one puzzle, in any form that [`read`] knows.
///
/// ```
/// use ricochet_solver::Puzzle;
///
/// let puzzle: Puzzle = r#"["R..D", "D.G."]"#.parse()?;
/// assert_eq!(puzzle.to_string(), "R..D\nD.G.\n");
/// assert_eq!("R.G\n\nG.R".parse::<Puzzle>().unwrap_err().code(), "second-puzzle");
/// # Ok::<(), ricochet_solver::format::ReadError>(())
/// ```
impl std::str::FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        let mut entries = read(text).into_iter();
        let first = entries.next().expect("every input gives a puzzle or a fault")?;
        let Some(Entry { line, .. }) = entries.next().transpose()? else { return Ok(first.puzzle) };
        let source = text.lines().nth(line as usize - 1).unwrap_or_default();
        Err(Mark::new(line, 0, source.as_bytes(), 0).error(ErrorKind::SecondPuzzle))
    }
}

/// Its rows, on ice under its legend, or the board game's text picture, ending with a line break.
impl std::fmt::Display for Puzzle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Puzzle::Single(board) => writeln!(f, "{}", board.to_rows().join("\n")),
            Puzzle::Marbles(board) => writeln!(f, "{}", board.to_rows().join("\n")),
            Puzzle::Multi(board) => f.write_str(&picture::write(board)),
            Puzzle::Ice(board) => board.fmt(f),
        }
    }
}
