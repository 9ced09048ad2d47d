//! Writes files whole: none is touched until all of them are on the disk beside their places.

use std::collections::HashSet;
use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

use super::interrupt;
use crate::system::trouble;
use ricochet_messages::{Message, fault};

/// The most symbolic links in a row, as on Linux.
const MOST_LINKS: usize = 40;

/// Fails if `path` exists, and may not be replaced.
pub(crate) fn check(path: &Path, force: bool) -> Result<(), Message> {
    let name = path.display().to_string();
    if !force && path.symlink_metadata().is_ok() {
        Err(fault!(file_exists, name))
    } else if path.metadata().is_ok_and(|old| !old.is_file()) {
        Err(fault!(not_a_file, name))
    } else {
        Ok(())
    }
}

/// With `force`, a file that exists keeps its mode and owner, and a symbolic link its target.
pub(crate) fn write_all(files: &[(&Path, &[u8])], force: bool) -> Result<(), Message> {
    files.iter().try_for_each(|file| check(file.0, force))?;
    interrupt::unbroken(|| {
        let mut drafts = Vec::new();
        for &(path, bytes) in files {
            drafts.push((path, draft(path, bytes).map_err(|error| unwritable(path, &error))?));
        }
        drafts.into_iter().try_for_each(|(path, (new, place))| {
            let moved = if force { new.persist(place) } else { new.persist_noclobber(place) };
            moved.map_err(|failure| unwritable(path, &failure.error))
        })
    })
}

/// Writes `files` into `folder`, which is made if need be. Returns a file that was there besides,
/// and has the extension of the first.
pub(crate) fn write_into(
    folder: &Path,
    files: &[(String, Vec<u8>)],
    force: bool,
) -> Result<Option<String>, Message> {
    fs::create_dir_all(folder).map_err(|error| unwritable(folder, &error))?;
    let paths = Vec::from_iter(files.iter().map(|file| folder.join(&file.0)));
    write_all(
        &Vec::from_iter(paths.iter().zip(files).map(|(path, file)| (&**path, &*file.1))),
        force,
    )?;
    let (own, end) =
        (HashSet::<&PathBuf>::from_iter(&paths), paths.first().and_then(|path| path.extension()));
    let present = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    let other = present.filter(|path| path.extension() == end && !own.contains(path)).min();
    Ok(other.map(|path| path.display().to_string()))
}

fn unwritable(path: &Path, error: &io::Error) -> Message {
    fault!(cannot_write, name = path.display().to_string(), why = trouble(error))
}

/// The new contents, and the place beside them where they will go.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<(TempPath, PathBuf)> {
    let follow = |link: &PathBuf| Some(link.with_file_name(fs::read_link(link).ok()?));
    let places = std::iter::successors(Some(std::path::absolute(path)?), follow);
    let place = places.take(MOST_LINKS).last().expect("the path itself is first");
    let old = match fs::metadata(&place) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        old => Some(old?),
    };
    // An ordinary file, since a temporary one would stay private to its owner.
    let mut file =
        Builder::new().make_in(place.parent().unwrap_or(&place), |path| File::create_new(path))?;
    old.iter().try_for_each(|old| inherit(file.as_file(), old))?;
    file.write_all(bytes)?;
    Ok((file.into_temp_path(), place))
}

fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away.
        let _ = fchown(file, Some(old.uid()), Some(old.gid()));
    }
    file.set_permissions(old.permissions())
}
