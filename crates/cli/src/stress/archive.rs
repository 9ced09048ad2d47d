//! Unpacks a zip, unless it would leave its folder or fill the disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use ricochet_messages::{Message, fault};
use ricochet_solver::format;

const MOST_MEGABYTES: u64 = 512;
const MOST_FILES: usize = 20_000;

pub(super) fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) && path.is_file()
}

/// What may still be unpacked, in bytes and in files.
pub(super) struct Room(u64, usize);

impl Default for Room {
    fn default() -> Room {
        Room(MOST_MEGABYTES << 20, MOST_FILES)
    }
}

pub(super) fn unpack(path: &Path, folder: &Path, room: &mut Room) -> Result<(), Message> {
    let name = super::files::name(path);
    let damaged = |why: &dyn ToString| fault!(bad_zip, name = name.clone(), why = why.to_string());
    let too_large = || {
        fault!(zip_too_large, name = name.clone(), megabytes = MOST_MEGABYTES, files = MOST_FILES)
    };
    let file = File::open(path).map_err(|error| damaged(&error))?;
    let mut zip =
        zip::ZipArchive::new(io::BufReader::new(file)).map_err(|error| damaged(&error))?;
    room.1 = room.1.checked_sub(zip.len()).ok_or_else(too_large)?;
    // Korean Windows names its entries in CP949. All names together tell that best.
    let mut names = Vec::new();
    for at in 0..zip.len() {
        let entry = zip.by_index_raw(at).map_err(|error| damaged(&error))?;
        room.0 = room.0.checked_sub(entry.size()).ok_or_else(too_large)?;
        names.push(
            entry.name_raw().split(|byte| *byte == b'\n').next().unwrap_or_default().to_vec(),
        );
    }
    let names = format::decode(&names.join(&b'\n'));
    let place = |entry: &str| {
        let parts = entry.split(['/', '\\']);
        let escapes = entry.starts_with(['/', '\\'])
            || parts.clone().any(|it| it == ".." || cfg!(windows) && it.contains(':'));
        if escapes {
            Err(fault!(zip_escapes, name = name.clone(), entry))
        } else {
            Ok(folder.join(PathBuf::from_iter(parts)))
        }
    };
    let places = names.split('\n').take(zip.len()).map(place).collect::<Result<Vec<_>, _>>()?;
    for (at, place) in places.iter().enumerate() {
        let entry = zip.by_index(at).map_err(|error| damaged(&error))?;
        let written = match (entry.is_dir(), entry.size()) {
            _ if entry.is_symlink() => Ok(()),
            (true, _) => fs::create_dir_all(place),
            // No more is written than it has declared.
            (false, size) => fs::create_dir_all(place.parent().unwrap_or(folder))
                .and_then(|()| io::copy(&mut entry.take(size + 1), &mut File::create_new(place)?))
                .and_then(|written| {
                    if written == size { Ok(()) } else { Err(io::ErrorKind::InvalidData.into()) }
                }),
        };
        written.map_err(|error| damaged(&error))?;
    }
    fs::create_dir_all(folder).map_err(|error| damaged(&error))
}
