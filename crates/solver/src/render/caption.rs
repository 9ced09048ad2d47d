//! Lines of words in a picture, which may be the user's own.

use unicode_width::UnicodeWidthChar;

use crate::family::ink::{EM, Point};
use crate::family::palette::INK;

/// The room for a letter, where a capital is 10 high. It is enough for a usual font too.
fn advance(letter: char) -> f32 {
    match letter {
        ' ' | 'i' | 'l' | '.' | ',' | ':' | ';' | '\'' | '!' | '|' => 4.6,
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '…' => 11.0,
        'A'..='Z' => 9.4,
        _ => [0.0, 8.4, 14.4][letter.width().unwrap_or(1).min(2)],
    }
}

pub(super) fn width(text: &str, height: f32) -> f32 {
    text.chars().map(advance).sum::<f32>() * height / 10.0
}

/// `text` in up to `most` lines that fit the `room`, broken at spaces. What is left becomes `…`.
pub(super) fn wrap(text: &str, height: f32, room: f32, most: usize) -> Vec<String> {
    // XML has no way to write these.
    let text = text.replace(|it: char| it.is_control() || "\u{fffe}\u{ffff}".contains(it), " ");
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    let end = |text: &str, room: f32| {
        let mut used = 0.0;
        text.find(|letter| {
            used += advance(letter) * height / 10.0;
            used > room + 0.01
        })
    };
    while let Some(full) = end(rest, room) {
        if lines.len() + 1 == most {
            let cut = end(rest, room - width("…", height)).unwrap_or(full);
            lines.push(format!("{}…", rest[..cut].trim_end()));
            return lines;
        }
        let (line, later) = rest.split_at(rest[..full].rfind(' ').unwrap_or(full));
        lines.push(line.into());
        rest = later.trim_start();
    }
    lines.push(rest.into());
    lines
}

/// A line from [`wrap`] as an element, whose baseline begins at (`x`, `y`).
pub(super) fn write(line: &str, (x, y): Point, height: f32) -> String {
    let (size, text) = (height * EM, htmlize::escape_text(line));
    format!(
        "<text class=\"caption\" x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" fill=\"{INK}\">{text}</text>\n"
    )
}

#[test]
fn long_text_is_broken_and_then_cut() {
    assert_eq!(wrap("aa bb\ncc", 10.0, 45.0, 2), ["aa bb", "cc"]);
    assert_eq!(wrap("aa bb cc dd ee", 10.0, 45.0, 2), ["aa bb", "cc d…"]);
    assert_eq!(wrap("가나다", 10.0, 1.0, 2), ["", "…"]);
}
