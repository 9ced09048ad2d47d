//! Reads solutions, and the tests that they are to be tried on.

use std::io::Read;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

use ricochet_app::fault::Fault;
use ricochet_app::stress::dialect::Dialect;
use ricochet_app::stress::marking::SuppliedTest;
use ricochet_app::stress::source::{MOST_BYTES, Source};
use ricochet_solver::Problem;
use walkdir::{DirEntry, WalkDir};

use crate::system::trouble;
use ricochet_messages::{Message, fault};

fn unreadable(path: &Path, error: &std::io::Error) -> Message {
    fault!(cannot_read, name = path.display().to_string(), why = trouble(error))
}

/// As much of a file as a source may have, and a byte more.
fn read(path: &Path) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path);
    file.and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, &error))?;
    Ok(bytes)
}

/// The name of a file. macOS takes Korean syllables apart, and this joins them.
pub(crate) fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().nfc().collect()
}

/// The names of the folders around `path`, the nearest first.
pub(crate) fn folders(path: &Path) -> Vec<String> {
    std::path::absolute(path)
        .map(|path| path.ancestors().skip(1).map(name).collect())
        .unwrap_or_default()
}

pub(crate) fn source(path: &Path, dialect: Option<Dialect>) -> Result<Source, Fault> {
    Source::new(&name(path), &read(path)?, dialect)
}

/// What `folder` holds down to some `depth`, in order, without hidden files and what tools leave behind.
fn walk(folder: &Path, depth: usize) -> Result<Vec<DirEntry>, Message> {
    let is_hidden = |name: &str| {
        name.starts_with('.')
            || ["__MACOSX", "__pycache__", "node_modules", "Thumbs.db", "desktop.ini"]
                .contains(&name)
    };
    let entries =
        WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name().into_iter();
    let failed = |error: walkdir::Error| {
        let path = error.path().unwrap_or(folder).to_owned();
        unreadable(&path, &error.into())
    };
    entries
        .filter_entry(|entry| !is_hidden(&name(entry.path())))
        .map(|entry| entry.map_err(failed))
        .collect()
}

/// The files and folders in `folder`. A link is neither, since it may lead to what is someone else's.
pub(super) fn inside(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let entries = walk(folder, 1)?
        .into_iter()
        .filter(|it| it.file_type().is_file() || it.file_type().is_dir());
    Ok(entries.map(DirEntry::into_path).collect())
}

/// A path as people would name it within `folder`.
fn within(folder: &Path, path: &Path) -> String {
    path.strip_prefix(folder).unwrap_or(path).display().to_string()
}

/// The inputs of the tests in `folder`. Each has its output, and there is at least one.
pub(crate) fn test_inputs(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let mut paths = Vec::from_iter(walk(folder, usize::MAX)?.into_iter().map(DirEntry::into_path));
    let ends = |path: &Path, end: &str| path.extension().is_some_and(|it| it == end);
    for (path, (end, other)) in
        paths.iter().flat_map(|path| [("in", "out"), ("out", "in")].map(|ends| (path, ends)))
    {
        if ends(path, end) && !path.with_extension(other).is_file() {
            return Err(fault!(half_test, name = path.with_extension(other).display().to_string()));
        }
    }
    paths.retain(|path| ends(path, "in"));
    // Test 2 comes before test 10.
    paths.sort_by_cached_key(|path| name(&path.with_extension("")).parse::<u64>().ok());
    match paths.is_empty() {
        true => Err(fault!(no_tests, name = folder.display().to_string())),
        false => Ok(paths),
    }
}

pub(crate) fn tests(folder: &Path, problem: &'static Problem) -> Result<Vec<SuppliedTest>, Fault> {
    let test = |input: PathBuf| {
        let name = within(folder, &input.with_extension(""));
        SuppliedTest::new(problem, name, &read(&input)?, &read(&input.with_extension("out"))?)
    };
    test_inputs(folder)?.into_iter().map(test).collect()
}
