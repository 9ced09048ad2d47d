//! Splits text at its settings, which are lines such as `edge: pit` above or below some rows.

use super::error::ReadError;
use super::finder::Alphabet;
use super::settings::{self, Settings};
use super::source::{Block, lines, offset};
use super::words::{FIELD_ENDS, is_wordy};
use crate::fault::ErrorKind;
use crate::ice::Legend;

/// Text in which the same settings hold.
pub(super) struct Section<'a> {
    /// Where it lies in the source, with its settings.
    pub(super) start: usize,
    pub(super) end: usize,
    /// What stands above it, or still holds from further up.
    pub(super) heading: Settings,
    pub(super) has_heading: bool,
    pub(super) body: Block<'a>,
    /// What stands right below its last rows.
    pub(super) footing: Settings,
    pub(super) fault: Option<ReadError>,
}

impl Section<'_> {
    pub(super) fn legend(&self) -> Option<&Legend> {
        self.footing.legend.as_ref().or(self.heading.legend.as_ref())
    }
}

/// Lines of settings with nothing but blank ones between them.
struct Paragraph<'a> {
    range: std::ops::Range<usize>,
    settings: Settings,
    flaw: Option<(&'a str, ErrorKind)>,
}

/// The name and the value on `line`. It may be a comment, or have been through a spreadsheet.
fn assignment(line: &str) -> Option<(&str, String)> {
    let line =
        line.trim_start_matches(|it: char| it.is_whitespace() || "\u{feff}#/>*-;".contains(it));
    let bare = line.trim_start_matches('"');
    let (at, colon) = bare.char_indices().take(16).find(|it| matches!(it.1, ':' | '：'))?;
    let (name, value) = (&bare[..at], &bare[at + colon.len_utf8()..]);
    let is_legend = settings::key(name.trim_end()) == Some("legend");
    // The `;` of `floor=;` is a value.
    let is_whole = is_legend && !line.starts_with('"') && value.parse::<Legend>().is_ok();
    let value =
        if is_whole { value.trim() } else { value.trim_end().trim_end_matches(FIELD_ENDS).trim() };
    let value = match value.strip_suffix('"') {
        Some(inner) if line.starts_with('"') => inner.replace("\"\"", "\""),
        Some(inner) if !is_whole => inner.strip_prefix('"').unwrap_or(value).into(),
        _ if is_legend => value.into(),
        _ => value.split(" #").next()?.split(" //").next()?.trim().into(),
    };
    Some((name.trim_end(), value))
}

fn paragraphs<'a>(text: &'a str, mut legend: Option<Legend>) -> Vec<Paragraph<'a>> {
    let (mut found, mut is_open, mut has_gap) = (Vec::<Paragraph<'_>>::new(), false, false);
    for line in lines(if text.contains(':') || text.contains('：') { text } else { &text[..0] }) {
        let is_row = || legend.as_ref().is_some_and(|legend| line.chars().all(|it| legend.has(it)));
        let mut one = Settings::default();
        let taken = assignment(line).filter(|_| !is_row()).map_or(Ok(false), |(name, value)| {
            match one.set(name, &value) {
                // A place that is no sentence was meant as one.
                Ok(false)
                    if !is_wordy(&value)
                        && value.contains(|it: char| it.is_ascii_digit())
                        && (legend.is_some() || is_open) =>
                {
                    settings::key(name).map_or(Ok(false), |key| Err(settings::unfit(key)))
                }
                taken => taken,
            }
        });
        // An answer with no other setting beside it is one like any other.
        if taken == Ok(false) || one.stated.is_some() && !is_open {
            let is_blank = line
                .trim_matches(|it: char| it.is_whitespace() || FIELD_ENDS.contains(&it))
                .is_empty();
            (is_open, has_gap) = (is_open && is_blank, true);
            continue;
        }
        legend = one.legend.clone().or(legend);
        let start = offset(text, line);
        let touches_rows = |last: &Paragraph<'_>| {
            lines(&text[..last.range.start]).nth_back(1).is_some_and(|it| !it.trim().is_empty())
        };
        if !is_open || has_gap && found.last().is_some_and(touches_rows) {
            found.push(Paragraph {
                range: start..start,
                settings: Settings::default(),
                flaw: None,
            });
        }
        let last = found.last_mut().expect("one is open");
        let flaw = taken.and_then(|_| last.settings.join(&one)).err().map(|kind| (line, kind));
        (last.range.end, last.flaw, is_open, has_gap) =
            (start + line.len(), last.flaw.take().or(flaw), true, false);
    }
    found
}

/// The sections of `block`. `lasting` holds at its start.
pub(super) fn split<'a>(
    block: Block<'a>,
    lasting: Settings,
    caller: &Settings,
    ends_input: bool,
) -> Vec<Section<'a>> {
    let text = block.text;
    let open = |start: usize, body: usize, heading| Section {
        start: block.origin(&text[start..]),
        end: block.span().end,
        heading,
        has_heading: start < body,
        body: block.part(&text[body..]),
        footing: Settings::default(),
        fault: None,
    };
    let all = paragraphs(text, caller.legend.clone().or(lasting.legend.clone()));
    let mut sections = vec![open(0, 0, lasting)];
    for Paragraph { range, settings, flaw } in all {
        let last = sections.last_mut().expect("there is one");
        let (body, after) = (&text[offset(text, last.body.text)..range.start], &text[range.end..]);
        (last.body.text, last.end) = (body, block.origin(&text[range.start..]));
        let is_blank = |line: &str| line.trim().is_empty();
        let legend = caller.legend.as_ref().or(settings.legend.as_ref()).or(last.legend());
        let is_row = |line: &str| Alphabet::new(legend, None).holds_row(line);
        let is_below = match ends_input && is_blank(after) {
            true => !is_blank(body),
            false => {
                lines(after).nth(1).is_none_or(is_blank)
                    && lines(body).nth_back(1).is_some_and(is_row)
            }
        };
        let fault = flaw.map(|flaw| block.error(flaw));
        let lasting = last.heading.lasting();
        if is_below {
            (last.footing, last.fault, last.end) =
                (settings, last.fault.take().or(fault), block.origin(after));
            sections.push(open(range.end, range.end, lasting));
        } else if last.has_heading && !lines(body).any(is_row) {
            // Only a title stands between two headings.
            (last.heading, last.fault) =
                (settings.over(&last.heading), last.fault.take().or(fault));
            (last.body.text, last.end) = (after, block.span().end);
        } else {
            // A new legend begins afresh.
            let heading =
                if settings.legend.is_some() { settings } else { settings.over(&lasting) };
            sections.push(Section { fault, ..open(range.start, range.end, heading) });
        }
    }
    sections
}
