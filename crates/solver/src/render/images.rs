//! PNG and GIF, painted from the SVG.

use super::film::Film;
use super::pixels::Pixels;
use super::scene::{Scene, TooLarge};
use super::sheet::{PAGE, Placed, Sheet};
use super::svg::{label, terrain};
use crate::analyze::Rest;
use crate::families::Puzzle;
use crate::family::ink::{CELL, Point, centre, distance, towards};
use crate::fault::ErrorKind;
use crate::geometry::Cell;
use crate::search::{Budget, Stop};

/// The pixels to a cell, and the most along a side.
const PNG_PIXELS: (f32, f32) = (80.0, 4096.0);
const GIF_PIXELS: (f32, f32) = (56.0, 1000.0);
const SHEET_PIXELS: (f32, f32) = (120.0, 2953.0);
const GIF_SIDE: u32 = 100;
const GIF_MOVES: usize = 200;

/// Hundredths of a second for a frame in motion, after a move, and at either end.
const TICK: u16 = 4;
const PAUSE: u16 = 35;
const HOLD: u16 = 150;
/// And for a layer of a search.
const LAYER: u16 = 90;

/// Why there is no picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DrawError {
    /// The scene holds too much.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stop),
}

impl Sheet<'_> {
    /// The page as a PNG file, at 300 pixels to the inch.
    ///
    /// # Errors
    /// As for [`Sheet::svg`] and [`Scene::png`].
    pub fn png(&self, budget: &Budget<'_>) -> Result<Vec<u8>, DrawError> {
        let paint = |page: Pixels, Placed { transform, body }: &Placed| {
            page.paint_moved(transform, body, budget)
        };
        let parts = self.parts()?;
        Ok(parts.iter().try_fold(Pixels::new(PAGE, SHEET_PIXELS), paint)?.png(budget)?)
    }
}

