//! What every toolchain has, and the steps that they share.

use ricochet_app::stress::setup::{self, Version};
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use ricochet_app::fault::Fault;
use ricochet_app::stress::source::{Regex, Source, pattern};
use ricochet_app::stress::warning::Warning;
use ricochet_messages::{Argument, fault, printable};
use ricochet_solver::Problem;

use crate::stress::process::{End, Process, Quota, Rights, Workplace};
use crate::system::trouble;

const COMPILING: Quota = Quota { time: Duration::from_secs(120), memory: 4 << 30 };
const MOST_LINES: usize = 40;

pub(super) struct Toolchain {
    /// What the copy of a file is called. Messages get the person's own name back.
    pub(super) copy: &'static str,
    /// The commands that install it on Debian and on macOS, and where it is found for Windows.
    pub(super) install: [&'static str; 3],
    pub(super) has_sanitizers: bool,
    pub(super) build: fn(&Build<'_>) -> Result<Built, Fault>,
}

type Words = Vec<OsString>;

/// How to run what was built.
#[derive(Clone, Default)]
pub(in crate::stress) struct Built {
    /// Starts it for one board, as the judge does. A function has no such command.
    pub(in crate::stress) plain: Option<Words>,
    pub(in crate::stress) harness: Option<Words>,
    /// The harness serves only one board.
    pub(in crate::stress) is_single_use: bool,
    /// It starts in a few milliseconds.
    pub(in crate::stress) is_native: bool,
    /// A faster interpreter that the judge also offers.
    pub(in crate::stress) pypy: Option<&'static str>,
    pub(in crate::stress) version: Option<Version>,
    pub(in crate::stress) warnings: Vec<Warning>,
    /// The lines at which variants did not compile.
    pub(in crate::stress) rejected: Vec<usize>,
}

pub(super) struct Build<'a> {
    pub(super) toolchain: &'static Toolchain,
    pub(super) workplace: &'a Workplace,
    pub(super) source: &'a Source,
    pub(super) helpers: &'a [Source],
    pub(super) problem: &'a Problem,
    pub(super) folder: &'a Path,
    /// A harness calls `solution`.
    pub(super) is_function: bool,
    pub(super) purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::stress) enum Purpose {
    Judging,
    /// With the sanitizers.
    Checking,
    /// Its harness is a driver of variants.
    Variants,
}

/// What a tool printed.
pub(super) struct Output {
    pub(super) is_success: bool,
    pub(super) out: String,
    pub(super) err: String,
}

impl Build<'_> {
    pub(super) fn copy(&self, text: &str) -> Result<&'static str, Fault> {
        self.write(self.toolchain.copy, text)
    }

    pub(super) fn write<'n>(&self, name: &'n str, text: &str) -> Result<&'n str, Fault> {
        let path = self.folder.join(name);
        path.parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .and_then(|()| std::fs::write(&path, text))
            .map_err(|error| fault!(temporary_file, why = trouble(&error)))?;
        Ok(name)
    }

    /// Writes the other files of the submission, as `edit` changes them. Returns the names of those to
    /// compile with it: all in its language that it does not include, and that are no drafts.
    pub(super) fn helpers(&self, edit: impl Fn(&str) -> String) -> Result<Vec<String>, Fault> {
        let mut names = Vec::new();
        for Source { text, outline } in
            self.helpers.iter().filter(|it| it.outline.name != self.toolchain.copy)
        {
            let (name, extension) = (
                self.write(&outline.name, &edit(text))?,
                Path::new(self.toolchain.copy).extension(),
            );
            let is_part = Path::new(name).extension() == extension
                && !outline.has_entry()
                && !self.source.text.contains(&format!("{name}\""));
            names.extend(is_part.then(|| format!("./{name}")));
        }
        Ok(names)
    }

    /// `command`, as a function's harness or else as the program itself.
    pub(super) fn runs(&self, command: Words) -> Built {
        match self.is_function {
            true => Built { harness: Some(command), ..Built::default() },
            false => Built { plain: Some(command), ..Built::default() },
        }
    }

    /// The driver of variants that `command` starts, given what its compiler said, if it has one.
    pub(super) fn drives(&self, command: &[&str], compiled: Option<&Output>) -> Built {
        let Some(refusal) = compiled.filter(|it| !it.is_success) else {
            let mode = if self.is_function { "function" } else { "program" };
            return Built {
                harness: Some(words(&[command, &[mode]].concat())),
                ..Built::default()
            };
        };
        let place = pattern(&format!(
            r"{}:(\d+):(?:\d+:)? +(?:error|required from here|note: in (?:instantiation|expansion))",
            self.toolchain.copy
        ));
        Built {
            rejected: place
                .captures_iter(&refusal.err)
                .filter_map(|it| it[1].parse().ok())
                .collect(),
            ..Built::default()
        }
    }

    /// Runs a tool on the solution. `None` if there is none of that name.
    pub(super) fn attempt(&self, command: &[&str]) -> Result<Option<Output>, Fault> {
        self.attempt_with(command, None)
    }

    /// The same for a tool that also writes to a `cache`.
    pub(super) fn attempt_with(
        &self,
        command: &[&str],
        cache: Option<&str>,
    ) -> Result<Option<Output>, Fault> {
        let mut rights = self.workplace.rights(self.folder, self.folder);
        if let Some(rights) = &mut rights {
            rights.is_compiler = true;
            rights.allow_tool(command[0].as_ref());
            rights.write.extend(cache.map(Into::into));
        }
        let mut command = command_in(self.folder, &words(command));
        command.envs(
            cache
                .map(|cache| [("GOCACHE", cache), ("CGO_ENABLED", "0"), ("GOENV", "off")])
                .into_iter()
                .flatten(),
        );
        self.run(command, rights.as_ref())
    }

    /// The lines that a tool prints about itself, if it is there. It sees nothing of the solution.
    pub(super) fn ask(&self, command: &[&str]) -> Option<Vec<String>> {
        let output =
            self.run(command_in(&self.folder.join(".."), &words(command)), None).ok()??;
        Some(Vec::from_iter(output.out.lines().map(String::from)))
            .filter(|it| output.is_success && !it.is_empty())
    }

    fn run(&self, command: Command, rights: Option<&Rights>) -> Result<Option<Output>, Fault> {
        let (tool, name) =
            (command.get_program().display().to_string(), self.source.outline.name.clone());
        let mut process = match Process::spawn(self.workplace, command, Stdio::null(), rights) {
            Ok(process) => process,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => {
                return Err(fault!(cannot_start, program = tool, why = trouble(&error)).into());
            }
        };
        let End::Exited(status) = process.wait(COMPILING, |_| false)? else {
            return Err(fault!(compiler_exhausted, name, tool).into());
        };
        let [out, err] = [&process.out, &process.err].map(|it| String::from_utf8_lossy(it).into());
        Ok(Some(Output { is_success: status.success(), out, err }))
    }

    /// Runs a tool that must be there.
    pub(super) fn tool(&self, command: &[&str]) -> Result<Output, Fault> {
        self.attempt(command)?.ok_or_else(|| self.missing(command[0]))
    }

    /// Runs a compiler that must be there, and must succeed.
    pub(super) fn compile(&self, command: &[&str], version: Option<Version>) -> Result<(), Fault> {
        let output = self.tool(command)?;
        if output.is_success { Ok(()) } else { Err(self.rejected(&output, version)) }
    }

    pub(super) fn rejected(
        &self,
        Output { out, err, .. }: &Output,
        version: Option<Version>,
    ) -> Fault {
        let name = self.source.outline.name.clone();
        let mut lines = own_words(
            format!("{err}\n{out}").as_bytes(),
            Some((self.toolchain.copy, &name)),
            self.folder,
        );
        lines.truncate(MOST_LINES);
        let error = lines.iter().find(|line| {
            line.contains(&name) && !line.starts_with("In ") && !line.contains(": In ")
        });
        let place = error.and_then(|line| {
            pattern(r#"^(?:", line |:|\()(\d+)"#).captures(line.split_once(&name)?.1)?[1]
                .parse::<u64>()
                .ok()
        });
        // Not every compiler quotes the line.
        let own = place
            .and_then(|line| self.source.text.lines().nth((line as usize).checked_sub(1)?))
            .unwrap_or_default();
        let fault = setup::lack(&name, &format!("{}\n{own}", lines.join("\n")), version);
        let lines = Argument::Text(
            Vec::from_iter(lines.iter().map(|line| printable(&line.replace('\t', " ")))).join("\n"),
        );
        let fault = Fault::from(fault.unwrap_or_else(|| fault!(does_not_compile, name, lines)));
        place.into_iter().fold(fault, Fault::on_line)
    }

    pub(super) fn missing(&self, tool: &str) -> Fault {
        let (name, [linux, mac, windows]) =
            (self.source.outline.name.clone(), self.toolchain.install);
        fault!(missing_tool, name, tool, linux, mac, windows).into()
    }
}

