//! The one folder to which a tested program may write. Every board finds it the same.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// It lies in the folder of the build, which commands therefore call `..`.
const NAME: &str = "scratch";

pub(super) struct Scratch {
    pub(super) path: PathBuf,
    /// Files of which it holds copies, with their names in it.
    pub(super) copies: Vec<(PathBuf, PathBuf)>,
    /// Files and folders to which it holds links.
    #[cfg_attr(not(unix), allow(dead_code, reason = "only a confined program needs them"))]
    pub(super) links: Vec<PathBuf>,
}

impl Scratch {
    pub(super) fn new(folder: &Path) -> io::Result<Scratch> {
        let path = folder.join(NAME);
        fs::create_dir(&path).map(|()| Scratch { path, copies: Vec::new(), links: Vec::new() })
    }

    /// Undoes what a program has done to it.
    pub(super) fn reset(&self) -> io::Result<()> {
        for entry in self.path.read_dir()? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                fs::remove_dir_all(entry.path())
            } else {
                fs::remove_file(entry.path())
            }?;
        }
        for (file, name) in &self.copies {
            let copy = self.path.join(name);
            copy.parent().map(fs::create_dir_all).transpose()?;
            fs::copy(file, copy)?;
        }
        #[cfg(unix)]
        for target in &self.links {
            std::os::unix::fs::symlink(
                target,
                self.path.join(target.file_name().unwrap_or_default()),
            )?;
        }
        Ok(())
    }
}