impl Scene<'_> {
    /// The scene as a PNG file: 80 pixels to a cell, or fewer to keep within 4,096 a side.
    ///
    /// # Errors
    /// As for [`Scene::svg`], or the name has a letter that the font lacks, or the budget ran out.
    pub fn png(&self, budget: &Budget<'_>) -> Result<Vec<u8>, DrawError> {
        let board = self.elements()?;
        let body = self.surroundings() + &board;
        Ok(Pixels::new(self.frame(), PNG_PIXELS).paint(&body, budget)?.png(budget)?)
    }

    /// A looping GIF file in which the pieces follow the arrows of [`Scene::route`], move by move.
    ///
    /// # Errors
    /// As for [`Scene::png`], or the board has over 100 rows or columns, or the route over 200 moves.
    pub fn gif(&self, budget: &Budget<'_>) -> Result<Vec<u8>, DrawError> {
        let too_long = ErrorKind::GifTooLong { moves: self.route.len(), most: GIF_MOVES };
        self.check_film((self.route.len() > GIF_MOVES).then_some(too_long))?;
        let (tracks, mut play) = (self.tracks(), self.play.clone());
        let mut board = self.stage(&play.board(), budget)?;
        let labels: String = self.labels.iter().map(label).collect();
        let with = |pixels: &Pixels, body: String| pixels.clone().paint(&body, budget);
        let marked =
            |board: &Pixels, count: usize| with(board, self.marks(&tracks[..count]).join(&labels));
        let (mut places, mut drawn) = (self.places(), 0);
        let mut film = Film::new(&with(&marked(&board, tracks.len())?, self.pieces(&places))?);
        let mut backdrop = marked(&board, 0)?;
        film.add(&with(&backdrop, self.pieces(&places))?, HOLD);
        for (number, &step) in (1..).zip(&self.route) {
            let before = play.clone();
            let slides = play.step(step).unwrap_or_default();
            let legs = |piece| {
                slides
                    .iter()
                    .filter(move |it| it.piece == piece && !it.is_pushed)
                    .flat_map(|it| it.path.windows(2))
            };
            let longest =
                (0..places.len()).map(|piece| legs(piece).map(length).sum()).fold(0.0, f32::max);
            let frames = (longest / CELL + 3.0).min(10.0) as u32;
            // The pieces share one speed, so that a marble never overtakes the other.
            for frame in 1..=frames {
                for (piece, place) in places.iter_mut().enumerate() {
                    let on_way = (frame < frames)
                        .then(|| along(legs(piece), longest * frame as f32 / frames as f32));
                    *place = on_way.flatten().unwrap_or(centre(play.pieces()[piece]));
                }
                if frame == frames {
                    if play.differs_in_ground(&before) {
                        board = self.stage(&play.board(), budget)?;
                    }
                    drawn = tracks.len().min(drawn + slides.len());
                    backdrop = marked(&board, drawn)?;
                }
                let delay = match (frame == frames, number == self.route.len()) {
                    (false, _) => TICK,
                    (true, false) => PAUSE,
                    (true, true) => 2 * HOLD,
                };
                film.add(&with(&backdrop, self.pieces(&places))?, delay);
            }
        }
        Ok(film.finish())
    }

    /// A looping GIF file of the breadth-first search that finds `rests`, on the bare board: each
    /// [layer](Scene::layer) in turn, and then the [dead ends](Scene::distances).
    ///
    /// # Errors
    /// As for [`Scene::gif`], with layers for moves.
    pub fn search_gif(&self, rests: &[Rest], budget: &Budget<'_>) -> Result<Vec<u8>, DrawError> {
        let depth = rests.iter().map(|rest| rest.moves).max().unwrap_or(0);
        let too_deep = ErrorKind::SearchTooDeep { depth, most: GIF_MOVES };
        self.check_film((depth as usize > GIF_MOVES).then_some(too_deep))?;
        let board = self.stage(self.puzzle, budget)?;
        let bare = Scene::new(self.puzzle);
        let last = bare.clone().distances(rests).elements()?;
        let last = board.clone().paint(&last, budget)?;
        let mut film = Film::new(&last);
        // Each distance is painted once, on a clear sheet that lies over the layer's arrows.
        let mut known = board.clone().transparent();
        for moves in 0..=depth {
            let layer = bare.clone().layer(rests, moves);
            let new = layer.labels.iter().filter(|label| label.moves == Some(moves));
            known = known.paint(&new.map(label).collect::<String>(), budget)?;
            let arrows = board.clone().paint(&layer.marks(&layer.tracks()).concat(), budget)?;
            film.add(&arrows.under(&known).paint(&bare.pieces(&bare.places()), budget)?, LAYER);
        }
        film.add(&last, 2 * HOLD);
        Ok(film.finish())
    }

    /// Fails if a GIF would be `too_long` or too large.
    fn check_film(&self, too_long: Option<ErrorKind>) -> Result<(), TooLarge> {
        let size = self.puzzle.size();
        let too_large = ErrorKind::GifTooLarge { size, longest: GIF_SIDE };
        let too_large = (size.rows.max(size.columns) > GIF_SIDE).then_some(too_large);
        too_large.or(too_long).map_or(Ok(()), |kind| Err(TooLarge(kind)))?;
        self.check_size()
    }

    /// What the frames of a GIF share while the ground is that of `puzzle`.
    fn stage(&self, puzzle: &Puzzle, budget: &Budget<'_>) -> Result<Pixels, DrawError> {
        let body = self.surroundings() + &terrain(puzzle);
        Pixels::new(self.frame(), GIF_PIXELS).paint(&body, budget)
    }
}

fn length(leg: &[Cell]) -> f32 {
    distance(centre(leg[0]), centre(leg[1]))
}

/// Where a piece is after going `far` along `legs`, unless it has arrived.
fn along<'a>(mut legs: impl Iterator<Item = &'a [Cell]>, mut far: f32) -> Option<Point> {
    legs.find_map(|leg| {
        far -= length(leg);
        (far < 0.0).then(|| towards(centre(leg[1]), centre(leg[0]), -far))
    })
}
