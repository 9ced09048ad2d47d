//! Makes levels with guarantees.
//!
//! ```
//! use ricochet_solver::generate::{Levels, Request};
//! use ricochet_solver::{Budget, Kind};
//!
//! let mut request = Request::new(Kind::Single);
//! (request.moves, request.unique) = (Some(12..=12), true);
//! let level = Levels::new(request, 7)?.find(&Budget::default())?;
//! assert_eq!(level.moves.len(), 12);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod anneal;
mod curve;
mod levels;
mod request;
mod sketch;
mod symmetry;
mod unsolvable;

pub use curve::Curve;
pub use levels::{Level, Levels, Refusal, Shortfall};
pub use request::Request;
pub use sketch::Sketch;

pub use crate::family::design::Conditions;
