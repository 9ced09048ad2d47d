//! Finds the puzzles in one passage, and accounts for the text between them.
//!
//! Each stage takes what is its own, and leaves the rest to the next: JSON, maps and links; settings;
//! the board game's notations; grids; stated answers.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use ricochet_messages::message;

use super::entry::Entry;
use super::error::ReadError;
use super::finder::{self, Alphabet};
use super::options::Options;
use super::sections::{self, Section};
use super::settings::Settings;
use super::source::{Block, Source};
use super::tidy::tidied;
use super::{answers, game, json, link, posed, tiled};
use crate::fault::ErrorKind;

/// Parts of one board lie at most so many lines apart.
const REACH: u64 = 6;

/// Something that was meant as a puzzle.
#[derive(Clone)]
pub(super) struct Found {
    /// Where it lies in the source.
    pub(super) span: Range<usize>,
    pub(super) result: Result<Entry, ReadError>,
    /// If not, it may be code or a sentence that names the letters. It counts if there is nothing better.
    pub(super) is_firm: bool,
    pub(super) form: Form,
    pub(super) outline: Option<Outline>,
    /// Where reading can begin again to find it, and the settings in force there.
    pub(super) resume: (usize, Settings),
}

/// How a puzzle was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Other,
    /// Under its size.
    Headed,
    /// A list outside any code.
    Data,
    /// In code, where `answer = 0` is a statement.
    Code,
    GameId,
}

/// What tells whether some rows and those near them are parts of one board.
#[derive(Clone)]
pub(super) struct Outline {
    pub(super) lines: RangeInclusive<u64>,
    pub(super) width: usize,
    pub(super) has_piece: bool,
    /// It is more than an ellipsis or an abbreviation.
    pub(super) is_solid: bool,
    /// The blank lines between its rows.
    pub(super) spacing: u64,
    /// A blank line beside it may be a row of spaces.
    pub(super) has_spaces: bool,
}

/// What one passage tells the next.
#[derive(Clone, Default)]
pub(super) struct Context {
    pub(super) settings: Settings,
    pub(super) has_firm: bool,
    pub(super) answers: answers::Style,
    /// The keys of JSON that a note has named.
    pub(super) noted: BTreeSet<String>,
}

impl Found {
    pub(super) fn new(span: Range<usize>, result: Result<Entry, ReadError>) -> Found {
        let resume = (span.start, Settings::default());
        Found { span, result, is_firm: true, form: Form::Other, outline: None, resume }
    }
}

impl Outline {
    pub(super) fn of_plain(lines: RangeInclusive<u64>, width: usize) -> Outline {
        Outline { lines, width, has_piece: true, is_solid: true, spacing: 0, has_spaces: false }
    }

    /// Whether these rows, which have no piece and so are no board, may be those of `board`.
    fn is_torn_from(&self, board: &Outline) -> bool {
        let [(first, last), (start, end)] =
            [self, board].map(|it| (*it.lines.start(), *it.lines.end()));
        let distance = first.max(start).saturating_sub(last.min(end));
        let fits =
            self.width.abs_diff(board.width) <= usize::from(self.is_solid) || self.has_spaces;
        let is_near = distance <= if self.is_solid && !self.has_spaces { REACH } else { 3 };
        !self.has_piece && board.has_piece && (fits && is_near || distance <= 1 + board.spacing)
    }
}

impl Context {
    pub(super) fn give(&mut self, found: Vec<Found>, results: &mut Vec<Result<Entry, ReadError>>) {
        for Found { mut result, is_firm, .. } in found {
            self.has_firm |= is_firm;
            if let Ok(Entry { extras, notes, .. }) = &mut result {
                let is_new = |key: &&String| {
                    *key != "seed" && self.noted.len() < 100 && self.noted.insert((*key).clone())
                };
                let keys = Vec::from_iter(extras.iter().map(|extra| &extra.0).filter(is_new));
                notes.extend((!keys.is_empty()).then(|| message!(note_other_keys, keys)));
            }
            results.push(result);
        }
    }
}

/// The puzzles of `source`, after one that is `held` from before it. If it `is_whole`, there is one at least.
pub(super) fn read(
    source: &Source<'_>,
    held: Option<Found>,
    options: &Options,
    context: &mut Context,
    is_whole: bool,
) -> Vec<Found> {
    let mut found = Vec::from_iter(held);
    find(source.block(), options, &mut context.settings, is_whole, &mut found);
    mend(source, &mut found);
    if context.has_firm || found.iter().any(|it| it.is_firm) {
        found.retain(|it| it.is_firm);
    } else if found.iter().any(|it| it.result.is_ok()) {
        found.retain(|it| it.result.is_ok());
    } else {
        found.truncate(1);
    }
    for at in 1..found.len() {
        let [last, next] = found.get_disjoint_mut([at - 1, at]).expect("they differ");
        let line = source.line_start(next.resume.0);
        if next.span == last.span {
            next.resume = last.resume.clone();
        } else if line >= last.span.end {
            next.resume.0 = line;
        }
    }
    posed::take_words(source, &mut found);
    let mut found = answers::account(source.block(), found, &mut context.answers, is_whole);
    if found.is_empty() && is_whole {
        found.push(Found::new(0..0, Err(source.error(0, ErrorKind::NoPuzzle))));
    }
    found
}

