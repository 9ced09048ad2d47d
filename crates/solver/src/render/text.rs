//! A scene in ASCII, which looks the same in every terminal and font.

use ricochet_messages::message;
use rustc_hash::FxHashSet;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, head};
use super::scene::{Arrow, Scene};
use crate::family::palette;
use crate::geometry::{Cell, Direction};

/// The most rows that are drawn.
const TALLEST: u32 = 100;
/// The most boards over which a route is spread.
const MOST_STAGES: usize = 8;

impl Scene<'_> {
    /// The scene as lines of text, or `None` if it needs more than `width` columns or 100 rows.
    /// The board game is drawn as its text picture, at any width.
    pub fn text(&self, width: usize, colour: bool) -> Option<String> {
        let has_arrows = !self.puzzle.kind().moves_name_a_piece()
            && self.puzzle.size().rows <= TALLEST
            && !self.has_moved();
        let stages = if has_arrows && self.labels.is_empty() { self.stages() } else { Vec::new() };
        if !(2..=MOST_STAGES).contains(&stages.len()) {
            return self.stage_text(self.play.pieces(), width, colour);
        }
        let mut pieces = self.play.pieces().to_vec();
        let stage = |arrows: &[Arrow]| {
            let scene = Scene { arrows: arrows.to_vec(), ..self.clone() };
            let text = scene.stage_text(&pieces, width, colour)?;
            for Arrow { slide, .. } in arrows {
                pieces[slide.piece] = slide.path[slide.path.len() - 1];
            }
            let heading = message!(from_move, number = arrows[0].number).word(self.language);
            Some(format!("{heading}\n{text}"))
        };
        Some(stages.into_iter().map(stage).collect::<Option<Vec<_>>>()?.join("\n"))
    }

    /// The arrows, cut before each move in which a piece would run along its own line or stop where
    /// it has been at rest, since characters cannot lie side by side in a cell.
    fn stages(&self) -> Vec<&[Arrow]> {
        // A line is the two cells that it joins, and a stop is one cell twice.
        let marks = |arrow: &Arrow| {
            let (piece, end) = (arrow.slide.piece, arrow.slide.path[arrow.slide.path.len() - 1]);
            let lines =
                legs(arrow).map(|(from, way)| [from.min(from.step(way)), from.max(from.step(way))]);
            Vec::from_iter(lines.chain([[end; 2]]).map(|cells| (piece, cells)))
        };
        let (mut stages, mut drawn) = (Vec::new(), FxHashSet::default());
        let (mut first, mut next) = (0, 0);
        for arrows in self.arrows.chunk_by(|a, b| a.number == b.number) {
            let new = Vec::from_iter(arrows.iter().flat_map(marks));
            if new.iter().any(|mark| drawn.contains(mark)) {
                stages.push(&self.arrows[first..next]);
                (first, drawn) = (next, FxHashSet::default());
            }
            for Arrow { slide, .. } in arrows {
                drawn.insert((slide.piece, [slide.path[0]; 2]));
            }
            drawn.extend(new);
            next += arrows.len();
            if stages.len() > MOST_STAGES {
                break;
            }
        }
        stages.push(&self.arrows[first..next]);
        stages
    }

    /// The scene on one board, or one for each marble, with the pieces on these cells.
    fn stage_text(&self, pieces: &[Cell], width: usize, colour: bool) -> Option<String> {
        let paint = |name: &str, text: &str| {
            if colour && !name.is_empty() { palette::paint(name, text) } else { text.into() }
        };
        let (size, look) = (self.puzzle.size(), self.puzzle.look());
        if let Some(picture) = look.picture(pieces, &paint, &|cell| self.trail(cell, paint)) {
            return Some(picture);
        }
        if size.rows > TALLEST {
            return None;
        }
        let numbers = self
            .arrows
            .iter()
            .map(|arrow| arrow.number)
            .chain(self.labels.iter().filter_map(|label| Some(label.moves? as usize)));
        let digits = numbers.max().unwrap_or(0).to_string().len()
            + usize::from(self.labels.iter().any(|label| label.is_dead_end));
        let is_roomy = !self.arrows.is_empty() && size.rows <= 20;
        let pitches = [(2, digits.max(2) + 2), (1, digits.max(2) + 1), (1, digits + 1)];
        let needs = |pitch: (usize, usize)| 4 + pitch.1 * size.columns as usize;
        let pitch = pitches
            .into_iter()
            .skip(usize::from(!is_roomy))
            .find(|&pitch| needs(pitch) <= width)?;
        let draw = |piece| self.canvas(pieces, pitch, piece).lines(paint);
        if pieces.len() != 2 || self.arrows.is_empty() || self.has_moved() {
            let key = Vec::from_iter(look.key().iter().map(|term| term.word(self.language)));
            let key = (!key.is_empty()).then(|| format!("   {}", key.join(", ")));
            let lines = draw(None).into_iter().chain(key);
            return Some(lines.map(|line| format!("{}\n", line.trim_end())).collect());
        }
        // The marbles often share a corridor, so each gets a board of its own.
        let [red, blue] = [0, 1].map(|piece| {
            let title = message!(path_of, piece = self.puzzle.piece_wording(piece));
            let title = format!("   {}", title.word(self.language));
            let lines = draw(Some(piece));
            [vec![title], lines].concat()
        });
        Some(match 2 * needs(pitch) + 4 <= width && needs(pitch) >= 14 {
            true => {
                let pad = |line: &str| " ".repeat(needs(pitch) + 4 - visible_width(line));
                red.iter()
                    .zip(&blue)
                    .map(|(red, blue)| {
                        format!("{red}{}{blue}", pad(red)).trim_end().to_owned() + "\n"
                    })
                    .collect()
            }
            false => [red, vec![String::new()], blue]
                .concat()
                .iter()
                .map(|line| format!("{}\n", line.trim_end()))
                .collect(),
        })
    }

    /// The head of an arrow that leads over `cell` to where a piece now is.
    fn trail(&self, cell: Cell, paint: impl Fn(&str, &str) -> String) -> Option<String> {
        let mut arrows = self.arrows.iter().filter(|_| self.has_moved());
        let (arrow, way) =
            arrows.find_map(|it| Some((it, legs(it).find(|leg| leg.0 == cell)?.1)))?;
        Some(paint(self.puzzle.piece_name(arrow.slide.piece), &head(way).to_string()))
    }

    /// The board with the arrows of `only` one piece, or of all.
    fn canvas(&self, pieces: &[Cell], pitch: (usize, usize), only: Option<usize>) -> Canvas<'_> {
        let (puzzle, size) = (self.puzzle, self.puzzle.size());
        let mut canvas = Canvas::new(size, pitch);
        for cell in size.cells() {
            canvas.write(cell, &puzzle.ground(cell).letter.to_string(), "");
        }
        let is_shown = |piece: usize| only.is_none_or(|only| only == piece);
        let arrows = || self.arrows.iter().filter(|arrow| is_shown(arrow.slide.piece));
        for Arrow { slide, .. } in arrows() {
            for leg in slide.path.windows(2) {
                canvas.line(leg[0], leg[1], puzzle.piece_name(slide.piece));
            }
        }
        for &turn in arrows().flat_map(|it| &it.slide.path[1..it.slide.path.len() - 1]) {
            canvas.write(turn, &puzzle.ground(turn).letter.to_string(), "yellow");
        }
        for Arrow { number, slide } in arrows().rev() {
            canvas.write(
                slide.path[slide.path.len() - 1],
                &number.to_string(),
                puzzle.piece_name(slide.piece),
            );
        }
        for label in &self.labels {
            let text = label.moves.map_or("o".into(), |moves| moves.to_string());
            let (mark, ink) = if label.is_dead_end { ("x", "red") } else { ("", "robot") };
            canvas.write(label.at, &format!("{mark}{text}"), ink);
        }
        for cell in size.cells().filter(|&cell| puzzle.ground(cell).is_goal) {
            canvas.write(cell, &puzzle.ground(cell).letter.to_string(), "green");
        }
        for (piece, &cell) in pieces.iter().enumerate().filter(|it| is_shown(it.0)) {
            canvas.write(cell, &puzzle.piece(piece).letter.to_string(), puzzle.piece_name(piece));
        }
        canvas
    }
}

