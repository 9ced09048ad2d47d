//! Many scenes on one numbered page.

use ricochet_messages::{Language, message};

use super::caption;
use super::frame::Frame;
use super::scene::{Scene, TooLarge};
use crate::family::ink::Point;
use crate::fault::ErrorKind;

/// 180 by 250 mm, which fits within a printer's margins on both A4 and Letter.
pub(super) const PAGE: Frame = Frame { corner: (0.0, 0.0), width: 720.0, height: 1000.0 };
const MILLIMETRES: f32 = 0.25;
/// Cells are printed at most 15 mm wide.
const LARGEST_SCALE: f32 = 1.5;
const MOST_CELLS: u64 = 1_000_000;

/// From one line of words to the next, in heights of a capital.
const LEADING: f32 = 1.7;
const NOTE_LINES: usize = 3;
/// The heights of the capitals of a title, and of the words beside and below it.
const TITLE: f32 = 17.0;
const RULES: f32 = 9.0;

/// A page of scenes, each under its number and name, and over a note such as its answer.
#[derive(Clone, Debug)]
pub struct Sheet<'a> {
    items: &'a [(Scene<'a>, String)],
    first: usize,
    /// How many the page is laid out for.
    places: usize,
    /// The elements above the boards, and their height.
    heading: (String, f32),
}

/// Elements, one to a line, and how they are put on the page.
pub(super) struct Placed {
    pub(super) transform: String,
    pub(super) body: String,
}

/// Equal places in rows and columns.
#[derive(Clone, Copy)]
struct Layout {
    columns: usize,
    /// From one place to the next.
    pitch: Point,
    /// The height of a capital.
    letters: f32,
}

impl Layout {
    fn new(places: usize, columns: usize, height: f32) -> Layout {
        let pitch = (PAGE.width / columns as f32, height / places.div_ceil(columns) as f32);
        Layout { columns, pitch, letters: (pitch.0.min(pitch.1) / 25.0).min(9.5) }
    }

    /// The width of a place, less the gap to the next.
    fn room(self) -> f32 {
        self.pitch.0 - 1.5 * self.letters
    }

    /// The height of all that a place holds besides its board.
    fn words(self) -> f32 {
        (NOTE_LINES as f32 + 1.8) * LEADING * self.letters
    }

    fn scale(self, board: Frame) -> f32 {
        let tallest = self.pitch.1 - self.words();
        (self.room() / board.width).min(tallest / board.height).min(LARGEST_SCALE)
    }
}

