//! Files, standard input and puzzles given as arguments, as one stream of puzzles.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ricochet_app::fault::Fault;
use ricochet_app::options::{Reading, Rounds};
use ricochet_messages::{fault, message};
use ricochet_solver::Kind;
use ricochet_solver::format::{Entry, ReadError, Reader};

use crate::language::say;
use crate::output;
use crate::system::trouble;

/// Bytes read at a time: few enough to stay in the processor's cache.
const CHUNK: usize = 1 << 16;
/// Targets readied at a time. Each has a copy of its board, which may print thousands.
const ROUNDS: usize = 64;
/// The cells of a board that one robot's search and its report take in a few milliseconds.
const TRIFLE: u64 = 1 << 16;

/// What lies in a folder of puzzles and is none: pictures, answers, and Tiled's other files.
const BESIDE_PUZZLES: [&str; 12] = [
    "png",
    "gif",
    "svg",
    "html",
    "out",
    "ans",
    "tsx",
    "tsj",
    "tx",
    "tj",
    "tiled-project",
    "tiled-session",
];

/// A puzzle, or the reason why there is none in its place.
pub(crate) struct Item {
    /// Its place among all puzzles, from 0.
    pub(crate) index: u64,
    pub(crate) source: Arc<str>,
    pub(crate) entry: Result<Entry, Fault>,
}

struct Open {
    name: Arc<str>,
    bytes: Box<dyn Read + Send>,
    reader: Reader,
}

pub(crate) struct Input {
    arguments: std::vec::IntoIter<OsString>,
    reading: Reading,
    open: Option<Open>,
    buffer: Vec<u8>,
    /// Puzzles that have been read and not yet taken.
    pub(crate) ready: VecDeque<Item>,
    /// Under `--target all`, the boards that have been read, with the targets that are left.
    rounds: VecDeque<(Arc<str>, Result<Rounds, Fault>)>,
    count: u64,
    /// Progress then tells of layers, not of bounds.
    pub(crate) is_for_census: bool,
}

impl Input {
    pub(crate) fn new(arguments: &[OsString], reading: &Reading) -> Input {
        let arguments = if arguments.is_empty() {
            vec!["-".into()]
        } else {
            arguments.iter().flat_map(files).collect()
        };
        Input {
            arguments: arguments.into_iter(),
            reading: reading.clone(),
            open: None,
            buffer: vec![0; CHUNK],
            ready: VecDeque::new(),
            rounds: VecDeque::new(),
            count: 0,
            is_for_census: false,
        }
    }

    /// An input that is bad unless it holds exactly one puzzle.
    pub(crate) fn only(argument: Option<&OsString>, reading: &Reading) -> Input {
        let mut input = Input::new(argument.cloned().as_slice(), reading);
        let first = input.next().expect("every input gives a puzzle or a fault");
        let entry =
            reading.only([first.entry].into_iter().chain(input.by_ref().map(|item| item.entry)));
        Input {
            open: None,
            ready: [Item { entry, ..first }].into(),
            rounds: VecDeque::new(),
            ..input
        }
    }

    /// An input that has been read whole, unless it holds over `most` puzzles.
    pub(crate) fn up_to(
        most: usize,
        argument: Option<&OsString>,
        reading: &Reading,
    ) -> Option<Input> {
        let (mut input, mut ready) =
            (Input::new(argument.cloned().as_slice(), reading), VecDeque::new());
        while ready.len() <= most && input.fill() {
            ready.append(&mut input.ready);
        }
        (ready.len() <= most).then_some(Input { ready, ..input })
    }

