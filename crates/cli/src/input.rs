//! Files, standard input and puzzles given as arguments, as one stream of puzzles.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{ErrorKind, IsTerminal, Read};
use std::iter::Enumerate;
use std::path::Path;
use std::sync::{Arc, Once};

use ricochet_app::fault::Fault;
use ricochet_app::results::rounds::Rounds;
use ricochet_app::results::{Given, check_flags};
use ricochet_solver::format::{Entry, ReadError, Reader};

use crate::options::Rules;
use crate::output;
use crate::words::faults::CommandFault;
use crate::words::{advice, language, pick, say};

/// Bytes read at a time: few enough to stay in the processor's cache.
const CHUNK: usize = 1 << 16;
/// Targets readied at a time. Each has a copy of its board, which may print thousands.
const ROUNDS: usize = 64;

/// A puzzle, or the reason why there is none in its place.
pub(crate) struct Item {
    /// Its place among all puzzles, from 0.
    pub(crate) index: u64,
    pub(crate) source: Arc<str>,
    pub(crate) entry: Result<Entry, Fault>,
    /// Under `--target all`, its place among the targets of its board, from 0.
    pub(crate) round: Option<usize>,
}

impl Item {
    /// Its `entry`, as the core takes it.
    pub(crate) fn given<'a>(&self, entry: &'a Entry) -> Given<'a> {
        Given { names_target: self.round.is_some(), ..entry.into() }
    }
}

type RoundsLeft = Result<Enumerate<Rounds>, Fault>;

struct Open {
    name: Arc<str>,
    bytes: Box<dyn Read + Send>,
    reader: Reader,
}

pub(crate) struct Input {
    arguments: std::vec::IntoIter<OsString>,
    rules: Rules,
    open: Option<Open>,
    buffer: Vec<u8>,
    /// Puzzles that have been read and not yet taken.
    pub(crate) ready: VecDeque<Item>,
    /// Under `--target all`, the boards that have been read, with the targets that are left.
    rounds: VecDeque<(Arc<str>, RoundsLeft)>,
    count: u64,
}

impl Input {
    pub(crate) fn new(arguments: &[OsString], rules: &Rules) -> Input {
        let arguments = if arguments.is_empty() { vec!["-".into()] } else { arguments.to_vec() };
        Input {
            arguments: arguments.into_iter(),
            rules: rules.clone(),
            open: None,
            buffer: vec![0; CHUNK],
            ready: VecDeque::new(),
            rounds: VecDeque::new(),
            count: 0,
        }
    }

    /// An input that is bad unless it holds exactly one puzzle.
    pub(crate) fn only(argument: Option<&OsString>, rules: &Rules) -> Input {
        let mut input = Input::new(argument.cloned().as_slice(), rules);
        input.fill();
        let mut first = input.ready.pop_front().expect("every input gives a puzzle or a fault");
        if let Some(entry) = first.entry.as_ref().ok().filter(|_| first.round.is_some()) {
            first.entry = Err(Fault::from(CommandFault::NeedsOneTarget).on_line(entry.line));
        } else if first.entry.is_ok() && input.fill() {
            let second = input.ready.pop_front().expect("`fill` found one").entry;
            first.entry = second.and_then(|second| {
                Err(Fault::from(ricochet_solver::ErrorKind::SecondPuzzle).on_line(second.line))
            });
        }
        Input { open: None, ready: [first].into(), ..input }
    }