/// Each cell that an arrow leaves, and the way it goes from there.
fn legs(arrow: &Arrow) -> impl Iterator<Item = (Cell, Direction)> {
    arrow.slide.path.windows(2).flat_map(|pair| {
        let direction = pair[0].direction_to(pair[1]);
        std::iter::successors(Some(pair[0]), move |cell| Some(cell.step(direction)))
            .take_while(|&cell| cell != pair[1])
            .map(move |cell| (cell, direction))
    })
}

/// The columns that `line` takes, without its colour codes.
fn visible_width(line: &str) -> usize {
    line.split('\x1b')
        .enumerate()
        .map(|(i, part)| {
            if i == 0 { part } else { part.split_once('m').map_or(part, |parts| parts.1) }.width()
        })
        .sum()
}

#[test]
fn a_corridor_that_is_used_twice_is_drawn_twice() {
    let puzzle: crate::Puzzle = "R.D\n..G".parse().unwrap();
    let text = |moves| {
        let moves = crate::format::read_moves(&puzzle, moves).unwrap();
        Scene::new(&puzzle).route(&moves).text(80, false).unwrap()
    };
    assert!(!text("RDR").contains("From"));
    let back = text("RLD");
    let (first, second) = back.split_once("From move 2:").unwrap();
    assert!(first.contains("R > 1") && second.contains("2 < R"), "{back}");
}
