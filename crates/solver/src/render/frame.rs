//! What surrounds the board in a picture: the margin, the coordinates and the name.

use super::caption;
use super::scene::Scene;
use crate::family::ink::{self, CELL, Point, centre};
use crate::family::palette;
use crate::geometry::Cell;

const MARGIN: f32 = 6.0;
/// The height of a coordinate's digits, and of a name's capitals.
const DIGITS: f32 = 9.0;
const NAME: f32 = 13.0;
/// A long name widens a small picture up to this, and is then cut short.
const NAME_ROOM: f32 = 480.0;

/// The part of the plane that a picture shows. A board's top left corner is at (0, 0).
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) corner: Point,
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Frame {
    /// `body` as a whole file, `scale` of some `unit` to each of its own.
    pub(super) fn document(self, (scale, unit): (f32, &str), body: &str) -> String {
        let Frame { corner: (left, top), width, height } = self;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}{unit}" height="{}{unit}" viewBox="{left} {top} {width} {height}" font-family="sans-serif" stroke-linecap="round" stroke-linejoin="round">
{body}</svg>
"#,
            width * scale,
            height * scale,
        )
    }

    /// White behind all of it, for what stands outside the board to be seen on any page.
    pub(super) fn paper(self) -> String {
        let Frame { corner: (x, y), width, height } = self;
        format!(
            "<rect class=\"paper\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
        )
    }
}

impl Scene<'_> {
    /// The board with its coordinates.
    pub(super) fn board_frame(&self) -> Frame {
        let size = self.puzzle.size();
        let (left, top) = match self.has_coordinates {
            true => {
                ((ink::width(&(size.rows - 1).to_string(), DIGITS) + 13.0).ceil(), DIGITS + 13.0)
            }
            false => (MARGIN, MARGIN),
        };
        Frame {
            corner: (-left, -top),
            width: left + size.columns as f32 * CELL + MARGIN,
            height: top + size.rows as f32 * CELL + MARGIN,
        }
    }

    /// The board with its coordinates and its name.
    pub(super) fn frame(&self) -> Frame {
        let frame @ Frame { corner: (left, top), width, height } = self.board_frame();
        self.name.as_ref().map_or(frame, |name| Frame {
            corner: (left, top - 2.0 * NAME),
            width: width.max(caption::width(name, NAME).min(NAME_ROOM).ceil() + MARGIN - left),
            height: height + 2.0 * NAME,
        })
    }

    /// The number of each row and column, if they are asked for.
    pub(super) fn rulers(&self) -> String {
        let size = self.puzzle.size();
        let number = |number: u32, at| ink::text(&number.to_string(), at, DIGITS, palette::INK);
        let row = |row: u32| {
            let x = -8.0 - ink::width(&row.to_string(), DIGITS) / 2.0;
            number(row, (x, centre(Cell::new(row, 0)).1))
        };
        let column = |at| number(at, (centre(Cell::new(0, at)).0, -8.0 - DIGITS / 2.0));
        let all = (0..size.rows).map(row).chain((0..size.columns).map(column));
        all.take_while(|_| self.has_coordinates)
            .map(|number| format!("<g class=\"coordinate\">{number}</g>\n"))
            .collect()
    }

    /// All that lies outside the board.
    pub(super) fn surroundings(&self) -> String {
        let frame @ Frame { corner: (left, top), width, .. } = self.frame();
        let name = self.name.as_ref().map(|name| {
            let line = caption::wrap(name, NAME, width + left - MARGIN, 1).concat();
            caption::write(&line, (0.0, top + NAME + 8.0), NAME)
        });
        let all = self.rulers() + &name.unwrap_or_default();
        if all.is_empty() { all } else { frame.paper() + &all }
    }
}
