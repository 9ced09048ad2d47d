//! Who is in a class, and what each has handed in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use ricochet_messages::{Message, fault};
use serde::{Deserialize, Serialize};

use super::archive::{self, Room};
use super::files;

/// Zips within zips are opened so deep.
const DEEPEST: usize = 4;

#[derive(Serialize, Deserialize)]
pub(crate) struct Student {
    pub(crate) name: String,
    /// Files, folders and zips at the top of the class.
    entries: Vec<PathBuf>,
}

/// A file of a student's.
pub(crate) struct Handed {
    pub(crate) path: PathBuf,
    /// Its path within the class, and within what the student handed in.
    pub(crate) shown: String,
    pub(crate) own: PathBuf,
}

pub(crate) fn is_class(path: &Path) -> bool {
    path.is_dir() || archive::is_zip(path)
}

/// One for each name at the top of `class`, but for the teacher's `own` files. A zip is unpacked into `spare`.
pub(crate) fn roll(
    class: &Path,
    spare: &Path,
    own: impl Fn(&Path) -> bool,
) -> Result<Vec<Student>, Message> {
    let mut entries = if class.is_dir() {
        files::inside(class)?
    } else {
        archive::unpack(class, spare, &mut Room::default())?;
        files::inside(spare)?
    };
    // Google Classroom, like anyone who zips a folder, puts one around the class.
    if let [only] = &entries[..]
        && only.is_dir()
        && !class.is_dir()
        && files::inside(only)?.len() > 1
    {
        entries = files::inside(only)?;
    }
    let mut students = BTreeMap::<_, Vec<_>>::new();
    for entry in entries.into_iter().filter(|entry| !own(entry)) {
        let stem = if entry.is_dir() { entry.clone() } else { entry.with_extension("") };
        students.entry(files::name(&stem)).or_default().push(entry);
    }
    match students.is_empty() {
        true => Err(fault!(no_solutions, name = class.display().to_string())),
        false => {
            Ok(students.into_iter().map(|(name, entries)| Student { name, entries }).collect())
        }
    }
}

impl Student {
    /// All their files, with zips unpacked into `spare`, and the fault of a zip that is not.
    pub(crate) fn files(&self, spare: &Path) -> (Vec<Handed>, Option<Message>) {
        let mut waiting = Vec::from_iter(self.entries.iter().rev().map(|path| {
            let own = if path.is_file() { files::name(path).into() } else { PathBuf::new() };
            (Handed { path: path.clone(), shown: files::name(path), own }, 0)
        }));
        let (mut found, mut fault, mut room, mut count) = (Vec::new(), None, Room::default(), 0);
        while let Some((Handed { path, shown, own }, depth)) = waiting.pop() {
            let (inner, own, depth) = if archive::is_zip(&path) && depth < DEEPEST {
                count += 1;
                let folder = spare.join(count.to_string());
                (
                    archive::unpack(&path, &folder, &mut room)
                        .and_then(|()| files::inside(&folder)),
                    own.with_extension(""),
                    depth + 1,
                )
            } else if path.is_dir() {
                (files::inside(&path), own, depth)
            } else {
                found.push(Handed { path, shown, own });
                continue;
            };
            for path in inner.map_err(|error| fault = Some(error)).into_iter().flatten().rev() {
                let name = files::name(&path);
                waiting.push((
                    Handed { path, shown: format!("{shown}/{name}"), own: own.join(name) },
                    depth,
                ));
            }
        }
        (found, fault)
    }
}
