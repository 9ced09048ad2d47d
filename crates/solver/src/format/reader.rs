//! Finds every puzzle in a text.

use super::decode::Decoding;
use super::entry::Entry;
use super::error::ReadError;
use super::names::untranslated;
use super::options::Options;
use super::posed;
use super::stream::Stream;
use crate::families::Puzzle;
use crate::fault::ErrorKind;
use crate::geometry::Cell;
use crate::ice::{Edge, Legend};
use crate::judges::{Problem, Question};
use crate::multi::picture;

/// Every puzzle in `input`, in order, with an error in the place of each bad one. Never empty.
pub fn read(input: impl AsRef<[u8]>) -> Vec<Result<Entry, ReadError>> {
    Reader::default().read(input)
}

/// The same for text that has been decoded.
#[doc(hidden)]
pub fn read_text(text: &str) -> Vec<Result<Entry, ReadError>> {
    Reader::default().read_text(text)
}

/// Reads an input piece by piece, in memory that does not grow with the number of puzzles.
#[derive(Default)]
pub struct Reader {
    pub(super) options: Options,
    decoding: Decoding,
    stream: Stream,
}

impl std::fmt::Debug for Reader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("is_done", &self.is_done()).finish_non_exhaustive()
    }
}

impl Reader {
    /// Puts the must-turn rule on every board-game puzzle.
    #[must_use]
    pub fn must_turn(mut self) -> Reader {
        self.options.must_turn = true;
        self
    }

    /// Puts the no-rebound rule on every board-game puzzle.
    #[must_use]
    pub fn no_rebound(mut self) -> Reader {
        self.options.no_rebound = true;
        self
    }

    /// Adds the barriers of tiles 12 to 15 to game IDs.
    #[must_use]
    pub fn diagonals(mut self) -> Reader {
        self.options.diagonals = true;
        self
    }

    /// Replaces the target of every board-game puzzle: `red circle`, `vortex`, `3,4` or `blue 3,4`.
    #[must_use]
    pub fn target(mut self, target: &str) -> Reader {
        self.options.target = Some(Vec::from_iter(target.split(' ').map(untranslated)).join(" "));
        self
    }

    /// Puts the robot `name` on `at` in every board-game puzzle. One of the usual colours is added
    /// if the puzzle lacks it.
    #[must_use]
    pub fn robot(mut self, name: &str, at: Cell) -> Reader {
        self.options.robots.push((untranslated(name).to_lowercase(), at));
        self
    }

    /// Aims every board-game puzzle at one of its printed targets, for a caller that goes on to the others.
    #[doc(hidden)]
    #[must_use]
    pub fn printed_targets(mut self) -> Reader {
        self.options.printed_targets = true;
        self
    }

    /// Takes the input for [levels](crate::ice) in `legend`, which replaces any that they carry.
    #[must_use]
    pub fn legend(mut self, legend: Legend) -> Reader {
        self.options.levels.legend = Some(legend);
        self
    }

    /// Like [`Reader::legend`], but a level that is in a legend of its own or in the one-robot
    /// puzzle's letters is put into `legend`.
    #[must_use]
    pub fn translate(mut self, legend: Legend) -> Reader {
        self.options.levels.translates = true;
        self.legend(legend)
    }

    /// Takes the input for levels, and places the start that their cells do not show.
    #[must_use]
    pub fn start(mut self, cell: Cell) -> Reader {
        self.options.levels.start = Some(cell);
        self
    }

    /// Takes the input for levels, and places the goal that their cells do not show.
    #[must_use]
    pub fn goal(mut self, cell: Cell) -> Reader {
        self.options.levels.goal = Some(cell);
        self
    }

    /// Takes the input for levels, and places an exit that their cells do not show.
    #[must_use]
    pub fn exit(mut self, cell: Cell) -> Reader {
        self.options.levels.exit = Some(cell);
        self
    }

    /// Takes the input for levels, and sets their edge.
    #[must_use]
    pub fn edge(mut self, edge: Edge) -> Reader {
        self.options.levels.edge = Some(edge);
        self
    }

    /// Takes the input for [sketches](crate::generate::Sketch), which may have `?` and lack their pieces.
    /// One with no legend is in the judges' letters or, if it `is_on_ice`, in the usual ones.
    #[must_use]
    pub fn sketch(mut self, is_on_ice: bool) -> Reader {
        self.options.levels.sketch =
            Some(if is_on_ice { Legend::default() } else { Legend::of_judges() });
        self
    }

    /// Takes a level that has no goal, for its reach to be explored.
    #[must_use]
    pub fn exploring(mut self) -> Reader {
        self.options.levels.may_lack_goal = true;
        self
    }

    /// Reads the input as `problem` means it. LeetCode 499's last cell is an exit, and POJ's sets need no `0 0`.
    #[must_use]
    pub fn problem(mut self, problem: &'static Problem) -> Reader {
        self.options.levels.problem = Some(problem);
        self.options.levels.may_lack_goal |= problem.question() == Question::Touched;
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
        self.stream.is_done
    }

    /// Reads a whole input that has been decoded. A program that calls only this needs no tables of encodings.
    #[doc(hidden)]
    pub fn read_text(mut self, text: &str) -> Vec<Result<Entry, ReadError>> {
        self.stream.text.push_str(text.strip_prefix('\u{feff}').unwrap_or(text));
        self.stream.advance(&self.options, true);
        settled(self.stream.results, &self.options)
    }

    fn take(&mut self, mut bytes: &[u8], is_last: bool) -> Vec<Result<Entry, ReadError>> {
        let Reader { options, decoding, stream } = self;
        // Plain rows are packed where they lie. Only a board that two pieces share is copied.
        let (whole, mut length) = (bytes, 256);
        while decoding.is_idle()
            && stream.is_skimming(options)
            && !stream.is_done
            && !bytes.is_empty()
        {
            if let Some(start) = (whole.len() - bytes.len()).checked_sub(stream.text.len()) {
                stream.text.clear();
                bytes = stream.skim(&whole[start..], false);
                break;
            }
            let (bridge, rest) = bytes.split_at(bytes.len().min(length));
            decoding.push(bridge, false, &mut stream.text);
            stream.advance(options, false);
            (bytes, length) = (rest, 2 * length);
        }
        if !stream.is_done {
            decoding.push(bytes, is_last, &mut stream.text);
            stream.advance(options, is_last);
        }
        let room = Vec::with_capacity(stream.results.len() + stream.results.len() / 8);
        settled(std::mem::replace(&mut stream.results, room), options)
    }
}

fn settled(
    mut results: Vec<Result<Entry, ReadError>>,
    options: &Options,
) -> Vec<Result<Entry, ReadError>> {
    let posed = results
        .iter_mut()
        .flatten()
        .filter(|it| it.claim.is_some() || options.levels.problem.is_some());
    posed.for_each(|entry| posed::settle(entry, &options.levels));
    results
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
        let mut entries = read_text(text).into_iter();
        let first = entries.next().expect("every input gives a puzzle or a fault")?;
        let Some(Entry { line, .. }) = entries.next().transpose()? else { return Ok(first.puzzle) };
        let source = text.lines().nth(line as usize - 1).unwrap_or_default();
        Err(ReadError::new(ErrorKind::SecondPuzzle, (line, 0), source, 0))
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
