//! Digits and capitals as pen strokes, so that a picture needs no font.

/// From one glyph to the next. Each is 6 wide and 10 high.
const ADVANCE: f32 = 8.6;

const DIGITS: [&str; 10] = [
    "M0 3a3 3 0 0 1 6 0v4a3 3 0 0 1-6 0z",
    "M1 2L3.6 0V10",
    "M.2 2.6C.4-.9 6-.9 5.8 2.8C5.7 5 2 7.4 0 10H6",
    "M.3 1.6C1.5-1 5.6-.3 5.6 2.4Q5.6 4.7 2.6 4.7Q6 4.7 6 7.3C6 10.5 1.2 11 0 8.2",
    "M4.6 10V0L-.2 7H6.2",
    "M5.4 0H1L.5 4.6C3 2.8 6 4 6 6.8C6 10.6 1.2 10.9 0 8.4",
    "M5 .3C2-.8 0 1.6 0 5V7a3 3 0 0 0 6 0a3 3 0 0 0-6 0",
    "M0 0H6L2.2 10",
    "M3 4.6a2.6 2.3 0 0 1 0-4.6a2.6 2.3 0 0 1 0 4.6a3 2.7 0 0 0 0 5.4a3 2.7 0 0 0 0-5.4",
    "M1 9.7C4 10.8 6 8.4 6 5V3a3 3 0 0 0-6 0a3 3 0 0 0 6 0",
];

const CAPITALS: [&str; 26] = [
    "M-.4 10L3 0L6.4 10M.8 7H5.2",
    "M0 4.7H3.2a2.35 2.35 0 0 0 0-4.7H0V10H3.6a2.65 2.65 0 0 0 0-5.3",
    "M6.2 1.4A3.9 5 0 1 0 6.2 8.6",
    "M0 0V10H2a4.2 5 0 0 0 0-10z",
    "M5.6 0H.4V10H5.6M.4 4.9H4.8",
    "M5.6 0H.4V10M.4 4.9H4.8",
    "M6 1.2A4 5 0 1 0 6.4 8.3V5.4H3.6",
    "M0 0V10M6 0V10M0 5H6",
    "M3 0V10M1 0H5M1 10H5",
    "M5.4 0V7.3a2.6 2.7 0 0 1-5.2 0",
    "M0 0V10M5.8 0L0 6M2 4.2L6 10",
    "M.5 0V10H5.8",
    "M-.4 10V0L3 6.5L6.4 0V10",
    "M0 10V0L6 10V0",
    "M3 0a3.6 5 0 0 0 0 10a3.6 5 0 0 0 0-10",
    "M.2 10V0H3.2a2.9 2.9 0 0 1 0 5.8H.2",
    "M3 0a3.6 5 0 0 0 0 10a3.6 5 0 0 0 0-10M3.6 7L6.4 10.4",
    "M0 10V0H3.2a2.75 2.75 0 0 1 0 5.5H0M3 5.5L6 10",
    "M5.7 1.5C4.5-.8 .3-.4 .3 2.4C.3 5.6 6 4.2 6 7.4C6 10.6 1 10.8 0 8.2",
    "M-.2 0H6.2M3 0V10",
    "M0 0V7a3 3 0 0 0 6 0V0",
    "M-.3 0L3 10L6.3 0",
    "M-.8 0L1 10L3 3L5 10L6.8 0",
    "M0 0L6 10M6 0L0 10",
    "M-.3 0L3 5.5L6.3 0M3 5.5V10",
    "M0 0H6L0 10H6",
];

/// How wide `text` is when it is `height` high.
pub(super) fn width(text: &str, height: f32) -> f32 {
    (text.len() as f32 * ADVANCE - (ADVANCE - 6.0)) * height / 10.0
}

/// `text` as an SVG group around (`x`, `y`). Anything but a digit or a capital is left blank.
pub(super) fn draw(text: &str, (x, y): (f32, f32), height: f32, colour: &str) -> String {
    let glyph = |(place, letter): (usize, u8)| {
        let strokes = match letter {
            b'0'..=b'9' => DIGITS[usize::from(letter - b'0')],
            b'A'..=b'Z' => CAPITALS[usize::from(letter - b'A')],
            _ => "",
        };
        format!(r#"<path transform="translate({:.1})" d="{strokes}"/>"#, place as f32 * ADVANCE)
    };
    format!(
        r#"<g class="text" transform="translate({:.1} {:.1}) scale({:.2})" fill="none" stroke="{colour}" stroke-width="1.8">{}</g>"#,
        x - width(text, height) / 2.0,
        y - height / 2.0,
        height / 10.0,
        text.bytes().enumerate().map(glyph).collect::<String>(),
    )
}
