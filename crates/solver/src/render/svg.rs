//! A scene as SVG. The board holds only numbers and fixed words; a name is escaped.
//!
//! Colours are presentation attributes, so a style sheet can override them by class.

use rustc_hash::FxHashSet;

use super::arrows::{self, Track};
use super::badges::{self, Badge};
use super::scene::{Arrow, Label, Scene, TooLarge};
use crate::families::Puzzle;
use crate::family::ink::{self, CELL, Point, centre, group};
use crate::family::palette::{self, INK, WHITE};
use crate::fault::ErrorKind;
use crate::geometry::{Cell, Direction};

/// The height of an arrow's number.
const NUMBER: f32 = 7.5;
const LONGEST_SIDE: u32 = 1000;
const MOST_MARKS: usize = 20_000;

const CRATE: &str = "#854d0e";
const PAPER: &str = "#fbfaf7";

impl Scene<'_> {
    /// The scene as an SVG file, 40 pixels to a cell.
    ///
    /// # Errors
    /// The board has over 1,000 rows or columns, or the scene over 20,000 arrows and distances.
    pub fn svg(&self) -> Result<String, TooLarge> {
        let board = self.elements()?;
        Ok(self.frame().document((1.0, ""), &(self.surroundings() + &board)))
    }

    /// All that is drawn on the board, one element to a line.
    pub(super) fn elements(&self) -> Result<String, TooLarge> {
        self.check_size()?;
        let [arrows, numbers] = self.marks(&self.tracks());
        let labels: String = self.labels.iter().map(label).collect();
        Ok(terrain(&self.play.board())
            + &arrows
            + &labels
            + &self.pieces(&self.places())
            + &numbers)
    }

    /// The centres of the pieces.
    pub(super) fn places(&self) -> Vec<Point> {
        self.play.pieces().iter().map(|&cell| centre(cell)).collect()
    }

    pub(super) fn check_size(&self) -> Result<(), TooLarge> {
        let (size, marks) = (self.puzzle.size(), self.arrows.len() + self.labels.len());
        if size.rows.max(size.columns) > LONGEST_SIDE {
            Err(TooLarge(ErrorKind::PictureTooLarge { size, longest: LONGEST_SIDE }))
        } else if marks > MOST_MARKS {
            Err(TooLarge(ErrorKind::TooManyMarks { marks, most: MOST_MARKS }))
        } else {
            Ok(())
        }
    }

    /// Where each arrow goes, and its number. One that ends on a label needs none.
    pub(super) fn tracks(&self) -> Vec<(Track, Option<Badge>)> {
        let labelled: FxHashSet<Cell> = self.labels.iter().map(|label| label.at).collect();
        let mut taken = labelled.clone();
        taken.extend(self.play.pieces().iter().chain([&self.puzzle.goal()]));
        let (tracks, looks) = (arrows::lay_out(&self.arrows, &taken), self.looks());
        let width = |arrow: &Arrow| {
            let end = arrow.slide.path.last().filter(|end| !labelled.contains(end));
            end.map(|_| number(arrow, &looks).1)
        };
        let widths = Vec::from_iter(self.arrows.iter().map(width));
        let badges = badges::place(&tracks, &widths, &taken, self.puzzle.size());
        tracks.into_iter().zip(badges).collect()
    }

    /// The letter and colour of each piece.
    fn looks(&self) -> Vec<(char, &'static str)> {
        let look =
            |piece| (self.puzzle.piece(piece).letter, palette::hex(self.puzzle.piece_name(piece)));
        (0..self.play.pieces().len()).map(look).collect()
    }

    /// The arrows for which there are `tracks`; then their numbers.
    pub(super) fn marks(&self, tracks: &[(Track, Option<Badge>)]) -> [String; 2] {
        let looks = self.looks();
        let (mut lines, mut leaders, mut badges) = (String::new(), String::new(), String::new());
        for (arrow, (track, badge)) in self.arrows.iter().zip(tracks) {
            let colour = if arrow.slide.is_pushed { CRATE } else { looks[arrow.slide.piece].1 };
            lines += &line(track, colour);
            let Some(badge) = badge else { continue };
            if badge.at != badge.anchor {
                leaders += &leader(badge, track, colour);
            }
            let (text, width) = number(arrow, &looks);
            let (height, half) = (badges::HEIGHT, badges::HEIGHT / 2.0);
            let pill = format!(
                r#"<rect x="{:.1}" y="-{half}" width="{width:.1}" height="{height}" rx="{half}" fill="{colour}" stroke="{PAPER}"/>"#,
                -width / 2.0
            );
            let text = ink::text(&text, (0.0, 0.0), NUMBER, WHITE);
            badges += &group("badge", badge.at, &(pill + &text));
        }
        [lines, leaders + &badges]
    }

    /// The pieces, with their centres on `places`.
    pub(super) fn pieces(&self, places: &[Point]) -> String {
        let piece = |((letter, colour), &place): ((char, &str), &Point)| {
            let body = format!(
                r#"<circle r="13.5" fill="{colour}" stroke="{PAPER}" stroke-width="1.5"/>{}"#,
                ink::text(&letter.to_string(), (0.0, 0.0), 12.0, WHITE)
            );
            group("piece", place, &body)
        };
        self.looks().into_iter().zip(places).map(piece).collect()
    }
}

