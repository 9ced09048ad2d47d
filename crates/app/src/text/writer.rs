//! Gathers lines and drawings.

use ricochet_messages::{Message, Voice, message};
use ricochet_solver::render::Scene;
use ricochet_solver::{Budget, Puzzle, Stop};
use unicode_width::UnicodeWidthStr;

use crate::stop::{IsInterrupted, StopReason};

/// Who reads the text, and on what.
#[derive(Clone, Copy)]
pub struct Style {
    pub voice: Voice,
    pub width: usize,
    pub colour: bool,
    pub is_interrupted: IsInterrupted,
}

pub struct Writer<'a> {
    pub text: String,
    /// What ended a drawing early.
    pub stop: Option<Stop>,
    pub(super) style: Style,
    pub(super) budget: &'a Budget<'a>,
}

impl<'a> Writer<'a> {
    pub fn new(style: Style, budget: &'a Budget<'a>) -> Writer<'a> {
        Writer { text: String::new(), stop: None, style, budget }
    }

    pub(super) fn line(&mut self, line: &str) {
        self.text.extend([line, "\n"]);
    }

    pub(super) fn word(&self, message: &Message) -> String {
        message.word(self.style.voice)
    }

    pub(super) fn say(&mut self, message: &Message) {
        self.line(&self.word(message));
    }

    /// Says it after a blank line.
    pub(super) fn paragraph(&mut self, message: &Message) {
        self.line("");
        self.say(message);
    }

    /// Labels, and values that all begin in one column.
    pub(super) fn facts(&mut self, facts: &[(Message, String)]) {
        let labels = Vec::from_iter(facts.iter().map(|fact| self.word(&fact.0)));
        let column = labels.iter().map(|label| label.width() + 1).max().unwrap_or(0);
        for (label, (_, value)) in labels.iter().zip(facts) {
            self.line(
                &(padded(label, column) + &value.replace('\n', &format!("\n{:column$}", ""))),
            );
        }
    }

    pub(super) fn reason(&self, stop: Stop) -> StopReason {
        StopReason::of(stop, self.style.is_interrupted)
    }

    /// `stopped at the time limit`.
    pub(super) fn stopped(&self, stop: Stop) -> Message {
        self.reason(stop).message()
    }

    pub(super) fn scene<'p>(&self, puzzle: &'p Puzzle) -> Scene<'p> {
        Scene::new(puzzle).language(self.style.voice.language)
    }

    /// Whether the bare board can be drawn. Asking first spares a huge one its arrows and labels.
    pub(super) fn fits(&self, puzzle: &Puzzle) -> bool {
        Scene::new(puzzle).text(self.style.width, false).is_some()
    }

    /// Draws `scene` after a blank line. Returns false if it does not fit.
    pub(super) fn draw(&mut self, scene: &Scene<'_>) -> bool {
        let text = scene.text(self.style.width, self.style.colour);
        text.map(|text| self.text.extend(["\n", &text])).is_some()
    }

    pub(super) fn too_large(&mut self, puzzle: &Puzzle) {
        self.paragraph(&message!(board_too_large, size = puzzle.size()));
    }
}

/// `text`, with spaces after it up to `columns` on a terminal, where Hangul takes two.
pub(super) fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}
