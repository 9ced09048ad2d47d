//! Finds the small board on which a person's own solution fails.
//!
//! [`source`] reads the file, [`toolchain`] builds it, and [`program`] runs it through [`process`].
//! [`hunt`] feeds it the [`boards`], then [`shrink`]s a failure and has [`diagnose`] compare it with
//! the modelled [`mistakes`].

pub(crate) mod boards;
pub(crate) mod case;
mod diagnose;
mod effort;
pub(crate) mod hunt;
mod mistakes;
pub(crate) mod process;
pub(crate) mod program;
pub(crate) mod report;
mod rooms;
mod shrink;
pub(crate) mod source;
pub(crate) mod test_set;
mod toolchain;
