//! Finds grids in whatever text surrounds them, in any alphabet, by the rules in `docs/formats.md`.
//!
//! | File | Job |
//! |---|---|
//! | [`alphabet`] | How much a word looks like a row |
//! | [`phrase`], [`verbatim`] | The rows on one line |
//! | [`scan`], [`lists`] | Rows in brackets, as lists |
//! | [`lines`] | The other rows, as boards, and the lines that touch them |
//! | [`board`] | How surely a group of rows is meant as a board, and which |

mod alphabet;
mod board;
mod lines;
mod lists;
mod phrase;
mod scan;
mod verbatim;

use super::words::is_punctuation;
use std::ops::Range;

pub(super) use alphabet::Alphabet;

use self::phrase::Candidate;
use super::cells;
use super::level::guess;
use super::passage::Found;
use super::posed;
use super::sections::Section;
use super::settings::Settings;
use super::source::{Block, Flaw, offset};
use crate::fault::ErrorKind;

/// Rows that belong together.
struct Group<'a> {
    rows: Vec<Candidate<'a>>,
    span: Range<usize>,
    is_list: bool,
    /// The blank lines between its rows.
    spacing: u64,
    flaw: Option<Flaw<'a>>,
    /// The cells that are named after it.
    places: Settings,
}

fn extent(text: &str, candidate: &Candidate<'_>) -> Range<usize> {
    let start = offset(text, candidate.row.text);
    start..start + candidate.row.text.len()
}

/// Adds the grids in `block`, which is tidy and a part of `section`.
pub(super) fn find(
    block: Block<'_>,
    section: &Section<'_>,
    alphabet: &Alphabet,
    caller: &Settings,
    out: &mut Vec<Found>,
) {
    let (text, first) = (block.text, out.len());
    let own = section.footing.over(&section.heading);
    let count = own.size.filter(|_| {
        alphabet.is_own(' ')
            && section.has_heading
            && block.span().start == section.body.span().start
    });
    if let Some(rows) = count
        .and_then(|size| verbatim::counted(text, size.0 as usize, alphabet))
        .filter(|it| !it.is_empty())
    {
        let (level, rest) = text
            .split_at(offset(text, rows[rows.len() - 1].text) + rows[rows.len() - 1].text.len());
        out.push(Found::new(block.part(level).span(), cells::read(block, &rows, &own, caller)));
        let later = Section {
            heading: section.heading.lasting(),
            has_heading: false,
            footing: Settings::default(),
            fault: None,
            ..*section
        };
        return find(block.part(rest), &later, alphabet, caller, out);
    }
    grids(block, section, alphabet, caller, out);
    if alphabet.legend().is_some()
        && out.len() == first
        && guess::for_text(text).is_some()
        && let Some((at, letter)) =
            text.char_indices().find(|it| !alphabet.is_own(it.1) && !is_punctuation(it.1))
    {
        // It may be a level in some other legend.
        let error = block.error((&text[at..], ErrorKind::NoRole { text: letter.into() }));
        out.push(Found { is_firm: false, ..Found::new(block.span(), Err(error)) });
    }
    let is_sound = |found: &Found| found.is_firm && found.result.is_ok();
    if alphabet.legend().is_some() || out[first..].iter().any(is_sound) || text.trim().is_empty() {
        return;
    }
    for (settings, problem) in posed::grids(text, caller) {
        let mut found = Vec::new();
        grids(
            block,
            section,
            &Alphabet::new(settings.legend.as_ref(), None),
            &settings,
            &mut found,
        );
        if found.iter_mut().fold(false, |is_any, it| posed::admit(it, problem, caller) | is_any) {
            out.splice(first.., found);
            return;
        }
    }
    if let Some(kind) = guess::for_text(text).filter(|_| out[first..].iter().all(may_lack_legend)) {
        let place = out.get(first).map_or(block.span().start, |found| found.span.start);
        out.splice(
            first..,
            [Found {
                is_firm: out[first..].iter().any(|it| it.is_firm),
                ..Found::new(block.span(), Err(block.source.error(place, kind)))
            }],
        );
    }
}

fn may_lack_legend(found: &Found) -> bool {
    const SYMPTOMS: [&str; 6] = [
        "other-alphabet",
        "unknown-cell",
        "damaged-row",
        "missing-piece",
        "ragged-row",
        "gap-in-board",
    ];
    !found.is_firm || found.result.as_ref().is_err_and(|error| SYMPTOMS.contains(&error.code()))
}

fn grids(
    block: Block<'_>,
    section: &Section<'_>,
    alphabet: &Alphabet,
    caller: &Settings,
    out: &mut Vec<Found>,
) {
    let (mut groups, rows) = scan::scan(block.text, alphabet);
    groups.extend(lines::gather(block.text, rows, alphabet));
    groups.sort_by_key(|group| group.span.start);
    if let Some(place) = stray_edge(block.text)
        && !groups.is_empty()
    {
        let nearest = groups.partition_point(|group| group.span.start < offset(block.text, place));
        groups
            .iter_mut()
            .skip(nearest.saturating_sub(1))
            .for_each(|it| it.flaw = Some((place, ErrorKind::StraySetting)));
    }
    let is_main = |group: &Group<'_>| group.rows.len() > 1 || !group.rows[0].is_faint;
    let (first, last) = (
        groups.iter().position(is_main).unwrap_or(0),
        groups.iter().rposition(is_main).unwrap_or(0),
    );
    let (lasting, mut after) =
        (Settings { legend: section.legend().cloned(), ..section.heading.lasting() }, 0);
    for (at, mut group) in groups.into_iter().enumerate() {
        let mut own = if at == first { section.heading.over(&lasting) } else { lasting.clone() };
        if at == last {
            own = section.footing.over(&own);
        }
        own.legend = lasting.legend.clone();
        let before =
            &block.text[after.min(group.span.start)..extent(block.text, &group.rows[0]).start];
        after = group.span.end;
        own = std::mem::take(&mut group.places).over(&own);
        out.push(board::read(block, group, before, alphabet, &own, caller));
    }
}

/// An edge that is set where no setting is looked for, as in a string or in code.
pub(super) fn stray_edge(text: &str) -> Option<&str> {
    let sets = |rest: &&str| {
        ["pit", "wrap"].iter().any(|edge| {
            rest["edge".len()..].trim_start_matches(['"', '\'', ' ', ':', '=']).starts_with(edge)
        })
    };
    memchr::memmem::find_iter(text.as_bytes(), "edge").map(|at| &text[at..]).find(sets)
}
