//! What the command needs of the operating system.

pub(crate) mod files;
pub(crate) mod interrupt;
pub(crate) mod memory;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
pub(crate) mod terminal;

/// What the system said of a failed call.
pub(crate) fn trouble(error: &std::io::Error) -> ricochet_messages::Message {
    // Any other text may name a temporary file.
    let words =
        if error.raw_os_error().is_some() { error.to_string() } else { error.kind().to_string() };
    ricochet_messages::message!(trouble, kind = format!("{:?}", error.kind()), words)
}