/// Everything but the pieces.
pub(super) fn terrain(puzzle: &Puzzle) -> String {
    let size = puzzle.size();
    let (width, height) = (size.columns as f32 * CELL, size.rows as f32 * CELL);
    let level = (1..size.rows).map(|row| format!("M0 {}h{width}", row as f32 * CELL));
    let upright = (1..size.columns).map(|at| format!("M{} 0v{height}", at as f32 * CELL));
    let grid: String = level.chain(upright).collect();
    let look = puzzle.look();
    let (features, walls) = (look.features(), String::from_iter(look.walls().iter().map(wall)));
    let rim =
        look.border().map_or_else(|| format!(r#"stroke="{INK}" stroke-width="5""#), Into::into);
    format!(
        r##"<rect class="floor" width="{width}" height="{height}" fill="{PAPER}"/>
<path class="grid" d="{grid}" fill="none" stroke="#dedbd2"/>
<path class="blocked" d="{}" fill="#566176"/>
{features}<path class="walls" d="M0 0H{width}V{height}H0z{walls}" fill="none" {rim}/>
"##,
        blocked(puzzle),
    )
}

/// The outline of each row's runs of blocked cells.
fn blocked(puzzle: &Puzzle) -> String {
    let (size, mut path) = (puzzle.size(), String::new());
    for row in 0..size.rows {
        let is_blocked = |column| puzzle.ground(Cell::new(row, column)).is_blocked;
        let (cells, mut x) = (Vec::from_iter((0..size.columns).map(is_blocked)), 0.0);
        for run in cells.chunk_by(|a, b| a == b) {
            let length = run.len() as f32 * CELL;
            if run[0] {
                path += &format!("M{x} {}h{length}v{CELL}h-{length}z", row as f32 * CELL);
            }
            x += length;
        }
    }
    path
}

/// What an arrow's badge says, and how wide that makes it.
fn number(arrow: &Arrow, looks: &[(char, &str)]) -> (String, f32) {
    let letter = Some(looks[arrow.slide.piece].0).filter(|_| looks.len() > 1);
    let text = format!("{}{}", String::from_iter(letter), arrow.number);
    let width = (ink::width(&text, NUMBER) + 6.0).max(badges::HEIGHT);
    (text, width)
}

fn line(track: &Track, colour: &str) -> String {
    let list = |points: &[Point]| -> String {
        points.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect()
    };
    format!(
        "<g class=\"arrow\"><polyline points=\"{}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{:.1}\"/><polygon points=\"{}\" fill=\"{colour}\"/></g>\n",
        list(&track.shaft()),
        track.width(),
        list(&track.head()),
    )
}

/// A thin line from a dot on the arrow to its number. Its pale edge shows it on an obstacle.
fn leader(&Badge { at, anchor }: &Badge, track: &Track, colour: &str) -> String {
    let path = format!("M0 0L{:.1} {:.1}", at.0 - anchor.0, at.1 - anchor.1);
    let body = format!(
        r#"<path d="{path}" stroke="{PAPER}" stroke-width="2.2"/><path d="{path}" stroke="{colour}"/><circle r="{:.1}" fill="{colour}"/>"#,
        0.95 * track.width(),
    );
    group("leader", anchor, &body)
}

/// A distance in a disc or, at a dead end, in a square with a cross.
pub(super) fn label(label: &Label) -> String {
    let Some(moves) = label.moves else {
        return group("dot", centre(label.at), &format!(r#"<circle r="4" fill="{INK}"/>"#));
    };
    let text = moves.to_string();
    let height = (200.0 / ink::width(&text, 10.0)).min(11.5);
    let (shape, colour) = match label.is_dead_end {
        false => (r##"<circle r="13.5" fill="#dbe7fe"/>"##, "#1e3a8a"),
        true => (
            r##"<rect x="-13" y="-13" width="26" height="26" rx="2" fill="#fee2e2"/><circle cx="12" cy="-12" r="6" fill="#b91c1c"/><path d="M9.7-14.3l4.6 4.6m0-4.6l-4.6 4.6" stroke="#fff" stroke-width="1.6"/>"##,
            "#991b1b",
        ),
    };
    let text = ink::text(&text, (0.0, 0.0), height, colour);
    group(
        if label.is_dead_end { "dead-end" } else { "distance" },
        centre(label.at),
        &format!("{shape}{text}"),
    )
}

fn wall(&(cell, side): &(Cell, Direction)) -> String {
    let (x, y) = ((cell.column + 1) as f32 * CELL, (cell.row + 1) as f32 * CELL);
    format!("M{x} {y}{}-{CELL}", if side == Direction::Down { 'h' } else { 'v' })
}