/// A command that works in `folder`, and keeps its temporary files there.
pub(in crate::stress) fn command_in(folder: &Path, words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder).env("TMPDIR", folder);
    // Java needs a UTF-8 locale for a class with a Korean name. Baekjoon sets the other two.
    command.envs([("LC_ALL", "C.UTF-8"), ("PYTHONUTF8", "1"), ("ONLINE_JUDGE", "1"), ("BOJ", "1")]);
    // .NET would open a socket for debuggers, and look for a library of locales.
    command
        .envs([("DOTNET_EnableDiagnostics", "0"), ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")]);
    command
}

/// `names` are those of the copy and of the person's file.
pub(super) fn own_words(error: &[u8], names: Option<(&str, &str)>, folder: &Path) -> Vec<String> {
    static FOREIGN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^\s+at .*(RicochetHarness|\.[rR]eflect(ion)?\.|(harness|judge)\.cjs|node:|managed-to-native)|^In file included from (\./)?call\.c|^Node\.js v|harness\.go|^main\.init\.|^# command-line-arguments|^\s*$",
        )
    });
    let mut text = String::from_utf8_lossy(error).into_owned();
    if let Some((copy, name)) = names {
        text = text.replace("scratch/../", "").replace(&format!("../{copy}"), copy);
        text = text.replace(&format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR), "");
        text = text.replace(&format!("./{copy}"), copy).replace(copy, name);
    }
    text.lines().filter(|line| !FOREIGN.is_match(line)).map(String::from).collect()
}

pub(super) fn words(words: &[&str]) -> Words {
    words.iter().map(OsString::from).collect()
}

/// The name of a tool that Windows has as a script.
pub(super) fn script(name: &'static str, on_windows: &'static str) -> &'static str {
    if cfg!(windows) { on_windows } else { name }
}
