//! Reads solutions, and the tests that they are to be tried on.

use std::io::Read;
use std::path::{Path, PathBuf};

use ricochet_app::fault::Fault;
use ricochet_app::stress::dialect::{Dialect, is_plain_text};
use ricochet_app::stress::marking::SuppliedTest;
use ricochet_app::stress::source::{MOST_BYTES, Source};
use ricochet_solver::Problem;
use walkdir::WalkDir;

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

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The name of a folder, even if it is given as `.`.
pub(crate) fn folder_name(path: &Path) -> String {
    std::path::absolute(path).map(|path| name(&path)).unwrap_or_default()
}

pub(crate) fn source(path: &Path, dialect: Option<Dialect>) -> Result<Source, Fault> {
    Source::new(name(path), &read(path)?, dialect)
}

/// The files in `folder` and below it, in order, without hidden ones and what macOS adds to an archive.
pub(crate) fn below(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let is_hidden = |name: &str| {
        name.starts_with('.') || ["__MACOSX", "__pycache__", "node_modules"].contains(&name)
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let mut paths = Vec::new();
    for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_hidden(&name(entry.path())))
    {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(folder).to_owned();
            unreadable(&path, &error.into())
        })?;
        paths.extend(Some(entry.into_path()).filter(|path| path.is_file()));
    }
    Ok(paths)
}

/// Whether its name or, for plain text, what it holds makes it a solution.
pub(crate) fn is_solution(path: &Path, dialect: Option<Dialect>) -> bool {
    Dialect::of_file(&name(path)).is_some()
        || (is_plain_text(&name(path)) && source(path, dialect).is_ok())
}

/// A path as people would name it within `folder`.
pub(crate) fn within(folder: &Path, path: &Path) -> String {
    path.strip_prefix(folder).unwrap_or(path).display().to_string()
}

/// The inputs of the tests in `folder`. Each has its output, and there is at least one.
pub(crate) fn test_inputs(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let mut paths = below(folder)?;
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
