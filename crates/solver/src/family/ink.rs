//! Places in a picture, and the SVG of which every family draws its own.

use crate::geometry::Cell;

/// The side of a cell, in the picture's own units.
pub(crate) const CELL: f32 = 40.0;

pub(crate) type Point = (f32, f32);

pub(crate) fn centre(cell: Cell) -> Point {
    ((cell.column as f32 + 0.5) * CELL, (cell.row as f32 + 0.5) * CELL)
}

pub(crate) fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).abs().max((to.1 - from.1).abs())
}

/// The point `length` along the level or upright line from `from` to `to`.
pub(crate) fn towards(from: Point, to: Point, length: f32) -> Point {
    let share = length / distance(from, to).max(0.01);
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub(crate) fn group(class: &str, (x, y): Point, body: &str) -> String {
    format!("<g class=\"{class}\" transform=\"translate({x:.1} {y:.1})\">{body}</g>\n")
}

/// The square that marks the goal, and stays in sight around a piece.
pub(crate) fn goal_frame(colour: &str) -> String {
    format!(
        r#"<rect x="-16.5" y="-16.5" width="33" height="33" rx="5" fill="{colour}" fill-opacity=".16" stroke="{colour}" stroke-width="2.5"/>"#
    )
}

/// A font's size, in heights of its capitals.
pub(crate) const EM: f32 = 1.37;

/// Digits and capitals of this `height` around a point. They need no escaping.
pub(crate) fn text(text: &str, (x, y): Point, height: f32, colour: &str) -> String {
    format!(
        r#"<text x="{x:.1}" y="{:.1}" font-size="{:.1}" font-weight="bold" text-anchor="middle" fill="{colour}">{text}</text>"#,
        y + height / 2.0,
        height * EM,
    )
}

/// The room that [`text`] needs in a usual font.
pub(crate) fn width(text: &str, height: f32) -> f32 {
    (0.86 * text.len() as f32 - 0.26) * height
}