    /// Reads until a puzzle is ready. Returns false at the end of all inputs.
    pub(crate) fn fill(&mut self) -> bool {
        while self.ready.is_empty() {
            if self.deal_rounds() {
                continue;
            }
            let Some(mut open) = self.open.take() else {
                let Some(argument) = self.arguments.next() else { return false };
                self.begin(&argument);
                continue;
            };
            match open.bytes.read(&mut self.buffer) {
                Ok(0) => self.extend(&open.name, open.reader.finish()),
                Ok(length) => {
                    self.extend(&open.name, open.reader.feed(&self.buffer[..length]));
                    self.open = (!open.reader.is_done()).then_some(open);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => self.open = Some(open),
                Err(error) => self.fail(&open.name, &error),
            }
        }
        true
    }

    /// Waits for a puzzle, and tells whether another may follow it.
    pub(crate) fn may_hold_several(&mut self) -> bool {
        self.fill();
        self.ready.len() + self.rounds.len() + self.arguments.len() > 1 || self.open.is_some()
    }

    /// The only puzzle, if it is one robot's and too small to need any limit.
    pub(crate) fn take_trifle(&mut self) -> Option<Item> {
        let is_alone = !self.may_hold_several();
        self.ready.pop_front_if(|item| {
            let puzzle = item.entry.as_ref().map(|it| &it.puzzle);
            is_alone
                && puzzle.is_ok_and(|it| it.kind() == Kind::Single && it.size().area() <= TRIFLE)
        })
    }

    fn begin(&mut self, argument: &OsString) {
        let text = argument.to_string_lossy();
        let reader = match self.reading.reader() {
            Ok(reader) => reader,
            Err(fault) => {
                self.arguments = Default::default();
                return self.push(&"--legend".into(), Err(fault));
            }
        };
        if argument == "-" {
            let name = say!(source_stdin).into();
            match standard_input() {
                Ok(bytes) => self.open = Some(Open { name, bytes, reader }),
                Err(error) => self.fail(&name, &error),
            }
        } else if !Path::new(argument).exists() && is_puzzle_text(&text, &self.reading) {
            self.extend(&say!(source_argument).into(), reader.read(argument.as_encoded_bytes()));
        } else {
            match std::fs::File::open(argument) {
                Ok(file) => {
                    self.open = Some(Open { name: text.into(), bytes: Box::new(file), reader })
                }
                Err(error) => self.fail(&text.into(), &error),
            }
        }
    }

    fn extend(&mut self, source: &Arc<str>, entries: Vec<Result<Entry, ReadError>>) {
        for entry in entries {
            let entry = self.reading.admit(entry);
            match self.reading.is_every_target() {
                true => {
                    let rounds = entry.map(Rounds::new);
                    self.rounds.push_back((Arc::clone(source), rounds));
                }
                false => self.push(source, entry),
            }
        }
    }

    /// Readies the next few targets of the next board, if there is one.
    fn deal_rounds(&mut self) -> bool {
        let Some((source, rounds)) = self.rounds.pop_front() else { return false };
        match rounds {
            Ok(mut rounds) => {
                for entry in rounds.by_ref().take(ROUNDS) {
                    match entry {
                        Ok(entry) => self.push(&source, Ok(entry)),
                        Err(unplayed) => output::complain(&output::note(&unplayed)),
                    }
                }
                if rounds.len() > 0 {
                    self.rounds.push_front((source, Ok(rounds)));
                }
            }
            Err(fault) => self.push(&source, Err(fault)),
        }
        true
    }

    fn fail(&mut self, source: &Arc<str>, error: &std::io::Error) {
        let fault = fault!(cannot_read, name = source.to_string(), why = trouble(error));
        self.push(source, Err(Fault::from(fault).with_fix(message!(fix_give_input))));
    }

    fn push(&mut self, source: &Arc<str>, entry: Result<Entry, Fault>) {
        self.ready.push_back(Item { index: self.count, source: Arc::clone(source), entry });
        self.count += 1;
    }
}

impl Iterator for Input {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        self.fill().then(|| self.ready.pop_front())?
    }
}

/// The files in a folder, or those that match a pattern which the shell has left, as on Windows.
/// Any other argument stands for itself.
fn files(argument: &OsString) -> Vec<OsString> {
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    let pattern = match path.is_dir() {
        true => format!("{}/*", glob::Pattern::escape(&text)),
        false if text.contains(['*', '?']) && !text.contains('\n') && !path.exists() => text.into(),
        false => return vec![argument.clone()],
    };
    let options =
        glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
    let is_input = |file: &PathBuf| {
        let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
        file.is_file() && !(path.is_dir() && BESIDE_PUZZLES.iter().any(|it| extension == *it))
    };
    let found = glob::glob_with(&pattern, options).into_iter().flatten().flatten().filter(is_input);
    let mut found = Vec::from_iter(found.map(PathBuf::into_os_string));
    found.sort_by(|one, other| natord::compare(&one.to_string_lossy(), &other.to_string_lossy()));
    if found.is_empty() { vec![argument.clone()] } else { found }
}

fn standard_input() -> std::io::Result<Box<dyn Read + Send>> {
    if std::io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        let prompt = || output::tell(&message!(waiting_for_paste, end));
        #[cfg(unix)]
        return Ok(Box::new(std::io::Cursor::new(crate::system::terminal::read_paste(prompt)?)));
        #[cfg(not(unix))]
        prompt();
    }
    Ok(Box::new(std::io::stdin()))
}

/// Tells a puzzle from the name of a file that is missing.
fn is_puzzle_text(text: &str, reading: &Reading) -> bool {
    let has_extension =
        Path::new(text).extension().and_then(|end| end.to_str()).is_some_and(|end| {
            end.bytes().all(|byte| byte.is_ascii_alphanumeric())
                && end.bytes().any(|byte| byte.is_ascii_lowercase() && !b"drgbo".contains(&byte))
        });
    let is_word = !text.contains([' ', '[', '{', '+', '!', ',', '#'])
        && text.bytes().filter(u8::is_ascii_lowercase).count() > 2;
    text.contains('\n')
        || !(has_extension || is_word)
        || reading.reader().is_ok_and(|reader| reader.read(text).iter().all(Result::is_ok))
}
