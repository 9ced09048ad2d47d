//! What one run of `stress` owns: a temporary folder, and the processes that it starts.

use tempfile::TempDir;

use super::system::Keeper;
use crate::system::trouble;
use ricochet_messages::{Message, fault};

pub(crate) struct Workplace {
    pub(super) keeper: Keeper,
    #[cfg(target_os = "linux")]
    descendants: super::linux::Descendants,
    folder: TempDir,
}

impl Workplace {
    pub(crate) fn new() -> Result<Workplace, Message> {
        let failed = |error: std::io::Error| fault!(temporary_file, why = trouble(&error));
        let folder = tempfile::Builder::new().prefix("ricochet-").tempdir().map_err(failed)?;
        Ok(Workplace {
            keeper: Keeper::new(folder.path()).map_err(failed)?,
            #[cfg(target_os = "linux")]
            descendants: super::linux::Descendants::from_now(),
            folder,
        })
    }

    /// A folder for one build.
    pub(in crate::stress) fn new_folder(&self) -> Result<TempDir, Message> {
        tempfile::tempdir_in(&self.folder)
            .map_err(|error| fault!(temporary_file, why = trouble(&error)))
    }

    /// The processor time and the memory of all that it has started, where the system tells.
    #[cfg(unix)]
    pub(super) fn usage(&self) -> Option<(std::time::Duration, u64)> {
        #[cfg(target_os = "linux")]
        return self.descendants.usage();
        #[cfg(not(target_os = "linux"))]
        None
    }

    /// Ends whatever has left its group, where the system can find it.
    pub(super) fn kill_strays(&self) {
        #[cfg(target_os = "linux")]
        self.descendants.kill();
    }
}
