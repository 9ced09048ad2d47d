//! Pictures to keep.

use ricochet_messages::{Language, fault, message};
use ricochet_solver::analyze::{self, Rest};
use ricochet_solver::format::Entry;
use ricochet_solver::render::{DrawError, Scene, Sheet};
use ricochet_solver::{Budget, Move, Outcome, Puzzle, Stop};
use serde::Deserialize;

use super::moves::replay;
use crate::fault::Fault;
use crate::options::{Parse, Parsed, Unwrap, excludes};

#[derive(clap::Args, Deserialize, Clone, Default)]
#[serde(default)]
#[group(skip)]
pub struct Request {
    #[arg(long)]
    pub show: Option<Parsed<Show>>,
    #[arg(long)]
    pub names: bool,
    #[arg(long)]
    coordinates: bool,
    #[arg(long, value_name = "MOVES")]
    pub route: Option<Parsed<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Show {
    Puzzle,
    Route,
    Distances,
    Search,
}

impl Parse for Show {
    fn choices() -> Vec<(&'static str, Show)> {
        use Show::{Distances, Puzzle, Route, Search};
        vec![("puzzle", Puzzle), ("route", Route), ("distances", Distances), ("search", Search)]
    }
}

impl Request {
    fn show(&self) -> Show {
        self.show.value().unwrap_or(Show::Route)
    }

    /// Fails if the options contradict each other, or ask for what an `image` cannot show.
    pub fn check(&self, image: Option<Image>) -> Result<(), Fault> {
        excludes(("route", self.route.is_some()), &[("show", self.show() != Show::Route)])?;
        match (image, self.show()) {
            (Some(Image::Gif), Show::Puzzle | Show::Distances) => Err(fault!(still_gif).into()),
            (Some(Image::Svg | Image::Png), Show::Search) => Err(fault!(search_needs_gif).into()),
            _ => Ok(()),
        }
    }

    pub fn marks(&self, puzzle: &Puzzle, budget: &Budget<'_>) -> Result<Marks, NoPicture> {
        match (self.show(), self.route.value()) {
            (Show::Puzzle, _) => Ok(Marks::Bare),
            (Show::Distances, _) => rests(puzzle, budget).map(Marks::Distances),
            (Show::Search, _) => rests(puzzle, budget).map(Marks::Search),
            (Show::Route, Some(text)) => {
                Ok(Marks::Route(replay(puzzle, &text).map_err(NoPicture::Fault)?.0))
            }
            (Show::Route, None) => match puzzle.solve(budget) {
                Outcome::Solved(moves) => Ok(Marks::Route(moves)),
                Outcome::Unsolvable | Outcome::OverLimit => Ok(Marks::NoRoute),
                Outcome::Stopped(stop) => Err(NoPicture::Stopped(stop)),
            },
        }
    }

    pub fn scene<'a>(&self, entry: &'a Entry, marks: &Marks) -> Scene<'a> {
        let name = entry.name.iter().filter(|_| self.names);
        let scene = name.fold(Scene::new(&entry.puzzle), |scene, name| scene.name(name));
        let scene = if self.coordinates { scene.coordinates() } else { scene };
        match marks {
            Marks::Bare | Marks::NoRoute | Marks::Search(_) => scene,
            Marks::Route(moves) => scene.route(moves),
            Marks::Distances(rests) => scene.distances(rests),
        }
    }

    pub fn draw(
        &self,
        entry: &Entry,
        marks: &Marks,
        image: Image,
        budget: &Budget<'_>,
    ) -> Result<Vec<u8>, NoPicture> {
        let scene = self.scene(entry, marks);
        let Marks::Search(rests) = marks else { return image.draw(&scene, budget) };
        self.check(Some(image)).map_err(NoPicture::Fault)?;
        Ok(scene.search_gif(rests, budget)?)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Image {
    Svg,
    Png,
    Gif,
}

/// Why there is no picture.
pub enum NoPicture {
    Fault(Fault),
    Stopped(Stop),
}

impl From<NoPicture> for Fault {
    fn from(why: NoPicture) -> Fault {
        match why {
            NoPicture::Fault(fault) => fault,
            NoPicture::Stopped(_) => fault!(drawing_stopped).into(),
        }
    }
}

impl From<DrawError> for NoPicture {
    fn from(error: DrawError) -> NoPicture {
        match error {
            DrawError::TooLarge(too_large) => NoPicture::Fault(too_large.into()),
            DrawError::Stopped(stop) => NoPicture::Stopped(stop),
        }
    }
}

/// What a picture shows besides the puzzle.
pub enum Marks {
    Bare,
    Route(Vec<Move>),
    /// A route was asked for, and there is none.
    NoRoute,
    Distances(Vec<Rest>),
    /// The breadth-first search that finds these, which only a GIF can show.
    Search(Vec<Rest>),
}

impl Marks {
    /// What stands under the board on a sheet: the answer, or a line to write it on.
    pub fn note(&self, puzzle: &Puzzle, language: Language) -> String {
        /// More moves than any note has room for.
        const MOST: usize = 500;
        match self {
            Marks::Bare => message!(sheet_answer_line).word(language),
            Marks::NoRoute => message!(sheet_no_solution).word(language),
            Marks::Route(moves) => {
                let words = moves.iter().take(MOST).map(|&step| format!(" {}", puzzle.spell(step)));
                let count =
                    message!(move_count, kind = puzzle.kind(), count = moves.len()).word(language);
                format!("{count}:{}", String::from_iter(words))
            }
            Marks::Distances(_) | Marks::Search(_) => String::new(),
        }
    }
}

impl Image {
    pub fn media_type(self) -> &'static str {
        match self {
            Image::Svg => "image/svg+xml",
            Image::Png => "image/png",
            Image::Gif => "image/gif",
        }
    }

    pub fn draw(self, scene: &Scene<'_>, budget: &Budget<'_>) -> Result<Vec<u8>, NoPicture> {
        let drawn = match self {
            Image::Svg => scene.svg().map(String::into_bytes).map_err(DrawError::from),
            Image::Png => scene.png(budget),
            Image::Gif => scene.gif(budget),
        };
        Ok(drawn?)
    }

    pub fn print(self, sheet: &Sheet<'_>, budget: &Budget<'_>) -> Result<Vec<u8>, NoPicture> {
        budget.check(0, 0).map_err(NoPicture::Stopped)?;
        match self {
            Image::Svg => Ok(sheet.svg().map_err(DrawError::from)?.into_bytes()),
            Image::Png => Ok(sheet.png(budget)?),
            Image::Gif => Err(NoPicture::Fault(fault!(sheet_gif).into())),
        }
    }
}

/// The stops of a distance map.
pub fn rests(puzzle: &Puzzle, budget: &Budget<'_>) -> Result<Vec<Rest>, NoPicture> {
    let rests = analyze::distances(puzzle, budget).map_err(NoPicture::Stopped)?;
    rests.ok_or(NoPicture::Fault(fault!(no_distances).into()))
}
