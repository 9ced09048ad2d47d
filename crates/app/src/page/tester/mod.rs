//! "Test my code": the hunt, for a solution that runs in the browser and never leaves it.
//!
//! The page sends an outline of the code. It is then handed one board at a time, and sends back
//! what the code did with it.

pub(super) mod findings;
pub(super) mod hunts;
pub(super) mod relay;
pub(super) mod subject;

pub(super) use hunts::Hunts;
pub(super) use subject::{choices, outline};
