//! A scene in ASCII, which looks the same in every terminal and font.

use ricochet_messages::message;
use rustc_hash::FxHashSet;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, head};
use super::scene::{Arrow, Scene};
use crate::families::Puzzle;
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
            && self.arrows.first().is_some_and(|it| it.number > self.played)
            && !self.has_moved();
        let stages = if has_arrows && !self.route.is_empty() && self.labels.is_empty() {
            self.stages()
        } else {
            Vec::new()
        };
        if !(2..=MOST_STAGES).contains(&stages.len()) {
            return self.stage_text(false, width, colour);
        }
        let mut scene = self.clone();
        let stage = |arrows: &[Arrow]| {
            let first = arrows[0].number;
            scene = Scene { arrows: arrows.to_vec(), ..scene.clone() }
                .after(&self.route[scene.played - self.played..first - 1 - self.played]);
            let heading = message!(from_move, number = first).word(self.language);
            Some(format!("{heading}\n{}", scene.stage_text(true, width, colour)?))
        };
        Some(stages.into_iter().map(stage).collect::<Option<Vec<_>>>()?.join("\n"))
    }

    /// The arrows, cut before each move in which a piece would run along its own line or stop where
    /// it has been at rest, since characters cannot lie side by side in a cell; and after a crate has moved.
    fn stages(&self) -> Vec<&[Arrow]> {
        // A line is the two cells that it joins, and a stop is one cell twice.
        let marks = |arrow: &Arrow| {
            let (piece, end) = (arrow.slide.piece, arrow.rest);
            let lines =
                legs(arrow).map(|(from, way)| [from.min(from.step(way)), from.max(from.step(way))]);
            Vec::from_iter(lines.chain([[end; 2]]).map(|cells| (piece, cells)))
        };
        let (mut stages, mut drawn) = (Vec::new(), FxHashSet::default());
        let (mut first, mut next) = (0, 0);
        for arrows in self.arrows.chunk_by(|a, b| a.number == b.number) {
            let new = Vec::from_iter(arrows.iter().flat_map(marks));
            if new.iter().any(|mark| drawn.contains(mark))
                || self.arrows[first..next].last().is_some_and(|it| it.slide.is_pushed)
            {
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

    /// The scene on one board, or one for each marble, of which there are more if it `is_stage`.
    fn stage_text(&self, is_stage: bool, width: usize, colour: bool) -> Option<String> {
        let paint = |name: &str, text: &str| {
            if colour && !name.is_empty() { palette::paint(name, text) } else { text.into() }
        };
        let (board, pieces) = (self.play.board(), self.play.pieces());
        let (size, look) = (board.size(), board.look());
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
            + usize::from(
                self.labels.iter().any(|label| label.is_dead_end)
                    || self.arrows.iter().any(|it| it.slide.is_pushed),
            );
        let is_roomy = !self.arrows.is_empty() && size.rows <= 20;
        let pitches = [(2, digits.max(2) + 2), (1, digits.max(2) + 1), (1, digits + 1)];
        let needs = |pitch: (usize, usize)| 4 + pitch.1 * size.columns as usize;
        let pitch = pitches
            .into_iter()
            .skip(usize::from(!is_roomy))
            .find(|&pitch| needs(pitch) <= width)?;
        let draw = |piece| self.canvas(&board, pitch, piece).lines(paint);
        if pieces.len() != 2 || self.arrows.is_empty() || (self.has_moved() && !is_stage) {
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
    fn canvas<'a>(
        &self,
        puzzle: &'a Puzzle,
        pitch: (usize, usize),
        only: Option<usize>,
    ) -> Canvas<'a> {
        let (pieces, size) = (self.play.pieces(), puzzle.size());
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
        // What turned the piece, or was collected, stays in sight.
        for (cell, _) in arrows().flat_map(legs).filter(|it| puzzle.ground(it.0).letter != '.') {
            canvas.write(cell, &puzzle.ground(cell).letter.to_string(), "yellow");
        }
        for Arrow { number, slide, rest } in arrows().rev() {
            let ink = puzzle.piece_name(slide.piece);
            match slide.is_pushed {
                true => canvas.write(slide.path[1], &format!("C{number}"), ink),
                false => canvas.write(*rest, &number.to_string(), ink),
            }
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
