//! How much a word looks like a row, in the judges' letters and in those of any legend.

use crate::format::words::{integer, is_punctuation, words};
use crate::ice::Legend;
use crate::ice::Tile;
use crate::ice::legend::{Meaning, Symbol};

/// The bits of a character's class. No word is made of ground, and a delimiter ends a word.
const CELL: u8 = 1;
const GROUND: u8 = 2;
const DELIMITER: u8 = 4;

pub(in crate::format) struct Alphabet {
    /// The one in force, and the one that a level is to be translated from.
    legends: Vec<Legend>,
    classes: [u8; 128],
    /// Digits are cells, so numbers in the text around the rows may look like more.
    pub(super) has_digits: bool,
    /// Some cell is punctuation, so a row may hold what would else end it.
    pub(super) has_punctuation: bool,
    pub(super) is_wide: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// A row, or so nearly one that it can be nothing else.
    Row,
    /// It is all cells, but may be a word, a number or an ellipsis.
    Faint,
    Cell,
    /// It is as wide as a cell, and is none.
    Mark,
    Other,
}

impl Alphabet {
    pub(in crate::format) fn new(legend: Option<&Legend>, other: Option<&Legend>) -> Alphabet {
        let legends = Vec::from_iter(legend.into_iter().chain(other).cloned());
        let has = |letter| legends.iter().any(|legend| legend.has(letter));
        let is_floor = |letter| {
            legends.iter().any(|legend| legend.letter(letter) == Some(Meaning::plain(Tile::Floor)))
        };
        let classes = std::array::from_fn(|code| match code as u8 as char {
            letter @ (';' | '|' | '/' | ':' | '=') if has(letter) => CELL | GROUND,
            letter if is_punctuation(letter) || ":=".contains(letter) => DELIMITER,
            letter
                if ".#".contains(letter)
                    || has(letter) && !letter.is_alphabetic()
                    || is_floor(letter) =>
            {
                CELL | GROUND
            }
            letter if has(letter) || "DRGBO".contains(letter.to_ascii_uppercase()) => CELL,
            _ => 0,
        });
        Alphabet {
            has_digits: ('0'..='9').any(has),
            has_punctuation: (' '..='~')
                .any(|letter| has(letter) && classes[letter as usize] == DELIMITER),
            is_wide: legends.iter().any(Legend::is_wide),
            classes,
            legends,
        }
    }

    pub(in crate::format) fn legend(&self) -> Option<&Legend> {
        self.legends.first()
    }

    /// Whether a legend has `letter`.
    pub(in crate::format) fn is_own(&self, letter: char) -> bool {
        self.legends.iter().any(|legend| legend.has(letter))
    }

    fn class(&self, letter: char) -> u8 {
        self.classes
            .get(letter as usize)
            .copied()
            .unwrap_or_else(|| if self.is_own(letter) { CELL | GROUND } else { 0 })
    }

    pub(super) fn is_cell(&self, letter: char) -> bool {
        self.class(letter) & CELL != 0
    }

    pub(super) fn ground(&self, text: &str) -> usize {
        text.chars().take(256).filter(|&letter| self.class(letter) & GROUND != 0).count()
    }

    /// The length of the word that `text` begins with.
    pub(super) fn word_length(&self, text: &str) -> usize {
        let ends = |byte: u8| {
            self.classes.get(usize::from(byte)).is_some_and(|class| class & DELIMITER != 0)
        };
        text.bytes().position(ends).unwrap_or(text.len())
    }

    /// Whether `cell` is the start or, with no legend, any piece.
    pub(super) fn is_piece(&self, cell: &str, only_start: bool) -> bool {
        let meaning = |legend: &Legend| match *cell.as_bytes() {
            [byte] => legend.letter(byte.into()),
            _ => legend.meaning(Symbol::parse(cell)?),
        };
        match self.legends.iter().find_map(meaning) {
            // A sketch need not show its pieces.
            Some(meaning) => {
                meaning.is_start
                    || (!only_start && self.legends[0].letter('?') == Some(Meaning::FREE))
            }
            None => {
                cell.eq_ignore_ascii_case("R")
                    || !only_start && matches!(cell, "G" | "B" | "O" | "g" | "b" | "o")
            }
        }
    }

