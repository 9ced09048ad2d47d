//! Writes the text picture.

use crate::families::multi::{Board, Letters, Target};
use crate::geometry::{Cell, Direction};

/// The optional rules, as a `rules:` line names them.
pub(crate) const RULES: [&str; 2] = ["must-turn", "no-rebound"];

/// `board` as a text picture, ending with a line break.
pub fn write(board: &Board) -> String {
    draw(board, false, |_, text| text.into(), |_| None)
}

/// The picture, with row and column numbers if `is_numbered`. `paint` may colour the text for a
/// robot's name, and `trail` may put a mark on an empty cell.
pub(crate) fn draw(
    board: &Board,
    is_numbered: bool,
    paint: impl Fn(&str, &str) -> String,
    trail: impl Fn(Cell) -> Option<String>,
) -> String {
    let (setup, size) = (board.setup(), board.size());
    let letters = Letters::new(setup);
    let small = |name: &str| letters.of(name).to_ascii_lowercase();
    let feature = |cell: Cell| {
        let printed = setup.printed.iter().find(|printed| printed.at == cell);
        Some(match (board.barrier(cell), &setup.target) {
            (Some(barrier), _) => paint(
                &barrier.colour,
                &format!("{}{}", if barrier.rises { '/' } else { '\\' }, small(&barrier.colour)),
            ),
            (_, Target { at, robot: Some(name), .. }) if *at == cell => {
                paint(name, &format!("{}*", small(name)))
            }
            (_, Target { at, .. }) if *at == cell => paint("any", "* "),
            _ => match printed? {
                Target { robot: Some(name), shape: Some(shape), .. } => {
                    format!("{}{}", small(name), &shape.name()[..1])
                }
                _ => "@ ".into(),
            },
        })
    };
    let content = |cell: Cell| {
        let robot = setup
            .robots
            .iter()
            .find(|robot| robot.1 == cell)
            .map(|(name, _)| paint(name, &letters.of(name).to_string()));
        match (robot.or_else(|| trail(cell)), feature(cell)) {
            _ if setup.blocked.binary_search(&cell).is_ok() => "###".into(),
            (robot, Some(feature)) => format!("{}{feature}", robot.as_deref().unwrap_or(" ")),
            (robot, None) => format!(" {} ", robot.as_deref().unwrap_or(" ")),
        }
    };
    let mut text = String::new();
    if is_numbered {
        text += &(0..size.columns).map(|column| format!("{column:>3} ")).collect::<String>();
        text.replace_range(text.len() - 1.., "\n");
    }
    text += &format!("{}+\n", "+---".repeat(size.columns as usize));
    for row in 0..size.rows {
        let (mut cells, mut edges) = (String::from("|"), String::from("+"));
        for cell in (0..size.columns).map(|column| Cell::new(row, column)) {
            cells += &content(cell);
            cells += if board.is_closed(cell, Direction::Right) { "|" } else { " " };
            edges += if board.is_closed(cell, Direction::Down) { "---+" } else { "   +" };
        }
        text += &if is_numbered {
            format!("{cells} {row}\n{edges}\n")
        } else {
            format!("{cells}\n{edges}\n")
        };
    }
    if !letters.unusual().is_empty() {
        text += &format!(
            "names:{}\n",
            letters
                .unusual()
                .iter()
                .map(|(name, letter)| format!(" {letter}={name}"))
                .collect::<String>()
        );
    }
    text += &format!("target: {} at {}\n", setup.target.name(), setup.target.at);
    let rules = RULES.into_iter().zip([setup.must_turn, setup.no_rebound]);
    match Vec::from_iter(rules.filter_map(|(name, is_on)| is_on.then_some(name))).join(", ") {
        rules if rules.is_empty() => text,
        rules => format!("{text}rules: {rules}\n"),
    }
}