/// Adds the puzzles of `block`, with `settings` in force at its start.
pub(super) fn find(
    block: Block<'_>,
    options: &Options,
    settings: &mut Settings,
    is_whole: bool,
    out: &mut Vec<Found>,
) {
    structured(block, options, is_whole, out, &mut |rest, island, out| {
        let ends_input = is_whole && rest.span().end == block.span().end;
        for section in sections::split(rest, settings.clone(), &options.levels, ends_input) {
            let first = out.len();
            read_section(&section, options, ends_input, out);
            out[first..].sort_by_key(|it| it.span.start);
            let later = section.heading.lasting();
            out[first..].iter_mut().for_each(|it| it.resume.1 = later.clone());
            out[first..]
                .iter_mut()
                .take(1)
                .filter(|_| section.has_heading)
                .for_each(|it| it.resume = (section.start, settings.clone()));
            *settings = later;
        }
        island.iter_mut().for_each(|it| it.resume.1 = settings.clone());
    });
}

type Rest<'a> = &'a mut dyn FnMut(Block<'_>, &mut [Found], &mut Vec<Found>);

/// Gives JSON objects, Tiled's maps and links to their parsers, and the text before each to `rest`.
fn structured(
    block: Block<'_>,
    options: &Options,
    is_whole: bool,
    out: &mut Vec<Found>,
    rest: Rest<'_>,
) {
    let (text, mut from, mut at) = (block.text, 0, 0);
    while let Some(next) =
        memchr::memchr3(b'{', b'<', b'v', &text.as_bytes()[at..]).map(|next| at + next)
    {
        let start = if text[..next].ends_with('#') && text[next..].starts_with('v') && next > from {
            next - 1
        } else {
            next
        };
        let here = block.part(&text[start..]);
        let (length, island) = match text.as_bytes()[start] {
            b'{' => json::read(here, options, is_whole),
            b'<' => tiled::xml::read(here, &options.levels),
            _ => link::read(here, options),
        };
        at = (start + length).max(next + 1);
        if let Some(mut island) = island {
            rest(block.part(&text[from..start]), &mut island, out);
            out.append(&mut island);
            from = at;
        }
    }
    rest(block.part(&text[from..]), &mut [], out);
}

fn read_section(section: &Section<'_>, options: &Options, ends_input: bool, out: &mut Vec<Found>) {
    if let Some(error) = &section.fault {
        return out.push(Found::new(section.start..section.end, Err(error.clone())));
    } else if section.body.text.bytes().all(|byte| b" \t\r\n,[]".contains(&byte))
        && section.body.text.trim() != "[]"
        && !section.has_heading
    {
        return;
    }
    let legend = options.levels.legend_over(section.legend());
    let alphabet =
        Alphabet::new(legend.as_ref(), section.legend().filter(|_| options.levels.translates));
    let first = out.len();
    tidied(
        section.body,
        |letter| alphabet.is_own(letter),
        |body| {
            let mut text = |rest: Block<'_>, _: &mut [Found], out: &mut Vec<Found>| {
                let mut notations = |rest: Block<'_>, out: &mut Vec<Found>| {
                    game::find(rest, options, &alphabet, out, &mut |rest, out| {
                        finder::find(rest, section, &alphabet, &options.levels, out)
                    });
                };
                match legend.is_some() {
                    true => notations(rest, out),
                    false => posed::sets(rest, &options.levels, ends_input, out, &mut notations),
                }
            };
            // JSON whose quotes were escaped or curled.
            match body.text.len() == section.body.text.len() || !body.text.contains("{\"") {
                true => text(body, &mut [], out),
                false => structured(body, options, true, out, &mut text),
            }
        },
    );
    if section.has_heading && section.heading.is_set() && out.len() == first {
        let error = section.body.source.error(section.start, ErrorKind::StraySetting);
        out.push(Found::new(section.start..section.end, Err(error)));
    }
}

/// Makes one fault of rows that may be parts of one board, since a part may look whole.
pub(super) fn mend(source: &Source<'_>, found: &mut Vec<Found>) {
    found.dedup_by(|next, last| {
        let is_declared = |it: &Found| it.form == Form::Headed && it.result.is_ok();
        let is_torn = next
            .outline
            .as_ref()
            .zip(last.outline.as_ref())
            .filter(|(one, other)| one.is_torn_from(other) || other.is_torn_from(one));
        let is_torn = is_torn.filter(|_| {
            !is_declared(next)
                && !is_declared(last)
                && (next.form, last.form) != (Form::Data, Form::Data)
        });
        if let Some((one, other)) = is_torn {
            let kind = if one.has_spaces { ErrorKind::EmptyRow } else { ErrorKind::GapInBoard };
            let is_same = |error: &ReadError| next.result.as_ref().err() == Some(error);
            if !last
                .result
                .as_ref()
                .is_err_and(|error| is_same(error) || error.code() == "other-alphabet")
            {
                last.result = Err(source.error(next.span.start, kind));
            }
            last.outline = Some(Outline {
                lines: *other.lines.start()..=*one.lines.end(),
                has_piece: true,
                ..other.clone()
            });
        } else if next.result.is_ok() || next.result != last.result {
            return false;
        }
        (last.span.end, last.is_firm) = (next.span.end, last.is_firm || next.is_firm);
        true
    });
}
