//! Tests the solutions in a folder side by side.
//!
//! A workplace counts all the children of a process as one program's. So each solution gets a
//! process of its own: this very command again, with [`CHOSEN`] set to its file.

use ricochet_messages::Spelling;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use ricochet_app::fault::Fault;
use ricochet_app::stress::findings::Findings;
use ricochet_app::text::Row;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::language::{language, say};
use crate::progress::Progress;
use crate::system::interrupt;
use crate::system::trouble;
use ricochet_messages::fault;

const CHOSEN: &str = "RICOCHET_STRESS_FILE";
const POLL: Duration = Duration::from_millis(20);

/// What came of one solution, for people and for programs.
#[derive(Serialize, Deserialize)]
pub(crate) struct Marked {
    pub(crate) row: Row,
    pub(crate) json: Value,
}

impl Marked {
    pub(crate) fn new(file: String, outcome: Result<&Findings, &Fault>) -> Marked {
        let mut json = json!({"file": file, "verdict": "invalid"});
        let fields =
            outcome.map_or_else(|fault| json!(fault.reply(Spelling::Flag)), |it| json!(it.reply()));
        fields.as_object().into_iter().flatten().for_each(|(key, value)| json[key] = value.clone());
        Marked { row: Row::new(language(), file, outcome), json }
    }
}

/// The one file of the folder that this process is to test, if it was started for one.
pub(crate) fn chosen() -> Option<PathBuf> {
    std::env::var_os(CHOSEN).map(PathBuf::from)
}

/// An entry for each of `files`, which have paths and names, in their order.
pub(crate) fn mark(files: &[(PathBuf, String)], threads: usize) -> Vec<Marked> {
    let (waiting, done) = (Mutex::new(files.iter().enumerate()), Mutex::new(Vec::new()));
    let (progress, count) = (Progress::new(), files.len());
    let next = || waiting.lock().ok()?.next().filter(|_| !interrupt::is_raised());
    let show = || {
        let done = done.lock().map_or(0, |done| done.len());
        progress.show(|| say!(progress_class, done, count));
    };
    std::thread::scope(|scope| {
        for _ in 0..threads.min(count) {
            scope.spawn(|| {
                while let Some((index, (path, name))) = next() {
                    let entry = test(path, &show).unwrap_or_else(|error| {
                        let fault = fault!(no_verdict, name = name.clone(), why = trouble(&error));
                        Marked::new(name.clone(), Err(&fault.into()))
                    });
                    done.lock().expect("no thread panics").push((index, entry));
                }
            });
        }
    });
    let mut done = done.into_inner().expect("no thread panics");
    done.sort_by_key(|entry| entry.0);
    done.into_iter().map(|entry| entry.1).collect()
}

fn test(path: &Path, show: &impl Fn()) -> std::io::Result<Marked> {
    // The first word is used rather than the executable's path, which would lose Python's environment.
    let mut words = std::env::args_os();
    let mut command = Command::new(words.next().unwrap_or_default());
    command
        .args(words)
        .env(CHOSEN, path)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn()?;
    let (mut stdout, mut text) = (child.stdout.take().expect("it is piped"), String::new());
    std::thread::scope(|scope| {
        scope.spawn(|| stdout.read_to_string(&mut text));
        while child.try_wait()?.is_none() {
            // What it has started is ended with it, as after any other sudden end.
            if interrupt::is_raised() {
                child.kill()?;
            }
            show();
            std::thread::sleep(POLL);
        }
        std::io::Result::Ok(())
    })?;
    Ok(serde_json::from_str(&text)?)
}
