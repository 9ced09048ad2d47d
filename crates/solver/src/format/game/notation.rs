//! Which notation a line begins, and where that ends.

use super::block::{Block, Reading};
use super::options::Options;
use super::{asp, dump, json, pddl, picture, swerc};
use crate::format::level;

/// The longest block. The largest board-game puzzle takes about 1 MiB as indented JSON.
const LONGEST_BLOCK: usize = 4 << 20;
const LONGEST_LEVEL: usize = 64 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notation {
    Asp,
    Dump,
    Json,
    Level,
    Pddl,
    Picture,
    Swerc,
}

impl Notation {
    /// A quick test that spares most lines of one-robot boards from [`Notation::begun_by`].
    pub(crate) fn may_begin(line: &[u8]) -> bool {
        !line.starts_with(b"[\"")
            && line.iter().any(|byte| {
                matches!(byte, b'{' | b'(' | b'!' | b'+' | b'-' | b')' | b'=' | b'0'..=b'9')
            })
    }

    pub(crate) fn begun_by(line: &str, barred: &[Notation], options: &Options) -> Option<Notation> {
        let is_json = || json::begins(line) && !barred.contains(&Notation::Json);
        if level::extent::begins(line, &options.levels) && !is_json() {
            return Some(Notation::Level).filter(|it| !barred.contains(it));
        }
        type Test = fn(&str) -> bool;
        let tests: [(Notation, Test); 6] = [
            (Notation::Json, json::begins),
            (Notation::Dump, dump::begins),
            (Notation::Picture, picture::begins),
            (Notation::Pddl, pddl::begins),
            (Notation::Swerc, swerc::begins),
            (Notation::Asp, asp::begins),
        ];
        tests
            .into_iter()
            .find(|(it, begins)| begins(line) && !barred.contains(it))
            .map(|(notation, _)| notation)
    }

    /// Adds the part of `line` that belongs to the block. Returns its length, and whether the block is complete.
    pub(crate) fn take(
        self,
        block: &mut Block,
        line: &str,
        number: u64,
        column: u64,
        is_cut: bool,
        options: &Options,
    ) -> (usize, bool) {
        let is_first = block.is_empty();
        let whole_if =
            |belongs: bool| if is_first || belongs { (line.len(), false) } else { (0, true) };
        let (taken, is_complete) = match self {
            Notation::Json => json::extent(line, &mut block.progress),
            Notation::Level => whole_if(block.progress.level.takes(line, &options.levels)),
            Notation::Dump => dump::extent(line, &mut block.progress.count),
            Notation::Pddl => pddl::extent(line, &mut block.progress.count),
            Notation::Asp => whole_if(asp::continues(line)),
            Notation::Picture => whole_if(picture::continues(&block.text, line)),
            Notation::Swerc => whole_if(swerc::continues(line, &mut block.progress)),
        };
        if taken > 0 || !is_complete {
            block.push(&line[..taken], number, column, is_cut || taken < line.len());
        }
        (taken, is_complete)
    }

    /// Whether `block` has outgrown every puzzle of this notation.
    pub(crate) fn is_too_long(self, block: &mut Block, options: &Options) -> bool {
        let Block { text, progress, .. } = block;
        let is_level = || {
            self == Notation::Level
                || (self == Notation::Json && level::json::is_meant(text, &options.levels))
        };
        text.len() > LONGEST_BLOCK
            && (text.len() > LONGEST_LEVEL || !*progress.is_level.get_or_insert_with(is_level))
    }

    pub(crate) fn read(self, block: &Block, options: &Options) -> Reading {
        let puzzle = match self {
            Notation::Json => return json::read(block, options),
            Notation::Level => {
                let levels = level::text::read(&block.text, &options.levels).into_iter();
                let entries = Vec::from_iter(levels.map(|(part, read)| block.level(part, read)));
                return if entries.is_empty() {
                    Reading::Declined
                } else {
                    Reading::Levels(entries)
                };
            }
            Notation::Dump => Some(dump::read(block, options)),
            Notation::Pddl => Some(pddl::read(block, options)),
            Notation::Asp => asp::is_meant(&block.text).then(|| asp::read(block, options)),
            Notation::Picture => {
                picture::is_meant(&block.text).then(|| picture::read(block, options))
            }
            Notation::Swerc => swerc::is_meant(&block.text).then(|| swerc::read(block, options)),
        };
        puzzle.map_or(Reading::Declined, Reading::Puzzle)
    }
}
