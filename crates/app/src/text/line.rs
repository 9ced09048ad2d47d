//! Why a solution fails, beginning with its line.

use ricochet_messages::message;

use super::stress::{printable, shortened};
use super::writer::Writer;
use crate::stress::case::Case;
use crate::stress::findings::{Failure, Findings};
use crate::stress::line::patch::Repair;
use crate::stress::line::positions::Point;
use crate::stress::warning::Warning;

const MOST_PRINTS: usize = 12;

impl Writer<'_> {
    /// What follows [`Writer::outcome`]. A student is to find the edit alone, and so it may be left out.
    pub fn explanation_of(&mut self, findings: &Findings, shows_repair: bool) {
        if let Some(failure) = &findings.failure {
            self.line("");
            self.cause(failure, shows_repair);
        }
        for sentence in findings.warnings.iter().map(Warning::sentence) {
            self.say(&message!(stress_warning, sentence));
        }
    }

    fn cause(&mut self, failure: &Failure, shows_repair: bool) {
        let evidence = &failure.evidence;
        let (lead, rest) = failure.account();
        lead.iter().chain(&rest).for_each(|sentence| self.say(sentence));
        evidence.repair.iter().filter(|_| shows_repair).for_each(|repair| self.repair(repair));
        if let Some(route) =
            evidence.departure.as_ref().map(|it| &it.believed).filter(|it| !it.is_empty())
        {
            self.paragraph(&message!(
                stress_believed_route,
                piece = failure.case.puzzle.piece_wording(0)
            ));
            self.believed(&failure.case, route);
        }
        if !evidence.prints.trim().is_empty() {
            self.paragraph(&message!(stress_prints));
            for (number, line) in evidence.prints.lines().take(MOST_PRINTS + 1).enumerate() {
                self.line(&format!(
                    "  {}",
                    if number < MOST_PRINTS { printable(&shortened(line)) } else { "...".into() }
                ));
            }
        }
    }

    fn repair(&mut self, repair: &Repair) {
        self.say(&repair.sentence());
        for hunk in repair.hunks.iter().filter(|_| repair.swap().is_none()) {
            let old = hunk
                .before
                .lines()
                .zip(hunk.line..)
                .map(|(code, line)| format!("{line:>4} - {code}"));
            for line in old.chain(hunk.after.lines().map(|code| format!("     + {code}"))) {
                self.line(&printable(&line));
            }
        }
    }

    /// The board, with the number of each move on the cell where the first piece is after it.
    fn believed(&mut self, case: &Case, route: &[Vec<Point>]) {
        self.line("");
        self.line(
            &String::from_iter((0..case.grid[0].len()).map(|column| format!("{column:>4}")))
                .replacen("", "  ", 1),
        );
        for (cells, row) in case.grid.iter().zip(0..) {
            let cell = |(&letter, column): (&u8, i64)| {
                let number = route
                    .iter()
                    .rposition(|it| it[0] == [row, column])
                    .filter(|&it| it > 0)
                    .map(|it| it.to_string());
                let ground = if letter == b'.' && number.is_some() {
                    String::new()
                } else {
                    char::from(letter).into()
                };
                format!("{:>4}", ground + &number.unwrap_or_default())
            };
            self.line(&format!("{row:>2}{}", String::from_iter(cells.iter().zip(0..).map(cell))));
        }
    }
}