    /// An input that has been read whole, unless it holds over `most` puzzles.
    pub(crate) fn up_to(most: usize, argument: Option<&OsString>, rules: &Rules) -> Option<Input> {
        let (mut input, mut ready) =
            (Input::new(argument.cloned().as_slice(), rules), VecDeque::new());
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
                Err(error) => self.fail(&open.name, error),
            }
        }
        true
    }

    fn begin(&mut self, argument: &OsString) {
        let text = argument.to_string_lossy();
        let reader = match self.rules.reader() {
            Ok(reader) => reader,
            Err(fault) => {
                self.arguments = Default::default();
                return self.push(&"--legend".into(), Err(fault), None);
            }
        };
        if argument == "-" {
            let name = pick("<stdin>", "<표준 입력>").into();
            match standard_input() {
                Ok(bytes) => self.open = Some(Open { name, bytes, reader }),
                Err(error) => self.fail(&name, error),
            }
        } else if !Path::new(argument).exists() && is_puzzle_text(&text, &self.rules) {
            self.extend(
                &pick("<argument>", "<인자>").into(),
                reader.read(argument.as_encoded_bytes()),
            );
        } else {
            match std::fs::File::open(argument) {
                Ok(file) => {
                    self.open = Some(Open { name: text.into(), bytes: Box::new(file), reader })
                }
                Err(error) => self.fail(&text.into(), error),
            }
        }
    }

    fn extend(&mut self, source: &Arc<str>, entries: Vec<Result<Entry, ReadError>>) {
        let (game_flag, level_flag) = (self.rules.any_flag(), self.rules.levels.any_flag());
        for entry in entries {
            let entry = match entry {
                Ok(entry) => check_flags(&entry, game_flag, level_flag).map(|()| entry),
                Err(error) => Err(advice::on_reading(error, level_flag)),
            };
            let board = entry.as_ref().ok().and_then(|entry| entry.puzzle.as_multi());
            if board.is_some_and(|board| self.rules.diagonals && board.setup().barriers.is_empty())
            {
                note_needless_diagonals();
            }
            match self.rules.is_every_target() {
                true => {
                    let rounds = entry.map(|entry| Rounds::new(entry).enumerate());
                    self.rounds.push_back((Arc::clone(source), rounds));
                }
                false => self.push(source, entry, None),
            }
        }
    }

    /// Readies the next few targets of the next board, if there is one.
    fn deal_rounds(&mut self) -> bool {
        let Some((source, rounds)) = self.rounds.pop_front() else { return false };
        match rounds {
            Ok(mut rounds) => {
                for (round, entry) in rounds.by_ref().take(ROUNDS) {
                    match entry {
                        Ok(entry) => self.push(&source, Ok(entry), Some(round)),
                        Err(unplayed) => {
                            output::complain(&output::note(&unplayed.message(language())))
                        }
                    }
                }
                if rounds.len() > 0 {
                    self.rounds.push_front((source, Ok(rounds)));
                }
            }
            Err(fault) => self.push(&source, Err(fault), None),
        }
        true
    }

    fn fail(&mut self, source: &Arc<str>, error: std::io::Error) {
        let fault = CommandFault::CannotRead { name: source.to_string(), why: error.into() };
        self.push(source, Err(advice::on_missing_input(fault)), None);
    }

    fn push(&mut self, source: &Arc<str>, entry: Result<Entry, Fault>, round: Option<usize>) {
        self.ready.push_back(Item { index: self.count, source: Arc::clone(source), entry, round });
        self.count += 1;
    }
}

fn standard_input() -> std::io::Result<Box<dyn Read + Send>> {
    if std::io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        let prompt = || {
            output::complain(&say!(
                ["Waiting for a paste. Paste a board, then press {end} on an empty line.\n"],
                ["입력을 기다리고 있습니다. 보드를 붙여 넣은 뒤 빈 줄에서 {end} 키를 누르세요.\n"],
            ));
        };
        #[cfg(unix)]
        return Ok(Box::new(std::io::Cursor::new(crate::system::terminal::read_paste(prompt)?)));
        #[cfg(not(unix))]
        prompt();
    }
    Ok(Box::new(std::io::stdin()))
}

fn note_needless_diagonals() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        output::complain(&output::note(pick(
            "`--diagonals` adds barriers only to a game ID with any of tiles 12 to 15",
            "`--diagonals` 옵션은 12~15번 타일이 있는 게임 ID에만 대각선 벽을 더합니다",
        )));
    });
}

/// Tells a puzzle from the name of a file that is missing.
fn is_puzzle_text(text: &str, rules: &Rules) -> bool {
    let has_extension =
        Path::new(text).extension().and_then(|end| end.to_str()).is_some_and(|end| {
            end.bytes().all(|byte| byte.is_ascii_alphanumeric())
                && end.bytes().any(|byte| byte.is_ascii_lowercase() && !b"drgbo".contains(&byte))
        });
    let is_word = !text.contains([' ', '[', '{', '+', '!', ',', '#'])
        && text.bytes().filter(u8::is_ascii_lowercase).count() > 2;
    text.contains('\n')
        || !(has_extension || is_word)
        || rules.reader().is_ok_and(|reader| reader.read(text).iter().all(Result::is_ok))
}
