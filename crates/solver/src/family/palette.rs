//! The colours of pieces.

/// The colour of walls and words.
pub(crate) const INK: &str = "#273142";
pub(crate) const WHITE: &str = "#fff";

/// A name, its terminal colour code, and its colour in pictures.
const COLOURS: [(&str, u8, &str); 9] = [
    ("robot", 36, "#2563eb"),
    ("red", 31, "#dc2626"),
    ("green", 32, "#15803d"),
    ("blue", 94, "#2563eb"),
    ("yellow", 33, "#b7791f"),
    ("silver", 37, "#6b7280"),
    ("purple", 35, "#9333ea"),
    ("orange", 91, "#ea580c"),
    ("cyan", 36, "#0e7490"),
];

/// Colours for names that have none, which their letters tell apart.
const SPARE: [&str; 4] = ["#be185d", "#0f766e", "#854d0e", "#4f46e5"];

/// The colour called `name`, for a picture.
pub(crate) fn hex(name: &str) -> &'static str {
    let spare = || SPARE[name.bytes().map(usize::from).sum::<usize>() % SPARE.len()];
    COLOURS.iter().find(|colour| colour.0 == name).map_or_else(spare, |colour| colour.2)
}

/// `text` in bold and in the colour called `name`, for a terminal.
pub(crate) fn paint(name: &str, text: &str) -> String {
    let code = COLOURS.iter().find(|colour| colour.0 == name).map_or(39, |colour| colour.1);
    format!("\x1b[1;{code}m{text}\x1b[0m")
}
