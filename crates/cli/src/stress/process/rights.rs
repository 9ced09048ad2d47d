//! What a confined program may read and write.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// The system's programs and libraries, and what runtimes ask about the machine.
const SYSTEM: [&str; 16] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/snap",
    "/proc",
    "/sys/devices/system",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/etc/ssl/openssl.cnf",
];
/// How the names begin of what toolchains read in `/etc`.
const SETTINGS: [&str; 13] = [
    "ld.so",
    "java",
    "mono",
    "python",
    "pypy",
    "perl",
    "php",
    "clang",
    "crypto-policies",
    "localtime",
    "nsswitch",
    "passwd",
    "os-release",
];
/// Tools that others start.
const RUNTIMES: [&str; 4] = ["python3", "node", "java", "ruby"];
/// The variables that toolchains need. Any other may hold a secret.
const VARIABLES: [&str; 16] = [
    "PATH",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "JAVA_HOME",
    "GOROOT",
    "DOTNET_ROOT",
    "MONO_PATH",
    "PYENV_VERSION",
    "PYENV_ROOT",
    "RBENV_VERSION",
    "PYTHONPATH",
    "PYTHONUSERBASE",
    "NODE_PATH",
];

#[derive(Clone, Default)]
pub(in crate::stress) struct Rights {
    pub(super) read: Vec<PathBuf>,
    pub(in crate::stress) write: Vec<PathBuf>,
    pub(in crate::stress) is_compiler: bool,
    /// Nothing that lies around these makes them readable.
    hidden: Vec<PathBuf>,
}

impl Rights {
    /// Those to the system and its toolchains, without the home folder and what is `hidden`.
    pub(super) fn new(hidden: &[PathBuf]) -> Rights {
        let home = std::env::home_dir();
        let hidden =
            hidden.iter().chain(&home).filter_map(|path| path.canonicalize().ok()).collect();
        let mut rights = Rights { hidden, ..Rights::default() };
        let is_setting = |path: &PathBuf| {
            SETTINGS.iter().any(|it| path.to_string_lossy()["/etc/".len()..].starts_with(it))
        };
        let libraries =
            ["PYTHONPATH", "NODE_PATH", "LD_LIBRARY_PATH"].into_iter().filter_map(std::env::var_os);
        let libraries =
            Vec::from_iter(libraries.flat_map(|list| Vec::from_iter(std::env::split_paths(&list))));
        // `pip install --user` puts modules there.
        let own = libraries.into_iter().chain(home.map(|home| home.join(".local/lib")));
        SYSTEM
            .map(PathBuf::from)
            .into_iter()
            .chain(entries(Path::new("/etc")).filter(is_setting))
            .chain(own)
            .for_each(|path| rights.allow(&path));
        RUNTIMES.iter().for_each(|tool| rights.allow_tool(tool.as_ref()));
        rights
    }

    /// Lets it read all of `path` that is not hidden.
    pub(in crate::stress) fn allow(&mut self, path: &Path) {
        let Ok(path) = path.canonicalize() else { return };
        if self.hidden.contains(&path) || self.read.iter().any(|it| path.starts_with(it)) {
        } else if self.hidden.iter().any(|it| it.starts_with(&path)) {
            entries(&path).filter(|entry| !entry.is_symlink()).for_each(|entry| self.allow(&entry));
        } else {
            self.read.push(path);
        }
    }

    /// Lets it run `tool`, and read the installation that this belongs to.
    pub(in crate::stress) fn allow_tool(&mut self, tool: &OsStr) {
        let Ok(found) = which::which(tool) else { return };
        for path in [found.canonicalize().ok(), Some(found)].into_iter().flatten() {
            let folder = path.parent().unwrap_or(&path);
            let is_inner = |folder: &Path| ["bin", "shims"].iter().any(|it| folder.ends_with(it));
            // These hold more than programs.
            let is_private = |root: &&Path| {
                [".local", ".cargo"].iter().any(|it| root.ends_with(it)) || root.parent().is_none()
            };
            let root = folder.parent().filter(|root| is_inner(folder) && !is_private(root));
            let is_own = is_inner(folder) || path.ends_with("dotnet");
            [Some(&*path), is_own.then_some(folder), root]
                .into_iter()
                .flatten()
                .for_each(|it| self.allow(it));
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The variables of this process that a confined one gets.
pub(super) fn variables() -> impl Iterator<Item = (&'static str, std::ffi::OsString)> {
    VARIABLES.into_iter().chain(["HOME"]).filter_map(|name| Some((name, std::env::var_os(name)?)))
}
