//! All that a front end of `ricochet` does, with no I/O and no clock.
//!
//! It is published only because the command needs it, and any release may change any of it.
//!
//! | Module | Holds |
//! |---|---|
//! | [`jobs`] | A request and a reply for each job, which every front end fills and shows |
//! | [`options`] | The options that jobs share, and how their values are read |
//! | [`text`] | Results for people |
//! | [`page`] | The page's files and its requests |
//! | [`stress`] | The hunt for a board on which a solution fails |

#![doc(hidden)]
#![allow(missing_docs, reason = "this is no API, so only what a name leaves open is documented")]

pub mod fault;
pub mod jobs;
pub mod options;
pub mod page;
pub mod stop;
pub mod stress;
pub mod text;
