//! "Test my code": the hunt, for a solution that runs in the browser.
//!
//! The page sends the code. It is then handed one task at a time, and sends back what the code did.

pub(super) mod findings;
pub(super) mod hunts;
pub(super) mod relay;
pub(super) mod subject;

pub use hunts::Hunts;
