//! Finds the small board on which a person's own solution fails, and says why it does.
//!
//! A front end runs the solution, as a [`runner::Runner`]. [`hunt`] feeds it the [`boards`], and
//! [`marking`] someone's own tests. A failure is shrunk, compared with a model of each of the known
//! [`mistakes`] to find its [`culprit`], and surveyed for a [`clue`]. Then its [`line`] is sought.

pub mod boards;
pub mod case;
pub mod clue;
pub mod culprit;
mod diagnose;
pub mod dialect;
mod effort;
mod examine;
pub mod feature;
pub mod findings;
pub mod hunt;
pub mod line;
pub mod marking;
mod method;
pub mod mistakes;
mod model;
pub mod outline;
mod pace;
mod patterns;
mod prober;
pub mod response;
mod rooms;
pub mod runner;
pub mod setup;
mod shrink;
mod signs;
pub mod source;
pub mod test_set;
#[cfg(test)]
mod tests;
mod trial;
pub mod warning;
