//! Draws a puzzle. One [`Scene`] feeds every format.
//!
//! ```
//! use ricochet_solver::{Budget, Puzzle, render::Scene, single::Board};
//!
//! let puzzle = Puzzle::Single(Board::from_rows(["R..D", "D.G."])?);
//! let outcome = puzzle.solve(&Budget::default());
//! let text = Scene::new(&puzzle).route(outcome.moves().unwrap()).text(80, false).unwrap();
//! assert!(text.contains("R ----> 1   D"));
//! # Ok::<(), ricochet_solver::BoardError>(())
//! ```

mod arrows;
mod badges;
mod canvas;
mod caption;
#[cfg(feature = "images")]
mod film;
mod frame;
#[cfg(feature = "images")]
mod images;
#[cfg(feature = "images")]
mod pixels;
mod scene;
mod sheet;
mod svg;
mod text;

#[cfg(feature = "images")]
pub use images::DrawError;
pub use scene::{Scene, TooLarge};
pub use sheet::Sheet;
