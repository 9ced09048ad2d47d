//! The board game's notations. All but the game ID can span lines, and are gathered in a [`Block`].

mod asp;
pub(crate) mod drawing;
mod dump;
pub(crate) mod id;
pub(crate) mod json;
pub(super) mod picture;
pub(crate) mod swerc;
mod target;
pub(crate) mod tiles;

use super::error::Mark;
use super::line::Line;
use super::{Entry, ReadError};
use crate::multi::{Board, Setup, Target};
use crate::{BoardError, Cell, Puzzle, Size};

/// What the caller wants changed in every puzzle.
#[derive(Default)]
pub(super) struct Options {
    pub(super) must_turn: bool,
    pub(super) diagonals: bool,
    pub(super) target: Option<String>,
}

/// A cell that no board has, for a target that is still to be chosen.
const NOWHERE: Cell = Cell::new(u32::MAX, u32::MAX);

/// White space, or the mark of a quotation in mail and Markdown.
fn is_margin(letter: char) -> bool {
    letter.is_whitespace() || letter == '>'
}

fn blank_setup(size: Size) -> Setup {
    Setup::new(size, Target { at: NOWHERE, robot: None, shape: None })
}

impl Options {
    /// Applies the options to `setup`, and checks it.
    fn entry(&self, mut setup: Setup, line: u64, stated: Option<i64>) -> Result<Entry, BoardError> {
        setup.must_turn |= self.must_turn;
        let original = setup.target.clone();
        if let Some(choice) = &self.target {
            target::choose(&mut setup, choice)?;
        } else if setup.target.at == NOWHERE {
            return Err(BoardError::new(
                "the puzzle has no target",
                "mark one, or pick one with `--target`",
            ));
        }
        // An answer stated for another target says nothing about this one.
        let stated = stated
            .filter(|_| (setup.target.at, &setup.target.robot) == (original.at, &original.robot));
        Ok(Entry { puzzle: Puzzle::Multi(Board::new(setup)?), line, stated, max_moves: None })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    Asp,
    Dump,
    Json,
    Picture,
    Swerc,
}

impl Notation {
    /// A quick test that spares most lines of one-robot boards from [`Notation::begun_by`].
    pub(super) fn may_begin(line: &[u8]) -> bool {
        !line.starts_with(b"[\"")
            && line.iter().any(|byte| matches!(byte, b'{' | b'(' | b'!' | b'+' | b'0'..=b'9'))
    }

    pub(super) fn begun_by(line: &str) -> Option<Notation> {
        type Test = fn(&str) -> bool;
        let tests: [(Notation, Test); 5] = [
            (Notation::Json, json::begins),
            (Notation::Dump, dump::begins),
            (Notation::Picture, picture::begins),
            (Notation::Swerc, swerc::begins),
            (Notation::Asp, asp::begins),
        ];
        tests.into_iter().find(|(_, begins)| begins(line)).map(|(notation, _)| notation)
    }
}

pub(super) enum Reading {
    Puzzle(Result<Entry, ReadError>),
    /// The text only began like this notation. It may still hold a board, for which it states this answer.
    Declined {
        stated: Option<i64>,
    },
}

/// Where a piece of a block's text came from.
struct Origin {
    offset: usize,
    line: u64,
    column: u64,
    is_cut: bool,
}

/// The text of one puzzle.
pub(super) struct Block {
    pub(super) notation: Notation,
    pub(super) text: String,
    origins: Vec<Origin>,
    progress: Progress,
}

/// How far a notation has got. Finding that in the text again for each line would be quadratic.
#[derive(Default)]
struct Progress {
    /// Open braces, exclamation marks seen, or rows read.
    count: usize,
    /// The last character that is not white space.
    last: Option<char>,
    /// What a header says.
    size: Option<Size>,
}

impl Block {
    pub(super) fn new(notation: Notation) -> Block {
        Block { notation, text: String::new(), origins: Vec::new(), progress: Progress::default() }
    }

    /// Adds the part of `line` that belongs to the block. Returns its length, and whether the block is complete.
    pub(super) fn take(
        &mut self,
        line: &str,
        number: u64,
        column: u64,
        is_cut: bool,
    ) -> (usize, bool) {
        let is_first = self.origins.is_empty();
        let whole_if =
            |belongs: bool| if is_first || belongs { (line.len(), false) } else { (0, true) };
        let (taken, is_complete) = match self.notation {
            Notation::Json => json::extent(line, &mut self.progress),
            Notation::Dump => dump::extent(line, &mut self.progress.count),
            Notation::Asp => whole_if(asp::continues(line)),
            Notation::Picture => whole_if(picture::continues(&self.text, line)),
            Notation::Swerc => whole_if(swerc::continues(line, &mut self.progress)),
        };
        if taken > 0 || !is_complete {
            let is_cut = is_cut || taken < line.len();
            self.origins.push(Origin { offset: self.text.len(), line: number, column, is_cut });
            self.text.push_str(&line[..taken]);
            self.text.push_str(if is_cut { "" } else { "\n" });
        }
        (taken, is_complete)
    }

    pub(super) fn read(&self, options: &Options) -> Reading {
        let puzzle = match self.notation {
            Notation::Json => return json::read(self, options),
            Notation::Dump => Some(dump::read(self, options)),
            Notation::Asp => asp::is_meant(&self.text).then(|| asp::read(self, options)),
            Notation::Picture => {
                picture::is_meant(&self.text).then(|| picture::read(self, options))
            }
            Notation::Swerc => swerc::is_meant(&self.text).then(|| swerc::read(self, options)),
        };
        puzzle.map_or(Reading::Declined { stated: None }, Reading::Puzzle)
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        (0..self.origins.len()).map(|i| {
            let Origin { line, column, is_cut, .. } = self.origins[i];
            Line::raw(self.piece(i).as_bytes(), line, column, is_cut)
        })
    }

    fn piece(&self, i: usize) -> &str {
        let end = self.origins.get(i + 1).map_or(self.text.len(), |next| next.offset);
        self.text[self.origins[i].offset..end].trim_end_matches('\n')
    }

    fn first_line(&self) -> u64 {
        self.origins[0].line
    }

    /// The place of `part`, which is a slice of the text.
    fn mark(&self, part: &str) -> Mark {
        let at = part.as_ptr().addr() - self.text.as_ptr().addr();
        let i = self.origins.partition_point(|origin| origin.offset <= at) - 1;
        let Origin { offset, line, column, .. } = self.origins[i];
        Mark::new(
            line,
            column + self.text[offset..at].chars().count() as u64,
            self.piece(i).as_bytes(),
            at - offset,
        )
    }

    pub(super) fn start(&self) -> Mark {
        self.mark(self.text.trim_start())
    }
}