    pub(super) fn look(&self, word: &str) -> Look {
        let (mut width, mut cells, mut ground) = (0, 0, 0);
        for class in word.chars().map(|letter| self.class(letter)) {
            (width, cells, ground) = (
                width + 1,
                cells + usize::from(class & CELL),
                ground + usize::from(class & GROUND != 0),
            );
        }
        // Tiled's flips make large numbers, and NumPy writes `1.0` and `1e+00`. `2E1` may be a row.
        let is_number = self.has_digits
            && (self.is_wide
                || word.contains(['E', 'e']) && cells < width
                || word.ends_with(".0")
                    && !self.legends[0]
                        .symbols()
                        .any(|it| it.letter().is_some_and(|it| !it.is_ascii_digit())));
        if (self.is_wide || is_number)
            && let Some(symbol) = Symbol::parse(word)
            && (matches!(symbol, Symbol::Number(_))
                || self.legends.iter().any(|legend| legend.meaning(symbol).is_some()))
        {
            return Look::Cell;
        }
        let is_text = |letter: char| letter.is_lowercase() && !self.is_own(letter);
        if width == 1 {
            if cells == 1 { Look::Cell } else { Look::Mark }
        } else if cells == width && ground == 0 {
            // `good` has the letters of two families.
            let is_mixed =
                word.contains(['g', 'd']) && word.contains(['b', 'o']) && word.contains(is_text);
            if is_mixed { Look::Other } else { Look::Faint }
        } else if cells == width {
            if word == "..." || width < 3 && integer(word).is_some() {
                Look::Faint
            } else {
                Look::Row
            }
        } else {
            // The `b`, `o`, `r` and `d` of `board...` are no cells, and a date is no row.
            let has_text = word.contains(|letter| is_text(letter) && !self.is_cell(letter));
            let cells = cells
                - if has_text {
                    word.chars().filter(|&it| is_text(it) && self.is_cell(it)).count()
                } else {
                    0
                };
            let is_date = self.has_digits && word.matches('-').count() == 2;
            if width > 2 && ground > 0 && 3 * cells >= 2 * width && !is_date && !self.is_title(word)
            {
                Look::Row
            } else {
                Look::Other
            }
        }
    }

    /// Whether `word` is spelt (`Board`, `in.txt`, `예제`), is a number (`#1`, `T2`) or counts columns.
    pub(super) fn is_title(&self, word: &str) -> bool {
        let mut foreign = word
            .chars()
            .filter(|&letter| letter.is_alphabetic() && !self.is_cell(letter))
            .flat_map(char::to_uppercase);
        let ground = self.ground(word.trim_end_matches('.').trim_end_matches(char::is_numeric));
        let is_spelt = foreign.next().is_some_and(|one| {
            foreign.any(|other| other != one)
                || word.len() > 3
                    && ground == 0
                    && word.contains(char::is_lowercase)
                    && word
                        .char_indices()
                        .filter(|it| word.find(it.1) == Some(it.0))
                        .nth(3)
                        .is_some()
        });
        let digits = word
            .strip_prefix(|it: char| it == '#' || it.is_alphabetic() && !self.is_cell(it))
            .unwrap_or(word);
        let counts_up = digits
            .as_bytes()
            .windows(2)
            .all(|pair| pair[1] % 10 == (pair[0] + 1) % 10 || pair == b"90");
        let is_number =
            !digits.contains('.') && integer(digits).is_some() && (digits.len() <= 2 || counts_up);
        is_number || is_spelt && ground <= 1 && !word.starts_with('.') && !word.ends_with("....")
    }

    /// Whether `line` plainly has a row in it.
    pub(in crate::format) fn holds_row(&self, line: &str) -> bool {
        let looks = || words(line).map(|word| self.look(word));
        looks().any(|look| look == Look::Row)
            || !line.is_empty() && line.chars().all(|letter| self.is_own(letter))
            || looks().any(|look| matches!(look, Look::Cell | Look::Faint))
                && looks().all(|look| look != Look::Other)
                && line.trim() != "#"
    }
}
