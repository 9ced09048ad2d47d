//! Finds the small board on which a person's own solution fails.
//!
//! [`source`] reads the file, [`toolchain`] builds it, and [`program`] runs it through [`process`].
//! [`hunt`] feeds it the [`boards`], then [`shrink`]s a failure and has [`diagnose`] compare it with
//! a [`model`] of each of the known [`mistakes`].

pub(crate) mod boards;
mod case;
mod diagnose;
mod effort;
pub(crate) mod hunt;
mod mistakes;
mod model;
mod process;
pub(crate) mod program;
pub(crate) mod report;
mod rooms;
mod shrink;
pub(crate) mod source;
pub(crate) mod test_set;
mod toolchain;
