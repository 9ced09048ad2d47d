//! What one run of `stress` owns: a temporary folder, and the processes that it starts.

use super::Rights;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::system::Keeper;
use crate::system::trouble;
use ricochet_messages::{Message, fault};

pub(crate) struct Workplace {
    pub(super) keeper: Keeper,
    #[cfg(target_os = "linux")]
    descendants: super::linux::Descendants,
    folder: TempDir,
    /// What every program may do, unless they are trusted.
    rights: Option<Rights>,
}

impl Workplace {
    /// Its programs are confined if there is a list of what is `hidden` from them.
    pub(crate) fn new(hidden: Option<&[PathBuf]>) -> Result<Workplace, Message> {
        let failed = |error: std::io::Error| fault!(temporary_file, why = trouble(&error));
        let folder = tempfile::Builder::new().prefix("ricochet-").tempdir().map_err(failed)?;
        Ok(Workplace {
            keeper: Keeper::new(folder.path()).map_err(failed)?,
            #[cfg(target_os = "linux")]
            descendants: super::linux::Descendants::from_now(),
            rights: hidden.map(|hidden| Rights::new(&[hidden, &[std::env::temp_dir()]].concat())),
            folder,
        })
    }

    /// Those of a program that reads `folder`, and writes to `scratch`.
    pub(in crate::stress) fn rights(&self, folder: &Path, scratch: &Path) -> Option<Rights> {
        let mut rights = self.rights.clone()?;
        rights.allow(folder);
        rights.write.push(scratch.into());
        Some(rights)
    }

    /// A folder for one build.
    pub(crate) fn new_folder(&self) -> Result<TempDir, Message> {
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