impl<'a> Sheet<'a> {
    /// The pages that hold these scenes and their notes, up to `per_page` each, numbered from 1 on.
    /// The layout depends on the boards alone, so a worksheet and its key have the same.
    pub fn pages(items: &'a [(Scene<'a>, String)], per_page: usize) -> Vec<Sheet<'a>> {
        let places = per_page.min(items.len()).max(1);
        let sheet = |(page, items)| Sheet {
            items,
            first: page * places + 1,
            places,
            heading: Default::default(),
        };
        items.chunks(places).enumerate().map(sheet).collect()
    }

    /// Heads the page with `title` or a usual one, and the rules of its puzzles. A worksheet has a line for
    /// a name; a page that `is_key` says so there.
    #[must_use]
    pub fn headed(self, title: Option<&str>, is_key: bool, language: Language) -> Sheet<'a> {
        let corner =
            if is_key { message!(sheet_answers) } else { message!(sheet_name_line) }.word(language);
        let left = PAGE.width - caption::width(&corner, RULES);
        let title = title.map_or_else(|| message!(sheet_title).word(language), String::from);
        let mut body = caption::write(
            &caption::wrap(&title, TITLE, left - 2.0 * RULES, 1).concat(),
            (0.0, 1.5 * TITLE),
            TITLE,
        );
        body += &caption::write(&corner, (left, 1.5 * TITLE), RULES);
        let mut rules = Vec::new();
        for rule in self
            .items
            .iter()
            .flat_map(|item| item.0.puzzle.look().rules())
            .chain([message!(sheet_task)])
        {
            let rule = rule.word(language);
            rules.extend((!rules.contains(&rule)).then_some(rule));
        }
        let mut height = 2.0 * TITLE;
        for line in caption::wrap(&rules.join(" "), RULES, PAGE.width, usize::MAX) {
            height += LEADING * RULES;
            body += &caption::write(&line, (0.0, height), RULES);
        }
        Sheet { heading: (body, height + RULES), ..self }
    }

    /// The page as an SVG file, 180 by 250 mm.
    ///
    /// # Errors
    /// As for [`Scene::svg`], or the boards have over a million cells in all.
    pub fn svg(&self) -> Result<String, TooLarge> {
        let group =
            |Placed { transform, body }| format!("<g transform=\"{transform}\">\n{body}</g>\n");
        let body: String = self.parts()?.into_iter().map(group).collect();
        Ok(PAGE.document((MILLIMETRES, "mm"), &(PAGE.paper() + &body)))
    }

    /// The grid in which the board that shrinks most is largest.
    fn grid(&self) -> Layout {
        let boards = Vec::from_iter(self.items.iter().map(|item| item.0.board_frame()));
        let least = |grid: Layout| boards.iter().map(|&it| grid.scale(it)).fold(f32::MAX, f32::min);
        // Of equally good ones the last is taken, which leaves most room for words.
        let grids = (1..=self.places)
            .rev()
            .map(|columns| Layout::new(self.places, columns, PAGE.height - self.heading.1));
        grids.max_by(|&a, &b| least(a).total_cmp(&least(b))).expect("a page has a place")
    }

    pub(super) fn parts(&self) -> Result<Vec<Placed>, TooLarge> {
        let cells = self.items.iter().map(|item| item.0.puzzle.size().area()).sum();
        if cells > MOST_CELLS {
            return Err(TooLarge(ErrorKind::SheetTooFull { cells, most: MOST_CELLS }));
        }
        let heading = Placed { transform: "translate(0 0)".into(), body: self.heading.0.clone() };
        let (grid, mut parts) =
            (self.grid(), Vec::from_iter((!heading.body.is_empty()).then_some(heading)));
        let (letters, line) = (grid.letters, grid.letters * LEADING);
        let width =
            |item: &(Scene<'_>, _)| grid.scale(item.0.board_frame()) * item.0.board_frame().width;
        let widest = self.items.iter().map(width).fold(0.7 * grid.room(), f32::max);
        let spare = (grid.pitch.0 - widest) / 2.0;
        let room = grid.pitch.0 - spare - 0.5 * letters;
        let (mut numbers, mut top) = (self.first.., self.heading.1);
        for row in self.items.chunks(grid.columns) {
            let mut tallest = 0f32;
            for ((column, (scene, note)), number) in row.iter().enumerate().zip(&mut numbers) {
                let (frame, left) = (scene.board_frame(), spare + column as f32 * grid.pitch.0);
                let scale = grid.scale(frame);
                let heading = format!("{number}. {}", scene.name.as_deref().unwrap_or_default());
                let heading = caption::wrap(&heading, 1.15 * letters, room, 1).concat();
                let indent = 0.3 * letters;
                let mut words = caption::write(&heading, (indent, line), 1.15 * letters);
                let (above, height) = (1.3 * line, scale * frame.height);
                let notes = caption::wrap(note, letters, room, NOTE_LINES);
                for (down, text) in (1u8..).zip(notes) {
                    let baseline = above + height + f32::from(down) * line;
                    words += &caption::write(&text, (indent, baseline), letters);
                }
                parts.push(Placed {
                    transform: format!("translate({left:.1} {top:.1})"),
                    body: words,
                });
                let (x, y) = (left - scale * frame.corner.0, top + above - scale * frame.corner.1);
                parts.push(Placed {
                    transform: format!("translate({x:.1} {y:.1}) scale({scale:.5})"),
                    body: scene.rulers() + &scene.elements()?,
                });
                tallest = tallest.max(height);
            }
            top += tallest + grid.words();
        }
        Ok(parts)
    }
}
