//! A scene in ASCII, which looks the same in every terminal and font.

use super::{Arrow, Scene, palette};
use crate::format::picture;
use crate::{Cell, Direction, Puzzle, Size, multi};

/// The most rows that are drawn.
const TALLEST: u32 = 100;

/// A colour's name, or "" for none.
type Ink = &'static str;

struct Canvas {
    lines: Vec<Vec<(char, Ink)>>,
    /// The lines and characters from one cell to the next.
    pitch: (usize, usize),
    margin: usize,
}

impl Scene<'_> {
    /// The scene as lines of text, or `None` if it needs more than `width` columns or 100 rows.
    /// The board game is drawn as its text picture, at any width.
    pub fn text(&self, width: usize, colour: bool) -> Option<String> {
        let paint = |name: &str, text: &str| {
            if colour && !name.is_empty() { palette::paint(name, text) } else { text.into() }
        };
        let size = self.puzzle.size();
        let is_split = matches!(self.puzzle, Puzzle::Marbles(_))
            && !self.arrows.is_empty()
            && !self.has_moved();
        if let Puzzle::Multi(board) = self.puzzle {
            return Some(self.game_picture(board, paint));
        } else if size.rows > TALLEST {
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
        let draw = |piece| self.canvas(size, pitch, piece).lines(paint);
        if !is_split {
            return Some(draw(None).iter().map(|line| format!("{}\n", line.trim_end())).collect());
        }
        // The marbles often share a corridor, so each gets a board of its own.
        let [red, blue] = [0, 1].map(|piece| {
            let title = format!("   {}'s path", self.puzzle.piece_name(piece));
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

    fn game_picture(&self, board: &multi::Board, paint: impl Fn(&str, &str) -> String) -> String {
        let trail = |cell: Cell| {
            let arrow = self
                .arrows
                .iter()
                .filter(|_| self.has_moved())
                .find_map(|arrow| Some((arrow, legs(arrow).find(|leg| leg.0 == cell)?.1)))?;
            Some(paint(self.puzzle.piece_name(arrow.0.slide.piece), &head(arrow.1).to_string()))
        };
        picture::draw(&board.moved(self.play.pieces(), board.axes), true, &paint, trail)
    }

    /// The board with the arrows of `only` one piece, or of all.
    fn canvas(&self, size: Size, pitch: (usize, usize), only: Option<usize>) -> Canvas {
        let (wall, goal, pieces): (_, _, &[(&str, Ink)]) = match self.puzzle {
            Puzzle::Marbles(board) => ("#", (board.hole, "O"), &[("R", "red"), ("B", "blue")]),
            Puzzle::Single(board) => ("D", (board.goal, "G"), &[("R", "robot")]),
            Puzzle::Multi(_) => unreachable!("the board game has its own picture"),
        };
        let mut canvas = Canvas::new(size, pitch);
        size.cells().for_each(|cell| {
            canvas.write(cell, if self.puzzle.is_blocked(cell) { wall } else { "." }, "");
        });
        let arrows = || {
            self.arrows.iter().filter(|arrow| only.is_none_or(|piece| piece == arrow.slide.piece))
        };
        arrows().for_each(|arrow| canvas.line(arrow, pieces[arrow.slide.piece].1));
        for arrow in arrows().rev() {
            canvas.write(
                arrow.slide.path[1],
                &arrow.number.to_string(),
                pieces[arrow.slide.piece].1,
            );
        }
        for label in &self.labels {
            let text = label.moves.map_or("o".into(), |moves| moves.to_string());
            let (mark, ink) = if label.is_dead_end { ("x", "red") } else { ("", "robot") };
            canvas.write(label.at, &format!("{mark}{text}"), ink);
        }
        canvas.write(goal.0, goal.1, "green");
        for (piece, (&cell, &(letter, ink))) in self.play.pieces().iter().zip(pieces).enumerate() {
            if only.is_none_or(|only| only == piece) {
                canvas.write(cell, letter, ink);
            }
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

fn head(direction: Direction) -> char {
    ['^', 'v', '<', '>'][direction as usize]
}

/// The columns that `line` takes, without its colour codes.
fn visible_width(line: &str) -> usize {
    line.split('\x1b')
        .enumerate()
        .map(|(i, part)| {
            if i == 0 { part } else { part.split_once('m').map_or(part, |parts| parts.1) }.len()
        })
        .sum()
}

impl Canvas {
    fn new(size: Size, pitch: (usize, usize)) -> Canvas {
        let margin = 4;
        let width = margin + pitch.1 * size.columns as usize;
        let mut canvas = Canvas {
            lines: vec![vec![(' ', ""); width]; pitch.0 * (size.rows as usize - 1) + 2],
            pitch,
            margin,
        };
        for column in
            (0..size.columns).filter(|column| pitch.1 > 2 || size.columns <= 10 || column % 5 == 0)
        {
            canvas.put(0, canvas.place(Cell::new(0, column)).1, &column.to_string(), "");
        }
        (0..size.rows)
            .for_each(|row| canvas.put(canvas.place(Cell::new(row, 0)).0, 1, &row.to_string(), ""));
        canvas
    }

    /// The line and the column of a cell's last character.
    fn place(&self, cell: Cell) -> (usize, usize) {
        (
            1 + self.pitch.0 * cell.row as usize,
            self.margin + self.pitch.1 * cell.column as usize + self.pitch.1 - 2,
        )
    }

    fn put(&mut self, y: usize, last: usize, text: &str, ink: Ink) {
        text.chars()
            .rev()
            .zip((0..=last).rev())
            .for_each(|(letter, x)| self.lines[y][x] = (letter, ink));
    }

    fn write(&mut self, cell: Cell, text: &str, ink: Ink) {
        let (y, x) = self.place(cell);
        // Wipe what a longer number left.
        for (letter, _) in self.lines[y][(x + 2).saturating_sub(self.pitch.1).max(3)..x]
            .iter_mut()
            .filter(|(letter, _)| letter.is_alphanumeric())
        {
            *letter = ' ';
        }
        self.put(y, x, text, ink);
    }

    fn line(&mut self, arrow: &Arrow, ink: Ink) {
        let (from, to) = (arrow.slide.path[0], arrow.slide.path[1]);
        let ((y0, x0), (y1, x1)) = (self.place(from), self.place(to));
        let (stroke, gap) = if y0 == y1 { ('-', self.pitch.1.max(3) - 2) } else { ('|', 1) };
        let steps = y0.abs_diff(y1) + x0.abs_diff(x1);
        let along = |from: usize, to: usize, step: usize| {
            if to > from {
                from + step
            } else if to < from {
                from - step
            } else {
                from
            }
        };
        for step in gap..=steps.saturating_sub(gap) {
            let place = &mut self.lines[along(y0, y1, step)][along(x0, x1, step)];
            let letter = match place.0 {
                '^' | 'v' | '<' | '>' => place.0,
                _ if step == steps - gap => head(from.direction_to(to)),
                '-' | '|' | '+' if place.0 != stroke => '+',
                _ => stroke,
            };
            *place = (letter, ink);
        }
    }

    fn lines(&self, paint: impl Fn(&str, &str) -> String) -> Vec<String> {
        let painted = |run: &[(char, Ink)]| {
            paint(run[0].1, &run.iter().map(|letter| letter.0).collect::<String>())
        };
        self.lines
            .iter()
            .map(|line| line.chunk_by(|a, b| a.1 == b.1).map(painted).collect())
            .collect()
    }
}
