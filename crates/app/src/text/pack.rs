//! Many levels as a table, and the promises that they break.

use ricochet_messages::{Message, message};
use unicode_width::UnicodeWidthStr;

use super::writer::Writer;
use crate::jobs::analyze::Analysis;
use crate::jobs::promise::Breach;
use crate::stop::{IsInterrupted, StopReason};

/// The widths are fixed, so that a row is printed as soon as it is known.
const WIDTHS: [usize; 8] = [5, 7, 7, 5, 9, 9, 11, 9];

impl Writer<'_> {
    pub fn table_heading(&mut self) {
        let headings =
            Vec::from_iter(self.word(&message!(table_columns)).split(',').map(String::from));
        self.cells(&headings, &headings[WIDTHS.len()]);
    }

    /// The row of the level with this `number`. What a limit kept from being found is `?`.
    pub fn table_row(&mut self, number: u64, analysis: &Analysis<'_>) {
        let Analysis { solution, count, census, effort, .. } = analysis;
        let (puzzle, known) =
            (&solution.entry.puzzle, |text: Option<_>| text.unwrap_or("?".into()));
        let cells = [
            number.to_string(),
            puzzle.kind().name().into(),
            format!("{}x{}", puzzle.size().rows, puzzle.size().columns),
            known(solution.outcome.answer().map(|answer| answer.to_string())),
            known(count.as_ref().ok().map(ToString::to_string)),
            known(census.ok().map(|census| census.reachable.to_string())),
            known(census.ok().map(|census| census.dead_ends.to_string())),
            known(effort.ok().map(|effort| effort.map_or("-".into(), rounded))),
        ];
        self.cells(&cells, &one_line(solution.entry.name.as_deref().unwrap_or_default()));
    }

    /// The row of an input that is no puzzle.
    pub fn invalid_row(&mut self, number: u64) {
        self.cells(&[number.to_string(), self.word(&message!(table_invalid))], "");
    }

    fn cells(&mut self, cells: &[String], name: &str) {
        let cell = |(text, width): (&String, usize)| {
            format!("{}{text}  ", " ".repeat(width.saturating_sub(text.width())))
        };
        self.line((cells.iter().zip(WIDTHS).map(cell).collect::<String>() + name).trim_end());
    }
}

/// An effort as a whole number, or with an exponent once that is too long to take in.
pub(super) fn rounded(effort: f64) -> String {
    if effort < 1e7 { format!("{effort:.0}") } else { format!("{effort:.1e}") }
}

/// A name that keeps to its line, and sends the terminal no commands.
fn one_line(name: &str) -> String {
    name.replace(char::is_control, " ")
}

/// What to say of the level with this `number`, which has this `breach`.
pub fn breach(
    number: u64,
    analysis: &Analysis<'_>,
    breach: &Breach,
    is_interrupted: IsInterrupted,
) -> Message {
    let name = analysis.solution.entry.name.as_ref().map(|name| format!(" ({})", one_line(name)));
    let what = match breach {
        Breach::Solutions(_) if analysis.solution.outcome.moves().is_none() => {
            message!(breach_no_solution)
        }
        Breach::Solutions(count) => message!(breach_solutions, count = count.to_string()),
        Breach::DeadEnds(count) => message!(breach_dead_ends, count),
        Breach::DeadStart => message!(breach_dead_start),
        Breach::LosingMoves => message!(breach_losing_moves),
        Breach::LongMoves { stored, fewest } => message!(breach_long_moves, stored, fewest),
        Breach::Unchecked(promise, stop) => message!(
            breach_unchecked,
            promise,
            excuse = StopReason::of(*stop, is_interrupted).excuse()
        ),
    };
    message!(breach, number, name = name.unwrap_or_default(), what)
}
